"""Battles over mustered forces, generated tables and every optional rule, with invariants on.

    python -m tools.soak [--battles 20000] [--first 0] [--jobs N]

Every step of every battle has its position, ledger and narration checked. One battle in 50 also has
its choices, refusals, saves and replay checked. Battle N is always the same, so `--first N
--battles 1` repeats a failure.
"""

import argparse
import faulthandler
import os
import sys
import time
import traceback
from collections import Counter, defaultdict
from functools import lru_cache
from random import Random

import psutil

from game.content.generator import generate_scenario
from game.content.muster import muster
from game.content.rule_switches import RADIATION_SETS, switched_on
from game.content.setup import make_setup
from game.lab.workers import open_pool
from tests.support.invariants import play_checked, play_watched
from tools.inputs import built_in

PER_TABLE, PER_MUSTER, THOROUGH_EVERY = 100, 10, 50
PLAYERS = ("random", "random", "random", "rookie", "rookie", "veteran")
HANG_SECONDS = 300


@lru_cache(maxsize=1)
def setup_for(table, number):
    cards, rules, rng = built_in().cards, built_in().rules, Random(f"soak {number}")
    caps = rng.choice([200, 300, 400])
    forces = muster(cards, rules, caps, rng), muster(cards, rules, caps, rng)
    side = 24 if table % 4 else 30
    scenario = generate_scenario(table, forces, width=side, depth=side)
    extras = {"events": tuple(rng.sample(sorted(cards.events), 3)), "wounds": True}
    names = ["zones", rng.choice(RADIATION_SETS), rng.choice(["karma", "overseer"]), "breaking"]
    names += ["tabletop"] * (number % 2)
    return make_setup(switched_on(scenario.model_copy(update=extras), names), cards, rules)


def play(number):
    rng = Random(f"players {number}")
    checked = play_watched if number % THOROUGH_EVERY else play_checked
    setup = setup_for(number // PER_TABLE, number // PER_MUSTER)
    return checked(setup, number, (rng.choice(PLAYERS), rng.choice(PLAYERS)))


def play_table(numbers):
    tally, failures = Counter(), []
    for number in numbers:
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        try:
            battle = play(number)
            tally.update({battle.state.outcome.reason: 1, "inputs": len(battle.inputs)})
        except Exception:
            failures.append(f"battle {number}: {traceback.format_exc()}")
    faulthandler.cancel_dump_traceback_later()
    return tally, failures, os.getpid(), psutil.Process().memory_info().rss / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=20_000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    numbers = range(options.first, options.first + options.battles)
    tables = [numbers[start : start + PER_TABLE] for start in range(0, len(numbers), PER_TABLE)]
    total, failed, memory, began = Counter(), 0, defaultdict(list), time.perf_counter()
    with open_pool(options.jobs) as pool:
        spread = pool.executor.map if pool else map
        for done, (tally, failures, worker, megabytes) in enumerate(spread(play_table, tables), 1):
            total += tally
            failed += len(failures)
            memory[worker].append(megabytes)
            print(*failures, sep="", end="", flush=True)
            print(f"{done} of {len(tables)} tables, {megabytes:.0f} MB", file=sys.stderr)
    print(f"{len(numbers)} battles, {failed} failed, {time.perf_counter() - began:.0f} s: {total}")
    for sizes in memory.values():
        quarters = [sizes[(len(sizes) - 1) * quarter // 4] for quarter in (1, 2, 3, 4)]
        print("A worker's memory by quarters:", *(f"{size:.0f}" for size in quarters), "MB")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
