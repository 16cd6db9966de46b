"""Working out an attack's skill value, dice and damage from the cards and the table.

Rulebook: "Shooting", "Sight and cover", "Charging and fighting".
"""

from msgspec.structs import replace

from game.content.schema.abilities.icon_effects import IconEffect, purchases
from game.content.schema.cards import Weapon
from game.content.schema.words import EffectDie, Range, Stick, step_stick
from game.geometry.shapes import Base
from game.rules.abilities.modifiers import (
    attribute,
    modifier_list,
    modifier_terms,
    modifier_total,
    modifiers,
    skill_terms,
    stick,
)
from game.rules.attacks.damage import DamageSource, defence_of
from game.rules.core.attack_math import (
    AttackExtras,
    AttackStats,
    BurstStats,
    IncomingDamage,
    after_armour,
    icon_costs,
)
from game.rules.core.dice import NO_ICONS, Icons, SkillTerm, skill_value
from game.rules.core.measuring import covers, sees, within
from game.rules.core.profile import Modifier
from game.rules.core.roll_changes import Change, after_rolling, swapped
from game.rules.core.situation import Attack, AttackKind, Pace, Situation
from game.rules.core.state import Model, State

_UNSTOPPABLE = IncomingDamage(100)
"""A blow that shows all that an armour can block."""


def range_sticks(state: State, model: Model, slot: int) -> tuple[Stick, ...]:
    """The weapon's sticks, to be laid end to end: short, then long if it has one."""
    weapon = model.profile.weapons[slot]
    steps = 0
    if "range" in model.profile.passives or "range" in state.aura_words:
        steps = modifier_total(state, model, "range", with_weapon(weapon, slot, "shoot"))
    if weapon.skill == "throw":
        return (stick(state, model, "throw", steps, with_weapon(weapon, slot, "shoot")),)
    if weapon.short is None:
        return ()
    if weapon.long is None:
        return (step_stick(weapon.short.stick, steps),)
    return weapon.short.stick, step_stick(weapon.long.stick, steps)


def longest_range(state: State, model: Model, slot: int) -> float:
    return sum([state.battlefield.sticks[colour] for colour in range_sticks(state, model, slot)])


def range_to(state: State, model: Model, slot: int, target: Base) -> Range | None:
    reach = 0.0
    bands: tuple[Range, Range] = "short", "long"
    for band, colour in zip(bands, range_sticks(state, model, slot), strict=False):
        reach += state.battlefield.sticks[colour]
        if within(model.base, target, reach):
            return band
    return None


def melee_reach(state: State, model: Model, slot: int, target: int | None = None) -> float:
    """How far away the weapon can fight, in inches: 0 if only when engaged."""
    longest = longest_reach(state, model, slot, target)
    return longest.value if longest else 0.0


def longest_reach(state: State, model: Model, slot: int, target: int | None) -> Modifier | None:
    weapon = model.profile.weapons[slot]
    if weapon.skill != "melee" or not may_have_reach(state, model):
        return None
    situation = replace(with_weapon(weapon, slot, "fight"), other=target)
    return max(modifiers(state, model, "reach", situation), key=lambda m: m.value, default=None)


def may_have_reach(state: State, model: Model) -> bool:
    return "reach" in model.profile.passives or "reach" in state.aura_words


def why_not_strike(state: State, model: Model, slot: int, target: Model) -> str | None:
    """Why the model cannot fight this enemy from where it stands."""
    if target.id in model.engaged:
        return None
    if not (inches := melee_reach(state, model, slot, target.id)):
        return f"{model.name} is not touching {target.name}."
    if model.base.z != target.base.z:
        return f"{target.name} is on another level."
    if not within(model.base, target.base, inches):
        return f'{target.name} is more than {inches:g}" away.'
    return None if sees(state, model.base, target.base) else "No line of sight."


