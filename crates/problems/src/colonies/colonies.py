"""A right solution to colonies."""

Cell = tuple[int, int]
Colonies = dict[int, set[Cell]]  # the cells of each colony, by its number

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def neighbours(cell: Cell) -> list[Cell]:
    return [(cell[0] + row_step, cell[1] + column_step) for row_step, column_step in DIRECTIONS]


def read_rectangle() -> set[Cell]:
    top, left, bottom, right = map(int, input().split())
    cells = set()
    for row in range(top, bottom):
        for column in range(left, right):
            cells.add((row, column))
    return cells


def add_colony(colonies: Colonies, number: int, rectangle: set[Cell]) -> None:
    for cells in colonies.values():
        cells.difference_update(rectangle)
    colonies[number] = rectangle


def piece_around(cells: set[Cell], start: Cell) -> set[Cell]:
    """Return those of the cells that are joined to the start."""
    piece = {start}
    queue = [start]
    for cell in queue:
        for neighbour in neighbours(cell):
            if neighbour in cells and neighbour not in piece:
                piece.add(neighbour)
                queue.append(neighbour)
    return piece


def survivors(colonies: Colonies) -> Colonies:
    """Return the colonies that are in exactly one piece."""
    whole = {}
    for number, cells in colonies.items():
        if cells and piece_around(cells, min(cells)) == cells:
            whole[number] = cells
    return whole


def shape_of(cells: set[Cell]) -> set[Cell]:
    """Shift the cells so that they touch row 0 and column 0."""
    top = min(row for row, _ in cells)
    left = min(column for _, column in cells)
    return {(row - top, column - left) for row, column in cells}


def first_place(shape: set[Cell], taken: set[Cell], side: int) -> set[Cell]:
    """Return the cells of the shape in the best place that is allowed, or no cells if there is none."""
    height = max(row for row, _ in shape) + 1
    width = max(column for _, column in shape) + 1
    for top in range(side - height + 1):
        for left in range(side - width + 1):
            cells = {(top + row, left + column) for row, column in shape}
            if cells.isdisjoint(taken):
                return cells
    return set()


def move_to_new_dish(colonies: Colonies, side: int) -> Colonies:
    order = sorted(colonies, key=lambda number: (-len(colonies[number]), number))
    moved = {}
    taken: set[Cell] = set()
    for number in order:
        cells = first_place(shape_of(colonies[number]), taken, side)
        if cells:
            moved[number] = cells
            taken.update(cells)
    return moved


def touching_pairs(colonies: Colonies) -> set[tuple[int, int]]:
    """Return the pairs of colonies that touch, each with the smaller number first."""
    owners = {}
    for number, cells in colonies.items():
        for cell in cells:
            owners[cell] = number
    pairs = set()
    for cell, number in owners.items():
        for other in neighbours(cell):
            if other in owners and number < owners[other]:
                pairs.add((number, owners[other]))
    return pairs


def score(colonies: Colonies) -> int:
    total = 0
    for one, other in touching_pairs(colonies):
        total += len(colonies[one]) * len(colonies[other])
    return total


def main() -> None:
    side, rounds = map(int, input().split())
    colonies: Colonies = {}
    for number in range(1, rounds + 1):
        add_colony(colonies, number, read_rectangle())
        colonies = survivors(colonies)
        colonies = move_to_new_dish(colonies, side)
        print(score(colonies))


if __name__ == "__main__":
    main()
