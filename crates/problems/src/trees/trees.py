"""A right solution to trees. Rows and columns count from 0."""

# Each age on a cell with its number of trees, youngest first. Feeding trees one by one would be much slower.
Grove = list[tuple[int, int]]
Forest = list[list[Grove]]
Grid = list[list[int]]

FIRST_FOOD = 5
BREEDING_AGE = 5
AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def spring(forest: Forest, food: Grid) -> Grid:
    """Feed the trees. Return the food that the dead ones will leave, which no tree may eat yet."""
    side = len(forest)
    remains = [[0] * side for _ in range(side)]
    for row in range(side):
        for column in range(side):
            living = []
            for age, count in forest[row][column]:
                fed = min(count, food[row][column] // age)
                if fed > 0:
                    food[row][column] -= fed * age
                    living.append((age + 1, fed))
                if fed < count:
                    remains[row][column] += (count - fed) * (age // 2)
            forest[row][column] = living
    return remains


def summer(food: Grid, remains: Grid) -> None:
    for row in range(len(food)):
        for column in range(len(food)):
            food[row][column] += remains[row][column]


def count_parents(grove: Grove) -> int:
    parents = 0
    for age, count in grove:
        if age % BREEDING_AGE == 0:
            parents += count
    return parents


def autumn(forest: Forest) -> None:
    side = len(forest)
    born = [[0] * side for _ in range(side)]
    for row in range(side):
        for column in range(side):
            parents = count_parents(forest[row][column])
            if parents == 0:
                continue
            for row_step, column_step in AROUND:
                next_row, next_column = row + row_step, column + column_step
                if 0 <= next_row < side and 0 <= next_column < side:
                    born[next_row][next_column] += parents
    for row in range(side):
        for column in range(side):
            if born[row][column] > 0:
                # At the front, so that the list stays in order of age.
                forest[row][column].insert(0, (1, born[row][column]))


def winter(food: Grid, gains: Grid) -> None:
    for row in range(len(food)):
        for column in range(len(food)):
            food[row][column] += gains[row][column]


def count_trees(forest: Forest) -> int:
    total = 0
    for line in forest:
        for grove in line:
            for _, count in grove:
                total += count
    return total


def main() -> None:
    side, planted, years = map(int, input().split())
    gains = [list(map(int, input().split())) for _ in range(side)]
    forest: Forest = [[[] for _ in range(side)] for _ in range(side)]
    for _ in range(planted):
        row, column, age = map(int, input().split())
        forest[row - 1][column - 1].append((age, 1))
    food = [[FIRST_FOOD] * side for _ in range(side)]
    for _ in range(years):
        remains = spring(forest, food)
        summer(food, remains)
        autumn(forest)
        winter(food, gains)
    print(count_trees(forest))


if __name__ == "__main__":
    main()
