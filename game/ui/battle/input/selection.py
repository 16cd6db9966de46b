"""A player at one decision: what they have selected and picked, and what a click would be."""

import math
from collections.abc import Collection, Iterator
from copy import copy
from typing import Literal

from game.battle.automatic_answers import weapon_preference
from game.geometry.movement import snap_to_cover
from game.geometry.shapes import Base, Path, Point, between, gap
from game.rules import engine
from game.rules.abilities.activated import UseAbility
from game.rules.attacks import Fight, Shoot, Throw, why_not_use
from game.rules.attacks.aim import why_not_strike
from game.rules.core.measuring import point_on_table, touching
from game.rules.core.model_action import ModelAction
from game.rules.core.situation import AttackKind, Pace
from game.rules.core.state import Action, Decision, Model, PlacedMarker, State
from game.rules.deployment import Deploy, Deployment, overflow_spot
from game.rules.movement import FreeAttack, Move
from game.rules.movement.charge import BonusDie, Charge, charge_path
from game.rules.movement.height import Climb
from game.rules.objectives.expertise import Expertise
from game.rules.optional.arenas import StepToArena
from game.rules.turn.activation import ChooseAction
from game.rules.turn.partners import models_asked
from game.rules.turn.reactions import GrantedAction, Reaction
from game.rules.turn.rounds import NextModel, Turn
from game.rules.what_if import after_move, as_active, as_moved
from game.ui.battle.input.reach import PULL, SNAP, MoveReach, StepReach, TwoMoves

Mode = Literal["move", "shoot", "charge", "fight", "climb", "jump", "step", "use"]
_PACES: dict[type, Pace] = {Reaction: "reaction", GrantedAction: "order", FreeAttack: "free_attack"}


