"""Hiring from cards, and making a recruit from two origins."""

from collections.abc import Sequence

from game.campaign.camp.membership import (
    add_member,
    add_member_from_unit,
    draw_mutations,
    fresh_name,
    remove_member,
)
from game.campaign.campaign import (
    SHOPPING,
    ActionBody,
    Campaign,
    campaign_action,
    require,
    require_caps,
)
from game.campaign.schema.camp_rules import AttributeMethod, Way
from game.campaign.state import MarketItem, Member, PendingRecruit, carried
from game.content.equipment import model_cost
from game.content.schema.cards import ForceEntry, Unit
from game.content.schema.words import ATTRIBUTES, Attribute

ROLLED: dict[Way, int] = {"choose_both": 0, "roll_one": 1, "roll_both": 2}
"""How many origins are rolled for, by the way of making a recruit."""


def hireable(campaign: Campaign) -> list[str]:
    """The ids of the units that the story offers for hire, cheapest first."""
    units = campaign.story.for_hire(campaign.cards)
    return sorted(units, key=lambda name: (wage(campaign, name), name))


def wage(campaign: Campaign, unit: str) -> int:
    return model_cost(ForceEntry(unit=unit), campaign.cards, campaign.definition.rules)


def _require_room(campaign: Campaign) -> None:
    band, most = campaign.band, campaign.camp_rules.recruits.most
    require(len(band.members) < most, f"A warband has at most {most} models.")
    require(band.pending_recruit is None, "Finish the recruit that you have begun.")


@campaign_action(*SHOPPING)
def hire(campaign: Campaign, unit: str) -> ActionBody:
    band, card = campaign.band, campaign.cards.units[unit]
    require(unit in band.for_hire, f"No {card.name} is looking for work today.")
    _require_room(campaign)
    here = any(member.card.name == card.name for member in band.members)
    require(not (card.unique and here), f"There is only one {card.name}.")
    require_caps(band, wage(campaign, unit))
    yield
    band.caps -= wage(campaign, unit)
    if campaign.progress.phase != "founding":
        band.for_hire.remove(unit)
    _sign_on(campaign, add_member_from_unit(campaign, unit))


def _sign_on(campaign: Campaign, member: Member) -> None:
    campaign.note(f"{member.name} ({member.card.name}) signs on.")
    if campaign.progress.phase == "muster":
        draw_mutations(campaign, [member])


def refund(campaign: Campaign, member: Member) -> int | None:
    """The caps returned for dismissing the member, or None.

    Only a hire is refunded, and only before the first job: a rolled recruit would be no gamble if
    it could be undone.
    """
    # Those who join free at the start are enrolled before anyone can be hired.
    joiners = min(len(campaign.story.start.joins), campaign.camp_rules.recruits.most)
    free = member.number <= joiners * len(campaign.progress.bands)
    if campaign.progress.phase != "founding" or member.origins or free:
        return None
    return member.card.cost + sum(campaign.cards.gear[perk].cost for perk in member.perks)


@campaign_action(*SHOPPING)
def dismiss(campaign: Campaign, member: Member) -> ActionBody:
    band, cards = campaign.band, campaign.cards
    require(campaign.progress.phase != "muster" or band.fielded != [member], "Somebody has to go.")
    yield
    if campaign.progress.phase == "founding":
        band.caps += member.heroic * campaign.definition.rules.heroic.cost
        band.caps += cards.leaders[member.leader].cost if member.leader else 0
    if (back := refund(campaign, member)) is not None:
        band.caps += back
        for item in carried(member):
            if band.bought(item):
                band.caps += getattr(cards, item.section)[item.id].cost
                getattr(member, item.section).remove(item.id)
    else:
        for name in (name for name in member.weapons if cards.weapons[name].is_integral):
            band.spend_gift(MarketItem("weapons", name))
    remove_member(campaign, member)
    campaign.note(f"{member.name} is sent away.")


def name_fault(campaign: Campaign, name: str, member: Member | None = None) -> str | None:
    if not 0 < len(name.strip()) <= 40:
        return "Use a name of up to 40 letters."
    others = (each for band in campaign.progress.bands for each in band.members)
    taken = any(e is not member and e.name.casefold() == name.strip().casefold() for e in others)
    return "Somebody has that name already." if taken else None


