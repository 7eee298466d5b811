"""Each problem beside its own Python solution."""

import sys
from statistics import geometric_mean

from tools import SIMJUDGE, Bench, Command, milliseconds, problems, solution

ROUNDS = 3
# The heaviest test is the one among the last few that takes the solution longest.
CANDIDATES = 4
LEAST_MEAN_SPEED_UP = 20
MOST_OWN_SHARE = 0.2


def beside_python(bench: Bench) -> None:
    bench.table("Heaviest test", "solve", "Python", "Speed-up", "Drawing the suite", f"Share (goal {MOST_OWN_SHARE})")
    speed_ups = []
    for problem in problems():
        python: Command = [sys.executable, solution(problem)]
        _, heaviest = max((bench.measure(python, test).seconds, test) for test in bench.suite(problem)[-CANDIDATES:])
        commands: list[Command] = [[SIMJUDGE, "solve", problem], python]
        rounds = [[bench.measure(command, heaviest).seconds for command in commands] for _ in range(ROUNDS)]
        ours, theirs = (min(times) for times in zip(*rounds, strict=True))
        speed_ups.append(theirs / ours)
        export: Command = [SIMJUDGE, "export", problem, heaviest.parent, "--force"]
        own = min(bench.measure(export).seconds for _ in range(ROUNDS))
        share = own / bench.measure([SIMJUDGE, "judge", problem, solution(problem)]).seconds
        cells = milliseconds(ours), milliseconds(theirs), f"{theirs / ours:.0f}x", milliseconds(own), f"{share:.2f}"
        bench.row(problem, *cells, share=share < MOST_OWN_SHARE)
    mean = geometric_mean(speed_ups)
    bench.row(
        "geometric mean",
        "",
        "",
        f"{mean:.0f}x (goal {LEAST_MEAN_SPEED_UP}x)",
        "",
        "",
        solve=mean >= LEAST_MEAN_SPEED_UP,
    )
