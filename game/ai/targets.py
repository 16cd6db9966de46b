"""Choosing an attack by its exact odds."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from msgspec.structs import replace

from game.ai.matchups import effects_share, harm_share
from game.ai.outlook import Outlook
from game.ai.worth import effects_worth
from game.geometry.shapes import Point, between, gap
from game.rules.attacks import AttackAct, Fight, Shoot, Throw, can_critical, why_not_use
from game.rules.core.situation import Pace
from game.rules.core.state import Model
from game.rules.odds import risks

_FRIENDLY_FIRE = 1.3
_SAVING = 0.03  # for each round left, the price of spending a critical or a limited weapon
_CLUSTER = 4


def attack_worth(outlook: Outlook, act: AttackAct) -> float:
    state = outlook.state
    attack, model = act.aimed(state), state.models[act.model]
    weapon, worth = model.profile.weapons[act.weapon], 0.0
    for risk in risks(state, attack, conditions=False):
        victim = state.models[risk.victim]
        share = harm_share(risk.odds, victim, attack.stats.type, outlook.finish)
        if risk.odds.effects:
            extra = effects_share(state.battlefield, model.profile, act.weapon, risk.odds)
            share += extra * (1 - risk.kill)
        if act.critical and weapon.critical:
            share -= effects_worth(state.battlefield.cards, weapon.critical.do) * (1 - risk.kill)
        sign = -_FRIENDLY_FIRE if victim.side == model.side else 1.0
        worth += sign * share * outlook.stake(victim)
    if act.critical or weapon.uses:
        worth -= _SAVING * min(outlook.rounds_left, 3)
    return worth


def best_attack(
    outlook: Outlook, model: Model, targets: Iterable[Model], pace: Pace
) -> AttackAct | None:
    """The best legal attack on any of these, if any does more good than harm."""
    state = outlook.state
    acts = [act for act in _attacks(outlook, model, list(targets), pace) if not act.why_not(state)]
    if len(acts) == 1 and _is_harmless(outlook, model, acts[0]):
        return acts[0]
    best, most = None, 0.0
    for act in acts:
        if (worth := attack_worth(outlook, act)) > most:
            best, most = act, worth
    return best


def _is_harmless(outlook: Outlook, model: Model, act: AttackAct) -> bool:
    """It can hurt no friend and uses nothing up, so there is no need for its odds."""
    weapon = model.profile.weapons[act.weapon]
    into_fight = isinstance(act, Shoot) and outlook.state.models[act.target].engaged
    return not (weapon.blast or weapon.uses or into_fight)


def _attacks(
    outlook: Outlook, model: Model, targets: list[Model], pace: Pace
) -> Iterator[AttackAct]:
    kind = Fight if model.engaged else Shoot
    for slot, weapon in enumerate(model.profile.weapons):
        if why_not_use(outlook.state, model, slot, "fight" if model.engaged else "shoot"):
            continue
        acts: list[AttackAct] = [
            kind(model=model.id, pace=pace, weapon=slot, target=target.id) for target in targets
        ]
        if weapon.blast and pace != "reaction":
            width = outlook.state.battlefield.sticks[weapon.blast]
            marks = _marks(outlook, targets[0], width) if targets else []
            acts += [Throw(model=model.id, pace=pace, weapon=slot, at=mark) for mark in marks]
        yield from acts
        if model.cp and can_critical(model, slot):
            yield from (replace(act, critical=True) for act in acts)


def _marks(outlook: Outlook, target: Model, width: float) -> list[Point]:
    """Points for a blast: between enemies who stand close, and on the side away from a friend."""
    base = target.base
    close = [enemy.base for enemy in outlook.enemies if gap(base, enemy.base) < width][:_CLUSTER]
    pairs = sorted((gap(a, b), a, b) for a, b in combinations(close, 2))
    marks = [between(a.centre, b.centre, 0.5) for inches, a, b in pairs[:2] if inches < width]
    friend = min((each.base for each in outlook.friends), key=lambda each: gap(base, each))
    apart = gap(base, friend) + base.radius + friend.radius
    if 0 < apart < width + friend.radius:
        marks.append(between(base.centre, friend.centre, -width / 2 / apart))
    return marks
