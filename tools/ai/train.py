"""Learning the AI's weights from its own battles: `python -m tools.ai.train --rounds 40`.

It goes on from the weights file, or with `--afresh` from the guesses in `priors.py`, and writes
the file after each round. Only generated tables are played, and none that the ladder uses.
"""

import argparse
import json
import multiprocessing
import time
from collections import defaultdict, deque
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from game.ai.evaluation.weights import LEARNED
from game.lab.workers import dedicate_process
from tools.ai.battles import VARIANTS
from tools.ai.exploring import RIVALS, Untrained, explore
from tools.ai.fitting import Estimate, Evidence, handicaps_of, surprises
from tools.ai.priors import first_weights

_GAMES_A_TABLE = 60
_ROUNDS_KEPT = 8
_ROWS_A_BATTLE = 32
_ESTIMATE_FADE, _POLICY_FADE = 0.97, 0.92
_DOUBT_OF_LEARNED = 0.6  # against that of a first guess
_WARM_UP = 2  # rounds before a new estimate is good enough to judge tries by


def fit_estimate(estimate, records, rng, rate, fade):
    inputs, handicaps, targets = [], [], []
    for record in records:
        chances, rows = (
            estimate.chances(record),
            rng.integers(len(record.inputs), size=_ROWS_A_BATTLE),
        )
        inputs.append(record.inputs[rows])
        handicaps.append(handicaps_of(record)[rows])
        targets.append((chances[:-1] + surprises(record, chances, fade))[rows])
    targets = np.concatenate(targets).clip(-0.1, 1.1).astype(np.float32)
    for _ in range(2):
        estimate.fit(np.concatenate(inputs), np.concatenate(handicaps), targets, rng, rate)


def weigh_tries(evidence, estimate, records, keep):
    records, slopes, gains = [record for record in records if len(record.tried)], [], []
    for record in records:
        chances = estimate.chances(record)
        slopes.append((chances * (1 - chances))[record.tried])
        gains.append(
            surprises(record, chances, _POLICY_FADE)[record.tried] * (1 - 2 * record.sides)
        )
    departures = np.concatenate([record.departures for record in records])
    circumstances = np.concatenate([record.circumstances for record in records])
    evidence.add(
        departures,
        circumstances,
        np.concatenate(slopes).astype(np.float32),
        np.concatenate(gains),
        keep,
    )


def summary(estimate, records):
    """How the explorer fared, and how well the estimate foresaw battles that it had not seen."""
    errors = [np.mean((estimate.chances(record)[:-1] - record.result) ** 2) for record in records]
    scores = defaultdict(list)
    for record in records:
        if record.rival:
            name = "the first guesses" if RIVALS[record.rival] is Untrained else "the others"
            scores[name].append(record.result if record.rival_side else 1 - record.result)
    rivals = "".join(f", {np.mean(scores[name]):.0%} against {name}" for name in sorted(scores))
    return f"{len(records)} battles, squared error {np.mean(errors):.4f}{rivals}"


def write(path, learned):
    """With a line for each term and each part of the network."""
    sections = [
        f'"{name}": {{\n'
        + ",\n".join(f' "{key}": {json.dumps(value)}' for key, value in part.items())
        + "\n}"
        for name, part in learned.items()
    ]
    path.write_text("{\n" + ",\n".join(sections) + "\n}\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--tables", type=int, default=len(VARIANTS), help="in each round")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--afresh", action="store_true")
    parser.add_argument("--estimate-only", action="store_true", help="fit it to plain self-play")
    parser.add_argument("--keep", type=float, default=0.9, help="of the evidence, each round")
    parser.add_argument("--file", type=Path, default=LEARNED)
    options = parser.parse_args()
    dedicate_process()
    rng, shake = np.random.default_rng(options.seed), float(not options.estimate_only)
    learned = first_weights(rng) if options.afresh else json.loads(options.file.read_bytes())
    for term, guess in first_weights(rng)["policy"].items():
        learned["policy"][term] = guess | learned["policy"].get(term, {})
    estimate, kept = Estimate(learned["network"]), deque(maxlen=_ROUNDS_KEPT)
    evidence = Evidence(learned["policy"], 1.0 if options.afresh else _DOUBT_OF_LEARNED)
    with ProcessPoolExecutor(
        options.jobs, multiprocessing.get_context("spawn"), dedicate_process
    ) as pool:
        for number in range(options.rounds):
            started, first = time.perf_counter(), number * options.tables
            tables = [
                pool.submit(
                    explore,
                    learned,
                    f"training {options.seed} {n}",
                    VARIANTS[n % len(VARIANTS)],
                    _GAMES_A_TABLE,
                    shake,
                )
                for n in range(first, first + options.tables)
            ]
            kept.append(
                [record for table in tables for record in table.result() if len(record.inputs)]
            )
            print(f"Round {number + 1}: {summary(estimate, kept[-1])}", end="")
            if shake and (number >= _WARM_UP or not options.afresh):
                weigh_tries(evidence, estimate, kept[-1], options.keep)
                learned["policy"] = evidence.improve(learned["policy"])
            rate = 3e-3 if options.afresh and number < 2 * _WARM_UP else 1e-3 if shake else 4e-4
            fade = _ESTIMATE_FADE if shake and number >= _WARM_UP else 1.0
            fit_estimate(estimate, [record for some in kept for record in some], rng, rate, fade)
            learned["network"] = estimate.learned()
            write(options.file, learned)
            print(f", {time.perf_counter() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main()
