N, M, x, y, K = map(int, input().split())
board = []
for _ in range(N):
    board.append(list(map(int, input().split())))
order = list(map(int, input().split()))

dx = [0, 0, 0, -1, 1]
dy = [0, 1, -1, 0, 0]
top = bottom = east = west = north = south = 0

for o in order:
    nx = x + dx[o]
    ny = y + dy[o]
    if nx < 0 or nx >= N or ny < 0 or ny >= M:
        continue
    if o == 1:
        top, east, bottom, west = west, top, east, bottom
    elif o == 2:
        top, east, bottom, west = east, bottom, west, top
    elif o == 3:
        top, north, bottom, south = south, top, north, bottom
    else:
        top, north, bottom, south = north, bottom, south, top

    if board[nx][ny] == 0:
        board[nx][ny] = bottom
    else:
        bottom = board[nx][ny]
        board[nx][ny] = 0
    x, y = nx, ny
    print(top)
