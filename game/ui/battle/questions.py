"""Puts the battle's present question on the table, and lights up the enemy that it is about."""

from collections.abc import Sequence
from functools import lru_cache, partial

import pygame

from game.art import svg
from game.art.lettering import tag
from game.art.palette import ACCENT, INK, WHITE
from game.art.picture import stamp
from game.geometry.shapes import Base
from game.rules.core.state import Decline, Model
from game.rules.objectives.kinds import rings
from game.rules.turn.reactions import Reaction
from game.ui.battle.handover import name_at
from game.ui.battle.input.prompts import Prompt, prompt_for
from game.ui.battle.input.selection import Selection
from game.ui.battle.panels.question import Button, question
from game.ui.battle.session_scene import SessionScene
from game.ui.battle.table.overlay import rect_of
from game.ui.kit import Box, Ui, px


def ask_question(ui: Ui, scene: SessionScene, view: Box) -> Model | None:
    """Show any prompt, hint or fault of the AI's. Returns the enemy concerned, if there is one."""
    seat, selection, session = scene.battle.deciding_seat, scene.selection, scene.session
    if seat is None:
        return None
    ask = partial(question, ui, view, (seat.side, name_at(scene.battle, seat)))
    if session.fault:
        retry = partial(setattr, session, "fault", "")
        buttons = [Button("Take over", session.take_over, "y"), Button("Try again", retry, "n")]
        why = session.fault.strip().splitlines()[-1]
        ask("The AI cannot go on", why, buttons, (), _bystanders(scene))
        return None
    if selection is None:
        return None
    aimed = selection.target if selection.acting else None
    prompt = prompt_for(selection.state, None if aimed is None else selection.attack_on(aimed))
    title, text, about, buttons = "Hint", "", [], []
    if prompt:
        title, text, about = prompt.title, prompt.text, [*prompt.about]
        buttons = _buttons(scene, selection, prompt)
    hint, preview = scene.hint, scene.preview
    if hint and hint.action and preview and not session.hinting:
        words = f"{preview.words[:1].upper()}{preview.words[1:]}. {hint.reason or ''}".strip()
        accept = partial(scene.commit, hint.action)
        if prompt:
            text = f"{text}\n\nHint: {words}"
            buttons.insert(0, Button("Do it", accept, "ctrl+return", "Follow the hint."))
        else:
            text = words
            buttons = [Button("Do it", accept, "y"), Button("Dismiss", scene.back, "n")]
        concerned = selection.selected, getattr(hint.action, "target", None)
        about += [number for number in concerned if number is not None]
    if buttons:
        ask(title, text, buttons, _clear_of(scene, selection, about), _bystanders(scene))
    models = (selection.state.models[number] for number in (prompt.about if prompt else ()))
    return next((m for m in models if m.side != seat.side and m.place == "table"), None)


def _buttons(scene: SessionScene, selection: Selection, prompt: Prompt) -> list[Button]:
    buttons = [
        Button(reply.label, partial(scene.commit, reply.action), reply.key, reply.tip)
        for reply in prompt.replies
    ]
    side = selection.decision.side
    if not isinstance(selection.decision, Reaction) or scene.why_not(Decline()):
        return buttons
    tip = "Decline, and ask no more about these models until next round. They keep their markers."
    quiet = partial(scene.attempt, scene.session.decline_for_the_round)
    buttons.append(Button("Not this round", quiet, "shift+n", tip, minor=True))
    if scene.prompt_mode(side) == "always" and len(prompt.replies) == 1:
        tip = "Decline, and from now on ask only if there is an attack. Settings changes it back."
        ask_less = partial(_ask_only_about_attacks, scene, side)
        buttons.append(Button("Only when I can attack", ask_less, "", tip, minor=True))
    return buttons


def _ask_only_about_attacks(scene: SessionScene, side: int) -> None:
    scene.app.change_settings(prompts=scene.app.settings.prompts_with(side, "attack"))
    scene.commit(Decline())


def _clear_of(scene: SessionScene, selection: Selection, about: Sequence[int]) -> list[pygame.Rect]:
    """The models concerned and, first, all the ground that the player may want to click."""
    camera, models = scene.board.camera, [selection.view.models[number] for number in about]
    rects = [rect_of(camera, model.base, 1.2) for model in models if model.place == "table"]
    if not scene.hint and selection.reach and not selection.reach.region.is_empty:
        west, south, east, north = selection.reach.region.bounds
        size = camera.pixels(east - west + 1), camera.pixels(north - south + 1)
        rects.insert(0, pygame.Rect(camera.to_screen((west - 0.5, north + 0.5)), size))
    if scene.hint and scene.preview and scene.preview.ghost:
        rects.append(rect_of(camera, scene.preview.ghost, 0.8))
    return rects


def _bystanders(scene: SessionScene) -> list[pygame.Rect]:
    """The models and objectives, which a question would rather not hide."""
    state = scene.battle.state
    bases = [model.base for model in state.on_table()]
    bases += [Base(*ring.centre, 0.5) for _, ring in rings(state)]
    return [rect_of(scene.board.camera, base) for base in bases]


def draw_spotlight(target: pygame.Surface, scene: SessionScene, enemy: Model) -> None:
    """Light the ground under a model."""
    spot = rect_of(scene.board.camera, enemy.base, 0)
    stamp(target, _glow(min(spot.w + px(44), px(400))), spot.center)


def draw_name(target: pygame.Surface, scene: SessionScene, enemy: Model) -> None:
    spot, image = rect_of(scene.board.camera, enemy.base, 0), tag(enemy.name, px(14), INK, ACCENT)
    place = image.get_rect(midtop=(spot.centerx, spot.bottom + px(20)))
    target.blit(image, place.clamp(scene.board.camera.view))


@lru_cache(maxsize=8)
def _glow(size: int) -> pygame.Surface:
    layers = (svg.circle(0, 0, radius, WHITE, opacity=0.22) for radius in range(48, 20, -5))
    rim = svg.circle(0, 0, 46, None, INK, 7) + svg.circle(0, 0, 46, None, ACCENT, 4.5)
    return svg.sprite("".join(layers) + rim, size)
