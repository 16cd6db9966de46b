"""What one profile can do to another, from the engine's odds, laid out for looking up by code."""

import math
from typing import NamedTuple

import numpy as np

from game.ai.atlas import BINS, LINES, UNSEEN
from game.ai.worth import LONG, SOMETIMES, effect_worth, effects_worth, word_worth
from game.content.schema.words import DamageType, Range
from game.geometry.shapes import Base
from game.rules.attacks import why_not_use
from game.rules.attacks.aim import aim_attack, range_sticks
from game.rules.attacks.damage import lethal_damage
from game.rules.core.attack_math import AttackStats, Defence
from game.rules.core.battlefield import Battlefield
from game.rules.core.dice import NO_ICONS
from game.rules.core.profile import Profile
from game.rules.core.situation import Attack, Situation
from game.rules.core.state import ChargeBonus, Model, State
from game.rules.movement import move_allowance
from game.rules.odds import Odds, attack_odds
from game.rules.odds.victims import defence_against

AGAIN = 0.9
"""A second attack, against the first: the target may be gone."""
_CLOSING = 0.3  # reaching an enemy with no action left to fight it
_NOW, _AFTER_STEP, _WALKABLE = (np.array(column) for column in zip(*LINES, strict=True))
_BANDS: tuple[Range, Range] = "short", "long"
_YARDSTICK = Defence(rating=1)
_USUAL_FIRE: dict[DamageType, float] = {"physical": 0.7, "energy": 0.3}


class Aims(NamedTuple):
    """The attacker's half of `Arms`."""

    bands: list[tuple[float, list[Attack]]]
    fights: list[Attack]
    charges: list[Attack]
    once: frozenset[int]
    move: float
    charge: float


class Shot(NamedTuple):
    """One way to attack."""

    slot: int
    odds: Odds
    type: DamageType
    extra: float
    """What the weapon's effects add, as a share of the target's worth."""


class Band(NamedTuple):
    inches: float
    by_cover: list[Shot]


class Arms(NamedTuple):
    """Every attack that one profile has on another, whatever their wounds."""

    bands: list[Band]
    fights: list[Shot]
    charges: list[Shot]
    once: frozenset[int]
    """The weapons that cannot attack twice in an activation."""
    move: float
    charge: float
    radii: float


class Matchup(NamedTuple):
    """In shares of the target's worth."""

    shot: np.ndarray
    """One attack, by code."""
    threat: np.ndarray
    """A whole activation, by code."""
    fight: float
    charge: float
    """A fight with the charge's bonus."""
    best_shot: float
    range: float
    """The longest, from centre to centre."""


def sparring(field: Battlefield, *profiles: Profile) -> State:
    """Fresh models, far apart, so that what is worked out for them depends on nothing else."""
    models = [
        Model(side, "", side, 0, 0, profile, Base(1e3 * side, 0, profile.unit.radius), "table")
        for side, profile in enumerate(profiles)
    ]
    return State(field, models, [0], round=1)


def harm_share(odds: Odds, target: Model, kind: DamageType, finish: float) -> float:
    """The share of the target's worth that an attack takes. Wounds near the last count most."""
    left = max(lethal_damage(target, kind), 1)
    whole = target.profile.health + target.profile.durability
    share = 0.0
    for damage, chance in enumerate(odds.damage):
        dealt = damage if damage < left else left
        share += chance * ((1 - finish) * dealt / whole + finish * (dealt / left) ** 2)
    return share


def effects_share(field: Battlefield, profile: Profile, slot: int, odds: Odds) -> float:
    lines = zip(profile.weapons[slot].effects, odds.effects, strict=True)
    return -sum([chance * effects_worth(field.cards, line.do) for line, chance in lines if line.do])


def depends_on_target(attacker: Profile, target: Profile) -> bool:
    if "cover" in target.passives or "enemy_skill" in target.passives:
        return True
    provisos = [each.proviso for found in attacker.passives.values() for each in found]
    return any(each.other or each.any_of or each.unless for each in provisos if each)


def aims_of(field: Battlefield, attacker: Profile, target: Profile) -> Aims:
    state = sparring(field, attacker, target)
    model, victim = state.models
    slots, bands = range(len(attacker.weapons)), []
    for slot in slots:
        if not why_not_use(state, model, slot, "shoot"):
            inches = 0.0
            for band, colour in zip(_BANDS, range_sticks(state, model, slot), strict=False):
                inches += field.sticks[colour]
                shots = [
                    aim_attack(state, model, slot, victim, "shoot", band, n) for n in range(UNSEEN)
                ]
                bands.append((inches, shots))
    usable = [slot for slot in slots if not why_not_use(state, model, slot, "fight")]
    fights = [aim_attack(state, model, slot, victim, "fight") for slot in usable]
    model.charge_bonus = ChargeBonus(victim.id, ("damage",))
    return Aims(
        bands,
        fights,
        [aim_attack(state, model, slot, victim, "fight") for slot in usable],
        frozenset(s for s, gun in enumerate(attacker.weapons) if gun.skill == "heavy" or gun.uses),
        move_allowance(state, model, "move", "action"),
        move_allowance(state, model, "charge", "action"),
    )


