"""The log tells what happened, with every die and the source of every modifier."""

import pytest

from game.battle.battle import Battle
from game.battle.goes import deeds_in
from game.battle.narration import narrate
from game.content.text.names import as_title, icons_text, roll_name
from game.rules.abilities.activated import UseAbility
from game.rules.core.events import RadsChanged
from game.rules.engine import Concede, choices
from tests.support.cards import at, box, card, setup_of, weapon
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
        "Attacker makes a pistol roll (PER 5, cover −2): needed 3, rolled 5 with 2 accuracy: "
        "success.",
        "A hit.",
        "Target rolls 1 for armour 2: 1 of 2 damage gets through.",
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


def test_a_boost_is_told_by_what_it_does_and_a_condition_by_its_name():
    effects = "[{boost: {skill: 1}}, {inflict: burning}]"
    mark = f"{{name: Name the heretic, when: activates, do: {effects}}}"
    fight = Duel(attacker_abilities=mark)
    fight.activate(fight.attacker)
    assert told(fight)[-3:] == [
        "Attacker uses “Name the heretic”.",
        "Attacker is affected by “Name the heretic”: it has +1 skill.",
        "Attacker gains the condition Burning.",
    ]


def test_an_activation_names_a_chem_that_is_gone_by_its_end():
    chem = card(name="Red Mist", kind="chem", abilities="{use: free, do: {gain_ap: 1}}")
    fight = Duel(attacker_gear=chem)
    fight.activate(fight.attacker)
    fight.do(next(act for act in choices(fight.state) if isinstance(act, UseAbility)))
    assert deeds_in(fight.log, fight.state, 0, held=False) == "Attacker uses Red Mist"


def test_keywords_are_put_in_a_players_words():
    assert icons_text({"accuracy": 2, "star": 1, "bottle": 2, "blast": 0}) == (
        "2 accuracy, 1 star and 2 bottles"
    )
    assert [*map(roll_name, ("agi", "heavy", "battle_cry"))] == [
        "an Agility test",
        "a heavy weapon roll",
        "a Battle Cry roll",
    ]
    assert [*map(as_title, ("Clot Shot", "Get up"))] == ["Clot Shot", "“Get up”"]
