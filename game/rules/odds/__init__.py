"""Exact odds before Luck.

A bare blow is the attack's own arithmetic, applied to every way that the dice can fall. Anything
more is found by playing the attack out on copies of the battle.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import Any, NamedTuple

from msgspec.structs import astuple, replace

from game.content.schema.words import EffectDie
from game.memo import Memo, memoised
from game.rules.attacks import Fight
from game.rules.attacks.aim import damage_source_of, weapon_of
from game.rules.attacks.damage import lethal_damage
from game.rules.attacks.hits import ResolveAttack, attack_roll, begin_attack, hurt
from game.rules.core.attack_math import (
    NO_EXTRAS,
    AttackExtras,
    AttackStats,
    Defence,
    IncomingDamage,
    after_armour,
    after_hits,
    at_centre,
)
from game.rules.core.battlefield import Battlefield
from game.rules.core.dice import DiceSet, Icons, RollResult, margin, skill_value, succeeds
from game.rules.core.roll_changes import RollChanges, recounted
from game.rules.core.situation import Attack
from game.rules.core.skill_rolls import SkillRoll, opposed_win
from game.rules.core.state import Model, State
from game.rules.movement.charge import Charge, battle_cry_roll, nerve_test
from game.rules.odds.branches import (
    Branch,
    distinct_outcomes,
    fingerprint,
    first_branch,
    follow_branches,
)
from game.rules.odds.roll_outcomes import accuracies, faces_of, roll_outcomes
from game.rules.odds.victims import (
    PossibleVictim,
    Shares,
    defence_against,
    has_unsettled_words,
    may_be_answered,
    stay_with_victim,
    weapon_effects,
    within_reach,
)
from game.rules.turn.reactions import begin_action


class Odds(NamedTuple):
    """The odds of one attack, worked out from its numbers alone."""

    hit: float
    damage: tuple[float, ...]
    """The chance of 0, 1, 2… after armour: misses included, not capped at Health."""
    mean: float
    effects: tuple[float, ...] = ()
    """The chance that the first roll buys each of the attack's icon effects."""

    def at_least(self, damage: int) -> float:
        return sum(self.damage[damage:], 0.0)


class ConditionChance(NamedTuple):
    id: str
    name: str
    chance: float


class Risk(NamedTuple):
    """What one attack may do to one model."""

    victim: int
    odds: Odds
    kill: float
    survived: tuple[float, ...]
    """The chance of taking 0, 1, 2… damage and staying on the table."""
    conditions: tuple[ConditionChance, ...] = ()
    """Each new condition that it may be left standing with, the likeliest first."""
    exact: bool = True
    """False if there were too many ways to follow them all, and a sample was followed."""

    @property
    def harm(self) -> float:
        """The chance that it is wounded or removed."""
        return max(1 - self.survived[0], 0.0) if self.kill or self.odds.mean else 0.0


def risks(state: State, attack: Attack, *, conditions: bool = True) -> list[Risk]:
    """Everyone whom the attack could hurt, the target first.

    It is often much quicker without `conditions`, which may then be left out.
    """
    return _risks(state, attack, begin_attack, conditions)


def risk_if_hit(state: State, attack: Attack, icons: Icons) -> Risk:
    """What the target faces from icons already rolled: the stakes of Accuracy and Dodge."""
    assert attack.target is not None
    stats = attack.stats._replace(skill=None, dice=(), icons=icons)
    # The icons are already as they count, and the rest of a burst is not at stake.
    sure = replace(attack, stats=stats, extras=AttackExtras(centre=attack.extras.centre))

    def land(twin: State, attack: Attack) -> None:
        twin.result = RollResult(value=0, face=0, icons=icons)
        twin.push(ResolveAttack(attack))

    return _risks(state, sure, land, conditions=False)[0]


def charge_risks(state: State, charge: Charge, fight: Fight) -> list[Risk]:
    """What the charge, its Battle Cry and this blow after it may do together, the target first."""

    def strike(twin: State) -> None:
        if not fight.why_not(twin):
            fight.perform(twin)

    def work() -> list[Risk]:
        arrived = follow_branches(first_branch(state), partial(begin_action, act=charge))
        return risks_in(state, follow_branches(arrived, strike), [charge.target])

    return _remembered(state, (charge, fight), work)


