"""The in-battle menu: the briefing, keys, saving, settings and conceding."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.art.palette import MUTED
from game.battle.autosaves import named_path
from game.battle.battle import Battle
from game.battle.saves import save_battle
from game.battle.seats import LONGEST_NAME
from game.battle.session import Session
from game.content.editing.saving import GuardedFile, name_fault
from game.content.errors import BadInput
from game.rules.core.state import Action
from game.rules.engine import Concede
from game.ui.battle.panels.dice_and_log import LogDialog
from game.ui.common.briefing import show_briefing
from game.ui.common.settings_dialog import SettingsDialog
from game.ui.kit import Box, SceneHost, Ui
from game.ui.kit.dialogs import AskText, Confirm, Dialog, Message
from game.ui.router import make_scene

_KEYS = {
    "Tab": "Next model",
    "Wheel, + −": "Zoom",
    "T": "Next target",
    "Right-drag": "Pan, as the arrows do",
    "1 to 9": "Weapons and abilities",
    "0": "Whole table",
    "Shift-click": "Lay a waypoint",
    "Hold R": "Measure",
    "Right-click": "A model's cards, or cancel",
    "Space": "Skip animations",
}


def open_rules(app: SceneHost) -> None:
    app.push(make_scene("rules"))


def save_as(app: SceneHost, battle: Battle) -> None:
    def write(file: GuardedFile) -> None:
        try:
            news = save_battle(battle, file)
        except BadInput as error:
            app.push(Message("Not saved", str(error)))
        else:
            if news:
                app.push(Message("Saved as a copy", news))
            else:
                app.toast(f"Saved as {file.path.stem}.")

    def write_if_free(name: str) -> None:
        file = GuardedFile(named_path(name))
        if file.path.exists():
            text = f"There is already a save called {name}."
            app.push(Confirm("Replace it?", text, "Replace", partial(write, file), danger=True))
        else:
            write(file)

    suggestion = f"{battle.setup.scenario.name[:60]}, round {battle.state.round}"
    start = "" if name_fault(suggestion) else suggestion
    app.push(
        AskText("Save the battle", "Name", start, write_if_free, verb="Save", fault=name_fault)
    )


class NamesDialog(Dialog):
    title = "Players' names"

    def __init__(self, battle: Battle, save: Callable[[], None]) -> None:
        self.battle, self.save, self.names = battle, save, list(battle.names)
        self.size = 560, 150 + 44 * len(battle.human_seats)

    def build_body(self, ui: Ui, body: Box) -> None:
        people = [(n, seat) for n, seat in enumerate(self.battle.seats) if seat.is_human]
        for place, seat in people:
            side = self.battle.state.battlefield.side_name(seat.side)
            ui.entry(
                ui.field(body, side, width=180, height=36),
                f"Name {place + 1}",
                self.names[place],
                partial(self.names.__setitem__, place),
                limit=LONGEST_NAME,
                focus=place == people[0][0],
            )
        row = body.cut_bottom(38)
        ui.button(row.cut_right(152), "OK", self.then(self._keep), key="return", style="primary")
        ui.button(row.cut_right(130), "Cancel", self.close, key="escape")

    def _keep(self) -> None:
        self.battle.names = self.names
        self.save()


class BattleMenu(Dialog):
    size = (920, 520)

    def __init__(
        self,
        session: Session,
        log: LogDialog,
        *,
        kept: bool,
        leave: Callable[[], None],
        play: Callable[[Action], None],
    ) -> None:
        """`kept` says whether the battle saves itself, and `leave` closes its screen."""
        self.session, self.battle, self.log = session, session.battle, log
        self.kept, self.close_battle, self.play = kept, leave, play
        self.title = self.battle.setup.scenario.name

    def build_body(self, ui: Ui, body: Box) -> None:
        self._buttons(ui, body.cut_right(220, 24))
        battle = self.battle
        keys = body.cut_bottom(140, 10)
        ui.heading(keys, "Mouse and keys")
        for cell, (key, use) in zip(keys.grid(len(_KEYS), 2, 20, 1), _KEYS.items(), strict=True):
            ui.text(cell.cut_left(90), key, 14, face="bold")
            ui.text(cell, use, 14, MUTED)
        with ui.scroll(body, "Briefing") as column:
            show_briefing(ui, column, battle.setup, 16)

    def _buttons(self, ui: Ui, column: Box) -> None:
        app = self.app
        first, second = self.battle.setup.scenario.sides
        ui.button(column.cut_top(40), "Resume", self.close, key="escape", style="primary")
        for label, action, key, icon in (
            ("Save as", partial(save_as, app, self.battle), "s", "save"),
            ("Log", partial(app.push, self.log), "l", "book"),
            ("Rules", partial(open_rules, app), "f1", "help"),
            (
                "Settings",
                partial(app.push, SettingsDialog((first.name, second.name))),
                "o",
                "settings",
            ),
        ):
            ui.button(column.cut_top(38), label, action, key=key, icon=icon)
        rename = partial(app.push, NamesDialog(self.battle, self.session.save))
        nobody = "No person is playing." * (not self.battle.human_seats)
        ui.button(column.cut_top(38), "Names", rename, key="n", icon="person", disabled=nobody)
        tip = "The battle is saved, to go on with later."
        tip = tip if self.kept else "A test fight is not saved."
        ui.button(
            column.cut_bottom(38), "Leave the battle", self.then(self._leave), key="q", tip=tip
        )
        side, reason = self._conceding()
        concede = self.then(partial(self._confirm_concession, side))
        ui.button(
            column.cut_bottom(38), "Concede", concede, key="c", style="danger", disabled=reason
        )

    def _leave(self) -> None:
        self.session.save()
        if self.session.unsaved:
            text = "The battle could not be saved. If you leave, its latest moves are lost."
            self.app.push(Confirm("Leave anyway?", text, "Leave", self.close_battle, danger=True))
        else:
            self.close_battle()

    def _conceding(self) -> tuple[int, str | None]:
        """The only person playing, or in hotseat the one whose decision it is."""
        battle = self.battle
        if battle.decision is None:
            return 0, "The battle is over." if battle.over else "Finish the roll first."
        people = battle.human_seats
        return (people[0].side, None) if people else (0, "Only a person can concede.")

    def _confirm_concession(self, side: int) -> None:
        field = self.battle.state.battlefield
        text = f"{field.side_name(side)} would give up, and {field.side_name(1 - side)} would win."
        concede = partial(self.play, Concede(side))
        self.app.push(Confirm("Concede the battle?", text, "Concede", concede, danger=True))
