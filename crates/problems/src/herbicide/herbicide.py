"""A right solution to herbicide."""

Cell = tuple[int, int]
Grid = list[list[int]]

EMPTY = 0
WALL = -1
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def wooded_cells(trees: Grid) -> list[Cell]:
    """Return the cells with trees, row by row and from left to right."""
    cells = []
    for row in range(len(trees)):
        for column in range(len(trees)):
            if trees[row][column] > 0:
                cells.append((row, column))
    return cells


def neighbours(side: int, row: int, column: int) -> list[Cell]:
    cells = []
    for row_step, column_step in SIDES:
        if 0 <= row + row_step < side and 0 <= column + column_step < side:
            cells.append((row + row_step, column + column_step))
    return cells


def grow(trees: Grid) -> None:
    for row, column in wooded_cells(trees):
        for next_row, next_column in neighbours(len(trees), row, column):
            if trees[next_row][next_column] > 0:
                trees[row][column] += 1


def spread(trees: Grid, poisoned_until: Grid, year: int) -> None:
    before = [line[:] for line in trees]
    for row, column in wooded_cells(before):
        free = []
        for next_row, next_column in neighbours(len(trees), row, column):
            if before[next_row][next_column] == EMPTY and poisoned_until[next_row][next_column] < year:
                free.append((next_row, next_column))
        for next_row, next_column in free:
            trees[next_row][next_column] += before[row][column] // len(free)


def covered_cells(trees: Grid, centre: Cell, reach: int) -> list[Cell]:
    """Return the cells that a spray on the centre would cover."""
    side = len(trees)
    cells = [centre]
    for row_step, column_step in DIAGONALS:
        row, column = centre
        for _ in range(reach):
            row += row_step
            column += column_step
            if not (0 <= row < side and 0 <= column < side):
                break
            cells.append((row, column))
            if trees[row][column] <= 0:
                break
    return cells


def count_trees(trees: Grid, cells: list[Cell]) -> int:
    count = 0
    for row, column in cells:
        if trees[row][column] != WALL:
            count += trees[row][column]
    return count


def best_spray(trees: Grid, reach: int) -> list[Cell]:
    """Return the cells that the best spray covers, or none if there is no tree."""
    best: list[Cell] = []
    most = 0
    for centre in wooded_cells(trees):
        cells = covered_cells(trees, centre, reach)
        count = count_trees(trees, cells)
        if count > most:
            best = cells
            most = count
    return best


def spray(trees: Grid, poisoned_until: Grid, cells: list[Cell], last_year: int) -> None:
    for row, column in cells:
        if trees[row][column] != WALL:
            trees[row][column] = EMPTY
        poisoned_until[row][column] = last_year


def main() -> None:
    side, years, reach, duration = map(int, input().split())
    trees = [list(map(int, input().split())) for _ in range(side)]
    poisoned_until = [[0] * side for _ in range(side)]  # the last year in which each cell has herbicide
    killed = 0
    for year in range(1, years + 1):
        grow(trees)
        spread(trees, poisoned_until, year)
        cells = best_spray(trees, reach)
        killed += count_trees(trees, cells)
        spray(trees, poisoned_until, cells, year + duration)
    print(killed)


if __name__ == "__main__":
    main()
