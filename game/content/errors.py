"""How every layer tells a user that their input is wrong."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from game.content.folders import pack_folder_of

MOST_PROBLEMS = 200

KeyPath = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


class Problem(NamedTuple):
    """Prints as `file:line: what is wrong, and what would be right`."""

    file: Path | str | None
    line: int | None
    message: str

    def __str__(self) -> str:
        if self.file is None:
            return self.message
        line = f":{self.line}" if self.line else ""
        return f"{short_path(self.file)}{line}: {self.message}"

    def as_warning(self) -> "Problem":
        return self._replace(message=f"warning: {self.message}")


class Fault(NamedTuple):
    """Something wrong with valid data, which the loader can trace to a line."""

    steps: KeyPath
    message: str


class BadInput(Exception):
    """Input that the user must fix. Takes one message, one problem or several."""

    def __init__(self, problems: str | Problem | Iterable[Problem]) -> None:
        if isinstance(problems, str):
            problems = Problem(None, None, problems)
        self.problems = [problems] if isinstance(problems, Problem) else list(problems)
        super().__init__("\n".join(map(str, self.problems)))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.problems,)


class NoCards(BadInput):
    """A sheet or a .zip that may be sound, but is not of cards. In a folder it is passed over."""


class NoTable(NoCards):
    """A spreadsheet with nothing like a card in it."""


class ProblemCollector:
    """Gathers problems so that all are told at once. It gives up on a flood of them."""

    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}

    @property
    def problems(self) -> list[Problem]:
        return sorted(self._problems, key=lambda found: (str(found.file), found.line or 0))

    def add(self, *problems: Problem) -> None:
        for problem in problems:
            if len(self._problems) == MOST_PROBLEMS:
                enough = f"stopped after {MOST_PROBLEMS} errors; fix these and check again"
                raise BadInput([*self.problems, Problem(problem.file, None, enough)])
            self._problems[problem] = None

    def raise_if_any(self) -> None:
        if self._problems:
            raise BadInput(self.problems)


def short_path(path: Path | str) -> str:
    """A path as the user would type it from the current folder, or within its pack."""
    if isinstance(path, Path) and (pack := pack_folder_of(path)):
        return path.relative_to(pack.parent).as_posix()
    if isinstance(path, Path) and path.is_relative_to(here := Path.cwd()):
        return str(path.relative_to(here))
    return str(path)


def quoted(value: object) -> str:
    text = " ".join(str(value)[:200].split())
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"


def nearest(word: str, choices: Iterable[str]) -> str | None:
    spelled = {choice.lower(): choice for choice in choices}
    matches = get_close_matches(word[:80].lower(), spelled, n=1)
    return spelled[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """The fix for a word that is not one of the choices: the nearest, or else a list of them."""
    choices = list(choices)
    if "," in word and word.split(",")[0].strip().lower() in choices:
        return "write a list in square brackets, such as [a, b]"
    if match := nearest(word, choices):
        return f"did you mean '{match}'?"
    if otherwise and not 0 < len(choices) <= 12:
        return otherwise
    return f"use {'one of ' * (len(choices) > 1)}{', '.join(choices)}"
