"""A right solution to dice-walk."""

from collections import deque

Grid = list[list[int]]

EAST, SOUTH, WEST, NORTH = 0, 1, 2, 3  # clockwise, so that a turn adds or takes 1
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


class Die:
    """The numbers on the faces, named by where they look now."""

    def __init__(self) -> None:
        self.top, self.bottom = 1, 6
        self.north, self.south = 2, 5
        self.east, self.west = 3, 4


def inside(board: Grid, row: int, column: int) -> bool:
    return 0 <= row < len(board) and 0 <= column < len(board[0])


def reverse_at_edge(board: Grid, row: int, column: int, heading: int) -> int:
    row_step, column_step = STEPS[heading]
    if inside(board, row + row_step, column + column_step):
        return heading
    return (heading + 2) % 4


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


def region_size(board: Grid, start_row: int, start_column: int) -> int:
    number = board[start_row][start_column]
    seen = {(start_row, start_column)}
    queue = deque([(start_row, start_column)])
    while queue:
        row, column = queue.popleft()
        for row_step, column_step in STEPS:
            next_row, next_column = row + row_step, column + column_step
            if not inside(board, next_row, next_column) or (next_row, next_column) in seen:
                continue
            if board[next_row][next_column] == number:
                seen.add((next_row, next_column))
                queue.append((next_row, next_column))
    return len(seen)


def points_of_cells(board: Grid) -> Grid:
    """Return what each cell scores. The board never changes, so this is found once."""
    points = [[0] * len(board[0]) for _ in range(len(board))]
    for row in range(len(board)):
        for column in range(len(board[0])):
            points[row][column] = board[row][column] * region_size(board, row, column)
    return points


def turn(heading: int, bottom: int, number: int) -> int:
    if bottom > number:
        return (heading + 1) % 4
    if bottom < number:
        return (heading - 1) % 4
    return heading


def main() -> None:
    rows, _, moves = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(rows)]
    points = points_of_cells(board)
    die = Die()
    row, column, heading = 0, 0, EAST
    score = 0
    for _ in range(moves):
        heading = reverse_at_edge(board, row, column, heading)
        row_step, column_step = STEPS[heading]
        row, column = row + row_step, column + column_step
        roll(die, heading)
        score += points[row][column]
        heading = turn(heading, die.bottom, board[row][column])
    print(score)


if __name__ == "__main__":
    main()
