"""One value of a card, from a cell as people type it and back."""

import re
import sys
import unicodedata
from typing import Any

import yaml

from game.content.errors import BadInput, ProblemCollector, quoted
from game.content.loading.schema_types import ListOf, MapOf, RecordOf, Scalar, record_of
from game.content.loading.yaml_tree import CONTROL, Node, parse_document
from game.content.schema.abilities import Ability
from game.content.schema.fields import keyword
from game.content.sheets.columns import Column
from game.content.sheets.grids import Unreadable, Value

_NOTHING = ("-", "–", "—", "n/a", "none")
_FLAGS = ("unique", "harmful")
_TRUTHS = {
    # A spreadsheet writes TRUE and FALSE to a CSV file in its own language.
    **dict.fromkeys(["x", "✓", "✔", "wahr", "vrai", "verdadero", "vero", "waar"], "yes"),
    **dict.fromkeys(["falsch", "faux", "falso", "onwaar"], "no"),
}


def text_of(value: Value) -> str:
    """A cell as the spreadsheet shows it."""
    if isinstance(value, Unreadable):
        return value.shown
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return re.sub(r"\r\n?", "\n", str(value)).replace("\xa0", " ").strip()


def read_cell(value: Value, column: Column, place: Node) -> Node:
    """The tree that YAML would have for this value. Raises BadInput."""
    if isinstance(value, Unreadable):
        raise BadInput(place.problem(value.why))
    text, kind = text_of(value), column.type
    if CONTROL.search(text):
        raise BadInput(place.problem("this text holds a control character; type it again"))
    if column.is_prose:
        return _quoted(text, place)
    if text.lower() in _NOTHING and column.keys not in (("move",), ("charge",)):
        return place.holding(None)
    if isinstance(kind, ListOf):
        return _read_list(text, column, kind, place)
    if isinstance(kind, MapOf | RecordOf) and ":" in text:
        return _read_yaml(text if "\n" in text or text[0] == "{" else f"{{{text}}}", place)
    if isinstance(kind, RecordOf) and len(column.keys) == 1:
        # A bare word stands for the first key: `red` is `{stick: red}`.
        return place.holding({next(iter(kind.fields)): place.holding(_number(text, place))})
    if text[0] == '"':
        return _read_yaml(text, place)
    if isinstance(kind, Scalar) and kind.is_text:
        return place.holding(text)
    if column.keys[0] in _FLAGS:
        text = _TRUTHS.get(text.lower(), text)
    return place.holding(_number(text, place))


def _quoted(text: str, place: Node) -> Node:
    node = place.holding(text)
    node.quoted = True
    return node


def _number(text: str, place: Node) -> str:
    """`4.0`, `4,0` and `4 caps` are 4. What is no number is left for the schema to judge."""
    bare = re.sub(
        r"(?i)^[$£€](?=\d)|(?<=\d) ?(caps?|mm|€)$", "", unicodedata.normalize("NFKC", text)
    )
    if re.fullmatch(r"[1-9]\d{0,2}([, ]\d{3}|\.\d00)", bare):
        fix = "write it with no thousands separator, and no zeros after a decimal point"
        raise BadInput(place.problem(f"{quoted(text)} can be read in two ways; {fix}"))
    if re.fullmatch(r"(?i)[+-]?\d+([.,]\d+(e[+-]?\d+)?|e[+-]?\d+)?", bare):
        return text_of(float(bare.replace(",", ".")))
    return text


def _read_list(text: str, column: Column, kind: ListOf, place: Node) -> Node:
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if all(line[0] == "{" and line.rstrip(",")[-1] == "}" for line in lines):
        return _read_yaml("[" + ",\n".join(line.rstrip(",") for line in lines) + "]", place)
    if column.keys == ("abilities",) and all(map(_is_prose, lines)):
        return place.holding([_in_words_only(line, place) for line in lines])
    if text[0] in '[{"' or (isinstance(kind.item, RecordOf) and ":" in text):
        return _read_yaml(text, place)
    if column.keys[-1] == "dice":
        between = r"[,;/+\s]"
    else:
        between = r"[,;/+\n]" if kind.item == Scalar() else r"[,;\n]"
    words = (word.strip() for word in re.split(between, text))
    return place.holding([place.holding(word) for word in words if word])


def _is_prose(line: str) -> bool:
    key, colon, _ = line.lstrip("- ").partition(":")
    is_key = colon and keyword(key) in record_of(Ability).fields
    return not is_key and line not in ("null", "~") and not re.search(r"[{}]|^\[", line)


def _in_words_only(line: str, place: Node) -> Node:
    """`Loud: Wakes the dead.` is a rule that is printed and not played."""
    named = re.fullmatch(r"([^:.]{1,40}): +(.+)", line)
    parts = {"name": named[1], "text": named[2]} if named else {"text": line}
    return place.holding({key: _quoted(part, place) for key, part in parts.items()})


def _read_yaml(text: str, place: Node) -> Node:
    assert place.file
    report = ProblemCollector()
    try:
        tree = parse_document(text.encode(errors="replace"), place.file, report)
        report.raise_if_any()
    except BadInput as error:
        raise BadInput(place.problem(found.message) for found in error.problems) from None
    for node in tree.walk():
        node.line, node.cell = place.line, place.cell
    return tree


def write_cell(value: Any, column: Column) -> Value:
    """A cell that reads back as this plain value. It is YAML only if words will not do."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return value
    if isinstance(value, str):
        if column.is_prose or not (value in (*_NOTHING, "null", "~") or value[0] == '"'):
            is_rating = column.keys[0] == "armour" and value.isdigit()
            return int(value) if is_rating else value
        return value if column.keys in (("move",), ("charge",)) else _flow(value, '"')
    if not isinstance(value, list) or not value:
        return _flow(value)
    if all(isinstance(item, dict) for item in value):
        return "\n".join(map(_flow, value))
    is_plain = all(isinstance(item, str) and _is_plain(item) for item in value)
    return ", ".join(value) if is_plain else _flow(value)


def _is_plain(word: str) -> bool:
    return word not in (*_NOTHING, "null") and bool(re.fullmatch(r"\w[\w -]*", word))


class _OneLine(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = '"' if "\n" in data else self.default_style
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_OneLine.add_representer(str, _OneLine.represent_str)


def _flow(value: Any, style: str | None = None) -> str:
    return yaml.dump(
        value,
        Dumper=_OneLine,
        default_style=style,
        default_flow_style=True,
        allow_unicode=True,
        sort_keys=False,
        width=sys.maxsize,
    ).strip()
