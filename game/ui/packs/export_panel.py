"""Choosing cards and scenarios, and saving them as a pack or a spreadsheet."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs

from game.art.palette import MUTED
from game.content import folders
from game.content.editing.saving import fingerprint
from game.content.errors import BadInput
from game.content.loading.files import PACK_SUFFIX, SHEET_SUFFIXES
from game.content.packs.making import gather, write_pack
from game.content.packs.reading import Key
from game.content.schema.pack import PackInfo
from game.content.sheets.columns import id_from
from game.content.sheets.writing import write_sheet
from game.content.text.phrases import capital, counted
from game.ui.common.desktop import show_on_desktop
from game.ui.common.file_dialog import FileDialog
from game.ui.common.installed import Installed
from game.ui.kit import Box, SceneHost, Ui
from game.ui.kit.dialogs import Message, Question
from game.ui.packs.install_dialog import tally

_SHELVES = {"mine": "Mine", "packs": "From packs", "built in": "Built in"}
_LIMITS = {"name": 80, "author": 80, "version": 20}


class ExportPanel:
    def __init__(self, installed: Installed) -> None:
        self.installed = installed
        self.shelf = "mine"
        self.ticked: set[Key] = set()
        self.about = {"name": "", "author": "", "version": "1.0"}
        self.folder = platformdirs.user_documents_path()

    @property
    def chosen(self) -> list[Key]:
        """What is ticked and still there, in the order of the list."""
        return [key for key in self._everything() if key in self.ticked]

    def _everything(self) -> dict[Key, tuple[str, str]]:
        """The name and the shelf of each card and scenario."""
        library, found = self.installed.library, {}
        for section, cards in library.cards:
            for name, card in cards.items():
                source = library.sources[section][name]
                found[section, name] = card.name, _shelf(source.built_in, source.in_pack)
        for name, path in library.scenarios.items():
            in_pack = folders.pack_folder_of(path) is not None
            found["scenarios", name] = name, _shelf(path.parent == folders.SCENARIOS, in_pack)
        return found

    def build_list(self, ui: Ui, box: Box) -> None:
        ui.choice(box.cut_top(32, 6), "Show", _SHELVES, self.shelf, partial(setattr, self, "shelf"))
        shown = {key: name for key, (name, on) in self._everything().items() if on == self.shelf}
        if not shown:
            where = "Make some in the card workshop." if self.shelf == "mine" else "Install one."
            ui.paragraph(box, f"There are none yet. {where}", 15, MUTED)
            return
        every, none = box.cut_bottom(32).columns(2, gap=4)
        ui.button(every, "Tick all", partial(self.ticked.update, shown), size=15)
        ui.button(none, "Tick none", self.ticked.clear, size=15)
        with ui.scroll(box, f"Cards: {self.shelf}") as column:
            last = ""
            for key, name in shown.items():
                if key[0] != last:
                    last = key[0]
                    ui.text(column.cut_top(22, 2), last.upper(), 13, MUTED, face="title")
                label, tick = f"Tick {key[0]}: {key[1]}", partial(self._tick, key)
                ui.toggle(column.cut_top(28, 2), label, key in self.ticked, tick, text=name)

    def build_form(self, ui: Ui, box: Box) -> None:
        chosen, app = self.chosen, ui.app
        words = f"{capital(tally(chosen))}." if chosen else "Tick what to send."
        ui.text(box.cut_top(62), words, 16, wrap=True)
        ui.paragraph(
            box, "Pictures go with them, and any cards of yours that they need.", 15, MUTED
        )
        ui.heading(box, "A pack, for a friend")
        for key, limit in _LIMITS.items():
            spot, change = (
                ui.field(box, capital(key), width=70),
                partial(self.about.__setitem__, key),
            )
            ui.entry(spot, capital(key), self.about[key], change, limit=limit)
        nameless = "Give the pack a name." * (not self.about["name"].strip())
        ui.button(
            box.cut_top(40, 22),
            "Save the pack",
            partial(self._ask_where, app, "Save the pack", (PACK_SUFFIX,), self._write_pack),
            icon="save",
            style="primary",
            disabled=nameless if chosen else "Tick a card or a scenario.",
        )
        ui.heading(box, "A sheet, to edit")
        ui.paragraph(
            box, "A row for each card, as .xlsx or .csv. It holds no scenarios.", 15, MUTED
        )
        ui.button(
            box.cut_top(40),
            "Save the sheet",
            partial(self._ask_where, app, "Save the sheet", SHEET_SUFFIXES, self._write_sheet),
            icon="chart",
            disabled="" if self._cards() else "Tick a card.",
        )

    def _tick(self, key: Key, is_on: bool) -> None:
        (self.ticked.add if is_on else self.ticked.discard)(key)

    def _cards(self) -> list[Key]:
        return [key for key in self.chosen if key[0] != "scenarios"]

    def _ask_where(
        self,
        app: SceneHost,
        title: str,
        suffixes: tuple[str, ...],
        write: Callable[[Path], list[str]],
    ) -> None:
        def save(path: Path) -> None:
            self.folder = path.parent
            try:
                text = "\n\n".join(map(capital, write(path)))
            except BadInput as error:
                app.push(Message("It was not saved", str(error)))
                return
            answers = {"Open folder": partial(show_on_desktop, app, path.parent)}
            app.push(Question(f"{path.name} is ready", text, answers, cancel="Close"))

        name = id_from(self.about["name"].strip() or "my cards")[:45] + suffixes[0]
        app.push(FileDialog(title, self.folder, save, suffixes, False, name))

    def _write_pack(self, path: Path) -> list[str]:
        library = self.installed.library
        scenarios = [name for section, name in self.chosen if section == "scenarios"]
        contents = gather(self._cards(), scenarios, library)
        info = PackInfo.model_validate({key: text.strip() for key, text in self.about.items()})
        done = write_pack(path, info, contents, library, fingerprint(path))
        return [f"It is in {path.parent}. A friend drops it on their window.", *done.warnings]

    def _write_sheet(self, path: Path) -> list[str]:
        done = write_sheet(path, self._cards(), self.installed.library)
        how = "Once you have edited it, drop it on this window."
        return [
            f"It has {counted(done.cards, 'card')}, and is in {path.parent}. {how}",
            *done.warnings,
        ]


def _shelf(built_in: bool, in_pack: bool) -> str:
    return "built in" if built_in else "packs" if in_pack else "mine"
