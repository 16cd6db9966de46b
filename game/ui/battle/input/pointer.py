"""Turns the cursor and the player's hand into a plan, and draws it."""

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
from game.rules.core.model_action import Act
from game.rules.core.state import Action, Model
from game.rules.movement import Move
from game.rules.movement.charge import Charge
from game.rules.turn.activation import EndActivation
from game.ui.battle.input.selection import Hand
from game.ui.battle.previews.actions import light_doors, preview
from game.ui.battle.previews.preview import Note, Plan
from game.ui.battle.table.board import Board
from game.ui.battle.table.mission import marker_at
from game.ui.battle.table.overlay import draw_tags, notes_picture, place_clear, rect_of
from game.ui.battle.table.zones import warn_of_perils
from game.ui.kit import px
from game.ui.kit.widgets import Pixel


class Aim(NamedTuple):
    """Where the mouse is, in the terms that a plan depends on."""

    point: Point | None
    """None if it is not over the table."""
    model: int | None
    snap: bool


class Pointer:
    def __init__(self, board: Board, hand: Hand) -> None:
        self.board, self.hand = board, hand
        self.plan: Plan | None = None
        self.clickable = False
        """The plan is what a click on the table would do."""
        self.aim: Aim | None = None
        self.openings = Plan("")

    def follow(self, aim: Aim) -> None:
        hand, self.aim, self.plan = self.hand, aim, None
        if aim.point:
            under = self.board.model_at(hand.view, aim.point)
            self.plan = _plan_at(hand, aim.point, under, aim.snap)
        self.clickable = self.plan is not None
        if self.plan is None and aim.model in (None, hand.target):
            self.plan = _target_plan(hand)

    def show(self, action: Action) -> None:
        """Preview an action that the mouse did not propose."""
        state = self.hand.view if isinstance(action, Act | EndActivation) else self.hand.state
        self.plan, self.clickable = preview(state, action), False

    def draw_ground(self, target: pygame.Surface, shaded: bool) -> None:
        """An attack's preview has the table to itself, with no reach or aura."""
        hand, plan = self.hand, self.plan
        if hand.acting and not (plan and plan.forecast):
            if shaded and (reach := hand.reach):
                colour = shade(team_colour(hand.decision.side), 0.7)
                draw_area(target, self.board.camera, reach.rings, colour, 0.3)
            self.board.draw_auras(target, hand.view, hand.acting)
        for stroke in (*self.openings.strokes, *(plan.strokes if plan else ())):
            stroke(target, self.board.camera)

    def draw_words(self, target: pygame.Surface, mouse: Pixel) -> None:
        hand, plan, camera = self.hand, self.plan, self.board.camera
        if not (plan and plan.tags):
            draw_tags(target, camera, self.openings.tags)
        if plan:
            if plan.ghost and hand.model:
                self.board.draw_ghost(target, hand.view, hand.model, plan.ghost)
            for at, icon in plan.badges:
                stamp(target, badge(icon, px(17), PAPER), camera.to_screen(at))
            tags = draw_tags(target, camera, plan.tags)
            if self.clickable:
                _draw_notes(target, camera, plan, mouse, tags)


def _plan_at(hand: Hand, point: Point, under: Model | None, snap: bool) -> Plan | None:
    """What a click at this point of the table would do, if anything."""
    state = hand.view
    selects = under and under.side == hand.decision.side and hand.mode not in ("shoot", "use")
    if under and selects and (plan := _on_a_friend(hand, under)):
        return plan
    marker = marker_at(state, point)
    action = hand.action_at(point, under, marker, snap)
    if action is None:
        return None
    if isinstance(action, Shoot | Fight | Charge):
        hand.target = action.target
    plan = preview(state, action, hand.weapon)
    # Pointing far off with a model selected is no mistake, unless Move has been picked.
    if plan.refusal and isinstance(action, Move) and not hand.mode and not marker:
        return None
    if hand.unactivated and hand.model and not plan.refusal:
        warn_of_perils(plan, state, hand.model, hand.model.base)
    if marker:
        light_doors(plan, state, marker)
    return plan


def _on_a_friend(hand: Hand, friend: Model) -> Plan | None:
    name = name_of(hand.state, friend.id)
    if friend.id == hand.selected:
        return None
    if friend.id in hand.candidates:
        return Plan(f"select {name}", select=friend.id)
    if not hand.unactivated:
        return None
    why = "has been used this round" if friend.turn == "used" else "is not ready"
    if friend.turn == "ready":
        why = "is held. Press Activate for another model, and then choose who goes first"
    return Plan("", refusal=f"{name} {why}.")


def _target_plan(hand: Hand) -> Plan | None:
    """The attack on the enemy last pointed at, which stays on show while a weapon is picked."""
    if (
        hand.target is None
        or not hand.acting
        or hand.mode not in (None, "shoot", "charge", "fight")
    ):
        return None
    plan = preview(hand.view, hand.attack_on(hand.target), hand.weapon)
    return None if plan.refusal and not hand.has_picked else plan


def _draw_notes(
    target: pygame.Surface, camera: Camera, plan: Plan, near: Pixel, avoid: list[pygame.Rect]
) -> None:
    refusal = [Note("cross", plan.refusal, BAD)] if plan.refusal else []
    if not (notes := refusal + plan.notes):
        return
    avoid += [rect_of(camera, tag.over) for tag in plan.tags]
    for point in plan.focus:
        steps = (between(camera.to_screen(point), near, share / 5) for share in range(5))
        avoid += [pygame.Rect(x - px(12), y - px(12), px(24), px(24)) for x, y in steps]
    image = notes_picture(tuple(notes), px(14))
    away = max(camera.pixels(1.3), px(24))
    target.blit(image, place_clear(image.size, near, away, avoid, camera.view))
