"""A right solution to taxi. Rows and columns count from 0."""

from collections import deque

Cell = tuple[int, int]
Grid = list[list[int]]

ROAD = 0
FAILED = -1
# More than any tank holds, so a cell that is cut off fails like one that is too far away.
UNREACHABLE = 10**9
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def distances_from(town: Grid, start: Cell) -> Grid:
    side = len(town)
    distances = [[UNREACHABLE] * side for _ in range(side)]
    distances[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, column = queue.popleft()
        for row_step, column_step in DIRECTIONS:
            next_row, next_column = row + row_step, column + column_step
            inside = 0 <= next_row < side and 0 <= next_column < side
            if inside and town[next_row][next_column] == ROAD and distances[next_row][next_column] == UNREACHABLE:
                distances[next_row][next_column] = distances[row][column] + 1
                queue.append((next_row, next_column))
    return distances


def choose_passenger(town: Grid, taxi: Cell, waiting: dict[Cell, Cell]) -> tuple[int, Cell]:
    """Return the distance to the next passenger, and that passenger's cell."""
    distances = distances_from(town, taxi)
    candidates = []
    for row, column in waiting:
        candidates.append((distances[row][column], (row, column)))
    # Tuples compare in the order of rule 1: distance, row, column.
    return min(candidates)


def ride_length(town: Grid, passenger: Cell, destination: Cell) -> int:
    row, column = destination
    return distances_from(town, passenger)[row][column]


def deliver_all(town: Grid, taxi: Cell, fuel: int, waiting: dict[Cell, Cell]) -> int:
    """Return the fuel that is left at the end of the day, or FAILED."""
    while waiting:
        approach, passenger = choose_passenger(town, taxi, waiting)
        destination = waiting.pop(passenger)
        ride = ride_length(town, passenger, destination)
        fuel -= approach + ride
        if fuel < 0:
            return FAILED
        fuel += 2 * ride
        taxi = destination
    return fuel


def main() -> None:
    side, passengers, fuel = map(int, input().split())
    town = [list(map(int, input().split())) for _ in range(side)]
    row, column = map(int, input().split())
    taxi = (row - 1, column - 1)
    waiting = {}  # each passenger's destination, by the cell where they wait
    for _ in range(passengers):
        row, column, to_row, to_column = map(int, input().split())
        waiting[row - 1, column - 1] = (to_row - 1, to_column - 1)
    print(deliver_all(town, taxi, fuel, waiting))


if __name__ == "__main__":
    main()
