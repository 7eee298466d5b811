import sys

n, k = map(int, input().split())
# 바깥은 파란색으로 채운다
color = [[2] * (n + 2)]
for _ in range(n):
    color.append([2] + list(map(int, input().split())) + [2])
color.append([2] * (n + 2))

chess = [[[] for _ in range(n + 2)] for _ in range(n + 2)]
horse = []
for i in range(k):
    x, y, d = map(int, input().split())
    horse.append([x, y, d - 1])
    chess[x][y].append(i)

dx = [0, 0, -1, 1]
dy = [1, -1, 0, 0]
rev = [1, 0, 3, 2]


def move(num):
    x, y, d = horse[num]
    nx, ny = x + dx[d], y + dy[d]
    if color[nx][ny] == 2:
        d = rev[d]
        horse[num][2] = d
        nx, ny = x + dx[d], y + dy[d]
        if color[nx][ny] == 2:
            return False

    idx = chess[x][y].index(num)
    moving = chess[x][y][idx:]
    chess[x][y] = chess[x][y][:idx]
    if color[nx][ny] == 1:
        moving.reverse()
    for h in moving:
        horse[h][0], horse[h][1] = nx, ny
        chess[nx][ny].append(h)
    return len(chess[nx][ny]) >= 4


for turn in range(1, 1001):
    for i in range(k):
        if move(i):
            print(turn)
            sys.exit(0)
print(-1)
