"""Hiring from cards, and making a recruit from two origins."""

from collections.abc import Sequence

from game.campaign.camp.membership import enrol, enrol_unit, fresh_name, part_with
from game.campaign.campaign import SHOPPING, Campaign, Doing, afford, deed, require
from game.campaign.schema.camp_rules import Method, Way
from game.campaign.state import Draft, Member, Ware, carried
from game.content.equipment import model_cost
from game.content.schema.cards import Entry, Unit
from game.content.schema.words import ATTRIBUTES, Attribute

ROLLED: dict[Way, int] = {"choose_both": 0, "roll_one": 1, "roll_both": 2}
"""How many origins each way leaves to the dice."""


def hireable(campaign: Campaign) -> list[str]:
    """Cheapest first."""
    units = campaign.story.for_hire(campaign.cards)
    return sorted(units, key=lambda name: (wage(campaign, name), name))


def wage(campaign: Campaign, unit: str) -> int:
    return model_cost(Entry(unit=unit), campaign.cards, campaign.book.rules)


def _require_room(campaign: Campaign) -> None:
    band, most = campaign.band, campaign.customs.recruits.most
    require(len(band.members) < most, f"A warband has at most {most} models.")
    require(band.draft is None, "Finish the recruit that you have begun.")


@deed(*SHOPPING)
def hire(campaign: Campaign, unit: str) -> Doing:
    band, card = campaign.band, campaign.cards.units[unit]
    require(unit in band.for_hire, f"No {card.name} is looking for work today.")
    _require_room(campaign)
    here = any(member.card.name == card.name for member in band.members)
    require(not (card.unique and here), f"There is only one {card.name}.")
    afford(band, wage(campaign, unit))
    yield
    band.caps -= wage(campaign, unit)
    if campaign.progress.phase == "camp":
        band.for_hire.remove(unit)
    campaign.note(f"{enrol_unit(campaign, unit).name} ({card.name}) signs on.")


def refund(campaign: Campaign, member: Member) -> int | None:
    """A hire can be undone before the first job. Dice cannot, or they would be no gamble."""
    # Those who join free at the start are enrolled before anyone can be hired.
    joiners = min(len(campaign.story.start.joins), campaign.customs.recruits.most)
    free = member.number <= joiners * len(campaign.progress.bands)
    if campaign.progress.phase != "founding" or member.origins or free:
        return None
    return member.card.cost + sum(campaign.cards.gear[perk].cost for perk in member.perks)


@deed(*SHOPPING)
def dismiss(campaign: Campaign, member: Member) -> Doing:
    yield
    band, cards = campaign.band, campaign.cards
    if campaign.progress.phase == "founding":
        band.caps += member.heroic * campaign.book.rules.heroic.cost
        band.caps += cards.leaders[member.leader].cost if member.leader else 0
    if (back := refund(campaign, member)) is not None:
        band.caps += back
        for ware in carried(member):
            if band.bought(ware):
                band.caps += getattr(cards, ware.section)[ware.id].cost
                getattr(member, ware.section).remove(ware.id)
    else:
        for name in (name for name in member.weapons if cards.weapons[name].is_integral):
            band.spend_gift(Ware("weapons", name))
    part_with(campaign, member)
    campaign.note(f"{member.name} is sent away.")


def name_fault(campaign: Campaign, name: str, member: Member | None = None) -> str | None:
    if not 0 < len(name.strip()) <= 40:
        return "Use a name of up to 40 letters."
    others = (each for band in campaign.progress.bands for each in band.members)
    taken = any(e is not member and e.name.casefold() == name.strip().casefold() for e in others)
    return "Somebody has that name already." if taken else None


@deed(*SHOPPING)
def rename(campaign: Campaign, member: Member, name: str) -> Doing:
    fault = name_fault(campaign, name, member)
    require(not fault, fault or "")
    yield
    member.name = name.strip()


@deed(*SHOPPING)
def begin_recruit(campaign: Campaign, way: Way) -> Doing:
    """The fee is paid before any die is rolled."""
    band, fee = campaign.band, campaign.customs.recruits.fee
    _require_room(campaign)
    afford(band, fee)
    yield
    band.caps -= fee
    origins = campaign.deal(list(campaign.customs.origins), ROLLED[way])
    band.draft = Draft(way, origins, fresh_name(campaign))


def method_text(method: Method) -> str:
    dice = "3d6" if method.dice == 3 else f"Best three of {method.dice}d6"
    return f"{dice}, {'placed freely' if method.free else 'in order'}"


def set_by_origins(campaign: Campaign, origins: Sequence[str]) -> dict[Attribute, int]:
    rules = campaign.customs.recruits
    primary, secondary = (campaign.customs.origins[name].attributes for name in origins)
    second = next(name for name in secondary if name != primary[0])
    return {primary[0]: rules.primary, second: rules.secondary}


@deed(*SHOPPING)
def roll_attributes(campaign: Campaign, origins: Sequence[str], method: Method) -> Doing:
    """`origins` are both of them, primary first, the rolled ones included."""
    draft = campaign.band.draft
    require(draft and not draft.scores, "No recruit is waiting for the dice.")
    assert draft
    known = len({*origins} & campaign.customs.origins.keys())
    require(len(origins) == known == 2, "Choose two different origins.")
    require({*draft.origins} <= {*origins}, "A rolled origin has to be kept.")
    require(method in campaign.customs.recruits.ways[draft.way], "Those dice go with another way.")
    yield
    draft.origins, draft.free = list(origins), method.free
    fixed = set_by_origins(campaign, origins)
    for name in ATTRIBUTES:
        if name not in fixed:
            dice = sorted((campaign.roll(6) for _ in range(method.dice)), reverse=True)
            draft.dice[name] = tuple(dice)
        draft.scores[name] = fixed.get(name) or sum(draft.dice[name][:3]) // 2


@deed(*SHOPPING)
def swap_scores(campaign: Campaign, one: Attribute, other: Attribute) -> Doing:
    draft = campaign.band.draft
    require(draft and draft.free, "These scores stay in the order that they were rolled.")
    assert draft
    require(one in draft.dice and other in draft.dice, "An origin sets that attribute.")
    yield
    draft.scores[one], draft.scores[other] = draft.scores[other], draft.scores[one]
    draft.dice[one], draft.dice[other] = draft.dice[other], draft.dice[one]


def draft_card(campaign: Campaign, draft: Draft, illiterate: bool) -> Unit:
    rules = campaign.customs.recruits
    origins = [campaign.customs.origins[name] for name in draft.origins]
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


@deed(*SHOPPING)
def sign_recruit(campaign: Campaign, name: str, illiterate: bool = False) -> Doing:
    draft, fault = campaign.band.draft, name_fault(campaign, name)
    require(draft and draft.scores, "Roll the attributes first.")
    require(not fault, fault or "")
    assert draft
    yield
    card = draft_card(campaign, draft, illiterate)
    member = enrol(campaign, card, name.strip(), tuple(draft.origins))
    member.illiterate = illiterate
    if campaign.progress.phase == "founding":
        campaign.band.gifts += carried(member)
    campaign.band.draft = None
    campaign.note(f"{name.strip()} ({card.name}) signs on.")
