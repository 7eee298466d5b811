"""A right solution to chicken-shops."""

Cell = tuple[int, int]

HOUSE, SHOP = 1, 2
FAR = 10**9  # more than any real distance


def cells_with(city: list[list[int]], kind: int) -> list[Cell]:
    cells = []
    for row in range(len(city)):
        for column in range(len(city)):
            if city[row][column] == kind:
                cells.append((row, column))
    return cells


def city_distance(houses: list[Cell], kept: list[Cell]) -> int:
    total = 0
    for house_row, house_column in houses:
        nearest = FAR
        for shop_row, shop_column in kept:
            nearest = min(nearest, abs(house_row - shop_row) + abs(house_column - shop_column))
        total += nearest
    return total


def best_distance(houses: list[Cell], shops: list[Cell], kept: list[Cell], to_choose: int) -> int:
    """Try every way to keep to_choose more of these shops, and return the city's smallest distance."""
    if to_choose == 0:
        return city_distance(houses, kept)
    best = FAR
    for index, shop in enumerate(shops):
        # Only later shops may follow, so that each combination comes up once.
        later_shops = shops[index + 1 :]
        best = min(best, best_distance(houses, later_shops, kept + [shop], to_choose - 1))
    return best


def main() -> None:
    side, most_shops = map(int, input().split())
    city = [list(map(int, input().split())) for _ in range(side)]
    houses = cells_with(city, HOUSE)
    shops = cells_with(city, SHOP)
    # One more open shop never does harm, so exactly M stay.
    print(best_distance(houses, shops, [], most_shops))


if __name__ == "__main__":
    main()
