"""A right solution to teams. People count from 0."""

Table = list[list[int]]

NO_GAP_YET = 10**9  # more than any real gap


def strength(table: Table, team: list[int]) -> int:
    # Each pair comes up in both orders, and a person's own entry is 0.
    total = 0
    for person in team:
        for partner in team:
            total += table[person][partner]
    return total


def gap(table: Table, start: list[int]) -> int:
    link = [person for person in range(len(table)) if person not in start]
    return abs(strength(table, start) - strength(table, link))


def smallest_gap(table: Table, start: list[int]) -> int:
    """Try every way to fill up the Start team, and return the smallest gap."""
    if len(start) == len(table) // 2:
        return gap(table, start)
    best = NO_GAP_YET
    # People join in rising order, so that each team comes up once.
    for person in range(start[-1] + 1, len(table)):
        start.append(person)
        best = min(best, smallest_gap(table, start))
        start.pop()
    return best


def main() -> None:
    people = int(input())
    table = [list(map(int, input().split())) for _ in range(people)]
    # Swapping the teams keeps the gap, so person 0 can always be in Start.
    print(smallest_gap(table, [0]))


if __name__ == "__main__":
    main()
