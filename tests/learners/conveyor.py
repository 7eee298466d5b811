from collections import deque

n, k = map(int, input().split())
belt = deque(map(int, input().split()))
robot = deque([0] * n)
step = 0

while True:
    step += 1
    # 1. 회전
    belt.rotate(1)
    robot.rotate(1)
    robot[-1] = 0

    # 2. 로봇 이동
    for i in range(n - 2, -1, -1):
        if robot[i] == 1 and robot[i + 1] == 0 and belt[i + 1] >= 1:
            robot[i] = 0
            robot[i + 1] = 1
            belt[i + 1] -= 1
    robot[n - 1] = 0

    # 3. 올리기
    if belt[0] > 0:
        robot[0] = 1
        belt[0] -= 1

    # 4. 종료 확인
    if belt.count(0) >= k:
        break

print(step)
