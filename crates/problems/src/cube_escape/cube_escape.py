"""A right solution to cube-escape."""

Grid = list[list[int]]
Place = tuple[str, int, int]  # a face, a row and a column
Links = dict[Place, list[Place]]

FREE, OBSTACLE, MACHINE, UNDER_CUBE, EXIT = 0, 1, 2, 3, 4
CUBE_FACES = ["east", "west", "south", "north", "top"]
NEXT_SIDE = {"south": "east", "east": "north", "north": "west", "west": "south"}
DIRECTIONS = [(0, 1), (0, -1), (1, 0), (-1, 0)]  # east, west, south, north
NEVER = 10**9


def read_grid(side: int) -> Grid:
    return [list(map(int, input().split())) for _ in range(side)]


def find(grid: Grid, value: int) -> tuple[int, int]:
    """Return the first cell with this value, in reading order."""
    for row, line in enumerate(grid):
        if value in line:
            return row, line.index(value)
    raise ValueError(value)


def link(links: Links, one: Place, other: Place) -> None:
    """Allow the step between two places, both ways, if the machine may be on both."""
    if one in links and other in links:
        links[one].append(other)
        links[other].append(one)


def link_within_faces(faces: dict[str, Grid]) -> Links:
    """Return each place where the machine may be, with its neighbours on the same face."""
    links: Links = {}
    for face, grid in faces.items():
        for row, line in enumerate(grid):
            for column, value in enumerate(line):
                if value not in (OBSTACLE, UNDER_CUBE):
                    links[face, row, column] = []
    for face, row, column in links:
        link(links, (face, row, column), (face, row + 1, column))
        link(links, (face, row, column), (face, row, column + 1))
    return links


def link_sides_to_top(links: Links, size: int) -> None:
    last = size - 1
    for j in range(size):
        link(links, ("east", 0, j), ("top", last - j, last))
        link(links, ("west", 0, j), ("top", j, 0))
        link(links, ("south", 0, j), ("top", last, j))
        link(links, ("north", 0, j), ("top", 0, last - j))


def link_sides_to_sides(links: Links, size: int) -> None:
    for face, next_face in NEXT_SIDE.items():
        for row in range(size):
            link(links, (face, row, size - 1), (next_face, row, 0))


def link_sides_to_floor(links: Links, size: int, floor: Grid) -> None:
    row, column = find(floor, UNDER_CUBE)
    last = size - 1
    for j in range(size):
        link(links, ("east", last, j), ("floor", row + last - j, column + size))
        link(links, ("west", last, j), ("floor", row + j, column - 1))
        link(links, ("south", last, j), ("floor", row + size, column + j))
        link(links, ("north", last, j), ("floor", row - 1, column + last - j))


def closing_turns(floor: Grid, anomalies: list[list[int]]) -> dict[Place, int]:
    """Return the first turn in which each place is taken, if it ever is."""
    side = len(floor)
    closes: dict[Place, int] = {}
    for row, column, direction, period in anomalies:
        row_step, column_step = DIRECTIONS[direction]
        turn = 0
        while 0 <= row < side and 0 <= column < side and floor[row][column] == FREE:
            place = ("floor", row, column)
            closes[place] = min(closes.get(place, NEVER), turn)
            row += row_step
            column += column_step
            turn += period
    return closes


def escape_turn(links: Links, closes: dict[Place, int], start: Place, goal: Place) -> int:
    """Search breadth first. Places only ever close, so the earliest arrival on each is the best."""
    arrivals = {start: 0}
    queue = [start]
    for place in queue:
        turn = arrivals[place] + 1
        for neighbour in links[place]:
            if neighbour not in arrivals and turn < closes.get(neighbour, NEVER):
                arrivals[neighbour] = turn
                queue.append(neighbour)
    return arrivals.get(goal, -1)


def main() -> None:
    side, size, anomaly_count = map(int, input().split())
    floor = read_grid(side)
    faces = {"floor": floor}
    for face in CUBE_FACES:
        faces[face] = read_grid(size)
    anomalies = [list(map(int, input().split())) for _ in range(anomaly_count)]

    links = link_within_faces(faces)
    link_sides_to_top(links, size)
    link_sides_to_sides(links, size)
    link_sides_to_floor(links, size, floor)
    closes = closing_turns(floor, anomalies)
    start = ("top", *find(faces["top"], MACHINE))
    goal = ("floor", *find(floor, EXIT))
    print(escape_turn(links, closes, start, goal))


if __name__ == "__main__":
    main()
