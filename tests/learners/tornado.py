import sys

input = sys.stdin.readline

N = int(input())
sand = [list(map(int, input().split())) for _ in range(N)]

left = [(-1, 1, 1), (1, 1, 1), (-1, 0, 7), (1, 0, 7), (-2, 0, 2), (2, 0, 2), (-1, -1, 10), (1, -1, 10), (0, -2, 5)]
down = [(-y, x, p) for x, y, p in left]
right = [(x, -y, p) for x, y, p in left]
up = [(y, x, p) for x, y, p in left]
ratio = [left, down, right, up]
dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]
out = 0


def scatter(x, y, d):
    global out
    total = sand[x][y]
    sand[x][y] = 0
    rest = total
    for a, b, p in ratio[d]:
        nx, ny = x + a, y + b
        amount = total * p // 100
        rest -= amount
        if 0 <= nx < N and 0 <= ny < N:
            sand[nx][ny] += amount
        else:
            out += amount
    ax, ay = x + dx[d], y + dy[d]
    if 0 <= ax < N and 0 <= ay < N:
        sand[ax][ay] += rest
    else:
        out += rest


x = y = N // 2
d = 0
length = 1
while y >= 0:
    for _ in range(length):
        x += dx[d]
        y += dy[d]
        if y < 0:
            break
        scatter(x, y, d)
    if d % 2 == 1:
        length += 1
    d = (d + 1) % 4

print(out)
