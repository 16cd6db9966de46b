"""Pydantic's errors in a player's words: what is wrong, and what would be right."""

import re
from collections.abc import Iterator

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.content.errors import Fault, quoted, suggest

_MAPPING = "keys and values, such as {key: value}"
_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "an ordinary number",
    "bool": "true or false",
    "string": "one piece of text (in quotes, if it holds brackets or a colon)",
    "tuple": "a list in square brackets",
    "dict": _MAPPING,
    "model": _MAPPING,
}
_BOUNDS = {"ge": "at least", "gt": "more than", "le": "at most", "lt": "less than"}


def explain(error: ValidationError) -> Iterator[Fault]:
    details = error.errors(include_url=False)
    # A list whose items failed is also called too short, which would only mislead.
    parents = {found["loc"][:end] for found in details for end in range(len(found["loc"]))}
    for found in details:
        if found["type"] != "too_short" or found["loc"] not in parents:
            yield Fault(found["loc"], _message(found))


def _message(error: ErrorDetails) -> str:
    kind, value, context = error["type"], error["input"], error.get("ctx", {})
    keys = [step for step in error["loc"] if isinstance(step, str)]
    key = quoted(keys[-1]) if keys else "this"
    if kind == "value_error":
        return str(context["error"])
    if kind == "missing":
        if isinstance(error["loc"][-1], int):
            return f"{key} has too few values; {_pair(keys)}"
        return f"{key} is missing{f' from {quoted(keys[-2])}' if keys[1:] else ''}; add it"
    if kind == "union_tag_not_found":
        return f"'kind' is missing from an item of {key}; add it"
    if kind == "union_tag_invalid":
        kinds = re.findall(r"'(\w+)'", context["expected_tags"])
        return f"unknown kind {quoted(context['tag'])}; {suggest(context['tag'], kinds)}"
    if kind == "literal_error":
        choices = re.findall(r"'(\w+)'", context["expected"]) or [context["expected"].lower()]
        fix = suggest(value if isinstance(value, str) else "", choices)
        if keys[-1:] == ["[key]"]:
            return f"unknown key {quoted(value)}; {fix}"
        return f"{key} cannot be {_shown(value)}; {fix}"
    if keys[-1:] == ["[key]"]:
        key = "an id"
    if kind.startswith(("greater_than", "less_than")):
        bound, limit = next(iter(context.items()))
        return f"{_shown(value)} is out of range for {key}; make it {_BOUNDS[bound]} {limit:,g}"
    if kind == "too_long":
        if context["max_length"] == 2:
            return f"{key} has too many values; {_pair(keys)}"
        return f"{key} is past the limit of {context['max_length']:,} items; remove some"
    if kind in ("too_short", "string_too_short"):
        return f"{key} is empty; fill it in"
    if kind == "string_too_long":
        return f"{key} is too long; keep it to {context['max_length']:,} characters"
    if kind == "tuple_type" and keys and keys[-1] in ("at", "points", "sites", "sides"):
        return f"{key} cannot be {_shown(value)}; {_pair(keys)}"
    if expected := _EXPECTED.get(kind.split("_")[0]):
        return f"{key} cannot be {_shown(value)}; write {expected}"
    return f"{key} cannot be {_shown(value)}; {error['msg'].lower()}"


def _pair(keys: list[str]) -> str:
    return "list exactly two sides" if keys[-1:] == ["sides"] else "write a position as [x, y]"


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return "a mapping"
    return "a list" if isinstance(value, list | tuple) else quoted(value)
