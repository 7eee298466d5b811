"""A right solution to ice-storm. Rows and columns count from 0."""

from collections import deque

Grid = list[list[int]]

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def turn_squares(ice: Grid, size: int) -> Grid:
    """Return the grid with each square turned clockwise. It is a new one, so that no ice is overwritten."""
    side = len(ice)
    if size == 1:
        return ice
    turned = [[0] * side for _ in range(side)]
    for top in range(0, side, size):
        for left in range(0, side, size):
            for row in range(size):
                for column in range(size):
                    turned[top + column][left + size - 1 - row] = ice[top + row][left + column]
    return turned


def melt(ice: Grid) -> None:
    """Find the cells that melt first, so that all melt at once."""
    side = len(ice)
    melting = []
    for row in range(side):
        for column in range(side):
            if ice[row][column] == 0:
                continue
            # This runs 4 million times, and four tests are faster than a loop over STEPS.
            icy_neighbours = 0
            if row > 0 and ice[row - 1][column] > 0:
                icy_neighbours += 1
            if row < side - 1 and ice[row + 1][column] > 0:
                icy_neighbours += 1
            if column > 0 and ice[row][column - 1] > 0:
                icy_neighbours += 1
            if column < side - 1 and ice[row][column + 1] > 0:
                icy_neighbours += 1
            if icy_neighbours < 3:
                melting.append((row, column))
    for row, column in melting:
        ice[row][column] -= 1


def chunk_size(ice: Grid, visited: list[list[bool]], start_row: int, start_column: int) -> int:
    side = len(ice)
    visited[start_row][start_column] = True
    queue = deque([(start_row, start_column)])
    size = 0
    while queue:
        row, column = queue.popleft()
        size += 1
        for row_step, column_step in STEPS:
            next_row, next_column = row + row_step, column + column_step
            if not (0 <= next_row < side and 0 <= next_column < side):
                continue
            if ice[next_row][next_column] > 0 and not visited[next_row][next_column]:
                visited[next_row][next_column] = True
                queue.append((next_row, next_column))
    return size


def largest_chunk(ice: Grid) -> int:
    side = len(ice)
    visited = [[False] * side for _ in range(side)]
    largest = 0
    for row in range(side):
        for column in range(side):
            if ice[row][column] > 0 and not visited[row][column]:
                largest = max(largest, chunk_size(ice, visited, row, column))
    return largest


def main() -> None:
    exponent, _ = map(int, input().split())
    ice = [list(map(int, input().split())) for _ in range(2**exponent)]
    levels = list(map(int, input().split()))
    for level in levels:
        ice = turn_squares(ice, 2**level)
        melt(ice)
    print(sum(sum(line) for line in ice))
    print(largest_chunk(ice))


if __name__ == "__main__":
    main()
