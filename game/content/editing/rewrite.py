"""Changes one card in a user's YAML, and keeps the rest as they wrote it, comments included."""

import io
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from copy import deepcopy
from difflib import SequenceMatcher
from typing import Any

import yaml
from pydantic import BaseModel
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from game.content.errors import BadInput
from game.content.schema.fields import as_id, keyword

Plain = dict[str, Any]

_ONE_LINE = 72
_CANNOT = "this file is laid out in a way that the game cannot change safely; use your own editor"


def plain(card: BaseModel) -> Plain:
    """A card as data: every key that has a value, and below those only what is no default."""
    return card.model_dump(mode="json", exclude_none=True) | card.model_dump(
        mode="json", exclude_defaults=True
    )


def rewritten(data: bytes, section: str, card_id: str, before: Plain, after: Plain) -> bytes:
    """The file with only what differs between the two cards changed. Raises BadInput.

    The section `scenario` stands for the whole of a scenario's file.
    """

    def edit(root: CommentedMap) -> None:
        card = _find(root, section, card_id)
        _patch(card, before, after, inherits=_key(card, "extends") in card)

    return _edited(data, edit)


def with_cards_added(data: bytes, sections: Plain) -> bytes:
    """The file with these new cards, by section and id, after its own. Raises BadInput."""

    def edit(root: CommentedMap) -> None:
        for section, cards in sections.items():
            key = _key(root, section)
            if not isinstance(root.get(key), CommentedMap):
                root[key] = CommentedMap()
            held = _own(root, key) if _is_shared(root, key) else root[key]
            held.update({card_id: _node(card) for card_id, card in cards.items()})

    return _edited(data, edit) if sections else data


def without_card(data: bytes, section: str, card_id: str) -> bytes:
    """The file with one card taken out. Raises BadInput."""

    def edit(root: CommentedMap) -> None:
        if not (found := _locate(root, section, card_id)):
            raise BadInput(_CANNOT)
        cards, written = found
        del cards[written]
        if not cards:
            cards.fa.set_flow_style()

    return _edited(data, edit)


def _edited(data: bytes, edit: Callable[[CommentedMap], None]) -> bytes:
    """The file after an edit to its tree, with its comments, encoding and line ends kept."""
    encoding = json.detect_encoding(data)
    typed = data.decode(encoding)
    text = typed.replace("\r\n", "\n")
    editor, out = _editor(text), io.StringIO()
    try:
        root = editor.load(text)
        edit(root)
        editor.dump(root, out)
        changed = _with_comments_of(text, out.getvalue())
        if editor.load(changed) != root:
            raise BadInput(_CANNOT)
    except (YAMLError, yaml.YAMLError):
        raise BadInput(_CANNOT) from None
    return changed.replace("\n", "\r\n" if "\r\n" in typed else "\n").encode(encoding)


def as_yaml(data: Plain) -> str:
    """Data in the style of the card files."""
    out, node = io.StringIO(), _node(data)
    node.fa.set_block_style()
    _editor("").dump(node, out)
    return out.getvalue()


class _AllText(VersionedResolver):
    """Reads each value as its text, as the loader does, so `True` and `010` are never respelled."""

    @property
    def versioned_resolver(self) -> Any:
        return {
            "<": [("tag:yaml.org,2002:merge", re.compile("<<$"))],
            "": [("tag:yaml.org,2002:null", re.compile("$"))],
        }


def _editor(text: str) -> YAML:
    editor = YAML()
    editor.Resolver, editor.preserve_quotes, editor.width = _AllText, True, 100_000
    step, offset = _indent(text, "[^ #\n-]") or 2, _indent(text, "- ")
    offset = step if offset is None else offset
    editor.indent(mapping=step, sequence=offset + 2, offset=offset)
    return editor


def _indent(text: str, start: str) -> int | None:
    """How far the first line that starts so is indented under its key."""
    under_key = rf"^( *)[^ #\n-][^#\n]*: *(?:#.*)?\n(?: *(?:#.*)?\n)*\1( *)(?={start})"
    found = re.search(under_key, text, re.MULTILINE)
    return len(found[2]) if found else None


def _key(node: CommentedMap, key: str) -> Any:
    """The key as this file spells it."""
    spellings = ("luc", "luck") if key == "luc" else (key,)
    return next((written for written in node if keyword(written) in spellings), key)


def _locate(root: CommentedMap, section: str, card_id: str) -> tuple[CommentedMap, Any] | None:
    """The mapping that holds a card, and its id as it is written there."""
    inline = root.get(_key(root, "cards"))
    for holder in (root, *(inline if isinstance(inline, list) else [inline])):
        cards = holder.get(_key(holder, section)) if isinstance(holder, CommentedMap) else None
        for written in cards or ():
            if cards and as_id(written) == card_id:
                return cards, written
    return None


def _find(root: CommentedMap, section: str, card_id: str) -> CommentedMap:
    if section == "scenario":
        return root
    if found := _locate(root, section, card_id):
        cards, written = found
        card: CommentedMap = cards[written]
        has_twin = sum(other is card for other in cards.values()) > 1
        return _own(cards, written) if has_twin else card
    if section == "forces" and _key(root, "force") in root:
        return root
    raise BadInput(_CANNOT)