def arms_of(field: Battlefield, attacker: Profile, target: Profile, aims: Aims) -> Arms:
    state = sparring(field, attacker, target)
    defences: dict[Situation, Defence] = {}

    def shot(attack: Attack) -> Shot:
        if attack.situation not in defences:
            defences[attack.situation] = defence_against(state, attack, state.models[1])
        odds = attack_odds(field.dice, attack.stats, defences[attack.situation])
        extra = effects_share(field, attacker, attack.slot, odds) if odds.effects else 0.0
        return Shot(attack.slot, odds, attack.stats.type, extra)

    return Arms(
        [Band(inches, [*map(shot, shots)]) for inches, shots in aims.bands],
        [*map(shot, aims.fights)],
        sorted(map(shot, aims.charges), key=lambda charge: -charge.odds.mean),
        aims.once,
        aims.move,
        aims.charge,
        attacker.unit.radius + target.unit.radius,
    )


def matchup_of(arms: Arms, target: Model, spent: tuple[int, ...], finish: float) -> Matchup:
    """`spent` lists the weapons that cannot be used."""

    def share(shot: Shot) -> float:
        if shot.slot in spent:
            return 0.0
        return harm_share(shot.odds, target, shot.type, finish) + shot.extra

    def bins(inches: float) -> int:
        return min(int(2 * (inches + arms.radii)), BINS - 1)

    # By cover and distance: one shot, a shot that can be repeated, and a shot after a move.
    one, again, moved = tables = np.zeros((3, UNSEEN + 1, BINS), np.float32)
    nearest, slot, best_shot, longest = 0, -1, 0.0, 0.0
    for band in arms.bands:
        nearest = nearest if band.by_cover[0].slot == slot else 0
        slot, end = band.by_cover[0].slot, bins(band.inches)
        shares = [share(shot) for shot in band.by_cover]
        column = np.array(shares, np.float32)[:, None]
        span = tables[: 1 if slot in arms.once else 2, :UNSEEN, nearest:end]
        np.maximum(span, column, out=span)
        span = moved[:UNSEEN, : bins(band.inches + arms.move)]
        np.maximum(span, column, out=span)
        nearest = end
        if shares[0]:
            best_shot, longest = max(best_shot, shares[0]), max(longest, band.inches + arms.radii)

    fight = max(map(share, arms.fights), default=0.0)
    charge = max(map(share, arms.charges), default=0.0)
    melee = np.zeros((3, BINS), np.float32)
    melee[1:, : bins(arms.move + arms.charge)] = _CLOSING * charge
    melee[2, : bins(arms.charge) + 1] = charge
    rush = _WALKABLE * ((_NOW < UNSEEN).astype(int) + (_AFTER_STEP < UNSEEN))
    threat = np.maximum(np.maximum((one + AGAIN * again)[_NOW], moved[_AFTER_STEP]), melee[rush])
    shots = one[_NOW]
    shots[:, 0], threat[:, 0] = fight, (1 + AGAIN) * fight
    return Matchup(shots.ravel(), threat.ravel(), fight, charge, best_shot, longest)


def strength_of(field: Battlefield, profile: Profile) -> float:
    """A model's worth from what it can deal and take. Its price in caps plays no part."""
    aims, dealt = aims_of(field, profile, profile), 0.1
    shots = [(by_cover[0], 1.0) for _, by_cover in aims.bands]
    for attack, often in shots + [(fight, 0.7) for fight in aims.fights]:
        often *= 0.6 if attack.slot in aims.once else 1.0
        dealt = max(dealt, often * attack_odds(field.dice, attack.stats, _YARDSTICK).mean)
    taken = 0.0
    for kind, often in _USUAL_FIRE.items():
        armour = profile.armour[kind]
        defence = Defence(armour.rating, armour.strong, armour.immune)
        usual = AttackStats(None, ("damage",), NO_ICONS, 2, kind)
        taken += often * attack_odds(field.dice, usual, defence).mean
    lasts = (profile.health + profile.durability) / max(taken, 0.2)
    pace = max(field.rules.actions + profile.actions, 1) / 2
    return 0.3 + 0.5 * math.sqrt(dealt * pace * lasts) * (1 + _talents(field, profile))


def aura_worth(profile: Profile) -> float:
    """To each model that its auras reach, for one activation."""
    return sum(
        abs(word_worth(word, modifier.value)) * (SOMETIMES if modifier.proviso else 1.0)
        for word, modifiers in profile.auras.items()
        for modifier in modifiers
    )


def _talents(field: Battlefield, profile: Profile) -> float:
    """What the odds do not show: Luck and the like, auras, and abilities that it can set off."""
    worth = LONG * (word_worth("has", tuple(profile.has)) + aura_worth(profile))
    for power in profile.own_powers:
        effects = sum(abs(effect_worth(field.cards, each)) for each in power.ability.do)
        worth += min(effects * SOMETIMES, 0.15)
    return worth
