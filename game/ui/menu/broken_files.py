"""The notice about the user's files that are broken."""

from functools import partial

from game.content import folders
from game.content.text.phrases import counted
from game.ui.common.desktop import show_on_desktop
from game.ui.common.installed import Installed
from game.ui.kit import Box, Ui
from game.ui.kit.dialogs import Question
from game.ui.kit.widgets import Action


def skipped_files(ui: Ui, spot: Box, installed: Installed) -> None:
    """A button that says how many there are, and opens the reasons."""
    lead = "The game goes on without these files. Mend them, then check again."
    text = "\n\n".join([lead, *map(str, installed.problems)])
    answers: dict[str, Action] = {
        "Check again": installed.reload,
        "Open folder": partial(show_on_desktop, ui.app, folders.user_folder()),
    }
    files = counted(len({problem.file for problem in installed.problems}), "file")
    ui.button(
        spot,
        "Skipped files",
        lambda: ui.app.push(Question("Skipped files", text, answers, cancel="Close")),
        text=f"{files} of yours skipped: see why",
        icon="warning",
        style="danger",
    )
