"""Which cards and factions a card is measured against."""

from collections.abc import Callable, Collection, Sequence
from functools import cache

from game.content import folders
from game.content.errors import BadInput, quoted, suggest
from game.content.loading.files import read_files
from game.content.muster import purchases
from game.content.schema.cards import Cards, PricedCard
from game.content.schema.fields import as_id
from game.lab.experiments.forces import MOST_COPIES, ForceBuilder
from game.lab.experiments.scenarios import OPTIONAL_RULES, LabScenario, rules_off
from game.lab.experiments.subject import PRICED, Subject

_ENOUGH_FACTIONS = 3


def choose_factions(
    subject: Subject,
    grounds: Sequence[LabScenario],
    rivals: Sequence[Subject],
    allies: Sequence[str],
    opponents: Sequence[str],
) -> tuple[ForceBuilder, list[str], list[str]]:
    """Who fights beside the card and who against it, where the user has not said.

    By default both come from one list, so that nothing but the card tells the sides apart.
    """
    cards = cards_in_play(subject.cards, grounds)
    known = factions_of(cards)
    allies, opponents = (chosen_from(names, known, "faction") for names in (allies, opponents))
    own = subject.card.faction
    stays_home = bool(own) and (
        bool(opponents) or subject.needs_matching_allies or not subject.is_unit
    )
    guests = [*allies, *opponents, *([own] if own and stays_home else [])]
    copies = min(ground.room_for(subject, MOST_COPIES) for ground in grounds)
    force_builder = ForceBuilder(
        subject, reference_cards(cards, [subject, *rivals], guests), copies
    )
    usual = factions_of(force_builder.usual)
    if empty := set(opponents) - set(usual):
        raise BadInput(f"the {min(empty)} faction has no other unit to field; choose another")
    field = [faction for faction in usual if faction in factions_of(reference_cards(cards, [], []))]

    if subject.is_unit:
        if not allies and stays_home and own in usual:
            allies = [own]
        field += [own] if own in field and not allies else []
        return force_builder, allies or field, opponents or field
    able = sorted(force_builder.carriers)
    if not able or set(allies) - set(able):
        who = f"the {min(set(allies) - set(able))} faction" if allies else "those installed"
        raise BadInput(f"no unit of {who} can take {subject.card.name}; add one that can")
    evenly = not allies and len(able) >= _ENOUGH_FACTIONS and set(able) <= set(usual)
    return force_builder, allies or able, opponents or (able if evenly else field)


def cards_in_play(cards: Cards, grounds: Sequence[LabScenario]) -> Cards:
    """The cards that a player would buy for these scenarios."""
    idle = {purchases.EXTRA, *rules_off(grounds), *purchases.SPECIALISED - set(OPTIONAL_RULES)}
    return _only(cards, lambda section, name, card: idle.isdisjoint(card.tags))


def reference_cards(cards: Cards, without: Collection[Subject], factions: Collection[str]) -> Cards:
    """The cards that others are measured against: those of the box, whose prices are tested.

    A user's other drafts would bend the scale, so they join only as one of `factions` that the
    box does not have.
    """
    kept = set(_box())
    guests = set(factions) - {
        unit.faction for name, unit in cards.units.items() if ("units", name) in kept
    }
    for name, unit in cards.units.items():
        if unit.faction in guests:
            kept.add(("units", name))
            kept.update(("weapons", weapon) for weapon in unit.weapons)
            kept.update(("gear", gear) for gear in unit.gear)
    kept -= {(subject.section, subject.id) for subject in without}
    return _only(cards, lambda section, name, card: (section, name) in kept)


@cache
def _box() -> frozenset[tuple[str, str]]:
    files = read_files([folders.UNITS])
    return frozenset(key for file in files for key in file.card_keys)


def _only(cards: Cards, wanted: Callable[[str, str, PricedCard], bool]) -> Cards:
    """The wanted cards, less any unit that would then lack what it carries."""
    kept = {
        section: {
            name: card
            for name, card in sorted(getattr(cards, section).items())
            if wanted(section, name, card)
        }
        for section in PRICED
    }
    kept["units"] = {
        name: unit
        for name, unit in kept["units"].items()
        if set(unit.weapons) <= set(kept["weapons"]) and set(unit.gear) <= set(kept["gear"])
    }
    return cards.model_copy(update=dict(kept.items()))


def factions_of(cards: Cards) -> list[str]:
    return sorted({unit.faction for unit in cards.units.values()})


def chosen_from(names: Sequence[str], known: Sequence[str], what: str) -> list[str]:
    for name in map(as_id, names):
        if name not in known:
            raise BadInput(f"unknown {what} {quoted(name)}; {suggest(name, known)}")
    return sorted(set(map(as_id, names)))
