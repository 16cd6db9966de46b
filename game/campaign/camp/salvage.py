"""Spending salvage: it repairs, builds and trades, and now and then it is just the right part."""

from collections import Counter
from collections.abc import Sequence

from game.campaign.camp.equipment import equip
from game.campaign.camp.membership import draw_salvage, gain_goods, goods_text
from game.campaign.campaign import SHOPPING, ActionBody, Campaign, campaign_action, require
from game.campaign.schema.camp_rules import SalvageKind
from game.campaign.state import JournalDie, MarketItem, Member, Salvage
from game.content.text.phrases import joined, times

_RIGHT = "Just the right part!"


def needs_text(kinds: Sequence[SalvageKind]) -> str:
    return joined([f"{count} {kind}" for kind, count in Counter(kinds).items()])


def _find(campaign: Campaign, kinds: Sequence[SalvageKind]) -> list[Salvage]:
    left, found = list(campaign.band.salvage), []
    for kind in kinds:
        card = next((card for card in left if card.kind == kind), None)
        require(card, f"It takes {needs_text(kinds)}.")
        assert card
        left.remove(card)
        found.append(card)
    return found


def _spend(campaign: Campaign, cards: Sequence[Salvage]) -> tuple[bool, list[JournalDie], str]:
    """Spend salvage. Returns whether any was just the right part, the dice, and words for it."""
    sides = campaign.camp_rules.salvage.die
    dice = [JournalDie(sides, campaign.roll(sides)) for _ in cards]
    for card in cards:
        campaign.band.salvage.remove(card)
    right = any(die.face == card.number for die, card in zip(dice, cards, strict=True))
    return right, dice, joined([*map(_card_text, cards)])


def _card_text(card: Salvage) -> str:
    return f"a piece of {card.kind} (no. {card.number})"


def part_for(campaign: Campaign, weapon: str) -> SalvageKind:
    return campaign.camp_rules.salvage.repairs.get(campaign.cards.weapons[weapon].type, "scrap")


@campaign_action(*SHOPPING)
def repair(campaign: Campaign, member: Member, weapon: str) -> ActionBody:
    require(weapon in member.wrecks, f"{member.name} has no such wreck.")
    parts = _find(campaign, [part_for(campaign, weapon)])
    yield
    band, cards, card = campaign.band, campaign.cards, campaign.cards.weapons[weapon]
    right, dice, spent = _spend(campaign, parts)
    member.wrecks.remove(weapon)
    band.stash.append(MarketItem("weapons", weapon))
    equip(campaign, member, MarketItem("weapons", weapon)).attempt()
    text = f"{member.name}'s {card.name} is repaired with {spent}."
    mods = campaign.camp_rules.salvage.right_part_mods
    fitting = [mod for mod in mods if card.skill in (cards.gear[mod].fits or [card.skill])]
    for mod in (fitting or mods)[:1] if right else ():
        band.stash.append(MarketItem("gear", mod))
        text += f" {_RIGHT} You also get {cards.gear[mod].name}."
    campaign.note(text, "good" if right else "plain", dice)


@campaign_action(*SHOPPING)
def strip(campaign: Campaign, member: Member, weapon: str) -> ActionBody:
    require(weapon in member.wrecks, f"{member.name} has no such wreck.")
    yield
    member.wrecks.remove(weapon)
    card = Salvage(part_for(campaign, weapon), draw_salvage(campaign).number)
    campaign.band.salvage = sorted([*campaign.band.salvage, card])
    name = campaign.cards.weapons[weapon].name
    campaign.note(f"The wrecked {name} is stripped for {_card_text(card)}.")


@campaign_action(*SHOPPING)
def build(campaign: Campaign, name: str) -> ActionBody:
    rules = campaign.camp_rules.salvage
    recipe = rules.recipes[name]
    parts = _find(campaign, recipe.needs)
    yield
    right, dice, spent = _spend(campaign, parts)
    for _ in range(rules.right_part_makes if right else 1):
        gain_goods(campaign, recipe.makes)
    text = f"From {spent} you make {goods_text(recipe.makes, campaign.cards)}."
    text += f" {_RIGHT} You get {times(rules.right_part_makes)} as much." * right
    campaign.note(text, "good" if right else "plain", dice)


@campaign_action(*SHOPPING)
def barter(campaign: Campaign, card: Salvage) -> ActionBody:
    require(card in campaign.band.salvage, "You have no such salvage.")
    yield
    rules = campaign.camp_rules.salvage
    right, dice, spent = _spend(campaign, [card])
    caps = rules.prices.get(card.kind, 0) * (rules.right_part_pays if right else 1)
    campaign.band.caps += caps
    text = f"{_RIGHT} " * right + f"The trader gives {caps} caps for {spent}."
    campaign.note(text, "good" if right else "plain", dice)
