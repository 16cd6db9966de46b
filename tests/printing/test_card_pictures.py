"""`wasteland export --as png` and `--as tts`."""

import json
from pathlib import Path

import pytest
from PIL import Image

from game.cli import main
from game.printing import card_pictures
from game.printing.card_pictures import card_size, grid_for

COLOURS = [(250, 0, 0), (0, 250, 0), (0, 0, 250), (250, 250, 0), (0, 250, 250)]


@pytest.fixture
def run(app, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(["export", *arguments, "--json"])
        out, errors = capsys.readouterr()
        return ended.value.code, out and json.loads(out), errors

    return run


def perks(*ids):
    """A file of perks, each with a picture in a colour of its own."""
    cards = {}
    for number, (card_id, colour) in enumerate(zip(ids, COLOURS, strict=False)):
        Image.new("RGB", (50, 50), colour).save(f"{number}.jpg")
        cards[card_id] = {"name": "Perk", "kind": "perk", "cost": 1, "picture": f"{number}.jpg"}
    Path("perks.yaml").write_text(json.dumps({"gear": cards}), encoding="utf-8")
    return "perks.yaml"


def colours_on(path, across=1, down=1):
    """The colour in the middle of each place of a grid."""
    with Image.open(path) as image:
        width, height = image.width / across, image.height / down
        places = [(x + 0.5, y + 0.5) for y in range(down) for x in range(across)]
        return [pytest.approx(image.getpixel((x * width, y * height)), abs=6) for x, y in places]


def test_each_card_is_a_picture_at_300_dots_an_inch_in_a_file_of_its_own(run):
    code, told, _ = run(perks("../up", "back", "con", "a/b", "a:b"), "--as", "png", "--out", "o")
    names = ["up", "back-2", "con-2", "a-b", "a-b-2", "back"]
    assert code == 0 and told["files"] == [str(Path("o", f"{name}.png")) for name in names]
    assert [colours_on(file)[0] for file in told["files"][:-1]] == COLOURS
    for file in told["files"]:
        with Image.open(file) as image:
            assert image.size == (744, 1039)
            assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)


def test_sheets_hold_the_cards_in_order_and_end_with_the_hidden_face(run, monkeypatch):
    monkeypatch.setattr(card_pictures, "MOST_ACROSS", 2)
    monkeypatch.setattr(card_pictures, "MOST_DOWN", 2)
    Image.new("RGB", (30, 30), back := (200, 0, 200)).save("mine.png")
    _, told, _ = run(perks(*"abcde"), "--as", "tts", "--out", "o", "--back", "mine.png")
    first, second = told["sheets"]
    assert [(s["width"], s["height"], s["count"]) for s in told["sheets"]] == [(2, 2, 3), (2, 2, 2)]
    assert colours_on(first["file"], 2, 2) == [*COLOURS[:3], back]
    assert colours_on(second["file"], 2, 2) == [*COLOURS[3:], (0, 0, 0), back]
    assert colours_on(told["back"]) == [back]


def test_every_sheet_is_within_tabletop_simulators_limits():
    for cards in range(1, 70):
        across, down = grid_for(cards)
        width, height = card_size(across, down)
        assert 2 <= across <= 10 and 2 <= down <= 7 and across * down > cards
        assert max(across * width, down * height) <= 4096
        assert width / height == pytest.approx(63 / 88, abs=0.002)


def test_only_a_picture_that_the_game_made_is_replaced(run):
    assert [run("burning", "--as", "png", "--out", "o")[0] for _ in range(2)] == [0, 0]
    Image.new("RGB", (9, 9)).save("burning.png")
    before = Path("burning.png").read_bytes()
    code, _, errors = run("stunned", "burning", "--as", "png", "--out", ".")
    assert code == 2 and errors.startswith("burning.png: ")
    assert Path("burning.png").read_bytes() == before and not Path("stunned.png").exists()
    assert run("burning", "--as", "png", "--out", ".", "--overwrite")[0] == 0
    assert Path("burning.png").read_bytes() != before


def test_a_missing_picture_is_a_warning_and_a_missing_back_an_error(run):
    cards = perks("a")
    Path("0.jpg").unlink()
    code, told, errors = run(cards, "--as", "png", "--out", "o")
    assert (code, len(told["files"])) == (0, 2)
    assert "perks.yaml:1: warning: the picture '0.jpg' is not there" in errors
    code, _, errors = run(cards, "--as", "png", "--out", "p", "--back", "gone.png")
    assert code == 2 and "gone.png: " in errors and not Path("p").exists()
