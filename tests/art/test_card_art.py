"""Every card has art: its own picture, or else a drawing."""

import os

import pygame
import pytest
from PIL import Image

from game.art.cards.faces import card_picture
from game.art.cards.weapon_art import drawing_name
from game.art.models.creatures import robot
from game.art.models.figures import card_figure
from game.content.library import load_library

PINK, CYAN = (255, 0, 255), (0, 255, 255)
PARENTS = {
    "units": "road-rat",
    "weapons": "hunting-rifle",
    "gear": "riot-vest",
    "leaders": "town-marshal",
    "conditions": "burning",
    "events": "ground-tremor",
    "factions": "raiders",
}


@pytest.fixture
def library(app, tmp_path):
    Image.new("RGB", (400, 300), PINK).save(tmp_path / "art.png")
    cards = [
        f"{key}: {{mine: {{extends: {name}, picture: art.png}}}}" for key, name in PARENTS.items()
    ]
    (tmp_path / "cards.yaml").write_text("\n".join(cards), encoding="utf-8")
    return load_library([tmp_path / "cards.yaml"])


def share_of(colour, library, section):
    card = card_picture(section, "mine", library.cards, library.rules, 300, 420).surface
    return pygame.mask.from_threshold(card, colour, (8, 8, 8)).count() / (300 * 420)


def test_a_picture_is_large_on_every_kind_of_card(library):
    assert min(share_of(PINK, library, section) for section in PARENTS) > 0.12


def test_a_card_follows_its_pictures_file(library, tmp_path):
    assert share_of(CYAN, library, "weapons") == 0
    Image.new("RGB", (400, 300), CYAN).save(tmp_path / "art.png")
    os.utime(tmp_path / "art.png", (1, 1))
    assert share_of(CYAN, library, "weapons") > 0.12
    (tmp_path / "art.png").unlink()
    assert share_of(CYAN, library, "weapons") == 0


@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (1, 3000)])
@pytest.mark.parametrize("alpha", [0, 255])
def test_a_picture_of_any_shape_is_drawn(library, tmp_path, size, alpha):
    Image.new("RGBA", size, (*PINK, alpha)).save(tmp_path / "art.png")
    assert (share_of(PINK, library, "units") > 0) == bool(alpha)


def test_a_weapon_is_drawn_by_its_skill_and_its_name():
    rifle = load_library().cards.weapons["hunting-rifle"]
    named = [rifle.model_copy(update={"name": name}) for name in ("Old Shotgun", "Hammer", "步枪")]
    assert list(map(drawing_name, named)) == ["shotgun", "rifle", "rifle"]


def test_a_robot_that_cannot_move_is_drawn_as_a_turret():
    spec = card_figure("toll-turret", load_library().cards).spec
    assert robot(spec) != robot(spec._replace(fixed=False))
