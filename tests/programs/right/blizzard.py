"""A right solution to blizzard."""

from itertools import groupby

SPELLS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


def spiral(side: int) -> list[tuple[int, int]]:
    """The cells from number 1 onward."""
    row = column = side // 2
    down, across = 0, -1
    cells: list[tuple[int, int]] = []
    leg = 0
    while True:
        for _ in range(leg // 2 + 1):
            row, column = row + down, column + across
            if column < 0:
                return cells
            cells.append((row, column))
        down, across = -across, down
        leg += 1


def runs(marbles: list[int]) -> list[tuple[int, int]]:
    """Each run's length and number."""
    return [(len(list(run)), number) for number, run in groupby(marbles)]


def main() -> None:
    side, spells = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(side)]
    cells = spiral(side)
    places = {cell: index for index, cell in enumerate(cells)}
    marbles = [grid[row][column] for row, column in cells if grid[row][column]]
    centre, score = side // 2, 0
    for _ in range(spells):
        direction, distance = map(int, input().split())
        down, across = SPELLS[direction]
        hit = {places[centre + down * far, centre + across * far] for far in range(1, distance + 1)}
        marbles = [number for index, number in enumerate(marbles) if index not in hit]
        while points := sum(length * number for length, number in runs(marbles) if length >= 4):
            score += points
            marbles = [number for length, number in runs(marbles) if length < 4 for _ in range(length)]
        marbles = [value for run in runs(marbles) for value in run][: len(cells)]
    print(score)


main()
