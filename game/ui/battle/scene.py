"""The battle screen: it gives each panel its place and its part of the battle."""

from __future__ import annotations

from functools import partial

import pygame

from game.rules.core.state import NEUTRAL, Action, Model
from game.rules.turn.reactions import Reaction
from game.ui.battle import questions
from game.ui.battle.input import guidance
from game.ui.battle.input.selection import Selection
from game.ui.battle.menu import BattleMenu, open_rules, save_as
from game.ui.battle.panels.action_bar import action_bar
from game.ui.battle.panels.dice_and_log import LogDialog
from game.ui.battle.panels.forecast import forecast_panel
from game.ui.battle.panels.karma import TALLY_HEIGHT, karma_spends, karma_tally
from game.ui.battle.panels.layout import ScreenLayout
from game.ui.battle.panels.roster import roster
from game.ui.battle.panels.top_bar import top_bar
from game.ui.battle.panels.weapons import weapons_panel
from game.ui.battle.session_scene import SessionScene
from game.ui.battle.table.partners import draw_owners
from game.ui.common.briefing import show_briefing
from game.ui.kit import Box, Ui
from game.ui.kit.widgets import Pixel


class BattleScene(SessionScene):
    """A battle being played, with its panels."""

    lit: Model | None = None
    """The enemy that the question on the table is about."""

    def build(self, ui: Ui) -> None:
        super().build(ui)
        _build_panels(ui, self, self.layout)
        self.lit = questions.ask_question(ui, self, self.layout.view)

    def model_panels(self, ui: Ui, layout: ScreenLayout) -> None:
        """Fill the places for a model's card and its weapons."""
        _model_panels(ui, self, layout)

    def draw_ground(self, target: pygame.Surface) -> None:
        super().draw_ground(target)
        if self.lit:
            questions.draw_spotlight(target, self, self.lit)

    def draw_words(self, target: pygame.Surface) -> None:
        draw_owners(target, self.board.camera, self.playback, self.battle.seats)
        if self.lit:
            questions.draw_name(target, self, self.lit)
        super().draw_words(target)
        self.handover.draw(target, self.board.camera.view, self.app.time)

    def tip_at(self, pixel: Pixel) -> str:
        # The mouse is often left on the enemy that moved, whose tip would hide the question.
        return "" if self.lit and self.lit.id == self.pointed else super().tip_at(pixel)


def _build_panels(ui: Ui, scene: BattleScene, layout: ScreenLayout) -> None:
    selection, shown, layout = (
        scene.selection,
        scene.playback.shown,
        ScreenLayout(*map(Box, layout)),
    )
    menu = partial(_open_menu, scene)
    top = ui.panel(layout.top, pad=4).inset(2, 0)
    tip = "Briefing, saving and more. Key: Esc"
    ui.button(top.cut_right(84, 4), "Menu", menu, icon="menu", tip=tip, size=15)
    side, doing = _whose_turn(scene)
    top_bar(ui, top, shown, side, doing, _names_asked(scene, side))
    _left_column(ui, scene, layout.roster)
    scene.model_panels(ui, layout)
    if shown.round:
        scene.record_panels(ui, layout.record)
    else:
        with ui.scroll(ui.panel(layout.record, "Mission", pad=10), "Mission") as column:
            show_briefing(ui, column, shown.battlefield.setup)
    action_bar(ui, layout.bar, scene)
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
        return None, "The battle is over" if scene.battle.over else "Waiting for the dice"
    if scene.playback.busy and shown.round:
        return None, ""
    return decision.side, guidance.activity_text(decision)


def _names_asked(scene: SessionScene, side: int | None) -> str:
    """Who of this side decides: one person, or either of two partners at this screen."""
    asked = [seat for seat in scene.battle.asked_seats if seat.side == side]
    together = not isinstance(scene.battle.decision, Reaction) and all(s.is_human for s in asked)
    seats = sorted(asked, key=scene.battle.seats.index) if together else asked[:1]
    return " or ".join(seat.name for seat in seats)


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
    players, seats = scene.battle.players, scene.battle.seats
    scene.rows = roster(ui, column, shown, players, scene.choose, selected, candidates, seats)


def _model_panels(ui: Ui, scene: SessionScene, layout: ScreenLayout) -> None:
    selection, preview, shown = scene.selection, scene.preview, scene.playback.shown
    model = scene.model_on_show()
    forecast = preview.forecast if preview and selection else None
    if selection and preview and forecast:
        forecast_panel(ui, layout.card, selection, preview, partial(scene.play, preview))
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


def _step_through(scene: SessionScene, numbers: list[int], now: int | None, step: int) -> None:
    if numbers:
        place = numbers.index(now) + step if now in numbers else min(step, 0)
        scene.choose(numbers[place % len(numbers)])


def _next_target(selection: Selection) -> None:
    if selection.mode != "use" and (targets := guidance.targets(selection)):
        place = targets.index(selection.target) + 1 if selection.target in targets else 0
        selection.target = targets[place % len(targets)]
        selection.mode = selection.mode or selection.mode_for(selection.target)
