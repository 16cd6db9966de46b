"""Tune the veteran's weights by self-play: `python -m tests.bench.tune_ai [--write]`.

Each pair of battles sets a random nudge of all the weights against the opposite nudge, once from
each side, with the same dice. After a generation, each weight moves towards the nudges that won.
Tables come from seeds of 1,000 up; the ladder's are below that.
"""

import argparse
import math
import re
from random import Random

from game.ai.veteran import Veteran
from game.ai.weights import judgement
from game.battle.battle import Battle
from game.battle.players import play_out
from game.content import folders
from game.content.generator import MISSIONS
from game.lab.workers import open_pool, use_one_thread
from game.rules.objectives import caps_removed
from tests.bench.fields import generated

FIRST_TABLE = 1000
NUDGE = 0.45  # as a logarithm
STEP = 5.0
LONGEST_STEP = 0.4
PAIRS_A_FORCE = 3
FORCES_A_TABLE = 14
AT_MOST = {"finish": 0.9, "late": 1.0, "spent_danger": 1.0}


def nudged(weights, logs):
    moved = weights.times({name: math.exp(log) for name, log in logs.items()})
    capped = {name: min(getattr(moved, name), most) for name, most in AT_MOST.items()}
    return moved.model_copy(update=capped)


def margin(state, side):
    """From -1 to 1. How wide a win was tells more than the win alone."""
    winner = state.outcome.winner
    won = 0 if winner is None else 1 if winner == side else -1
    points = state.score[side] - state.score[1 - side]
    caps = caps_removed(state, side) - caps_removed(state, 1 - side)
    return (won + math.tanh(points / 6 + caps / 600)) / 2


def play_table(weights, table):
    """Each pair's signs, and the margin by which the nudge beat its opposite."""
    rng, found = Random(f"tuning {table}"), []
    for number in range(FORCES_A_TABLE):
        setup = generated(table, table * 100 + number, ("hold", *MISSIONS)[number % 7])
        for _ in range(PAIRS_A_FORCE):
            signs = {name: rng.choice((-1, 1)) for name, _ in weights}
            rivals = [
                nudged(weights, {name: way * NUDGE * sign for name, sign in signs.items()})
                for way in (1, -1)
            ]
            seed, total = rng.getrandbits(32), 0.0
            for side in (0, 1):
                battle = Battle(setup, seed)
                players = [Veteran(weights=rivals[side ^ each]) for each in (0, 1)]
                for _ in play_out(battle, players):
                    pass
                total += margin(battle.state, side) / 2
            found.append((signs, total))
    return found


def write(weights):
    path = folders.ASSETS / "ai.yaml"
    text = path.read_text(encoding="utf-8")
    for name, value in weights:
        text = re.sub(rf"(?m)^  {name}: .*$", f"  {name}: {value:.2g}", text, count=1)
    path.write_text(text, encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=4)
    parser.add_argument("--tables", type=int, default=8, help="for each generation")
    parser.add_argument("--first-table", type=int, default=FIRST_TABLE)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--write", action="store_true", help="save the result in assets/ai.yaml")
    options = parser.parse_args()
    use_one_thread()
    weights = judgement().weights
    with open_pool(options.jobs) as pool:
        spread = pool.executor.map if pool else map
        for generation in range(options.generations):
            first = options.first_table + generation * options.tables
            tables = range(first, first + options.tables)
            played = spread(play_table, [weights] * len(tables), tables)
            pairs = [pair for table in played for pair in table]
            slopes = {
                name: sum(signs[name] * won for signs, won in pairs) / len(pairs)
                for name, _ in weights
            }
            noise = math.sqrt(sum(won**2 for _, won in pairs)) / len(pairs)
            print(f"Generation {generation + 1}: {2 * len(pairs)} battles, noise {noise:.3f}")
            # A slope that is within the noise moves its weight much less.
            steps = {name: STEP * s**3 / (s**2 + noise**2) for name, s in slopes.items()}
            limited = {name: max(-LONGEST_STEP, min(s, LONGEST_STEP)) for name, s in steps.items()}
            weights = nudged(weights, limited)
            for name, value in weights:
                print(f"  {name:14}{slopes[name]:+.3f}  {value:.3g}", flush=True)
    if options.write:
        write(weights)


if __name__ == "__main__":
    main()
