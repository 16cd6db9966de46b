"""Triggered and activated abilities that auras give, and the chems that friends share.

Rulebook: "Leaders and gear", "Tabletop rulings".
"""

from game.rules.abilities.limits import is_shared, uses_left
from game.rules.abilities.selectors import reaches
from game.rules.core.measuring import nearest_first, sees, within
from game.rules.core.profile import LENT, Loan, without_duplicates
from game.rules.core.roster import change_loadout
from game.rules.core.situation import NO_SITUATION
from game.rules.core.state import Model, State


def update_loans(state: State) -> None:
    """Give each model the abilities that reach it now. One that has just fallen keeps its own."""
    models = state.on_table()
    lenders = [model for model in models if LENT in model.profile.auras]
    for model in models:
        offers = [
            offer._replace(origin=f"{lender.id}:{offer.origin}", holder=lender.id, boost=False)
            for lender in (nearest_first(lenders, model.base) if len(lenders) > 1 else lenders)
            for offer in lender.profile.auras[LENT]
            if (not is_shared(offer.value) or uses_left(lender, offer.value))
            and offer.aura
            and reaches(state, lender, offer.aura, model, NO_SITUATION)
        ]
        loans = tuple(
            Loan(offer.holder, power.key, power.name, power.ability, power.consumes)
            for offer in without_duplicates(offers)
            if offer.holder is not None and (power := offer.value)
        )
        if state.battlefield.rules.share_chems and state.activation_of(model):
            loans += _friends_chems(state, model)
        if loans != model.profile.loadout.loans:
            change_loadout(state, model, loans=loans)


def _friends_chems(state: State, model: Model) -> tuple[Loan, ...]:
    """The chems and food that it lacks and may take from a friend, each from the nearest."""
    field, found = state.battlefield, dict[str, Loan]()
    inches = field.sticks[field.rules.share_within]
    for friend in nearest_first(state.on_table(model.side), model.base):
        if not within(model.base, friend.base, inches):
            break
        for power in () if friend.engaged else friend.profile.activated:
            lacks = power.consumes and power.consumes not in model.profile.loadout.gear
            is_spare = lacks and not power.loan and uses_left(friend, power)
            if is_spare and sees(state, model.base, friend.base):
                name = f"{friend.name}'s {power.name}"
                loan = Loan(friend.id, power.key, name, power.ability, power.consumes)
                found.setdefault(power.key, loan)
    return tuple(found.values())
