"""Whether an ability's `if` holds, and whom its selectors reach."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from game.content.schema.abilities import (
    Effect,
    Filter,
    Measure,
    Proviso,
    Reach,
    Selector,
    parts_of,
    verbs,
)
from game.content.schema.abilities.provisos import Span
from game.geometry.shapes import Base
from game.rules.abilities.limits import used_up_abilities
from game.rules.core.luck import luck_left
from game.rules.core.measuring import (
    in_table_order,
    is_open_to,
    nearest_first,
    objective_holders,
    sees,
    strike_order,
    touching,
    within,
)
from game.rules.core.roster import revivable
from game.rules.core.situation import NO_SITUATION, QUICK_PACES, Situation
from game.rules.core.state import NEUTRAL, Model, State

Remedy = Sequence[Effect]
"""What would be done to a model. If that would end one of its conditions, it counts as wounded."""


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
    state: State,
    holder: Model | None,
    selector: Selector,
    situation: Situation = NO_SITUATION,
    remedy: Remedy = (),
    *,
    bursts: bool = False,
) -> list[Model]:
    """The models that a selector finds. An event has no holder, and measures from nowhere."""
    other = None if situation.other is None else state.models[situation.other]
    origin = _origin(state, holder, selector, situation)
    if selector.who in ("self", "other"):
        named = holder if selector.who == "self" else other
        candidates = [named] if named else []
    elif holder and selector.who != "everyone":
        is_friendly = selector.who == "friends"
        candidates = state.on_table(holder.side) if is_friendly else state.enemies(holder)
    else:
        candidates = state.on_table()
    if selector.of == "other" and other is None:
        return []
    found = [model for model in candidates if _fits(state, holder, origin, selector, model, remedy)]
    centre = origin.base if origin else None
    if bursts and centre:
        found = [model for model in found if is_open_to(state, centre, model.base)]
    if selector.nearest:
        found = nearest_first(found, centre) if centre else in_table_order(found)
    return found[: selector.nearest] if len(found) >= selector.at_least else []


def subjects_of(
    state: State, holder: Model | None, effect: Effect, situation: Situation
) -> list[Model]:
    """The models that an effect's `to` finds, in the order that it falls on them."""
    assert effect.to is not None
    found = select(state, holder, effect.to, situation, (effect,), bursts=effect.bursts)
    origin = _origin(state, holder, effect.to, situation)
    return strike_order(found, origin.base if origin else None)


def _origin(
    state: State, holder: Model | None, selector: Selector, situation: Situation
) -> Model | None:
    if selector.of == "self":
        return holder
    return None if situation.other is None else state.models[situation.other]


def reaches(
    state: State, holder: Model, selector: Selector, model: Model, situation: Situation
) -> bool:
    """Whether the selector finds this model, without a search where none is needed."""
    plain = selector.who not in ("self", "other") and selector.of == "self"
    if plain and not selector.nearest and selector.at_least == 1:
        return _fits(state, holder, holder, selector, model)
    return any(found is model for found in select(state, holder, selector, situation))


