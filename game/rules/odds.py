"""Exact odds before Luck: the attack's own arithmetic, applied to every way the dice can fall."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from game.content.abilities import Effect
from game.content.words import EffectDie
from game.rules.aim import harm_of, weapon_of
from game.rules.blast import DIRECTION, blast_at, is_caught
from game.rules.charge import Charge, cry_roll, cry_wins, nerve_test
from game.rules.damage import defence_of, lethal_damage
from game.rules.dice import NO_ICONS, DiceBox, Icons, margin, skill_value, succeeds
from game.rules.effects import harm_from
from game.rules.hits import cover_of, crowd
from game.rules.limits import uses_left
from game.rules.measure import within
from game.rules.selectors import holds, reaches
from game.rules.situation import Attack
from game.rules.skills import SkillRoll
from game.rules.state import Model, State
from game.rules.strike import (
    Blow,
    Defence,
    Strike,
    after_armour,
    blow_of,
    scatter_stick,
    stray_victim,
)
from game.rules.triggers import Cause

Blows = list[tuple[int | None, Blow, float]]
"""Each way that an attack can reach one victim: its margin, its blow and its chance."""


class Odds(NamedTuple):
    hit: float
    damage: tuple[float, ...]
    """The chance of 0, 1, 2… after armour: misses included, not capped at Health."""
    mean: float
    effects: tuple[float, ...] = ()
    """The chance of buying each line of the weapon's `effects`."""

    def at_least(self, damage: int) -> float:
        return sum(self.damage[damage:], 0.0)


class Sequel(NamedTuple):
    """Damage that an effect deals to the victim after a hit, with an armour roll of its own."""

    line: int | None
    """The weapon's effect that must be bought, or None if every hit has it."""
    through: dict[int, float]


class Risk(NamedTuple):
    """What one attack may do to one model."""

    victim: int
    odds: Odds
    kill: float


@lru_cache(maxsize=256)
def icon_chances(box: DiceBox, dice: tuple[EffectDie, ...], specials: bool) -> dict[Icons, float]:
    """Each total that the dice can show. Special icons are dropped unless they can buy anything."""
    if not dice:
        return {NO_ICONS: 1.0}
    faces = box.effect[dice[-1]]
    sides = Counter(faces if specials else [Icons(*face[:3]) for face in faces])
    chances: dict[Icons, float] = defaultdict(float)
    for icons, chance in icon_chances(box, dice[:-1], specials).items():
        for face, count in sides.items():
            chances[icons.plus(face)] += chance * count / len(faces)
    return chances


@lru_cache(maxsize=1024)
def _margins(box: DiceBox, value: int | None, accuracy: int) -> dict[int | None, float]:
    """The chance of each margin, with every success counted as 0."""
    if value is None:
        return {0: 1.0}
    spares = (margin(value, face.value, accuracy) for face in box.skill)
    counts = Counter(0 if succeeds(spare) else spare for spare in spares)
    return {spare: count / len(box.skill) for spare, count in counts.items()}


@lru_cache(maxsize=2048)
def _blows(box: DiceBox, strike: Strike, misses: bool) -> dict[tuple[int | None, Blow], float]:
    """The chance of each blow, by the roll's margin."""
    blows: dict[tuple[int | None, Blow], float] = defaultdict(float)
    for shown, chance in icon_chances(box, strike.dice, bool(strike.prices)).items():
        icons = shown.plus(strike.icons)
        on_a_miss = blow_of(strike, icons, hit=False) if misses else None
        for spare, share in _margins(box, strike.skill, icons.accuracy).items():
            blow = blow_of(strike, icons, hit=True) if succeeds(spare) else on_a_miss
            if blow is not None:
                blows[spare, blow] += chance * share
    return blows


@lru_cache(maxsize=4096)
def _through(box: DiceBox, blow: Blow, defence: Defence) -> dict[int, float]:
    counts = Counter(after_armour(blow, defence, number) for number in box.armour)
    return {damage: count / len(box.armour) for damage, count in counts.items()}


def _with_sequels(
    through: dict[int, float], blow: Blow, sequels: Sequence[Sequel]
) -> dict[int, float]:
    for sequel in sequels:
        for _ in range(1 if sequel.line is None else blow.bought.count(sequel.line)):
            before, through = through, defaultdict(float)
            for (damage, chance), (more, share) in product(before.items(), sequel.through.items()):
                through[damage + more] += chance * share
    return through


def _odds(
    box: DiceBox,
    strike: Strike,
    defence: Defence,
    blows: Blows,
    sequels: Sequence[Sequel] = (),
) -> Odds:
    hit, spread, effects = 0.0, defaultdict[int, float](float), [0.0] * len(strike.prices)
    for spare, blow, chance in blows:
        hit += chance * succeeds(spare)
        for line in set(blow.bought):
            effects[line] += chance
        through = _with_sequels(
            _through(box, blow, defence), blow, sequels if succeeds(spare) else ()
        )
        for damage, share in through.items():
            if damage and chance:
                spread[damage] += chance * share
    wounds = [spread[damage] for damage in range(1, max(spread, default=0) + 1)]
    mean = sum(damage * chance for damage, chance in enumerate(wounds, 1))
    return Odds(min(hit, 1.0), (max(1 - sum(wounds), 0.0), *wounds), mean, tuple(effects))


@lru_cache(maxsize=8192)
def strike_odds(box: DiceBox, strike: Strike, defence: Defence) -> Odds:
    """The odds from the numbers alone, for planning. `risks` has the whole table in view."""
    return _odds(box, strike, defence, _hits(box, strike, 1.0))


def _hits(box: DiceBox, strike: Strike, share: float) -> Blows:
    blows = _blows(box, strike, misses=False).items()
    return [(0, blow, chance * share) for (_, blow), chance in blows]


