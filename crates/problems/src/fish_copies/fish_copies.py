"""A right solution to fish-copies. Rows, columns and directions count from 0."""

Cell = tuple[int, int]
Grid = list[list[int]]
# The number of fish by row, column and direction. There are too many to move one by one.
School = list[list[list[int]]]

SIDE = 4
SMELL_ROUNDS = 2
FISH_DIRECTIONS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]  # clockwise from left
SHARK_DIRECTIONS = [(-1, 0), (0, -1), (1, 0), (0, 1)]  # up, left, down, right


def empty_school() -> School:
    return [[[0] * 8 for _ in range(SIDE)] for _ in range(SIDE)]


def is_inside(row: int, column: int) -> bool:
    return 0 <= row < SIDE and 0 <= column < SIDE


def swim(row: int, column: int, facing: int, shark: Cell, smells: Grid) -> tuple[int, int, int]:
    """Return a fish's row, column and direction after its move."""
    for turns in range(8):
        direction = (facing - turns) % 8
        row_step, column_step = FISH_DIRECTIONS[direction]
        next_row, next_column = row + row_step, column + column_step
        if is_inside(next_row, next_column) and (next_row, next_column) != shark and smells[next_row][next_column] == 0:
            return next_row, next_column, direction
    return row, column, facing


def move_fish(school: School, shark: Cell, smells: Grid) -> School:
    """Return a new school, and leave the old one as it is."""
    after = empty_school()
    for row in range(SIDE):
        for column in range(SIDE):
            for facing in range(8):
                next_row, next_column, direction = swim(row, column, facing, shark, smells)
                after[next_row][next_column][direction] += school[row][column][facing]
    return after


def shark_steps(cell: Cell) -> list[Cell]:
    cells = []
    for row_step, column_step in SHARK_DIRECTIONS:
        row, column = cell[0] + row_step, cell[1] + column_step
        if is_inside(row, column):
            cells.append((row, column))
    return cells


def fish_on_path(school: School, path: list[Cell]) -> int:
    total = 0
    for row, column in set(path):  # a cell that is entered twice counts once
        total += sum(school[row][column])
    return total


def choose_path(school: School, shark: Cell) -> list[Cell]:
    """Try the paths in dictionary order, so that the first of equal ones is kept."""
    best = []
    most = -1  # a path that eats nothing is still a path
    for first in shark_steps(shark):
        for second in shark_steps(first):
            for third in shark_steps(second):
                path = [first, second, third]
                eaten = fish_on_path(school, path)
                if eaten > most:
                    best = path
                    most = eaten
    return best


def fade_smells(smells: Grid) -> None:
    for row in range(SIDE):
        for column in range(SIDE):
            if smells[row][column] > 0:
                smells[row][column] -= 1


def eat(school: School, path: list[Cell], smells: Grid) -> None:
    for row, column in path:
        if sum(school[row][column]) > 0:
            school[row][column] = [0] * 8
            smells[row][column] = SMELL_ROUNDS


def add_copies(school: School, copies: School) -> None:
    for row in range(SIDE):
        for column in range(SIDE):
            for direction in range(8):
                school[row][column][direction] += copies[row][column][direction]


def count_fish(school: School) -> int:
    total = 0
    for line in school:
        for counts in line:
            total += sum(counts)
    return total


def main() -> None:
    fish_count, rounds = map(int, input().split())
    school = empty_school()
    for _ in range(fish_count):
        row, column, direction = map(int, input().split())
        school[row - 1][column - 1][direction - 1] += 1
    row, column = map(int, input().split())
    shark = (row - 1, column - 1)
    smells = [[0] * SIDE for _ in range(SIDE)]  # for how many more rounds each cell blocks fish
    for _ in range(rounds):
        copies = school
        school = move_fish(school, shark, smells)
        path = choose_path(school, shark)
        shark = path[-1]
        fade_smells(smells)  # before the eating, so that this round's smells do not fade yet
        eat(school, path, smells)
        add_copies(school, copies)
    print(count_fish(school))


if __name__ == "__main__":
    main()
