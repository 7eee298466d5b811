"""A right solution to fish-bowls."""

# The columns from left to right, each from bottom to top.
Columns = list[list[int]]


def rolled(bowls: list[int]) -> Columns:
    block, singles = [[bowls[0]]], bowls[1:]
    while len(block[0]) <= len(singles):
        height = len(block[0])
        block = [[singles[level]] + [column[level] for column in reversed(block)] for level in range(height)]
        singles = singles[height:]
    return block + [[fish] for fish in singles]


def folded(columns: Columns) -> Columns:
    half = len(columns) // 2
    return [below + above[::-1] for below, above in zip(columns[half:], reversed(columns[:half]))]


def shared_and_flattened(columns: Columns) -> list[int]:
    after = [column.copy() for column in columns]
    for x, column in enumerate(columns):
        for y, fish in enumerate(column):
            for other_x, other_y in (x + 1, y), (x, y + 1):
                if other_x < len(columns) and other_y < len(columns[other_x]):
                    moved = int((fish - columns[other_x][other_y]) / 5)
                    after[x][y] -= moved
                    after[other_x][other_y] += moved
    return [fish for column in after for fish in column]


def main() -> None:
    _, allowed = map(int, input().split())
    bowls = list(map(int, input().split()))
    rounds = 0
    while max(bowls) - min(bowls) > allowed:
        fewest = min(bowls)
        bowls = [fish + 1 if fish == fewest else fish for fish in bowls]
        bowls = shared_and_flattened(rolled(bowls))
        bowls = shared_and_flattened(folded(folded([[fish] for fish in bowls])))
        rounds += 1
    print(rounds)


main()
