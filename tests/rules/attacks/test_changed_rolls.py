"""Cards that change an attack's dice, what its icons buy, its damage type and its shots."""

from pathlib import Path

import pytest
from msgspec.json import decode
from pydantic import ValidationError

from game.battle.narration import narrate
from game.content.library import load_library
from game.content.schema.abilities.icon_effects import Passive
from game.content.schema.cards import Weapon
from game.content.text.rules_text import card_lines
from game.rules.attacks import Shoot, Throw
from game.rules.core.events import ArmourRolled, Attacked, RollChanged
from game.rules.odds import attack_odds, risks
from game.rules.odds.victims import defence_against
from game.rules.serialization import state_from, to_json
from tests.support.cards import at, read, weapon
from tests.support.every_roll import assert_rolled_as_shown
from tests.support.script import Duel

FILE = Path(__file__).parents[2] / "cards" / "dice.yaml"
CARDS = read(FILE.read_text(encoding="utf-8"))


def duel(weapon="scattergun", **keys):
    return Duel(weapon, cards=CARDS, **keys)


def shot(game, **keys):
    return Shoot(model=game.attacker.id, target=game.target.id, weapon=0, **keys)


def changes(game):
    return [narrate(event, game.state) for event in game.events(RollChanged)]


def test_a_failed_die_of_the_kind_is_rerolled_once():
    game = duel(attacker_gear="second-look")
    game.shoot(skill=2, damage="blank", special="star")
    assert game.dice == ["damage"]
    saved = to_json(game.state)
    game.state = state_from(decode(saved), game.setup)
    assert to_json(game.state) == saved
    game.roll(damage="2 damage", armour=4)
    assert game.target.damage == 4
    assert changes(game) == ["Second Look: a damage die showing nothing is rerolled."]


@pytest.mark.parametrize("face", ["damage", "accuracy"])
def test_a_die_that_helps_is_kept(face):
    game = duel(attacker_gear="second-look")
    game.shoot(skill=2, damage=face, special="star")
    assert game.dice == ["armour"]


def test_a_target_forces_a_reroll_of_a_die_that_helps():
    game = duel(target_gear="jinx")
    game.shoot(skill=2, damage=["2 damage", "blank"], special="star", armour=4)
    assert game.target.damage == 2


def test_a_die_is_swapped_before_the_roll():
    game = duel(attacker_gear="heavy-hand")
    game.shoot()
    assert game.dice == ["skill", "damage", "damage"]
    assert changes(game) == ["Heavy Hand: a special die is swapped for a damage die."]


def test_one_icon_counts_as_another():
    game = duel(attacker_gear="glass-shot")
    game.shoot(skill=2, damage="blank", special="2 bottle", armour=4)
    assert game.target.damage == 3


def test_a_target_cancels_a_die_and_icons():
    game = duel(target_gear="sloped-plate")
    game.shoot(skill=2, special="2 star")
    assert not any(game.state.result.icons)
    assert changes(game) == [
        "Sloped Plate: a damage die is removed.",
        "Sloped Plate: 2 star icons are cancelled.",
    ]


def test_a_mod_adds_an_effect_that_icons_buy():
    game = duel(attacker_gear="tar-tips")
    game.shoot(skill=2, damage="blank", special="blast", armour=4)
    assert game.target.profile.conditions == ("burning",)


@pytest.mark.parametrize("critical", [False, True])
def test_a_critical_adds_an_effect_that_icons_buy(critical):
    game = duel("shock-gun", attacker_has="criticals")
    game.attacker.cp = {0: 1}
    skill = {} if critical else {"skill": 2}
    game.shoot(critical=critical, **skill, damage="blank", special="star", armour=4)
    assert game.target.profile.conditions == ("stunned",) * critical


def test_an_effect_is_bought_at_most_twice():
    game = duel("spike-gun")
    game.shoot(skill=2, special=["2 bottle", "2 bottle"], armour=4)
    assert game.target.damage == 4


@pytest.mark.parametrize(
    ("gap", "refusal"), [(5, "Long Gun's critical works only on long-range attacks."), (8, None)]
)
def test_a_critical_works_only_at_long_range(gap, refusal):
    game = duel("long-gun", gap=gap, attacker_has="criticals")
    game.activate(game.attacker)
    game.attacker.cp = {0: 1}
    assert game.why_not(shot(game, critical=True)) == refusal
    assert shot(game).as_critical(game.state).critical == (refusal is None)


