"""Health that comes and goes with an `if` or an aura.

Rulebook: "Leaders and gear".
"""

from game.rules.abilities.modifiers import modifier_total
from game.rules.attacks.damage import check_health
from game.rules.core.events import HealthChanged
from game.rules.core.measuring import in_table_order
from game.rules.core.roster import change_loadout
from game.rules.core.state import State


def update_health(state: State) -> None:
    """Give each model the Health that applies now, and remove any whose damage has reached it."""
    for model in state.models:
        if model.place == "casualty" and model.profile.loadout.extra_health:
            change_loadout(state, model, extra_health=0)
    for model in in_table_order(state.on_table()):
        extra = modifier_total(state, model, "health")
        if extra != model.profile.loadout.extra_health:
            before = model.profile.health
            change_loadout(state, model, extra_health=extra)
            if change := model.profile.health - before:
                state.emit(HealthChanged(model.id, change, model.profile.health))
            check_health(state, model)
            if model.place != "table":
                # Others may have owed their Health to it.
                update_health(state)
                return
