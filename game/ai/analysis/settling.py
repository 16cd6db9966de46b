"""Working out, when a model has moved or changed, what it threatens and how far its tasks are."""

import numpy as np

from game.ai.analysis.records import (
    CHARGING,
    COMMON_RADIUS,
    FIGHT,
    GONE,
    PLAIN,
    RESERVE,
    ROWS,
    TABLE,
    UNMEASURED,
    fields,
)
from game.geometry.compiled import Record, Records, compiled, entry_point
from game.geometry.shapes import SLACK
from game.geometry.spots.lines import LINE_CODES, UNSEEN
from game.geometry.spots.paths import ANY_GROUND, EASY_GROUND
from game.geometry.spots.placement import MOST_SPOTS
from game.geometry.spots.segments import length_of

NO_RUSH, RUSH_AFTER_MOVE, RUSH_NOW = 0, 1, 2
THREATS = np.dtype([*fields("i8", "card usable paths spot"), ("marks", "u1", MOST_SPOTS)])
"""What `_mark_threats` found for one card on one spot, with the serial number of its paths. A
spot's mark is four times its rank, plus its rush."""

_OFF_SPOT = 0.3  # the least moves to a task, for a model that is not there
_STRIDE = 617  # spreads the cards over the cache
_MARGIN = 0.4  # a model can reach a little further than its spots show


@compiled
def is_inside(task: Record, radius: float, x: float, y: float, z: float) -> bool:
    """Whether a base is at a task whose place is a disc."""
    near = length_of(x - task.x, y - task.y) <= task.reach + radius + SLACK
    return bool(near and task.reach >= 0 and (z == task.z or not task.on_level))


