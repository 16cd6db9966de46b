"""People at one screen: their names, passing the controls, and going back."""

from game.art.palette import team_colour
from game.battle import autosaves
from game.battle.seats import HUMAN
from game.ui.battle.end import EndScene
from game.ui.battle.handover import HANDOVER
from game.ui.battle.rewind import RewindScene
from tests.support.cards import at

SOUTH = {"ann": at(10, 10), "amy": at(14, 10)}
NORTH = {"bob": at(40, 40), "bill": at(44, 44), "bo": at(36, 44)}
SOLO = HUMAN, "rookie"


def run(seat, name):
    """Both actions go on moving east."""
    x, y = seat.model(name).base.centre
    for thing in (name, (x + 1, y), (x + 2, y)):
        seat.click_on(thing)


def call_them(seat, *names):
    for label in ("Menu", "Names"):
        seat.click(label)
    for place, name in enumerate(names, 1):
        seat.fill(f"Name {place}", name)
    seat.assert_tidy()
    for label in ("OK", "Resume"):
        seat.click(label)


def coloured(seat, side):
    """The share of the table's middle column that has the side's colour."""
    picture, view = seat.screenshot(), seat.table.board.camera.view
    column = [picture.get_at((view.centerx - 110, y))[:3] for y in range(view.top, view.bottom)]
    return column.count(team_colour(side)) / view.h


def test_a_handover_is_announced_until_the_next_player_acts(seat):
    seat.stage(SOUTH, NORTH)
    call_them(seat, "Kim", "Lee")
    assert "KIM to act" in seat.text
    run(seat, "Ann")
    assert "LEE to act" in seat.text and coloured(seat, 1) > 0.1
    seat.frames(seconds=60)
    assert 0.03 < coloured(seat, 1) < 0.1
    seat.click_on("Bob")
    assert 0 < coloured(seat, 1) < 0.03
    assert autosaves.open_save(next(autosaves.all_saves()).path).names == ("Kim", "Lee")


def test_a_key_meant_by_one_player_does_nothing_for_the_next(seat):
    seat.stage({"ann": at(10, 10)}, {"bob": at(40, 40)})
    seat.click_on((11, 10))
    seat.key("p")
    seat.until(lambda: seat.selection and seat.selection.decision.side == 1, seconds=0.01)
    seat.key("p")
    assert not seat.model("Bob").prepared
    seat.frames(seconds=HANDOVER)
    seat.key("p")
    assert seat.model("Bob").prepared


def test_a_solo_player_has_no_handover_and_rewinds_freely(seat):
    seat.stage(SOUTH, NORTH, SOLO)
    seat.click("Rewind")
    assert "no activation to go back to" in seat.text and coloured(seat, 0) == 0
    start, log = seat.battle.digest, seat.log
    run(seat, "Ann")
    run(seat, "Amy")
    seat.key("ctrl+r")
    assert isinstance(seat.scene, RewindScene)
    assert "Amy moves twice" in seat.text and "Bob" not in seat.text
    seat.assert_tidy()
    seat.key("down")
    assert seat.scene.playback.shown.models[seat.model("Ann").id].base.centre == (10, 10)
    seat.push("Rewind to here")
    assert (seat.battle.digest, seat.log) == (start, log)
    assert seat.table.playback.shown.models == seat.state.models
    assert len(autosaves.open_save(next(autosaves.all_saves()).path).rewinds) == 1
    run(seat, "Amy")
    for label in ("Menu", "Concede", "Concede"):
        seat.click(label)
    seat.until(lambda: isinstance(seat.scene, EndScene))
    assert seat.text.count("1 rewind") == 1


def test_in_hotseat_the_other_player_must_agree(seat):
    seat.stage(SOUTH, NORTH)
    call_them(seat, "Kim", "Lee")
    start = seat.battle.digest
    run(seat, "Ann")
    for answer, count in (("Refuse", 0), ("Allow", 1)):
        seat.click("Rewind")
        seat.key("return")
        seat.key("return")
        assert "Lee, do you agree?" in seat.text and "Kim would like" in seat.text
        seat.frames(seconds=HANDOVER)
        seat.push(answer)
        assert len(seat.battle.rewinds) == count
    assert seat.battle.digest == start and "KIM to act" in seat.text
    assert seat.table.handover.announcing


def test_a_battle_without_rewinds_says_so(seat):
    seat.stage(SOUTH, NORTH, SOLO, {"may_rewind": False})
    run(seat, "Ann")
    seat.key("ctrl+r")
    assert seat.scene is seat.table and "without rewinds" in seat.text
