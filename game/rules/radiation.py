"""Radiation: one exposure rule and one table of thresholds, run on whichever rule set is chosen."""

import math

from game.content.optional_rules import Constitution, RadiationSet, Threshold
from game.rules.conditions import gain_status, lose_status
from game.rules.damage import ArmourRoll, Harm
from game.rules.dice import Die, Term
from game.rules.events import DieRolled, Exposed, RadsChanged
from game.rules.modifiers import attribute, total
from game.rules.profile import Status
from game.rules.skills import SkillRoll, attribute_test, rolled
from game.rules.state import Model, Roll, State, Step
from game.rules.strike import Blow
from game.rules.triggers import Cause, Effects


def constitution(state: State, model: Model) -> Constitution | None:
    """How the model takes radiation, or None if it takes none."""
    rules, body = state.battlefield.radiation, model.profile.unit.body
    return None if rules is None or body in rules.immune else rules.bodies.get(body, rules.usual)


def feels(state: State, model: Model, level: str) -> bool:
    body = constitution(state, model)
    return body is not None and level in _rules(state).levels and level not in body.ignores


def thresholds(state: State, model: Model) -> tuple[Threshold, ...]:
    body = constitution(state, model)
    if body is None:
        return ()
    rows = _rules(state).usual.thresholds if body.thresholds is None else body.thresholds
    return tuple(sorted(rows or (), key=lambda row: row.at))


def resistance(state: State, model: Model) -> int:
    """What an exposure's die must equal or beat."""
    rules, body = _rules(state), constitution(state, model)
    share = attribute(state, model, "end") / rules.endurance_per_resistance
    own = (math.ceil(share) if rules.round_up else math.floor(share)) + rules.resistance_bonus
    if body and body.resistance is not None:
        own = body.resistance
    return own + total(state, model, "rad_resistance")


def dose(state: State, model: Model, level: str) -> float:
    """The rads that one exposure at a level with a `rate` gives this model."""
    rules, body = _rules(state), constitution(state, model)
    assert body is not None
    resisted = body.resists + rules.resists_per_point * total(state, model, "rad_resistance")
    return rules.levels[level].rate * rules.minutes / 60 * max(1 - resisted, 0)


def exposure_test(state: State, model: Model, level: str) -> SkillRoll | None:
    rules = _rules(state)
    if (name := rules.levels[level].test) is None:
        return None
    parts = Term("radiation", rules.test), Term("resistance", total(state, model, "rad_resistance"))
    return attribute_test(state, model, name, *[part for part in parts if part.amount])


def exposure_blow(state: State, model: Model, level: str) -> Blow:
    """Resistance counts as armour rating."""
    return Blow(_rules(state).levels[level].damage, -total(state, model, "rad_resistance"))


def expose(state: State, model: Model, level: str, source: str) -> None:
    if not feels(state, model, level):
        return
    rules, body = _rules(state), constitution(state, model)
    assert body is not None
    exposure, counts = rules.levels[level], model.exposures % rules.every == 0
    model.exposures += 1
    state.emit(Exposed(model.id, level, source, counts))
    if not counts:
        return
    steps: list[Step] = [Effects(body.each_exposure, Cause(source, model.id, model.id))]
    if exposure.damage:
        steps.append(ArmourRoll(Harm(model.id, "radiation"), exposure_blow(state, model, level)))
    if exposure.rate:
        steps.append(TakeRads(model.id, dose(state, model, level)))
    if exposure.die:
        steps.append(ResistRoll(model.id, exposure.die, exposure.rads))
    if test := exposure_test(state, model, level):
        steps += [*test.steps(state), TestedForRads(model.id, exposure.rads)]
    state.push(*steps)


class ResistRoll(Roll, frozen=True, tag="ResistRoll"):
    model: int
    sides: int
    rads: float

    def dice(self, state: State) -> tuple[Die, ...]:
        return (Die("radiation", self.sides),)

    def land(self, state: State, faces: tuple[int, ...]) -> None:
        resisting = resistance(state, state.models[self.model])
        purpose = f"radiation, against resistance {resisting}"
        state.emit(DieRolled(self.model, purpose, self.dice(state)[0], faces[0]))
        if faces[0] + 1 >= resisting:
            state.push(TakeRads(self.model, self.rads))


class TestedForRads(Step, frozen=True, tag="TestedForRads"):
    model: int
    rads: float

    def run(self, state: State) -> None:
        if not rolled(state).success:
            state.push(TakeRads(self.model, self.rads))


class TakeRads(Step, frozen=True, tag="TakeRads"):
    """Past any resistance. A negative amount is a cure."""

    model: int
    amount: float

    def run(self, state: State) -> None:
        model = state.models[self.model]
        if model.place != "table" or constitution(state, model) is None:
            return
        before, model.rads = model.rads, max(round(model.rads + self.amount, 4), 0.0)
        if model.rads == before:
            return
        state.emit(RadsChanged(model.id, round(model.rads - before, 4), model.rads))
        crossed = [row for row in thresholds(state, model) if before < row.at <= model.rads]
        state.push(*[Effects(row.do, Cause("Radiation", model.id, model.id)) for row in crossed])
        suffer_thresholds(state, model)


def suffer_thresholds(state: State, model: Model) -> None:
    """Make the model's conditions those of the rows that its rads have reached."""
    body = constitution(state, model)
    rows = [row for row in thresholds(state, model) if row.condition]
    reached = [row for row in rows if row.at <= model.rads]
    applying = reached if body and body.adds_up else reached[-1:]
    for row in rows:
        if row not in applying:
            lose_status(state, model, f"rads {row.at:g}")
    for row in applying:
        assert row.condition is not None
        gain_status(state, model, Status(f"rads {row.at:g}", row.condition), None, None)


def _rules(state: State) -> RadiationSet:
    rules = state.battlefield.radiation
    assert rules is not None
    return rules
