"""Whether the lab's verdicts can be trusted, on cards whose answer is known.

Under `--full`, `veteran` plays real playtests, and each check must hold on four of the seeds 1 to
5. Every day, the appraiser settles the battles of short ones on one seed.
"""

from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from game.lab.playtest import Options, playtest
from tests.lab.bots import APPRAISER
from tests.lab.library import lab_library

EVERYDAY = Options(120, player=APPRAISER, caps=250, scenarios=("first-blood",))


@cache
def played(card, options):
    summary = playtest(
        lab_library(), card, options, jobs=1 if options.scenarios else None
    ).summary()
    assert summary["errors"] == 0
    return summary


def range_is_narrower_than_a_fifth(play):
    found = play("soldier")
    low, high = found["fair_cost_range"]
    return 0.8 * found["fair_cost"] < low and high < 1.2 * found["fair_cost"]


def renamed_copy_overlaps_on_other_battles(play):
    (low, high), (other_low, other_high) = (
        found["fair_cost_range"] for found in (play("soldier"), play("renamed", fresh=True))
    )
    return low <= other_high and other_low <= high


def half_and_double_price_agree(play):
    cheap, dear = (play(card)["fair_cost"] for card in ("half-price", "double-price"))
    return max(cheap, dear) <= 1.2 * min(cheap, dear)


def doubling_health_raises_it(play):
    return play("double-health")["fair_cost"] > play("soldier")["fair_cost"]


def monster_is_too_strong(play):
    return play("monster", games=300)["verdict"] == "too strong"


def weakling_is_too_weak(play):
    return play("weakling", games=300)["verdict"] == "too weak"


def twenty_battles_are_inconclusive(play):
    return play("soldier", games=20)["verdict"] == "inconclusive"


CHECKS = [
    range_is_narrower_than_a_fifth,
    renamed_copy_overlaps_on_other_battles,
    half_and_double_price_agree,
    doubling_health_raises_it,
    monster_is_too_strong,
    weakling_is_too_weak,
    twenty_battles_are_inconclusive,
]


@pytest.mark.parametrize("check", CHECKS)
def test_a_playtest_gives_the_known_answer(check, scale):
    usual = scale(EVERYDAY, Options())

    def holds(seed):
        def play(card, games=usual.games, fresh=False):
            games = min(games, usual.games)
            return played(card, replace(usual, games=games, seed=seed + 100 * fresh))

        return check(play)

    # A seed takes many minutes, so the fifth is played only if it is needed.
    needed = scale(1, 4)
    assert len([*islice(filter(holds, scale([1], [1, 2, 3, 4, 5])), needed)]) == needed
