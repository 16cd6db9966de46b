"""The purchases that would make sense for one model. Whether they are legal is not asked here."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.content.equipment import gear_of, weapons_of
from game.content.schema.cards import ArmourRating, Cards, ForceEntry, Gear, Unit, Weapon

SPECIALISED = {"radiation", "karma", "trait"}
"""The tags of gear that only an optional rule or a campaign has a use for."""
EXTRA = "extra"
"""The tag of a unit that only a rule brings into a battle."""

_COMPETENT = 5  # the attribute that makes a weapon worth buying
_MOST_WEAPONS = 3
_MOST_GEAR = 3


def for_hire(cards: Cards) -> list[str]:
    return sorted(name for name, unit in cards.units.items() if EXTRA not in unit.tags)


def for_muster(cards: Cards) -> list[str]:
    """The units that a mustered force may hire. It has ground to take, so none is fixed."""
    return [name for name in for_hire(cards) if not cards.units[name].is_fixed]


class Purchase(NamedTuple):
    """A new value for one key of a model's entry."""

    key: str
    value: object
    caps: int
    """What the cards that it adds cost, less any that it trades in."""

    def made(self, model: ForceEntry) -> ForceEntry:
        return model.model_copy(update={self.key: self.value})


Refit = Callable[[ForceEntry, Cards], Iterable[Purchase]]


def refitted(model: ForceEntry, cards: Cards, *refits: Refit) -> list[ForceEntry]:
    """The model with each of these purchases."""
    return [purchase.made(model) for refit in refits for purchase in refit(model, cards)]


def as_leader(model: ForceEntry, cards: Cards) -> Iterator[Purchase]:
    """Each Leader card. A creature takes only those of its own faction."""
    for name, leader in sorted(cards.leaders.items()):
        if leader.faction or cards.units[model.unit].body != "creature":
            yield Purchase("leader", name, leader.cost)


def as_hero(model: ForceEntry, cards: Cards) -> Iterator[Purchase]:
    """Heroic is no card, so its `caps` are 0."""
    if not cards.units[model.unit].has:
        yield Purchase("heroic", True, 0)


def with_weapon(model: ForceEntry, cards: Cards) -> Iterator[Purchase]:
    """A dearer weapon of the same skill, or a sort of weapon that the model lacks."""
    unit, carried = cards.units[model.unit], weapons_of(model, cards)
    jobs = {cards.weapons[old].job: old for old in reversed(carried)}
    for name, weapon in sorted(cards.weapons.items()):
        if weapon.is_integral or not would_use(unit, weapon):
            continue
        alike = jobs.get(weapon.job)
        if not alike and len(carried) < _MOST_WEAPONS:
            yield Purchase("weapons", (*carried, name), weapon.cost)
        # Only the card's own weapon is traded in, so that spare caps spread round the force.
        elif alike and alike in unit.weapons and _improves(weapon, cards.weapons[alike]):
            swapped = tuple(name if old == alike else old for old in carried)
            extra = (weapon.cost - cards.weapons[alike].cost) * carried.count(alike)
            yield Purchase("weapons", swapped, extra)


def with_gear(model: ForceEntry, cards: Cards) -> Iterator[Purchase]:
    """Each piece of gear of a kind that the model does not have yet."""
    if len(model.gear) >= _MOST_GEAR:
        return
    kinds = {cards.gear[name].kind for name in gear_of(model, cards)}
    for name, gear in sorted(cards.gear.items()):
        if (
            gear.kind not in kinds
            and SPECIALISED.isdisjoint(gear.tags)
            and (not gear.armour or _is_worth_wearing(gear, cards.units[model.unit]))
        ):
            yield Purchase("gear", (*model.gear, name), gear.cost)


PURCHASES = (with_weapon, with_gear)


def would_use(unit: Unit, weapon: Weapon) -> bool:
    """Whether the unit has hands for the weapon, and the skill to make it worth buying."""
    return unit.body != "creature" and unit.value_of(weapon.skill) >= _COMPETENT


def _improves(new: Weapon, old: Weapon) -> bool:
    return not old.is_integral and new.skill == old.skill and new.cost > old.cost


def _is_worth_wearing(gear: Gear, unit: Unit) -> bool:
    """Armour replaces the unit's ratings, so it must add something and lose nothing."""
    gains = [
        _protection(rating) - _protection(unit.armour.get(damage_type))
        for damage_type, rating in gear.armour.items()
    ]
    return min(gains) >= 0 and max(gains) > 0


def _protection(rating: ArmourRating | None) -> int:
    if rating is None:
        return 0
    return 99 if rating.immune else rating.rating + 2 * rating.strong
