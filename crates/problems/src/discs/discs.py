"""A right solution to discs. Discs and positions count from 0."""

Discs = list[list[int]]

GAP = 0
CLOCKWISE = 0


def turn(discs: Discs, multiple: int, direction: int, places: int) -> None:
    for disc in range(multiple - 1, len(discs), multiple):
        numbers = discs[disc]
        cut = len(numbers) - places if direction == CLOCKWISE else places
        discs[disc] = numbers[cut:] + numbers[:cut]


def erase_equal_neighbours(discs: Discs) -> bool:
    """Say whether anything was erased. All are found before any is erased, so that no chain is cut short."""
    found = set()
    for disc, numbers in enumerate(discs):
        for position, number in enumerate(numbers):
            if number == GAP:
                continue
            beside = (position + 1) % len(numbers)
            if numbers[beside] == number:
                found.add((disc, position))
                found.add((disc, beside))
            if disc + 1 < len(discs) and discs[disc + 1][position] == number:
                found.add((disc, position))
                found.add((disc + 1, position))
    for disc, position in found:
        discs[disc][position] = GAP
    return len(found) > 0


def sum_of(discs: Discs) -> int:
    return sum(sum(numbers) for numbers in discs)


def move_towards_mean(discs: Discs) -> None:
    total = sum_of(discs)
    count = 0
    for numbers in discs:
        count += len(numbers) - numbers.count(GAP)
    for numbers in discs:
        for position, number in enumerate(numbers):
            if number == GAP:
                continue
            # Multiplying instead of dividing keeps the comparison exact.
            if number * count > total:
                numbers[position] -= 1
            elif number * count < total:
                numbers[position] += 1


def main() -> None:
    disc_count, _, commands = map(int, input().split())
    discs = [list(map(int, input().split())) for _ in range(disc_count)]
    for _ in range(commands):
        multiple, direction, places = map(int, input().split())
        turn(discs, multiple, direction, places)
        erased = erase_equal_neighbours(discs)
        if not erased:
            move_towards_mean(discs)
    print(sum_of(discs))


if __name__ == "__main__":
    main()
