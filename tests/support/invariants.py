"""What must be true at every step of any battle, for the seeded tests and for a soak.

`play_checked(setup, seed, ("random", "veteran"))` plays one battle and asserts all of it.
"""

import math
from collections import Counter
from functools import lru_cache
from itertools import combinations
from random import Random

import shapely

from game.ai.players import Ask, play_out
from game.ai.roster import make_player
from game.battle.battle import Battle
from game.battle.narration import narrate
from game.battle.replay import verify
from game.battle.saves import battle_from, battle_json
from game.rules import engine
from game.rules.attacks import Fight, Shoot, Throw
from game.rules.core import events as ev
from game.rules.core.state import Decline
from game.rules.deployment import Deploy
from game.rules.movement import LeaveTable, Move
from game.rules.movement.charge import Charge
from game.rules.objectives.expertise import Expertise
from game.rules.serialization import to_json
from game.rules.turn.reactions import Prepare
from game.rules.turn.rounds import Activate, GiveFirstTurn, Ready

TOLERANCE = 1e-3
MOST_DECISIONS = 200
"""For each model and round. A battle that needs more is going round in circles."""

UNSPOKEN = (ev.Deployed, ev.RoundEnded, ev.ActionStarted, ev.DieRolled, ev.Exploded, ev.AbilityUsed)
"""The events that may have no line, because those round them tell the story."""


def play_checked(setup, seed, players=("random", "random"), save_every=25):
    """Returns the finished battle. A twin, loaded afresh every so often, must keep in step."""
    battle, rng = Battle(setup, seed, players), Random(seed)
    bots = [make_player(name) for name in players]
    ledger = Ledger()
    ledger.check(battle.state, battle.opening)
    twin, decisions = reloaded(battle), 0
    while decision := battle.decision:
        decisions += 1
        if decisions % save_every == 0:
            twin = reloaded(battle)
        assert decisions < MOST_DECISIONS * len(battle.state.models) * setup.scenario.rounds
        before, copy = to_json(battle.state), battle.state.copy()
        check_choices(battle.state, rng)
        action = bots[decision.side].choose(Ask.of(battle))
        assert to_json(battle.state) == before, "asking, refusing or a copy changed the state"
        events = battle.act(action)
        assert to_json(copy) == before, "playing on changed an earlier copy"
        check_position(battle.state)
        ledger.check(battle.state, events)
        check_narration(battle.state, events)
        twin.act(action)
        assert twin.digest == battle.digest, "a loaded battle went another way"
    assert to_json(twin.state) == to_json(battle.state)
    check_ending(battle.state)
    verify(reloaded(battle))
    return battle


def play_watched(setup, seed, players):
    """The invariants of the position and its events alone, which cost a tenth as much."""
    battle, ledger = Battle(setup, seed, players), Ledger()
    ledger.check(battle.state, battle.opening)
    checked = None
    for decisions, events in enumerate(play_out(battle, [make_player(name) for name in players])):
        state = battle.state
        assert decisions < MOST_DECISIONS * len(state.models) * setup.scenario.rounds
        # All that these two read. Most decisions change none of it.
        ground = state.table, [(m.base, m.place, m.side, m.engaged) for m in state.models]
        if ground != checked:
            check_bases(state)
            check_engagements(state)
            checked = ground
        check_tallies(state)
        ledger.check(state, events)
        check_narration(state, events)
    check_ending(battle.state)
    return battle


def reloaded(battle):
    saved = battle_json(battle)
    twin = battle_from(saved)
    assert battle_json(twin) == saved, "a save does not load as it was written"
    return twin


def check_choices(state, rng):
    """Every offer is legal; an input that is refused has a reason, and any other can be played."""
    offers = engine.choices(state)
    assert offers, f"nothing can be chosen at {state.waiting}"
    assert len(set(offers)) == len(offers), "a choice is offered twice"
    complete = [offer for offer in offers if not isinstance(offer, Move | Deploy)]
    for offer in complete:
        assert (reason := engine.why_not(state, offer)) is None, f"{offer} is offered: {reason}"
    for answer in (*rng.sample(complete, min(len(complete), 1)), *stray_inputs(state, rng)):
        if engine.why_not(state, answer) is None:
            engine.apply(twin := state.copy(), answer)
            check_bases(twin)
            continue
        try:
            engine.apply(state, answer)
        except engine.Refused as refusal:
            assert str(refusal).endswith("."), f"{refusal} is no sentence"
        else:
            raise AssertionError(f"{answer} was judged illegal and then played")


def stray_inputs(state, rng, count=4):
    """What a careless click or bot might send: mostly illegal, and some of it nearly right."""
    anyone = rng.randint(-1, len(state.models))
    model = getattr(state.waiting, "model", anyone)
    x, y = state.models[model % len(state.models)].base.centre
    point = x + rng.uniform(-6, 6), y + rng.uniform(-6, 6)
    act = {"model": model, "pace": rng.choice(["action", "action", "quick", "reaction", "free"])}
    arm = {"weapon": rng.randint(-1, 2), "critical": rng.random() < 0.2}
    inputs = [
        Move(**act, path=(point,)),
        Charge(**act, target=anyone, path=(point,)),
        Shoot(**act, **arm, target=anyone),
        Fight(**act, **arm, target=anyone),
        Throw(**act, **arm, at=point),
        Expertise(**act, marker=rng.randint(-1, len(state.markers))),
        Prepare(**act),
        LeaveTable(**act),
        Deploy(anyone, point),
        Ready(anyone, hold=True),
        Activate(anyone),
        GiveFirstTurn(2),
        Decline(),
        (0,),
    ]
    return rng.sample(inputs, count)


