"""Armour, wounds and casualties.

Rulebook: "Shooting", "Luck", "Tabletop rulings".
"""

from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from game.content.schema.abilities import Effect
from game.content.schema.words import DamageType
from game.rules.abilities.impending import Impending
from game.rules.abilities.modifiers import modifier_total, modifier_total_for, use_limited
from game.rules.abilities.triggers import ApplyEffects, Cause, may_answer, trigger_steps, warn_of
from game.rules.core.attack_math import Defence, IncomingDamage, after_armour, rating_against
from game.rules.core.dice import Die
from game.rules.core.events import ArmourBroke, ArmourRolled, ImmunityApplied, Removed, Wounded
from game.rules.core.luck import LuckOffer
from game.rules.core.measuring import in_table_order, lift_model
from game.rules.core.profile import LIMITED
from game.rules.core.roster import change_loadout
from game.rules.core.situation import NO_SITUATION, Situation
from game.rules.core.state import Model, Roll, State, Step
from game.rules.objectives.scoring import drop_carried, score_kill

_LAST_ACTION = Effect.model_validate(
    {"flip": True, "success": {"act": ["move", "attack", "expertise"]}}
)


class DamageSource(Struct, frozen=True):
    """Who is being hurt, how, and by whom."""

    victim: int
    type: DamageType
    by: int | None = None
    situation: Situation = NO_SITUATION
    """The situation from the side of the model that caused the damage."""
    ignores_armour: bool = False

    def victim_situation(self) -> Situation:
        return replace(
            self.situation, other=self.by, slot=None, damage_type=self.type, other_types=()
        )


def defence_of(state: State, harm: DamageSource, cover: int = 0) -> Defence:
    victim, situation = state.models[harm.victim], harm.victim_situation()
    armour = victim.profile.armour[harm.type]
    if harm.ignores_armour:
        return Defence(0, immune=armour.immune and harm.type == "radiation")
    rating = armour.rating + modifier_total_for(state, victim, "armour", harm.type, situation)
    if cover:
        rating += state.battlefield.rules.modifiers.cover_armour
    damage_taken = modifier_total(state, victim, "damage_taken", situation)
    return Defence(rating, armour.strong, armour.immune, damage_taken)


def absorbing_durability(model: Model, kind: DamageType, *, ignores_armour: bool = False) -> int:
    """The durability that takes this damage first."""
    return 0 if kind == "radiation" or ignores_armour else model.durability_left


def lethal_damage(model: Model, kind: DamageType, *, ignores_armour: bool = False) -> int:
    """The least damage of this type, after armour, that removes the model."""
    if kind == "radiation":
        return model.profile.health - model.radiation
    if shield := absorbing_durability(model, kind, ignores_armour=ignores_armour):
        return shield + max(model.profile.health_if_broken - model.damage - model.radiation, 0)
    return model.health_left


class ArmourRoll(Roll, frozen=True, tag="ArmourRoll"):
    """Rolls the Armour die against a blow, and deals what gets through."""

    source: DamageSource = field(name="harm")
    incoming: IncomingDamage = field(name="blow")
    cover: int = 0
    defence: Defence | None = None
    """The victim's defence when the blow landed, or None to read it when the die is rolled."""

    def defence_in(self, state: State) -> Defence:
        return self.defence or defence_of(state, self.source, self.cover)

    def waits(self, state: State) -> bool:
        victim = state.models[self.source.victim]
        immune = victim.profile.armour[self.source.type].immune
        return victim.place == "table" and self.incoming.damage > 0 and not immune

    def run(self, state: State) -> None:
        if state.models[self.source.victim].place == "table" and self.incoming.damage:
            state.emit(ImmunityApplied(self.source.victim, f"{self.source.type} damage"))

    def dice(self, state: State) -> tuple[Die, ...]:
        return (state.battlefield.dice.armour_die,)

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        harm, blow = self.source, self.incoming
        defence = self.defence_in(state)
        if self.defence is None:
            _use_defences(state, harm)
        number = state.battlefield.dice.armour[faces[0]]
        through, rating = after_armour(blow, defence, number), rating_against(blow, defence)
        state.emit(
            ArmourRolled(
                harm.victim, faces[0], number, rating, defence.strong, blow.damage, through
            )
        )
        deal_damage(state, harm, through)


