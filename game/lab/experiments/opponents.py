"""Which cards and factions a card is measured against."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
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
_ENOUGH_OF_THE_BOX = 0.5  # of its units


@dataclass(frozen=True, eq=False)
class Entrant:
    """A card on trial, with the factions that fight beside it and against it."""

    force_builder: ForceBuilder
    allies: Sequence[str]
    opponents: Sequence[str]
    hosts: Sequence[str] = ()
    """If only these can field it, one of them makes up its bearers and half the rest of a force."""
    at_home: bool = False
    """Its allies are its own faction, which is on trial with it."""

    @property
    def subject(self) -> Subject:
        return self.force_builder.subject

    @property
    def changes_sides(self) -> bool:
        """Whether the card can go over to the other army for the second battle of a sample."""
        return self.allies == self.opponents

    @property
    def has_handicap(self) -> bool:
        """Whether its allies may be better or worse than its opponents, by no card on trial."""
        return not (self.changes_sides or self.at_home)

    def can_share(self, other: "Entrant", factions: Sequence[str]) -> bool:
        """Whether both cards can be tried at once, in armies of these factions."""
        are_free = all(each.changes_sides and not each.hosts for each in (self, other))
        return are_free and {*factions} <= {*other.allies}


def enter(
    subject: Subject,
    grounds: Sequence[LabScenario],
    on_trial: Sequence[Subject],
    rivals: Sequence[Subject],
    allies: Sequence[str],
    opponents: Sequence[str],
) -> Entrant:
    """Who fights beside the card and who against it, where the user has not said.

    By default both come from one list, so that nothing but the card tells the sides apart.
    `rivals` are its other versions, which stay out of its battles.
    """
    cards = cards_in_play(subject.cards, grounds)
    known, box = factions_of(cards), reference_cards(cards, [], [])
    allies, opponents = (chosen_from(names, known, "faction") for names in (allies, opponents))
    own = subject.card.faction
    kin = [each.id for each in on_trial if each.is_unit and each.card.faction == own]
    at_home = subject.is_unit and not allies and own not in factions_of(box) and len(kin) > 1
    is_bound = bool(own) and (subject.needs_matching_allies or not subject.is_unit)
    guests = [*allies, *opponents, *([own] if own and (is_bound or opponents or at_home) else [])]

    # Other cards on trial stay out, unless they are a new faction or too much of the box.
    others = [each for each in on_trial if each.card.faction not in {*guests} - {*factions_of(box)}]
    usual = reference_cards(cards, [subject, *rivals, *others], guests)
    if len(usual.units) < _ENOUGH_OF_THE_BOX * len(box.units):
        usual = reference_cards(cards, [subject, *rivals], guests)
    if at_home:
        untried = {name for name, unit in usual.units.items() if unit.faction == own} - {*kin}
        usual = _only(usual, lambda section, name, _: section != "units" or name not in untried)
    copies = min(ground.room_for(subject, MOST_COPIES) for ground in grounds)
    builder, fielded = ForceBuilder(subject, usual, copies), _mustered_factions(usual)
    if empty := set(opponents) - set(fielded):
        raise BadInput(f"the {min(empty)} faction has no other unit to field; choose another")
    field = [faction for faction in fielded if faction in factions_of(box)]

    if subject.is_unit:
        home = [own] if own and own in fielded else []
        if allies or opponents or (at_home and home):
            return Entrant(builder, allies or home or field, opponents or field, (), at_home)
        return Entrant(builder, field, field, home * is_bound)
    able = sorted(builder.carriers)
    if not able or set(allies) - set(able):
        barred = set(allies) - set(able)
        raise subject.no_carrier(f"the {min(barred)} faction" if barred else "those installed")
    if allies or opponents:
        return Entrant(builder, allies or able, opponents or field)
    if len(able) >= _ENOUGH_FACTIONS and set(able) <= set(field):
        return Entrant(builder, able, able)
    return Entrant(builder, field, field, able)


def _mustered_factions(cards: Cards) -> list[str]:
    return sorted({cards.units[name].faction for name in purchases.for_muster(cards)})


def cards_in_play(cards: Cards, grounds: Sequence[LabScenario]) -> Cards:
    """The cards that a player would buy for these scenarios."""
    idle = {purchases.EXTRA, *rules_off(grounds), *purchases.SPECIALISED - set(OPTIONAL_RULES)}
    return _only(cards, lambda section, name, card: idle.isdisjoint(card.tags))


def reference_cards(cards: Cards, without: Collection[Subject], factions: Collection[str]) -> Cards:
    """The cards that others are measured against: those of the box, whose prices are tested.

    A user's other drafts would bend the scale, so they join only as one of `factions` that the
    box does not have.
    """
    kept = set(box_keys())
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
def box_keys() -> frozenset[tuple[str, str]]:
    """The section and id of each built-in card."""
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