@campaign_action(*SHOPPING)
def rename(campaign: Campaign, member: Member, name: str) -> ActionBody:
    fault = name_fault(campaign, name, member)
    require(not fault, fault or "")
    yield
    member.name = name.strip()


@campaign_action(*SHOPPING)
def begin_recruit(campaign: Campaign, way: Way) -> ActionBody:
    """Pay the fee and start a recruit, before any die is rolled."""
    band, fee = campaign.band, campaign.camp_rules.recruits.fee
    _require_room(campaign)
    require_caps(band, fee)
    yield
    band.caps -= fee
    origins = campaign.deal(list(campaign.camp_rules.origins), ROLLED[way])
    band.pending_recruit = PendingRecruit(way, origins, fresh_name(campaign))


def method_text(method: AttributeMethod) -> str:
    dice = "3d6" if method.dice == 3 else f"Best three of {method.dice}d6"
    return f"{dice}, {'placed freely' if method.free else 'in order'}"


def set_by_origins(campaign: Campaign, origins: Sequence[str]) -> dict[Attribute, int]:
    rules = campaign.camp_rules.recruits
    primary, secondary = (campaign.camp_rules.origins[name].attributes for name in origins)
    second = next(name for name in secondary if name != primary[0])
    return {primary[0]: rules.primary, second: rules.secondary}


@campaign_action(*SHOPPING)
def roll_attributes(
    campaign: Campaign, origins: Sequence[str], method: AttributeMethod
) -> ActionBody:
    """Roll the recruit's attributes. `origins` are both of its origins, primary first."""
    draft = campaign.band.pending_recruit
    require(draft and not draft.scores, "No recruit is waiting for the dice.")
    assert draft
    known = len({*origins} & campaign.camp_rules.origins.keys())
    require(len(origins) == known == 2, "Choose two different origins.")
    require({*draft.origins} <= {*origins}, "A rolled origin has to be kept.")
    require(
        method in campaign.camp_rules.recruits.ways[draft.way], "Those dice go with another way."
    )
    yield
    draft.origins, draft.free = list(origins), method.free
    fixed = set_by_origins(campaign, origins)
    for name in ATTRIBUTES:
        if name not in fixed:
            dice = sorted((campaign.roll(6) for _ in range(method.dice)), reverse=True)
            draft.dice[name] = tuple(dice)
        draft.scores[name] = fixed.get(name) or sum(draft.dice[name][:3]) // 2


@campaign_action(*SHOPPING)
def swap_scores(campaign: Campaign, one: Attribute, other: Attribute) -> ActionBody:
    draft = campaign.band.pending_recruit
    require(draft and draft.free, "These scores stay in the order that they were rolled.")
    assert draft
    require(one in draft.dice and other in draft.dice, "An origin sets that attribute.")
    yield
    draft.scores[one], draft.scores[other] = draft.scores[other], draft.scores[one]
    draft.dice[one], draft.dice[other] = draft.dice[other], draft.dice[one]


def recruit_card(campaign: Campaign, draft: PendingRecruit, illiterate: bool) -> Unit:
    rules = campaign.camp_rules.recruits
    origins = [campaign.camp_rules.origins[name] for name in draft.origins]
    worth = sum(rules.worth.get(name, 0) * score for name, score in draft.scores.items())
    skills = {k: v for k, v in rules.card.skills.items() if not (illiterate and k == "computers")}
    return rules.card.model_copy(
        update={
            "name": " / ".join(origin.name for origin in origins)[:80],
            "text": origins[0].text,
            "body": origins[0].body,
            "special": dict(draft.scores),
            "skills": skills,
            "cost": max(worth - rules.discount, rules.card.cost),
            "gear": rules.card.gear + tuple(dict.fromkeys(each.traits[0] for each in origins)),
        }
    )


@campaign_action(*SHOPPING)
def finish_recruit(campaign: Campaign, name: str, illiterate: bool = False) -> ActionBody:
    draft, fault = campaign.band.pending_recruit, name_fault(campaign, name)
    require(draft and draft.scores, "Roll the attributes first.")
    require(not fault, fault or "")
    assert draft
    yield
    card = recruit_card(campaign, draft, illiterate)
    member = add_member(campaign, card, name.strip(), tuple(draft.origins))
    member.illiterate = illiterate
    if campaign.progress.phase == "founding":
        campaign.band.gifts += carried(member)
    campaign.band.pending_recruit = None
    _sign_on(campaign, member)
