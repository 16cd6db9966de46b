"""An attack from the roll onwards: Luck, who is hit, Critical Points and the weapon's effects.

Rulebook: "Shooting", "Shooting into a fight", "Luck", "Criticals".
"""

from collections.abc import Collection

from msgspec.structs import replace

from game.content.schema.abilities import Effect
from game.content.schema.words import EffectDie
from game.rules.abilities.enemy_tests import attack_test
from game.rules.abilities.modifiers import modifier_total, use_limited
from game.rules.abilities.triggers import ApplyEffects, Cause, trigger_steps
from game.rules.attacks.aim import (
    damage_source_of,
    icon_effects_of,
    meets_charge,
    net_cover,
    weapon_of,
)
from game.rules.attacks.blast import DIRECTION, blast_at, centre_of, models_in_blast
from game.rules.attacks.bursts import next_shot
from game.rules.attacks.damage import armour_roll
from game.rules.core.attack_math import at_centre, incoming_damage, scatter_stick, stray_victim
from game.rules.core.dice import Die, RollResult, succeeds
from game.rules.core.events import (
    ActionTestFailed,
    Attacked,
    AttackResolved,
    DieRolled,
    Exploded,
    ResourceGained,
    RollChanged,
    SkillRolled,
)
from game.rules.core.luck import LuckOffer, luck_left
from game.rules.core.measuring import covers, models_touching, nearest_first
from game.rules.core.profile import LIMITED
from game.rules.core.roll_changes import RollChanges
from game.rules.core.situation import Attack, Situation
from game.rules.core.skill_rolls import (
    ChangeableRoll,
    OfferAccuracy,
    RestoreRoll,
    ShiftRoll,
    SkillRoll,
    last_roll,
)
from game.rules.core.state import Model, Roll, State, Step


def begin_attack(state: State, attack: Attack) -> None:
    if test := attack_test(state, attack):
        state.push(*test.steps(state), ResolveAttackTest(attack))
    else:
        _commit_to(state, attack)


class ResolveAttackTest(Step, frozen=True, tag="ResolveAttackTest"):
    """Makes the attack if the attacker passed the test that its target set."""

    attack: Attack

    def run(self, state: State) -> None:
        attack = self.attack
        assert attack.target is not None
        if not last_roll(state).success:
            state.emit(ActionTestFailed(attack.attacker))
        elif all(state.models[n].place == "table" for n in (attack.attacker, attack.target)):
            _commit_to(state, attack)


def spend_weapon(model: Model, slot: int) -> None:
    """Count an attack against the weapon's limits."""
    weapon = model.profile.weapons[slot]
    if weapon.skill == "heavy":
        model.fired_heavy = True
    if weapon.uses:
        model.attacks_made = {**model.attacks_made, slot: model.attacks_made.get(slot, 0) + 1}


def _commit_to(state: State, attack: Attack) -> None:
    model = state.models[attack.attacker]
    spend_weapon(model, attack.slot)
    if state.battlefield.remembers:
        state.push(FinishAttack(model.id, attack.situation))
    _make_attack(state, attack)


class FinishAttack(Step, frozen=True, tag="FinishAttack"):
    """Remembers the target, and sets off the attacker's `attacks` abilities."""

    model: int
    situation: Situation

    def run(self, state: State) -> None:
        model = state.models[self.model]
        model.last_target = self.situation.other
        state.push(*trigger_steps(model, "attacks", self.situation))


def _use_limited(state: State, attack: Attack) -> None:
    """Count the uses of the passive abilities that went into aiming the attack."""
    situation, rolled = attack.situation, not attack.situation.critical
    words = (
        "dice",
        "icons",
        "damage",
        "roll",
        "effects",
        *("skill", "skill_value", "add") * rolled,
    )
    use_limited(
        state, state.models[attack.attacker], words + ("burst",) * (not attack.shot), situation
    )
    if attack.target is not None:
        incoming = replace(situation, other=attack.attacker, slot=None)
        against = ("enemy_roll", *("enemy_skill",) * rolled)
        use_limited(state, state.models[attack.target], against, incoming)


