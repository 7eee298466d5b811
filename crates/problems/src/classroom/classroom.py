"""A right solution to classroom. Rows and columns count from 0."""

Room = list[list[int]]

EMPTY = 0
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
SATISFACTION = [0, 1, 10, 100, 1000]


def count_neighbours(room: Room, row: int, column: int, wanted: list[int]) -> int:
    """Return how many of the neighbouring seats hold one of the wanted numbers."""
    side = len(room)
    count = 0
    for row_step, column_step in STEPS:
        next_row, next_column = row + row_step, column + column_step
        if 0 <= next_row < side and 0 <= next_column < side and room[next_row][next_column] in wanted:
            count += 1
    return count


def choose_seat(room: Room, liked: list[int]) -> tuple[int, int]:
    candidates = []
    for row in range(len(room)):
        for column in range(len(room)):
            if room[row][column] == EMPTY:
                liked_count = count_neighbours(room, row, column, liked)
                empty_count = count_neighbours(room, row, column, [EMPTY])
                # Tuples compare item by item, and the minus signs put larger counts first.
                candidates.append((-liked_count, -empty_count, row, column))
    _, _, row, column = min(candidates)
    return row, column


def total_satisfaction(room: Room, likes: dict[int, list[int]]) -> int:
    total = 0
    for row in range(len(room)):
        for column in range(len(room)):
            student = room[row][column]
            total += SATISFACTION[count_neighbours(room, row, column, likes[student])]
    return total


def main() -> None:
    side = int(input())
    room = [[EMPTY] * side for _ in range(side)]
    likes = {}
    for _ in range(side * side):
        student, *liked = map(int, input().split())
        likes[student] = liked
        row, column = choose_seat(room, liked)
        room[row][column] = student
    print(total_satisfaction(room, likes))


if __name__ == "__main__":
    main()
