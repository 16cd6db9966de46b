"""The purchases that would make sense for one model. Whether they are legal is not asked here.

Given a `budget`, a function may pass over what is plainly too dear, which only saves time.
"""

from collections.abc import Iterator
from math import inf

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


def as_leader(model: ForceEntry, cards: Cards, budget: float = inf) -> Iterator[ForceEntry]:
    """The model with each Leader card. A creature takes only those of its own faction."""
    for name, leader in sorted(cards.leaders.items()):
        if leader.cost <= budget and (leader.faction or cards.units[model.unit].body != "creature"):
            yield model.model_copy(update={"leader": name})


def as_hero(model: ForceEntry, cards: Cards, budget: float = inf) -> Iterator[ForceEntry]:
    if not cards.units[model.unit].has:
        yield model.model_copy(update={"heroic": True})


def with_weapon(model: ForceEntry, cards: Cards, budget: float = inf) -> Iterator[ForceEntry]:
    """The model with a dearer weapon of the same skill, or with a sort of weapon that it lacks."""
    unit, carried = cards.units[model.unit], weapons_of(model, cards)
    dearest = budget + max([cards.weapons[name].cost for name in carried], default=0)
    for name, weapon in sorted(cards.weapons.items()):
        if weapon.cost > dearest or weapon.is_integral or not would_use(unit, weapon):
            continue
        alike = [old for old in carried if cards.weapons[old].job == weapon.job]
        if not alike and len(carried) < _MOST_WEAPONS:
            yield model.model_copy(update={"weapons": (*carried, name)})
        # Only the card's own weapon is traded in, so that spare caps spread round the force.
        elif alike and alike[0] in unit.weapons and _improves(weapon, cards.weapons[alike[0]]):
            swapped = tuple(name if old == alike[0] else old for old in carried)
            yield model.model_copy(update={"weapons": swapped})


def with_gear(model: ForceEntry, cards: Cards, budget: float = inf) -> Iterator[ForceEntry]:
    """The model with each piece of gear of a kind that it does not have yet."""
    if len(model.gear) >= _MOST_GEAR:
        return
    kinds = {cards.gear[name].kind for name in gear_of(model, cards)}
    for name, gear in sorted(cards.gear.items()):
        if (
            gear.cost <= budget
            and gear.kind not in kinds
            and SPECIALISED.isdisjoint(gear.tags)
            and (not gear.armour or _is_worth_wearing(gear, cards.units[model.unit]))
        ):
            yield model.model_copy(update={"gear": (*model.gear, name)})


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
