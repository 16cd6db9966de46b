"""The AI, hints, saving and failures."""

import multiprocessing
import time

import pygame
import pytest

from game.ai import roster
from game.ai.runners import ProcessRunner
from game.battle import autosaves
from game.battle.battle import Battle
from game.battle.replay import verify
from game.battle.saves import load_battle
from game.battle.seats import HUMAN
from game.content.errors import BadInput
from game.rules.engine import Concede
from game.rules.turn.reactions import Prepare
from game.ui.battle.end import EndScene
from game.ui.battle.scene import BattleScene
from tests.support.cards import at, setup_of

FAR = {"bob": at(40, 40), "bill": at(44, 40)}
ANN = {"ann": at(10, 10)}
LOOP = """
- {when: prepares, do: {damage: 1, ignores_armour: true}}
- {when: is_wounded, do: [{heal: 1}, {damage: 1, ignores_armour: true}]}
"""


class Reasoner:
    def choose(self, ask):
        ask.reason = "It seemed best."
        return ask.choices()[-1 if ask.state.active else 0]


class Preparer:
    def choose(self, ask):
        choices = ask.choices()
        return next((choice for choice in choices if isinstance(choice, Prepare)), choices[0])


class Broken:
    def choose(self, ask):
        return 1 / 0


class Cheat:
    def choose(self, ask):
        return Concede(1 - ask.side)


class Sleeper:
    def choose(self, ask):
        time.sleep(600)


def bot(kind):
    return HUMAN, f"{__name__}:{kind.__name__}"


def test_the_ai_thinks_in_its_own_process_which_ends_with_the_scene(seat):
    seat.stage(ANN, FAR, (HUMAN, "rookie"), {"runner": ProcessRunner})
    assert len(multiprocessing.active_children()) == 1
    seat.end()
    seat.until(lambda: time.sleep(0.02) or seat.selection, frames=3000)
    assert seat.model("Bob").base.y < 40
    verify(seat.battle)
    seat.app.pop()
    assert not multiprocessing.active_children()


def test_the_window_closes_while_the_ai_is_still_thinking(seat):
    seat.stage(ANN, FAR, (HUMAN, "tests.ui.battle.test_session:Sleeper"), {"runner": ProcessRunner})
    seat.end()
    seat.frames(30, 0.1)
    assert seat.table.instruction == "The AI is thinking for North."
    seat.post(pygame.QUIT)
    seat.app.frame()
    assert not seat.app.running
    seat.app.close()
    assert not multiprocessing.active_children()


def test_the_log_gives_the_ais_reason(seat):
    seat.stage(ANN, FAR, bot(Reasoner))
    seat.end()
    seat.settle()
    assert "Bob activates.\nWhy: It seemed best." in seat.log


def test_space_skips_the_ais_animations(seat):
    seat.stage(ANN, FAR, (HUMAN, "rookie"))
    seat.app.change_settings(animation_speed=0.25)
    seat.end()
    seat.frames(20)
    assert seat.table.playback.busy and seat.control("Move").disabled
    seat.key("space")
    seat.frames(20)
    assert seat.selection and not seat.table.skipping


def test_a_hint_shows_a_move_and_plays_it_only_when_asked(seat):
    seat.stage({**ANN, "amy": at(30, 10)}, {"bob": at(10, 16, end=1), "bill": at(44, 40)})
    inputs = len(seat.battle.inputs)
    seat.click("Hint")
    seat.until(lambda: "Do it" in seat.labels)
    seat.assert_tidy()
    hinted = seat.table.hint.action
    assert len(seat.battle.inputs) == inputs and seat.preview.action == hinted
    seat.push("Do it")
    assert hinted in seat.battle.inputs[inputs:]


def test_a_hint_does_not_hide_the_move_that_it_shows(seat):
    south = {"ann": at(24, 3), "amy": at(22, 3), "ada": at(20, 3)}
    seat.stage(south, FAR, objectives=[{"kind": "hold", "at": (24, 10)}])
    seat.press("tab")
    seat.press("a")
    seat.key("f2")
    seat.until(lambda: "Do it" in seat.labels)
    assert not seat.scene.ui.covers(seat.reach(seat.pixel(seat.preview.ghost.centre)))


def test_each_decision_is_autosaved_and_continuing_keeps_the_same_file(seat):
    seat.stage(ANN, FAR)
    seat.click_on((12, 12))
    log = seat.log
    seat.key("escape")
    seat.click("Leave the battle")
    (save,) = autosaves.unfinished()
    seat.app.running = True
    seat.sit(autosaves.open_save(save.path))
    assert seat.log == log
    seat.press("p")
    assert [each.path for each in autosaves.all_saves()] == [save.path]
    assert load_battle(save.path).digest == seat.battle.digest


def test_undo_survives_continue(seat):
    seat.stage(ANN, FAR)
    start = seat.model("Ann").base
    seat.click_on((12, 12))
    seat.key("escape")
    seat.click("Leave the battle")
    seat.app.running = True
    seat.sit(autosaves.open_save(next(autosaves.unfinished()).path))
    seat.press("ctrl+z")
    assert seat.model("Ann").base == start and seat.state.active is None