def _fits(
    state: State,
    holder: Model | None,
    origin: Model | None,
    selector: Selector,
    model: Model,
    remedy: Remedy = (),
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
    if selector.where and not matches(state, model, selector.where, remedy):
        return False
    return not (holder and origin and selector.in_sight) or sees(state, origin.base, model.base)


def matches(state: State, model: Model, wanted: Filter, remedy: Remedy = ()) -> bool:
    for word in wanted.model_fields_set:
        value = getattr(wanted, word)
        if value is not None and value != () and not _FACTS[word](value, model, state, remedy):
            return False
    return True


_FACTS: dict[str, Callable[[Any, Model, State, Remedy], bool]] = {
    "body": lambda wanted, model, *_: model.profile.unit.body in wanted,
    "faction": lambda wanted, model, *_: model.profile.unit.faction in wanted,
    "rank": lambda wanted, model, *_: model.profile.unit.rank in wanted,
    "tags": lambda wanted, model, *_: _shares(model.profile.tags, wanted),
    "unit": lambda wanted, model, *_: model.profile.loadout.unit in wanted,
    "unique": lambda wanted, model, *_: model.profile.unit.unique == wanted,
    "heroic": lambda wanted, model, *_: model.profile.loadout.heroic == wanted,
    "base": lambda wanted, model, *_: model.profile.unit.base in wanted,
    "level": lambda wanted, model, *_: model.profile.unit.level in wanted,
    "special": lambda wanted, model, *_: _in_spans(wanted, model.profile.special.get),
    "armour": lambda wanted, model, *_: _in_spans(wanted, lambda k: model.profile.armour[k].rating),
    "skills": lambda wanted, model, *_: _shares(model.profile.skills, wanted),
    "has": lambda wanted, model, *_: _shares(model.profile.has, wanted),
    "gear": lambda wanted, model, *_: _shares(model.profile.loadout.gear, wanted),
    "gear_kind": lambda wanted, model, *_: any(gear.kind in wanted for gear in model.profile.gear),
    "weapons": lambda wanted, model, *_: _shares(model.profile.loadout.weapons, wanted),
    "weapon_tags": lambda wanted, model, *_: any(
        _shares(weapon.tags, wanted) for weapon in model.profile.weapons
    ),
    "cost": lambda wanted, model, *_: model.cost in wanted,
    "radiation": lambda wanted, model, *_: model.radiation in wanted,
    "health": lambda wanted, model, *_: model.health_left in wanted,
    "activated": lambda wanted, model, state, _: _has_activated(state, model) == wanted,
    "condition": lambda wanted, model, *_: _shares(model.profile.conditions, wanted),
    "wounded": lambda wanted, model, _, remedy: _is_wounded(model, remedy) == wanted,
    "half_health": lambda wanted, model, *_: (
        (2 * model.health_left <= model.profile.health) == wanted
    ),
    "engaged": lambda wanted, model, *_: bool(model.engaged) == wanted,
    "moved": lambda wanted, model, *_: model.moved == wanted,
    "prepared": lambda wanted, model, *_: model.prepared == wanted,
    "elevated": lambda wanted, model, *_: (model.base.z > 0) == wanted,
    "on_objective": lambda wanted, model, state, _: _on_objective(state, model) == wanted,
    "leader": lambda wanted, model, *_: (model.profile.loadout.leader is not None) == wanted,
    "neutral": lambda wanted, model, *_: (model.side == NEUTRAL) == wanted,
    "lucky": lambda wanted, model, state, _: bool(luck_left(state, model)) == wanted,
    "has_wounded": lambda wanted, model, *_: model.has_wounded == wanted,
    "has_ability": lambda wanted, model, *_: bool(model.profile.own_powers) == wanted,
    "spent": lambda wanted, model, *_: bool(used_up_abilities(model)) == wanted,
    "counters": lambda wanted, model, *_: _in_spans(
        wanted, lambda name: model.profile.counters.get(name, 0)
    ),
    "spent_actions": lambda wanted, model, *_: _in_spans(wanted, model.spent_actions.count),
    "last_action": lambda wanted, model, *_: model.last_action in wanted,
    "zone": lambda wanted, model, state, _: _shares(
        state.battlefield.zone_types(model.base.centre), wanted
    ),
    "near": lambda wanted, model, state, _: bool(select(state, model, wanted)),
    "unless": lambda wanted, model, state, remedy: not matches(state, model, wanted, remedy),
}
"""For each word of a filter, whether a model is as it asks."""


def _in_spans(spans: dict[Any, Span], number: Callable[[Any], Any]) -> bool:
    return all(number(name) in span for name, span in spans.items())


def _has_activated(state: State, model: Model) -> bool:
    return model.turn == "used" or state.activation_of(model) is not None


def _measure(model: Model, measure: Measure) -> float:
    if measure == "health":
        return model.health_left
    if measure == "height":
        return model.base.z
    if measure == "base" or measure == "level":
        return model.profile.unit.base if measure == "base" else model.profile.unit.level
    return model.profile.special[measure]


def is_treated_by(model: Model, remedy: Remedy) -> bool:
    """Whether these effects would end one of the model's conditions, as healing ends an injury."""
    profile = model.profile
    effects = [part for part in parts_of(*remedy) if isinstance(part, Effect)]
    if any(isinstance(effect, verbs.Heal) and effect.heal for effect in effects):
        effects += [e for power in profile.triggers.get("is_healed", ()) for e in power.ability.do]
    cures = (effect for effect in effects if isinstance(effect, verbs.Cure))
    return any(_shares(effect.cure, profile.conditions) for effect in cures)


def _is_wounded(model: Model, remedy: Remedy) -> bool:
    if model.health_left < model.profile.health:
        return True
    return bool(remedy and model.profile.conditions) and is_treated_by(model, remedy)


_CHECKS: dict[str, Callable[[Any, Situation, State, Model], bool]] = {
    "skill": lambda wanted, now, state, model: now.skill in wanted,
    "attack": lambda wanted, now, state, model: now.attack_kind in wanted,
    "range": lambda wanted, now, state, model: now.range == wanted,
    "damage_type": lambda wanted, now, state, model: _shares(now.damage_types, wanted),
    "weapon_tags": lambda wanted, now, state, model: _shares(now.weapon_tags, wanted),
    "attribute": lambda wanted, now, state, model: now.attribute in wanted,
    "quick": lambda wanted, now, state, model: (now.pace in QUICK_PACES) == wanted,
    "reaction": lambda wanted, now, state, model: (now.pace == "reaction") == wanted,
    "charging": lambda wanted, now, state, model: now.charging == wanted,
    "critical": lambda wanted, now, state, model: now.critical == wanted,
    "cover": lambda wanted, now, state, model: now.cover == wanted,
    "rolled": lambda wanted, now, state, model: _shares(now.rolled, wanted),
    "gaining": lambda wanted, now, state, model: now.gaining in wanted,
    "from_round": lambda wanted, now, state, model: state.round >= wanted,
    "behind": lambda wanted, now, state, model: _behind(state, model.side) == wanted,
    "outnumbered": lambda wanted, now, state, model: _outnumbered(state, model.side) == wanted,
    "casualties": lambda wanted, now, state, model: bool(revivable(state, model.side)) == wanted,
}
"""The words of a proviso that ask about the roll or the battle, and not about a model."""


def proviso_holds(
    state: State, model: Model, proviso: Proviso | None, situation: Situation, remedy: Remedy = ()
) -> bool:
    if proviso is None:
        return True
    for word in proviso.words:
        check = _CHECKS.get(word)
        if check and not check(getattr(proviso, word), situation, state, model):
            return False
    if not models_fit(state, model, proviso, situation, remedy):
        return False
    if proviso.unless and proviso_holds(state, model, proviso.unless, situation, remedy):
        return False
    for option in proviso.any_of:
        if proviso_holds(state, model, option, situation, remedy):
            return True
    return not proviso.any_of


def models_fit(
    state: State, model: Model, proviso: Proviso, situation: Situation, remedy: Remedy = ()
) -> bool:
    """Whether self and other are as the proviso asks, leaving aside its `any_of` and `unless`."""
    if proviso.self and not matches(state, model, proviso.self, remedy):
        return False
    if not proviso.asks_of_other or situation.other is None:
        return not proviso.asks_of_other
    reach = proviso.other_within
    other = state.models[situation.other]
    more, less = proviso.other_has_more, proviso.other_has_less
    return (
        (proviso.other is None or matches(state, other, proviso.other, remedy))
        and proviso.same_target in (None, model.last_target == other.id)
        and (reach is None or in_reach(state, model, reach, model.base, other.base))
        and (more is None or _measure(other, more) > _measure(model, more))
        and (less is None or _measure(other, less) < _measure(model, less))
    )


def _shares(some: Iterable[str], others: Iterable[str]) -> bool:
    return not set(some).isdisjoint(others)


def _behind(state: State, side: int) -> bool:
    return side != NEUTRAL and state.score[side] < state.score[1 - side]


def _outnumbered(state: State, side: int) -> bool:
    sides = [model.side for model in state.on_table()]
    return side != NEUTRAL and sides.count(side) < sides.count(1 - side)


def _on_objective(state: State, model: Model) -> bool:
    field = state.battlefield
    return any(
        holder is model
        for goal in field.scenario.objectives
        if (ring := goal.ring)
        for holder in objective_holders(state, ring[0], field.sticks[ring[1]])
    )
