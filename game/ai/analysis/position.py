"""A battle's state as the arrays that compiled code reads, kept up to date change by change."""

from functools import lru_cache
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.ai.analysis import records
from game.ai.analysis.atlas import Atlas, Distances, atlases_for, landmarks_of
from game.ai.analysis.cards import Card, plain_target, sparring
from game.ai.analysis.doors import with_door_worths
from game.ai.analysis.hazards import Ground
from game.ai.analysis.odds_book import Matchups
from game.ai.analysis.records import FAR, FOES, GONE, HOLD, LEAVE, NOBODY, REACH, RESERVE, TABLE
from game.ai.analysis.settling import settle
from game.ai.analysis.tasks import Task, least_points, life_points, tasks_of
from game.ai.analysis.travel import Travel
from game.geometry.shapes import Area, Base
from game.rules.attacks.damage import lethal_damage
from game.rules.core.battlefield import Battlefield
from game.rules.core.luck import luck_left
from game.rules.core.profile import Profile
from game.rules.core.state import NEUTRAL, Decision, Model, PlacedMarker, State
from game.rules.objectives.expertise import Expertise, why_not_expertise
from game.rules.objectives.markers import lay_out_markers
from game.rules.odds import success_chance

_PLACES = {"reserve": RESERVE, "table": TABLE, "casualty": GONE, "escaped": GONE}
_TURNS = {"unused": records.UNUSED, "ready": records.READY, "used": records.USED}
_NO_FOES = (NOBODY,) * FOES
_SPARE_MODELS = 8
_MOST_CARDS = 600
_DEPLOYED_INSET = 0.8  # a 40 mm base fits this far inside an area
_ARRIVED_INSET = 0.05
_CHARGE_SPAN = 2.5  # from the end of the longest stick to the centre of a charge's target


