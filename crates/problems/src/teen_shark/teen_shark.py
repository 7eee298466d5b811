"""A right solution to teen-shark. Rows, columns and directions count from 0."""

from typing import Optional

Cell = tuple[int, int]
# A number and a direction. A tuple cannot change, so copies of the sea can safely share it.
Fish = tuple[int, int]
Sea = list[list[Fish]]

SIDE = 4
NO_FISH = (0, 0)
# In the input's order, which is counter-clockwise from up.
DIRECTIONS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def is_inside(row: int, column: int) -> bool:
    return 0 <= row < SIDE and 0 <= column < SIDE


def find_fish(sea: Sea, number: int) -> Optional[Cell]:
    """Return the fish's cell, or None if it has been eaten."""
    for row in range(SIDE):
        for column in range(SIDE):
            if sea[row][column][0] == number:
                return row, column
    return None


def move_one_fish(sea: Sea, cell: Cell, shark: Cell) -> None:
    row, column = cell
    number, direction = sea[row][column]
    while True:
        row_step, column_step = DIRECTIONS[direction]
        next_row, next_column = row + row_step, column + column_step
        if is_inside(next_row, next_column) and (next_row, next_column) != shark:
            break
        direction = (direction + 1) % 8
    sea[row][column] = sea[next_row][next_column]
    sea[next_row][next_column] = (number, direction)


def move_all_fish(sea: Sea, shark: Cell) -> None:
    for number in range(1, SIDE * SIDE + 1):
        cell = find_fish(sea, number)
        if cell is not None:
            move_one_fish(sea, cell, shark)


def shark_targets(sea: Sea, shark: Cell, direction: int) -> list[Cell]:
    row_step, column_step = DIRECTIONS[direction]
    targets = []
    for distance in range(1, SIDE):
        row, column = shark[0] + row_step * distance, shark[1] + column_step * distance
        if is_inside(row, column) and sea[row][column] != NO_FISH:
            targets.append((row, column))
    return targets


def hunt(before: Sea, shark: Cell) -> int:
    """Return the most that the shark can eat, beginning with the fish on its cell."""
    sea = [line[:] for line in before]  # the shark's other choices need the sea as it was
    row, column = shark
    eaten, direction = sea[row][column]
    sea[row][column] = NO_FISH
    move_all_fish(sea, shark)
    later = 0
    for target in shark_targets(sea, shark, direction):
        later = max(later, hunt(sea, target))
    return eaten + later


def main() -> None:
    sea = [[NO_FISH] * SIDE for _ in range(SIDE)]
    for row in range(SIDE):
        values = list(map(int, input().split()))
        for column in range(SIDE):
            number, direction = values[2 * column], values[2 * column + 1]
            sea[row][column] = (number, direction - 1)
    print(hunt(sea, (0, 0)))


if __name__ == "__main__":
    main()
