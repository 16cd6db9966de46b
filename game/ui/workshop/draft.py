"""The card being edited in the workshop, kept in step with its file."""

from contextlib import suppress
from pathlib import Path

from game.content import folders
from game.content.editing.rewrite import Plain, plain, rewritten
from game.content.editing.user_file import UserFile
from game.content.errors import BadInput, Problem
from game.content.library import Library
from game.content.loading.files import CARD_SUFFIXES, files_in
from game.content.schema.cards import Card
from game.ui.common.installed import Installed


class CardDraft:
    def __init__(self, installed: Installed, section: str, card_id: str) -> None:
        self.installed, self.section, self.id = installed, section, card_id
        self.library = installed.library
        """The last one in which the card's file was sound."""
        self.earlier: Library | None = None
        """The one before the last change."""
        self.problems: list[Problem] = []
        source = self.library.sources[section][card_id]
        self.file = UserFile(source.file) if source.editable else None
        self._stamps = self._stamp_files()
        if self.file:
            self._reload()  # The form must start from what the file holds now.
            self.earlier = None

    @property
    def card(self) -> Card:
        card: Card = getattr(self.library.cards, self.section)[self.id]
        return card

    @property
    def locked(self) -> str:
        """Why the form cannot change it."""
        if self.file is None:
            source = self.library.sources[self.section][self.id]
            if source.built_in or source.in_pack:
                whose = "A built-in card" if source.built_in else "A pack's card"
                return f"{whose} never changes. Copy it, and change the copy."
            return f"Change it in {source.file.name} and save, or copy it and change the copy."
        return "Its file has errors. Mend them in your editor, and save." * bool(self.problems)

    def poll(self) -> bool:
        """Read the cards again if any of the user's files has changed, and say whether one had."""
        edited = bool(self.file and self.file.poll())
        if edited or self._stamp_files() != self._stamps:
            self._reload()
            return True
        return False

    def change(self, after: Plain) -> None:
        """Change the card and its file. Raises BadInput, and changes nothing, if it is invalid."""
        if self.locked or self.file is None:
            raise BadInput(self.locked)
        before = plain(self.card)
        if after != before:
            self.file.change(
                lambda data: rewritten(data, self.section, self.id, before, after), self.library
            )
            self._reload()

    def undo(self) -> None:
        assert self.file
        self.file.undo()
        self._reload()

    def _reload(self) -> None:
        self._stamps = self._stamp_files()
        self.installed.reload()
        library, path = self.installed.library, self.file.path if self.file else None
        self.problems = [problem for problem in self.installed.problems if problem.file == path]
        sources = library.sources[self.section]
        here = [name for name in sources if sources[name].file == path]
        if path and not self.problems and self.id not in here:
            renamed = [name for name in here if name not in self.library.sources[self.section]]
            if renamed:
                self.id = renamed[0]
            else:
                self.problems = [Problem(path, None, f"'{self.id}' is no longer read from it")]
        if not self.problems and self.id in sources:
            if library.cards != self.library.cards:
                self.earlier = self.library
            self.library = library

    def _stamp_files(self) -> dict[Path, tuple[int, int]]:
        places = [folders.user_folder() / "cards", *self.installed.extra]
        stamps = {}
        for path in (
            path for place in places for path in files_in(place, CARD_SUFFIXES) or [place]
        ):
            with suppress(OSError):
                stat = path.stat()
                stamps[path] = stat.st_mtime_ns, stat.st_size
        return stamps
