"""Spending karma between battles."""

from game.campaign.camp.levels import count_karma
from game.campaign.campaign import ActionBody, Campaign, campaign_action, require
from game.campaign.state import Member
from game.rules.optional.karma import larger_pile


def require_karma(campaign: Campaign, price: int) -> None:
    held = sum(campaign.band.karma.values())
    require(held >= price, f"It costs {price} karma, and you have {held}.")


def pay_karma(campaign: Campaign, price: int) -> None:
    held = campaign.band.karma
    for _ in range(price):
        held[larger_pile(held.get("good", 0), held.get("bad", 0))] -= 1
    count_karma(campaign, price)


def pay_at_level(campaign: Campaign, caps: int, level: int) -> int:
    return round(caps * (1 + campaign.camp_rules.levels.pay * (level - 1)))


def pay_rise(campaign: Campaign) -> int:
    """What one more level would have added to the last job's caps."""
    return pay_at_level(campaign, campaign.band.pay, 2) - campaign.band.pay


@campaign_action("camp")
def better_pay(campaign: Campaign) -> ActionBody:
    band, rules, rise = campaign.band, campaign.camp_rules.karma, pay_rise(campaign)
    require(rise, "You earned no caps today.")
    require(band.pay_rises < rules.better_pay_times, "They will not be talked any higher today.")
    require_karma(campaign, rules.better_pay)
    yield
    band.caps, band.pay_rises = band.caps + rise, band.pay_rises + 1
    campaign.note(f"Your name goes before you: the job pays {rise} caps more.", "good")
    pay_karma(campaign, rules.better_pay)


@campaign_action("camp")
def recharge(campaign: Campaign, member: Member, ability: str) -> ActionBody:
    require(ability in member.spent_abilities, f"{ability} is ready.")
    require_karma(campaign, campaign.camp_rules.karma.recharge)
    yield
    member.spent_abilities.remove(ability)
    campaign.note(f"{member.name} will have {ability} for the next battle.", "good")
    pay_karma(campaign, campaign.camp_rules.karma.recharge)
