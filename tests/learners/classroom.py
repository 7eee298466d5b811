import sys

input = sys.stdin.readline

n = int(input())
like = {}
for _ in range(n * n):
    data = list(map(int, input().split()))
    like[data[0]] = data[1:]

seat = [[0] * (n + 1) for _ in range(n + 1)]
delta = [(-1, 0), (1, 0), (0, -1), (0, 1)]

for student in like:
    cand = []
    for r in range(1, n + 1):
        for c in range(1, n + 1):
            if seat[r][c] != 0:
                continue
            friend, empty = 0, 0
            for dr, dc in delta:
                nr, nc = r + dr, c + dc
                if 1 <= nr <= n and 1 <= nc <= n:
                    if seat[nr][nc] in like[student]:
                        friend += 1
                    elif seat[nr][nc] == 0:
                        empty += 1
            cand.append((friend, empty, r, c))
    cand.sort(key=lambda x: (-x[0], -x[1], x[2], x[3]))
    seat[cand[0][2]][cand[0][3]] = student

point = [0, 1, 10, 100, 1000]
total = 0
for i in range(1, n + 1):
    for j in range(1, n + 1):
        cnt = 0
        for dr, dc in delta:
            ni, nj = i + dr, j + dc
            if 1 <= ni <= n and 1 <= nj <= n and seat[ni][nj] in like[seat[i][j]]:
                cnt += 1
        total += point[cnt]
print(total)