class Position:
    """The arrays for one battlefield. They depend only on the state last given to `update`."""

    # What the arrays were last written from.
    _doors: tuple[str, ...] | None
    _markers: list[PlacedMarker] | None
    _finds: tuple[Any, ...]
    _luck: list[int] | None
    _last_header: tuple[float, ...]
    _has_exits: bool

    def __init__(self, field: Battlefield) -> None:
        self.field = field
        opening = State(field)
        lay_out_markers(opening)
        places = [task.place for task in tasks_of(opening)]
        homes = [area for task in tasks_of(opening) for area in task.homes if area]
        areas = [(a, _DEPLOYED_INSET) for a in map(field.deployment_area, (0, 1)) if a]
        areas += [(area, _ARRIVED_INSET) for area in (*places, *homes) if isinstance(area, Area)]
        landmarks = landmarks_of([place for place in places if isinstance(place, Base)], areas)
        doors = {piece.name or "" for piece in field.scenario.terrain if piece.kind == "door"}
        rules, longest = field.rules, max(field.sticks.values()) + _CHARGE_SPAN
        distances = Distances(rules.own_cover, field.sticks[rules.cover_below], longest)
        self.atlases = atlases_for(field.table(tuple(sorted(doors))), landmarks, distances)
        self._constants = least_points(opening), *distances[:2], rules.touch
        self.ground = Ground(field)
        self._dummy = plain_target(field)
        self.battle = np.zeros(1, records.BATTLE)
        self.sides = np.zeros(2, records.SIDE)
        self._header = _view(self.battle, records.BATTLE_FIELDS)
        self.state = opening
        self.assessed_by: np.ndarray | None = None
        """The network with which `assess` was last run, or None if anything has changed since."""
        self.task_list: list[Task] = []
        self._forget_cards()
        self._allocate(0)

    def update(self, state: State) -> None:
        """Bring the arrays up to this state."""
        self.state, seen, count = state, self._seen, len(state.models)
        if count > len(self._all_models) or len(self._cards) > _MOST_CARDS:
            self._forget_cards()
            self._allocate(count + _SPARE_MODELS)
            seen = self._seen
        if count != len(seen):
            self.models = self._all_models[:count]
            seen[count:] = []
            seen += [None] * (count - len(seen))
            self.assessed_by = None
        if state.open_doors != self._doors:
            self.atlas: Atlas = self.atlases.of(state.table)
            self._doors, self._markers, seen[:] = state.open_doors, None, [None] * count
        retasked = state.markers != self._markers or state.finds != self._finds
        if retasked:
            self._set_tasks(state)
        if retasked or state.models != seen:
            changed = [m for m in state.models if retasked or m != seen[m.id]]
            for model in changed:
                self.cards[model.id] = self.card(model.profile)
            for model in changed:
                self._write(state, model, seen[model.id], retasked)
                seen[model.id] = replace(model)
            self._escaped = [
                any(m.place == "escaped" and m.side == side for m in state.models)
                for side in (0, 1)
            ] if self._has_exits else [False, False]  # fmt: skip
            self.assessed_by = None
        if state.luck != self._luck:
            self._luck, self.assessed_by = state.luck[:], None
            self.models["luck"] = [luck_left(state, model) for model in state.models]
        waiting, active = state.waiting, state.active
        header = (
            state.round,
            self.field.scenario.rounds - max(state.round, 1),
            waiting.side if isinstance(waiting, Decision) else NEUTRAL,
            *((active.model, active.actions) if active else (NOBODY, 0)),
            *self._escaped,
            *state.score,
            *self._constants,
        )
        if header != self._last_header:
            self._header[0] = self._last_header = header
            self.assessed_by = None

    def card(self, profile: Profile) -> Card:
        if (card := self._cards.get(profile)) is None:
            card = self._cards[profile] = Card(self.field, profile, self._dummy)
        return card

    def task_fields(self, model: int) -> np.ndarray:
        """The model's moves to each task from each spot."""
        travel = self._routes[model]
        if (fields := self._task_fields.get(travel)) is None:
            rows = [travel.field(task.place, task.kind != HOLD) for task in self.task_list]
            shape = len(rows), len(self.atlas.layout)
            fields = self._task_fields[travel] = np.array(rows, np.float32).reshape(shape)
        return fields

    def _forget_cards(self) -> None:
        self._cards: dict[Profile, Card] = {}
        self.matchups = Matchups(self.field)

    def _allocate(self, room: int) -> None:
        self._all_models = np.zeros(room, records.MODEL)
        self.models = self._all_models[:0]
        self._card_rows = _view(self._all_models, records.CARD_FIELDS)
        self._status_rows = _view(self._all_models, records.STATUS_FIELDS)
        self.pairs = np.zeros((room, room), records.PAIR)
        self.pages = np.zeros((room, room), np.int32)
        """The page of the book of odds for each attacker and target."""
        self.cards: list[Any] = [None] * room
        self.travels: list[Any] = [None] * room
        self._routes: list[Any] = [None] * room
        self.spots, self._usable, self._life = [0] * room, [0] * room, [0.0] * room
        self._seen: list[Model | None] = []
        self._doors = None
        self._markers = None
        self._finds = ()
        self._luck = None
        self._last_header = ()
        self._escaped = [False, False]

    def _set_tasks(self, state: State) -> None:
        self._markers, self._finds = state.markers[:], state.finds
        tasks = with_door_worths(state, self.atlases, list(tasks_of(state)))
        self.task_list = tasks = [t for t in tasks if max(*t.points, *t.cargo, *t.held) > 0]
        self._has_exits = any(task.kind == LEAVE for task in tasks)
        self._task_fields: dict[Travel, np.ndarray] = {}
        self._duty_rows: dict[tuple[Card, int], np.ndarray] = {}
        self._personal = [(n, task) for n, task in enumerate(tasks) if task.kind in (REACH, LEAVE)]
        self._task_spots = [self._spot_of(task.place) for task in tasks]
        self.tasks = np.zeros(len(tasks), records.TASK)
        self.duties = np.zeros((len(self._all_models), len(tasks)), records.DUTY)
        blank = *[(0, 0)] * 2, *[(0,) * records.HORIZON] * 3
        for number, task in enumerate(tasks):
            x, y, reach, z = task.place if isinstance(task.place, Base) else (0, 0, -1, 0)
            shut, spot = bool(task.marker and task.marker.shut_this_round), self._task_spots[number]
            head = task.kind, task.from_round, shut, spot, task.kind != HOLD, x, y, z, reach
            self.tasks[number] = *head, task.points, task.cargo, task.held, *blank

    def _spot_of(self, place: Base | Area) -> int:
        base = place if isinstance(place, Base) else Base(*place.centre, 0.0)
        return self.atlas.paths(records.COMMON_RADIUS).nearest(base)

    def _write(self, state: State, model: Model, before: Model | None, retasked: bool) -> None:
        number, card = model.id, self.cards[model.id]
        place = _PLACES[model.place]
        is_new = before is None or before.name != model.name or before.side != model.side
        refitted = before is None or is_new or before.profile is not model.profile
        if is_new:
            self._life[number], self._luck = life_points(state, model), None
        if refitted:
            self._refit(state, model, card)
        usable = card.all_modes
        if model.attacks_made or model.broken_weapons:
            usable = card.usable(state, replace(model, fired_heavy=False))
        rearmed = refitted or usable != self._usable[number]
        self._status_rows[number] = (
            model.side,
            place,
            _TURNS[model.turn],
            model.prepared,
            lethal_damage(model, "physical"),
            lethal_damage(model, "radiation"),
            usable,
            len(model.engaged),
            luck_left(state, model),
            self._life[number],
            (*model.engaged, *_NO_FOES)[:FOES],
        )
        if rearmed:
            self._usable[number], self._all_models["ranked"][number] = usable, 0
        if refitted or retasked:
            self.duties[number] = self._duties(state, model, card)
        moved = (
            before is None or rearmed or before.base != model.base or before.place != model.place
        )
        if (moved or retasked) and place != GONE:
            self._settle(state, model, moved)

    def _refit(self, state: State, model: Model, card: Card) -> None:
        number, page = model.id, self.matchups.page
        self._card_rows[number] = card.record
        radius, (easy, hard, *_) = model.base.radius, card.speed
        travel = self.travels[number] = self.atlas.travel(radius, easy, hard, card.climbing)
        if self.field.zones:
            alone = sparring(self.field, model.profile)
            travel = travel.wary(self.ground.parts, self.ground.tolls(alone, alone.models[0]))
        self._routes[number] = travel
        others = [(self.cards[other.id], other.side != model.side) for other in state.models]
        count = len(others)
        self.pages[number, :count] = [page(card, other) if foe else 0 for other, foe in others]
        self.pages[:count, number] = [page(other, card) if foe else 0 for other, foe in others]
        self.pairs["page"][number] = 0

    def _settle(self, state: State, model: Model, moved: bool) -> None:
        number, base, layout = model.id, model.base, self.atlas.layout
        travel = self.travels[number]
        if model.place == "reserve":
            area = self.field.deployment_area(model.side)
            base = base.at(area.centre) if area else base
        if moved:
            self.spots[number] = travel.paths.nearest(base)
        for index, task in self._personal:
            if task.marker:
                is_own = task.marker.carrier == number
            else:
                is_own = task.objective is not None and task.objective.is_for(state, model)
            assert isinstance(task.place, Area)
            inside = is_own and model.place == "table" and task.place.contains(base.centre)
            self.duties[number, index] = is_own, 0, 0, 0, 0, inside
        settle(
            self.models,
            number,
            float(base.x),
            float(base.y),
            float(base.z),
            self.spots[number],
            moved,
            layout.spots,
            layout.lines,
            travel.paths.lengths,
            self.tasks,
            self.duties,
            self.task_fields(number),
        )

    def _duties(self, state: State, model: Model, card: Card) -> np.ndarray:
        """Its row for the tasks that any model with its card and side could take on."""
        if (row := self._duty_rows.get((card, model.side))) is None:
            row = self._duty_rows[card, model.side] = np.zeros(len(self.task_list), records.DUTY)
            for number, task in enumerate(self.task_list if model.side != NEUTRAL else ()):
                if task.kind == HOLD:
                    row["chance"][number] = card.can_hold
                elif task.marker and task.marker.carrier is None:
                    row["chance"][number] = self._chance(state, model, card, task.marker)
                    home, travel = task.homes[model.side], self.travels[model.id]
                    if any(task.cargo):
                        spot = self._task_spots[number]
                        row["onward"][number] = _onward(travel, home, spot) if home else FAR
        return row

    def _chance(self, state: State, model: Model, card: Card, marker: PlacedMarker) -> float:
        """That one action at the marker does the job."""
        key = marker.skill, marker.difficulty, marker.objective, model.side
        if key not in card.chances:
            alone = sparring(self.field, model.profile)
            alone.models[0].side, alone.markers = (
                model.side,
                [replace(marker, id=0, shut_this_round=False)],
            )
            card.chances[key] = 0.0
            if not why_not_expertise(alone, alone.models[0], alone.markers[0]):
                roll = Expertise(model=0, marker=0).roll(alone)
                card.chances[key] = round(success_chance(alone, roll), 6) if roll else 1.0
        chance: float = card.chances[key]
        return chance


def _onward(travel: Travel, home: Area, spot: int) -> float:
    """The moves home from a spot or, if the base cannot stand there, from beside it."""
    paths = travel.paths
    return float(travel.field(home, True)[paths.nearest(paths.base(spot))])


def _view(array: np.ndarray, fields: list[tuple[Any, ...]]) -> np.ndarray:
    """The part of each record that has these fields, to be written in one go."""
    return array[[name for name, *_ in fields]]


_positions = lru_cache(maxsize=2)(Position)


def position_of(state: State) -> Position:
    """The arrays for this state. The next call may overwrite them."""
    position = _positions(state.battlefield)
    position.update(state)
    return position
