N, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
dx = [0, -1, 1, 0, 0]
dy = [0, 0, 0, -1, 1]
mid = N // 2

order = []
x, y, length = mid, mid, 0
while len(order) < N * N - 1:
    for d in (3, 2, 4, 1):
        if d >= 3:
            length += 1
        for _ in range(length):
            x += dx[d]
            y += dy[d]
            order.append((x, y))
order = order[: N * N - 1]


def put(balls):
    for i, (x, y) in enumerate(order):
        board[x][y] = balls[i] if i < len(balls) else 0


def pull():
    put([board[x][y] for x, y in order if board[x][y]])


def groups():
    found = []
    for x, y in order:
        if board[x][y] == 0:
            break
        if found and found[-1][0] == board[x][y]:
            found[-1][1].append((x, y))
        else:
            found.append((board[x][y], [(x, y)]))
    return found


def bomb():
    global answer
    exploded = False
    for num, cells in groups():
        if len(cells) >= 4:
            exploded = True
            answer += num * len(cells)
            for x, y in cells:
                board[x][y] = 0
    return exploded


def change():
    balls = []
    for num, cells in groups():
        balls += [len(cells), num]
    put(balls)


answer = 0
for _ in range(M):
    d, s = map(int, input().split())
    for k in range(1, s + 1):
        board[mid + dx[d] * k][mid + dy[d] * k] = 0
    pull()
    while bomb():
        pull()
    change()
print(answer)
