"""The colour and emblem of a faction, whether or not it has a card."""

import zlib
from functools import cache
from typing import NamedTuple

import pygame

from game.art.palette import Colour
from game.content.folders import UNITS
from game.content.loading.validation import load_model
from game.content.schema.cards import Cards, Faction


class Livery(NamedTuple):
    """A faction's colour and emblem."""

    colour: Colour
    emblem: str
    """The name of an icon."""


def livery_of(faction: str, card: Faction | None) -> Livery:
    """A faction's livery: from its card, or else the built-in one, or else made from its id."""
    card = card or _built_in().get(faction)
    hue = zlib.crc32(faction.encode()) % 360
    colour = pygame.Color((card and card.colour) or pygame.Color.from_hsva(hue, 50, 70, 100))
    return Livery((colour.r, colour.g, colour.b), card.emblem if card else "flag")


@cache
def _built_in() -> dict[str, Faction]:
    return load_model(UNITS / "factions.yaml", Cards).factions
