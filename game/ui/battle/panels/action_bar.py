"""What the model has left to spend, and the buttons that spend it."""

from __future__ import annotations

from functools import partial
from typing import Protocol

import pygame

from game.art import icons
from game.art.lettering import width_of, write
from game.art.palette import ACCENT, BAD, FAINT, MUTED, TEXT
from game.battle.session import Session
from game.rules import engine
from game.rules.core.state import Action, State
from game.rules.deployment import Deployment
from game.rules.turn.activation import ChooseAction, EndActivation, use_icons
from game.rules.turn.rounds import Ready, Turn
from game.ui.battle.input.commands import Command, commands, idle_commands
from game.ui.battle.input.selection import Selection
from game.ui.battle.playback.player import Playback
from game.ui.battle.previews.preview import Preview
from game.ui.kit import Box, Ui, px

_ACTIVATE = Command("Activate", "a", "play", "Activate it now. Its first action would do so too.")
_HOLD = Command("Hold", "h", "pause", "Mark it ready, to activate with your next model, and pass.")
_END = Command("End", "return", "tick", "End this model's activation.")


class TurnControls(Protocol):
    """What the action bar shows, and what its buttons do."""

    session: Session
    playback: Playback
    skipping: bool

    @property
    def selection(self) -> Selection | None: ...

    @property
    def click(self) -> Preview | None: ...

    @property
    def waiting_for(self) -> str: ...

    @property
    def instruction(self) -> str: ...

    def commit(self, action: Action) -> None: ...

    def activate(self) -> None: ...

    def end_activation(self) -> None: ...

    def auto_deploy(self) -> None: ...

    def undo(self) -> None: ...

    def choose_rewind(self) -> None: ...

    def why_not_rewind(self) -> str | None: ...

    def ask_for_hint(self) -> None: ...


def action_bar(ui: Ui, rect: Box, controls: TurnControls) -> None:
    body, selection = ui.panel(rect, pad=6), controls.selection
    line = body.cut_top(26, 4)
    _aid_buttons(ui, line, controls)
    _actions_left(
        ui, line.cut_left(250), selection.view if selection else controls.playback.shown, selection
    )
    ui.canvas(line, partial(_instruction, controls))
    if controls.playback.shown.round == 0:
        _lay_out(ui, body, [_auto_deploy(controls, selection)], [])
    elif selection and selection.acting:
        _lay_out(ui, body, list(commands(selection, controls.commit)), _turn(controls, selection))
    else:
        reason = (
            "Select a model first." if selection and selection.candidates else controls.waiting_for
        )
        turn = [each._replace(disabled=reason) for each in (_ACTIVATE, _HOLD, _END)]
        _lay_out(ui, body, idle_commands(controls.playback.shown, reason), turn)


def _lay_out(ui: Ui, row: Box, left: list[Command], right: list[Command]) -> None:
    """Buttons lose their key caps, and then their icons, before they lose any of their words."""
    words = {c.label: width_of(c.label, px(15), "bold") / Box.scale for c in (*left, *right)}
    spare = (row.units[0] - sum(words.values()) - 12) / len(words) - 4
    for side, cut in ((left, row.cut_left), (right[::-1], row.cut_right)):
        for command in side:
            roomy = 74 + 24 * (len(command.key) > 1)
            ui.button(
                cut(words[command.label] + min(spare, roomy), 4),
                command.label,
                command.run,
                key=command.key,
                icon=command.icon if spare >= 64 else None,
                tip=command.tip,
                disabled=command.disabled,
                selected=command.selected,
                size=15,
            )


def _auto_deploy(controls: TurnControls, selection: Selection | None) -> Command:
    deploying = selection and isinstance(selection.decision, Deployment)
    tip = "Let the computer place the rest of this side's models."
    reason = None if deploying else controls.waiting_for
    return Command("Auto-deploy", "a", "robot", tip, reason, controls.auto_deploy)


