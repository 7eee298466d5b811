"""A right solution to picture-score."""

Cell = tuple[int, int]
Picture = list[list[int]]

ROTATIONS = 3
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def group_around(picture: Picture, start: Cell) -> set[Cell]:
    """Return the cells of the group that holds the start."""
    side = len(picture)
    colour = picture[start[0]][start[1]]
    group = {start}
    queue = [start]
    for cell in queue:
        for row_step, column_step in DIRECTIONS:
            row, column = cell[0] + row_step, cell[1] + column_step
            inside = 0 <= row < side and 0 <= column < side
            if inside and picture[row][column] == colour and (row, column) not in group:
                group.add((row, column))
                queue.append((row, column))
    return group


def group_sizes(picture: Picture) -> dict[Cell, int]:
    """Return the size of each cell's group."""
    side = len(picture)
    sizes: dict[Cell, int] = {}
    for row in range(side):
        for column in range(side):
            if (row, column) not in sizes:
                group = group_around(picture, (row, column))
                for cell in group:
                    sizes[cell] = len(group)
    return sizes


def score(picture: Picture) -> int:
    """Add up what each side between two groups is worth. Looking only down and right meets each side once."""
    side = len(picture)
    sizes = group_sizes(picture)
    total = 0
    for row, column in sizes:
        colour = picture[row][column]
        for next_row, next_column in [(row + 1, column), (row, column + 1)]:
            if next_row == side or next_column == side:
                continue
            next_colour = picture[next_row][next_column]
            if next_colour != colour:
                cells = sizes[row, column] + sizes[next_row, next_column]
                total += cells * colour * next_colour
    return total


def turn_cross(before: Picture, after: Picture) -> None:
    """Write the cross, turned counter-clockwise."""
    side = len(before)
    middle = side // 2
    for index in range(side):
        after[middle][index] = before[index][middle]
        after[side - 1 - index][middle] = before[middle][index]


def turn_block(before: Picture, after: Picture, top: int, left: int) -> None:
    """Write the block with this top left cell, turned clockwise."""
    size = len(before) // 2
    for row in range(size):
        for column in range(size):
            after[top + column][left + size - 1 - row] = before[top + row][left + column]


def rotated(picture: Picture) -> Picture:
    after = [line[:] for line in picture]
    turn_cross(picture, after)
    beyond_cross = len(picture) // 2 + 1
    for top in (0, beyond_cross):
        for left in (0, beyond_cross):
            turn_block(picture, after, top, left)
    return after


def main() -> None:
    side = int(input())
    picture = [list(map(int, input().split())) for _ in range(side)]
    total = score(picture)
    for _ in range(ROTATIONS):
        picture = rotated(picture)
        total += score(picture)
    print(total)


if __name__ == "__main__":
    main()
