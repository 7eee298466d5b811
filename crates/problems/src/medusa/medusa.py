"""A right solution to medusa."""

Cell = tuple[int, int]

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
VERTICAL_FIRST = [UP, DOWN, LEFT, RIGHT]
HORIZONTAL_FIRST = [LEFT, RIGHT, UP, DOWN]


def road_distances(roads: set[Cell], goal: Cell) -> dict[Cell, int]:
    """Return the distance to the goal from each road cell that leads there."""
    distances = {goal: 0}
    queue = [goal]
    for row, column in queue:
        for row_step, column_step in VERTICAL_FIRST:
            cell = (row + row_step, column + column_step)
            if cell in roads and cell not in distances:
                distances[cell] = distances[row, column] + 1
                queue.append(cell)
    return distances


def medusa_step(distances: dict[Cell, int], medusa: Cell) -> Cell:
    for direction in VERTICAL_FIRST:
        cell = (medusa[0] + direction[0], medusa[1] + direction[1])
        if distances.get(cell) == distances[medusa] - 1:
            return cell
    return medusa


def ahead_and_aside(medusa: Cell, facing: Cell, cell: Cell) -> tuple[int, int]:
    """Return the p and the q of a cell."""
    rows = cell[0] - medusa[0]
    columns = cell[1] - medusa[1]
    if facing in (UP, DOWN):
        return rows * facing[0], columns
    return columns * facing[1], rows


def shades(warrior: tuple[int, int], place: tuple[int, int]) -> bool:
    """Say whether a warrior in the cone shades a place. Both are given as p and q."""
    warrior_ahead, warrior_aside = warrior
    ahead, aside = place
    behind = ahead - warrior_ahead
    if behind <= 0:
        return False
    if warrior_aside == 0:
        return aside == 0
    outwards = aside - warrior_aside if warrior_aside > 0 else warrior_aside - aside
    return 0 <= outwards <= behind


class View:
    """What Medusa sees in one direction."""

    def __init__(self, medusa: Cell, facing: Cell, warriors: list[Cell]) -> None:
        self.medusa = medusa
        self.facing = facing
        self.blockers: list[tuple[int, int]] = []
        places = {ahead_and_aside(medusa, facing, warrior) for warrior in warriors}
        # Nearest first. A shaded warrior is left out, because its shadow lies within the one that it stands in.
        for place in sorted(places):
            if self.is_visible(place):
                self.blockers.append(place)

    def is_visible(self, place: tuple[int, int]) -> bool:
        """Say whether a place, given as p and q, is in the cone and in no shadow."""
        ahead, aside = place
        if ahead < 1 or abs(aside) > ahead:
            return False
        return not any(shades(blocker, place) for blocker in self.blockers)

    def holds(self, cell: Cell) -> bool:
        return self.is_visible(ahead_and_aside(self.medusa, self.facing, cell))


def count_stones(view: View, warriors: list[Cell]) -> int:
    return len([warrior for warrior in warriors if view.holds(warrior)])


def best_view(medusa: Cell, warriors: list[Cell]) -> View:
    """Return the view with the most warriors. Of equal ones, max keeps the first."""
    views = [View(medusa, facing, warriors) for facing in VERTICAL_FIRST]
    return max(views, key=lambda view: count_stones(view, warriors))


def manhattan(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def warrior_step(warrior: Cell, medusa: Cell, view: View, directions: list[Cell]) -> Cell:
    """Return the cell after one step, or the same cell if no step is allowed."""
    for row_step, column_step in directions:
        cell = (warrior[0] + row_step, warrior[1] + column_step)
        if manhattan(cell, medusa) < manhattan(warrior, medusa) and not view.holds(cell):
            return cell
    return warrior


def move_warriors(warriors: list[Cell], medusa: Cell, view: View) -> int:
    """Move those that are not stone, and return the number of their steps."""
    steps = 0
    for index, warrior in enumerate(warriors):
        if view.holds(warrior):
            continue
        first = warrior_step(warrior, medusa, view, VERTICAL_FIRST)
        second = warrior_step(first, medusa, view, HORIZONTAL_FIRST)
        steps += manhattan(warrior, second)
        warriors[index] = second
    return steps


def remove_warriors(warriors: list[Cell], cell: Cell) -> int:
    """Remove the warriors on a cell, and return how many they were."""
    removed = warriors.count(cell)
    for _ in range(removed):
        warriors.remove(cell)
    return removed


def play(distances: dict[Cell, int], medusa: Cell, goal: Cell, warriors: list[Cell]) -> None:
    while True:
        medusa = medusa_step(distances, medusa)
        if medusa == goal:
            print(0)
            return
        remove_warriors(warriors, medusa)
        view = best_view(medusa, warriors)
        stones = count_stones(view, warriors)
        steps = move_warriors(warriors, medusa, view)
        attackers = remove_warriors(warriors, medusa)
        print(steps, stones, attackers)


def read_cells() -> list[Cell]:
    """Read a line of rows and columns in turn."""
    numbers = list(map(int, input().split()))
    return [(numbers[index], numbers[index + 1]) for index in range(0, len(numbers), 2)]


def main() -> None:
    side, _ = map(int, input().split())
    start, goal = read_cells()
    warriors = read_cells()
    roads = set()
    for row in range(side):
        for column, word in enumerate(input().split()):
            if word == "0":
                roads.add((row, column))
    distances = road_distances(roads, goal)
    if start in distances:
        play(distances, start, goal, warriors)
    else:
        print(-1)


if __name__ == "__main__":
    main()
