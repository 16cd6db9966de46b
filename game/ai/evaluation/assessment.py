"""Sizing up a position, compiled: worths, threats, both sides' plans and the chance to win."""

import numpy as np

from game.ai.analysis.records import (
    GONE,
    LEAVE,
    NOBODY,
    READY,
    SIDE_FEATURES,
    TABLE,
    USED,
)
from game.ai.analysis.settling import measure_duties
from game.ai.evaluation.side_plan import denial, make_plans, spare_actions
from game.ai.evaluation.threats import death_chance, refresh_pair, squash, weigh_threat
from game.geometry.compiled import Record, Records, compiled, entry_point

HIDDEN = 32
_PER_SIDE = len(SIDE_FEATURES)
INPUTS = 2 * _PER_SIDE + 10

NETWORK = np.dtype(
    [
        ("hidden", "f8", (INPUTS, HIDDEN)),
        ("bias", "f8", HIDDEN),
        ("output", "f8", HIDDEN),
        ("direct", "f8", INPUTS),
        ("inputs", "f8", (2, INPUTS)),
        ("sums", "f8", (2, HIDDEN)),
    ]
)
"""The estimate's weights, and room for its inputs as each side sees the position.

The first side's log-odds are the network's output for its view less that for the other's.
"""

_CREATURE = 0.4  # removing one wins nothing, but it stops biting


@compiled
def _count_actions(battle: Record, models: Records) -> bool:
    """Give each model the actions that it has left this round, and say if any has changed."""
    has_changed = False
    for number in range(len(models)):
        model = models[number]
        actions = model.actions if model.turn != USED else 0
        actions = battle.actions if number == battle.active else actions
        has_changed |= actions != model.actions_now
        model.actions_now = actions
    return has_changed


@compiled
def _weigh_models(battle: Record, models: Records, sides: Records) -> None:
    """Give each model its worth as a share of a side, and each side its tallies of models."""
    worth, count, strength = 0.0, 0, 1e-9
    for model in models:
        health = min(max(model.lethal, 1) / model.whole, 1.0)
        model.worth = model.strength * (0.4 + 0.6 * health) if model.place != GONE else 0.0
        if model.side < 2:
            strength += model.strength
            has_fallen = model.place == GONE and not model.escaped
            sides[model.side].losses += model.strength if has_fallen else 0.0
            sides[model.side].escaped += model.escaped
            if model.place != GONE:
                worth += model.worth
                count += 1
                sides[model.side].alive += 1
    for model in models:
        model.worth *= 2 / max(worth, 1e-9) * (_CREATURE if model.side == 2 else 1.0)
    battle.model_worth = 2 / max(count, 1)
    sides[0].losses /= strength / 2
    sides[1].losses /= strength / 2


@compiled
def _weigh_threats(
    models: Records,
    pairs: Records,
    pages: np.ndarray,
    book: Records,
    lines: np.ndarray,
    sides: Records,
) -> None:
    """Work out every threat, and from them the danger to each model."""
    for model in models:
        model.danger = model.danger_fresh = model.focus = model.spread = 0.0
        model.nearest = 100.0
    for a in range(len(models)):
        attacker = models[a]
        for t in range(len(models) if attacker.place != GONE else 0):
            target, pair = models[t], pairs[a, t]
            if target.side == attacker.side or target.place == GONE:
                continue
            refresh_pair(pair, pages[a, t], book, attacker, target)
            pair.threat = pair.threat_kill = pair.standing = 0.0
            if attacker.place == TABLE and target.place == TABLE:
                weigh_threat(attacker, target, t, pair, lines)
                attacker.spread += pair.threat * pair.threat
                attacker.nearest = min(attacker.nearest, lines[attacker.spot, target.spot] / 8)
            if attacker.side < 2 and target.side < 2:
                fight = pair.share[3 * pair.fight, 0] if pair.fight >= 0 else 0.0
                power = max(pair.best_shot, 0.8 * fight) * attacker.actions * target.worth
                sides[attacker.side].power += power / sides[target.side].alive
        for t in range(len(models) if attacker.spread else 0):
            target, threat = models[t], pairs[a, t].threat
            if target.side != attacker.side and target.place == TABLE:
                # It can attack only one of those that it threatens.
                expected = threat * threat * threat / attacker.spread
                target.danger += expected
                target.danger_fresh += expected if attacker.actions_now else 0.0
                target.focus += threat if attacker.actions_now else 0.0
    for model in models:
        model.danger, model.danger_fresh = (
            death_chance(model.danger),
            death_chance(model.danger_fresh),
        )
        model.survival = (1 - 0.3 * model.danger) * model.lethal / (model.lethal + 0.7)


