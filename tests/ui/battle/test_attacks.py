"""The attack preview, the dice, and the questions that interrupt an attack."""

import pytest

from game.rules.attacks.hits import OfferDodge
from game.rules.odds import battle_cry_chances
from game.rules.turn.reactions import Reaction
from game.rules.turn.rounds import Turn
from game.ui.battle.previews.attacks import fight_after
from tests.support.cards import at, box, weapon

SPARE = {"bill": at(44, 40)}
LUCKY = {"has": ["luck"]}


def duel(seat, ann=None, bob=None, y=16, **scenario):
    seat.stage(
        {"ann": at(10, 10, **ann or {})}, {"bob": at(10, y, **bob or {}), **SPARE}, **scenario
    )


def test_the_preview_spells_out_the_sum_and_the_odds(seat):
    duel(seat, bob={"end": 2}, terrain=[box("barricade", 8, 14, 12, 14.5)])
    seat.point_at("Bob")
    assert seat.table.instruction == "Click to fire Pistol at Bob."
    assert "PER 5, cover −2: needs 3" in seat.text
    assert "2 physical damage against armour 1" in seat.text
    # It hits on 7 faces of 20, and kills unless the Armour die shows one of its four 1s.
    assert "Cover: barricade" in seat.notes and "hit 35% · kill 23%" in seat.notes


def test_the_dice_land_with_the_sum_spelled_out(seat):
    duel(seat, {"weapons": [weapon(short="{stick: black, dice: [accuracy]}")]})
    seat.load_dice(skill=7, accuracy="2 accuracy", armour=4)
    seat.click_on("Bob")
    unwrapped = seat.text.replace("\n", " ")
    assert "Needed 5, rolled 7 with 2 accuracy: hit" in unwrapped
    assert "Armour 0, rolled 4: 2 damage gets through" in unwrapped
    assert seat.model("Bob").damage == 2


def test_a_blocked_shot_names_its_blocker_and_is_not_fired(seat):
    duel(seat, terrain=[box("wall", 4, 12, 16, 13, look="wreck")])
    seat.click_on("Bob")
    assert seat.table.instruction == "No line of sight." and "Blocked by a wreck" in seat.notes
    assert isinstance(seat.battle.decision, Turn)


def test_a_weapon_is_picked_beside_the_odds(seat):
    duel(seat, {"weapons": ["pistol", weapon("rifle", damage=1)]})
    seat.point_at("Bob")
    seat.push("Weapon 2")
    assert seat.preview.forecast.attack.slot == 1
    seat.push("Go")
    assert "shoots Bob with Weapons" in seat.log


def test_an_attack_can_be_made_with_keys_alone(seat):
    duel(seat)
    seat.press("t")
    seat.press("g")
    assert "Ann shoots Bob with Pistol" in seat.log


def test_a_critical_is_offered_once_the_weapon_is_charged(seat):
    duel(seat, {"has": ["criticals"], "weapons": [weapon(critical="{points: 1}")]})
    seat.point_at("Bob")
    assert "too few" in seat.control("Critical").disabled
    seat.load_dice(skill=2)
    seat.click_on("Bob")
    seat.push("Critical")
    assert "A critical always hits." in seat.text
    seat.press("g")
    assert "a critical" in seat.log


def test_a_shot_into_a_fight_shows_the_friend_at_risk(seat):
    seat.stage({"ann": at(10, 10), "amy": at(11, 16)}, {"bob": at(10, 16), **SPARE})
    seat.click_on("Ann")
    seat.point_at("Bob")
    assert "Risks your own Amy" in seat.notes and "Friend! Amy" in seat.text


def test_a_grenade_is_thrown_at_a_point_and_shows_all_under_it(seat):
    seat.stage(
        {"ann": at(10, 10, weapons=["pistol", "grenade"])}, {"bob": at(9, 17), "bill": at(12, 17)}
    )
    seat.press("2")
    seat.point_at((10.5, 17))
    assert "Bob: " in seat.text and "Bill: " in seat.text
    seat.point_at((10, 17))
    assert "It counts as an attack on Bob" in seat.notes
    seat.load_dice(skill=2, armour=[4, 4])
    seat.click_on((10.5, 17))
    assert (seat.model("Bob").damage, seat.model("Bill").damage) == (2, 2)


def test_an_action_point_buys_a_quick_action(seat):
    duel(seat, {"ap_icons": ["attack"]})
    seat.load_dice(skill="1+AP")
    seat.click_on("Bob")
    seat.press("q")
    assert "quick action −2" in seat.text
    assert seat.control("Move").disabled == "Ann has no move icon."
    seat.load_dice(skill=9)
    seat.click_on("Bob")
    assert (seat.state.active.actions, seat.state.active.ap) == (1, 0)


