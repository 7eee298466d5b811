def solve() -> int:
    """Read one whole case, and return its answer. Make all state in here, so that each case begins afresh."""
    sizes = list(map(int, input().split()))
    return len(sizes)


for test_case in range(1, int(input()) + 1):
    print(f"#{test_case} {solve()}")
