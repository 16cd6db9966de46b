"""Levels from karma spent, and the skill points, perks and traits that they bring."""

from msgspec.structs import replace

from game.campaign.battles.fielding import kit_fault, skills
from game.campaign.campaign import SHOPPING, ActionBody, Campaign, campaign_action, require
from game.campaign.state import Member
from game.content.schema.words import Skill
from game.content.text.phrases import as_words, counted

MOST_PERKS = 30


def count_karma(campaign: Campaign, spent: int) -> None:
    """Count karma spent in battle or in camp, and give the warband any levels that it earns."""
    band, rules = campaign.band, campaign.camp_rules.levels
    band.karma_spent += spent
    while band.level < 1 + band.karma_spent // rules.karma:
        band.level += 1
        campaign.note(f"The warband reaches level {band.level}.", "good")
        for member in band.members:
            card = member.card
            member.unspent_points += (
                rules.skill_points + card.special["int"] // rules.intelligence_per_point
            )
            member.perk_picks += 1
            member.card = card.model_copy(
                update={"level": min(card.level + 1, 50), "cost": card.cost + rules.price}
            )


def skill_limit(campaign: Campaign, member: Member, skill: Skill) -> int:
    rules = campaign.camp_rules.levels
    each = rules.per_level_tagged if skill in member.tag_skills else rules.per_level
    return each * member.card.level


@campaign_action(*SHOPPING)
def train(campaign: Campaign, member: Member, skill: Skill) -> ActionBody:
    points, limit = member.skill_points.get(skill, 0), skill_limit(campaign, member, skill)
    require(skill in skills(campaign, member), f"{member.name} lacks that skill.")
    require(member.unspent_points, f"{member.name} has no skill points. They come with each level.")
    require(points < limit, f"At this level it holds at most {counted(limit, 'point')}.")
    yield
    member.skill_points[skill] = points + 1
    member.unspent_points -= 1


@campaign_action(*SHOPPING)
def tag(campaign: Campaign, member: Member, skill: Skill) -> ActionBody:
    """Make this a tag skill, in place of the one that has been a tag skill longest."""
    require(skill in skills(campaign, member), f"{member.name} lacks that skill.")
    require(skill not in member.tag_skills, f"{as_words(skill).capitalize()} is a tag skill.")
    require(not member.skill_points, "Tag skills are fixed once a point has been spent.")
    yield
    chosen = [*member.tag_skills, skill]
    member.tag_skills = chosen[max(len(chosen) - campaign.camp_rules.levels.tag_skills, 0) :]


def _traits(campaign: Campaign, origins: tuple[str, ...] | None = None) -> set[str]:
    every = campaign.camp_rules.origins
    return {t for name in (every if origins is None else origins) for t in every[name].traits}


def perk_choices(campaign: Campaign, member: Member) -> list[str]:
    """The ids that it might learn, legal or not: its origins' traits, perks, other traits."""
    traits, own = _traits(campaign), _traits(campaign, member.origins)
    glowing = campaign.camp_rules.ghouls.glowing
    names = [
        name
        for name, card in campaign.cards.gear.items()
        if (name in traits or (card.kind == "perk" and name != glowing and not card.unique))
        and name not in member.perks
    ]
    return sorted(names, key=lambda name: (name not in own, name in traits, name))


@campaign_action(*SHOPPING)
def learn(campaign: Campaign, member: Member, perk: str) -> ActionBody:
    require(member.perk_picks, f"{member.name} picks a perk or trait with each level.")
    require(perk in perk_choices(campaign, member), "That cannot be learned.")
    perks = [*member.perks, perk]
    require(len(perks) <= MOST_PERKS, f"A model has at most {MOST_PERKS} perks and traits.")
    fault = kit_fault(campaign, replace(member, perks=perks))
    require(not fault, fault or "")
    traits, share = _traits(campaign) & {*perks}, campaign.camp_rules.levels.own_traits
    own = traits & _traits(campaign, member.origins)
    require(
        perk not in traits - own or len(own) >= share * len(traits),
        f"At least {share:.0%} of a model's traits come from its own origins.",
    )
    yield
    member.perks, member.perk_picks = perks, member.perk_picks - 1
    campaign.note(f"{member.name} gains {campaign.cards.gear[perk].name}.", "good")
