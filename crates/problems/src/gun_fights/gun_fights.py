"""A right solution to gun-fights."""

from dataclasses import dataclass

Cell = tuple[int, int]
Guns = dict[Cell, list[int]]  # the guns on each cell of the grid

NO_GUN = 0
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # up, right, down, left


@dataclass
class Player:
    cell: Cell
    direction: int
    ability: int
    gun: int = NO_GUN
    points: int = 0


def ahead(player: Player) -> Cell:
    row_step, column_step = STEPS[player.direction]
    return (player.cell[0] + row_step, player.cell[1] + column_step)


def strength(player: Player) -> int:
    return player.ability + player.gun


def drop_gun(guns: Guns, player: Player) -> None:
    if player.gun != NO_GUN:
        guns[player.cell].append(player.gun)
        player.gun = NO_GUN


def rearm(guns: Guns, player: Player) -> None:
    drop_gun(guns, player)
    pile = guns[player.cell]
    if pile:
        player.gun = max(pile)
        pile.remove(player.gun)


def step_forward(guns: Guns, player: Player) -> None:
    if ahead(player) not in guns:  # outside the grid
        player.direction = (player.direction + 2) % 4
    player.cell = ahead(player)


def fight(first: Player, second: Player) -> tuple[Player, Player]:
    """Return the winner and the loser."""
    if (strength(first), first.ability) > (strength(second), second.ability):
        return first, second
    return second, first


def retreat(guns: Guns, player_on: dict[Cell, Player], loser: Player) -> None:
    drop_gun(guns, loser)
    while ahead(loser) not in guns or ahead(loser) in player_on:
        loser.direction = (loser.direction + 1) % 4
    loser.cell = ahead(loser)
    player_on[loser.cell] = loser
    rearm(guns, loser)


def take_turn(guns: Guns, player_on: dict[Cell, Player], player: Player) -> None:
    del player_on[player.cell]
    step_forward(guns, player)
    if player.cell not in player_on:
        player_on[player.cell] = player
        rearm(guns, player)
        return
    winner, loser = fight(player, player_on[player.cell])
    winner.points += strength(winner) - strength(loser)
    player_on[winner.cell] = winner
    retreat(guns, player_on, loser)
    rearm(guns, winner)


def main() -> None:
    side, count, rounds = map(int, input().split())
    guns: Guns = {}
    for row in range(1, side + 1):
        for column, power in enumerate(map(int, input().split()), 1):
            guns[row, column] = [] if power == NO_GUN else [power]
    players = []
    for _ in range(count):
        row, column, direction, ability = map(int, input().split())
        players.append(Player((row, column), direction, ability))
    player_on = {player.cell: player for player in players}
    for _ in range(rounds):
        for player in players:
            take_turn(guns, player_on, player)
    print(*[player.points for player in players])


if __name__ == "__main__":
    main()
