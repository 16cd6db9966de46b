"""What a model could do at a place with the actions that it has left, compiled."""

import numpy as np

from game.ai.analysis.records import FIGHT, LEAVE, NOBODY, OUTNUMBERED, PLAIN, SHOT, TABLE, WORK
from game.ai.evaluation.side_plan import denial, errand_prize, task_points
from game.ai.evaluation.threats import fight_row, harm, is_foe, outcome, squash
from game.ai.planning.places import engages, is_engaged, moves_to_task, reaction_harm
from game.ai.planning.weighing import weigh
from game.ai.planning.workspace import (
    ATTACK,
    BLAST,
    CHARGE,
    ESCAPE,
    FIRST_DEED_TERM,
    IDLE,
    STAY,
    USE,
    WORK_TASK,
)
from game.geometry.compiled import Record, Records, compiled
from game.geometry.spots.lines import UNSEEN
from game.geometry.spots.segments import length_of

_INTO_FIGHT = 1.25  # an engaged target is easier to hit
_SCATTER, _STRAY = 4.0, 0.15  # how far a miss may land, and its part of the harm there
_HURRIED = 0.7
_SLACK = 1e-6


@compiled
def begin_deed(deed: Record, kind: int, mode: int, subject: int) -> None:
    deed.terms[:] = 0.0
    deed.kind, deed.mode, deed.subject, deed.score = kind, mode, subject, 0.0


@compiled
def keep_better(plan: Record, best: Record, trial: Record) -> None:
    """Score a trial deed, and copy it over the best so far if it beats that."""
    trial.score = weigh(trial.terms, plan.weights, FIRST_DEED_TERM)
    if trial.score > best.score:
        best.kind, best.mode, best.subject = trial.kind, trial.mode, trial.subject
        best.x, best.y, best.score = trial.x, trial.y, trial.score
        for term in range(len(trial.terms)):
            best.terms[term] = trial.terms[term]


@compiled
def add_harm(
    deed: Record,
    battle: Record,
    sides: Records,
    victim: Record,
    own_threat: float,
    kill: float,
    share: float,
    extra: float,
) -> None:
    """Add harm to an enemy. `own_threat` is the attacker's part in the enemy's `focus`."""
    both, point = (kill + share) / 2, battle.point
    deed.harm += share * victim.worth
    deed.kill += kill * victim.worth
    deed.kill_fresh += kill * victim.gain if victim.actions_now else 0.0
    deed.focus += (share - kill) * victim.stake * min(max(victim.focus - own_threat, 0.0), 1.0)
    deed.harm_threat += both * victim.gain
    deed.harm_life += share * victim.life_points * point
    deed.kill_life += kill * victim.life_points * point
    deed.harm_plan += share * victim.plan_points * point
    deed.kill_plan += kill * victim.plan_points * point
    deed.kill_hold += kill * victim.hold_now * point
    deed.effects += extra * victim.worth
    if victim.side < 2 and not sides[victim.side].escaped:
        few, behind = sides[victim.side].few, squash(battle.lead * (1 - 2 * victim.side))
        deed.wipe_out += both * few * few * (1 + 0.8 * behind)


@compiled
def _friendly_harm(friend: Record, target: Record, share: float) -> float:
    """The stake that a friend loses to a blow which would take this share from the target."""
    return float(share * target.lethal / max(friend.lethal, 1) * friend.stake)


@compiled
def add_attack(
    plan: Record,
    deed: Record,
    battle: Record,
    sides: Records,
    models: Records,
    pairs: Records,
    number: int,
    shot: bool,
    kill: float,
    share: float,
    extra: float,
) -> None:
    """Add a shot or a blow at one enemy, with the chance that a shot into a fight goes astray."""
    me, enemy, scale = models[plan.model], models[number], _HURRIED if plan.hurried else 1.0
    others = enemy.engaged - is_foe(enemy, plan.model) if shot else 0
    if others:
        scale *= _INTO_FIGHT / (1 + others)
        for foe in enemy.foes[: min(enemy.engaged, len(enemy.foes))]:
            if foe != plan.model and models[foe].side == me.side:
                deed.friendly_fire -= scale * _friendly_harm(models[foe], enemy, share)
    own = pairs[plan.model, number].threat if me.actions_now else 0.0
    add_harm(deed, battle, sides, enemy, own, scale * kill, scale * share, scale * extra)


