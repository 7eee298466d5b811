from collections import deque

EMPTY = -2
di = [-1, 1, 0, 0]
dj = [0, 0, -1, 1]


def bfs(si, sj, visited):
    color = board[si][sj]
    q = deque([(si, sj)])
    visited[si][sj] = True
    blocks = [(si, sj)]
    rainbow = []
    while q:
        ci, cj = q.popleft()
        for d in range(4):
            ni, nj = ci + di[d], cj + dj[d]
            if not (0 <= ni < N and 0 <= nj < N) or visited[ni][nj]:
                continue
            if board[ni][nj] == color or board[ni][nj] == 0:
                visited[ni][nj] = True
                q.append((ni, nj))
                blocks.append((ni, nj))
                if board[ni][nj] == 0:
                    rainbow.append((ni, nj))
    for i, j in rainbow:
        visited[i][j] = False
    return [len(blocks), len(rainbow), si, sj, blocks]


def gravity(a):
    for j in range(N):
        for i in range(N - 2, -1, -1):
            if a[i][j] >= 0:
                r = i
                while r + 1 < N and a[r + 1][j] == EMPTY:
                    a[r + 1][j] = a[r][j]
                    a[r][j] = EMPTY
                    r += 1


def rotate(a):
    new = [[0] * N for _ in range(N)]
    for i in range(N):
        for j in range(N):
            new[N - 1 - j][i] = a[i][j]
    return new


N, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
score = 0

while True:
    visited = [[False] * N for _ in range(N)]
    groups = []
    for i in range(N):
        for j in range(N):
            if board[i][j] > 0 and not visited[i][j]:
                g = bfs(i, j, visited)
                if g[0] >= 2:
                    groups.append(g)
    if not groups:
        break
    groups.sort(reverse=True)

    for i, j in groups[0][4]:
        board[i][j] = EMPTY
    score += groups[0][0] ** 2

    gravity(board)
    board = rotate(board)
    gravity(board)

print(score)
