"""A right solution to blizzard. Rows and columns count from 0."""

Cell = tuple[int, int]

EMPTY = 0
EXPLODING_LENGTH = 4
SPELL_DIRECTIONS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
SPIRAL_DIRECTIONS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # left, down, right, up


def spiral_cells(side: int) -> list[Cell]:
    """Return the cells in the spiral's order, without the centre."""
    lengths = []
    for length in range(1, side):
        lengths += [length, length]
    lengths.append(side - 1)  # the top row
    cells = []
    row = column = side // 2
    for turns, length in enumerate(lengths):
        row_step, column_step = SPIRAL_DIRECTIONS[turns % 4]
        for _ in range(length):
            row, column = row + row_step, column + column_step
            cells.append((row, column))
    return cells


def destroy(marbles: list[int], places: dict[Cell, int], centre: int, direction: int, distance: int) -> None:
    row_step, column_step = SPELL_DIRECTIONS[direction]
    for far in range(1, distance + 1):
        place = places[centre + row_step * far, centre + column_step * far]
        if place < len(marbles):
            marbles[place] = EMPTY


def close_up(marbles: list[int]) -> list[int]:
    return [number for number in marbles if number != EMPTY]


def find_runs(marbles: list[int]) -> list[tuple[int, int]]:
    """Return each run's length and number."""
    runs = []
    start = 0
    for end in range(1, len(marbles) + 1):
        # The end of the list ends a run too.
        if end == len(marbles) or marbles[end] != marbles[start]:
            runs.append((end - start, marbles[start]))
            start = end
    return runs


def explode(marbles: list[int]) -> tuple[list[int], int]:
    """Let all long runs explode at once. Return the other marbles, closed up, and the points."""
    kept = []
    points = 0
    for length, number in find_runs(marbles):
        if length >= EXPLODING_LENGTH:
            points += length * number
        else:
            kept += [number] * length
    return kept, points


def rewrite(marbles: list[int], capacity: int) -> list[int]:
    rewritten = []
    for length, number in find_runs(marbles):
        rewritten += [length, number]
    return rewritten[:capacity]


def main() -> None:
    side, spells = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(side)]
    cells = spiral_cells(side)
    # The spiral is unrolled into one list, and each cell has a place in it.
    marbles = [grid[row][column] for row, column in cells]
    places = {cell: place for place, cell in enumerate(cells)}
    score = 0
    for _ in range(spells):
        direction, distance = map(int, input().split())
        destroy(marbles, places, side // 2, direction, distance)
        marbles = close_up(marbles)
        while True:
            marbles, points = explode(marbles)
            score += points
            if points == 0:
                break
        marbles = rewrite(marbles, len(cells))
    print(score)


if __name__ == "__main__":
    main()
