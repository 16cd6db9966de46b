"""Conditions and boosts: gaining them, counting them down and losing them.

Rulebook: "Conditions".
"""

from itertools import count
from typing import Literal

from msgspec.structs import replace

from game.content.schema.abilities import Duration, verbs
from game.rules.abilities.impending import Impending
from game.rules.abilities.modifiers import modifier_list
from game.rules.abilities.triggers import ApplyEffects, Cause, may_answer, warn_of
from game.rules.attacks.damage import check_health
from game.rules.core.events import ImmunityApplied, StatusChanged
from game.rules.core.profile import Profile, Status
from game.rules.core.roster import change_loadout
from game.rules.core.situation import Situation
from game.rules.core.state import Model, State, Timer


def inflict(
    state: State, model: Model, status: Status, lasts: Duration | None, by: int | None
) -> None:
    """Give the model a condition. Abilities may first answer a harmful one."""
    answerable = status.card.harmful and may_answer(state, model, "would_gain_condition")
    if answerable and status.id not in modifier_list(state, model, "immune"):
        coming = ImpendingCondition(status, lasts, by, model=model.id)
        warn_of(state, coming, "would_gain_condition", Situation(other=by, gaining=status.id))
    else:
        gain_status(state, model, status, lasts, by)


class ImpendingCondition(Impending, frozen=True, tag="ImpendingCondition"):
    status: Status
    lasts: Duration | None
    by: int | None

    def describe(self) -> str:
        return self.status.card.name

    def befall(self, state: State, model: Model) -> None:
        gain_status(state, model, self.status, self.lasts, self.by)


def gain_status(
    state: State, model: Model, status: Status, lasts: Duration | None, by: int | None
) -> None:
    """Gaining one that it already has only restarts the clock."""
    if status.id in modifier_list(state, model, "immune"):
        state.emit(ImmunityApplied(model.id, status.card.name))
        return
    if lasts := lasts or status.card.lasts:
        # Only a boon that a model gives itself, with an action to enjoy it, counts this activation.
        activation = state.activation_of(model)
        own_boon = by == model.id and not status.card.harmful
        waiting = activation is not None and not (own_boon and activation.actions)
        timer = Timer(lasts.activations, lasts.rounds, waiting, lasts.actions)
        model.timers = dict(sorted({**model.timers, status.id: timer}.items()))
    else:
        model.timers = {name: timer for name, timer in model.timers.items() if name != status.id}
    if status.id not in model.profile.conditions:
        _set_statuses(state, model, (*model.profile.loadout.statuses, status))
        state.emit(StatusChanged(model.id, status.id, status.card.name, gained=True))
        check_health(state, model)


def gain_boost(
    state: State, model: Model, effect: verbs.Boost, source: str, by: int | None
) -> None:
    """The same boost again restarts its clock, and a different one of the same name joins it."""
    held = {status.id: status for status in model.profile.loadout.statuses}
    # A fresh dose takes the place of one that is fading.
    for stage in effect.fades:
        for status in [*held.values()]:
            change = status.card.abilities[0].modify if status.boost else None
            if change and status.card.name == source and change.words == stage.words:
                _drop_status(state, model, held.pop(status.id))
    variants = (state.battlefield.boost(source, effect, number) for number in count())
    status = next(new for new in variants if _is_same_boost(new, held.get(new.id, new)))
    gain_status(state, model, status, effect.lasts, by)


def _is_same_boost(one: Status, other: Status) -> bool:
    if one is other:
        return True
    first, second = ([a.model_dump() for a in each.card.abilities[:1]] for each in (one, other))
    return first == second


def lose_status(state: State, model: Model, name: str, *, ran_out: bool = False) -> None:
    lost = next((status for status in model.profile.loadout.statuses if status.id == name), None)
    if lost is None:
        return
    _drop_status(state, model, lost)
    if ran_out and lost.fades:
        # At once, or Health that both stages give would be missing in between.
        stage = lost.card.then[0]
        assert isinstance(stage, verbs.Boost)
        gain_boost(state, model, stage, lost.card.name, model.id)
    elif ran_out and lost.card.then:
        state.push(ApplyEffects(lost.card.then, Cause(lost.card.name, model.id, model.id)))
    check_health(state, model)


def _drop_status(state: State, model: Model, lost: Status) -> None:
    statuses = model.profile.loadout.statuses
    _set_statuses(state, model, tuple([status for status in statuses if status.id != lost.id]))
    model.timers = {other: timer for other, timer in model.timers.items() if other != lost.id}
    state.emit(StatusChanged(model.id, lost.id, lost.card.name, gained=False))


def begin_timed_action(model: Model) -> None:
    """Count an action against the conditions that last for actions."""
    if any(timer.actions for timer in model.timers.values()):
        model.timers = {
            name: replace(timer, actions=timer.actions - 1) if timer.actions else timer
            for name, timer in model.timers.items()
        }


def finish_timed_action(state: State, model: Model) -> None:
    """End the conditions whose last action that was."""
    for name in [name for name, timer in model.timers.items() if timer.actions == 0]:
        if model.place == "table":
            lose_status(state, model, name, ran_out=True)


def count_down(state: State, model: Model, period: Literal["activations", "rounds"]) -> None:
    """One of the model's activations, or a round, has ended."""
    timers = model.timers
    for name, timer in [(n, timers[n]) for n in model.profile.conditions if n in timers]:
        left: int | None = getattr(timer, period)
        if left is None or model.place != "table":
            continue
        if period == "activations" and timer.skips_current:
            model.timers = {**model.timers, name: replace(timer, skips_current=False)}
        elif left > 1:
            model.timers = {**model.timers, name: replace(timer, **{period: left - 1})}
        else:
            lose_status(state, model, name, ran_out=True)


def _set_statuses(state: State, model: Model, statuses: tuple[Status, ...]) -> None:
    before = model.profile
    change_loadout(state, model, statuses=statuses)
    # Actions were dealt out when it activated, so a change to them has to be made up.
    if activation := state.activation_of(model):
        activation.actions = max(activation.actions + model.profile.actions - before.actions, 0)
        if _interruptions(model.profile) > _interruptions(before):
            activation.pre_action_fired = False


def _interruptions(profile: Profile) -> int:
    return len(profile.triggers.get("is_about_to_act", ()))
