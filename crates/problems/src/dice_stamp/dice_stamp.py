"""A right solution to dice-stamp."""

EAST, WEST, NORTH, SOUTH = 1, 2, 3, 4
STEPS = {EAST: (0, 1), WEST: (0, -1), NORTH: (-1, 0), SOUTH: (1, 0)}


class Die:
    """The numbers on the faces, named by where they look now."""

    def __init__(self) -> None:
        self.top, self.bottom = 0, 0
        self.north, self.south = 0, 0
        self.east, self.west = 0, 0


def roll(die: Die, direction: int) -> None:
    """Tip the die over. The face that looks in the direction becomes the bottom."""
    if direction == EAST:
        die.bottom, die.east, die.top, die.west = die.east, die.top, die.west, die.bottom
    elif direction == WEST:
        die.bottom, die.west, die.top, die.east = die.west, die.top, die.east, die.bottom
    elif direction == NORTH:
        die.bottom, die.north, die.top, die.south = die.north, die.top, die.south, die.bottom
    else:
        die.bottom, die.south, die.top, die.north = die.south, die.top, die.north, die.bottom


def stamp(die: Die, board: list[list[int]], row: int, column: int) -> None:
    if board[row][column] == 0:
        board[row][column] = die.bottom
    else:
        die.bottom = board[row][column]
        board[row][column] = 0


def main() -> None:
    rows, columns, row, column, _ = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(rows)]
    commands = list(map(int, input().split()))
    die = Die()
    for direction in commands:
        row_step, column_step = STEPS[direction]
        next_row, next_column = row + row_step, column + column_step
        if not (0 <= next_row < rows and 0 <= next_column < columns):
            continue
        row, column = next_row, next_column
        roll(die, direction)
        stamp(die, board, row, column)
        print(die.top)


if __name__ == "__main__":
    main()
