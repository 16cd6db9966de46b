"""Which faction's rules a force has, and what a faction is called."""

from collections.abc import Sequence

from game.content.schema.cards import Cards, ForceEntry


def faction_of(force: Sequence[ForceEntry], cards: Cards) -> str | None:
    """The faction of all of the force's units, if they share one and it has a card."""
    found = {cards.units[entry.unit].faction for entry in force if entry.unit in cards.units}
    return min(found) if len(found) == 1 and found <= cards.factions.keys() else None


def faction_name(faction: str, cards: Cards) -> str:
    card = cards.factions.get(faction)
    return card.name if card else faction.replace("_", " ").capitalize()
