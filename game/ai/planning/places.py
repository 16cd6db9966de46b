"""The terms of a place to stop, compiled: its points, its dangers and its prospects."""

import numpy as np

from game.ai.analysis.records import (
    COMMON_RADIUS,
    FAR,
    HOLD,
    LEAVE,
    NOBODY,
    PLAIN,
    REACH,
    TABLE,
)
from game.ai.analysis.settling import is_inside
from game.ai.analysis.travel import TICKS
from game.ai.evaluation.side_plan import spare_actions, task_points
from game.ai.evaluation.threats import death_chance, harm, is_foe, outcome, squash, threat
from game.ai.planning.reach import passes_over
from game.ai.planning.workspace import CHARGE, STAY
from game.geometry.compiled import Record, Records, compiled
from game.geometry.spots.lines import UNSEEN, line_code
from game.geometry.spots.segments import length_of, may_meet, strikes

_CORNER = 10.0  # inches from two edges
_LEEWAY = 2.0  # for the target's base, and a hop over a barricade
_QUICK = 0.7  # a quick attack, against an ordinary one


@compiled
def engages(place: Record, me: Record, number: int) -> bool:
    """Whether the model would be in a fight with this enemy at the place."""
    if place.kind == STAY:
        return bool(me.engaged and is_foe(me, number))
    return bool(place.kind == CHARGE and place.subject == number)


@compiled
def is_engaged(place: Record, me: Record) -> bool:
    return bool(place.kind == CHARGE or (place.kind == STAY and me.engaged))


@compiled
def moves_to_task(
    place: Record, me: Record, task: Record, duty: Record, fields: np.ndarray
) -> float:
    """0 if the model would be there."""
    if place.kind == STAY:
        moves = duty.moves
    elif task.reach >= 0:
        inside = is_inside(task, me.radius, place.x, place.y, place.z)
        moves = 0.0 if inside else max(fields[duty.field, place.spot] + place.short, 0.1)
    else:
        moves = fields[duty.field, place.spot] + (place.short if place.kind != CHARGE else 0.1)
    return float(moves + 0.8 if moves and is_engaged(place, me) else moves)


@compiled
def add_points(
    plan: Record,
    place: Record,
    battle: Record,
    me: Record,
    tasks: Records,
    duties: Records,
    fields: np.ndarray,
) -> None:
    """What the place is worth to the side's plan."""
    point, best, place.task, place.held = battle.point, 0.0, NOBODY, NOBODY
    for index in range(len(tasks)):
        task = tasks[index]
        counts = task.kind == HOLD and duties[index].chance and not plan.actions_later
        if counts and is_inside(task, me.radius, place.x, place.y, place.z):
            place.hold_now += task.marginal[0] * point
            place.held = index
    for index in plan.task[: plan.tasks]:
        task = tasks[index]
        moves = moves_to_task(place, me, task, duties[index], fields)
        held, errand, rounds = task_points(
            battle, me, tasks, duties, index, moves, plan.actions_later
        )
        if task.kind == REACH and not moves:
            place.delivery = errand * point
        if held + errand > best:
            best, place.task, place.to_go = held + errand, index, moves
            place.hold_later, place.errand = held * point, errand * point
            place.haste = errand * point / (1 + rounds)
    for index in plan.task[: plan.tasks]:
        task, duty = tasks[index], duties[index]
        if task.kind == LEAVE and spare_actions(battle, me, task, duty) > -0.05:
            moves = min(moves_to_task(place, me, task, duty, fields), duty.moves + 2)
            place.progress -= moves * task.points[me.side] * point / 10


@compiled
def reaction_harm(enemy: Record, pair: Record, inches: float, cover: int, radius: float) -> float:
    """What a prepared enemy could do to a model that has acted so far from it."""
    if not enemy.prepared or inches - radius - enemy.radius > enemy.awareness:
        return 0.0
    rank = enemy.rank_on_line[line_code(max(inches - radius + COMMON_RADIUS, 0.0), cover)]
    return _QUICK * harm(pair, enemy.row_of_rank[rank], 1) if rank and not enemy.engaged else 0.0


