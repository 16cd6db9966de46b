"""One window, with a session for the other end."""

import time

import pygame
import pytest

from game.battle.autosaves import all_saves
from game.battle.rewind import rewind_points
from game.battle.seats import GUEST, HUMAN
from game.net.invitation import read_invitation
from game.net.messages import Chat, Pointing
from game.net.records import folder_for
from game.rules.engine import Concede
from game.ui.battle.end import EndScene
from game.ui.common.installed import Installed
from game.ui.menu.launch import resume
from game.ui.menu.scene import MenuScene
from game.ui.remote.battle import RemoteBattleScene
from tests.support.connection import Pair, seeded_secrets, until
from tests.support.setups import shipped


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


@pytest.fixture
def pair(driver, monkeypatch):
    monkeypatch.setattr("game.net.ends.secrets", seeded_secrets(1))
    driver.app.change_settings(animation_speed=100)
    driver.open(MenuScene(Installed()))

    def poll(seconds):
        time.sleep(seconds)
        driver.app._advance(0.2)

    driver.poll = poll
    with Pair() as pair:
        yield pair


@pytest.fixture
def table(driver, pair, clipboard):
    """The window has hosted a battle as Ann, and `pair.guest` has joined as Bo."""
    driver.click("Host")
    driver.click("Fight")
    driver.fill("Your name", "Ann")
    driver.assert_tidy()
    assert driver.scene.end is None
    driver.click("Invite")
    driver.assert_tidy()
    driver.click("Copy the invitation")
    guest = pair.join(read_invitation(clipboard[-1]))
    until(lambda: guest.offered, guest, driver)
    guest.accept("Bo")
    until(lambda: guest.ledger, guest, driver)
    pair.host, pair.guest = driver.scene.session, pair.session(guest)
    pair.settle()
    driver.frames()
    return driver.scene


def test_the_players_chat_and_point_even_while_a_menu_is_open(driver, pair, table):
    guest = pair.guest.exchange
    driver.assert_tidy()
    driver.key("f3")
    driver.type("never mind")
    driver.key("escape")
    driver.key("f3")
    driver.type("<b>mind</b> the gap")
    driver.key("return")
    count = len(table.battle.inputs)
    driver.click("Point")
    driver.click_at(table.board.camera.to_screen((10, 12)))
    until(lambda: len(guest.news) == 2, guest)
    assert list(guest.news) == [
        Chat("<b>mind</b> the gap"),
        Pointing(pytest.approx((10, 12), 0.01)),
    ]
    assert len(table.battle.inputs) == count

    driver.click("Menu")
    guest.say("<i>{0}</i>")
    guest.point((3, 4))
    until(lambda: False in table.conversation.marks, driver)
    driver.click("Resume")
    assert "Bo: <i>{0}</i>" in driver.text
    assert table.conversation.marks[False].at == (3, 4)


def test_a_rewind_is_put_to_the_player_and_the_end_screen_follows(driver, pair, table):
    guest = pair.guest
    pair.play_until(lambda: rewind_points(guest.battle, 1))
    start = rewind_points(guest.battle, 1)[0].start
    guest.rewind(start)
    until(lambda: driver.scene is not table, driver)
    driver.frames(seconds=1)
    assert "Bo would like to go back" in driver.text
    driver.click("Allow")
    pair.settle()
    assert len(table.battle.inputs) == len(guest.battle.inputs) == start
    assert table.playback.shown.waiting == table.battle.decision

    guest.play(Concede(1))
    until(lambda: isinstance(driver.scene, EndScene) and guest.exchange.settled, driver, guest)
    assert not driver.control("Rematch, sides swapped").enabled
    driver.click("Done")
    assert isinstance(driver.scene, MenuScene)


def test_the_host_leaves_and_continues(driver, pair, table):
    pair.until_turn_of(pair.guest, round=0)
    until(lambda: table.instruction == "Bo is deciding.", driver)
    assert table.selection is None
    driver.click("Menu")
    driver.click("Leave the battle")
    pair.guest.play(pair.choice())
    save = next(save for save in all_saves() if save.players == (HUMAN, GUEST))
    resume(driver.app, save.path)
    until(lambda: "Copy the invitation" in driver.labels, driver)
    assert "Waiting for Bo at 127.0.0.1" in driver.text
    pair.host = driver.scene.session
    pair.settle()
    driver.frames()
    assert "Copy the invitation" not in driver.labels
    assert len(pair.host.battle.inputs) > len(table.battle.inputs)


def test_a_save_without_its_record_is_played_at_one_screen(driver, pair, table):
    driver.app.reset()
    folder = folder_for(table.battle.seed)
    folder.rename(folder.with_name("elsewhere"))
    resume(driver.app, table.session.autosave.path)
    assert not isinstance(driver.scene, RemoteBattleScene)
    assert driver.scene.battle.players == (HUMAN, HUMAN)
    assert "not connected" in driver.text


def test_joining_with_a_force(driver, pair, clipboard, home):
    host = pair.listen()
    (home / "forces").mkdir()
    unit = shipped("first-blood").scenario.sides[1].force[0].unit
    (home / "forces" / "mine.yaml").write_text(f"name: Mine\nforce: [{unit}]\n", encoding="utf-8")
    driver.click("Join")
    for invitation, seen in (
        (host.invitation._replace(token="a" * 32), "refused this invitation"),
        (f"Come along: {host.invitation}\n", "with Ann"),
    ):
        clipboard.append(str(invitation))
        driver.click("Paste")
        driver.click("Connect")
        until(lambda seen=seen: seen in driver.text, host, driver)
    driver.assert_tidy()
    names = driver.scene.installed.force_names()
    by_cost = sorted(names.values(), key=lambda name: int(name.rpartition("(")[2][:-1]))
    driver.click("Edit")
    driver.click("Back")
    driver.choose("Your force", by_cost[-1])
    assert "over the limit" in driver.control("Fight").disabled
    driver.choose("Your force", by_cost[0])
    chosen = driver.scene.installed.library.cards.forces[driver.scene.force]
    driver.fill("Your name", "Bo")
    driver.click("Fight")
    until(lambda: isinstance(driver.scene, RemoteBattleScene), host, driver)
    assert host.ledger.battle.setup.scenario.sides[1].force == chosen.force
    assert host.ledger.battle.names == ("Ann", "Bo")
    assert driver.app.settings.own_name == "Bo"


@pytest.mark.parametrize(
    ("clicks", "reason"),
    [(["Side 1 player: Guest"], "only one guest"), (["Real table"], "real table")],
)
def test_a_battle_that_cannot_be_hosted_says_why(driver, pair, clicks, reason):
    driver.click("Host")
    for label in clicks:
        driver.click(label)
    assert reason in driver.control("Fight").disabled


def test_a_guest_partner_is_invited_from_an_ordinary_set_up(driver, pair, clipboard):
    driver.click("New battle")
    driver.choose("Side 1 partner", "Guest partner")
    driver.click("Side 2 player: Rookie")
    driver.click("Fight")
    driver.click("Invite")
    driver.fill("Outside address", "no such/place")
    assert not driver.control("Copy the invitation").enabled
    for typed, place in (("ann.example.org:4000", "ann.example.org:4000"), ("ann", "ann:")):
        driver.fill("Outside address", typed)
        driver.click("Copy the invitation")
        assert clipboard[-1].startswith(f"wasteland://{place}")
    seats = driver.scene.end.terms.offer.seats
    assert [(seat.side, seat.kind) for seat in seats] == [(0, "person"), (1, "ai"), (0, "guest")]