class Selection:
    """The model, weapon and mode that a player has picked at one decision."""

    weapon: int | None
    """The slot of the picked weapon, or None to let `attack_on` choose."""

    def __init__(
        self, state: State, last: "Selection | None" = None, own: Collection[int] | None = None
    ) -> None:
        """`own` are the models that this player may choose among, if not all the side's."""
        assert isinstance(state.waiting, Decision)
        self.state, self.decision = state, state.waiting
        self.candidates = [n for n in _candidates(state) if own is None or n in own]
        """The models that can be selected."""
        self.bonus: BonusDie = last.bonus if last else "damage"
        self.battle_cry: bool = last.battle_cry if last else False
        self._views: dict[int | None, State] = {}
        self._offers: dict[int | None, list[Action]] = {}
        self._reaches: dict[tuple[int, Pace, Path], MoveReach] = {}
        self._furthers: dict[MoveReach, TwoMoves] = {}
        self._aheads: dict[Move, tuple[State, dict[int | None, list[Action]]]] = {}
        self.changed_sides = last is not None and last.decision.side != self.decision.side
        """The person who decided last is not the one who decides now."""
        self.taken_up = not (self.changed_sides and type(self.decision) in _PACES)
        """False while a question interrupts the other side, whose clicks must not answer it."""
        chooses = isinstance(self.decision, Turn | NextModel) and len(self.candidates) > 1
        self.select(None if chooses else next(iter(self.candidates), None))
        if last and last.state.round == state.round and last.selected in self.candidates:
            self.select(last.selected)
            if self.model and last.weapon is not None:
                weapon = self.model.profile.weapons[last.weapon : last.weapon + 1]
                keeps = weapon and weapon[0].is_gun and not (weapon[0].blast or weapon[0].uses)
                self.weapon = last.weapon if keeps and not self.model.engaged else None
        if isinstance(self.decision, Reaction):
            self._select_attacker(self.decision.enemy)

    def _select_attacker(self, enemy: int) -> None:
        """Prefer a model that can attack this enemy, and then one that can charge it."""

        def threat(number: int) -> tuple[bool, bool, bool]:
            spare = copy(self)
            spare.select(number)
            act = spare.attack_on(enemy)
            legal = not engine.why_not(spare.view, act)
            return legal, legal and not isinstance(act, Charge), number == self.selected

        if (best := max(self.candidates, key=threat)) != self.selected:
            self.select(best)

    def select(self, number: int | None) -> None:
        self.selected = number
        if number is not None and self.unactivated and number not in self._views:
            self._views[number] = as_active(self.state, number)
        self.view = self._views.get(number, self.state)
        """The state in which the selected model's actions are judged."""
        self.model = None if number is None else self.view.models[number]
        self.quick = False
        self.cancel()

    def precompute(self, number: int) -> Iterator[None]:
        """Work out, in short steps, what selecting this model will need. Nothing is selected."""
        spare = copy(self)  # It shares this selection's caches.
        spare.select(number)
        reach = spare.reach
        yield
        if reach:
            yield from reach.steps()

    def cancel(self) -> None:
        """Put down whatever has been picked, but keep the selection."""
        self.mode: Mode | None = None
        self.weapon = None
        self.ability: str | None = None
        self.critical = False
        self.waypoints: list[Path] = []
        """The whole path up to each waypoint."""
        self.target: int | None = getattr(self.decision, "enemy", None)
        """The enemy last pointed at, whose odds stay on show."""

    @property
    def has_picked(self) -> bool:
        return bool(self.mode or self.weapon is not None or self.waypoints)

    @property
    def takes_table_clicks(self) -> bool:
        """Whether a click on the table can be taken as this side's."""
        return self.taken_up or self.has_picked

    @property
    def unactivated(self) -> bool:
        """Whether the selected model's first action will also activate it."""
        return isinstance(self.decision, Turn | NextModel)

    @property
    def acting(self) -> Model | None:
        """The selected model, if it is one that takes actions now."""
        return None if isinstance(self.decision, Deployment) else self.model

    @property
    def pace(self) -> Pace:
        if isinstance(self.view.waiting, ChooseAction) and self.view.active:
            return "quick" if self.quick or not self.view.active.actions else "action"
        return _PACES.get(type(self.decision), "action")

    def offers(self, kind: type[ModelAction]) -> list[ModelAction]:
        """The actions that the engine offers the selected model, at the present pace."""
        if self.selected not in self._offers:
            self._offers[self.selected] = engine.choices(self.view) if self.acting else []
        return [
            act
            for act in self._offers[self.selected]
            if isinstance(act, kind) and act.model == self.selected
            if act.pace == self.pace or kind in (UseAbility, StepToArena)
        ]

    def uses(self, key: str) -> list[UseAbility]:
        return [
            use
            for use in self.offers(UseAbility)
            if isinstance(use, UseAbility) and use.ability == key
        ]

    def set_mode(self, mode: Mode) -> None:
        """Pick a mode, or leave it if it is picked already."""
        same, target, waypoints = mode == self.mode, self.target, self._kept_waypoints
        self.cancel()
        self.mode, self.target = None if same else mode, target
        if mode in ("shoot", "charge", "fight"):
            self.waypoints = waypoints

    def mode_for(self, target: int) -> Mode:
        act = self.ahead.attack_on(target)
        return (
            "shoot" if isinstance(act, Shoot) else "fight" if isinstance(act, Fight) else "charge"
        )

    def pick_weapon(self, slot: int) -> None:
        assert self.model
        same, target, charging = slot == self.weapon, self.target, self.mode == "charge"
        waypoints = self._kept_waypoints
        self.cancel()
        self.weapon, self.target, self.waypoints = None if same else slot, target, waypoints
        if charging and not why_not_use(self.view, self.model, slot, "fight"):
            self.mode = "charge"
        elif not same and self.model.profile.weapons[slot].blast:
            self.mode = "shoot"

    def pick_ability(self, key: str) -> None:
        same = key == self.ability
        self.cancel()
        if not same:
            self.mode, self.ability = "use", key

    @property
    def reach(self) -> MoveReach | None:
        """Where the model could move, while a click on the ground means a move."""
        stepping = self.mode == "step"
        moving = self.mode in (None, "move") and self.offers(Move)
        if not self.acting or not (moving or stepping):
            return None
        pace: Pace = "free" if stepping else self.pace
        if (key := (self.acting.id, pace, self._laid)) not in self._reaches:
            kind = StepReach if stepping else MoveReach
            self._reaches[key] = kind(self.view, self.acting, pace, self._laid)
        return self._reaches[key]

    @property
    def has_two_actions(self) -> bool:
        active = self.view.active if isinstance(self.view.waiting, ChooseAction) else None
        return bool(active and active.actions > 1 and not self.quick and self.mode != "step")

    @property
    def further(self) -> TwoMoves | None:
        """Where the model could go with two moves, while a click on the ground may mean that."""
        if not self.has_two_actions or (reach := self.reach) is None:
            return None
        if reach not in self._furthers:
            self._furthers[reach] = TwoMoves(reach)
        return self._furthers[reach]

    @property
    def planned(self) -> Move | None:
        """The move to the last waypoint, if that leaves an action to take there."""
        if not (self.waypoints and self.model and self.has_two_actions):
            return None
        return Move(model=self.model.id, path=self._laid)

    @property
    def ahead(self) -> "Selection":
        """The same picks as they would stand after the planned move, or else this selection."""
        if (move := self.planned) is None:
            return self
        if move not in self._aheads:
            self._aheads[move] = after_move(self.view, move), {}
        ahead = copy(self)
        ahead.view, ahead._offers = self._aheads[move]
        ahead.model, ahead.waypoints, ahead._reaches = ahead.view.models[move.model], [], {}
        return ahead

    @property
    def _kept_waypoints(self) -> list[Path]:
        return self.waypoints if self.planned else []

    @property
    def _laid(self) -> Path:
        """The path as far as the last waypoint."""
        return self.waypoints[-1] if self.waypoints else ()

    def action_at(
        self, point: Point, under: Model | None, marker: PlacedMarker | None, snap: bool = True
    ) -> Action | None:
        """The action that a click here would put to the engine."""
        model, mode = self.model, self.mode
        if model is None:
            return None
        if isinstance(self.decision, Deployment):
            return self._deploy(model, point, snap)
        if mode == "use":
            return self.use(self.ability or "", under.id) if under else None
        if mode in ("climb", "jump"):
            return self._climb(point, math.inf)
        if mode == "step" and self.reach:
            way = self.reach.towards(point, snap)
            return StepToArena(model=model.id, pace="free", path=way or (point,))
        if under and under.side != model.side and mode != "move":
            return self.attack_on(under.id)
        if mode == "shoot":
            return self._throw(model, point)
        if mode in ("charge", "fight") or (under and under.id == model.id and not marker):
            return None
        if marker and not mode and touching(self.view, model.base, marker.base):
            return Expertise(model=model.id, pace=self.pace, marker=marker.id)
        if not mode and (climb := self._climb(point, model.base.radius * 1.5)):
            return climb
        path = None
        if reach := self.reach:
            engages = under and under.side != model.side and reach.engages
            thing = under if engages else marker
            path = reach.to_touch(thing.base) if thing and snap else None
            path = path or reach.towards(point, snap)
        return Move(model=model.id, pace=self.pace, path=path or (*self._laid, point))

    def attack_on(self, target: int, slot: int | None = None) -> Shoot | Fight | Charge:
        """An attack on the enemy with this weapon, the picked one, or the best that can reach."""
        assert self.model
        model, view = self.model, self.view
        mode = self.mode if slot is None else None
        slot = self.weapon if slot is None else slot
        slots = range(len(model.profile.weapons)) if slot is None else [slot]
        foe = view.models[target]
        in_reach = any(not why_not_strike(view, model, each, foe) for each in slots)
        fights = mode == "fight" or ((bool(model.engaged) or in_reach) and mode is None)
        kind = Fight if fights else Shoot
        manner: AttackKind = "fight" if fights else "shoot"
        acts = [
            kind(model=model.id, pace=self.pace, weapon=each, target=target)
            for each in slots
            if fights or model.profile.weapons[each].skill != "melee"
        ]
        if fights and mode is None:
            shots = (Shoot(model=model.id, pace=self.pace, weapon=n, target=target) for n in slots)
            acts += [shot for shot in shots if not engine.why_not(view, shot)]
        if mode == "charge" or not acts:
            return self.charge(target)
        if legal := [act for act in acts if not engine.why_not(view, act)]:
            best = max(legal, key=lambda act: weapon_preference(view, act))
            return best.as_critical(view) if self.critical else best
        if (
            mode is None
            and slot is None
            and not engine.why_not(view, charge := self.charge(target))
        ):
            return charge
        usable = (act for act in acts if not why_not_use(view, model, act.weapon, manner))
        return next(usable, acts[0])

    def charge(self, target: int) -> Charge:
        assert self.model
        model, state, foe = self.model, self.view, self.view.models[target]
        if fixed := self._laid:
            state = as_moved(state, model.id, model.base.at(fixed[-1]))
        start = state.models[model.id].base
        leg = charge_path(state, state.models[model.id], foe, self.pace)
        return Charge(
            model=model.id,
            pace=self.pace,
            target=target,
            path=(*fixed, *(leg or [_straight_at(start, foe.base)])),
            bonus=self.bonus,
            battle_cry=self.battle_cry and "battle_cry" in model.profile.skills,
        )

    def use(self, key: str, target: int | None = None) -> UseAbility:
        assert self.model
        pace = self.model.profile.powers[key].ability.use or "action"
        return UseAbility(model=self.model.id, pace=pace, ability=key, target=target)

    def _deploy(self, model: Model, point: Point, snap: bool) -> Deploy | None:
        state, radius = self.state, model.base.radius
        area = state.battlefield.deployment_area(model.side)
        if area and area.distance(point) > PULL:
            return None
        inside = area.nearest(point, radius) if area else None
        base = point_on_table(state, inside or point, radius)
        cover = snap_to_cover(state.table, base, SNAP) if snap else None
        if cover and not engine.why_not(state, Deploy(model.id, cover)):
            return Deploy(model.id, cover)
        if engine.why_not(state, wanted := Deploy(model.id, base.centre)):
            return Deploy(model.id, overflow_spot(state, model) or base.centre)
        return wanted

    def _throw(self, model: Model, point: Point) -> Throw | None:
        slot = self.weapon
        if slot is None or not model.profile.weapons[slot].blast:
            return None
        throw = Throw(model=model.id, pace=self.pace, weapon=slot, at=point)
        return throw.as_critical(self.view) if self.critical else throw

    def climbs(self, jump: bool) -> list[Climb]:
        return [act for act in self.offers(Climb) if isinstance(act, Climb) and act.jump == jump]

    def _climb(self, point: Point, within: float) -> Climb | None:
        climbs = self.climbs(self.mode == "jump")
        best = min(climbs, key=lambda climb: math.dist(climb.to.centre, point), default=None)
        if best is None or math.dist(best.to.centre, point) > within:
            return None
        return best if self.mode or point_on_table(self.view, point).z == best.to.z else None


def _straight_at(start: Base, target: Base) -> Point:
    """Where a charge with no path would end, so that the engine can say what stops it."""
    apart = math.dist(start.centre, target.centre)
    return between(start.centre, target.centre, max(gap(start, target), 0) / apart if apart else 0)


def _candidates(state: State) -> list[int]:
    selects = isinstance(state.waiting, (Deployment, Turn, NextModel, ChooseAction, *_PACES))
    return models_asked(state) if selects else []
