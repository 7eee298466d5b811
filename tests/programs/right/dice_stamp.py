"""A right solution to dice-stamp."""

STEPS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}

n, m, row, column, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
commands = list(map(int, input().split()))


def roll(die, command):
    top, bottom, north, south, east, west = die
    if command == 1:
        return [west, east, north, south, top, bottom]
    if command == 2:
        return [east, west, north, south, bottom, top]
    if command == 3:
        return [south, north, top, bottom, east, west]
    return [north, south, bottom, top, east, west]


def trade():
    if board[row][column] == 0:
        board[row][column] = die[1]
    else:
        die[1] = board[row][column]
        board[row][column] = 0


die = [0] * 6
for command in commands:
    r, c = row + STEPS[command][0], column + STEPS[command][1]
    if not (0 <= r < n and 0 <= c < m):
        continue
    row, column = r, c
    die = roll(die, command)
    trade()
    print(die[0])
