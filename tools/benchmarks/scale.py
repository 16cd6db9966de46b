"""CPU time and memory at the usual size and at ten times: `python -m tools.benchmarks.scale`.

Each size runs in a fresh process, from files, as a user's would. The battle is two rounds between
veterans; the figures for a save and a replay are for its end.
"""

import platform
import statistics
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from time import process_time

import psutil

from game.ai.players import Ask
from game.ai.roster import make_player
from game.battle.battle import Battle
from game.battle.replay import verify
from game.battle.saves import load_battle, save_battle
from game.content.editing.writing import dump_yaml
from game.content.generator import generate_scenario
from game.content.library import load_library
from game.content.schema.cards import Cards, Force, ForceEntry
from game.lab.workers import dedicate_process
from game.rules import engine

SIZES = {"usual": (6, 36, 30), "ten times": (60, 72, 300)}
"""Models a side, the table's side in inches, and cards added."""
ROUNDS = 2


def write_scenario(folder, models, inches, cards):
    units = load_library().cards.units.values()
    plain = [unit for unit in units if not unit.unique and "extra" not in unit.tags][:6]
    copies = {f"copy-{number}": plain[number % len(plain)] for number in range(cards)}
    force = Force(name="Copies", force=[ForceEntry(unit=name) for name in list(copies)[:models]])
    scenario = generate_scenario(1, (force, force), width=inches, depth=inches, mission="hold")
    path = Path(folder) / f"table-{inches}.yaml"
    short = scenario.model_copy(update={"rounds": ROUNDS, "caps": None})
    path.write_text(dump_yaml(short, Cards(units=copies)), encoding="utf-8")
    return path


def measure(path):
    figures = {}

    @contextmanager
    def timed(name):
        began = process_time()
        yield
        figures[f"{name}, ms"] = (process_time() - began) * 1e3

    with timed("load the cards and the scenario"):
        setup = load_library().setup(path)
    with timed("start the battle"):
        battle = Battle(setup, 1)
    figures["pieces"] = len(setup.scenario.terrain)
    players = [make_player("veteran"), make_player("veteran")]
    listing, thinking, acting = [], [], []
    while decision := battle.decision:
        asked = process_time()
        engine.choices(battle.state)
        began = process_time()
        listing.append(began - asked)
        action = players[decision.side].choose(Ask.of(battle))
        chosen = process_time()
        battle.act(action)
        thinking.append(chosen - began)
        acting.append(process_time() - chosen)
    figures["decisions"] = len(acting)
    figures["list a decision's choices, ms"] = statistics.fmean(listing) * 1e3
    figures["play a decision, ms"] = statistics.fmean(acting) * 1e3
    figures["the veteran's first look, ms"] = thinking[0] * 1e3
    figures["the veteran, a later decision, ms"] = statistics.fmean(thinking[1:]) * 1e3
    with timed("save"):
        save_battle(battle, saved := path.with_suffix(".json"))
    figures["the save, kB"] = saved.stat().st_size / 1e3
    with timed("open the save"):
        loaded = load_battle(saved)
    with timed("replay and verify"):
        verify(loaded)
    figures["memory at the end, MB"] = psutil.Process().memory_info().rss / 1e6
    return figures


def main():
    dedicate_process()
    print(platform.platform(), platform.python_version())
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool,
    ):
        usual, large = pool.map(measure, [write_scenario(folder, *n) for n in SIZES.values()])
    print(f"{'':36}{'usual':>10}{'ten times':>12}{'ratio':>8}")
    for name in usual:
        print(f"{name:36}{usual[name]:10,.2f}{large[name]:12,.2f}{large[name] / usual[name]:8.1f}")


if __name__ == "__main__":
    main()
