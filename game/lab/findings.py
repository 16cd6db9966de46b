"""What a playtest found."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from game.battle.battle import Battle
from game.content.rules_needed import rules_needed
from game.content.unplayed import unplayed_rules, unplayed_text
from game.lab.batches import BattleResult, chain_digest, play
from game.lab.experiments.scenarios import rules_off
from game.lab.experiments.series import points_for
from game.lab.experiments.subject import Subject
from game.lab.experiments.trial import Sample, Trial
from game.lab.statistics import pricing
from game.lab.statistics.card_stats import CardStats, Totals
from game.lab.statistics.intervals import Rate, Scores
from game.lab.statistics.pricing import Estimate, PricedResult, Verdict

HIGHEST_COST = 100_000
"""The most that any card can cost, which stands in JSON for a range with no upper limit."""

_MANY_FAILURES = 0.02


class PlaytestBattle(NamedTuple):
    """One battle of a playtest."""

    number: int
    sample: Sample
    result: BattleResult
    dealt: int
    taken: int

    @property
    def side(self) -> int:
        return self.number % 2

    @property
    def score(self) -> float:
        return points_for(self.side, self.result.winner)

    @property
    def points(self) -> tuple[int, int]:
        """The points scored, with those of the card's side first."""
        return self.result.score[self.side], self.result.score[1 - self.side]

    @property
    def outcome(self) -> PricedResult:
        sample = self.sample
        caps = sample.copies, sample.price, sample.rest, sample.against
        return PricedResult(sample.number, *caps, self.score)


def rate_of(records: Iterable[PlaytestBattle]) -> Rate:
    return Scores((record.sample.number, record.score) for record in records).rate()


