"""A right solution to gears."""

from collections import deque

gears = [deque(input().strip()) for _ in range(4)]
for _ in range(int(input())):
    number, direction = map(int, input().split())
    turns = {number - 1: direction}
    for gear in range(number, 4):
        if gears[gear - 1][2] == gears[gear][6]:
            break
        turns[gear] = -turns[gear - 1]
    for gear in range(number - 2, -1, -1):
        if gears[gear][2] == gears[gear + 1][6]:
            break
        turns[gear] = -turns[gear + 1]
    for gear, turn in turns.items():
        gears[gear].rotate(turn)
print(sum(2**index for index, gear in enumerate(gears) if gear[0] == "1"))
