"""Prepare, reactions, and the quick actions that an ability hands out.

Rulebook: "Prepare and reactions", "Tabletop rulings".
"""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from game.content.schema.abilities.modify import Hostility
from game.content.schema.abilities.provisos import ActionKind
from game.content.schema.words import UseIcon
from game.rules.abilities.conditions import begin_timed_action, finish_timed_action
from game.rules.abilities.enemy_tests import enemy_test
from game.rules.abilities.modifiers import ignores, modifier_list, reaction_room, stick, why_cannot
from game.rules.abilities.triggers import trigger_steps
from game.rules.attacks import Fight, Shoot, Throw
from game.rules.core.events import ActionStarted, ActionTestFailed
from game.rules.core.measuring import sees, within
from game.rules.core.model_action import ModelAction, Noise
from game.rules.core.situation import Pace, Situation
from game.rules.core.skill_rolls import SkillRoll, attribute_test, last_roll
from game.rules.core.state import NEUTRAL, Action, Decision, Decline, Model, State, Step
from game.rules.movement import LeaveTable, Move
from game.rules.movement.charge import BONUS_DICE, Charge
from game.rules.movement.height import Climb
from game.rules.objectives.expertise import Expertise


class Prepare(ModelAction, frozen=True, kw_only=True, tag="Prepare"):
    """Take a reaction marker."""

    icon = "prepare"
    noise = None

    @classmethod
    def candidates(cls, state: State, model: Model, pace: Pace) -> Iterator[Self]:
        yield cls(model=model.id, pace=pace)

    def why_not(self, state: State) -> str | None:
        model = state.models[self.model]
        if model.prepared and not reaction_room(state, model):
            held = "all its reaction markers" if model.spare_markers else "a reaction marker"
            return f"{model.name} already has {held}."
        return why_cannot(state, model, "prepare")

    def perform(self, state: State) -> None:
        model = state.models[self.model]
        model.set_reaction_markers(model.reaction_markers + 1)
        state.push(*trigger_steps(model, "prepares"))


QUICK_ACTIONS: tuple[type[ModelAction], ...] = (
    Shoot,
    Fight,
    Charge,
    Move,
    Climb,
    LeaveTable,
    Expertise,
    Prepare,
)
"""The actions that a use icon can buy, and that are offered as choices."""

TestedAction = Move | Charge | Climb | LeaveTable | Expertise
"""The actions that may need a test first. An attack's test is part of the attack."""


def kind_of(act: ModelAction) -> ActionKind:
    """What an `if` calls the action."""
    if act.icon == "attack":
        return "fight" if isinstance(act, Fight) else "shoot"
    return "charge" if isinstance(act, Charge) else act.icon or "ability"


class FinishAction(Step, frozen=True, tag="FinishAction"):
    """Remembers the action, ends what lasted until it, and sets off `acts` abilities."""

    model: int
    kind: ActionKind

    def run(self, state: State) -> None:
        model = state.models[self.model]
        model.last_action = self.kind
        state.push(*trigger_steps(model, "acts"))
        finish_timed_action(state, model)


def begin_action(state: State, act: ModelAction) -> None:
    """Begin an action that has been judged and paid for."""
    model = state.models[act.model]
    bonus = model.charge_bonus
    state.emit(ActionStarted(act))
    remembered = state.battlefield.remembers and act.pace != "free"
    if remembered:
        state.push(FinishAction(model.id, kind_of(act)))
        begin_timed_action(model)
    if isinstance(act, TestedAction) and (tests := required_tests(state, act)):
        state.push(*tests[0].steps(state), ResolveRequiredTest(act, tuple(tests[1:])))
    else:
        act.perform(state)
    if remembered and act.pace == "action":
        model.spent_actions += (kind_of(act),)
    if act.pace != "free" and model.charge_bonus is bonus:
        model.charge_bonus = None


def required_tests(state: State, act: TestedAction) -> list[SkillRoll]:
    """The tests that the model must pass to do this: for being sick, and those that enemies set."""
    model, tests = state.models[act.model], []
    needed = modifier_list(state, model, "needs_test")
    again = "second_move" in needed and model.moved and isinstance(act, Move | Charge | Climb)
    if again or ("charge" in needed and isinstance(act, Charge)):
        tests.append(attribute_test(state, model, "end"))
    deeds: dict[int, set[Hostility]] = {act.target: {"charge"}} if isinstance(act, Charge) else {}
    if act.pace == "reaction":
        for asked in [step for step in state.stack if isinstance(step, Reaction)][-1:]:
            deeds.setdefault(asked.enemy, set()).add("react")
    for enemy, done in deeds.items():
        if test := enemy_test(state, model, state.models[enemy], done, Situation(pace=act.pace)):
            tests.append(test)
    return tests


class ResolveRequiredTest(Step, frozen=True, tag="Strained"):
    """Carries out the action once the model has passed all its `required_tests`."""

    act: TestedAction
    later: tuple[SkillRoll, ...] = ()

    def run(self, state: State) -> None:
        if not last_roll(state).success:
            state.emit(ActionTestFailed(self.act.model))
        elif state.models[self.act.model].place != "table" or self.act.why_not(state):
            return
        elif self.later:
            state.push(*self.later[0].steps(state), replace(self, later=self.later[1:]))
        else:
            self.act.perform(state)


