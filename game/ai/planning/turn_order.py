"""Scoring who goes next, whether to hold, and who starts a round, compiled."""

import numpy as np

from game.ai.analysis.records import NOBODY, READY, TABLE, UNUSED, USED, WORK
from game.ai.planning.weighing import describe_side, set_weights, weigh
from game.ai.planning.workspace import FIRST_ORDER_TERM
from game.geometry.compiled import Record, Records, compiled, entry_point

MARK_READY, NEXT_READY, WHO_STARTS = range(3)
"""The three decisions."""


@compiled
def _race(battle: Record, model: Record, tasks: Records) -> float:
    """The points of the model's marker, if it and the enemy could both get to it about now."""
    if model.task == NOBODY or tasks[model.task].kind != WORK:
        return 0.0
    task = tasks[model.task]
    later = max(task.soonest[0], task.soonest[1])
    return float(model.errand_points * battle.point / (1 + 4 * later * later))


@compiled
def _add_going(turn: Record, battle: Record, model: Record, tasks: Records) -> None:
    point, unit = battle.point, battle.model_worth
    turn.go_gain, turn.go_standing, turn.go_denial = model.gain, model.standing_gain, model.denial
    turn.go_risk, turn.go_danger = model.danger_fresh * model.gain, model.danger_fresh * model.stake
    turn.go_idle, turn.go_worth = unit * (model.gain == 0), model.worth
    turn.go_hold, turn.go_race = model.hold_now * point, _race(battle, model, tasks)
    turn.go_errand, turn.go_life = model.errand_points * point, model.life_points * point
    turn.go_prepared, turn.go_engaged = (
        model.worth * model.prepared,
        model.worth * (model.engaged > 0),
    )
    turn.go_melee, turn.go_near = model.worth * model.melee, unit / (1 + model.nearest / 8)


@compiled
def _add_waiting(turn: Record, battle: Record, models: Records, tasks: Records, side: int) -> None:
    unit, unmarked, to_come = battle.model_worth, 0, 0
    for model in models:
        if model.place != TABLE or model.turn == USED or model.side == 2:
            continue
        if model.side != side:
            to_come += model.turn == UNUSED
            continue
        unmarked += model.turn == UNUSED
        turn.wait_gain = max(turn.wait_gain, model.gain)
        turn.wait_denial = max(turn.wait_denial, model.denial)
        turn.wait_race = max(turn.wait_race, _race(battle, model, tasks))
        turn.wait_risk += model.danger_fresh * model.gain
        if model.turn == READY:
            turn.wait_ready += model.gain
            turn.wait_count += unit * unit
    turn.wait, turn.wait_outlast = unit, unit * (unmarked > max(to_come, 1))


@compiled
def _new_turn(turns: Records, count: int, model: int, hold: int) -> Record:
    turn = turns[count]
    turn.terms[:] = 0.0
    turn.model, turn.hold = model, hold
    return turn


@entry_point
def plan_turn(
    plans: Records,
    contexts: Records,
    turns: Records,
    policy: np.ndarray,
    battles: Records,
    sides: Records,
    models: Records,
    tasks: Records,
    side: int,
    decision: int,
    may_hold: bool,
) -> int:
    """Fill in the options at one of the three decisions, and return the best one's number."""
    battle, count, unmarked = battles[0], 0, 0
    describe_side(contexts[0], battle, sides, side)
    set_weights(plans[0].weights, contexts[0], policy)
    if decision == WHO_STARTS:
        turn, count = _new_turn(turns, 0, side, 0), 2
        _new_turn(turns, 1, 1 - side, 0)
        turn.start, turn.start_gain = battle.model_worth, sides[side].best_gain
        turn.start_danger = sides[1 - side].best_gain
        for model in models:
            if model.side == side and model.place == TABLE:
                turn.start_denial = max(turn.start_denial, model.denial)
                turn.start_race = max(turn.start_race, _race(battle, model, tasks))
    wanted = UNUSED if decision == MARK_READY else READY
    for number in range(len(models) if decision != WHO_STARTS else 0):
        model = models[number]
        if model.side == side and model.place == TABLE and model.turn == wanted:
            _add_going(_new_turn(turns, count, number, 0), battle, model, tasks)
            count, unmarked = count + 1, unmarked + (wanted == UNUSED)
    # Holding gains nothing once the enemy has nobody left to move.
    for index in range(unmarked if may_hold and unmarked > 1 and sides[1 - side].fresh else 0):
        number = turns[index].model
        model, turn = models[number], _new_turn(turns, count, number, 1)
        if index:
            for term in range(len(turn.terms)):
                turn.terms[term] = turns[unmarked].terms[term]
        else:
            _add_waiting(turn, battle, models, tasks, side)
        turn.mark_gain, turn.mark_worth = model.gain, model.worth
        turn.mark_hold = model.hold_now * battle.point
        count += 1
    plans[0].options, best = count, 0
    for index in range(count):
        turns[index].score = weigh(turns[index].terms, plans[0].weights, FIRST_ORDER_TERM)
        best = index if turns[index].score > turns[best].score else best
    return best
