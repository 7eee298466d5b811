n = int(input())
nums = list(map(int, input().split()))
add, sub, mul, div = map(int, input().split())

max_value = -1000000000
min_value = 1000000000


def dfs(i, now, add, sub, mul, div):
    global max_value, min_value
    if i == n:
        max_value = max(max_value, now)
        min_value = min(min_value, now)
        return
    if add > 0:
        dfs(i + 1, now + nums[i], add - 1, sub, mul, div)
    if sub > 0:
        dfs(i + 1, now - nums[i], add, sub - 1, mul, div)
    if mul > 0:
        dfs(i + 1, now * nums[i], add, sub, mul - 1, div)
    if div > 0:
        dfs(i + 1, int(now / nums[i]), add, sub, mul, div - 1)


dfs(1, nums[0], add, sub, mul, div)
print(max_value)
print(min_value)
