"""The size of the largest pages, and how long a seek takes in Chromium."""

from tools import PROJECT, SIMJUDGE, Bench, problems

MOST_BYTES = 2_000_000
MOST_MILLISECONDS = 100


def largest_pages(bench: Bench) -> None:
    bench.table("Largest page", "Size (goal 2 MB)", "Median seek", f"Slowest seek (goal {MOST_MILLISECONDS} ms)")
    page = bench.folder / "page.html"
    for problem in problems():
        longest = max(reversed(bench.suite(problem)), key=lambda test: test.stat().st_size)
        bench.measure([SIMJUDGE, "view", problem, "-o", page], longest)
        times = bench.capture("out", ["node", PROJECT / "tests/browser/seek.js", page]).read_text()
        usual, seek = map(float, times.split())
        length = page.stat().st_size
        cells = f"{length / 1000:.0f} kB", f"{usual:.0f} ms", f"{seek:.0f} ms"
        bench.row(problem, *cells, size=length < MOST_BYTES, seek=seek < MOST_MILLISECONDS)
