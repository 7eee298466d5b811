"""A right solution to relics."""

from collections import deque

Cell = tuple[int, int]
Grid = list[list[int]]

SIDE = 5
SMALLEST_GROUP = 3
CENTRES = [1, 2, 3]  # rows and columns are counted from 0 here
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def rotated(grid: Grid, centre: Cell, quarters: int) -> Grid:
    """Return a copy in which the block around the centre has turned clockwise by so many quarters."""
    row, column = centre
    for _ in range(quarters):
        turned = [line[:] for line in grid]
        for down in (-1, 0, 1):
            for across in (-1, 0, 1):
                turned[row + across][column - down] = grid[row + down][column + across]
        grid = turned
    return grid


def group_around(grid: Grid, start: Cell) -> set[Cell]:
    """Return the cells of the group that holds the start."""
    kind = grid[start[0]][start[1]]
    group = {start}
    queue = [start]
    for cell in queue:
        for row_step, column_step in DIRECTIONS:
            row, column = cell[0] + row_step, cell[1] + column_step
            inside = 0 <= row < SIDE and 0 <= column < SIDE
            if inside and grid[row][column] == kind and (row, column) not in group:
                group.add((row, column))
                queue.append((row, column))
    return group


def cells_to_take(grid: Grid) -> set[Cell]:
    """Return the cells of all groups that are large enough."""
    cells: set[Cell] = set()
    seen: set[Cell] = set()
    for row in range(SIDE):
        for column in range(SIDE):
            if (row, column) in seen:
                continue
            group = group_around(grid, (row, column))
            seen.update(group)
            if len(group) >= SMALLEST_GROUP:
                cells.update(group)
    return cells


def best_rotation(grid: Grid) -> Grid:
    """Return the grid after the best option."""
    options = []
    for quarters in (1, 2, 3):
        for column in CENTRES:
            for row in CENTRES:
                option = rotated(grid, (row, column), quarters)
                value = len(cells_to_take(option))
                options.append(((-value, quarters, column, row), option))
    _, best = min(options)
    return best


def refill(grid: Grid, empty: set[Cell], spares: deque[int]) -> None:
    for row, column in sorted(empty, key=lambda cell: (cell[1], -cell[0])):
        grid[row][column] = spares.popleft()


def take_groups(grid: Grid, spares: deque[int]) -> int:
    """Take out and refill until the value is 0, and return the number of pieces taken."""
    taken = 0
    cells = cells_to_take(grid)
    while cells:
        taken += len(cells)
        refill(grid, cells, spares)
        cells = cells_to_take(grid)
    return taken


def main() -> None:
    turns, _ = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(SIDE)]
    spares = deque(map(int, input().split()))
    results = []
    for _ in range(turns):
        grid = best_rotation(grid)
        taken = take_groups(grid, spares)
        if taken == 0:
            break
        results.append(taken)
    print(*results)


if __name__ == "__main__":
    main()
