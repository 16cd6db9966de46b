import pygame
import pytest

from game.art.cards.prose import paragraphs_of, set_lines
from game.art.fonts import visible
from game.art.lettering import render_line, wrapped


def pixels(text, face="body"):
    return pygame.image.tobytes(render_line(text, 20, face=face), "RGBA")


@pytest.mark.parametrize("face", ["body", "bold", "italic", "title"])
def test_letters_of_every_alphabet_have_shapes_of_their_own(app, face):
    letters = "ŻłΩλЖщ兵士あ働한ქשع🐀"
    box = "\U0010fffd"
    assert len({pixels(letter, face) for letter in letters + box}) == len(letters) + 1


def test_one_name_can_need_several_fonts(app):
    assert pixels("한兵Ж") != pixels("한士Ж") != pixels("한士Щ") != pixels("글士Щ")


def test_what_has_no_shape_takes_no_room(app):
    assert pixels("\u200bZ\u0307o\ufeff\ufe0f") == pixels("Żo")
    assert render_line("\u200e", 20).width == 0


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("אבג (12) דה", "הד (12) גבא"),
        ("Rat אב!", "Rat בא!"),
        ("\u2067אב\u2069", "בא"),
        ("\u0628\u064a\u062a", "\ufe96\ufef4\ufe91"),
        ("\u0915\u093f", "\u093f\u0915"),
    ],
)
def test_letters_are_drawn_in_the_order_and_the_forms_that_they_are_read_in(typed, drawn):
    assert visible(typed) == drawn


def test_a_paragraph_that_reads_leftwards_starts_at_the_right_of_its_first_line():
    paragraphs = paragraphs_of([("אב", "גד הו זח")])
    lines = set_lines(paragraphs, 6, lambda text, _: len(visible(text)))
    assert all(line.leftwards for line in lines)
    drawn = ["".join(visible(text) for text, _ in line.parts) for line in lines]
    assert drawn == ["דג :בא", "חז וה"]


def test_wrapped_text_keeps_its_indents(app):
    assert wrapped("do:\n  - heal: 1", 500, 16) == ("do:", "  - heal: 1")