def _is_shared(node: CommentedMap, key: Any) -> bool:
    """Whether the collection at a key is also another's, by an anchor or a `<<` merge."""
    return bool(node[key].anchor.value) or key not in dict(node.non_merged_items())


def _own(node: CommentedMap, key: Any) -> CommentedMap:
    """Put a copy in place of the mapping at a key, so that changing it changes no other."""
    copy: CommentedMap = deepcopy(node[key])
    copy.yaml_set_anchor(None)
    node[key] = copy
    return copy


def _patch(node: CommentedMap, before: Plain, after: Plain, inherits: bool) -> None:
    for name in before | after:
        old, new, key = before.get(name), after.get(name), _key(node, name)
        written = node.get(key)
        if old == new:
            continue
        if isinstance(old, dict) and isinstance(new, dict):
            if not isinstance(written, CommentedMap):
                node[key] = _node({})
            _patch(_own(node, key) if _is_shared(node, key) else node[key], old, new, inherits)
        elif old and new and isinstance(written, CommentedSeq) and not _is_shared(node, key):
            _patch_list(node, key, old, new)
        elif new is not None or inherits or node.merge:
            # With no key at all, an inherited value would show through.
            _replace(node, key, "null" if new is None else _node(new))
        else:
            node.pop(key, None)


def _replace(node: CommentedMap, key: Any, value: Any) -> None:
    old = node.get(key)
    if isinstance(old, CommentedMap | CommentedSeq) and not old.fa.flow_style():
        node.ca.items.pop(key, None)  # Comments inside a block have no place in its successor.
    node[key] = value


def _patch_list(node: CommentedMap, key: Any, old: list[Any], new: list[Any]) -> None:
    """Items that stay are kept as they were written."""
    items = node[key]
    if len(items) != len(old):
        _replace(node, key, _node(new))
        return
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    for kind, start, end, first, last in reversed(matcher.get_opcodes()):
        if kind == "equal":
            continue
        if end - start == last - first:
            for place in range(start, end):
                item, wanted = items[place], new[first + place - start]
                if (
                    isinstance(item, CommentedMap)
                    and isinstance(wanted, dict)
                    and not item.anchor.value
                ):
                    _patch(item, old[place], wanted, inherits=False)
                else:
                    items[place] = _node(wanted)
            continue
        for place in reversed(range(start, end)):
            del items[place]
        for item in reversed(new[first:last]):
            items.insert(start, _node(item))


def _node(value: Any) -> Any:
    if isinstance(value, dict | list):
        node: CommentedMap | CommentedSeq
        if isinstance(value, dict):
            node = CommentedMap({key: _node(inner) for key, inner in value.items()})
        else:
            node = CommentedSeq(map(_node, value))
        of_mappings = isinstance(value, list) and any(isinstance(item, dict) for item in value)
        if not of_mappings and len(str(value)) <= _ONE_LINE:
            node.fa.set_flow_style()
        return node
    if isinstance(value, str):
        is_blank = value.lower() in ("", "~", "null")
        # ruamel leaves some of these bare in a flow collection, where libyaml refuses them.
        is_risky = ":" in value or "?" in value or not value.isprintable()
        return DoubleQuotedScalarString(value) if is_blank or is_risky else value
    return f"{value:.15g}" if isinstance(value, float) else json.dumps(value)


def _comments(text: str) -> Iterator[tuple[int, str]]:
    """Each comment with its line: whatever starts with # outside a value."""
    outside = list(text)
    for token in yaml.scan(text):
        if isinstance(token, yaml.ScalarToken):
            assert token.start_mark is not None and token.end_mark is not None
            start, end = token.start_mark.index, token.end_mark.index
            if token.style in ("|", ">"):
                start = text.find("\n", start) % (len(text) + 1)
            outside[start:end] = re.sub(".", " ", text[start:end])
    for number, line in enumerate("".join(outside).split("\n")):
        if "#" in line:
            yield number, line[line.index("#") :].rstrip()


def _with_comments_of(old: str, new: str) -> str:
    """A comment goes with the value that it hangs on: put those back, near where they were."""
    kept = Counter(comment for _, comment in _comments(new))
    was, now = old.split("\n"), new.split("\n")
    hunks = SequenceMatcher(None, was, now, autojunk=False).get_opcodes()
    changed = {n: last for kind, a, b, _, last in hunks if kind != "equal" for n in range(a, b)}
    lost = []
    for line, comment in sorted(_comments(old), key=lambda found: found[0] in changed):
        kept[comment] -= 1
        if kept[comment] < 0:
            indent = len(was[line]) - len(was[line].lstrip())
            lost.append((changed.get(line, len(now)), line, " " * indent + comment))
    if not lost:
        return new
    for place, _, comment in sorted(lost, reverse=True):
        now.insert(place, comment)
    mended = "\n".join(now)
    # Under a block of text, an indented comment would become part of the text.
    if yaml.load(mended, yaml.BaseLoader) == yaml.load(new, yaml.BaseLoader):
        return mended
    return new + "".join(f"{comment.strip()}\n" for *_, comment in sorted(lost))
