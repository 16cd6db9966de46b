"""What each verb of the ability vocabulary does in a battle."""

from collections.abc import Callable
from typing import Literal, TypeVar

from msgspec.structs import replace

from game.content.checks.forces import MOST_MODELS
from game.content.schema.abilities import Effect, verbs
from game.content.schema.cards import ForceEntry
from game.content.schema.scenario import MarkerContents
from game.geometry.shapes import Point
from game.rules.abilities.choices import ChooseOption, DrawOption
from game.rules.abilities.conditions import gain_boost, inflict, lose_status
from game.rules.abilities.counters import change_counters
from game.rules.abilities.impending import prevent, redirect
from game.rules.abilities.mines import lay_mine
from game.rules.abilities.modifiers import reaction_room, why_cannot
from game.rules.abilities.opposed import OpposedRoll
from game.rules.abilities.selectors import in_reach, is_treated_by
from game.rules.abilities.triggers import VERB_RULES, ApplyEffects, Cause, VerbRule, trigger_steps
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

E = TypeVar("E", bound=Effect)
ModelVerb = Callable[[State, Model, E, Cause], None]
GeneralVerb = Callable[[State, E, Cause], None]


def model_verb(*kinds: type[E], at_once: bool = False) -> Callable[[ModelVerb[E]], ModelVerb[E]]:
    """Register the rule for a verb that acts on a model on the table."""

    def register(function: ModelVerb[E]) -> ModelVerb[E]:
        def apply(state: State, effect: E, cause: Cause) -> None:
            assert cause.subject is not None
            function(state, state.models[cause.subject], effect, cause)

        VERB_RULES.update(dict.fromkeys(kinds, VerbRule(apply, needs_model=True, at_once=at_once)))
        return function

    return register


def general_verb(*kinds: type[E]) -> Callable[[GeneralVerb[E]], GeneralVerb[E]]:
    """Register the rule for a verb that still works for a fallen subject, or for none."""

    def register(function: GeneralVerb[E]) -> GeneralVerb[E]:
        VERB_RULES.update(dict.fromkeys(kinds, VerbRule(function, needs_model=False)))
        return function

    return register


def damage_source_from(
    model: Model, effect: verbs.Damage | verbs.Remove, cause: Cause
) -> DamageSource:
    by = None if cause.holder == model.id else cause.holder
    situation = Situation(slot=cause.situation.slot)
    if isinstance(effect, verbs.Remove):
        return DamageSource(model.id, "physical", by, situation)
    return DamageSource(model.id, effect.type, by, situation, effect.ignores_armour)


@model_verb(verbs.Damage, at_once=True)
def _damage(state: State, model: Model, effect: verbs.Damage, cause: Cause) -> None:
    harm, amount = damage_source_from(model, effect, cause), effect.damage
    if not effect.ignores_armour:
        state.push(armour_roll(state, harm, IncomingDamage(amount)))
    elif defence_of(state, harm).immune:
        state.emit(ImmunityApplied(model.id, "radiation damage"))
    else:
        deal_damage(state, harm, amount)


@model_verb(verbs.Remove)
def _remove(state: State, model: Model, effect: verbs.Remove, cause: Cause) -> None:
    remove_casualty(state, damage_source_from(model, effect, cause))


@model_verb(verbs.Heal)
def _heal(state: State, model: Model, effect: verbs.Heal, cause: Cause) -> None:
    if amount := min(effect.heal, model.damage):
        model.damage -= amount
        state.emit(Healed(model.id, amount, "damage", cause.holder))
    if amount or is_treated_by(model, (effect,)):
        healer = model if cause.holder is None else state.models[cause.holder]
        if healer is not model and healer.side == model.side:
            state.push(*trigger_steps(healer, "heals", Situation(other=model.id)))
    state.push(*trigger_steps(model, "is_healed", Situation(other=cause.holder)))


@model_verb(verbs.HealRadiation)
def _heal_radiation(state: State, model: Model, effect: verbs.HealRadiation, cause: Cause) -> None:
    if amount := min(effect.heal_radiation, model.radiation):
        model.radiation -= amount
        state.emit(Healed(model.id, amount, "radiation", cause.holder))
    if rules := state.battlefield.radiation:
        state.push(TakeRads(model.id, -rules.step * effect.heal_radiation))


@model_verb(verbs.Repair)
def _repair(state: State, model: Model, effect: verbs.Repair, cause: Cause) -> None:
    if amount := min(effect.repair, model.durability_lost):
        model.durability_lost -= amount
        change_loadout(state, model, broken=False)
        state.emit(Healed(model.id, amount, "durability", cause.holder))


