from itertools import product

import pytest

from game.rules.abilities.modifiers import modifier_total
from game.rules.attacks.aim import range_sticks
from game.rules.core.events import ActionTestFailed, RadiationExposed
from game.rules.optional.radiation import resistance
from game.rules.optional.zones import zone_levels
from tests.support.cards import at, box, card, weapon
from tests.support.script import Script

LEVELS = ("low", "medium", "high", "lethal")
PASS, FAIL = "1+CP", "X"


def crater(rules, level="low", house=None, others=None, zones=(), where=(10, 10), **ann):
    """Ann stands in the crater, and Bob, within her pistol's range, outside it."""
    zone = {"radiation": level, "points": box("", 5, 5, 15, 15)["points"]}
    scenario = {"radiation_rules": rules, "zones": [zone, *zones], "rounds": 12}
    if house:
        scenario["house_rules"] = {"radiation": {"sets": {rules: house}}}
    game = Script({"ann": at(*where, **ann), **(others or {})}, {"bob": at(10, 20)}, **scenario)
    game.roll(flip=False) if game.dice else None
    return game


def sick(rules, rads, **ann):
    """Ann carries so many rads, and stands clear of the crater."""
    return crater(rules, where=(10, 16), rads=rads, **ann)


def penalties(game):
    return tuple(modifier_total(game.state, game.ann, word) for word in ("skill", "tests"))


@pytest.mark.parametrize(("level", "damage"), list(zip(LEVELS, (1, 2, 3, 4), strict=True)))
def test_by_default_a_zone_deals_radiation_damage(level, damage):
    game = crater(None, level)
    game.activate(game.ann, armour=1)
    assert game.ann.radiation == damage


def test_radiation_armour_and_resistance_add_up_against_it():
    pills = card(abilities="{modify: {rad_resistance: 1}}")
    game = crater("damage", "lethal", armour={"radiation": 2}, gear=pills)
    game.activate(game.ann, armour=3)
    assert game.ann.radiation == 1


@pytest.mark.parametrize("rules", ["damage", "sickness", "poisoning", "dose"])
@pytest.mark.parametrize("body", ["mutant", "robot", "ghoul", "human", "creature"])
def test_who_is_immune(rules, body):
    game = crater(rules, "lethal", body=body)
    game.activate(game.ann)
    immune = body in ("mutant", "robot") or (body == "ghoul" and rules in ("damage", "sickness"))
    assert bool(game.events(RadiationExposed)) != immune


def test_a_model_is_exposed_on_entering_once_a_round_at_the_worst_level():
    hotter = {"radiation": "high", "points": box("", 9, 14, 11, 14.5)["points"]}
    game = crater("dose", where=(10, 16), zones=[hotter])
    game.move(game.ann, (10, 13))
    game.move(game.ann, (10, 16))
    assert [event.level for event in game.events(RadiationExposed)] == ["high"]


def test_a_radiating_creature_is_a_moving_zone():
    beast = at(10, 21.5 - 1.5 + 8, body="creature", abilities="{modify: {radiates: medium}}")
    game = crater("dose", where=(10, 22), others={"beast": beast})
    game.move(game.ann, (10, 24.9))
    assert game.ann.rads == 0
    game.move(game.ann, (10, 25))
    assert game.ann.rads == 4.5


@pytest.mark.parametrize("sense", ["{has: geiger}", "{radiates: glow}"])
def test_a_secret_level_is_measured_within_awareness(sense):
    gear = card(abilities=f"{{modify: {sense}}}")
    game = crater("dose", ["low", "lethal"], where=(23, 10), gear=gear)
    game.move(game.ann, (22, 10))
    assert zone_levels(game.state, 0) == ("low", "lethal") and not game.state.revealed_levels
    game.move(game.ann, (21, 10), level=1)
    assert zone_levels(game.state, 0) == ("lethal",)


def test_walking_into_a_secret_level_finds_it_out():
    game = crater("dose", ["low", "lethal"], where=(16, 10))
    game.move(game.ann, (14, 10), level=1)
    assert game.ann.rads == 36


@pytest.mark.parametrize(
    ("rules", "exposures"), [("damage", 0), ("sickness", 1), ("poisoning", 1), ("dose", 1)]
)
def test_a_radiation_wound_is_also_a_low_exposure(duel, rules, exposures):
    fight = duel(weapon(type="radiation"), radiation_rules=rules)
    fight.shoot(skill=2, armour=4)
    assert [event.level for event in fight.events(RadiationExposed)] == ["low"] * exposures


