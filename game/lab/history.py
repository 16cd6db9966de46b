"""A card's earlier verdicts, kept in the data folder with the card as it then was."""

import datetime
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.battle.envelope import read_envelope, refusal, sealed
from game.content import folders
from game.content.editing.rewrite import plain
from game.content.editing.saving import fingerprint, write_file
from game.content.loading.files import is_file
from game.lab.experiments.subject import Subject
from game.lab.findings import Findings

KIND = "list of verdicts"
MOST_KEPT = 30
_LOOKS = "name", "text", "picture"  # keys that change no battle
_LONGEST_VALUE = 40


class KeptVerdict(msgspec.Struct, frozen=True):
    date: str
    verdict: str
    cost: int
    fair_range: str
    games: int
    digest: str
    card: dict[str, str]
    """Each value of the card and of what it carries, by its path."""


class EarlierVerdict(NamedTuple):
    kept: KeptVerdict
    changes: list[str]
    """What is different on the card now, such as `special.end 4 > 6`."""

    def summary(self) -> dict[str, Any]:
        kept = self.kept
        keys = "date", "verdict", "cost", "fair_range", "games"
        return {key: getattr(kept, key) for key in keys} | {"changes": self.changes}


def kept_path(subject: Subject, ending: str = "verdicts") -> Path:
    """Where in the data folder a card's verdicts are kept, or a battle from its last playtest."""
    return folders.user_folder() / "playtests" / f"{subject.kind}.{subject.id}.{ending}.json"


def earlier_verdicts(subject: Subject) -> list[EarlierVerdict]:
    """The card's verdicts, the latest first. Raises BadInput if their file is damaged."""
    path, now = kept_path(subject), _values_of(subject)
    kept = _read(path) if is_file(path) else []
    return [EarlierVerdict(each, _changes(each.card, now)) for each in reversed(kept)]


def remember(findings: Findings) -> list[EarlierVerdict]:
    """Keep this verdict, and give those before it. Raises BadInput, and then keeps nothing."""
    subject, path = findings.subject, kept_path(findings.subject)
    seen, card = fingerprint(path), _values_of(subject)
    # The same run of the same card again is no news.
    earlier = [
        each
        for each in earlier_verdicts(subject)
        if each.kept.digest != findings.digest or each.changes
    ]
    if findings.finished:
        today = datetime.date.today().isoformat()
        figures = findings.verdict, subject.cost, findings.cost_range, findings.games
        kept = [
            KeptVerdict(today, *figures, findings.digest, card),
            *(each.kept for each in earlier),
        ]
        body = msgspec.json.encode(kept[:MOST_KEPT][::-1])
        write_file(path, sealed(KIND, body), seen=seen, loader=_read)
    return earlier


def _read(path: Path) -> list[KeptVerdict]:
    try:
        return msgspec.json.decode(read_envelope(path, KIND), type=list[KeptVerdict])
    except msgspec.DecodeError:
        raise refusal(path, f"is no {KIND}; delete it to start afresh") from None


def _values_of(subject: Subject) -> dict[str, str]:
    values = dict(_flattened(plain(subject.card), ""))
    for part in subject.parts[1:]:
        values |= _flattened(plain(part), f"{part.name}: ")
    return values


def _flattened(data: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in data.items():
        if key == "abilities":
            for number, ability in enumerate(value, 1):
                yield from _flattened(
                    ability, f"{prefix}{ability.get('name') or f'ability {number}'}: "
                )
        elif isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        elif key not in _LOOKS and value != []:
            yield prefix + key, json.dumps(value, ensure_ascii=False).replace('"', "")


def _changes(before: dict[str, str], after: dict[str, str]) -> list[str]:
    """A whole ability or carried card that came or went is named once."""

    def short(value: str) -> str:
        return value if len(value) <= _LONGEST_VALUE else f"{value[: _LONGEST_VALUE - 1]}…"

    old_parts, new_parts = ({key.rpartition(": ")[0] for key in each} for each in (before, after))
    changes = []
    for key in before | after:
        part, old, new = key.rpartition(": ")[0], before.get(key, "none"), after.get(key, "none")
        if part not in old_parts or part not in new_parts:
            changes.append(f"{'gained' if part in new_parts else 'lost'} {part}")
        elif old != new:
            changes.append(f"{key} {short(old)} > {short(new)}")
    return list(dict.fromkeys(changes))
