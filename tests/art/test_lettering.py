import pygame
import pytest

from game.art.lettering import render_line


def pixels(text, face="body"):
    return pygame.image.tobytes(render_line(text, 20, face=face), "RGBA")


@pytest.mark.parametrize("face", ["body", "bold", "italic", "title"])
def test_letters_of_every_alphabet_have_shapes_of_their_own(app, face):
    letters = "ŻłΩλЖщ兵士あ働한ქ"
    box = "\U0010fffd"
    assert len({pixels(letter, face) for letter in letters + box}) == len(letters) + 1


def test_one_name_can_need_several_fonts(app):
    assert pixels("한兵Ж") != pixels("한士Ж") != pixels("한士Щ") != pixels("글士Щ")


def test_what_has_no_shape_takes_no_room(app):
    assert pixels("\u200bZ\u0307o\ufeff\ufe0f") == pixels("Żo")
    assert render_line("\u200e", 20).width == 0
