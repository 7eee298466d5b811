"""A right solution to heaters. Rows and columns count from 0."""

Cell = tuple[int, int]
Direction = tuple[int, int]
Grid = list[list[int]]
Passages = set[tuple[Cell, Cell]]  # the neighbours with no wall between them, in both orders

DIRECTIONS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}  # by a heater's code
WATCHED = 5
LAST_ROUND = 100


def step(cell: Cell, direction: Direction) -> Cell:
    return cell[0] + direction[0], cell[1] + direction[1]


def read_passages(rows: int, columns: int) -> Passages:
    """Read the walls. No passage leaves the room, so one test covers both the walls and the bounds."""
    passages = set()
    for row in range(rows):
        for column in range(columns):
            for direction in DIRECTIONS.values():
                next_row, next_column = step((row, column), direction)
                if 0 <= next_row < rows and 0 <= next_column < columns:
                    passages.add(((row, column), (next_row, next_column)))
    for _ in range(int(input())):
        row, column, kind = map(int, input().split())
        cell = (row - 1, column - 1)
        neighbour = step(cell, (-1, 0) if kind == 0 else (0, 1))
        passages.remove((cell, neighbour))
        passages.remove((neighbour, cell))
    return passages


def next_cells(cell: Cell, ahead: Direction, passages: Passages) -> list[Cell]:
    """Return where the wind goes on to: straight ahead, or first sideways and then ahead."""
    sideways = [(-1, 0), (1, 0)] if ahead[0] == 0 else [(0, -1), (0, 1)]
    starts = [cell]
    for direction in sideways:
        beside = step(cell, direction)
        if (cell, beside) in passages:
            starts.append(beside)
    targets = []
    for start in starts:
        target = step(start, ahead)
        if (start, target) in passages:
            targets.append(target)
    return targets


def add_wind(gains: Grid, heater: Cell, ahead: Direction, passages: Passages) -> None:
    front = {step(heater, ahead)}  # a set, so that a cell gains once however many paths lead there
    for strength in range(5, 0, -1):
        next_front = set()
        for row, column in front:
            gains[row][column] += strength
            next_front.update(next_cells((row, column), ahead, passages))
        front = next_front


def gains_of(room: Grid, passages: Passages) -> Grid:
    """Return what the heaters add to each cell. It is the same in every round, so it is found once."""
    gains = [[0] * len(line) for line in room]
    for row, line in enumerate(room):
        for column, code in enumerate(line):
            if code in DIRECTIONS:
                add_wind(gains, (row, column), DIRECTIONS[code], passages)
    return gains


def blow(temperatures: Grid, gains: Grid) -> None:
    for row, line in enumerate(gains):
        for column, gain in enumerate(line):
            temperatures[row][column] += gain


def pass_heat(temperatures: Grid, passages: Passages) -> None:
    """Read from a copy, because all the heat passes at once."""
    before = [line[:] for line in temperatures]
    for (row, column), (next_row, next_column) in passages:
        difference = before[row][column] - before[next_row][next_column]
        if difference > 0:
            temperatures[row][column] -= difference // 4
            temperatures[next_row][next_column] += difference // 4


def cool_outermost(temperatures: Grid) -> None:
    rows, columns = len(temperatures), len(temperatures[0])
    for row in range(rows):
        for column in range(columns):
            is_outermost = row in (0, rows - 1) or column in (0, columns - 1)
            if is_outermost and temperatures[row][column] > 0:
                temperatures[row][column] -= 1


def is_warm_enough(temperatures: Grid, room: Grid, goal: int) -> bool:
    for row, line in enumerate(room):
        for column, code in enumerate(line):
            if code == WATCHED and temperatures[row][column] < goal:
                return False
    return True


def main() -> None:
    rows, columns, goal = map(int, input().split())
    room = [list(map(int, input().split())) for _ in range(rows)]
    passages = read_passages(rows, columns)
    gains = gains_of(room, passages)
    temperatures = [[0] * columns for _ in range(rows)]
    for round_number in range(1, LAST_ROUND + 1):
        blow(temperatures, gains)
        pass_heat(temperatures, passages)
        cool_outermost(temperatures)
        if is_warm_enough(temperatures, room, goal):
            print(round_number)
            return
    print(LAST_ROUND + 1)


if __name__ == "__main__":
    main()
