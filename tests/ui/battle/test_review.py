"""The review in the replay viewer: the graph, the turning points and the warlord's way."""

import pytest

from game.ai.review import analysis
from game.ai.review.findings import Effort
from game.ai.runners import InlineRunner, ProcessRunner
from game.battle.battle import Battle
from game.rules.turn.activation import EndActivation
from game.rules.turn.rounds import ChooseFirstTurn, GiveFirstTurn, Ready
from game.ui.battle.end import EndScene
from game.ui.battle.replay import ReplayScene
from tests.support.cards import at, setup_of
from tests.ui.battle.seat import played_until


@pytest.fixture
def battle():
    """Ann could shoot Bob, but does nothing. Then rookies play on."""
    duel = setup_of({"ann": at(10, 10, end=2)}, {"bob": at(10, 16, end=2)})
    battle = Battle(duel, 1, names=("Kim", "Lee"))
    if isinstance(battle.decision, ChooseFirstTurn):
        battle.act(GiveFirstTurn(0))
    battle.act(Ready(0))
    battle.act(EndActivation())
    return played_until(battle, lambda _: False)


def test_a_turning_point_shows_its_cause_and_what_the_warlord_would_do(seat, battle, monkeypatch):
    monkeypatch.setattr(analysis, "EFFORT", Effort(samples=30, budget=1, rollouts=16))
    seat.open(EndScene(seat.app, battle, runner=InlineRunner))
    seat.click("Review the battle")
    replay = seat.scene
    seat.until(lambda: replay.analysis.finished)
    assert "Round 1: a blunder" in seat.text and "dice" in replay.analysis.turning_points.values()
    seat.assert_tidy()
    seat.key("end")
    graph = seat.control("Position").rect
    marks = [w for w in replay.ui.widgets if graph.contains(w.rect) and "a blunder" in w.tip]
    seat.click_at(marks[0].rect.center)
    for words in ("Ann does nothing.", "for Kim falls", "Dice 0%", "Ann shoots Bob"):
        assert words in seat.text
    seat.assert_tidy()
    step, log = replay.step, replay.playback.log.entries[:]
    seat.key("w")
    seat.until(lambda: not replay.playback.busy)
    assert any("Ann shoots Bob" in entry.text for entry in replay.playback.log.entries)
    seat.key("n")
    assert replay.step > step and not replay.imagining
    seat.key("p")
    assert (replay.step, replay.playback.log.entries) == (step, log)


def test_the_window_does_not_wait_for_the_review_and_ends_it_on_leaving(seat, battle, monkeypatch):
    asked = []
    monkeypatch.setattr(ProcessRunner, "ask_for", lambda _, job: asked.append(job))
    monkeypatch.setattr(ProcessRunner, "stop", lambda _: asked.clear())
    seat.open(EndScene(seat.app, battle))
    seat.click("Review the battle")
    seat.key("end")
    assert "The battle is over" in seat.text and "Working out the chances." in seat.text
    assert len(asked) == 1
    seat.key("escape")
    assert not asked


def test_the_review_is_the_same_from_a_process_of_its_own(seat, battle):
    here = seat.open(ReplayScene(seat.app, battle, runner=InlineRunner)).analysis
    seat.until(lambda: here.finished)
    there = seat.open(ReplayScene(seat.app, battle)).analysis
    worker = there.runner._worker.process
    while not there.finished:
        worker.join(0.05)
        there.advance()
    assert (there.swings, there.opinions, there.fault) == (here.swings, here.opinions, "")
