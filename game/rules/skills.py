"""Rolling a skill or testing an attribute. The step that follows reads `rolled(state)`."""

from msgspec.structs import replace

from game.content.words import Attribute, EffectDie, Skill
from game.rules.dice import NO_ICONS, Die, Icons, Result, Term, skill_value
from game.rules.events import Gained, SkillRolled
from game.rules.luck import LuckOffer
from game.rules.modifiers import attribute, listed, skill_terms, terms
from game.rules.situation import Situation
from game.rules.state import Model, Roll, State, Step


def rolled(state: State) -> Result:
    assert state.result is not None
    return state.result


class SkillRoll(Roll, frozen=True):
    model: int
    purpose: str
    terms: tuple[Term, ...]
    effect_dice: tuple[EffectDie, ...] = ()
    icons: Icons = NO_ICONS
    earns_ap: bool = False

    def dice(self, state: State) -> tuple[Die, ...]:
        box = state.battlefield.dice
        return box.skill_die, *box.effect_dice(self.effect_dice)

    def land(self, state: State, faces: tuple[int, ...]) -> None:
        box = state.battlefield.dice
        face, icons = box.skill[faces[0]], box.shown(self.effect_dice, faces[1:], self.icons)
        state.result = result = Result(skill_value(self.terms), face.value, icons, face.cp)
        dice = tuple(zip(self.effect_dice, faces[1:], strict=True))
        state.emit(SkillRolled(self.model, self.purpose, self.terms, faces[0], dice, result))
        if face.ap and self.earns_ap and state.active:
            state.active.ap += 1
            state.emit(Gained(self.model, "ap", 1))

    def with_luck(self, state: State) -> tuple[Step, Step]:
        return self, OfferAccuracy(state.models[self.model].side, self.model)


def skill_roll(
    state: State, model: Model, skill: Skill, situation: Situation, *extra: Term
) -> SkillRoll:
    """A roll of a skill that is not an attack."""
    return SkillRoll(
        model.id,
        skill,
        (*skill_terms(state, model, skill, situation), *extra),
        state.battlefield.dice.handful(listed(state, model, "dice", situation)),
        Icons.counting(listed(state, model, "icons", situation)),
        earns_ap=situation.pace == "action",
    )


def attribute_test(state: State, model: Model, name: Attribute, *, hard: bool = False) -> SkillRoll:
    situation = Situation(attribute=name)
    parts = [Term(name.upper(), attribute(state, model, name, situation))]
    parts += terms(state, model, "tests", situation)
    if hard:
        parts.append(Term("hard", state.battlefield.rules.modifiers.hard_test))
    return SkillRoll(model.id, name, tuple(parts))


class OfferAccuracy(LuckOffer, frozen=True):
    use = "accuracy"

    def matters(self, state: State) -> bool:
        spare = rolled(state).margin
        return spare is not None and -state.battlefield.rules.modifiers.luck <= spare < 0

    def benefit(self, state: State) -> Step:
        state.result = replace(rolled(state), token_spent=True)
        return ShiftRoll(state.battlefield.rules.modifiers.luck)


class ShiftRoll(Step, frozen=True):
    amount: int

    def run(self, state: State) -> None:
        result = rolled(state)
        state.result = replace(result, luck=result.luck + self.amount)
