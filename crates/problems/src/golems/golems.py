"""A right solution to golems."""

from typing import NamedTuple

Cell = tuple[int, int]

ARMS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # north, east, south, west


class Golem(NamedTuple):
    row: int
    column: int
    exit_arm: int


Forest = dict[Cell, Golem]  # the settled golem on each covered cell


def plus(row: int, column: int) -> list[Cell]:
    """Return the five cells of a golem with this centre."""
    cells = [(row, column)]
    for row_step, column_step in ARMS:
        cells.append((row + row_step, column + column_step))
    return cells


def fall(forest: Forest, rows: int, columns: int, golem: Golem) -> Golem:
    """Return the golem as it is when it can move no more."""

    def fits(centre_row: int, centre_column: int) -> bool:
        if centre_row >= rows or not 1 < centre_column < columns:
            return False
        return all(cell not in forest for cell in plus(centre_row, centre_column))

    row, column, exit_arm = golem
    while True:
        if fits(row + 1, column):
            row += 1
        elif fits(row, column - 1) and fits(row + 1, column - 1):
            row += 1
            column -= 1
            exit_arm = (exit_arm - 1) % 4
        elif fits(row, column + 1) and fits(row + 1, column + 1):
            row += 1
            column += 1
            exit_arm = (exit_arm + 1) % 4
        else:
            return Golem(row, column, exit_arm)


def settle(forest: Forest, golem: Golem) -> None:
    for cell in plus(golem.row, golem.column):
        forest[cell] = golem


def beside_exit(forest: Forest, golem: Golem) -> list[Golem]:
    """Return the golems that have a cell beside this golem's exit."""
    exit_row = golem.row + ARMS[golem.exit_arm][0]
    exit_column = golem.column + ARMS[golem.exit_arm][1]
    others = []
    for row_step, column_step in ARMS:
        cell = (exit_row + row_step, exit_column + column_step)
        if cell in forest and forest[cell] != golem:
            others.append(forest[cell])
    return others


def ride(forest: Forest, start: Golem) -> int:
    """Return the largest row that the rider of this golem can reach."""
    reached = {start}
    waiting = [start]
    while waiting:
        golem = waiting.pop()
        for other in beside_exit(forest, golem):
            if other not in reached:
                reached.add(other)
                waiting.append(other)
    return max(golem.row + 1 for golem in reached)


def main() -> None:
    rows, columns, count = map(int, input().split())
    forest: Forest = {}
    score = 0
    for _ in range(count):
        column, exit_arm = map(int, input().split())
        golem = fall(forest, rows, columns, Golem(-1, column, exit_arm))
        if golem.row - 1 < 1:  # its north arm is above the forest
            forest.clear()
        else:
            settle(forest, golem)
            score += ride(forest, golem)
    print(score)


if __name__ == "__main__":
    main()
