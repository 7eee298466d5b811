"""A right solution to gears. Gears count from 0."""

TOP, RIGHT, LEFT = 0, 2, 6  # teeth
CLOCKWISE, STILL, COUNTER_CLOCKWISE = 1, 0, -1
SOUTH_POLE = "1"
POINTS = [1, 2, 4, 8]


def plan_turns(gears: list[str], named: int, direction: int) -> list[int]:
    """Return which way each gear turns. None turns yet, because the poles from before the command decide."""
    turns = [STILL] * len(gears)
    turns[named] = direction
    for gear in range(named - 1, -1, -1):
        if gears[gear][RIGHT] == gears[gear + 1][LEFT]:
            break
        turns[gear] = -turns[gear + 1]
    for gear in range(named + 1, len(gears)):
        if gears[gear - 1][RIGHT] == gears[gear][LEFT]:
            break
        turns[gear] = -turns[gear - 1]
    return turns


def turn_gears(gears: list[str], turns: list[int]) -> None:
    for gear, teeth in enumerate(gears):
        if turns[gear] == CLOCKWISE:
            gears[gear] = teeth[-1] + teeth[:-1]
        elif turns[gear] == COUNTER_CLOCKWISE:
            gears[gear] = teeth[1:] + teeth[0]


def score(gears: list[str]) -> int:
    total = 0
    for gear in range(len(gears)):
        if gears[gear][TOP] == SOUTH_POLE:
            total += POINTS[gear]
    return total


def main() -> None:
    gears = [input().strip() for _ in range(4)]
    commands = int(input())
    for _ in range(commands):
        number, direction = map(int, input().split())
        turns = plan_turns(gears, number - 1, direction)
        turn_gears(gears, turns)
    print(score(gears))


if __name__ == "__main__":
    main()
