"""A right solution to baby-shark. Rows and columns count from 0."""

from collections import deque

Grid = list[list[int]]
Prey = tuple[int, int, int]  # distance, row, column: the order in which the shark compares fish

EMPTY, SHARK = 0, 9
UNREACHED = -1
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def find_shark(sea: Grid) -> tuple[int, int]:
    row = 0
    while SHARK not in sea[row]:
        row += 1
    return row, sea[row].index(SHARK)


def reachable_prey(sea: Grid, shark_row: int, shark_column: int, size: int) -> list[Prey]:
    """Return every fish that the shark can reach and eat."""
    side = len(sea)
    distance = [[UNREACHED] * side for _ in range(side)]
    distance[shark_row][shark_column] = 0
    queue = deque([(shark_row, shark_column)])
    prey = []
    while queue:
        row, column = queue.popleft()
        if sea[row][column] != EMPTY and sea[row][column] < size:
            prey.append((distance[row][column], row, column))
        for row_step, column_step in STEPS:
            next_row, next_column = row + row_step, column + column_step
            if not (0 <= next_row < side and 0 <= next_column < side):
                continue
            if distance[next_row][next_column] == UNREACHED and sea[next_row][next_column] <= size:
                distance[next_row][next_column] = distance[row][column] + 1
                queue.append((next_row, next_column))
    return prey


def choose(prey: list[Prey]) -> Prey:
    # The first fish found will not do: no order of STEPS settles every tie.
    return min(prey)


def grow(size: int, eaten: int) -> tuple[int, int]:
    """Return the shark's size and its count of fish after one more meal."""
    if eaten + 1 == size:
        return size + 1, 0
    return size, eaten + 1


def main() -> None:
    side = int(input())
    sea = [list(map(int, input().split())) for _ in range(side)]
    row, column = find_shark(sea)
    sea[row][column] = EMPTY  # Otherwise the 9 would act as a fish.
    size, eaten = 2, 0
    seconds = 0
    while True:
        prey = reachable_prey(sea, row, column, size)
        if not prey:
            break
        distance, row, column = choose(prey)
        seconds += distance
        sea[row][column] = EMPTY
        size, eaten = grow(size, eaten)
    print(seconds)


if __name__ == "__main__":
    main()
