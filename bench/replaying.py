"""The size of the largest pages, and how long a seek takes in Chromium."""

from tools import LARGEST_SIZES, PROJECT, SIMJUDGE, Bench

MOST_BYTES = 2_000_000
MOST_MILLISECONDS = 100
# The shapes whose scenes change most.
SHAPES = {"dice-walk": "two-values", "dice-stamp": "sweep", "gears": "random", "gear-chain": "all-meshing"}


def largest_pages(bench: Bench) -> None:
    bench.table("Largest page", "Size (goal 2 MB)", f"Slowest seek (goal {MOST_MILLISECONDS} ms)")
    page = bench.folder / "page.html"
    for problem, size in LARGEST_SIZES.items():
        source = bench.capture("in", [SIMJUDGE, "gen", problem, "--size", size, "--shape", SHAPES[problem]])
        bench.measure([SIMJUDGE, "view", problem, "-o", page], source)
        seek = float(bench.capture("out", ["node", PROJECT / "bench/seek.js", page]).read_text())
        length = page.stat().st_size
        cells = f"{length / 1000:.0f} kB", f"{seek:.0f} ms"
        bench.row(problem, *cells, size=length < MOST_BYTES, seek=seek < MOST_MILLISECONDS)
