"""A right solution to tail-catch."""

from dataclasses import dataclass

Cell = tuple[int, int]
Grid = list[list[int]]

HEAD = 1
MIDDLE = 2
TAIL = 3
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


@dataclass
class Team:
    people: list[Cell]  # from the head to the tail
    vacant: list[Cell]  # the rest of the track, from behind the tail to in front of the head


def track_neighbours(grid: Grid, cell: Cell) -> list[Cell]:
    """Return the two cells of the track that are beside this one."""
    side = len(grid)
    cells = []
    for row_step, column_step in STEPS:
        row = cell[0] + row_step
        column = cell[1] + column_step
        if 0 <= row < side and 0 <= column < side and grid[row][column] != 0:
            cells.append((row, column))
    return cells


def trace_team(grid: Grid, head: Cell) -> Team:
    """Go once round the track, from the head towards person 2."""
    track = [head]
    for row, column in track_neighbours(grid, head):
        if grid[row][column] == MIDDLE:
            cell = (row, column)
    while cell != head:
        first, second = track_neighbours(grid, cell)
        previous = track[-1]
        track.append(cell)
        cell = second if first == previous else first
    marks = [grid[row][column] for row, column in track]
    size = marks.index(TAIL) + 1
    return Team(track[:size], track[size:])


def advance(team: Team) -> None:
    # The tail leaves first, so that the head of a team that fills its track has a cell to step on.
    team.vacant.insert(0, team.people.pop())
    team.people.insert(0, team.vacant.pop())


def ball_path(side: int, rounds_played: int) -> list[Cell]:
    """Return the cells that the ball crosses, in order."""
    quarter, line = divmod(rounds_played % (4 * side), side)
    last = side - 1
    if quarter == 0:
        return [(line, step) for step in range(side)]
    if quarter == 1:
        return [(last - step, line) for step in range(side)]
    if quarter == 2:
        return [(last - line, last - step) for step in range(side)]
    return [(step, last - line) for step in range(side)]


def turn_round(team: Team) -> None:
    team.people.reverse()
    team.vacant.reverse()


def throw_ball(teams: list[Team], path: list[Cell]) -> int:
    """Turn round the team that is hit, and return the points."""
    for cell in path:
        for team in teams:
            if cell in team.people:
                person = team.people.index(cell) + 1
                turn_round(team)
                return person * person
    return 0


def main() -> None:
    side, _, rounds = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(side)]
    teams = []
    for row in range(side):
        for column in range(side):
            if grid[row][column] == HEAD:
                teams.append(trace_team(grid, (row, column)))
    score = 0
    for rounds_played in range(rounds):
        for team in teams:
            advance(team)
        score += throw_ball(teams, ball_path(side, rounds_played))
    print(score)


if __name__ == "__main__":
    main()
