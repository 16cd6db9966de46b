"""The action bar's buttons, each with the engine's reason if it cannot be used."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.art.charts import percent
from game.geometry.shapes import gap
from game.rules import engine
from game.rules.attacks import Fight, Shoot, Throw
from game.rules.core.model_action import ModelAction
from game.rules.core.state import Action, Model, State
from game.rules.movement import LeaveTable, Move
from game.rules.movement.charge import Charge
from game.rules.movement.height import Climb
from game.rules.objectives.expertise import Expertise
from game.rules.objectives.scoring import exits
from game.rules.odds import success_chance
from game.rules.optional.arenas import StepToArena, neighbouring_arenas
from game.rules.turn.reactions import Prepare
from game.ui.battle.input.selection import Mode, Selection
from game.ui.battle.previews.actions import EXPERTISE_VERBS


class Command(NamedTuple):
    """One button of the action bar."""

    label: str
    key: str
    icon: str
    tip: str
    disabled: str | None = None
    run: Callable[[], object] = tuple
    selected: bool = False


_MOVE = Command(
    "Move", "m", "move", "Click the ground, or drag the model. Shift-click lays a waypoint."
)
_SHOOT = Command("Shoot", "s", "attack", "Point at an enemy to see the odds, and click to shoot.")
_CHARGE = Command("Charge", "c", "charge", "Move into a fight, with a bonus die for the next blow.")
_FIGHT = Command("Fight", "f", "fight", "Attack an enemy that the model touches or can reach.")
_PREPARE = Command("Prepare", "p", "prepare", "Take a marker, to react in the enemy's turn.")
_EXPERTISE = Command("Expertise", "e", "expertise", "Search, unlock, hack or pick up a marker.")
_CLIMB = Command("Climb", "k", "climb", "Go up or down a platform whose edge the model touches.")
_JUMP = Command("Jump", "j", "down", "Drop off the platform with no test, and take the fall.")
_STEP = Command("Step", "z", "right", "Step into a neighbouring arena, free, before an action.")
_ESCAPE = Command("Escape", "x", "flag", "Leave the table from the escape area.")


def idle_commands(state: State, reason: str) -> list[Command]:
    """The same buttons as a model would have on this table, so that the bar keeps still."""
    found = [_MOVE, _SHOOT, _CHARGE, _FIGHT, _PREPARE]
    found += [_EXPERTISE] * any(marker.on_table for marker in state.markers)
    found += [_CLIMB] * (len(state.table.levels) > 1)
    return [each._replace(disabled=reason) for each in found]


def commands(selection: Selection, commit: Callable[[Action], object]) -> Iterator[Command]:
    """The five commands that every model has, and any others that this one has a use for."""
    model, view, pace = selection.model, selection.view, selection.pace
    assert model

    def mode(command: Command, name: Mode, reason: str | None) -> Command:
        run = partial(selection.set_mode, name)
        return command._replace(disabled=reason, run=run, selected=selection.mode == name)

    def at_once(command: Command, act: ModelAction) -> Command:
        return command._replace(disabled=engine.why_not(view, act), run=partial(commit, act))

    stay = Move(model=model.id, pace=pace, path=(model.base.centre,))
    hemmed_in = engine.why_not(view, stay) or f"{model.name} is hemmed in."
    yield mode(_MOVE, "move", None if selection.offers(Move) else hemmed_in)
    ahead = selection.ahead
    yield mode(_SHOOT, "shoot", _why_not_shoot(ahead, ahead.model or model))
    yield mode(_CHARGE, "charge", _why_not(ahead, Charge, ahead.charge))
    fight = partial(Fight, model=model.id, pace=pace, weapon=max(len(model.profile.weapons) - 1, 0))
    yield mode(_FIGHT, "fight", _why_not(ahead, Fight, lambda foe: fight(target=foe)))
    yield at_once(_PREPARE, Prepare(model=model.id, pace=pace))
    if work := _expertise(selection, model):
        yield at_once(_expertise_command(view, work), work)
    if len(view.table.levels) > 1:
        reason = engine.why_not(view, Climb(model=model.id, pace=pace, to=model.base))
        yield mode(_CLIMB, "climb", None if selection.climbs(jump=False) else reason)
        if selection.climbs(jump=True):
            yield mode(_JUMP, "jump", None)
    if neighbouring_arenas(view, model.base.centre):
        reason = engine.why_not(view, StepToArena(model=model.id, pace="free", path=stay.path))
        yield mode(_STEP, "step", None if selection.offers(StepToArena) else reason)
    if exits(view, model):
        yield at_once(_ESCAPE, LeaveTable(model=model.id, pace=pace))


def _why_not(
    selection: Selection, kind: type[ModelAction], against: Callable[[int], ModelAction]
) -> str | None:
    """The engine's reason for refusing this kind of action against the likeliest target."""
    model, view = selection.model, selection.view
    assert model
    if selection.offers(kind):
        return None
    foe = min(view.enemies(model), key=lambda foe: gap(model.base, foe.base), default=None)
    if foe is None:
        return "There is no enemy on the table."
    reason = engine.why_not(view, against(foe.id))
    return f"{reason} The nearest enemy is {foe.name}." if reason else "No enemy is in reach."


def _why_not_shoot(selection: Selection, model: Model) -> str | None:
    ranged = [slot for slot, each in enumerate(model.profile.weapons) if each.skill != "melee"]
    if not ranged:
        return f"{model.name} has nothing to shoot or throw."
    at, pace = model.base.centre, selection.pace
    throws = (Throw(model=model.id, pace=pace, weapon=slot, at=at) for slot in ranged)
    if any(not engine.why_not(selection.view, throw) for throw in throws):
        return None
    shoot = partial(Shoot, model=model.id, pace=pace, weapon=ranged[0])
    return _why_not(selection, Shoot, lambda foe: shoot(target=foe))


def _expertise(selection: Selection, model: Model) -> Expertise | None:
    """The Expertise action on a marker that the model can work, or else on the nearest."""
    for work in selection.offers(Expertise):
        assert isinstance(work, Expertise)
        return work
    markers = [marker for marker in selection.view.markers if marker.on_table]
    nearest = min(markers, key=lambda marker: gap(model.base, marker.base), default=None)
    return Expertise(model=model.id, pace=selection.pace, marker=nearest.id) if nearest else None


def _expertise_command(state: State, work: Expertise) -> Command:
    marker = state.markers[work.marker]
    if work.why_not(state):
        return _EXPERTISE
    verb, roll = EXPERTISE_VERBS[marker.skill], work.roll(state)
    chance = f": {percent(success_chance(state, roll))}" if roll else ""
    return _EXPERTISE._replace(label=verb, tip=f"{verb} {marker.name}{chance}")
