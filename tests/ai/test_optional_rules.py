"""The veteran weighs zones, radiation and karma."""

import pytest

from game.content.rule_switches import with_optional_rules
from game.rules.abilities.activated import UseAbility
from game.rules.core.events import HazardTriggered, Moved, RadiationExposed
from game.rules.optional.arenas import StepToArena
from tests.ai.puzzle import HARMLESS, Puzzle, hold
from tests.support.cards import at, setup_of
from tests.support.invariants import play_checked
from tests.support.setups import built_in, generated

FAR = {"far": at(23, 23, **HARMLESS, armour="immune")}


def zone(west, south, east, north, **keys):
    points = [(west, south), (east, south), (east, north), (west, north)]
    return {"name": "Zone", "points": points, **keys}


def test_it_walks_round_a_hazard_unless_it_is_spared():
    mines = zone(9, 5, 15, 8, hazard={"damage": 2, "spares": ["robot"]})
    keys = {"zones": [mines], "objectives": [hold(12, 18, from_round=3)], "rounds": 5}
    human, robot = (Puzzle({"hero": at(12, 2, body=b)}, FAR, **keys) for b in ("human", "robot"))
    assert not human.seen(HazardTriggered) and human.state.score[0] >= 2
    assert any(9 < moved.end.x < 15 and 5 < moved.end.y < 8 for moved in robot.seen(Moved))


@pytest.mark.parametrize("rules", ["damage", "sickness", "poisoning", "dose"])
def test_it_holds_an_objective_from_its_clean_side(rules):
    game = Puzzle(
        {"hero": at(16, 6)},
        FAR,
        zones=[zone(11.5, 9, 18, 16, radiation="lethal")],
        radiation_rules=rules,
        objectives=[hold(12, 12, from_round=2)],
        rounds=4,
    )
    assert game.state.score[0] >= 3 and not game.seen(RadiationExposed)


def test_it_steps_into_the_next_arena_to_get_further():
    rooms = [{"points": zone(0, y0, 24, y1)["points"]} for y0, y1 in ((0, 3.5), (3.5, 24))]
    game = Puzzle(
        {"hero": at(12, 2)},
        FAR,
        zones=[zone(0, 0, 24, 24, arenas=rooms)],
        objectives=[hold(12, 13.5)],
        rounds=1,
    )
    assert game.acts(StepToArena) and game.state.score == (1, 0)


def test_the_overseer_spends_its_tokens():
    plain = setup_of({"hero": at(12, 4)}, {"foe": at(12, 12)}, table="{width: 24, depth: 24}")
    setup = with_optional_rules(plain, ["overseer"], built_in().cards, built_in().rules, overseer=0)
    battle = play_checked(setup, 1, ("veteran", "rookie"))
    assert battle.state.karma[0].spent and any(
        isinstance(each, UseAbility) for each in battle.inputs
    )


def test_it_plays_with_every_rule_on(scale):
    for seed in range(scale(2, 80)):
        radiation = ("dose", "damage", "sickness", "poisoning")[seed % 4]
        switches = ["zones", radiation, "overseer" if seed % 3 else "karma", "breaking"]
        setup = with_optional_rules(generated(seed), switches, built_in().cards, built_in().rules)
        assert play_checked(setup, seed, ("veteran", "veteran")).state.outcome
