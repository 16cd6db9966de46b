"""Time a default playtest, and see what more jobs gain and how much memory a long batch takes.

Run `python -m tools.benchmarks.lab` on an idle machine. Each figure is a whole `wasteland` process.
"""

import contextlib
import json
import platform
import subprocess
import sys
import time

import psutil

from game.lab.workers import all_cores
from tools.inputs import CROSSROADS, LAB_CARDS


def measured(*arguments):
    """Its JSON, its seconds, and the most megabytes that any one of its processes held."""
    start, most = time.perf_counter(), 0
    command = [sys.executable, "-m", "game", *map(str, arguments), "--json"]
    with psutil.Popen(command, stdout=subprocess.PIPE) as process:
        while True:
            try:
                output, _ = process.communicate(timeout=0.5)
                return json.loads(output), time.perf_counter() - start, most / 1e6
            except subprocess.TimeoutExpired:
                with contextlib.suppress(psutil.NoSuchProcess):
                    most = max(most, *(p.memory_info().rss for p in (process, *process.children())))


def main():
    print(platform.platform(), platform.python_version(), f"{all_cores()} cores")
    found, seconds, memory = measured("playtest", "soldier", "--cards", LAB_CARDS)
    low, high = found["fair_cost_range"]
    print(
        f"playtest: {found['games']} battles, {seconds:.0f} s, {memory:.0f} MB; range {low}-{high}"
    )
    series = "simulate", CROSSROADS, "--games", 600, "--seed", 1
    (one, alone, _), (two, shared, memory) = (measured(*series, "--jobs", n) for n in (1, 2))
    assert one["digest"] == two["digest"]
    print(f"simulate: two jobs are {alone / shared:.2f} times as fast as one; {memory:.0f} MB")


if __name__ == "__main__":
    main()
