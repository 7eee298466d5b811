"""A right solution to whale."""

from typing import Optional

Cell = tuple[int, int]
Direction = tuple[int, int]

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
INPUT_DIRECTIONS = {1: UP, 2: DOWN, 3: LEFT, 4: RIGHT}
TO_ITS_LEFT = {UP: LEFT, LEFT: DOWN, DOWN: RIGHT, RIGHT: UP}
SWIM_ORDER = [LEFT, DOWN, RIGHT, UP]


def step(cell: Cell, direction: Direction) -> Cell:
    return cell[0] + direction[0], cell[1] + direction[1]


def way_to_unvisited_neighbour(unvisited: set[Cell], whale: Cell, facing: Direction) -> Optional[Direction]:
    """Return the direction of the move by rule 1, or None if there is no such move."""
    left = TO_ITS_LEFT[facing]
    behind = TO_ITS_LEFT[left]
    right = TO_ITS_LEFT[behind]
    for direction in [facing, left, right, behind]:
        if step(whale, direction) in unvisited:
            return direction
    return None


def distances_until(sea: set[Cell], start: Cell, wanted: set[Cell]) -> dict[Cell, int]:
    """Return the distance to each cell that is no further away than the nearest wanted one."""
    distances = {start: 0}
    queue = [start]
    for cell in queue:
        if cell in wanted:
            break
        for direction in SWIM_ORDER:
            neighbour = step(cell, direction)
            if neighbour in sea and neighbour not in distances:
                distances[neighbour] = distances[cell] + 1
                queue.append(neighbour)
    return distances


def nearest_unvisited(sea: set[Cell], unvisited: set[Cell], whale: Cell) -> Cell:
    distances = distances_until(sea, whale, unvisited)
    candidates = [cell for cell in distances if cell in unvisited]
    return min(candidates, key=lambda cell: (distances[cell], cell))


def swim(sea: set[Cell], whale: Cell, target: Cell) -> Direction:
    """Follow the route to the target, and return the direction of its last move."""
    to_target = distances_until(sea, target, {whale})
    moves = []
    while whale != target:
        for direction in SWIM_ORDER:
            if to_target.get(step(whale, direction)) == to_target[whale] - 1:
                whale = step(whale, direction)
                moves.append(direction)
                break
    return moves[-1]


def visit_all(sea: set[Cell], whale: Cell, facing: Direction) -> list[Cell]:
    """Return the cells in the order of their first visits."""
    visits = [whale]
    unvisited = sea - {whale}
    while unvisited:
        direction = way_to_unvisited_neighbour(unvisited, whale, facing)
        if direction is not None:
            whale = step(whale, direction)
            facing = direction
        else:
            target = nearest_unvisited(sea, unvisited, whale)
            facing = swim(sea, whale, target)
            whale = target
        unvisited.remove(whale)
        visits.append(whale)
    return visits


def main() -> None:
    side, start_row, start_column, direction = map(int, input().split())
    sea = set()
    for row in range(1, side + 1):
        for column, word in enumerate(input().split(), 1):
            if word == "0":
                sea.add((row, column))
    for row, column in visit_all(sea, (start_row, start_column), INPUT_DIRECTIONS[direction]):
        print(row, column)


if __name__ == "__main__":
    main()
