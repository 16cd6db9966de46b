"""Measures the balance of every card, faction and scenario in one run."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, get_args

from game.content.errors import BadInput
from game.content.library import Library
from game.content.unplayed import unplayed_rules, unplayed_text
from game.lab.batches import Batch, BattleResult, chain_digest
from game.lab.experiments.league import (
    ForceRow,
    League,
    ScenarioRow,
    ScenarioSchedule,
    league_table,
    scenario_table,
)
from game.lab.experiments.opponents import cards_in_play, chosen_from, factions_of
from game.lab.experiments.price_list import BattlePool, CardPrice, force_builders_for, price_list
from game.lab.experiments.scenarios import (
    GENERATED,
    LabScenario,
    load_scenarios,
    shipped_scenarios,
    with_rules,
)
from game.lab.findings import failure_json, rate_json
from game.lab.playtest import Progress
from game.lab.pool import Pool
from game.lab.statistics.intervals import Rate

Part = Literal["cards", "factions", "scenarios"]
PARTS: tuple[Part, ...] = get_args(Part)

EVEN = 0.4, 0.6
"""The scores within which a faction or a side counts as balanced."""

_CARD_POOL = 15  # times the battles for one figure


@dataclass(frozen=True)
class BalanceOptions:
    parts: Sequence[str] = PARTS
    per_figure: int = 400
    """Battles behind each force's score against the field, and each scenario's figures."""
    games: int | None = None
    """Instead of `per_figure`: about so many battles in all."""
    seed: int = 1
    player: str = "veteran"
    caps: int = 500
    forces: Sequence[str] = ()
    """The ids of the forces to compare. By default, each faction's ready force."""
    scenarios: Sequence[str] = ()
    rules: Sequence[str] = ()
    """Optional rules to switch on."""


@dataclass
class Balance:
    """A planned balance run and, after `run`, its results."""

    library: Library
    options: BalanceOptions
    pool: BattlePool | None = None
    league: League | None = None
    scenario_schedule: ScenarioSchedule | None = None
    results: dict[Part, list[BattleResult]] = field(
        default_factory=lambda: {part: [] for part in PARTS}
    )
    digest: str = ""
    seconds: float = 0.0
    stop_reason: str | None = None

    @property
    def schedules(self) -> dict[Part, BattlePool | League | ScenarioSchedule]:
        """The schedule of each part, in the order of play: the quickest to give a result first."""
        planned: dict[Part, BattlePool | League | ScenarioSchedule | None] = {
            "factions": self.league,
            "scenarios": self.scenario_schedule,
            "cards": self.pool,
        }
        return {part: schedule for part, schedule in planned.items() if schedule}

    @property
    def planned(self) -> int:
        return sum(map(len, self.schedules.values()))

    @property
    def games(self) -> int:
        return sum(map(len, self.results.values()))

    @property
    def failures(self) -> list[tuple[Part, BattleResult]]:
        return [(part, each) for part in PARTS for each in self.results[part] if each.error]

    def run(self, pool: Pool | None, progress: Progress, stop: Callable[[], bool]) -> None:
        started, planned = time.perf_counter(), self.planned
        for part, schedule in self.schedules.items():
            batch = Batch(schedule, pool, stop=stop)
            for result in batch:
                self.results[part].append(result)
                self.digest = chain_digest(self.digest, result)
                progress(self.games, planned)
            self.stop_reason = batch.stop_reason
            if not batch.complete:
                break
        self.seconds = time.perf_counter() - started

    @cached_property
    def prices(self) -> list[CardPrice]:
        if not self.pool or all(result.error for result in self.results["cards"]):
            return []
        cards = cards_in_play(self.pool.cards, self.pool.grounds)
        return price_list(cards, self.library.rules, self.results["cards"])

    @cached_property
    def forces(self) -> list[ForceRow]:
        results = self.results["factions"]
        return league_table(self.league, results) if self.league and results else []

    @cached_property
    def scenarios(self) -> list[ScenarioRow]:
        if not self.scenario_schedule:
            return []
        rows = scenario_table(
            self.scenario_schedule, self.results["scenarios"], self.results["factions"]
        )
        return [row for row in rows if row.first_side.games]

    @property
    def cautions(self) -> list[str]:
        found = list(filter(None, [self.stop_reason]))
        if self.games < self.planned:
            found.append(f"Stopped after {self.games:,} of {self.planned:,} battles.")
        if self.failures:
            found.append(f"{len(self.failures):,} battles failed, and are in no figure.")
        if unplayed := unplayed_text(unplayed_rules(self.library.cards)):
            found.append(unplayed)
        return found

    def summary(self) -> dict[str, Any]:
        """The results as plain data, as `--json` prints them."""
        return {
            "games": self.games,
            "cards": [_price_json(price) for price in self.prices],
            "factions": [_force_json(row) for row in self.forces],
            "scenarios": [_scenario_json(row) for row in self.scenarios],
            "errors": len(self.failures),
            "failures": [
                {"part": part, **failure_json(each.number, each)} for part, each in self.failures
            ],
            "player": self.options.player,
            "seed": self.options.seed,
            "digest": self.digest,
            "seconds": round(self.seconds, 3),
            "interrupted": self.games < self.planned,
        }


