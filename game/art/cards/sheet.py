"""The paper that every card is drawn on. A card is 300 units wide, whatever its size in pixels."""

from collections.abc import Sequence

import pygame

from game.art import dice, icons, lettering, sticks
from game.art.fonts import Face
from game.art.lettering import Align
from game.art.palette import INK, PAPER, Colour, mix, shade
from game.art.picture import Hotspot, Picture, plate, stamp
from game.art.table import ground
from game.content.schema.ruleset import Ruleset
from game.content.schema.words import EffectDie, Stick

Place = tuple[float, float, float, float]
WIDTH = 300
HEADER = 48
SOFT_INK = mix(INK, PAPER, 0.32)
TINT = mix(PAPER, (150, 120, 80), 0.24)
_Word = tuple[str, Face, int, int]


def lay_out_words(
    lines: Sequence[tuple[str, str]], flavour: str, width: int, size: int
) -> tuple[list[_Word], int]:
    """Each word of the rules text with its face and place, and the height of them all."""
    paragraphs: list[list[tuple[str, Face]]] = [
        [(f"{title}:" if title and text else title, "bold"), (text, "body")]
        for title, text in lines
    ]
    if flavour.strip():
        paragraphs.append([(flavour, "italic")])
    words, y, step = [], 0, round(size * 1.18)
    for paragraph in paragraphs:
        x = 0
        for text, face in paragraph:
            for word in (
                part for w in text.split() for part in lettering.wrapped(w, width, size, face)
            ):
                across = lettering.width_of(word, size, face)
                if x and x + across > width:
                    x, y = 0, y + step
                words.append((word, face, x, y))
                x += across + max(round(size * 0.24), 2)
        y += step + size // 3
    return words, y


class Sheet:
    def __init__(self, unit: float, height: float, rules: Ruleset) -> None:
        self.unit, self.rules = unit, rules
        self.surface = pygame.Surface((round(WIDTH * unit), int(height * unit)), pygame.SRCALPHA)
        self.height = height
        self.hotspots: list[Hotspot] = []

    @property
    def picture(self) -> Picture:
        return Picture(self.surface, self.hotspots)

    def px(self, units: float) -> int:
        return max(round(units * self.unit), 1)

    def rect(self, place: Place) -> pygame.Rect:
        return pygame.Rect([round(value * self.unit) for value in place])

    def tip(self, place: Place, words: str) -> None:
        self.hotspots.append(Hotspot(self.rect(place), words))

    def plate(
        self, place: Place, fill: Colour | None, edge: Colour | None = None, corner: float = 4
    ) -> None:
        rect = self.rect(place)
        self.surface.blit(plate(rect.size, fill, edge, self.px(corner)), rect)

    def text(
        self,
        place: Place,
        text: str,
        size: float,
        colour: Colour = INK,
        face: Face = "bold",
        align: Align = "left",
    ) -> None:
        lettering.write(
            self.surface, text, self.rect(place), self.px(size), colour, face=face, align=align
        )

    def image(self, x: float, y: float, image: pygame.Surface, tip: str = "") -> None:
        """Draw a picture centred on a point."""
        rect = stamp(self.surface, image, (x * self.unit, y * self.unit))
        if tip:
            self.hotspots.append(Hotspot(rect, tip))

    def icon(
        self, x: float, y: float, name: str, size: float, colour: Colour = INK, tip: str = ""
    ) -> None:
        self.image(x, y, icons.icon(name, self.px(size), colour), tip or icons.tip(name))

    def stick(self, x: float, y: float, stick: Stick, longest: float, height: float = 15) -> float:
        """A bar, `longest` wide for the longest stick and shorter for others. Returns its width."""
        inches = self.rules.sticks[stick]
        least = min(height * 2.2, longest)
        shortest, most = min(self.rules.sticks.values()), max(self.rules.sticks.values())
        width = least + (longest - least) * (inches - shortest) / (most - shortest or 1)
        self.bar((x, y - height / 2, width, height), stick)
        return width

    def bar(self, place: Place, stick: Stick) -> None:
        (x, y, width, height), inches = place, self.rules.sticks[stick]
        bar = sticks.stick_bar(stick, inches, (self.px(width), self.px(height)))
        self.image(x + width / 2, y + height / 2, bar, sticks.stick_tip(stick, inches))

    def dice(
        self, x: float, y: float, kinds: Sequence[EffectDie], room: float, size: float = 22
    ) -> None:
        step = min(size, (room - size) / max(len(kinds) - 1, 1))
        for index, kind in enumerate(kinds):
            die = dice.effect_die(kind, None, self.px(size))
            self.image(x + size / 2 + index * step, y, die, dice.die_tip(kind, self.rules))

    def paper(self, name: str, kind: str, cost: int | None, colour: Colour) -> None:
        """The blank card, with its name, what kind of card it is, and any price."""
        self.plate((0, 0, WIDTH, self.height - 0.5), shade(colour, -0.62), shade(colour, -0.25), 10)
        self.plate((5, HEADER, WIDTH - 10, self.height - HEADER - 5), PAPER, None, 6)
        self.plate((5, 5, WIDTH - 10, HEADER - 8), shade(colour, -0.36), None, 6)
        ground.roughen(self.surface)
        self.text((13, 6, 232, 25), name.upper(), 19, (252, 244, 224), "title")
        self.text((13, 29, 232, 15), kind, 11.5, shade(colour, 0.7))
        self.tip((5, 5, 240, 40), f"{name}\n{kind}")
        if cost is None:
            return
        self.image(272, 25, icons.bottle_cap(self.px(40)), f"Costs {cost} caps")
        self.text((259, 15, 26, 20), str(cost), 15 if cost < 1000 else 10, INK, "title", "centre")

    def prose(self, top: float, lines: Sequence[tuple[str, str]], flavour: str) -> None:
        """Rules text from `top` down. To fit, it loses its flavour, shrinks, and at last is cut."""
        room = self.rect((13, top, WIDTH - 26, self.height - top - 7))
        tries = [(flavour, 13.0), (flavour, 12.0), *(("", size) for size in (13, 12, 11, 10))]
        for kept, size in tries:
            words, height = lay_out_words(lines, kept, room.w, self.px(size))
            if height <= room.h:
                break
        shown = [word for word in words if word[3] + self.px(size * 1.15) <= room.h]
        if shown and len(shown) < len(words):
            word, face, x, y = shown.pop()
            fits = x + lettering.width_of(f"{word} …", self.px(size), face) <= room.w
            shown.append((f"{word} …" if fits else "…", face, x, y))
        for word, face, x, y in shown:
            colour = SOFT_INK if face == "italic" else INK
            self.surface.blit(
                lettering.render_line(word, self.px(size), colour, face), (room.x + x, room.y + y)
            )
        if height > room.h or size < 12:
            self.hotspots.append(
                Hotspot(room, "\n".join(": ".join(filter(None, line)) for line in lines))
            )
