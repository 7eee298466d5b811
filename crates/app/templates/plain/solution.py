def solve() -> int:
    """Read the case, and return its answer. Write one function for each phase, and call them from here."""
    sizes = list(map(int, input().split()))
    return len(sizes)


print(solve())
