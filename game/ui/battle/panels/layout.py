"""Where each panel of the battle screen goes."""

from typing import NamedTuple

from game.ui.kit import Box

GAP = 5
_LEFT, _RIGHT = (196, 260), (334, 470)
"""The least and the most width of each column."""
_RECORD = 200
"""The least height of the dice and the log in the narrow column."""


class ScreenLayout(NamedTuple):
    """The table has the window's full height above the action bar, and the columns flank it."""

    score: Box
    roster: Box
    tools: Box
    view: Box
    top: Box
    """The place for whose turn it is, and the menu."""
    card: Box
    arms: Box
    record: Box
    """The place for the dice tray and the log."""
    bar: Box

    @classmethod
    def of(cls, window: Box, shape: float, roster: float) -> "ScreenLayout":
        """`shape` is the table's width over its depth. The columns take what it cannot use.

        `roster` is the height that the roster needs. The dice and the log take what it leaves, if
        that is enough, so that a model's rules have the more room.
        """
        room = window.inset(GAP)
        bar = room.cut_bottom(78, GAP)
        width, height = room.units
        slack = max(width - _LEFT[0] - _RIGHT[0] - 2 * GAP - height * shape, 0)
        left = room.cut_left(min(_LEFT[0] + slack * 0.35, _LEFT[1]), GAP)
        right = room.cut_right(min(_RIGHT[0] + slack * 0.65, _RIGHT[1]), GAP)
        score, tools = left.cut_top(56, GAP), left.cut_bottom(26, GAP)
        top, spare = right.cut_top(36, GAP), max(height - 627, 0)
        card = right.cut_top(228 + min(spare * 0.35, 90), GAP)
        if (unused := left.units[1] - roster - GAP) >= _RECORD:
            record = left.cut_bottom(unused, GAP)
        else:
            record = right.cut_bottom(150 + spare * 0.25, GAP)
        return cls(score, left, tools, room, top, card, right, record, bar)
