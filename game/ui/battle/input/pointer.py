"""Turns the cursor and the selection into a preview, and draws it."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.art.camera import Camera
from game.art.icons import badge
from game.art.palette import BAD, MUTED, PAPER, shade, team_colour
from game.art.picture import stamp
from game.art.table.markers import draw_outline
from game.battle.narration import name_of
from game.geometry.shapes import Point, between
from game.rules.attacks import Fight, Shoot
from game.rules.core.model_action import ModelAction
from game.rules.core.state import Action, Model
from game.rules.movement import Move
from game.rules.movement.charge import Charge
from game.rules.turn.activation import EndActivation
from game.rules.what_if import after_move
from game.ui.battle.input.plans import Plan, attack_plan, plan_at
from game.ui.battle.input.selection import Selection
from game.ui.battle.previews.actions import highlight_doors, preview_action
from game.ui.battle.previews.movement import lead_in
from game.ui.battle.previews.preview import CursorNote, Preview, Tag
from game.ui.battle.table.board import Board, is_spent
from game.ui.battle.table.ground import Wash
from game.ui.battle.table.mission import marker_at
from game.ui.battle.table.overlay import draw_tags, notes_picture, place_clear
from game.ui.battle.table.zones import warn_of_dangers
from game.ui.kit import px
from game.ui.kit.widgets import Pixel


class CursorTarget(NamedTuple):
    """What the mouse points at, which is all that a preview depends on."""

    point: Point | None
    """The point on the table, or None if the mouse is not over it."""
    model: int | None
    snap: bool
    dragging: bool = False
    """The selected model is being dragged there."""


class Pointer:
    def __init__(self, board: Board, selection: Selection) -> None:
        self.board, self.selection = board, selection
        self.preview: Preview | None = None
        self.clickable = False
        """The plan is what a click on the table would do."""
        self.aim: CursorTarget | None = None
        self.openings = Preview("")

    def follow(self, aim: CursorTarget) -> None:
        selection, self.aim, self.preview = self.selection, aim, None
        if aim.point:
            under = self.board.model_at(selection.view, aim.point)
            self.preview = _preview_at(selection, aim.point, under, aim)
        self.clickable = self.preview is not None
        if self.preview is None and aim.model in (None, selection.target):
            self.preview = _target_preview(selection)

    def show(self, action: Action) -> None:
        """Preview an action that the mouse did not propose."""
        state = (
            self.selection.view
            if isinstance(action, ModelAction | EndActivation)
            else self.selection.state
        )
        self.preview, self.clickable = preview_action(state, action), False

    @property
    def washes(self) -> tuple[Wash, ...]:
        """The reach of one move and of two, unless an attack's preview needs a clear table."""
        selection, preview = self.selection, self.preview
        reach, further = selection.reach, selection.further
        if not (reach and reach.is_ready) or (preview and preview.forecast):
            return ()
        colour = shade(team_colour(selection.decision.side), 0.7)
        outer = [Wash(further.rings, colour, 0.16, edged=False)] if further else []
        return *outer, Wash(reach.rings, colour, 0.3)

    def draw_ground(self, target: pygame.Surface, shaded: bool) -> None:
        """Draw the edge of the reach, the auras and the preview's own marks."""
        selection, preview = self.selection, self.preview
        if selection.acting and not (preview and preview.forecast):
            if shaded and (further := selection.further):
                colour = shade(team_colour(selection.decision.side), 0.7)
                draw_outline(target, self.board.camera, further.frontier, colour, 1)
            self.board.draw_auras(target, selection.view, selection.acting)
        for stroke in (*self.openings.strokes, *(preview.strokes if preview else ())):
            stroke(target, self.board.camera)

    def draw_words(
        self, target: pygame.Surface, mouse: Pixel, tags: list[Tag], notes: Sequence[CursorNote]
    ) -> None:
        """Draw the ghost and the preview's words, together with these others."""
        selection, preview, camera = self.selection, self.preview, self.board.camera
        ahead = selection.ahead.model if selection.planned else None
        if selection.model and (ghost := (preview and preview.ghost) or (ahead and ahead.base)):
            self.board.draw_ghost(target, selection.view, selection.model, ghost)
        for at, icon in preview.badges if preview else ():
            stamp(target, badge(icon, px(17), PAPER), camera.to_screen(at))
        own = preview.tags if preview and preview.tags else self.openings.tags
        occupied = self.board.occupied
        placed = draw_tags(target, camera, own + tags, occupied)
        if preview and self.clickable:
            _draw_notes(target, camera, preview, notes, mouse, placed + occupied)


