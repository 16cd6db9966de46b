"""The engine's own results for every face of every die, with nothing merged or left out."""

from collections import Counter, defaultdict
from functools import partial
from itertools import product
from math import prod

import pytest

from game.rules import engine
from game.rules.attacks import Throw
from game.rules.core.events import AttackResolved, Wounded
from game.rules.core.state import Decision, Decline
from game.rules.odds import risks


def distinct_faces(state, die):
    """One index for each different face, with its chance."""
    dice = state.battlefield.dice
    printed = {"skill": dice.skill, "armour": dice.armour, **dice.effect}
    faces = printed.get(die.name, range(die.sides))
    return [(faces.index(face), count / die.sides) for face, count in Counter(faces).items()]


def every_way(state, *deeds):
    """Each way that these can go, one after another: its chance, events and state.

    Offers are declined, and a menu gets its first option.
    """
    state = state.copy()
    state.stack = []
    return _go_on(state, deeds, 1.0, [])


def _go_on(state, deeds, chance, events):
    while isinstance(state.waiting, Decision) or (deeds and not state.waiting):
        if state.waiting:
            offered = not engine.why_not(state, Decline())
            events += engine.apply(state, Decline() if offered else engine.choices(state)[0])
        else:
            deeds[0](state)
            deeds, events = deeds[1:], events + engine.run_until_waiting(state)
    if not state.waiting:
        yield chance, events, state
        return
    for roll in product(*[distinct_faces(state, die) for die in state.waiting.dice(state)]):
        twin = state.copy()
        after = events + engine.apply(twin, tuple(face for face, _ in roll))
        yield from _go_on(twin, deeds, chance * prod(share for _, share in roll), after)


def assert_rolled_as_shown(game, action):
    shown = risks(game.state, action.aimed(game.state))
    target = None if isinstance(action, Throw) else action.target
    assert_same(game.state, shown, every_way(game.state, action.perform), target)


def assert_same(before, shown, ways, target):
    """Every figure shown is right, and nobody who can suffer is left out."""
    damage, survived, gained = (defaultdict(Counter) for _ in range(3))
    kills, hits, standing = Counter(), 0.0, before.on_table()
    for chance, events, state in ways:
        hits += chance * any(isinstance(e, AttackResolved) and e.victim == target for e in events)
        for model in standing:
            after = state.models[model.id]
            taken = sum(e.amount for e in events if isinstance(e, Wounded) and e.model == model.id)
            damage[model.id][taken] += chance
            if after.place == "casualty":
                kills[model.id] += chance
                continue
            survived[model.id][taken] += chance
            for status in after.profile.loadout.statuses:
                if not status.boost and status.id not in model.profile.conditions:
                    gained[model.id][status.id] += chance
    suffering = {m.id for m in standing if max(damage[m.id]) or kills[m.id] or gained[m.id]}
    assert suffering <= {risk.victim for risk in shown}
    for risk in shown:
        model, near = risk.victim, partial(pytest.approx, abs=1e-9 if risk.exact else 0.03)
        for figures, rolled in (risk.odds.damage, damage[model]), (risk.survived, survived[model]):
            amounts = range(max(len(figures), *rolled, 0) + 1)
            assert [sum(figures[n : n + 1]) for n in amounts] == near([rolled[n] for n in amounts])
        assert risk.odds.mean == near(sum(n * share for n, share in damage[model].items()))
        assert risk.kill == near(kills[model])
        conditions = Counter({each.id: each.chance for each in risk.conditions})
        for name in conditions | gained[model]:
            assert conditions[name] == near(gained[model][name]), name
    if target is not None:
        assert shown[0].victim == target
        assert shown[0].odds.hit == pytest.approx(hits, abs=1e-9 if shown[0].exact else 0.03)
