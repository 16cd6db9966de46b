"""A force's faction and its rules, above a list of its units."""

from collections.abc import Sequence

from game.art.factions import livery_of
from game.art.palette import ACCENT, MUTED, shade
from game.content.factions import faction_name, faction_of
from game.content.schema.cards import Cards, ForceEntry
from game.content.text.phrases import joined
from game.content.text.rules_text import faction_lines
from game.content.unplayed import unplayed_rules, unplayed_text
from game.ui.kit import Box, Ui


def show_faction(ui: Ui, column: Box, force: Sequence[ForceEntry], cards: Cards) -> None:
    """Cut off the top of a scrolling column the force's faction, or what mixing factions loses."""
    if faction := faction_of(force, cards):
        card = cards.factions[faction]
        colour, emblem = livery_of(faction, card)
        row, colour = column.cut_top(22, 2), shade(colour, 0.35)
        ui.icon(row.cut_left(20, 6), emblem, colour, tip=card.text or card.name)
        ui.text(row, card.name, 16, colour, face="title")
        for title, text in faction_lines(faction, cards):
            ui.paragraph(column, f"{title}: {text}", 13, MUTED, gap=4)
        if unplayed := unplayed_text(unplayed_rules(card)):
            ui.paragraph(column, unplayed, 13, ACCENT, gap=4)
        return
    present = dict.fromkeys(cards.units[e.unit].faction for e in force if e.unit in cards.units)
    if lost := [faction_name(each, cards) for each in present if faction_lines(each, cards)]:
        words = f"A mixed force: it does without the faction rules of {joined(lost)}."
        ui.paragraph(column, words, 13, MUTED, gap=4)
