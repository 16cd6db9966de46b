"""The card on trial, and the models that bring it into a force."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, get_args

from game.content.checks.forces import entry_faults, force_faults
from game.content.equipment import gear_of, model_cost, weapons_of
from game.content.errors import BadInput, Problem, quoted, suggest
from game.content.library import Library
from game.content.loading.references import noun
from game.content.muster import purchases
from game.content.picks import cards_in, files_among
from game.content.schema.cards import Cards, ForceEntry, Gear, PricedCard, Weapon
from game.content.schema.fields import as_id
from game.content.schema.ruleset import Ruleset
from game.lab.statistics.pricing import fair_band

Section = Literal["units", "weapons", "gear", "leaders"]
PRICED: tuple[Section, ...] = get_args(Section)

Key = tuple[str, str]
"""A card's section and id."""


@dataclass(frozen=True)
class Carrier:
    """One model that could take a weapon, gear or Leader card."""

    without: ForceEntry
    with_card: ForceEntry


@dataclass(frozen=True)
class Subject:
    """The card on trial, with the cards and rules that it is played under."""

    section: Section
    id: str
    cards: Cards
    rules: Ruleset

    @property
    def card(self) -> PricedCard:
        card: PricedCard = getattr(self.cards, self.section)[self.id]
        return card

    @property
    def key(self) -> Key:
        return self.section, self.id

    @property
    def kind(self) -> str:
        return noun(self.section)

    @property
    def is_unit(self) -> bool:
        return self.section == "units"

    @cached_property
    def cost(self) -> int:
        """The printed cost, which for a unit includes the weapons and gear on its card."""
        return sum(card.cost for card in self.parts)

    @property
    def kit_cost(self) -> int:
        return self.cost - self.card.cost

    def kit_cost_at(self, prices: Mapping[Key, float]) -> int:
        """What it carries would cost, if these cards had these prices."""
        unit = self.cards.units[self.id] if self.is_unit else None
        kit = [("weapons", name) for name in unit.weapons] if unit else []
        kit += [("gear", name) for name in unit.gear] if unit else []
        pairs = zip(kit, self.parts[1:], strict=True)
        return sum(round(prices.get(key, card.cost)) for key, card in pairs)

    @property
    def band(self) -> tuple[float, float]:
        """The worths at which its printed cost is fair."""
        return fair_band(self.cost, once=self.is_unique)

    @cached_property
    def parts(self) -> list[PricedCard]:
        """The cards that its cost pays for."""
        if not self.is_unit:
            return [self.card]
        entry, cards = ForceEntry(unit=self.id), self.cards
        return [
            self.card,
            *(cards.weapons[name] for name in weapons_of(entry, cards)),
            *(cards.gear[name] for name in gear_of(entry, cards)),
        ]

    @property
    def is_integral(self) -> bool:
        return isinstance(self.card, Weapon) and self.card.is_integral

    @property
    def is_unique(self) -> bool:
        return self.section == "leaders" or any(card.unique for card in self.parts)

    @property
    def needs_matching_allies(self) -> bool:
        """Whether it helps only friends of some kind, and so would be wasted among strangers."""
        abilities = [ability for card in self.parts for ability in card.abilities]
        selectors = [
            selector
            for ability in abilities
            for selector in (ability.aura, ability.target, *(effect.to for effect in ability.do))
            if selector and selector.who == "friends" and selector.where
        ]
        kinds = {"faction", "body", "tags"}
        return any(kinds & each.where.model_fields_set for each in selectors if each.where)

    def priced_at(self, price: int, cards: Cards) -> Cards:
        """These cards, with this one's cost changed."""
        card = self.card.model_copy(update={"cost": max(price - self.kit_cost, 0)})
        section = getattr(cards, self.section) | {self.id: card}
        return cards.model_copy(update={self.section: section})

    def possible_carriers(self) -> list[Carrier]:
        """Every unit that may take the card."""
        return [
            Carrier(without, bearing)
            for unit in sorted(self.cards.units)
            for model in self._prepared(ForceEntry(unit=unit))
            for without, bearing in self._fittings(model)
            if not force_faults([bearing], self.cards, self.rules)
            and not any(entry_faults(without, self.cards))
        ]

    def no_carrier(self, among: str) -> BadInput:
        return BadInput(f"no unit of {among} can take {self.card.name}; add one that can")

    def carriers(self, usual: Cards) -> dict[str, list[Carrier]]:
        """By faction, the models that might well take the card: `usual` units if any can."""
        able = self.possible_carriers()
        preferences = (
            self._owns_if_integral,
            lambda bearer: bearer.with_card.unit in usual.units,
            lambda bearer: not force_faults([bearer.without] * 2, self.cards, self.rules),
            self._suits,
        )
        for prefers in preferences:
            able = [bearer for bearer in able if prefers(bearer)] or able
        found: dict[str, list[Carrier]] = {}
        for bearer in able:
            found.setdefault(self.cards.units[bearer.with_card.unit].faction, []).append(bearer)
        return found

    def cost_of(self, entry: ForceEntry) -> int:
        return model_cost(entry, self.cards, self.rules)

    def _prepared(self, model: ForceEntry) -> Iterator[ForceEntry]:
        """The model as it is, or else with the cheapest purchase that lets it take the card."""
        options = [model]
        if self.card.requires or (isinstance(self.card, Gear) and self.card.is_armour_mod):
            options += purchases.refitted(
                model, self.cards, *purchases.PURCHASES, purchases.as_hero
            )
            gear = (name for wanted in self.card.requires for name in wanted.gear[:1])
            options.append(model.model_copy(update={"gear": tuple(gear)}))
        for option in sorted(options, key=self.cost_of):
            if any(not any(entry_faults(e, self.cards)) for _, e in self._fittings(option)):
                yield option
                return

    def _fittings(self, model: ForceEntry) -> Iterator[tuple[ForceEntry, ForceEntry]]:
        if self.section == "leaders":
            yield model, model.model_copy(update={"leader": self.id})
        elif self.section == "gear" and self.id not in gear_of(model, self.cards):
            yield model, model.model_copy(update={"gear": (*model.gear, self.id)})
        elif isinstance(weapon := self.card, Weapon):
            carried = weapons_of(model, self.cards)
            others = tuple(name for name in carried if name != self.id)
            kept = [name for name in others if not _replaces(weapon, self.cards.weapons[name])]
            armed = carried if self.id in carried else (*kept, self.id)
            yield (
                model.model_copy(update={"weapons": others}),
                model.model_copy(update={"weapons": armed}),
            )

    def _owns_if_integral(self, bearer: Carrier) -> bool:
        owns = self.id in self.cards.units[bearer.with_card.unit].weapons
        return owns or not self.is_integral

    def _suits(self, bearer: Carrier) -> bool:
        """Whether `muster` would think of buying it for this model."""
        model = bearer.without
        if self.section == "weapons":
            options = purchases.with_weapon(model.model_copy(update={"weapons": ()}), self.cards)
            return any(option.value == (self.id,) for option in options)
        refit = purchases.as_leader if self.section == "leaders" else purchases.with_gear
        return bearer.with_card in purchases.refitted(model, self.cards, refit)


