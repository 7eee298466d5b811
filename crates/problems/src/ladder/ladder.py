"""A right solution to ladder. Levels and lines count from 0."""

# For each level and line, the way that a walker goes there.
Ladder = list[list[int]]
Place = tuple[int, int]  # a rung's level, and the line at its left end

LEFT, STRAIGHT, RIGHT = -1, 0, 1
MOST_RUNGS = 3


def add_rung(ladder: Ladder, level: int, line: int) -> None:
    ladder[level][line] = RIGHT
    ladder[level][line + 1] = LEFT


def remove_rung(ladder: Ladder, level: int, line: int) -> None:
    ladder[level][line] = STRAIGHT
    ladder[level][line + 1] = STRAIGHT


def count_wrong_walkers(ladder: Ladder) -> int:
    wrong = 0
    for start in range(len(ladder[0])):
        line = start
        for ways in ladder:
            line += ways[line]
        if line != start:
            wrong += 1
    return wrong


def can_rig(ladder: Ladder, places: list[Place], first: int, spare: int) -> bool:
    """Say whether at most `spare` new rungs, on the places from index `first` on, rig the ladder."""
    wrong = count_wrong_walkers(ladder)
    if wrong == 0:
        return True
    # A rung swaps the ends of two walkers, so it puts at most two right.
    if wrong > 2 * spare:
        return False
    for index in range(first, len(places)):
        level, line = places[index]
        if ladder[level][line] == STRAIGHT and ladder[level][line + 1] == STRAIGHT:
            add_rung(ladder, level, line)
            rigged = can_rig(ladder, places, index + 1, spare - 1)
            remove_rung(ladder, level, line)
            if rigged:
                return True
    return False


def fewest_rungs(ladder: Ladder) -> int:
    """Try the smallest numbers first, so that the first success is the answer."""
    places = []
    for level in range(len(ladder)):
        for line in range(len(ladder[0]) - 1):
            places.append((level, line))
    for rungs in range(MOST_RUNGS + 1):
        if can_rig(ladder, places, 0, rungs):
            return rungs
    return -1


def main() -> None:
    lines, rungs, levels = map(int, input().split())
    ladder = [[STRAIGHT] * lines for _ in range(levels)]
    for _ in range(rungs):
        level, line = map(int, input().split())
        add_rung(ladder, level - 1, line - 1)
    print(fewest_rungs(ladder))


if __name__ == "__main__":
    main()