def test_a_charge_takes_the_bonus_die_picked(seat):
    duel(seat)
    seat.press("c")
    seat.point_at("Bob")
    seat.press("b")
    assert "After the charge: Club" in seat.text
    seat.click_on("Bob")
    assert seat.model("Ann").charge_bonus.dice == ("accuracy",)
    seat.click_on("Bob")
    assert "Ann fights Bob" in seat.log


def test_a_winning_battle_cry_offers_a_push(seat):
    skills = {"health": "end", "melee": "str", "battle_cry": "cha"}
    duel(seat, {"skills": skills, "weapons": ["club"]}, y=14)
    seat.point_at("Bob")
    seat.press("v")
    win, lose = battle_cry_chances(
        fight_after(seat.selection.view, seat.preview.action, None)[0], seat.preview.action
    )
    assert 0 < lose < win < 0.45
    assert f"Battle Cry: {win:.0%} to win both dice, {lose:.0%} to lose the bonus" in seat.notes
    seat.load_dice(skill=[4, 9])
    seat.click_on("Bob")
    seat.push("Push")
    assert seat.model("Bob").base.y == pytest.approx(16, abs=0.05)


def test_luck_is_asked_of_the_defender_with_what_it_would_change(seat):
    duel(seat, bob=LUCKY)
    seat.load_dice(skill=5, flip=True)
    seat.click_on("Bob")
    assert "NORTH to decide" in seat.text and "The hit would become a miss." in seat.text
    seat.assert_tidy()
    seat.push("Spend Luck")
    assert "A miss." in seat.log and seat.model("Bob").damage == 0


@pytest.mark.parametrize(
    ("mode", "health", "asked"),
    [("always", 10, True), ("lethal", 10, False), ("lethal", 2, True), ("never", 2, False)],
)
def test_each_player_sets_when_to_be_asked(seat, mode, health, asked):
    seat.app.change_settings(prompts=("never", mode))
    duel(seat, bob={**LUCKY, "end": health})
    seat.load_dice(skill=5, armour=4)
    seat.click_on("Bob")
    assert isinstance(seat.battle.decision, OfferDodge) == asked
    assert seat.state.luck[seat.model("Bob").unit] == 3


def prepared_ann(seat):
    seat.stage({"ann": at(10, 10)}, {"bob": at(10, 20), **SPARE})
    seat.press("p")
    seat.end()
    seat.settle()
    seat.click_on("Bob")
    seat.point_at((10, 18))
    assert "Ann may react" in seat.notes
    seat.click_on((10, 18))


def test_a_reaction_is_foretold_and_then_offered_with_its_odds(seat):
    prepared_ann(seat)
    assert "SOUTH may react" in seat.text and "Pistol: 35% to hit" in seat.text
    seat.press("y")
    assert "Ann shoots Bob with Pistol in reaction" in seat.log


def test_the_preview_keeps_still_while_the_mouse_is_on_a_question(seat):
    prepared_ann(seat)
    seat.hover("Decline")
    for _ in range(4):
        seat.frames()
        assert seat.preview.forecast and not seat.table.click


def test_a_reaction_can_be_a_move(seat):
    prepared_ann(seat)
    seat.click_on("Ann")
    seat.click_on((8.5, 10))
    assert seat.model("Ann").base.x < 9 and not seat.model("Ann").prepared


def test_never_declines_a_reaction(seat):
    seat.app.change_settings(prompts=("never", "always"))
    prepared_ann(seat)
    assert not isinstance(seat.battle.decision, Reaction) and seat.model("Ann").prepared


@pytest.mark.parametrize("mode", ["always", "never"])
def test_leaving_a_fight_is_foretold_and_gives_a_free_attack(seat, mode):
    seat.app.change_settings(prompts=("always", mode))
    duel(seat, y=11)
    seat.point_at((10, 7))
    assert "Free attack by Bob" in seat.notes
    seat.click_on((10, 7))
    if mode == "always":
        seat.push("Strike")
    assert "as a free attack" in seat.log and seat.model("Ann").base.y < 8


def test_a_click_on_an_enemy_within_reach_fights_it_from_there(seat):
    spear = weapon(skill="melee", short=None, abilities="{name: Long, modify: {reach: 1}}")
    duel(seat, {"weapons": [spear]}, y=11.9)
    seat.load_dice(skill=2, armour=4)
    seat.click_on("Bob")
    assert (seat.model("Bob").damage, seat.model("Ann").base.y) == (2, 10)
    assert "uses Long" in str(seat.log)
