"""Listing and scoring everything that one model could do with its actions, compiled."""

import numpy as np

from game.ai.analysis.records import CHARGING, FAR, NOBODY, PLAIN, TABLE
from game.ai.analysis.travel import TICKS, map_spot
from game.ai.evaluation.side_plan import rejoin, task_points, withdraw
from game.ai.evaluation.threats import harm, squash
from game.ai.planning.deeds import (
    begin_deed,
    price_shots,
    try_aim_points,
    try_attacks,
    try_leaving,
    try_tasks,
    try_uses,
)
from game.ai.planning.places import (
    add_dangers,
    add_friends,
    add_ground,
    add_points,
    add_prospects,
    is_engaged,
    list_shots,
)
from game.ai.planning.reach import (
    add_charges,
    add_climbs,
    add_free_moves,
    add_place,
    add_stretch,
    add_touch,
    find_walks,
    is_vacant,
)
from game.ai.planning.sighting import list_enemies, look_exactly, look_from_spot
from game.ai.planning.weighing import describe_side, set_weights, weigh
from game.ai.planning.workspace import (
    ESCAPE,
    FIRST_DEED_TERM,
    IDLE,
    MOST_OPTIONS,
    NEAR,
    NOWHERE,
    PREPARE,
    SCREENED,
    START,
    STAY,
    TASKS,
    WALK,
)
from game.geometry.compiled import Record, Records, compiled, entry_point
from game.geometry.spots.paths import EASY_GROUND

_SECOND_LOOKS = 4

# The deeds are laid out as: idleness, a trial, the start's with fewer actions, the start's on
# each enemy, and then two for each place.
_NOTHING, _TRIAL, _FEWER = 0, 1, 2
_MOST_ACTIONS = 8
_ON_EACH = _FEWER + _MOST_ACTIONS
_AT_PLACE = _ON_EACH + NEAR


@compiled
def _pick_tasks(plan: Record, battle: Record, me: Record, tasks: Records, duties: Records) -> None:
    """Keep the tasks that would be worth most to the model if it went straight for them."""
    plan.tasks = 0
    for index in range(len(tasks)):
        if not duties[index].chance:
            continue
        moves = max(duties[index].moves - plan.actions, 0.0)
        held, errand, _ = task_points(battle, me, tasks, duties, index, moves, plan.actions_later)
        points, slot = (
            (held + errand + 1e-3 * (moves < FAR / 2)) / (1 + 0.1 * duties[index].moves),
            plan.tasks,
        )
        if duties[index].inside:
            points += 0.5 * (tasks[index].points[me.side] + tasks[index].cargo[me.side])
        while slot and points > plan.scratch[slot - 1]:
            if slot < TASKS:
                plan.task[slot], plan.scratch[slot] = plan.task[slot - 1], plan.scratch[slot - 1]
            slot -= 1
        if slot < TASKS and points > 0:
            plan.task[slot], plan.scratch[slot] = index, points
            plan.tasks = min(plan.tasks + 1, TASKS)


@compiled
def _size_up_enemies(plan: Record, models: Records, pairs: Records) -> None:
    """Note what else each enemy could attack, and whose lines of fire are worth screening."""
    me, plan.screened, plan.blasts_feared = models[plan.model], 0, 0
    for index in range(plan.enemies):
        number = plan.enemy[index]
        enemy = models[number]
        plan.elsewhere[index] = enemy.second_gain if enemy.prey == plan.model else enemy.gain
        theirs, own = pairs[number, plan.model], pairs[plan.model, number]
        plan.blow_taken[index] = (
            harm(theirs, 3 * theirs.fight + PLAIN, 1) if theirs.fight >= 0 else 0.0
        )
        blow = harm(own, 3 * own.fight + CHARGING, 1) if own.fight >= 0 else 0.0
        plan.blow_dealt[index], plan.shot_dealt[index] = (
            blow * enemy.stake,
            own.best_shot * enemy.stake,
        )
        for mode in range(enemy.modes):
            plan.blasts_feared |= enemy.blast[mode] > 0 and enemy.usable >> mode & 1
        if enemy.prey not in (NOBODY, plan.model) and plan.screened < SCREENED:
            ward = models[enemy.prey]
            if (
                ward.side == me.side
                and ward.stake > 1.5 * ward.worth
                and pairs[number, enemy.prey].standing
            ):
                plan.shooter[plan.screened], plan.ward[plan.screened] = number, enemy.prey
                plan.screened += 1


@compiled
def _add_option(
    plan: Record, options: Records, places: Records, deeds: Records, deed: int, at: int, end: int
) -> None:
    if plan.options < MOST_OPTIONS:
        option = options[plan.options]
        option.deed, option.at, option.end = deed, at, end
        option.score = deeds[deed].score + places[end].score
        plan.options += 1


