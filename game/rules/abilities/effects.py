"""What each verb of the ability vocabulary does. A new verb is one function here."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from game.content.checks.forces import MOST_MODELS
from game.content.schema.abilities import Effect
from game.content.schema.cards import ForceEntry
from game.content.schema.scenario import MarkerContents
from game.geometry.shapes import Point
from game.rules.abilities.choices import ChooseOption, DrawOption
from game.rules.abilities.conditions import gain_boost, inflict, lose_status
from game.rules.abilities.counters import change_counters
from game.rules.abilities.impending import prevent, redirect
from game.rules.abilities.modifiers import reaction_room, why_cannot
from game.rules.abilities.opposed import OpposedRoll
from game.rules.abilities.selectors import in_reach, is_treated_by
from game.rules.abilities.triggers import VERBS, ApplyEffects, Cause, Verb, trigger_steps
from game.rules.attacks.damage import (
    DamageSource,
    armour_roll,
    deal_damage,
    defence_of,
    remove_casualty,
)
from game.rules.attacks.hits import cp_capacity, gain_cp
from game.rules.core.attack_math import IncomingDamage
from game.rules.core.dice import FLIP, HEADS, Die, SkillTerm
from game.rules.core.events import (
    DieRolled,
    Healed,
    ImmunityApplied,
    MarkerChanged,
    ResourceGained,
    Spawned,
)
from game.rules.core.measuring import free_spots_near, place_model
from game.rules.core.profile import Status
from game.rules.core.roster import add_unit, change_loadout
from game.rules.core.situation import Situation
from game.rules.core.skill_rolls import attribute_test, last_roll
from game.rules.core.state import NEUTRAL, Model, Roll, State, Step
from game.rules.movement.height import push_back
from game.rules.objectives.markers import RevealMarker, add_marker, give_gear
from game.rules.objectives.points import score
from game.rules.optional.radiation import TakeRads
from game.rules.turn.reactions import GrantedAction

ModelVerb = Callable[[State, Model, Effect, Cause], None]
GeneralVerb = Callable[[State, Effect, Cause], None]


def model_verb(*names: str, at_once: bool = False) -> Callable[[ModelVerb], ModelVerb]:
    """Register a verb that acts on a model on the table."""

    def register(function: ModelVerb) -> ModelVerb:
        def apply(state: State, effect: Effect, cause: Cause) -> None:
            assert cause.subject is not None
            function(state, state.models[cause.subject], effect, cause)

        VERBS.update(dict.fromkeys(names, Verb(apply, needs_model=True, at_once=at_once)))
        return function

    return register


def general_verb(*names: str) -> Callable[[GeneralVerb], GeneralVerb]:
    """Register a verb that still works for a fallen subject, or for none."""

    def register(function: GeneralVerb) -> GeneralVerb:
        VERBS.update(dict.fromkeys(names, Verb(function, needs_model=False)))
        return function

    return register


def damage_source_from(model: Model, effect: Effect, cause: Cause) -> DamageSource:
    by = None if cause.holder == model.id else cause.holder
    situation = Situation(slot=cause.situation.slot)
    return DamageSource(model.id, effect.type, by, situation, effect.ignores_armour)


@model_verb("damage", at_once=True)
def _damage(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    harm, amount = damage_source_from(model, effect, cause), effect.damage or 0
    if not effect.ignores_armour:
        state.push(armour_roll(state, harm, IncomingDamage(amount)))
    elif defence_of(state, harm).immune:
        state.emit(ImmunityApplied(model.id, "radiation damage"))
    else:
        deal_damage(state, harm, amount)


@model_verb("remove")
def _remove(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    remove_casualty(state, damage_source_from(model, effect, cause))


@model_verb("heal")
def _heal(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    if amount := min(effect.heal or 0, model.damage):
        model.damage -= amount
        state.emit(Healed(model.id, amount, "damage", cause.holder))
    if amount or is_treated_by(model, (effect,)):
        healer = model if cause.holder is None else state.models[cause.holder]
        if healer is not model and healer.side == model.side:
            state.push(*trigger_steps(healer, "heals", Situation(other=model.id)))
    state.push(*trigger_steps(model, "is_healed", Situation(other=cause.holder)))


@model_verb("heal_radiation")
def _heal_radiation(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    if amount := min(effect.heal_radiation or 0, model.radiation):
        model.radiation -= amount
        state.emit(Healed(model.id, amount, "radiation", cause.holder))
    if rules := state.battlefield.radiation:
        state.push(TakeRads(model.id, -rules.step * (effect.heal_radiation or 0)))


@model_verb("repair")
def _repair(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    if amount := min(effect.repair or 0, model.durability_lost):
        model.durability_lost -= amount
        change_loadout(state, model, broken=False)
        state.emit(Healed(model.id, amount, "durability", cause.holder))


@model_verb("inflict")
def _inflict(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    assert effect.inflict is not None
    status = Status(effect.inflict, state.battlefield.cards.conditions[effect.inflict])
    inflict(state, model, status, effect.lasts, cause.holder)


@model_verb("boost")
def _boost(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    gain_boost(state, model, effect, cause.source, cause.holder)


@model_verb("cure")
def _cure(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    for name in effect.cure or ():
        lose_status(state, model, name)


@model_verb("gain_ap", "gain_actions")
def _gain_in_activation(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    if activation := state.activation_of(model):
        what: Literal["ap", "actions"] = "ap" if effect.verb == "gain_ap" else "actions"
        held: int = getattr(activation, what)
        if amount := max(getattr(effect, effect.verb), -held):
            setattr(activation, what, held + amount)
            state.emit(ResourceGained(model.id, what, amount))


@model_verb("gain_luck")
def _gain_luck(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    amount = max(effect.gain_luck or 0, -state.luck[model.unit])
    if amount and "luck" in model.profile.has:
        state.luck[model.unit] += amount
        state.emit(ResourceGained(model.id, "luck", amount))


@model_verb("gain_cp")
def _gain_cp(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    """On the weapon in use, or else the first that has room; a loss comes off every weapon."""
    amount, slots = effect.gain_cp or 0, list(range(len(model.profile.weapons)))
    if cause.holder == model.id and cause.situation.slot is not None:
        slots = [cause.situation.slot]
    elif amount > 0:
        slots = [slot for slot in slots if cp_capacity(model, slot) > 0][:1]
    for slot in slots:
        gain_cp(state, model, slot, amount)


@model_verb("prepare")
def _prepare(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    change = -model.reaction_markers
    if effect.prepare:
        change = 0 if why_cannot(state, model, "prepare") else min(reaction_room(state, model), 1)
    if change:
        model.set_reaction_markers(model.reaction_markers + change)
        state.emit(ResourceGained(model.id, "reaction", change))


@model_verb("gain_counters")
def _gain_counters(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    for name, change in (effect.gain_counters or {}).items():
        change_counters(state, model, name, change, effect.up_to)


@general_verb("prevent")
def _prevent(state: State, effect: Effect, cause: Cause) -> None:
    prevent(state, None if effect.prevent is True else effect.prevent)


@model_verb("redirect")
def _redirect(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    redirect(state, model)


@model_verb("act")
def _act(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    state.push(GrantedAction(model.side, model.id, effect.act or (), cause.source))


@model_verb("push")
def _push(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    """Away from the ability's holder or, if that is the subject, from other."""
    pusher = cause.situation.other if cause.holder == model.id else cause.holder
    if pusher is not None and effect.push:
        inches = state.battlefield.sticks[effect.push]
        push_back(state, model, state.models[pusher].base.centre, inches, pusher)


