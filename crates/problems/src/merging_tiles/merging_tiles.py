"""A right solution to merging-tiles."""

Board = list[list[int]]

EMPTY = 0
MOVES = 5


def push_line_left(line: list[int]) -> list[int]:
    tiles = [tile for tile in line if tile != EMPTY]
    pushed = []
    index = 0
    while index < len(tiles):
        tile = tiles[index]
        index += 1
        # A merge uses up both tiles, so the new one cannot merge again.
        if index < len(tiles) and tiles[index] == tile:
            tile *= 2
            index += 1
        pushed.append(tile)
    return pushed + [EMPTY] * (len(line) - len(pushed))


def push_left(board: Board) -> Board:
    """Return a new board, so that the other directions can still start from the old one."""
    return [push_line_left(line) for line in board]


def turn_clockwise(board: Board) -> Board:
    side = len(board)
    turned = [[EMPTY] * side for _ in range(side)]
    for row in range(side):
        for column in range(side):
            turned[column][side - 1 - row] = board[row][column]
    return turned


def largest_tile(board: Board) -> int:
    return max(max(line) for line in board)


def search(board: Board, moves: int) -> int:
    """Return the largest tile that so many moves can give. No move makes it smaller, so all of them are made."""
    if moves == 0:
        return largest_tile(board)
    best = 0
    for _ in range(4):
        # Turning brings each side to the left. It changes no number, so the board need not be turned back.
        board = turn_clockwise(board)
        best = max(best, search(push_left(board), moves - 1))
    return best


def main() -> None:
    side = int(input())
    board = [list(map(int, input().split())) for _ in range(side)]
    print(search(board, MOVES))


if __name__ == "__main__":
    main()
