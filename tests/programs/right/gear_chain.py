"""A right solution to gear-chain."""

t = int(input())
gears = [input().strip() for _ in range(t)]


def turned(teeth, direction):
    return teeth[-1] + teeth[:-1] if direction == 1 else teeth[1:] + teeth[0]


def meshes(left):
    return gears[left][2] != gears[left + 1][6]


def plan(named, direction):
    turns = {named: direction}
    for i in range(named - 1, -1, -1):
        if not meshes(i):
            break
        turns[i] = -turns[i + 1]
    for i in range(named + 1, t):
        if not meshes(i - 1):
            break
        turns[i] = -turns[i - 1]
    return turns


k = int(input())
for _command in range(k):
    number, direction = map(int, input().split())
    for index, way in plan(number - 1, direction).items():
        gears[index] = turned(gears[index], way)
print(sum(1 for i in range(t) if gears[i][0] == "1"))
