"""A right solution to cameras. Rows and columns count from 0."""

Cell = tuple[int, int]
Office = list[list[int]]
View = set[Cell]  # the empty cells that one camera watches

EMPTY, WALL = 0, 6
DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # clockwise
# The ways that each type looks, in quarter turns from its first look.
LOOKS = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}


def watch(office: Office, camera: Cell, kind: int, turn: int) -> View:
    """Return what a camera watches after so many quarter turns."""
    view = set()
    for look in LOOKS[kind]:
        row_step, column_step = DIRECTIONS[(turn + look) % 4]
        row, column = camera
        while 0 <= row < len(office) and 0 <= column < len(office[0]) and office[row][column] != WALL:
            if office[row][column] == EMPTY:
                view.add((row, column))
            row, column = row + row_step, column + column_step
    return view


def possible_views(office: Office, camera: Cell, kind: int) -> list[View]:
    views = []
    for turn in range(4):
        view = watch(office, camera, kind, turn)
        if view not in views:
            views.append(view)
    return views


def fewest_blind(blind: set[Cell], cameras: list[list[View]], index: int) -> int:
    """Try every view of each camera from this index on, and return the fewest cells that stay blind."""
    if index == len(cameras):
        return len(blind)
    fewest = len(blind)
    for view in cameras[index]:
        # The difference is a new set, so there is nothing to undo.
        fewest = min(fewest, fewest_blind(blind - view, cameras, index + 1))
    return fewest


def main() -> None:
    rows, columns = map(int, input().split())
    office = [list(map(int, input().split())) for _ in range(rows)]
    blind = set()
    cameras = []
    for row in range(rows):
        for column in range(columns):
            kind = office[row][column]
            if kind == EMPTY:
                blind.add((row, column))
            elif kind != WALL:
                cameras.append(possible_views(office, (row, column), kind))
    print(fewest_blind(blind, cameras, 0))


if __name__ == "__main__":
    main()
