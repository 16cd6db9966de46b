"""Whether an ability's `if` holds, and whom its selectors reach."""

from collections.abc import Sequence

from game.content.abilities import Filter, Proviso, Reach, Selector
from game.geometry.shapes import Base, gap
from game.rules.limits import spent_tallies
from game.rules.luck import luck_left
from game.rules.measure import objective_holders, sees, touching, within
from game.rules.roster import revivable
from game.rules.situation import CALM, HURRIED, Situation
from game.rules.state import NEUTRAL, Model, State


def in_reach(state: State, holder: Model, reach: Reach, origin: Base, base: Base) -> bool:
    if reach == "touching":
        return touching(state, origin, base)
    return within(origin, base, reach_inches(state, holder, reach))


def reach_inches(state: State, holder: Model, reach: Reach) -> float:
    """0 for touching."""
    # The printed stick, or an aura that lengthens presence would depend on itself.
    if reach == "presence" or reach == "awareness":
        reach = holder.profile.sticks[reach]
    return 0.0 if reach == "touching" else state.battlefield.sticks[reach]


def select(
    state: State, holder: Model | None, selector: Selector, situation: Situation = CALM
) -> list[Model]:
    """The models that a selector finds. An event has no holder, and measures from nowhere."""
    other = None if situation.other is None else state.models[situation.other]
    origin = other if selector.of == "other" else holder
    if selector.who in ("self", "other"):
        named = holder if selector.who == "self" else other
        candidates = [named] if named else []
    else:
        candidates = state.on_table()
    if selector.of == "other" and other is None:
        return []
    found = [model for model in candidates if _fits(state, holder, origin, selector, model)]
    if selector.nearest and origin:
        found.sort(key=lambda model: gap(origin.base, model.base))
    return found[: selector.nearest] if len(found) >= selector.at_least else []


def reaches(
    state: State, holder: Model, selector: Selector, model: Model, situation: Situation
) -> bool:
    """Whether the selector finds this model, without a search where none is needed."""
    plain = selector.who not in ("self", "other") and selector.of == "self"
    if plain and not selector.nearest and selector.at_least == 1:
        return _fits(state, holder, holder, selector, model)
    return any(found is model for found in select(state, holder, selector, situation))


def _fits(
    state: State, holder: Model | None, origin: Model | None, selector: Selector, model: Model
) -> bool:
    who = selector.who
    if holder and origin:
        if model is holder:
            if who == "enemies" or (who in ("friends", "everyone") and not selector.and_self):
                return False
        elif who == ("enemies" if model.side == holder.side else "friends"):
            return False
        reach = selector.within
        if reach and not in_reach(state, holder, reach, origin.base, model.base):
            return False
        if selector.in_sight and not sees(state, origin.base, model.base):
            return False
    return selector.where is None or matches(state, model, selector.where)


def matches(state: State, model: Model, wanted: Filter) -> bool:
    profile, unit = model.profile, model.profile.unit
    return (
        (not wanted.body or unit.body in wanted.body)
        and (not wanted.faction or unit.faction in wanted.faction)
        and (not wanted.rank or unit.rank in wanted.rank)
        and (not wanted.tags or _shares(profile.tags, wanted.tags))
        and (not wanted.condition or _shares(profile.conditions, wanted.condition))
        and wanted.wounded in (None, model.health_left < profile.health)
        and wanted.half_health in (None, 2 * model.health_left <= profile.health)
        and wanted.engaged in (None, bool(model.engaged))
        and wanted.moved in (None, model.moved)
        and wanted.prepared in (None, model.prepared)
        and wanted.elevated in (None, model.base.z > 0)
        and wanted.leader in (None, profile.loadout.leader is not None)
        and wanted.neutral in (None, model.side == NEUTRAL)
        and wanted.has_wounded in (None, model.has_wounded)
        and wanted.has_ability in (None, bool(profile.own_powers))
        and (wanted.lucky is None or wanted.lucky == bool(luck_left(state, model)))
        and (wanted.spent is None or wanted.spent == bool(spent_tallies(model)))
        and (
            not wanted.zone or _shares(wanted.zone, state.battlefield.zone_types(model.base.centre))
        )
        and (wanted.on_objective is None or wanted.on_objective == _on_objective(state, model))
        and (wanted.near is None or bool(select(state, model, wanted.near)))
    )


def holds(state: State, model: Model, proviso: Proviso | None, situation: Situation) -> bool:
    if proviso is None:
        return True
    return (
        (not proviso.skill or situation.skill in proviso.skill)
        and (not proviso.attack or situation.manner in proviso.attack)
        and proviso.range in (None, situation.range)
        and (not proviso.damage_type or situation.damage_type in proviso.damage_type)
        and (not proviso.weapon_tags or _shares(situation.weapon_tags, proviso.weapon_tags))
        and (not proviso.attribute or situation.attribute in proviso.attribute)
        and proviso.quick in (None, situation.pace in HURRIED)
        and proviso.reaction in (None, situation.pace == "reaction")
        and proviso.charging in (None, situation.charging)
        and proviso.critical in (None, situation.critical)
        and proviso.cover in (None, situation.cover)
        and (proviso.from_round is None or state.round >= proviso.from_round)
        and (proviso.behind is None or proviso.behind == _behind(state, model.side))
        and (proviso.casualties is None or proviso.casualties == bool(revivable(state, model.side)))
        and (proviso.self is None or matches(state, model, proviso.self))
        and _other_fits(state, model, proviso, situation)
        and (not proviso.any_of or any(holds(state, model, p, situation) for p in proviso.any_of))
        and (proviso.unless is None or not holds(state, model, proviso.unless, situation))
    )


def _other_fits(state: State, model: Model, proviso: Proviso, situation: Situation) -> bool:
    reach = proviso.other_within
    if situation.other is None:
        return proviso.other is None and reach is None
    other = state.models[situation.other]
    return (proviso.other is None or matches(state, other, proviso.other)) and (
        reach is None or in_reach(state, model, reach, model.base, other.base)
    )


def _shares(some: Sequence[str], others: Sequence[str]) -> bool:
    return any(each in others for each in some)


def _behind(state: State, side: int) -> bool:
    return side != NEUTRAL and state.score[side] < state.score[1 - side]


def _on_objective(state: State, model: Model) -> bool:
    field = state.battlefield
    return any(
        holder is model
        for hold in field.holds
        for holder in objective_holders(state, hold.at, field.sticks[hold.within])
    )
