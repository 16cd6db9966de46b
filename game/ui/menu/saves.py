"""The list of saved battles: load one, watch it again, or delete it."""

from datetime import datetime
from functools import partial
from pathlib import Path

from game.art.models.figures import team_emblem
from game.art.palette import ACCENT, BAD, MUTED, TEXT, team_colour
from game.battle.autosaves import SaveSummary, all_saves, saves_folder
from game.battle.battle import Battle
from game.battle.saves import load_battle
from game.content.errors import BadInput
from game.content.text.phrases import capital
from game.ui.common.file_dialog import FileDialog
from game.ui.common.installed import Installed
from game.ui.common.previews import show_position
from game.ui.kit import Box, Scene, Ui, px
from game.ui.kit.dialogs import Confirm, Question
from game.ui.menu.launch import player_text, progress_text, resume, watch

FILTERS = {
    "All": lambda save: True,
    "Under way": lambda save: not (save.finished or save.fault),
    "Finished": lambda save: save.finished,
    "Named": lambda save: not save.automatic,
}


class SavesScene(Scene):
    def __init__(self, installed: Installed) -> None:
        self.filter = "All"
        self.saves: list[SaveSummary] = []
        self.chosen: Path | None = None
        self._loaded: tuple[SaveSummary, Battle | str] | None = None

    def enter(self) -> None:
        self.saves = list(all_saves())

    def resume(self) -> None:
        self.enter()

    def build(self, ui: Ui) -> None:
        page = ui.page("Saves and replays", back=self.close)
        listed = list(filter(FILTERS[self.filter], self.saves))
        save = next((s for s in listed if s.path == self.chosen), listed[0] if listed else None)
        details = ui.panel(page.cut_right(page.units[0] * 0.42, 10))
        box = ui.panel(page)
        top = box.cut_top(34, 10)
        tip = "A battle that was recorded or sent to you."
        ui.button(top.cut_right(160), "Open a file", self._browse, icon="folder", tip=tip, size=15)
        ui.choice(top, "Show", list(FILTERS), self.filter, self.set("filter"))
        if save is None:
            words = "Nothing here yet. Every battle saves itself as you play, and is listed here."
            ui.text(box, words, 17, MUTED, align="centre", wrap=True, middle=True)
            return
        with ui.scroll(box, f"{self.filter} saves") as column:
            for each in listed:
                self._row(ui, column.cut_top(52, 3), each, each is save)
        self._details(ui, details, save)

    def _row(self, ui: Ui, row: Box, save: SaveSummary, chosen: bool) -> None:
        choose = partial(self.set("chosen"), save.path)
        label = f"{'Autosave' if save.automatic else 'Save'}: {save.path.stem}"
        if not ui.button(row, label, choose, text=" ", style="row", selected=chosen).shown:
            return
        inside = row.inset(10, 4)
        icon = "warning" if save.fault else "flag" if save.finished else "play"
        state = "Damaged" if save.fault else capital(progress_text(save))
        ui.icon(inside.cut_left(22, 10), icon, BAD if save.fault else MUTED, tip=state)
        first, second = inside.rows(2, gap=0)
        ui.text(first.cut_right(170), state, 15, BAD if save.fault else TEXT, align="right")
        ui.text(first, save.name, 17, face="bold")
        when = f"{datetime.fromtimestamp(save.modified):%d %b %Y, %H:%M}"
        ui.text(second.cut_right(170), when, 14, MUTED, align="right")
        facts = ["Autosave" if save.automatic else save.scenario]
        facts.append(" against ".join(map(player_text, save.players)))
        ui.text(second, ": ".join(filter(None, facts)), 14, MUTED)

    def _details(self, ui: Ui, box: Box, save: SaveSummary) -> None:
        battle = self._battle(save)
        fault = battle if isinstance(battle, str) else ""
        row = box.cut_bottom(42, 10)
        delete = partial(self._confirm_delete, save)
        ui.button(row.cut_left(42), "Delete", delete, key="delete", icon="bin", text="")
        replay, load = row.columns(2)
        ui.button(
            replay,
            "Watch replay",
            partial(watch, self.app, save.path),
            key="return" if save.finished else "r",
            icon="first",
            style="primary" if save.finished else "normal",
            disabled=fault,
        )
        ui.button(
            load,
            "Load",
            partial(resume, self.app, save.path),
            text="See the result" if save.finished else "Play on",
            key="" if save.finished else "return",
            icon="play",
            style="normal" if save.finished else "primary",
            disabled=fault,
        )
        ui.text(box.cut_top(30), save.name, 24, ACCENT, face="title")
        if isinstance(battle, str):
            ui.text(box, f"{battle}\n\nThe file has been left as it is.", 16, BAD, wrap=True)
            return
        for side in (1, 0):
            row = box.cut_bottom(26, 4)
            ui.image(row.cut_left(20), team_emblem(side, px(20)))
            ui.text(row.cut_right(50), str(save.score[side]), 20, face="title", align="right")
            ui.text(row.cut_right(170), player_text(save.players[side]), 15, MUTED, align="right")
            ui.text(row, save.sides[side], 18, team_colour(side), face="bold")
        show_position(ui, box, battle)

    def _battle(self, save: SaveSummary) -> Battle | str:
        """The battle, or why it cannot be loaded."""
        if self._loaded is None or self._loaded[0] != save:
            try:
                self._loaded = save, save.fault or load_battle(save.path)
            except BadInput as error:
                self._loaded = save, str(error)
        return self._loaded[1]

    def _browse(self) -> None:
        folder = saves_folder() if saves_folder().is_dir() else Path.home()
        self.app.push(FileDialog("Open a saved battle", folder, self._offer, suffixes=(".json",)))

    def _offer(self, path: Path) -> None:
        answers = {
            "Play on": partial(resume, self.app, path),
            "Watch replay": partial(watch, self.app, path),
        }
        self.app.push(Question(path.name, "The file itself will not be changed.", answers))

    def _confirm_delete(self, save: SaveSummary) -> None:
        words = f"{save.name} and its replay will be gone for good."
        delete = partial(self._delete, save.path)
        self.app.push(Confirm("Delete this save?", words, "Delete", delete, danger=True))

    def _delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self.app.toast(f"It could not be deleted: {error.strerror}.", bad=True)
        self.enter()
