import sys
from collections import deque

input = sys.stdin.readline

N, L, R = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(N)]


def bfs(si, sj):
    q = deque()
    q.append((si, sj))
    visited[si][sj] = 1
    union = [(si, sj)]
    while q:
        i, j = q.popleft()
        for di, dj in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            ni, nj = i + di, j + dj
            if ni < 0 or nj < 0 or ni >= N or nj >= N or visited[ni][nj]:
                continue
            if L <= abs(A[i][j] - A[ni][nj]) <= R:
                visited[ni][nj] = 1
                q.append((ni, nj))
                union.append((ni, nj))
    return union


day = 0
while day <= 2000:
    visited = [[0] * N for _ in range(N)]
    unions = []
    for i in range(N):
        for j in range(N):
            if not visited[i][j]:
                tmp = bfs(i, j)
                if len(tmp) > 1:
                    unions.append(tmp)
    if not unions:
        break
    for u in unions:
        total = 0
        for i, j in u:
            total += A[i][j]
        avg = total // len(u)
        for i, j in u:
            A[i][j] = avg
    day += 1

print(day)
