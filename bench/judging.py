"""`judge` beside a bare shell loop, and its explanation beside a bare run."""

import json
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from statistics import median

from tools import PROJECT, SIMJUDGE, Bench, Command, milliseconds

ROUNDS = 15
BARE_RUNS = 5
MOST_LOOP_SLOWDOWN = 1.2
MOST_BARE_RUNS = 120
PROGRAMS = PROJECT / "tests/programs"
LOOP = 'for test in "$1"/*.in; do "$0" < "$test" | cmp -s - "${test%.in}.out" || exit 1; done'


def beside_a_shell_loop(bench: Bench) -> None:
    source, program, tests = PROGRAMS / "right/gears.c", bench.folder / "program", bench.folder / "tests"
    subprocess.run(["gcc", "-O2", source, "-o", program], check=True)
    bench.measure([SIMJUDGE, "export", "gears", tests, "--force"])
    judge: Command = [SIMJUDGE, "judge", "gears", source]
    commands: list[Command] = [["sh", "-c", LOOP, program, tests], judge, [*judge, "--jobs", "1"]]
    bench.measure(judge)
    rounds = [[bench.measure(command).seconds for command in commands] for _ in range(ROUNDS)]
    loop, ours, alone = (median(times) for times in zip(*rounds, strict=True))
    bench.table("A cached C program", "simjudge", "Shell loop", f"Ratio (goal {MOST_LOOP_SLOWDOWN})")
    cells = milliseconds(ours), milliseconds(loop), f"{ours / loop:.2f}"
    bench.row("default", *cells, judge=ours / loop <= MOST_LOOP_SLOWDOWN)
    bench.row("with --jobs 1", milliseconds(alone), milliseconds(loop), f"{alone / loop:.2f}")


def wrong_python_programs(cases: str) -> Iterator[tuple[str, str]]:
    """Each program's problem and text."""
    for problem, programs in tomllib.loads((PROGRAMS / f"cases/{cases}.toml").read_text("utf-8")).items():
        right = PROGRAMS / "right" / (problem.replace("-", "_") + ".py")
        for program in programs.values():
            if right.exists() and "base" not in program:
                text = right.read_text("utf-8")
                for old, new in program["edits"]:
                    text = text.replace(old, new)
                yield problem, text


def beside_a_bare_run(bench: Bench) -> None:
    bench.table("Wrong Python programs", "Count", f"Bare runs (goal {MOST_BARE_RUNS})", "Worst", "Numbers in the input")
    source = bench.folder / "wrong.py"
    for cases in ("catalogue", "uncatalogued"):
        ratios, numbers = [], []
        for problem, text in wrong_python_programs(cases):
            source.write_text(text, "utf-8")
            shutil.rmtree(bench.folder / "cache", ignore_errors=True)
            sample = PROJECT / f"samples/{problem}.txt"
            bare = median(bench.measure([sys.executable, source], sample).seconds for _ in range(BARE_RUNS))
            ratios.append(bench.measure([SIMJUDGE, "judge", problem, source, "--json"], fails=True).seconds / bare)
            numbers.append(len(json.loads((bench.folder / "out").read_bytes())["failure"]["input"].split()))
        cells = f"{len(ratios)}", f"{median(ratios):.0f}", f"{max(ratios):.0f}", f"{median(numbers):g}"
        bench.row(cases, *cells, explain=median(ratios) <= MOST_BARE_RUNS)
