from collections import deque

n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 0, 0, 1]
dy = [0, -1, 1, 0]

for i in range(n):
    for j in range(n):
        if graph[i][j] == 9:
            sx, sy = i, j
            graph[i][j] = 0


def find_fish(sx, sy, size):
    dist = [[-1] * n for _ in range(n)]
    dist[sx][sy] = 0
    queue = deque([(sx, sy)])
    fish = []
    while queue:
        x, y = queue.popleft()
        for k in range(4):
            nx, ny = x + dx[k], y + dy[k]
            if 0 <= nx < n and 0 <= ny < n and dist[nx][ny] == -1 and graph[nx][ny] <= size:
                dist[nx][ny] = dist[x][y] + 1
                queue.append((nx, ny))
                if 0 < graph[nx][ny] < size:
                    fish.append((dist[nx][ny], nx, ny))
    fish.sort()
    return fish


size = 2
eat = 0
result = 0
while True:
    cand = find_fish(sx, sy, size)
    if len(cand) == 0:
        break
    t, sx, sy = cand[0]
    result += t
    graph[sx][sy] = 0
    eat += 1
    if eat == size:
        size += 1
        eat = 0

print(result)
