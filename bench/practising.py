"""A second `check` beside the first, a verdict in the app beside one on the command line, and the app's memory."""

import json
import os
import re
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from judging import wrong_python_programs
from tools import PROJECT, SIMJUDGE, Bench, Command, milliseconds, problems, solution

FILES = 200
LEAST_SPEED_UP = 20
ROUNDS = 15
MOST_APP_SLOWDOWN = 1.1
WRONG_PROGRAMS = 100
MOST_MEGABYTES = 50


def check_again(bench: Bench) -> None:
    """C is the quickest to judge, so it gains least from the cache."""
    text = (PROJECT / "tests/programs/right/gears.c").read_text("utf-8")
    for member in range(FILES):
        path = bench.folder / f"study/member-{member}x/14891.c"
        path.parent.mkdir(parents=True)
        path.write_text(f"{text}// {member}\n", "utf-8")
    first, second = (bench.measure([SIMJUDGE, "check", bench.folder / "study"]).seconds for _ in range(2))
    bench.table(f"`check` on {FILES} files", "First", "Second", f"Speed-up (goal {LEAST_SPEED_UP})")
    cells = milliseconds(first), milliseconds(second), f"{first / second:.0f}x"
    bench.row("in C", *cells, check=first / second >= LEAST_SPEED_UP)


def submit(address: str, problem: str, language: str, source: str) -> float:
    """The seconds from the request to the result."""
    start, token = address.split("/?")
    body, headers = json.dumps({"language": language, "source": source}).encode(), {"Content-Type": "application/json"}
    request = urllib.request.Request(f"{start}/internal/problems/{problem}/judge?{token}", body, headers)
    began = time.perf_counter()
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
        if "result" not in json.loads(response.readlines()[-1]):
            raise SystemExit("the app gave no verdict")
    return time.perf_counter() - began


@contextmanager
def running_app(bench: Bench, data: str = "data") -> Iterator[tuple[str, int]]:
    """Its address and its process's id. The history is on meanwhile, and the app keeps its own in `data`."""
    os.environ["SIMJUDGE_HISTORY"] = "on"
    serving: Command = [SIMJUDGE, "app", bench.folder, "--no-open", "--port", "0"]
    env = {**os.environ, "SIMJUDGE_DATA": str(bench.folder / data)}
    with subprocess.Popen(serving, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=env) as server:
        try:
            yield next(iter(server.stdout or [])).strip(), server.pid
        finally:
            server.terminate()
            os.environ["SIMJUDGE_HISTORY"] = "off"


def app_beside_the_command(bench: Bench) -> None:
    """Both sides keep their verdicts, in the benchmark's own history."""
    bench.table("A verdict", "In the app", "On the command line", f"Ratio (goal {MOST_APP_SLOWDOWN})")
    programs = {
        "right, in C": ("c", PROJECT / "tests/programs/right/gears.c"),
        "right, in Python": ("python", solution("gears")),
        "wrong, in Python": ("python", PROJECT / "samples/wrong_gears.py"),
    }
    with running_app(bench) as (address, _):
        for name, (language, path) in programs.items():
            judge: Command = [SIMJUDGE, "judge", "gears", path]
            text, fails = path.read_text("utf-8"), name.startswith("wrong")
            rounds = [
                (submit(address, "gears", language, text), bench.measure(judge, fails=fails).seconds)
                for _ in range(ROUNDS)
            ]
            app, command = (median(times) for times in zip(*rounds, strict=True))
            cells = milliseconds(app), milliseconds(command), f"{app / command:.2f}"
            bench.row(name, *cells, app=app / command <= MOST_APP_SLOWDOWN)


def memory_of_the_app(bench: Bench) -> None:
    """Each solution with a line too many is run on its whole suite. The rest are a sample of those with real faults."""
    sample = [(problem, solution(problem).read_text("utf-8") + "print('done')\n") for problem in problems()]
    faulty = [*wrong_python_programs("catalogue"), *wrong_python_programs("uncatalogued")]
    count = WRONG_PROGRAMS - len(sample)
    sample += [faulty[index * len(faulty) // count] for index in range(count)]
    with running_app(bench) as (address, process):
        for problem, text in sample:
            submit(address, problem, "python", text)
        status = Path(f"/proc/{process}/status").read_text()
    peak, last = (int(re.findall(rf"{name}:\s*(\d+)", status)[0]) / 1024 for name in ("VmHWM", "VmRSS"))
    bench.table("The app's own memory", "Problems", f"Peak (goal {MOST_MEGABYTES} MB)", "At the end")
    cells = f"{len(dict(sample))}", f"{peak:.0f} MB", f"{last:.0f} MB"
    bench.row(f"{WRONG_PROGRAMS} wrong programs", *cells, memory=peak < MOST_MEGABYTES)
