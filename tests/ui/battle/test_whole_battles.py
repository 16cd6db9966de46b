"""Battles from deployment to the end screen by mouse and keys, and the screens that follow."""

import math
from random import Random

import pytest

from game.ai.runners import InlineRunner
from game.battle import autosaves
from game.battle.battle import Battle
from game.battle.replay import verify
from game.battle.seats import HUMAN
from game.content.library import load_library
from game.content.rule_switches import RADIATION_SETS, with_optional_rules
from game.ui.battle.end import EndScene
from game.ui.battle.input.guidance import targets
from game.ui.battle.replay import ReplayScene
from game.ui.battle.scene import BattleScene
from tests.support.cards import at
from tests.ui.battle.seat import played_until


@pytest.fixture
def library():
    return load_library()


def decide(seat, rng):
    """One input from a player who attacks when it can, and otherwise closes in."""
    selection, state = seat.selection, seat.state
    if "Auto-deploy" in seat.labels:
        west, south, east, north = state.battlefield.deployment_area(selection.decision.side).bounds
        seat.click_on((rng.uniform(west, east), rng.uniform(south, north)))
    elif any(control.key in ("y", "n") for control in seat.controls):
        seat.press("y" if any(control.key == "y" for control in seat.controls) else "n")
    elif selection.model is None:
        seat.click_on(state.models[rng.choice(selection.candidates)].base.centre)
    else:
        inputs, (x, y) = len(seat.battle.inputs), selection.model.base.centre
        if foes := targets(selection):
            seat.click_on(state.models[foes[0]].base.centre)
        elif selection.reach:
            foe = min(
                state.enemies(selection.model), key=lambda foe: math.dist(foe.base.centre, (x, y))
            )
            turn = math.atan2(foe.base.y - y, foe.base.x - x) + rng.uniform(-0.6, 0.6)
            seat.click_on((x + 4 * math.cos(turn), y + 4 * math.sin(turn)))
        if len(seat.battle.inputs) == inputs:
            seat.end()
            seat.settle()


@pytest.mark.parametrize("opponent", [HUMAN, "rookie"], ids=["hotseat", "solo"])
def test_a_whole_battle_is_played_to_the_end_screen(seat, library, opponent):
    battle, rng = Battle(library.setup("first-blood"), 4, (HUMAN, opponent)), Random(1)
    seat.sit(battle)
    for _ in range(1000):
        if seat.scene is seat.table:
            decide(seat, rng)
    assert isinstance(seat.scene, EndScene) and battle.state.outcome
    assert sum(record.dealt for record in seat.scene.review[0]) > 0
    seat.assert_tidy()
    verify(autosaves.open_save(next(autosaves.all_saves()).path))
    seat.click("Rematch, sides swapped")
    assert seat.scene.battle.players == (opponent, HUMAN) and seat.scene.battle.state.round == 0


def test_every_hint_can_be_previewed_played_and_animated(seat, library, scale):
    """The AI uses more of the rules than a scripted player does, optional ones included."""
    seat.app.change_settings(animation_speed=scale(100, 3))
    for seed, name in enumerate(sorted(library.scenarios)[: scale(1, 99)]):
        rules = ["zones", RADIATION_SETS[seed % 4], "overseer", "breaking"]
        setup = with_optional_rules(library.setup(name), rules, library.cards, library.rules)
        battle = Battle(setup, seed, (HUMAN, "veteran"))
        seat.sit(played_until(battle, lambda battle: battle.state.round > 0))
        while seat.scene is seat.table and battle.state.round <= scale(1, 99):
            inputs = len(battle.inputs)
            seat.key("f2")
            seat.until(lambda: "Do it" in seat.labels, frames=5)
            assert not seat.preview.refusal
            seat.assert_tidy()
            seat.push("Do it")
            assert len(battle.inputs) > inputs and not seat.table.session.fault
        seat.app.close()


def finished(library):
    return played_until(
        Battle(library.setup("first-blood"), 2, ("rookie", "mine:Bot")), lambda _: False
    )


def test_the_replay_steps_scrubs_and_is_taken_over(seat, library):
    battle = finished(library)
    seat.open(EndScene(seat.app, battle, runner=InlineRunner))
    seat.click("Review the battle")
    replay = seat.scene
    seat.assert_tidy()
    for key in ("right", "right", "left"):
        seat.key(key)
    assert len(replay.playback.shown.on_table()) == 1
    seat.key("end")
    assert replay.playback.shown.outcome == battle.state.outcome
    assert replay.playback.log.entries[-1].text.startswith(("Victory", "A draw"))
    assert seat.control("Take over here").disabled
    seat.drag("Position", "Position")
    assert abs(replay.step - len(replay.stops) / 2) <= 1
    shared, log = replay.stops[replay.step], replay.playback.log.entries[:]
    seat.click("Take over here")
    seat.choose("Player 1", "Human")
    seat.choose("Player 2", "Human")
    seat.click("Play on")
    assert isinstance(seat.scene, BattleScene) and seat.scene.playback.log.entries == log
    assert seat.scene.battle.inputs == battle.inputs[:shared]


def test_the_replay_plays_through_by_itself_and_jumps_by_rounds(seat, library):
    replay = seat.open(ReplayScene(seat.app, finished(library)))
    seat.key("down")
    seat.key("down")
    assert "ROUND 2" in seat.text
    seat.key("space")
    seat.until(lambda: not replay.playing)
    assert "The battle is over" in seat.text


def test_a_battle_from_other_rules_still_ends_and_is_replayed_as_far_as_they_agree(seat, library):
    battle = finished(library)
    battle.rules_version, battle.checks[30] = 0, "other"
    seat.open(EndScene(seat.app, battle))
    assert "no figures" in seat.text
    seat.click("Review the battle")
    assert "rules version 0" in seat.text and "step 31 comes out differently" in seat.text
    seat.click("OK")
    seat.click("End")
    assert "The battle is over" in seat.text and "with a gap" in seat.text
    seat.click("Step back")
    assert not seat.control("Take over here").disabled


@pytest.mark.parametrize(
    ("size", "scale"), [((1280, 720), None), ((2560, 1440), 2), ((3840, 2160), None)]
)
def test_nothing_overlaps_with_every_button_and_long_names(seat, size, scale):
    long = "Bartholomew Featherstonehaugh-Cholmondeley the Third of Far Cinder Flats"
    square = [(5, 5), (11, 5), (11, 15), (5, 15)]
    beside = [(11, 5), (17, 5), (17, 15), (11, 15)]
    seat.resize(*size)
    seat.app.change_settings(scale=scale)
    seat.stage(
        {"ann": at(10.4, 10, name=long, heroic=True)},
        {"bob": at(10, 18, name=long), "bill": at(40, 40)},
        name=long,
        terrain=[{"kind": "platform", "height": "orange", "points": square}],
        markers=[{"at": (30, 30)}],
        objectives=[{"kind": "escape", "to": {"edge": "north"}}],
        zones=[
            {
                "points": [(5, 5), (17, 5), (17, 15), (5, 15)],
                "arenas": [{"points": square}, {"points": beside}],
            }
        ],
    )
    seat.point_at((10, 18))
    assert {"Expertise", "Climb", "Jump", "Step", "Escape", "Go"} <= set(seat.labels)
    seat.assert_tidy()
