"""Buys weapons and gear, and hands them to the members who gain most."""

from msgspec.structs import replace

from game.campaign.battles.fielding import bare_entry, cards_with
from game.campaign.camp import equipment, trade
from game.campaign.campaign import Campaign
from game.campaign.state import MarketItem, Member
from game.content.schema.abilities import verbs
from game.content.schema.cards import Gear, Weapon
from game.content.text.phrases import counted
from game.rules.card_checks.idle_kit import wasted_gear

CAPS_KEPT = 25
"""The caps kept back for tomorrow's food and water."""
_COMPETENT = 5
_ENOUGH_GEAR = 3


def auto_equip(campaign: Campaign) -> None:
    """Hand out the stash and then buy: weapons before gear, and the dearest first."""
    band = campaign.band

    def order(item: MarketItem) -> tuple[bool, int]:
        return item.section == "gear", -equipment.card_of(campaign, item).cost

    for item in sorted(band.stash, key=order):
        _hand_out(campaign, item, buying=False)
    for item in sorted(band.for_sale, key=order):
        _hand_out(campaign, item, buying=True)
    for item in sorted(band.stash, key=order):  # What the purchases displaced.
        _hand_out(campaign, item, buying=False)
    rich = band.caps - CAPS_KEPT >= campaign.definition.rules.heroic.cost
    if rich and band.members and not any(member.heroic for member in band.members):
        equipment.make_heroic(campaign, max(band.members, key=lambda member: member.card.cost))()


def _hand_out(campaign: Campaign, item: MarketItem, buying: bool) -> None:
    """Give the item to the member who gains most by it, if any does."""
    band, card = campaign.band, equipment.card_of(campaign, item)
    gains = {
        member: _weapon_gain(campaign, member, card)
        if isinstance(card, Weapon)
        else _gear_gain(member, item, card)
        for member in band.members
    }
    keen = sorted((member for member in gains if gains[member] > 0), key=lambda m: -gains[m])
    member = next((each for each in keen if _has_a_use(campaign, each, item)), None)
    if member is None:
        return
    if buying:
        keep = (
            CAPS_KEPT * bool(member.weapons)
            if isinstance(card, Weapon)
            else CAPS_KEPT * (1 if card.armour else 3)
        )
        if card.cost > band.caps - keep:
            return
        trade.buy(campaign, item)()
    if isinstance(card, Weapon) and (old := _replaced(campaign, member, card)):
        equipment.stow(campaign, member, MarketItem("weapons", old))()
    if equipment.equip(campaign, member, item).attempt():
        paid = f", bought for {counted(card.cost, 'cap')}" * buying
        campaign.note(f"{member.name} takes {card.name}{paid}.")


def _has_a_use(campaign: Campaign, member: Member, item: MarketItem) -> bool:
    if equipment.why_not_carry(campaign, member, item):
        return False
    if item.section == "weapons":
        return True
    members = campaign.band.members
    friends = [bare_entry(each) for each in members if each is not member]
    before, after = (
        wasted_gear(
            bare_entry(each), friends, cards_with(campaign, members), campaign.definition.rules
        )
        for each in (member, replace(member, gear=[*member.gear, item.id]))
    )
    return after <= before


def _score(member: Member, weapon: Weapon) -> int:
    return member.card.value_of(weapon.skill)


def _worth(member: Member, weapon: Weapon) -> int:
    return (weapon.cost + 8) * max(_score(member, weapon) - 2, 0)


def _replaced(campaign: Campaign, member: Member, new: Weapon) -> str | None:
    """The weapon that the new one would replace: a model keeps one for each job."""
    weapons = campaign.cards.weapons
    alike = [name for name in member.weapons if weapons[name].job == new.job]
    return min(alike, key=lambda name: _worth(member, weapons[name]), default=None)


def _weapon_gain(campaign: Campaign, member: Member, weapon: Weapon) -> float:
    worth = _worth(member, weapon)
    if not member.weapons:
        return worth * 4
    if old := _replaced(campaign, member, weapon):
        held = campaign.cards.weapons[old]
        worse_hands = _score(member, weapon) < min(_score(member, held), _COMPETENT)
        return 0 if held.is_integral or worse_hands else worth - 1.2 * _worth(member, held)
    return worth / 4 if _score(member, weapon) >= _COMPETENT else 0


def _gear_gain(member: Member, item: MarketItem, gear: Gear) -> float:
    """How much the member wants the gear, which is more for a dearer model.

    Cures stay in the stash, where anyone can reach them.
    """
    tainted = any(
        isinstance(effect, verbs.Irradiate) for ability in gear.abilities for effect in ability.do
    )
    if (
        tainted
        or equipment.remedy(gear)
        or item.id in member.gear
        or len(member.gear) >= _ENOUGH_GEAR
    ):
        return 0
    worn, offered = member.card.armour.get("physical"), gear.armour.get("physical")
    if worn and offered and (offered.strong, offered.rating) <= (worn.strong, worn.rating):
        return 0
    return member.card.cost + 1
