"""Each side's plan, compiled: which model goes for which task, and the points that should bring.

Models take turns to pick the task where they add most, given where everyone else is going. The
enemy's plan is found in the same way, and is trusted less than completely.
"""

from math import ceil, sqrt

from game.ai.analysis.records import (
    FAR,
    GONE,
    HOLD,
    HORIZON,
    LEAVE,
    NOBODY,
    REACH,
    TABLE,
    WORK,
)
from game.geometry.compiled import Record, Records, compiled

_SWEEPS = 2
_COMMITMENT = 0.8  # the rest of a model's effort is spread over the holds by their nearness
_DOUBT = 0.22  # variance added to the count on a hold for each round ahead
_DELAY = 0.1  # the share of an errand's worth lost by each round that it takes
_FORCING, _EACH_SPARE = 0.3, 0.12  # the chance to get out past the enemy, and what an action adds
_CROWDING = 1.6  # how much friends who are going to a marker put another off


@compiled
def _above(x: float, variance: float) -> float:
    """The chance that a count with this mean and variance is above 0."""
    return 0.5 + 0.5 * x / sqrt(x * x + 1.3 * variance + 1e-4)


@compiled
def _rounds_scored(battle: Record, task: Record, ahead: int) -> int:
    """How many rounds a step of the horizon stands for, in which the hold can be scored."""
    first = max(battle.round, 1) + ahead
    last = first if ahead < HORIZON - 1 else max(battle.round, 1) + battle.rounds_left
    return int(max(last - max(first, task.from_round) + 1, 0))


@compiled
def _horizon(battle: Record) -> int:
    return int(min(battle.rounds_left + 1, HORIZON))


@compiled
def presence(model: Record, moves: float, actions_now: int, ahead: int) -> float:
    """How well a model is placed to be on a hold at the end of a round to come, from 0 to 1."""
    if not moves:
        return 1.0
    actions = max(model.actions, 1)
    slack = actions_now + ahead * actions - moves
    if not model.mobile or moves >= FAR / 2:
        return 0.0
    if slack < 0:
        return 0.7 * max(1 + slack / 0.6, 0.0) if actions_now + ahead else 0.0
    return 0.7 + 0.25 * min(slack / (1.5 * actions), 1.0)


@compiled
def _count(battle: Record, model: Record, task: Record, duty: Record, sign: float) -> None:
    """Add a model's expected presence to the count on a hold, or take it away again."""
    alive, direction = 1.0, 1 - 2 * model.side
    moves = duty.moves + (0.8 if model.engaged and duty.moves else 0.0)
    for ahead in range(_horizon(battle)):
        share = duty.share
        if not ahead and duty.inside:
            share = max(share, 0.7) if model.actions_now else 1.0
        alive *= model.survival if ahead else 1 - 0.7 * model.danger_fresh
        chance = share * alive * presence(model, moves, model.actions_now, ahead)
        task.mean[ahead] += sign * direction * chance
        task.variance[ahead] += sign * chance * (1 - chance)


@compiled
def withdraw(battle: Record, model: Record, tasks: Records, duties: Records) -> None:
    """Take a model out of the plan, and write what it would add to each hold in each round."""
    side = model.side
    for index in range(len(tasks)):
        task, duty = tasks[index], duties[index]
        task.claims[side] -= duty.claim
        if task.kind == HOLD and duty.chance:
            _count(battle, model, task, duty, -1.0)
            alive = 1.0
            for ahead in range(_horizon(battle)):
                lead = task.mean[ahead] * (1 - 2 * side)
                variance = max(task.variance[ahead], 0.0) + _DOUBT * ahead
                level = _above(lead + 0.5, variance)
                wins = level - _above(lead - 0.5, variance)
                denies = _above(lead + 1.5, variance) - level
                alive *= model.survival if ahead else 1.0
                gain = wins * task.points[side] + denies * task.points[1 - side]
                task.marginal[ahead] = gain * alive * _rounds_scored(battle, task, ahead)


@compiled
def rejoin(battle: Record, model: Record, tasks: Records, duties: Records) -> None:
    """Put a model into the plan, with the shares and claims that its duties have."""
    for index in range(len(tasks)):
        task, duty = tasks[index], duties[index]
        task.claims[model.side] += duty.claim
        if task.kind == HOLD and duty.chance:
            _count(battle, model, task, duty, 1.0)


@compiled
def hold_points(
    battle: Record, model: Record, task: Record, moves: float, actions_now: int
) -> float:
    """What a withdrawn model adds by making for a hold, in the rounds that it can still act in."""
    points = 0.0
    for ahead in range(0 if actions_now else 1, _horizon(battle)):
        points += task.marginal[ahead] * presence(model, moves, actions_now, ahead)
    return points


