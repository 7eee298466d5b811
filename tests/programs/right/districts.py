"""A right solution to districts."""

from itertools import product


def gap(city: list[list[int]], x: int, y: int, d1: int, d2: int) -> int:
    people = [0] * 5
    for r, row in enumerate(city, 1):
        for c, count in enumerate(row, 1):
            if r < x + d1 and c <= y and r + c < x + y:
                people[0] += count
            elif r <= x + d2 and c > y and r - c < x - y:
                people[1] += count
            elif r >= x + d1 and c < y - d1 + d2 and r - c > x - y + 2 * d1:
                people[2] += count
            elif r > x + d2 and c >= y - d1 + d2 and r + c > x + y + 2 * d2:
                people[3] += count
            else:
                people[4] += count
    return max(people) - min(people)


def main() -> None:
    n = int(input())
    city = [list(map(int, input().split())) for _ in range(n)]
    gaps = [
        gap(city, x, y, d1, d2)
        for x, y, d1, d2 in product(range(1, n + 1), repeat=4)
        if x + d1 + d2 <= n and y - d1 >= 1 and y + d2 <= n
    ]
    print(min(gaps))


if __name__ == "__main__":
    main()