@compiled
def _choose_first_stops(plan: Record, places: Records, links: Records) -> None:
    """Send each walk of two moves through the place that costs least to pass through."""
    plan.scratch[plan.first_spot : plan.last_spot + 1] = -FAR
    for stop in places[START + 1 : plan.places if plan.actions > 1 else 0]:
        link, passing = links[stop.spot], stop.hazard + stop.reaction + stop.score / 100
        for index in range(link.steps if stop.kind == WALK and stop.moves == 1 else 0):
            spot = link.to[index]
            is_better = link.moves[index] <= 1 and passing > plan.scratch[spot]
            if is_better and plan.place_at[spot] > START:
                end = places[plan.place_at[spot]]
                if end.moves == 2 and end.z == stop.z:
                    plan.scratch[spot], end.via = passing, stop.spot


@compiled
def _find_retreats(plan: Record, places: Records, lengths: np.ndarray) -> None:
    """Give each place the best one that a free move could reach from it."""
    for number in range(START, plan.places):
        place = places[number]
        place.retreat = number
        free = plan.afterwards and place.kind in (STAY, WALK) and place.moves <= plan.actions
        for other in range(START + 1, plan.places if free else 0):
            there = places[other]
            is_better = there.score > places[place.retreat].score and there.kind == WALK
            if is_better and lengths[EASY_GROUND, place.spot, there.spot] <= plan.afterwards:
                place.retreat = other


@compiled
def _list_options(plan: Record, options: Records, places: Records, deeds: Records) -> int:
    """Pair the deeds with the places to end on, and return the best option's number."""
    plan.options, most = 0, min(plan.actions, _MOST_ACTIONS)
    for number in range(START, plan.places):
        place = places[number]
        left, deed, end = plan.actions - place.moves, _AT_PLACE + 2 * number, place.retreat
        if left < 0:
            continue
        if left and deeds[deed].kind != IDLE:
            _add_option(plan, options, places, deeds, deed, number, end)
        if left and deeds[deed + 1].kind == ESCAPE:
            _add_option(plan, options, places, deeds, deed + 1, number, NOWHERE)
        if left and deeds[deed + 1].kind == PREPARE:
            _add_option(plan, options, places, deeds, deed + 1, number, end)
        elif number != START or not plan.deploying:
            _add_option(plan, options, places, deeds, _NOTHING, number, end)
        if place.moves and 0 < left < most and deeds[_FEWER + left].kind != IDLE:
            _add_option(plan, options, places, deeds, _FEWER + left, START, end)
    chosen = deeds[_AT_PLACE + 2 * START]
    for index in range(plan.enemies if plan.actions else 0):
        deed = _ON_EACH + index
        if deeds[deed].kind != IDLE and deeds[deed].score != chosen.score:
            _add_option(plan, options, places, deeds, deed, START, places[START].retreat)
    best = NOBODY
    for number in range(plan.options):
        if best == NOBODY or options[number].score > options[best].score:
            best = number
    return best


