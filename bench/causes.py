"""How often `judge` finds the line or the phase of a fault, and how often it gives a false lead.

The programs in tests/learners are right, and their files list faults to put into them. The searches for lines and
phases were not tuned on those that are held out.
"""

import json
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from statistics import median
from typing import Any, NamedTuple

from tools import PROJECT, SIMJUDGE, Bench

BARE_RUNS = 5
MOST_BARE_RUNS = 120
# For each kind of trial: the least share that must be right, and the most that may be wrong.
GOALS = {
    "One token: the line": (0.7, 0.1),
    "Missing logic: the phase": (0.7, 1.0),
    "Missing logic, with prints: the phase": (0.0, 1.0),
    "Right states, watched: no difference": (0.98, 0.02),
    "Right states, printed: no difference": (0.98, 0.02),
}
LINE, PHASE, PRINTED_PHASE, WATCHED, PRINTED = GOALS
# These spoil every answer, or some, so that a program whose states are right is looked into.
SPOILER = (
    "say = print\n"
    "def print(*words, **how):\n"
    "    is_answer = len(words) == 1 and type(words[0]) is int and not how\n"
    "    say(*([words[0] + 1 + words[0] % 3] if is_answer and {} else words), **how)\n"
)
SPOILERS = [SPOILER.format("True"), SPOILER.format("words[0] % 2")]


class Trial(NamedTuple):
    kind: str
    problem: str
    is_held_out: bool
    text: str
    truth: int | str | None


def edited(text: str, edits: list[list[str]]) -> str:
    for old, new in edits:
        text = text.replace(old, new)
    return text


def trials() -> Iterator[Trial]:
    for file in sorted(PROJECT.glob("tests/learners/*.py")):
        right, cases = file.read_text("utf-8"), tomllib.loads(file.with_suffix(".toml").read_text("utf-8"))
        about = file.stem.replace("_", "-"), cases["held_out"]
        for fault in cases["token"]:
            line = right[: right.index(fault["edits"][0][0].strip("\n"))].count("\n") + 1
            yield Trial(LINE, *about, edited(right, fault["edits"]), line)
        if "prints" not in cases:
            continue
        printing = edited(right, cases["prints"]["edits"])
        for fault in cases["logic"]:
            is_in_a_phase = fault["phase"] != "answer"
            for kinds, text in (((WATCHED, PHASE), right), ((PRINTED, PRINTED_PHASE), printing)):
                truth = fault["phase"] if is_in_a_phase else None
                yield Trial(kinds[is_in_a_phase], *about, edited(text, fault["edits"]), truth)
        for spoiler in SPOILERS:
            yield Trial(WATCHED, *about, spoiler + right, None)
            yield Trial(PRINTED, *about, spoiler + printing, None)


def outcome(trial: Trial, failure: Any) -> str:
    divergence = failure["divergence"]
    if trial.truth is None:
        # A named mistake in the answer's calculation shows in the trace's running total.
        return "wrong" if divergence and divergence["from"] != "mistake" else "right"
    found = failure["lines"] if trial.kind == LINE else [divergence["phase"]] if divergence else []
    return "right" if trial.truth in found else "wrong" if found else "silent"


def lines_and_phases(bench: Bench) -> None:
    source, tallies, ratios = bench.folder / "wrong.py", Counter[tuple[str, bool, str]](), []
    samples = {problem: bench.suite(problem)[0] for problem in {trial.problem for trial in trials()}}
    for trial in trials():
        source.write_text(trial.text, "utf-8")
        seconds = bench.measure([SIMJUDGE, "judge", trial.problem, source, "--json"], fails=True).seconds
        tallies[trial.kind, trial.is_held_out, outcome(trial, json.loads(bench.output())["failure"])] += 1
        if trial.kind in (LINE, PHASE):
            runs = [
                bench.measure([sys.executable, source], samples[trial.problem], fails=None) for _ in range(BARE_RUNS)
            ]
            ratios.append(seconds / median(run.seconds for run in runs))
    bench.table("Learner-style programs", "Right", "Wrong", "Silent", "Goal")
    for kind, (least, most) in GOALS.items():
        for is_held_out in (False, True):
            right, wrong, silent = (tallies[kind, is_held_out, name] for name in ("right", "wrong", "silent"))
            total = right + wrong + silent
            cells = f"{right} ({right / total:.0%})", f"{wrong}", f"{silent}", f"{least:.0%}" if least else ""
            is_met = right >= least * total and wrong <= most * total
            bench.row(kind + " (held out)" * is_held_out, *cells, causes=is_met)
    bench.table("A whole report", f"Median of bare runs (goal {MOST_BARE_RUNS})", "Worst")
    bench.row(
        "one token or missing logic",
        f"{median(ratios):.0f}",
        f"{max(ratios):.0f}",
        time=median(ratios) <= MOST_BARE_RUNS,
    )
