"""Cards go to a sheet and come back equal."""

import csv
import random
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from game.content.editing.writing import dump_yaml
from game.content.errors import BadInput
from game.content.library import load_library
from game.content.loading.references import cards_needed
from game.content.picks import cards_in
from game.content.schema.cards import Cards, Leader
from game.content.sheets.writing import write_sheet
from tests.support.random_cards import ability

SAVED = Path(__file__).parent / "saved-by-libreoffice"
FORMATS = pytest.mark.parametrize("suffix", [".xlsx", ".csv"])


def cards_of(path):
    library = load_library([path])
    picks = cards_in(path, library)
    return {(section, name): getattr(library.cards, section)[name] for section, name in picks}


def exported(source, out):
    library = load_library([source])
    return write_sheet(out, cards_in(source, library), library)


@FORMATS
def test_every_shipped_card_comes_back_equal(tmp_path, suffix):
    library, path = load_library(), tmp_path / f"all{suffix}"
    every = {
        (section, name): card for section, cards in library.cards for name, card in cards.items()
    }
    write_sheet(path, every, library)
    assert cards_of(path) == every


@FORMATS
def test_awkward_cards_come_back_equal(tmp_path, suffix):
    exported(SAVED / "awkward.yaml", path := tmp_path / f"awkward{suffix}")
    assert cards_of(path) == cards_of(SAVED / "awkward.yaml")


@pytest.mark.parametrize("name", ["from-xlsx.xlsx", "from-csv.csv", "from-csv.xlsx"])
def test_they_are_still_equal_once_libreoffice_has_saved_them(name):
    assert cards_of(SAVED / name) == cards_of(SAVED / "awkward.yaml")


def test_no_text_is_a_formula(tmp_path):
    for suffix in (".xlsx", ".csv"):
        exported(SAVED / "awkward.yaml", tmp_path / f"out{suffix}")
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
    assert {cell.data_type for cell in cells if cell.value == "=1+1"} == {"s"}
    assert not [cell for cell in cells if cell.data_type in "fe"]
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        texts = [text for row in csv.reader(file) for text in row if text]
    assert "'=1+1" in texts
    assert {text for text in texts if text[0] in "=+-@"} == {"-1"}


def test_a_plain_card_has_no_yaml_in_its_cells(tmp_path, write):
    source = write("""
        units:
          plain: {extends: dirt-farmer, abilities: [], weapons: [gun, hunting-rifle]}
        weapons:
          gun: {name: Gun, skill: rifle, cost: 5, damage: 2, type: [physical, energy],
                short: {stick: red, dice: [black, yellow]}, critical: {points: 2, damage: 1}}
    """)
    exported(source, path := tmp_path / "plain.csv")
    assert not set("{}[]:") & set(path.read_text(encoding="utf-8"))
    assert cards_of(path) == cards_of(source)


def test_a_card_brings_those_of_the_users_own_that_it_needs(tmp_path, write):
    source = write("""
        units:
          poler: {extends: dirt-farmer, faction: ferrymen, weapons: [pole, hunting-rifle]}
        weapons:
          pole: {extends: rebar-club}
          unused: {extends: rebar-club}
        factions:
          ferrymen: {name: Ferrymen}
    """)
    write_sheet(path := tmp_path / "one.csv", [("units", "poler")], load_library([source]))
    assert {name for _, name in cards_of(path)} == {"poler", "pole", "ferrymen"}


def test_pictures_from_elsewhere_are_copied_beside_the_sheet(tmp_path, write):
    Image.new("RGB", (600, 600), "red").save(tmp_path / "red.png")
    source = write("""
        leaders:
          red: {name: Red, cost: 1, picture: red.png}
          gone: {name: Gone, cost: 1, picture: gone.png}
    """)
    done = exported(source, path := tmp_path / "out" / "art.xlsx")
    cards = cards_of(path)
    assert done.files == [path, Path(cards["leaders", "red"].picture)]
    assert done.files[1].read_bytes() == (tmp_path / "red.png").read_bytes()
    assert cards["leaders", "gone"].picture is None and "gone.png" in done.warnings[0]
    assert exported(source, beside := tmp_path / "art.csv").files == [beside]


@FORMATS
def test_random_abilities_come_back_equal(tmp_path, write, scale, suffix):
    rng, leaders, shipped = random.Random(1), {}, load_library().cards
    while len(leaders) < scale(30, 600):
        with suppress(BadInput):  # It names a card that is not in the box.
            card = Leader.model_validate({"name": "A", "cost": 1, "abilities": [ability(rng)]})
            cards_needed(shipped, card)
            leaders[f"l{len(leaders)}"] = card
    source = write(dump_yaml(Cards(leaders=leaders)))
    exported(source, path := tmp_path / f"random{suffix}")
    assert cards_of(path) == cards_of(source)
