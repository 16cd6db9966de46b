"""The opposed roll: an ability's holder rolls, and then its subject rolls against that.

Rulebook: "Rolling a skill".
"""

from game.content.schema.abilities.verbs import Oppose
from game.content.schema.words import ATTRIBUTES, SKILLS
from game.rules.abilities.triggers import ApplyEffects, Cause
from game.rules.core.dice import SkillTerm
from game.rules.core.events import OpposedRollResolved
from game.rules.core.situation import Situation
from game.rules.core.skill_rolls import (
    SkillRoll,
    attribute_test,
    opposed_win,
    skill_roll,
    successful_face,
)
from game.rules.core.state import Model, State, Step


def _roll_of(
    state: State, model: Model, word: str, other: Model, *extra: SkillTerm
) -> SkillRoll | None:
    """None for a skill that the model lacks, which counts as a failure."""
    for name in ATTRIBUTES:
        if name == word:
            return attribute_test(state, model, name, *extra)
    for skill in SKILLS:
        if skill == word and skill in model.profile.skills:
            return skill_roll(state, model, skill, Situation(other=other.id, pace="free"), *extra)
    return None


def _parties(state: State, cause: Cause) -> tuple[Model, Model]:
    """The holder and the subject. An event has no holder, so its subject makes both rolls."""
    assert cause.subject is not None
    holder = cause.subject if cause.holder is None else cause.holder
    return state.models[holder], state.models[cause.subject]


def opposed_rolls(
    state: State, effect: Oppose, cause: Cause
) -> tuple[SkillRoll | None, SkillRoll | None]:
    """The holder's roll and the subject's."""
    holder, subject = _parties(state, cause)
    extra = [SkillTerm(cause.source, effect.modifier)] * bool(effect.modifier)
    return (
        _roll_of(state, holder, effect.oppose, subject, *extra),
        _roll_of(state, subject, effect.against, holder),
    )


class OpposedRoll(Step, frozen=True, tag="OpposedRoll"):
    """Runs before the holder's roll, between the two rolls, and after the subject's."""

    effect: Oppose
    cause: Cause
    faces: tuple[int, ...] = ()
    """The `successful_face` of each roll that has been read."""
    has_rolled: bool = False
    """A roll has just been made, and is still to be read."""

    def run(self, state: State) -> None:
        effect, cause = self.effect, self.cause
        faces = (*self.faces, successful_face(state)) if self.has_rolled else self.faces
        if len(faces) == 2 or faces == (0,):
            # A holder who fails cannot win, so the subject need not roll.
            won = bool(faces[0] and opposed_win(*faces))
            holder, subject = _parties(state, cause)
            state.emit(OpposedRollResolved(holder.id, subject.id, won))
            state.push(ApplyEffects(effect.success if won else effect.failure, cause))
        elif roll := opposed_rolls(state, effect, cause)[len(faces)]:
            state.push(*roll.steps(state), OpposedRoll(effect, cause, faces, has_rolled=True))
        else:
            state.push(OpposedRoll(effect, cause, (*faces, 0)))