def reactors(state: State, enemy: Model, noise: Noise) -> list[Model]:
    """The prepared models that may react to what this enemy has just done where it stands."""
    prepared = [m for m in state.models if m.prepared and m.side not in (enemy.side, NEUTRAL)]
    if not prepared or enemy.place != "table" or ignores(state, enemy, "reactions"):
        return []
    lengths, sticks = 1 if noise == "other" else 2, state.battlefield.sticks
    return [
        model
        for model in prepared
        if within(model.base, enemy.base, lengths * sticks[stick(state, model, "awareness")])
        and (noise == "attack" or sees(state, model.base, enemy.base))
        and not (why_cannot(state, model, "react") or why_cannot(state, model, "quick"))
    ]


def reactions_to(state: State, act: ModelAction) -> list[Step]:
    if act.noise is None or act.pace not in ("action", "quick"):
        return []
    side = state.models[act.model].side
    about = act.model, act.noise, (), act.target if isinstance(act, Charge) else None
    if side == NEUTRAL:
        return [Reaction(0, *about), Reaction(1, *about)]
    return [Reaction(1 - side, *about)]


def _has_won_battle_cry(model: Model) -> bool:
    return model.charge_bonus is not None and model.charge_bonus.dice == BONUS_DICE


class Reaction(Decision, frozen=True, tag="Reaction"):
    """Asks a side to react, again after each reaction, until it declines or has none left."""

    between_actions = True

    enemy: int
    noise: Noise
    reacted: tuple[int, ...] = ()
    """Those that have reacted and still hold a marker, which must wait for another action."""
    charged: int | None = None
    """The target, if the action was a Charge."""

    def models(self, state: State) -> list[Model]:
        enemy = state.models[self.enemy]
        if not (found := reactors(state, enemy, self.noise)):
            return found
        if state.battlefield.rules.battle_cry_stops_reaction and _has_won_battle_cry(enemy):
            found = [model for model in found if model.id != self.charged]
        return [
            model for model in found if model.side == self.side and model.id not in self.reacted
        ]

    def waits(self, state: State) -> bool:
        return bool(self.models(state))

    def choices(self, state: State) -> Iterator[Action]:
        for model in self.models(state):
            for kind in QUICK_ACTIONS:
                acts = kind.offers(state, model, "reaction")
                yield from (act for act in acts if not self._why_not_kind(state, act))
        yield Decline()

    def why_not(self, state: State, action: Action) -> str | None:
        if isinstance(action, Decline):
            return None
        if not isinstance(action, ModelAction) or action.pace != "reaction":
            return "React with a quick action, or decline."
        if all(model.id != action.model for model in self.models(state)):
            return "That model cannot react to this."
        return self._why_not_kind(state, action) or action.why_not(state)

    def decide(self, state: State, action: Action) -> None:
        if isinstance(action, ModelAction):
            model = state.models[action.model]
            model.set_reaction_markers(model.reaction_markers - 1)
            state.push(replace(self, reacted=self.reacted + (model.id,) * model.prepared))
            begin_action(state, action)

    def _why_not_kind(self, state: State, act: ModelAction) -> str | None:
        if act.icon in (None, "prepare"):
            return "That cannot be a reaction."
        if isinstance(act, Throw) or (isinstance(act, Shoot | Fight) and act.target != self.enemy):
            return "A reacting attack must target the enemy that acted."
        model = state.models[act.model]
        if isinstance(act, Shoot) and model.engaged and model.id != self.charged:
            return f"{model.name} is engaged and cannot shoot."
        return None


class GrantedAction(Decision, frozen=True, tag="Order"):
    """An ability lets the model take one quick action now. It triggers no reactions."""

    model: int
    icons: tuple[UseIcon, ...]
    source: str

    def acts(self, state: State) -> Iterator[ModelAction]:
        for kind in QUICK_ACTIONS:
            if kind.icon in self.icons:
                yield from kind.offers(state, state.models[self.model], "order")

    def waits(self, state: State) -> bool:
        model = state.models[self.model]
        able = self.side != NEUTRAL and model.place == "table"
        able = able and not why_cannot(state, model, "quick")
        fighting_on = state.on_table(0) and state.on_table(1)
        return able and bool(fighting_on) and next(self.acts(state), None) is not None

    def choices(self, state: State) -> Iterator[Action]:
        yield from self.acts(state)
        yield Decline()

    def why_not(self, state: State, action: Action) -> str | None:
        if isinstance(action, Decline):
            return None
        if not isinstance(action, ModelAction) or (action.model, action.pace) != (
            self.model,
            "order",
        ):
            return f"{self.source} gives {state.models[self.model].name} one quick action."
        if action.icon not in self.icons:
            return f"{self.source} allows only: {', '.join(self.icons)}."
        return action.why_not(state)

    def decide(self, state: State, action: Action) -> None:
        if isinstance(action, ModelAction):
            begin_action(state, action)