@compiled
def _actions_needed(task: Record, duty: Record, moves: float) -> float:
    return float(moves + (0.0 if task.kind == REACH else 1 / duty.chance))


@compiled
def _rounds_needed(model: Record, needed: float, actions_now: int) -> float:
    if needed <= actions_now:
        return 0.1 * needed
    return float(0.5 + (needed - actions_now) / max(model.actions, 1))


@compiled
def _in_time(spare_actions: float) -> float:
    return 0.0 if spare_actions < -0.05 else min(0.6 + 0.1 * spare_actions, 1.0)


@compiled
def _gets_out(spare_actions: float, opposed: float) -> float:
    """The chance of leaving the table in time, past this share of the enemy."""
    alone = _in_time(spare_actions)
    return alone - opposed * max(alone - _FORCING - _EACH_SPARE * spare_actions, 0.0) * (alone > 0)


@compiled
def spare_actions(battle: Record, model: Record, task: Record, duty: Record) -> float:
    """Those that a model would have left if it went straight about an errand from now on."""
    total = model.actions_now + model.actions * battle.rounds_left
    return float(total - _actions_needed(task, duty, duty.moves) - min(duty.onward, 20.0))


@compiled
def errand_prize(battle: Record, model: Record, task: Record, duty: Record, spare: float) -> float:
    """The points for doing a task that is no hold, with so many actions left afterwards."""
    side = model.side
    home = _in_time(spare - duty.onward)
    if task.kind != REACH:
        home /= 1 + _DELAY * duty.onward / max(model.actions, 1)
    elif not duty.moves:
        home = 1.0
    return float(task.points[side] + task.held[side] + (task.cargo[side] - task.held[side]) * home)


@compiled
def denial(model: Record, task: Record) -> float:
    """What a marker's points are multiplied by, because the enemy could have had them."""
    other = 1 - model.side
    wanted = task.kind == WORK and task.points[other] + task.cargo[other] > 0
    return 1 + 0.8 / (1 + 0.1 * task.soonest[other]) if wanted else 1.0


@compiled
def errand_points(
    battle: Record, model: Record, task: Record, duty: Record, moves: float, actions_now: int
) -> tuple[float, float]:
    """What a withdrawn model should bring in from an errand, and in how many rounds."""
    actions_now *= 1 - task.shut
    total = actions_now + model.actions * battle.rounds_left
    if moves >= FAR / 2 or (moves and not model.mobile):
        return float(task.held[model.side]) if task.kind == REACH else 0.0, FAR
    needed = _actions_needed(task, duty, moves)
    rounds = _rounds_needed(model, needed, actions_now)
    points = errand_prize(battle, model, task, duty, total - needed)
    if task.kind == LEAVE:
        points *= _gets_out(total - needed, duty.opposed)
    elif task.kind == WORK:
        fails = 1.0
        for _ in range(min(total - ceil(moves - 0.05), 6)):
            fails *= 1 - duty.chance
        first = 0.35 + 0.65 * _above(task.soonest[1 - model.side] - rounds, 0.4)
        claim = _claim(model, task, duty)
        own = claim / (claim + _CROWDING * max(task.claims[model.side], 0.0))
        points *= (1 - fails) * first * own * denial(model, task)
    return points / (1 + _DELAY * rounds), rounds


@compiled
def _claim(model: Record, task: Record, duty: Record) -> float:
    """Sooner is stronger, so the friend who is best placed keeps a marker."""
    rounds = _actions_needed(task, duty, duty.moves) / max(model.actions, 1) + 0.5
    return 1 / (rounds * rounds * rounds)


@compiled
def hold_after(
    battle: Record,
    model: Record,
    tasks: Records,
    duties: Records,
    errand: int,
    spent: float,
    actions_now: int,
) -> float:
    """What a withdrawn model can still add to a hold after so many actions on an errand."""
    task, best = tasks[errand], 0.0
    for index in range(len(tasks) if task.kind == WORK else 0):
        hold = tasks[index]
        if hold.kind == HOLD and duties[index].chance and duties[index].moves < FAR / 2:
            dx, dy = hold.x - task.x, hold.y - task.y
            moves = 1.2 * max(sqrt(dx * dx + dy * dy) - hold.reach - 1, 0.0) / model.easy
            moves += spent + 2 * min(duties[errand].onward, 10.0)
            best = max(best, hold_points(battle, model, hold, moves + 0.01, actions_now))
    return best


@compiled
def task_points(
    battle: Record,
    model: Record,
    tasks: Records,
    duties: Records,
    index: int,
    moves: float,
    actions_now: int,
) -> tuple[float, float, float]:
    """What a withdrawn model adds by going for a task from so many moves away.

    Gives the points from holds, the points from the errand, and the rounds that the errand takes.
    """
    task, duty = tasks[index], duties[index]
    if task.kind == HOLD:
        return hold_points(battle, model, task, moves, actions_now), 0.0, 0.0
    points, rounds = errand_points(battle, model, task, duty, moves, actions_now)
    spent = _actions_needed(task, duty, moves)
    return hold_after(battle, model, tasks, duties, index, spent, actions_now), points, rounds


