"""Event cards, and creatures that belong to no side."""

import pytest

from game.battle.narration import narrate
from game.rules.abilities.triggers import TriggerLoop
from game.rules.core.events import Activated, Attacked, EventDrawn
from game.rules.core.state import NEUTRAL, Outcome
from game.rules.turn.reactions import Reaction
from tests.support.cards import at, box

RAT = {"weapons": ["club"]}


def with_event(duel, effects, **keys):
    """Stands at the first draw, in round two."""
    cards = {"events": {"omen": {"do": effects}}, "units": {"rat": RAT}, "gear": {"charm": {}}}
    fight = duel(cards=cards, events=["omen"], **keys)
    fight.end_round()
    return fight


def test_one_event_is_drawn_each_round_from_round_two_and_the_deck_is_gathered_again(duel):
    cards = {"events": {name: {"do": {"heal": 1}} for name in "ab"}}
    fight = duel(cards=cards, events=["a", "b"])
    decks = []
    for name in "bab":
        fight.end_round()
        decks.append(fight.waiting.dice(fight.state)[0].sides)
        fight.roll(event=name)
    assert (decks, fight.state.round) == ([2, 1, 2], 4)
    assert [event.card for event in fight.events(EventDrawn)] == list("bab")


def test_an_event_that_leads_back_to_itself_ends_with_an_error_and_not_a_hang(duel):
    fight = with_event(duel, {"event": "omen"})
    with pytest.raises(TriggerLoop, match="the event 'omen'"):
        fight.roll(event="omen")


def test_an_event_falls_on_every_model_and_can_last_the_round(duel):
    fight = with_event(duel, {"boost": {"cover": 1}, "lasts": {"rounds": 1}})
    fight.roll(event="omen")
    fight.shoot(skill=9)
    fight.shoot(fight.target, fight.attacker, skill=9)
    assert [event.attack.cover for event in fight.events(Attacked)] == [1, 1]
    fight.end_round()
    assert fight.target.profile.conditions == ()


def test_the_log_says_what_an_event_does(duel):
    fight = with_event(duel, {"heal": 1})
    assert narrate(EventDrawn("omen"), fight.state) == "Event: Omen. Each model heals 1 damage."


def test_an_event_can_pick_its_models(duel):
    effect = {"to": {"who": "everyone", "where": {"body": "robot"}}, "inflict": "stunned"}
    fight = with_event(duel, effect, target_body="robot")
    fight.roll(event="omen")
    assert [model.profile.conditions for model in fight.state.models] == [(), ("stunned",)]


def test_a_roaming_creature_comes_on_at_a_site(duel):
    fight = with_event(duel, {"spawn": "rat"}, sites=[(30, 30), (40, 40)])
    fight.roll(event="omen", site=1)
    assert (fight.rat.side, fight.rat.base.centre) == (NEUTRAL, (40, 40))


def test_a_supply_drop_lands_where_it_can_be_reached(duel):
    wall = box("wall", 29, 29, 31, 31)
    fight = with_event(duel, {"drop": "charm"}, sites=[(30, 30)], terrain=[wall])
    fight.roll(event="omen", site=0)
    (crate,) = fight.state.markers
    assert crate.holds.item == "charm"
    assert max(abs(crate.base.x - 30), abs(crate.base.y - 30)) > 1


@pytest.mark.parametrize("effect", [{"spawn": "rat"}, {"damage": 1}], ids=["spawn", "damage"])
def test_an_events_effect_obeys_its_if(duel, effect):
    fight = with_event(duel, {**effect, "if": {"from_round": 3}})
    fight.roll(event="omen")
    assert fight.dice == []


def test_creatures_activate_last_and_attack_the_nearest_model(duel):
    fight = duel(creatures={"rat": at(10, 20, **RAT)})
    fight.end_round(skill=2, damage="blank", armour=1)
    assert [event.model for event in fight.events(Activated)] == [0, 1, fight.rat.id]
    assert (fight.rat.engaged, fight.target.damage) == ((fight.target.id,), 2)


def test_a_creature_with_a_gun_shoots(duel):
    fight = duel(creatures={"turret": at(10, 2)})
    fight.end_round(skill=[9, 9])
    assert [event.attack.target for event in fight.events(Attacked)] == [fight.attacker.id] * 2


def test_a_creature_finds_its_way_round_a_building(duel):
    points = [(6, 20), (14, 20), (14, 26), (13, 26), (13, 21), (7, 21), (7, 26), (6, 26)]
    fight = duel(creatures={"rat": at(10, 22, **RAT)}, terrain=[{"kind": "wall", "points": points}])
    for _ in range(3):
        fight.end_round()
    assert fight.rat.engaged == (fight.target.id,)


def test_either_side_may_react_to_a_creature(duel):
    fight = duel(creatures={"rat": at(22, 13, **RAT)})
    fight.prepare(fight.attacker)
    fight.prepare(fight.target)
    fight.end_round()
    sides = []
    for _ in range(2):
        assert isinstance(fight.waiting, Reaction)
        sides.append(fight.waiting.side)
        fight.decline()
    assert sides == [0, 1]


def test_a_creature_takes_its_free_attack_unasked(duel):
    fight = duel(creatures={"rat": at(11, 10, **RAT)})
    fight.move(fight.attacker, (7, 10), skill=3, armour=1)
    assert (fight.attacker.damage, fight.attacker.base.centre) == (2, (7, 10))


def test_a_creature_holds_nothing_and_is_worth_no_caps(duel):
    creatures = {"rat": at(20, 10, end=1), "statue": at(8, 10, abilities="{modify: {actions: -2}}")}
    fight = duel(creatures=creatures, rounds=1, objectives="[{kind: hold, at: [6, 10]}]")
    fight.shoot(target=fight.rat, skill=2, armour=1)
    fight.end_round()
    assert fight.state.outcome == Outcome(None, "draw")
