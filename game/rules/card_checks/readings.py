"""All that the engine reads off a model's cards, so that two sets of cards can be compared."""

from collections.abc import Iterator
from typing import get_args

from game.content.schema.abilities import CARD_WORDS, ROLL_WORDS, Modify, parts_of
from game.content.schema.words import (
    ATTRIBUTES,
    DAMAGE_TYPES,
    SKILLS,
    Attribute,
    CardStick,
    Range,
    WeaponSkill,
)
from game.rules.abilities.modifiers import attribute, modifier_total, modifiers, stick
from game.rules.attacks import why_not_use
from game.rules.attacks.aim import aim_attack, melee_reach, range_sticks
from game.rules.attacks.damage import DamageSource, defence_of
from game.rules.core.situation import Attack, AttackKind, Situation
from game.rules.core.skill_rolls import SkillRoll, skill_roll
from game.rules.core.state import Model, State
from game.rules.optional.radiation import radiation_profile
from game.rules.turn.activation import use_icons

_TESTED: tuple[Attribute, ...] = ("end", "cha", "agi")
"""The rules test these in any battle."""
_MEASURED = {
    *ROLL_WORDS,
    *CARD_WORDS,
    *get_args(CardStick),
    "special",
    "armour",
    "ap_icons",
    "dodge",
}
"""The words whose worth depends on the model. Any other counts as it is written."""
_UNMEASURED = Modify.model_fields.keys() - _MEASURED
_COVERS = 9  # more than any card ignores


def attacks(state: State, model: Model) -> Iterator[Attack]:
    """An attack with each of the model's weapons, in each way that it can be used."""
    for slot, weapon in enumerate(model.profile.weapons):
        ways: list[tuple[AttackKind, Range]] = [("shoot", "short"), ("fight", "short")]
        if weapon.long:
            ways.append(("shoot", "long"))
        for manner, band in ways:
            if not why_not_use(state, model, slot, manner):
                yield aim_attack(state, model, slot, model.base, manner, band, _COVERS)


def other_rolls(state: State, model: Model) -> Iterator[SkillRoll]:
    """A roll of each of the model's skills that needs no weapon."""
    for skill in SKILLS:
        if skill in model.profile.skills and skill not in get_args(WeaponSkill):
            yield skill_roll(state, model, skill, Situation())


def takes_radiation(state: State, model: Model) -> bool:
    immune = model.profile.armour["radiation"].immune
    return not immune or radiation_profile(state, model) is not None


def readings(state: State, model: Model) -> Iterator[object]:
    """Every value that the engine reads off the model, the quickest to find first.

    A passive ability that changes none of them does nothing.
    """
    profile = model.profile
    yield profile.health, profile.counters, profile.has, {*use_icons(state, model)}
    if "luck" in profile.has:
        yield profile.luck, modifier_total(state, model, "dodge")
    yield [stick(state, model, name) for name in profile.sticks if name != "throw"]
    yield dict(_as_written(state, model))
    for kind in DAMAGE_TYPES:
        defence = defence_of(state, DamageSource(model.id, kind))
        yield defence.immune or max(defence.rating, 0)
    for attack in attacks(state, model):
        yield attack.stats, attack.extras, sum(term.amount for term in attack.terms), attack.cover
        yield range_sticks(state, model, attack.slot), melee_reach(state, model, attack.slot)
    for roll in other_rolls(state, model):
        yield roll.purpose, sum(term.amount for term in roll.terms), roll.effect_dice, roll.icons
    parts = parts_of(*(power.ability for power in profile.powers.values()))
    tested = {*_TESTED, *(vars(part).get(verb) for part in parts for verb in ("test", "oppose"))}
    yield [attribute(state, model, name) for name in ATTRIBUTES if name in tested]


def _as_written(state: State, model: Model) -> Iterator[tuple[str, object]]:
    """Each word that is not measured and that the model has, with all that it comes to."""
    for word in _UNMEASURED.intersection([*model.profile.passives, *state.aura_words]):
        values = [each.value for each in modifiers(state, model, word)]
        if all(isinstance(value, int) for value in values):
            total: object = sum(values)
        else:
            total = {each for v in values for each in (v if isinstance(v, tuple) else (v,))}
        if total and (word != "rad_resistance" or takes_radiation(state, model)):
            yield word, total
