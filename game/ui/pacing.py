"""How often the window draws: every frame while something happens, and seldom at rest."""

_LINGER = 0.5
"""The seconds after a change for which every frame is drawn. A tooltip appears within them."""
_RESTING_SHARE = 0.01
"""The share of a core that drawing may take at rest, which keeps the camp fire alight."""
_RESTING_GAP = 1 / 7


class Pacing:
    def __init__(self) -> None:
        self._since_change = self._since_drawn = self._cost = 0.0

    @property
    def resting(self) -> bool:
        return self._since_change > _LINGER

    @property
    def due(self) -> bool:
        """Whether this frame should be drawn."""
        gap = max(self._cost / _RESTING_SHARE, _RESTING_GAP)
        return not self.resting or self._since_drawn >= gap

    def wait(self, seconds: float) -> None:
        self._since_change += seconds
        self._since_drawn += seconds

    def wake(self) -> None:
        """Something that shows may have changed."""
        self._since_change = 0

    def drew(self, cost: float) -> None:
        """A frame was drawn, in so many seconds of CPU time."""
        self._since_drawn, self._cost = 0, cost
