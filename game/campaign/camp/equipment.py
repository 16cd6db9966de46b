"""Handing out weapons and gear, promotions, and the cures for radiation."""

from msgspec.structs import replace

from game.campaign.battles.fielding import kit_fault, stow_illegal_cards
from game.campaign.camp.radiation import apply_effects
from game.campaign.campaign import (
    SHOPPING,
    ActionBody,
    Campaign,
    campaign_action,
    require,
    require_caps,
)
from game.campaign.engine_sandbox import EngineSandbox
from game.campaign.state import MarketItem, Member, carried
from game.content.checks.forces import suits_body
from game.content.schema.abilities import Effect, verbs
from game.content.schema.cards import Gear, Weapon

MOST_WEAPONS = 3
MOST_CARRIED = 6


def card_of(campaign: Campaign, item: MarketItem) -> Weapon | Gear:
    cards = campaign.cards
    return cards.weapons[item.id] if item.section == "weapons" else cards.gear[item.id]


def why_not_carry(campaign: Campaign, member: Member, item: MarketItem) -> str | None:
    if item.section == "weapons":
        if len(member.weapons) >= MOST_WEAPONS:
            return f"A model carries at most {MOST_WEAPONS} weapons."
        if member.card.body == "creature" and not member.origins:
            return f"{member.name} has no hands for it."
        return kit_fault(campaign, replace(member, weapons=[*member.weapons, item.id]))
    if len(member.gear) >= MOST_CARRIED:
        return f"A model carries at most {MOST_CARRIED} pieces of gear."
    return kit_fault(campaign, replace(member, gear=[*member.gear, item.id]))


@campaign_action(*SHOPPING)
def equip(campaign: Campaign, member: Member, item: MarketItem) -> ActionBody:
    require(item in campaign.band.stash, "That is not in the stash.")
    fault = why_not_carry(campaign, member, item)
    require(not fault, fault or "")
    yield
    campaign.band.stash.remove(item)
    getattr(member, item.section).append(item.id)


@campaign_action(*SHOPPING)
def stow(campaign: Campaign, member: Member, item: MarketItem) -> ActionBody:
    card = card_of(campaign, item)
    require(item in carried(member), f"{member.name} does not have that.")
    require(not (isinstance(card, Weapon) and card.is_integral), f"It is part of {member.name}.")
    yield
    getattr(member, item.section).remove(item.id)
    campaign.band.stash.append(item)
    stow_illegal_cards(campaign, member)


@campaign_action(*SHOPPING)
def make_leader(campaign: Campaign, member: Member, leader: str) -> ActionBody:
    """Give the member a Leader card, taking it from any other: a warband has one Leader."""
    band, card = campaign.band, campaign.cards.leaders[leader]
    require(member.leader != leader, f"{member.name} has that card already.")
    fault = kit_fault(campaign, replace(member, leader=leader))
    require(not fault, fault or "")
    held = [each.leader for each in band.members if each.leader]
    founding = campaign.progress.phase == "founding"
    back = sum(campaign.cards.leaders[each].cost for each in held if founding or each == leader)
    require_caps(band, card.cost - back)
    yield
    band.caps -= card.cost - back
    for each in band.members:
        each.leader = None
    member.leader = leader
    campaign.note(f"{member.name} now leads, as {card.name}.")


@campaign_action(*SHOPPING)
def make_heroic(campaign: Campaign, member: Member) -> ActionBody:
    cost = campaign.definition.rules.heroic.cost
    require(not member.heroic, f"{member.name} is Heroic already.")
    require_caps(campaign.band, cost)
    yield
    campaign.band.caps -= cost
    member.heroic = True
    campaign.note(f"{member.name} is now Heroic.", "good")


def remedy(gear: Gear) -> list[Effect]:
    """What a chem or food does for radiation."""
    effects = (effect for ability in gear.abilities if ability.use for effect in ability.do)
    return [
        effect
        for effect in effects
        if isinstance(effect, verbs.HealRadiation) and effect.heal_radiation and gear.is_consumed
    ]


def _require_radiation(member: Member) -> None:
    require(member.rads or member.radiation, f"{member.name} carries no radiation.")


@campaign_action("camp")
def take_remedy(campaign: Campaign, member: Member, gear: str) -> ActionBody:
    """Use up a cure for radiation from the member's own kit, or else from the stash."""
    card, item = campaign.cards.gear[gear], MarketItem("gear", gear)
    require(gear in member.gear or item in campaign.band.stash, f"There is no {card.name}.")
    require(remedy(card), f"{card.name} does nothing for radiation.")
    _require_radiation(member)
    body = member.card.body
    require(suits_body(card, body), f"{card.name} does nothing for a {body}.")
    yield
    if gear in member.gear:
        member.gear.remove(gear)
    else:
        campaign.band.stash.remove(item)
    apply_effects(campaign, member, card.name, remedy(card))


@campaign_action("camp")
def visit_clinic(campaign: Campaign, member: Member) -> ActionBody:
    market = campaign.camp_rules.market
    require(campaign.chapter.clinic, "There is no clinic near this camp.")
    _require_radiation(member)
    require_caps(campaign.band, market.clinic_fee)
    yield
    campaign.band.caps -= market.clinic_fee
    apply_effects(campaign, member, "The clinic", market.clinic)


def has_radiation_sickness(campaign: Campaign, member: Member) -> bool:
    return (
        bool(member.rads or member.radiation)
        and EngineSandbox(campaign, member).has_radiation_sickness
    )
