"""A right solution to robot-cleaner."""

Room = list[list[int]]

DIRTY, WALL, CLEAN = 0, 1, 2
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # north, east, south, west


def clean(room: Room, row: int, column: int) -> bool:
    """Clean the cell, and return whether it was dirty."""
    was_dirty = room[row][column] == DIRTY
    room[row][column] = CLEAN
    return was_dirty


def has_dirty_neighbour(room: Room, row: int, column: int) -> bool:
    # Walls surround the room, so no step leaves the grid.
    return any(room[row + row_step][column + column_step] == DIRTY for row_step, column_step in STEPS)


def turn_left(facing: int) -> int:
    return (facing - 1) % 4


def advance(room: Room, row: int, column: int, facing: int) -> tuple[int, int]:
    """Return the cell ahead if it is dirty, or else the robot's own."""
    row_step, column_step = STEPS[facing]
    if room[row + row_step][column + column_step] == DIRTY:
        return row + row_step, column + column_step
    return row, column


def back_up(row: int, column: int, facing: int) -> tuple[int, int]:
    row_step, column_step = STEPS[facing]
    return row - row_step, column - column_step


def main() -> None:
    rows, _ = map(int, input().split())
    row, column, facing = map(int, input().split())
    room = [list(map(int, input().split())) for _ in range(rows)]
    cleaned = 0
    while True:
        if clean(room, row, column):
            cleaned += 1
        if has_dirty_neighbour(room, row, column):
            facing = turn_left(facing)
            row, column = advance(room, row, column, facing)
        else:
            row, column = back_up(row, column, facing)
            if room[row][column] == WALL:
                break
    print(cleaned)


if __name__ == "__main__":
    main()
