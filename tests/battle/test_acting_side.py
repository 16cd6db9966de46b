"""An action belongs to whoever takes it."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.ai.players import Ask, take_decision
from game.ai.random_player import RandomPlayer
from game.battle.battle import Battle
from game.battle.saves import battle_from, battle_json
from game.content.rule_switches import with_optional_rules
from game.rules.core.state import NEUTRAL
from game.rules.engine import Concede, Refused
from game.rules.optional.karma import AwardKarma
from tests.battle.test_random_cards import oddities
from tests.support.setups import built_in, crossroads


def bot(choose):
    return SimpleNamespace(choose=choose)


@pytest.mark.parametrize("make", [Concede, lambda side: AwardKarma(side, "good")])
def test_a_bot_concedes_and_commends_only_for_itself(make, play_on):
    library = built_in()
    setup = with_optional_rules(crossroads(), ["karma"], library.cards, library.rules)
    battle = play_on(Battle(setup, 1), 30)
    ask, before = Ask.of(battle), battle.digest
    assert "its own side" in ask.why_not(make(1 - ask.side))
    with pytest.raises(Refused, match="its own side"):
        take_decision(battle, bot(lambda ask: make(1 - ask.side)))
    assert battle.digest == before
    take_decision(battle, bot(lambda ask: make(ask.side)))
    assert battle.inputs[-1] == make(ask.side)


def test_a_bots_own_kind_of_action_does_only_what_the_rules_say():
    class Surrender(Concede, frozen=True):
        def perform(self, state):
            Concede(1 - self.side).perform(state)

    battle = Battle(crossroads(), 1)
    side = battle.decision.side
    take_decision(battle, bot(lambda ask: Surrender(ask.side)))
    assert battle_from(battle_json(battle)).state.outcome.winner == 1 - side


def test_no_decision_takes_an_action_for_an_enemy_model(scale):
    asked = set()
    for seed in range(1, scale(4, 100)):
        battle = Battle(oddities(seed) if seed > 1 else crossroads(), seed)
        while battle.decision:
            ask = Ask.of(battle)
            action = RandomPlayer().choose(ask)
            models = ask.state.models
            if hasattr(action, "model") and models[action.model].side != NEUTRAL:
                asked.add(type(ask.decision))
                for enemy in (m for m in models if m.side == 1 - models[action.model].side):
                    assert ask.why_not(replace(action, model=enemy.id))
            battle.act(action)
    assert len(asked) >= 5
