"""Hands a file or a folder to the user's own programs."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from game.ui.kit import SceneHost

_REFUSAL_SECONDS = 0.4


def show_on_desktop(app: SceneHost, path: Path) -> None:
    """Open it as a double click would. The toast gives the path, in case nothing appears."""
    try:
        _hand_over(path)
    except OSError:
        app.toast(f"No program is set to open it. Find it at {path}", bad=True)
    else:
        app.toast(f"Opening {path}")


def _hand_over(path: Path) -> None:
    if sys.platform == "win32":
        os.startfile(path)
    else:
        opener = ["open", *["-t"] * path.is_file()] if sys.platform == "darwin" else ["xdg-open"]
        quiet = subprocess.DEVNULL
        process = subprocess.Popen(
            [*opener, path.absolute()], stdin=quiet, stdout=quiet, stderr=quiet
        )
        with suppress(subprocess.TimeoutExpired):  # Some openers last as long as the editor.
            if process.wait(_REFUSAL_SECONDS):
                raise OSError("no program took the file")
