"""A right solution to array-sorting."""

Array = list[list[int]]

LONGEST = 100
LAST_SECOND = 100


def sort_line(line: list[int]) -> list[int]:
    counts: dict[int, int] = {}
    for value in line:
        if value != 0:
            counts[value] = counts.get(value, 0) + 1
    new_line = []
    for value in sorted(counts, key=lambda value: (counts[value], value)):
        new_line.append(value)
        new_line.append(counts[value])
    return new_line[:LONGEST]


def sort_rows(array: Array) -> Array:
    rows = [sort_line(line) for line in array]
    width = max(len(line) for line in rows)
    for line in rows:
        line.extend([0] * (width - len(line)))
    return rows


def transpose(array: Array) -> Array:
    """Return the array with its columns as rows."""
    columns = []
    for column in range(len(array[0])):
        columns.append([line[column] for line in array])
    return columns


def sort_columns(array: Array) -> Array:
    return transpose(sort_rows(transpose(array)))


def holds(array: Array, row: int, column: int, wanted: int) -> bool:
    """Return whether the cell, counted from 1, exists and holds the wanted value."""
    return row <= len(array) and column <= len(array[0]) and array[row - 1][column - 1] == wanted


def main() -> None:
    row, column, wanted = map(int, input().split())
    array = [list(map(int, input().split())) for _ in range(3)]
    for second in range(LAST_SECOND + 1):
        if holds(array, row, column, wanted):
            print(second)
            return
        height, width = len(array), len(array[0])
        array = sort_rows(array) if height >= width else sort_columns(array)
    print(-1)


if __name__ == "__main__":
    main()
