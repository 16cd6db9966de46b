"""From a document's tree to a schema's model: keys as people type them, errors with lines."""

import unicodedata
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from game.content.errors import BadInput, ProblemCollector, nearest, quoted, suggest
from game.content.loading.error_messages import explain
from game.content.loading.schema_types import (
    ListOf,
    MapOf,
    RecordOf,
    Scalar,
    SchemaType,
    record_for,
    record_of,
)
from game.content.loading.yaml_tree import Node, read_document, repeated_key
from game.content.schema.fields import keyword

FORMAT = 1

Model = TypeVar("Model", bound=BaseModel)


def load_model(path: Path, model: type[Model]) -> Model:
    """Read a file that holds one schema, such as the ruleset. Raises BadInput."""
    report = ProblemCollector()
    node = without_format(normalise_keys(read_document(path, report), keyword, report))
    found = validate(normalise(node, record_of(model), report), model, report)
    report.raise_if_any()
    assert found is not None
    return found


def normalise_keys(node: Node, spell: Callable[[str], str], report: ProblemCollector) -> Node:
    """A mapping with its keys in their one true spelling."""
    if not isinstance(node.value, dict):
        return node
    fields: dict[str, Node] = {}
    for written, value in node.value.items():
        key = spell(written)
        if key not in fields:
            fields[key] = value
        elif written not in node.merged:
            report.add(repeated_key(written, fields[key], value))
    return node.holding(fields)


def without_format(node: Node) -> Node:
    """The mapping without its `format` key.

    A later format raises BadInput at once, since its other errors would only mislead.
    """
    if "format" not in node.fields:
        return node
    fields = dict(node.fields)
    stated = fields.pop("format")
    try:
        number = FORMAT if is_blank(stated) else float(str(stated.value))
    except ValueError:
        number = 0
    if number > FORMAT:
        message = f"this is format {number:g}, and this version reads format {FORMAT}"
        raise BadInput(stated.problem(f"{message}; upgrade Wasteland Skirmish to open it"))
    if number != FORMAT:
        raise BadInput(stated.problem(f"this is no format number; write 'format: {FORMAT}'"))
    return node.holding(fields)


def is_blank(node: Node, schema_type: SchemaType = None) -> bool:
    """Whether no value is given. Where text is expected, `Null` is a name like any other."""
    if not isinstance(node.value, str) or node.quoted:
        return node.value is None
    if isinstance(schema_type, Scalar) and schema_type.is_text:
        return node.value in ("", "~", "null")
    return node.value.lower() in ("", "~", "null")


def normalise(node: Node, schema_type: SchemaType, report: ProblemCollector) -> Node:
    """Respell keys, blank out empty values, and report and drop keys that do not belong."""
    if is_blank(node, schema_type):
        return node.holding(None)
    if isinstance(schema_type, ListOf):
        if not isinstance(node.value, list):
            return normalise(node, schema_type.item, report)
        if schema_type.most and len(node.value) > schema_type.most:
            # Said here, so that no time goes on reading them all.
            found = f"{len(node.value):,} items is past the limit of {schema_type.most:,}"
            raise BadInput([*report.problems, node.problem(f"{found}; remove some")])
        items = (normalise(item, schema_type.item, report) for item in node.value)
        if isinstance(schema_type.item, ListOf):  # Such as a die's blank face.
            return node.holding([item.holding(item.value or []) for item in items])
        return node.holding([item for item in items if item.value is not None])
    if isinstance(node.value, str):
        if isinstance(schema_type, Scalar) and schema_type.is_number and not node.value.isascii():
            return node.holding(node.value.replace("−", "-").replace("–", "-"))
        if isinstance(schema_type, Scalar) and schema_type.is_text and not node.value.isascii():
            # An accent typed apart from its letter must match, and be drawn, as the usual one.
            return node.holding(unicodedata.normalize("NFC", node.value))
        return node
    if not isinstance(node.value, dict) or schema_type is None or isinstance(schema_type, Scalar):
        return node
    if isinstance(schema_type, MapOf):
        fields = normalise_keys(node, schema_type.spell, report).fields
        return node.holding(
            {key: normalise(fields[key], schema_type.value, report) for key in fields}
        )
    node = normalise_keys(node, keyword, report)
    record = record_for(schema_type, node.find(["kind"]).value)
    return normalise_record(node, record, report) if record else node


def normalise_record(
    node: Node, record: RecordOf, report: ProblemCollector, also: Collection[str] = ()
) -> Node:
    """Tidy a respelled mapping. The keys in `also` are allowed and left as they are."""
    fields = {}
    for key, value in node.fields.items():
        if key in also:
            fields[key] = value
            continue
        if key not in record.fields:
            known = [*record.fields, *also]
            report.add(value.problem(unknown_key(key, value, known)))
            # Read it as the key that was meant, so that one slip makes one error.
            meant = nearest(key, record.fields)
            if meant is None or meant in node.fields or not record.requires(meant):
                continue
            key = meant
        schema_type = record.fields[key]
        is_name = (
            value.value == "null" and schema_type == Scalar(is_text=True) and record.requires(key)
        )
        fields[key] = value if is_name else normalise(value, schema_type, report)
    return node.holding(fields)


def unknown_key(key: str, value: Node, known: Collection[str]) -> str:
    if ":" in key:
        fix = "put a space after the colon"
    elif value.value == "" and not nearest(key, known):
        fix = "if it is part of a text or number with a comma, put that in quotes or drop the comma"
    else:
        fix = suggest(key, known)
    return f"unknown key {quoted(key)}; {fix}"


def validate(node: Node, model: type[Model], report: ProblemCollector) -> Model | None:
    """The model that a tidy tree describes, or None with the reasons in the report."""
    try:
        return model.model_validate(node.data())
    except ValidationError as error:
        for fault in explain(error):
            report.add(node.find(fault.steps).problem(fault.message))
        return None


def written_ids(node: Node, schema_type: SchemaType) -> Iterator[tuple[str, Node]]:
    """Each id in a tidy tree, with the section that it refers to, even if the rest is invalid."""
    if isinstance(schema_type, Scalar):
        if schema_type.refers and isinstance(node.value, str):
            yield schema_type.refers, node
    elif isinstance(schema_type, ListOf):
        for item in node.items:
            yield from written_ids(item, schema_type.item)
    elif isinstance(schema_type, MapOf):
        for value in node.fields.values():
            yield from written_ids(value, schema_type.value)
    elif record := record_for(schema_type, node.find(["kind"]).value):
        if isinstance(node.value, str):
            # A bare word stands for the first key: `drifter` is `{unit: drifter}`.
            yield from written_ids(node, next(iter(record.fields.values())))
        for key, value in node.fields.items():
            yield from written_ids(value, record.fields.get(key))
