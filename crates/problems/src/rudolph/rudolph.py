"""A right solution to rudolph."""

Cell = tuple[int, int]

SANTA_STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # up, right, down, left
RUDOLPH_STEPS = SANTA_STEPS + [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def distance(first: Cell, second: Cell) -> int:
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2


def moved(cell: Cell, step: Cell, times: int = 1) -> Cell:
    return (cell[0] + step[0] * times, cell[1] + step[1] * times)


class Game:
    def __init__(self, side: int, rudolph: Cell, santas: dict[int, Cell]) -> None:
        self.side = side
        self.rudolph = rudolph
        self.cell_of = santas  # only the Santas that are not out
        self.santa_on = {cell: santa for santa, cell in santas.items()}
        self.scores = dict.fromkeys(santas, 0)
        self.stunned_until = dict.fromkeys(santas, 0)  # the last turn in which each is stunned

    def inside(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.side and 1 <= cell[1] <= self.side

    def lift(self, santa: int) -> None:
        """Take a Santa off the grid. It is out unless it is put back."""
        cell = self.cell_of.pop(santa)
        del self.santa_on[cell]

    def land(self, santa: int, cell: Cell, step: Cell) -> None:
        """Put a lifted Santa on a cell, and shift those in its way."""
        if not self.inside(cell):
            return
        if cell in self.santa_on:
            other = self.santa_on[cell]
            self.lift(other)
            self.land(other, moved(cell, step), step)
        self.cell_of[santa] = cell
        self.santa_on[cell] = santa

    def collide(self, santa: int, step: Cell, power: int, turn: int) -> None:
        """Score a collision, stun the Santa and throw it from Rudolph's cell."""
        self.scores[santa] += power
        self.stunned_until[santa] = turn + 1
        self.lift(santa)
        self.land(santa, moved(self.rudolph, step, power), step)

    def move_rudolph(self, power: int, turn: int) -> None:
        target = min(self.santa_on, key=lambda cell: (distance(self.rudolph, cell), -cell[0], -cell[1]))
        step = min(RUDOLPH_STEPS, key=lambda choice: distance(moved(self.rudolph, choice), target))
        self.rudolph = moved(self.rudolph, step)
        if self.rudolph in self.santa_on:
            self.collide(self.santa_on[self.rudolph], step, power, turn)

    def move_santa(self, santa: int, power: int, turn: int) -> None:
        if santa not in self.cell_of or turn <= self.stunned_until[santa]:
            return
        start = self.cell_of[santa]
        best = start
        for choice in SANTA_STEPS:
            cell = moved(start, choice)
            is_free = self.inside(cell) and cell not in self.santa_on
            if is_free and distance(cell, self.rudolph) < distance(best, self.rudolph):
                best = cell
        step = (best[0] - start[0], best[1] - start[1])
        if best == self.rudolph:
            self.collide(santa, (-step[0], -step[1]), power, turn)
        elif best != start:
            self.lift(santa)
            self.land(santa, best, step)

    def give_bonus(self) -> None:
        for santa in self.cell_of:
            self.scores[santa] += 1


def main() -> None:
    side, turns, count, rudolph_power, santa_power = map(int, input().split())
    rudolph_row, rudolph_column = map(int, input().split())
    santas = {}
    for _ in range(count):
        santa, row, column = map(int, input().split())
        santas[santa] = (row, column)
    numbers = sorted(santas)
    game = Game(side, (rudolph_row, rudolph_column), santas)
    for turn in range(1, turns + 1):
        if not game.cell_of:
            break
        game.move_rudolph(rudolph_power, turn)
        for santa in numbers:
            game.move_santa(santa, santa_power, turn)
        game.give_bonus()
    print(*[game.scores[santa] for santa in numbers])


if __name__ == "__main__":
    main()
