"""A table's map: its limits, its errors, and how it travels."""

import shutil

import numpy as np
import pytest
from PIL import Image

from game.battle.battle import Battle
from game.battle.saves import load_battle, save_battle
from game.content import pictures
from game.content.editing.writing import dump_yaml
from game.content.errors import BadInput
from game.content.library import load_library
from game.content.pictures import MAP_SIDE, read_picture

SCENARIO = """\
name: Mapped
rounds: 4
table: {width: 24, depth: 12, picture: 'art\\\\my map.png'}
sides:
  - {name: Us, deploy: {edge: west}, force: [road-rat]}
  - {name: Them, deploy: {edge: east}, force: [road-rat]}
""".replace("\\\\", "\\")


@pytest.fixture
def scenario(tmp_path, home):
    (folder := tmp_path / "private-name" / "art").mkdir(parents=True)
    (folder.parent / "mapped.yaml").write_text(SCENARIO, encoding="utf-8")
    return folder.parent / "mapped.yaml"


@pytest.fixture
def picture(scenario):
    return scenario.parent / "art" / "my map.png"


def test_a_save_holds_a_bounded_copy_and_no_path(scenario, picture, tmp_path):
    Image.new("RGB", (2400, 1200), (20, 90, 200)).save(picture, "JPEG")
    save_battle(Battle(load_library().setup(scenario), 1), save := tmp_path / "save.json")
    shutil.rmtree(scenario.parent)
    assert b"private-name" not in save.read_bytes()
    image = read_picture(load_battle(save).setup.scenario.table.picture, 9999)
    assert image.size == (MAP_SIDE, MAP_SIDE // 2)
    assert image.getpixel((9, 9)) == pytest.approx((20, 90, 200, 255), abs=3)


def test_the_busiest_map_still_fits_in_a_scenario_file(scenario, picture, tmp_path):
    noise = np.random.default_rng(1).integers(0, 256, (1400, 1400, 3), np.uint8)
    Image.fromarray(noise).save(picture, "BMP")
    sent = tmp_path / "sent.yaml"
    sent.write_text(dump_yaml(load_library().setup(scenario).scenario), encoding="utf-8")
    assert read_picture(load_library().setup(sent).scenario.table.picture, 9999).width == 1400


def cut_off(path, kind):
    Image.effect_noise((200, 200), 50).save(path, kind)
    path.write_bytes(path.read_bytes()[:3000])


def too_long(path):
    with path.open("wb") as file:
        file.truncate(pictures.MOST_BYTES + 1)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: None, "is not there"),
        (lambda path: path.mkdir(), "is not there"),
        (lambda path: path.write_bytes(b""), "is no PNG or JPEG"),
        (lambda path: path.write_bytes(b"%PDF-1.7"), "is no PNG or JPEG"),
        (lambda path: cut_off(path, "PNG"), "is cut off or damaged"),
        (lambda path: cut_off(path, "JPEG"), "is cut off or damaged"),
        (too_long, "is past the limit of 30 MB"),
        (lambda path: Image.new("1", (8000, 7000)).save(path), "is past the limit of 50 million"),
    ],
)
def test_a_bad_map_is_refused_with_its_line_and_cause(scenario, picture, spoil, words):
    spoil(picture)
    with pytest.raises(BadInput, match=f"mapped.yaml:3: the picture 'my map.png' {words}"):
        load_library().setup(scenario)


@pytest.mark.parametrize(
    ("mode", "grey", "kind"),
    [("I;16", 128 * 256, "PNG"), ("CMYK", (0, 0, 0, 127), "JPEG"), ("LA", (128, 255), "PNG")],
)
def test_colours_are_the_same_however_they_were_saved(picture, mode, grey, kind):
    Image.new(mode, (8, 8), grey).save(picture, kind)
    assert read_picture(str(picture), 8).getpixel((4, 4)) == pytest.approx(
        (128, 128, 128, 255), abs=2
    )


def test_a_photograph_is_turned_upright(picture):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (40, 20)).save(picture, "JPEG", exif=exif)
    assert read_picture(str(picture), 99).size == (20, 40)
