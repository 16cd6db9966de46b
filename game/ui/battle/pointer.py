"""Turns the cursor and the player's hand into a plan, and draws it."""

import pygame

from game.battle.narration import name_of
from game.geometry.shapes import Point, between
from game.rules.attacks import Fight, Shoot
from game.rules.charge import Charge
from game.rules.movement import Move
from game.rules.rounds import Turn
from game.rules.state import Model
from game.ui.art.camera import Camera
from game.ui.art.palette import BAD
from game.ui.battle.hand import Hand
from game.ui.battle.mission import marker_at
from game.ui.battle.overlay import draw_tags, notes_picture, place_clear, rect_of
from game.ui.battle.plan import Note, Plan
from game.ui.battle.preview import light_doors, preview
from game.ui.battle.zones import warn_of_perils
from game.ui.kit import px


def plan_at(hand: Hand, point: Point, under: Model | None, snap: bool = True) -> Plan | None:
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
    if friend.turn == "ready" and isinstance(hand.decision, Turn):
        return Plan(
            "", refusal=f"{name} is held. Activate another model, and then choose who goes first."
        )
    return Plan(
        "",
        refusal=f"{name} "
        + ("has been used this round." if friend.turn == "used" else "is not ready."),
    )


def target_plan(hand: Hand) -> Plan | None:
    """The attack on the enemy last pointed at, which stays on show while a weapon is picked."""
    if (
        hand.target is None
        or not hand.acting
        or hand.mode not in (None, "shoot", "charge", "fight")
    ):
        return None
    return preview(hand.view, hand.attack_on(hand.target), hand.weapon)


def draw_notes(
    target: pygame.Surface, camera: Camera, plan: Plan, near: tuple[float, float] | None
) -> None:
    """The plan's tags, and its notes beside a pixel."""
    avoid = draw_tags(target, camera, plan.tags)
    notes = [Note("cross", plan.refusal, BAD)] if plan.refusal else []
    if near is None or not (notes := notes + plan.notes):
        return
    avoid += [rect_of(camera, tag.over) for tag in plan.tags]
    for point in plan.focus:
        steps = (between(camera.to_screen(point), near, share / 5) for share in range(5))
        avoid += [pygame.Rect(x - px(12), y - px(12), px(24), px(24)) for x, y in steps]
    image = notes_picture(tuple(notes), px(14))
    away = max(camera.pixels(1.3), px(24))
    target.blit(image, place_clear(image.size, near, away, avoid, camera.view))
