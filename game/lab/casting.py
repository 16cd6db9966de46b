"""Which cards and factions a card is measured against."""

from collections.abc import Collection, Sequence

from game.content.cards import Cards
from game.content.errors import BadInput, quoted, suggest
from game.content.fields import as_id
from game.content.library import Library
from game.lab.recruiting import Recruiter
from game.lab.subject import PRICED, Subject

_ENOUGH_FACTIONS = 3


def cast(
    library: Library,
    subject: Subject,
    rivals: Sequence[Subject],
    allies: Sequence[str],
    opponents: Sequence[str],
) -> tuple[Recruiter, list[str], list[str]]:
    """Who fights beside the card and who against it, where the user has not said.

    By default both come from one list, so that nothing but the card tells the sides apart.
    """
    known = factions_of(library.cards)
    allies, opponents = (chosen_from(names, known, "faction") for names in (allies, opponents))
    own = subject.card.faction
    stays_home = bool(own) and (bool(opponents) or subject.needs_its_own or not subject.is_unit)
    guests = [*allies, *opponents, *([own] if own and stays_home else [])]
    recruiter = Recruiter(subject, yardstick(library, [subject, *rivals], guests))
    usual = factions_of(recruiter.usual)
    if empty := set(opponents) - set(usual):
        raise BadInput(f"the {min(empty)} faction has no other unit to field; choose another")
    field = [faction for faction in usual if faction in factions_of(yardstick(library, [], []))]

    if subject.is_unit:
        if not allies and stays_home and own in usual:
            allies = [own]
        field += [own] if own in field and not allies else []
        return recruiter, allies or field, opponents or field
    able = sorted(recruiter.bearers)
    if not able or set(allies) - set(able):
        who = f"the {min(set(allies) - set(able))} faction" if allies else "those installed"
        raise BadInput(f"no unit of {who} can take {subject.card.name}; add one that can")
    evenly = not allies and len(able) >= _ENOUGH_FACTIONS and set(able) <= set(usual)
    return recruiter, allies or able, opponents or (able if evenly else field)


def yardstick(library: Library, without: Collection[Subject], factions: Collection[str]) -> Cards:
    """The cards that others are measured against: the built-in ones, whose prices are tested.

    A user's other drafts would bend the scale, so they join only as one of `factions` that the
    box does not have.
    """
    cards = library.cards
    kept = {
        section: {name for name, source in library.sources[section].items() if source.built_in}
        for section in PRICED
    }
    guests = set(factions) - {cards.units[name].faction for name in kept["units"]}
    for name, unit in cards.units.items():
        if unit.faction in guests:
            kept["units"].add(name)
            kept["weapons"].update(unit.weapons)
            kept["gear"].update(unit.gear)
    for subject in without:
        kept[subject.section].discard(subject.id)
    kept["units"] = {
        name
        for name in kept["units"]
        if kept["weapons"].issuperset(cards.units[name].weapons)
        and kept["gear"].issuperset(cards.units[name].gear)
    }
    return cards.model_copy(
        update={
            section: {name: getattr(cards, section)[name] for name in sorted(kept[section])}
            for section in PRICED
        }
    )


def factions_of(cards: Cards) -> list[str]:
    return sorted({unit.faction for unit in cards.units.values()})


def chosen_from(names: Sequence[str], known: Sequence[str], what: str) -> list[str]:
    for name in map(as_id, names):
        if name not in known:
            raise BadInput(f"unknown {what} {quoted(name)}; {suggest(name, known)}")
    return sorted(set(map(as_id, names)))
