"""Measures simjudge beside what it should beat, in one run. docs/performance.md has the method.

Usage: python3 bench/run.py [solve] [start] [problems] [judge] [header] [explain] [causes] [causes-cpp] [causes-java]
                            [check] [app] [lists] [memory] [page] [site]
Exits with 1 if an answer differs or a goal is missed.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import causes
import every_problem
import judging
import listing
import practising
import replaying
import solving
import visiting
from tools import PROJECT, Bench

PARTS = {
    "solve": solving.large_inputs,
    "start": solving.start_to_exit,
    "problems": every_problem.beside_python,
    "judge": judging.beside_a_shell_loop,
    "header": judging.edited_beside_a_plain_build,
    "explain": judging.beside_a_bare_run,
    "causes": lambda bench: causes.in_one_language(bench, ".py"),
    "causes-cpp": lambda bench: causes.in_one_language(bench, ".cpp"),
    "causes-java": lambda bench: causes.in_one_language(bench, ".java"),
    "check": practising.check_again,
    "app": practising.app_beside_the_command,
    "lists": listing.beside_an_empty_history,
    "memory": practising.memory_of_the_app,
    "page": replaying.largest_pages,
    "site": visiting.site_beside_the_installed,
}


def main() -> None:
    chosen = sys.argv[1:] or list(PARTS)
    if not PARTS.keys() >= set(chosen):
        sys.exit(__doc__)
    subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=PROJECT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for name in chosen:
            PARTS[name](bench)
    print("\nMissed: " + ", ".join(bench.missed) if bench.missed else "\nEvery goal is met.")
    sys.exit(bool(bench.missed))


if __name__ == "__main__":
    main()
