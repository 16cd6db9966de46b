"""The packs and sheets that are installed, beside the making of new ones."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import platformdirs

from game.art.palette import BAD, MUTED
from game.content.errors import BadInput
from game.content.library import Library
from game.content.loading.files import PACK_SUFFIX
from game.content.packs.installing import INSTALLABLE, installed_files, needing, remove
from game.content.packs.reading import read_paths
from game.content.text.phrases import capital
from game.ui.common.desktop import show_on_desktop
from game.ui.common.file_dialog import FileDialog
from game.ui.common.installed import Installed
from game.ui.kit import Box, Scene, Ui
from game.ui.kit.dialogs import Confirm, Message
from game.ui.packs.export_panel import ExportPanel
from game.ui.packs.install_dialog import InstallDialog, tally


class Shelved(NamedTuple):
    """An installed pack or sheet, in words."""

    path: Path
    title: str
    holds: str
    fault: str
    clashes: bool


def _shelved(path: Path, library: Library) -> Shelved:
    files = read_paths([path])
    keys = [(card.section, card.id) for file in files for card in file.raw_cards]
    keys += [("scenarios", file.path.stem) for file in files if file.scenario]
    inside = {path, *(file.path for file in files)}
    faults = [found for found in library.problems if found.file in inside]
    faults += [found for file in files for found in file.problems]
    pack = files[0].pack if files else None
    fault = f"Skipped: {faults[0].message}." if faults else ""
    clashes = bool(pack and faults and faults[0].file == path)
    return Shelved(path, str(pack or path.name), f"{capital(tally(keys))}.", fault, clashes)


class PacksScene(Scene):
    def __init__(self, installed: Installed) -> None:
        self.installed, self.export = installed, ExportPanel(installed)
        self.shelf: list[Shelved] = []
        self.folder = platformdirs.user_downloads_path()

    def enter(self) -> None:
        self.shelf = [_shelved(path, self.installed.library) for path in installed_files()]

    def resume(self) -> None:
        self.installed.reload()
        self.enter()
        self.refresh()

    def build(self, ui: Ui) -> None:
        shelf, cards, form = ui.page("Packs and sheets", back=self.close).columns(
            40, 30, 30, gap=10
        )
        self._installed(ui, ui.panel(shelf, "Installed"))
        self.export.build_list(ui, ui.panel(cards, "Choose what to send"))
        self.export.build_form(ui, ui.panel(form, "Send it"))

    def _installed(self, ui: Ui, box: Box) -> None:
        words = "Or drop a .zip, .xlsx or .csv file on this window."
        ui.text(box.cut_bottom(20, 4), words, 14, MUTED, align="centre")
        pick = FileDialog("Install a pack or a sheet", self.folder, self._offer, INSTALLABLE)
        ui.button(
            box.cut_bottom(40), "Install a file", partial(self.app.push, pick), key="i", icon="plus"
        )
        if not self.shelf:
            words = (
                "Nothing yet. A pack is one file of cards, scenarios and pictures. A sheet is a"
                " spreadsheet with a row for each card."
            )
            ui.paragraph(box, words, 15, MUTED)
            return
        with ui.scroll(box, "Installed") as column:
            for number, each in enumerate(self.shelf, 1):
                self._entry(ui, column, each, number)

    def _entry(self, ui: Ui, column: Box, each: Shelved, number: int) -> None:
        row = column.cut_top(32, 2)
        ask, tip = partial(self._ask_to_remove, each), f"Remove {each.path.name}"
        ui.button(row.cut_right(36, 4), f"Remove {number}", ask, text="", icon="bin", tip=tip)
        if each.clashes:
            offer = partial(self._offer, each.path)
            ui.button(row.cut_right(110), f"Keep both {number}", offer, text="Keep both", size=15)
        elif each.path.suffix.lower() != PACK_SUFFIX:
            edit, tip = partial(show_on_desktop, self.app, each.path), "Open it, to edit it"
            ui.button(row.cut_right(36), f"Edit {number}", edit, text="", icon="edit", tip=tip)
        ui.text(row, each.title, 17, face="bold", tip=str(each.path))
        ui.paragraph(column, each.fault or each.holds, 14, BAD if each.fault else MUTED, gap=14)

    def _offer(self, path: Path) -> None:
        self.folder = path.parent
        self.app.push(InstallDialog(path))

    def _ask_to_remove(self, each: Shelved) -> None:
        text = f"{each.path} is deleted. Saved battles keep their own copies of its cards."
        if users := needing(each.path, self.installed.library):
            names = ", ".join(Path(user).name for user in users)
            text += f"\n\nThese need its cards, and would be skipped: {names}."
        delete = partial(self._remove, each.path)
        self.app.push(Confirm(f"Remove {each.title}?", text, "Remove", delete, danger=True))

    def _remove(self, path: Path) -> None:
        try:
            remove(path)
        except BadInput as error:
            self.app.push(Message("It was not removed", str(error)))
        self.resume()
