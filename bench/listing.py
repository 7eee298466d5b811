"""The app's list and history with a long history, beside the same with an empty one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from practising import running_app
from tools import PROJECT, SIMJUDGE, Bench, Command, problems

ROWS = 20_000
MOST_SLOWDOWN = 2
SCREENS = {"The list": "#/", "The history": "#/history"}


def fill(bench: Bench, folder: Path) -> None:
    """Copies one real judgement, with its source and its cause, over all the problems. One in five is accepted."""
    judge: Command = [SIMJUDGE, "judge", "gears", PROJECT / "samples/wrong_gears.py"]
    bench.measure(["env", "SIMJUDGE_HISTORY=on", f"SIMJUDGE_DATA={folder}", *judge], fails=True)
    ids = problems()
    kept = "passed, total, time_ms, memory_bytes, language, file, counterexample, source, mistakes, cause, judged_by"
    copy = f"INSERT INTO judgements (judged_at, problem, verdict, {kept}) SELECT judged_at - ?, ?, ?, {kept}"
    rows = [(600 * (ROWS - row), ids[row % len(ids)], "WA" if row % 5 else "AC") for row in range(1, ROWS)]
    with closing(sqlite3.connect(folder / "history.sqlite3")) as history, history:
        history.executemany(f"{copy} FROM judgements WHERE id = 1", rows)


def beside_an_empty_history(bench: Bench) -> None:
    fill(bench, bench.folder / "long")
    bench.table("Opening", "Empty", f"{ROWS} rows", f"Ratio (goal {MOST_SLOWDOWN})")
    with running_app(bench, "empty") as (empty, _), running_app(bench, "long") as (long, _):
        for screen, place in SCREENS.items():
            told = bench.capture("out", ["node", PROJECT / "tests/browser/open.js", place, empty, long]).read_text()
            short_times, long_times = ([float(word) for word in line.split()] for line in told.splitlines())
            for way, short, slow in zip(("by its address", "within the app"), short_times, long_times, strict=True):
                cells = f"{short:.0f} ms", f"{slow:.0f} ms", f"{slow / short:.2f}"
                bench.row(f"{screen}, {way}", *cells, opening=slow / short <= MOST_SLOWDOWN)
