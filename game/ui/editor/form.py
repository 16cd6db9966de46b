"""Rows of controls, each of which edits one key of one thing."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from game.art.palette import MUTED
from game.content.errors import KeyPath
from game.content.schema.scenario import Scenario
from game.ui.editor import elements
from game.ui.editor.draft import ScenarioDraft
from game.ui.kit import Box, Ui

Edit = Callable[[Callable[[Scenario], Scenario]], None]
"""Makes a change as one step for Undo, or says why it cannot be made."""


class ElementForm:
    def __init__(
        self, ui: Ui, column: Box, draft: ScenarioDraft, edit: Edit, steps: KeyPath
    ) -> None:
        self.ui, self.column, self.draft, self.edit, self.steps = ui, column, draft, edit, steps
        self.thing = elements.get(draft.scenario, steps)

    def of(self, steps: KeyPath) -> "ElementForm":
        """A form for another thing, further down the same column."""
        return ElementForm(self.ui, self.column, self.draft, self.edit, steps)

    def change(self, **changes: Any) -> None:
        self.edit(lambda scenario: elements.changed(scenario, self.steps, **changes))

    def setter(self, key: str) -> Callable[[Any], None]:
        return lambda value: self.change(**{key: value})

    def row(self, caption: str) -> Box:
        row = self.column.cut_top(28, 5)
        self.ui.text(row.cut_left(84, 4), caption, 15, MUTED)
        return row

    def heading(self, title: str) -> None:
        self.ui.heading(self.column, title)

    def note(self, text: str) -> None:
        self.ui.paragraph(self.column, text, 14, MUTED, gap=6)

    def name(self, label: str = "Name", *, optional: bool = True) -> None:
        def done(text: str) -> None:
            if text.strip() or optional:
                self.change(name=text.strip() or None)

        self.ui.entry(self.row("Name"), label, self.thing.name or "", done=done, limit=80)

    def number(self, caption: str, key: str, low: int, high: int) -> None:
        value = getattr(self.thing, key)
        self.ui.stepper(self.row(caption), caption, value, self.setter(key), low, high)

    def inches(self, lengths: Mapping[str, tuple[float, Callable[[str], object]]]) -> None:
        """Show fields for typing lengths, by caption, two to a row."""
        cells = self.column.grid(len(lengths), 2, 28, gap=5)
        for cell, (caption, (value, change)) in zip(cells, lengths.items(), strict=True):
            self.ui.text(cell.cut_left(50, 2), caption, 15, MUTED)
            self.ui.entry(cell, caption, f'{round(value * 20) / 20:g}"', done=change, limit=8)

    def pick(
        self,
        caption: str,
        key: str,
        options: Mapping[Any, str],
        change: Callable[[Any], object] | None = None,
    ) -> None:
        value = getattr(self.thing, key)
        written = "As written" if value is not None else "Choose"
        change = change or self.setter(key)
        self.ui.dropdown(self.row(caption), caption, options, value, change, placeholder=written)

    def opens(self) -> None:
        """A switch for each door."""
        chosen = {name.casefold(): name for name in self.thing.opens}

        def switch(door: str, on: bool) -> None:
            others = [name for folded, name in chosen.items() if folded != door.casefold()]
            self.change(opens=(*others, *[door] * on))

        for door in elements.door_names(self.draft.scenario):
            spot, on = self.column.cut_top(26, 3), door.casefold() in chosen
            self.ui.toggle(spot, f"Opens {door}", on, partial(switch, door))


def worded(words: Iterable[str]) -> dict[Any, str]:
    return {word: word.replace("_", " ").capitalize() for word in words}
