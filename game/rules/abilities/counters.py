"""Named counters on a model, such as charges.

Rulebook: "Leaders and gear".
"""

from game.rules.core.events import CountersChanged
from game.rules.core.roster import change_loadout
from game.rules.core.state import Model, State

MOST_COUNTERS = 200


def change_counters(
    state: State, model: Model, name: str, change: int, up_to: int | None = None
) -> None:
    """Add counters or take them off. A gain stops at `up_to`, and a loss at none."""
    profile = model.profile
    held = profile.counters.get(name, 0)
    total = max(min(held + change, max(up_to or MOST_COUNTERS, held)), 0)
    if total != held:
        extra = dict(profile.loadout.counters)
        extra[name] = total - profile.starting_counters.get(name, 0)
        change_loadout(state, model, counters=tuple(sorted(p for p in extra.items() if p[1])))
        state.emit(CountersChanged(model.id, name, total - held, total))