def attack_roll(attack: Attack) -> SkillRoll:
    """The roll of an attack that is no critical."""
    return SkillRoll(
        attack.attacker,
        attack.situation,
        attack.terms,
        attack.stats.dice,
        attack.stats.icons,
        ap_earned=attack.shot > 0,
        changes=attack.extras.changes,
    )


def _make_attack(state: State, attack: Attack) -> None:
    model = state.models[attack.attacker]
    state.emit(Attacked(attack))
    if LIMITED in state.aura_words:
        _use_limited(state, attack)
    for swap in attack.swaps:
        state.emit(RollChanged(model.id, swap))
    state.push(ResolveAttack(attack))
    if attack.situation.critical:
        model.cp = {**model.cp, attack.slot: 0}
        state.push(CriticalRoll(attack))
        return
    if attack.target is not None:
        state.push(OfferDodge(state.models[attack.target].side, attack.target, attack))
    state.push(attack_roll(attack), OfferAttackAccuracy(model.side, model.id, attack))


class ContinueBurst(Step, frozen=True, tag="ContinueBurst"):
    last: Attack
    hit: bool

    def run(self, state: State) -> None:
        if attack := next_shot(state, self.last, hit=self.hit):
            _make_attack(state, attack)


def possible_victims(state: State, attack: Attack) -> list[Model]:
    """Whom a hit may fall on: the target and, for a shot into a fight, all who touch it."""
    assert attack.target is not None
    target = state.models[attack.target]
    if attack.situation.attack_kind == "fight" or not target.engaged:
        return [target]
    shooter = state.models[attack.attacker]
    if meets_charge(state, shooter, attack.slot, target.id, attack.situation.pace):
        return [target]
    return [target, *nearest_first(models_touching(state, target, target.base), shooter.base)]


def cover_of(state: State, attack: Attack, victim: Model) -> int:
    """The cover that helps this victim's armour. None helps against a blast."""
    if weapon_of(state, attack).blast:
        return 0
    if victim.id == attack.target:
        return attack.cover
    attacker = state.models[attack.attacker]
    found = len(covers(state, attacker.base, victim.base, victim.side))
    return net_cover(state, attacker, victim, found, replace(attack.situation, other=victim.id))


def cp_capacity(model: Model, slot: int) -> int:
    """How many more Critical Points the weapon could hold."""
    critical = model.profile.weapons[slot].critical
    if critical is None or "criticals" not in model.profile.has:
        return 0
    return critical.points - model.cp.get(slot, 0)


def gain_cp(state: State, model: Model, slot: int, amount: int) -> None:
    held = model.cp.get(slot, 0)
    if amount := max(min(amount, cp_capacity(model, slot)), -held):
        model.cp = {**model.cp, slot: held + amount}
        state.emit(ResourceGained(model.id, "cp", amount))


class CriticalRoll(ChangeableRoll, frozen=True, tag="CriticalRoll"):
    """The roll for a critical, which has effect dice and no Skill die."""

    attack: Attack

    def waits(self, state: State) -> bool:
        return bool(self.attack.stats.dice)

    def run(self, state: State) -> None:
        self.settle(state, ())

    def roller(self) -> tuple[int, tuple[EffectDie, ...], RollChanges]:
        return self.attack.attacker, self.attack.stats.dice, self.attack.extras.changes

    def dice(self, state: State) -> tuple[Die, ...]:
        return state.battlefield.dice.effect_dice(self.attack.stats.dice)

    def settle(self, state: State, faces: tuple[int, ...]) -> None:
        strike = self.attack.stats
        icons = self.icons_shown(state, faces, strike.icons)
        state.result = result = RollResult(value=0, face=0, icons=icons)
        dice = tuple(zip(strike.dice, faces, strict=True))
        state.emit(SkillRolled(self.attack.attacker, "critical", (), None, dice, result))


