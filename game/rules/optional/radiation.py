"""Radiation: one exposure rule and one table of thresholds, run on whichever rule set is chosen.

Rulebook: "Radiation".
"""

import math
from collections.abc import Iterable

from msgspec.structs import replace

from game.content.schema.optional_rules import Exposure, RadiationProfile, RadiationSet, Threshold
from game.rules.abilities.conditions import gain_status, lose_status
from game.rules.abilities.modifiers import attribute, modifier_total
from game.rules.abilities.triggers import ApplyEffects, Cause
from game.rules.attacks.damage import ArmourRoll, DamageSource, deal_damage, defence_of
from game.rules.core.attack_math import IncomingDamage, after_armour
from game.rules.core.dice import Die, SkillTerm
from game.rules.core.events import DieRolled, RadiationExposed, RadsChanged
from game.rules.core.profile import Status
from game.rules.core.skill_rolls import SkillRoll, attribute_test, last_roll
from game.rules.core.state import Model, Roll, RoundExposure, State, Step

RADS = "rads "
"""What the id of a threshold's condition starts with."""


def radiation_profile(state: State, model: Model) -> RadiationProfile | None:
    """How the model takes radiation, or None if it takes none.

    An immune card keeps off all harm, but not the good that rads do to some bodies.
    """
    rules, body = state.battlefield.radiation, model.profile.unit.body
    if rules is None or body in rules.immune:
        return None
    found = rules.bodies.get(body, rules.usual)
    return None if model.profile.armour["radiation"].immune and not found.thrives else found


def takes_radiation(state: State, model: Model, level: str) -> bool:
    body = radiation_profile(state, model)
    return body is not None and level in _rules(state).levels and level not in body.ignores


def feels_in_round(state: State, model: Model, level: str) -> bool:
    """Whether a zone or a glow of this level would add to what the model has met this round."""
    if not takes_radiation(state, model, level):
        return False
    if not model.exposed_this_round:
        return True
    levels, met = _rules(state).levels, model.exposure
    return met is not None and levels[level].strength > levels[met.level].strength


def strongest_level(state: State, levels: Iterable[str]) -> str | None:
    """The strongest of these radiation levels that the rule set has."""
    rules = state.battlefield.radiation
    known = rules.levels if rules else {}
    found = [level for level in levels if level in known]
    return max(found, key=lambda level: (known[level].strength, level), default=None)


def thresholds(state: State, model: Model) -> tuple[Threshold, ...]:
    """The amounts of rads at which something happens to the model, lowest first."""
    body = radiation_profile(state, model)
    if body is None:
        return ()
    rows = _rules(state).usual.thresholds if body.thresholds is None else body.thresholds
    return tuple(sorted(rows or (), key=lambda row: row.at))


def protection(state: State, model: Model) -> int:
    """The model's points of resistance: `rad_resistance`, and its radiation armour with any +1."""
    armour = defence_of(state, DamageSource(model.id, "radiation"))
    return modifier_total(state, model, "rad_resistance") + max(armour.rating, 0) + armour.strong


def resistance(state: State, model: Model) -> int:
    """The number that an exposure's die must equal or beat to give the model rads."""
    rules, body = _rules(state), radiation_profile(state, model)
    share = attribute(state, model, "end") / rules.endurance_per_resistance
    own = (math.ceil(share) if rules.round_up else math.floor(share)) + rules.resistance_bonus
    if body and body.resistance is not None:
        own = body.resistance
    return own + protection(state, model)


def dose(state: State, model: Model, level: str) -> float:
    """The rads that one exposure at a level with a `rate` gives this model."""
    rules, body = _rules(state), radiation_profile(state, model)
    assert body is not None
    resisted = body.resists + rules.resists_per_point * protection(state, model)
    return rules.levels[level].rate * rules.minutes / 60 * max(1 - resisted, 0)


def exposure_test(state: State, model: Model, level: str) -> SkillRoll | None:
    rules = _rules(state)
    if (name := rules.levels[level].test) is None:
        return None
    parts = SkillTerm("radiation", rules.test), SkillTerm("resistance", protection(state, model))
    return attribute_test(state, model, name, *[part for part in parts if part.amount])


def exposure_damage(state: State, model: Model, level: str) -> IncomingDamage:
    """The damage of one exposure, against which resistance counts as armour rating."""
    return IncomingDamage(
        _rules(state).levels[level].damage, -modifier_total(state, model, "rad_resistance")
    )


def expose(state: State, model: Model, level: str, source: str, *, in_round: bool = False) -> None:
    """One whole exposure. With `in_round`, how it goes is noted in `model.exposure`."""
    if not takes_radiation(state, model, level):
        return
    rules, body = _rules(state), radiation_profile(state, model)
    assert body is not None
    counts = model.exposures % rules.every == 0
    model.exposures += 1
    state.emit(RadiationExposed(model.id, level, source, counts))
    if counts:
        if in_round:
            model.exposure = RoundExposure(level)
        each = ApplyEffects(body.each_exposure, Cause(source, model.id, model.id))
        state.push(each, *_exposure_steps(state, model, level, None, in_round))


