"""A battle's state as the arrays that compiled code reads, kept up to date change by change."""

from itertools import compress
from operator import ne
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.ai.analysis import records
from game.ai.analysis.atlas import atlases_of, own_cover
from game.ai.analysis.cards import CardAnalysis, card_of, sparring, unspent_profile
from game.ai.analysis.hazards import Ground
from game.ai.analysis.mission import Doer, Mission, Missions
from game.ai.analysis.odds_book import PairMemory, book_for
from game.ai.analysis.records import FOES, GONE, NOBODY, RESERVE, TABLE
from game.ai.analysis.settling import THREATS, settle
from game.ai.analysis.tasks import least_points, life_points
from game.ai.analysis.travel import Travel
from game.geometry.spots.layout import SpotLayout
from game.memo import memoised
from game.rules.attacks.damage import lethal_damage
from game.rules.core.battlefield import Battlefield
from game.rules.core.luck import luck_left
from game.rules.core.profile import LIMITED
from game.rules.core.state import NEUTRAL, Decision, Model, State

_PLACES = {"reserve": RESERVE, "table": TABLE, "casualty": GONE, "escaped": GONE}
_IN_PLAY = "table", "reserve"
_TURNS = {"unused": records.UNUSED, "ready": records.READY, "used": records.USED}
_NO_FOES = (NOBODY,) * FOES
_MODEL_BYTES = records.MODEL.itemsize
_SPARE_MODELS = 8
_known_threats = np.zeros(8192, THREATS)


