"""What a playtest found about one card."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import fmean, median
from typing import Any

from game.battle.battle import Battle
from game.content.rules_needed import rules_needed
from game.content.unplayed import unplayed_rules, unplayed_text
from game.lab.abuse.results import AbuseCheck
from game.lab.batches import BattleResult
from game.lab.experiments.opponents import Entrant
from game.lab.experiments.scenarios import rules_off
from game.lab.experiments.series import points_for
from game.lab.experiments.subject import Subject
from game.lab.experiments.trial import Trial
from game.lab.statistics import pricing
from game.lab.statistics.card_stats import CardStats, Totals
from game.lab.statistics.intervals import Rate, Scores
from game.lab.statistics.pricing import Estimate, Verdict
from game.lab.statistics.reasons import (
    Contrast,
    MatchUp,
    Reason,
    as_worth,
    damage_traded,
    match_ups,
    reasons,
)
from game.lab.trial_run import PlaytestBattle, TrialRun, goal_for, play_again

HIGHEST_COST = 100_000
"""The most that any card can cost, which stands in JSON for a range with no upper limit."""

_MANY_FAILURES = 0.02


def rate_of(records: Iterable[PlaytestBattle]) -> Rate:
    return Scores((record.sample.number, record.score) for record in records).rate()


@dataclass
class Findings:
    """One card's part in a finished run."""

    run: TrialRun
    card: int
    """Its place among the run's cards."""
    abuse: AbuseCheck = field(default_factory=AbuseCheck)

    @property
    def trial(self) -> Trial:
        return self.run.trial

    @property
    def entrant(self) -> Entrant:
        return self.trial.entrants[self.card]

    @property
    def subject(self) -> Subject:
        return self.entrant.subject

    @property
    def card_stats(self) -> CardStats:
        return self.run.card_stats[self.card]

    @property
    def records(self) -> list[PlaytestBattle]:
        return self.run.records[self.card]

    @property
    def games(self) -> int:
        return len(self.records)

    @property
    def digest(self) -> str:
        return self.run.digest

    @cached_property
    def finished(self) -> list[PlaytestBattle]:
        return [record for record in self.records if not record.result.error]

    @property
    def failures(self) -> list[PlaytestBattle]:
        return [record for record in self.records if record.result.error]

    @property
    def as_printed(self) -> list[PlaytestBattle]:
        return [each for each in self.finished if each.sample.kind == "printed" and each.copies]

    @property
    def win_rate(self) -> Rate:
        """The card's share of wins at its printed cost against equal caps, with a draw as half."""
        return rate_of(self.as_printed)

    @property
    def force_caps(self) -> int:
        """The usual size of the forces that it was tested in."""
        return round(median([each.sample.caps for each in self.records] or [self.trial.caps]))

    @property
    def estimate(self) -> Estimate:
        return self.run.search.fit.estimates[self.card]

    @cached_property
    def on_wins_alone(self) -> Estimate:
        """A rougher fair cost from the same battles, which owes nothing to the AI's estimate."""
        search = self.run.search
        kept = {outcome.sample for outcome in search.outcomes}
        battles = {r.number: r for records in self.run.records for r in records}.values()
        outcomes = [
            each.sample.outcome(points_for(each.sample.side, each.result.winner))
            for each in battles
            if each.sample.number in kept and not each.result.error
        ]
        return pricing.fair_costs(outcomes, search.prices).estimates[self.card]

    @property
    def verdict(self) -> Verdict:
        return pricing.verdict_of(self.subject.band, self.estimate.low, self.estimate.high)

    @property
    def suggested(self) -> int | None:
        """The cost to write on the card, if whatever it carries that was on trial is repriced too.

        It is None if the battles set no upper limit.
        """
        if not (self.estimate.is_closed and self.finished):
            return None
        return max(round(self.estimate.cost) - self.kit_cost, 0)

    @property
    def games_needed(self) -> int | None:
        """About how many more battles would give a verdict: 0 if it has one, None if too many."""
        if self.verdict != "inconclusive":
            return 0
        found = self.estimate
        if found.reach > self.subject.band[1] - self.subject.band[0]:
            # So wide a range is mostly doubt about the slope, which the next few battles will end.
            found = self.run.search.rough()[self.card]
        if not found.is_closed:
            return 100 if self.finished else None
        return pricing.games_needed(self.run.games, self.subject.band, found)

    @cached_property
    def reasons(self) -> list[Reason]:
        """For a unit, by 100 caps at its printed cost. For another card, by bearer."""
        subject, per_caps = self.subject, self.subject.is_unit
        contrasts = [
            each._replace(
                with_card=replace(each.with_card, caps=each.with_card.models * subject.cost)
            )
            for each in self._contrasts
        ]
        return reasons(contrasts, per_caps=per_caps)

    @cached_property
    def by_opponent(self) -> list[MatchUp]:
        """By enemy faction, what the card adds in a battle to damage dealt less that taken."""
        return match_ups((each.enemy, damage_traded(each)) for each in self._contrasts)

    @cached_property
    def by_ground(self) -> list[MatchUp]:
        """What the card is worth in each scenario, in caps."""
        search, per_cap = self.run.search, self.score_per_cap
        if not (per_cap and self.estimate.is_closed):
            return []
        expected: dict[int, list[float]] = {}
        for outcome, chance in zip(search.outcomes, search.fit.expected.tolist(), strict=True):
            expected.setdefault(outcome.sample, []).append(outcome.score - chance)
        effects = []
        for first, second in self.pairs:
            if len(surprises := expected.get(first.sample.number, ())) == 2:
                # A battle without the card counts against it, and says as much as one with it.
                lead = sum(
                    surprise * (1 if r.side == r.sample.side else -1) * (1 if r.copies else -1)
                    for r, surprise in zip((first, second), surprises, strict=True)
                )
                extra = lead / (per_cap * (bool(first.copies) + bool(second.copies)))
                effects.append((first.sample.ground, self.estimate.cost + extra))
        return [as_worth(row, self.estimate.cost) for row in match_ups(effects)]

    @cached_property
    def score_per_cap(self) -> float:
        """What its side's score would usually gain, if each copy were worth a cap more."""
        fit, copies = self.run.search.fit, [each.copies for each in self.finished if each.copies]
        if not copies or fit.slope <= 0:
            return 0.0
        doubt = float((fit.expected * (1 - fit.expected)).mean())
        return fit.slope * doubt * fmean(copies) / self.force_caps

    @cached_property
    def pairs(self) -> list[tuple[PlaytestBattle, PlaytestBattle]]:
        """The two battles of each sample of which both were finished."""
        found = {record.number: record for record in self.finished}
        return [(found[n], found[n + 1]) for n in found if n % 2 == 0 and n + 1 in found]

    @property
    def extremes(self) -> dict[str, PlaytestBattle]:
        """Its best and its worst battle at the printed cost."""
        ranked = sorted(
            self.as_printed,
            key=lambda each: (each.score, each.points[0] - each.points[1], each.dealt - each.taken),
        )
        return {"best": ranked[-1], "worst": ranked[0]} if ranked else {}

    def play_again(self, record: PlaytestBattle) -> Battle:
        return play_again(record.spec)

    @property
    def cost_range(self) -> str:
        return range_text(self.estimate)

    @property
    def advice(self) -> str:
        """What to do next, in a sentence or two."""
        has_spam = any(each.kind == "spam" for each in self.abuse.found)
        return self._about_its_cost() + " Mind the warning about spam." * has_spam

    @property
    def cautions(self) -> list[str]:
        run, subject = self.run, self.subject
        found = [*self.card_stats.unused, *filter(None, [run.stop_reason])]
        if run.games < run.planned:
            seen, grounds = len({each.sample.ground for each in self.records}), self.trial.grounds
            where = f", in {seen} of {len(grounds)} scenarios" * (seen < len(grounds))
            about = "about " * (self.trial.games is None)
            found.append(f"Stopped after {run.games:,} of {about}{run.planned:,} battles{where}.")
        elif not (self.trial.games or goal_for(subject).is_met(self.estimate)):
            found.append("It stopped at its limit, with a wider range than usual.")
        if failed := len(self.failures):
            found.append(f"{failed:,} of the battles failed, and have no part in the verdict.")
        if failed > _MANY_FAILURES * self.games:
            found.append("So many failed that the rest may not be typical.")
        wins = self.on_wins_alone
        if self.estimate.is_closed and not wins.low <= self.estimate.cost <= wins.high:
            found.append(f"By wins alone it is worth {range_text(wins)}: the AI may misjudge it.")
        needed = {*subject.card.tags, *rules_needed(subject.card)}
        for rule in rules_off(self.trial.grounds):
            if rule in needed:
                found.append(f"The card is for a rule that was off; add --rules {rule}.")
        if "wounds" in rules_needed(subject.card):
            found.append("Its lasting wounds and fates count only in a campaign.")
        if unplayed := unplayed_text(unplayed_rules(*subject.parts)):
            found.append(f"{unplayed} The price leaves that out.")
        if subject.is_integral:
            found.append("Only its own units carry this weapon, so it was measured against none.")
        return found

    def summary(self) -> dict[str, Any]:
        """The findings as plain data, as `--json` prints them."""
        subject, rate, why, estimate = self.subject, self.win_rate, self.card_stats, self.estimate
        priced = any(record.copies for record in self.finished)
        return self.run.summary() | {
            "card": subject.id,
            "kind": subject.kind,
            "name": subject.card.name,
            "games": self.games,
            "caps": self.force_caps,
            "verdict": self.verdict,
            "cost": subject.cost,
            "fair_band": [*subject.band],
            "fair_cost": min(estimate.cost, HIGHEST_COST) if priced else None,
            "fair_cost_range": _range_json(estimate) if priced else None,
            "range_is_open": not estimate.is_closed,
            "range_on_wins_alone": _range_json(self.on_wins_alone) if priced else None,
            "suggested": self.suggested,
            "win_rate": rate.measured,
            "interval": rate.interval,
            "win_rate_games": rate.games,
            "games_needed": self.games_needed,
            "advice": self.advice,
            "cautions": self.cautions,
            **self.abuse.summary(),
            "errors": len(self.failures),
            "failures": [failure_json(each.number, each.result) for each in self.failures],
            "why": {
                "card": _totals_json(why.card),
                "without": _totals_json(why.without),
                "allies": _totals_json(why.allies),
                "effects": [reason._asdict() for reason in self.reasons],
                "objective_share": why.objective_share,
                "caps_share": why.caps_share,
                "usage": [usage._asdict() for usage in why.usage],
                "opponents": _match_ups_json(self.by_opponent),
                "scenarios": _match_ups_json(self.by_ground),
            },
            "interrupted": self.run.games < self.run.planned or self.abuse.was_stopped,
        }

    @cached_property
    def _contrasts(self) -> list[Contrast]:
        return [
            Contrast(one.sample.number, one.other.faction, one.with_card, two.without)
            for pair in self.pairs
            for one, two in (pair, pair[::-1])
            if one.copies and one.with_card and two.without
        ]

    @property
    def kit_cost(self) -> int:
        """What it carries, with any of that which was on trial at its fair cost."""
        pairs = zip(self.trial.subjects, self.run.search.fit.estimates, strict=True)
        return self.subject.kit_cost_at({s.key: each.cost for s, each in pairs if each.is_closed})

    def _about_its_cost(self) -> str:
        estimate, verdict = self.estimate, self.verdict
        if verdict == "fair":
            return "Its cost can stay as it is."
        if verdict == "inconclusive":
            return self._how_to_tell()
        if not estimate.is_closed:
            return f"Weaken it, or write at least {self._as_written(estimate.low)} and test again."
        if round(estimate.cost) <= self.kit_cost:
            worth = "no more than what it carries" if self.kit_cost else "next to nothing"
            return f"Strengthen it: it is worth {worth}."
        change = "weaken" if verdict == "too strong" else "strengthen"
        return f"Write {self._as_written(estimate.cost)}, or {change} it."

    def _as_written(self, caps: float) -> str:
        carried = f" ({round(caps)} with what it carries)" * bool(self.kit_cost)
        return f"'cost: {max(round(caps) - self.kit_cost, 0)}'{carried}"

    def _how_to_tell(self) -> str:
        if not self.finished:
            return "No battle was finished, so there is nothing to go by."
        cost, low, high = self.estimate
        band = pricing.fair_band(round(cost), once=self.subject.is_unique)
        if pricing.verdict_of(band, low, high) == "fair":
            return f"It is near the edge of fair. Write {self._as_written(cost)}, which is fair."
        if more := self.games_needed:
            total = math.ceil((self.run.games + more) / 100) * 100
            return f"About {more:,} more battles should tell: try --games {total}."
        return "Its effect is too small beside the dice for any sensible run to price it."


