"""A right solution to conveyor. Positions count from 0."""


def turn_belt(durability: list[int], has_robot: list[bool]) -> None:
    durability.insert(0, durability.pop())
    has_robot.pop()
    has_robot.insert(0, False)


def unload(has_robot: list[bool]) -> None:
    has_robot[-1] = False


def move_robots(durability: list[int], has_robot: list[bool]) -> None:
    # Robots never overtake, so the oldest is the one nearest to the end.
    for position in range(len(has_robot) - 2, -1, -1):
        if has_robot[position] and not has_robot[position + 1] and durability[position + 1] > 0:
            has_robot[position] = False
            has_robot[position + 1] = True
            durability[position + 1] -= 1


def load(durability: list[int], has_robot: list[bool]) -> None:
    if durability[0] > 0:
        has_robot[0] = True
        durability[0] -= 1


def main() -> None:
    length, limit = map(int, input().split())
    durability = list(map(int, input().split()))
    has_robot = [False] * length  # Robots ride only on the upper side.
    rounds = 0
    while durability.count(0) < limit:
        rounds += 1
        turn_belt(durability, has_robot)
        unload(has_robot)
        move_robots(durability, has_robot)
        unload(has_robot)
        load(durability, has_robot)
    print(rounds)


if __name__ == "__main__":
    main()
