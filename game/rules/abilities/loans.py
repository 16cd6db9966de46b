"""Triggered and activated abilities that auras give to the models that they reach.

Rulebook: "Leaders and gear".
"""

from game.rules.abilities.limits import is_shared, uses_left
from game.rules.abilities.selectors import reaches
from game.rules.core.measuring import nearest_first
from game.rules.core.profile import LENT, Loan, without_duplicates
from game.rules.core.roster import change_loadout
from game.rules.core.situation import NO_SITUATION
from game.rules.core.state import State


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
        if loans != model.profile.loadout.loans:
            change_loadout(state, model, loans=loans)