def meets_charge(state: State, model: Model, slot: int, target: int | None, pace: Pace) -> bool:
    """Whether this shot is at a charger as it comes, so that their fight has not yet begun.

    The `Reaction` judges whether there was a charge.
    """
    if pace != "reaction" or not state.battlefield.rules.shoot_chargers:
        return False
    weapon = model.profile.weapons[slot]
    return model.engaged == (target,) and weapon.is_gun and not weapon.blast


def aim_shot(
    state: State, model: Model, slot: int, target: Model | Base, pace: Pace, critical: bool = False
) -> Attack:
    """A shot from where the model stands, at an enemy or at a point in range."""
    at, side = (target.base, target.side) if isinstance(target, Model) else (target, None)
    band = range_to(state, model, slot, at) or "long"
    cover = len(covers(state, model.base, at, side))
    return aim_attack(state, model, slot, target, "shoot", band, cover, pace, critical)


def aim_attack(
    state: State,
    model: Model,
    slot: int,
    target: Model | Base,
    manner: AttackKind,
    band: Range = "short",
    cover: int = 0,
    pace: Pace = "action",
    critical: bool = False,
) -> Attack:
    """An attack at a given range and through so many covers, wherever the models now stand."""
    weapon, rules = model.profile.weapons[slot], state.battlefield.rules
    victim, at = (target, target.base) if isinstance(target, Model) else (None, target)
    bonus = model.charge_bonus
    charging = bool(
        victim
        and bonus
        and bonus.target == victim.id
        and manner == "fight"
        and pace != "free_attack"
    )
    on_line = cover
    if manner == "fight":
        cover = int(weapon.is_gun)
    situation = Situation(
        other=victim.id if victim else None,
        pace=pace,
        skill=weapon.skill,
        attribute=model.profile.attribute_of(weapon.skill),
        attack_kind=manner,
        range=band if weapon.is_gun else None,
        slot=slot,
        damage_type=weapon.type,
        weapon_tags=weapon.tags,
        charging=charging,
        critical=critical,
        cover=cover > 0,
        other_types=weapon.types[1:],
    )
    kind = weapon.type
    if given := modifiers(state, model, "damage_type", situation):
        kind, *others = dict.fromkeys(each for modifier in given for each in modifier.value)
        situation = replace(situation, damage_type=kind, other_types=tuple(others))
    cover = net_cover(state, model, victim, cover, situation)
    if situation.cover != (cover > 0):
        situation = replace(situation, cover=cover > 0)

    parts = skill_terms(state, model, weapon.skill, situation)
    if cover:
        parts.append(SkillTerm("cover", cover * rules.modifiers.cover))
    changes = _changes(state, model, "roll", situation)
    if victim:
        into_fight = manner == "shoot" and victim.engaged and not weapon.blast
        if into_fight and not meets_charge(state, model, slot, victim.id, pace):
            parts.append(SkillTerm("engaged target", rules.modifiers.engaged_target))
        incoming = replace(situation, other=model.id, slot=None)
        parts += modifier_terms(state, victim, "enemy_skill", incoming)
        changes += _changes(state, victim, "enemy_roll", incoming)

    damage = weapon.damage + modifier_total(state, model, "damage", situation)
    if critical and weapon.critical:
        damage += weapon.critical.damage
    icons = modifier_list(state, model, "icons", situation)
    strike = AttackStats(
        None if critical else skill_value(parts),
        _dice(state, model, weapon, victim, situation),
        Icons.from_names(icons) if icons else NO_ICONS,
        damage,
        kind,
        model.profile.prices[slot],
    )
    attack = Attack(model.id, slot, situation.other, at, situation, tuple(parts), cover, strike)
    return _with_extras(state, model, attack, changes, on_line)


def _changes(state: State, model: Model, word: str, situation: Situation) -> list[Change]:
    if not (found := modifiers(state, model, word, situation)):
        return []
    hostile = word == "enemy_roll"
    return [Change.of(m.name, change, hostile=hostile) for m in found for change in m.value]


