"""Counting the uses of abilities that have a limit."""

from game.content.schema.abilities import Limit
from game.rules.core.profile import CardAbility
from game.rules.core.state import Model, State

_ONCE_AN_ACTIVATION = Limit(per="activation")


def uses_left(model: Model, power: CardAbility) -> bool:
    limit = _limit(power)
    return limit is None or model.ability_uses.get(_tally(power, limit), 0) < limit.times


def count_use(model: Model, power: CardAbility) -> None:
    if limit := _limit(power):
        tally = _tally(power, limit)
        model.ability_uses = {**model.ability_uses, tally: model.ability_uses.get(tally, 0) + 1}


def is_shared(power: CardAbility) -> bool:
    """Whether an aura's uses are counted on its holder, for all the models that it reaches."""
    limit = power.ability.limit
    return limit is not None and not limit.each


def used_up_abilities(model: Model) -> dict[str, CardAbility]:
    """The used-up abilities of the model's own cards, by their key in `ability_uses`."""
    return {
        _tally(power, limit): power
        for power in model.profile.own_powers
        if (limit := _limit(power)) and not uses_left(model, power)
    }


def renew_limits(state: State, period: str) -> None:
    """A new activation (anyone's) or round has begun."""
    state.trigger_count = 0
    for model in state.models:
        for tally in model.ability_uses or ():
            if tally.startswith(period):
                model.ability_uses = {k: n for k, n in model.ability_uses.items() if k != tally}


def _limit(power: CardAbility) -> Limit | None:
    ability = power.ability
    if ability.limit is None and ability.use == "free" and not power.consumes:
        return _ONCE_AN_ACTIVATION
    return ability.limit


def _tally(power: CardAbility, limit: Limit) -> str:
    return f"{limit.per}/{power.key}"
