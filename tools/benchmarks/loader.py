"""Time start-up with 300 more cards, and the refusal of each file that is past a limit.

Run `python -m tools.benchmarks.loader`. Each figure is a whole `wasteland` process, start-up
included.
"""

import platform
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.content.editing.writing import dump_yaml
from game.content.library import load_library
from game.content.schema.cards import Cards
from tools.benchmarks.oversized_files import AT_THE_LIMITS, PAST_A_LIMIT


def timed(name, *arguments):
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-m", "game", *arguments], capture_output=True)
    print(f"{name:20} {time.perf_counter() - start:5.2f} s  exit {done.returncode}")


def main():
    print(platform.platform(), platform.python_version())
    units = list(load_library().cards.units.values())
    many = Cards(units={f"copy-{number}": units[number % len(units)] for number in range(300)})
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "file.yaml"
        path.write_text(dump_yaml(many), encoding="utf-8")
        timed("300 more cards", "list", "--json", "--cards", path)
        path.write_text(AT_THE_LIMITS, encoding="utf-8")
        timed("at the limits", "check", path)
        for name, (make, _) in PAST_A_LIMIT.items():
            path.write_text(make(), encoding="utf-8")
            timed(name, "check", path)


if __name__ == "__main__":
    main()