def check_position(state):
    check_bases(state)
    check_engagements(state)
    check_tallies(state)


def _gap(a, b):
    return math.dist(a.centre, b.centre) - a.radius - b.radius


@lru_cache(maxsize=8)
def _ground(table, z):
    """Where a base on this level may be, and what it must keep off, worked out with shapely."""

    def region(wanted):
        return shapely.union_all([shapely.Polygon(p.points) for p in table.pieces if wanted(p)])

    floor = shapely.box(0, 0, table.width, table.depth)
    if z:
        floor &= region(lambda piece: piece.platform and piece.height == z)
        return floor, region(lambda piece: piece.blocks_sight and piece.height > z)
    return floor, region(lambda piece: piece.blocks_movement or not piece.can_end_on)


@lru_cache(maxsize=1024)
def _has_room(table, base):
    floor, blocked = _ground(table, base.z)
    centre, radius = shapely.Point(base.centre), base.radius - TOLERANCE
    on_floor = floor.contains(centre) and not floor.boundary.dwithin(centre, radius)
    return on_floor and not blocked.dwithin(centre, radius)


def check_bases(state):
    models = state.on_table()
    for model in models:
        assert _has_room(state.table, model.base), f"{model.name} cannot stand at {model.base}"
    for a, b in combinations(models, 2):
        apart = a.base.z != b.base.z or _gap(a.base, b.base) > -TOLERANCE
        assert apart, f"{a.name} overlaps {b.name}"


def check_engagements(state):
    touch = state.battlefield.rules.touch
    for model in state.models:
        foes = state.enemies(model) if model.place == "table" else []
        gaps = {foe.id: _gap(model.base, foe.base) for foe in foes if foe.base.z == model.base.z}
        surely = {number for number, gap in gaps.items() if gap < touch}
        maybe = {number for number, gap in gaps.items() if gap < touch + TOLERANCE}
        assert surely <= set(model.engaged) <= maybe, f"{model.name}'s engagements are stale"
        assert list(model.engaged) == sorted(set(model.engaged))
        assert all(model.id in state.models[foe].engaged for foe in model.engaged)


def check_tallies(state):
    assert state.round <= state.battlefield.scenario.rounds
    assert min(state.luck) >= 0
    assert (state.outcome is None) == (state.waiting is not None)
    if active := state.active:
        assert active.ap >= 0 and active.actions >= 0
        assert len(set(active.icons_used)) == len(active.icons_used)
    for number, model in enumerate(state.models):
        assert model.id == number
        assert min(model.damage, model.radiation, model.durability_lost) >= 0
        assert model.place != "table" or model.health_left > 0, f"{model.name} should have fallen"
        assert model.place == "table" or not model.prepared
        assert set(model.timers) <= set(model.profile.conditions)
        for slot, points in model.cp.items():
            assert 0 <= points <= model.profile.weapons[slot].critical.points
        for slot, made in model.attacks_made.items():
            assert made <= model.profile.weapons[slot].uses
    for marker in state.markers:
        assert not (marker.face_down and marker.holds), "the state holds a secret"
        if marker.carrier is not None and not marker.done:
            assert state.models[marker.carrier].place == "table"
    assert len(state.finds) >= sum(marker.face_down for marker in state.markers)


class Ledger:
    """Follows a battle by its events alone, as the board and the statistics do."""

    def __init__(self):
        self.bases = {}
        self.score = [0, 0]
        self.harm = Counter()
        self.activations = Counter()

    def check(self, state, events):
        for event in events:
            self._enter(event)
        assert self.bases == {model.id: model.base for model in state.on_table()}
        assert tuple(self.score) == state.score
        for model in state.on_table():
            assert self.activations[model.id] <= 1, f"{model.name} activated twice in a round"
            assert model.damage + model.radiation <= self.harm[model.id] or model.rads or model.fate

    def _enter(self, event):
        match event:
            case ev.Deployed(model, at):
                self.bases[model] = at
            case ev.Spawned(model, at):
                self.bases[model], self.activations[model] = at, 0
                self.harm[model] = math.inf  # A revived model comes back hurt.
            case ev.Moved(model, _, start, _, end):
                assert self.bases[model] == start
                self.bases[model] = end
            case ev.Removed(model) | ev.Escaped(model):
                del self.bases[model]
            case ev.Corrected(model, _) if model is not None:
                self.harm[model], self.activations[model] = math.inf, 0
            case ev.Scored(side, points):
                self.score[side] += points
            case ev.Wounded(model, amount, _, _, absorbed):
                self.harm[model] += amount - absorbed
            case ev.Activated(model):
                self.activations[model] += 1
            case ev.RoundStarted():
                self.activations.clear()


def check_narration(state, events):
    for event in events:
        line = narrate(event, state)
        assert line or isinstance(event, UNSPOKEN), f"{event} has no words"
        assert line is None or not any(slip in line for slip in ("None", "{", "  ")), line


def check_ending(state):
    winner, reason = state.outcome.winner, state.outcome.reason
    fallen = [
        all(model.place == "casualty" for model in state.models if model.side == side)
        for side in (0, 1)
    ]
    assert (reason == "wiped_out") == (fallen[0] != fallen[1])
    if reason == "wiped_out":
        assert fallen[1 - winner]
        return
    assert state.round == state.battlefield.scenario.rounds or not all(map(state.on_table, (0, 1)))
    if reason == "points":
        assert state.score[winner] > state.score[1 - winner]
    else:
        assert state.score[0] == state.score[1]
