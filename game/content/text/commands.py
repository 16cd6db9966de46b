"""A command for the user to paste."""

import os
import shlex
import subprocess
from collections.abc import Sequence


def command_line(words: Sequence[object]) -> str:
    """A `wasteland` command, quoted so that it can be pasted into this system's shell."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["wasteland", *map(str, words)])