def _luck_matters(state: State, attack: Attack, spare: int | None, shift: int) -> bool:
    if spare is None:
        return False
    if succeeds(spare) != succeeds(spare + shift):
        return True
    rules = state.battlefield.rules
    scatters = weapon_of(state, attack).blast is not None and not succeeds(spare)
    return scatters and scatter_stick(rules, spare) != scatter_stick(rules, spare + shift)


def dodge_shift(state: State, attack: Attack) -> int:
    """How much worse the target's Dodge makes the roll."""
    assert attack.target is not None
    incoming = damage_source_of(state, attack, attack.target).victim_situation()
    extra = modifier_total(state, state.models[attack.target], "dodge", incoming)
    return max(state.battlefield.rules.modifiers.luck + extra, 0)


class OfferAttackAccuracy(OfferAccuracy, frozen=True, tag="OfferAttackAccuracy"):
    """An offer of Accuracy on a narrow miss, or on a hit that it would put beyond Dodge."""

    attack: Attack

    def matters(self, state: State) -> bool:
        result, luck = last_roll(state), state.battlefield.rules.modifiers.luck
        if not result.success:
            return _luck_matters(state, self.attack, result.margin, luck)
        target = self.attack.target
        if target is None or not luck_left(state, state.models[target]):
            return False
        dodged = (result.margin or 0) - dodge_shift(state, self.attack)
        return not succeeds(dodged) and succeeds(dodged + luck)


class OfferDodge(LuckOffer, frozen=True, tag="OfferDodge"):
    """An offer to the target to spend Luck to turn a narrow hit into a miss."""

    use = "dodge"
    attack: Attack

    def matters(self, state: State) -> bool:
        result, shift = last_roll(state), dodge_shift(state, self.attack)
        return result.success and _luck_matters(state, self.attack, result.margin, -shift)

    def benefit(self, state: State) -> Step:
        return ApplyDodge(self.model, self.attack)


class ApplyDodge(Step, frozen=True, tag="Dodge"):
    """Makes the attack's roll worse, and sets off the target's `dodges` abilities."""

    model: int
    attack: Attack

    def run(self, state: State) -> None:
        incoming = damage_source_of(state, self.attack, self.model).victim_situation()
        state.push(
            *trigger_steps(state.models[self.model], "dodges", incoming),
            RestoreRoll(last_roll(state)),
            ShiftRoll(-dodge_shift(state, self.attack)),
        )


class OfferBoost(LuckOffer, frozen=True, tag="OfferBoost"):
    """An offer to spend Luck for one more Critical Point after a hit."""

    use = "boost"
    slot: int

    def matters(self, state: State) -> bool:
        return cp_capacity(state.models[self.model], self.slot) > 0

    def benefit(self, state: State) -> Step:
        return ApplyLuckBoost(self.model, self.slot)


class ApplyLuckBoost(Step, frozen=True, tag="Boost"):
    """Gives the weapon the Critical Point that Luck bought."""

    model: int
    slot: int

    def run(self, state: State) -> None:
        gain_cp(state, state.models[self.model], self.slot, 1)


class ResolveAttack(Step, frozen=True, tag="Land"):
    """Turns the attack's final roll into a miss, a hit or a blast."""

    attack: Attack

    def run(self, state: State) -> None:
        attack, result = self.attack, last_roll(state)
        if attack.shot + 1 < attack.extras.burst.shots:
            state.push(ContinueBurst(attack, result.success))
        if not result.success:
            state.emit(AttackResolved(attack, hit=False, victim=None))
            state.push(*trigger_steps(state.models[attack.attacker], "misses", attack.situation))
            if attack.target is not None:
                incoming = damage_source_of(state, attack, attack.target).victim_situation()
                state.push(*trigger_steps(state.models[attack.target], "is_missed", incoming))
            if weapon_of(state, attack).blast:
                state.push(ScatterRoll(attack))
        elif weapon_of(state, attack).blast:
            state.emit(AttackResolved(attack, hit=True, victim=attack.target))
            _explode(state, attack, 0.0, 0)
        elif len(candidates := possible_victims(state, attack)) > 1:
            state.push(VictimRoll(attack))
        else:
            state.emit(AttackResolved(attack, hit=True, victim=attack.target))
            hurt(state, attack, candidates)