def expose_in_round(state: State, model: Model, level: str, source: str) -> None:
    """The round's one exposure. A worse level adds only what it would have done beyond the last."""
    met = model.exposure if model.exposed_this_round else None
    model.exposed_this_round = True
    if met is None:
        expose(state, model, level, source, in_round=True)
    else:
        model.exposure = replace(met, level=level)
        state.emit(RadiationExposed(model.id, level, source, counts=True))
        state.push(*_exposure_steps(state, model, level, met, in_round=True))


def _exposure_steps(
    state: State, model: Model, level: str, met: RoundExposure | None, in_round: bool
) -> list[Step]:
    """What a level does beyond the one already met. Dice that were rolled for that one stand."""
    levels, harm = _rules(state).levels, DamageSource(model.id, "radiation")
    now, before = levels[level], levels[met.level] if met else Exposure()
    steps: list[Step] = []
    if met and met.armour:
        steps.append(MoreDamage(model.id, met, level))
    elif now.damage:
        kind = ExposureArmourRoll if in_round else ArmourRoll
        steps.append(kind(harm, exposure_damage(state, model, level)))
    if now.rate:
        taken = dose(state, model, met.level) if met else 0.0
        steps.append(TakeRads(model.id, max(dose(state, model, level) - taken, 0.0)))
    if met and met.failed:
        return [*steps, TakeRads(model.id, max(now.rads - before.rads, 0.0))]
    if now.die and now.die > (before.die or 0):
        steps.append(ResistRoll(model.id, now.die, now.rads, in_round, before.die or 0))
    if now.test != before.test and (test := exposure_test(state, model, level)):
        steps += [*test.steps(state), ResolveRadiationTest(model.id, now.rads, in_round)]
    return steps


class ExposureArmourRoll(ArmourRoll, frozen=True, tag="ExposureArmourRoll"):
    """An Armour roll that is remembered, in case the model meets a worse level this round."""

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        model = state.models[self.source.victim]
        if model.exposure:
            model.exposure = replace(model.exposure, armour=state.battlefield.dice.armour[faces[0]])
        super().resolve(state, faces)


class MoreDamage(Step, frozen=True, tag="MoreDamage"):
    """What a worse level gets past the Armour die that was rolled for the weaker one."""

    model: int
    met: RoundExposure
    level: str

    def run(self, state: State) -> None:
        model, harm = state.models[self.model], DamageSource(self.model, "radiation")
        before, now = (
            after_armour(
                exposure_damage(state, model, level), defence_of(state, harm), self.met.armour
            )
            for level in (self.met.level, self.level)
        )
        deal_damage(state, harm, now - before)


class ResistRoll(Roll, frozen=True, tag="ResistRoll"):
    """Rolls an exposure's die against the model's resistance."""

    model: int
    sides: int
    rads: float
    in_round: bool = False
    resisted: int = 0
    """The sides of a smaller die that it has resisted. Only higher faces count, so that the two
    rolls together are as likely to harm it as this one alone."""

    def dice(self, state: State) -> tuple[Die, ...]:
        return (Die("radiation", self.sides),)

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        resisting = max(
            resistance(state, state.models[self.model]), self.resisted + 1 if self.resisted else 0
        )
        purpose = f"radiation, against resistance {resisting}"
        state.emit(DieRolled(self.model, purpose, self.dice(state)[0], faces[0]))
        if faces[0] + 1 >= resisting:
            _fail_to_resist(state, self)


class ResolveRadiationTest(Step, frozen=True, tag="TestedForRads"):
    """Applies the result of an exposure's attribute test."""

    model: int
    rads: float
    in_round: bool = False

    def run(self, state: State) -> None:
        if not last_roll(state).success:
            _fail_to_resist(state, self)


def _fail_to_resist(state: State, step: ResistRoll | ResolveRadiationTest) -> None:
    model = state.models[step.model]
    if step.in_round and model.exposure:
        model.exposure = replace(model.exposure, failed=True)
    state.push(TakeRads(model.id, step.rads))


class TakeRads(Step, frozen=True, tag="TakeRads"):
    """Add rads that no resistance reduces. A negative amount is a cure."""

    model: int
    amount: float

    def run(self, state: State) -> None:
        model = state.models[self.model]
        if model.place != "table" or (self.amount > 0 and radiation_profile(state, model) is None):
            return
        before, model.rads = model.rads, max(round(model.rads + self.amount, 4), 0.0)
        if model.rads == before:
            return
        state.emit(RadsChanged(model.id, round(model.rads - before, 4), model.rads))
        crossed = [row for row in thresholds(state, model) if before < row.at <= model.rads]
        state.push(
            *[ApplyEffects(row.do, Cause("Radiation", model.id, model.id)) for row in crossed]
        )
        apply_thresholds(state, model)


def apply_thresholds(state: State, model: Model) -> None:
    """Make the model's conditions those of the rows that its rads have reached."""
    body = radiation_profile(state, model)
    rows = [row for row in thresholds(state, model) if row.condition]
    reached = [row for row in rows if row.at <= model.rads]
    applying = reached if body and body.adds_up else reached[-1:]
    kept = {f"{RADS}{row.at:g}" for row in applying}
    for name in model.profile.conditions:
        if name.startswith(RADS) and name not in kept:
            lose_status(state, model, name)
    for row in applying:
        assert row.condition is not None
        gain_status(state, model, Status(f"{RADS}{row.at:g}", row.condition), None, None)


def _rules(state: State) -> RadiationSet:
    rules = state.battlefield.radiation
    assert rules is not None
    return rules
