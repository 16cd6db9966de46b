"""Stunned, leaving and revived models, when abilities break into the usual order of play."""

import pytest

from game.rules.attacks import Shoot
from game.rules.movement import FreeAttack
from game.rules.turn.activation import ChooseAction
from game.rules.turn.reactions import GrantedAction
from tests.support.cards import at
from tests.support.script import Script

STUNNED = "{when: battle_starts, do: {inflict: stunned}}"
ROUSED = "{when: is_missed, limit: {per: round}, do: {act: move}}"


@pytest.mark.parametrize("stunned", [False, True])
def test_a_stunned_model_takes_no_action_from_its_own_ability(duel, stunned):
    fight = duel(target_abilities=ROUSED, target_extras=STUNNED if stunned else ())
    fight.shoot(skill="X")
    assert isinstance(fight.waiting, GrantedAction) != stunned


@pytest.mark.parametrize("stunned", [False, True])
def test_a_stunned_model_takes_no_order(duel, stunned):
    pal = at(12, 10, abilities=STUNNED if stunned else ())
    order = "{use: action, target: friends, do: {act: [move, attack]}}"
    fight = duel(attacker_abilities=order, friends={"pal": pal})
    fight.use(fight.attacker, fight.pal)
    assert isinstance(fight.waiting, GrantedAction) != stunned


def test_a_model_stunned_by_its_last_action_cannot_spend_its_ap(duel):
    fight = duel(
        attacker_ap_icons="attack",
        target_abilities="{when: is_hit, do: {to: other, inflict: stunned}}",
    )
    fight.shoot(skill="X")
    fight.shoot(skill="1+AP", armour=1)
    assert not fight.choices(Shoot) and fight.attacker.profile.conditions == ("stunned",)


def missed_while_leaving(duel, **keys):
    fight = duel(gap=0, attacker_abilities=ROUSED, **keys)
    fight.move(fight.attacker, (7, 10))
    foe = fight.state.models[fight.waiting.model]
    fight.fight(foe, fight.attacker, pace="free_attack")
    fight.roll(skill="X", accuracy=["accuracy"] * fight.dice.count("accuracy"))
    assert isinstance(fight.waiting, GrantedAction)
    return fight, foe


def test_leaving_a_fight_gives_one_free_attack_however_the_model_is_hurried(duel):
    fight, _ = missed_while_leaving(duel)
    fight.move(fight.attacker, (9, 9), pace="order")
    assert isinstance(fight.waiting, ChooseAction) and fight.attacker.base.centre == (7, 10)


def test_hurrying_away_does_not_escape_a_second_enemy_s_free_attack(duel):
    fight, first = missed_while_leaving(duel, enemies={"thug": at(11, 10)})
    fight.move(fight.attacker, (9, 9), pace="order")
    assert isinstance(fight.waiting, FreeAttack) and fight.waiting.model != first.id
    fight.decline()
    assert isinstance(fight.waiting, ChooseAction)


def test_a_move_ends_if_the_model_gets_into_another_fight_on_the_way(duel):
    fight = duel(
        gap=0,
        attacker_abilities=ROUSED,
        target_abilities="{when: misses, do: {to: other, push: orange}}",
        enemies={"thug": at(10, 7)},
    )
    fight.move(fight.attacker, (7, 10))
    fight.fight(fight.target, fight.attacker, pace="free_attack", skill="X")
    fight.decline()
    assert fight.attacker.engaged == (fight.thug.id,)


def revived(pal, **scenario):
    medic = "{use: action, do: [{to: friends, remove: true}, {revive: true}]}"
    south = {"ann": at(10, 10, abilities=medic), "pal": at(20, 20, **pal)}
    game = Script(south, {"bob": at(40, 40)}, **scenario)
    game.use(game.ann)
    game.activate(game.pal)
    return game


@pytest.mark.parametrize("condition", ["burning", "poisoned", "stunned"])
def test_a_revived_model_gets_its_action_whatever_it_fell_with(condition):
    game = revived({"abilities": f"{{when: battle_starts, do: {{inflict: {condition}}}}}"})
    assert isinstance(game.waiting, ChooseAction) and game.waiting.model == game.pal.id
    assert (game.pal.health_left, game.state.active.actions) == (1, 1)


@pytest.mark.parametrize(
    "danger", [{"radiation": "lethal"}, {"hazard": {"damage": 2, "acts": "every_round"}}]
)
def test_a_revived_model_gets_its_action_wherever_it_fell(danger):
    game = revived({}, zones=[{"points": [(18, 18), (22, 18), (22, 22), (18, 22)], **danger}])
    assert isinstance(game.waiting, ChooseAction) and game.waiting.model == game.pal.id


@pytest.mark.parametrize(("actions", "extra"), [(1, 0), (3, 0), (2, 1)])
def test_a_revived_model_has_exactly_one_action(actions, extra):
    pal = {"abilities": {"modify": {"actions": extra}}}
    assert revived(pal, house_rules={"actions": actions}).state.active.actions == 1
