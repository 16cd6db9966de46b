"""A review tells dice from decisions, and the warlord finds a blunder."""

import pytest

from game.ai.review import analysis as module
from game.ai.review.analysis import Analysis
from game.ai.review.findings import Effort
from game.ai.runners import InlineRunner
from game.battle.battle import Battle
from game.battle.dice_sources import ScriptedDice
from game.battle.goes import deeds_text, results_text
from game.battle.replay import replay_of
from game.rules.attacks import Shoot
from game.rules.engine import Concede
from game.rules.turn.activation import EndActivation
from game.rules.turn.rounds import ChooseFirstTurn, GiveFirstTurn, Ready
from tests.support.cards import at, setup_of
from tests.support.script import face_showing


@pytest.fixture(autouse=True)
def modest_effort(monkeypatch):
    monkeypatch.setattr(module, "EFFORT", Effort(samples=100, budget=40, rollouts=24))


def duel(skill=None):
    """Ann is about to act, and one hit would remove either her or Bob."""
    battle = Battle(setup_of({"ann": at(10, 10, end=2)}, {"bob": at(10, 16, end=2)}), 1)

    def script(die):
        return face_showing(battle.state, die, skill) if die.name == "skill" else None

    battle.dice = ScriptedDice(script, battle.dice)
    if isinstance(battle.decision, ChooseFirstTurn):
        battle.act(GiveFirstTurn(0))
    battle.act(Ready(0))
    return battle


def analysed(battle, runner=InlineRunner):
    analysis = Analysis(replay_of(battle), runner(battle.setup))
    while not analysis.finished:
        analysis.advance()
    return analysis


def test_two_misses_are_the_dice_and_no_mistake():
    battle = duel(skill="X")
    for _ in range(2):
        battle.act(Shoot(model=0, weapon=0, target=1))
    analysis = analysed(battle)
    (go,) = analysis.goes
    assert analysis.swings[go].dice < -0.2 and analysis.turning_points == {go: "dice"}
    assert analysis.grade(go) is None
    assert analysis.dice_of(1) == -analysis.dice_of(0) > 0
    assert deeds_text(go, analysis.history) == "Ann shoots Bob twice"
    assert results_text(go, analysis.history) == "No hit in 2 attacks."


def test_a_hit_and_a_miss_are_worth_opposite_amounts_at_even_odds():
    worths = []
    for skill in (2, "X"):
        battle = duel(skill)
        battle.act(Shoot(model=0, weapon=0, target=1))
        worths.append(analysed(battle).dice_of(0))
    assert worths[0] > 0.05 and worths[1] < -0.05
    assert sum(worths) == pytest.approx(0, abs=0.08)


def test_not_shooting_is_a_decision_and_the_warlord_would_have_shot():
    battle = duel()
    battle.act(EndActivation())
    analysis = analysed(battle)
    (go,) = analysis.goes
    assert analysis.swings[go].dice == 0 and analysis.turning_points == {go: "decision"}
    assert analysis.grade(go) == "blunder"
    assert "shoots Bob" in deeds_text(*analysis.line(go))


def test_conceding_is_no_swing():
    battle = duel()
    battle.act(Concede(0))
    (swing,) = analysed(battle).swings.values()
    assert swing.after > 0.3


def test_a_failure_stops_the_review_and_says_why(monkeypatch):
    monkeypatch.setattr("game.ai.review.swings.win_chance", lambda *_: 1 / 0)
    battle = duel()
    battle.act(EndActivation())
    assert "ZeroDivisionError" in analysed(battle).fault
