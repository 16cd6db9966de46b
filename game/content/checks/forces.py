"""What makes a force legal."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.content.equipment import force_cost, gear_of, spare_mods, weapons_of
from game.content.errors import Fault, KeyPath
from game.content.loading.references import references, unknown_id
from game.content.schema.cards import WORN, Cards, Force, ForceEntry, Gear, PricedCard
from game.content.schema.requirements import Requirement
from game.content.schema.ruleset import Ruleset
from game.content.schema.words import Body
from game.content.text.phrases import as_words
from game.content.text.requirements import requirement_text

MOST_MODELS = 200


def force_faults(
    force: Force | Sequence[ForceEntry], cards: Cards, rules: Ruleset, caps: int | None = None
) -> list[str]:
    """Every reason why the force is illegal, in words for the player. Empty if it is legal."""
    entries = force.force if isinstance(force, Force) else force
    return list(dict.fromkeys(fault.message for fault in faults_in(entries, cards, rules, caps)))


def faults_in(
    entries: Sequence[ForceEntry], cards: Cards, rules: Ruleset, caps: int | None = None
) -> Iterator[Fault]:
    """Every reason why these entries are an illegal force, each with its key path in the list."""
    if not entries:
        yield Fault((), "the force has no models; add a unit")
    if (models := sum(entry.count for entry in entries)) > MOST_MODELS:
        yield too_many_models(models)
        return
    unknown = [
        Fault((index,), unknown_id(section, card_id, getattr(cards, section)))
        for index, entry in enumerate(entries)
        for section, card_id in references(entry)
        if card_id not in getattr(cards, section)
    ]
    if unknown:
        yield from unknown
        return
    yield from limit_faults(entries, cards, rules, caps)
    for index, entry in enumerate(entries):
        for steps, message in entry_faults(entry, cards):
            yield Fault((index, *steps), message)


def limit_faults(
    entries: Sequence[ForceEntry], cards: Cards, rules: Ruleset, caps: int | None
) -> Iterator[Fault]:
    """How entries that may each be legal are too dear together, or have too many of a card."""
    if caps is not None and (cost := force_cost(entries, cards, rules)) > caps:
        yield Fault((), f"the force costs {cost} caps, over the limit of {caps}; cut {cost - caps}")
    taken: Counter[tuple[str, str]] = Counter()
    leaders = 0
    for index, entry in enumerate(entries):
        for steps, key, card in _cards_of(entry, cards):
            if not card.unique:
                continue
            taken[key] += entry.count
            if taken[key] > 1:
                yield Fault((index, *steps), f"{card.name} is unique; a force may take only one")
        if entry.leader and (leaders := leaders + entry.count) > 1:
            message = "a force has one Leader; give the card to a single model"
            yield Fault((index, "leader"), message)


def too_many_models(models: int) -> Fault:
    return Fault((), f"{models} models is past the limit of {MOST_MODELS} a side; remove some")


def entry_faults(entry: ForceEntry, cards: Cards) -> Iterator[Fault]:
    """Why this unit cannot have what it is given, whatever the rest of the force."""
    unit = cards.units[entry.unit]
    for steps, _, card in _cards_of(entry, cards):
        if card.faction not in (None, unit.faction):
            whose = f"{card.name} is only for the {card.faction} faction"
            yield Fault(steps, f"{whose}, and {unit.name} is of {unit.faction}; take another card")
        for wanted in card.requires:
            if not _meets(entry, card, wanted, cards):
                whose = f"{card.name} is only for a model that {requirement_text(wanted, cards)}"
                yield Fault(steps, f"{whose}, unlike this {unit.name}; change its cards")
        for barred in card.excludes:
            if _meets(entry, card, barred, cards):
                whose = f"{card.name} is not for a model that {requirement_text(barred, cards)}"
                yield Fault(steps, f"{whose}, like this {unit.name}; change its cards")

    weapons = [cards.weapons[name] for name in weapons_of(entry, cards)]
    skills = skills_of(entry, cards)
    for index, weapon in enumerate(weapons):
        if weapon.skill not in skills:
            lack = f"{weapon.name} needs the {weapon.skill} skill, which {unit.name} lacks"
            yield Fault(("weapons", index), f"{lack}; add it to 'skills', or take another weapon")

    gear = [cards.gear[name] for name in gear_of(entry, cards)]
    spare = spare_mods(weapons, gear)
    worn = None
    for index, item in enumerate(gear):
        steps = _gear_steps(index, entry, cards)
        if not suits_body(item, unit.body):
            whose = f"{item.name} is only for a {' or '.join(item.bodies)}"
            yield Fault(steps, f"{whose}, and {unit.name} is a {unit.body}; take other gear")
        if index in spare and item.is_armour_mod:
            fits = " or ".join(map(as_words, item.fits))
            yield Fault(steps, f"{item.name} has nothing to go on; it needs {fits} with no mod")
        elif index in spare:
            fits = f"{' or '.join(item.fits)} weapon".strip()
            yield Fault(steps, f"{item.name} has no weapon to go on; it needs a {fits} with no mod")
        if item.kind in WORN:
            if worn:
                yield Fault(steps, f"{unit.name} has both {worn.name} and {item.name}; wear one")
            worn = item


def suits_body(gear: Gear, body: Body) -> bool:
    """Whether a model with this body may have the gear."""
    return not gear.bodies or body in gear.bodies


def skills_of(entry: ForceEntry, cards: Cards) -> set[str]:
    """The unit's own skills, and those that its cards grant."""
    abilities = [a for _, _, card in _cards_of(entry, cards) for a in card.abilities]
    granted = (a.modify.skills for a in (*abilities, *entry.abilities) if a.modify)
    return set(cards.units[entry.unit].skills).union(*granted)