@compiled
def price_shots(
    plan: Record, trial: Record, battle: Record, sides: Records, models: Records, pairs: Records
) -> None:
    """Note the score of each unit of kill, share and effects in a shot at each enemy."""
    for index in range(plan.enemies):
        for part in range(3):
            begin_deed(trial, IDLE, 0, 0)
            amounts = 1.0 * (part == 0), 1.0 * (part == 1), 1.0 * (part == 2)
            add_attack(plan, trial, battle, sides, models, pairs, plan.enemy[index], True, *amounts)
            prices = plan.per_kill if part == 0 else plan.per_share if part == 1 else plan.per_extra
            prices[index] = weigh(trial.terms, plan.weights, FIRST_DEED_TERM)


@compiled
def _shot_row(plan: Record, place: Record, me: Record, enemy: Record, index: int, mode: int) -> int:
    """The row for a shot at an enemy from the place, or `NOBODY` if there is no such shot."""
    gap, cover = place.inches[index] - me.radius - enemy.radius, place.cover_of_enemy[index]
    fits = me.kind[mode] == SHOT and plan.usable >> mode & 1 and cover != UNSEEN
    return (
        3 * mode + cover
        if fits and me.near[mode] + _SLACK < gap <= me.far[mode] + _SLACK
        else NOBODY
    )


@compiled
def _fighting_row(plan: Record, place: Record, me: Record, enemy: Record, pair: Record) -> int:
    """The row for a blow at an enemy that the model would touch, or `NOBODY`."""
    if pair.fight < 0:
        return NOBODY
    usual, best = fight_row(pair, enemy, place.kind == CHARGE), NOBODY
    if plan.usable >> pair.fight & 1:
        return usual
    # Its best weapon is a heavy one that has made its attack.
    for mode in range(me.modes):
        row, fits = 3 * mode + usual % 3, me.kind[mode] == FIGHT and plan.usable >> mode & 1
        if fits and (best == NOBODY or harm(pair, row, 1) > harm(pair, best, 1)):
            best = row
    return best


@compiled
def _reaching_row(
    plan: Record, place: Record, me: Record, enemy: Record, pair: Record, index: int
) -> int:
    """The best row for a blow at an enemy that the model would not touch, or `NOBODY`."""
    gap, best = place.inches[index] - me.radius - enemy.radius, NOBODY
    is_open = place.cover_of_enemy[index] != UNSEEN and place.z == enemy.z
    for mode in range(me.modes if is_open else 0):
        if me.kind[mode] == FIGHT and plan.usable >> mode & 1 and 0 < gap <= me.far[mode] + _SLACK:
            row = 3 * mode + (OUTNUMBERED if enemy.engaged >= 2 else PLAIN)
            if best == NOBODY or harm(pair, row, 1) > harm(pair, best, 1):
                best = row
    return best


@compiled
def _shot_score(plan: Record, pair: Record, index: int, row: int, attacks: int) -> float:
    kill, share = outcome(pair, row, attacks)
    extra = pair.extra[row] * (1.5 if attacks > 1 else 1.0)
    return float(
        kill * plan.per_kill[index] + share * plan.per_share[index] + extra * plan.per_extra[index]
    )


@compiled
def _add_costs(
    plan: Record,
    deed: Record,
    place: Record,
    battle: Record,
    models: Records,
    pairs: Records,
    attacks: int,
) -> None:
    me = models[plan.model]
    deed.attack = me.worth
    if me.limited[deed.mode]:
        deed.ammunition = -me.worth * min(battle.rounds_left, 3) / 3 * attacks
    for index in range(plan.enemies if place.kind == STAY and not plan.hurried else 0):
        number = plan.enemy[index]
        inches, cover = place.inches[index], place.own_cover[index]
        deed.noise -= me.stake * reaction_harm(
            models[number], pairs[number, plan.model], inches, cover, me.radius
        )


@compiled
def _fallback(
    plan: Record, place: Record, models: Records, pairs: Records, apart_from: int
) -> float:
    """The score of the best single shot with a weapon that can be used again."""
    me, best = models[plan.model], 0.0
    for index in range(plan.enemies):
        number = plan.enemy[index]
        for mode in range(
            me.modes if place.cover_of_enemy[index] != UNSEEN and number != apart_from else 0
        ):
            row = _shot_row(plan, place, me, models[number], index, mode)
            if row != NOBODY and not me.once[mode] and not me.blast[mode]:
                best = max(best, _shot_score(plan, pairs[plan.model, number], index, row, 1))
    return best


