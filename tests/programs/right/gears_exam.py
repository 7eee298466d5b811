"""A right solution to gears, in the exam's format."""

from collections import deque

for test_case in range(1, int(input()) + 1):
    gears = [deque(input().strip()) for _ in range(4)]
    score = 0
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
    for index, teeth in enumerate(gears):
        if teeth[0] == "1":
            score += 2**index
    print(f"#{test_case} {score}")
