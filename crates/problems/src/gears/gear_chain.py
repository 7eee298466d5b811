"""A right solution to gear-chain. Gears count from 0."""

TOP, RIGHT, LEFT = 0, 2, 6  # teeth
CLOCKWISE, STILL, COUNTER_CLOCKWISE = 1, 0, -1
SOUTH_POLE = "1"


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


def count_south_poles(gears: list[str]) -> int:
    count = 0
    for teeth in gears:
        if teeth[TOP] == SOUTH_POLE:
            count += 1
    return count


def main() -> None:
    gear_count = int(input())
    gears = [input().strip() for _ in range(gear_count)]
    commands = int(input())
    for _ in range(commands):
        number, direction = map(int, input().split())
        turns = plan_turns(gears, number - 1, direction)
        turn_gears(gears, turns)
    print(count_south_poles(gears))


if __name__ == "__main__":
    main()
