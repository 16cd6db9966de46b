"""Playing the engine's own steps on copies, once for each way that the dice can fall."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import accumulate, product
from math import prod
from random import Random
from typing import NamedTuple

from msgspec.msgpack import Encoder
from msgspec.structs import replace

from game.rules import engine
from game.rules.abilities.effects import ChanceRoll
from game.rules.abilities.triggers import TriggerLoop
from game.rules.attacks.aim import icon_effects_of, weapon_of
from game.rules.attacks.damage import ArmourRoll
from game.rules.attacks.hits import CriticalRoll, ResolveAttack
from game.rules.core.attack_math import scatter_stick
from game.rules.core.dice import skill_value, succeeds
from game.rules.core.events import AttackResolved, Wounded
from game.rules.core.situation import Attack
from game.rules.core.skill_rolls import ChangeableRoll, SkillRoll
from game.rules.core.state import Decision, Decline, Event, Roll, State
from game.rules.odds.roll_outcomes import Faces, RollOutcome, accuracies, faces_of, roll_outcomes
from game.rules.odds.victims import best_rating, within_reach

MOST_AT_ONCE = 500
"""Unfinished futures to follow side by side. Past this, a fair sample of them is followed."""
MOST_STOPS = 20_000
"""Stops to play in all. Past this the sample is small, so that even a loop ends quickly."""
_FEWEST_AT_ONCE = 20

# Cards and profiles are shared and never change, so they go by identity.
fingerprint = Encoder(enc_hook=id).encode


class Branch(NamedTuple):
    """One possible future: a state, and its chance."""

    state: State
    chance: float = 1.0
    damage: tuple[tuple[int, int], ...] = ()
    """Each model that has been wounded on the way, and by how much in all."""
    struck: tuple[int, ...] = ()
    """The models that the attack hit."""
    on_target: bool = False
    """Whether the attack's roll succeeded."""
    exact: bool = True
    """False if it stands in for others that were not followed."""


def first_branch(state: State) -> list[Branch]:
    """The present, with no work waiting, as the start for `follow_branches`."""
    twin = state.copy()
    twin.stack, twin.trigger_count = [], 0
    return [Branch(twin)]


def follow_branches(
    futures: Iterable[Branch], begin: Callable[[State], object], *, keep_result: bool = False
) -> list[Branch]:
    """Start something in each future, and follow it until all that it sets off is over.

    Whatever is offered on the way is declined, Luck included. A menu gets its first option.
    The last skill roll is left on the table only with `keep_result`.
    """
    going: dict[bytes, Branch] = {}
    over: dict[bytes, Branch] = {}

    def advance(future: Branch, share: float, answer: Faces | None) -> None:
        state = future.state.copy()
        future = future._replace(state=state, chance=future.chance * share)
        try:
            if answer is None:
                begin(state)
            events = engine.run_until_waiting(state) if answer is None else _roll(state, answer)
            while isinstance(state.waiting, Decision):
                events += engine.apply(state, _passive_answer(state))
        except TriggerLoop:
            events, state.stack, future = [], [], future._replace(exact=False)
        if isinstance(state.waiting, ArmourRoll | ChanceRoll) or not (state.stack or keep_result):
            # Nothing reads the last skill roll after these, and futures merge better without it.
            state.result = None
        future = _noting(future, events)
        pile, key = going if state.stack else over, fingerprint((state, *future[2:]))
        if same := pile.get(key):
            future = same._replace(chance=same.chance + future.chance)
        pile[key] = future

    for future in futures:
        advance(future, 1.0, None)
    stops = 0
    while going:
        room = MOST_AT_ONCE if stops < MOST_STOPS else _FEWEST_AT_ONCE
        waiting = _at_most(room, list(going.values()))
        going.clear()
        for future in waiting:
            for faces, share in _rolls(future.state):
                advance(future, share, faces)
                stops += 1
    return list(over.values())


def _roll(state: State, faces: Faces) -> list[Event]:
    """The faces of `_rolls` are those left after any rerolls of effect dice, so none is made."""
    if not isinstance(roll := state.waiting, ChangeableRoll):
        return engine.apply(state, faces)
    state.stack.pop()
    roll.settle(state, faces)
    return engine.run_until_waiting(state)