@compiled
def _cornered(battle: Record, place: Record) -> float:
    """The inches of a head start that a place loses by having no way out but past the pursuer."""
    across, along = min(place.x, battle.width - place.x), min(place.y, battle.depth - place.y)
    return float(max(_CORNER - max(across, along), 0.0))


@compiled
def add_dangers(
    plan: Record, place: Record, battle: Record, models: Records, pairs: Records, sides: Records
) -> None:
    """What the enemy could do to the model there. Call it after `add_points`."""
    me = models[plan.model]
    points = place.hold_now + place.hold_later + place.errand + me.life_points * battle.point
    stake, fighting = me.worth + points / 2, is_engaged(place, me)
    fresh = spent = exposure = charged = reaction = pursuit = worst = 0.0
    place.feared = NOBODY
    for index in range(plan.enemies):
        number, inches, cover = plan.enemy[index], place.inches[index], place.own_cover[index]
        enemy, pair = models[number], pairs[number, plan.model]
        fight = plan.blow_taken[index]
        was_foe = me.engaged > 0 and is_foe(me, number)
        if engages(place, me, number):
            best = kill = rushing = 0.0
            if pair.fight >= 0:
                best = harm(pair, 3 * pair.fight + PLAIN, max(enemy.actions, 1))
            attention = 1 / (1 + enemy.engaged - was_foe)
            others = (
                plan.elsewhere[index] if enemy.engaged == 0 else pair.best_shot * me.worth * was_foe
            )
            place.pin += others * (1.0 if enemy.actions_now else 0.6 * (battle.rounds_left > 0))
            place.pin_errand += enemy.errand_points * battle.point / (1 + enemy.engaged - was_foe)
            reaction += _QUICK * fight if enemy.prepared and place.kind == CHARGE else 0.0
        else:
            line = line_code(max(inches - me.radius + COMMON_RADIUS, 0.0), cover)
            best, kill, _, rushing = threat(
                enemy, pair, line, place.spot, enemy.z == place.z, enemy.engaged > was_foe
            )
            best *= 0.5 if fighting and best > rushing else 1.0
            gain, other = (best + kill) / 2 * stake, plan.elsewhere[index]
            attention = gain * gain / (gain * gain + other * other + 1e-9)
            if place.kind != STAY:
                reaction += reaction_harm(enemy, pair, inches, cover, me.radius)
                struck = was_foe and enemy.engaged == 1 and not me.slippery
                place.free_attack -= _QUICK * fight * stake if struck else 0.0
            outruns = (me.easy + me.free_move - enemy.actions * enemy.easy + 2) / 4
            if outruns > 0 and fight > pair.best_shot and enemy.mobile and battle.rounds_left:
                reach = (2 * enemy.actions - 1) * enemy.easy + enemy.charge_easy + 2 - inches
                reach += _cornered(battle, place)
                caught = (1 + squash(reach / 3)) / 2 * (1.0 if enemy.actions_now else 0.3)
                caught += rushing > 0
                pursuit += (fight - pair.best_shot) * caught * min(outruns, 1.0)
        if enemy.actions_now or battle.rounds_left:
            fresh += best * attention if enemy.actions_now else 0.0
            spent += 0.0 if enemy.actions_now else best * attention
            exposure += best
            if best > worst:
                worst, place.feared = best, number
            charged += rushing * attention
    death = death_chance(fresh + 0.6 * spent + reaction + 0.1 * exposure)
    place.danger_fresh, place.danger_spent = -_cap(fresh) * me.worth, -_cap(spent) * me.worth
    place.danger_points = -_cap(fresh + 0.6 * spent) * (points - place.hold_now)
    place.exposure, place.charged = -_cap(exposure / 2) * 2 * me.worth, -_cap(charged) * me.worth
    place.reaction, place.pursuit = -_cap(reaction) * stake, -_cap(pursuit) * stake
    place.death, place.death_life = -death * me.worth, -death * me.life_points * battle.point
    place.death_hold = -death_chance(fresh + reaction) * place.hold_now
    place.death_plan = -death * (place.hold_later + place.errand)
    side, to_lose = sides[me.side], 1 + 2 * max(squash(battle.lead * (1 - 2 * me.side)), -0.3)
    place.death_last = 0.0 if side.escaped else -death * side.few * side.few * to_lose


