"""A right solution to fireballs. Rows and columns count from 0."""

Cell = tuple[int, int]
Fireball = tuple[int, int, int]  # mass, speed, direction
Grid = dict[Cell, list[Fireball]]  # Empty cells are left out, so that no round has to visit them.

STEPS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def fly(grid: Grid, size: int) -> Grid:
    """Return the grid after every fireball has flown. It is a new one, so that none flies twice."""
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
    mass_sum, speed_sum, odd_count = 0, 0, 0
    for mass, speed, direction in fireballs:
        mass_sum += mass
        speed_sum += speed
        if direction % 2 == 1:
            odd_count += 1
    new_mass = mass_sum // 5
    if new_mass == 0:
        return []
    new_speed = speed_sum // len(fireballs)
    all_alike = odd_count == 0 or odd_count == len(fireballs)
    directions = [0, 2, 4, 6] if all_alike else [1, 3, 5, 7]
    return [(new_mass, new_speed, direction) for direction in directions]


def total_mass(grid: Grid) -> int:
    total = 0
    for fireballs in grid.values():
        for mass, _, _ in fireballs:
            total += mass
    return total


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
    print(total_mass(grid))


if __name__ == "__main__":
    main()
