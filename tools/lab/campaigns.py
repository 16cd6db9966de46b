"""How often the veteran wins the shipped campaign: `python -m tools.lab.campaigns normal hard`."""

import argparse
from collections import Counter

from game.campaign.autoplay.play import play
from game.campaign.days import start_campaign
from game.campaign.definition import load_definition, story_path
from game.lab.workers import dedicate_process

_MOST_BATTLES = 100


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("difficulties", nargs="+")
    parser.add_argument("--runs", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    dedicate_process()
    definition = load_definition(story_path(None), ())
    for difficulty in options.difficulties:
        endings, won, days = Counter(), 0, Counter()
        for seed in range(options.seed, options.seed + options.runs):
            campaign = start_campaign(definition, seed, "veteran")
            campaign.progress.difficulty = difficulty
            for _ in play(campaign, _MOST_BATTLES, "veteran"):
                pass
            endings[campaign.ending.name] += 1
            won += campaign.ending.won
            days["fought"] += len(campaign.progress.fought)
            days["won"] += campaign.band.wins
        battles = f"{days['won']} of {days['fought']} battles"
        print(
            f"{difficulty}: won {won} of {options.runs}, and {battles}; {dict(endings)}", flush=True
        )


if __name__ == "__main__":
    main()
