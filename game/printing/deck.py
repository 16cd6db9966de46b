"""The designs of some cards, and of what they carry."""

from collections.abc import Iterator, Sequence

from game.art.cards.faces import CardDesign, LiveStats, card_design, gear_design, unit_design
from game.art.models.figures import entry_figure
from game.content.equipment import gear_of, kit_text, weapons_of
from game.content.factions import faction_of
from game.content.library import Library
from game.content.picks import HEROIC, Pick
from game.content.schema.cards import Cards, ForceEntry
from game.content.schema.ruleset import Ruleset
from game.content.text.rules_text import card_lines


def deck_of(picks: Sequence[Pick], library: Library, kit: bool = True) -> list[CardDesign]:
    """A card for each pick, then one of each that its forces use and, with `kit`, its units."""
    cards, deck = library.cards, []
    carried: list[Pick] = []
    for section, name in picks:
        if section == "forces":
            for entry in cards.forces[name].force:
                deck.append(_entry_design(entry, cards, library.rules))
                carried += _kit(entry, cards)
            if faction := faction_of(cards.forces[name].force, cards):
                carried.append(("factions", faction))
        else:
            deck.append(_design((section, name), library))
            carried += _kit(ForceEntry(unit=name), cards) if kit and section == "units" else ()
    return deck + [_design(pick, library) for pick in dict.fromkeys(carried) if pick not in picks]


def _design(pick: Pick, library: Library) -> CardDesign:
    if pick == HEROIC:
        design = gear_design(library.rules.heroic, library.cards, library.rules)
    else:
        design = card_design(*pick, library.cards, library.rules)
    return design._replace(id=pick[1])


def _entry_design(entry: ForceEntry, cards: Cards, rules: Ruleset) -> CardDesign:
    """The unit's card, which names what it has in this force."""
    unit = cards.units[entry.unit]
    figure = entry_figure(entry, cards)
    title = f"{entry.count} models, each" if entry.count > 1 else "In this force"
    extras = card_lines(unit.model_copy(update={"abilities": entry.abilities}), cards)
    design = unit_design(entry.unit, cards, rules, LiveStats(name=entry.name, figure=figure))
    lines = [(title, kit_text(entry, cards)), *dict.fromkeys([*design.lines, *extras])]
    return design._replace(lines=lines, id=entry.unit)


def _kit(entry: ForceEntry, cards: Cards) -> Iterator[Pick]:
    yield from (("weapons", name) for name in weapons_of(entry, cards))
    yield from (("gear", name) for name in gear_of(entry, cards))
    if entry.leader:
        yield "leaders", entry.leader
    if entry.heroic:
        yield HEROIC
