"""A card's picture for a web page."""

import io

import pygame

from game.art.cards.faces import card_picture
from game.content.schema.cards import Cards
from game.content.schema.ruleset import Ruleset
from game.printing.hidden_display import open_hidden_display

_WIDTH = 500  # pixels: twice what the page shows, for sharp screens


def card_pngs(section: str, card_id: str, cards: Cards, rules: Ruleset) -> list[bytes]:
    """The card and, for a unit, the cards that it carries."""
    open_hidden_display()
    picks = [(section, card_id)]
    if section == "units":
        picks += [("weapons", name) for name in cards.units[card_id].weapons]
        picks += [("gear", name) for name in cards.units[card_id].gear]
    pictures = []
    for pick in dict.fromkeys(picks):
        data = io.BytesIO()
        pygame.image.save(card_picture(*pick, cards, rules, _WIDTH).surface, data, "card.png")
        pictures.append(data.getvalue())
    return pictures
