"""A rule as an outline of lists and numbers. It knows no word: the schema says what there is."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import partial, reduce
from operator import getitem
from typing import Any

from game.art.palette import ACCENT, LINE, MUTED, TEXT
from game.art.picture import plate
from game.content.editing.rewrite import Plain
from game.content.editing.vocabulary import (
    Record,
    Several,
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
                remove = None if entry.required else partial(self._remove, (*path, key))
                self._place(entry.shape, (*path, key), depth, key, entry.about, remove)

    def _place(
        self,
        shape: Shape,
        path: KeyPath,
        depth: int,
        caption: str,
        tip: str,
        remove: Action | None,
    ) -> None:
        row = partial(self._row, path, depth, tip=tip, remove=remove)
        if isinstance(shape, Value):
            self._value(row(caption), shape, path)
        elif isinstance(shape, Record):
            self._record(shape.form_of(self._get(path)), path, depth, caption, tip, remove)
        elif isinstance(shape, Table):
            self._hint(row(caption, add=partial(self._ask_row, shape, path)), path)
            for key in self._get(path):
                drop = partial(self._remove, (*path, key))
                self._place(shape.value, (*path, key), depth + 1, key, "", drop)
        else:
            self._several(shape, path, depth, caption, tip, remove)

    def _record(
        self,
        record: Record,
        path: KeyPath,
        depth: int,
        caption: str,
        tip: str,
        remove: Action | None,
    ) -> None:
        """The first value that it must have shares its row."""
        head = next((key for key, entry in record.entries.items() if entry.required), "")
        shape = record.entries[head].shape if head else None
        add = partial(self._ask_key, record, path)
        if isinstance(shape, Value):
            caption = f"{caption}: {head}" if caption else head
            self._value(
                self._row(path, depth, caption, tip or record.about, remove, add),
                shape,
                (*path, head),
            )
            self._entries(record, path, depth + 1, but=head)
        else:
            caption = caption or f"{int(path[-1]) + 1}."
            self._hint(self._row(path, depth, caption, tip or record.about, remove, add), path)
            self._entries(record, path, depth + 1)

    def _several(
        self,
        shape: Several,
        path: KeyPath,
        depth: int,
        caption: str,
        tip: str,
        remove: Action | None,
    ) -> None:
        items, add = self._get(path), partial(self._ask_item, shape.item, path)
        drops = [partial(self._remove, (*path, place)) for place in range(len(items))]
        if isinstance(shape.item, Value) and items:
            spot = self._row(path, depth, caption, tip, drops[0] if items[1:] else remove, add)
            self._value(spot, shape.item, (*path, 0))
            for place in range(1, len(items)):
                self._place(shape.item, (*path, place), depth, "", "", drops[place])
            return
        self._hint(self._row(path, depth, caption, tip, remove, add), path)
        for place, drop in enumerate(drops):
            self._place(shape.item, (*path, place), depth + 1, "", "", drop)

    def _row(
        self,
        path: KeyPath,
        depth: int,
        caption: str,
        tip: str = "",
        remove: Action | None = None,
        add: Action | None = None,
    ) -> Box:
        """Cut a row, with its caption and its buttons, and return the room for its control."""
        row = self.column.cut_top(_ROW, 4)
        for verb, icon, action in (("Remove", "cross", remove), ("Add to", "plus", add)):
            spot, label = row.cut_right(_ROW, 3), f"{verb} {_label(path)}"
            if action:
                words = f"{verb} {_spoken(caption)}".removesuffix(" ")
                self.ui.button(
                    spot, label, action, text="", icon=icon, tip=words, disabled=self.locked
                )
        left = row.cut_left(_CAPTION, 4)
        left.cut_left(min(depth * _INDENT, _CAPTION / 2), 0)
        colour = TEXT if depth else ACCENT
        self.ui.text(left, _spoken(caption), 15, colour, face="bold", tip=tip)
        return row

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
