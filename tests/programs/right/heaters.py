"""A right solution to heaters."""

Cell = tuple[int, int]
Step = tuple[int, int]
Passage = tuple[Cell, Cell]

HEATER_STEPS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
WATCHED = 5
LAST_ROUND = 100


def moved(cell: Cell, step: Step) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]


def read_passages(room: dict[Cell, int]) -> set[Passage]:
    """Read the walls, and return the neighbours with none between, both ways."""
    passages = set()
    for cell in room:
        for step in HEATER_STEPS.values():
            neighbour = moved(cell, step)
            if neighbour in room:
                passages.add((cell, neighbour))
    for _ in range(int(input())):
        row, column, side = map(int, input().split())
        cell = (row, column)
        neighbour = (row - 1, column) if side == 0 else (row, column + 1)
        passages.remove((cell, neighbour))
        passages.remove((neighbour, cell))
    return passages


def wind(heater: Cell, ahead: Step, passages: set[Passage]) -> dict[Cell, int]:
    """Return the strength with which one heater's wind reaches each cell."""
    sideways = [(ahead[1], ahead[0]), (-ahead[1], -ahead[0])]
    strengths = {}
    front = {moved(heater, ahead)}
    for strength in range(5, 0, -1):
        next_front = set()
        for cell in front:
            strengths[cell] = strength
            starts = [cell]
            for step in sideways:
                beside = moved(cell, step)
                if (cell, beside) in passages:
                    starts.append(beside)
            for start in starts:
                target = moved(start, ahead)
                if (start, target) in passages:
                    next_front.add(target)
        front = next_front
    return strengths


def pass_heat(temperatures: dict[Cell, int], passages: set[Passage]) -> None:
    before = temperatures.copy()
    for source, target in passages:
        if before[source] > before[target]:
            amount = (before[source] - before[target]) // 4
            temperatures[source] -= amount
            temperatures[target] += amount


def cool_outermost(temperatures: dict[Cell, int], rows: int, columns: int) -> None:
    for row, column in temperatures:
        is_outermost = row in (1, rows) or column in (1, columns)
        if is_outermost and temperatures[row, column] > 0:
            temperatures[row, column] -= 1


def main() -> None:
    rows, columns, goal = map(int, input().split())
    room = {}
    for row in range(1, rows + 1):
        for column, code in enumerate(map(int, input().split()), start=1):
            room[row, column] = code
    passages = read_passages(room)
    watched = [cell for cell, code in room.items() if code == WATCHED]

    # The heaters add the same in every round.
    gains = dict.fromkeys(room, 0)
    for heater, code in room.items():
        if code in HEATER_STEPS:
            for cell, strength in wind(heater, HEATER_STEPS[code], passages).items():
                gains[cell] += strength

    temperatures = dict.fromkeys(room, 0)
    for round_number in range(1, LAST_ROUND + 1):
        for cell, gain in gains.items():
            temperatures[cell] += gain
        pass_heat(temperatures, passages)
        cool_outermost(temperatures, rows, columns)
        if all(temperatures[cell] >= goal for cell in watched):
            print(round_number)
            return
    print(LAST_ROUND + 1)


if __name__ == "__main__":
    main()