def _with_extras(
    state: State, model: Model, attack: Attack, changes: list[Change], on_line: int
) -> Attack:
    """The attack with its changed roll, added effects, burst and blast centre, if it has any."""
    weapon, situation = model.profile.weapons[attack.slot], attack.situation
    added = modifier_list(state, model, "effects", situation)
    if situation.critical and weapon.critical:
        added[:0] = weapon.critical.effects
    given = modifiers(state, model, "burst", situation)
    if not (changes or added or given or weapon.burst or weapon.centre):
        return attack
    bursts = filter(None, [] if weapon.blast else [weapon.burst, *(each.value for each in given)])
    longest = max(bursts, key=lambda burst: burst.shots, default=None)
    dice, swaps = swapped(state.battlefield.dice, attack.stats.dice, changes)
    effects = purchases(added)
    stats = attack.stats._replace(dice=dice, prices=icon_costs(effects) + attack.stats.prices)
    extras = AttackExtras(
        after_rolling(changes, [price.cost for price in stats.prices]),
        BurstStats(**dict(longest)) if longest else BurstStats(),
        weapon.centre.damage if weapon.centre else 0,
    )
    return replace(
        attack,
        stats=stats,
        extras=extras,
        swaps=swaps,
        added_effects=effects,
        origin=model.base,
        covers=on_line,
    )


def icon_effects_of(state: State, attack: Attack) -> tuple[IconEffect, ...]:
    """What the attack's icons can buy, in the order of its prices."""
    return attack.added_effects + state.models[attack.attacker].profile.icon_effects[attack.slot]


def net_cover(
    state: State, model: Model, victim: Model | None, cover: int, situation: Situation
) -> int:
    """The covers on the line, with what abilities add and take away."""
    if victim and situation.attack_kind == "shoot":
        incoming = replace(situation, other=model.id, slot=None)
        cover += modifier_total(state, victim, "cover", incoming)
    return max(cover - modifier_total(state, model, "ignore_cover", situation), 0)


def damage_source_of(state: State, attack: Attack, victim: int) -> DamageSource:
    """Of several damage types, the victim takes the first that its armour does least against."""
    source = DamageSource(victim, attack.stats.type, attack.attacker, attack.situation)
    if not attack.situation.other_types:
        return source

    def let_through(source: DamageSource) -> int:
        defence, numbers = defence_of(state, source), state.battlefield.dice.armour
        return sum(after_armour(_UNSTOPPABLE, defence, number) for number in numbers)

    sources = [replace(source, type=kind) for kind in attack.situation.damage_types]
    return max(sources, key=let_through)


def weapon_of(state: State, attack: Attack) -> Weapon:
    return state.models[attack.attacker].profile.weapons[attack.slot]


def with_weapon(weapon: Weapon, slot: int, manner: AttackKind) -> Situation:
    return Situation(
        skill=weapon.skill,
        attack_kind=manner,
        slot=slot,
        damage_type=weapon.type,
        weapon_tags=weapon.tags,
        other_types=weapon.types[1:],
    )


def _dice(
    state: State, model: Model, weapon: Weapon, victim: Model | None, situation: Situation
) -> tuple[EffectDie, ...]:
    band = weapon.long if situation.range == "long" else weapon.short
    dice = [*(band.dice if band else weapon.dice), *modifier_list(state, model, "dice", situation)]
    if situation.critical and weapon.critical:
        dice += weapon.critical.dice
    if situation.charging and model.charge_bonus:
        dice += model.charge_bonus.dice
    if weapon.skill == "melee":
        strength = attribute(state, model, "str", situation)
        if strength >= state.battlefield.rules.mighty_strength:
            dice.append("damage")
    if situation.attack_kind == "fight" and victim and len(victim.engaged) >= 2:
        dice.append("accuracy")
    return state.battlefield.dice.capped(dice)
