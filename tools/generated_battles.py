"""The generated battles that the AI is tuned and measured on."""

from random import Random

from game.content.generator import generate_scenario
from game.content.muster import muster
from game.content.setup import make_setup
from tests.support.setups import built_in

CAPS = 500


def generated(table, forces, mission, *, mirrored=False):
    """A full-sized table and two mustered forces, from their seeds."""
    cards, rules, rng = built_in().cards, built_in().rules, Random(f"forces {forces}")
    first = muster(cards, rules, CAPS, rng)
    second = first if mirrored else muster(cards, rules, CAPS, rng)
    return make_setup(generate_scenario(table, (first, second), mission=mission), cards, rules)
