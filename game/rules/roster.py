"""Turning force entries into models, and changing the cards that a model has."""

from functools import cache
from typing import Any

from msgspec.structs import replace

from game.content.cards import Condition, Entry
from game.content.equipment import gear_of, model_cost, weapons_of
from game.content.scenario import Kill
from game.content.table_abilities import Role
from game.geometry.shapes import Base
from game.rules.profile import Loadout, Profile, Status
from game.rules.state import NEUTRAL, Model, State

_WOUNDS = "lasting wounds"


def enlist(state: State, entry: Entry, side: int) -> list[Model]:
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
        )
    )
    _note_auras(state, profile)
    state.luck.append(0 if side == NEUTRAL else profile.luck)
    name = entry.name or profile.unit.name
    taken = {model.name for model in state.models if model.side == side}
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


def refit(state: State, model: Model, **changes: Any) -> None:
    """Change some fields of the model's `Loadout`."""
    model.profile = state.battlefield.profile(replace(model.profile.loadout, **changes))
    _note_auras(state, model.profile)


def set_wounds(state: State, model: Model, wounds: int) -> None:
    model.wounds = wounds
    if rules := state.battlefield.rules.wounds:
        others = [status for status in model.profile.loadout.statuses if status.id != _WOUNDS]
        refit(state, model, statuses=(*others, _wounds_status(wounds * rules.penalty)))


@cache
def _wounds_status(penalty: int) -> Status:
    penalty = max(penalty, -20)
    ability = {
        "if": {"unless": {"attack": ["shoot", "fight"]}},
        "modify": {"skill": penalty, "tests": penalty},
    }
    return Status(_WOUNDS, Condition.model_validate({"name": "Wounds", "abilities": ability}))


def is_named(model: Model, name: str) -> bool:
    """Whether an objective's `model` means this one. `Mule` also means `Mule 2`."""
    own, wanted = model.name.casefold(), name.casefold()
    stem, _, number = own.rpartition(" ")
    return own == wanted or (stem == wanted and number.isdigit())


def revivable(state: State, side: int) -> list[Model]:
    """The side's casualties, but for those whose fate is sealed or whose fall has scored."""
    marked = [
        goal.model for goal in state.battlefield.scenario.objectives if isinstance(goal, Kill)
    ]
    fallen = [m for m in state.models if m.side == side and m.place == "casualty" and not m.fate]
    return [model for model in fallen if not any(is_named(model, name) for name in marked)]


def _note_auras(state: State, profile: Profile) -> None:
    if profile.auras:
        state.aura_words = tuple(sorted({*state.aura_words, *profile.auras}))
