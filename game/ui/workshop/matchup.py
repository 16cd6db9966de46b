"""A card put to use: on a model that can take it, against an opponent."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from game.content.checks.forces import entry_faults
from game.content.equipment import model_cost, weapons_of
from game.content.errors import BadInput
from game.content.library import Library
from game.content.muster import muster
from game.content.muster.purchases import EXTRA
from game.content.schema.cards import Cards, ForceEntry
from game.content.setup import Setup
from game.rules.card_checks.idle_kit import wasted_gear
from game.rules.odds import Risk
from game.rules.odds.duel import Duel, Duellist
from game.ui.setup.choices import TableChoices, generated_setup

_LEAST_CAPS = 200
_TABLE = 24


class MatchupAttack(NamedTuple):
    """One attack between the card's model and its opponent, with its odds."""

    title: str
    taken: bool
    """Whether the opponent makes it."""
    risk: Risk


def carrier(section: str, card_id: str, unit: str) -> ForceEntry:
    """The unit itself, or another that has been given the card."""
    if section == "weapons":
        return ForceEntry(unit=unit, weapons=(card_id,))
    if section == "gear":
        return ForceEntry(unit=unit, gear=(card_id,))
    return (
        ForceEntry(unit=unit, leader=card_id) if section == "leaders" else ForceEntry(unit=card_id)
    )


def carriers(cards: Cards, section: str, card_id: str) -> list[str]:
    """The units that may take the card: first those that come with it, then the most ordinary."""
    if section == "units":
        return [card_id]
    able = [
        u
        for u in ordinary_first(cards)
        if not any(entry_faults(carrier(section, card_id, u), cards))
    ]
    return sorted(able, key=lambda u: section != "weapons" or card_id not in cards.units[u].weapons)


def ordinary_first(cards: Cards) -> list[str]:
    """Regular humans with guns, the nearest to the middle cost first."""
    middle = sorted(unit.cost for unit in cards.units.values())[len(cards.units) // 2]

    def oddness(name: str) -> tuple[object, ...]:
        unit = cards.units[name]
        armed = any(cards.weapons[weapon].is_gun for weapon in unit.weapons)
        return (
            EXTRA in unit.tags,
            unit.rank != "regular",
            unit.body != "human",
            not armed,
            abs(unit.cost - middle),
            name,
        )

    return sorted(cards.units, key=oddness)


def matchup_attacks(
    library: Library, ours: ForceEntry, opponent: str, cover: int
) -> list[MatchupAttack]:
    theirs = ForceEntry(unit=opponent)
    return [
        *_blows(library, ours, theirs, cover, False),
        *_blows(library, theirs, ours, cover, True),
    ]


def _blows(
    library: Library, by: ForceEntry, at: ForceEntry, cover: int, taken: bool
) -> Iterator[MatchupAttack]:
    cards = library.cards
    attacker, target = (Duellist(entry.unit, entry.gear, entry.leader) for entry in (by, at))
    for weapon in dict.fromkeys(weapons_of(by, cards)):
        with suppress(BadInput):  # A mod that is for its other weapon, or one that it cannot use.
            duel = Duel(cards, library.rules, attacker, weapon, target)
            for band in duel.ranges:
                _, risk = duel.attack(band, cover if duel.attack_kind == "shoot" else 0)
                title = duel.weapon.name + f", {band}" * (len(duel.ranges) > 1)
                yield MatchupAttack(title, taken, risk)


def matchup_setup(library: Library, ours: ForceEntry, opponent: str, seed: int) -> Setup:
    """A small table, with each of the two models in a small force. Raises BadInput."""
    cards, rules = library.cards, library.rules
    cores = ours, ForceEntry(unit=opponent)
    caps = max(_LEAST_CAPS, *(2 * model_cost(entry, cards, rules) for entry in cores))
    try:
        first, second = (
            muster(
                cards,
                rules,
                caps,
                Random(seed),
                core=[core],
                drafts=library.drafts,
                wasted=wasted_gear,
            )
            for core in cores
        )
    except ValueError as error:
        raise BadInput(str(error)) from None
    return generated_setup(library, TableChoices(seed, _TABLE, 1, "hold", caps), (first, second))
