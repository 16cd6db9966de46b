"""Why a card wins or loses: the notes on all its battles, added up."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from game.content.schema.cards import Weapon
from game.content.schema.scenario import TableSize
from game.geometry.shapes import Point
from game.lab.experiments.card_watcher import CardNotes, Group, GroupStats, Option, group_of
from game.lab.experiments.subject import Subject

CELLS = 24
"""The number of cells along each side of a heat map."""

Heat = Counter[tuple[int, int]]

_GROUPS: tuple[Group, ...] = "icon", "luck", "critical", "reaction"
_LABELS = {
    "icon": "AP: {}",
    "luck": "Luck: {}",
    "critical": "Critical: {}",
    "reaction": "Reaction",
}


class Usage(NamedTuple):
    """How often one weapon, ability or rule was offered and used."""

    kind: Group
    name: str
    offered: int | None
    """How often it was a legal choice, or None if it is never a choice."""
    used: int | None
    """How often it was used, or None for a passive ability that leaves no event."""


@dataclass
class Totals:
    caps: int = 0
    models: int = 0
    dealt: int = 0
    taken: int = 0
    kills: int = 0
    points: float = 0
    fielded: Counter[int] = field(default_factory=Counter)
    standing: Counter[int] = field(default_factory=Counter)
    """Both by round."""

    def add(self, group_stats: GroupStats, surcharge: int = 0) -> None:
        self.caps += group_stats.caps + surcharge * group_stats.models
        self.models += group_stats.models
        self.dealt += group_stats.dealt
        self.taken += group_stats.taken
        self.kills += group_stats.kills
        self.points += group_stats.points
        for number, standing in enumerate(group_stats.standing):
            self.fielded[number] += group_stats.models
            self.standing[number] += standing

    def per_cap(self, amount: float) -> float | None:
        """The amount for each cap spent, or None if none were."""
        return _ratio(amount, self.caps)

    @property
    def survival(self) -> list[float]:
        """The share still standing after each round that every scenario has."""
        everyone = self.fielded[0]
        return [
            self.standing[n] / count for n, count in self.fielded.items() if count == everyone > 0
        ]


class HeatMaps(NamedTuple):
    stood: Heat
    fell: Heat


class CardStats:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.battles = 0
        self.card, self.allies, self.without = Totals(), Totals(), Totals()
        self.offered: Counter[Option] = Counter()
        self.used: Counter[Option] = Counter()
        self.from_home = HeatMaps(Counter(), Counter())
        """Every table, turned so that the card's side begins at the bottom."""
        self.by_ground: dict[str, HeatMaps] = {}

    def add(self, notes: CardNotes, price: int, ground: str, table: TableSize) -> None:
        self.without.add(notes.without)
        if not notes.card.models:
            return
        self.battles += 1
        # Whatever it was charged in this battle, the designer wants figures by the printed cost.
        subject = self.subject
        charged = max(price, subject.kit_cost)
        self.card.add(notes.card, surcharge=subject.cost - charged)
        self.allies.add(notes.allies)
        self.offered.update(notes.offered)
        self.used.update(notes.used)
        here = self.by_ground.setdefault(ground, HeatMaps(Counter(), Counter()))
        home = _share(notes.home, table)
        for points, heat, turned in zip(
            (notes.stood, notes.fell), here, self.from_home, strict=True
        ):
            shares = [_share(point, table) for point in points]
            heat.update(map(_cell, shares))
            turned.update(_cell(_seen_from(home, share)) for share in shares)

    @property
    def objective_share(self) -> float | None:
        """The card's share of the points that its side's models scored, or None for none."""
        return _ratio(self.card.points, self.card.points + self.allies.points)

    @property
    def caps_share(self) -> float | None:
        return _ratio(self.card.caps, self.card.caps + self.allies.caps)

    @property
    def usage(self) -> list[Usage]:
        """The card's own weapons and abilities, and then what the rules offered its models."""
        rows = list(dict.fromkeys(self._of_the_card()))
        for group in _GROUPS:
            for option in sorted(option for option in +self.offered if option[0] == group):
                label = _LABELS[group].format(option[1])
                rows.append(Usage(group, label, self.offered[option], self.used[option]))
        return rows

    @property
    def unused(self) -> list[str]:
        """A sentence for each part of the card that played no part in the verdict."""
        sentences = []
        for kind, name, offered, used in self.usage:
            if used != 0 or not self.battles:
                continue
            if kind == "ability" and offered:
                sentences.append(f"The AI never used {name}, in {offered:,} chances")
            elif kind == "ability":
                sentences.append(f"The AI never used {name}, which was never a legal choice")
            elif kind == "trigger":
                sentences.append(f"{name} was never set off")
            elif kind == "weapon":
                sentences.append(f"The AI never attacked with {name}")
        return [f"{sentence}, so the verdict may understate the card." for sentence in sentences]

    def _of_the_card(self) -> Iterator[Usage]:
        for card in self.subject.parts:
            if isinstance(card, Weapon):
                yield Usage("weapon", card.name, None, self.used["weapon", card.name])
            for ability in (each for each in card.abilities if not each.is_words_only):
                option = group_of(ability), ability.name or card.name
                on_rolls = ability.modify is not None and "skill" in ability.modify.words
                on_rolls &= not ability.aura or ability.aura.who == "friends"
                offered = self.offered[option] if ability.use else None
                used = self.used[option] if on_rolls or not ability.modify else None
                yield Usage(*option, offered, used)


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole > 0 else None


def _share(point: Point, table: TableSize) -> Point:
    return point[0] / table.width, point[1] / table.depth


def _seen_from(home: Point, point: Point) -> Point:
    x, y = point
    if abs(home[0] - 0.5) > abs(home[1] - 0.5):
        return (1 - y, x) if home[0] < 0.5 else (y, 1 - x)
    return (x, y) if home[1] < 0.5 else (1 - x, 1 - y)


def _cell(share: Point) -> tuple[int, int]:
    column, row = (min(math.floor(part * CELLS), CELLS - 1) for part in share)
    return column, row
