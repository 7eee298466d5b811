"""A right solution to store-walk."""

from collections import deque

Cell = tuple[int, int]

STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]  # up, left, right, down


def neighbours(cell: Cell) -> list[Cell]:
    """Return the four cells beside this one, the preferred one first."""
    row, column = cell
    return [(row + row_step, column + column_step) for row_step, column_step in STEPS]


def distances_to(store: Cell, open_cells: set[Cell]) -> dict[Cell, int]:
    """Return the distance to the store from each open cell that has a route to it."""
    distance = {store: 0}
    queue = deque([store])
    while queue:
        cell = queue.popleft()
        for neighbour in neighbours(cell):
            if neighbour in open_cells and neighbour not in distance:
                distance[neighbour] = distance[cell] + 1
                queue.append(neighbour)
    return distance


def walk(walkers: dict[int, Cell], stores: list[Cell], open_cells: set[Cell]) -> None:
    """Move everyone one step towards their store."""
    for person, cell in walkers.items():
        distance = distances_to(stores[person], open_cells)
        choices = [neighbour for neighbour in neighbours(cell) if neighbour in distance]
        # Of several equally good choices, min returns the first.
        walkers[person] = min(choices, key=lambda choice: distance[choice])


def arrive(walkers: dict[int, Cell], stores: list[Cell], open_cells: set[Cell]) -> None:
    """Take off those who stand on their store, and close those cells."""
    for person in list(walkers):
        if walkers[person] == stores[person]:
            del walkers[person]
            open_cells.discard(stores[person])


def nearest_camp(store: Cell, camps: list[Cell], open_cells: set[Cell]) -> Cell:
    distance = distances_to(store, open_cells)
    choices = [camp for camp in camps if camp in distance]
    return min(choices, key=lambda camp: (distance[camp], camp[0], camp[1]))


def last_arrival(stores: list[Cell], camps: list[Cell], open_cells: set[Cell]) -> int:
    walkers: dict[int, Cell] = {}  # where each person is who is on the way
    minute = 0
    while walkers or minute < len(stores):
        minute += 1
        walk(walkers, stores, open_cells)
        arrive(walkers, stores, open_cells)
        if minute <= len(stores):
            person = minute - 1
            camp = nearest_camp(stores[person], camps, open_cells)
            walkers[person] = camp
            open_cells.discard(camp)
    return minute


def main() -> None:
    side, people = map(int, input().split())
    open_cells = set()
    camps = []
    for row in range(1, side + 1):
        for column, word in enumerate(input().split(), 1):
            open_cells.add((row, column))
            if word == "1":
                camps.append((row, column))
    stores = []
    for _ in range(people):
        row, column = map(int, input().split())
        stores.append((row, column))
    print(last_arrival(stores, camps, open_cells))


if __name__ == "__main__":
    main()
