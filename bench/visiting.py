"""The site's download, and its verdicts beside the installed program's."""

import json
import os
import subprocess

from tools import PROJECT, SIMJUDGE, Bench, milliseconds

MOST_MEGABYTES = 3
MOST_SLOWDOWN = {"python": 2, "cpp": 5}


def site_beside_the_installed(bench: Bench) -> None:
    site = bench.folder / "site"
    subprocess.run([PROJECT / "site/build", site], check=True, capture_output=True)
    env = {**os.environ, "SIMJUDGE": str(SIMJUDGE), "SIMJUDGE_SITE": str(site)}
    script = PROJECT / "tests/browser/site/speed.js"
    measured = json.loads(subprocess.run(["node", script], env=env, check=True, stdout=subprocess.PIPE).stdout)

    megabytes = measured["bytes"] / 1e6
    bench.table("The site's download", f"Size (goal {MOST_MEGABYTES} MB)")
    bench.row("the list and a statement", f"{megabytes:.2f} MB", download=megabytes <= MOST_MEGABYTES)
    bench.table("A verdict", "The site's first", "On the site", "Installed", "Ratio", "Goal")
    for row in measured["rows"]:
        ratio, goal = row["site"] / row["installed"], MOST_SLOWDOWN[row["language"]]
        times = [milliseconds(row[side] / 1000) for side in ("first", "site", "installed")]
        bench.row(row["name"], *times, f"{ratio:.2f}", f"{goal}", site=ratio <= goal)