@compiled
def _weigh_gains(battle: Record, models: Records, pairs: Records) -> None:
    """Give each model its stake, and then the most that it could win from an activation."""
    for model in models:
        model.stake = model.worth + 0.5 * battle.point * (model.life_points + model.plan_points)
    for a in range(len(models)):
        model = models[a]
        model.gain = model.second_gain = model.standing_gain = model.denial = 0.0
        model.prey = NOBODY
        for t in range(len(models) if model.place == TABLE else 0):
            target, pair = models[t], pairs[a, t]
            if target.side != model.side and target.place == TABLE:
                gain = (pair.threat + pair.threat_kill) / 2 * target.stake
                model.standing_gain = max(model.standing_gain, pair.standing * target.stake)
                model.second_gain = max(model.second_gain, min(gain, model.gain))
                if gain > model.gain:
                    model.gain, model.prey = gain, t
    for a in range(len(models)):
        model = models[a]
        for t in range(len(models) if model.place == TABLE else 0):
            target = models[t]
            if target.side != model.side and target.place == TABLE and target.actions_now:
                stopped = pairs[a, t].threat_kill * (target.gain + battle.point * target.hold_now)
                model.denial = max(model.denial, stopped)


@compiled
def _tally(
    battle: Record, models: Records, tasks: Records, duties: Records, sides: Records
) -> None:
    """Fill in the rest of each side's features, with points in units of `battle.point`."""
    for number in range(len(models)):
        model = models[number]
        if model.place == GONE or model.side == 2:
            continue
        side, health = sides[model.side], min(max(model.lethal, 1) / model.whole, 1.0)
        errand = model.errand_points
        if errand:
            task, duty = tasks[model.task], duties[number, model.task]
            errand /= denial(model, task)
            worth = task.points[model.side] + task.cargo[model.side]
            doors = errand * task.doors[model.side] / max(worth, 1e-9)
            errand -= doors
            spare = max(spare_actions(battle, model, task, duty), 0.0)
            side.doors += doors * battle.point
            side.leaving += errand * battle.point * (task.kind == LEAVE)
            side.errands_opposed += errand * battle.point * duty.opposed
            side.errands_tight += errand * battle.point / (1 + 0.5 * spare)
        side.reach += model.worth * model.easy * model.actions * model.mobile / 12
        side.armoured += model.worth * model.whole / 8
        side.errands += errand
        side.errands_at_risk += errand * (1 - model.survival)
        side.life += model.life_points
        side.life_hurt += model.life_points * (1 - health)
        side.life_at_risk += model.life_points * model.danger
        side.material += model.worth
        side.damage += model.worth * (1 - health)
        side.health += model.lethal / 30
        side.fresh += model.worth if model.actions_now else 0.0
        side.ready += model.worth if model.turn == READY else 0.0
        side.prepared += model.worth * model.prepared
        side.acting += model.gain * battle.actions / 2 if number == battle.active else 0.0
        side.fresh_gain += model.gain if model.actions_now else 0.0
        side.spent_gain += 0.0 if model.actions_now else model.gain
        side.best_gain = max(side.best_gain, model.gain if model.actions_now else 0.0)
        side.fresh_danger += model.danger_fresh * model.stake
        side.melee += model.melee * model.worth
        side.engaged += model.worth if model.engaged else 0.0
        side.luck += min(model.luck, 6) * model.worth / 2
    for number in range(2):
        side, point = sides[number], battle.point
        side.score = battle.score_1 if number else battle.score_0
        side.forecast = (side.forecast + side.score + side.errands) * point
        side.score, side.holding = side.score * point, side.holding * point
        side.errands, side.errands_at_risk = side.errands * point, side.errands_at_risk * point
        side.life, side.life_hurt = side.life * point, side.life_hurt * point
        side.life_at_risk *= point
        side.few, side.count = 1 / max(side.alive, 0.5), squash(side.alive / 10)
        side.wipe_out = 0.0 if side.escaped else 1 / (1 + 10 * side.health)
        side.health, side.power = squash(side.health), squash(side.power)
        side.to_move = battle.to_move == number
    battle.lead = sides[0].forecast - sides[1].forecast
    # Only the lead matters, and a large score would be outside what the network has seen.
    shared = min(sides[0].score, sides[1].score)
    for side in sides:
        side.score, side.forecast = (
            2 * squash((side.score - shared) / 2),
            3 * squash((side.forecast - shared) / 3),
        )