def _replaces(new: Weapon, old: Weapon) -> bool:
    return new.job == old.job and not old.is_integral


def find_subject(cards: Cards, rules: Ruleset, name: str) -> Subject:
    """A card by its id, or as `weapon:ID` where two kinds of card share one."""
    kind, colon, card_id = as_id(name).partition(":")
    sections = [section for section in PRICED if kind in (section, noun(section))]
    if not (colon and sections):
        card_id, sections = as_id(name), list(PRICED)
    found = [section for section in sections if card_id in getattr(cards, section)]
    if len(found) > 1:
        ways = " or ".join(f"{noun(section)}:{card_id}" for section in found)
        raise BadInput(f"{quoted(card_id)} is the id of {len(found)} cards; write {ways}")
    if not found:
        known = sorted(each for section in sections for each in getattr(cards, section))
        fix = suggest(card_id, known, "add its file with --cards, or see 'wasteland list'")
        raise BadInput(f"{quoted(name)} is no unit, weapon, gear or leader; {fix}")
    return Subject(found[0], card_id, cards, rules)


def find_subjects(library: Library, names: Sequence[str]) -> list[Subject]:
    """Cards by their ids, and all those of files that the library has read. Raises BadInput.

    A file's `integral` weapons are left out if it has other cards, as their units pay for them.
    """
    found: dict[Key, Subject] = {}
    for name in names:
        if not files_among([name]):
            subjects = [find_subject(library.cards, library.rules, name)]
        else:
            picks = cards_in(Path(name), library)
            subjects = [
                Subject(section, card_id, library.cards, library.rules)
                for section in PRICED
                for its_section, card_id in picks
                if its_section == section
            ]
            if not subjects:
                raise BadInput(
                    Problem(name, None, "no unit, weapon, gear or leader is read from this")
                )
            subjects = [each for each in subjects if not each.is_integral] or subjects
        found |= {subject.key: subject for subject in subjects}
    return list(found.values())
