import sys
from collections import deque

input = sys.stdin.readline

# 동 남 서 북
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]


def bfs(x, y):
    visited = [[False] * m for _ in range(n)]
    visited[x][y] = True
    q = deque([(x, y)])
    cnt = 1
    while q:
        a, b = q.popleft()
        for i in range(4):
            na = a + dx[i]
            nb = b + dy[i]
            if 0 <= na < n and 0 <= nb < m and not visited[na][nb] and graph[na][nb] == graph[x][y]:
                visited[na][nb] = True
                q.append((na, nb))
                cnt += 1
    return cnt


def roll(d):
    global dice
    a, b, c, e, f, g = dice
    if d == 0:
        dice = [e, b, a, g, f, c]
    elif d == 1:
        dice = [b, g, c, e, a, f]
    elif d == 2:
        dice = [c, b, g, a, f, e]
    else:
        dice = [f, a, c, e, g, b]


n, m, k = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
dice = [1, 2, 3, 4, 5, 6]  # 위 북 동 서 남 아래
x, y, d = 0, 0, 0
ans = 0

for _ in range(k):
    if not (0 <= x + dx[d] < n and 0 <= y + dy[d] < m):
        d = (d + 2) % 4
    x += dx[d]
    y += dy[d]
    roll(d)
    ans += bfs(x, y) * graph[x][y]
    if dice[5] > graph[x][y]:
        d = (d + 1) % 4
    elif dice[5] < graph[x][y]:
        d = (d - 1) % 4

print(ans)
