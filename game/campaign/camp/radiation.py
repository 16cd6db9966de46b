"""Radiation between battles, and what it makes of those who take too much."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.campaign.battles.fielding import kit_fault, stow_illegal_cards
from game.campaign.camp.membership import record_death
from game.campaign.campaign import ActionBody, Campaign, campaign_action, require
from game.campaign.engine_sandbox import EngineSandbox
from game.campaign.state import Member
from game.content.schema.abilities import Effect
from game.content.schema.words import Attribute, Fate
from game.content.text.phrases import rads_text


def radiation_text(campaign: Campaign, member: Member) -> str:
    parts = [rads_text(round(member.rads, 1), campaign.story.radiation_rules)] * bool(member.rads)
    parts += [f"{member.radiation} radiation damage"] * bool(member.radiation)
    return " and ".join(parts) or "no radiation"


def apply_effects(
    campaign: Campaign, member: Member, source: str, effects: Sequence[Effect]
) -> None:
    """Apply effects to a member's radiation. One that is in bed is unaffected."""
    if member.bed_days or not effects:
        return
    before = member.rads, member.radiation
    fate = EngineSandbox(campaign, member).apply_effects(source, effects)
    if (after := (member.rads, member.radiation)) != before:
        text = f"{source}: {member.name} now carries {radiation_text(campaign, member)}."
        campaign.note(text, "good" if after < before else "bad")
    if fate:
        apply_fate(campaign, member, fate)


def apply_fate(campaign: Campaign, member: Member, fate: Fate) -> None:
    rules = campaign.camp_rules.ghouls
    if fate == "dies":
        record_death(campaign, member, "radiation")
        return
    if fate == "lives":
        # Below the last threshold, or it could never be reached again.
        member.rads = min(member.rads, EngineSandbox(campaign, member).last_survivable_rads())
        campaign.note(f"{member.name} lives through the radiation, barely.")
        return
    member.rads, member.radiation = 0.0, 0
    if fate == "glowing":
        member.perks += [rules.glowing] * (rules.glowing not in member.perks)
        campaign.note(f"{member.name} lives, and has begun to glow.")
    elif fate == "feral":
        kept = {k: v for k, v in member.card.skills.items() if k not in rules.feral_loses}
        member.card = member.card.model_copy(update={"skills": kept})
        stow_illegal_cards(campaign, member)
        campaign.note(f"{member.name} lives, but has gone feral.", "bad")
    else:
        member.bed_days = rules.days
        campaign.note(f"{member.name} is becoming a ghoul: {rules.days} days in bed.")


def spend_day_in_bed(campaign: Campaign, member: Member) -> None:
    member.bed_days -= 1
    if member.bed_days:
        return
    rules, old = campaign.camp_rules.ghouls, member.card.special
    special = {name: min(max(old[name], low), high) for name, (low, high) in rules.limits.items()}
    total = min(
        int(sum(old.values()) * (1 + rules.growth) + 1e-9),
        sum(high for _, high in rules.limits.values()),
    )
    member.attribute_points = max(total - sum(special.values()), 0)
    member.card = member.card.model_copy(update={"body": "ghoul", "special": special})
    bare = replace(member, weapons=[], gear=[])
    member.perks = [p for p in member.perks if not kit_fault(campaign, replace(bare, perks=[p]))]
    stow_illegal_cards(campaign, member)
    campaign.note(
        f"{member.name} gets up a ghoul, with {member.attribute_points} points to spend.", "good"
    )


@campaign_action("camp")
def raise_attribute(campaign: Campaign, member: Member, name: Attribute) -> ActionBody:
    card, most = member.card, campaign.camp_rules.ghouls.limits[name][1]
    require(member.attribute_points, f"{member.name} has no attribute points to spend.")
    require(card.special[name] < most, f"A ghoul's {name.upper()} is at most {most}.")
    yield
    member.attribute_points -= 1
    special = card.special | {name: card.special[name] + 1}
    cost = card.cost + campaign.camp_rules.recruits.worth.get(name, 0)
    member.card = card.model_copy(update={"special": special, "cost": cost})