@compiled
def _cap(share: float) -> float:
    """A model can lose its Health only once."""
    return share / (1 + 0.3 * share)


@compiled
def _shot_from(plan: Record, spot: int, models: Records, lines_to: np.ndarray) -> float:
    """The model's best single shot from a spot."""
    me, best = models[plan.model], 0.0
    for index in range(plan.enemies):
        rank = me.rank_on_line[lines_to[models[plan.enemy[index]].spot, spot]]
        best = max(best, plan.shot_of_rank[index, rank])
    return best


@compiled
def list_shots(plan: Record, models: Records, pairs: Records) -> None:
    """Note what each of the model's shots would gain against each enemy, and how far they go."""
    me, plan.best_shot, inches = models[plan.model], 0.0, 0.0
    plan.shot[:] = -1.0
    for index in range(plan.enemies):
        enemy, pair = models[plan.enemy[index]], pairs[plan.model, plan.enemy[index]]
        plan.shot_of_rank[index, 0] = 0.0
        for rank in range(1, me.ranks + 1):
            row = me.row_of_rank[rank]
            gain = harm(pair, row, 1) * enemy.stake / (1 + enemy.engaged)
            plan.shot_of_rank[index, rank], plan.best_shot = gain, max(plan.best_shot, gain)
            inches = max(inches, me.far[row // 3])
    plan.longest_line = line_code(inches + me.radius + max(me.easy, me.hard) + _LEEWAY, UNSEEN)


@compiled
def add_prospects(
    plan: Record,
    place: Record,
    models: Records,
    pairs: Records,
    lines_to: np.ndarray,
    links: Records,
    point: float,
) -> None:
    """What the model could do from there when it next acts, and with a reaction before that."""
    me, fighting = models[plan.model], is_engaged(place, models[plan.model])
    actions, nearest, is_near = max(me.actions, 1), FAR, False
    here = charge = step = approach = most = place.watch = 0.0
    for index in range(plan.enemies):
        number = plan.enemy[index]
        enemy, pair = models[number], pairs[plan.model, number]
        fight, shot = plan.blow_dealt[index], plan.shot_dealt[index]
        cover = place.cover_of_enemy[index]
        moves = place.ticks[index] / TICKS + place.short if me.mobile else FAR
        stays = runs = 0.0
        is_near |= lines_to[enemy.spot, place.spot] <= plan.longest_line
        if engages(place, me, number):
            moves = 0.0
            if pair.fight >= 0:
                stays = harm(pair, 3 * pair.fight + PLAIN, actions) * enemy.stake
                place.watch = max(place.watch, fight * (1.0 if enemy.actions_now else 0.6))
        elif not fighting:
            inches = max(place.inches[index] - enemy.radius + COMMON_RADIUS, 0.0)
            rank, chance = me.rank_on_line[line_code(inches, cover)], 0.0
            row = me.row_of_rank[rank]
            if rank:
                stays = harm(pair, row, actions) * enemy.stake / (1 + enemy.engaged)
            if place.inches[index] < me.awareness + enemy.easy + me.radius + enemy.radius:
                if rank:
                    chance = min(outcome(pair, row, 1)[1] / max(pair.best_shot, 1e-6), 1.0)
                comes = 0.5 if enemy.rank_after_move[place.spot] or enemy.rush[place.spot] else 0.15
                likely = max(chance, comes) * (1.0 if enemy.actions_now else 0.6)
                place.watch = max(
                    place.watch, likely * max(shot, fight if enemy.rush[place.spot] else 0.0)
                )
            if cover != UNSEEN and moves * me.easy <= me.charge_easy - 0.5 and actions > 1:
                runs = fight
        here, charge = max(here, stays), max(charge, runs)
        if not enemy.actions_now:
            place.prospect_sure = max(place.prospect_sure, stays, runs)
        approach = max(approach, max(shot, fight) / (1 + 0.3 * moves))
        most = max(most, shot, fight)
        if fight > shot:
            extra = max(moves - me.charge_easy / me.easy + 0.5, 0.0) + 0.3 * min(moves, 2.0)
            place.closing = max(place.closing, (fight - shot) / (1 + 0.3 * extra))
        if enemy.errand_points:
            at_stake = enemy.errand_points * point * min(3 * max(shot, fight) / enemy.stake, 1.0)
            place.chase = max(place.chase, at_stake / (1 + 0.3 * moves))
        nearest = min(nearest, moves) if max(shot, fight) > 0 else nearest
    could_gain = plan.best_shot * (actions - 1) > max(here, charge)
    if me.mobile and could_gain and is_near and not fighting:
        link = links[place.spot]
        for spot in link.to[: link.steps]:
            if plan.shot[spot] < 0:
                plan.shot[spot] = _shot_from(plan, spot, models, lines_to)
            step = max(step, plan.shot[spot])
            if step == plan.best_shot:
                break
    place.prospect_here, place.prospect = here, max(here, charge, step * (actions - 1))
    place.approach = most if place.prospect else approach
    if nearest < FAR / 2 and not fighting:
        place.pressure = -plan.urgency * (0.0 if here or charge else 0.5 if step else nearest + 1)


@compiled
def add_friends(
    plan: Record, place: Record, models: Records, pairs: Records, battle: Record
) -> None:
    """What the model's friends make of the place: auras, company and a screen for an escort."""
    me, company = models[plan.model], 0.0
    for number in range(len(models)):
        friend = models[number]
        if friend.side != me.side or friend.place != TABLE or number == plan.model:
            continue
        gap = length_of(friend.x - place.x, friend.y - place.y) - me.radius - friend.radius
        company += friend.worth / (1 + gap * gap / 36)
        if gap <= me.aura_reach:
            place.aura += me.aura_worth * friend.worth * (me.aura_reach > 0)
        if gap <= friend.aura_reach:
            place.aura += friend.aura_worth * me.worth * (friend.aura_reach > 0)
        if gap < 1.5 and plan.blasts_feared:
            place.bunching -= min(friend.worth, me.worth)
    place.company = company * me.worth
    for index in range(plan.screened):
        shooter, ward = models[plan.shooter[index]], models[plan.ward[index]]
        if passes_over(shooter.x, shooter.y, ward.x, ward.y, place.x, place.y, me.radius):
            place.screen += pairs[plan.shooter[index], plan.ward[index]].threat * (
                ward.stake - ward.worth
            )


@compiled
def add_ground(
    place: Record,
    me: Record,
    spots: Records,
    zones: Records,
    zone_worths: np.ndarray,
    spheres: Records,
) -> None:
    """What the ground itself makes of the place. `zone_worths` are for entering and for staying."""
    place.open_ground = -spots[place.spot].exposure * me.stake
    place.height = me.worth if place.z > 0 else 0.0
    place.engaged = me.worth if is_engaged(place, me) else 0.0
    place.moved = me.worth if place.kind != STAY else 0.0
    x, y = (me.x, me.y) if me.place == TABLE else (place.x, place.y)
    share, entered, stayed = 0.0, NOBODY, NOBODY
    for part in zones:
        if may_meet(part, x, y, place.x, place.y) and strikes(part, x, y, place.x, place.y):
            if entered != part.group and place.kind != STAY:
                share, entered = share + zone_worths[part.group, 0], part.group
            if stayed != part.group and strikes(part, place.x, place.y, place.x, place.y):
                share, stayed = share + zone_worths[part.group, 1], part.group
    for sphere in spheres:
        if sphere.use == NOBODY:
            ends_in = length_of(sphere.x - place.x, sphere.y - place.y) <= sphere.reach
            starts_in = length_of(sphere.x - x, sphere.y - y) <= sphere.reach
            passes = passes_over(x, y, place.x, place.y, sphere.x, sphere.y, sphere.reach)
            share += sphere.worth if ends_in or (passes and not starts_in) else 0.0
    place.hazard = share * me.stake
