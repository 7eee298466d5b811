n = int(input())
rooms = list(map(int, input().split()))
b, c = map(int, input().split())

total = 0
for people in rooms:
    rest = people - b
    total += 1 + (rest + c - 1) // c
print(total)
