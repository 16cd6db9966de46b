"""Turns a warband's member into what the engine takes: a unit card and a force entry."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.campaign.campaign import Campaign
from game.campaign.state import Member, Warband, carried
from game.content.checks.forces import entry_faults, skills_of
from game.content.equipment import model_cost
from game.content.schema.abilities import Ability
from game.content.schema.cards import Cards, ForceEntry, Unit
from game.content.schema.words import SKILLS, Skill
from game.content.text.phrases import as_words


def unit_id(member: Member) -> str:
    return f"warband-{member.number}"


def unit_of(campaign: Campaign, member: Member) -> Unit:
    """The member's unit card, with its body's armour unless it was hired with that body."""
    card = member.card
    armour = campaign.camp_rules.body_armour.get(card.body)
    hired = ((unit.name, unit.body) for unit in campaign.cards.units.values())
    if not armour or (not member.origins and (card.name, card.body) in hired):
        return card
    return card.model_copy(update={"armour": card.armour | armour})


def cards_with(campaign: Campaign, members: Sequence[Member]) -> Cards:
    own = {unit_id(member): unit_of(campaign, member) for member in members}
    return campaign.cards.model_copy(update={"units": campaign.cards.units | own})


def bare_entry(member: Member) -> ForceEntry:
    """A force entry with the member's cards alone, which decide its price and legality."""
    return ForceEntry(
        unit=unit_id(member),
        name=member.name,
        heroic=member.heroic,
        leader=member.leader,
        weapons=tuple(member.weapons),
        gear=(*member.perks, *member.gear),
    )


def entry_of(campaign: Campaign, member: Member) -> ForceEntry:
    return bare_entry(member).model_copy(
        update={
            "abilities": tuple(_abilities(campaign, member)),
            "rads": member.rads,
            "radiation": member.radiation,
            "wounds": member.wounds,
            "suppressed": tuple(member.spent_abilities),
        }
    )


def price(campaign: Campaign, member: Member) -> int:
    return model_cost(bare_entry(member), cards_with(campaign, [member]), campaign.definition.rules)


def kit_fault(campaign: Campaign, member: Member) -> str | None:
    """Why the member cannot have the cards that it has."""
    named = member.card.model_copy(update={"name": member.name})
    cards = campaign.cards.model_copy(update={"units": {unit_id(member): named}})
    fault = next(entry_faults(bare_entry(member), cards), None)
    if fault is None and member.illiterate and "computers" in skills_of(bare_entry(member), cards):
        return f"{member.name} is illiterate, and cannot have the computers skill."
    return fault and f"{fault.message.partition(';')[0]}."


def stow_illegal_cards(campaign: Campaign, member: Member) -> None:
    """Stow whatever it can no longer have, such as a mod whose weapon has gone."""
    if kit_fault(campaign, member):
        items, member.weapons, member.gear = carried(member), [], []
        # Gear can grant the skill that a weapon needs, and a mod needs its weapon: so twice.
        for _ in range(2):
            for item in list(items):
                kept = getattr(member, item.section)
                if not kit_fault(campaign, replace(member, **{item.section: [*kept, item.id]})):
                    kept.append(item.id)
                    items.remove(item)
        campaign.band.stash += items


def skills(campaign: Campaign, member: Member) -> list[Skill]:
    known = skills_of(bare_entry(member), cards_with(campaign, [member]))
    return [skill for skill in SKILLS if skill in known]


def skill_bonus(campaign: Campaign, member: Member, skill: Skill) -> int:
    return member.skill_points.get(skill, 0) // campaign.camp_rules.levels.points_per_bonus


def loaded_weapons(campaign: Campaign, band: Warband) -> dict[int, list[str]]:
    """The weapons that each fielded member takes: a gun with no load stays in camp."""
    loads = dict(band.supplies)
    taken: dict[int, list[str]] = {member.number: [] for member in band.fielded}
    # Everyone's first weapon is loaded before anyone's second.
    for slot in range(max((len(member.weapons) for member in band.fielded), default=0)):
        for member in band.fielded:
            for name in member.weapons[slot : slot + 1]:
                if load := campaign.cards.weapons[name].load:
                    if not loads.get(load):
                        continue
                    loads[load] -= 1
                taken[member.number].append(name)
    return taken


def _abilities(campaign: Campaign, member: Member) -> Iterator[Ability]:
    camp_rules = campaign.camp_rules
    for skill in member.skill_points:
        if bonus := skill_bonus(campaign, member, skill):
            name = f"{as_words(skill).capitalize()} training"
            yield Ability.model_validate(
                {"name": name, "if": {"skill": skill}, "modify": {"skill": bonus}}
            )
    if member.mutation:
        card = camp_rules.mutations[member.mutation]
        yield from _named(card.name, card.abilities)
    for wound in member.lingering:
        card = camp_rules.wound_card(wound)
        yield from _named(card.name, camp_rules.each_lingering_wound + card.abilities)
    if member.bed_days:
        yield Ability.model_validate(
            {"name": "In bed", "modify": {"tests": camp_rules.ghouls.tests}}
        )


def _named(name: str, abilities: tuple[Ability, ...]) -> Iterator[Ability]:
    return (ability.model_copy(update={"name": ability.name or name}) for ability in abilities)
