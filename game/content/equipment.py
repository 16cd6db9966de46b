"""What a force entry carries and costs."""

from collections.abc import Iterable, Sequence

from game.content.schema.cards import Cards, ForceEntry, Gear, Weapon
from game.content.schema.ruleset import Ruleset


def weapons_of(entry: ForceEntry, cards: Cards) -> tuple[str, ...]:
    return cards.units[entry.unit].weapons if entry.weapons is None else entry.weapons


def gear_of(entry: ForceEntry, cards: Cards) -> tuple[str, ...]:
    return cards.units[entry.unit].gear + entry.gear


def fit_mods(weapons: Sequence[Weapon], gear: Sequence[Gear]) -> dict[int, int]:
    """The weapon that each mod goes on, both by position. A mod with no place is left out."""
    fitted: dict[int, int] = {}
    for position, mod in enumerate(gear):
        if not mod.is_weapon_mod:
            continue
        for slot, weapon in enumerate(weapons):
            if slot not in fitted.values() and (not mod.fits or weapon.skill in mod.fits):
                fitted[position] = slot
                break
    return fitted


def spare_mods(weapons: Sequence[Weapon], gear: Sequence[Gear]) -> set[int]:
    """The positions of the mods that have nothing to go on. Armour takes one, like a weapon."""
    if not (mods := {place for place, card in enumerate(gear) if card.kind == "mod"}):
        return mods
    worn = {card.kind for card in gear}
    on_armour = [place for place, mod in enumerate(gear) if worn.intersection(mod.fits)][:1]
    return mods - {*fit_mods(weapons, gear), *on_armour}


def model_cost(entry: ForceEntry, cards: Cards, rules: Ruleset) -> int:
    """The caps for one of the entry's models."""
    cost = cards.units[entry.unit].cost + (rules.heroic.cost if entry.heroic else 0)
    for weapon in weapons_of(entry, cards):
        cost += cards.weapons[weapon].cost
    for gear in gear_of(entry, cards):
        cost += cards.gear[gear].cost
    return cost + (cards.leaders[entry.leader].cost if entry.leader else 0)


def force_cost(force: Iterable[ForceEntry], cards: Cards, rules: Ruleset) -> int:
    return sum(entry.count * model_cost(entry, cards, rules) for entry in force)


def kit_text(entry: ForceEntry, cards: Cards) -> str:
    names = ["Heroic"] * entry.heroic
    names += [cards.leaders[entry.leader].name] if entry.leader else []
    names += [cards.weapons[name].name for name in weapons_of(entry, cards)]
    names += [cards.gear[name].name for name in gear_of(entry, cards)]
    return ", ".join(names) or "Unarmed"
