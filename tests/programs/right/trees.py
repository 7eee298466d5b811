"""A right solution to trees."""

FIRST_FOOD = 5
BREEDING_AGE = 5

# Each age on a cell with its number of trees, youngest first.
Grove = list[tuple[int, int]]


def spring_and_summer(grove: Grove, food: int) -> tuple[Grove, int]:
    """Return the trees that live, and the cell's food."""
    living = []
    remains = 0
    for age, count in grove:
        fed = min(count, food // age)
        food -= fed * age
        remains += (count - fed) * (age // 2)
        if fed:
            living.append((age + 1, fed))
    return living, food + remains


def main() -> None:
    side, planted, years = map(int, input().split())
    gains = [int(word) for _ in range(side) for word in input().split()]
    groves: list[Grove] = [[] for _ in gains]
    for _ in range(planted):
        row, column, age = map(int, input().split())
        groves[(row - 1) * side + column - 1].append((age, 1))
    cells = [(row, column) for row in range(side) for column in range(side)]
    around = [
        [index for index, other in enumerate(cells) if max(abs(row - other[0]), abs(column - other[1])) == 1]
        for row, column in cells
    ]

    food = [FIRST_FOOD for _ in cells]
    for _ in range(years):
        parents = []
        for cell, grove in enumerate(groves):
            groves[cell], food[cell] = spring_and_summer(grove, food[cell])
            parents.append(sum(count for age, count in groves[cell] if age % BREEDING_AGE == 0))
        for cell, grove in enumerate(groves):
            if born := sum(parents[other] for other in around[cell]):
                grove.insert(0, (1, born))
            food[cell] += gains[cell]
    print(sum(count for grove in groves for _, count in grove))


if __name__ == "__main__":
    main()
