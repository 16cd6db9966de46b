"""Turns the cursor and the selection into a preview, and draws it."""

from typing import NamedTuple

import pygame

from game.art.camera import Camera
from game.art.icons import badge
from game.art.palette import BAD, PAPER, shade, team_colour
from game.art.picture import stamp
from game.art.table.markers import draw_area
from game.battle.narration import name_of
from game.geometry.shapes import Point, between
from game.rules.attacks import Fight, Shoot
from game.rules.core.model_action import ModelAction
from game.rules.core.state import Action, Model
from game.rules.movement import Move
from game.rules.movement.charge import Charge
from game.rules.turn.activation import EndActivation
from game.ui.battle.input.selection import Selection
from game.ui.battle.previews.actions import highlight_doors, preview_action
from game.ui.battle.previews.preview import CursorNote, Preview
from game.ui.battle.table.board import Board, is_spent
from game.ui.battle.table.mission import marker_at
from game.ui.battle.table.overlay import draw_tags, notes_picture, place_clear, rect_of
from game.ui.battle.table.zones import warn_of_dangers
from game.ui.kit import px
from game.ui.kit.widgets import Pixel


class CursorTarget(NamedTuple):
    """What the mouse points at, which is all that a preview depends on."""

    point: Point | None
    """The point on the table, or None if the mouse is not over it."""
    model: int | None
    snap: bool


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
            self.preview = _preview_at(selection, aim.point, under, aim.snap)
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

    def draw_ground(self, target: pygame.Surface, shaded: bool) -> None:
        """Draw the reach and auras, unless an attack's preview needs the table uncluttered."""
        selection, preview = self.selection, self.preview
        if selection.acting and not (preview and preview.forecast):
            if shaded and (reach := selection.reach):
                colour = shade(team_colour(selection.decision.side), 0.7)
                draw_area(target, self.board.camera, reach.rings, colour, 0.3)
            self.board.draw_auras(target, selection.view, selection.acting)
        for stroke in (*self.openings.strokes, *(preview.strokes if preview else ())):
            stroke(target, self.board.camera)

    def draw_words(self, target: pygame.Surface, mouse: Pixel) -> None:
        selection, preview, camera = self.selection, self.preview, self.board.camera
        if not (preview and preview.tags):
            draw_tags(target, camera, self.openings.tags)
        if preview:
            if preview.ghost and selection.model:
                self.board.draw_ghost(target, selection.view, selection.model, preview.ghost)
            for at, icon in preview.badges:
                stamp(target, badge(icon, px(17), PAPER), camera.to_screen(at))
            tags = draw_tags(target, camera, preview.tags)
            if self.clickable:
                _draw_notes(target, camera, preview, mouse, tags)


def _preview_at(
    selection: Selection, point: Point, under: Model | None, snap: bool
) -> Preview | None:
    """What a click at this point of the table would do, if anything."""
    state = selection.view
    selects = (
        under and under.side == selection.decision.side and selection.mode not in ("shoot", "use")
    )
    if under and selects and is_spent(state, under) and selection.unactivated:
        return None  # The mouse is left on a model that has just moved, which is no mistake.
    if under and selects and (preview := _on_a_friend(selection, under)):
        return preview
    marker = marker_at(state, point)
    action = selection.action_at(point, under, marker, snap)
    if action is None:
        return None
    if isinstance(action, Shoot | Fight | Charge):
        selection.target = action.target
    preview = preview_action(state, action, selection.weapon)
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
    preview = preview_action(
        selection.view, selection.attack_on(selection.target), selection.weapon
    )
    return None if preview.refusal and not selection.has_picked else preview


def _draw_notes(
    target: pygame.Surface, camera: Camera, preview: Preview, near: Pixel, avoid: list[pygame.Rect]
) -> None:
    refusal = [CursorNote("cross", preview.refusal, BAD)] if preview.refusal else []
    if not (notes := refusal + preview.notes):
        return
    avoid += [rect_of(camera, tag.over) for tag in preview.tags]
    for point in preview.focus:
        steps = (between(camera.to_screen(point), near, share / 5) for share in range(5))
        avoid += [pygame.Rect(x - px(12), y - px(12), px(24), px(24)) for x, y in steps]
    image = notes_picture(tuple(notes), px(14))
    away = max(camera.pixels(1.3), px(24))
    target.blit(image, place_clear(image.size, near, away, avoid, camera.view))
