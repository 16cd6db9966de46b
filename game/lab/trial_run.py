"""A trial as it is played: its battles so far, and what they say about prices."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.battle.battle import Battle
from game.lab.batches import BattleResult, BattleSpec, chain_digest, play
from game.lab.estimate import estimated_cost
from game.lab.experiments.card_watcher import GroupStats, Slot
from game.lab.experiments.series import points_for
from game.lab.experiments.standing import standing_for
from game.lab.experiments.subject import Subject
from game.lab.experiments.trial import Army, Sample, Trial, TrialStage
from game.lab.statistics.card_stats import CardStats
from game.lab.statistics.search import KIT_GOAL, ONCE_CAPS, UNIT_GOAL, Goal, PriceSearch


class PlaytestBattle(NamedTuple):
    """One battle of a playtest, as one card on trial saw it."""

    number: int
    stage: TrialStage
    slot: Slot
    result: BattleResult
    first_standing: float = 0.5
    with_card: GroupStats | None = None
    without: GroupStats | None = None

    @property
    def sample(self) -> Sample:
        sample: Sample = self.result.label
        return sample

    @property
    def side(self) -> int:
        """The side that has the card or, if neither has, that has it in the other battle."""
        place = self.slot.with_card or self.slot.without
        assert place
        return place.side

    @property
    def copies(self) -> int:
        return len(self.slot.with_card.models) if self.slot.with_card else 0

    @property
    def own(self) -> Army:
        return self.sample.armies[self.side]

    @property
    def other(self) -> Army:
        return self.sample.armies[1 - self.side]

    @property
    def score(self) -> float:
        return points_for(self.side, self.result.winner)

    @property
    def standing(self) -> float:
        return standing_for(self.side, self.first_standing)

    @property
    def points(self) -> tuple[int, int]:
        """The points scored, with those of the card's side first."""
        return self.result.score[self.side], self.result.score[1 - self.side]

    @property
    def dealt(self) -> int:
        return self.with_card.dealt if self.with_card else 0

    @property
    def taken(self) -> int:
        return self.with_card.taken if self.with_card else 0

    @property
    def spec(self) -> BattleSpec:
        return self.stage.battle(self.number)


@dataclass
class TrialRun:
    trial: Trial
    games: int = 0
    planned: int = 0
    """More than `games` if the run was cut short."""
    failures: list[BattleResult] = field(default_factory=list)
    digest: str = ""
    seconds: float = 0.0
    stop_reason: str | None = None
    search: PriceSearch = field(init=False)
    records: list[list[PlaytestBattle]] = field(init=False)
    """By card, the battles that were built round it."""
    card_stats: list[CardStats] = field(init=False)

    def __post_init__(self) -> None:
        subjects, highest = self.trial.subjects, self.trial.highest_price
        # Starting from the estimate, the printed cost leaves no mark on the answer.
        prices = [min(round(estimated_cost(subject)), highest) for subject in subjects]
        self.search = PriceSearch(prices, [goal_for(subject) for subject in subjects], highest)
        self.records = [[] for _ in subjects]
        self.card_stats = [CardStats(subject) for subject in subjects]

    def add(self, stage: TrialStage, result: BattleResult) -> None:
        sample, notes = result.label, result.notes
        number, bare = stage.numbers[result.number], result._replace(notes=None)
        self.games += 1
        self.failures += [result] if result.error else []
        self.digest = chain_digest(self.digest, result)
        table = self.trial.ground(sample.ground).setup.scenario.table
        for place, slot in enumerate(sample.slots):
            record = PlaytestBattle(number, stage, slot, bare)
            if notes:
                seen = notes.cards[place]
                self.card_stats[slot.card].add(seen, slot.price, sample.ground, table)
                record = PlaytestBattle(*record[:4], notes.standing, seen.card, seen.without)
            self.records[slot.card].append(record)
        outcome = notes and sample.outcome(standing_for(sample.side, notes.standing))
        self.search.add(outcome, {slot.card: slot.price for slot in sample.slots})

    def summary(self) -> dict[str, Any]:
        """The figures of the whole run, as plain data."""
        return {
            "games": self.games,
            "errors": len(self.failures),
            "player": self.trial.player,
            "seed": self.trial.seed,
            "digest": self.digest,
            "seconds": round(self.seconds, 3),
            "interrupted": self.games < self.planned,
        }


def goal_for(subject: Subject) -> Goal:
    goal = UNIT_GOAL if subject.is_unit else KIT_GOAL
    return goal._replace(caps=ONCE_CAPS) if subject.is_unique else goal


def play_again(spec: BattleSpec) -> Battle:
    """A battle that the lab has played, to save or to watch."""
    played = play(spec._replace(watcher=None))
    assert played and played[1]
    return played[1]