def risks(state: State, attack: Attack) -> list[Risk]:
    """Everyone whom the attack could hurt, the target first."""
    if weapon_of(state, attack).blast:
        found = _blast_risks(state, attack)
    else:
        box, candidates = state.battlefield.dice, crowd(state, attack)
        picks = Counter(stray_victim(number, len(candidates)) for number in box.armour)
        found = []
        for place, victim in enumerate(candidates):
            if share := picks[place] / len(box.armour):
                blows = _hits(box, attack.strike, share) if share < 1 else None
                found.append(_risk(state, attack, victim, blows))
    return found


def risk_if_hit(state: State, attack: Attack, icons: Icons) -> Risk:
    """What the target faces from icons already rolled: the stakes of Accuracy and Dodge."""
    assert attack.target is not None
    target = state.models[attack.target]
    sure = attack.strike._replace(skill=None, dice=(), icons=icons)
    return _risk(state, attack, target, _hits(state.battlefield.dice, sure, 1.0))


def success_chance(state: State, roll: SkillRoll) -> float:
    box, value = state.battlefield.dice, skill_value(roll.terms)
    return sum(
        chance * _margins(box, value, icons.accuracy + roll.icons.accuracy).get(0, 0.0)
        for icons, chance in icon_chances(box, roll.effect_dice, False).items()
    )


def cry_chances(state: State, charge: Charge) -> tuple[float, float]:
    """That the charger wins its Battle Cry, and that the target does. The charger has moved."""
    cries = _successful_faces(state, cry_roll(state, charge))
    nerves = _successful_faces(state, nerve_test(state, charge.target))
    chances = defaultdict[bool | None, float](float)
    for (cry, chance), (nerve, share) in product(cries.items(), nerves.items()):
        chances[cry_wins(cry, nerve)] += chance * share
    return chances[True], chances[False]


def _successful_faces(state: State, roll: SkillRoll) -> dict[int, float]:
    """The chance of succeeding with each face of the Skill die, and of failing as 0."""
    box, value = state.battlefield.dice, skill_value(roll.terms)
    faces = defaultdict[int, float](float)
    for icons, chance in icon_chances(box, roll.effect_dice, False).items():
        for face in box.skill:
            spare = margin(value, face.value, icons.accuracy + roll.icons.accuracy)
            faces[(face.value or 0) if succeeds(spare) else 0] += chance / len(box.skill)
    return faces


def defence_against(state: State, attack: Attack, victim: Model) -> Defence:
    return defence_of(state, harm_of(attack, victim.id), cover_of(state, attack, victim))


def _risk(state: State, attack: Attack, victim: Model, blows: Blows | None) -> Risk:
    """With no `blows`, every hit reaches the victim: the usual case, whose odds are cached."""
    box, strike = state.battlefield.dice, attack.strike
    defence, sequels = defence_against(state, attack, victim), _sequels(state, attack, victim)
    if blows is None and not sequels:
        odds = strike_odds(box, strike, defence)
    else:
        odds = _odds(box, strike, defence, blows or _hits(box, strike, 1.0), sequels)
    return Risk(victim.id, odds, odds.at_least(lethal_damage(victim, attack.strike.type)))


def _sequels(state: State, attack: Attack, victim: Model) -> list[Sequel]:
    """Only what follows for certain: nothing behind a test, a flip or a later activation."""
    attacker, weapon = state.models[attack.attacker], weapon_of(state, attack)
    situation = replace(attack.situation, other=victim.id)
    aimed: list[tuple[int | None, Effect]] = [
        (line, effect) for line, special in enumerate(weapon.effects) for effect in special.do
    ]
    if attack.situation.critical and weapon.critical:
        aimed += [(None, effect) for effect in weapon.critical.do]
    for power in attacker.profile.triggers.get("hits", ()):
        ready = power.slot in (None, attack.slot) and uses_left(attacker, power)
        if ready and holds(state, attacker, power.ability.only_if, situation):
            aimed += [(None, effect) for effect in power.ability.do if effect.to]
    found = []
    for line, effect in aimed:
        if (
            effect.damage
            and (effect.to is None or reaches(state, attacker, effect.to, victim, situation))
            and holds(state, attacker, effect.only_if, situation)
        ):
            harm = harm_from(victim, effect, Cause(weapon.name, attacker.id, victim.id, situation))
            found.append(
                Sequel(
                    line,
                    _through(state.battlefield.dice, Blow(effect.damage), defence_of(state, harm)),
                )
            )
    return found


def _blast_risks(state: State, attack: Attack) -> list[Risk]:
    field = state.battlefield
    blows = _blows(field.dice, attack.strike, misses=True)
    scatter = {
        spare: 0.0 if succeeds(spare) else field.sticks[scatter_stick(field.rules, spare)]
        for spare, _ in blows
    }
    landings = {
        inches: [
            blast_at(state, attack, inches, hour)
            for hour in range(DIRECTION.sides if inches else 1)
        ]
        for inches in set(scatter.values())
    }
    furthest = max(inches + blasts[0].radius for inches, blasts in landings.items())
    found = []
    aimed = attack.at._replace(radius=0.0)
    near = [m for m in state.on_table() if m.id == attack.target or within(aimed, m.base, furthest)]
    for victim in sorted(near, key=lambda model: model.id != attack.target):
        shares = {
            inches: sum(is_caught(state, blast, victim.base) for blast in blasts) / len(blasts)
            for inches, blasts in landings.items()
        }
        if any(shares.values()) or victim.id == attack.target:
            weighed = [
                (s, blow, chance * shares[scatter[s]]) for (s, blow), chance in blows.items()
            ]
            found.append(_risk(state, attack, victim, weighed))
    return found
