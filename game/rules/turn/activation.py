"""One model's activation: its actions, and the quick actions that its AP buy.

Rulebook: "Rounds and turns", "Action Points".
"""

from collections.abc import Iterator, Sequence

from game.content.schema.words import UseIcon
from game.rules.abilities.activated import UseAbility, costs_karma
from game.rules.abilities.conditions import count_down
from game.rules.abilities.limits import renew_limits
from game.rules.abilities.mines import CheckMines
from game.rules.abilities.modifiers import modifier_list, modifier_total, why_cannot
from game.rules.abilities.triggers import trigger_steps
from game.rules.core.events import Activated
from game.rules.core.model_action import ModelAction
from game.rules.core.situation import Pace
from game.rules.core.state import NEUTRAL, Action, Activation, Decision, Model, State, Step
from game.rules.objectives.markers import FinishMove
from game.rules.optional.arenas import StepToArena
from game.rules.optional.zones import CheckHazards
from game.rules.turn.creatures import creature_action
from game.rules.turn.reactions import QUICK_ACTIONS, Prepare, begin_action, reactions_to

MODEL_ACTIONS: tuple[type[ModelAction], ...] = (*QUICK_ACTIONS, UseAbility, StepToArena)


class EndActivation(Action, frozen=True, tag="EndActivation"):
    """End the activation, giving up whatever is left to spend."""


def use_icons(state: State, model: Model) -> list[UseIcon]:
    return list(
        dict.fromkeys([*model.profile.unit.ap_icons, *modifier_list(state, model, "ap_icons")])
    )


def new_activation(state: State, model: Model) -> Activation:
    model.turn, model.spent_actions = "used", ()
    model.set_reaction_markers(0)
    actions = state.battlefield.rules.actions + modifier_total(state, model, "actions")
    state.active = Activation(model.id, max(actions, 0))
    renew_limits(state, "activation")
    _renew_heavy_attacks(state)
    return state.active


def _renew_heavy_attacks(state: State) -> None:
    if state.battlefield.rules.heavy_attack_per == "activation":
        for model in state.models:
            model.fired_heavy = False


class BeginActivation(Step, frozen=True, tag="Activating"):
    """Starts a model's activation, if it is still on the table."""

    model: int

    def run(self, state: State) -> None:
        model = state.models[self.model]
        if model.place == "table":
            new_activation(state, model)
            state.emit(Activated(model.id))
            steps = trigger_steps(model, "activates")
            if state.battlefield.perilous:
                steps.append(CheckHazards(model.id, model.base))
            if state.mines:
                steps.append(CheckMines(model.id, model.base, (), model.base))
            state.push(
                *steps, FinishMove(model.id), NextAction(model.id), FinishActivation(model.id)
            )


class NextAction(Step, frozen=True, tag="NextAction"):
    """Sets off any `is_about_to_act` abilities, and then asks for the next action."""

    between_actions = True

    model: int

    def run(self, state: State) -> None:
        model = state.models[self.model]
        steps: list[Step] = []
        if state.active and state.active.actions and not state.active.pre_action_fired:
            state.active.pre_action_fired = True
            steps = trigger_steps(model, "is_about_to_act")
        state.push(*steps, ChooseAction(model.side, model.id))


class ChooseAction(Decision, frozen=True, tag="ChooseAction"):
    """Asks for the active model's next action, unless it has nothing left to spend."""

    between_actions = True

    model: int

    def why_not_pay(self, state: State, icon: UseIcon | None, pace: Pace) -> str | None:
        """Why the model cannot pay in this way for an action that has this use icon."""
        activation, model = state.active, state.models[self.model]
        assert activation is not None
        if pace == "action":
            return None if activation.actions else "No actions left."
        if pace == "free" and icon is None:
            return None
        if pace != "quick" or icon is None:
            return "That takes an action."
        if icon not in use_icons(state, model):
            return f"{model.name} has no {icon} icon."
        if icon in activation.icons_used:
            return f"The {icon} icon has been used in this activation."
        return why_cannot(state, model, "quick") if activation.ap else "No Action Points."

    def waits(self, state: State) -> bool:
        model, activation = state.models[self.model], state.active
        if model.place != "table" or activation is None or self.side == NEUTRAL:
            return False
        if activation.actions:
            return True
        # Karma is always there to spend, and should not hold up every activation.
        for use in UseAbility.offers(state, model, "free") if model.profile.activated else ():
            if not costs_karma(model.profile.powers[use.ability]):
                return True
        return activation.ap > 0 and any(
            not self.why_not_pay(state, icon, "quick")
            and (icon != "prepare" or not Prepare(model=model.id).why_not(state))
            for icon in use_icons(state, model)
        )

    def run(self, state: State) -> None:
        model = state.models[self.model]
        if self.side == NEUTRAL and model.place == "table":
            can_act = not self.why_not_pay(state, None, "action")
            if can_act and (act := creature_action(state, model)):
                self.decide(state, act)

    def choices(self, state: State) -> Iterator[Action]:
        yield from self.offers(state, MODEL_ACTIONS)
        yield EndActivation()

    def offers(
        self,
        state: State,
        kinds: Sequence[type[ModelAction]],
        paces: Sequence[Pace] = ("action", "quick", "free"),
    ) -> Iterator[ModelAction]:
        """The choices of these kinds and paces."""
        for pace in paces:
            for kind in kinds:
                if not self.why_not_pay(state, kind.icon, pace):
                    yield from kind.offers(state, state.models[self.model], pace)

    def why_not(self, state: State, action: Action) -> str | None:
        if isinstance(action, EndActivation):
            return None
        if not isinstance(action, ModelAction) or action.model != self.model:
            return f"{state.models[self.model].name} is in the middle of its activation."
        return self.why_not_pay(state, action.icon, action.pace) or action.why_not(state)

    def decide(self, state: State, action: Action) -> None:
        activation = state.active
        if activation is None or not isinstance(action, ModelAction):
            return
        if action.pace == "action":
            activation.actions -= 1
            activation.pre_action_fired = False
        elif action.icon:
            activation.ap -= 1
            activation.icons_used += (action.icon,)
        if action.pace != "free" and (activation.actions or activation.ap):
            activation.took_consumable = False
        state.push(*reactions_to(state, action), NextAction(self.model))
        begin_action(state, action)


class FinishActivation(Step, frozen=True, tag="Finishing"):
    """Sets off the model's `activation_ends` abilities."""

    between_actions = True

    model: int

    def run(self, state: State) -> None:
        if state.active:
            state.active.actions = 0
        state.push(
            *trigger_steps(state.models[self.model], "activation_ends"), CloseActivation(self.model)
        )


class CloseActivation(Step, frozen=True, tag="Finished"):
    """Clears the activation, and counts down the model's conditions."""

    model: int

    def run(self, state: State) -> None:
        state.active = None
        _renew_heavy_attacks(state)
        count_down(state, state.models[self.model], "activations")