def _turn(controls: TurnControls, selection: Selection) -> list[Command]:
    assert selection.model
    hold, end = Ready(selection.model.id, hold=True), EndActivation()
    under_way = None if selection.unactivated else f"{selection.model.name} is already acting."
    no_hold = under_way or f"{selection.model.name} is already held."
    return [
        _ACTIVATE._replace(disabled=under_way, run=controls.activate),
        _HOLD._replace(
            disabled=engine.why_not(selection.state, hold)
            if isinstance(selection.decision, Turn)
            else no_hold,
            run=partial(controls.commit, hold),
        ),
        _END._replace(disabled=engine.why_not(selection.view, end), run=controls.end_activation),
    ]


def _actions_left(ui: Ui, row: Box, state: State, selection: Selection | None) -> None:
    active = (
        state.activation_of(selection.acting) if selection and selection.acting else state.active
    )
    actions, ap = (active.actions, active.ap) if active else (0, 0)
    ui.text(row.cut_left(50, 2), "Actions", 14, MUTED)
    pips = row.cut_left(50, 2)
    count = max(actions, state.battlefield.rules.actions)
    for index, cell in enumerate(pips.columns(max(count, 3), gap=0)[:count]):
        spot, colour = cell.centred(height=cell.units[0]), TEXT if index < actions else (64, 58, 50)
        ui.icon(spot, "action", colour, tip=f"Actions left: {actions}")
    usable = []
    if active:
        usable = [
            i for i in use_icons(state, state.models[active.model]) if i not in active.icons_used
        ]
    tip = f"Action Points: {ap}. One buys a quick action: {', '.join(usable) or 'no icon is left'}."
    ui.text(row.cut_left(22, 0), "AP", 14, MUTED, tip=tip)
    ui.image(row.cut_left(16, 2), icons.icon("ap", px(16), ACCENT if ap else FAINT), tip=tip)
    ui.text(row.cut_left(16, 6), str(ap), 16, ACCENT if ap else FAINT, face="title", tip=tip)
    if selection and ap and isinstance(state.waiting, ChooseAction):
        ui.toggle(
            row,
            "Quick",
            selection.pace == "quick",
            partial(setattr, selection, "quick"),
            key="q",
            tip=f"Pay for the next action with 1 AP, at a penalty. {tip}",
            disabled=None if actions else "With no actions left, every action is quick.",
        )


def _aid_buttons(ui: Ui, line: Box, controls: TurnControls) -> None:
    speed = ui.app.settings.animation_speed
    faster = next((step for step in (1, 2, 4) if step > speed), 1)
    ui.button(
        line.cut_right(64, 4),
        "Speed",
        lambda: ui.app.change_settings(animation_speed=faster),
        text=f"{speed:g}×",
        icon="fast",
        key=".",
        tip="The speed of the animations.",
        size=14,
    )
    spot = line.cut_right(100, 4)
    ui.button(
        line.cut_right(132, 4),
        "Undo",
        controls.undo,
        key="ctrl+z",
        icon="undo",
        tip="Take back your last decision.",
        disabled=controls.session.why_not_undo(),
        size=14,
    )
    rewind, reason = controls.choose_rewind, controls.why_not_rewind()
    tip = "Go back to an earlier activation. Key: Ctrl+R"
    ui.button(line.cut_right(88), "Rewind", rewind, icon="first", tip=tip, disabled=reason, size=14)
    ui.shortcut("ctrl+r", partial(ui.app.toast, reason) if reason else rewind)
    if controls.selection:
        busy = "The hint is on its way." if controls.session.hinting else None
        tip = "Show what the AI would do in your place."
        ui.button(
            spot,
            "Hint",
            controls.ask_for_hint,
            key="f2",
            icon="help",
            tip=tip,
            disabled=busy,
            size=14,
        )
    else:
        tip = "Skip the animations until a person has to decide."
        flip = partial(setattr, controls, "skipping", not controls.skipping)
        ui.button(spot, "Skip", flip, key="space", tip=tip, selected=controls.skipping, size=14)


def _instruction(controls: TurnControls, target: pygame.Surface, line: Box) -> None:
    refused = controls.click and controls.click.refusal
    write(target, controls.instruction, line, px(16), BAD if refused else TEXT)
