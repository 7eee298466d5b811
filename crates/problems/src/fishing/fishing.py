"""A right solution to fishing. Rows and columns count from 0."""

from dataclasses import dataclass


@dataclass
class Shark:
    speed: int
    direction: int
    size: int


Cell = tuple[int, int]
Tank = dict[Cell, Shark]

DIRECTIONS = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}
OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}


def catch(tank: Tank, rows: int, column: int) -> int:
    """Take the shark that is nearest to the shore, and return its size, or 0 if there is none."""
    for row in range(rows):
        if (row, column) in tank:
            return tank.pop((row, column)).size
    return 0


def swim(shark: Shark, place: int, step: int, length: int) -> int:
    """Return the shark's new place on its row or column, and turn it round at each wall."""
    last = length - 1
    # Cell by cell would be too slow. A trip there and back changes nothing, so only the remainder is swum.
    place += step * (shark.speed % (2 * last))
    while place < 0 or place > last:
        # The steps that went beyond a wall are taken the other way.
        place = -place if place < 0 else last - (place - last)
        shark.direction = OPPOSITE[shark.direction]
    return place


def move_and_eat(tank: Tank, rows: int, columns: int) -> Tank:
    """Return a new tank, so that a shark meets only those that have moved too."""
    after: Tank = {}
    for (row, column), shark in tank.items():
        row_step, column_step = DIRECTIONS[shark.direction]
        if row_step != 0:
            row = swim(shark, row, row_step, rows)
        else:
            column = swim(shark, column, column_step, columns)
        if (row, column) not in after or after[row, column].size < shark.size:
            after[row, column] = shark
    return after


def main() -> None:
    rows, columns, shark_count = map(int, input().split())
    tank: Tank = {}
    for _ in range(shark_count):
        row, column, speed, direction, size = map(int, input().split())
        tank[row - 1, column - 1] = Shark(speed, direction, size)
    caught = 0
    for angler in range(columns):
        caught += catch(tank, rows, angler)
        tank = move_and_eat(tank, rows, columns)
    print(caught)


if __name__ == "__main__":
    main()