@pytest.mark.parametrize(
    ("rules", "before", "after"), [("sickness", 4, 2), ("poisoning", 2, 1), ("dose", 25, 5)]
)
def test_a_cure_removes_rads_and_their_effects(rules, before, after):
    game = sick(
        rules, before, gear=card(kind="chem", abilities="{use: free, do: {heal_radiation: 2}}")
    )
    worst = game.ann.profile.conditions[-1]
    game.use(game.ann)
    assert game.ann.rads == after and worst not in game.ann.profile.conditions


@pytest.mark.parametrize(("rules", "rads", "damage"), [("damage", 0, 1), ("dose", 10, 0)])
def test_tainted_food_adds_radiation(rules, rads, damage):
    game = sick(rules, 0, gear=card(kind="food", abilities="{use: free, do: {irradiate: 1}}"))
    game.use(game.ann)
    assert (game.ann.rads, game.ann.radiation) == (rads, damage)


@pytest.mark.parametrize(("level", "points"), list(zip(LEVELS, (1, 1, 2, 3), strict=True)))
def test_sickness_is_an_endurance_test_at_minus_two(level, points):
    game = crater("sickness", level, end=8)
    game.activate(game.ann, skill=6)
    assert (game.needed, game.ann.rads) == (6, 0)
    game.activate(game.ann, skill=7)
    assert game.ann.rads == points


@pytest.mark.parametrize(("points", "penalty"), [(2, 0), (3, -1), (5, -1), (6, -2), (9, -3)])
def test_sickness_thresholds(points, penalty):
    assert penalties(sick("sickness", points)) == (penalty, penalty)


def test_ten_points_of_sickness_kill():
    game = crater("sickness", rads=9)
    game.activate(game.ann, skill=FAIL)
    assert (game.ann.place, game.ann.fate) == ("casualty", "dies")


@pytest.mark.parametrize(("level", "sides"), list(zip(LEVELS, (4, 6, 8, 12), strict=True)))
def test_poisoning_rolls_a_die_by_level(level, sides):
    game = crater("poisoning", level)
    game.activate(game.ann)
    assert [die.sides for die in game.waiting.dice(game.state)] == [sides]


def test_poisoning_rolls_on_every_second_exposure_and_must_equal_resistance():
    game = crater("poisoning", end=8)
    game.activate(game.ann, radiation=0)  # a 1, against resistance 2
    game.activate(game.ann)
    assert not game.dice and game.ann.rads == 0
    game.activate(game.ann, radiation=1)
    assert game.ann.rads == 1


@pytest.mark.parametrize(
    ("house", "keys", "value"),
    [
        (None, {"end": 7}, 1),
        ({"round_up": True}, {"end": 7}, 2),
        ({"resistance_bonus": 1}, {"end": 7}, 2),
        (None, {"body": "ghoul"}, 6),
        (None, {"end": 4, "gear": card(abilities="{modify: {rad_resistance: 3}}")}, 4),
    ],
)
def test_resistance_to_poisoning(house, keys, value):
    game = crater("poisoning", house=house, **keys)
    assert resistance(game.state, game.ann) == value


@pytest.mark.parametrize("level", ["low", "medium"])
def test_a_ghoul_ignores_weak_poisoning(level):
    game = crater("poisoning", level, body="ghoul")
    game.activate(game.ann)
    assert not game.events(RadiationExposed)


def test_a_house_rule_adds_a_d10_level():
    game = crater("poisoning", "severe", house={"levels": {"severe": {"die": 10, "rads": 1}}})
    game.activate(game.ann)
    assert game.waiting.dice(game.state)[0].sides == 10


@pytest.mark.parametrize(
    ("level", "special"),
    [(1, (2, 5, 10, 5, 5, 5, 3)), (2, (2, 5, 8, 5, 5, 3, 3)), (3, (1, 3, 6, 3, 3, 1, 1))],
)
def test_poisoning_levels_add_up_and_health_follows(level, special):
    profile = sick("poisoning", level, str=4).ann.profile
    assert (tuple(profile.special.values()), profile.health) == (special, special[2])


@pytest.mark.parametrize(
    ("body", "tags", "dice", "fate"),
    [
        ("human", [], {"skill": PASS}, "lives"),
        ("human", [], {"skill": FAIL}, "dies"),
        ("human", ["harder-to-kill"], {"skill": FAIL, "flip": False}, "dies"),
        ("human", ["harder-to-kill"], {"skill": FAIL, "flip": True}, "ghoul"),
        ("ghoul", ["harder-to-kill"], {"skill": FAIL, "flip": [True, True]}, "glowing"),
        ("ghoul", ["harder-to-kill"], {"skill": FAIL, "flip": [True, False]}, "feral"),
    ],
)
def test_the_fourth_level_of_poisoning(body, tags, dice, fate):
    game = crater("poisoning", "lethal", rads=3, body=body, gear=card(tags=tags))
    game.activate(game.ann, radiation=11, **dice)
    assert (game.ann.place, game.ann.fate) == ("casualty", fate)


