"""A right solution to rain-clouds. Rows and columns count from 0."""

Cell = tuple[int, int]
Grid = list[list[int]]

STEPS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]  # clockwise from west
DIAGONALS = [(-1, -1), (-1, 1), (1, 1), (1, -1)]


def move_clouds(clouds: list[Cell], direction: int, distance: int, side: int) -> list[Cell]:
    row_step, column_step = STEPS[direction - 1]
    moved = []
    for row, column in clouds:
        moved.append(((row + row_step * distance) % side, (column + column_step * distance) % side))
    return moved


def rain(water: Grid, clouds: list[Cell]) -> None:
    for row, column in clouds:
        water[row][column] += 1


def copy_water(water: Grid, rained: list[Cell]) -> None:
    """Add 1 for each wet diagonal neighbour. Only cells that are already wet change, so no copy is needed."""
    side = len(water)
    for row, column in rained:
        for row_step, column_step in DIAGONALS:
            next_row, next_column = row + row_step, column + column_step
            if 0 <= next_row < side and 0 <= next_column < side and water[next_row][next_column] > 0:
                water[row][column] += 1


def form_clouds(water: Grid, rained: list[Cell]) -> list[Cell]:
    barred = set(rained)  # Searching the list for every cell would be slow.
    clouds = []
    for row in range(len(water)):
        for column in range(len(water)):
            if water[row][column] >= 2 and (row, column) not in barred:
                water[row][column] -= 2
                clouds.append((row, column))
    return clouds


def main() -> None:
    side, commands = map(int, input().split())
    water = [list(map(int, input().split())) for _ in range(side)]
    clouds = [(side - 1, 0), (side - 1, 1), (side - 2, 0), (side - 2, 1)]
    for _ in range(commands):
        direction, distance = map(int, input().split())
        moved = move_clouds(clouds, direction, distance, side)
        rain(water, moved)
        copy_water(water, moved)
        clouds = form_clouds(water, moved)
    print(sum(sum(line) for line in water))


if __name__ == "__main__":
    main()
