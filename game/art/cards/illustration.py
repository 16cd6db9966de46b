"""The art on a card: its own picture, or else a drawing of what it is. And the back of a card."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

import pygame

from game.art import icons, svg
from game.art.backdrop import logo, skyline, title_backdrop
from game.art.models import figures
from game.art.models.figures import Figure
from game.art.models.people import DARK
from game.art.own_pictures import covering, is_cut_out, own_picture, within
from game.art.palette import ACCENT, INK, PAPER, Colour, mix, shade
from game.art.picture import stamp
from game.content.pictures import edition_of
from game.content.schema.cards import Card, EventCard

_LEAST_KEPT = 0.7
"""A picture is cropped to fill its window only if this share of it stays."""
_DUST: Colour = (240, 186, 112)
_ICON_FOR = {
    "heal": "bandage",
    "cure": "bandage",
    "heal_radiation": "radiation",
    "spawn": "paw",
    "drop": "item",
    "repair": "mod",
    "gain_ap": "ap",
    "gain_luck": "luck",
    "gain_cp": "cp",
    "actions": "action",
    "gain_actions": "action",
    "skill": "accuracy",
    "range": "ruler",
    "ignore_cover": "cover",
}
"""For words of the vocabulary that have no icon under their own name."""


class Drawing(NamedTuple):
    """SVG about the origin, and the room that it needs."""

    body: str = ""
    width: float = 150
    height: float = 108


class Illustration(NamedTuple):
    colour: Colour
    seed: str
    """Picks the skyline."""
    subject: Figure | Drawing
    """What is shown if there is no picture."""
    picture: str | None = None
    edition: object = None
    """Changes when the picture's file does."""
    side: int | None = None
    """The side whose base the figure stands on."""


def illustration_of(
    card: Card | EventCard, colour: Colour, subject: Figure | Drawing, side: int | None = None
) -> Illustration:
    edition = card.picture and edition_of(card.picture)
    return Illustration(colour, card.name, subject, card.picture, edition, side)


def medal(icon: str, colour: Colour, card: Card | EventCard | None = None) -> Drawing:
    """An icon on a medal. A smaller one beside it shows what `card` does."""
    rim = shade(colour, 0.35)
    body = svg.polygon(svg.star(21, 46, 42), shade(colour, -0.15), DARK, 2)
    body += svg.circle(0, 0, 37, shade(colour, -0.68), rim, 2.2)
    body += icons.drawing(icon, DARK, 1.2, 1.8, 48) + icons.drawing(icon, PAPER, 0, 0, 48)
    does = next((name for name in _icons_in(card) if name != icon), None)
    if does:
        body += svg.circle(36, 27, 16, ACCENT, DARK, 2) + icons.drawing(does, INK, 36, 27, 20)
    return Drawing(body)


def _icons_in(card: Card | EventCard | None) -> Iterator[str]:
    def words(data: Any) -> Iterator[str]:
        if isinstance(data, dict):
            for key, value in data.items():
                if key not in ("if", "to", "aura", "target", "cost", "name", "text", "when", "use"):
                    yield from (key, *words(value))
        elif isinstance(data, list):
            yield from (word for each in data for word in words(each))
        elif isinstance(data, str):
            yield data

    written = (
        card.model_dump(mode="json", include={"abilities", "do"}, exclude_defaults=True)
        if card
        else {}
    )
    names = (_ICON_FOR.get(word, word) for word in words(written))
    return (name for name in names if name in icons.catalogue())


@lru_cache(maxsize=24)
def painted(art: Illustration, size: tuple[int, int]) -> pygame.Surface:
    """The illustration, filling a window of this size."""
    image, own = _scenery(art, size), own_picture(art.picture)
    middle = image.get_rect().center
    if own and is_cut_out(own):
        figure = own.subsurface(own.get_bounding_rect() or own.get_rect())
        stamp(image, within(figure, (round(size[0] * 0.92), round(size[1] * 0.92))), middle)
    elif own:
        image.blit(_framed(own, size))
    elif isinstance(art.subject, Figure):
        pose: figures.Pose = "unbased" if art.side is None else "standing"
        stamp(image, figures.model_sprite(art.subject, art.side, min(size) / 2.6, 45, pose), middle)
    else:
        scale = min(size[0] / art.subject.width, size[1] / art.subject.height)
        image.blit(svg.render(svg.group(art.subject.body, *middle, scale=scale), size))
    return image


def _framed(own: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """The picture cropped a little, or else whole over a blur of itself."""
    whole = own.get_rect().fit((0, 0), size)
    if whole.w * whole.h >= _LEAST_KEPT * size[0] * size[1]:
        return covering(own, size)
    image = pygame.transform.smoothscale(covering(own, (8, 6)), size)
    image.fill((150, 150, 150), special_flags=pygame.BLEND_RGB_MULT)
    stamp(image, within(own, size), image.get_rect().center)
    return image


def _scenery(art: Illustration, size: tuple[int, int]) -> pygame.Surface:
    """A sunburst in the card's colour. Under all but a figure, which is seen from above, ruins."""
    across, down = 1000, 1000 * size[1] / size[0]
    x, y, light = across / 2, down / 2, shade(mix(art.colour, _DUST, 0.55), 0.45)
    body = svg.radial("sky", x, y, 640, (0, light, 1), (1, shade(art.colour, -0.2), 1))
    body += svg.box((-5, -5, across + 10, down + 10), 0, "url(#sky)")
    tips = [(x + dx, y + dy) for dx, dy in svg.star(32, 1500)]
    for first, second in zip(tips[::2], tips[1::2], strict=True):
        body += svg.polygon([(x, y), first, second], PAPER, opacity=0.13)
    if not isinstance(art.subject, Figure):
        rng = Random(art.seed)
        for share, depth in ((0.42, -0.25), (0.22, -0.55)):
            ruins = skyline(rng, down * 0.94, down * share, shade(art.colour, depth))
            body += svg.group(ruins, -560)
        body += svg.box((-5, down * 0.94, across + 10, down), 0, shade(art.colour, -0.55))
    return svg.render(body, size, (0, 0, across, down))


def card_back(size: tuple[int, int], picture: str | None = None) -> pygame.Surface:
    """The back that all cards share: a picture of the user's, or else the game's own."""
    image = pygame.Surface(size)
    image.fill(INK)
    if own := own_picture(picture):
        image.blit(covering(own, size))
        return image
    width, height = size
    dusk = title_backdrop((height * 16 // 9, height))
    image.blit(dusk, (width / 2 - dusk.width * 0.7, 0))
    stamp(image, logo(round(width * 0.7)), (width / 2, height * 0.21))
    # Dark to its edges, so that a back which is printed a little askew still looks straight.
    edge = round(width * 0.045)
    pygame.draw.rect(image, INK, image.get_rect(), edge)
    pygame.draw.rect(image, ACCENT, image.get_rect().inflate(-2 * edge, -2 * edge), edge // 8)
    return image
