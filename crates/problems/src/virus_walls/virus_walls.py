"""A right solution to virus-walls."""

from collections import deque

Cell = tuple[int, int]
Lab = list[list[int]]

EMPTY, WALL, VIRUS = 0, 1, 2
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def cells_with(lab: Lab, kind: int) -> list[Cell]:
    cells = []
    for row in range(len(lab)):
        for column in range(len(lab[0])):
            if lab[row][column] == kind:
                cells.append((row, column))
    return cells


def choices_of_three(cells: list[Cell]) -> list[list[Cell]]:
    """Return every choice of three cells. The indexes rise, so that each comes up once."""
    choices = []
    for first in range(len(cells)):
        for second in range(first + 1, len(cells)):
            for third in range(second + 1, len(cells)):
                choices.append([cells[first], cells[second], cells[third]])
    return choices


def build_walls(lab: Lab, walls: list[Cell]) -> Lab:
    """Return a copy of the lab with the new walls. The next trial needs the original."""
    trial = [line[:] for line in lab]
    for row, column in walls:
        trial[row][column] = WALL
    return trial


def spread(lab: Lab, viruses: list[Cell]) -> None:
    rows, columns = len(lab), len(lab[0])
    queue = deque(viruses)
    while queue:
        row, column = queue.popleft()
        for row_step, column_step in STEPS:
            next_row, next_column = row + row_step, column + column_step
            if 0 <= next_row < rows and 0 <= next_column < columns and lab[next_row][next_column] == EMPTY:
                lab[next_row][next_column] = VIRUS
                queue.append((next_row, next_column))


def safe_area(lab: Lab) -> int:
    return sum(line.count(EMPTY) for line in lab)


def main() -> None:
    rows, _ = map(int, input().split())
    lab = [list(map(int, input().split())) for _ in range(rows)]
    empty_cells = cells_with(lab, EMPTY)
    viruses = cells_with(lab, VIRUS)
    best = 0
    for walls in choices_of_three(empty_cells):
        trial = build_walls(lab, walls)
        spread(trial, viruses)
        best = max(best, safe_area(trial))
    print(best)


if __name__ == "__main__":
    main()
