"""Rolling a skill or testing an attribute. The next step reads `last_roll(state)`.

Rulebook: "Rolling a skill".
"""

from collections.abc import Iterator

from msgspec.structs import replace

from game.content.schema.abilities import Trigger
from game.content.schema.words import Attribute, EffectDie, Skill
from game.rules.abilities.modifiers import (
    added_attributes,
    attribute,
    modifier_list,
    modifier_terms,
    modifiers,
    skill_terms,
    use_limited,
)
from game.rules.abilities.triggers import trigger_steps
from game.rules.core.dice import NO_ICONS, Die, Icons, RollResult, SkillTerm, skill_value
from game.rules.core.events import Rerolled, ResourceGained, RollChanged, SkillRolled
from game.rules.core.luck import LuckOffer
from game.rules.core.roll_changes import NO_CHANGES, RollChanges, recounted, rerolled
from game.rules.core.situation import Situation
from game.rules.core.state import NEUTRAL, Action, Decision, Decline, Model, Roll, State, Step


def last_roll(state: State) -> RollResult:
    assert state.result is not None
    return state.result


def successful_face(state: State) -> int:
    """The face of the last roll, or 0 for a failure, which any success beats."""
    result = last_roll(state)
    return (result.face or 0) if result.success else 0


def opposed_win(first: int, second: int) -> bool | None:
    """Whether the first to roll wins, from each `successful_face`. None if both failed."""
    return first >= second if first or second else None


class ChangeableRoll(Roll, frozen=True):
    """A roll that ends in effect dice, which abilities may reroll and recount."""

    def roller(self) -> tuple[int, tuple[EffectDie, ...], RollChanges]:
        """The model, its effect dice, and what is done to them."""
        raise NotImplementedError

    def settle(self, state: State, faces: tuple[int, ...]) -> None:
        """Act on the faces that are left once any rerolls are over."""
        raise NotImplementedError

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        model, dice, changes = self.roller()
        first, box = len(faces) - len(dice), state.battlefield.dice
        again = rerolled(box, changes, dice, faces[first:]) if changes.rerolls else None
        if not again:
            self.settle(state, faces)
            return
        for place, change in again.items():
            state.emit(RollChanged(model, change.made(dice[place], 1), faces[first + place]))
        state.push(RerollDice(faces, tuple(first + place for place in again)), self)

    def icons_shown(self, state: State, faces: tuple[int, ...], fixed: Icons) -> Icons:
        """What these faces of the effect dice count as."""
        model, dice, changes = self.roller()
        icons = state.battlefield.dice.shown(dice, faces, fixed)
        if changes.recounts:
            icons, made = recounted(icons, changes)
            for change in made:
                state.emit(RollChanged(model, change))
        return icons


class RerollDice(Roll, frozen=True, tag="RerollDice"):
    """Lies just above its roll on the stack, and settles it."""

    faces: tuple[int, ...]
    places: tuple[int, ...]
    """Those of the faces that are rolled again."""

    def dice(self, state: State) -> tuple[Die, ...]:
        roll = next(step for step in reversed(state.stack) if isinstance(step, ChangeableRoll))
        dice = roll.dice(state)
        return tuple([dice[place] for place in self.places])

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        roll, new = state.stack.pop(), dict(zip(self.places, faces, strict=True))
        assert isinstance(roll, ChangeableRoll)
        roll.settle(state, tuple([new.get(place, old) for place, old in enumerate(self.faces)]))


class SkillRoll(ChangeableRoll, frozen=True, tag="SkillRoll"):
    """A roll of the Skill die and any effect dice, for a skill or an attribute test."""

    model: int
    situation: Situation
    terms: tuple[SkillTerm, ...]
    effect_dice: tuple[EffectDie, ...] = ()
    icons: Icons = NO_ICONS
    is_reroll: bool = False
    ap_earned: bool = False
    """Whether the roll that this reroll replaces has already earned the Action Point."""
    changes: RollChanges = NO_CHANGES

    def roller(self) -> tuple[int, tuple[EffectDie, ...], RollChanges]:
        return self.model, self.effect_dice, self.changes

    @property
    def purpose(self) -> str:
        return self.situation.skill or self.situation.attribute or ""

    def dice(self, state: State) -> tuple[Die, ...]:
        box = state.battlefield.dice
        return box.skill_die, *box.effect_dice(self.effect_dice)

    def settle(self, state: State, faces: tuple[int, ...]) -> None:
        face = state.battlefield.dice.skill[faces[0]]
        icons = self.icons_shown(state, faces[1:], self.icons)
        state.result = result = RollResult(skill_value(self.terms), face.value, icons, face.cp)
        dice = tuple(zip(self.effect_dice, faces[1:], strict=True))
        state.emit(SkillRolled(self.model, self.purpose, self.terms, faces[0], dice, result))
        if not (self.situation.attack_kind or self.is_reroll):
            words = (
                ("skill", "skill_value", "dice", "icons") if self.situation.skill else ("tests",)
            )
            use_limited(state, state.models[self.model], (*words, "add"), self.situation)
        own_action = self.situation.skill and self.situation.pace == "action"
        if face.ap and own_action and state.active and not self.ap_earned:
            state.active.ap += 1
            state.emit(ResourceGained(self.model, "ap", 1))
        if not result.success and not self.is_reroll:
            state.push(*_second_chance(state, replace(self, ap_earned=self.ap_earned or face.ap)))

    def steps(self, state: State) -> list[Step]:
        """The steps of a roll that is not an attack: the roll, its Luck and its triggers."""
        model = state.models[self.model]
        steps: list[Step] = [self, OfferAccuracy(model.side, model.id)]
        if "passes_test" in model.profile.triggers or "fails_test" in model.profile.triggers:
            steps.append(AfterTest(model.id, self.situation))
        return steps


