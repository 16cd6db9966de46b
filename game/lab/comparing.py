"""Two versions of a card, played on the same seeds."""

import math
import statistics
from pathlib import Path
from typing import Any, NamedTuple

from game.content.errors import BadInput, Problem, quoted
from game.content.library import Library
from game.content.loading.files import ContentFile, read_files
from game.content.loading.references import cards_needed
from game.content.loading.scenarios import names_a_file
from game.lab.experiments.subject import Subject, find_subject
from game.lab.findings import Findings
from game.lab.statistics.intervals import Z

_SUPPOSED = (-1.0, 0.0, 0.0, 1.0)
"""Made-up differences added to the real ones, so that a few that agree prove nothing."""


class Comparison(NamedTuple):
    first: Findings
    second: Findings
    difference: float
    """The first's chance to win less the second's, each at its own printed cost."""
    low: float
    high: float
    samples: int

    @property
    def sentence(self) -> str:
        if not self.samples:
            return "The two versions have no battles in common yet."
        lead = (
            f"{100 * self.difference:+.0f} points ({100 * self.low:+.0f} to {100 * self.high:+.0f})"
        )
        if self.low <= 0 <= self.high:
            return f"These battles cannot tell which version wins more for its cost: {lead}."
        return f"This version wins {'more' if self.low > 0 else 'less'} for its cost: {lead}."

    def summary(self) -> dict[str, Any]:
        return {
            **self.second.summary(),
            "win_rate_difference": self.difference if self.samples else None,
            "difference_interval": [self.low, self.high] if self.samples else None,
        }


def other_version(library: Library, subject: Subject, name: str) -> tuple[Library, Subject]:
    """What `--compare` names, and the library that it is played from. Raises BadInput."""

    def holds_subject(file: ContentFile) -> bool:
        return (subject.section, subject.id) in file.card_keys

    if names_a_file(name):
        files = read_files([Path(name)])
        library = library.with_overrides(files, withdrawn=holds_subject)
        rival = Subject(subject.section, subject.id, library.cards, library.rules)
        needed = cards_needed(library.cards, rival.card)
        keys = (key for file in files for key in file.card_keys)
        if not any(map(holds_subject, files)) and not any(
            card_id in getattr(needed, section) for section, card_id in keys
        ):
            found = f"this file has neither {quoted(subject.id)} nor any card that it uses"
            raise BadInput(
                Problem(name, None, f"{found}; to compare two cards, give the other's id")
            )
        return library, rival
    rival = find_subject(library.cards, library.rules, name)
    if (rival.section, rival.id) != (subject.section, subject.id):
        return library, rival
    if not library.is_installed(subject.section, subject.id):
        raise BadInput(f"there is only one {quoted(name)}; compare it with another id or file")
    library = library.with_overrides([], withdrawn=lambda file: True)
    return library, Subject(subject.section, subject.id, library.cards, library.rules)


def compare(first: Findings, second: Findings) -> Comparison:
    """Compare two playtests sample by sample, so that the luck of table and opponent cancels."""
    ours, theirs = _by_sample(first), _by_sample(second)
    leads = [score - theirs[sample] for sample, score in ours.items() if sample in theirs]
    if not leads:
        return Comparison(first, second, 0.0, -1.0, 1.0, 0)
    mean = statistics.fmean(leads)
    reach = Z * statistics.stdev([*leads, *_SUPPOSED]) / math.sqrt(len(leads))
    return Comparison(first, second, mean, max(mean - reach, -1), min(mean + reach, 1), len(leads))


def _by_sample(findings: Findings) -> dict[int, float]:
    scores: dict[int, list[float]] = {}
    for record in findings.as_printed:
        scores.setdefault(record.sample.number, []).append(record.standing)
    return {sample: statistics.fmean(pair) for sample, pair in scores.items()}