@model_verb(verbs.Inflict)
def _inflict(state: State, model: Model, effect: verbs.Inflict, cause: Cause) -> None:
    status = Status(effect.inflict, state.battlefield.cards.conditions[effect.inflict])
    inflict(state, model, status, effect.lasts, cause.holder)


@model_verb(verbs.Boost)
def _boost(state: State, model: Model, effect: verbs.Boost, cause: Cause) -> None:
    gain_boost(state, model, effect, cause.source, cause.holder)


@model_verb(verbs.Cure)
def _cure(state: State, model: Model, effect: verbs.Cure, cause: Cause) -> None:
    for name in effect.cure:
        lose_status(state, model, name)


@model_verb(verbs.GainAp, verbs.GainActions)
def _gain_in_activation(state: State, model: Model, effect: Effect, cause: Cause) -> None:
    if activation := state.activation_of(model):
        what: Literal["ap", "actions"] = "ap" if effect.verb == "gain_ap" else "actions"
        held: int = getattr(activation, what)
        if amount := max(effect.value, -held):
            setattr(activation, what, held + amount)
            state.emit(ResourceGained(model.id, what, amount))


@model_verb(verbs.GainLuck)
def _gain_luck(state: State, model: Model, effect: verbs.GainLuck, cause: Cause) -> None:
    amount = max(effect.gain_luck, -state.luck[model.unit])
    if amount and "luck" in model.profile.has:
        state.luck[model.unit] += amount
        state.emit(ResourceGained(model.id, "luck", amount))


@model_verb(verbs.GainCp)
def _gain_cp(state: State, model: Model, effect: verbs.GainCp, cause: Cause) -> None:
    """On the weapon in use, or else the first that has room; a loss comes off every weapon."""
    amount, slots = effect.gain_cp, list(range(len(model.profile.weapons)))
    if cause.holder == model.id and cause.situation.slot is not None:
        slots = [cause.situation.slot]
    elif amount > 0:
        slots = [slot for slot in slots if cp_capacity(model, slot) > 0][:1]
    for slot in slots:
        gain_cp(state, model, slot, amount)


@model_verb(verbs.Prepare)
def _prepare(state: State, model: Model, effect: verbs.Prepare, cause: Cause) -> None:
    change = -model.reaction_markers
    if effect.prepare:
        change = 0 if why_cannot(state, model, "prepare") else min(reaction_room(state, model), 1)
    if change:
        model.set_reaction_markers(model.reaction_markers + change)
        state.emit(ResourceGained(model.id, "reaction", change))


@model_verb(verbs.GainCounters)
def _gain_counters(state: State, model: Model, effect: verbs.GainCounters, cause: Cause) -> None:
    for name, change in effect.gain_counters.items():
        change_counters(state, model, name, change, effect.up_to)


@general_verb(verbs.Prevent)
def _prevent(state: State, effect: verbs.Prevent, cause: Cause) -> None:
    prevent(state, effect.amount)


@model_verb(verbs.Redirect)
def _redirect(state: State, model: Model, effect: verbs.Redirect, cause: Cause) -> None:
    redirect(state, model)


@model_verb(verbs.Act)
def _act(state: State, model: Model, effect: verbs.Act, cause: Cause) -> None:
    state.push(GrantedAction(model.side, model.id, effect.act, cause.source))


@model_verb(verbs.Push)
def _push(state: State, model: Model, effect: verbs.Push, cause: Cause) -> None:
    """Away from the ability's holder or, if that is the subject, from other."""
    pusher = cause.situation.other if cause.holder == model.id else cause.holder
    if pusher is not None:
        inches = state.battlefield.sticks[effect.push]
        push_back(state, model, state.models[pusher].base.centre, inches, pusher)


@model_verb(verbs.Give)
def _give(state: State, model: Model, effect: verbs.Give, cause: Cause) -> None:
    give_gear(state, model, effect.give)


@general_verb(verbs.LayMine)
def _mine(state: State, effect: verbs.LayMine, cause: Cause) -> None:
    """For the holder's side. A fallen subject leaves it where it fell."""
    if cause.subject is not None and (subject := state.models[cause.subject]).place != "reserve":
        layer = subject if cause.holder is None else state.models[cause.holder]
        lay_mine(state, layer, subject.base, effect, cause.source)


@model_verb(verbs.Reveal)
def _reveal(state: State, model: Model, effect: verbs.Reveal, cause: Cause) -> None:
    state.push(
        *[
            RevealMarker(marker.id, model.id, triggers_trap=False)
            for marker in state.markers
            if marker.face_down and in_reach(state, model, effect.reveal, model.base, marker.base)
        ]
    )


