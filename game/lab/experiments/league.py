"""Ready forces against each other, and each scenario's advantage of side and of first turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from game.ai.players import Ask, Player
from game.battle.battle import Battle
from game.content.schema.cards import Cards
from game.lab.batches import BattleResult, BattleSpec, seed_for
from game.lab.experiments.scenarios import LabScenario, scenario_for, shuffled_item
from game.lab.experiments.series import points_for
from game.lab.statistics.intervals import Rate, Scores
from game.rules.core.events import FirstTurnChosen
from game.rules.core.state import Action, Event
from game.rules.turn.rounds import GiveFirstTurn


class LeagueMatch(NamedTuple):
    number: int
    """The number of the sample that the battle belongs to."""
    ground: str
    forces: tuple[str, str]
    """The id of each side's force."""


@dataclass(frozen=True)
class League:
    """A schedule in which every two forces meet on every table, each seed from both sides."""

    forces: Sequence[str]
    cards: Cards
    grounds: Sequence[LabScenario]
    player: str
    seed: int
    games: int

    def __len__(self) -> int:
        return self.games

    def __getitem__(self, number: int) -> BattleSpec:
        pairings, sample = list(combinations(self.forces, 2)), number // 2
        ground = scenario_for(self.grounds, sample, self.games)
        first, second = shuffled_item(pairings, sample, self.seed)
        names = (second, first) if number % 2 else (first, second)
        forces = [
            [entry.model_copy(update={"at": None}) for entry in self.cards.forces[name].force]
            for name in names
        ]
        setup, seed = ground.battle(self.cards, forces), seed_for(self.seed, "league", sample)
        players = self.player, self.player
        return BattleSpec(setup, seed, players, label=LeagueMatch(sample, ground.key, names))


class ForceRow(NamedTuple):
    id: str
    name: str
    field: Rate
    against: dict[str, Rate]


def league_table(league: League, results: Sequence[BattleResult]) -> list[ForceRow]:
    def rate(force: str, others: Sequence[str]) -> Rate:
        return Scores(
            (result.label.number, points_for(side, result.winner))
            for result in results
            for side in (0, 1)
            if not result.error
            and result.label.forces[side] == force
            and result.label.forces[1 - side] in others
        ).rate()

    return [
        ForceRow(
            force,
            league.cards.forces[force].name,
            rate(force, league.forces),
            {other: rate(force, [other]) for other in league.forces if other != force},
        )
        for force in league.forces
    ]


@dataclass(frozen=True)
class ScenarioSchedule:
    """A schedule: each scenario as it is written, one after another.

    Of every three battles, two are played freely. The third is the first again, with the other
    side made to start, so that the worth of the first turn is measured and not merely observed.
    """

    grounds: Sequence[LabScenario]
    player: str
    seed: int
    each: int

    def __len__(self) -> int:
        return self.each * len(self.grounds)

    def __getitem__(self, number: int) -> BattleSpec:
        ground, place = self.grounds[number // self.each], number % self.each
        overruled = place % 3 == 1
        sample = place - overruled
        first, second = (side.name for side in ground.setup.scenario.sides)
        return BattleSpec(
            ground.setup,
            seed_for(self.seed, ground.name, sample),
            (self.player, self.player),
            FirstTurnWatcher,
            LeagueMatch(sample, ground.key, (first, second)),
            FirstTurnSwapper if overruled else None,
        )


class FirstTurnSwapper:
    """Gives the battle's first turn to the other side than its player would."""

    def __init__(self, player: Player) -> None:
        self.player = player

    def choose(self, ask: Ask) -> Action:
        action = self.player.choose(ask)
        if isinstance(action, GiveFirstTurn) and ask.state.round == 1:
            return GiveFirstTurn(1 - action.side)
        return action


class FirstTurnWatcher:
    def __init__(self, battle: Battle) -> None:
        self.side: int | None = None

    def see(self, events: list[Event]) -> None:
        if self.side is None:
            self.side = next(
                (each.starts for each in events if isinstance(each, FirstTurnChosen)), None
            )

    def notes(self) -> int | None:
        return self.side


class ScenarioRow(NamedTuple):
    id: str
    name: str
    sides: tuple[str, str]
    first_side: Rate
    """Its score with the scenario's own forces. The second side has the rest."""
    first_turn: Rate
    """The score of whoever is given the first turn."""
    any_forces: Rate
    """The first side's score in the league, where the forces change sides."""


def scenario_table(
    survey: ScenarioSchedule, results: Sequence[BattleResult], league: Sequence[BattleResult]
) -> list[ScenarioRow]:
    rows = []
    for ground in survey.grounds:
        here, in_league = (
            [each for each in played if each.label.ground == ground.key and not each.error]
            for played in (results, league)
        )
        turns = [(each, each.number % survey.each % 3) for each in here]
        free = [each for each, turn in turns if turn != 1]
        starts = Scores(
            (each.label.number, points_for(each.notes, each.winner))
            for each, turn in turns
            if turn != 2 and each.notes is not None
        )
        first, second = (side.name for side in ground.setup.scenario.sides)
        rates = _first_side(free), starts.rate(), _first_side(in_league)
        rows.append(ScenarioRow(ground.key, ground.name, (first, second), *rates))
    return rows


def _first_side(results: Sequence[BattleResult]) -> Rate:
    return Scores((each.label.number, points_for(0, each.winner)) for each in results).rate()
