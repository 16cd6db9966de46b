"""The odds count what lands with an attack: shipped cards against the engine's own results."""

from functools import partial

import pytest
import yaml

from game.content.errors import BadInput
from game.content.schema.cards import Cards
from game.content.schema.scenario import Scenario
from game.content.setup import make_setup
from game.rules.attacks import Fight, Shoot
from game.rules.core.skill_rolls import attribute_test
from game.rules.movement.charge import Charge
from game.rules.odds import charge_risks, risk_if_hit, risks, success_chance
from game.rules.odds.duel import Duel, Duellist
from game.rules.odds.roll_outcomes import roll_outcomes
from game.rules.turn.reactions import begin_action
from tests.support.cards import at, box, weapon
from tests.support.every_roll import assert_rolled_as_shown, every_way
from tests.support.script import Script
from tests.support.setups import EXAMPLES, built_in

SHOT = Shoot(model=0, weapon=0, target=1)


def meeting(attacker, target, y, **scenario):
    """Shipped cards, with the attacker at (10, 10) and the target due north of it."""
    forces = {**attacker, "at": (10, 10)}, {"unit": target, "at": (10, y)}
    sides = [{"name": name, "force": [entry]} for name, entry in zip("SN", forces, strict=True)]
    table = {"width": 24, "depth": 24}
    written = Scenario.model_validate(
        {"name": "Test", "table": table, "rounds": 1, "sides": sides, **scenario}
    )
    return Script(setup=make_setup(written, built_in().cards, built_in().rules))


def risk(game, act=SHOT):
    return risks(game.state, act.aimed(game.state))[0]


def test_radiation_after_a_blow_converts_its_damage():
    game = meeting({"unit": "chem-howler", "gear": ["slow-burn"]}, "dirt-farmer", 11.3)
    game.state.models[1].damage = 1
    fight = Fight(model=0, weapon=0, target=1)
    assert_rolled_as_shown(game, fight)
    assert risk(game, fight).kill == pytest.approx(0.1986, abs=1e-4)


def test_a_radiation_wound_can_poison_away_the_last_health():
    shooter = {"unit": "lamp-scribe", "weapons": ["isotope-projector"]}
    game = meeting(shooter, "dirt-farmer", 14, radiation_rules="poisoning")
    game.state.models[1].rads = 1
    assert_rolled_as_shown(game, SHOT)
    assert risk(game).kill > 2 * risk(game).odds.at_least(game.state.models[1].health_left)


def test_a_push_off_a_roof_counts_the_fall():
    roof = box("platform", 5, 5, 15, 13.7, height="red")
    game = meeting(
        {"unit": "dirt-farmer", "weapons": ["sawn-off"]}, "dirt-farmer", 13, terrain=[roof]
    )
    level = meeting({"unit": "dirt-farmer", "weapons": ["sawn-off"]}, "dirt-farmer", 13)
    assert_rolled_as_shown(game, SHOT)
    assert risk(game).kill > risk(level).kill + 0.05


def test_a_charge_counts_what_it_sets_off_before_the_blow():
    game = meeting({"unit": "lamp-breacher"}, "dirt-farmer", 14)
    state, fight = game.state, Fight(model=0, weapon=0, target=1)
    charge = next(Charge.offers(state, state.models[0], "action"))
    shown = charge_risks(state, charge, fight)[0]
    rolled = sum(
        chance * (after.models[1].place == "casualty" or risks(after, fight.aimed(after))[0].kill)
        for chance, _, after in every_way(state, partial(begin_action, act=charge))
    )
    charge.perform(state)
    assert risk(game, fight).kill + 0.03 < shown.kill == pytest.approx(rolled)


@pytest.mark.parametrize("name", ["firebomb", "flare-pistol"])
def test_each_condition_has_its_chance(name):
    game = meeting({"unit": "lamp-novice", "weapons": [name]}, "dirt-farmer", 14)
    game.state.models[1].damage = game.state.models[1].profile.health - 2
    assert_rolled_as_shown(game, SHOT)
    assert [each.id for each in risk(game).conditions] == ["burning"]


def test_a_reroll_counts_in_an_attack_and_in_a_test(duel):
    game = duel(attacker_abilities="{modify: {reroll: failure}}")
    assert_rolled_as_shown(game, SHOT)
    assert risk(game).odds.hit == pytest.approx(1 - 0.55**2)
    test = attribute_test(game.state, game.attacker, "agi")
    assert success_chance(game.state, test) == pytest.approx(1 - 0.55**2)


