"""The kinds of control on a card's form. Each hands `change` the card with its part changed."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from typing import Any, get_args

from game.art.palette import MUTED
from game.content.editing.rewrite import Plain
from game.content.text.phrases import capital
from game.ui.kit import Box, Ui

CAPTION = 88


def said(word: str) -> str:
    return "V.A.T.S." if word == "vats" else capital(word.replace("_", " "))


def options_of(choices: Any) -> dict[Any, str]:
    return {word: said(word) for word in get_args(choices)}


class Controls:
    """A place is the keys that lead to a value, as in `short.stick`."""

    def __init__(
        self, ui: Ui, column: Box, data: Plain, change: Callable[[Plain], object], locked: str
    ) -> None:
        """`locked` is the reason why nothing can be changed, if there is one."""
        self.ui, self.column = ui, column
        self.data, self.change, self.locked = data, change, locked

    def _get(self, place: str) -> Any:
        found: Any = self.data
        for key in place.split("."):
            found = (found or {}).get(key)
        return found

    def _put(self, place: str, value: Any) -> None:
        after = inner = deepcopy(self.data)
        *steps, last = place.split(".")
        for key in steps:
            inner = inner.setdefault(key, {})
        inner[last] = value
        if value is None:
            del inner[last]
        self.change(after)

    def _row(self, caption: str, height: float = 30) -> Box:
        return self.ui.field(self.column, caption, width=CAPTION, height=height)

    def _pairs(
        self, names: Sequence[str], width: float, say: Callable[[str], str] = said
    ) -> list[tuple[str, Box]]:
        cells = self.column.grid(len(names), 2, 28, gap=5)
        for name, cell in zip(names, cells, strict=True):
            self.ui.text(cell.cut_left(width, 2), say(name), 14, MUTED)
        self.column.cut_top(2)
        return list(zip(names, cells, strict=True))

    def _text(self, spot: Box, label: str, place: str, limit: int, multiline: bool = False) -> None:
        self.ui.entry(
            spot,
            label,
            str(self._get(place)),
            done=lambda text: self._put(place, text.strip()),
            limit=limit,
            multiline=multiline,
            disabled=self.locked,
        )

    def _number(
        self,
        spot: Box,
        label: str,
        place: str,
        low: int,
        high: int,
        text: str | None = None,
        put: Callable[[int], object] | None = None,
    ) -> Box:
        put, value = put or partial(self._put, place), self._get(place) or 0
        return self.ui.stepper(spot, label, value, put, low, high, text=text, disabled=self.locked)

    def _pick(
        self,
        spot: Box,
        label: str,
        place: str,
        options: dict[Any, str],
        put: Callable[[Any], object] | None = None,
    ) -> None:
        put = put or partial(self._put, place)
        self.ui.dropdown(spot, label, options, self._get(place), put, disabled=self.locked)

    def _ticks(self, title: str, place: str, choices: Any) -> None:
        self.ui.heading(self.column, title)
        names, chosen = get_args(choices), self._get(place)
        for name, cell in zip(names, self.column.grid(len(names), 3, 26, gap=2), strict=True):
            flipped = [n for n in chosen if n != name] if name in chosen else [*chosen, name]
            self.ui.toggle(
                cell,
                f"{place}: {said(name)}",
                name in chosen,
                partial(lambda value, _: self._put(place, value), flipped),
                text=said(name),
                disabled=self.locked,
            )
        self.column.cut_top(0)

    def _remove_button(self, spot: Box, label: str, key: str, place: int) -> None:
        rest = [item for number, item in enumerate(self._get(key)) if number != place]
        remove = partial(self._put, key, rest)
        self.ui.button(
            spot, label, remove, text="", icon="cross", tip="Remove", disabled=self.locked
        )
