"""A right solution to proctors."""


def proctors_for(candidates: int, by_chief: int, by_assistant: int) -> int:
    """Return the proctors that one room needs: its chief, and assistants for the candidates who are left."""
    left = max(0, candidates - by_chief)
    # Rounded up, because the last few candidates need an assistant too.
    assistants = (left + by_assistant - 1) // by_assistant
    return 1 + assistants


def main() -> None:
    input()  # N is not needed.
    rooms = list(map(int, input().split()))
    by_chief, by_assistant = map(int, input().split())
    total = 0
    for candidates in rooms:
        total += proctors_for(candidates, by_chief, by_assistant)
    print(total)


if __name__ == "__main__":
    main()
