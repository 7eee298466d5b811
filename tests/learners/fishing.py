import sys

input = sys.stdin.readline


class Shark:
    def __init__(self, r, c, s, d, z):
        self.r = r
        self.c = c
        self.s = s
        self.d = d
        self.z = z

    def move(self):
        if self.d <= 2:
            self.r, back = bounce(self.r, self.s, self.d == 1, R)
            self.d = 1 if back else 2
        else:
            self.c, back = bounce(self.c, self.s, self.d == 4, C)
            self.d = 4 if back else 3


def bounce(pos, speed, back, length):
    left = speed % (2 * (length - 1))
    while left > 0:
        room = pos - 1 if back else length - pos
        if room == 0:
            back = not back
            continue
        go = min(room, left)
        pos += -go if back else go
        left -= go
    return pos, back


R, C, M = map(int, input().split())
sharks = {}
for _ in range(M):
    r, c, s, d, z = map(int, input().split())
    sharks[(r, c)] = Shark(r, c, s, d, z)

answer = 0
for king in range(1, C + 1):
    for row in range(1, R + 1):
        if (row, king) in sharks:
            answer += sharks.pop((row, king)).z
            break

    new_sharks = {}
    for shark in sharks.values():
        shark.move()
        key = (shark.r, shark.c)
        if key not in new_sharks or new_sharks[key].z < shark.z:
            new_sharks[key] = shark
    sharks = new_sharks

print(answer)
