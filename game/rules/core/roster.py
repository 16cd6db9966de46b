"""Turning force entries into models, and changing the cards that a model has.

Rulebook: "Forces and set-up".
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec.structs import replace

from game.content.equipment import gear_of, model_cost, weapons_of
from game.content.optional_abilities import Role
from game.content.schema.cards import Condition, ForceEntry
from game.geometry.shapes import Base
from game.rules.core.profile import Loadout, Profile, Status
from game.rules.core.state import NEUTRAL, Model, State

WOUNDS = "lasting wounds"


def add_unit(state: State, entry: ForceEntry, side: int) -> list[Model]:
    """Add one unit's models to the battle, in reserve."""
    field = state.battlefield
    roles: dict[int | None, Role] = {NEUTRAL: "neutral", field.overseer: "overseer"}
    profile = field.profile(
        Loadout(
            unit=entry.unit,
            weapons=weapons_of(entry, field.cards),
            gear=gear_of(entry, field.cards),
            heroic=entry.heroic,
            leader=entry.leader,
            extras=entry.abilities,
            suppressed=entry.suppressed,
            role=roles.get(side, "player"),
            faction_rules=field.factions.get(side) == field.cards.units[entry.unit].faction,
        )
    )
    _note_auras(state, profile)
    state.luck.append(0 if side == NEUTRAL else profile.luck)
    name = entry.name or profile.unit.name
    taken = {model.name for model in state.models if model.side == side}
    extras = field.scenario.sides[side].extras if side != NEUTRAL else ()
    if not any(entry is extra for extra in extras):
        taken |= _given_names(extras)
    numbered = (f"{name} {number}" for number in range(1, len(taken) + entry.count + 2))
    if entry.count == 1 and not taken & {name, f"{name} 1"}:
        names = [name]
    else:
        names = [each for each in numbered if each not in taken][name in taken :][: entry.count]
    cost = model_cost(entry, field.cards, field.rules)
    base = Base(0.0, 0.0, profile.unit.radius)
    models = [
        Model(number, each, side, len(state.luck) - 1, cost, profile, base)
        for number, each in enumerate(names, len(state.models))
    ]
    for model in models:
        model.rads, model.radiation = entry.rads, min(entry.radiation, profile.health - 1)
        if entry.wounds:
            set_wounds(state, model, entry.wounds)
    state.models += models
    return models


def _given_names(entries: Iterable[ForceEntry]) -> set[str]:
    """What the scenario calls its own models, which no other model of their side may take."""
    return {
        f"{entry.name} {number + 1}" if entry.count > 1 else entry.name
        for entry in entries
        if entry.name
        for number in range(entry.count)
    }


def change_loadout(state: State, model: Model, **changes: Any) -> None:
    """Change some fields of the model's `Loadout`."""
    model.profile = state.battlefield.profile(replace(model.profile.loadout, **changes))
    _note_auras(state, model.profile)


def set_wounds(state: State, model: Model, wounds: int) -> None:
    model.wounds = wounds
    if rules := state.battlefield.rules.wounds:
        others = [status for status in model.profile.loadout.statuses if status.id != WOUNDS]
        change_loadout(state, model, statuses=(*others, _wounds_status(wounds * rules.penalty)))


@cache
def _wounds_status(penalty: int) -> Status:
    penalty = max(penalty, -20)
    ability = {
        "if": {"unless": {"attack": ["shoot", "fight"]}},
        "modify": {"skill": penalty, "tests": penalty},
    }
    return Status(WOUNDS, Condition.model_validate({"name": "Wounds", "abilities": ability}))


def is_named(state: State, model: Model, name: str) -> bool:
    """Whether an objective's `model` means this one."""
    return state.battlefield.cast.includes(name, model.id, model.profile.unit.name)


def revivable(state: State, side: int) -> list[Model]:
    """The side's casualties, but for those whose fate is sealed or whose fall has scored."""
    marked = [goal.target for goal in state.battlefield.scenario.objectives if goal.target]
    fallen = [m for m in state.models if m.side == side and m.place == "casualty" and not m.fate]
    return [model for model in fallen if not any(is_named(state, model, name) for name in marked)]


def _note_auras(state: State, profile: Profile) -> None:
    if profile.watched:
        state.aura_words = tuple(sorted({*state.aura_words, *profile.watched}))
