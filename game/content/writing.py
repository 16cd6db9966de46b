"""Cards, forces and scenarios as tidy YAML, and the one safe way to save a file."""

import contextlib
import os
import secrets
import shutil
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel

from game.content.cards import Cards
from game.content.errors import BadInput, Problem
from game.content.files import is_file, is_folder, section_record
from game.content.folders import EDITOR_SCHEMA
from game.content.references import SECTIONS
from game.content.validation import FORMAT

SCHEMA_COMMENT = f"# yaml-language-server: $schema={EDITOR_SCHEMA.as_uri()}\n"
"""As a file's first line, it lets editors complete the keys."""

_WIDTH = 100


def dump_yaml(model: BaseModel, cards: Cards | None = None) -> str:
    """A Force, Scenario or Cards as a file that loads back equal. `cards` travel with it."""
    data = {"format": FORMAT, **_plain(model)}
    for section, written in (_plain(cards) if cards else {}).items():
        if section in type(model).model_fields:
            # A scenario's `events` is its deck, even if empty, so the cards need their own key.
            data["cards"] = {section: written}
        else:
            data[section] = written
    node = yaml.representer.SafeRepresenter(sort_keys=False).represent_data(data)
    _lay_out(node, depth=0)
    text: str = yaml.serialize(node, Dumper=_Indented, allow_unicode=True, width=_WIDTH)
    return text


def dump_card(card_id: str, card: BaseModel) -> str:
    """A card file that holds this one card."""
    section = next(name for name in SECTIONS if section_record(name).model is type(card))
    return dump_yaml(Cards.model_validate({section: {card_id: card}}))


def write_file(path: Path, data: bytes) -> None:
    """Replace the file in one step, making its folder if need be.

    Raises BadInput if it cannot, and then the old file is as it was.
    """
    check_writable(path)
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        fix = "free some space, or choose a place that you can write to"
        message = f"cannot be saved ({error.strerror}), so nothing was changed; {fix}"
        raise BadInput(Problem(path, None, message)) from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def check_writable(path: Path) -> None:
    """Raises BadInput if nothing can be saved here, or if saving would replace what is no file."""
    folder = next(each for each in path.absolute().parents or [path] if os.path.lexists(each))
    if is_folder(path):
        fault = "this is a folder; give a file's name"
    elif os.path.lexists(path) and not is_file(path):
        fault = "this is no ordinary file, so it was left alone; give a file's name"
    elif is_file(path) and not os.access(path, os.W_OK):
        fault = "cannot be saved, as it is read-only; allow writing, or choose another name"
    elif not (is_folder(folder) and os.access(folder, os.W_OK)):
        fault = "cannot be saved there, so nothing was changed; choose another folder"
    else:
        return
    raise BadInput(Problem(path, None, fault))


class _Indented(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _plain(model: BaseModel) -> dict[str, Any]:
    plain: dict[str, Any] = _whole(model.model_dump(mode="json", exclude_defaults=True))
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
