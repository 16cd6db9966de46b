"""Who may correct a battle, and that corrections save, replay and undo like any input."""

from random import Random

import pytest

from game.ai.players import Ask, take_decision
from game.ai.roster import make_player
from game.battle.battle import Battle
from game.battle.real_table.settings import RealTable, with_every_condition
from game.battle.replay import take_over, verify
from game.battle.seats import GUEST, HUMAN
from game.rules import corrections, engine
from game.rules.corrections import PutModel, SetCondition, SetTally, SetTurn, TakeOff
from game.rules.corrections.tallies import tallies_of
from game.rules.serialization import to_json
from tests.support import invariants
from tests.support.setups import crossroads
from tools.inputs import built_in
from tools.soak import setup_for

CHEAT = SetTally(0, None, "score 0", 9)


class Cheat:
    def choose(self, ask):
        return SetTally(ask.side, None, f"score {ask.side}", 9)


@pytest.mark.parametrize(
    ("player", "table"),
    [(HUMAN, None), (GUEST, None), ("rookie", None), (GUEST, RealTable()), ("rookie", RealTable())],
)
def test_only_a_person_at_a_real_table_can_correct(player, table):
    battle = Battle(crossroads(), 1, (player, player), real_table=table)
    for seat in (None, *battle.seats):
        with pytest.raises(engine.Refused, match="real table"):
            battle.act(CHEAT, seat=seat)
    assert battle.state.score == (0, 0)


def test_a_bot_cannot_correct_even_from_a_person_s_seat():
    battle = Battle(crossroads(), 1, real_table=RealTable())
    with pytest.raises(engine.Refused, match="real table"):
        take_decision(battle, Cheat())
    with pytest.raises(engine.Refused, match="real table"):
        Ask.of(battle).after(CHEAT)
    battle.act(CHEAT)
    branch = take_over(battle, len(battle.inputs), 2, battle.players)
    assert branch.state.score == (9, 0) and branch.why_not_seat(branch.seats[0], CHEAT)


def any_correction(state, rng):
    model, table = rng.choice(state.models), state.table
    foe = rng.choice(state.models).base
    whose = rng.choice([None, model.id, model.id, model.id])
    tally = rng.choice([*tallies_of(state, whose).values()] or [*tallies_of(state, None).values()])
    condition = rng.choice([*corrections.conditions_for(state, model)])
    return rng.choice(
        [
            PutModel(0, model.id, (rng.uniform(0, table.width), rng.uniform(0, table.depth))),
            PutModel(0, model.id, (foe.x + foe.radius + model.base.radius, foe.y)),
            TakeOff(0, model.id),
            SetTurn(0, model.id, rng.choice(["unused", "ready", "used"])),
            SetCondition(0, model.id, condition, condition not in model.profile.conditions),
            *[
                SetTally(0, whose, tally.key, value)
                for value in (tally.least, tally.most, tally.value + 1, tally.value - 1)
            ],
        ]
    )


def play_corrected(number, opponent):
    """A battle with every optional rule, corrected at random. Returns the corrections made."""
    rng, setup = Random(number), setup_for(number // 4, number // 2)
    setup = with_every_condition(setup, built_in().cards)
    battle = Battle(setup, number, (HUMAN, opponent), real_table=RealTable())
    players, ledger, made = [make_player("random"), make_player(opponent)], invariants.Ledger(), []
    ledger.check(battle.state, battle.opening)
    while decision := battle.decision:
        correction = any_correction(battle.state, rng)
        if len(made) < 40 and rng.random() < 0.5 and not engine.why_not(battle.state, correction):
            before = to_json(battle.state), battle.digest
            battle.act(correction, seat=battle.seats[0])
            after = battle.digest
            battle.undo()
            assert (to_json(battle.state), battle.digest) == before
            events = battle.act(correction, seat=battle.seats[0])
            assert battle.digest == after
            made.append(correction)
        else:
            assert engine.choices(battle.state)
            events = take_decision(battle, players[decision.side])
        invariants.check_position(battle.state)
        invariants.check_narration(battle.state, events)
        ledger.check(battle.state, events)
    invariants.check_ending(battle.state)
    verify(invariants.reloaded(battle))
    return made


def test_random_corrections_keep_the_invariants_and_save_replay_and_undo(scale):
    opponents = scale(["rookie"] * 3, ["rookie", "random", "veteran"] * 100)
    made = [each for n, name in enumerate(opponents) for each in play_corrected(n, name)]
    assert {type(each) for each in made} == set(corrections.Correction.__subclasses__())
