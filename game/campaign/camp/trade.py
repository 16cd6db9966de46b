"""The trader: the day's stock, buying and selling."""

from game.campaign.camp.equipment import card_of, remedy
from game.campaign.camp.membership import SUPPLY_NAMES, is_permanent
from game.campaign.camp.recruits import hireable
from game.campaign.campaign import (
    SHOPPING,
    ActionBody,
    Campaign,
    campaign_action,
    require,
    require_caps,
)
from game.campaign.schema.camp_rules import Supply
from game.campaign.state import MarketItem


def restock(campaign: Campaign) -> None:
    """Draw the trader's stock for the day. It includes a cure for radiation if there is one."""
    band, market, cards = campaign.band, campaign.camp_rules.market, campaign.cards
    units = hireable(campaign)
    factions = {None, *(cards.units[unit].faction for unit in units)}
    weapons = [
        MarketItem("weapons", name)
        for name, card in sorted(cards.weapons.items())
        if not card.is_integral and not card.unique and card.faction in factions
    ]
    gear = [
        MarketItem("gear", name)
        for name, card in sorted(cards.gear.items())
        if not is_permanent(card) and not card.unique and card.faction in factions
    ]
    cures = [item for item in gear if remedy(cards.gear[item.id])]
    dealt = campaign.deal(weapons, market.weapons) + campaign.deal(cures, 1)
    dealt += campaign.deal([item for item in gear if item not in dealt], market.gear)
    band.for_sale = sorted(dealt, key=lambda w: (w.section == "gear", card_of(campaign, w).cost))
    if campaign.progress.phase != "founding":
        # The cheapest is always there, so that a poor warband can go on.
        offered = units[:1] + campaign.deal(units[1:], campaign.camp_rules.recruits.on_offer)
        units = [unit for unit in units if unit in offered]
    band.for_hire = units


def resale(campaign: Campaign, thing: MarketItem | Supply) -> int:
    """The caps for selling an item: its full price if it was bought during the founding."""
    market = campaign.camp_rules.market
    price = (
        card_of(campaign, thing).cost
        if isinstance(thing, MarketItem)
        else market.prices.get(thing, 0)
    )
    undone = campaign.progress.phase == "founding" and campaign.band.bought(thing)
    return price if undone else int(price * market.buys_at)


def _take_payment(campaign: Campaign, thing: MarketItem | Supply) -> None:
    band = campaign.band
    band.caps += resale(campaign, thing)
    if not band.bought(thing):
        band.spend_gift(thing)


@campaign_action(*SHOPPING)
def buy_supply(campaign: Campaign, supply: Supply) -> ActionBody:
    price = campaign.camp_rules.market.prices.get(supply)
    require(price is not None, f"Nobody sells {SUPPLY_NAMES[supply]}.")
    assert price is not None
    require_caps(campaign.band, price)
    yield
    campaign.band.caps -= price
    campaign.band.add(supply, 1)


@campaign_action(*SHOPPING)
def sell_supply(campaign: Campaign, supply: Supply) -> ActionBody:
    require(campaign.band.has(supply), f"You have no {SUPPLY_NAMES[supply]}.")
    require(resale(campaign, supply), "The trader will give nothing for it.")
    yield
    _take_payment(campaign, supply)
    campaign.band.add(supply, -1)


@campaign_action(*SHOPPING)
def buy(campaign: Campaign, item: MarketItem) -> ActionBody:
    band, card = campaign.band, card_of(campaign, item)
    require(item in band.for_sale, f"The trader has no {card.name}.")
    require_caps(band, card.cost)
    yield
    band.caps -= card.cost
    band.for_sale.remove(item)
    band.stash.append(item)


@campaign_action(*SHOPPING)
def sell(campaign: Campaign, item: MarketItem) -> ActionBody:
    band = campaign.band
    require(item in band.stash, "That is not in the stash.")
    yield
    _take_payment(campaign, item)
    band.stash.remove(item)
    band.for_sale.append(item)
