"""Tune the veteran's weights by self-play: `python -m tools.tune_ai [--write]`.

Each pair of battles sets a random nudge of all the weights against the opposite nudge, once from
each side, with the same dice. In every third pair both meet the rookie instead, since veterans
alone never learn what it is to be rushed. After a generation, each weight moves towards the nudges
that did better.
Tables come from seeds of 1,000 up; the ladder's are below that.
"""

import argparse
import math
import re
from random import Random

from game.ai.rookie import Rookie
from game.ai.veteran import Veteran
from game.ai.weights import judgement
from game.battle.battle import Battle
from game.battle.players import play_out
from game.content import folders
from game.content.generator import MISSIONS
from game.lab.workers import dedicate_process, open_pool
from game.rules.objectives.scoring import caps_removed
from tools.generated_battles import generated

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


def played(setup, seed, player, rival, side):
    """The margin of a veteran with these weights, against other weights or the rookie."""
    battle = Battle(setup, seed)
    players = [Veteran(weights=player), Veteran(weights=rival) if rival else Rookie()]
    for _ in play_out(battle, players[:: -1 if side else 1]):
        pass
    return margin(battle.state, side)


def play_table(weights, table):
    """Each pair's signs, and the margin by which the nudge beat its opposite."""
    rng, found = Random(f"tuning {table}"), []
    for number in range(FORCES_A_TABLE):
        mission = MISSIONS[table % len(MISSIONS)]
        setup = generated(table, table * 100 + number, mission, mirrored=True)
        for pair in range(PAIRS_A_FORCE):
            signs = {name: rng.choice((-1, 1)) for name, _ in weights}
            up, down = (
                nudged(weights, {name: way * NUDGE * sign for name, sign in signs.items()})
                for way in (1, -1)
            )
            seed, side = rng.getrandbits(32), number % 2
            first = played(setup, seed, up, down if pair else None, side)
            second = played(setup, seed, down, up if pair else None, side)
            found.append((signs, (first - second) / 2))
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
    parser.add_argument("--tables", type=int, default=12, help="for each generation")
    parser.add_argument("--first-table", type=int, default=FIRST_TABLE)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--write", action="store_true", help="save the result in assets/ai.yaml")
    options = parser.parse_args()
    dedicate_process()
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
