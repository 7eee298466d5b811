"""A right solution to turrets."""

from collections import deque

Cell = tuple[int, int]
Grid = list[list[int]]

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # right, down, left, up
AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def standing_turrets(power: Grid) -> list[Cell]:
    standing = []
    for row in range(len(power)):
        for column in range(len(power[0])):
            if power[row][column] > 0:
                standing.append((row, column))
    return standing


def choose(power: Grid, last_attack: Grid, standing: list[Cell]) -> tuple[Cell, Cell]:
    """Return the attacker and the target."""

    def strength(cell: Cell) -> tuple[int, int, int, int]:
        row, column = cell
        return (power[row][column], -last_attack[row][column], -(row + column), -column)

    attacker = min(standing, key=strength)
    target = max(standing, key=strength)
    return attacker, target


def search_routes(power: Grid, attacker: Cell) -> dict[Cell, Cell]:
    """Return, for each turret that a laser can reach, the cell before it on the preferred route."""
    rows, columns = len(power), len(power[0])
    came_from = {attacker: attacker}
    queue = deque([attacker])
    while queue:
        row, column = queue.popleft()
        for row_step, column_step in STEPS:
            next_row = (row + row_step) % rows
            next_column = (column + column_step) % columns
            if power[next_row][next_column] > 0 and (next_row, next_column) not in came_from:
                came_from[next_row, next_column] = (row, column)
                queue.append((next_row, next_column))
    return came_from


def laser_cells(came_from: dict[Cell, Cell], attacker: Cell, target: Cell) -> list[Cell]:
    """Return the turrets between the attacker and the target."""
    cells = []
    cell = came_from[target]
    while cell != attacker:
        cells.append(cell)
        cell = came_from[cell]
    return cells


def shell_cells(power: Grid, attacker: Cell, target: Cell) -> list[Cell]:
    """Return the turrets around the target that a shell hurts."""
    rows, columns = len(power), len(power[0])
    cells = []
    for row_step, column_step in AROUND:
        row = (target[0] + row_step) % rows
        column = (target[1] + column_step) % columns
        if power[row][column] > 0 and (row, column) != attacker:
            cells.append((row, column))
    return cells


def hurt(power: Grid, cell: Cell, damage: int) -> None:
    row, column = cell
    power[row][column] = max(0, power[row][column] - damage)


def attack(power: Grid, attacker: Cell, target: Cell) -> set[Cell]:
    """Fire a laser or a shell, and return the turrets that took part."""
    came_from = search_routes(power, attacker)
    if target in came_from:
        bystanders = laser_cells(came_from, attacker, target)
    else:
        bystanders = shell_cells(power, attacker, target)
    damage = power[attacker[0]][attacker[1]]
    hurt(power, target, damage)
    for cell in bystanders:
        hurt(power, cell, damage // 2)
    return {attacker, target, *bystanders}


def repair(power: Grid, involved: set[Cell]) -> None:
    for row, column in standing_turrets(power):
        if (row, column) not in involved:
            power[row][column] += 1


def main() -> None:
    rows, columns, turns = map(int, input().split())
    power = [list(map(int, input().split())) for _ in range(rows)]
    last_attack = [[0] * columns for _ in range(rows)]
    for turn in range(1, turns + 1):
        standing = standing_turrets(power)
        if len(standing) == 1:
            break
        attacker, target = choose(power, last_attack, standing)
        row, column = attacker
        power[row][column] += rows + columns
        last_attack[row][column] = turn
        involved = attack(power, attacker, target)
        repair(power, involved)
    print(max(max(line) for line in power))


if __name__ == "__main__":
    main()
