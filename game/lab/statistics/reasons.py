"""What a card changes: its models beside the same army's without it, and where it matters most."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from scipy.special import stdtrit

from game.lab.experiments.card_watcher import GroupStats

Measure = Literal["dealt", "taken", "kills", "points", "survival"]

_LEAST_SAMPLES = 5  # in a match-up that may be named

_AMOUNTS: dict[Measure, Callable[[GroupStats], float]] = {
    "dealt": lambda group: group.dealt,
    "taken": lambda group: group.taken,
    "kills": lambda group: group.kills,
    "points": lambda group: group.points,
    "survival": lambda group: group.standing[-1],
}


class Contrast(NamedTuple):
    """One army's models with the card in one battle, and without it in the other of the sample."""

    sample: int
    enemy: str
    with_card: GroupStats
    without: GroupStats


class Reason(NamedTuple):
    """One measure, with the card and without it."""

    measure: Measure
    with_card: float
    without: float
    is_clear: bool
    """Whether the difference is more than noise."""


class MatchUp(NamedTuple):
    """The card's effect in one match-up, with its 95% interval."""

    name: str
    effect: float
    low: float
    high: float
    samples: int
    stands_out: int = 0
    """1 or -1 if it is above or below the rest by more than noise, however many were looked at."""


def reasons(contrasts: Sequence[Contrast], *, per_caps: bool) -> list[Reason]:
    """Each measure for a model. With `per_caps`, all but survival are for 100 caps."""
    found = []
    for measure, amount in _AMOUNTS.items():
        by_caps = per_caps and measure != "survival"
        sizes = [
            [group.caps / 100 if by_caps else group.models for group in (c.with_card, c.without)]
            for c in contrasts
        ]
        totals = [sum(size[arm] for size in sizes) for arm in (0, 1)]
        if not all(totals):
            continue
        own = sum(amount(each.with_card) for each in contrasts) / totals[0]
        other = sum(amount(each.without) for each in contrasts) / totals[1]
        pulls: dict[int, float] = {}
        for each, size in zip(contrasts, sizes, strict=True):
            pull = (amount(each.with_card) - own * size[0]) / totals[0]
            pull -= (amount(each.without) - other * size[1]) / totals[1]
            pulls[each.sample] = pulls.get(each.sample, 0) + pull
        noise = math.hypot(*pulls.values()) * _quantile(len(pulls) - 1, 0.05)
        is_clear = len(pulls) >= _LEAST_SAMPLES and abs(own - other) > noise
        found.append(Reason(measure, own, other, is_clear))
    return found


def damage_traded(contrast: Contrast) -> float:
    """How much more damage the models dealt than they took, for having the card."""
    own, other = contrast.with_card, contrast.without
    return (own.dealt - own.taken) - (other.dealt - other.taken)


def match_ups(effects: Iterable[tuple[str, float]]) -> list[MatchUp]:
    """Independent figures for the card's effect, added up by match-up, the best first."""
    groups: dict[str, list[float]] = {}
    for name, effect in effects:
        groups.setdefault(name, []).append(effect)
    freedom = sum(map(len, groups.values())) - len(groups)
    if freedom < 1:
        return []
    means = {name: fmean(group) for name, group in groups.items()}
    spread = math.sqrt(sum((x - means[n]) ** 2 for n in groups for x in groups[n]) / freedom)
    rows = []
    for name, group in sorted(groups.items()):
        reach = _quantile(freedom, 0.05) * spread / math.sqrt(len(group))
        row = MatchUp(name, means[name], means[name] - reach, means[name] + reach, len(group))
        rows.append(row._replace(stands_out=_stands_out(name, groups, spread, freedom)))
    return sorted(rows, key=lambda row: -row.effect)


def as_worth(row: MatchUp, usual: float) -> MatchUp:
    """The row in caps, which never go below 0. It stands out only if it then differs by a cap."""
    effect, low, high = (max(caps, 0.0) for caps in (row.effect, row.low, row.high))
    stands_out = row.stands_out if abs(effect - usual) >= 1 else 0
    return row._replace(effect=effect, low=low, high=high, stands_out=stands_out)


def _stands_out(name: str, groups: Mapping[str, list[float]], spread: float, freedom: int) -> int:
    own, rest = groups[name], [x for other in groups if other != name for x in groups[other]]
    if min(len(own), len(rest)) < _LEAST_SAMPLES:
        return 0
    # One match-up may scatter more than the others, and must not stand out for that alone.
    scatter = math.sqrt(sum((x - fmean(own)) ** 2 for x in own) / (len(own) - 1))
    noise = max(spread, scatter) * math.sqrt(1 / len(own) + 1 / len(rest))
    lead = fmean(own) - fmean(rest)
    return (1 if lead > 0 else -1) * (abs(lead) > _quantile(freedom, 0.05 / len(groups)) * noise)


def _quantile(freedom: int, chance: float) -> float:
    """The standard errors that noise passes, either way, with only this chance."""
    return float(stdtrit(max(freedom, 1), 1 - chance / 2))
