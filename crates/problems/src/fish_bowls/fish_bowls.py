"""A right solution to fish-bowls."""

# The columns from left to right, each from bottom to top.
Columns = list[list[int]]


def add_fish(bowls: list[int]) -> None:
    fewest = min(bowls)
    for index in range(len(bowls)):
        if bowls[index] == fewest:
            bowls[index] += 1


def roll(bowls: list[int]) -> Columns:
    block = [[bowls[0]]]
    singles = bowls[1:]
    # After the turn, the block is as wide as it was high.
    while len(block[0]) <= len(singles):
        height = len(block[0])
        turned = []
        for level in range(height):
            # Each level becomes a column on a single bowl, with its right end lowest.
            new_column = [singles[level]]
            for column in reversed(block):
                new_column.append(column[level])
            turned.append(new_column)
        block = turned
        singles = singles[height:]
    return block + [[fish] for fish in singles]


def fold(columns: Columns) -> Columns:
    """Set the left half on the right half. The turn swaps left with right, and top with bottom."""
    half = len(columns) // 2
    folded = []
    for index in range(half):
        below = columns[half + index]
        above = columns[half - 1 - index]
        folded.append(below + above[::-1])
    return folded


def fold_twice(bowls: list[int]) -> Columns:
    columns = [[fish] for fish in bowls]
    return fold(fold(columns))


def share(columns: Columns) -> Columns:
    """Return the columns after the sharing. Amounts come from the old ones, so that all fish move at once."""
    after = [column[:] for column in columns]
    for index, column in enumerate(columns):
        for level, fish in enumerate(column):
            # Looking only right and up meets each pair once.
            for other_index, other_level in [(index + 1, level), (index, level + 1)]:
                if other_index < len(columns) and other_level < len(columns[other_index]):
                    other_fish = columns[other_index][other_level]
                    given = abs(fish - other_fish) // 5
                    if fish < other_fish:
                        given = -given
                    after[index][level] -= given
                    after[other_index][other_level] += given
    return after


def flatten(columns: Columns) -> list[int]:
    bowls = []
    for column in columns:
        bowls += column
    return bowls


def main() -> None:
    _, allowed = map(int, input().split())
    bowls = list(map(int, input().split()))
    rounds = 0
    while max(bowls) - min(bowls) > allowed:
        add_fish(bowls)
        columns = roll(bowls)
        bowls = flatten(share(columns))
        columns = fold_twice(bowls)
        bowls = flatten(share(columns))
        rounds += 1
    print(rounds)


if __name__ == "__main__":
    main()
