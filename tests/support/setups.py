"""Whole battles to play: the example, the box's scenarios, and generated ones."""

from functools import cache
from pathlib import Path
from random import Random

from game.content import folders
from game.content.generator import generate_scenario
from game.content.muster import muster
from game.content.setup import make_setup
from tools.inputs import built_in

EXAMPLES = Path(__file__).parents[1] / "examples"
SHIPPED = sorted(path.stem for path in folders.SCENARIOS.glob("*.yaml"))


@cache
def crossroads():
    return built_in().setup(EXAMPLES / "crossroads.yaml")


@cache
def shipped(name):
    return built_in().setup(folders.SCENARIOS / f"{name}.yaml")


def generated(seed, caps=400):
    """Mustered forces on a small generated table, so that even random players meet, with events."""
    cards, rules, rng = built_in().cards, built_in().rules, Random(f"forces {seed}")
    forces = muster(cards, rules, caps, rng), muster(cards, rules, caps, rng)
    scenario = generate_scenario(seed, forces, width=24, depth=24)
    events = tuple(rng.sample(sorted(cards.events), 3))
    return make_setup(scenario.model_copy(update={"events": events}), cards, rules)
