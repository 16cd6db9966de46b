"""The JSON Schema with which editors complete card, force and scenario files.

Run `python -m game.content.editing.json_schema` to write it again after changing a schema.
"""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import CoreSchema, core_schema

from game.content.editing.field_notes import field_notes
from game.content.editing.saving import GuardedFile
from game.content.folders import EDITOR_SCHEMA
from game.content.loading.files import section_record
from game.content.loading.references import SECTIONS
from game.content.loading.validation import FORMAT
from game.content.schema.abilities import VERBS
from game.content.schema.cards import Cards, Force
from game.content.schema.fields import Schema
from game.content.schema.pack import PackInfo
from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import Scenario
from game.content.schema.words import DIE_COLOURS

_TEXT = {"type": "string"}
_FORMAT = {"const": FORMAT}
# What else each validator that reads a value as people type it will take, by its name.
_ALSO = {
    "without_millimetres": {"type": "string", "pattern": "mm$"},
    "die_word": {"enum": list(DIE_COLOURS)},
    "_all": {"const": "all"},
    "_typed_true": {"const": "yes"},
    "_plain_aura": {"type": "boolean"},
}


class _AsTyped(GenerateJsonSchema):
    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        inner = super().function_before_schema(schema)
        name = schema["function"]["function"].__name__
        also = inner.get("items") if name == "_listed" else _ALSO.get(name)
        return {"anyOf": [inner, also]} if also else inner

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        written, model = super().model_schema(schema), schema["cls"]
        for name, note in field_notes(model).items():
            written["properties"][model.model_fields[name].alias or name]["description"] = note
        return written

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: CoreSchema | Any) -> bool:
        return False


def editor_schema() -> dict[str, Any]:
    models: tuple[type[Schema], ...] = (Cards, Force, Scenario, Ruleset, PackInfo, *VERBS.values())
    _, whole = models_json_schema([(m, "validation") for m in models], schema_generator=_AsTyped)
    defs = whole["$defs"]

    for name in ("ArmourRating", "SkillFace"):
        defs[name] = {"description": defs[name]["description"], "type": ["integer", "string"]}
    for name, key in (("Selector", "who"), ("ForceEntry", "unit"), ("Burst", "shots")):
        defs[name] = {"anyOf": [defs[name], defs[name]["properties"][key]]}
    verbs = [{"$ref": f"#/$defs/{verb.__name__}"} for verb in VERBS.values()]
    defs["Effect"] = {"description": defs["Effect"]["description"], "anyOf": verbs}
    defs["Span"] = {"anyOf": [defs["Span"], {"type": "number"}]}
    for section in SECTIONS:
        card = defs[section_record(section).model.__name__]
        card["properties"] |= {"extends": _TEXT, "format": _FORMAT}
        card["anyOf"] = [{"required": ["extends"]}, {"required": card.pop("required")}]
    defs["PackInfo"]["properties"]["version"] = {"type": ["string", "number"]}
    for name in ("Ruleset", "Dice", "Modifiers"):
        del defs[name]["required"]
    for name in ("improvised", "heroic", "vats"):
        defs["Ruleset"]["properties"][name] = {"type": "object"}

    scenario, sections = defs.pop("Scenario")["properties"], defs["Cards"]["properties"]
    keys = {**defs["Force"]["properties"], **scenario, **sections}
    del keys["extends"]
    keys["events"] = {"anyOf": [sections["events"], scenario["events"]]}
    keys["house_rules"] = {"$ref": "#/$defs/Ruleset"}
    keys["pack"] = {"$ref": "#/$defs/PackInfo"}
    keys["cards"] = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}, {"$ref": "#/$defs/Cards"}]}
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": "Wasteland Skirmish cards, forces and scenarios",
        "type": "object",
        "properties": keys,
        "additionalProperties": False,
        "dependentRequired": {"sides": ["name", "table", "rounds"]},
        "$defs": defs,
    }


if __name__ == "__main__":
    GuardedFile(EDITOR_SCHEMA).save(json.dumps(editor_schema(), indent=1).encode() + b"\n")
