"""Whether the lab's verdicts can be trusted, on cards whose answer is known.

Under `--full`, `veteran` plays default playtests. Every day, the appraiser settles the battles of
short ones. Each check leaves four standard errors or more, so it does not depend on a lucky seed.
"""

from dataclasses import replace
from functools import cache
from math import hypot

import pytest

from game.lab.playtest import Options, playtest
from game.lab.statistics.intervals import Z
from tests.lab.bots import APPRAISER
from tests.lab.library import lab_library

EVERYDAY = Options(120, player=APPRAISER, caps=250, scenarios=("first-blood",), abuse=False)


@cache
def played(card, options):
    summary = playtest(
        lab_library(), card, options, jobs=1 if options.scenarios else None
    ).summary()
    assert summary["errors"] == 0
    return summary


def error_of(found):
    low, high = found["fair_cost_range"]
    return (high - low) / 2 / Z


def lead(one, other):
    """How far one fair cost is above another, in standard errors."""
    return (one["fair_cost"] - other["fair_cost"]) / hypot(error_of(one), error_of(other))


def range_is_closed_and_narrow(play):
    found = play("soldier")
    return not found["range_is_open"] and error_of(found) < 0.15 * found["fair_cost"]


def renamed_copy_agrees_on_other_battles(play):
    return abs(lead(play("soldier"), play("renamed", fresh=True))) < 4


def half_and_double_price_agree(play):
    return abs(lead(play("half-price"), play("double-price"))) < 4


def doubling_health_raises_it(play):
    return lead(play("double-health"), play("soldier")) > 0


def monster_is_too_strong(play):
    return play("monster")["verdict"] == "too strong"


def weakling_is_too_weak(play):
    return play("weakling")["verdict"] == "too weak"


def six_battles_are_inconclusive(play):
    return play("soldier", games=6)["verdict"] == "inconclusive"


CHECKS = [
    range_is_closed_and_narrow,
    renamed_copy_agrees_on_other_battles,
    half_and_double_price_agree,
    doubling_health_raises_it,
    monster_is_too_strong,
    weakling_is_too_weak,
    six_battles_are_inconclusive,
]


@pytest.mark.parametrize("check", CHECKS)
def test_a_playtest_gives_the_known_answer(check, scale):
    usual = scale(EVERYDAY, Options(abuse=False))

    def play(card, games=usual.games, fresh=False):
        return played(card, replace(usual, games=games, seed=1 + fresh))

    assert check(play)
