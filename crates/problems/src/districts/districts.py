"""A right solution to districts. Rows and columns count from 1, as in the statement."""

City = list[list[int]]
Border = tuple[int, int, int, int]  # x, y, d1 and d2


def possible_borders(side: int) -> list[Border]:
    borders = []
    for x in range(1, side + 1):
        for y in range(1, side + 1):
            for d1 in range(1, side):
                for d2 in range(1, side):
                    if x + d1 + d2 <= side and y - d1 >= 1 and y + d2 <= side:
                        borders.append((x, y, d1, d2))
    return borders


def district_of(row: int, column: int, border: Border) -> int:
    """Apply the tests of rule 4. A cell that passes none is on the border or within it."""
    x, y, d1, d2 = border
    if row < x + d1 and column <= y and row + column < x + y:
        return 1
    if row <= x + d2 and column > y and row - column < x - y:
        return 2
    if row >= x + d1 and column < y - d1 + d2 and row - column > x - y + 2 * d1:
        return 3
    if row > x + d2 and column >= y - d1 + d2 and row + column > x + y + 2 * d2:
        return 4
    return 5


def population_gap(city: City, border: Border) -> int:
    populations = [0] * 5
    for row, line in enumerate(city, start=1):
        for column, people in enumerate(line, start=1):
            populations[district_of(row, column, border) - 1] += people
    return max(populations) - min(populations)


def main() -> None:
    side = int(input())
    city = [list(map(int, input().split())) for _ in range(side)]
    gaps = [population_gap(city, border) for border in possible_borders(side)]
    print(min(gaps))


if __name__ == "__main__":
    main()
