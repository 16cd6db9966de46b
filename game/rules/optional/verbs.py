"""The verbs that radiation, karma and wounds are written in.

Rulebook: "Radiation", "Karma".
"""

from functools import cache

from game.content.schema.abilities import verbs
from game.rules.abilities.choices import NamedChoice
from game.rules.abilities.conditions import gain_boost, lose_status
from game.rules.abilities.effects import general_verb, model_verb
from game.rules.abilities.limits import used_up_abilities
from game.rules.abilities.triggers import ApplyEffect, Cause, count_trigger
from game.rules.attacks.damage import check_health
from game.rules.core.events import FateDecided, Spawned, WoundsTaken
from game.rules.core.measuring import free_spots_near, place_model
from game.rules.core.profile import CardAbility
from game.rules.core.roster import WOUNDS, change_loadout, revivable, set_wounds
from game.rules.core.state import Model, State
from game.rules.optional.karma import take_karma
from game.rules.optional.radiation import RADS, TakeRads, expose, radiation_profile
from game.rules.turn.rounds import play_event


@model_verb(verbs.Expose)
def _expose(state: State, model: Model, effect: verbs.Expose, cause: Cause) -> None:
    count_trigger(state, f"the exposure from '{cause.source}'", "let no exposure cause another")
    expose(state, model, effect.expose, cause.source)


@model_verb(verbs.Irradiate)
def _irradiate(state: State, model: Model, effect: verbs.Irradiate, cause: Cause) -> None:
    rules, amount = state.battlefield.radiation, effect.irradiate
    if rules and rules.step:
        state.push(TakeRads(model.id, amount * rules.step))
    elif rules is None or radiation_profile(state, model):
        state.push(
            ApplyEffect(verbs.Damage(damage=amount, type="radiation", ignores_armour=True), cause)
        )


@model_verb(verbs.PassRads)
def _pass_rads(state: State, model: Model, effect: verbs.PassRads, cause: Cause) -> None:
    if cause.holder is not None:
        rads = state.models[cause.holder].rads
        state.push(TakeRads(cause.holder, -rads), TakeRads(model.id, rads))


@model_verb(verbs.DecideFate)
def _fate(state: State, model: Model, effect: verbs.DecideFate, cause: Cause) -> None:
    model.fate = effect.fate
    state.emit(FateDecided(model.id, effect.fate))


@general_verb(verbs.Wound)
def _wound(state: State, effect: verbs.Wound, cause: Cause) -> None:
    if cause.subject is not None and effect.wound and state.battlefield.rules.wounds:
        model = state.models[cause.subject]
        set_wounds(state, model, model.wounds + effect.wound)
        state.emit(WoundsTaken(model.id, effect.wound, model.wounds))


@general_verb(verbs.EarnKarma)
def _karma(state: State, effect: verbs.EarnKarma, cause: Cause) -> None:
    if cause.subject is not None:
        take_karma(state, state.models[cause.subject].side, effect.karma, cause.source)


@general_verb(verbs.PlayEvent)
def _event(state: State, effect: verbs.PlayEvent, cause: Cause) -> None:
    count_trigger(state, f"the event '{effect.event}'", "let no event lead back to itself")
    play_event(state, effect.event)


@model_verb(verbs.Refresh)
def _refresh(state: State, model: Model, effect: verbs.Refresh, cause: Cause) -> None:
    state.push(ChooseRefresh(model.side, cause, model.id))


class ChooseRefresh(NamedChoice, frozen=True, tag="ChooseRefresh"):
    """Asks which used-up ability to make ready again."""

    model: int

    def names(self, state: State) -> list[str]:
        return [power.name for power in used_up_abilities(state.models[self.model]).values()]

    def take(self, state: State, option: int) -> None:
        model = state.models[self.model]
        tally = list(used_up_abilities(model))[option]
        model.ability_uses = {**model.ability_uses, tally: model.ability_uses[tally] - 1}


@model_verb(verbs.Suppress)
def _suppress(state: State, model: Model, effect: verbs.Suppress, cause: Cause) -> None:
    chooser = model if cause.holder is None else state.models[cause.holder]
    state.push(ChooseSuppress(chooser.side, cause, model.id))


class ChooseSuppress(NamedChoice, frozen=True, tag="ChooseSuppress"):
    """Asks which ability to switch off."""

    model: int

    def powers(self, state: State) -> list[CardAbility]:
        own = state.models[self.model].profile.own_powers
        return list({power.name: power for power in own}.values())

    def names(self, state: State) -> list[str]:
        return [power.name for power in self.powers(state)]

    def take(self, state: State, option: int) -> None:
        model, name = state.models[self.model], self.names(state)[option]
        change_loadout(state, model, suppressed=(*model.profile.loadout.suppressed, name))
        check_health(state, model)


@model_verb(verbs.Revive)
def _revive(state: State, model: Model, effect: verbs.Revive, cause: Cause) -> None:
    state.push(ChooseRevive(model.side, cause))


class ChooseRevive(NamedChoice, frozen=True, tag="ChooseRevive"):
    """Asks which casualty to revive.

    It gets up where it fell, with 1 Health, and has one action on its next activation.
    """

    def names(self, state: State) -> list[str]:
        return [model.name for model in revivable(state, self.side)]

    def take(self, state: State, option: int) -> None:
        model = revivable(state, self.side)[option]
        if base := next(free_spots_near(state, model, model.base.centre), None):
            state.emit(Spawned(model.id, base))
            _shake_off(state, model)
            place_model(state, model, base)
            model.damage, model.radiation, model.turn = model.profile.health - 1, 0, "unused"
            # It has met the ground that it lies on already.
            zones = enumerate(state.battlefield.zones)
            model.hazards_this_round += tuple(
                n for n, (_, area) in zones if area.contains(base.centre)
            )
            model.exposed_this_round, model.exposure, model.charge_bonus = True, None, None
            if surplus := state.battlefield.rules.actions + model.profile.actions - 1:
                gain_boost(state, model, _fewer_actions(surplus), self.cause.source, None)


def _shake_off(state: State, model: Model) -> None:
    """End whatever harms the model, but for its rads and lasting wounds."""
    for status in model.profile.loadout.statuses:
        lasting = status.id == WOUNDS or status.id.startswith(RADS)
        if status.card.harmful and status.card.abilities and not lasting:
            lose_status(state, model, status.id)


@cache
def _fewer_actions(number: int) -> verbs.Boost:
    return verbs.Boost.model_validate({"boost": {"actions": -number}, "lasts": {"activations": 1}})
