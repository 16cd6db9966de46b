"""The docstrings under a schema's fields, which the editors show as help.

pydantic can read them too, but only as each class is made, which slows every command's start.
"""

import ast
import inspect
from functools import cache
from itertools import pairwise
from pathlib import Path

from game.content.schema.fields import Schema


def field_notes(model: type[Schema]) -> dict[str, str]:
    """By the field's name. A field that a subclass declares again has only its own note."""
    notes: dict[str, str] = {}
    for each in reversed(model.__mro__):
        if issubclass(each, Schema):
            notes |= _own_notes(each)
    return {name: note for name, note in notes.items() if note and name in model.model_fields}


@cache
def _own_notes(model: type[Schema]) -> dict[str, str]:
    notes = {}
    for line, following in pairwise([*_classes_in(inspect.getfile(model))[model.__name__], None]):
        match line, following:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(note))):
                notes[name] = inspect.cleandoc(note)
            case ast.AnnAssign(ast.Name(name)), _:
                notes[name] = ""
    return notes


@cache
def _classes_in(file: str) -> dict[str, list[ast.stmt]]:
    module = ast.parse(Path(file).read_bytes())
    return {node.name: node.body for node in module.body if isinstance(node, ast.ClassDef)}
