"""Choosing a file: `app.push(FileDialog("Open a force", folder, self.load, (".yaml",)))`."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.art.palette import BAD, MUTED
from game.ui.kit.dialogs import Confirm, Dialog
from game.ui.kit.layout import Box
from game.ui.kit.ui import Ui

_MOST_LISTED = 300


class FileDialog(Dialog):
    """Browse, or type or paste a path.

    Without `must_exist` it is for saving: it adds the first suffix, and asks before replacing.
    """

    size = (720, 560)

    def __init__(
        self,
        title: str,
        folder: Path,
        pick: Callable[[Path], object],
        suffixes: Sequence[str] = (),
        must_exist: bool = True,
        name: str = "",
    ) -> None:
        self.title, self.pick, self.name = title, pick, name
        self.suffixes, self.must_exist = tuple(suffixes), must_exist
        folder = folder.absolute()
        self._visit(next((f for f in (folder, *folder.parents) if os.path.isdir(f)), folder))  # noqa: PTH112

    def build_body(self, ui: Ui, body: Box) -> None:
        row = body.cut_top(32)
        top = "This is the top folder." * (self.folder.parent == self.folder)
        up = partial(self._visit, self.folder.parent)
        ui.button(row.cut_left(80), "Up", up, icon="up", disabled=top)
        ui.text(row, str(self.folder), 15, MUTED)
        row = body.cut_bottom(38)
        ui.button(
            row.cut_right(130),
            "Open" if self.must_exist else "Save",
            self._accept,
            key="return",
            style="primary",
            disabled="" if self.name.strip() else "Pick a file, or type its name.",
        )
        ui.button(row.cut_right(130), "Cancel", self.close, key="escape")
        ui.text(row, self.fault, 14, BAD, wrap=True, middle=True)
        spot = body.cut_bottom(34)
        ui.entry(
            spot, "File name", self.name, self.set("name"), placeholder="File name", limit=1000
        )
        with ui.scroll(body, f"Files in {self.folder}") as column:
            for is_file, name in self.listing[:_MOST_LISTED]:
                ui.button(
                    column.cut_top(30, 3),
                    f"File: {name}",
                    partial(self._click, name, is_file),
                    text=name,
                    icon="card" if is_file else "folder",
                    style="row",
                    selected=name == self.name,
                    size=15,
                )
            if (more := len(self.listing) - _MOST_LISTED) > 0:
                ui.paragraph(column, f"And {more} more: type the name to open one.", 15, MUTED)
            elif not self.listing:
                ui.paragraph(column, self._nothing_here(), 15, MUTED)

    def _nothing_here(self) -> str:
        return f"No {' or '.join(self.suffixes)} files here."

    def _suits(self, name: str) -> bool:
        return name.lower().endswith(self.suffixes or "")

    def _visit(self, folder: Path) -> None:
        self.folder, self.fault = folder, ""
        self.listing: list[tuple[bool, str]] = []
        try:
            with os.scandir(folder) as found:
                names = [(not f.is_dir(), f.name) for f in found if not f.name.startswith(".")]
        except OSError as error:
            self.fault = f"This folder cannot be read: {error.strerror}."
            return
        kept = (entry for entry in names if not entry[0] or self._suits(entry[1]))
        self.listing = sorted(kept, key=lambda entry: (entry[0], entry[1].casefold()))

    def _click(self, name: str, is_file: bool) -> None:
        if not is_file:
            self._visit(self.folder / name)
        elif name == self.name:
            self._accept()
        else:
            self.name = name

    def _accept(self) -> None:
        try:
            # File managers put quotes round a copied path.
            self._take((self.folder / Path(self.name.strip().strip('"')).expanduser()).resolve())
        except (OSError, ValueError, RuntimeError) as error:
            self.fault = f"That name cannot be used: {getattr(error, 'strerror', error)}."

    def _take(self, path: Path) -> None:
        if path.is_dir():
            self.name = ""
            self._visit(path)
            return
        if not self._suits(path.name) and not (self.must_exist and path.exists()):
            path = path.with_name(path.name + self.suffixes[0])
        finish = self.then(partial(self.pick, path))
        if self.must_exist and not path.is_file():
            self.fault = f"There is no file called {path.name} there."
        elif not path.parent.is_dir():
            self.fault = f"There is no folder called {path.parent.name}."
        elif not self.must_exist and path.exists():
            question = f"{path.name} already exists."
            self.app.push(Confirm("Replace it?", question, "Replace", finish, danger=True))
        else:
            finish()


class FolderDialog(FileDialog):
    """Browse, and name a folder to save in. It need not exist yet."""

    def __init__(self, title: str, folder: Path, pick: Callable[[Path], object], name: str) -> None:
        super().__init__(title, folder, pick, must_exist=False, name=name)

    def _nothing_here(self) -> str:
        return "No folders here."

    def _suits(self, name: str) -> bool:
        return False

    def _take(self, path: Path) -> None:
        if path.is_file():
            self.fault = f"{path.name} is a file. Give a folder's name."
        else:
            self.then(partial(self.pick, path))()
