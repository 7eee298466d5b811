"""A right solution to tornado. Rows and columns count from 0."""

Grid = list[list[int]]

DIRECTIONS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # left, down, right, up: the spiral's order
# Seen from y: how many cells ahead, how many to the side, and the percentage.
SHARES = [(2, 0, 5), (1, 1, 10), (1, -1, 10), (0, 1, 7), (0, -1, 7), (0, 2, 2), (0, -2, 2), (-1, 1, 1), (-1, -1, 1)]


def spiral_moves(side: int) -> list[int]:
    """Return the direction of each move, from the centre to the top left corner."""
    moves = []
    direction = 0
    for length in range(1, side):
        for _ in range(2):
            moves += [direction] * length
            direction = (direction + 1) % 4
    # The last run, along the top row, is no longer than the one before it.
    moves += [direction] * (side - 1)
    return moves


def drop(sand: Grid, row: int, column: int, amount: int) -> int:
    """Add sand to a cell, and return how much is lost."""
    if 0 <= row < len(sand) and 0 <= column < len(sand):
        sand[row][column] += amount
        return 0
    return amount


def scatter(sand: Grid, row: int, column: int, direction: int) -> int:
    """Scatter the sand of the cell that the tornado has reached, and return how much is lost."""
    ahead_row, ahead_column = DIRECTIONS[direction]
    aside_row, aside_column = DIRECTIONS[(direction + 1) % 4]
    whole = sand[row][column]
    sand[row][column] = 0
    rest = whole
    lost = 0
    for ahead, aside, percent in SHARES:
        share = whole * percent // 100
        target_row = row + ahead * ahead_row + aside * aside_row
        target_column = column + ahead * ahead_column + aside * aside_column
        lost += drop(sand, target_row, target_column, share)
        rest -= share
    lost += drop(sand, row + ahead_row, column + ahead_column, rest)
    return lost


def main() -> None:
    side = int(input())
    sand = [list(map(int, input().split())) for _ in range(side)]
    row = column = side // 2
    lost = 0
    for direction in spiral_moves(side):
        row_step, column_step = DIRECTIONS[direction]
        row, column = row + row_step, column + column_step
        lost += scatter(sand, row, column, direction)
    print(lost)


if __name__ == "__main__":
    main()
