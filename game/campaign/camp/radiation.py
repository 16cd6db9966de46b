"""Radiation between battles, and what it makes of those who take too much."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.campaign.battles.fielding import kit_fault, shed_misfits
from game.campaign.camp.membership import bury
from game.campaign.campaign import Campaign, Doing, deed, require
from game.campaign.engine_sandbox import Bedside
from game.campaign.state import Member
from game.content.schema.abilities import Effect
from game.content.schema.words import Attribute, Fate
from game.content.text.phrases import rads_text


def radiation_text(campaign: Campaign, member: Member) -> str:
    parts = [rads_text(round(member.rads, 1), campaign.story.radiation_rules)] * bool(member.rads)
    parts += [f"{member.radiation} radiation damage"] * bool(member.radiation)
    return " and ".join(parts) or "no radiation"


def suffer(campaign: Campaign, member: Member, source: str, effects: Sequence[Effect]) -> None:
    """A model in bed is past harm and past cure."""
    if member.bed or not effects:
        return
    before = member.rads, member.radiation
    fate = Bedside(campaign, member).suffer(source, effects)
    if (after := (member.rads, member.radiation)) != before:
        text = f"{source}: {member.name} now carries {radiation_text(campaign, member)}."
        campaign.note(text, "good" if after < before else "bad")
    if fate:
        meet_fate(campaign, member, fate)


def meet_fate(campaign: Campaign, member: Member, fate: Fate) -> None:
    rules = campaign.customs.ghouls
    if fate == "dies":
        bury(campaign, member, "radiation")
        return
    if fate == "lives":
        # Below the last threshold, or it could never be reached again.
        member.rads = min(member.rads, Bedside(campaign, member).last_survivable_rads())
        campaign.note(f"{member.name} lives through the radiation, barely.")
        return
    member.rads, member.radiation = 0.0, 0
    if fate == "glowing":
        member.perks += [rules.glowing] * (rules.glowing not in member.perks)
        campaign.note(f"{member.name} lives, and has begun to glow.")
    elif fate == "feral":
        kept = {k: v for k, v in member.card.skills.items() if k not in rules.feral_loses}
        member.card = member.card.model_copy(update={"skills": kept})
        shed_misfits(campaign, member)
        campaign.note(f"{member.name} lives, but has gone feral.", "bad")
    else:
        member.bed = rules.days
        campaign.note(f"{member.name} is becoming a ghoul: {rules.days} days in bed.")


def lie_a_day(campaign: Campaign, member: Member) -> None:
    member.bed -= 1
    if member.bed:
        return
    rules, old = campaign.customs.ghouls, member.card.special
    special = {name: min(max(old[name], low), high) for name, (low, high) in rules.limits.items()}
    total = min(
        int(sum(old.values()) * (1 + rules.growth) + 1e-9),
        sum(high for _, high in rules.limits.values()),
    )
    member.growth = max(total - sum(special.values()), 0)
    member.card = member.card.model_copy(update={"body": "ghoul", "special": special})
    bare = replace(member, weapons=[], gear=[])
    member.perks = [p for p in member.perks if not kit_fault(campaign, replace(bare, perks=[p]))]
    shed_misfits(campaign, member)
    campaign.note(f"{member.name} gets up a ghoul, with {member.growth} points to spend.", "good")


@deed("camp")
def grow(campaign: Campaign, member: Member, name: Attribute) -> Doing:
    card, most = member.card, campaign.customs.ghouls.limits[name][1]
    require(member.growth, f"{member.name} has no attribute points to spend.")
    require(card.special[name] < most, f"A ghoul's {name.upper()} is at most {most}.")
    yield
    member.growth -= 1
    special = card.special | {name: card.special[name] + 1}
    cost = card.cost + campaign.customs.recruits.worth.get(name, 0)
    member.card = card.model_copy(update={"special": special, "cost": cost})