def caps_text(caps: float) -> str:
    return f"{caps:,.0f}" if caps >= 20 else f"{round(caps, 1):g}"


def range_text(estimate: Estimate) -> str:
    if not estimate.is_closed:
        return f"at least {caps_text(estimate.low)}" if estimate.low else "not known yet"
    return f"{caps_text(estimate.low)} to {caps_text(estimate.high)}"


def rate_json(rate: Rate) -> dict[str, Any]:
    return {"score": rate.measured, "interval": rate.interval, "games": rate.games}


def failure_json(number: int, result: BattleResult) -> dict[str, Any]:
    return {"battle": number + 1, "seed": result.seed, "error": result.error}


def _range_json(estimate: Estimate) -> list[float]:
    return [estimate.low, min(estimate.high, HIGHEST_COST)]


def _match_ups_json(rows: Iterable[MatchUp]) -> dict[str, Any]:
    return {
        name: {"effect": effect, "interval": [low, high], "samples": samples, "stands_out": sign}
        for name, effect, low, high, samples, sign in rows
    }


def _totals_json(totals: Totals) -> dict[str, Any]:
    return {
        "dealt_per_cap": totals.per_cap(totals.dealt),
        "taken_per_cap": totals.per_cap(totals.taken),
        "kills_per_cap": totals.per_cap(totals.kills),
        "survival": totals.survival,
    }