def _meets(entry: ForceEntry, asking: PricedCard, wanted: Requirement, cards: Cards) -> bool:
    """The card that asks does not count, so one that excludes its own tag can be taken once."""
    unit, held = cards.units[entry.unit], [(key, card) for _, key, card in _cards_of(entry, cards)]
    del held[[card for _, card in held].index(asking)]
    has = (
        (wanted.unit, [entry.unit]),
        (wanted.rank, [unit.rank]),
        (wanted.skills, skills_of(entry, cards)),
        (wanted.weapons, [name for (section, name), _ in held if section == "weapons"]),
        (wanted.gear, [name for (section, name), _ in held if section == "gear"]),
        (wanted.gear_kind, [card.kind for _, card in held if isinstance(card, Gear)]),
        (wanted.tags, [tag for _, card in held for tag in card.tags]),
    )
    return (
        all(not asked or {*asked} & {*found} for asked, found in has)
        and all(unit.special[name] >= least for name, least in wanted.special.items())
        and unit.level >= (wanted.level or 0)
        and wanted.heroic in (None, entry.heroic)
        and wanted.leader in (None, entry.leader is not None)
    )


def _cards_of(
    entry: ForceEntry, cards: Cards
) -> Iterator[tuple[KeyPath, tuple[str, str], PricedCard]]:
    yield (), ("units", entry.unit), cards.units[entry.unit]
    for index, name in enumerate(weapons_of(entry, cards)):
        yield ("weapons", index), ("weapons", name), cards.weapons[name]
    for index, name in enumerate(gear_of(entry, cards)):
        yield _gear_steps(index, entry, cards), ("gear", name), cards.gear[name]
    if entry.leader:
        yield ("leader",), ("leaders", entry.leader), cards.leaders[entry.leader]


def _gear_steps(index: int, entry: ForceEntry, cards: Cards) -> KeyPath:
    printed = len(cards.units[entry.unit].gear)
    return ("gear", index - printed) if index >= printed else ("gear",)
