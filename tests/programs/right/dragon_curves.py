"""A right solution to dragon-curves."""

STEPS = [(1, 0), (0, -1), (-1, 0), (0, 1)]


def curve(x: int, y: int, direction: int, generation: int) -> list[tuple[int, int]]:
    """Its points, from the start to the end."""
    right, down = STEPS[direction]
    points = [(x, y), (x + right, y + down)]
    for _ in range(generation):
        end_x, end_y = points[-1]
        points += [(end_x - (old_y - end_y), end_y + (old_x - end_x)) for old_x, old_y in reversed(points[:-1])]
    return points


def main() -> None:
    drawn: set[tuple[int, int]] = set()
    for _ in range(int(input())):
        drawn.update(curve(*map(int, input().split())))
    print(sum({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= drawn for x, y in drawn))


main()
