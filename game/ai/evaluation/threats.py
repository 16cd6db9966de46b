"""What one model could do to another in an activation, compiled."""

from math import sqrt

import numpy as np

from game.ai.analysis.records import CHARGING, FIGHT, OUTNUMBERED, PLAIN, SHOT
from game.ai.analysis.settling import RUSH_NOW
from game.geometry.compiled import Record, Records, compiled

_CLOSING = 0.4  # reaching an enemy with no action left to fight it
_TIED_UP = 0.35  # a threat from a model that must leave a fight first


@compiled
def squash(x: float) -> float:
    """A smooth step from -1 to 1, with a slope of 1 at 0."""
    return x / sqrt(1 + x * x)


@compiled
def death_chance(danger: float) -> float:
    """That a model falls, when it expects to lose this share of its remaining Health."""
    return danger * danger / (danger * danger + 0.7)


@compiled
def refresh_pair(
    pair: Record, number: int, book: Records, attacker: Record, target: Record
) -> None:
    """Turn a page's odds into the chance to kill the target as it is now, and the share taken."""
    same = pair.lethal == target.lethal and pair.lethal_radiation == target.lethal_radiation
    if same and (pair.card, pair.page, pair.usable) == (attacker.card, number, attacker.usable):
        return
    pair.card, pair.page, pair.usable = attacker.card, number, attacker.usable
    pair.lethal, pair.lethal_radiation = target.lethal, target.lethal_radiation
    page, best_fight, pair.fight, pair.best_shot = book[number], 0.0, -1, 0.0
    for row in range(3 * attacker.modes):
        left = max(target.lethal_radiation if page.radiation[row] else target.lethal, 1)
        top, odds = min(page.most[row] + 1, left), page.odds[row]
        lives = lives_twice = remains = remains_twice = 0.0
        for first in range(top):
            lives += odds[first]
            remains += odds[first] * (left - first)
            for second in range(min(top, left - first)):
                lives_twice += odds[first] * odds[second]
                remains_twice += odds[first] * odds[second] * (left - first - second)
        mode = row // 3
        if attacker.once[mode]:
            lives_twice, remains_twice = lives, remains
        pair.kill[row, 0], pair.kill[row, 1] = max(1 - lives, 0.0), max(1 - lives_twice, 0.0)
        pair.share[row, 0] = max(1 - remains / left, 0.0)
        pair.share[row, 1] = max(1 - remains_twice / left, 0.0)
        pair.extra[row] = page.extra[row] * lives
        worth = pair.share[row, 0] + pair.extra[row]
        if attacker.usable >> mode & 1 and row % 3 == PLAIN:
            if attacker.kind[mode] == FIGHT and worth > best_fight + 1e-6:
                best_fight, pair.fight = worth, mode
            elif attacker.kind[mode] == SHOT:
                pair.best_shot = max(pair.best_shot, worth)


@compiled
def outcome(pair: Record, row: int, attacks: int) -> tuple[float, float]:
    """The chance to kill with so many attacks, and the share of the target's Health taken."""
    if attacks <= 2:
        return pair.kill[row, attacks - 1], pair.share[row, attacks - 1]
    kill, share = pair.kill[row, 1], pair.share[row, 1]
    more = 0.8 * (attacks - 2)
    kill += more * (kill - pair.kill[row, 0])
    share += more * (share - pair.share[row, 0])
    return min(kill, 0.97), min(share, 0.99)


@compiled
def harm(pair: Record, row: int, attacks: int) -> float:
    """One figure for so many attacks: the share taken, with the weapon's effects."""
    return float(outcome(pair, row, attacks)[1] + pair.extra[row] * min(attacks, 2))


@compiled
def fight_row(pair: Record, target: Record, charging: bool) -> int:
    """The row for the pair's best fight. It must have one."""
    crowd = OUTNUMBERED if target.engaged >= 2 else PLAIN
    return int(3 * pair.fight + (CHARGING if charging else crowd))


@compiled
def threat(
    attacker: Record, pair: Record, line: int, spot: int, level: bool, tied_up: bool
) -> tuple[float, float, float, float]:
    """An activation's harm to a target on a spot, which it sees along this line.

    Gives the most harm, its chance to kill, the harm without moving, and the harm by charging.
    """
    actions = max(attacker.actions, 1)
    best = kill = standing = rushing = 0.0
    if attacker.rank_on_line[line]:
        row = attacker.row_of_rank[attacker.rank_on_line[line]]
        best = standing = harm(pair, row, actions)
        kill = outcome(pair, row, actions)[0]
    if attacker.rank_after_move[spot] and actions > 1:
        row = attacker.row_of_rank[attacker.rank_after_move[spot]]
        if harm(pair, row, actions - 1) > best:
            best, kill = harm(pair, row, actions - 1), outcome(pair, row, actions - 1)[0]
    if attacker.rush[spot] and pair.fight >= 0 and level:
        row, now = 3 * pair.fight + CHARGING, attacker.rush[spot] == RUSH_NOW and actions > 1
        rushing = harm(pair, row, actions - 1) if now else _CLOSING * harm(pair, row, 1)
        if rushing > best:
            best, kill = rushing, outcome(pair, row, actions - 1)[0] if now else 0.0
    scale = _TIED_UP if tied_up else 1.0
    return best * scale, kill * scale, 0.0 if tied_up else standing, rushing * scale


@compiled
def is_foe(model: Record, number: int) -> bool:
    """Whether the model is engaged with the one that has this number."""
    for place in range(min(model.engaged, len(model.foes))):  # noqa: SIM110
        if model.foes[place] == number:
            return True
    return False


@compiled
def weigh_threat(
    attacker: Record, target: Record, number: int, pair: Record, lines: np.ndarray
) -> None:
    """Write into the pair the threat to the target, which has this number, where both stand."""
    if attacker.engaged and is_foe(attacker, number):
        pair.threat = pair.threat_kill = pair.standing = 0.0
        if pair.fight >= 0:
            row, actions = fight_row(pair, target, False), max(attacker.actions, 1)
            pair.threat = pair.standing = harm(pair, row, actions)
            pair.threat_kill = outcome(pair, row, actions)[0]
        return
    line, level = lines[attacker.spot, target.spot], attacker.z == target.z
    best, kill, standing, rushing = threat(
        attacker, pair, line, target.spot, level, attacker.engaged > 0
    )
    # A shot into a fight may hit anyone in it.
    scale = 0.5 if target.engaged and best > rushing else 1.0
    pair.threat, pair.threat_kill, pair.standing = best * scale, kill * scale, standing * scale
