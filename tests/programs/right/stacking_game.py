"""A right solution to stacking-game."""

from dataclasses import dataclass

Cell = tuple[int, int]

RED = 1
BLUE = 2
STEPS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}
LAST_TURN = 1000


@dataclass
class Piece:
    number: int
    cell: Cell
    direction: int


def cell_ahead(piece: Piece) -> Cell:
    row, column = piece.cell
    row_step, column_step = STEPS[piece.direction]
    return row + row_step, column + column_step


def is_blocked(cell: Cell, colours: dict[Cell, int]) -> bool:
    return cell not in colours or colours[cell] == BLUE


def act(piece: Piece, colours: dict[Cell, int], stacks: dict[Cell, list[Piece]]) -> None:
    """Let one piece act. Each stack is listed from the bottom up."""
    if is_blocked(cell_ahead(piece), colours):
        piece.direction = OPPOSITE[piece.direction]
    target = cell_ahead(piece)
    if is_blocked(target, colours):
        return

    stack = stacks[piece.cell]
    height = stack.index(piece)
    moving = stack[height:]
    del stack[height:]
    if colours[target] == RED:
        moving.reverse()
    for mover in moving:
        mover.cell = target
        stacks[target].append(mover)


def play(pieces: list[Piece], colours: dict[Cell, int]) -> int:
    """Return the turn in which the game ends, or -1."""
    stacks: dict[Cell, list[Piece]] = {cell: [] for cell in colours}
    for piece in pieces:
        stacks[piece.cell].append(piece)
    for turn in range(1, LAST_TURN + 1):
        for piece in pieces:
            act(piece, colours, stacks)
            if len(stacks[piece.cell]) >= 4:
                return turn
    return -1


def main() -> None:
    size, piece_count = map(int, input().split())
    colours = {}
    for row in range(1, size + 1):
        for column, colour in enumerate(map(int, input().split()), start=1):
            colours[row, column] = colour
    pieces = []
    for number in range(1, piece_count + 1):
        row, column, direction = map(int, input().split())
        pieces.append(Piece(number, (row, column), direction))
    print(play(pieces, colours))


if __name__ == "__main__":
    main()
