"""A YAML file as a tree that knows its lines. Scalars stay text: the schema types them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from game.content.errors import BadInput, Problem, ProblemCollector, quoted

MOST_BYTES = 2_000_000
MOST_DEPTH = 50
MOST_VALUES = 200_000
MOST_TEXT = 4 * MOST_BYTES
"""The most characters in a file once its aliases are expanded."""

QUOTE_COLOURS = 'put the colour in quotes, as in "#3a7d44"'

_TOO_DEEP = f"nesting is past the limit of {MOST_DEPTH}; flatten it"
_PLAIN_TAGS = {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")
}
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_SYNTAX_FIXES = {
    "mapping values are not allowed": "put text that holds ': ' in quotes, or fix the indentation",
    "could not find expected ':'": "write 'key: value', with a space after the colon",
    "',' or ']'": "close the list with ], and put commas between its items",
    "',' or '}'": "close the braces with }, and put commas between their items",
    "end of stream": "close the quotes",
    "escape": "use single quotes round text that holds a backslash",
    "cannot start any token": "put text that starts with a symbol in quotes",
    "alphabetic or numeric": "put text that starts with * or & in quotes",
}


@dataclass(slots=True, eq=False)
class Node:
    """A value and where it was written. A value under a key has the key's line."""

    value: str | list[Node] | dict[str, Node] | None
    file: Path | None = None
    line: int | None = None
    quoted: bool = False
    merged: frozenset[str] = frozenset()
    """The keys that came by `<<`, which give way to those written here."""
    aliased: bool = False
    cell: str = ""
    """Its sheet, row and column, if it is from a spreadsheet."""

    @property
    def fields(self) -> dict[str, Node]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def items(self) -> list[Node]:
        """Its items, where one value stands for a list of one."""
        if self.value is None:
            return []
        return self.value if isinstance(self.value, list) else [self]

    def holding(self, value: str | list[Node] | dict[str, Node] | None) -> Node:
        return Node(value, self.file, self.line, self.quoted, cell=self.cell)

    def problem(self, message: str) -> Problem:
        return Problem(self.file, self.line, f"{self.cell}: {message}" if self.cell else message)

    def find(self, steps: Iterable[str | int]) -> Node:
        """The node at the end of these steps, passing over any that lead nowhere."""
        node = self
        for step in steps:
            if isinstance(step, str):
                node = node.fields.get(step, node)
            elif step < len(node.items):
                node = node.items[step]
        return node

    def walk(self) -> Iterator[Node]:
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting.extend(node.value if isinstance(node.value, list) else node.fields.values())

    def data(self) -> Any:
        """Plain lists, dicts and text. A key with no value is left out."""
        if isinstance(self.value, dict):
            return {key: node.data() for key, node in self.value.items() if node.value is not None}
        if isinstance(self.value, list):
            return [node.data() for node in self.value]
        return self.value


def node_of(data: Any, place: Node | None = None) -> Node:
    """Plain data as a tree, all of it said to be written at `place`."""
    place = place or Node(None)
    if isinstance(data, dict):
        return place.holding({str(key): node_of(value, place) for key, value in data.items()})
    if isinstance(data, list | tuple):
        return place.holding([node_of(item, place) for item in data])
    return Node(None if data is None else str(data), place.file, place.line, quoted=True)


def overlay(base: Node, changes: Node) -> Node:
    """Mappings merge key by key, at every depth. Anything else is replaced."""
    if not (isinstance(base.value, dict) and isinstance(changes.value, dict)):
        return changes
    merged = dict(base.value)
    for key, node in changes.value.items():
        merged[key] = overlay(merged[key], node) if key in merged else node
    return changes.holding(merged)


def read_document(path: Path, report: ProblemCollector) -> Node:
    """The tree of a YAML file.

    Raises BadInput if it cannot be read at all. Lesser problems go in the report.
    """
    return parse_document(read_bytes(path, MOST_BYTES), path, report)


