"""Who joins a warband, what it gains, and who leaves it for good."""

from game.campaign.battles.fielding import skills
from game.campaign.campaign import Campaign
from game.campaign.schema.camp_rules import Haul, Supply
from game.campaign.state import Grave, Member, Salvage, Ware
from game.content.schema.cards import Cards, Gear, Unit
from game.content.text.phrases import counted, joined

SUPPLY_NAMES: dict[Supply, str] = {
    "rations": "rations",
    "tainted_rations": "tainted rations",
    "water": "clean water",
    "dirty_water": "dirty water",
    "tainted_water": "tainted water",
    "light": "light ammunition",
    "heavy": "heavy ammunition",
}


def supply_text(supply: Supply, amount: int) -> str:
    name = SUPPLY_NAMES[supply]
    return f"{amount} {name.removesuffix('s') if amount == 1 else name}"


def is_inborn(gear: Gear) -> bool:
    return gear.kind in ("perk", "upgrade")


def fresh_name(campaign: Campaign) -> str:
    """One that nobody in the campaign has had."""
    bands = campaign.progress.bands
    taken = {each.name for band in bands for each in band.members}
    taken |= {grave.name for band in bands for grave in band.graves}
    unused = [name for name in campaign.customs.recruits.names if name not in taken]
    return campaign.pick(unused) if unused else f"Stranger {campaign.progress.enrolled + 1}"


def enrol(campaign: Campaign, card: Unit, name: str, origins: tuple[str, ...] = ()) -> Member:
    """Its tag skills start as those of its weapons, and then its best."""
    campaign.progress.enrolled += 1
    cards = campaign.cards
    member = Member(
        campaign.progress.enrolled,
        name,
        card.model_copy(update={"weapons": (), "gear": ()}),
        weapons=list(card.weapons),
        gear=[each for each in card.gear if not is_inborn(cards.gear[each])],
        perks=[each for each in card.gear if is_inborn(cards.gear[each])],
        origins=origins,
    )
    armed = [cards.weapons[weapon].skill for weapon in card.weapons]
    member.tag_skills = sorted(
        skills(campaign, member),
        key=lambda skill: (skill not in armed, -card.special[card.skills.get(skill, "luc")]),
    )[: campaign.customs.levels.tag_skills]
    campaign.band.members.append(member)
    return member


def enrol_unit(campaign: Campaign, unit: str, name: str | None = None) -> Member:
    card = campaign.cards.units[unit]
    name = name or (card.name if card.unique else None)
    taken = any(each.name == name for band in campaign.progress.bands for each in band.members)
    return enrol(campaign, card, name if name and not taken else fresh_name(campaign))


def part_with(campaign: Campaign, member: Member) -> None:
    """What it carried stays with the warband."""
    band, weapons = campaign.band, campaign.cards.weapons
    band.members.remove(member)
    band.stash += [Ware("weapons", w) for w in member.weapons if not weapons[w].is_integral]
    band.stash += [Ware("gear", gear) for gear in member.gear]
    for other in band.members:
        if other.medic == member.number:
            other.medic = None


def bury(campaign: Campaign, member: Member, cause: str) -> None:
    part_with(campaign, member)
    campaign.band.graves.append(Grave(member.name, campaign.progress.day, cause))
    campaign.note(f"{member.name} dies of {cause}.", "bad")


def draw_salvage(campaign: Campaign) -> Salvage:
    rules = campaign.customs.salvage
    return Salvage(campaign.pick(list(rules.prices)), campaign.roll(rules.highest))


def gain(campaign: Campaign, haul: Haul) -> None:
    band = campaign.band
    band.caps += haul.caps
    for supply, amount in haul.supplies.items():
        band.add(supply, amount)
    band.salvage = sorted([*band.salvage, *(draw_salvage(campaign) for _ in range(haul.salvage))])
    band.stash += [Ware("weapons", weapon) for weapon in haul.weapons]
    band.stash += [Ware("gear", gear) for gear in haul.gear]
    for kind, amount in haul.karma.items():
        band.karma[kind] = band.karma.get(kind, 0) + amount * campaign.story.karma
    for joiner in haul.joins:
        unit = campaign.cards.units[joiner.unit].name
        if len(band.members) < campaign.customs.recruits.most:
            member = enrol_unit(campaign, joiner.unit, joiner.name)
            campaign.note(f"{member.name} ({unit}) joins you.", "good")
        else:
            campaign.note(f"The warband is full, so {joiner.name or unit} moves on.")


def haul_parts(haul: Haul, cards: Cards) -> list[str]:
    parts = [f"{haul.caps} caps"] * bool(haul.caps)
    parts += [supply_text(supply, amount) for supply, amount in haul.supplies.items()]
    parts += [counted(haul.salvage, "salvage card")] * bool(haul.salvage)
    parts += [cards.weapons[weapon].name for weapon in haul.weapons]
    parts += [cards.gear[gear].name for gear in haul.gear]
    parts += [f"{amount} {kind} karma" for kind, amount in haul.karma.items()]
    return parts + [f"a recruit ({cards.units[each.unit].name})" for each in haul.joins]


def haul_text(haul: Haul, cards: Cards) -> str:
    return joined(haul_parts(haul, cards) or ["nothing"])
