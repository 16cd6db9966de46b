"""Remake the README's pictures from the real game: `python -m tools.pictures`.

`--only board`, `card` or `report` makes just that one. The report needs Chromium, and runs a
playtest of the template unit, which takes minutes, unless `--report FILE` gives an earlier page.
"""

import argparse
import math
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import pygame
from PIL import Image

from game.art.cards.faces import card_picture
from game.battle.battle import Battle
from game.battle.seats import HUMAN
from game.content.library import load_library
from game.rules.turn.rounds import Turn
from game.ui.app import App
from game.ui.battle.chores import Slow
from game.ui.battle.input.guidance import targets
from game.ui.battle.input.pointer import CursorTarget
from tests.ui.battle.seat import Seat, played_until

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SCENARIO, SEED, ROUND = "main-street", 1, 3
CARDS = ("units", "widow-tamsin"), ("units", "prior-ansgar"), ("weapons", "plasma-rifle")


def save(image, name):
    """With a palette, which makes the file about a third of the size."""
    image.quantize(method=Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


def image_of(surface):
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def plans(seat):
    """Each move and shot that the side to act could make, with how much its preview has to show."""
    for shooter in seat.selection.candidates:
        seat.table.choose(shooter)
        selection, start = seat.selection, seat.selection.model.base.centre
        for path in Slow(selection.reach.stops()).value if selection.further else ():
            selection.waypoints = [path]
            for target in targets(selection):
                place = seat.state.models[target].base.centre
                seat.table.pointer.follow(CursorTarget(place, target, snap=True))
                if (preview := seat.preview) and preview.first and preview.forecast:
                    odds = preview.forecast.risks[0].odds
                    is_closing = math.dist(path[-1], place) < math.dist(start, place)
                    inches = math.dist(start, path[-1]) * math.dist(path[-1], place) * is_closing
                    yield (bool(preview.badges), inches * odds.at_least(1)), shooter, path, place


def board(library):
    battle = Battle(library.setup(SCENARIO), SEED, (HUMAN, HUMAN))
    played_until(battle, lambda b: b.state.round == ROUND and isinstance(b.decision, Turn))
    battle.seats = tuple(
        seat if seat.side == battle.decision.side else seat._replace(player="veteran")
        for seat in battle.seats
    )
    seat = Seat(App((1600, 900)))
    seat.sit(battle)
    _, shooter, path, place = max(plans(seat))
    seat.table.choose(shooter)
    seat.selection.waypoints = [path]
    seat.rest_on(place)
    seat.frames(2, seconds=0)
    save(image_of(seat.app.screen), "board")
    seat.app.close()


def card(library):
    App((1280, 720))
    width, height, gap = 380, 480, 16
    row = pygame.Surface((len(CARDS) * (width + gap) - gap, height), pygame.SRCALPHA)
    for index, (section, card_id) in enumerate(CARDS):
        face = card_picture(section, card_id, library.cards, library.rules, width, height)
        row.blit(face.surface, (index * (width + gap), 0))
    image_of(row).save(IMAGES / "card.png", optimize=True)  # A palette would band the art.


def report(page, scratch):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        raise SystemExit("The report's picture needs Chromium on the PATH.")
    if not page:
        page, cards = scratch / "report.html", scratch / "scout.yaml"
        wasteland = [sys.executable, "-m", "game"]
        subprocess.run([*wasteland, "new", "unit", cards], check=True)
        playtest = ["playtest", "scout", "--cards", cards, "--report", page]
        subprocess.run([*wasteland, *playtest], check=True)
    picture = scratch / "report.png"
    options = ["--headless", "--hide-scrollbars", "--window-size=1100,886"]
    options += ["--disable-background-networking", "--disable-component-update", "--no-first-run"]
    options += [f"--screenshot={picture}", f"--user-data-dir={scratch / 'browser'}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--no-sandbox")  # Chromium refuses to run as root with one
    subprocess.run([chromium, *options, page.resolve().as_uri()], check=True, capture_output=True)
    with Image.open(picture) as image:
        save(image, "report")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("board", "card", "report"))
    parser.add_argument("--report", type=Path, metavar="FILE")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["WASTELAND_HOME"] = scratch
        library = load_library()
        if options.only in (None, "board"):
            board(library)
        if options.only in (None, "card"):
            card(library)
        if options.only in (None, "report"):
            report(options.report, Path(scratch))


if __name__ == "__main__":
    main()
