"""`wasteland print`, and the screen that does the same. Lengths are measured in the PDF."""

import json
import math
import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from game.cli import main
from game.content.library import load_library
from game.content.picks import picks_of
from game.content.text.rules_text import card_lines
from game.printing.card import faces
from game.printing.deck import deck_of
from game.printing.fonts import Fonts
from game.ui.common.installed import Installed
from game.ui.menu.scene import MenuScene

MM = 72 / 25.4
PAGES = {"a4": (210 * MM, 297 * MM), "letter": (612, 792)}


@pytest.fixture
def run(app, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(["print", *map(str, arguments)])
        return ended.value.code, *capsys.readouterr()

    return run


def words_in(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


def shapes_on(page):
    """The corners of each rectangle and the ends of each line, in points on the page."""
    rectangles, lines, start = [], [], []

    def see(operator, numbers, matrix, _):
        def placed(x, y):
            a, b, c, d, e, f = matrix
            return a * x + c * y + e, b * x + d * y + f

        if operator == b"re":
            x, y, w, h = map(float, numbers)
            rectangles.append(
                [placed(x + i * w, y + j * h) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))]
            )
        elif operator == b"m":
            start[:] = [placed(*map(float, numbers))]
        elif operator == b"l":
            lines.append((start[0], placed(*map(float, numbers))))

    page.extract_text(visitor_operand_before=see)
    return rectangles, lines


def own_card(folder, name, text="", abilities=()):
    unit = {"extends": "road-rat", "name": name, "text": text, "abilities": list(abilities)}
    path = folder / "mine.yaml"
    path.write_text(json.dumps({"units": {"mine": unit}}, ensure_ascii=False), encoding="utf-8")
    return path


@pytest.mark.parametrize("paper", PAGES)
def test_sticks_are_true_length_in_one_piece_and_inside_the_margins(run, paper):
    assert run("--out", "a.pdf", "--paper", paper)[0] == 0
    (page,) = PdfReader("a.pdf").pages
    width, height = PAGES[paper]
    assert (page.mediabox.width, page.mediabox.height) == pytest.approx((width, height), abs=0.01)
    sticks, lines = shapes_on(page)
    inches = sorted(math.dist(*stick[:2]) / 72 for stick in sticks)
    assert inches == pytest.approx([2, 4, 6, 8, 10, 12], abs=0.001)
    for x, y in (corner for stick in sticks for corner in stick):
        assert min(x, y, width - x, height - y) > 0.35 * 72
    assert max(math.dist(*line) for line in lines) == pytest.approx(4 * 72)
    assert 'BLACK 12"' in words_in("a.pdf")


@pytest.mark.parametrize("paper", PAGES)
def test_cards_are_card_size_with_a_cut_mark_at_each_edge(run, paper):
    run("settlers", "--out", "a.pdf", "--paper", paper, "--no-sticks")
    cards, lines = shapes_on(PdfReader("a.pdf").pages[0])
    sizes = [(math.dist(a, b) / MM, math.dist(b, c) / MM) for a, b, c, _ in cards]
    assert sizes == [pytest.approx((63, 88), abs=0.01)] * 9
    corners = [corner for card in cards for corner in card]
    assert all(0 < x < PAGES[paper][0] and 0 < y < PAGES[paper][1] for x, y in corners)
    for axis in (0, 1):
        marks = {
            round(a[axis]) for a, b in lines if a[axis] == b[axis] and math.dist(a, b) > 5 * MM
        }
        assert {round(corner[axis]) for corner in corners} <= marks