def plan_balance(library: Library, options: BalanceOptions) -> Balance:
    """Plan a balance run, or raise BadInput. Nothing is played until `run`."""
    parts, named = chosen_from(options.parts, PARTS, "part"), options.scenarios
    player, seed, cards = options.player, options.seed, library.cards
    ready = [faction for faction in factions_of(cards) if faction in cards.forces]
    forces = chosen_from(options.forces, sorted(cards.forces), "force") or ready
    if "factions" in parts and len(forces) < 2:
        raise BadInput("match-ups need two forces or more; name them, as in --forces a,b")
    written = [name for name in named or sorted(library.scenarios) if name != GENERATED]
    shares = {"cards": _CARD_POOL, "factions": len(forces) / 2, "scenarios": 1.5 * len(written)}
    total = sum(shares[part] for part in parts)
    if not total:
        raise BadInput("generated tables have no forces of their own; name a scenario")
    figure = options.games / total if options.games else options.per_figure

    balance = Balance(library, options)
    if "cards" in parts:
        games = _whole(figure * _CARD_POOL, 2)
        grounds = load_scenarios(library, named, seed, games, options.rules)
        force_builders = force_builders_for(
            cards_in_play(cards, grounds), library.rules, options.caps
        )
        balance.pool = BattlePool(cards, force_builders, grounds, player, options.caps, seed, games)
    if "factions" in parts:
        # A whole number of rounds gives every force as many battles, unless a total was set.
        step = 2 if options.games else len(forces) * (len(forces) - 1)
        games = _whole(figure * shares["factions"], step)
        grounds = (
            load_scenarios(library, named, seed, games) if named else shipped_scenarios(library)
        )
        grounds = with_rules(grounds, options.rules, library)
        balance.league = League(forces, cards, grounds, player, seed, games)
    if "scenarios" in parts:
        grounds = [LabScenario(name, library.setup(name)) for name in dict.fromkeys(written)]
        grounds = with_rules(grounds, options.rules, library)
        balance.scenario_schedule = ScenarioSchedule(grounds, player, seed, _whole(figure * 1.5, 3))
    return balance


def is_even(rate: Rate) -> bool:
    return EVEN[0] <= rate.rate <= EVEN[1]


def _whole(games: float, step: int) -> int:
    return step * math.ceil(round(games / step, 6))


def _price_json(price: CardPrice) -> dict[str, Any]:
    data = price._asdict()
    data["fair_cost_range"] = [data.pop("low"), data.pop("high")]
    if not price.games:
        data.update(fair_cost=None, fair_cost_range=None, suggested=None)
    return data


def _force_json(row: ForceRow) -> dict[str, Any]:
    against = {other: rate_json(rate) for other, rate in row.against.items()}
    return {"id": row.id, "name": row.name, **rate_json(row.field), "against": against}


def _scenario_json(row: ScenarioRow) -> dict[str, Any]:
    return {
        key: (rate_json(value) if value.games else None) if isinstance(value, Rate) else value
        for key, value in row._asdict().items()
    }
