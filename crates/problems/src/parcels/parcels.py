"""A right solution to parcels."""

from dataclasses import dataclass


@dataclass
class Parcel:
    """A parcel fills the rows top to bottom and the columns left to right, both ends included."""

    number: int
    top: int
    bottom: int
    left: int
    right: int


def share_a_row(one: Parcel, other: Parcel) -> bool:
    return one.top <= other.bottom and other.top <= one.bottom


def share_a_column(one: Parcel, other: Parcel) -> bool:
    return one.left <= other.right and other.left <= one.right


def drop(parcel: Parcel, parcels: list[Parcel], side: int) -> None:
    """Let a parcel fall until it meets the floor or another parcel."""
    support = side + 1
    for other in parcels:
        if other.top > parcel.bottom and share_a_column(parcel, other):
            support = min(support, other.top)
    fall = support - 1 - parcel.bottom
    parcel.top += fall
    parcel.bottom += fall


def load(count: int, side: int) -> list[Parcel]:
    """Read the parcels, and drop each from just above the hold."""
    parcels: list[Parcel] = []
    for _ in range(count):
        number, height, width, column = map(int, input().split())
        parcel = Parcel(number, top=1 - height, bottom=0, left=column, right=column + width - 1)
        drop(parcel, parcels, side)
        parcels.append(parcel)
    return parcels


def can_leave(parcel: Parcel, parcels: list[Parcel], to_left: bool) -> bool:
    for other in parcels:
        on_that_side = other.right < parcel.left if to_left else other.left > parcel.right
        if on_that_side and share_a_row(parcel, other):
            return False
    return True


def next_to_leave(parcels: list[Parcel], to_left: bool) -> Parcel:
    free = [parcel for parcel in parcels if can_leave(parcel, parcels, to_left)]
    return min(free, key=lambda parcel: parcel.number)


def settle(parcels: list[Parcel], side: int) -> None:
    """Drop the lowest parcels first, so that each lands on ones that are already at rest."""
    for parcel in sorted(parcels, key=lambda parcel: -parcel.bottom):
        drop(parcel, parcels, side)


def main() -> None:
    side, count = map(int, input().split())
    parcels = load(count, side)
    to_left = True
    while parcels:
        leaving = next_to_leave(parcels, to_left)
        print(leaving.number)
        parcels.remove(leaving)
        settle(parcels, side)
        to_left = not to_left


if __name__ == "__main__":
    main()