class VictimRoll(Roll, frozen=True, tag="VictimRoll"):
    """Rolls for whom a shot into a fight hits."""

    attack: Attack

    def dice(self, state: State) -> tuple[Die, ...]:
        return (state.battlefield.dice.armour_die,)

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        box, candidates = state.battlefield.dice, possible_victims(state, self.attack)
        victim = candidates[stray_victim(box.armour[faces[0]], len(candidates))]
        state.emit(DieRolled(self.attack.attacker, "who is hit", box.armour_die, faces[0]))
        state.emit(AttackResolved(self.attack, hit=True, victim=victim.id))
        hurt(state, self.attack, [victim])


class ScatterRoll(Roll, frozen=True, tag="ScatterRoll"):
    """Rolls the direction of a blast that missed, and sets it off there."""

    attack: Attack

    def dice(self, state: State) -> tuple[Die, ...]:
        return (DIRECTION,)

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        field = state.battlefield
        state.emit(DieRolled(self.attack.attacker, "scatter", DIRECTION, faces[0]))
        inches = field.sticks[scatter_stick(field.rules, last_roll(state).margin)]
        _explode(state, self.attack, inches, faces[0])


def _explode(state: State, attack: Attack, inches: float, direction: int) -> None:
    blast = blast_at(state, attack, inches, direction)
    state.emit(Exploded(attack.at, blast))
    attacker, victims = state.models[attack.attacker], models_in_blast(state, blast)
    friends = [model for model in victims if model.side == attacker.side and model is not attacker]
    if friends:
        situation = replace(attack.situation, other=friends[0].id)
        state.push(*trigger_steps(attacker, "catches_friend", situation))
    centre = centre_of(state, attack, blast)
    hurt(state, attack, victims, [m.id for m in models_in_blast(state, centre)] if centre else ())


def hurt(state: State, attack: Attack, victims: list[Model], central: Collection[int] = ()) -> None:
    """`central` is those of the victims who are at the centre of a blast."""
    attacker, weapon, result = (
        state.models[attack.attacker],
        weapon_of(state, attack),
        last_roll(state),
    )
    hit, critical = result.success, attack.situation.critical
    blow = incoming_damage(attack.stats, result.icons, hit=hit)
    lines = icon_effects_of(state, attack)
    effects: list[Effect] = [each for line in blow.bought for each in lines[line].do]
    if critical and weapon.critical:
        effects += weapon.critical.do
    steps: list[Step] = []
    if hit and not critical and any(victim.side != attacker.side for victim in victims):
        gain_cp(state, attacker, attack.slot, 1 + result.cp)
        if not result.token_spent:
            steps.append(OfferBoost(attacker.side, attacker.id, attack.slot))
    for victim in victims:
        harm, situation = (
            damage_source_of(state, attack, victim.id),
            replace(attack.situation, other=victim.id),
        )
        taken = at_centre(blow, attack.extras) if victim.id in central else blow
        steps.append(armour_roll(state, harm, taken, cover_of(state, attack, victim)))
        if effects:
            cause = Cause(weapon.name, attacker.id, victim.id, situation)
            steps.append(ApplyEffects(tuple(effects), cause))
            # What does not depend on the victim happens once, however many a blast catches.
            effects = [e for e in effects if e.to is None or "other" in (e.to.who, e.to.of)]
        if hit:
            steps += trigger_steps(attacker, "hits", situation)
            steps += trigger_steps(victim, "is_hit", harm.victim_situation())
    state.push(*steps)
