"""Is this card fair, and what should it cost?

findings = playtest(load_library([Path("mine.yaml")]), "mine")
print(findings.verdict, findings.cost_range, findings.advice)
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.content.errors import BadInput
from game.content.library import Library
from game.lab.abuse.check import USUAL_GAMES, check_abuse
from game.lab.abuse.results import Runner
from game.lab.batches import Batch
from game.lab.experiments.opponents import enter
from game.lab.experiments.scenarios import load_scenarios
from game.lab.experiments.subject import Subject, find_subject, find_subjects
from game.lab.experiments.trial import Trial, TrialStage
from game.lab.findings import Findings
from game.lab.pool import Pool
from game.lab.statistics.search import stages
from game.lab.trial_run import TrialRun
from game.lab.workers import open_pool

Progress = Callable[[int, int], None]
"""A callback that is given the number of battles done and their total, which may be a guess."""

MOST_CARDS = 200
_LEAST_FOR_ABUSE = 100  # battles for a card; fewer give no price to try it at


@dataclass(frozen=True)
class Options:
    games: int | None = None
    """The battles to price by, in all. By default, as many as make each range narrow enough."""
    seed: int = 1
    player: str = "veteran"
    caps: int = 500
    """The size of a force."""
    opponents: Sequence[str] = ()
    allies: Sequence[str] = ()
    """The factions that fight beside the card, as `opponents` are those that fight against it."""
    scenarios: Sequence[str] = ()
    rules: Sequence[str] = ()
    """Optional rules to switch on."""
    abuse: bool = True
    """Whether to play some more battles afterwards, to look for ways to abuse each card."""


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
    find_subject(library.cards, library.rules, card)
    return playtest_cards(library, [card], options, jobs, progress, stop)[0]


def playtest_cards(
    library: Library,
    names: Sequence[str],
    options: Options | None = None,
    jobs: int | None = None,
    progress: Progress = lambda done, total: None,
    stop: Callable[[], bool] = lambda: False,
) -> list[Findings]:
    """Playtest several cards in one pool of battles. A name is an id, or a file of the library."""
    options = options or Options()
    trial = plan_trial(library, find_subjects(library, names), options)
    with open_pool(jobs) as pool:
        return run_trials([trial], pool, progress, stop, abuse=options.abuse)[0]


def plan_trial(
    library: Library, subjects: Sequence[Subject], options: Options, rivals: Sequence[Subject] = ()
) -> Trial:
    """Plan a playtest. `rivals` are other versions of its card, which stay out of its battles."""
    if not 0 < len(subjects) <= MOST_CARDS:
        raise BadInput(f"a playtest takes 1 to {MOST_CARDS} cards, not {len(subjects)}")
    grounds = load_scenarios(
        library, options.scenarios, options.seed, options.games, options.rules, [*subjects, *rivals]
    )
    entrants = [
        enter(subject, grounds, subjects, rivals, options.allies, options.opponents)
        for subject in subjects
    ]
    trial = Trial(entrants, grounds, options.player, options.caps, options.seed, options.games)
    for subject in subjects:
        if subject.cost > trial.highest_price:
            raise BadInput(
                f"{subject.card.name} costs {subject.cost} caps, far more than a force of "
                f"{options.caps}; lower its cost, or raise --caps"
            )
    return trial


def run_trials(
    trials: Sequence[Trial],
    pool: Pool | None,
    progress: Progress,
    stop: Callable[[], bool],
    *,
    abuse: bool = True,
) -> list[list[Findings]]:
    """Play trials in step, so that they stay comparable, and then look for abuse of the first's.

    It gives the findings by trial and then by card.
    """
    started, runs, first = time.perf_counter(), [TrialRun(each) for each in trials], trials[0]
    cards = len(first.entrants)
    abuse &= first.games is None or first.games >= _LEAST_FOR_ABUSE * cards
    is_whole = _price(runs, pool, progress, stop, USUAL_GAMES * cards * abuse)
    found = [[Findings(run, card) for card in range(cards)] for run in runs]

    done = sum(run.games for run in runs)
    for left, findings in enumerate(reversed(found[0]) if abuse and is_whole else ()):
        total = done + USUAL_GAMES * (cards - left)

        def tell(games: int, before: int = done, total: int = total) -> None:
            progress(before + games, max(total, before + games))

        runner = Runner(pool, tell, stop)
        findings.abuse = check_abuse(findings, runner)
        runs[0].stop_reason = runs[0].stop_reason or runner.stop_reason
        done += runner.games
    for run in runs:
        run.seconds = time.perf_counter() - started
    return found


def _price(
    runs: Sequence[TrialRun],
    pool: Pool | None,
    progress: Progress,
    stop: Callable[[], bool],
    afterwards: int,
) -> bool:
    """Play the stages, and say whether they came to their end."""
    first = runs[0].trial
    for stage in stages([run.search for run in runs], len(first.grounds), first.games):
        for run in runs:
            run.planned = stage.planned
        for run in runs:
            schedule = TrialStage(run.trial, *stage[:3], tuple(run.search.prices))
            batch = Batch(schedule, pool, stop=stop)
            for result in batch:
                run.add(schedule, result)
                progress(sum(each.games for each in runs), stage.planned * len(runs) + afterwards)
            run.stop_reason = batch.stop_reason
            if not batch.complete or len(run.failures) == run.games:
                return False
    for run in runs:
        run.planned = run.games
    return True
