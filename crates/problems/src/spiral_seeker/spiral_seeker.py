"""A right solution to spiral-seeker."""

from dataclasses import dataclass

Cell = tuple[int, int]

UP, RIGHT, DOWN, LEFT = (-1, 0), (0, 1), (1, 0), (0, -1)
CLOCKWISE = [UP, RIGHT, DOWN, LEFT]
ALERT_DISTANCE = 3
VIEW_LENGTH = 3


@dataclass
class Runner:
    cell: Cell
    direction: Cell


def moved(cell: Cell, direction: Cell, times: int = 1) -> Cell:
    return (cell[0] + direction[0] * times, cell[1] + direction[1] * times)


def distance(first: Cell, second: Cell) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


def spiral(side: int) -> list[Cell]:
    """Return the cells from the centre to (1, 1)."""
    centre = (side + 1) // 2
    cells = [(centre, centre)]
    leg = 0
    while len(cells) < side * side:
        for _ in range(leg // 2 + 1):
            cells.append(moved(cells[-1], CLOCKWISE[leg % 4]))
        leg += 1
    # The last leg has gone one cell beyond (1, 1).
    return cells[: side * side]


def round_trip(side: int) -> list[Cell]:
    """Return the seeker's cells from the centre, out and back, until just before it is there again."""
    outward = spiral(side)
    inward = outward[::-1]
    return outward[:-1] + inward[:-1]


def move_runner(runner: Runner, seeker: Cell, side: int) -> None:
    if distance(runner.cell, seeker) > ALERT_DISTANCE:
        return
    ahead = moved(runner.cell, runner.direction)
    if not (1 <= ahead[0] <= side and 1 <= ahead[1] <= side):
        runner.direction = (-runner.direction[0], -runner.direction[1])
        ahead = moved(runner.cell, runner.direction)
    if ahead != seeker:
        runner.cell = ahead


def move_seeker(route: list[Cell], turn: int) -> tuple[Cell, Cell]:
    """Return the seeker's cell and direction after its step in this turn."""
    cell = route[turn % len(route)]
    following = route[(turn + 1) % len(route)]
    return cell, (following[0] - cell[0], following[1] - cell[1])


def exposed_cells(seeker: Cell, facing: Cell, trees: set[Cell]) -> set[Cell]:
    """Return the cells on which a runner is caught."""
    cells = set()
    for steps in range(VIEW_LENGTH):
        cell = moved(seeker, facing, steps)
        if cell not in trees:
            cells.add(cell)
    return cells


def main() -> None:
    side, runner_count, tree_count, turns = map(int, input().split())
    runners = []
    for _ in range(runner_count):
        row, column, kind = map(int, input().split())
        runners.append(Runner((row, column), RIGHT if kind == 1 else DOWN))
    trees = set()
    for _ in range(tree_count):
        row, column = map(int, input().split())
        trees.add((row, column))
    route = round_trip(side)
    seeker = route[0]
    score = 0
    for turn in range(1, turns + 1):
        for runner in runners:
            move_runner(runner, seeker, side)
        seeker, facing = move_seeker(route, turn)
        exposed = exposed_cells(seeker, facing, trees)
        remaining = [runner for runner in runners if runner.cell not in exposed]
        caught = len(runners) - len(remaining)
        score += turn * caught
        runners = remaining
    print(score)


if __name__ == "__main__":
    main()