@compiled
def _estimate(battle: Record, sides: Records, network: Record) -> None:
    battle.logit, late = 0.0, 1 / (1 + battle.rounds_left)
    for number in range(2):
        own, other, inputs = sides[number], sides[1 - number], network.inputs[number]
        for index in range(_PER_SIDE):
            inputs[index], inputs[_PER_SIDE + index] = own.features[index], other.features[index]
        lead, material = battle.lead * (1 - 2 * number), own.material - other.material
        extra = (
            late,
            squash(battle.rounds_left / 5),
            (own.fresh + other.fresh) / 2,
            battle.on_offer * battle.point / 2,
            1.0 * (battle.round == 0),
            squash(lead),
            squash(4 * lead) * late,
            material,
            material * late,
            squash(8 * (other.losses - own.losses)) * late / (1 + 20 * abs(lead) + battle.on_offer),
        )
        for index in range(len(extra)):
            inputs[2 * _PER_SIDE + index] = extra[index]
    first, second = network.sums[0], network.sums[1]
    for unit in range(HIDDEN):
        first[unit] = second[unit] = network.bias[unit]
    for index in range(INPUTS):
        one, other = network.inputs[0, index], network.inputs[1, index]
        if one or other:
            battle.logit += network.direct[index] * (one - other)
            for unit in range(HIDDEN):
                weight = network.hidden[index, unit]
                network.sums[0, unit] += weight * one
                network.sums[1, unit] += weight * other
    for unit in range(HIDDEN):
        battle.logit += network.output[unit] * (max(first[unit], 0.0) - max(second[unit], 0.0))


@entry_point
def assess(
    battles: Records,
    sides: Records,
    models: Records,
    pairs: Records,
    pages: np.ndarray,
    book: Records,
    tasks: Records,
    duties: Records,
    task_fields: np.ndarray,
    starts: np.ndarray,
    lines: np.ndarray,
    networks: Records,
    has_changed: bool,
) -> None:
    """Fill in all that the records mark as written by `assess`.

    Unless the models or the tasks have changed in more than their turns, the plans may still hold.
    """
    battle = battles[0]
    if _count_actions(battle, models) or has_changed or battle.planned_in != battle.round:
        for side in sides:
            side.features[:], side.alive, side.escaped = 0.0, 0.0, 0.0
        for number in range(len(models)):
            measure_duties(models[number], tasks, duties[number], task_fields, starts)
        _weigh_models(battle, models, sides)
        _weigh_threats(models, pairs, pages, book, lines, sides)
        battle.on_offer, battle.planned_in = 0.0, battle.round
        make_plans(battle, models, tasks, duties, sides)
        for model in models:
            battle.on_offer += model.life_points / 2 if model.place != GONE else 0.0
        battle.point = 1 / (battle.least_points + battle.on_offer / 2)
        _weigh_gains(battle, models, pairs)
        for side in sides:
            for index in range(_PER_SIDE):
                side.planned[index] = side.features[index]
    for side in sides:
        for index in range(_PER_SIDE):
            side.features[index] = side.planned[index]
    _tally(battle, models, tasks, duties, sides)
    _estimate(battle, sides, networks[0])
