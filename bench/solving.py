"""`solve` beside a good C++ contest solution."""

from pathlib import Path
from statistics import median

from tools import LARGEST_SIZES, SIMJUDGE, Bench, Command, milliseconds

ROUNDS = 5
STARTS = 300
MOST_CRLF_SLOWDOWN = 2
MOST_START_SLOWDOWN = 1.5
NUMBERS = {"dice-walk": "23288", "dice-stamp": "14499", "gears": "14891", "gear-chain": "15662"}
# The problem, the least speed-up, and the most megabytes.
GOALS = {
    "walk-random": ("dice-walk", 15, 32),
    "walk-one-region": ("dice-walk", 12, 32),
    "walk-percolation": ("dice-walk", 5, 110),
    "walk-serpentine": ("dice-walk", 2.5, 110),
    "walk-long-cycle": ("dice-walk", 2.5, 110),
    "stamp": ("dice-stamp", 3, 10),
    "gears": ("gears", 4, 10),
    "chain-random": ("gear-chain", 1.2, 16),
    "chain-runs-30": ("gear-chain", 1, 16),
    "chain-runs-1000": ("gear-chain", 12, 16),
    "chain-runs-100000": ("gear-chain", 0.2, 16),
    "chain-all-meshing": ("gear-chain", 0.25, 16),
}
# The baseline needs minutes for these answers, so they are held against its time on chain-random.
BASELINE_ANSWERS = {"chain-runs-100000": b"500004\n", "chain-all-meshing": b"500000\n"}


def large_inputs(bench: Bench) -> None:
    bench.table("Workload", "Time", "Speed-up", "Goal", "Memory", "Goal", "CRLF / LF")
    for name, (problem, least_speedup, most_megabytes) in GOALS.items():
        source = bench.capture("in", [bench.folder / "workloads", name])
        crlf = bench.folder / "crlf.in"
        crlf.write_bytes(source.read_bytes().replace(b"\n", b"\r\n"))
        is_too_slow = name in BASELINE_ANSWERS
        easier = bench.capture("easier.in", [bench.folder / "workloads", "chain-random"]) if is_too_slow else source
        runs: dict[str, tuple[Command, Path]] = {
            "ours": ([SIMJUDGE, "solve", problem], source),
            "crlf": ([SIMJUDGE, "solve", problem], crlf),
            "theirs": ([bench.folder / "baseline", NUMBERS[problem]], easier),
        }
        rounds = [{who: bench.measure(*run, out=who) for who, run in runs.items()} for _ in range(ROUNDS)]
        ours, with_crlf, theirs = (min(costs[who].seconds for costs in rounds) for who in runs)
        megabytes = max(costs["ours"].megabytes for costs in rounds)
        answer = BASELINE_ANSWERS.get(name, (bench.folder / "theirs").read_bytes())
        bench.row(
            name,
            milliseconds(ours),
            f"{theirs / ours:.2f}x",
            f"{least_speedup}x",
            f"{megabytes:.0f} MB",
            f"{most_megabytes} MB",
            f"{with_crlf / ours:.2f}",
            answer=all((bench.folder / who).read_bytes() == answer for who in ("ours", "crlf")),
            speed=theirs / ours >= least_speedup,
            memory=megabytes <= most_megabytes,
            crlf=with_crlf / ours <= MOST_CRLF_SLOWDOWN,
        )


def start_to_exit(bench: Bench) -> None:
    bench.table("Largest official input", "simjudge", "C++", f"Ratio (goal {MOST_START_SLOWDOWN})")
    for problem, size in LARGEST_SIZES.items():
        source = bench.capture("in", [SIMJUDGE, "gen", problem, "--size", size])
        commands: list[Command] = [[SIMJUDGE, "solve", problem], [bench.folder / "baseline", NUMBERS[problem]]]
        rounds = [[bench.measure(command, source).seconds for command in commands] for _ in range(STARTS)]
        ours, theirs = (median(times) for times in zip(*rounds, strict=True))
        cells = milliseconds(ours), milliseconds(theirs), f"{ours / theirs:.2f}"
        bench.row(problem, *cells, start=ours / theirs <= MOST_START_SLOWDOWN)
