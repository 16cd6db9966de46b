"""The mission on the table: deployment areas, objectives and markers, and what each means."""

import math

import pygame

from game.art import icons
from game.art.camera import Camera
from game.art.lettering import tag
from game.art.models.figures import team_emblem
from game.art.palette import ACCENT, BAD, PAPER, team_colour
from game.art.picture import stamp
from game.art.table.markers import (
    TOKENS,
    clear_of,
    draw_area,
    draw_deployment,
    draw_ring,
    draw_token,
)
from game.content.schema.scenario import (
    BaseObjective,
)
from game.content.text.objectives import objective_text, wording
from game.content.text.rules_text import effects_text
from game.geometry.shapes import Area, Point
from game.rules.core.roster import is_named
from game.rules.core.state import Mine, Model, PlacedMarker, State
from game.rules.objectives.kinds import objectives, rings
from game.ui.kit import px

_MINE_RADIUS = 0.45


def mission_key(state: State, deploying: int | None) -> tuple[object, ...]:
    """A cache key that changes whenever `draw_mission` would draw something else."""
    holders = [hold.holder(state) for hold, _ in rings(state)]
    return state.round == 0, deploying, *holders, *state.markers, *state.mines, *_goal_areas(state)


def draw_mission(
    target: pygame.Surface, camera: Camera, state: State, deploying: int | None
) -> None:
    field = state.battlefield
    for side in (0, 1):
        if state.round == 0 and (area := field.deployment_area(side)):
            draw_deployment(target, camera, area.points, side, side == deploying)
    flags = _flags(state)
    taken = _marker_places(state) + flags
    for area, owner, goal in _goal_areas(state):
        draw_area(
            target, camera, [area.points], PAPER if owner is None else team_colour(owner), 0.13
        )
        token = draw_token(target, camera, "exit", clear_of(area.centre, taken), 0.55)
        whose = "Either side" if owner is None else field.side_name(owner)
        label = tag(f"{whose}: {wording(goal).in_area} here", px(12))
        target.blit(label, label.get_rect(midleft=token.midright))
    for (hold, ring), flag in zip(rings(state), flags, strict=True):
        owner = hold.holder(state)
        colour = ACCENT if owner is None else team_colour(owner)
        draw_ring(target, camera, ring.centre, ring.radius, colour, dashed=owner is None)
        # The token stays brass: in a side's colour it could be taken for a model.
        token = draw_token(target, camera, "objective", flag, 0.55)
        if owner is not None:
            stamp(target, team_emblem(owner, round(token.w * 0.55)), token.topright)
    for marker in state.markers:
        if marker.carrier is None:
            _draw_marker(target, camera, marker)
    for mine in state.mines:
        circle, colour = mine.circle, team_colour(state.models[mine.layer].side)
        draw_ring(target, camera, circle.centre, circle.radius, colour, 2, dashed=not mine.is_live)
        draw_token(target, camera, "mine", circle.centre, _MINE_RADIUS)


def _marker_places(state: State) -> list[Point]:
    return [marker.base.centre for marker in state.markers if marker.carrier is None]


def _flags(state: State) -> list[Point]:
    """Where each ring's token is drawn."""
    return [clear_of(ring.centre, _marker_places(state)) for _, ring in rings(state)]


def _draw_marker(target: pygame.Surface, camera: Camera, marker: PlacedMarker) -> None:
    token = "face_down" if marker.face_down else TOKENS[marker.skill]
    base = marker.base
    place = draw_token(target, camera, token, base.centre, base.radius, spent=marker.done)
    prize = marker.objective is not None or (marker.holds and marker.holds.objective)
    if not marker.done and (marker.shut_this_round or (prize and marker.skill)):
        name, colour = ("cross", BAD) if marker.shut_this_round else ("flag", ACCENT)
        stamp(target, icons.badge(name, round(place.w * 0.6), colour), place.topright)


def _goal_areas(state: State) -> list[tuple[Area, int | None, BaseObjective]]:
    """Each area that an objective marks out, its one side if any, and the objective."""
    found: dict[Area, tuple[Area, int | None, BaseObjective]] = {}
    for objective in objectives(state):
        for side in (0, 1):
            if objective.can_score(state, side) and (area := objective.area(state, side)):
                found[area] = area, None if area in found else side, objective.goal
    return list(found.values())


def roles(state: State, model: Model) -> list[tuple[str, str]]:
    """An icon and words for each objective that names this model."""
    scenario = state.battlefield.scenario
    return [
        ("criticals" if goal.target else "flag", objective_text(goal, scenario))
        for goal in scenario.objectives
        if (name := getattr(goal, "model", None)) and is_named(state, model, name)
    ]


def marker_at(state: State, point: Point) -> PlacedMarker | None:
    near = (m for m in state.markers if math.dist(m.base.centre, point) <= max(m.base.radius, 0.5))
    return next((marker for marker in near if marker.on_table), None)


def marker_text(state: State, marker: PlacedMarker) -> str:
    if marker.face_down:
        return f"{marker.name}: face down until a model touches it."
    skill = f"{marker.skill} roll" if marker.skill else "an action picks it up"
    lines = [
        f"{marker.name}: {skill}" + f", difficulty {marker.difficulty}" * bool(marker.difficulty)
    ]
    if marker.opens:
        lines.append(f"Opens {', '.join(marker.opens)}.")
    if (find := marker.holds) and find.item:
        lines.append(f"Holds {state.battlefield.cards.gear[find.item].name}.")
    if find and find.objective:
        lines.append(f"Holds {find.name or 'an objective'}.")
    if marker.objective is not None:
        scenario = state.battlefield.scenario
        lines.append(objective_text(scenario.objectives[marker.objective], scenario))
    return "\n".join(lines + ["Shut for the round."] * marker.shut_this_round)


def mine_text(state: State, mine: Mine) -> str:
    """What the mine does to the enemy that sets it off."""
    return effects_text(mine.effects, state.battlefield.cards, "the model")


def tip_at(state: State, point: Point) -> str:
    """Words for the marker, mine, objective or area at this point."""
    if marker := marker_at(state, point):
        return marker_text(state, marker)
    for mine in state.mines:
        if math.dist(mine.circle.centre, point) <= mine.circle.radius:
            side = state.battlefield.side_name(state.models[mine.layer].side)
            when = "Live" if mine.is_live else "Live from the next turn"
            return f"{mine.name}, laid by {side}. {when}.\n{mine_text(state, mine)}"
    for (hold, _), flag in zip(rings(state), _flags(state), strict=True):
        if math.dist(flag, point) < 0.8:
            owner = hold.holder(state)
            held = "Nobody" if owner is None else state.battlefield.side_name(owner)
            return f"{objective_text(hold.goal, state.battlefield.scenario)}\nHeld by: {held}."
    goals = (goal for area, _, goal in _goal_areas(state) if area.contains(point))
    return "\n".join(objective_text(goal, state.battlefield.scenario) for goal in goals)
