"""A right solution to fine-dust. Rows and columns count from 0."""

Cell = tuple[int, int]
Room = list[list[int]]

PURIFIER = -1
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def neighbours_of(room: Room) -> dict[Cell, list[Cell]]:
    """Return the cells that each cell can send dust to. They never change, so they are found once."""
    cells = {(row, column) for row, line in enumerate(room) for column, value in enumerate(line) if value != PURIFIER}
    neighbours = {}
    for row, column in sorted(cells):
        around = [(row + row_step, column + column_step) for row_step, column_step in DIRECTIONS]
        neighbours[row, column] = [cell for cell in around if cell in cells]
    return neighbours


def spread(room: Room, neighbours: dict[Cell, list[Cell]]) -> Room:
    """Return the room after the spreading. Shares come from the old room, so that all cells spread at once."""
    after = [line[:] for line in room]
    for (row, column), targets in neighbours.items():
        share = room[row][column] // 5
        after[row][column] -= share * len(targets)
        for target_row, target_column in targets:
            after[target_row][target_column] += share
    return after


def loop_of(start_row: int, far_row: int, columns: int) -> list[Cell]:
    """Return a loop's cells in the wind's order, without the purifier."""
    away = 1 if far_row > start_row else -1
    last = columns - 1
    cells = [(start_row, column) for column in range(1, last)]
    cells += [(row, last) for row in range(start_row, far_row, away)]
    cells += [(far_row, column) for column in range(last, 0, -1)]
    cells += [(row, 0) for row in range(far_row, start_row, -away)]
    return cells


def blow(room: Room, loop: list[Cell]) -> None:
    """Move the dust one cell along the loop. Clean air comes in, and what the last cell held vanishes."""
    carried = 0
    for row, column in loop:
        room[row][column], carried = carried, room[row][column]


def total_dust(room: Room) -> int:
    total = 0
    for line in room:
        total += sum(amount for amount in line if amount != PURIFIER)
    return total


def main() -> None:
    rows, columns, seconds = map(int, input().split())
    room = [list(map(int, input().split())) for _ in range(rows)]
    upper = [line[0] for line in room].index(PURIFIER)
    loops = [loop_of(upper, 0, columns), loop_of(upper + 1, rows - 1, columns)]
    neighbours = neighbours_of(room)
    for _ in range(seconds):
        room = spread(room, neighbours)
        for loop in loops:
            blow(room, loop)
    print(total_dust(room))


if __name__ == "__main__":
    main()
