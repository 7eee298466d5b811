"""A right solution to mint-choco."""

Cell = tuple[int, int]
Foods = dict[Cell, frozenset[str]]
Faiths = dict[Cell, int]

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # up, down, left, right
PRINTED_FOODS = ["TCM", "TC", "TM", "CM", "M", "C", "T"]


def gain_faith(faiths: Faiths) -> None:
    for cell in faiths:
        faiths[cell] += 1


def group_around(foods: Foods, start: Cell) -> set[Cell]:
    """Return the cells of the group that holds the start."""
    group = {start}
    queue = [start]
    for row, column in queue:
        for row_step, column_step in DIRECTIONS:
            cell = (row + row_step, column + column_step)
            if cell in foods and cell not in group and foods[cell] == foods[start]:
                group.add(cell)
                queue.append(cell)
    return group


def find_groups(foods: Foods) -> list[set[Cell]]:
    groups = []
    seen: set[Cell] = set()
    for cell in foods:
        if cell not in seen:
            group = group_around(foods, cell)
            groups.append(group)
            seen.update(group)
    return groups


def choose_leaders(foods: Foods, faiths: Faiths) -> list[Cell]:
    """Return each group's leader, after the other members have given it their faith."""
    leaders = []
    for group in find_groups(foods):
        leader = min(group, key=lambda cell: (-faiths[cell], cell))
        for member in group:
            if member != leader:
                faiths[member] -= 1
                faiths[leader] += 1
        leaders.append(leader)
    return leaders


def spread_food(foods: Foods, faiths: Faiths, leader: Cell, hit: set[Cell]) -> None:
    """Let one leader act, and add the cells that it hits to the set."""
    food = foods[leader]
    power = faiths[leader] - 1
    row_step, column_step = DIRECTIONS[faiths[leader] % 4]
    faiths[leader] = 1
    cell = leader
    while power > 0:
        cell = (cell[0] + row_step, cell[1] + column_step)
        if cell not in foods:
            break
        if foods[cell] == food:
            continue
        hit.add(cell)
        if power > faiths[cell]:
            foods[cell] = food
            power -= faiths[cell] + 1
            faiths[cell] += 1
        else:
            foods[cell] |= food
            faiths[cell] += power
            power = 0


def let_leaders_act(foods: Foods, faiths: Faiths, leaders: list[Cell]) -> None:
    order = sorted(leaders, key=lambda leader: (len(foods[leader]), -faiths[leader], leader))
    hit: set[Cell] = set()
    for leader in order:
        if leader not in hit:
            spread_food(foods, faiths, leader, hit)


def faith_totals(foods: Foods, faiths: Faiths) -> list[int]:
    totals = {frozenset(letters): 0 for letters in PRINTED_FOODS}
    for cell, food in foods.items():
        totals[food] += faiths[cell]
    return list(totals.values())


def main() -> None:
    side, days = map(int, input().split())
    foods: Foods = {}
    for row in range(side):
        for column, letter in enumerate(input().strip()):
            foods[row, column] = frozenset(letter)
    faiths: Faiths = {}
    for row in range(side):
        for column, word in enumerate(input().split()):
            faiths[row, column] = int(word)
    for _ in range(days):
        gain_faith(faiths)
        leaders = choose_leaders(foods, faiths)
        let_leaders_act(foods, faiths, leaders)
        print(*faith_totals(foods, faiths))


if __name__ == "__main__":
    main()
