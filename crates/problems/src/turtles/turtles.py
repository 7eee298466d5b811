"""A right solution to turtles."""

from dataclasses import dataclass

Cell = tuple[int, int]
Heat = dict[Cell, int]

TURNS = 100
PRESSURE_RISE = 10
DEADLY_HEAT = 20
DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # right, down, left, up


@dataclass
class Volcano:
    cell: Cell
    threshold: int
    pressure: int = 0


def step(cell: Cell, direction: Cell) -> Cell:
    return cell[0] + direction[0], cell[1] + direction[1]


def distances_to(goal: Cell, free: set[Cell]) -> dict[Cell, int]:
    """Return the distance to the goal from each free cell that has a route there."""
    distances = {goal: 0}
    queue = [goal]
    for cell in queue:
        for direction in DIRECTIONS:
            neighbour = step(cell, direction)
            if neighbour in free and neighbour not in distances:
                distances[neighbour] = distances[cell] + 1
                queue.append(neighbour)
    return distances


def next_cell(turtle: Cell, goal: Cell, free: set[Cell]) -> Cell:
    """Return the first cell of the turtle's route, or its own cell if it has no route."""
    distances = distances_to(goal, free)
    if turtle in distances:
        for direction in DIRECTIONS:
            cell = step(turtle, direction)
            if distances.get(cell) == distances[turtle] - 1:
                return cell
    return turtle


def move_turtles(turtles: dict[int, Cell], water: set[Cell], fossils: set[Cell], goal: Cell) -> list[int]:
    """Move the living turtles, and return the numbers of those that arrive."""
    arrived = []
    for number in sorted(turtles):
        others = {cell for other, cell in turtles.items() if other != number}
        turtles[number] = next_cell(turtles[number], goal, water - fossils - others)
        if turtles[number] == goal:
            arrived.append(number)
            del turtles[number]
    return arrived


def raise_pressure(volcanoes: list[Volcano]) -> None:
    for volcano in volcanoes:
        volcano.pressure += PRESSURE_RISE


def add_heat(heat: Heat, volcano: Volcano, water: set[Cell]) -> None:
    """Add the heat of one eruption."""
    heat[volcano.cell] += volcano.threshold
    for direction in DIRECTIONS:
        cell = step(volcano.cell, direction)
        amount = volcano.threshold
        while cell in water:
            amount //= 2
            heat[cell] += amount
            cell = step(cell, direction)


def is_ready(volcano: Volcano, heat: Heat) -> bool:
    return volcano.pressure + heat[volcano.cell] >= volcano.threshold


def erupt(volcanoes: list[Volcano], water: set[Cell]) -> Heat:
    """Let the volcanoes erupt, wave after wave, and return the heat on each cell."""
    heat = dict.fromkeys(water, 0)
    quiet = list(volcanoes)
    while True:
        wave = [volcano for volcano in quiet if is_ready(volcano, heat)]
        if not wave:
            return heat
        for volcano in wave:
            quiet.remove(volcano)
            add_heat(heat, volcano, water)
            volcano.pressure = 0


def make_fossils(turtles: dict[int, Cell], fossils: set[Cell], heat: Heat) -> None:
    for number, cell in list(turtles.items()):
        if heat[cell] >= DEADLY_HEAT:
            fossils.add(cell)
            del turtles[number]


def main() -> None:
    side, turtle_count, volcano_count = map(int, input().split())
    water = set()
    for row in range(side):
        for column, word in enumerate(input().split()):
            if word == "0":
                water.add((row, column))
    turtles = {}
    for number in range(1, turtle_count + 1):
        row, column = map(int, input().split())
        turtles[number] = (row, column)
    volcanoes = []
    for _ in range(volcano_count):
        row, column, threshold = map(int, input().split())
        volcanoes.append(Volcano((row, column), threshold))

    goal = (side - 1, side - 1)
    fossils: set[Cell] = set()
    arrivals = {}
    for turn in range(1, TURNS + 1):
        for number in move_turtles(turtles, water, fossils, goal):
            arrivals[number] = turn
        raise_pressure(volcanoes)
        heat = erupt(volcanoes, water)
        make_fossils(turtles, fossils, heat)
    for number in range(1, turtle_count + 1):
        print(arrivals.get(number, -1))


if __name__ == "__main__":
    main()
