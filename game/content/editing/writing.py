"""Cards, forces and scenarios as tidy YAML."""

from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel

from game.content.folders import EDITOR_SCHEMA
from game.content.loading.files import section_record
from game.content.loading.references import SECTIONS
from game.content.loading.validation import FORMAT
from game.content.pictures import for_a_file_in
from game.content.schema.cards import Cards

SCHEMA_COMMENT = f"# yaml-language-server: $schema={EDITOR_SCHEMA.as_uri()}\n"
"""As a file's first line, it lets editors complete the keys."""

_WIDTH = 100


def dump_yaml(model: BaseModel, cards: Cards | None = None, folder: Path | None = None) -> str:
    """A Force, Scenario or Cards as a file that loads back equal. `cards` travel with it.

    Pictures are embedded, but for those within the `folder` that the file is for.
    """
    data = {"format": FORMAT, **as_written(model, folder)}
    for section, written in (as_written(cards, folder) if cards else {}).items():
        if section in type(model).model_fields:
            # A scenario's `events` is its deck, even if empty, so the cards need their own key.
            data["cards"] = {section: written}
        else:
            data[section] = written
    return tidy_yaml(data)


def tidy_yaml(data: dict[str, Any]) -> str:
    node = yaml.representer.SafeRepresenter(sort_keys=False).represent_data(data)
    _lay_out(node, depth=0)
    text: str = yaml.serialize(node, Dumper=_Indented, allow_unicode=True, width=_WIDTH)
    return text


def dump_card(card_id: str, card: BaseModel, folder: Path | None = None) -> str:
    """A card file that holds this one card."""
    section = next(name for name in SECTIONS if section_record(name).model is type(card))
    return dump_yaml(Cards.model_validate({section: {card_id: card}}), folder=folder)


class _Indented(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def as_written(model: BaseModel, folder: Path | None) -> dict[str, Any]:
    """A model as the plain data that a file in this folder would hold, without its defaults."""
    data = model.model_dump(mode="json", exclude_defaults=True, context=for_a_file_in(folder))
    plain: dict[str, Any] = _whole(data)
    return plain


def _whole(value: Any) -> Any:
    """`6.0` as `6`, at any depth."""
    if isinstance(value, dict):
        return {key: _whole(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_whole(inner) for inner in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _lay_out(node: yaml.Node, depth: int) -> int:
    """Put on one line whatever fits there. Returns the length that it has on one line."""
    if not isinstance(node, yaml.CollectionNode):
        return len(node.value)
    is_mapping = isinstance(node, yaml.MappingNode)
    parts = [part for pair in node.value for part in pair] if is_mapping else node.value
    length = sum(_lay_out(part, depth + 1) + 2 for part in parts)
    fits = depth > 0 and length <= _WIDTH - 16 - 2 * depth
    of_mappings = any(isinstance(part, yaml.MappingNode) for part in parts)
    node.flow_style = fits and not of_mappings if is_mapping else not of_mappings
    return length
