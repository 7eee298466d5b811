"""A right solution to two-marbles. Rows and columns count from 0."""

from collections import deque

Cell = tuple[int, int]
Board = list[str]

WALL, HOLE = "#", "O"
DROPPED = (-1, -1)  # off the board, where a marble blocks nothing
MOST_TILTS = 10
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def find(board: Board, mark: str) -> Cell:
    for row, line in enumerate(board):
        if mark in line:
            return row, line.index(mark)
    raise ValueError(mark)


def roll(board: Board, marble: Cell, other: Cell, direction: Cell) -> Cell:
    """Return where one marble ends, while the other stands still."""
    while marble != DROPPED:
        row, column = marble[0] + direction[0], marble[1] + direction[1]
        if board[row][column] == WALL or (row, column) == other:
            break
        marble = DROPPED if board[row][column] == HOLE else (row, column)
    return marble


def tilt(board: Board, red: Cell, blue: Cell, direction: Cell) -> tuple[Cell, Cell]:
    red = roll(board, red, blue, direction)
    blue = roll(board, blue, red, direction)
    # Red rolls again, because blue may have been in its way.
    red = roll(board, red, blue, direction)
    return red, blue


def fewest_tilts(board: Board, red: Cell, blue: Cell) -> int:
    """Search breadth first. A state is the pair of the marbles' cells."""
    seen = {(red, blue)}
    queue = deque([(red, blue, 0)])
    while queue:
        red, blue, tilts = queue.popleft()
        if tilts == MOST_TILTS:
            break
        for direction in DIRECTIONS:
            next_red, next_blue = tilt(board, red, blue, direction)
            if next_blue == DROPPED:
                continue
            if next_red == DROPPED:
                return tilts + 1
            if (next_red, next_blue) not in seen:
                seen.add((next_red, next_blue))
                queue.append((next_red, next_blue, tilts + 1))
    return -1


def main() -> None:
    rows, _ = map(int, input().split())
    board = [input() for _ in range(rows)]
    print(fewest_tilts(board, find(board, "R"), find(board, "B")))


if __name__ == "__main__":
    main()
