"""A second `check` beside the first, and a verdict in the app beside one on the command line."""

import json
import os
import subprocess
import time
import urllib.request
from statistics import median

from tools import PROJECT, SIMJUDGE, Bench, Command, milliseconds, solution

FILES = 200
LEAST_SPEED_UP = 20
ROUNDS = 7
MOST_APP_SLOWDOWN = 1.1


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


def submit(address: str, language: str, source: str) -> float:
    """The seconds from the request to the result."""
    start, token = address.split("/?")
    body, headers = json.dumps({"language": language, "source": source}).encode(), {"Content-Type": "application/json"}
    request = urllib.request.Request(f"{start}/internal/problems/gears/judge?{token}", body, headers)
    began = time.perf_counter()
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
        if "result" not in json.loads(response.readlines()[-1]):
            raise SystemExit("the app gave no verdict")
    return time.perf_counter() - began


def app_beside_the_command(bench: Bench) -> None:
    """Both sides keep their verdicts, in the benchmark's own history."""
    bench.table("A verdict", "In the app", "On the command line", f"Ratio (goal {MOST_APP_SLOWDOWN})")
    programs = {
        "right, in C": ("c", PROJECT / "tests/programs/right/gears.c"),
        "right, in Python": ("python", solution("gears")),
        "wrong, in Python": ("python", PROJECT / "samples/wrong_gears.py"),
    }
    os.environ["SIMJUDGE_HISTORY"] = "on"
    serving: Command = [SIMJUDGE, "app", bench.folder, "--no-open", "--port", "0"]
    with subprocess.Popen(serving, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            address = next(iter(server.stdout or [])).strip()
            for name, (language, path) in programs.items():
                judge: Command = [SIMJUDGE, "judge", "gears", path]
                text, fails = path.read_text("utf-8"), name.startswith("wrong")
                rounds = [
                    (submit(address, language, text), bench.measure(judge, fails=fails).seconds) for _ in range(ROUNDS)
                ]
                app, command = (median(times) for times in zip(*rounds, strict=True))
                cells = milliseconds(app), milliseconds(command), f"{app / command:.2f}"
                bench.row(name, *cells, app=app / command <= MOST_APP_SLOWDOWN)
        finally:
            server.terminate()
            os.environ["SIMJUDGE_HISTORY"] = "off"
