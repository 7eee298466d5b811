"""A right solution to dust-robots."""

Cell = tuple[int, int]
Room = list[list[int]]

OBSTACLE = -1
MOST_REMOVED = 20
GROWTH = 5
DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # right, down, left, up


def read_room(side: int) -> Room:
    """Read the room and put obstacles around it, so that no step needs a check of the bounds."""
    room = [[OBSTACLE] * (side + 2)]
    for _ in range(side):
        cells = list(map(int, input().split()))
        room.append([OBSTACLE, *cells, OBSTACLE])
    room.append([OBSTACLE] * (side + 2))
    return room


def nearest_dirty_cell(room: Room, robots: list[Cell], start: Cell) -> Cell:
    """Search one distance at a time. Return the start if no dirty cell can be reached."""
    seen = set(robots)
    layer = [start]
    while layer:
        dirty = [(row, column) for row, column in layer if room[row][column] > 0]
        if dirty:
            return min(dirty)
        next_layer = []
        for row, column in layer:
            for row_step, column_step in DIRECTIONS:
                cell = (row + row_step, column + column_step)
                if cell not in seen and room[cell[0]][cell[1]] != OBSTACLE:
                    seen.add(cell)
                    next_layer.append(cell)
        layer = next_layer
    return start


def move_robots(room: Room, robots: list[Cell]) -> None:
    for index, robot in enumerate(robots):
        robots[index] = nearest_dirty_cell(room, robots, robot)


def covered_cells(robot: Cell, direction: Cell) -> list[Cell]:
    """Return the robot's cell and its neighbours, except the one behind it."""
    row, column = robot
    behind = (-direction[0], -direction[1])
    cells = [robot]
    for row_step, column_step in DIRECTIONS:
        if (row_step, column_step) != behind:
            cells.append((row + row_step, column + column_step))
    return cells


def removable_dust(room: Room, cells: list[Cell]) -> int:
    amount = 0
    for row, column in cells:
        if room[row][column] > 0:
            amount += min(room[row][column], MOST_REMOVED)
    return amount


def best_cells(room: Room, robot: Cell) -> list[Cell]:
    """Return the cells of the direction in which the robot removes the most."""
    best = []
    best_amount = -1
    for direction in DIRECTIONS:
        cells = covered_cells(robot, direction)
        amount = removable_dust(room, cells)
        if amount > best_amount:
            best = cells
            best_amount = amount
    return best


def clean(room: Room, robots: list[Cell]) -> None:
    for robot in robots:
        for row, column in best_cells(room, robot):
            if room[row][column] > 0:
                room[row][column] = max(0, room[row][column] - MOST_REMOVED)


def grow_dust(room: Room) -> None:
    for line in room:
        for column, dust in enumerate(line):
            if dust > 0:
                line[column] = dust + GROWTH


def dust_around(room: Room, row: int, column: int) -> int:
    around = 0
    for row_step, column_step in DIRECTIONS:
        neighbour = room[row + row_step][column + column_step]
        if neighbour > 0:
            around += neighbour
    return around


def spread_dust(room: Room) -> None:
    """Read from a copy, because all cells change at once."""
    before = [line[:] for line in room]
    for row, line in enumerate(before):
        for column, dust in enumerate(line):
            if dust == 0:
                room[row][column] += dust_around(before, row, column) // 10


def total_dust(room: Room) -> int:
    total = 0
    for line in room:
        for dust in line:
            if dust != OBSTACLE:
                total += dust
    return total


def main() -> None:
    side, robot_count, rounds = map(int, input().split())
    room = read_room(side)
    robots = []
    for _ in range(robot_count):
        row, column = map(int, input().split())
        robots.append((row, column))
    for _ in range(rounds):
        move_robots(room, robots)
        clean(room, robots)
        grow_dust(room)
        spread_dust(room)
        print(total_dust(room))


if __name__ == "__main__":
    main()