def _passive_answer(state: State) -> engine.Input:
    return engine.choices(state)[0] if engine.why_not(state, Decline()) else Decline()


def _noting(future: Branch, events: list[Event]) -> Branch:
    for event in events:
        if isinstance(event, Wounded):
            damage = dict(future.damage)
            damage[event.model] = damage.get(event.model, 0) + event.amount
            future = future._replace(damage=tuple(sorted(damage.items())))
        elif isinstance(event, AttackResolved) and event.hit:
            struck = {*future.struck, event.victim}
            future = future._replace(
                struck=tuple(sorted(n for n in struck if n is not None)), on_target=True
            )
    return future


def _at_most(room: int, futures: list[Branch]) -> list[Branch]:
    """A stratified sample, which keeps the total chance and is the same every time."""
    if len(futures) <= room:
        return futures
    bounds, rng = list(accumulate(future.chance for future in futures)), Random(len(futures))
    step = bounds[-1] / room
    picks = Counter(bisect_left(bounds, (n + rng.random()) * step) for n in range(room))
    return [futures[n]._replace(chance=times * step, exact=False) for n, times in picks.items()]


def _rolls(state: State) -> Iterator[tuple[Faces, float]]:
    """Faces for each distinct result of the roll that the state waits at, with its chance."""
    roll, box = state.waiting, state.battlefield.dice
    assert isinstance(roll, Roll)
    attack = next(
        (step.attack for step in reversed(state.stack) if isinstance(step, ResolveAttack)), None
    )
    if isinstance(roll, CriticalRoll):
        yield from _attack_rolls(state, roll.attack)
    elif isinstance(roll, SkillRoll) and attack and roll.situation == attack.situation:
        strike = attack.stats._replace(
            skill=skill_value(roll.terms), dice=roll.effect_dice, icons=roll.icons
        )
        yield from _attack_rolls(state, replace(attack, stats=strike))
    elif isinstance(roll, SkillRoll):
        numbers = _sides([face.value for face in box.skill])
        for (number, share), (_, chance, faces) in product(
            numbers, accuracies(box, roll.effect_dice, roll.changes, roll.icons)
        ):
            yield (number, *faces), share * chance
    else:
        printed: dict[str, Sequence[Hashable]] = {"armour": box.armour}
        printed.update(box.effect.items())
        dice = [_sides(printed.get(die.name, range(die.sides))) for die in roll.dice(state)]
        for sides in product(*dice):
            yield tuple(number for number, _ in sides), prod(share for _, share in sides)


def _sides(faces: Sequence[Hashable]) -> list[tuple[int, float]]:
    """The index of each different face, with its chance."""
    return [(faces.index(face), count / len(faces)) for face, count in Counter(faces).items()]


def _attack_rolls(state: State, attack: Attack) -> Iterator[tuple[Faces, float]]:
    box, rating = state.battlefield.dice, best_rating(state, attack, within_reach(state, attack))
    scatters = bool(weapon_of(state, attack).blast)
    for fall in distinct_outcomes(state, attack, rating):
        yield (
            faces_of(box, attack.stats, rating, attack.extras.changes, fall, scatters=scatters),
            fall.chance,
        )


def distinct_outcomes(state: State, attack: Attack, rating: int) -> list[RollOutcome]:
    """The falls of an attack's roll that the steps after it can tell apart."""
    field, weapon = state.battlefield, weapon_of(state, attack)
    found: dict[Hashable, RollOutcome] = {}
    lines, changes = icon_effects_of(state, attack), attack.extras.changes
    for fall in roll_outcomes(
        field.dice, attack.stats, rating, changes, scatters=bool(weapon.blast)
    ):
        spare, (damage, reduction, bought) = fall.spare, fall.incoming
        scatter = weapon.blast and not succeeds(spare) and scatter_stick(field.rules, spare)
        deeds = tuple([line for line in bought if lines[line].do])
        key = succeeds(spare), scatter, damage, min(reduction, rating), deeds
        same = found.get(key)
        found[key] = same._replace(chance=same.chance + fall.chance) if same else fall
    return list(found.values())