@model_verb("give")
def _give(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    assert effect.give is not None
    give_gear(state, model, effect.give)


@model_verb("reveal")
def _reveal(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    assert effect.reveal is not None
    state.push(
        *[
            RevealMarker(marker.id, model.id, triggers_trap=False)
            for marker in state.markers
            if marker.face_down and in_reach(state, model, effect.reveal, model.base, marker.base)
        ]
    )


@model_verb("test")
def _test(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    assert effect.test is not None
    hard = SkillTerm("hard", state.battlefield.rules.modifiers.hard_test * effect.hard)
    parts = [term for term in (hard, SkillTerm(cause.source, effect.modifier)) if term.amount]
    test = attribute_test(state, model, effect.test, *parts)
    state.push(*test.steps(state), ResolveEffectTest(effect, cause))


class ResolveEffectTest(Step, frozen=True, tag="Tested"):
    effect: Effect
    cause: Cause

    def run(self, state: State) -> None:
        effect = self.effect
        state.push(
            ApplyEffects(effect.success if last_roll(state).success else effect.failure, self.cause)
        )


@model_verb("oppose")
def _oppose(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    state.push(OpposedRoll(effect, cause))


@general_verb("flip", "roll")
def _chance(state: State, effect: Effect, cause: Cause) -> None:
    standing = cause.subject is None or state.models[cause.subject].place == "table"
    outcomes = effect.success + effect.failure
    if standing or any(each.to or not VERBS[each.verb].needs_model for each in outcomes):
        state.push(ChanceRoll(effect, cause))


class ChanceRoll(Roll, frozen=True, tag="ChanceRoll"):
    effect: Effect
    cause: Cause

    def dice(self, state: State) -> tuple[Die, ...]:
        name = self.effect.roll
        return state.battlefield.dice.effect_dice([name]) if name else (FLIP,)

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        effect, cause, face = self.effect, self.cause, faces[0]
        state.emit(DieRolled(cause.subject, cause.source, self.dice(state)[0], face))
        state.push(*_after_vats(state, effect, cause, face))
        times = int(face == HEADS)
        if effect.roll and effect.each:
            times = getattr(state.battlefield.dice.effect[effect.roll][face], effect.each)
        state.push(ApplyEffects(effect.success * times if times else effect.failure, cause))


def _after_vats(state: State, effect: Effect, cause: Cause, face: int) -> list[Step]:
    """The steps for `rolls_vats` abilities, if this is the roll that the ruleset calls V.A.T.S."""
    field = state.battlefield
    if cause.subject is None or not effect.roll or cause.source != (field.rules.vats.name or ""):
        return []
    icons = field.dice.effect[effect.roll][face]._asdict()
    rolled = tuple(icon for icon, count in icons.items() if count) or ("blank",)
    return trigger_steps(state.models[cause.subject], "rolls_vats", Situation(rolled=rolled))


@general_verb("choose", "draw")
def _branch(state: State, effect: Effect, cause: Cause) -> None:
    chooser = cause.subject if cause.holder is None else cause.holder
    if effect.choose and chooser is not None:
        state.push(ChooseOption(state.models[chooser].side, cause, effect.choose))
    else:
        state.push(DrawOption(cause, effect.draw or effect.choose or ()))


@general_verb("score")
def _score(state: State, effect: Effect, cause: Cause) -> None:
    """For the holder's side; an event's points go to the side of each model that it picks."""
    earner = cause.subject if cause.holder is None else cause.holder
    if earner is not None:
        model = state.models[earner]
        score(state, model.side, effect.score or 0, cause.source, [model])


@general_verb("spawn", "drop")
def _bring_on(state: State, effect: Effect, cause: Cause) -> None:
    if cause.subject is None or effect.at == "site":
        state.push(SpawnSiteRoll(effect))
        return
    subject = state.models[cause.subject]
    goes_home = effect.at == "home" and subject.side != NEUTRAL
    home = state.battlefield.deployment_area(subject.side) if goes_home else None
    _place(state, effect, (home or subject.base).centre, subject.side)


class SpawnSiteRoll(Roll, frozen=True, tag="SiteRoll"):
    effect: Effect

    def dice(self, state: State) -> tuple[Die, ...]:
        return (Die("site", len(state.battlefield.sites())),)

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        _place(state, self.effect, state.battlefield.sites()[faces[0]], NEUTRAL)


def _place(state: State, effect: Effect, at: Point, side: int) -> None:
    if effect.spawn:
        spawn(state, ForceEntry(unit=effect.spawn), at, side)
        return
    # Where a model could stand, so that one can reach it.
    smallest = min(state.models, key=lambda model: model.base.radius)
    spot = next(free_spots_near(state, replace(smallest, side=NEUTRAL), at), None)
    if spot:
        marker = add_marker(
            state, spot.centre, "search", None, holds=MarkerContents(item=effect.drop)
        )
        state.emit(MarkerChanged(marker, "placed", None))


def spawn(state: State, entry: ForceEntry, at: Point, side: int) -> None:
    """Bring a unit on as near to a point as it fits. A side's newcomers wait for the next round."""
    if sum(model.side == side for model in state.models) >= MOST_MODELS:
        return
    for model in add_unit(state, entry, side):
        if base := next(free_spots_near(state, model, at), None):
            place_model(state, model, base)
            model.turn = "used" if state.active else "unused"
            state.emit(Spawned(model.id, base))
        else:
            del state.models[model.id :]
            return
