"""A right solution to migration. Rows and columns count from 0."""

Cell = tuple[int, int]
Grid = list[list[int]]

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def union_from(people: Grid, visited: list[list[bool]], start: Cell, least: int, most: int) -> list[Cell]:
    """Return the start, and all the countries that open borders join to it."""
    side = len(people)
    visited[start[0]][start[1]] = True
    union = [start]
    # The list is also the search's queue: the loop goes on to the countries that it appends.
    for row, column in union:
        for row_step, column_step in STEPS:
            next_row, next_column = row + row_step, column + column_step
            if 0 <= next_row < side and 0 <= next_column < side and not visited[next_row][next_column]:
                difference = abs(people[row][column] - people[next_row][next_column])
                if least <= difference <= most:
                    visited[next_row][next_column] = True
                    union.append((next_row, next_column))
    return union


def find_unions(people: Grid, starts: list[Cell], least: int, most: int) -> list[list[Cell]]:
    """Return the unions that hold any of the starts."""
    side = len(people)
    visited = [[False] * side for _ in range(side)]
    unions = []
    for row, column in starts:
        if not visited[row][column]:
            union = union_from(people, visited, (row, column), least, most)
            if len(union) > 1:
                unions.append(union)
    return unions


def share_people(people: Grid, union: list[Cell]) -> None:
    total = 0
    for row, column in union:
        total += people[row][column]
    for row, column in union:
        people[row][column] = total // len(union)


def main() -> None:
    side, least, most = map(int, input().split())
    people = [list(map(int, input().split())) for _ in range(side)]
    starts = [(row, column) for row in range(side) for column in range(side)]
    days = 0
    while True:
        unions = find_unions(people, starts, least, most)
        if not unions:
            break
        # A closed border can open only beside today's unions, so starting there saves time tomorrow.
        starts = []
        for union in unions:
            share_people(people, union)
            starts += union
        days += 1
    print(days)


if __name__ == "__main__":
    main()