def test_a_bot_cannot_concede_for_the_person(seat):
    seat.stage(ANN, FAR, bot(Cheat))
    seat.click_on((12, 12))
    seat.press("return")
    seat.frames()
    assert "only for its own side" in seat.text and seat.state.outcome is None


def test_a_failed_autosave_is_told_and_the_battle_goes_on(seat):
    def full_disk(battle):
        raise BadInput("The disk is full.")

    seat.stage(ANN, FAR, options={"save": full_disk})
    seat.click_on((12, 12))
    assert "not being saved. The disk is full." in seat.text
    assert seat.state.active.actions == 1
    seat.key("escape")
    seat.click("Leave the battle")
    assert "latest moves are lost" in seat.text


def test_a_named_save_asks_before_replacing_another(seat):
    seat.stage(ANN, FAR)
    for _ in range(2):
        seat.key("ctrl+s")
        seat.fill("Name", "a/b")
        assert seat.control("Save").disabled
        seat.fill("Name", "Last stand")
        seat.click("Save")
    assert "already a save called Last stand" in seat.text
    assert load_battle(autosaves.named_path("Last stand")).digest == seat.battle.digest


def test_the_menu_has_the_briefing_and_concedes_for_the_person(seat):
    seat.stage(ANN, FAR, (HUMAN, "rookie"), briefing="Hold on.")
    seat.click("Menu")
    assert "Hold on." in seat.text
    seat.assert_tidy()
    seat.click("Concede")
    seat.click("Concede")
    seat.until(lambda: isinstance(seat.scene, EndScene))
    assert "VICTORY FOR NORTH" in seat.text and "Conceded by South" in seat.text
    assert not list(autosaves.unfinished()) and next(autosaves.all_saves()).finished


def test_a_caller_can_take_the_saves_and_the_ending(seat):
    saved, ended = [], []
    seat.stage(ANN, FAR, options={"save": saved.append, "on_end": ended.append})
    for label in ("Menu", "Concede", "Concede"):
        seat.click(label)
    seat.until(lambda: ended)
    assert saved == ended == [seat.battle] and not list(autosaves.all_saves())
    assert not seat.app.scenes


def test_a_loop_of_triggers_is_explained_and_changes_nothing(seat):
    seat.stage({"ann": at(10, 10, abilities=LOOP)}, FAR)
    seat.key("p")
    assert "in a loop that never ends" in seat.text
    seat.click("OK")
    seat.settle()
    seat.click_on((12, 12))
    assert seat.model("Ann").base.x > 11 and not seat.model("Ann").prepared


def test_a_person_can_take_over_from_an_ai_that_is_stuck_in_a_loop(seat):
    seat.stage(ANN, {"bob": at(40, 40, abilities=LOOP), "bill": at(44, 40)}, bot(Preparer))
    seat.end()
    seat.settle()
    seat.frames()
    assert "in a loop that never ends" in seat.text
    seat.push("Take over")
    assert seat.selection.model.name == "Bob" and seat.battle.players == (HUMAN, HUMAN)


def test_a_bot_that_fails_is_reported(seat, home):
    seat.stage(ANN, FAR, bot(Broken))
    seat.end()
    seat.settle()
    assert "ZeroDivisionError" in seat.text
    seat.click("OK")
    assert {"Take over", "Try again"} <= set(seat.labels)
    assert len(list((home / "reports").iterdir())) == 2


def test_an_unexpected_error_keeps_the_autosave_and_writes_a_report(seat, home, monkeypatch):
    seat.stage(ANN, FAR)
    seat.click_on((12, 12))
    monkeypatch.setattr(Prepare, "perform", lambda act, state: 1 / 0)
    with pytest.raises(ZeroDivisionError) as caught:
        seat.key("p")
    seat.app.recover(caught.value)
    seat.frames()
    (record,), (notes,) = (list((home / "reports").glob(kind)) for kind in ("*.json", "*.txt"))
    assert str(notes) in seat.text and "Prepare(" in notes.read_text(encoding="utf-8")
    for path in (record, next(autosaves.unfinished()).path):
        assert load_battle(path).digest == seat.battle.digest
    verify(load_battle(record))
    seat.click("OK")
    seat.settle()
    assert seat.control("End").enabled and "Ann moves" in seat.log


def test_a_battle_that_is_not_kept_is_never_offered_by_continue(seat):
    seat.stage(ANN, FAR, options={"kept": False})
    seat.click_on((12, 12))
    seat.key("escape")
    assert "not saved" in seat.tip("Leave the battle")
    seat.click("Leave the battle")
    assert not seat.app.scenes and not list(autosaves.all_saves())


def test_a_save_runs_only_the_bots_that_the_player_names(seat):
    assert set(autosaves.LEVELS) >= {HUMAN, *roster.BUILT_IN}
    battle = Battle(setup_of(ANN, FAR), 1, ("warlord:careful", "mine:Bot"))
    BattleScene(seat.app, battle).session.save()
    path = next(autosaves.unfinished()).path
    assert autosaves.open_save(path).players == ("warlord:careful", "veteran")
    assert autosaves.open_save(path, ["mine:Bot"]).players == battle.players
