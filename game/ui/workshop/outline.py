"""A rule as an outline of lists and numbers. It knows no word: the schema says what there is."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import partial, reduce
from operator import getitem
from typing import Any, NamedTuple

from game.art.palette import ACCENT, LINE, MUTED, TEXT
from game.art.picture import plate
from game.content.editing.rewrite import Plain
from game.content.editing.vocabulary import (
    Record,
    Shape,
    Table,
    Value,
    as_text,
    first_value,
)
from game.content.errors import KeyPath
from game.content.schema.cards import Cards
from game.content.schema.fields import as_id
from game.ui.kit import Box, Ui
from game.ui.kit.dialogs import AskText, Dialog
from game.ui.kit.widgets import Action

_ROW, _CAPTION, _INDENT = 28, 190, 14
_MOST_STEPS = 200
"""A number with a wider range than this is typed."""


class _Row(NamedTuple):
    path: KeyPath
    depth: int
    caption: str = ""
    tip: str = ""
    required: bool = False


class Outline:
    """Each control hands `change` the whole rule. Its label is its place, as in `do.1.heal`."""

    def __init__(
        self,
        ui: Ui,
        column: Box,
        data: Plain,
        cards: Cards,
        change: Callable[[Plain], object],
        locked: str = "",
    ) -> None:
        self.ui, self.column, self.data, self.cards = ui, column, data, cards
        self.change, self.locked = change, locked

    def build(self, record: Record) -> None:
        self._entries(record, (), 0)
        spot, add = self.column.cut_top(32), partial(self._ask_key, record, ())
        self.ui.button(spot, "Add a word", add, icon="plus", size=15, disabled=self.locked)

    def _entries(self, record: Record, path: KeyPath, depth: int, but: str = "") -> None:
        for key in self._get(path):
            if key != but:
                entry = record.entries[key]
                self._show(entry.shape, _Row((*path, key), depth, key, entry.about, entry.required))

    def _show(self, shape: Shape, row: _Row) -> None:
        path = row.path
        if isinstance(shape, Value):
            self._value(self._cut(row), shape, path)
        elif isinstance(shape, Record):
            self._record(shape.form_of(self._get(path)), row)
        elif isinstance(shape, Table):
            self._hint(self._cut(row, partial(self._ask_row, shape, path)), path)
            for key in self._get(path):
                self._show(shape.value, _Row((*path, key), row.depth + 1, key))
        else:
            self._several(shape.item, row)

    def _record(self, record: Record, row: _Row) -> None:
        """The first value that it must have shares its row."""
        head = next((key for key, entry in record.entries.items() if entry.required), "")
        shape, path = record.entries[head].shape if head else None, row.path
        add, row = partial(self._ask_key, record, path), row._replace(tip=row.tip or record.about)
        if isinstance(shape, Value):
            row = row._replace(caption=f"{row.caption}: {head}" if row.caption else head)
            self._value(self._cut(row, add), shape, (*path, head))
            self._entries(record, path, row.depth + 1, but=head)
        else:
            row = row._replace(caption=row.caption or f"{int(path[-1]) + 1}.")
            self._hint(self._cut(row, add), path)
            self._entries(record, path, row.depth + 1)

    def _several(self, item: Shape, row: _Row) -> None:
        """The first of a list of values shares its row."""
        path, count = row.path, len(self._get(row.path))
        add, first, depth = partial(self._ask_item, item, path), 0, row.depth + 1
        if isinstance(item, Value) and count:
            row = row._replace(path=(*path, 0), required=False) if count > 1 else row
            self._value(self._cut(row, add), item, (*path, 0))
            first = 1
        else:
            self._hint(self._cut(row, add), path)
        for place in range(first, count):
            self._show(item, _Row((*path, place), depth))

    def _cut(self, row: _Row, add: Action | None = None) -> Box:
        """Cut a row, with its caption and its buttons, and return the room for its control."""
        box, caption = self.column.cut_top(_ROW, 4), _spoken(row.caption)
        remove = None if row.required else partial(self._remove, row.path)
        for verb, icon, action in (("Remove", "cross", remove), ("Add to", "plus", add)):
            spot, label = box.cut_right(_ROW, 3), f"{verb} {_label(row.path)}"
            if action:
                tip = f"{verb} {caption}".strip()
                self.ui.button(
                    spot, label, action, text="", icon=icon, tip=tip, disabled=self.locked
                )
        left = box.cut_left(_CAPTION, 4)
        left.cut_left(min(row.depth * _INDENT, _CAPTION / 2), 0)
        self.ui.text(left, caption, 15, TEXT if row.depth else ACCENT, face="bold", tip=row.tip)
        return box

    def _hint(self, spot: Box, path: KeyPath) -> None:
        if not self._get(path):
            self.ui.text(spot, "Add to it with +", 14, MUTED, align="right")
        else:  # It leads the eye from the caption to the buttons.
            rule = spot.centred(height=1)
            self.ui.image(rule, plate(rule.size, LINE, None, 0))

    def _value(self, spot: Box, shape: Value, path: KeyPath) -> None:
        ui, label, put = self.ui, _label(path), partial(self._put, path)
        text, low, high = as_text(self._get(path)), shape.low, shape.high
        if options := shape.options(self.cards):
            names = options if shape.section else {key: _spoken(key) for key in options}
            ui.dropdown(spot, label, names, text, put, placeholder=text, disabled=self.locked)
        elif shape.number is int and low is not None and high and high - low <= _MOST_STEPS:
            ui.stepper(spot, label, int(text), put, int(low), int(high), disabled=self.locked)
        else:
            hint = "A number" if shape.number else "Type it"
            ui.entry(
                spot, label, text, put, placeholder=hint, limit=shape.longest, disabled=self.locked
            )

    def _ask_key(self, record: Record, path: KeyPath) -> None:
        left = {key: each for key, each in record.entries.items() if key not in self._get(path)}

        def add(key: str) -> None:
            self._put((*path, key), first_value(left[key].shape, self.cards, left[key].default))

        self.ui.app.push(WordPicker({key: entry.about for key, entry in left.items()}, add))

    def _ask_item(self, item: Shape, path: KeyPath) -> None:
        def add(shape: Shape) -> None:
            self._put(path, [*self._get(path), first_value(shape, self.cards)])

        if isinstance(item, Record) and (verbs := item.verbs):
            about = {verb: form.about for verb, form in verbs.items()}
            self.ui.app.push(WordPicker(about, lambda verb: add(verbs[verb])))
        else:
            add(item)

    def _ask_row(self, table: Table, path: KeyPath) -> None:
        def add(key: str) -> None:
            if as_id(key) not in self._get(path):
                self._put((*path, as_id(key)), first_value(table.value, self.cards))

        if keys := table.key.options(self.cards):
            self.ui.app.push(
                WordPicker({key: "" for key in keys if key not in self._get(path)}, add)
            )
        else:
            self.ui.app.push(AskText(f"Add to {_spoken(str(path[-1]))}", "Name", "", add))

    def _get(self, path: KeyPath, data: Plain | None = None) -> Any:
        whole: Any = self.data if data is None else data
        return reduce(getitem, path, whole)

    def _put(self, path: KeyPath, value: Any) -> None:
        after = deepcopy(self.data)
        self._get(path[:-1], after)[path[-1]] = value
        self.change(after)

    def _remove(self, path: KeyPath) -> None:
        after = deepcopy(self.data)
        del self._get(path[:-1], after)[path[-1]]
        self.change(after)


class WordPicker(Dialog):
    """A list of words to search, each with its meaning."""

    title = "Add a word"
    size = (940, 620)

    def __init__(self, words: Mapping[str, str], pick: Callable[[str], object]) -> None:
        self.words, self.pick, self.query = words, pick, ""

    def build_body(self, ui: Ui, body: Box) -> None:
        ui.button(body.cut_bottom(38).cut_right(130), "Cancel", self.close, key="escape")
        spot, search = body.cut_top(32), self.set("query")
        ui.entry(spot, "Find a word", self.query, search, placeholder="Search", focus=True)
        wanted = _spoken(self.query).casefold().strip()
        found = [w for w, about in self.words.items() if wanted in f"{_spoken(w)} {about}".lower()]
        found.sort(key=lambda word: not _spoken(word).startswith(wanted))
        if found and wanted:
            ui.shortcut("return", self.then(partial(self.pick, found[0])))
        with ui.scroll(body, f"Words like {wanted}") as column:
            for word in found:
                row, pick = column.cut_top(30, 3), self.then(partial(self.pick, word))
                ui.button(row, f"Word: {word}", pick, text=_spoken(word), style="row", size=15)
                row.cut_left(160)
                ui.text(row.inset(6, 0), self.words[word], 14, MUTED)
            if not found:
                ui.paragraph(column, "There is no such word to add here.", 15, MUTED)


def _label(path: KeyPath) -> str:
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in path)


def _spoken(word: str) -> str:
    return word.replace("_", " ")
