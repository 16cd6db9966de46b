"""Whether the card is worth more, or less, to a better player.

Some of the playtest's samples are played again, with the warlord choosing the actions of the card's
models and of those that stand in for them. It searches far less than usual, or one battle would
take as long as the whole playtest.
"""

import math
from collections.abc import Sequence
from functools import partial
from statistics import fmean, stdev

from scipy.special import stdtrit

from game.ai.players import Ask, Player
from game.ai.roster import make_player
from game.lab.abuse.results import Abuse, AbuseCheck, Runner
from game.lab.batches import BattleSpec
from game.lab.experiments.card_watcher import Slot
from game.lab.experiments.standing import StandingWatcher, standing_for
from game.lab.findings import Findings, caps_text
from game.lab.statistics.pricing import fair_band
from game.lab.trial_run import PlaytestBattle
from game.rules.core.state import Action
from game.rules.turn.activation import ChooseAction

WARLORD = "warlord:32"
_PAIRS_A_LOOK, _LOOKS = 6, 4
_FALSE_ALARMS = 0.01
_LEAST_SPREAD = 0.12  # of a sample's gain in standing, which a few may understate


class Coached:
    """A player whose models in one slot are played by the warlord."""

    def __init__(self, player: Player, slot: Slot) -> None:
        self.player, self.warlord = player, make_player(WARLORD)
        self.places = [place for place in (slot.with_card, slot.without) if place]

    def choose(self, ask: Ask) -> Action:
        if isinstance(ask.decision, ChooseAction):
            number = [m.id for m in ask.state.models if m.side == ask.side].index(
                ask.decision.model
            )
            if any(side == ask.side and number in models for side, models in self.places):
                return self.warlord.choose(ask)
        return self.player.choose(ask)


def check_skill(findings: Findings, runner: Runner, check: AbuseCheck) -> None:
    per_cap, cost = findings.score_per_cap, findings.estimate.cost
    if findings.trial.player != "veteran" or not per_cap:
        return
    # The latest are nearest to the fair cost, and on few tables.
    pairs = [pair for pair in reversed(findings.pairs) if pair[0].sample.kind == "priced"]
    gains: list[float] = []
    shown: list[tuple[float, PlaytestBattle]] = []
    for look in range(_LOOKS):
        records = [r for pair in pairs[look * _PAIRS_A_LOOK :][:_PAIRS_A_LOOK] for r in pair]
        again = {r.number: r.notes for _, r in runner.play([_coached(each) for each in records])}
        for first in range(0, len(records), 2):
            if first in again and first + 1 in again:
                moves = [(_gain(records[n], again[n]), records[n]) for n in (first, first + 1)]
                shown += [move for move in moves if move[1].copies]
                gains.append(sum(gain for gain, _ in moves) / sum(bool(r.copies) for _, r in moves))
        if len(gains) < 2:
            return
        gain, error = fmean(gains), max(stdev(gains), _LEAST_SPREAD) / math.sqrt(len(gains))
        worth, (least, most) = (
            max(cost + gain / per_cap, 0),
            fair_band(cost, once=findings.subject.is_unique),
        )
        if least <= worth <= most or abs(gain) < 1.3 * error:
            break
    else:
        # An early look can only clear the card, since a few battles that stand out overstate it.
        if abs(gain) > stdtrit(len(gains) - 1, 1 - _FALSE_ALARMS / 2) * error:
            check.found.append(_abuse(findings, worth, 2 * len(gains), shown))
            return
    reach = float(stdtrit(len(gains) - 1, 0.975)) * error / per_cap
    check.tried.append(
        f"Under the warlord: no clear difference in {2 * len(gains)} battles, which could hide one "
        f"of {reach:.0f} caps."
    )


def _coached(record: PlaytestBattle) -> BattleSpec:
    return record.spec._replace(
        watcher=StandingWatcher, wrap_player=partial(Coached, slot=record.slot)
    )


def _gain(record: PlaytestBattle, first_standing: float) -> float:
    """What the warlord did for the card. Doing better without it counts against it."""
    gain = standing_for(record.side, first_standing) - record.standing
    return gain if record.copies else -gain


def _abuse(
    findings: Findings, worth: float, games: int, shown: Sequence[tuple[float, PlaytestBattle]]
) -> Abuse:
    cost = findings.estimate.cost
    _, record = max(shown, key=lambda move: move[0] * (worth - cost))
    text = (
        f"Its price depends on skill: it is worth about {caps_text(worth)} caps under the warlord, "
        f"in {games} battles, and {caps_text(cost)} under the veteran."
    )
    return Abuse("skill", text, record.own.roster, record.sample.ground, _coached(record))
