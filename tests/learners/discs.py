import sys
from collections import deque

input = sys.stdin.readline

n, m, t = map(int, input().split())
circle = [deque(map(int, input().split())) for _ in range(n)]

for _ in range(t):
    x, d, k = map(int, input().split())
    for i in range(x - 1, n, x):
        if d == 0:
            circle[i].rotate(k)
        else:
            circle[i].rotate(-k)

    same = set()
    for i in range(n):
        for j in range(m):
            if circle[i][j] == 0:
                continue
            if circle[i][j] == circle[i][(j + 1) % m]:
                same.add((i, j))
                same.add((i, (j + 1) % m))
            if i + 1 < n and circle[i][j] == circle[i + 1][j]:
                same.add((i, j))
                same.add((i + 1, j))

    if same:
        for i, j in same:
            circle[i][j] = 0
    else:
        nums = [v for row in circle for v in row if v != 0]
        if len(nums) == 0:
            continue
        avg = sum(nums) / len(nums)
        for i in range(n):
            for j in range(m):
                if circle[i][j] == 0:
                    continue
                if circle[i][j] > avg:
                    circle[i][j] -= 1
                elif circle[i][j] < avg:
                    circle[i][j] += 1

print(sum(sum(row) for row in circle))
