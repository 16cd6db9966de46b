"""A slip of the hand costs nothing, and a question shows what is needed to answer it."""

import pytest

from game.rules.core.luck import LuckOffer
from game.rules.turn.reactions import Reaction
from game.ui.battle.table import mission
from tests.support.cards import at

SPARE = {"bill": at(44, 44)}


def prepare(seat, *names):
    """South's models each prepare, and North's spare ones pass in between."""
    for name, spare in zip(names, (None, "Bill"), strict=False):
        if spare:
            seat.click_on(spare)
            seat.end()
            seat.settle()
        seat.click_on(name)
        seat.press("p")
        seat.press("return")


@pytest.mark.parametrize("activated", [False, True])
def test_ending_with_every_action_unspent_asks_first(seat, activated):
    seat.stage({"ann": at(10, 10)}, SPARE)
    if activated:
        seat.press("a")
    before = len(seat.battle.inputs)
    seat.key("return")
    assert "Ann has spent no action" in seat.text
    seat.key("escape")
    assert len(seat.battle.inputs) == before
    seat.click("End")
    seat.push("End")
    assert seat.battle.decision.side == 1


def test_ending_after_an_action_does_not_ask(seat):
    seat.stage({"ann": at(10, 10)}, SPARE)
    seat.click_on((11, 10))
    seat.press("return")
    assert seat.battle.decision.side == 1


@pytest.mark.parametrize("where", ["Bob", (9, 11)])
def test_the_movers_next_click_does_not_answer_the_reaction_however_late(seat, where):
    seat.stage({"ann": at(10, 10)}, {"bob": at(10, 20), **SPARE})
    prepare(seat, "Ann")
    seat.click_on("Bob")
    seat.click_on((10, 18))
    for _ in range(2):
        seat.frames(seconds=5)
        seat.click_on(where)
    assert isinstance(seat.battle.decision, Reaction) and "South to answer" in seat.text
    seat.click_on("Ann")
    seat.click_on(where)
    assert not seat.model("Ann").prepared


def test_a_double_click_does_not_play_the_other_sides_turn(seat):
    seat.stage({"ann": at(10, 10)}, {"bob": at(14, 12)})
    seat.click_on((11, 10))
    seat.click_at(seat.pixel((12, 10)))
    seat.until(lambda: seat.selection and seat.selection.decision.side == 1)
    seat.click_at(seat.pixel((14, 10)))
    assert seat.model("Bob").base.centre == (14, 12)
    seat.click_on((40, 40))
    seat.click_on((14, 10))
    assert seat.model("Bob").base.y < 11


def test_a_reaction_opens_on_a_model_that_can_attack(seat):
    south = {"ann": at(4, 14, weapons=["club"]), "amy": at(10, 10)}
    seat.stage(south, {"bob": at(10, 20), **SPARE})
    prepare(seat, "Ann", "Amy")
    seat.click_on("Bob")
    seat.click_on((10, 18))
    assert len(seat.selection.candidates) == 2
    seat.push("Open fire")
    assert "Amy shoots Bob" in seat.log


def test_action_points_show_during_a_luck_question(seat):
    ann, bob = at(10, 10, ap_icons=["attack"]), at(10, 16, has=["luck"])
    seat.stage({"ann": ann}, {"bob": bob, **SPARE})
    seat.load_dice(skill=["1+AP", 5], armour=[4])
    seat.click_on("Bob")
    while isinstance(seat.battle.decision, LuckOffer):
        seat.press("n")
    seat.click_on("Bob")
    assert isinstance(seat.battle.decision, LuckOffer)
    assert any(each.tip.startswith("Action Points: 1.") for each in seat.table.ui.widgets)
    assert "Quick" not in seat.labels


def test_a_marker_on_a_hold_objective_leaves_both_in_view(seat, monkeypatch):
    drawn, draw = {}, mission.draw_token

    def spy(target, camera, token, *args, **options):
        drawn[token] = draw(target, camera, token, *args, **options)
        return drawn[token]

    monkeypatch.setattr(mission, "draw_token", spy)
    goal, marker = {"kind": "hold", "at": (24, 24)}, {"at": (24, 24)}
    seat.stage({"ann": at(10, 10)}, SPARE, objectives=[goal], markers=[marker])
    corner = seat.table.board.camera.view.topleft  # The ground is drawn off the screen.
    flag, crate = drawn["objective"].move(corner), drawn["face_down"].move(corner)
    assert not crate.collidepoint(flag.center)
    assert "Held by" in seat.tip(flag.center)
    assert "face down" in seat.table.board.tip_at(seat.state, crate.center)
