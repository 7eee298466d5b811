"""A right solution to dragon-curves."""

Grid = list[list[bool]]  # indexed by y, and then by x

SIDE = 101  # Coordinates run from 0 to 100, both included.
STEPS = [(1, 0), (0, -1), (-1, 0), (0, 1)]  # x and y of right, up, left, down


def curve_directions(first_direction: int, generation: int) -> list[int]:
    """Return the direction of each step, from the start to the end."""
    directions = [first_direction]
    for _ in range(generation):
        # The copy is walked backwards. A clockwise turn and a reversal together add 1 to a direction.
        copy = [(direction + 1) % 4 for direction in reversed(directions)]
        directions += copy
    return directions


def draw(drawn: Grid, x: int, y: int, directions: list[int]) -> None:
    drawn[y][x] = True
    for direction in directions:
        x_step, y_step = STEPS[direction]
        x, y = x + x_step, y + y_step
        drawn[y][x] = True


def count_squares(drawn: Grid) -> int:
    count = 0
    for y in range(SIDE - 1):
        for x in range(SIDE - 1):
            if drawn[y][x] and drawn[y][x + 1] and drawn[y + 1][x] and drawn[y + 1][x + 1]:
                count += 1
    return count


def main() -> None:
    curves = int(input())
    drawn = [[False] * SIDE for _ in range(SIDE)]
    for _ in range(curves):
        x, y, direction, generation = map(int, input().split())
        draw(drawn, x, y, curve_directions(direction, generation))
    print(count_squares(drawn))


if __name__ == "__main__":
    main()
