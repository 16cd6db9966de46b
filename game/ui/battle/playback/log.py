"""The battle in words, with the AI's reasons."""

from bisect import bisect_left
from typing import NamedTuple

from game.art.fonts import Face
from game.art.lettering import wrapped
from game.art.palette import ACCENT, BAD, GOOD, MUTED, TEXT, Colour, team_colour
from game.battle.narration import narrate
from game.rules.core import events as ev
from game.rules.core.state import Event, State

_ROLLS = ev.SkillRolled, ev.ArmourRolled
"""The events that the dice tray spells out, and so the short log leaves out."""


class LogEntry(NamedTuple):
    position: int
    """The index of the battle's input that it came from."""
    text: str
    colour: Colour = MUTED
    face: Face = "body"
    is_roll: bool = False


class Log:
    def __init__(self) -> None:
        self.entries: list[LogEntry] = []
        self._lines: dict[tuple[int, int, bool], tuple[int, list[LogEntry]]] = {}

    def see(self, event: Event, state: State, position: int) -> None:
        if text := narrate(event, state):
            self.entries.append(
                LogEntry(position, text, *_style(event, state), isinstance(event, _ROLLS))
            )

    def add_reason(self, reason: str, position: int) -> None:
        self.entries.append(LogEntry(position, f"Why: {reason}", TEXT, "italic"))

    def cut(self, position: int) -> None:
        """Forget the input at this position, and all after it."""
        del self.entries[bisect_left(self.entries, position, key=lambda entry: entry.position) :]
        self._lines.clear()

    def lines(self, width: int, size: int, rolls: bool) -> list[LogEntry]:
        """The entries wrapped to a width. Only new ones are wrapped each time."""
        done, lines = self._lines.get((width, size, rolls), (0, []))
        for entry in self.entries[done:]:
            if rolls or not entry.is_roll:
                parts = wrapped(entry.text, width, size, entry.face)
                lines += [entry._replace(text=part) for part in parts]
        self._lines[width, size, rolls] = len(self.entries), lines
        return lines


def _style(event: Event, state: State) -> tuple[Colour, Face]:
    match event:
        case ev.RoundStarted() | ev.EventDrawn() | ev.BattleEnded():
            return ACCENT, "bold"
        case ev.Activated(model) | ev.ActivationHeld(model):
            return team_colour(state.models[model].side), "bold"
        case ev.Scored():
            return GOOD, "bold"
        case ev.Removed():
            return BAD, "bold"
        case ev.Attacked() | ev.Wounded() | ev.MarkerChanged() | ev.MineChanged():
            return TEXT, "body"
    return MUTED, "body"
