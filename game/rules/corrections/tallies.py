"""The numbers that a correction can set: each with its name, its value and its limits."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.content.schema.words import KarmaKind
from game.rules.abilities.counters import MOST_COUNTERS, change_counters
from game.rules.abilities.modifiers import reaction_room
from game.rules.attacks.damage import check_health
from game.rules.core.roster import change_loadout
from game.rules.core.state import NEUTRAL, Model, State
from game.rules.objectives.points import score
from game.rules.optional.radiation import apply_thresholds, thresholds

MOST_POINTS = 999
MOST_TOKENS = 20


class Tally(NamedTuple):
    """One number on the table, such as a model's damage or a side's score."""

    key: str
    """Stored in saves, so it never changes."""
    name: str
    value: int
    most: int
    set_to: Callable[[int], object]
    """Changes the state that it was read from."""
    least: int = 0


def tallies_of(state: State, model: int | None) -> dict[str, Tally]:
    """A model's numbers, or with no model the sides', by their keys."""
    found = _of_the_sides(state) if model is None else _of_a_model(state, state.models[model])
    return {tally.key: tally for tally in found}


def _of_the_sides(state: State) -> Iterator[Tally]:
    field = state.battlefield

    def set_score(side: int, points: int) -> None:
        score(state, side, points - state.score[side], "a correction")

    def set_karma(side: int, kind: KarmaKind, count: int) -> None:
        held = replace(state.karma[side], **{kind: count})
        state.karma = (state.karma[0], held) if side else (held, state.karma[1])

    kinds: tuple[KarmaKind, ...] = ("good", "bad") if field.rules.karma else ()
    for side, points in enumerate(state.score):
        name, change = f"{field.side_name(side)} score", partial(set_score, side)
        yield Tally(f"score {side}", name, points, MOST_POINTS, change, -MOST_POINTS)
        for kind in kinds * (side != field.overseer):
            name, held = f"{field.side_name(side)} {kind} karma", getattr(state.karma[side], kind)
            change = partial(set_karma, side, kind)
            yield Tally(f"{kind} karma {side}", name, held, MOST_TOKENS, change)


def _of_a_model(state: State, model: Model) -> Iterator[Tally]:
    if model.place != "table":
        return
    yield from _harm(state, model)
    yield from _tokens(state, model)
    if active := state.activation_of(model):
        for key, name in ("actions", "Actions left"), ("ap", "Action Points"):
            yield Tally(key, name, getattr(active, key), MOST_TOKENS, partial(setattr, active, key))


def _harm(state: State, model: Model) -> Iterator[Tally]:
    def set_wear(lost: int) -> None:
        model.durability_lost = lost
        change_loadout(state, model, broken=not model.durability_left)
        check_health(state, model)

    def set_rads(rads: int) -> None:
        model.rads = float(rads)
        apply_thresholds(state, model)

    for key, name in ("damage", "Damage"), ("radiation", "Radiation damage"):
        value = getattr(model, key)
        yield Tally(key, name, value, value + model.health_left - 1, partial(setattr, model, key))
    if durability := model.profile.durability:
        yield Tally("wear", "Damage on power armour", model.durability_lost, durability, set_wear)
    if state.battlefield.radiation and (rows := thresholds(state, model)):
        yield Tally("rads", "Rads", round(model.rads), round(max(r.at for r in rows)), set_rads)


def _tokens(state: State, model: Model) -> Iterator[Tally]:
    def set_by_slot(field: str, slot: int, count: int) -> None:
        setattr(model, field, {**getattr(model, field), slot: count})

    def set_counters(name: str, count: int) -> None:
        change_counters(state, model, name, count - model.profile.counters[name])

    profile, held = model.profile, model.reaction_markers
    if model.side != NEUTRAL:
        most = held + reaction_room(state, model)
        yield Tally("reactions", "Reaction markers", held, most, model.set_reaction_markers)
    if model.side != NEUTRAL and "luck" in profile.has:
        change = partial(state.luck.__setitem__, model.unit)
        yield Tally("luck", "Luck tokens", state.luck[model.unit], MOST_TOKENS, change)
    for slot, weapon in enumerate(profile.weapons):
        if weapon.critical and "criticals" in profile.has:
            points, most = model.cp.get(slot, 0), weapon.critical.points
            name, change = f"{weapon.name} CP", partial(set_by_slot, "cp", slot)
            yield Tally(f"cp {slot}", name, points, most, change)
        if weapon.uses:
            name, change = f"{weapon.name} uses spent", partial(set_by_slot, "attacks_made", slot)
            yield Tally(f"uses {slot}", name, model.attacks_made.get(slot, 0), weapon.uses, change)
    for name, count in profile.counters.items():
        change = partial(set_counters, name)
        yield Tally(
            f"counter {name}", f"{name.capitalize()} counters", count, MOST_COUNTERS, change
        )