def risks_in(state: State, futures: Sequence[Branch], first: Sequence[int]) -> list[Risk]:
    """How models fare between now and these futures: those named, then any other who suffers."""
    others = [model.id for model in state.on_table() if model.id not in first]
    found = [_tally(state.models[number], futures) for number in (*first, *others)]
    return [risk for risk in found if risk.victim in first or risk.harm or risk.conditions]


@lru_cache(maxsize=8192)
def attack_odds(
    box: DiceSet, strike: AttackStats, defence: Defence, extras: AttackExtras = NO_EXTRAS
) -> Odds:
    """The odds from the numbers alone, for planning. `risks` has the whole table in view.

    The victim is at the centre of a blast, and stands through every shot of a burst.
    """
    if extras.burst.shots > 1:
        return _burst_odds(box, strike, defence, extras)
    return _blow_odds(box, strike, defence, extras, {0: 1.0}, {0: 1.0} if extras.centre else None)


def _burst_odds(box: DiceSet, first: AttackStats, defence: Defence, extras: AttackExtras) -> Odds:
    burst, single = extras.burst, AttackExtras(extras.changes)
    ways = {(0, 0): 1.0}  # by the hits in a row and the damage so far
    missed, unbought = 1.0, [1.0] * len(first.prices)
    for shot in range(burst.shots):
        skill = first.skill and max(first.skill + shot * burst.skill, 1)
        stats, after = first._replace(skill=skill), defaultdict[tuple[int, int], float](float)
        for (run, dealt), chance in ways.items():
            odds = attack_odds(box, after_hits(stats, burst, run), defence, single)
            after[0, dealt] += chance * (1 - odds.hit)
            after[run + 1, dealt] += chance * (odds.hit - odds.at_least(1))
            for damage, share in enumerate(odds.damage[1:], 1):
                after[run + 1, dealt + damage] += chance * share
        ways, odds = after, attack_odds(box, stats, defence, single)
        missed *= 1 - odds.hit
        unbought = [left * (1 - now) for left, now in zip(unbought, odds.effects, strict=True)]
    totals = defaultdict[int, float](float)
    for (_, dealt), chance in ways.items():
        totals[dealt] += chance
    return _odds(1 - missed, totals, tuple([1 - left for left in unbought]))


def success_chance(state: State, roll: SkillRoll) -> float:
    return sum(chance for face, chance in _successful_faces(state, roll).items() if face)


def hit_chance(state: State, attack: Attack) -> float:
    """The chance that the attack's roll succeeds, whoever it then reaches."""
    return 1.0 if attack.stats.skill is None else success_chance(state, attack_roll(attack))


def battle_cry_chances(state: State, charge: Charge) -> tuple[float, float]:
    """The chances that the charger and that the target win a Battle Cry, after the move."""
    return opposed_chances(state, battle_cry_roll(state, charge), nerve_test(state, charge.target))


def opposed_chances(
    state: State, first: SkillRoll | None, second: SkillRoll | None
) -> tuple[float, float]:
    """That the first of two opposed rolls wins, and that the second does. None always fails."""
    mine, theirs = (
        _successful_faces(state, roll) if roll else {0: 1.0} for roll in (first, second)
    )
    chances = defaultdict[bool | None, float](float)
    for (face, chance), (other, share) in product(mine.items(), theirs.items()):
        chances[opposed_win(face, other)] += chance * share
    return chances[True], chances[False]


def _successful_faces(state: State, roll: SkillRoll) -> dict[int, float]:
    """The chance of succeeding with each face of the Skill die, and of failing as 0."""
    if not has_unsettled_words(state, state.models[roll.model]):
        box, value = state.battlefield.dice, skill_value(roll.terms)
        return _faces(box, value, roll.effect_dice, roll.changes, roll.icons)
    faces = defaultdict[int, float](float)
    for future in follow_branches(
        first_branch(state), lambda twin: twin.push(roll), keep_result=True
    ):
        result = future.state.result
        faces[(result.face or 0) if result and result.success else 0] += future.chance
    return faces


