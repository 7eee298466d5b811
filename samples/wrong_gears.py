"""A solution to gears with one mistake in it, for `simjudge judge` to find."""

gears = [input() for _ in range(4)]


def turn(gear, direction, came_from):
    teeth = gears[gear]
    gears[gear] = teeth[-direction:] + teeth[:-direction]
    left, right = gear - 1, gear + 1
    if left >= 0 and left != came_from and gears[left][2] != gears[gear][6]:
        turn(left, -direction, gear)
    if right < 4 and right != came_from and gears[gear][2] != gears[right][6]:
        turn(right, -direction, gear)


for _ in range(int(input())):
    number, direction = map(int, input().split())
    turn(number - 1, direction, None)
print(sum(2**gear for gear in range(4) if gears[gear][0] == "1"))
