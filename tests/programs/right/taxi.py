"""A right solution to taxi."""

Cell = tuple[int, int]

FAILED = -1


def distances(roads: set[Cell], start: Cell) -> dict[Cell, int]:
    """Return the distance to each cell that can be reached."""
    found = {start: 0}
    queue = [start]
    for row, column in queue:
        for cell in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]:
            if cell in roads and cell not in found:
                found[cell] = found[row, column] + 1
                queue.append(cell)
    return found


def fuel_left(roads: set[Cell], taxi: Cell, fuel: int, waiting: dict[Cell, Cell]) -> int:
    while waiting:
        reachable = [(distance, cell) for cell, distance in distances(roads, taxi).items() if cell in waiting]
        if not reachable:
            return FAILED
        approach, passenger = min(reachable)
        taxi = waiting.pop(passenger)
        ride = distances(roads, passenger).get(taxi)
        if ride is None or approach + ride > fuel:
            return FAILED
        fuel += ride - approach
    return fuel


def main() -> None:
    side, passengers, fuel = map(int, input().split())
    roads = {
        (row, column) for row in range(1, side + 1) for column, word in enumerate(input().split(), 1) if word == "0"
    }
    taxi_row, taxi_column = map(int, input().split())
    waiting = {}
    for _ in range(passengers):
        row, column, to_row, to_column = map(int, input().split())
        waiting[row, column] = (to_row, to_column)
    print(fuel_left(roads, (taxi_row, taxi_column), fuel, waiting))


if __name__ == "__main__":
    main()