@lru_cache(maxsize=1024)
def _faces(
    box: DiceSet, value: int, dice: tuple[EffectDie, ...], changes: RollChanges, fixed: Icons
) -> dict[int, float]:
    faces = defaultdict[int, float](float)
    for accuracy, chance, _ in accuracies(box, dice, changes, fixed):
        for face in box.skill:
            spare = margin(value, face.value, accuracy)
            faces[(face.value or 0) if succeeds(spare) else 0] += chance / len(box.skill)
    return faces


def _risks(
    state: State, attack: Attack, begin: Callable[[State, Attack], None], conditions: bool
) -> list[Risk]:
    reaches = within_reach(state, attack)
    answered, effects = (
        may_be_answered(state, attack, reaches),
        weapon_effects(state, attack, conditions),
    )
    if not answered and not effects:
        return [_blow_risk(state, attack, reach) for reach in reaches]
    if weapon_of(state, attack).blast and not answered and stay_with_victim(state, effects):
        return _remembered(state, attack, lambda: [_alone(state, attack, r) for r in reaches])
    return _remembered(state, attack, partial(_together, state, attack, reaches, begin))


def _together(
    state: State,
    attack: Attack,
    reaches: list[PossibleVictim],
    begin: Callable[[State, Attack], None],
) -> list[Risk]:
    futures = follow_branches(first_branch(state), lambda twin: begin(twin, attack))
    found = risks_in(state, futures, [reach.victim.id for reach in reaches])
    lands = sum(future.chance for future in futures if future.on_target)
    for place, reach in enumerate(reaches):
        bare = _blow_risk(state, attack, reach).odds
        found[place] = _with(found[place], effects=bare.effects)
        if weapon_of(state, attack).blast:
            found[place] = _with(found[place], hit=lands * reach.shares.get(0, 0.0))
    return found


def _with(risk: Risk, **odds: Any) -> Risk:
    return risk._replace(odds=risk.odds._replace(**odds))


@memoised
def _recent_risks(battlefield: Battlefield) -> Memo[tuple[object, list[Risk]]]:
    return Memo(64)


def _remembered(state: State, question: object, work: Callable[[], list[Risk]]) -> list[Risk]:
    """A cached answer, since the board asks the same thing every frame."""
    present = first_branch(state)[0].state
    key = fingerprint((present, question))
    recent = _recent_risks(state.battlefield)
    if not (known := recent.get(key)):
        # This keeps alive the cards whose identities are in the key. The battlefield is left out,
        # since it would never be freed promptly if its own cache held it.
        parts = [part for part in astuple(present) if part is not state.battlefield]
        known = recent.keep(key, (parts, work()))
    return known[1][:]


def _alone(state: State, attack: Attack, reach: PossibleVictim) -> Risk:
    """One victim of a blast by itself, since following them all together multiplies the ways."""
    box, strike, victim = state.battlefield.dice, attack.stats, reach.victim
    rating = defence_against(state, attack, victim).rating
    futures: list[Branch] = []
    (present,), changes = first_branch(state), attack.extras.changes
    for is_central, shares in _by_place(reach.shares, reach.central):
        starts = []
        for fall in distinct_outcomes(state, attack, rating):
            if chance := fall.chance * shares.get(fall.spare, 0.0):
                faces = faces_of(box, strike, rating, changes, fall, scatters=True)
                shown = box.shown(strike.dice, faces[strike.skill is not None :], strike.icons)
                twin, face = present.state.copy(), 0 if succeeds(fall.spare) else None
                twin.result = RollResult(value=0, face=face, icons=recounted(shown, changes)[0])
                starts.append(Branch(twin, chance))
        futures += follow_branches(starts, partial(_hurt_one, attack, victim.id, is_central))
    missed = present._replace(chance=max(1 - sum(future.chance for future in futures), 0.0))
    bare = _blow_risk(state, attack, reach).odds
    return _with(_tally(victim, [missed, *futures]), hit=bare.hit, effects=bare.effects)


