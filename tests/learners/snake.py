from collections import deque

n = int(input())
k = int(input())
# 0 빈칸, 1 벽, 2 사과, 3 뱀
arr = [[1] * (n + 2)] + [[1] + [0] * n + [1] for _ in range(n)] + [[1] * (n + 2)]
for _ in range(k):
    a, b = map(int, input().split())
    arr[a][b] = 2

turns = {}
for _ in range(int(input())):
    sec, c = input().split()
    turns[int(sec)] = c

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
x, y, d = 1, 1, 0
snake = deque([(1, 1)])
arr[1][1] = 3
time = 0

while True:
    time += 1
    x += dx[d]
    y += dy[d]
    if arr[x][y] == 1 or arr[x][y] == 3:
        break
    if arr[x][y] == 0:
        tx, ty = snake.popleft()
        arr[tx][ty] = 0
    arr[x][y] = 3
    snake.append((x, y))
    if time in turns:
        d = (d + 1) % 4 if turns[time] == "D" else (d - 1) % 4

print(time)