@entry_point
def plan_activation(
    plans: Records,
    contexts: Records,
    places: Records,
    deeds: Records,
    options: Records,
    policy: np.ndarray,
    battles: Records,
    sides: Records,
    models: Records,
    pairs: Records,
    tasks: Records,
    all_duties: Records,
    task_fields: np.ndarray,
    spots: Records,
    lines: np.ndarray,
    lines_to: np.ndarray,
    walls: Records,
    cover: Records,
    lengths: np.ndarray,
    links: Records,
    to_spots: np.ndarray,
    climbs: Records,
    zones: Records,
    zone_worths: np.ndarray,
    spheres: Records,
    deployable: np.ndarray,
) -> int:
    """Fill in the options for the request in the plan, and return the best one's number.

    The position must have been assessed. In deployment the options are the `deployable` spots.
    """
    plan, context, battle, trial = plans[0], contexts[0], battles[0], deeds[_TRIAL]
    me, duties = models[plan.model], all_duties[plan.model]
    describe_side(context, battle, sides, me.side)
    context.melee, context.hurt = me.melee - 0.3, 1 - min(me.lethal / me.whole, 1.0)
    context.hurried, context.deploying = plan.hurried, plan.deploying
    set_weights(plan.weights, context, policy)
    ahead = (
        battle.lead * (1 - 2 * me.side) + (sides[1 - me.side].losses - sides[me.side].losses) / 2
    )
    idle = 1 / (1 + 30 * battle.point * (me.plan_points + me.life_points))
    plan.urgency = (1 - squash(6 * ahead - 1)) / 2 * idle * me.worth
    withdraw(battle, me, tasks, duties)
    _pick_tasks(plan, battle, me, tasks, duties)
    list_enemies(plan, models, pairs)
    _size_up_enemies(plan, models, pairs)
    price_shots(plan, trial, battle, sides, models, pairs)
    for number in plan.enemy[: plan.enemies]:
        map_spot(models[number].spot, to_spots, links, spots, lines_to, plan.scratch, plan.queue)

    find_walks(plan, places, battle, models, spots, lengths, links)
    for spot in range(len(deployable)):
        to = spots[spot]
        if deployable[spot] and is_vacant(battle, models, plan.model, to.x, to.y, to.z):
            add_place(plan, places, WALK, spot, to, 0)
    if plan.may_move and plan.actions:
        for index in plan.task[: plan.tasks]:
            add_stretch(plan, places, me, spots, task_fields[duties[index].field], 1.0)
            add_touch(plan, places, me, tasks[index], index, spots)
        if plan.enemies and (me.melee > 0.5 or not plan.tasks):
            add_stretch(plan, places, me, spots, to_spots[models[plan.enemy[0]].spot], TICKS)
    for number in range(START, plan.places):
        look_from_spot(plan, places[number], models, lines, lines_to, to_spots)
    walks = plan.places
    if me.place == TABLE:
        look_exactly(plan, places[START], battle, models, walls, cover)
    add_charges(plan, places, models, spots, lengths)
    add_climbs(plan, places, battle, models, climbs, spots)
    if plan.afterwards:
        add_free_moves(plan, places, battle, models, spots, lengths)
    for number in range(walks, plan.places):
        look_from_spot(plan, places[number], models, lines, lines_to, to_spots)

    # Every place is scored once. Then the best are looked at exactly, and scored again.
    list_shots(plan, models, pairs)
    first, last, best = START, plan.places, NOBODY
    for looks in range(_SECOND_LOOKS + 1):
        for number in range(first, last):
            place = places[number]
            climb, left = place.climb, plan.actions - place.moves
            place.terms[:] = 0.0
            place.climb = climb
            add_points(plan, place, battle, me, tasks, duties, task_fields)
            add_dangers(plan, place, battle, models, pairs, sides)
            acts_again = battle.rounds_left or plan.actions_later
            if acts_again or left > 0:
                add_prospects(plan, place, models, pairs, lines_to, links, battle.point)
            if not acts_again:
                place.prospect = place.prospect_here = place.prospect_sure = 0.0
                place.approach = place.closing = place.pressure = place.chase = 0.0
            add_friends(plan, place, models, pairs, battle)
            add_ground(place, me, spots, zones, zone_worths, spheres)
            place.score = weigh(place.terms, plan.weights, 0)

            watch = deeds[_AT_PLACE + 2 * number + 1]
            if left > 0:
                keeps = plan.may_prepare and (
                    number == START or not plan.hurried or not me.prepared
                )
                begin_deed(watch, PREPARE if keeps else IDLE, 0, NOBODY)
                watch.watch, watch.prepared = place.watch, me.worth
                watch.score = weigh(watch.terms, plan.weights, FIRST_DEED_TERM)
                if plan.may_move:
                    try_leaving(plan, watch, place, battle, me, tasks, duties, task_fields)
            # The start has deeds for fewer actions and for each target too.
            fewer = min(left, _MOST_ACTIONS) - 1 if number == START else 0
            for variant in range(1 + fewer + plan.enemies * (number == START) if left > 0 else 0):
                deed, actions, only = deeds[_AT_PLACE + 2 * number], left, plan.only_target
                if 0 < variant <= fewer:
                    deed, actions = deeds[_FEWER + variant], variant
                elif variant:
                    deed, only = (
                        deeds[_ON_EACH + variant - fewer - 1],
                        plan.enemy[variant - fewer - 1],
                    )
                begin_deed(deed, IDLE, 0, NOBODY)
                if plan.may_attack and plan.only_target in (NOBODY, only):
                    try_attacks(
                        plan, deed, trial, place, actions, only, battle, sides, models, pairs
                    )
                    if number == START and only == NOBODY and not is_engaged(place, me):
                        try_aim_points(
                            plan, deed, trial, place, actions, battle, sides, models, pairs
                        )
                if variant <= fewer:
                    try_uses(plan, deed, trial, place, spheres)
                if plan.may_work and not variant:
                    try_tasks(
                        plan, deed, trial, place, actions, battle, me, tasks, duties, task_fields
                    )
        if last - first > 1 or (plan.afterwards and plan.places < 200):
            _find_retreats(plan, places, lengths)
        best = _list_options(plan, options, places, deeds)
        if best == NOBODY or plan.deploying or looks == _SECOND_LOOKS:
            break
        first = options[best].end if places[options[best].at].exact else options[best].at
        if first == NOWHERE or places[first].exact:
            break
        last = first + 1
        look_exactly(plan, places[first], battle, models, walls, cover)
    _choose_first_stops(plan, places, links)
    rejoin(battle, me, tasks, duties)
    battle.planned_in = NOBODY  # Taking the model out and putting it back has changed last digits.
    return int(best)
