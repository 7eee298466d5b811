"""A right solution to cubing."""

from itertools import product

Vector = tuple[int, int, int]  # x runs to the right, y up, and z to the front
Place = tuple[Vector, Vector]  # a small cube, and the way that its sticker faces

FACES = {
    "U": (0, 1, 0),
    "D": (0, -1, 0),
    "F": (0, 0, 1),
    "B": (0, 0, -1),
    "L": (-1, 0, 0),
    "R": (1, 0, 0),
}
COLOURS = {"U": "w", "D": "y", "F": "r", "B": "o", "L": "g", "R": "b"}


def in_layer(position: Vector, face: str) -> bool:
    x, y, z = position
    face_x, face_y, face_z = FACES[face]
    return x * face_x + y * face_y + z * face_z == 1


def clockwise(vector: Vector, face: str) -> Vector:
    """Turn a vector by 90 degrees, clockwise for someone looking at the face."""
    x, y, z = vector
    turned = {
        "U": (-z, y, x),
        "D": (z, y, -x),
        "F": (y, -x, z),
        "B": (-y, x, z),
        "L": (x, -z, y),
        "R": (x, z, -y),
    }
    return turned[face]


def solved_cube() -> dict[Place, str]:
    cube = {}
    for x, y, z in product((-1, 0, 1), repeat=3):
        for face, facing in FACES.items():
            if in_layer((x, y, z), face):
                cube[(x, y, z), facing] = COLOURS[face]
    return cube


def list_moves(places: list[Place]) -> dict[str, list[tuple[Place, Place]]]:
    """For each move, list from where to where its stickers go."""
    moves = {}
    for face in FACES:
        shifts = []
        for position, facing in places:
            if in_layer(position, face):
                target = (clockwise(position, face), clockwise(facing, face))
                shifts.append(((position, facing), target))
        moves[face + "+"] = shifts
        moves[face + "-"] = [(target, source) for source, target in shifts]
    return moves


def main() -> None:
    moves = list_moves(list(solved_cube()))
    for _ in range(int(input())):
        input()  # The number of moves is not needed.
        cube = solved_cube()
        for move in input().split():
            before = cube.copy()
            for source, target in moves[move]:
                cube[target] = before[source]
        for z in (-1, 0, 1):
            print("".join(cube[(x, 1, z), FACES["U"]] for x in (-1, 0, 1)))


if __name__ == "__main__":
    main()
