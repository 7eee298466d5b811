N, M = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(N)]
moves = [tuple(map(int, input().split())) for _ in range(M)]

dy = [0, -1, -1, -1, 0, 1, 1, 1]
dx = [-1, -1, 0, 1, 1, 1, 0, -1]
clouds = [(N - 1, 0), (N - 1, 1), (N - 2, 0), (N - 2, 1)]

for d, s in moves:
    moved = set()
    for y, x in clouds:
        ny = (y + dy[d - 1] * s) % N
        nx = (x + dx[d - 1] * s) % N
        moved.add((ny, nx))

    for y, x in moved:
        water[y][x] += 1

    # 물복사버그
    for y, x in moved:
        cnt = 0
        for i in range(1, 8, 2):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < N and 0 <= nx < N and water[ny][nx] > 0:
                cnt += 1
        water[y][x] += cnt

    clouds = []
    for y in range(N):
        for x in range(N):
            if water[y][x] >= 2 and (y, x) not in moved:
                water[y][x] -= 2
                clouds.append((y, x))

print(sum(map(sum, water)))
