import copy
import sys
from collections import deque

input = sys.stdin.readline

# 1 오른쪽, 2 왼쪽, 3 위, 4 아래
dx = [0, 0, 0, -1, 1]
dy = [0, 1, -1, 0, 0]
side = {1: (3, 4), 2: (3, 4), 3: (1, 2), 4: (1, 2)}

R, C, K = map(int, input().split())
heaters = []
targets = []
for i in range(R):
    line = list(map(int, input().split()))
    for j in range(C):
        if line[j] == 5:
            targets.append((i, j))
        elif line[j] > 0:
            heaters.append((i, j, line[j]))

wall = [[[False] * 5 for _ in range(C)] for _ in range(R)]
for _ in range(int(input())):
    x, y, t = map(int, input().split())
    x -= 1
    y -= 1
    if t == 0:
        wall[x][y][3] = True
        wall[x - 1][y][4] = True
    else:
        wall[x][y][1] = True
        wall[x][y + 1][2] = True

temp = [[0] * C for _ in range(R)]


def can_go(x, y, d):
    return 0 <= x + dx[d] < R and 0 <= y + dy[d] < C and not wall[x][y][d]


def blow(hx, hy, d):
    q = deque([(hx + dx[d], hy + dy[d], 5)])
    seen = set()
    while q:
        x, y, power = q.popleft()
        temp[x][y] += power
        if power == 1:
            continue
        starts = [(x, y)]
        for s in side[d]:
            if can_go(x, y, s):
                starts.append((x + dx[s], y + dy[s]))
        for a, b in starts:
            nx, ny = a + dx[d], b + dy[d]
            if can_go(a, b, d) and (nx, ny) not in seen:
                seen.add((nx, ny))
                q.append((nx, ny, power - 1))


def control():
    new = copy.deepcopy(temp)
    for x in range(R):
        for y in range(C):
            for d in range(1, 5):
                if not can_go(x, y, d):
                    continue
                nx, ny = x + dx[d], y + dy[d]
                if temp[x][y] > temp[nx][ny]:
                    diff = (temp[x][y] - temp[nx][ny]) // 4
                    new[x][y] -= diff
                    new[nx][ny] += diff
    return new


def decrease():
    for x in range(R):
        for y in range(C):
            if (x == 0 or x == R - 1 or y == 0 or y == C - 1) and temp[x][y] > 0:
                temp[x][y] -= 1


def check():
    return all(temp[x][y] >= K for x, y in targets)


choco = 0
while choco <= 100:
    for hx, hy, d in heaters:
        blow(hx, hy, d)
    temp = control()
    decrease()
    choco += 1
    if check():
        break
print(choco)
