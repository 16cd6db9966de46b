"""Whether a second chance is worth its price: a Luck token, or a weapon."""

from msgspec.structs import replace

from game.ai.matchups import harm_share
from game.ai.outlook import Outlook
from game.rules.attacks.damage import OfferTough
from game.rules.attacks.hits import OfferAttackAccuracy, OfferBoost, OfferDodge, cp_capacity
from game.rules.core.luck import LuckOffer, luck_left
from game.rules.core.skill_rolls import OfferReroll, last_roll
from game.rules.odds import risk_if_hit

_FLIP = 0.5
_OTHER_ROLL = 0.4  # a lock, a climb or a test, as a share of the model's worth
_CRITICAL = 0.25


def spends_luck(outlook: Outlook, offer: LuckOffer) -> bool:
    state = outlook.state
    model = state.models[offer.model]
    # A wounded model may not live to spend its tokens, and a full pool will not run out.
    chances = (outlook.rounds_left + 0.5) * model.health_left / model.profile.health
    price = outlook.weights.luck * outlook.stake(model) * chances * 3 / luck_left(state, model)
    return _FLIP * _gain(outlook, offer) > price


def rerolls(outlook: Outlook, offer: OfferReroll) -> bool:
    """One more attack now, against what the weapon would add to all the attacks to come."""
    state, situation = outlook.state, offer.roll.situation
    if situation.other is None or situation.slot is None:
        return not outlook.rounds_left
    model, target = state.models[offer.roll.model], state.models[situation.other]
    whole, wrecked = (
        max(matchup.best_shot, matchup.fight)
        for each in (model, replace(model, broken_weapons=(*model.broken_weapons, situation.slot)))
        for matchup in [outlook.matchup(each, target)]
    )
    to_come = (1.5 * outlook.rounds_left + 0.5) * model.health_left / model.profile.health
    return whole > (whole - wrecked) * to_come


def _gain(outlook: Outlook, offer: LuckOffer) -> float:
    state = outlook.state
    model = state.models[offer.model]
    if isinstance(offer, OfferTough):
        saved = offer.is_lethal(state, offer.amount)
        return outlook.stake(model) * (1.0 if saved else 1 / model.profile.health)
    if isinstance(offer, OfferBoost):
        return _CRITICAL / cp_capacity(model, offer.slot) * bool(outlook.rounds_left)
    if isinstance(offer, OfferAttackAccuracy | OfferDodge) and offer.attack.target is not None:
        attack, result = offer.attack, last_roll(state)
        target = state.models[offer.attack.target]
        odds = risk_if_hit(state, attack, result.icons).odds
        gain = harm_share(odds, target, attack.stats.type, outlook.finish) * outlook.stake(target)
        forestalls_dodge = result.success and isinstance(offer, OfferAttackAccuracy)
        return gain * _FLIP if forestalls_dodge else gain
    return _OTHER_ROLL * outlook.stake(model)
