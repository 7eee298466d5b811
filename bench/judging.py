"""`judge` beside a bare shell loop, and its explanation beside a bare run."""

import json
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tools import PROJECT, SIMJUDGE, Bench, Command, milliseconds, solution

ROUNDS = {"Python": 5, "Java": 3, "C": 15}
SLOW_ROUNDS = 5
LEAST_SPEED_UPS = {"Python": 10, "Java": 25, "C": 1}
MOST_EDITED_SHARE = 0.5
BARE_RUNS = 5
MOST_BARE_RUNS = 120
PROGRAMS = PROJECT / "tests/programs"
LOOP = 'for test in "$0"/*.in; do "$@" < "$test" | cmp -s - "${test%.in}.out" || exit 1; done'


def inputs_that_are_run(bench: Bench) -> Path:
    """A folder with every input of a judgement of gears, and its answer. A program that keeps them is judged."""
    folder = bench.folder / "all-inputs"
    folder.mkdir()
    keep = 'name=$(mktemp "$1/XXXXXXXX") && tee "$name.in" | "$0" solve gears | tee "$name.out"'
    bench.measure([SIMJUDGE, "judge", "gears", "--", "sh", "-c", keep, SIMJUDGE, folder])
    return folder


def beside_a_shell_loop(bench: Bench) -> None:
    tests, java, c = inputs_that_are_run(bench), PROGRAMS / "right/Gears.java", PROGRAMS / "right/gears.c"
    count = len(list(tests.glob("*.in")))
    subprocess.run(["javac", "-d", bench.folder, java], check=True)
    subprocess.run(["gcc", "-O2", c, "-o", bench.folder / "program"], check=True)
    programs: dict[str, tuple[Path, Command]] = {
        "Python": (solution("gears"), [sys.executable, solution("gears")]),
        "Java": (java, ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", bench.folder, "Gears"]),
        "C": (c, [bench.folder / "program"]),
    }
    bench.table(f"A cached right program, on {count} inputs", "simjudge", "Shell loop", "Speed-up", "Goal")
    for name, (source, start) in programs.items():
        commands: list[Command] = [[SIMJUDGE, "judge", "gears", source], ["sh", "-c", LOOP, tests, *start]]
        bench.measure([*commands[0], "--json"])
        judged = json.loads(bench.output())
        if judged["passed"] + judged["further"] != count:
            raise SystemExit(f"{name} was not run on all {count} inputs")
        rounds = [[bench.measure(command).seconds for command in commands] for _ in range(ROUNDS[name])]
        ours, loop = (median(times) for times in zip(*rounds, strict=True))
        cells = milliseconds(ours), milliseconds(loop), f"{loop / ours:.1f}x", f"{LEAST_SPEED_UPS[name]}x"
        bench.row(name, *cells, judge=loop / ours >= LEAST_SPEED_UPS[name])


def edited_beside_a_plain_build(bench: Bench) -> None:
    """The other side compiles without the precompiled header, and then judges the result as a command."""
    bench.table("An edited C++ file", "simjudge", "g++, then simjudge", f"Ratio (goal {MOST_EDITED_SHARE})")
    source, program = bench.folder / "edited.cpp", bench.folder / "program"
    text = "#include <bits/stdc++.h>\n" + (PROGRAMS / "right/gears.c").read_text("utf-8")
    plain = 'g++ -O2 -std=gnu++17 -w "$1" -o "$2" && "$0" judge gears -- "$2"'
    commands: list[Command] = [[SIMJUDGE, "judge", "gears", source], ["sh", "-c", plain, SIMJUDGE, source, program]]
    rounds = []
    for edit in range(1 + SLOW_ROUNDS):
        source.write_text(f"{text}// Edit {edit}\n", "utf-8")
        rounds.append([bench.measure(command).seconds for command in commands])
    ours, theirs = (median(times) for times in zip(*rounds[1:], strict=True))
    cells = milliseconds(ours), milliseconds(theirs), f"{ours / theirs:.2f}"
    bench.row("with bits/stdc++.h", *cells, header=ours / theirs <= MOST_EDITED_SHARE)


def wrong_python_programs(cases: str) -> Iterator[tuple[str, str]]:
    """Each program's problem and text."""
    for problem, programs in tomllib.loads((PROGRAMS / f"cases/{cases}.toml").read_text("utf-8")).items():
        for program in programs.values():
            # The programs for gears are edits of the one in C.
            if problem != "gears" and "base" not in program:
                own = PROGRAMS / f"right/{problem.replace('-', '_')}.py"
                text = (own if own.exists() else solution(problem)).read_text("utf-8")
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
            sample = bench.suite(problem)[0]
            bare = median(bench.measure([sys.executable, source], sample).seconds for _ in range(BARE_RUNS))
            ratios.append(bench.measure([SIMJUDGE, "judge", problem, source, "--json"], fails=True).seconds / bare)
            numbers.append(len(json.loads(bench.output())["failure"]["input"].split()))
        cells = f"{len(ratios)}", f"{median(ratios):.0f}", f"{max(ratios):.0f}", f"{median(numbers):g}"
        bench.row(cases, *cells, explain=median(ratios) <= MOST_BARE_RUNS)
