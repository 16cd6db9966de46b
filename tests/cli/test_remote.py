import json
import threading

import pytest

from game.battle.autosaves import all_saves
from game.battle.rewind import rewind_points
from game.cli import main, remote
from game.net.addresses import LOOPBACK, listen
from game.net.invitation import read_invitation
from game.rules.engine import Concede
from tests.support.connection import Pair, seeded_secrets, until
from tests.support.setups import shipped

HOST = "host", "first-blood", "--listen", LOOPBACK, "--port", 0
UNIT = shipped("first-blood").scenario.sides[1].force[0].unit


@pytest.fixture
def pair(monkeypatch):
    monkeypatch.setattr("game.net.ends.secrets", seeded_secrets(1))
    with Pair() as pair:
        yield pair


def in_background(*arguments):
    statuses = []

    def command():
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as ended:
            statuses.append(ended.code)

    thread = threading.Thread(target=command, daemon=True)
    thread.start()
    return thread, statuses


def test_an_ai_hosts_with_no_window_and_is_hosted_again(pair, tmp_path, capsys):
    invite, options = tmp_path / "invite.txt", ("--wait", 0.2, "--json")
    thread, statuses = in_background(
        *HOST, "--players", "rookie,guest", "--invite", invite, *options
    )
    while thread.is_alive() and not invite.exists():
        thread.join(0.01)
    guest = pair.join(read_invitation(invite.read_text()))
    until(lambda: guest.offered, guest)
    guest.accept("Bo")
    until(lambda: guest.ledger, guest)
    session = pair.session(guest)
    until(lambda: session.asking, session)
    session.close()
    thread.join()
    stopped = {"finished": False, "winner": None, "digest": session.battle.digest}
    assert (statuses, json.loads(capsys.readouterr().out)) == ([1], stopped)

    save = next(save.path for save in all_saves() if save.players[0] == "rookie")
    invite.unlink()
    thread, statuses = in_background("host", "--load", save, "--invite", invite, "--json")
    while thread.is_alive() and not invite.exists():
        thread.join(0.01)
    session = pair.session(pair.join(read_invitation(invite.read_text())))
    session.play(Concede(1))
    until(lambda: session.exchange.settled, session)
    thread.join()
    winner = session.battle.setup.scenario.sides[0].name
    ended = {"finished": True, "winner": winner, "digest": session.battle.digest}
    assert (statuses, json.loads(capsys.readouterr().out)) == ([0], ended)


def test_an_ai_joins_with_a_force_and_never_agrees_to_a_rewind(pair, capsys, tmp_path):
    (tmp_path / "mine.yaml").write_text(f"name: Mine\nforce: [{UNIT}]\n", encoding="utf-8")
    host = pair.listen()
    options = "--player", "rookie", "--force", "mine", "--cards", tmp_path / "mine.yaml"
    thread, statuses = in_background("join", host.invitation, *options, "--name", "Bo")
    until(lambda: host.ledger, host)
    pair.host = session = pair.session(host)
    assert [m.side for m in session.battle.state.models].count(1) == 1
    while not (points := rewind_points(session.battle, 0)):
        until(lambda: session.asking, session)
        session.play(pair.choice())
    session.rewind(points[0].start)
    until(lambda: session.listener.warnings, session)
    assert session.listener.warnings == ["Bo does not agree to the rewind."]
    session.play(Concede(0))
    until(lambda: host.settled, session)
    thread.join()
    assert statuses == [0]
    assert "conceded" in capsys.readouterr().out


def test_a_refused_invitation_exits_2_and_leaves_nothing(run, pair, home, monkeypatch):
    monkeypatch.setattr(remote, "FIRST_ANSWER_SECONDS", 60)
    host = pair.listen()
    for invitation, reason in (
        (host.invitation._replace(token="a" * 32), "refused this invitation"),
        (host.invitation._replace(pin="a" * 32), "did not write this invitation"),
        ("hello", "no invitation"),
    ):
        status, out, err = run("join", invitation, "--player", "rookie", "--json")
        assert (status, out) == (2, "")
        assert reason in err
    assert list((home / "connections").iterdir()) == [host.record.folder]
    host.close()
    assert run("join", host.invitation, "--wait", 0.1)[::2] == (
        2,
        f"Nobody answers at {host.invitation.place}.\n",
    )


def test_bad_options_are_refused_before_anyone_is_invited(run, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with listen(LOOPBACK, 0) as taken:
        for options, reason in (
            (("--players", "rookie,rookie"), "exactly one player must be 'guest'"),
            (("--players", "guest,guest"), "exactly one player must be 'guest'"),
            (("--invite", "notes.txt"), "something other than an invitation"),
            (("--port", taken.getsockname()[1]), "cannot listen on 127.0.0.1"),
        ):
            status, out, err = run(*HOST, *options)
            assert (status, out) == (2, "")
            assert reason in err
    assert (tmp_path / "notes.txt").read_text() == "mine"