def read_bytes(path: Path, most: int) -> bytes:
    """A file's bytes, but only one more than `most`. Raises BadInput."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise unreadable(path, error) from None


def unreadable(path: Path, error: OSError) -> BadInput:
    fix = "check its name" if isinstance(error, FileNotFoundError) else "give a readable file"
    return BadInput(Problem(path, None, f"cannot be read ({error.strerror}); {fix}"))


def parse_document(data: bytes, path: Path, report: ProblemCollector) -> Node:
    if len(data) > MOST_BYTES:
        raise BadInput(Problem(path, 1, "the file is over the limit of 2 MB; split it up"))
    try:
        return _Composer(data, path, report).document()
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        message = "this is not UTF-8 or UTF-16 text; save the file as plain text in UTF-8"
        raise BadInput(Problem(path, line, message)) from None
    except yaml.MarkedYAMLError as error:
        raise BadInput(_syntax_problem(error, data, path)) from None


def _syntax_problem(error: yaml.MarkedYAMLError, data: bytes, path: Path) -> Problem:
    assert error.problem_mark
    line, problem = error.problem_mark.line, error.problem or ""
    if "nesting" in problem:  # libyaml reads ahead, and can reach a limit of its own first.
        return Problem(path, line + 1, _TOO_DEEP)
    lines = data.replace(b"\0", b"").splitlines()
    if line < len(lines) and re.match(rb"[ -]*\t", lines[line]):
        return Problem(path, line + 1, "a tab is used as indentation; indent with spaces")
    if line < len(lines) and lines[line].startswith(b"```"):
        return Problem(path, line + 1, "``` is Markdown, not YAML; remove the lines that have it")
    # The error shows on that line, or on the next that is not blank or a comment.
    written = [n for n, text in enumerate(lines[: line + 1]) if text.strip()[:1] not in b"#"]
    for near in written[-2:]:
        if re.search(rb"(^ *|[:-])\xc2?\xa0", lines[near]):
            return Problem(path, near + 1, "this line has a no-break space; type an ordinary one")
        if re.search(rb"(?i)\{.*colou?r: +#", lines[near]):
            return Problem(path, near + 1, f"# starts a comment; {QUOTE_COLOURS}")
    # These show only later, so the place to look is where the unfinished thing began.
    if error.context_mark and re.search("flow (seq|map)|quoted|simple key", error.context or ""):
        line = error.context_mark.line
    fix = next(
        (fix for symptom, fix in _SYNTAX_FIXES.items() if symptom in problem),
        "check the indentation, and put text that holds punctuation in quotes",
    )
    return Problem(path, line + 1, f"this is not valid YAML ({problem}); {fix}")


class _Composer:
    """Builds the tree from the event stream, so that a limit stops it before any harm is done."""

    def __init__(self, data: bytes, path: Path, report: ProblemCollector) -> None:
        self._next = yaml.CSafeLoader(data).get_event
        self._path = path
        self._report = report
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}
        self._values = self._text = self._deepest = 0

    def document(self) -> Node:
        found = None
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 0)).value != "":
                if found:
                    raise BadInput(node.problem("a second document starts here; remove the '---'"))
                found = node
        if found is None:
            fix = "write something in it, or start from 'wasteland new'"
            raise BadInput(Problem(self._path, 1, f"this file is empty; {fix}"))
        return found

    def _node(self, event: Any, depth: int) -> Node:
        node = Node(None, self._path, event.start_mark.line + 1)
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, node, depth)
        if event.tag and event.tag not in _PLAIN_TAGS:
            message = f"the tag {quoted(event.tag)} is not allowed; remove it, or use quotes"
            raise BadInput(node.problem(message))
        values, text, deepest = self._values, self._text, self._deepest
        self._deepest = depth
        if kind is yaml.ScalarEvent:
            node.value, node.quoted = event.value.replace("\xa0", " ").strip(), bool(event.style)
            self._count(node, 1, len(event.value), depth)
            if event.style == '"' and CONTROL.search(event.value):
                message = "this text holds a control character; use single quotes round a backslash"
                raise BadInput(node.problem(message))
        else:
            self._count(node, 1, 0, depth + 1)
            if kind is yaml.MappingStartEvent:
                self._fill_mapping(node, depth + 1)
            else:
                node.value = items = []
                while type(item := self._next()) is not yaml.SequenceEndEvent:
                    items.append(self._node(item, depth + 1))
        if event.anchor:
            size = self._values - values, self._text - text, self._deepest - depth
            self._anchors[event.anchor] = (node, *size)
        self._deepest = max(deepest, self._deepest)
        return node

    def _alias(self, anchor: str, place: Node, depth: int) -> Node:
        if anchor not in self._anchors:
            message = f"*{anchor} refers to nothing above it; mark an earlier value with &{anchor}"
            raise BadInput(place.problem(message))
        node, values, text, height = self._anchors[anchor]
        self._count(place, values, text, depth + height)
        node.aliased = True
        return replace(node, line=place.line, aliased=False)

    def _count(self, node: Node, values: int, text: int, depth: int) -> None:
        self._values += values
        self._text += text
        if depth > self._deepest:
            self._deepest = depth
        if depth > MOST_DEPTH:
            raise BadInput(node.problem(_TOO_DEEP))
        if self._values > MOST_VALUES or self._text > MOST_TEXT:
            limit = f"{MOST_VALUES:,} values" if self._values > MOST_VALUES else "8 MB of text"
            message = f"the file is past the limit of {limit}, with aliases expanded; split it up"
            raise BadInput(node.problem(message))

    def _fill_mapping(self, node: Node, depth: int) -> None:
        fields: dict[str, Node] = {}
        merges: list[Node] = []
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = self._node(event, depth)
            self._values -= isinstance(key.value, str)  # A key is no value.
            value = self._node(self._next(), depth)
            value.line = key.line
            if not isinstance(key.value, str):
                self._report.add(key.problem("a key must be a word; check the brackets here"))
            elif key.value == "<<" and not key.quoted:
                merges += value.items
            elif key.value in fields:
                self._report.add(repeated_key(key.value, fields[key.value], value))
            else:
                fields[key.value] = value
        written = set(fields) if merges else None
        for merge in merges:
            if not isinstance(merge.value, dict):
                self._report.add(merge.problem("'<<' merges mappings; write it like '<<: *name'"))
            for name, value in merge.fields.items():
                fields.setdefault(name, value)
        node.value = fields
        if written is not None:
            node.merged = frozenset(fields.keys() - written)


def repeated_key(key: str, first: Node, again: Node) -> Problem:
    return again.problem(f"{quoted(key)} is repeated from line {first.line}; keep one of the two")