def _preview_of(selection: Selection, plan: Plan) -> Preview:
    if plan.first is None:
        return preview_action(selection.view, plan.action, selection.weapon)
    preview = preview_action(after_move(selection.view, plan.first), plan.action, selection.weapon)
    lead_in(preview, selection.view, plan.first)
    return preview


def _preview_at(
    selection: Selection, point: Point, under: Model | None, aim: CursorTarget
) -> Preview | None:
    """What a click or a drop at this point of the table would do, if anything."""
    state, marker = selection.view, marker_at(selection.view, point)
    is_friend = under and under.side == selection.decision.side
    if aim.dragging and under and under.id == selection.selected:
        return None
    selects = is_friend and selection.mode not in ("shoot", "use") and not aim.dragging
    if under and selects and is_spent(state, under) and selection.unactivated:
        return None  # The mouse is left on a model that has just moved, which is no mistake.
    if under and selects and (preview := _on_a_friend(selection, under)):
        return preview
    if aim.dragging and under and not is_friend:
        plan: Plan | None = attack_plan(selection, under.id, charging=True)
    else:
        plan = plan_at(selection, point, under, marker, aim.snap)
    if plan is None:
        return None
    action, preview = plan.action, _preview_of(selection, plan)
    if isinstance(action, Shoot | Fight | Charge):
        selection.target = action.target
        if preview.refusal and selection.further and not selection.waypoints:
            preview.note("move", "To move first, Shift-click the ground, then point here", MUTED)
    # Pointing far off with a model selected is no mistake, unless Move has been picked.
    if preview.refusal and isinstance(action, Move) and not selection.mode and not marker:
        return None
    if selection.unactivated and selection.model and not preview.refusal:
        warn_of_dangers(preview, state, selection.model, selection.model.base)
    if marker:
        highlight_doors(preview, state, marker)
    return preview


def _on_a_friend(selection: Selection, friend: Model) -> Preview | None:
    name = name_of(selection.state, friend.id)
    if friend.id == selection.selected:
        return None
    if friend.id in selection.candidates:
        return Preview(f"select {name}", select=friend.id)
    if not selection.unactivated:
        return None
    why = "is not ready"
    if friend.turn == "ready":
        why = "is held. Press Activate for another model, and then choose who goes first"
    return Preview("", refusal=f"{name} {why}.")


def _target_preview(selection: Selection) -> Preview | None:
    """The attack on the enemy last pointed at, which stays on show while a weapon is picked."""
    if (
        selection.target is None
        or not selection.acting
        or selection.mode not in (None, "shoot", "charge", "fight")
    ):
        return None
    preview = _preview_of(selection, attack_plan(selection, selection.target))
    return None if preview.refusal and not selection.has_picked else preview


def _draw_notes(
    target: pygame.Surface,
    camera: Camera,
    preview: Preview,
    more: Sequence[CursorNote],
    near: Pixel,
    avoid: list[pygame.Rect],
) -> None:
    refusal = [CursorNote("cross", preview.refusal, BAD)] if preview.refusal else []
    if not (notes := [*refusal, *preview.notes, *more]):
        return
    for point in preview.focus:
        steps = (between(camera.to_screen(point), near, share / 5) for share in range(5))
        avoid += [pygame.Rect(x - px(12), y - px(12), px(24), px(24)) for x, y in steps]
    image = notes_picture(tuple(notes), px(14), px(266))
    away = max(camera.pixels(1.3), px(24))
    target.blit(image, place_clear(image.size, near, away, avoid, camera.view))
