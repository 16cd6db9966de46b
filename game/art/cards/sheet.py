"""The paper that every card is drawn on. A card is 300 units wide, whatever its size in pixels."""

from collections.abc import Sequence

import pygame

from game.art import dice, icons, lettering, sticks
from game.art.cards.illustration import Illustration, painted
from game.art.cards.prose import Line, paragraphs_of, set_lines
from game.art.fonts import Face
from game.art.lettering import Align
from game.art.own_pictures import masked
from game.art.palette import INK, PAPER, WHITE, Colour, mix, shade
from game.art.picture import Hotspot, Picture, plate, stamp
from game.art.table import ground
from game.content.schema.ruleset import Ruleset
from game.content.schema.words import EffectDie, Stick

Place = tuple[float, float, float, float]
WIDTH = 300
HEADER = 48
SOFT_INK = mix(INK, PAPER, 0.32)
TINT = mix(PAPER, (150, 120, 80), 0.24)


def lay_out_prose(
    rules: Sequence[tuple[str, str]], flavour: str, width: int, size: int
) -> tuple[list[tuple[Line, int]], int]:
    """Each line of the rules text with its distance from the top, and the height of them all."""
    placed, y = [], 0
    paragraphs = paragraphs_of(rules, flavour)
    for line in set_lines(
        paragraphs, width, lambda text, face: lettering.width_of(text, size, face)
    ):
        placed.append((line, y))
        y += round(size * 1.18) + size // 3 * line.ends_paragraph
    return placed, y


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

    def art(self, place: Place, art: Illustration) -> None:
        rect = self.rect(place)
        corners = plate(rect.size, WHITE, None, self.px(4))
        self.surface.blit(masked(painted(art, rect.size), corners), rect)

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
            placed, height = lay_out_prose(lines, kept, room.w, self.px(size))
            if height <= room.h:
                break
        shown = [(line, y) for line, y in placed if y + self.px(size * 1.15) <= room.h]
        for count, (line, y) in enumerate(shown, 1):
            is_cut = count == len(shown) < len(placed)
            self._line(line, room.move(0, y), self.px(size), is_cut)
        if height > room.h or size < 12:
            self.hotspots.append(
                Hotspot(room, "\n".join(": ".join(filter(None, line)) for line in lines))
            )

    def _line(self, line: Line, room: pygame.Rect, size: int, is_cut: bool) -> None:
        x = room.right - round(line.width) if line.leftwards else room.left
        for count, (text, face) in enumerate(line.parts, 1):
            if is_cut and count == len(line.parts):
                text = lettering.cut(f"{text} ", room.right - x, size, face)
            image = lettering.render_line(text, size, SOFT_INK if face == "italic" else INK, face)
            x = self.surface.blit(image, (x, room.top)).right
