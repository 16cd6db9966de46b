"""The page of sticks. They lie along its diagonal, where the longest fits in one piece."""

import math
from typing import get_args

from reportlab.lib.units import inch, mm

from game.art import icons, svg
from game.art.cards.sheet import SOFT_INK
from game.art.palette import INK, STICK_COLOURS, ink_on
from game.art.sticks import symbol
from game.content.schema.ruleset import Ruleset
from game.content.schema.words import DAMAGE_TYPES, SKILLS, CardStick, Stick, Talent, UseIcon
from game.printing.pen import Pen

MARGIN = 0.35 * inch
"""What a printer may leave blank."""
WIDTH, _APART = 0.6 * inch, 0.72 * inch
_SPELLED = {"ap": "What AP can buy", "vats": "V.A.T.S."}
_ADVICE = (
    "Print at 100% or “actual size”,",
    "never “fit to page”.",
    "Check the ruler, glue the",
    "sheet to card, and cut",
    "along the colour.",
)


def draw_sticks(pen: Pen, page: tuple[float, float], rules: Ruleset) -> None:
    across, down = page[0] - 2 * MARGIN, page[1] - 2 * MARGIN
    pen.text((MARGIN + 8, MARGIN + 8, 200, 26), "RANGE STICKS", 24, face="title")
    for row, words in enumerate(_ADVICE):
        pen.text((MARGIN + 8, MARGIN + 42 + 15 * row, 200, 15), words, 11, SOFT_INK)
    with pen.moved(page[0] - MARGIN - 4 * inch - 8, page[1] - MARGIN - 66):
        _ruler(pen)
    with pen.moved(page[0] - MARGIN - 190, page[1] - MARGIN - 270):
        _key(pen)
    slope = math.atan2(down, across)
    longest_first = sorted(rules.sticks, key=lambda stick: -rules.sticks[stick])
    with pen.moved(page[0] / 2, page[1] / 2, turn=math.degrees(slope)):
        for place, stick in enumerate(longest_first):
            aside = (place + 1) // 2 * _APART * (-1) ** place
            length = rules.sticks[stick] * inch
            # Off the diagonal, the middle of the room that there is shifts along it.
            along = aside * (1 / math.tan(slope) - math.tan(slope)) / 2
            with pen.moved(along - length / 2, aside - WIDTH / 2):
                _stick(pen, stick, length)


def _stick(pen: Pen, stick: Stick, length: float) -> None:
    colour = STICK_COLOURS[stick]
    ink = ink_on(colour)
    # It has no outline, which would add to its length.
    pen.box((0, 0, length, WIDTH), colour)
    for half in range(1, math.ceil(2 * length / inch)):
        x, tick = half * inch / 2, 3.5 if half % 2 else 7
        pen.line((x, 0), (x, tick), ink, 0.6)
        pen.line((x, WIDTH), (x, WIDTH - tick), ink, 0.6)
    sign = svg.sprite(symbol(stick, 0, 0, 100), 160)
    for x in (20, length - 20):
        pen.picture(x, WIDTH / 2, sign, 22 / sign.width)
    words = f'{stick.upper()} {length / inch:g}"'
    pen.text((36, 0, length - 72, WIDTH), words, 14, ink, "title", "centre")


def _key(pen: Pen) -> None:
    """Write the key to the sticks, which on the screen is in tooltips."""
    marks = (name for words in (CardStick, UseIcon, Talent) for name in get_args(words))
    names = list(dict.fromkeys([*SKILLS, "health", *DAMAGE_TYPES, *marks, "ap"]))
    rows = math.ceil(len(names) / 2)
    pen.text((0, 0, 180, 16), "ICONS ON THE CARDS", 12, face="title")
    for place, name in enumerate(names):
        x, y = place // rows * 96, 20 + place % rows * 13
        pen.picture(x + 5, y + 6, icons.icon(name, 66, INK), 11 / 66)
        words = _SPELLED.get(name) or name.replace("_", " ").capitalize()
        pen.text((x + 15, y, 78, 12), words, 9.5)


def _ruler(pen: Pen) -> None:
    words = "Check against a real ruler: 4 inches above, 10 centimetres below."
    pen.text((0, 44, 4 * inch, 14), words, 9, SOFT_INK, align="centre")
    pen.line((0, 20), (4 * inch, 20))
    for unit, count, parts, way in ((inch, 4, 8, -1), (10 * mm, 10, 10, 1)):
        for mark in range(count * parts + 1):
            x, whole = mark * unit / parts, mark % parts == 0
            reach = 10 if whole else 6 if 2 * mark % parts == 0 else 3.5
            pen.line((x, 20), (x, 20 + way * reach))
            if whole:
                pen.text((x - 8, 15 + way * 16, 16, 10), str(mark // parts), 8, align="centre")
