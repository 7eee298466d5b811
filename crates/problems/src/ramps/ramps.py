"""A right solution to ramps."""


def all_roads(heights: list[list[int]]) -> list[list[int]]:
    """Return the rows and the columns, so that one function can judge both."""
    roads = heights[:]
    for column in range(len(heights)):
        roads.append([line[column] for line in heights])
    return roads


def lay_ramp(road: list[int], has_ramp: list[bool], first: int, length: int) -> bool:
    """Lay a ramp on the cells from first on, and return whether it fits."""
    if first < 0 or first + length > len(road):
        return False
    for cell in range(first, first + length):
        if road[cell] != road[first] or has_ramp[cell]:
            return False
        has_ramp[cell] = True
    return True


def is_passable(road: list[int], length: int) -> bool:
    has_ramp = [False] * len(road)
    for cell in range(1, len(road)):
        rise = road[cell] - road[cell - 1]
        if abs(rise) > 1:
            return False
        # A ramp lies on the lower side: before a step up, and after a step down.
        if rise == 1 and not lay_ramp(road, has_ramp, cell - length, length):
            return False
        if rise == -1 and not lay_ramp(road, has_ramp, cell, length):
            return False
    return True


def main() -> None:
    side, length = map(int, input().split())
    heights = [list(map(int, input().split())) for _ in range(side)]
    passable = 0
    for road in all_roads(heights):
        if is_passable(road, length):
            passable += 1
    print(passable)


if __name__ == "__main__":
    main()