@model_verb(verbs.AttributeTest)
def _test(state: State, model: Model, effect: verbs.AttributeTest, cause: Cause) -> None:
    hard = SkillTerm("hard", state.battlefield.rules.modifiers.hard_test * effect.hard)
    parts = [term for term in (hard, SkillTerm(cause.source, effect.modifier)) if term.amount]
    test = attribute_test(state, model, effect.test, *parts)
    state.push(*test.steps(state), ResolveEffectTest(effect, cause))


class ResolveEffectTest(Step, frozen=True, tag="Tested"):
    effect: verbs.AttributeTest
    cause: Cause

    def run(self, state: State) -> None:
        effect = self.effect
        state.push(
            ApplyEffects(effect.success if last_roll(state).success else effect.failure, self.cause)
        )


@model_verb(verbs.Oppose)
def _oppose(state: State, model: Model, effect: verbs.Oppose, cause: Cause) -> None:
    state.push(OpposedRoll(effect, cause))


@general_verb(verbs.Flip, verbs.RollDie)
def _chance(state: State, effect: verbs.Gamble, cause: Cause) -> None:
    standing = cause.subject is None or state.models[cause.subject].place == "table"
    if standing or any(
        each.to or not VERB_RULES[type(each)].needs_model for each in effect.branches
    ):
        state.push(ChanceRoll(effect, cause))


class ChanceRoll(Roll, frozen=True, tag="ChanceRoll"):
    effect: verbs.Gamble
    cause: Cause

    def dice(self, state: State) -> tuple[Die, ...]:
        if isinstance(self.effect, verbs.RollDie):
            return state.battlefield.dice.effect_dice([self.effect.roll])
        return (FLIP,)

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        effect, cause, face = self.effect, self.cause, faces[0]
        state.emit(DieRolled(cause.subject, cause.source, self.dice(state)[0], face))
        times = int(face == HEADS)
        if isinstance(effect, verbs.RollDie):
            state.push(*_after_vats(state, effect, cause, face))
            times = getattr(state.battlefield.dice.effect[effect.roll][face], effect.each)
        state.push(ApplyEffects(effect.success * times if times else effect.failure, cause))


def _after_vats(state: State, effect: verbs.RollDie, cause: Cause, face: int) -> list[Step]:
    """The steps for `rolls_vats` abilities, if this is the roll that the ruleset calls V.A.T.S."""
    field = state.battlefield
    if cause.subject is None or cause.source != (field.rules.vats.name or ""):
        return []
    icons = field.dice.effect[effect.roll][face]._asdict()
    rolled = tuple(icon for icon, count in icons.items() if count) or ("blank",)
    return trigger_steps(state.models[cause.subject], "rolls_vats", Situation(rolled=rolled))


@general_verb(verbs.Choose, verbs.Draw)
def _branch(state: State, effect: verbs.Menu, cause: Cause) -> None:
    chooser = cause.subject if cause.holder is None else cause.holder
    if isinstance(effect, verbs.Choose) and chooser is not None:
        state.push(ChooseOption(state.models[chooser].side, cause, effect.choose))
    else:
        state.push(DrawOption(cause, effect.options))


@general_verb(verbs.Score)
def _score(state: State, effect: verbs.Score, cause: Cause) -> None:
    """For the holder's side; an event's points go to the side of each model that it picks."""
    earner = cause.subject if cause.holder is None else cause.holder
    if earner is not None:
        model = state.models[earner]
        score(state, model.side, effect.score, cause.source, [model])


@general_verb(verbs.Spawn, verbs.Drop)
def _bring_on(state: State, effect: verbs.Arrival, cause: Cause) -> None:
    if cause.subject is None or effect.at == "site":
        state.push(SpawnSiteRoll(effect))
        return
    subject = state.models[cause.subject]
    goes_home = effect.at == "home" and subject.side != NEUTRAL
    home = state.battlefield.deployment_area(subject.side) if goes_home else None
    _place(state, effect, (home or subject.base).centre, subject.side)


class SpawnSiteRoll(Roll, frozen=True, tag="SiteRoll"):
    effect: verbs.Arrival

    def dice(self, state: State) -> tuple[Die, ...]:
        return (Die("site", len(state.battlefield.sites())),)

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        _place(state, self.effect, state.battlefield.sites()[faces[0]], NEUTRAL)


def _place(state: State, effect: verbs.Arrival, at: Point, side: int) -> None:
    if isinstance(effect, verbs.Spawn):
        spawn(state, ForceEntry(unit=effect.spawn), at, side)
        return
    # Where a model could stand, so that one can reach it.
    smallest = min(state.models, key=lambda model: model.base.radius)
    spot = next(free_spots_near(state, replace(smallest, side=NEUTRAL), at), None)
    if spot:
        marker = add_marker(
            state, spot.centre, "search", None, holds=MarkerContents(item=effect.value)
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
