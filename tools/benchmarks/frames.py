"""Time the battle screen's frames at 1920x1080: `python -m tools.benchmarks.frames`.

The mouse moves on every frame, so each one works out and draws a new preview. Times are the main
thread's CPU, with SDL's dummy display, so they leave out the system's own copy to the screen.
Last, it times the menu's opening in a real window, if there is a display.
"""

import math
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import pygame

from game.battle.battle import Battle
from game.battle.seats import HUMAN
from game.content.library import load_library
from game.content.setup import make_setup
from game.rules.turn.rounds import Turn
from game.ui.app import App
from game.ui.battle.input.guidance import targets
from game.ui.battle.scene import BattleScene
from tests.ui.battle.seat import Seat, played_until
from tools.inputs import CROSSROADS

FRAMES = 400
DUMMIES = "SDL_VIDEODRIVER", "SDL_AUDIODRIVER"
FIRST_FRAME = """
import os, runpy, time
from game.ui.app import App
show = App._show

def show_and_stop(app):
    show(app)
    print("shown", time.time(), time.process_time(), flush=True)
    os._exit(0)

App._show = show_and_stop
runpy.run_module("game", run_name="__main__")
"""


def battle_of(models, players):
    """Crossroads with so many models, at the start of round two."""
    library = load_library()
    setup = library.setup(CROSSROADS)
    sides = [
        side.model_copy(update={"force": side.force * (models // 12)})
        for side in setup.scenario.sides
    ]
    scenario = setup.scenario.model_copy(update={"sides": tuple(sides)})
    battle = Battle(make_setup(scenario, setup.cards, library.rules), 1, players)
    return played_until(battle, lambda b: b.state.round == 2 and isinstance(b.decision, Turn))


def cpu_ms(action):
    start = time.thread_time()
    action()
    return (time.thread_time() - start) * 1000


def timed(seat, pixel_at, frames=FRAMES):
    times = []
    for frame in range(frames):
        pixel = seat.reach(pixel_at(frame))
        seat.post(pygame.MOUSEMOTION, pos=pixel, rel=(1, 1), buttons=(0, 0, 0))
        times.append(cpu_ms(seat.frames))
    return times


def report(name, times, limit):
    median = statistics.median(times)
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    verdict = "ok" if p95 < limit else "SLOW"
    print(f"{name:34} {median:6.1f} {p95:6.1f} {max(times):6.1f} {limit:6} {verdict:>5}")
    return p95 < limit


def circling(seat, centre, inches):
    def pixel_at(frame):
        reach = inches * (0.3 + 0.7 * (frame % 37) / 36)
        turn = frame / 11
        return seat.pixel((centre[0] + reach * math.cos(turn), centre[1] + reach * math.sin(turn)))

    return pixel_at


def seated(app, models):
    """At the battle with a model selected that can move and attack, and the handover over."""
    seat = Seat(app)
    seat.sit(battle_of(models, (HUMAN, HUMAN)))
    seat.frames(seconds=2)
    seat.press("tab")
    for _ in seat.selection.candidates:
        if seat.selection.reach and targets(seat.selection):
            break
        seat.press("tab")
    return seat


def previews(app, models, limit):
    """Nothing is worked out ahead: the frames include all the work on threats and reach."""
    seat = seated(app, models)
    centre = seat.selection.model.base.centre
    moving = timed(seat, circling(seat, centre, 4.5))
    twice = timed(seat, circling(seat, centre, 8))
    foes = [seat.state.models[number].base.centre for number in targets(seat.selection)]
    aiming = timed(seat, lambda frame: circling(seat, foes[frame // 40 % len(foes)], 0.4)(frame))
    seat.key("d")
    shaded = timed(seat, circling(seat, centre, 4.5))
    seat.until(lambda: not seat.table.chores.busy, seconds=0)
    assert seat.table.threats.danger.any(), "there was no danger to shade"
    app.pop()
    return [
        report(f"{models} models, move preview", moving, limit),
        report(f"{models} models, one or two moves", twice, limit),
        report(f"{models} models, attack preview", aiming, limit),
        report(f"{models} models, move with danger", shaded, limit),
    ]


def zoomed(seat):
    """In and out, with a pause half-way for everything to come into focus."""
    middle, times = seat.table.board.camera.view.center, []
    for turn, clicks in enumerate([1] * 8 + [-1] * 8):
        times.append(cpu_ms(lambda clicks=clicks: seat.wheel(middle, clicks)))
        times += [cpu_ms(seat.frames) for _ in range(60 if turn % 8 == 3 else 9)]
    return times


def frames_to_shade(seat):
    times = [cpu_ms(lambda: seat.key("d"))]
    while seat.table.threats.danger is None:
        times.append(cpu_ms(seat.frames))
    return times


def handling(app, models, limit):
    """Selecting one model after another at a person's pace, pointing at each, and zooming."""
    seat, selecting = seated(app, models), []
    seat.hover(seat.table.board.camera.view.center)
    for _ in range(24):
        seat.frames(30)
        selecting.append(cpu_ms(lambda: seat.key("tab")))
    zooming, shading = zoomed(seat), frames_to_shade(seat)
    shaded = zoomed(seat)
    seat.key("d")
    seat.key("escape")
    places = [model.base.centre for model in seat.state.on_table()]
    pointing = timed(seat, lambda frame: seat.pixel(places[frame // 60 % len(places)]))
    app.pop()
    return [
        report(f"{models} models, selecting", selecting, limit),
        report(f"{models} models, pointing at models", pointing, limit),
        report(f"{models} models, zooming", zooming, limit),
        report(f"{models} models, shading ({len(shading)} frames)", shading, limit),
        report(f"{models} models, zooming with danger", shaded, limit),
    ]


def opening(runs=5):
    """From starting Python to the menu's first frame, in a real window, with nothing imported."""
    environment = {name: value for name, value in os.environ.items() if name not in DUMMIES}
    walls, cpus = [], []
    for _ in range(runs):
        start = time.time()
        done = subprocess.run(
            [sys.executable, "-c", FIRST_FRAME], env=environment, capture_output=True, text=True
        )
        if "shown" not in done.stdout:
            print("There is no display, so the menu's opening is not timed.")
            return True
        shown, cpu = map(float, done.stdout.split()[-2:])
        walls.append(shown - start)
        cpus.append(cpu)
    wall, cpu = statistics.median(walls), statistics.median(cpus)
    print(f"The menu appears in {wall:.2f} s, using {cpu:.2f} s of CPU. The limit is 2 s.")
    return wall < 2


def thinking(app, models, level):
    """The AI plays both sides in its own process, with animation and the autosave."""
    seat, battle = Seat(app), battle_of(models, (level, level))
    seat.table = seat.open(BattleScene(app, battle))
    before, times, clock = len(battle.inputs), [], pygame.Clock()
    pixel_at = circling(seat, (18, 18), 10)
    while len(times) < 2 * FRAMES and app.scene is seat.table:
        times.extend(timed(seat, lambda _: pixel_at(len(times)), 1))
        clock.tick(60)
    assert len(battle.inputs) > before, "the AI made no move"
    app.pop()
    return report(f"{models} models, {level} playing", times, 16)


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["WASTELAND_HOME"] = home
        app = App((1920, 1080))
        print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
        print(f"{'ms a frame':34} median    p95   most  limit")
        passed = [*previews(app, 12, 8), *previews(app, 60, 16)]
        passed += [*handling(app, 12, 8), *handling(app, 60, 16)]
        passed += [thinking(app, 12, "warlord"), thinking(app, 60, "warlord"), opening()]
    raise SystemExit(not all(passed))


if __name__ == "__main__":
    main()
