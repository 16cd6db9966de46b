"""One model's options, from the compiled planner, and the action that each begins with."""

from collections.abc import Hashable, Sequence
from math import dist

import numpy as np
from msgspec.structs import replace

from game.ai.analysis.hazards import glows, mine_fields
from game.ai.analysis.records import FIGHT, NOBODY
from game.ai.evaluation.outlook import Outlook
from game.ai.evaluation.terms import TERMS
from game.ai.planning.activation import plan_activation
from game.ai.planning.follow_up import FollowUp
from game.ai.planning.moves import charge_at, walk
from game.ai.planning.options import Options
from game.ai.planning.workspace import (
    ATTACK,
    BLAST,
    CHARGE,
    CLIMB,
    ESCAPE,
    FIRST_DEED_TERM,
    FIRST_ORDER_TERM,
    PREPARE,
    SPHERE,
    START,
    STRETCH,
    TOUCH,
    USE,
    WALK,
    WORK_TASK,
)
from game.content.schema.words import UseIcon
from game.geometry.shapes import Base
from game.rules.abilities.activated import UseAbility
from game.rules.abilities.modifiers import reaction_room
from game.rules.attacks import AttackAct, Fight, Shoot, Throw
from game.rules.core.model_action import ModelAction
from game.rules.core.situation import Pace
from game.rules.core.state import Action, Decline, Model
from game.rules.deployment import Deploy
from game.rules.movement import LeaveTable, Move
from game.rules.movement.charge import Charge
from game.rules.movement.height import Climb
from game.rules.objectives.expertise import Expertise
from game.rules.turn.reactions import Prepare

ALL_ICONS: tuple[UseIcon, ...] = "move", "attack", "expertise", "prepare"

UseSpheres = Sequence[tuple[UseAbility, Sequence[tuple[Base, float]]]]
"""Uses of abilities, each with discs that add to its worth if the model's centre is in them."""

_ALIKE = 4.0  # places in one square of this side count as the same move
_NO_SPHERES = np.zeros(0, SPHERE)
_NO_SPOTS = np.zeros(0, bool)


