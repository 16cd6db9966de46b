"""Using an ability: its target, its cost, and how long what it gives lasts."""

import pytest

from game.rules.abilities.activated import UseAbility
from game.rules.abilities.modifiers import modifier_total
from game.rules.core.events import ResourceGained, Wounded
from game.rules.core.state import Outcome
from tests.support.cards import at, read


def able(duel, effects, ability=None, **keys):
    """The attacker has an action with these effects."""
    return duel(attacker_extras={"use": "action", "do": read(effects), **(ability or {})}, **keys)


def done(duel, effects):
    fight = able(duel, effects)
    fight.use(fight.attacker)
    return fight


def test_the_player_picks_one_target_who_becomes_the_subject(duel):
    friends = {"near": at(12, 10), "other": at(8, 10), "far": at(30, 10)}
    target = {"target": {"who": "friends", "within": "orange"}}
    fight = able(duel, "{prepare: true}", ability=target, friends=friends)
    fight.activate(fight.attacker)
    assert [use.target for use in fight.choices(UseAbility)] == [fight.near.id, fight.other.id]
    assert fight.why_not(
        UseAbility(model=0, ability=fight.choices(UseAbility)[0].ability, target=fight.far.id)
    )
    fight.use(fight.attacker, fight.near)
    assert [model.name for model in fight.state.models if model.prepared] == ["Near"]


def test_an_ability_is_offered_only_while_its_if_holds(duel):
    fight = able(duel, "{heal: 1}", ability={"if": {"self": {"moved": True}}})
    fight.activate(fight.attacker)
    assert fight.choices(UseAbility) == []
    fight.move(fight.attacker, (10, 9))
    assert len(fight.choices(UseAbility)) == 1


def test_a_free_ability_is_once_an_activation_and_is_not_noticed(duel):
    fight = able(duel, "{heal: 1}", ability={"use": "free"})
    fight.prepare(fight.target)
    fight.use(fight.attacker)
    assert (fight.state.active.actions, fight.choices(UseAbility)) == (2, [])
    fight.activate(fight.attacker)
    assert len(fight.choices(UseAbility)) == 1


def costly(duel):
    ability = {"use": "free", "cost": {"ap": 1, "luck": 2, "health": 3}}
    fight = able(duel, "{score: 1}", ability=ability, attacker_has="luck")
    fight.shoot(skill="X+AP")
    return fight


def test_costs_are_paid(duel):
    fight = costly(duel)
    fight.use(fight.attacker)
    assert (fight.ap, fight.state.luck[0], fight.attacker.damage) == (0, 1, 3)


def test_costs_are_reported(duel):
    fight = costly(duel)
    fight.log.clear()
    fight.use(fight.attacker)
    assert set(fight.events(ResourceGained)) == {
        ResourceGained(0, "ap", -1),
        ResourceGained(0, "luck", -2),
    }
    assert [wound.amount for wound in fight.events(Wounded)] == [3]


@pytest.mark.parametrize(("ap", "luck", "damage"), [(0, 3, 0), (1, 1, 0), (1, 3, 7)])
def test_a_cost_that_cannot_be_paid_or_would_kill_bars_the_ability(duel, ap, luck, damage):
    fight = costly(duel)
    fight.state.active.ap, fight.state.luck[0], fight.attacker.damage = ap, luck, damage
    assert fight.choices(UseAbility) == []


def boosted(fight, model):
    return modifier_total(fight.state, model, "skill")


@pytest.mark.parametrize(
    ("lasts", "rounds"),
    [({"rounds": 1}, [0, 0, 0]), ({"rounds": 3}, [1, 1, 0]), (None, [1, 1, 1])],
)
def test_a_duration_in_rounds_counts_the_round_in_progress(duel, lasts, rounds):
    fight = done(duel, {"boost": {"skill": 1}, "lasts": lasts})
    assert boosted(fight, fight.attacker) == 1
    for bonus in rounds:
        fight.end_round()
        assert boosted(fight, fight.attacker) == bonus


def test_a_duration_in_activations_counts_the_subjects_own(duel):
    fight = done(duel, "{to: enemies, boost: {skill: 1}, lasts: {activations: 1}}")
    fight.activate(fight.target)
    assert boosted(fight, fight.target) == 1
    fight.end_activation()
    assert boosted(fight, fight.target) == 0


def test_a_boost_gained_as_an_activation_ends_lasts_through_the_next(duel):
    ability = """
        when: activation_ends
        limit: {per: battle}
        do: {boost: {skill: 1}, lasts: {activations: 1}}
    """
    fight = duel(attacker_abilities=ability)
    fight.activate(fight.attacker)
    fight.activate(fight.attacker)
    assert boosted(fight, fight.attacker) == 1


def test_the_same_boost_again_only_restarts_the_clock(duel):
    fight = done(duel, "{boost: {skill: 1}, lasts: {rounds: 2}}")
    fight.end_round()
    fight.use(fight.attacker)
    assert boosted(fight, fight.attacker) == 1
    fight.end_round()
    assert boosted(fight, fight.attacker) == 1


def test_a_model_falls_when_a_boost_to_health_runs_out_under_its_damage(duel):
    fight = done(duel, "{boost: {health: 3}, lasts: {activations: 1}}")
    fight.attacker.damage = 10
    fight.end_activation()
    assert fight.state.outcome == Outcome(1, "wiped_out")


@pytest.mark.parametrize(("cure", "points"), [([], 1), ([{"cure": "fuse"}], 0)])
def test_a_conditions_then_follows_running_out_but_not_a_cure(duel, cure, points):
    cards = {"conditions": {"fuse": {"lasts": {"rounds": 1}, "then": {"score": 1}}}}
    fight = duel(
        cards=cards, attacker_abilities={"use": "action", "do": [{"inflict": "fuse"}, *cure]}
    )
    fight.use(fight.attacker)
    fight.end_round()
    assert fight.state.score[0] == points
