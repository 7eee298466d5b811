"""A right solution to fireballs."""

Cell = tuple[int, int]
Fireball = tuple[int, int, int]  # mass, speed, direction
Grid = dict[Cell, list[Fireball]]

STEPS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def fly(grid: Grid, size: int) -> Grid:
    """Return the grid after every fireball has flown."""
    landed: Grid = {}
    for (row, column), fireballs in grid.items():
        for fireball in fireballs:
            _, speed, direction = fireball
            row_step, column_step = STEPS[direction]
            new_row = (row + row_step * speed) % size
            new_column = (column + column_step * speed) % size
            landed.setdefault((new_row, new_column), []).append(fireball)
    return landed


def merge_and_split(fireballs: list[Fireball]) -> list[Fireball]:
    """Return what becomes of two or more fireballs on one cell."""
    new_mass = sum(mass for mass, _, _ in fireballs) // 5
    if new_mass == 0:
        return []
    new_speed = sum(speed for _, speed, _ in fireballs) // len(fireballs)
    parities = {direction % 2 for _, _, direction in fireballs}
    directions = [0, 2, 4, 6] if len(parities) == 1 else [1, 3, 5, 7]
    return [(new_mass, new_speed, direction) for direction in directions]


def main() -> None:
    size, fireball_count, rounds = map(int, input().split())
    grid: Grid = {}
    for _ in range(fireball_count):
        row, column, mass, speed, direction = map(int, input().split())
        grid[row - 1, column - 1] = [(mass, speed, direction)]

    for _ in range(rounds):
        grid = fly(grid, size)
        for cell, fireballs in grid.items():
            if len(fireballs) >= 2:
                grid[cell] = merge_and_split(fireballs)

    print(sum(mass for fireballs in grid.values() for mass, _, _ in fireballs))


if __name__ == "__main__":
    main()