def _hurt_one(attack: Attack, victim: int, is_central: bool, state: State) -> None:
    hurt(state, attack, [state.models[victim]], [victim] * is_central)


def _by_place(shares: Shares, central: Shares | None) -> list[tuple[bool, Shares]]:
    """The shares in which a victim is away from the centre of a blast, and those at it."""
    if not central:
        return [(False, shares)]
    return [(False, {spare: shares[spare] - central[spare] for spare in shares}), (True, central)]


def _tally(model: Model, futures: Iterable[Branch]) -> Risk:
    hit, kill, exact = 0.0, 0.0, True
    damage, survived = defaultdict[int, float](float), defaultdict[int, float](float)
    conditions = defaultdict[tuple[str, str], float](float)
    for future in futures:
        after, chance = future.state.models[model.id], future.chance
        taken = dict(future.damage).get(model.id, 0)
        hit += chance * (model.id in future.struck)
        exact &= future.exact
        damage[taken] += chance
        if after.place == "casualty":
            kill += chance
            continue
        survived[taken] += chance
        for status in after.profile.loadout.statuses if after.profile is not model.profile else ():
            if not status.boost and status.id not in model.profile.conditions:
                conditions[status.id, status.card.name] += chance
    gained = [ConditionChance(*names, chance) for names, chance in conditions.items()]
    gained.sort(key=lambda condition: (-round(condition.chance, 12), condition.id))
    spread = tuple(survived[amount] for amount in range(max(survived, default=0) + 1))
    return Risk(model.id, _odds(hit, damage), min(kill, 1.0), spread, tuple(gained), exact)


def _blow_risk(state: State, attack: Attack, reach: PossibleVictim) -> Risk:
    box, strike, victim = state.battlefield.dice, attack.stats, reach.victim
    defence = defence_against(state, attack, victim)
    if reach.shares == {0: 1.0} and attack.extras == NO_EXTRAS:
        odds = attack_odds(box, strike, defence)
    else:
        odds = _blow_odds(box, strike, defence, attack.extras, reach.shares, reach.central)
    lethal = max(lethal_damage(victim, damage_source_of(state, attack, victim.id).type), 1)
    return Risk(victim.id, odds, odds.at_least(lethal), odds.damage[:lethal])


def _blow_odds(
    box: DiceSet,
    strike: AttackStats,
    defence: Defence,
    extras: AttackExtras,
    shares: Shares,
    central: Shares | None,
) -> Odds:
    hit, effects = 0.0, [0.0] * len(strike.prices)
    scatters = not all(map(succeeds, shares))
    blows: dict[tuple[int, int], float] = defaultdict(float)
    falls = roll_outcomes(box, strike, defence.rating, extras.changes, scatters=scatters)
    for is_central, there in _by_place(shares, central):
        for spare, blow, chance, _ in falls:
            if chance := chance * there.get(spare, 0.0):
                hit += chance * (spare == 0)
                blows[(at_centre(blow, extras) if is_central else blow)[:2]] += chance
                for line in blow.bought and set(blow.bought):
                    effects[line] += chance
    damage: defaultdict[int, float] = defaultdict(float)
    for numbers, chance in blows.items():
        for amount, share in _through(box, numbers, defence):
            damage[amount] += chance * share
    return _odds(hit, damage, tuple(effects))


@lru_cache(maxsize=4096)
def _through(box: DiceSet, numbers: tuple[int, int], defence: Defence) -> list[tuple[int, float]]:
    blow = IncomingDamage(*numbers)
    counts = Counter(after_armour(blow, defence, number) for number in box.armour)
    return [(damage, count / len(box.armour)) for damage, count in counts.items()]


def _odds(hit: float, damage: defaultdict[int, float], effects: tuple[float, ...] = ()) -> Odds:
    wounds = [damage[amount] for amount in range(1, max(damage, default=0) + 1)]
    mean = sum(amount * chance for amount, chance in enumerate(wounds, 1))
    return Odds(min(hit, 1.0), (max(1 - sum(wounds), 0.0), *wounds), mean, effects)
