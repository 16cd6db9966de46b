"""The log tells what happened, with every die and the source of every modifier."""

import pytest

from game.battle.battle import Battle
from game.battle.narration import narrate
from game.rules.core.events import RadsChanged
from game.rules.engine import Concede
from tests.support.cards import at, box, setup_of, weapon
from tests.support.script import Duel


def told(fight):
    return [line for event in fight.log if (line := narrate(event, fight.state))]


def test_a_shot_from_the_roll_to_the_end_of_the_battle():
    gun = weapon(name="Popgun", short="{stick: red, dice: accuracy}")
    fence = box("barricade", 5, 13, 15, 13.5)
    fight = Duel(weapon=gun, terrain=[fence], target_end=1, target_armour=1)
    fight.shoot(skill=5, accuracy="2 accuracy", armour=1)
    assert told(fight)[-7:] == [
        "Attacker shoots Target with Popgun.",
        "Attacker rolls pistol (PER 5, cover −2): needed 3, rolled 5, accuracy 2: success.",
        "A hit.",
        "Target rolls 1 for armour 2: 1 of 2 gets through.",
        "Target takes 1 physical damage.",
        "Target falls.",
        "Victory for South: every model of North has fallen.",
    ]


def test_luck_is_told_before_the_verdict():
    fight = Duel(target_has="luck")
    fight.shoot(skill=5)
    fight.luck()
    assert told(fight)[-2:] == ["Target spends Luck on Dodge: it works.", "A miss."]


def test_a_stray_shot_names_its_victim():
    fight = Duel(friends={"pal": at(11, 16)})
    fight.shoot(skill=2, armour=2)
    assert told(fight)[-1] == "The shot hits Pal instead."


def test_models_of_one_name_are_told_apart_by_side():
    fight = Duel(attacker_name="Scout", target_name="Scout")
    fight.activate(fight.state.models[1])
    assert told(fight)[-1] == "Scout (North) activates."


@pytest.mark.parametrize("name", ["A {model}", "100%s", "A [bold]"])
def test_a_name_stays_text(name):
    fight = Duel(attacker_name=name, markers=[{"at": [9, 10], "name": name}])
    fight.activate(fight.state.models[0], find=0)
    assert told(fight)[-1] == f"{name} turns over {name}: nothing."


def test_a_draw_and_a_concession():
    drawn, conceded = Duel(rounds=1), Duel()
    drawn.end_round()
    conceded.activate(conceded.attacker)
    conceded.do(Concede(0))
    assert told(drawn)[-1] == "A draw: 0 points each, and equal losses."
    assert told(conceded)[-1] == "Victory for North: conceded by South."


@pytest.mark.parametrize(
    ("rules", "words"), [("sickness", "1 sickness point,"), ("dose", "1 rad,")]
)
def test_radiation_is_told_in_the_units_of_its_rule_set(rules, words):
    setup = setup_of({"ann": at(10, 10)}, {"bob": at(10, 14)}, radiation_rules=rules)
    assert words in narrate(RadsChanged(0, 1, 3), Battle(setup, 1).state)
