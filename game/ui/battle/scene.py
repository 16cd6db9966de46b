"""The battle screen: it gives each panel its place and its part of the battle."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import pygame

from game.geometry.shapes import Base
from game.rules.core.state import NEUTRAL, Action
from game.rules.objectives.kinds import rings
from game.ui.battle.input import guidance
from game.ui.battle.input.prompts import prompt_for
from game.ui.battle.input.selection import Selection
from game.ui.battle.menu import BattleMenu, open_rules, save_as
from game.ui.battle.panels.action_bar import action_bar
from game.ui.battle.panels.dice_and_log import LogDialog
from game.ui.battle.panels.forecast import forecast_panel
from game.ui.battle.panels.karma import TALLY_HEIGHT, karma_spends, karma_tally
from game.ui.battle.panels.question import Button, question
from game.ui.battle.panels.roster import roster
from game.ui.battle.panels.top_bar import top_bar
from game.ui.battle.panels.weapons import weapons_panel
from game.ui.battle.session_scene import SessionScene
from game.ui.battle.table.overlay import rect_of
from game.ui.battle.table_scene import ScreenLayout
from game.ui.common.briefing import mission_text
from game.ui.kit import Box, Ui


class BattleScene(SessionScene):
    """A battle being played, with its panels."""

    def build(self, ui: Ui) -> None:
        super().build(ui)
        _build_panels(ui, self, self.layout)


def _build_panels(ui: Ui, scene: SessionScene, layout: ScreenLayout) -> None:
    selection, shown, layout = (
        scene.selection,
        scene.playback.shown,
        ScreenLayout(*map(Box, layout)),
    )
    menu = partial(_open_menu, scene)
    top = ui.panel(layout.top, pad=4).inset(8, 0)
    ui.button(
        top.cut_right(104), "Menu", menu, icon="menu", tip="Briefing, saving and more. Key: Esc"
    )
    top_bar(ui, top, shown, *_whose_turn(scene))
    _left_column(ui, scene, layout.roster)
    _model_panels(ui, scene, layout)
    if shown.round:
        scene.record_panels(ui, layout.record)
    else:
        with ui.scroll(ui.panel(layout.record, "Mission", pad=10), "Mission") as column:
            mission_text(ui, column, shown.battlefield.scenario)
    action_bar(ui, layout.bar, scene)
    _question(ui, scene, layout.view)
    ui.shortcut("escape", lambda: None if scene.back() else menu())
    ui.shortcut("backspace", scene.back)
    ui.shortcut("ctrl+s", partial(save_as, scene.app, scene.battle))
    ui.shortcut("f1", partial(open_rules, scene.app))
    if selection:
        for key, step in (("tab", 1), ("shift+tab", -1)):
            ui.shortcut(
                key, partial(_step_through, scene, selection.candidates, selection.selected, step)
            )
        ui.shortcut("t", partial(_next_target, selection))


def _open_menu(scene: SessionScene) -> None:
    def play(action: Action) -> None:
        scene.attempt(partial(scene.session.play, action))

    log = LogDialog(scene.playback.log)
    scene.app.push(BattleMenu(scene.session, log, kept=scene.kept, leave=scene.close, play=play))


def _whose_turn(scene: SessionScene) -> tuple[int | None, str]:
    shown, decision = scene.playback.shown, scene.battle.decision
    if scene.playback.busy and shown.active:
        side = shown.models[shown.active.model].side
        return side, "act" if side == NEUTRAL else "to act"
    if decision is None:
        return None, "The battle is over"
    if scene.playback.busy and shown.round:
        return None, ""
    return decision.side, guidance.activity_text(decision)


def _left_column(ui: Ui, scene: SessionScene, column: Box) -> None:
    selection, shown = scene.selection, scene.playback.shown
    if shown.battlefield.rules.karma:
        body = ui.panel(column.cut_bottom(TALLY_HEIGHT + 30, 5), pad=6)
        flip = partial(setattr, scene, "karma_open", not scene.karma_open)
        text = "Back to the roster" if scene.karma_open else "Spend karma"
        ui.button(body.cut_bottom(26, 4), "Karma", flip, text=text, key="w", size=14)
        karma_tally(ui, body, shown)
    if scene.karma_open:
        karma_spends(ui, column, scene.battle, selection, scene.commit, scene.waiting_for)
        return
    selected, candidates = (selection.selected, selection.candidates) if selection else (None, [])
    scene.rows = roster(ui, column, shown, scene.battle.players, scene.choose, selected, candidates)


def _model_panels(ui: Ui, scene: SessionScene, layout: ScreenLayout) -> None:
    selection, preview, shown = scene.selection, scene.preview, scene.playback.shown
    model = scene.model_on_show()
    forecast = preview.forecast if preview and selection else None
    if selection and preview and forecast:
        forecast_panel(ui, layout.card, selection, preview, scene.commit)
    else:
        scene.card_panel(ui, layout.card, shown, model)
    if (
        selection
        and selection.acting
        and (scene.pointed in (None, selection.selected, selection.target) or selection.mode)
    ):
        in_use = forecast.attack.slot if forecast else None
        weapons_panel(
            ui, layout.arms, selection.view, selection.acting, selection, in_use, scene.commit
        )
    else:
        weapons_panel(ui, layout.arms, shown, model)


def _question(ui: Ui, scene: SessionScene, view: Box) -> None:
    decision, selection, session = scene.battle.decision, scene.selection, scene.session
    if decision is None:
        return
    whose = decision.side, scene.battle.state.battlefield.side_name(decision.side)

    def ask(
        title: str, text: str, buttons: list[Button], about: Sequence[pygame.Rect] = ()
    ) -> None:
        question(ui, view, whose, title, text, buttons, about, _bystanders(scene))

    if session.fault:
        retry = partial(setattr, session, "fault", "")
        buttons = [Button("Take over", session.take_over, "y"), Button("Try again", retry, "n")]
        ask("The AI cannot go on", session.fault.strip().splitlines()[-1], buttons)
    elif selection:
        attack = (
            selection.attack_on(selection.target)
            if selection.acting and selection.target is not None
            else None
        )
        prompt = prompt_for(selection.state, attack)
        title, text, about = (
            (prompt.title, prompt.text, [*prompt.about]) if prompt else ("Hint", "", [])
        )
        buttons = [
            Button(reply.label, partial(scene.commit, reply.action), reply.key, reply.tip)
            for reply in (prompt.replies if prompt else ())
        ]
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
        if prompt or buttons:
            ask(title, text, buttons, _clear_of(scene, selection, about))


def _clear_of(scene: SessionScene, selection: Selection, about: Sequence[int]) -> list[pygame.Rect]:
    """The models concerned and, first, all the ground that the player may want to click."""
    camera, models = scene.board.camera, [selection.view.models[number] for number in about]
    rects = [rect_of(camera, model.base, 0.8) for model in models if model.place == "table"]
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


def _step_through(scene: SessionScene, numbers: list[int], now: int | None, step: int) -> None:
    if numbers:
        place = numbers.index(now) + step if now in numbers else min(step, 0)
        scene.choose(numbers[place % len(numbers)])


def _next_target(selection: Selection) -> None:
    if selection.mode != "use" and (targets := guidance.targets(selection)):
        place = targets.index(selection.target) + 1 if selection.target in targets else 0
        selection.target = targets[place % len(targets)]
        selection.mode = selection.mode or selection.mode_for(selection.target)