def test_the_stakes_of_luck_allow_for_a_stray_hit(duel):
    game = duel(target_end=1, friends={"pal": at(11, 16)})
    attack = Shoot(model=0, weapon=0, target=game.target.id).aimed(game.state)
    # The Armour die picks the target on its 1s and 3s, and 2 damage always kills it.
    assert risk_if_hit(game.state, attack, attack.stats.icons).kill == pytest.approx(7 / 12)


def test_too_many_ways_give_a_close_estimate_that_says_so(duel):
    burst = "{when: is_hit, do: {to: everyone, damage: 2}}"
    crowd = {f"thug{n}": at(20 + 2 * n, 20, armour=2, end=2) for n in range(8)}
    game = duel(target_abilities=burst, enemies=crowd)
    shown = risks(game.state, SHOT.aimed(game.state))
    assert not any(each.exact for each in shown)
    # It hits on 9 faces of 20, and the armour stops nothing on 5 faces of 12.
    kills = [each.kill for each in shown if each.victim > 1]
    assert kills == pytest.approx([9 / 20 * 5 / 12] * 8, abs=0.02)


def test_abilities_in_a_loop_still_have_odds(duel):
    echo = "{when: is_wounded, do: [{heal: 1}, {damage: 1, ignores_armour: true}]}"
    assert not risk(duel(target_abilities=echo)).exact


def with_cards(text):
    cards, added = built_in().cards, Cards.model_validate(yaml.safe_load(text))
    return cards.model_copy(update={name: getattr(cards, name) | more for name, more in added})


def test_sixteen_dice_fall_in_few_distinct_ways():
    cards = with_cards((EXAMPLES / "hail.yaml").read_text(encoding="utf-8"))
    farmer = Duellist("dirt-farmer")
    duel = Duel(cards, built_in().rules, farmer, "hail", Duellist("lamp-novice"))
    attack, found = duel.attack()
    assert found.odds.mean == pytest.approx(7.304839)
    assert len(roll_outcomes(duel.state.battlefield.dice, attack.stats, 1)) < 3000


def test_reduction_counts_against_armour_past_the_die(duel):
    armed = weapon(short={"stick": "black", "dice": ["reduction"] * 3})
    game = duel(armed, target_armour=4, target_abilities="{modify: {armour: {physical: 2}}}")
    assert_rolled_as_shown(game, SHOT)


def hit_with(ability):
    cards = with_cards(
        f"gear: {{knack: {{name: Knack, kind: perk, cost: 1, abilities: {ability}}}}}"
    )
    shooter, target = Duellist("lamp-novice", ("knack",)), Duellist("dirt-farmer")
    return Duel(cards, built_in().rules, shooter, "laser-rifle", target).attack()[1].odds.hit


@pytest.mark.parametrize("when", ["battle_starts", "round_starts", "activates"])
def test_a_duel_has_the_boosts_that_come_by_themselves(when):
    boosted = hit_with(f"{{when: {when}, do: {{boost: {{skill: 2}}}}}}")
    assert boosted == pytest.approx(hit_with("{modify: {skill: 2}}"))


def test_a_duel_weighs_a_boost_that_is_left_to_chance():
    with_it, without = hit_with("{modify: {skill: 2}}"), hit_with("{modify: {move: 1}}")
    flipped = hit_with("{when: battle_starts, do: {flip: true, success: {boost: {skill: 2}}}}")
    assert without < flipped == pytest.approx((with_it + without) / 2)


KIT = """
gear:
  vest: {name: Vest, kind: armour, cost: 1, armour: {physical: 1}}
  coat: {name: Coat, kind: armour, cost: 1, armour: {physical: 2}}
  oil: {name: Oil, kind: perk, cost: 1, bodies: robot, abilities: {modify: {skill: 1}}}
leaders:
  boss: {name: Boss, cost: 1, faction: raiders, abilities: {modify: {skill: 1}}}
"""


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(
    ("kit", "message"),
    [
        ({"gear": ("vest", "coat")}, "wear one"),
        ({"gear": ("oil",)}, "only for a robot"),
        ({"leader": "boss"}, "only for the raiders"),
    ],
)
def test_a_duel_refuses_illegal_kit(side, kit, message):
    first, second = (Duellist("lamp-novice", **kit if n == side else {}) for n in (0, 1))
    with pytest.raises(BadInput, match=message):
        Duel(with_cards(KIT), built_in().rules, first, "laser-rifle", second)