def armour_roll(
    state: State, harm: DamageSource, blow: IncomingDamage, cover: int = 0
) -> ArmourRoll:
    """An Armour roll against the victim's defence as it is now, whoever falls meanwhile."""
    roll = ArmourRoll(harm, blow, cover, defence_of(state, harm, cover))
    if LIMITED in state.aura_words and roll.waits(state):
        _use_defences(state, harm)
    return roll


def _use_defences(state: State, harm: DamageSource) -> None:
    victim = state.models[harm.victim]
    use_limited(state, victim, ("armour", "damage_taken"), harm.victim_situation())


def deal_damage(state: State, harm: DamageSource, amount: int) -> None:
    """Deal damage that is past any armour."""
    if amount > 0:
        victim = state.models[harm.victim]
        if may_answer(state, victim, "would_take_damage"):
            coming = ImpendingDamage(harm, amount, model=victim.id)
            warn_of(state, coming, "would_take_damage", harm.victim_situation())
        else:
            state.push(OfferTough(victim.side, victim.id, harm, amount), ApplyDamage(harm, amount))


class ImpendingDamage(Impending, frozen=True, tag="ImpendingDamage"):
    """Damage that has passed armour. A model that takes it for another rolls no armour."""

    source: DamageSource
    amount: int

    def describe(self) -> str:
        return f"{self.amount} damage"

    def split(self, amount: int) -> tuple[Self, Self | None]:
        if amount >= self.amount:
            return self, None
        return replace(self, amount=amount), replace(self, amount=self.amount - amount)

    def befall(self, state: State, model: Model) -> None:
        harm, amount = self.source, self.amount
        if model.id != harm.victim:
            harm = replace(harm, victim=model.id)
            if defence_of(state, harm).immune:
                state.emit(ImmunityApplied(model.id, f"{harm.type} damage"))
                return
        state.push(OfferTough(model.side, model.id, harm, amount), ApplyDamage(harm, amount))


class OfferTough(LuckOffer, frozen=True, tag="OfferTough"):
    """An offer to spend Luck to take less damage, made if the model would then survive."""

    use = "tough"
    source: DamageSource = field(name="harm")
    amount: int

    def is_lethal(self, state: State, amount: int) -> bool:
        victim, harm = state.models[self.model], self.source
        return amount >= lethal_damage(victim, harm.type, ignores_armour=harm.ignores_armour)

    def matters(self, state: State) -> bool:
        softened = self.amount - state.battlefield.rules.modifiers.tough
        return state.models[self.model].place == "table" and not self.is_lethal(state, softened)

    def benefit(self, state: State) -> Step:
        return ReduceWound()


class ReduceWound(Step, frozen=True, tag="Soften"):
    """Takes Tough's amount off the `ApplyDamage` that is next on the stack."""

    def run(self, state: State) -> None:
        coming = state.stack.pop()
        assert isinstance(coming, ApplyDamage)
        if (amount := coming.amount - state.battlefield.rules.modifiers.tough) > 0:
            state.push(ApplyDamage(coming.source, amount))


class ApplyDamage(Step, frozen=True, tag="Wound"):
    """Marks damage on a model and its power armour, and removes it at no Health."""

    source: DamageSource = field(name="harm")
    amount: int

    def run(self, state: State) -> None:
        harm, victim = self.source, state.models[self.source.victim]
        if victim.place != "table":
            return
        shield = absorbing_durability(victim, harm.type, ignores_armour=harm.ignores_armour)
        absorbed = min(self.amount, shield)
        victim.durability_lost += absorbed
        if harm.type == "radiation":
            victim.radiation += self.amount
            victim.damage = max(victim.damage - self.amount, 0)
        else:
            victim.damage += self.amount - absorbed
        state.emit(Wounded(victim.id, self.amount, harm.type, harm.by, absorbed))
        if absorbed and not victim.durability_left:
            change_loadout(state, victim, broken=True)
            state.emit(ArmourBroke(victim.id))
        if absorbed < self.amount:
            state.push(
                *trigger_steps(victim, "is_wounded", harm.victim_situation()),
                *_credit(state, harm, killed=False),
            )
        if victim.health_left <= 0:
            remove_casualty(state, harm)


