"""Using an activated ability, a chem or food.

Rulebook: "Leaders and gear".
"""

from collections.abc import Iterator
from typing import Self

from game.rules.abilities.costs import why_too_costly
from game.rules.abilities.limits import uses_left
from game.rules.abilities.selectors import proviso_holds, select
from game.rules.abilities.triggers import run_ability
from game.rules.attacks.damage import CheckHealth
from game.rules.core.model_action import ModelAction
from game.rules.core.profile import CardAbility
from game.rules.core.situation import NO_SITUATION, Pace, Situation
from game.rules.core.state import Model, State


def why_not_pay(state: State, model: Model, power: CardAbility) -> str | None:
    """Why the model cannot use this ability now, on any target."""
    activation = state.activation_of(model)
    if activation is None:
        return f"{model.name} is not active."
    if not uses_left(model, power):
        return f"{power.name} has no uses left for now."
    if power.consumes and activation.took_consumable:
        return "Only one chem or food per action."
    return why_too_costly(state, model, power)


def costs_karma(power: CardAbility) -> bool:
    return power.ability.cost is not None and power.ability.cost.is_karma


def targets_of(state: State, model: Model, power: CardAbility) -> list[int | None]:
    selector, do = power.ability.target, power.ability.do
    return (
        [found.id for found in select(state, model, selector, NO_SITUATION, do)]
        if selector
        else [None]
    )


def _is_called_for(state: State, model: Model, power: CardAbility, target: int | None) -> bool:
    return proviso_holds(
        state, model, power.ability.only_if, Situation(other=target), power.ability.do
    )


class UseAbility(ModelAction, frozen=True, kw_only=True, tag="Use"):
    """Its pace is the ability's `use`: an action, or free."""

    ability: str
    """Its key in the model's profile."""
    target: int | None = None

    @classmethod
    def offers(cls, state: State, model: Model, pace: Pace) -> Iterator[Self]:
        for power in model.profile.activated:
            if power.ability.use == pace and not why_not_pay(state, model, power):
                for target in targets_of(state, model, power):
                    if _is_called_for(state, model, power, target):
                        yield cls(model=model.id, pace=pace, ability=power.key, target=target)

    def why_not(self, state: State) -> str | None:
        model = state.models[self.model]
        power = model.profile.powers.get(self.ability)
        if power is None or power.ability.use != self.pace:
            return f"{model.name} cannot use that in this way."
        if reason := why_not_pay(state, model, power):
            return reason
        if self.target not in targets_of(state, model, power):
            return f"{power.name} cannot be used on that."
        if not _is_called_for(state, model, power, self.target):
            return f"What {power.name} needs is not so just now."
        return None

    def perform(self, state: State) -> None:
        model, activation = state.models[self.model], state.active
        power = model.profile.powers[self.ability]
        assert activation is not None
        if power.consumes:
            activation.took_consumable = True
            state.push(CheckHealth(model.id))
        subject = model.id if self.target is None else self.target
        run_ability(state, model, power, Situation(other=self.target), subject)
