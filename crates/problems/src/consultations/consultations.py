"""A right solution to consultations. Days count from 0."""

Job = tuple[int, int]  # length, pay


def best_pay(jobs: list[Job], day: int) -> int:
    """Return the most that can be earned from this day on. There are at most 2^15 choices, so all are tried."""
    if day == len(jobs):
        return 0
    length, pay = jobs[day]
    if_skipped = best_pay(jobs, day + 1)
    next_free_day = day + length
    if next_free_day > len(jobs):
        return if_skipped
    if_taken = pay + best_pay(jobs, next_free_day)
    return max(if_skipped, if_taken)


def main() -> None:
    days = int(input())
    jobs = []
    for _ in range(days):
        length, pay = map(int, input().split())
        jobs.append((length, pay))
    print(best_pay(jobs, 0))


if __name__ == "__main__":
    main()
