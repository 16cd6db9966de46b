"""What a player has to do to the real table, so that it keeps up with the battle."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.battle.battle import Transition
from game.battle.narration import name_of, narrate
from game.battle.real_table.directions import inches_text, outline_text, path_text, place_text
from game.content.text.phrases import capital, joined
from game.geometry.shapes import Base, Point
from game.rules.attacks.aim import weapon_of
from game.rules.core import events as ev
from game.rules.core.measuring import models_touching
from game.rules.core.state import Event, State
from game.rules.corrections import Correction
from game.rules.objectives.kinds import rings
from game.rules.turn.reactions import Prepare

_CHOSEN = ("move", "charge", "climb", "jump", "step", "follow")
"""The ways of moving that a model's own player decides on."""

_TOKENS = (
    ev.ArmourBroke,
    ev.BattleEnded,
    ev.CountersChanged,
    ev.DoorOpened,
    ev.Escaped,
    ev.EventDrawn,
    ev.GearGained,
    ev.Healed,
    ev.KarmaMoved,
    ev.MarkerChanged,
    ev.MineChanged,
    ev.RadsChanged,
    ev.Scored,
    ev.StatusChanged,
)
"""The events whose line in the log says all that there is to do."""


class Instruction(NamedTuple):
    """One thing to do to the real table, or to know about it."""

    text: str
    model: int | None = None
    """The model that it puts somewhere, if any."""
    end: Base | None = None
    """Where it puts a model or a marker."""
    path: tuple[Point, ...] = ()
    """The way there, from the start."""


def instructions(transition: Transition, people: Collection[int]) -> Iterator[Instruction]:
    """What there is to copy from a transition. `people` are the sides that people play."""
    answer, events, state = transition
    if ev.RanksClosed() in events:
        people = ()
    if answer is None:
        yield from table_plan(state)
    elif not isinstance(answer, Correction):
        yield from filter(None, (_instruction(event, state, people) for event in events))
    elif state.outcome:
        yield Instruction(narrate(ev.BattleEnded(state.outcome), state) or "")


def table_plan(state: State) -> Iterator[Instruction]:
    """How to set out the whole table as it stands."""
    field = state.battlefield
    scenario, size = field.scenario, field.scenario.table
    yield Instruction(
        f"The table is {inches_text(size.width)} from west to east and {inches_text(size.depth)} "
        "from south to north. North, or 12 o'clock, is the top of the screen. Each piece is "
        "measured as the rectangle round it."
    )
    for piece in scenario.terrain:
        what = f"{piece.look} ({piece.kind})" if piece.look else piece.kind
        high = f", {piece.height} high" if piece.height else ""
        yield Instruction(f"{capital(what)}{high}: {outline_text(state, piece.points)}.")
    for zone in scenario.zones:
        yield Instruction(f"{zone.name} (zone): {outline_text(state, zone.points)}.")
    for side in () if state.round else (0, 1):
        if area := field.deployment_area(side):
            outline = outline_text(state, area.points)
            yield Instruction(f"Where {field.side_name(side)} deploy: {outline}.")
    for _, ring in rings(state):
        yield Instruction(f"An objective: {place_text(state, ring.centre)}.")
    for marker in state.markers:
        if marker.on_table:
            name = capital(marker.name) + ", face down" * marker.face_down
            yield Instruction(f"{name}: {place_text(state, marker.base.centre)}.")
    for mine in state.mines:
        yield Instruction(f"{mine.name}: {place_text(state, mine.circle.centre)}.")
    for model in state.on_table():
        yield Instruction(f"{name_of(state, model.id)}: {_where(state, model.id, model.base)}.")


def _instruction(event: Event, state: State, people: Collection[int]) -> Instruction | None:
    def is_theirs(number: int) -> bool:
        return state.models[number].side in people

    line = narrate(event, state) or ""
    match event:
        case ev.Moved(model, gait, start, path, end):
            if is_theirs(model) and gait in _CHOSEN:
                return None
            points = (start.centre, *path)
            way = path_text(state, points)
            verb = line.removesuffix(".")
            words = f"{verb}{f': {way}' * bool(way)}. It ends {_where(state, model, end)}."
            return Instruction(words, model, end, points)
        case ev.Deployed(model) if is_theirs(model):
            return None
        case ev.Deployed(model, at) | ev.Spawned(model, at):
            return Instruction(
                f"Put {name_of(state, model)} {_where(state, model, at)}.", model, at
            )
        case ev.AttackResolved(attack, hit, victim) if not is_theirs(attack.attacker):
            target = attack.target if victim is None else victim
            mark = "the ground" if target is None else name_of(state, target)
            deed = f"{'hits' if hit else 'misses'} {mark} with {weapon_of(state, attack).name}"
            return Instruction(f"{name_of(state, attack.attacker)} {deed}.")
        case ev.Wounded(model) if (hurt := state.models[model]).place == "table":
            return Instruction(f"{line} It has {hurt.health_left} of {hurt.profile.health} Health.")
        case ev.RoundStarted(number) if number > 1:
            return Instruction(f"{line} Every model is unused again.")
        case ev.Removed(model):
            return Instruction(f"{line} Take it off the table.")
        case ev.MarkerChanged(marker, "placed" | "dropped"):
            place = place_text(state, marker.base.centre)
            return Instruction(f"{line} It lies {place}.", end=marker.base)
        case ev.MineChanged(mine, "laid"):
            place = place_text(state, mine.circle.centre)
            return Instruction(f"{line} It lies {place}.", end=mine.circle)
        case ev.ResourceGained(_, "cp" | "luck" | "reaction"):
            return Instruction(line)
        case (
            ev.ActivationHeld(model) | ev.LuckSpent(model) | ev.ActionStarted(Prepare(model=model))
        ):
            return None if is_theirs(model) else Instruction(line)
    return Instruction(line) if isinstance(event, _TOKENS) else None


def _where(state: State, model: int, base: Base) -> str:
    others = models_touching(state, state.models[model], base)
    names = joined([name_of(state, other.id) for other in others], "and") if others else ""
    parts = [f"{inches_text(base.z)} up"] * bool(base.z) + [f"touching {names}"] * bool(names)
    return ", ".join([place_text(state, base.centre), *parts])
