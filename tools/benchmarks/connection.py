"""Time a move from one window to the other, over a proxy on 127.0.0.1 that delays it.

Run `python -m tools.benchmarks.connection [DELAY_MS]`. Two windows play a battle between rookies
at the usual frame rate. A move is timed from when one plays it until the other has drawn a frame
since receiving it, and the proxy's delay is taken off. For a busy machine there is a second
figure: the CPU time at both ends, plus the longest wait for a frame, without the disk's time.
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
RESTING_FRAME = 1 / 30


def run_window(role, home, pipe):
    os.environ["WASTELAND_HOME"] = str(Path(home) / role)
    for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        os.environ.setdefault(driver, "dummy")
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
    scene = RemoteBattleScene(app, end)
    played, drawn, unsent, undrawn, ticks = {}, {}, {}, [], [time.process_time()] * 2
    show_entry, flush, show_frame, tick = end.ledger.on_entry, end.flush, app._show, app.tick

    def on_entry(entry, transitions):
        if isinstance(entry.move, Act) and entry.by == role:
            unsent[len(end.ledger.entries)] = time.monotonic(), time.process_time()
        elif isinstance(entry.move, Act):
            undrawn.append(len(end.ledger.entries))
        show_entry(entry, transitions)

    def on_flush():
        flush()
        while unsent:
            step, (when, cpu) = unsent.popitem()
            played[step] = when, time.process_time() - cpu

    def on_tick(seconds):
        ticks.append(time.process_time())
        tick(seconds)

    def on_frame():
        show_frame()
        wait = max(ticks[-1] - ticks[-2], RESTING_FRAME)
        while undrawn:
            drawn[undrawn.pop()] = time.monotonic(), wait + time.process_time() - ticks[-1]
        app.running = not end.settled

    end.ledger.on_entry, end.flush, app._show, app.tick = on_entry, on_flush, on_frame, on_tick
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
    print(f"{len(drawn)} moves, past a delay of {delay_ms} ms")
    report("By the clock", [drawn[n][0] - played[n][0] - delay_ms / 1000 for n in drawn])
    report("By CPU time", [drawn[n][1] + played[n][1] for n in drawn])


def report(title, seconds):
    late = sorted(1000 * each for each in seconds)
    middle, most = statistics.median(late), late[len(late) * 95 // 100]
    over = sum(each > 100 for each in late)
    print(f"{title}: median {middle:.0f} ms, 95% {most:.0f}, most {late[-1]:.0f}; {over} over 100")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