@compiled
def _spread_effort(model: Record, tasks: Records, duties: Records, effort: float) -> None:
    whole = 0.0
    for index in range(len(tasks)):
        duty = duties[index]
        counts = tasks[index].kind == HOLD and duty.chance
        duty.share, duty.claim = 1 / (1 + duty.moves * duty.moves) if counts else 0.0, 0.0
        whole += duty.share
    for index in range(len(tasks) if whole else 0):
        duties[index].share *= effort / whole


@compiled
def _choose_task(battle: Record, model: Record, tasks: Records, duties: Records) -> None:
    model.task, model.plan_points, model.hold_now, on_errand = NOBODY, 0.0, 0.0, 0.0
    for index in range(len(tasks)):
        task, duty = tasks[index], duties[index]
        if duty.chance:
            moves = duty.moves + (0.8 if model.engaged and duty.moves else 0.0)
            held, errand, _ = task_points(
                battle, model, tasks, duties, index, moves, model.actions_now
            )
            if held + errand > model.plan_points + 1e-6:
                model.task, model.plan_points, on_errand = index, held + errand, errand
            if task.kind == HOLD and moves <= model.actions_now:
                model.hold_now = max(model.hold_now, task.marginal[0])
    if not model.actions_now:
        model.plan_points += model.hold_now
    model.errand_points = on_errand
    _spread_effort(model, tasks, duties, 0.6 if model.task == NOBODY else 1 - _COMMITMENT)
    if model.task != NOBODY:
        task, duty = tasks[model.task], duties[model.task]
        duty.share += _COMMITMENT
        duty.claim = _claim(model, task, duty) if task.kind == WORK else 0.0


@compiled
def _opposition(models: Records, duties: Records, number: int, index: int) -> float:
    """The share of the enemy that is nearer to a task than this model is."""
    share, own = 0.0, duties[number, index].moves
    for other in range(len(models)):
        enemy = models[other]
        if enemy.side == 1 - models[number].side and enemy.place != GONE:
            share += enemy.worth * _above(own - duties[other, index].moves - 0.5, 0.5)
    return min(share, 1.0)


@compiled
def make_plans(
    battle: Record, models: Records, tasks: Records, duties: Records, sides: Records
) -> None:
    """Give each model on the table its task, and each side its forecast in points."""
    for task in tasks:
        task.mean[:], task.variance[:], task.claims[:], task.soonest[:] = 0.0, 0.0, 0.0, FAR
    for number in range(len(models)):
        model, own = models[number], duties[number]
        model.task, model.plan_points, model.hold_now, model.errand_points = NOBODY, 0.0, 0.0, 0.0
        if model.place != GONE and model.side < 2:
            _spread_effort(model, tasks, own, 0.6 if model.place == TABLE else 0.3)
            rejoin(battle, model, tasks, own)
            for index in range(len(tasks)):
                task, duty = tasks[index], own[index]
                if task.kind in (LEAVE, REACH) and duty.chance:
                    duty.opposed = _opposition(models, duties, number, index)
                if task.kind == WORK and duty.chance:
                    needed = _actions_needed(task, duty, duty.moves + model.engaged)
                    rounds = _rounds_needed(model, needed, model.actions_now)
                    task.soonest[model.side] = min(task.soonest[model.side], rounds)
    for _ in range(_SWEEPS if len(tasks) else 0):
        for number in range(len(models)):
            model = models[number]
            if model.place == TABLE and model.side < 2:
                withdraw(battle, model, tasks, duties[number])
                _choose_task(battle, model, tasks, duties[number])
                rejoin(battle, model, tasks, duties[number])
    _forecast(battle, tasks, sides)


@compiled
def _forecast(battle: Record, tasks: Records, sides: Records) -> None:
    """Add what the holds should bring to each side's forecast, and total what is on offer."""
    for task in tasks:
        most = max(task.points[0] + task.cargo[0], task.points[1] + task.cargo[1])
        if task.kind != HOLD:
            battle.on_offer += 2 * most if task.kind == LEAVE else most
        for ahead in range(_horizon(battle) if task.kind == HOLD else 0):
            rounds = _rounds_scored(battle, task, ahead)
            variance = max(task.variance[ahead], 0.0) + _DOUBT * ahead
            battle.on_offer += most * rounds
            for side in range(2):
                chance = _above(task.mean[ahead] * (1 - 2 * side) - 0.5, variance)
                sides[side].forecast += chance * rounds * task.points[side]
                sides[side].holding += 0.0 if ahead else chance * rounds * task.points[side]
