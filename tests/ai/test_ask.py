"""What a bot is given."""

import pytest

from game import Ask, Battle, Concede, Deploy, Move, Refused, Rookie, play_out
from game.ai.players import take_decision
from game.battle.dice_sources import ScriptedDice, SeededDice
from game.content.rule_switches import RADIATION_SETS, with_optional_rules
from game.rules.attacks import Shoot, Throw
from game.rules.serialization import to_json
from tests.support.setups import built_in, crossroads

SCENARIOS = sorted(built_in().scenarios)


class AnyAction:
    def choose(self, ask):
        action = ask.rng.choice(ask.actions())
        assert action.describe(ask.state).startswith(type(action).__name__)
        return action


def first_offering(kind, setup=None):
    """A battle between rookies, stopped at the first decision with such an action."""
    battle = Battle(setup or crossroads(), 1)
    while not any(isinstance(action, kind) for action in Ask.of(battle).actions()):
        take_decision(battle, Rookie())
    return battle


def offered(ask, kind):
    return [action for action in ask.actions() if isinstance(action, kind)]


@pytest.mark.parametrize("optional", [False, True])
def test_a_bot_that_returns_any_action_finishes(optional, scale):
    library = built_in()
    for number, name in list(enumerate(SCENARIOS))[optional :: scale(7, 1)]:
        switches = ["zones", "karma", "breaking", RADIATION_SETS[number % len(RADIATION_SETS)]]
        setup = library.setup(name)
        setup = with_optional_rules(setup, switches * optional, library.cards, library.rules)
        battle = Battle(setup, number)
        for _ in play_out(battle, [AnyAction(), AnyAction()]):
            pass
        assert battle.state.outcome


def test_deployments_and_moves_are_spread_out():
    ask = Ask.of(first_offering(Deploy))
    west, _, east, _ = ask.state.battlefield.deployment_area(ask.side).bounds
    xs = [deploy.at[0] for deploy in offered(ask, Deploy)]
    assert max(xs) - min(xs) > 0.8 * (east - west)
    assert {deploy.model for deploy in ask.actions()} == {each.model for each in ask.choices()}
    assert len({move.path[-1] for move in offered(Ask.of(first_offering(Move)), Move)}) >= 8


def test_a_blast_can_be_thrown_at_the_ground():
    def has_blast(setup):
        models = Battle(setup, 1).state.models
        return any(weapon.blast for model in models for weapon in model.profile.weapons)

    ask = Ask.of(first_offering(Throw, next(filter(has_blast, map(built_in().setup, SCENARIOS)))))
    throws = offered(ask, Throw)
    assert len({throw.at for throw in throws}) >= 8 and not any(map(ask.why_not, throws))


def test_after_makes_up_new_dice_and_changes_nothing():
    battle = first_offering(Shoot)
    ask, before = Ask.of(battle), to_json(battle.state)
    shot = offered(ask, Shoot)[0]
    futures = [to_json(ask.after(shot)) for _ in range(30)]
    assert len(set(futures)) > 1
    assert to_json(ask.state) == to_json(battle.state) == before
    assert ask.rng.random() == Ask.of(battle).rng.random()

    battle.dice = ScriptedDice(lambda die: 0, SeededDice(2))
    again = Ask.of(battle)
    assert [to_json(again.after(shot)) for _ in range(30)] == futures


def test_win_chance_is_for_the_bots_own_side():
    ask = Ask.of(first_offering(Shoot))
    now, weakened = ask.win_chance(), ask.state.copy()
    assert 0 < now < 1 and ask.win_chance(weakened) == pytest.approx(now)
    for model in weakened.on_table(1 - ask.side)[1:]:
        model.place = "casualty"
    assert ask.win_chance(weakened) > now
    assert ask.win_chance(ask.after(Concede(ask.side))) == 0


@pytest.mark.parametrize("kind", [Deploy, Move])
def test_an_incomplete_choice_is_refused_with_a_pointer_to_actions(kind):
    class Hasty:
        def choose(self, ask):
            return next(choice for choice in ask.choices() if isinstance(choice, kind))

    battle = first_offering(kind)
    with pytest.raises(Refused, match=r"ask\.actions\(\)"):
        take_decision(battle, Hasty())
    with pytest.raises(Refused, match=r"ask\.actions\(\)"):
        Ask.of(battle).after(Hasty().choose(Ask.of(battle)))


def test_positions_and_actions_print_readably():
    battle = first_offering(Shoot)
    state, shot = battle.state, offered(Ask.of(battle), Shoot)[0]
    shooter, target = state.models[shot.model], state.models[shot.target]
    weapon = shooter.profile.weapons[shot.weapon].name
    assert (
        shot.describe(state)
        == f"Shoot: model {shooter.name}, weapon {weapon}, target {target.name}"
    )
    assert (
        str(Move(model=2, path=((1.04, 2.0), (3.0, 4.0))))
        == "Move: model 2, path (1.0, 2.0) to (3.0, 4.0)"
    )
    assert f"{target.id:4} {target.name}: at (" in str(battle)
    assert f"round {state.round} of" in repr(state) and len(repr(state)) < 120