class ModelOptions(Options):
    """What a model could do with some actions, or where it could deploy.

    An option that does nothing is given as `Decline`.
    """

    _all_scores = Options.room.scores

    def __init__(
        self,
        outlook: Outlook,
        model: Model,
        actions: int,
        pace: Pace = "action",
        icons: Sequence[UseIcon] = ALL_ICONS,
        *,
        target: int = NOBODY,
        uses: UseSpheres = (),
        afterwards: float = 0.0,
    ) -> None:
        """It may attack only `target`, if given, and move `afterwards` inches for nothing."""
        self.outlook, self.model, self.pace, self.uses = outlook, model, pace, uses
        state, position, room = outlook.state, outlook.position, self.room
        self._position, self.card = position, position.cards[model.id]
        self._travel = travel = position.travels[model.id]
        card = self.card
        self._speed, can_move = card.mobility(state, model, pace)
        deploying = model.place == "reserve"
        acts_later = model.turn != "used" and not deploying
        has_room = not model.prepared or reaction_room(state, model) > 0
        room.write_request(
            0,
            model.id,
            actions,
            card.actions if acts_later or deploying else 0,
            card.usable(state, model),
            target,
            pace != "action",
            deploying,
            actions > 0 and "move" in icons and can_move,
            "attack" in icons,
            "expertise" in icons,
            pace == "reaction" or ("prepare" in icons and card.can_prepare and has_room),
            *self._speed,
            afterwards,
        )
        ground, deployable = position.ground, _NO_SPOTS
        if deploying and (area := state.battlefield.deployment_area(model.side)):
            deployable = travel.paths.layout.inside(area, model.base.radius) & travel.paths.standing
        self.best = plan_activation(
            *room.arrays,
            outlook.weights.policy,
            position.battle,
            position.sides,
            position.models,
            position.pairs,
            position.mission.tasks,
            position.duties,
            position.missions.fields.rows,
            *travel.table_arrays,
            travel.links,
            travel.to_spots,
            travel.climbs,
            ground.parts,
            ground.worths(state, model),
            self._spheres() if uses or state.mines or state.battlefield.radiation else _NO_SPHERES,
            deployable,
        )

    def _spheres(self) -> np.ndarray:
        unit, state = self.outlook.model_worth, self.outlook.state
        perils = glows(state, self.model) + mine_fields(state, self.model)
        rows = [(NOBODY, *disc[:3], share) for disc, share in perils]
        for number, (_, discs) in enumerate(self.uses):
            rows += [(number, *disc[:3], round(worth * unit, 8)) for disc, worth in discs]
        return np.array(rows, SPHERE)

    def parts(self, number: int) -> tuple[np.void, np.void, np.void]:
        """An option's deed, the place where it is done, and the place where the model ends."""
        _, deed, at, end = self.room.options.item(number)
        return self.room.deeds[deed], self.room.places[at], self.room.places[end]

    def terms(self, numbers: np.ndarray) -> np.ndarray:
        room, terms = self.room, np.zeros((len(numbers), len(TERMS)))
        ends, deeds = room.options["end"][numbers], room.options["deed"][numbers]
        terms[:, :FIRST_DEED_TERM] = room.places["terms"][ends]
        terms[:, FIRST_DEED_TERM:FIRST_ORDER_TERM] = room.deeds["terms"][deeds]
        return terms

    def opening(self, number: int) -> Hashable:
        _, deed, at, _ = self.room.options.item(number)
        if at == START:
            return self.room.deed_heads.item(deed)[:3]
        kind, _, moves, _, subject, x, y = self.room.place_heads.item(at)
        if kind == CHARGE:
            return subject
        return moves, self.room.deed_heads.item(deed)[0], x // _ALIKE, y // _ALIKE

    @property
    def gain(self) -> float:
        """How much better the best option scores than doing nothing."""
        return float(self.scores[self.best] - self.room.places["score"][START])

    def action(self, number: int) -> Action | None:
        _, deed, at, _ = self.room.options.item(number)
        model = self.model
        if model.place == "reserve":
            return Deploy(model.id, self._travel.paths.layout.points[self.room.spots.item(at)])
        act = self._deed(deed) if at == START else self._towards(at)
        if isinstance(act, ModelAction) and not self.outlook.allows(act):
            act = None
        if act is None:
            # Every option that begins in the same way fails too.
            options = self.room.options[: len(self.scores)]
            self.scores[
                (options["at"] == at) & ((options["deed"] == deed) | (at != START))
            ] = -np.inf
        return act

    def follow_up(self, number: int, first: ModelAction) -> FollowUp | None:
        """The rest of an option of two actions that begins with this one, if it is plain."""
        _, deed, at, last = self.room.options.item(number)
        # A blast is aimed afresh, and more finely from where the model stands.
        if (deed_kind := self.room.deed_heads.item(deed)[0]) == BLAST:
            return None
        if isinstance(first, Move):
            return self._after_move(first, deed, at)
        attacks = deed_kind == ATTACK and (last == START or isinstance(first, Charge))
        return (
            FollowUp(then) if attacks and isinstance(then := self._deed(deed), AttackAct) else None
        )

    def _after_move(self, move: Move, deed: int, at: int) -> FollowUp | None:
        kind, end, moves, *_ = self.room.place_heads.item(at)
        paths, to = self._travel.paths, move.path[-1]
        moved = replace(self.model, base=self.model.base.at(to), moved=True)
        then: Action | None = None
        if moves > 1 and kind in (WALK, STRETCH):
            start = paths.nearest(moved.base)
            then = walk(self._position, moved, "action", self._speed, start, end, None, True)
        elif kind == WALK and to == paths.layout.points[end]:
            then = self._deed(deed)
        if not isinstance(then, ModelAction):
            return None
        return FollowUp.after_move(self.outlook.state, moved, then)

    def _deed(self, number: int) -> Action | None:
        kind, mode, subject, x, y = self.room.deed_heads.item(number)
        model, pace = self.model, self.pace
        if kind in (ATTACK, BLAST):
            way, target = self.card.modes[mode], self.outlook.state.models[subject]
            attack: AttackAct
            if way.kind == FIGHT:
                attack = Fight(model=model.id, pace=pace, weapon=way.slot, target=subject)
            elif kind == ATTACK or (x, y) == target.base.centre:
                attack = Shoot(model=model.id, pace=pace, weapon=way.slot, target=subject)
            else:
                attack = Throw(model=model.id, pace=pace, weapon=way.slot, at=(x, y))
            return attack.as_critical(self.outlook.state) if model.cp else attack
        if kind == WORK_TASK and (marker := self._position.mission.task_list[subject].marker):
            return Expertise(model=model.id, pace=pace, marker=marker.id)
        if kind == ESCAPE:
            return LeaveTable(model=model.id, pace=pace)
        if kind == USE:
            return self.uses[subject][0]
        if kind == PREPARE and pace != "reaction":
            return Prepare(model=model.id, pace=pace)
        return Decline()

    def _towards(self, number: int) -> ModelAction | None:
        kind, spot, moves, via, subject, x, y = self.room.place_heads.item(number)
        state, model, paths = self.outlook.state, self.model, self._travel.paths
        if kind == CHARGE:
            if via == START:
                return charge_at(
                    state, self._position, model, state.models[subject], self.pace, self._speed
                )
            return self._towards(via)
        beyond = None
        if kind == CLIMB:
            climb = paths.climbs[subject]
            if via == NOBODY:
                offers = Climb.offers(state, model, self.pace)
                offers = (each for each in offers if each.to.z == climb.to.z and not each.jump)
                return min(offers, key=lambda each: dist(each.to[:2], climb.to[:2]), default=None)
            spot, moves, beyond = climb.spot, moves - 1, climb.start.centre
        elif kind == TOUCH:
            beyond = x, y
        here = self._position.spots[model.id]
        return walk(
            self._position,
            model,
            self.pace,
            self._speed,
            here,
            via,
            beyond if via == spot else None,
            moves == 1,
        )
