from collections import Counter


def calc(arr):
    result = []
    max_len = 0
    for row in arr:
        cnt = Counter(row)
        del cnt[0]
        new = []
        for num, times in sorted(cnt.items(), key=lambda x: (x[1], x[0])):
            new.append(num)
            new.append(times)
        new = new[:100]
        max_len = max(max_len, len(new))
        result.append(new)
    for row in result:
        row += [0] * (max_len - len(row))
    return result


def transpose(arr):
    return [[arr[i][j] for i in range(len(arr))] for j in range(len(arr[0]))]


r, c, k = map(int, input().split())
r -= 1
c -= 1
A = [list(map(int, input().split())) for _ in range(3)]

for t in range(101):
    if r < len(A) and c < len(A[0]) and A[r][c] == k:
        print(t)
        break
    is_r = len(A) >= len(A[0])
    A = calc(A) if is_r else transpose(calc(transpose(A)))
else:
    print(-1)