@compiled
def _rank_shots(model: Record) -> None:
    """Number the model's shots from worst to best, and note the best along each line.

    A blow with reach counts as a shot that no cover spoils.
    """
    model.rank_on_line[:] = 0
    taken = model.ranks = 0
    for rank in range(1, ROWS + 1):
        worst = -1
        for row in range(3 * model.modes):
            carries = model.kind[row // 3] != FIGHT or (
                model.far[row // 3] > 0 and row % 3 == PLAIN
            )
            fits = carries and model.usable >> row // 3 & ~(taken >> row) & 1
            if fits and (worst < 0 or _merit(model, row) < _merit(model, worst)):
                worst = row
        if worst < 0:
            break
        taken, model.ranks = taken | 1 << worst, rank
        model.row_of_rank[rank], radii = worst, model.radius + COMMON_RADIUS
        near = max(int(2 * (model.near[worst // 3] + radii)), 0)
        far = min(int(2 * (model.far[worst // 3] + radii) + 0.5), LINE_CODES // 4 - 1)
        covers = (
            range(UNSEEN) if model.kind[worst // 3] == FIGHT else range(worst % 3, worst % 3 + 1)
        )
        for half_inches in range(near, far):
            for cover in covers:
                model.rank_on_line[4 * half_inches + cover] = rank
    model.ranked_card, model.ranked_usable = model.card, model.usable


@compiled
def _merit(model: Record, row: int) -> float:
    return float(model.merit[row] * (0.6 if model.once[row // 3] else 1.0))


@compiled
def _mark_threats(model: Record, lines: np.ndarray, lengths: np.ndarray, fits: np.ndarray) -> None:
    here, count = model.spot, len(lines)
    after_move, rush, ranks = model.rank_after_move, model.rush, model.rank_on_line
    after_move[:] = 0
    rush[:] = NO_RUSH
    fights = 0.0
    for mode in range(model.modes):
        if model.kind[mode] == FIGHT and model.usable >> mode & 1:
            fights = max(fights, model.merit[3 * mode + CHARGING], model.merit[3 * mode + PLAIN])
    charges = fights > 0 and model.charge_easy > 0
    radii = model.radius + COMMON_RADIUS + _MARGIN
    easy, hard = np.float32(model.charge_easy + radii), np.float32(model.charge_hard + radii)
    strides, blind = (model.actions - 1) * model.mobile, model.charges_unseen > 0
    for origin in range(count):
        over_easy = lengths[EASY_GROUND, here, origin] <= strides * model.easy + _MARGIN
        moves = over_easy or lengths[ANY_GROUND, here, origin] <= strides * model.hard + _MARGIN
        if origin != here and not (moves and strides > 0):
            continue
        line = lines[origin]
        for spot in range(count if model.ranks else 0):
            after_move[spot] = max(after_move[spot], ranks[line[spot]])
        if charges and (origin == here or model.melee > 0.3):
            level = np.uint8(RUSH_NOW if origin == here else RUSH_AFTER_MOVE)
            easy_way, any_way = lengths[EASY_GROUND, origin], lengths[ANY_GROUND, origin]
            for spot in range(count):
                reaches = (easy_way[spot] <= easy) | (any_way[spot] <= hard)
                reaches &= (line[spot] & UNSEEN != UNSEEN) | blind
                rush[spot] = max(rush[spot], level if reaches else np.uint8(0))
    # A straight run goes further than one that stops on a spot between its move and its charge.
    for spot in range(count if charges else 0):
        if lines[here, spot] & UNSEEN == UNSEEN:
            continue
        inches = lengths[EASY_GROUND, here, spot]
        # It can touch a model that stands where its own base would not fit.
        if not fits[spot]:
            inches = lines[here, spot] / 8 + 1
        after = inches <= easy + strides * model.easy and model.melee > 0.3
        reached = RUSH_NOW if inches <= easy else RUSH_AFTER_MOVE if after else NO_RUSH
        rush[spot] = max(rush[spot], reached)


@entry_point
def settle(
    models: Records,
    number: int,
    x: float,
    y: float,
    z: float,
    spot: int,
    spots: Records,
    lines: np.ndarray,
    lengths: np.ndarray,
    fits: np.ndarray,
    duties: Records,
    paths: int,
    known: Records,
) -> None:
    """Put a model at a place beside a spot.

    `known` is a cache of `THREATS`, and `paths` the serial number of the paths with these lengths.
    """
    model = models[number]
    model.x, model.y, model.z, model.spot, model.surfaces = x, y, z, spot, spots[spot].surfaces
    model.on_spot = spots[spot].x == x and spots[spot].y == y
    for duty in duties[number]:
        duty.moves = UNMEASURED
    if model.ranked_card != model.card or model.ranked_usable != model.usable:
        _rank_shots(model)
    if model.place == TABLE:
        found = known[(model.card * _STRIDE + spot) % len(known)]
        key = model.card, model.usable, paths, spot
        if (found.card, found.usable, found.paths, found.spot) != key:
            found.card, found.usable, found.paths, found.spot = key
            _mark_threats(model, lines, lengths, fits)
            for index in range(len(spots)):
                found.marks[index] = model.rank_after_move[index] << 2 | model.rush[index]
        for index in range(len(spots)):
            mark = found.marks[index]
            model.rank_after_move[index], model.rush[index] = mark >> 2, mark & 3


@compiled
def measure_duties(
    model: Record, tasks: Records, duties: Records, task_fields: np.ndarray, starts: np.ndarray
) -> None:
    """Fill in the model's moves to each task, where they are `UNMEASURED`.

    A model in reserve is as near as the best of the spots that `starts` marks for its side.
    """
    for index in range(len(tasks) if model.place != GONE else 0):
        task, duty = tasks[index], duties[index]
        if duty.moves != UNMEASURED:
            continue
        field, is_waiting = task_fields[duty.field], model.place == RESERVE
        if task.reach >= 0:
            duty.inside = not is_waiting and is_inside(
                task, model.radius, model.x, model.y, model.z
            )
        moves = field[model.spot]
        for spot in range(len(field) if is_waiting else 0):
            moves = min(moves, field[spot]) if starts[model.side, spot] else moves
        duty.moves = 0.0 if duty.inside else max(moves, _OFF_SPOT)
