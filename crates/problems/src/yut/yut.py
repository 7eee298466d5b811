"""A right solution to yut."""

Cell = tuple[str, int]  # the part of the track, and the number on the cell

START = ("start", 0)
FINISH = ("finish", 0)
CENTRE = ("centre", 25)

OUTER_CELLS = [("outer", number) for number in range(2, 41, 2)]
ROADS = [
    [START] + OUTER_CELLS + [FINISH],
    [("left", 13), ("left", 16), ("left", 19), CENTRE],
    [("bottom", 22), ("bottom", 24), CENTRE],
    [("right", 28), ("right", 27), ("right", 26), CENTRE],
    [CENTRE, ("top", 30), ("top", 35), ("outer", 40)],
]
SHORTCUTS = {
    ("outer", 10): ("left", 13),
    ("outer", 20): ("bottom", 22),
    ("outer", 30): ("right", 28),
}


def link_cells() -> dict[Cell, Cell]:
    """Return the cell that follows each cell, leaving the shortcuts aside."""
    next_cell = {}
    for road in ROADS:
        for index in range(len(road) - 1):
            next_cell[road[index]] = road[index + 1]
    return next_cell


NEXT_CELL = link_cells()


def destination(origin: Cell, throw: int) -> Cell:
    """Return the cell on which a move ends. Only its first step can take a shortcut."""
    cell = SHORTCUTS.get(origin, NEXT_CELL[origin])
    for _ in range(throw - 1):
        if cell == FINISH:
            break
        cell = NEXT_CELL[cell]
    return cell


def best_score(pieces: list[Cell], throws: list[int]) -> int:
    """Return the most that the throws left can add to the score."""
    if not throws:
        return 0
    # Some piece can always move: ten throws are too few for all four to finish,
    # and nothing blocks the one that is nearest to Finish.
    best = 0
    for index, origin in enumerate(pieces):
        if origin == FINISH:
            continue
        target = destination(origin, throws[0])
        if target != FINISH and target in pieces:
            continue
        _, points = target
        pieces[index] = target
        best = max(best, points + best_score(pieces, throws[1:]))
        pieces[index] = origin
    return best


def main() -> None:
    throws = list(map(int, input().split()))
    print(best_score([START] * 4, throws))


if __name__ == "__main__":
    main()
