"""Paying the cost of an ability.

Rulebook: "Leaders and gear".
"""

from game.content.text.phrases import counters_text
from game.rules.abilities.counters import change_counters
from game.rules.core.events import ResourceGained, Wounded
from game.rules.core.luck import luck_left
from game.rules.core.profile import CardAbility
from game.rules.core.state import Model, State
from game.rules.optional.karma import pay_karma, why_not_afford


def why_too_costly(state: State, model: Model, power: CardAbility) -> str | None:
    if (cost := power.ability.cost) is None:
        return None
    activation = state.activation_of(model)
    if cost.ap > (activation.ap if activation else 0):
        return f"{power.name} costs {cost.ap} AP."
    if cost.luck > luck_left(state, model):
        return f"{power.name} costs {cost.luck} Luck."
    if cost.health and cost.health >= model.health_left:
        return f"{model.name} has too little Health for {power.name}."
    for name, count in cost.counters.items():
        if count > model.profile.counters.get(name, 0):
            return f"{power.name} costs {counters_text(name, count)}."
    return why_not_afford(state, model.side, cost)


def pay_cost(state: State, model: Model, power: CardAbility) -> None:
    if (cost := power.ability.cost) is None:
        return
    if cost.ap and state.active:
        state.active.ap -= cost.ap
        state.emit(ResourceGained(model.id, "ap", -cost.ap))
    if cost.luck:
        state.luck[model.unit] -= cost.luck
        state.emit(ResourceGained(model.id, "luck", -cost.luck))
    if cost.health:
        model.damage += cost.health
        state.emit(Wounded(model.id, cost.health, "physical", None, 0))
    for name, count in cost.counters.items():
        change_counters(state, model, name, -count)
    pay_karma(state, model.side, cost, power.name)
