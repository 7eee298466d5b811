"""A right solution to falling-blocks. Rows and columns count from 0."""

Board = list[list[int]]

ROWS, COLUMNS = 6, 4
PALE_ROWS = 2
EMPTY, TILE = 0, 1
SIZES = {1: (1, 1), 2: (1, 2), 3: (2, 1)}  # the height and the width of each type


def drop(board: Board, left: int, height: int, width: int) -> None:
    """Let a block fall from the top, so that it never passes a tile."""
    bottom = height - 1
    while bottom + 1 < ROWS and TILE not in board[bottom + 1][left : left + width]:
        bottom += 1
    for row in range(bottom - height + 1, bottom + 1):
        for column in range(left, left + width):
            board[row][column] = TILE


def remove_row(board: Board, row: int) -> None:
    """Remove a row, and move those above it down."""
    del board[row]
    board.insert(0, [EMPTY] * COLUMNS)


def remove_full_rows(board: Board) -> int:
    """Return the points. Going from the top, a removal moves only rows that have been looked at."""
    points = 0
    for row in range(ROWS):
        if EMPTY not in board[row]:
            remove_row(board, row)
            points += 1
    return points


def clear_pale_zone(board: Board) -> None:
    used_rows = 0
    for row in range(PALE_ROWS):
        if TILE in board[row]:
            used_rows += 1
    for _ in range(used_rows):
        remove_row(board, ROWS - 1)


def play(board: Board, left: int, height: int, width: int) -> int:
    """Play one block on one board, and return its points."""
    drop(board, left, height, width)
    points = remove_full_rows(board)
    clear_pale_zone(board)
    return points


def count_tiles(board: Board) -> int:
    return sum(line.count(TILE) for line in board)


def main() -> None:
    blocks = int(input())
    green = [[EMPTY] * COLUMNS for _ in range(ROWS)]
    # Blue is stored with its rows and columns swapped, so that blocks fall on it as on green.
    blue = [[EMPTY] * COLUMNS for _ in range(ROWS)]
    score = 0
    for _ in range(blocks):
        kind, row, column = map(int, input().split())
        height, width = SIZES[kind]
        score += play(green, column, height, width)
        score += play(blue, row, width, height)
    print(score)
    print(count_tiles(green) + count_tiles(blue))


if __name__ == "__main__":
    main()
