"""A right solution to dice-walk."""

EAST, SOUTH, WEST, NORTH = range(4)
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def inside(r, c):
    return 0 <= r < n and 0 <= c < m


def region(row, column):
    seen = {(row, column)}
    todo = [(row, column)]
    while todo:
        y, x = todo.pop()
        for dy, dx in STEPS:
            r, c = y + dy, x + dx
            if inside(r, c) and (r, c) not in seen and board[r][c] == board[y][x]:
                seen.add((r, c))
                todo.append((r, c))
    return len(seen)


top, bottom, north, south, east, west = 1, 6, 2, 5, 3, 4
row, column, heading, score = 0, 0, EAST, 0
sizes = {}
for _move in range(k):
    if not inside(row + STEPS[heading][0], column + STEPS[heading][1]):
        heading = (heading + 2) % 4
    row, column = row + STEPS[heading][0], column + STEPS[heading][1]
    if heading == EAST:
        top, east, bottom, west = west, top, east, bottom
    if heading == WEST:
        top, east, bottom, west = east, bottom, west, top
    if heading == SOUTH:
        top, south, bottom, north = north, top, south, bottom
    if heading == NORTH:
        top, south, bottom, north = south, bottom, north, top
    cell = board[row][column]
    if (row, column) not in sizes:
        sizes[row, column] = region(row, column)
    score += cell * sizes[row, column]
    if bottom > cell:
        heading = (heading + 1) % 4
    elif bottom < cell:
        heading = (heading - 1) % 4
print(score)
