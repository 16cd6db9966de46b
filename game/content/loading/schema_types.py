"""What a schema expects at each place, read from its annotations."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, BeforeValidator

from game.content.schema.fields import Refers, Schema, keyword


@dataclass(frozen=True)
class Scalar:
    is_text: bool = False
    is_number: bool = False
    refers: str | None = None
    """The section whose id this is."""


@dataclass(frozen=True)
class ListOf:
    item: SchemaType
    most: int | None = None


@dataclass(frozen=True)
class MapOf:
    spell: Callable[[str], str]
    value: SchemaType


@dataclass(frozen=True)
class RecordOf:
    model: type[BaseModel]

    @cached_property
    def fields(self) -> dict[str, SchemaType]:
        """The fields of the record in any of its forms, by the key that people write."""
        forms = self.model.forms() if issubclass(self.model, Schema) else (self.model,)
        if forms != (self.model,):
            return {key: each for form in forms for key, each in record_of(form).fields.items()}
        hints = get_type_hints(self.model, include_extras=True)
        return {key: schema_type_of(hints[name]) for key, name in self.attributes.items()}

    @cached_property
    def attributes(self) -> dict[str, str]:
        return {field.alias or name: name for name, field in self.model.model_fields.items()}

    def requires(self, key: str) -> bool:
        name = self.attributes.get(key)
        return name is not None and self.model.model_fields[name].is_required()


@dataclass(frozen=True)
class OneOf:
    """Records that are told apart by their `kind`."""

    kinds: dict[str, RecordOf]


SchemaType = Scalar | ListOf | MapOf | RecordOf | OneOf | None
"""What a schema expects at one place. None accepts anything."""


@cache
def record_of(model: type[BaseModel]) -> RecordOf:
    return RecordOf(model)


def schema_type_of(annotation: Any) -> SchemaType:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        refers = [note.section for note in args[1:] if isinstance(note, Refers)]
        inner = Scalar(is_text=True, refers=refers[0]) if refers else schema_type_of(args[0])
        bounds = [bound for note in args[1:] for bound in getattr(note, "metadata", ())]
        limits = [bound.max_length for bound in bounds if hasattr(bound, "max_length")]
        return ListOf(inner.item, limits[0]) if limits and isinstance(inner, ListOf) else inner
    if origin in (Union, UnionType):
        options = [schema_type_of(arg) for arg in args if arg is not NoneType]
        if len(options) == 1:
            return options[0]
        kinds = {
            kind: option
            for option in options
            if isinstance(option, RecordOf) and "kind" in option.attributes
            for kind in get_args(option.model.model_fields["kind"].annotation)
        }
        return OneOf(kinds) if kinds else None
    if origin in (tuple, list):
        return ListOf(schema_type_of(args[0]))
    if origin is dict:
        readers = [note.func for note in get_args(args[0]) if isinstance(note, BeforeValidator)]
        spell: Any = readers[0] if readers else str
        return MapOf(spell, schema_type_of(args[1]))
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return record_of(annotation)
    if annotation is Any:
        return None
    return Scalar(is_text=annotation is str, is_number=annotation in (int, float))


def record_for(schema_type: SchemaType, kind: object) -> RecordOf | None:
    """The record that a mapping of this `kind` must fit, if the schema names one."""
    if isinstance(schema_type, OneOf):
        return schema_type.kinds.get(keyword(kind)) if isinstance(kind, str) else None
    return schema_type if isinstance(schema_type, RecordOf) else None
