"""A right solution to knight-pushes."""

from dataclasses import dataclass

Cell = tuple[int, int]
Grid = list[list[int]]

TRAP = 1
WALL = 2
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # up, right, down, left


@dataclass
class Knight:
    row: int
    column: int
    height: int
    width: int
    health: int
    lost: int = 0


def cells_of(knight: Knight, step: Cell = (0, 0)) -> set[Cell]:
    """Return the cells that the knight fills, or would fill after a step."""
    top = knight.row + step[0]
    left = knight.column + step[1]
    cells = set()
    for row in range(top, top + knight.height):
        for column in range(left, left + knight.width):
            cells.add((row, column))
    return cells


def find_chain(knights: dict[int, Knight], ordered: int, step: Cell) -> list[int]:
    """Return the numbers of the ordered knight and of all that it would push."""
    filled = {number: cells_of(knight) for number, knight in knights.items()}
    chain = [ordered]
    waiting = [ordered]
    while waiting:
        pusher = waiting.pop()
        entered = cells_of(knights[pusher], step)
        for number in knights:
            if number not in chain and entered & filled[number]:
                chain.append(number)
                waiting.append(number)
    return chain


def hits_wall(board: Grid, knight: Knight, step: Cell) -> bool:
    side = len(board)
    for row, column in cells_of(knight, step):
        if not (0 <= row < side and 0 <= column < side) or board[row][column] == WALL:
            return True
    return False


def hurt(board: Grid, knight: Knight) -> None:
    """Take 1 health for every trap under the knight."""
    for row, column in cells_of(knight):
        if board[row][column] == TRAP:
            knight.health -= 1
            knight.lost += 1


def carry_out(board: Grid, knights: dict[int, Knight], ordered: int, step: Cell) -> None:
    if ordered not in knights:
        return
    chain = find_chain(knights, ordered, step)
    for number in chain:
        if hits_wall(board, knights[number], step):
            return
    for number in chain:
        knight = knights[number]
        knight.row += step[0]
        knight.column += step[1]
        if number != ordered:
            hurt(board, knight)
        if knight.health <= 0:
            del knights[number]


def main() -> None:
    side, count, orders = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(side)]
    knights = {}  # those that are still on the board, by number
    for number in range(1, count + 1):
        row, column, height, width, health = map(int, input().split())
        knights[number] = Knight(row - 1, column - 1, height, width, health)
    for _ in range(orders):
        ordered, direction = map(int, input().split())
        carry_out(board, knights, ordered, STEPS[direction])
    print(sum(knight.lost for knight in knights.values()))


if __name__ == "__main__":
    main()
