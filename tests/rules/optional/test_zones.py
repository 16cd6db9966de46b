import pytest

from game.content.errors import BadInput
from game.content.library import load_library
from game.content.rule_switches import SWITCHES, with_optional_rules
from game.rules.attacks import Shoot
from game.rules.core.events import HazardTriggered, SkillRolled
from game.rules.core.skill_rolls import OfferReroll, Reroll
from game.rules.optional.arenas import StepToArena
from game.rules.optional.zones import zone_dangers
from tests.support.cards import at, box, weapon
from tests.support.script import Script


def area(west, south, east, north, **keys):
    return {"points": box("", west, south, east, north)["points"], **keys}


WEAPONS = {
    "club": "club",
    "pistol": "pistol",
    "laser": weapon(type="energy"),
    "rocket": weapon("cannon", tags="explosive"),
    "knife": weapon("grenade", blast=None),
}


@pytest.mark.parametrize(
    ("kind", "favoured"),
    [("close", {"club"}), ("open", {"laser", "rocket"}), ("hazardous", {"pistol", "rocket"})],
)
@pytest.mark.parametrize("name", WEAPONS)
def test_a_zone_gives_one_to_the_weapons_it_favours(duel, kind, favoured, name):
    fight = duel(
        WEAPONS[name], gap=0 if name == "club" else 5, zones=area(9, 9, 11, 10.2, type=kind)
    )
    (fight.fight if name == "club" else fight.shoot)(skill="X")
    assert fight.needed == 5 + (name in favoured)


def test_only_the_attacker_s_zone_counts(duel):
    fight = duel(zones=area(9, 14, 11, 20, type="hazardous"))
    fight.shoot(skill="X")
    assert fight.needed == 5


@pytest.fixture
def house():
    rooms = [area(5, 5, 15, 11), area(5, 11, 15, 13, type="hazardous"), area(5, 13, 15, 20)]
    game = Script(
        {"ann": at(6, 10)},
        {"bob": at(10, 19)},
        zones=area(5, 5, 15, 20, type="close", arenas=rooms),
    )
    game.activate(game.ann)
    return game


def step(*to):
    return StepToArena(model=0, pace="free", path=(to,))


def test_a_step_into_the_next_arena_is_free_and_takes_its_type(house):
    house.do(step(6.0, 12.0))
    assert house.state.active.actions == 2
    house.shoot(house.ann, house.bob, skill="X")
    assert house.needed == 6


def test_a_step_is_once_an_activation(house):
    house.do(house.choices(StepToArena)[0])
    assert "one step" in house.why_not(step(6.0, 10.0))


@pytest.mark.parametrize(
    ("to", "reason"),
    [((6, 12.1), "at most 2"), ((7, 10), "neighbouring"), ((4.5, 11), "same zone")],
)
def test_a_step_is_short_and_stays_in_the_zone(house, to, reason):
    assert reason in house.why_not(step(*to))


def hazardous(**hazard):
    south = {"ann": at(10, 10), "cal": at(12, 10), "rob": at(14, 10, body="robot")}
    return Script(south, {"bob": at(10, 22)}, zones=area(5, 11, 20, 13, hazard=hazard))


def test_a_tripwire_acts_once_even_on_a_model_that_passes_through():
    game = hazardous(damage=1, acts="once")
    game.move(game.ann, (10, 14))
    game.move(game.cal, (12, 12))
    assert (game.ann.damage, game.cal.damage) == (1, 0)


def test_an_entry_hazard_acts_on_each_entry_but_not_on_staying():
    game = hazardous(damage=1, acts="on_entry")
    game.move(game.ann, (10, 14))
    game.move(game.ann, (10, 12))
    game.activate(game.ann)
    game.move(game.ann, (9, 12))
    assert game.ann.damage == 2


def test_a_hazard_of_every_round_acts_once_in_each():
    game = hazardous(damage=1, acts="every_round")
    game.move(game.ann, (10, 14))
    game.move(game.ann, (10, 12))
    assert game.ann.damage == 1
    game.activate(game.ann)
    assert game.ann.damage == 2


@pytest.mark.parametrize("penalty", [1, "-2"])
def test_a_penalty_lasts_until_the_next_activation_ends(penalty):
    game = hazardous(penalty=penalty)
    game.move(game.ann, (10, 14))
    needed = []
    for _ in range(3):
        game.shoot(game.ann, game.bob, skill="X")
        needed.append(game.needed)
        game.activate(game.ann)
    assert needed == [5 - abs(int(penalty))] * 2 + [5]


def test_a_hazard_spares_the_bodies_it_lists_and_the_preview_agrees():
    game = hazardous(name="Gas", damage=1, spares="robot")
    assert [p.name for p in zone_dangers(game.state, game.ann, game.ann.base, ((10, 12),))] == [
        "Gas"
    ]
    assert zone_dangers(game.state, game.rob, game.rob.base, ((14, 12),)) == []
    game.move(game.rob, (14, 12))
    assert game.events(HazardTriggered) == []


@pytest.mark.parametrize(
    ("second", "damage"), [({"skill": 2, "armour": 4}, 2), ({"skill": "X"}, 0)]
)
def test_rerolling_an_x_wrecks_the_weapon_whatever_it_shows(duel, second, damage):
    fight = duel(weapons_break=True)
    fight.shoot(skill="X")
    fight.do(Reroll(), **second)
    assert fight.target.damage == damage
    assert "wrecked" in fight.why_not(Shoot(model=0, weapon=0, target=1))


def test_declining_the_reroll_keeps_the_weapon(duel):
    fight = duel(weapons_break=True)
    fight.shoot(skill="X")
    fight.decline()
    assert fight.choices(Shoot) and len(fight.events(SkillRolled)) == 1


@pytest.mark.parametrize(
    ("keys", "face"),
    [
        ({"weapon": weapon(tags="relic"), "weapons_break": True}, "X"),
        ({"weapons_break": True}, 9),
        ({}, "X"),
    ],
)
def test_no_reroll_for_a_relic_a_plain_miss_or_with_the_rule_off(duel, keys, face):
    fight = duel(**keys)
    fight.shoot(skill=face)
    assert not isinstance(fight.waiting, OfferReroll)


def test_a_plain_battle_carries_no_optional_rule_and_each_switch_adds_its_own():
    library = load_library()
    plain = library.setup("main-street")

    def on(*names):
        rules = with_optional_rules(plain, names, library.cards, library.rules).rules
        return {
            rule for rule in ("zones", "radiation", "karma", "breaking") if getattr(rules, rule)
        }

    assert on() == set()
    assert on("Zones", "breaking") == {"zones", "breaking"}
    assert on("dose") == {"zones", "radiation"}
    assert on("overseer") == {"karma"}
    assert all(on(name) for name in SWITCHES if name != "tabletop")
    with pytest.raises(BadInput, match="did you mean 'karma'"):
        on("carma")
    with pytest.raises(BadInput, match="choose one"):
        on("dose", "sickness")
