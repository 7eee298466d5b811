"""A right solution to virus-start. Rows and columns count from 0."""

from collections import deque
from itertools import combinations

Cell = tuple[int, int]
Grid = list[list[int]]

EMPTY, WALL, VIRUS = 0, 1, 2
NEVER = 10**9
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def find_cells(lab: Grid, kind: int) -> list[Cell]:
    cells = []
    for row in range(len(lab)):
        for column in range(len(lab)):
            if lab[row][column] == kind:
                cells.append((row, column))
    return cells


def spread(lab: Grid, chosen: list[Cell]) -> Grid:
    """Return the second at which each cell is reached. All chosen viruses start in the queue, to spread at once."""
    side = len(lab)
    seconds = [[NEVER] * side for _ in range(side)]
    for row, column in chosen:
        seconds[row][column] = 0
    queue = deque(chosen)
    while queue:
        row, column = queue.popleft()
        for row_step, column_step in DIRECTIONS:
            next_row, next_column = row + row_step, column + column_step
            inside = 0 <= next_row < side and 0 <= next_column < side
            if inside and seconds[next_row][next_column] == NEVER and lab[next_row][next_column] != WALL:
                seconds[next_row][next_column] = seconds[row][column] + 1
                queue.append((next_row, next_column))
    return seconds


def time_to_fill(seconds: Grid, empty_cells: list[Cell]) -> int:
    """Return when the last empty cell is reached, which may be NEVER. Dormant viruses do not count."""
    last = 0
    for row, column in empty_cells:
        if seconds[row][column] > last:
            last = seconds[row][column]
    return last


def main() -> None:
    side, active = map(int, input().split())
    lab = [list(map(int, input().split())) for _ in range(side)]
    viruses = find_cells(lab, VIRUS)
    empty_cells = find_cells(lab, EMPTY)
    least = NEVER
    for chosen in combinations(viruses, active):
        seconds = spread(lab, list(chosen))
        least = min(least, time_to_fill(seconds, empty_cells))
    print(-1 if least == NEVER else least)


if __name__ == "__main__":
    main()
