from random import Random

import pytest

from game.lab.experiments.card_watcher import GroupStats
from game.lab.statistics.reasons import Contrast, MatchUp, as_worth, match_ups, reasons

FACTIONS = "abcdef"


def effects(seed, extra=0.0):
    rng = Random(seed)
    return [(name, rng.gauss(2 + extra * (name == "c"), 3)) for name in FACTIONS * 30]


def test_noise_alone_names_a_match_up_about_once_in_twenty_playtests():
    named = sum(any(row.stands_out for row in match_ups(effects(seed))) for seed in range(200))
    assert named <= 22  # four standard errors above 10


@pytest.mark.parametrize("extra", [6, -6])
def test_a_real_match_up_stands_out(extra):
    rows = match_ups(effects(1, extra))
    row = rows[0 if extra > 0 else -1]
    assert (row.name, row.stands_out) == ("c", extra / 6)


def test_a_weak_opponent_is_no_merit_of_the_card():
    def group(dealt):
        return GroupStats(caps=100, dealt=dealt, taken=3, models=2, standing=[1])

    contrasts = [
        Contrast(
            number, name, group(4 + 9 * (name == "c") + number % 2), group(2 + 9 * (name == "c"))
        )
        for number, name in enumerate(FACTIONS * 10)
    ]
    found = {reason.measure: reason for reason in reasons(contrasts, per_caps=True)}
    assert found["dealt"][1:] == (6, 3.5, True)
    assert found["taken"][1:] == (3, 3, False)
    assert found["survival"][1:] == (0.5, 0.5, False)


@pytest.mark.parametrize(("usual", "stands_out"), [(0.0, 0), (0.4, 0), (9.0, -1)])
def test_a_scenario_where_a_card_is_worthless_stands_out_only_if_it_has_a_worth_elsewhere(
    usual, stands_out
):
    row = as_worth(MatchUp("egg-season", -12.0, -20.0, -4.0, 8, -1), usual)
    assert row == MatchUp("egg-season", 0.0, 0.0, 0.0, 8, stands_out)
