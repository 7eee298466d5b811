"""A right solution to block-groups. Rows and columns count from 0."""

from collections import deque

Cell = tuple[int, int]
Grid = list[list[int]]

EMPTY, BLACK, RAINBOW = -2, -1, 0
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def group_of(grid: Grid, anchor: Cell) -> set[Cell]:
    """Return the anchor's group. Each search has its own visited cells, since groups can share rainbow blocks."""
    side = len(grid)
    colour = grid[anchor[0]][anchor[1]]
    group = {anchor}
    queue = deque([anchor])
    while queue:
        row, column = queue.popleft()
        for row_step, column_step in DIRECTIONS:
            next_row, next_column = row + row_step, column + column_step
            inside = 0 <= next_row < side and 0 <= next_column < side
            if inside and grid[next_row][next_column] in (colour, RAINBOW) and (next_row, next_column) not in group:
                group.add((next_row, next_column))
                queue.append((next_row, next_column))
    return group


def count_rainbows(grid: Grid, group: set[Cell]) -> int:
    rainbows = 0
    for row, column in group:
        if grid[row][column] == RAINBOW:
            rainbows += 1
    return rainbows


def choose_group(grid: Grid) -> set[Cell]:
    """Return the best group, or no cells if there is none."""
    best: set[Cell] = set()
    best_rank = (0, 0, 0, 0)
    seen: set[Cell] = set()
    # In this order, the first coloured block that is met of each group is its anchor.
    for row in range(len(grid)):
        for column in range(len(grid)):
            if grid[row][column] in (EMPTY, BLACK, RAINBOW) or (row, column) in seen:
                continue
            group = group_of(grid, (row, column))
            seen.update(group)
            rank = (len(group), count_rainbows(grid, group), row, column)
            if len(group) >= 2 and rank > best_rank:
                best = group
                best_rank = rank
    return best


def remove_group(grid: Grid, group: set[Cell]) -> int:
    """Empty the group's cells, and return its points."""
    for row, column in group:
        grid[row][column] = EMPTY
    return len(group) * len(group)


def fall(grid: Grid) -> None:
    side = len(grid)
    for column in range(side):
        landing = side - 1  # the row where the next block comes to rest
        for row in range(side - 1, -1, -1):
            block = grid[row][column]
            if block == BLACK:
                landing = row - 1
            elif block != EMPTY:
                grid[row][column] = EMPTY
                grid[landing][column] = block
                landing -= 1


def turn_counter_clockwise(grid: Grid) -> Grid:
    side = len(grid)
    turned = [[EMPTY] * side for _ in range(side)]
    for row in range(side):
        for column in range(side):
            turned[side - 1 - column][row] = grid[row][column]
    return turned


def main() -> None:
    side, _ = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(side)]
    score = 0
    while True:
        group = choose_group(grid)
        if not group:
            break
        score += remove_group(grid, group)
        fall(grid)
        grid = turn_counter_clockwise(grid)
        fall(grid)
    print(score)


if __name__ == "__main__":
    main()
