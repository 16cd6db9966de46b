"""Setting off abilities, and working through a list of effects."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.content.errors import BadInput
from game.content.schema.abilities import Effect, Trigger
from game.content.schema.abilities.triggers import BEFORE_HARM, FOR_A_FRIEND
from game.rules.abilities.costs import pay_cost, why_too_costly
from game.rules.abilities.impending import Impending, impending
from game.rules.abilities.limits import count_use, is_shared, uses_left
from game.rules.abilities.selectors import proviso_holds, subjects_of
from game.rules.core.events import AbilityUsed
from game.rules.core.measuring import in_table_order, strike_order
from game.rules.core.profile import CardAbility
from game.rules.core.roster import change_loadout
from game.rules.core.situation import NO_SITUATION, Situation
from game.rules.core.state import NEUTRAL, Action, Decision, Decline, Model, State, Step

WEAPON_TRIGGERS = ("attacks", "hits", "misses", "wounds", "kills")
"""On a weapon or a mod, these answer only to that weapon."""

MOST_TRIGGERS = 300
"""Abilities in one activation, beyond one for each pair of models, that can only be a loop."""


class TriggerLoop(BadInput):
    """Abilities that would set each other off for ever."""


class Cause(Struct, frozen=True):
    """Why effects are happening."""

    source: str
    holder: int | None
    """None for an event."""
    subject: int | None
    """Whom an effect with no `to` falls on; None for everyone."""
    situation: Situation = NO_SITUATION


class VerbRule(NamedTuple):
    """How the engine carries out one verb."""

    apply: Callable[[State, Any, Cause], None]
    needs_model: bool
    """Its subject must be on the table. Other verbs happen once for an event."""
    at_once: bool = False
    """It is applied to all its subjects before what it does to any of them is worked through."""


VERB_RULES: dict[type[Effect], VerbRule] = {}
"""Filled by `effects`, which needs the rules that need this module."""


class ApplyEffects(Step, frozen=True, tag="Effects"):
    effects: tuple[Effect, ...]
    cause: Cause

    def run(self, state: State) -> None:
        if not self.effects:
            return
        effect, cause = self.effects[0], self.cause
        if len(self.effects) > 1:
            state.push(ApplyEffects(self.effects[1:], cause))
        holder = None if cause.holder is None else state.models[cause.holder]
        if effect.to:
            subjects = subjects_of(state, holder, effect, cause.situation)
        elif cause.subject is not None:
            subjects = [state.models[cause.subject]]
        elif VERB_RULES[type(effect)].needs_model:
            subjects = strike_order(state.on_table(), None)
        else:
            if any(
                proviso_holds(state, model, effect.only_if, NO_SITUATION)
                for model in state.on_table()
            ):
                state.push(ApplyEffect(effect, cause))
            return
        if len(subjects) > 1 and effect.branches:
            # Each level of these multiplies the work by the number of models.
            fix = "put fewer effects with a 'to' inside one another"
            count_trigger(state, f"'{cause.source}'", fix)
        steps = [
            ApplyEffect(effect, replace(cause, subject=subject.id))
            for subject in subjects
            if proviso_holds(state, holder or subject, effect.only_if, cause.situation, (effect,))
        ]
        if VERB_RULES[type(effect)].at_once:
            for step in reversed(steps):
                step.run(state)
        else:
            state.push(*steps)


class ApplyEffect(Step, frozen=True, tag="Happen"):
    """One effect on one subject."""

    effect: Effect
    cause: Cause

    def run(self, state: State) -> None:
        verb, subject = VERB_RULES[type(self.effect)], self.cause.subject
        if subject is None or not verb.needs_model or state.models[subject].place == "table":
            verb.apply(state, self.effect, self.cause)


class RunTrigger(Step, frozen=True, tag="Triggered"):
    model: int
    key: str
    situation: Situation

    def run(self, state: State) -> None:
        model = state.models[self.model]
        power = model.profile.powers.get(self.key)
        if (
            power
            and (model.place == "table" or power.ability.when == "is_removed")
            and uses_left(model, power)
            and proviso_holds(state, model, power.ability.only_if, self.situation, power.ability.do)
            and not why_too_costly(state, model, power)
            and (power.ability.when not in BEFORE_HARM or impending(state))
        ):
            if power.ability.may and model.side != NEUTRAL:
                state.push(OfferAbility(model.side, model.id, self.key, self.situation))
            else:
                run_ability(state, model, power, self.situation, model.id)


class AcceptAbility(Action, frozen=True, tag="AcceptAbility"):
    """Use the triggered ability that is on offer."""


class OfferAbility(Decision, frozen=True, tag="OfferAbility"):
    """Asks whether to use a triggered ability that has `may`."""

    model: int
    key: str
    situation: Situation

    def waits(self, state: State) -> bool:
        return self.key in state.models[self.model].profile.powers

    def power(self, state: State) -> CardAbility:
        return state.models[self.model].profile.powers[self.key]

    def choices(self, state: State) -> Iterator[Action]:
        yield AcceptAbility()
        yield Decline()

    def decide(self, state: State, action: Action) -> None:
        if isinstance(action, AcceptAbility):
            model = state.models[self.model]
            run_ability(state, model, self.power(state), self.situation, model.id)


def trigger_steps(
    model: Model, trigger: Trigger, situation: Situation = NO_SITUATION
) -> list[Step]:
    """The steps for whatever the model does when this happens."""
    steps: list[Step] = []
    for power in model.profile.triggers.get(trigger, ()):
        if trigger not in WEAPON_TRIGGERS or power.slot in (None, situation.slot):
            steps.append(RunTrigger(model.id, power.key, situation))
    return steps


def trigger_steps_for_all(state: State, trigger: Trigger) -> list[Step]:
    models = in_table_order(m for m in state.on_table() if trigger in m.profile.triggers)
    return [step for model in models for step in trigger_steps(model, trigger)]


def warn_of(state: State, harm: Impending, trigger: Trigger, situation: Situation) -> None:
    """Let the model's abilities, and then its friends', answer a harm before it happens."""
    model, of_friends = state.models[harm.model], FOR_A_FRIEND[trigger]
    steps = trigger_steps(model, trigger, situation)
    for friend in in_table_order(state.on_table(model.side)):
        if friend is not model:
            steps += trigger_steps(friend, of_friends, replace(situation, other=model.id))
    state.push(*steps, harm)


def may_answer(state: State, model: Model, trigger: Trigger) -> bool:
    """Whether any ability might answer this harm to the model. If not, `warn_of` is needless."""
    return trigger in model.profile.triggers or FOR_A_FRIEND[trigger] in state.aura_words


def count_trigger(state: State, what: str, fix: str) -> None:
    """Count something that can bring about more of itself. Raises TriggerLoop in the end."""
    state.trigger_count += 1
    if state.trigger_count > MOST_TRIGGERS + len(state.models) ** 2:
        raise TriggerLoop(f"{what} is in a loop that never ends; {fix}")


def run_ability(
    state: State, model: Model, power: CardAbility, situation: Situation, subject: int
) -> None:
    fix = "give it a limit, such as 'limit: {per: round}'"
    count_trigger(state, f"{model.name}'s ability '{power.name}'", fix)
    pay_cost(state, model, power)
    count_use(model, power)
    owner = state.models[power.loan.lender] if power.loan else model
    if power.loan and is_shared(power):
        count_use(owner, power._replace(key=power.loan.key))
    if power.consumes:
        gear = list(owner.profile.loadout.gear)
        gear.remove(power.consumes)
        change_loadout(state, owner, gear=tuple(gear))
    state.emit(AbilityUsed(model.id, power.key, power.name, situation.other))
    state.push(ApplyEffects(power.ability.do, Cause(power.name, model.id, subject, situation)))
    if power.ability.cost and power.ability.cost.health:
        state.push(*trigger_steps(model, "is_wounded", Situation(damage_type="physical")))
