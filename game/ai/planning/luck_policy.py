"""Whether a second chance is worth its price: a Luck token, or a weapon."""

from game.ai.analysis.records import ABILITY
from game.ai.evaluation.outlook import Outlook
from game.ai.evaluation.word_worth import harm_share
from game.rules.attacks.damage import OfferTough
from game.rules.attacks.hits import OfferAttackAccuracy, OfferBoost, OfferDodge, cp_capacity
from game.rules.core.luck import LuckOffer, luck_left
from game.rules.core.skill_rolls import OfferReroll, last_roll
from game.rules.odds import attack_odds
from game.rules.odds.victims import defence_against

_FLIP = 0.5
_TOKEN = 0.054  # its price as a share of the model, with one left and for each round to come
_OTHER_ROLL = 0.4  # a lock, a climb or a test, as a share of the model's worth
_CRITICAL = 0.25


def spends_luck(outlook: Outlook, offer: LuckOffer) -> bool:
    """Whether the token is worth more now than it is likely to be later."""
    state = outlook.state
    model = state.models[offer.model]
    # A wounded model may not live to spend its tokens, and a full pool will not run out.
    chances = (outlook.rounds_left + 0.5) * model.health_left / model.profile.health
    price = _TOKEN * outlook.weights.luck * outlook.stake(model) * chances / luck_left(state, model)
    return _FLIP * _gain(outlook, offer) > price


def rerolls(outlook: Outlook, offer: OfferReroll) -> bool:
    """Whether one more attack now beats what the weapon would add to all the attacks to come."""
    state, situation = outlook.state, offer.roll.situation
    if situation.other is None or situation.slot is None:
        return not outlook.rounds_left
    model = state.models[offer.roll.model]
    card = outlook.position.cards[model.id]
    merits = [
        (mode.slot, card.arsenal.merits[number][0])
        for number, mode in enumerate(card.modes)
        if mode.kind != ABILITY and mode.slot not in model.broken_weapons
    ]
    whole = max((merit for _, merit in merits), default=0.0)
    wrecked = max((merit for slot, merit in merits if slot != situation.slot), default=0.0)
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
        hit = attack.stats._replace(skill=None, dice=(), icons=result.icons)
        odds = attack_odds(state.battlefield.dice, hit, defence_against(state, attack, target))
        gain = harm_share(odds, target, attack.stats.type) * outlook.stake(target)
        forestalls_dodge = result.success and isinstance(offer, OfferAttackAccuracy)
        return gain * _FLIP if forestalls_dodge else gain
    return _OTHER_ROLL * outlook.stake(model)
