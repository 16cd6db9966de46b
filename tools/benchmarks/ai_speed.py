"""How fast veterans play: `python -m tools.benchmarks.ai_speed [CHECK...]`.

Whole commands are timed, start-up included. `peer` needs the `bench` extra. It and `playtest` use
CPU time where the system reports it. `jobs` needs an idle machine, `crowd` times single decisions,
and `memory` takes half an hour.
"""

import os
import platform
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from unittest.mock import patch

import psutil

from game.ai.players import Ask
from game.ai.veteran import Veteran
from game.battle.battle import Battle
from game.content.setup import make_setup
from game.lab.batches import BattleSpec, play
from game.lab.workers import dedicate_process, set_heap_aside
from tools.ai import battles
from tools.inputs import CROSSROADS, LAB_CARDS, built_in

GAMES = 300
LONG_RUN = 20_000
_A_SCENARIO = 250  # battles in a row
SCENARIOS = "main-street", "county-hospital", "fuel-run", "bad-blood"
CATANATRON = f"""
from catanatron import Color, Game, RandomPlayer
for seed in range(1, {GAMES} + 1):
    Game([RandomPlayer(Color.RED), RandomPlayer(Color.BLUE)], seed=seed).play()
"""


def seconds(*arguments):
    """By the clock, and of CPU time."""
    before, started = os.times(), time.perf_counter()
    subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)
    clock = time.perf_counter() - started
    return clock, sum(os.times()[2:4]) - sum(before[2:4]) or clock


def simulate(scenario, games, jobs):
    options = "--players", "veteran,veteran", "--games", games, "--jobs", jobs, "--seed", 1
    return seconds("-m", "game", "simulate", scenario, *options)


@contextmanager
def empty_cache():
    """Have the commands meet every table for the first time."""
    with TemporaryDirectory() as folder, patch.dict(os.environ, WASTELAND_CACHE=folder):
        yield


def peer():
    with empty_cache():
        for run in ("On new tables", "On the same tables again"):
            theirs = GAMES / seconds("-c", CATANATRON)[1]
            print(f"{run}. Catanatron: {theirs:.1f} games/s")
            times = {scenario: simulate(scenario, GAMES, 1)[1] for scenario in SCENARIOS}
            for name, cpu in (*times.items(), ("all four", fmean(times.values()))):
                rate = GAMES / cpu
                print(f"{name}: {rate:.1f} battles/s, {rate / theirs:.2f} of Catanatron's")


def playtest():
    """600 battles to price a unit by, with the mustering of their forces."""
    options = "--cards", LAB_CARDS, "--games", 2 * GAMES, "--no-abuse", "--jobs", 1
    with empty_cache(), TemporaryDirectory() as home, patch.dict(os.environ, WASTELAND_HOME=home):
        for run in ("On new tables", "On the same tables again"):
            cpu = seconds("-m", "game", "playtest", "soldier", *options)[1]
            print(f"{run}, a playtest: {2 * GAMES / cpu:.1f} battles/s")


def jobs():
    one, two = (2 * GAMES / simulate(SCENARIOS[0], 2 * GAMES, count)[0] for count in (1, 2))
    print(f"One job {one:.1f} battles/s, two jobs {two:.1f}: {two / one:.2f} times")


def memory():
    """One process plays the four scenarios in turn, with new ready forces every few battles."""
    dedicate_process()
    forces, rng, process = sorted(battles.library().cards.forces), Random(1), psutil.Process()
    held = []
    set_heap_aside()
    for number in range(LONG_RUN):
        scenario = SCENARIOS[number // _A_SCENARIO % len(SCENARIOS)]
        if number % 4 == 0:
            setup = battles.shipped(scenario, *rng.choices(forces, k=2))
        result, _ = play(BattleSpec(setup, number, ("veteran", "veteran")), recorded=False)
        assert not result.error, result
        held.append(process.memory_info().rss / 1e6)
        if len(held) == _A_SCENARIO * len(SCENARIOS):
            print(f"The most held, up to battle {number + 1:,}: {max(held):.0f} MB", flush=True)
            held.clear()


def decision_times(times_as_many, battles):
    """Seconds by kind of decision on crossroads, after one battle to warm the caches."""
    setup = built_in().setup(CROSSROADS)
    sides = [
        side.model_copy(update={"force": side.force * times_as_many})
        for side in setup.scenario.sides
    ]
    scenario = setup.scenario.model_copy(update={"sides": tuple(sides)})
    setup, times = make_setup(scenario, setup.cards, built_in().rules), defaultdict(list)
    for seed in range(battles + 1):
        battle, players = Battle(setup, seed), (Veteran(), Veteran())
        while decision := battle.decision:
            started = time.process_time()
            battle.act(players[decision.side].choose(Ask.of(battle)))
            if seed:
                times[type(decision).__name__].append(time.process_time() - started)
    times["any"] = [each for kind in times.values() for each in kind]
    return {kind: sum(found) / len(found) for kind, found in times.items()}


def crowd():
    few, many = decision_times(1, 20), decision_times(10, 2)
    for kind in sorted(few.keys() & many.keys()):
        print(
            f"{kind:20} 6 a side {few[kind] * 1e3:5.2f} ms, 60 a side {many[kind] * 1e3:5.2f} ms: "
            f"{many[kind] / few[kind]:.1f} times"
        )


if __name__ == "__main__":
    print(f"{platform.machine()}, Python {platform.python_version()}")
    for name in sys.argv[1:] or ("peer", "playtest", "jobs", "crowd"):
        {check.__name__: check for check in (peer, playtest, jobs, crowd, memory)}[name]()
