import sys
from collections import deque

input = sys.stdin.readline

dx = [-1, -1, -1, 0, 0, 1, 1, 1]
dy = [-1, 0, 1, -1, 1, -1, 0, 1]


def spring_summer():
    for i in range(n):
        for j in range(n):
            alive = deque()
            dead = 0
            for age in tree[i][j]:
                if food[i][j] >= age:
                    food[i][j] -= age
                    alive.append(age + 1)
                else:
                    dead += age // 2
            tree[i][j] = alive
            food[i][j] += dead


def fall():
    for i in range(n):
        for j in range(n):
            for age in tree[i][j]:
                if age % 5 == 0:
                    for d in range(8):
                        nx, ny = i + dx[d], j + dy[d]
                        if 0 <= nx < n and 0 <= ny < n:
                            tree[nx][ny].appendleft(1)


def winter():
    for i in range(n):
        for j in range(n):
            food[i][j] += a[i][j]


n, m, k = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
food = [[5] * n for _ in range(n)]
tree = [[deque() for _ in range(n)] for _ in range(n)]
for _ in range(m):
    x, y, z = map(int, input().split())
    tree[x - 1][y - 1].append(z)

for _ in range(k):
    spring_summer()
    fall()
    winter()

cnt = 0
for i in range(n):
    for j in range(n):
        cnt += len(tree[i][j])
print(cnt)
