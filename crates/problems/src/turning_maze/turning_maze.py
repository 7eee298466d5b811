"""A right solution to turning-maze."""

from typing import NamedTuple

Cell = tuple[int, int]
Grid = list[list[int]]

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # the vertical ones come first


class Square(NamedTuple):
    top: int
    left: int
    size: int


def distance(first: Cell, second: Cell) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


def next_cell(maze: Grid, runner: Cell, exit_cell: Cell) -> Cell:
    """Return the cell that the runner steps to, or their own if they stay."""
    for row_step, column_step in STEPS:
        row = runner[0] + row_step
        column = runner[1] + column_step
        # A cell that is nearer to the exit is always within the maze.
        if distance((row, column), exit_cell) < distance(runner, exit_cell) and maze[row][column] == 0:
            return (row, column)
    return runner


def move_runners(maze: Grid, runners: list[Cell], exit_cell: Cell) -> tuple[list[Cell], int]:
    """Return the runners that are still in the maze, and the number of steps taken."""
    remaining = []
    steps = 0
    for runner in runners:
        cell = next_cell(maze, runner, exit_cell)
        if cell != runner:
            steps += 1
        if cell != exit_cell:
            remaining.append(cell)
    return remaining, steps


def holds(square: Square, cell: Cell) -> bool:
    top, left, size = square
    return top <= cell[0] < top + size and left <= cell[1] < left + size


def choose_square(side: int, runners: list[Cell], exit_cell: Cell) -> Square:
    for size in range(2, side):
        for top in range(side - size + 1):
            for left in range(side - size + 1):
                square = Square(top, left, size)
                if holds(square, exit_cell) and any(holds(square, runner) for runner in runners):
                    return square
    return Square(0, 0, side)


def turned(square: Square, cell: Cell) -> Cell:
    """Return where a cell is after the square has turned clockwise."""
    if not holds(square, cell):
        return cell
    top, left, size = square
    row = cell[0] - top
    column = cell[1] - left
    return (top + column, left + size - 1 - row)


def turn_walls(maze: Grid, square: Square) -> Grid:
    """Return the maze with the walls in the square turned and weakened."""
    top, left, size = square
    new_maze = [line[:] for line in maze]
    for row in range(top, top + size):
        for column in range(left, left + size):
            new_row, new_column = turned(square, (row, column))
            new_maze[new_row][new_column] = max(0, maze[row][column] - 1)
    return new_maze


def read_cell() -> Cell:
    row, column = map(int, input().split())
    return (row - 1, column - 1)


def main() -> None:
    side, count, rounds = map(int, input().split())
    maze = [list(map(int, input().split())) for _ in range(side)]
    runners = [read_cell() for _ in range(count)]
    exit_cell = read_cell()
    total = 0
    for _ in range(rounds):
        runners, steps = move_runners(maze, runners, exit_cell)
        total += steps
        if not runners:
            break
        square = choose_square(side, runners, exit_cell)
        maze = turn_walls(maze, square)
        runners = [turned(square, runner) for runner in runners]
        exit_cell = turned(square, exit_cell)
    print(total)
    print(exit_cell[0] + 1, exit_cell[1] + 1)


if __name__ == "__main__":
    main()