@pytest.mark.parametrize(("level", "rate"), list(zip(LEVELS, (10, 20, 60, 160), strict=True)))
def test_a_round_s_dose_is_a_quarter_of_an_hour_less_a_tenth(level, rate):
    game = crater("dose", level)
    game.activate(game.ann)
    assert game.ann.rads == pytest.approx(rate / 4 * 0.9)


def test_ninety_minutes_at_twenty_give_a_human_27_rads():
    game = crater("dose", "medium")
    for _ in range(6):
        game.activate(game.ann)
    assert game.ann.rads == 27


@pytest.mark.parametrize(
    ("rads", "skills", "tests"),
    [(9, 0, 0), (10, -1, 0), (20, -2, 0), (30, -3, -1), (40, -4, -1), (60, -4, -2), (80, -6, -3)],
)
def test_only_the_worst_dose_row_applies(rads, skills, tests):
    assert penalties(sick("dose", rads)) == (skills, tests)


@pytest.mark.parametrize(("face", "x"), [(PASS, 14), (FAIL, 12)])
def test_from_80_rads_a_second_move_needs_a_test(face, x):
    game = sick("dose", 80)
    game.move(game.ann, (12, 16))
    game.move(game.ann, (14, 16), skill=face)
    assert (game.needed, game.ann.base.x) == (7, x)


def test_from_80_rads_a_charge_needs_a_test():
    game = sick("dose", 80)
    game.charge(game.ann, game.bob, skill=FAIL)
    assert game.events(ActionTestFailed) and not game.ann.engaged and game.state.active.actions == 1


@pytest.mark.parametrize(
    ("faces", "fate"),
    [([PASS], "ghoulifying"), ([FAIL, PASS], "ghoulifying"), ([FAIL] * 2, "dies")],
)
def test_at_100_rads_a_human_has_two_luck_tests(faces, fate):
    game = crater("dose", rads=99, luc=10)
    game.activate(game.ann, skill=faces)
    assert game.needed == 10 - 3 - 4
    assert (game.ann.place, game.ann.fate) == ("casualty", fate)


def test_a_ghoul_heals_with_each_exposure():
    game = crater("dose", body="ghoul")
    game.ann.damage = 3
    game.activate(game.ann)
    assert (game.ann.damage, game.ann.rads) == (2, 2.5)


@pytest.mark.parametrize(
    ("rads", "shot", "wits", "blow"), [(29, 5, 12, 5), (30, 7, 12, 5), (60, 7, 13, 6)]
)
def test_a_ghoul_s_gains_add_up_past_its_limits(rads, shot, wits, blow):
    game = sick("dose", rads, body="ghoul", int=12)
    game.shoot(game.ann, game.bob, skill=FAIL)
    assert (game.needed, game.ann.profile.special["int"]) == (shot, wits)
    game.charge(game.ann, game.bob)
    game.fight(game.ann, game.bob, skill=FAIL, damage="blank")
    assert game.needed == blow


def test_at_90_a_ghoul_glows_at_15_rads_an_hour():
    game = sick("dose", 90, body="ghoul", others={"cal": at(13, 16)})
    game.activate(game.cal)
    assert game.cal.rads == pytest.approx(15 / 4 * 0.9)


@pytest.mark.parametrize(
    ("body", "damage", "place"), [("ghoul", 0, "table"), ("creature", 4, "casualty")]
)
def test_at_100_a_ghoul_may_pass_its_whole_dose(body, damage, place):
    suit = card(abilities="{modify: {rad_resistance: 10}}")
    game = sick("dose", 100, body="ghoul", others={"cal": at(11, 16, body=body, gear=suit)})
    game.cal.damage = 4
    game.use(game.ann, game.cal)
    assert (game.ann.rads, game.ann.profile.conditions) == (0, ())
    assert (game.cal.rads, game.cal.damage, game.cal.place) == (100, damage, place)


SETS = ("damage", "sickness", "poisoning", "dose")


