"""The installed cards as a list to search and filter, for the builder and the workshop."""

from collections.abc import Callable, Container, Iterator
from functools import lru_cache, partial

from game.art.palette import MUTED
from game.content.factions import faction_name
from game.content.library import Library
from game.content.muster.purchases import EXTRA, for_hire
from game.content.schema.cards import Card, Cards, PricedCard
from game.content.text.rules_text import card_lines
from game.ui.common.installed import Installed
from game.ui.kit import Box, Ui

SECTIONS = {"units": "Units", "weapons": "Weapons", "gear": "Gear", "leaders": "Leaders"}
_MINE = ("mine",)  # No faction's id, since it is no text.


def card_icon(card: Card) -> str:
    bodies = {"robot": "robot", "creature": "skull"}
    kind = getattr(card, "skill", None) or getattr(card, "kind", None)
    body = getattr(card, "body", None)
    kind = kind or getattr(card, "emblem", None)
    return kind or (bodies.get(body, "person") if body else "leader")


class CardBrowser:
    def __init__(self, installed: Installed, hiring: bool = False, factions: bool = False) -> None:
        """When `hiring`, units that cannot be hired are left out. `factions` adds their tab."""
        self.tabs = SECTIONS | {"factions": "Factions"} if factions else SECTIONS
        self.installed, self.hiring = installed, hiring
        self.section = "units"
        self.query = ""
        self.group: str | tuple[str] | None = None
        """A faction, the user's own cards, or None for all."""

    def controls(self, ui: Ui, box: Box, turn: Callable[[str], object]) -> None:
        """Cut the tabs, the search and the filter off `box`. `turn` hears of another tab."""
        if len(self.tabs) > len(SECTIONS):
            cells = box.grid(len(self.tabs), 3, 28, gap=4)
        else:
            cells = box.cut_top(32, 6).columns(4, 6, 4, 5.5, gap=3)
        for cell, (section, text) in zip(cells, self.tabs.items(), strict=True):
            chosen = section == self.section
            ui.button(
                cell, f"Cards: {text}", partial(turn, section), text=text, selected=chosen, size=14
            )
        search, group = box.cut_top(30).columns(2, gap=4)
        tip = "Searches names, kinds and rules text."
        change = partial(setattr, self, "query")
        ui.entry(search, "Search", self.query, change, placeholder="Search", limit=60, tip=tip)
        cards = self.installed.library.cards
        factions = sorted({cards.units[name].faction for name in for_hire(cards)})
        groups: dict[str | tuple[str] | None, str] = {None: "All cards", _MINE: "My cards"}
        groups |= {faction: faction_name(faction, cards) for faction in factions}
        ui.dropdown(group, "Filter", groups, self.group, partial(setattr, self, "group"))

    def found(self) -> dict[str, Card]:
        """The cards that pass: the user's own first, then by kind and name."""
        library, words = self.installed.library, self.query.casefold().split()
        cards: dict[str, Card] = getattr(library.cards, self.section)

        def passes(name: str) -> bool:
            if self.hiring and self.section == "units" and EXTRA in library.cards.units[name].tags:
                return False
            if self.group == _MINE:
                in_group = self.installed.is_own(self.section, name)
            else:
                in_group = self.group is None or getattr(cards[name], "faction", name) in (
                    None,
                    self.group,
                )
            return in_group and all(w in _index(library, self.section)[name] for w in words)

        def order(name: str) -> tuple[bool, str, str]:
            own = self.installed.is_own(self.section, name)
            return not own, self._heading(name, cards[name]), cards[name].name.casefold()

        return {name: cards[name] for name in sorted(filter(passes, cards), key=order)}

    def rows(
        self, ui: Ui, column: Box, barred: Container[str] = ()
    ) -> Iterator[tuple[str, Card, Box]]:
        """Yield room for each card that passes the filter, under its heading, `barred` last."""
        found, last = self.found(), ""
        if not found:
            ui.paragraph(column, "No card matches. Clear the search or the filter.", 15, MUTED)
        for name in sorted(found, key=lambda name: name in barred):
            heading = "Not allowed" if name in barred else self._heading(name, found[name])
            if heading != last:
                ui.text(column.cut_top(20, 2), heading.upper(), 13, MUTED, face="title")
                last = heading
            yield name, found[name], column.cut_top(30, 3)

    def _heading(self, name: str, card: Card) -> str:
        if self.installed.is_own(self.section, name):
            return "My cards"
        if not isinstance(card, PricedCard):
            return "Built in"
        kind = getattr(card, "skill", None) or getattr(card, "kind", None)
        if not kind and card.faction:
            return faction_name(card.faction, self.installed.library.cards)
        return (kind or "any faction").replace("_", " ")

    @property
    def view(self) -> str:
        """A name for the list's scroll area: each search starts at the top."""
        return f"{self.section} {self.group} {self.query}"


@lru_cache(maxsize=4)
def _index(library: Library, section: str) -> dict[str, str]:
    cards = getattr(library.cards, section)
    return {name: _searchable(name, card, library.cards) for name, card in cards.items()}


def _searchable(name: str, card: Card, cards: Cards) -> str:
    kinds = [
        getattr(card, key, None) for key in ("faction", "body", "rank", "skill", "type", "kind")
    ]
    lines = [part for line in card_lines(card, cards) for part in line]
    words = [
        name,
        card.name,
        *filter(None, kinds),
        *getattr(card, "skills", ()),
        *getattr(card, "tags", ()),
        *lines,
    ]
    return " ".join(words).replace("_", " ").casefold()
