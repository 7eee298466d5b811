"""A right solution to snake. Rows and columns count from 0."""

from collections import deque

Cell = tuple[int, int]
Board = list[list[int]]

EMPTY, APPLE, SNAKE = 0, 1, 2
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # clockwise from right


def cell_ahead(head: Cell, facing: int) -> Cell:
    row, column = head
    row_step, column_step = STEPS[facing]
    return row + row_step, column + column_step


def crashes(board: Board, row: int, column: int) -> bool:
    side = len(board)
    return not (0 <= row < side and 0 <= column < side) or board[row][column] == SNAKE


def move(board: Board, body: deque[Cell], row: int, column: int) -> None:
    """Put the head on the cell. The tail follows, unless there is an apple."""
    if board[row][column] != APPLE:
        tail_row, tail_column = body.popleft()
        board[tail_row][tail_column] = EMPTY
    body.append((row, column))
    board[row][column] = SNAKE


def turn(facing: int, letter: str) -> int:
    if letter == "L":
        return (facing - 1) % 4
    return (facing + 1) % 4


def main() -> None:
    side = int(input())
    board = [[EMPTY] * side for _ in range(side)]
    for _ in range(int(input())):
        row, column = map(int, input().split())
        board[row - 1][column - 1] = APPLE
    turns = {}
    for _ in range(int(input())):
        time, letter = input().split()
        turns[int(time)] = letter

    body = deque([(0, 0)])  # from the tail to the head
    board[0][0] = SNAKE
    facing = 0
    second = 0
    while True:
        second += 1
        row, column = cell_ahead(body[-1], facing)
        if crashes(board, row, column):
            break
        move(board, body, row, column)
        if second in turns:
            facing = turn(facing, turns[second])
    print(second)


if __name__ == "__main__":
    main()
