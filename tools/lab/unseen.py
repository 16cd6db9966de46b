"""How near `estimate` comes to a playtest, for altered cards that it was not fitted on.

python -m tools.lab.unseen --seed 1
"""

import argparse
from random import Random

from game.content.library import load_library
from game.lab.estimate import quick_price
from game.lab.experiments.opponents import cards_in_play
from game.lab.experiments.scenarios import shipped_scenarios
from game.lab.experiments.subject import PRICED, Subject
from game.lab.playtest import Options, plan_trial, run_trials
from game.lab.workers import dedicate_process, open_pool, set_heap_aside
from tools.lab.altered_cards import PREFIX, with_altered_cards

_SHARE, _CAPS = 0.2, 3


def unseen_cards(library, seed):
    usual = cards_in_play(library.cards, shipped_scenarios(library)[:1])
    altered = with_altered_cards(usual, library.rules, Random(f"unseen {seed}"))
    cards = library.cards.model_copy(
        update={key: getattr(library.cards, key) | getattr(altered, key) for key in PRICED}
    )
    return [
        Subject(section, name, cards, library.rules)
        for section in PRICED
        for name in getattr(altered, section)
        if name.startswith(PREFIX)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    dedicate_process()
    library = load_library()
    trial = plan_trial(library, unseen_cards(library, options.seed), Options(seed=options.seed))
    set_heap_aside()
    with open_pool(options.jobs) as pool:
        (found,) = run_trials([trial], pool, lambda done, total: None, lambda: False, abuse=False)
    near = covered = 0
    for findings in found:
        quick, (cost, low, high) = quick_price(findings.subject), findings.estimate
        near += abs(quick.cost - cost) <= max(_SHARE * cost, _CAPS)
        covered += quick.low <= cost <= quick.high
        print(f"{findings.subject.id:20} estimate {quick.cost:6} playtest {cost:6} ({low}-{high})")
    print(
        f"Of {len(found)} cards, {near} are within {_SHARE:.0%} or {_CAPS} caps, and {covered} "
        f"within the estimate's range; {found[0].run.games:,} battles."
    )


if __name__ == "__main__":
    main()