@compiled
def try_attacks(
    plan: Record,
    best: Record,
    trial: Record,
    place: Record,
    attacks: int,
    only: int,
    battle: Record,
    sides: Records,
    models: Records,
    pairs: Records,
) -> None:
    """Put the best attack from the place into `best`, if it is better: on one enemy, or any."""
    me, fighting = models[plan.model], is_engaged(place, models[plan.model])
    most, chosen, chosen_row = 0.0, NOBODY, NOBODY
    for index in range(plan.enemies):
        number = plan.enemy[index]
        enemy, pair = models[number], pairs[plan.model, number]
        if only not in (NOBODY, number):
            continue
        if engages(place, me, number):
            row = _fighting_row(plan, place, me, enemy, pair)
        else:
            row = _reaching_row(plan, place, me, enemy, pair, index)
        if row != NOBODY:
            begin_deed(trial, ATTACK, row // 3, number)
            kill, share = outcome(pair, row, attacks)
            extra = pair.extra[row] * (1.5 if attacks > 1 else 1.0)
            add_attack(plan, trial, battle, sides, models, pairs, number, False, kill, share, extra)
            _add_costs(plan, trial, place, battle, models, pairs, attacks)
            keep_better(plan, best, trial)
        if fighting:
            continue
        for mode in range(me.modes if place.cover_of_enemy[index] != UNSEEN else 0):
            row = _shot_row(plan, place, me, enemy, index, mode)
            if row == NOBODY:
                continue
            if me.blast[mode]:
                try_blast(
                    plan,
                    best,
                    trial,
                    place,
                    attacks,
                    row,
                    number,
                    enemy.x,
                    enemy.y,
                    battle,
                    sides,
                    models,
                    pairs,
                )
                continue
            score = _shot_score(plan, pair, index, row, attacks) * (
                0.85 if me.limited[mode] else 1.0
            )
            score *= 1.4 if attacks > 1 and me.once[mode] else 1.0
            if score > most:
                most, chosen, chosen_row = score, number, row
    if chosen != NOBODY:
        pair, once = pairs[plan.model, chosen], me.once[chosen_row // 3]
        begin_deed(trial, ATTACK, chosen_row // 3, chosen)
        kill, share = outcome(pair, chosen_row, attacks)
        extra = pair.extra[chosen_row] * (1.5 if attacks > 1 and not once else 1.0)
        add_attack(plan, trial, battle, sides, models, pairs, chosen, True, kill, share, extra)
        if attacks > 1:
            spare = attacks - 1 if once else pair.kill[chosen_row, 0]
            trial.spare = spare * _fallback(plan, place, models, pairs, NOBODY if once else chosen)
        _add_costs(plan, trial, place, battle, models, pairs, attacks)
        keep_better(plan, best, trial)


@compiled
def try_blast(
    plan: Record,
    best: Record,
    trial: Record,
    place: Record,
    attacks: int,
    row: int,
    near: int,
    x: float,
    y: float,
    battle: Record,
    sides: Records,
    models: Records,
    pairs: Records,
) -> None:
    """Try a blast at a point on or beside the enemy `near`."""
    me, mark = models[plan.model], models[near]
    begin_deed(trial, BLAST, row // 3, near)
    trial.x, trial.y, radius = x, y, me.blast[row // 3]
    for number in range(len(models)):
        other = models[number]
        own = number == plan.model
        dx, dy = (place.x if own else other.x) - x, (place.y if own else other.y) - y
        gap = length_of(dx, dy) - other.radius - radius
        if gap > _SCATTER or other.place != TABLE or other.z != mark.z:
            continue
        scale = (1.0 if gap < 0 else _STRAY) * (_HURRIED if plan.hurried else 1.0)
        pair = pairs[plan.model, near if other.side == me.side else number]
        kill, share = outcome(pair, row, 1)
        if other.side == me.side:
            # The enemy that the odds are for may be better armoured than the friend.
            usual = me.merit[row] / max(other.lethal, 1) * other.stake
            trial.friendly_fire -= scale * max(_friendly_harm(other, mark, share), usual)
        else:
            add_harm(
                trial,
                battle,
                sides,
                other,
                0.0,
                scale * kill,
                scale * share,
                scale * pair.extra[row],
            )
    if attacks > 1:
        again = (
            0.0 if me.once[row // 3] else 0.7 * weigh(trial.terms, plan.weights, FIRST_DEED_TERM)
        )
        trial.spare = max(again, _fallback(plan, place, models, pairs, NOBODY))
    _add_costs(plan, trial, place, battle, models, pairs, 1)
    keep_better(plan, best, trial)


@compiled
def try_aim_points(
    plan: Record,
    best: Record,
    trial: Record,
    place: Record,
    attacks: int,
    battle: Record,
    sides: Records,
    models: Records,
    pairs: Records,
) -> None:
    """Try blasts between two enemies, and on the side of an enemy that is away from a friend."""
    me = models[plan.model]
    for mode in range(me.modes):
        for index in range(plan.enemies if me.blast[mode] else 0):
            number = plan.enemy[index]
            enemy, cover = models[number], place.cover_of_enemy[index]
            for other in models[
                : len(models) if cover != UNSEEN and plan.usable >> mode & 1 else 0
            ]:
                dx, dy = other.x - enemy.x, other.y - enemy.y
                apart, radius = length_of(dx, dy), me.blast[mode]
                if other.place != TABLE or not 0 < apart < 2 * radius + enemy.radius + other.radius:
                    continue
                share = -0.9 * radius / apart if other.side == me.side else 0.5
                x, y = enemy.x + dx * share, enemy.y + dy * share
                if me.near[mode] < length_of(x - place.x, y - place.y) - me.radius <= me.far[mode]:
                    try_blast(
                        plan,
                        best,
                        trial,
                        place,
                        attacks,
                        3 * mode + cover,
                        number,
                        x,
                        y,
                        battle,
                        sides,
                        models,
                        pairs,
                    )


@compiled
def try_tasks(
    plan: Record,
    best: Record,
    trial: Record,
    place: Record,
    actions: int,
    battle: Record,
    me: Record,
    tasks: Records,
    duties: Records,
    fields: np.ndarray,
) -> None:
    """Try working each marker that the model would touch at the place."""
    for index in plan.task[: plan.tasks]:
        task, duty = tasks[index], duties[index]
        if task.kind != WORK or task.shut or not _is_at(place, me, task, duty, fields):
            continue
        fails, then = 1.0, 0.0
        for _ in range(actions):
            fails *= 1 - duty.chance * (_HURRIED if plan.hurried and duty.chance < 1 else 1.0)
        spare = actions - 1 + plan.actions_later + me.actions * battle.rounds_left
        prize = errand_prize(battle, me, task, duty, spare) * denial(me, task)
        for other in plan.task[: plan.tasks]:
            moves = moves_to_task(place, me, tasks[other], duties[other], fields)
            moves += 2 * min(duty.onward, 10.0)
            held, errand, _ = task_points(
                battle, me, tasks, duties, other, moves, plan.actions_later
            )
            then = max(then, held + errand if other != index else 0.0)
        # The place's own terms count the marker as still to do.
        gain = (prize + then) * battle.point - place.hold_later - place.errand
        begin_deed(trial, WORK_TASK, 0, index)
        trial.work = (1 - fails) * max(gain, 0.2 * prize * battle.point)
        keep_better(plan, best, trial)


@compiled
def try_leaving(
    plan: Record,
    deed: Record,
    place: Record,
    battle: Record,
    me: Record,
    tasks: Records,
    duties: Records,
    fields: np.ndarray,
) -> None:
    """Make the deed an escape, if the model could score one from the place."""
    for index in plan.task[: plan.tasks]:
        task = tasks[index]
        if task.kind == LEAVE and _is_at(place, me, task, duties[index], fields):
            begin_deed(deed, ESCAPE, 0, index)
            deed.escape = task.points[me.side] * battle.point
            deed.leaving = -me.worth * min(battle.rounds_left, 3) / 3
            deed.score = weigh(deed.terms, plan.weights, FIRST_DEED_TERM)


@compiled
def _is_at(place: Record, me: Record, task: Record, duty: Record, fields: np.ndarray) -> bool:
    return not is_engaged(place, me) and not moves_to_task(place, me, task, duty, fields)


@compiled
def try_uses(plan: Record, best: Record, trial: Record, place: Record, spheres: Records) -> None:
    """Try each use of an ability. The spheres of one use are next to each other."""
    worth = 0.0
    for index in range(len(spheres)):
        sphere = spheres[index]
        if length_of(sphere.x - place.x, sphere.y - place.y) <= sphere.reach:
            worth += sphere.worth
        if index + 1 == len(spheres) or spheres[index + 1].use != sphere.use:
            if worth > 0 and sphere.use != NOBODY:
                begin_deed(trial, USE, 0, sphere.use)
                trial.ability = worth
                keep_better(plan, best, trial)
            worth = 0.0
