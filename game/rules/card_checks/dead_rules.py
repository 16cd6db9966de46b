"""Rules that can never act, whoever has their card. `idle_kit` asks that of one model's cards."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from pydantic import BaseModel

from game.content.errors import Fault
from game.content.schema.abilities import ROLL_WORDS, Ability, Filter, Proviso
from game.content.schema.abilities.triggers import OF_ATTACKS, OF_TESTS
from game.content.schema.cards import Weapon
from game.content.schema.words import SKILLS, WeaponSkill
from game.content.text.rules_text import is_on_weapon
from game.rules.abilities.triggers import WEAPON_TRIGGERS

_BETWEEN_ACTIVATIONS = ("battle_starts", "round_starts", "round_ends")
_WITHOUT_A_ROLL = {
    *_BETWEEN_ACTIVATIONS,
    *("activates", "is_about_to_act", "activation_ends", "moves", "prepares", "is_charged"),
    *("friend_is_removed", "enemy_is_removed", "is_healed", "heals", "takes_objective"),
}
_READ_WITHOUT_A_ROLL = {"move", "charge", "awareness", "actions", "ap_icons", "health", "immune"}
_READ_IN_ATTACKS = {"damage", "ignore_cover", "enemy_skill"}
_FOR_THE_LIVING = ("heal", "heal_radiation", "repair", "boost", "inflict", "cure", "prepare", "act")


class _Roll(NamedTuple):
    """A kind of roll that an `if` may be asked about."""

    skill: str | None
    attack: str | None = None
    range: str | None = None


_ATTRIBUTE_TEST = _Roll(None)
_SKILL_TESTS = [_Roll(skill) for skill in SKILLS if skill not in get_args(WeaponSkill)]


def dead_rules(card: BaseModel) -> Iterator[Fault]:
    """Each rule of the card that can never act, and why."""
    for place, ability in enumerate(getattr(card, "abilities", ())):
        if why := _why_dead(ability, card):
            name = ability.name or "this ability"
            yield Fault(("abilities", place), f"{name} can never act: {why}")
    if isinstance(card, Weapon) and card.effects and not _shows_special_icons(card):
        why = "the weapon rolls no special dice; add one, unless another card will"
        yield Fault(("effects",), f"these effects can never be bought: {why}")


def _why_dead(ability: Ability, card: BaseModel) -> str | None:
    proviso = ability.only_if
    wheres = [each.where for each in (ability.aura, ability.target) if each]
    wheres += [proviso.self, proviso.other] if proviso else []
    if any(where and _is_contradictory(where) for where in wheres):
        return "no model is both unhurt and at half Health"
    if proviso and proviso.unless and _says_no_more(proviso.unless, proviso):
        return "its 'unless' holds whenever the rest of its 'if' does"
    if proviso and (why := _why_never_holds(proviso, ability, card)):
        return why
    only_reach = ability.modify and ability.modify.words.keys() == {"reach"} and not ability.aura
    if only_reach and is_on_weapon(card) and all(roll.skill != "melee" for roll in _attacks(card)):
        return "'reach' is for melee weapons; use 'range'"
    verbs = {effect.verb if effect.to is None else None for effect in ability.do}
    if verbs and ability.when in _BETWEEN_ACTIVATIONS and verbs <= {"gain_ap", "gain_actions"}:
        return "only an active model gains AP or actions; use 'when: activates'"
    if verbs and ability.when == "is_removed" and verbs <= {*_FOR_THE_LIVING}:
        return "the model has left the table by then; send its effects elsewhere with 'to'"
    return None


def _why_never_holds(proviso: Proviso, ability: Ability, card: BaseModel) -> str | None:
    words = set(ability.modify.words) if ability.modify else set()
    if ability.use or ability.when in _WITHOUT_A_ROLL or (words and words <= _READ_WITHOUT_A_ROLL):
        if _needs_a_roll(proviso):
            return "its 'if' asks about a roll or an attack, and there is none at that moment"
        return None
    attacks, tests = list(_attacks(None)), [_ATTRIBUTE_TEST, *_SKILL_TESTS]
    tied = ability.when in WEAPON_TRIGGERS or (words and words <= {*ROLL_WORDS})
    checks = [([*attacks, *tests], "no roll fits all of its 'if'")]
    if ability.when in {*OF_ATTACKS} - {*OF_TESTS} or (words and words <= _READ_IN_ATTACKS):
        checks.append((attacks, "it is for attacks, and no attack fits its 'if'"))
    if words == {"tests"}:
        checks.append(([_ATTRIBUTE_TEST], "'tests' is for attribute tests; use 'skill'"))
    if tied and is_on_weapon(card) and not ability.aura:
        checks.append((list(_attacks(card)), "no attack with this weapon fits its 'if'"))
    return next((why for rolls, why in checks if not any(_fits(proviso, r) for r in rolls)), None)


def _attacks(card: BaseModel | None) -> Iterator[_Roll]:
    """Those that a weapon can make, or a mod's weapon, or else any weapon."""
    skills = [card.skill] if isinstance(card, Weapon) else getattr(card, "fits", ())
    for skill in skills or get_args(WeaponSkill):
        is_gun = skill not in ("melee", "throw")
        yield _Roll(skill, "fight", "short" if is_gun else None)
        if skill != "melee":
            yield _Roll(skill, "shoot", "short" if is_gun else None)
        if is_gun and (card.long if isinstance(card, Weapon) else True):
            yield _Roll(skill, "shoot", "long")


def _fits(proviso: Proviso, roll: _Roll) -> bool:
    return (
        (not proviso.skill or roll.skill in proviso.skill)
        and (not proviso.attack or roll.attack in proviso.attack)
        and proviso.range in (None, roll.range)
        and (not proviso.charging or roll.attack == "fight")
        and (roll.attack is not None or not (proviso.critical or proviso.weapon_tags))
        and (not proviso.any_of or any(_fits(each, roll) for each in proviso.any_of))
    )


def _needs_a_roll(proviso: Proviso) -> bool:
    return bool(proviso.attribute or proviso.damage_type or proviso.cover) or not _fits(
        proviso, _ATTRIBUTE_TEST
    )


def _says_no_more(part: Proviso, whole: Proviso) -> bool:
    return all(getattr(part, word) == getattr(whole, word) for word in part.model_fields_set)


def _is_contradictory(where: Filter) -> bool:
    return where.wounded is False and where.half_health is True


def _shows_special_icons(weapon: Weapon) -> bool:
    sources = [weapon, weapon.short, weapon.long, weapon.critical]
    rolled = any("special" in source.dice for source in sources if source)
    # An ability may add dice or icons in many ways, so it has the benefit of the doubt.
    return rolled or bool(weapon.abilities)
