"""Time a move from one window to the other, over a proxy on 127.0.0.1 that delays it.

Run `python -m tools.benchmarks.connection [DELAY_MS]`. Two windows play a battle between rookies
at the usual frame rate. A move is timed from when one plays it until the other has drawn a frame
since receiving it, and the proxy's delay is taken off.
"""

import multiprocessing
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.support.proxy import LOOPBACK, Proxy

ROLES = "host", "guest"


def run_window(role, home, pipe):
    os.environ["WASTELAND_HOME"] = str(Path(home) / role)
    for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        os.environ.setdefault(driver, "dummy")
    from game.ai.runners import InlineRunner
    from game.battle.seats import GUEST, seats_for
    from game.net import ends
    from game.net.messages import Act
    from game.net.unattended import Unattended
    from game.ui.app import App
    from game.ui.remote.battle import RemoteBattleScene
    from tools.inputs import built_in

    app = App((1280, 720))
    app.change_settings(animation_speed=4)
    if role == "host":
        end = ends.host(built_in().setup("first-blood"), seats_for(["rookie", GUEST]), LOOPBACK, 0)
        pipe.send(end.invitation)
    else:
        end = ends.join(pipe.recv(), "rookie")
        Unattended(end, print).wait_until(lambda: end.offered, None)
        end.accept("")
    Unattended(end, print).wait_until(lambda: end.ledger, None)
    scene = RemoteBattleScene(app, end, InlineRunner)
    played, arrived, drawn = {}, [], {}
    show_entry, show_frame = end.ledger.on_entry, app._show

    def on_entry(entry, transitions):
        if isinstance(entry.move, Act) and entry.by == role:
            played[len(end.ledger.entries)] = time.monotonic()
        elif isinstance(entry.move, Act):
            arrived.append(len(end.ledger.entries))
        show_entry(entry, transitions)

    def on_frame():
        show_frame()
        while arrived:
            drawn[arrived.pop()] = time.monotonic()
        app.running = not end.settled

    end.ledger.on_entry, app._show = on_entry, on_frame
    app.run(scene)
    pipe.send((played, drawn))


def main(delay_ms=50):
    spawn = multiprocessing.get_context("spawn")
    pipes = {role: spawn.Pipe() for role in ROLES}
    with tempfile.TemporaryDirectory() as home:
        windows = [spawn.Process(target=run_window, args=(r, home, pipes[r][1])) for r in ROLES]
        for window in windows:
            window.start()
        invitation = pipes["host"][0].recv()
        with Proxy(invitation.port, delay_ms / 1000) as proxy:
            pipes["guest"][0].send(invitation._replace(port=proxy.port))
            host, guest = (pipes[role][0].recv() for role in ROLES)
        for window in windows:
            window.join()
    played, drawn = host[0] | guest[0], host[1] | guest[1]
    late = sorted(1000 * (drawn[step] - played[step]) - delay_ms for step in drawn)
    print(
        f"{len(late)} moves, past a {delay_ms} ms delay: median {statistics.median(late):.0f} ms,"
        f" 95% within {late[len(late) * 95 // 100]:.0f} ms, slowest {late[-1]:.0f} ms"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
