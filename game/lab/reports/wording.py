"""A playtest's findings as labelled lines, for the terminal, the workshop and the report."""

from collections.abc import Iterator, Sequence

from game.lab.estimate import QuickPrice
from game.lab.experiments.subject import Subject
from game.lab.findings import Findings, caps_text
from game.lab.history import EarlierVerdict
from game.lab.statistics.reasons import MatchUp

Line = tuple[str, str]

_CHANGES_LISTED = 6


def cost_text(subject: Subject) -> str:
    least, most = map(caps_text, subject.band)
    carried = " with what it carries" * bool(subject.kit_cost)
    return f"{subject.cost} caps{carried}; {least} to {most} would be fair"


def verdict_lines(findings: Findings) -> Iterator[Line]:
    fair, rate = findings.cost_range, findings.win_rate
    if findings.estimate.is_closed:
        fair = f"{caps_text(findings.estimate.cost)} caps (95% range {fair})"
    yield "Cost", cost_text(findings.subject)
    yield "Fair cost", f"{fair}, in forces of {findings.force_caps:,} caps"
    if rate.games:
        yield "Win rate", f"{rate} in {rate.games:,} battles at the printed cost"
    yield "Next", findings.advice


def reason_lines(findings: Findings) -> Iterator[Line]:
    """What the card changes, and any match-up that stands out."""
    is_unit = findings.subject.is_unit
    each = "per 100 caps" if is_unit else "a bearer"
    instead = "for its stand-ins" if is_unit else "without it"
    words = {
        "dealt": ("Deals", "damage"),
        "taken": ("Takes", "damage"),
        "points": ("Scores", "points"),
    }
    for measure, own, other, is_clear in findings.reasons:
        noise = "" if is_clear else " (no clear difference)"
        if measure == "survival":
            yield "Survives", f"{own:.0%} of battles; {other:.0%} {instead}{noise}"
        elif measure in words:
            label, what = words[measure]
            yield label, f"{own:.1f} {what} {each}; {other:.1f} {instead}{noise}"
    for word, row in _standing_out(findings.by_opponent):
        yield f"{word} against", f"{row.name}: it adds {row.effect:+.1f} to damage dealt less taken"
    for word, row in _standing_out(findings.by_ground):
        worth, low, high = map(caps_text, (row.effect, row.low, row.high))
        yield f"{word} in", f"{row.name}: worth {worth} caps ({low} to {high})"


def _standing_out(rows: Sequence[MatchUp]) -> Iterator[tuple[str, MatchUp]]:
    for word, sign, ordered in (("Best", 1, rows), ("Worst", -1, rows[::-1])):
        if ordered and ordered[0].stands_out == sign:
            yield word, ordered[0]


def history_lines(earlier: Sequence[EarlierVerdict]) -> Iterator[Line]:
    for kept, changes in earlier:
        more = len(changes) - _CHANGES_LISTED
        listed = "; ".join(changes[:_CHANGES_LISTED]) + f"; and {more} more" * (more > 0)
        since = f"Since then: {listed}." if changes else "The card is the same."
        verdict = f"{kept.verdict.capitalize()} at {kept.cost} caps, and worth {kept.fair_range}"
        yield kept.date, f"{verdict} in {kept.games:,} battles. {since}"


def nearest_text(price: QuickPrice) -> str:
    return ", ".join(f"{each.card.name} ({each.cost})" for each in price.nearest)