def test_a_force_brings_all_that_it_uses_as_text(run):
    cards = load_library().cards
    code, out, _ = run("Settlers", "--out", "a.pdf", "--json")
    assert code == 0 and json.loads(out)["pages"] == len(PdfReader("a.pdf").pages)
    words = words_in("a.pdf")
    for entry in cards.forces["settlers"].force:
        unit = cards.units[entry.unit]
        kit = [cards.weapons[name] for name in entry.weapons or unit.weapons]
        kit += [cards.gear[name] for name in entry.gear]
        kit += [cards.leaders[entry.leader]] if entry.leader else []
        for card in (unit, *kit):
            assert all(text in words for _, text in card_lines(card, cards))
    assert "V.A.T.S." in words


def test_every_built_in_card_fits_one_card_in_the_games_fonts(app):
    library, fonts = load_library(), Fonts("")
    ids = [name for key in ("units", "weapons", "gear", "leaders") for name in library.sources[key]]
    for design in deck_of(picks_of(ids, library), library):
        assert len(list(faces(design, fonts))) == 1, design.card.name
    assert not fonts.missing


@pytest.mark.parametrize(
    "name",
    [
        "<b>Rat</b> & (co) \\ %s",
        "Żółć Ñandú",
        "Крыса",
        "Αρουραίος",
        "废土老鼠",
        "ネズミ",
        "쥐",
        "Rat 🐀",
    ],
)
def test_users_text_stays_their_text(run, tmp_path, name):
    path = own_card(tmp_path, name, text=name)
    code, _, errors = run("mine", "--cards", path, "--out", "a.pdf")
    assert (code, errors) == (0, "")
    assert words_in("a.pdf").count(name) == 2


def test_letters_that_no_font_has_are_named(run, tmp_path):
    code, _, errors = run(own_card(tmp_path, "Rat ก"), "--out", "a.pdf")
    assert code == 0 and "ก" in errors and "Rat ?" in words_in("a.pdf")


def test_a_long_name_wraps_and_stays_legible(run, tmp_path):
    name, sizes = "Sergeant " * 8 + "Bartlett", []

    def see(text, matrix, _, font, size):
        if "Sergeant" in text:
            sizes.append(size * matrix[0])

    run(own_card(tmp_path, name), "--out", "a.pdf")
    PdfReader("a.pdf").pages[0].extract_text(visitor_text=see)
    assert name in words_in("a.pdf") and len(sizes) > 1 and min(sizes) >= 6.5


def test_each_back_lies_behind_its_card(run):
    assert run("road-rat", "burning", "--backs", "--no-sticks", "--out", "a.pdf")[0] == 0
    front, back = PdfReader("a.pdf").pages

    def centres(page):
        return [((a[0] + c[0]) / 2, (a[1] + c[1]) / 2) for a, _, c, _ in shapes_on(page)[0]]

    turned = [pytest.approx((PAGES["a4"][0] - x, y), abs=0.01) for x, y in centres(front)]
    assert len(turned) == 4 and centres(back) == turned


@pytest.mark.parametrize("paper", PAGES)
def test_the_tokens_and_the_key_to_the_dice_fit_one_page(run, paper):
    assert run("--tokens", "--no-sticks", "--paper", paper, "--out", "a.pdf")[0] == 0
    (page,) = PdfReader("a.pdf").pages
    words, library = words_in("a.pdf"), load_library()
    assert "Burning" in words and "The shakes" not in words
    assert f"Skill {len(library.rules.dice.skill)} sides" in words and "Special, blue" in words
    for x, y in (corner for token in shapes_on(page)[0] for corner in token):
        assert min(x, y, PAGES[paper][0] - x, PAGES[paper][1] - y) >= 0.35 * 72


def test_with_backs_the_sticks_are_not_behind_the_tokens(run):
    run("red-mist", "--backs", "--tokens", "--out", "a.pdf")
    pages = [page.extract_text() for page in PdfReader("a.pdf").pages]
    assert len(pages) == 5 and "The shakes" in pages[2] and "RANGE STICKS" in pages[4]