def remove_casualty(state: State, harm: DamageSource) -> None:
    """Make the victim a casualty, unless an ability saves it."""
    victim = state.models[harm.victim]
    if not may_answer(state, victim, "would_be_removed"):
        _fall(state, harm)
        return
    coming = ImpendingRemoval(harm, victim.damage, victim.radiation, model=victim.id)
    _keep_one_health(victim)
    warn_of(state, coming, "would_be_removed", harm.victim_situation())


class ImpendingRemoval(Impending, frozen=True, tag="ImpendingRemoval"):
    """Meanwhile the model has at least 1 Health. If it falls, it gets this damage back."""

    source: DamageSource
    damage: int
    radiation: int

    def describe(self) -> str:
        return "removal"

    def befall(self, state: State, model: Model) -> None:
        if model.id == self.model:
            model.damage, model.radiation = self.damage, self.radiation
        _fall(state, replace(self.source, victim=model.id))


class FallAfterLastAction(Step, frozen=True, tag="FallAfterLastAction"):
    """Removes a model that was left with 1 Health for its last action, whatever has happened."""

    source: DamageSource
    damage: int
    radiation: int

    def run(self, state: State) -> None:
        victim = state.models[self.source.victim]
        if victim.place == "table":
            victim.damage, victim.radiation = self.damage, self.radiation
            _fall(state, self.source)


def is_falling(state: State, model: Model) -> bool:
    """Whether the model is on the table only for its last action."""
    return any(
        isinstance(step, FallAfterLastAction) and step.source.victim == model.id
        for step in state.stack
    )


def _keep_one_health(model: Model) -> None:
    most = model.profile.health - 1
    model.radiation = min(model.radiation, most)
    model.damage = min(model.damage, most - model.radiation)


def _fall(state: State, harm: DamageSource) -> None:
    victim = state.models[harm.victim]
    if victim.turn == "ready" and state.battlefield.rules.last_action:
        flip = ApplyEffects((_LAST_ACTION,), Cause("Last action", victim.id, victim.id))
        state.push(flip, FallAfterLastAction(harm, victim.damage, victim.radiation))
        victim.turn = "used"
        _keep_one_health(victim)
        return
    lift_model(state, victim, "casualty")
    state.emit(Removed(victim.id, harm.by, victim.base))
    drop_carried(state, victim)
    score_kill(state, victim)
    steps = trigger_steps(victim, "is_removed", harm.victim_situation()) + _credit(
        state, harm, killed=True
    )
    news = Situation(other=victim.id)
    for model in in_table_order([each for each in state.on_table() if each.profile.triggers]):
        friend = model.side == victim.side
        steps += trigger_steps(model, "friend_is_removed" if friend else "enemy_is_removed", news)
    state.push(*steps)


def check_health(state: State, model: Model) -> None:
    """Remove the model if its Health has fallen to its damage, as when a boost ends."""
    if model.place == "table" and model.health_left <= 0:
        remove_casualty(state, DamageSource(model.id, "physical"))


class CheckHealth(Step, frozen=True, tag="CheckHealth"):
    model: int

    def run(self, state: State) -> None:
        check_health(state, state.models[self.model])


def _credit(state: State, harm: DamageSource, *, killed: bool) -> list[Step]:
    if harm.by is None or state.models[harm.by].side == state.models[harm.victim].side:
        return []
    state.models[harm.by].has_wounded = True
    situation = replace(harm.situation, other=harm.victim)
    return trigger_steps(state.models[harm.by], "kills" if killed else "wounds", situation)