class Position:
    """The arrays for one battlefield. They depend only on the state last given to `update`.

    It refers to no state or battlefield, so that it is freed as soon as its battlefield is.
    """

    mission: Mission
    duties: np.ndarray
    starts: np.ndarray
    """For each side, whether each spot is in its deployment area."""

    def __init__(self, field: Battlefield) -> None:
        self.missions = Missions(atlases_of(field))
        self.ground = Ground(field)
        self.book = book_for(field.dice)
        self.battle = np.zeros(1, records.BATTLE)
        self.model_worth = self.battle["model_worth"]
        self.sides = np.zeros(2, records.SIDE)
        self.updates = 0
        """How many there have been, by which a reader can tell that another state was looked at."""
        self.assessed_by: np.ndarray | None = None
        """The network with which `assess` was last run, or None if anything has changed since."""
        self.has_changed = True
        """Whether more has changed since then than whose turn it is and who is prepared."""
        rules, self._rounds = field.rules, field.scenario.rounds
        from_above = field.sticks[rules.cover_below]
        distances = own_cover(rules), from_above, rules.touch
        size = field.scenario.table.width, field.scenario.table.depth
        write_fixed = records.row_writer(self.battle, records.FIXED_FIELDS)
        write_fixed(0, least_points(State(field)), *distances, *size)
        self._write_moment = records.row_writer(self.battle, records.MOMENT_FIELDS)
        self._moment: tuple[float, ...] = ()
        self._luck: list[int] = []
        self._allocate(0)

    def update(self, state: State) -> None:
        """Bring the arrays up to this state."""
        self.updates += 1
        setting = state.open_doors, state.markers, state.finds
        try:
            is_same = len(state.models) == len(self._seen) and setting == self._setting
            if not is_same or self.missions.fields.is_full:
                self._rearrange(state)
            for model in compress(state.models, map(ne, state.models, self._seen)):
                self._write(state, model)
        except BaseException:
            self._allocate(0)  # Half written, the arrays would pass for those of some state.
            raise
        if state.luck != self._luck:
            self._luck, self.assessed_by = state.luck[:], None
            self.models["luck"] = [luck_left(state, model) for model in state.models]
        waiting, active = state.stack[-1] if state.stack else None, state.active
        moment = (
            state.round,
            self._rounds - (state.round or 1),
            waiting.side if isinstance(waiting, Decision) else NEUTRAL,
            active.model if active else NOBODY,
            active.actions if active else 0,
            *state.score,
        )
        if moment != self._moment:
            self._moment, self.assessed_by = moment, None
            self._write_moment(0, *moment)

    def _allocate(self, room: int) -> None:
        self._all_models = np.zeros(room, records.MODEL)
        self._write_card = records.row_writer(self._all_models, records.CARD_FIELDS)
        self._write_status = records.row_writer(self._all_models, records.STATUS_FIELDS)
        self._write_turn = records.row_writer(self._all_models, records.TURN_FIELDS)
        self.pairs = np.zeros((room, room), records.PAIR)
        self.pages = np.zeros((room, room), np.int32)
        """The page of the book of odds for each attacker and target."""
        self.cards: list[Any] = [None] * room
        self._profiles: list[Any] = [None] * room  # A card lasts only as long as its profile.
        self.travels: list[Travel] = [None] * room  # type: ignore[list-item]
        self._doers: list[Doer] = [None] * room  # type: ignore[list-item]
        self.spots = [0] * room
        self._usable, self._life = [0] * room, [0.0] * room
        self._seen: list[Model | None] = []
        self._setting: tuple[Any, ...] = (None,)
        self._luck = []

    def _rearrange(self, state: State) -> None:
        """Take up a change in the number of models, or in the doors or markers."""
        field, count = state.battlefield, len(state.models)
        if self.missions.fields.is_full:
            self.missions = Missions(self.missions.atlases)
        if self.book.is_full or count > len(self._all_models):
            self.book = book_for(field.dice)
            self._allocate(count + _SPARE_MODELS)
        has_new_ways = state.open_doors != self._setting[0]
        self.models, self.assessed_by, self.has_changed = self._all_models[:count], None, True
        self._seen = [*self._seen, *[None] * count][:count]
        self._setting = state.open_doors, state.markers[:], state.finds
        self.mission = self.missions.of(state)
        if not any(self._seen):
            self.starts = _starts(field, self.mission.atlas.layout)
        self.duties = np.zeros((count, len(self.mission.tasks)), records.DUTY)
        self._duty_bytes = self.duties.reshape(-1).view(np.uint8).data
        for seen, model in zip(self._seen, state.models, strict=True):
            if seen and seen.place in _IN_PLAY and model.place in _IN_PLAY:
                if has_new_ways:
                    self._route(state, seen)
                    self._settle(state, seen)
                self._assign(state, seen)

    def _write(self, state: State, model: Model) -> None:
        number, seen, self.assessed_by = model.id, self._seen[model.id], None
        self._write_turn(number * _MODEL_BYTES, _TURNS[model.turn], model.prepared)
        has_moved = True
        if seen is not None:
            has_moved = seen.base != model.base
            seen.turn, seen.prepared = model.turn, model.prepared
            seen.moved, seen.base = model.moved, model.base
        if seen != model:
            has_moved |= self._restate(state, model, seen)
        if has_moved and model.place in _IN_PLAY:
            self._settle(state, model)

    def _restate(self, state: State, model: Model, before: Model | None) -> bool:
        """Write all but its turn and position, and say whether what it threatens has changed."""
        number, self.has_changed = model.id, True
        if before is None or before.name != model.name or before.side != model.side:
            before, self._life[number] = None, life_points(state, model)
        if refitted := before is None or _changes_odds(before, model):
            self._refit(state, model)
        card: CardAnalysis = self.cards[number]
        usable = card.all_modes
        if model.attacks_made or model.broken_weapons:
            usable = card.usable(state, replace(model, fired_heavy=False))
        self._write_status(
            number * _MODEL_BYTES,
            model.side,
            _PLACES[model.place],
            model.place == "escaped",
            lethal_damage(model, "physical"),
            lethal_damage(model, "radiation"),
            usable,
            len(model.engaged),
            luck_left(state, model),
            self._life[number],
            *(model.engaged + _NO_FOES)[:FOES],
        )
        rearmed = refitted or usable != self._usable[number]
        self._usable[number], self._seen[number] = usable, replace(model)
        return rearmed or before is None or before.place != model.place

    def _refit(self, state: State, model: Model) -> None:
        field, number = state.battlefield, model.id
        self._profiles[number] = profile = unspent_profile(field, model)
        if (card := card_of(field, profile)) is not self.cards[number]:
            self.cards[number] = card
            self._write_card(number * _MODEL_BYTES, *card.row)
        if model.place not in _IN_PLAY:
            return
        self._route(state, model)
        self._assign(state, model)
        # Models that are written after this one fill in their own pages with it.
        pages, between, remembers = self.pages, self.book.pages_between, field.remembers
        for other, rival in zip(self._seen, self.cards, strict=False):
            if (
                other
                and other.side != model.side
                and other.place in _IN_PLAY
                and other.id != number
            ):
                memory = PairMemory.of(model, other) if remembers else None
                pages[number, other.id], pages[other.id, number] = between(
                    field, card, rival, memory
                )

    def _route(self, state: State, model: Model) -> None:
        field, card = state.battlefield, self.cards[model.id]
        speeds = *card.speed[:2], card.climbing
        route = travel = self.travels[model.id] = self.mission.atlas.travel(
            model.base.radius, *speeds
        )
        if field.zones:
            alone = sparring(field, model.profile)
            route = travel.wary(self.ground.parts, self.ground.tolls(alone, alone.models[0]))
        self._doers[model.id] = Doer(model.side, card, travel, route)

    def _assign(self, state: State, model: Model) -> None:
        row = self.mission.duties(state, self._doers[model.id])
        self._duty_bytes[model.id * len(row) : (model.id + 1) * len(row)] = row
        if self.mission.personal:
            self.mission.write_personal(state, model, self.duties)

    def _settle(self, state: State, model: Model) -> None:
        number, base, self.has_changed = model.id, model.base, True
        paths = self.travels[number].paths
        if model.place == "reserve" and (area := state.battlefield.deployment_area(model.side)):
            base = base.at(area.centre)
        self.spots[number] = spot = paths.nearest(base)
        if self.mission.personal:
            self.mission.write_personal(state, model, self.duties)
        settle(
            self.models,
            number,
            base.x,
            base.y,
            base.z,
            spot,
            paths.layout.spots,
            paths.layout.lines,
            paths.lengths,
            paths.standing,
            self.duties,
            paths.serial,
            _known_threats,
        )


position_for = memoised(Position)
"""The arrays of a battlefield, which all its states share."""


def _starts(field: Battlefield, layout: SpotLayout) -> np.ndarray:
    areas = map(field.deployment_area, (0, 1))
    return np.array([layout.inside(a) if a else np.zeros(len(layout), bool) for a in areas])


def _changes_odds(before: Model, model: Model) -> bool:
    """Whether the model's pages of odds must be looked up again."""
    return (
        before.profile is not model.profile
        or before.last_target != model.last_target
        or before.last_action != model.last_action
        or before.spent_actions != model.spent_actions
        or (LIMITED in model.profile.watched and before.ability_uses != model.ability_uses)
        or (before.place not in _IN_PLAY and model.place in _IN_PLAY)
    )
