import sys

input = sys.stdin.readline

dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]


def solve(r, c, d):
    cnt = 0
    while True:
        if room[r][c] == 0:
            room[r][c] = 2  # 청소한 칸
            cnt += 1

        for _ in range(4):
            d = (d + 3) % 4
            nr, nc = r + dr[d], c + dc[d]
            if room[nr][nc] == 0:
                r, c = nr, nc
                break
        else:
            # 후진
            br, bc = r - dr[d], c - dc[d]
            if room[br][bc] == 1:
                return cnt
            r, c = br, bc


N, M = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(N)]
print(solve(r, c, d))
