"""A right solution to robot-cleaner."""

DIRTY, WALL, CLEAN = 0, 1, 2
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def main() -> None:
    rows, _ = map(int, input().split())
    row, column, facing = map(int, input().split())
    room = [list(map(int, input().split())) for _ in range(rows)]

    cleaned = 0
    while True:
        if room[row][column] == DIRTY:
            room[row][column] = CLEAN
            cleaned += 1
        if any(room[row + down][column + across] == DIRTY for down, across in STEPS):
            facing = (facing - 1) % 4
            down, across = STEPS[facing]
            if room[row + down][column + across] == DIRTY:
                row, column = row + down, column + across
        else:
            down, across = STEPS[facing]
            row, column = row - down, column - across
            if room[row][column] == WALL:
                break
    print(cleaned)


if __name__ == "__main__":
    main()