@pytest.mark.parametrize("rules", SETS)
@pytest.mark.parametrize("body", ["creature", "human", "ghoul"])
def test_immune_on_the_card_is_immune_under_every_rule_set(rules, body):
    game = crater(rules, "lethal", body=body, armour={"radiation": "immune"})
    for _ in range(4):
        game.activate(game.ann)
        assert not game.dice
    thrives = (rules, body) == ("dose", "ghoul")
    assert (game.ann.place, game.ann.radiation, game.ann.rads) == ("table", 0, 160 * thrives)
    assert not any(status.card.harmful for status in game.ann.profile.loadout.statuses)


@pytest.mark.parametrize("rules", [None, *SETS])
def test_an_immune_card_shrugs_off_irradiate(duel, rules):
    fight = duel(
        attacker_abilities="{use: free, do: {irradiate: 2}}",
        attacker_armour={"radiation": "immune"},
        radiation_rules=rules,
    )
    fight.use(fight.attacker)
    assert (fight.attacker.radiation, fight.attacker.rads) == (0, 0)


def test_irradiate_is_radiation_damage_with_no_radiation_rules(duel):
    fight = duel(
        attacker_abilities="{use: free, do: {irradiate: 2}}", attacker_armour={"radiation": 4}
    )
    fight.use(fight.attacker)
    assert fight.attacker.radiation == 2


@pytest.mark.parametrize(
    "keys",
    [
        {"armour": {"radiation": "3+1"}},
        {"gear": card(kind="armour", armour={"radiation": 4})},
        {"abilities": "{modify: {armour: {radiation: 4}}}"},
    ],
)
def test_radiation_armour_is_resistance_under_the_other_rule_sets(keys):
    dosed, sickly, poisoned = (
        crater(rules, "lethal", end=4, **keys) for rules in ("dose", "sickness", "poisoning")
    )
    dosed.activate(dosed.ann)
    sickly.activate(sickly.ann, skill=PASS)
    assert (dosed.ann.rads, sickly.needed) == (20, 4 - 2 + 4)
    assert resistance(poisoned.state, poisoned.ann) == 1 + 4


def beside_worse(rules, level="low", worse="lethal", **ann):
    """Ann has a worse strip to cross at y = 12."""
    strip = {"radiation": worse, "points": box("", 5, 11.5, 15, 12.5)["points"]}
    return crater(rules, level, zones=[strip], **ann)


def test_a_worse_level_later_in_the_round_takes_over_the_dose():
    game = beside_worse("dose")
    game.move(game.ann, (10, 13))
    assert game.ann.rads == 36
    game.move(game.ann, (10, 10))
    game.activate(game.ann)
    assert game.ann.rads == 36 + 2.25


def test_a_weaker_level_later_in_the_round_adds_nothing():
    game = beside_worse("dose", "lethal", "low")
    game.move(game.ann, (10, 13))
    assert game.ann.rads == 36


@pytest.mark.parametrize(("face", "damage"), [(1, 3), (3, 1), (4, 4)])
def test_a_worse_level_meets_the_same_armour_die(face, damage):
    game = beside_worse("damage", armour={"radiation": 3})
    game.activate(game.ann, armour=face)
    game.move(game.ann, (10, 13))
    assert (game.ann.radiation, game.dice) == (damage, [])


@pytest.mark.parametrize(("face", "points"), [(PASS, 0), (FAIL, 3)])
def test_a_worse_level_meets_the_same_endurance_test(face, points):
    game = beside_worse("sickness")
    game.activate(game.ann, skill=face)
    game.move(game.ann, (10, 13))
    assert (game.ann.rads, game.dice) == (points, [])


@pytest.mark.parametrize("rating", [0, 2, 4])
def test_a_worse_level_is_as_likely_to_poison_as_if_it_were_met_alone(rating):
    levels = 0
    for first, second in product(range(4), range(12)):
        game = beside_worse("poisoning", end=8, armour={"radiation": rating})
        game.activate(game.ann, radiation=first)
        game.move(game.ann, (10, 13))
        game.roll(radiation=second) if game.dice else None
        levels += game.ann.rads
    assert levels / 48 == pytest.approx((13 - 2 - rating) / 12)


def test_a_house_rule_s_level_is_ranked_by_its_strength():
    house = {"levels": {"mild": {"rate": 4}}}
    game = beside_worse("dose", "mild", "high", house=house, where=(10, 12))
    game.activate(game.ann)
    assert game.ann.rads == 13.5


def test_at_30_rads_a_ghoul_s_guns_reach_further():
    game = sick("dose", 30, body="ghoul", weapons=["rifle", "grenade"])
    reaches = [range_sticks(game.state, game.ann, slot) for slot in (0, 1)]
    assert reaches == [("red", "black"), ("green",)]
