"""Zones, hazards, radiation, karma and weapons that break, on the board."""

from game.battle.battle import Battle
from game.battle.seats import HUMAN
from game.content.library import load_library
from game.content.rule_switches import with_optional_rules
from game.rules.core.state import KarmaTokens
from game.rules.turn.rounds import Turn
from tests.support.cards import at, box
from tests.ui.battle.seat import played_until

FAR = {"bob": at(40, 40), "bill": at(44, 40)}
ANN = {"ann": at(10, 10)}


def zone(west, south, east, north, **keys):
    return {"points": box("", west, south, east, north)["points"], **keys}


def test_a_plain_battle_shows_none_of_them(seat):
    seat.stage(ANN, FAR)
    assert not {"Karma", "Step"} & set(seat.labels)


def test_a_hazard_is_foretold_before_the_move(seat):
    seat.stage(ANN, FAR, zones=[zone(12, 5, 13, 15, hazard={"name": "Wire", "damage": 1})])
    seat.point_at((11, 11))
    assert "Wire" not in seat.notes
    seat.point_at((13.8, 10))
    assert "Wire: " in seat.notes and "1 " in seat.notes
    seat.click_on((13.8, 10))
    assert seat.model("Ann").damage == 1


def test_a_dose_is_foretold_and_then_shown_on_the_model(seat):
    crater = zone(12, 5, 20, 15, name="Crater", radiation="high")
    seat.stage(ANN, FAR, zones=[crater], radiation_rules="dose")
    seat.point_at((13, 10))
    assert "Crater: high (13.5 rads)" in seat.notes
    seat.click_on((13, 10))
    assert "13.5 rads" in seat.tip("South: Ann")


def test_a_zone_says_what_it_favours_and_it_shows_in_the_sum(seat):
    seat.stage(
        ANN, {"bob": at(10, 18), "bill": at(44, 40)}, zones=[zone(2, 2, 40, 14, type="hazardous")]
    )
    assert "Hazardous ground: " in seat.tip(seat.pixel((35, 5)))
    seat.point_at("Bob")
    assert "Hazardous ground +1" in seat.text


def test_a_step_into_the_next_arena_costs_no_action(seat):
    rooms = [zone(5, 5, 11, 15), zone(11, 5, 18, 15)]
    seat.stage(ANN, FAR, zones=[zone(5, 5, 18, 15, arenas=rooms)])
    seat.push("Step")
    seat.click_on((11.6, 10))
    assert seat.model("Ann").base.x > 11 and seat.state.active.actions == 2
    assert seat.control("Step").disabled == "Only one step an activation."


def test_an_x_offers_a_reroll_that_wrecks_the_weapon(seat):
    seat.stage(ANN, {"bob": at(10, 20), "bill": at(44, 40)}, weapons_break=True)
    seat.load_dice(skill=["X", 2])
    seat.click_on("Bob")
    assert "A reroll is 45% to hit, and wrecks Pistol" in seat.text
    seat.push("Reroll")
    assert "wrecked" in seat.text and seat.model("Ann").broken_weapons == (0,)


def with_karma(seat):
    library = load_library()
    setup = with_optional_rules(
        library.setup("first-blood"), ["karma"], library.cards, library.rules
    )
    seat.sit(played_until(Battle(setup, 1), lambda battle: isinstance(battle.decision, Turn)))
    return seat.battle.decision.side


def test_karma_is_handed_over_and_spent_in_the_side_panel(seat):
    side = with_karma(seat)
    seat.press("tab")
    assert "Use Cruel touch" not in seat.labels
    seat.press("w")
    seat.assert_tidy()
    assert seat.control("Use Cruel touch").disabled == "It costs 1 bad karma."
    seat.push(f"Hand {seat.state.battlefield.side_name(side)} bad karma")
    assert seat.state.karma[side] == KarmaTokens(bad=1)
    seat.push("Use Cruel touch")
    seat.assert_tidy()
    seat.push("2. Bottle")
    assert seat.state.karma[side] == KarmaTokens(spent=1) and "Cruel touch: Bottle." in seat.log


def test_the_ai_is_still_the_overseer_after_sides_are_swapped(seat):
    library = load_library()
    setup = with_optional_rules(
        library.setup("first-blood"), ["overseer"], library.cards, library.rules, overseer=1
    )
    seat.sit(Battle(setup, 1, (HUMAN, "rookie")))
    assert "Overseer: " in seat.text
    for label in ("Menu", "Concede", "Concede"):
        seat.click(label)
    seat.until(lambda: "Rematch, sides swapped" in seat.labels)
    seat.click("Rematch, sides swapped")
    rematch = seat.scene.battle
    assert rematch.players[rematch.state.battlefield.overseer] == "rookie"