def skill_roll(
    state: State, model: Model, skill: Skill, situation: Situation, *extra: SkillTerm
) -> SkillRoll:
    """A roll of a skill that is not an attack."""
    situation = replace(situation, skill=skill, attribute=model.profile.attribute_of(skill))
    return SkillRoll(
        model.id,
        situation,
        (*skill_terms(state, model, skill, situation), *extra),
        state.battlefield.dice.capped(modifier_list(state, model, "dice", situation)),
        Icons.from_names(modifier_list(state, model, "icons", situation)),
    )


def attribute_test(state: State, model: Model, name: Attribute, *extra: SkillTerm) -> SkillRoll:
    situation = Situation(attribute=name)
    parts = [SkillTerm(name.upper(), attribute(state, model, name, situation))]
    parts += modifier_terms(state, model, "tests", situation) + added_attributes(
        state, model, situation
    )
    return SkillRoll(model.id, situation, (*parts, *extra))


class AfterTest(Step, frozen=True, tag="AfterTest"):
    """Sets off the model's abilities that wait for a passed or a failed test."""

    model: int
    situation: Situation

    def run(self, state: State) -> None:
        result = last_roll(state)
        trigger: Trigger = "passes_test" if result.success else "fails_test"
        state.push(
            *trigger_steps(state.models[self.model], trigger, self.situation), RestoreRoll(result)
        )


class RestoreRoll(Step, frozen=True, tag="Recall"):
    """Restores `state.result` after abilities that may have rolled dice of their own."""

    result: RollResult

    def run(self, state: State) -> None:
        state.result = self.result


def _second_chance(state: State, roll: SkillRoll) -> list[Step]:
    model = state.models[roll.model]
    if not (rerolls := modifiers(state, model, "reroll", roll.situation)):
        return []
    kinds = {modifier.value for modifier in rerolls}
    if "with_luck" in kinds:
        roll = replace(roll, terms=(*roll.terms, SkillTerm("LUC", attribute(state, model, "luc"))))
    if kinds - {"wrecking"}:
        return _reroll(state, roll, wrecked=None)
    at_stake = last_roll(state).face is None and roll.situation.slot is not None
    return [OfferReroll(model.side, roll)] if at_stake and model.side != NEUTRAL else []


def _reroll(state: State, roll: SkillRoll, wrecked: int | None) -> list[Step]:
    use_limited(state, state.models[roll.model], ("reroll",), roll.situation)
    state.emit(Rerolled(roll.model, wrecked))
    steps = trigger_steps(state.models[roll.model], "rerolls", roll.situation)
    return [*steps, replace(roll, is_reroll=True)]


class Reroll(Action, frozen=True, tag="Reroll"):
    """Take the reroll that is offered."""


class OfferReroll(Decision, frozen=True, tag="OfferReroll"):
    """An offer to reroll an X. The reroll breaks the weapon, whatever it shows."""

    roll: SkillRoll

    def choices(self, state: State) -> Iterator[Action]:
        yield Reroll()
        yield Decline()

    def decide(self, state: State, action: Action) -> None:
        slot = self.roll.situation.slot
        if isinstance(action, Reroll) and slot is not None:
            state.models[self.roll.model].broken_weapons += (slot,)
            state.push(*_reroll(state, self.roll, slot))


class OfferAccuracy(LuckOffer, frozen=True, tag="OfferAccuracy"):
    """An offer to spend Luck on a roll that has narrowly failed."""

    use = "accuracy"

    def matters(self, state: State) -> bool:
        spare = last_roll(state).margin
        return spare is not None and -state.battlefield.rules.modifiers.luck <= spare < 0

    def benefit(self, state: State) -> Step:
        state.result = replace(last_roll(state), token_spent=True)
        return ShiftRoll(state.battlefield.rules.modifiers.luck)


class ShiftRoll(Step, frozen=True, tag="ShiftRoll"):
    """Makes the last roll better by `amount`, or worse if that is negative."""

    amount: int

    def run(self, state: State) -> None:
        result = last_roll(state)
        state.result = replace(result, luck=result.luck + self.amount)