@dataclass
class Findings:
    trial: Trial
    card_stats: CardStats
    records: list[PlaytestBattle] = field(default_factory=list)
    digest: str = ""
    seconds: float = 0.0
    stop_reason: str | None = None

    def add(self, number: int, result: BattleResult) -> None:
        sample, notes = result.label, result.notes
        if notes:
            table = self.trial.ground(sample.ground).setup.scenario.table
            self.card_stats.add(notes, sample.price, sample.ground, table)
        damage = (notes.card.dealt, notes.card.taken) if notes else (0, 0)
        self.records.append(PlaytestBattle(number, sample, result._replace(notes=None), *damage))
        self.digest = chain_digest(self.digest, result)
        self.__dict__.pop("estimate", None)

    @property
    def subject(self) -> Subject:
        return self.trial.subject

    @property
    def games(self) -> int:
        return len(self.records)

    @property
    def finished(self) -> list[PlaytestBattle]:
        return [record for record in self.records if not record.result.error]

    @property
    def failures(self) -> list[PlaytestBattle]:
        return [record for record in self.records if record.result.error]

    @property
    def all_failed(self) -> bool:
        return bool(self.records) and not self.finished

    @property
    def outcomes(self) -> list[PricedResult]:
        return [record.outcome for record in self.finished]

    @property
    def as_printed(self) -> list[PlaytestBattle]:
        return [record for record in self.finished if record.sample.kind == "printed"]

    @property
    def win_rate(self) -> Rate:
        """The card's share of wins at its printed cost against equal caps, with a draw as half."""
        return rate_of(self.as_printed)

    @cached_property
    def estimate(self) -> Estimate:
        return pricing.fair_cost(self.outcomes, self.subject.cost)

    @property
    def verdict(self) -> Verdict:
        return pricing.verdict_of(self.subject.cost, self.estimate.low, self.estimate.high)

    @property
    def games_needed(self) -> int | None:
        """About how many more battles would give a verdict: 0 if it has one, None if too many."""
        if self.verdict != "inconclusive":
            return 0
        return pricing.games_needed(self.outcomes, self.subject.cost, self.estimate)

    @property
    def by_opponent(self) -> list[tuple[str, Rate]]:
        return self._match_ups(lambda sample: sample.opponents)

    @property
    def by_ground(self) -> list[tuple[str, Rate]]:
        return self._match_ups(lambda sample: sample.ground)

    @property
    def extremes(self) -> dict[str, PlaytestBattle]:
        """Its best and its worst battle at the printed cost."""
        ranked = sorted(
            self.as_printed,
            key=lambda each: (each.score, each.points[0] - each.points[1], each.dealt - each.taken),
        )
        return {"best": ranked[-1], "worst": ranked[0]} if ranked else {}

    def play_again(self, record: PlaytestBattle) -> Battle:
        played = play(self.trial.battle(record.number, record.sample.price))
        assert played and played[1]
        return played[1]

    @property
    def cost_range(self) -> str:
        _, low, high, *_ = self.estimate
        if math.isinf(high):
            return f"at least {caps_text(low)}" if low else "not known yet"
        return f"{caps_text(low)} to {caps_text(high)}"

    @property
    def advice(self) -> str:
        """What to do next, in a sentence."""
        estimate, verdict = self.estimate, self.verdict
        if verdict == "fair":
            return "Its cost can stay as it is."
        if verdict == "inconclusive":
            return self._how_to_tell()
        if not estimate.is_closed:
            return f"Weaken it, or write at least {self._as_written(estimate.low)} and test again."
        if round(estimate.cost) <= self.subject.kit_cost:
            worth = "no more than what it carries" if self.subject.kit_cost else "next to nothing"
            return f"Strengthen it: it is worth {worth}."
        change = "weaken" if verdict == "too strong" else "strengthen"
        return f"Write {self._as_written(estimate.cost)}, or {change} it."

    def _as_written(self, caps: float) -> str:
        kit = self.subject.kit_cost
        carried = f" ({round(caps)} with what it carries)" * bool(kit)
        return f"'cost: {max(round(caps) - kit, 0)}'{carried}"

    def _how_to_tell(self) -> str:
        if not self.finished:
            return "No battle was finished, so there is nothing to go by."
        cost, low, high, *_ = self.estimate
        is_close = pricing.verdict_of(cost, low, high) == "fair"
        guess = f" Or write {self._as_written(cost)}, which would be fair." * is_close
        if more := self.games_needed:
            total = math.ceil((self.games + more) / 100) * 100
            return f"About {more:,} more battles should tell: try --games {total}.{guess}"
        if is_close:
            return f"It is too near the edge of fair to call. Write {self._as_written(cost)}."
        return "Its effect is too small beside the dice for any sensible run to price it."

    @property
    def cautions(self) -> list[str]:
        found = [*self.card_stats.unused, *filter(None, [self.stop_reason])]
        if self.games < self.trial.games:
            seen, grounds = len({each.sample.ground for each in self.records}), self.trial.grounds
            where = f", in {seen} of {len(grounds)} scenarios" * (seen < len(grounds))
            found.append(f"Stopped after {self.games:,} of {self.trial.games:,} battles{where}.")
        if failed := len(self.failures):
            found.append(f"{failed:,} of the battles failed, and have no part in the verdict.")
        if failed > _MANY_FAILURES * self.games:
            found.append("So many failed that the rest may not be typical.")
        needed = {*self.subject.card.tags, *rules_needed(self.subject.card)}
        for rule in rules_off(self.trial.grounds):
            if rule in needed:
                found.append(f"The card is for a rule that was off; add --rules {rule}.")
        if "wounds" in rules_needed(self.subject.card):
            found.append("Its lasting wounds and fates count only in a campaign.")
        if unplayed := unplayed_text(unplayed_rules(*self.subject.parts)):
            found.append(f"{unplayed} The price leaves that out.")
        if self.subject.is_integral:
            found.append("Only its own units carry this weapon, so it was measured against none.")
        return found

    def summary(self) -> dict[str, Any]:
        """The findings as plain data, as `--json` prints them."""
        subject, rate, why, estimate = self.subject, self.win_rate, self.card_stats, self.estimate
        priced = any(outcome.copies for outcome in self.outcomes)
        return {
            "card": subject.id,
            "kind": subject.kind,
            "name": subject.card.name,
            "games": self.games,
            "verdict": self.verdict,
            "cost": subject.cost,
            "fair_cost": min(estimate.cost, HIGHEST_COST) if priced else None,
            "fair_cost_range": [estimate.low, min(estimate.high, HIGHEST_COST)] if priced else None,
            "range_is_open": not estimate.is_closed,
            "win_rate": rate.measured,
            "interval": rate.interval,
            "win_rate_games": rate.games,
            "games_needed": self.games_needed,
            "advice": self.advice,
            "cautions": self.cautions,
            "errors": len(self.failures),
            "failures": [failure_json(each.number, each.result) for each in self.failures],
            "why": {
                "card": _totals_json(why.card),
                "allies": _totals_json(why.allies),
                "objective_share": why.objective_share,
                "caps_share": why.caps_share,
                "usage": [usage._asdict() for usage in why.usage],
                "opponents": {name: rate_json(each) for name, each in self.by_opponent},
                "scenarios": {name: rate_json(each) for name, each in self.by_ground},
            },
            "player": self.trial.player,
            "seed": self.trial.seed,
            "digest": self.digest,
            "seconds": round(self.seconds, 3),
            "interrupted": self.games < self.trial.games,
        }

    def _match_ups(self, key: Callable[[Sample], str]) -> list[tuple[str, Rate]]:
        """The card's score in each match-up, best first.

        Most of these battles were near its fair cost, so about half is usual.
        """
        groups: dict[str, list[PlaytestBattle]] = {}
        for record in self.finished:
            if record.sample.copies:
                groups.setdefault(key(record.sample), []).append(record)
        rates = [(name, rate_of(records)) for name, records in sorted(groups.items())]
        return sorted(rates, key=lambda row: -row[1].rate)


def caps_text(caps: float) -> str:
    return f"{caps:,.0f}" if caps >= 20 else f"{round(caps, 1):g}"


def rate_json(rate: Rate) -> dict[str, Any]:
    return {"score": rate.measured, "interval": rate.interval, "games": rate.games}


def failure_json(number: int, result: BattleResult) -> dict[str, Any]:
    return {"battle": number + 1, "seed": result.seed, "error": result.error}


def _totals_json(totals: Totals) -> dict[str, Any]:
    return {
        "dealt_per_cap": totals.per_cap(totals.dealt),
        "taken_per_cap": totals.per_cap(totals.taken),
        "kills_per_cap": totals.per_cap(totals.kills),
        "survival": totals.survival,
    }
