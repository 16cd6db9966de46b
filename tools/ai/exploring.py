"""Playing battles in which the veteran sometimes tries its second thoughts, and noting them all.

At each decision the weights are shaken several times, and one of the options that come out best
is played at random. So what follows shows, without bias, what the differences between them do.
"""

from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.evaluation.dice_luck import DiceLuck
from game.ai.evaluation.terms import TERMS
from game.ai.evaluation.weights import weights_from
from game.ai.evaluation.word_worth import judgement
from game.ai.planning.model_options import ModelOptions
from game.ai.planning.workspace import START
from game.ai.players import Ask
from game.ai.rookie import Rookie
from game.ai.veteran import Veteran
from game.rules import engine
from game.rules.abilities.triggers import TriggerLoop
from game.rules.core.events import Activated
from game.rules.core.state import Roll
from tools.ai import battles
from tools.ai.priors import SCALES, first_weights
from tools.ai.scripts import SCRIPTS


class Untrained(Veteran):
    """A veteran with the first guesses, which shows how far training has come."""

    def __init__(self):
        super().__init__(weights=_FIRST_WEIGHTS)


_FIRST_WEIGHTS = weights_from(first_weights(np.random.default_rng(0)))
RIVALS = None, Untrained, Rookie, *SCRIPTS
"""None is the explorer itself."""
_RIVAL_SHARES = 14, 7, 0.7, 0.7, 1.4, 0.4, 0.4
_SHAKES = 6
_TERM_SHAKE, _GROUP_SHAKE = 0.5, 0.35
_SCALES = np.array([SCALES[term] for term in TERMS])
_GROUPS = np.array([[term in group for term in TERMS] for group in judgement().groups.values()])
_MOST_SHAKEN = 48
_GAMES_A_FORCE = 4


def _noise(rng):
    """Changes to each weight, and factors on groups of them, for one decision's shakes."""
    own = rng.standard_normal((_SHAKES, len(TERMS))) * _TERM_SHAKE * _SCALES
    return own, rng.standard_normal((_SHAKES, len(_GROUPS))) @ _GROUPS * _GROUP_SHAKE


_NOISE = [_noise(np.random.default_rng(seed)) for seed in range(1000)]


class Record(NamedTuple):
    """One battle. Each array has a row for each decision that an explorer scored."""

    inputs: np.ndarray
    """The network's, from each side's point of view."""
    activations: np.ndarray
    """How many there had been, with one more row for the end."""
    luck: np.ndarray
    """The dice's running total, with one more row for the end."""
    tried: np.ndarray
    """The rows at which there was more than one option to try."""
    sides: np.ndarray
    departures: np.ndarray
    """For those, the terms of the option played less the mean of those tried. Then come the
    same for its score, and how far apart the options were."""
    circumstances: np.ndarray
    rival: int
    rival_side: int
    result: float
    """The first side's score."""


class Explorer(Veteran):
    """A veteran that notes each decision, and shakes its weights by so much."""

    follows_up = False

    def __init__(self, weights, notes, rng, shake):
        super().__init__(weights=weights)
        self.notes, self.rng, self.shake = notes, rng, shake

    def select(self, options):
        notes, room = self.notes, options.room
        notes.inputs.append(self.weights.network["inputs"][0].astype(np.float32))
        notes.clock.append((notes.activations, notes.luck.total))
        if not self.shake or len(options.scores) < 2:
            return super().select(options)
        numbers = np.argsort(-options.scores)[:_MOST_SHAKEN]
        terms, weights = options.terms(numbers), room.plan["weights"][0]
        own, shared = self.rng.choice(_NOISE)
        shakes = self.shake * (own + shared * weights)
        rows = (shakes @ terms.T + options.scores[numbers]).argmax(axis=1).tolist()
        if isinstance(options, ModelOptions):
            # Plans that begin with the same deed on the spot are the same choice.
            firsts = {}
            for row in sorted(set(rows)):
                if room.options.item(numbers[row])[2] == START:
                    same = firsts.setdefault(options.opening(numbers[row]), row)
                    rows = [same if each == row else each for each in rows]
        played = self.rng.randrange(_SHAKES)
        if not (action := options.action(int(numbers[rows[played]]))):
            options.best = int(options.scores.argmax())
            return super().select(options)
        if len(set(rows)) > 1:
            tried = terms[rows]
            departures = tried - tried.sum(axis=0) / _SHAKES
            scaled = departures * _SCALES
            size = np.sqrt(np.vdot(scaled, scaled) / _SHAKES)
            departure = *departures[played], departures[played] @ weights, size
            context = room.context["values"][0].astype(np.float32)
            notes.tries.append((len(notes.inputs) - 1, options.outlook.side, departure, context))
        return action


class Notes:
    """What the explorers of one battle write down between them."""

    def __init__(self, weights):
        self.inputs, self.clock, self.tries = [], [], []
        self.activations, self.luck = 0, DiceLuck(weights)


def explore(learned, name, variant, games, shake):
    """The records of so many battles on one table. `name` seeds everything."""
    weights, rng, records = weights_from(learned), Random(name), []
    for game in range(games):
        if game % _GAMES_A_FORCE == 0:
            setup = battles.generated(name, variant, game, mirrored=rng.random() < 0.6)
        rival = rng.choices(range(len(RIVALS)), _RIVAL_SHARES)[0] if shake else 0
        try:
            records.append(_play(setup, weights, rng, rival, game % 2, shake))
        except TriggerLoop:
            continue
    return records


def _play(setup, weights, rng, rival, rival_side, shake):
    notes = Notes(weights)
    players = [Explorer(weights, notes, rng, shake)] * 2
    if rival:
        players[rival_side] = RIVALS[rival]()
    state, events = engine.begin(setup)
    while waiting := state.waiting:
        if isinstance(waiting, Roll):
            answer = tuple([rng.randrange(die.sides) for die in waiting.dice(state)])
        else:
            notes.luck.after(state)
            player = players[waiting.side]
            if state.round and isinstance(player, Veteran):
                answer = player.decide(state)
            else:
                answer = player.choose(Ask(state, str(rng.random())))
            notes.luck.before(state, answer)
        events = engine.apply(state, answer)
        notes.activations += [type(event) for event in events].count(Activated)
    notes.luck.after(state)
    activations, luck = np.array([*notes.clock, (notes.activations, notes.luck.total)]).T
    tried, sides, departures, circumstances = (
        zip(*notes.tries, strict=True) if notes.tries else ((),) * 4
    )
    winner = state.outcome.winner
    return Record(
        np.array(notes.inputs),
        activations,
        luck,
        np.array(tried, int),
        np.array(sides, int),
        np.array(departures, np.float32),
        np.array(circumstances, np.float32),
        rival,
        rival_side,
        0.5 if winner is None else 1.0 - winner,
    )
