"""A right solution to tetromino. Rows and columns count from 0."""

Shape = list[tuple[int, int]]  # the row and column of each of its four cells

PIECES = [
    [(0, 0), (0, 1), (0, 2), (0, 3)],  # I
    [(0, 0), (0, 1), (1, 0), (1, 1)],  # O
    [(0, 0), (1, 0), (2, 0), (2, 1)],  # L
    [(0, 1), (0, 2), (1, 0), (1, 1)],  # S
    [(0, 0), (0, 1), (0, 2), (1, 1)],  # T
]


def height_of(shape: Shape) -> int:
    return max(row for row, _ in shape) + 1


def width_of(shape: Shape) -> int:
    return max(column for _, column in shape) + 1


def turn(shape: Shape) -> Shape:
    """Return the shape turned clockwise: its top row becomes its right column."""
    last_row = height_of(shape) - 1
    return [(column, last_row - row) for row, column in shape]


def flip(shape: Shape) -> Shape:
    last_column = width_of(shape) - 1
    return [(row, last_column - column) for row, column in shape]


def all_shapes() -> list[Shape]:
    """Return the 19 shapes. Making them is safer than typing them."""
    shapes = []
    for piece in PIECES:
        for shape in [piece, flip(piece)]:
            for _ in range(4):
                shape = sorted(turn(shape))  # Sorted, so that equal shapes are equal lists.
                if shape not in shapes:
                    shapes.append(shape)
    return shapes


def best_sum(paper: list[list[int]], shape: Shape) -> int:
    """Put the shape on every place where it fits, and return the largest sum that it covers."""
    tops = len(paper) - height_of(shape) + 1
    lefts = len(paper[0]) - width_of(shape) + 1
    best = 0
    for top in range(tops):
        for left in range(lefts):
            total = 0
            for row, column in shape:
                total += paper[top + row][left + column]
            if total > best:
                best = total
    return best


def main() -> None:
    rows, _ = map(int, input().split())
    paper = [list(map(int, input().split())) for _ in range(rows)]
    best = 0
    for shape in all_shapes():
        best = max(best, best_sum(paper, shape))
    print(best)


if __name__ == "__main__":
    main()