def test_long_rules_go_on_to_another_card(run, tmp_path):
    knacks = [{"name": f"Knack {n}", "when": "activates", "do": {"gain_ap": 1}} for n in range(18)]
    assert run(own_card(tmp_path, "Rat", abilities=knacks), "--out", "a.pdf")[0] == 0
    words = words_in("a.pdf")
    assert "Continued" in words and all(f"Knack {n}:" in words for n in range(18))


def test_only_a_pdf_is_replaced(run, tmp_path):
    for name in ("cards.yaml", "notes.pdf"):
        (tmp_path / name).write_text("mine", encoding="utf-8")
        code, _, errors = run("road-rat", "--out", name)
        assert code == 2 and errors.startswith(f"{name}: ")
        assert (tmp_path / name).read_text(encoding="utf-8") == "mine"
    assert run("road-rat", "--out", ".")[0] == 2
    run("road-rat", "--out", "a.pdf")
    run("dirt-farmer", "--out", "a.pdf")
    assert "Dirt Farmer" in words_in("a.pdf")


def test_unknown_ids_are_all_named_and_nothing_is_written(run, tmp_path):
    code, _, errors = run("road-rot", "zzzz", "--out", "a.pdf")
    assert code == 2 and "did you mean 'road-rat'?" in errors and "'zzzz'" in errors
    assert not (tmp_path / "a.pdf").exists()


def test_the_command_needs_no_display(tmp_path):
    bare = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "SDL" not in k}
    command = [
        sys.executable,
        "-m",
        "game",
        "print",
        "road-rat",
        "--out",
        tmp_path / "a.pdf",
        "--json",
    ]
    done = subprocess.run(command, env=bare, capture_output=True, check=True)
    assert json.loads(done.stdout)["pages"] == 2 and not done.stderr


def test_printing_from_the_window(driver, tmp_path, either_size):
    driver.open(MenuScene(Installed()))
    for label in ("Print cards", "Force: raiders", "Force: settlers", "Remove 1", "Paper: Letter"):
        driver.click(label)
    driver.fill("Search", "road rat")
    driver.click("Card: road-rat")
    driver.assert_tidy()
    driver.click("Make the PDF")
    driver.fill("File name", str(tmp_path / "mine"))
    driver.click("Save")
    assert "The PDF is ready" in driver.text
    words = words_in(tmp_path / "mine.pdf")
    assert "Dirt Farmer" in words and "Road Rat" in words and "Howler" not in words
    assert PdfReader(tmp_path / "mine.pdf").pages[0].mediabox.width == 612


def test_sheets_for_tabletop_simulator_from_the_window(driver, tmp_path):
    driver.open(MenuScene(Installed()))
    for label in ("Print cards", "Condition: burning", "Make: TTS"):
        driver.click(label)
    driver.assert_tidy()
    driver.click("Make the pictures")
    driver.fill("File name", str(tmp_path / "deck"))
    driver.click("Save")
    driver.until(lambda: "width 2, height 2, number 1" in driver.text, frames=20)
    assert {file.name for file in (tmp_path / "deck").iterdir()} == {"back.png", "sheet-1.png"}


OWN_CARDS = """\
gear:
  cork-vest: {name: Cork Vest, kind: armour, cost: 8, armour: {physical: 2}}
conditions:
  dazzled: {name: Dazzled, lasts: {activations: 1}, abilities: {modify: {skill: -3}}}
events:
  flash: {name: Flash, do: {inflict: dazzled}}
"""


def test_conditions_and_events_print_and_armour_has_dashes(run, tmp_path):
    (tmp_path / "mine.yaml").write_text(OWN_CARDS, encoding="utf-8")
    status, out, _ = run("mine.yaml", "burning", "--no-sticks", "--json", "--out", "mine.pdf")
    assert (status, json.loads(out)["cards"]) == (0, 4)
    words = words_in(tmp_path / "mine.pdf")
    for wanted in (
        "2 – –",
        "This model has −3 skill",
        "Each model gains Dazzled",
        "Beat out the flames",
    ):
        assert wanted in words
