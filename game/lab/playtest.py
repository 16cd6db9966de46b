"""Is this card fair, and what should it cost?

findings = playtest(load_library([Path("mine.yaml")]), "mine", Options(games=300))
print(findings.verdict, findings.cost_range, findings.advice)
"""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from game.content.errors import BadInput
from game.content.library import Library
from game.lab.batches import Batch
from game.lab.experiments.opponents import choose_factions
from game.lab.experiments.scenarios import load_scenarios
from game.lab.experiments.subject import Subject, find_subject
from game.lab.experiments.trial import Trial, TrialStage
from game.lab.findings import Findings
from game.lab.pool import Pool
from game.lab.statistics import pricing
from game.lab.statistics.card_stats import CardStats
from game.lab.workers import open_pool

Progress = Callable[[int, int], None]
"""A callback that is given the number of battles done and their total."""

_SEARCH_STAGES = 4
_SEARCH_GAMES = 20, 60  # the least and the most in each


@dataclass(frozen=True)
class Options:
    games: int = 600
    seed: int = 1
    player: str = "veteran"
    caps: int = 500
    """The usual size of a force."""
    opponents: Sequence[str] = ()
    allies: Sequence[str] = ()
    """The factions that fight beside the card, as `opponents` are those that fight against it."""
    scenarios: Sequence[str] = ()
    rules: Sequence[str] = ()
    """Optional rules to switch on."""


def playtest(
    library: Library,
    card: str,
    options: Options | None = None,
    jobs: int | None = None,
    progress: Progress = lambda done, total: None,
    stop: Callable[[], bool] = lambda: False,
) -> Findings:
    """Playtest a card.

    Any BadInput is raised before a battle is played. After `stop`, the findings cover the battles
    that finished.
    """
    options = options or Options()
    trial = plan_trial(library, find_subject(library.cards, library.rules, card), options)
    with open_pool(jobs) as pool:
        return run_trials([trial], pool, progress, stop)[0]


def plan_trial(
    library: Library, subject: Subject, options: Options, rivals: Sequence[Subject] = ()
) -> Trial:
    """Plan a card's playtest. `rivals` are its other versions, which stay out of its battles."""
    grounds = load_scenarios(
        library, options.scenarios, options.seed, options.games, options.rules, [subject, *rivals]
    )
    force_builder, allies, opponents = choose_factions(
        subject, grounds, rivals, options.allies, options.opponents
    )
    trial = Trial(
        force_builder,
        grounds,
        allies,
        opponents,
        options.player,
        options.caps,
        options.seed,
        options.games,
    )
    if subject.cost > trial.highest_price:
        raise BadInput(
            f"{subject.card.name} costs {subject.cost} caps, far more than a force of "
            f"{options.caps}; lower its cost, or raise --caps"
        )
    return trial


def run_trials(
    trials: Sequence[Trial], pool: Pool | None, progress: Progress, stop: Callable[[], bool]
) -> list[Findings]:
    """Play trials of one length, a stage of each in turn, so that a stop leaves them comparable."""
    started, games = time.perf_counter(), trials[0].games
    versions = [Findings(trial, CardStats(trial.subject)) for trial in trials]
    prices = [trial.subject.cost for trial in trials]
    for numbers, (place, findings) in product(stages(games), enumerate(versions)):
        trial = findings.trial
        prices[place] = pricing.next_price(findings.outcomes, prices[place], trial.highest_price)
        batch = Batch(TrialStage(trial, numbers, prices[place]), pool, stop=stop)
        for result in batch:
            findings.add(numbers[result.number], result)
            progress(sum(each.games for each in versions), games * len(trials))
        findings.stop_reason = batch.stop_reason
        if not batch.complete or not findings.finished:
            break
    for findings in versions:
        findings.seconds = time.perf_counter() - started
    return versions


def stages(games: int) -> Iterator[range]:
    """Split the battles into stages: a few short to find the price, two long to measure it."""
    least, most = _SEARCH_GAMES
    search = min(max(games // 60 * 2, least), most)
    searched = search * _SEARCH_STAGES
    ends = [*range(search, searched + 1, search), searched + (games - searched) // 6 * 2]
    start = 0
    for end in [*(end for end in ends if end < games), games]:
        if end > start:
            yield range(start, end)
            start = end
