"""Answers for a player who has chosen not to be asked about Luck, reactions or free attacks."""

from collections.abc import Collection
from typing import Literal

from game.rules import engine
from game.rules.attacks import Fight, Shoot
from game.rules.attacks.damage import OfferTough
from game.rules.attacks.hits import OfferAttackAccuracy, OfferDodge
from game.rules.core.luck import LuckOffer
from game.rules.core.skill_rolls import last_roll
from game.rules.core.state import Action, Decline, State
from game.rules.movement import FreeAttack
from game.rules.movement.charge import Charge
from game.rules.odds import Risk, risk_if_hit, risks
from game.rules.turn.reactions import Reaction

Prompts = Literal["always", "attack", "lethal", "never"]
"""When a player wants to be asked.

`attack` leaves out the reactions that could not be an attack, and `lethal` all that could not kill.
"""


def automatic_answer(state: State, mode: Prompts, passing: Collection[int] = ()) -> Action | None:
    """Take a free attack and decline anything else, or return None if the player must be asked.

    The models that are `passing` are no reason to ask about a reaction.
    """
    decision = state.waiting
    if isinstance(decision, Reaction):
        return None if _is_worth_asking(state, decision, mode, passing) else Decline()
    if mode in ("always", "attack") or not isinstance(decision, LuckOffer | FreeAttack):
        return None
    if mode == "lethal" and _is_lethal(state, decision):
        return None
    if isinstance(decision, FreeAttack):
        plain = [fight for fight in decision.attacks(state) if not fight.critical]
        return max(plain, key=lambda fight: weapon_preference(state, fight))
    return Decline()


def risk_of(state: State, act: Shoot | Fight) -> Risk:
    """What the attack may do to its target."""
    return risks(state, act.aimed(state))[0]


def weapon_preference(state: State, act: Shoot | Fight) -> tuple[bool, float]:
    """Ranks weapons for a player who has picked none: one that runs out or blasts comes last."""
    weapon = state.models[act.model].profile.weapons[act.weapon]
    return not (weapon.uses or weapon.blast), risk_of(state, act).odds.mean


def _is_worth_asking(
    state: State, reaction: Reaction, mode: Prompts, passing: Collection[int]
) -> bool:
    if mode == "never" or all(model.id in passing for model in reaction.models(state)):
        return False
    if mode == "always":
        return True
    attacks = (
        act
        for act in reaction.choices(state)
        if isinstance(act, Shoot | Fight | Charge) and act.model not in passing
        if act.target == reaction.enemy
    )
    if mode == "attack":
        return any(attacks)
    return any(not isinstance(act, Charge) and risk_of(state, act).kill for act in attacks)


def _is_lethal(state: State, decision: LuckOffer | FreeAttack) -> bool:
    if isinstance(decision, OfferTough):
        return decision.is_lethal(state, decision.amount)
    if isinstance(decision, OfferAttackAccuracy | OfferDodge):
        attack = decision.attack
        if attack.target is None:
            return any(risk.kill for risk in risks(state, attack))
        return risk_if_hit(state, attack, last_roll(state).icons).kill > 0
    attacks = [act for act in engine.choices(state) if isinstance(act, Shoot | Fight)]
    return any(risk_of(state, act).kill for act in attacks)
