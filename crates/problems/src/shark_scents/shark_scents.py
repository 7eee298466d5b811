"""A right solution to shark-scents. Rows and columns count from 0."""

from dataclasses import dataclass

Grid = list[list[int]]

DIRECTIONS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
NO_SCENT = 0
LAST_SECOND = 1000


@dataclass
class Shark:
    number: int
    row: int
    column: int
    facing: int
    preferences: dict[int, list[int]]  # by the direction that it faces


def read_sharks(side: int, count: int) -> list[Shark]:
    """Return the sharks in order of number."""
    cells = {}
    for row in range(side):
        for column, number in enumerate(map(int, input().split())):
            if number != 0:
                cells[number] = (row, column)
    facings = list(map(int, input().split()))
    sharks = []
    for number in range(1, count + 1):
        preferences = {}
        for facing in DIRECTIONS:
            preferences[facing] = list(map(int, input().split()))
        row, column = cells[number]
        sharks.append(Shark(number, row, column, facings[number - 1], preferences))
    return sharks


def move(shark: Shark, owners: Grid) -> None:
    side = len(owners)
    # All four directions are tried for a cell without a scent, before any is tried for its own.
    for wanted in (NO_SCENT, shark.number):
        for direction in shark.preferences[shark.facing]:
            row_step, column_step = DIRECTIONS[direction]
            row, column = shark.row + row_step, shark.column + column_step
            if 0 <= row < side and 0 <= column < side and owners[row][column] == wanted:
                shark.row, shark.column = row, column
                shark.facing = direction
                return


def drive_out(sharks: list[Shark]) -> list[Shark]:
    """Return those that stay. The list is in order of number, so the first on each cell wins."""
    staying = []
    taken = set()
    for shark in sharks:
        if (shark.row, shark.column) not in taken:
            taken.add((shark.row, shark.column))
            staying.append(shark)
    return staying


def fade_scents(owners: Grid, ends: Grid, second: int) -> None:
    for row in range(len(owners)):
        for column in range(len(owners)):
            if ends[row][column] == second:
                owners[row][column] = NO_SCENT


def mark_cells(sharks: list[Shark], owners: Grid, ends: Grid, end: int) -> None:
    for shark in sharks:
        owners[shark.row][shark.column] = shark.number
        ends[shark.row][shark.column] = end


def main() -> None:
    side, count, lifetime = map(int, input().split())
    sharks = read_sharks(side, count)
    owners = [[NO_SCENT] * side for _ in range(side)]
    ends = [[0] * side for _ in range(side)]  # the second in which each scent vanishes
    mark_cells(sharks, owners, ends, lifetime)
    for second in range(1, LAST_SECOND + 1):
        for shark in sharks:
            move(shark, owners)
        sharks = drive_out(sharks)
        fade_scents(owners, ends, second)
        mark_cells(sharks, owners, ends, second + lifetime)
        if len(sharks) == 1:
            print(second)
            return
    print(-1)


if __name__ == "__main__":
    main()