@pytest.mark.parametrize(
    ("armour", "rating"),
    [
        ("{physical: 3, energy: 1}", 1),
        ("{physical: 2, energy: 3}", 2),
        ("{physical: immune, energy: 4}", 4),
        ("{physical: 1+2, energy: 2}", 2),
    ],
)
def test_two_damage_types_meet_the_lower_armour(armour, rating):
    game = duel("arc-gun", target_armour=armour)
    game.shoot(skill=2, armour=4)
    assert game.events(ArmourRolled)[-1].rating == rating


def test_a_mod_changes_the_damage_type():
    game = duel("rifle", attacker_gear="charged-coil", target_armour="{physical: 1, energy: 3}")
    game.shoot(skill=2, armour=4)
    assert game.events(ArmourRolled)[-1].rating == 3


def test_a_burst_ends_when_its_target_is_pushed_out_of_range():
    game = duel("chatter-gun", attacker_abilities="{when: hits, do: {to: other, push: yellow}}")
    game.shoot(skill=2, armour=4)
    assert (len(game.events(Attacked)), game.dice) == (1, [])


def test_a_blast_does_more_at_its_centre():
    game = duel("shaped-bomb", enemies={"near": at(12, 16)})
    throw = Throw(model=game.attacker.id, weapon=0, at=(10.2, 16.0))
    game.activate(game.attacker)
    assert_rolled_as_shown(game, throw)
    game.do(throw, skill=2, armour=[4, 4])
    assert (game.target.damage, game.near.damage) == (3, 1)


def test_a_burst_gains_reduction_for_each_hit_in_a_row():
    game = duel("chatter-gun", target_armour=3)
    game.shoot(skill=["1+AP", "1+AP", 10, 2], armour=[4, 4, 4])
    assert [event.rating for event in game.events(ArmourRolled)] == [3, 2, 3]
    assert (game.state.active.actions, game.ap, game.attacker.attacks_made) == (1, 1, {0: 1})


def test_a_burst_ends_when_its_target_falls():
    game = duel("chatter-gun", target_end=3, enemies={"far": at(40, 40)})
    game.shoot(skill=[2, 2], armour=[4, 4])
    assert len(game.events(Attacked)) == 2
    assert game.dice == []


@pytest.mark.parametrize(
    "keys",
    [
        {"attacker_gear": ["second-look", "glass-shot"], "target_gear": "jinx"},
        {"attacker_gear": "heavy-hand", "target_gear": "sloped-plate"},
        {"weapon": "spike-gun", "target_gear": "jinx"},
        {"weapon": weapon(burst="{shots: 3, reduction: 1, damage: 1, skill: -2}", damage=1)},
    ],
)
def test_the_odds_from_the_numbers_alone_are_what_the_engine_rolls(keys):
    game = duel(target_armour=2, **keys)
    assert_rolled_as_shown(game, shot(game))
    attack = shot(game).aimed(game.state)
    defence = defence_against(game.state, attack, game.target)
    planned = attack_odds(game.state.battlefield.dice, attack.stats, defence, attack.extras)
    rolled = risks(game.state, attack)[0].odds
    assert (planned.hit, planned.mean) == pytest.approx((rolled.hit, rolled.mean))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("second-look", "This model rerolls a failed damage die."),
        ("heavy-hand", "This model swaps a special die for a damage die."),
        ("glass-shot", "This weapon counts a bottle icon as a damage icon."),
        (
            "tar-tips",
            "This weapon gains this use for special icons. Blast: The target gains Burning.",
        ),
        ("spike-gun", "+1 damage. At most twice."),
        ("long-gun", "Only on long-range attacks. A sure hit with +1 damage."),
        ("shaped-bomb", "+2 damage to a model standing on the blast's centre."),
    ],
)
def test_a_card_says_what_it_does(name, text):
    cards = load_library([FILE]).cards
    assert card_lines({**cards.weapons, **cards.gear}[name], cards)[-1][1] == text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("{roll: {times: 2}}", "has no verb"),
        ("{roll: {swap: black}}", "such as 'for: damage'"),
        ("{roll: {swap: black, for: damage}}", "turns damage into damage"),
        ("{roll: {cancel: star, as: bottle}}", "'as' goes with count"),
        ("{roll: {cancel: star, showing: blank}}", "'showing' goes with reroll"),
        ("{effects: {cost: star, damage: 1, repeat: true, times: 2}}", "keep one of them"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(change, message):
    with pytest.raises(ValidationError, match=message):
        Passive.model_validate(read(change))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"centre": {"damage": 1}}, "goes with 'blast'"),
        ({"burst": 2, "blast": "red"}, "both 'burst' and 'blast'"),
        ({"type": ["energy", "energy"]}, "twice"),
    ],
)
def test_a_weapon_that_makes_no_sense_is_refused(keys, message):
    with pytest.raises(ValidationError, match=message):
        Weapon.model_validate(CARDS["weapons"]["scattergun"] | keys)
