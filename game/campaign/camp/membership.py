"""Who joins a warband, what it gains, and who leaves it for good."""

from collections.abc import Iterable

from game.campaign.battles.fielding import skills
from game.campaign.campaign import Campaign
from game.campaign.schema.camp_rules import Goods, Supply
from game.campaign.state import DeadMember, MarketItem, Member, Salvage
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


def is_permanent(gear: Gear) -> bool:
    return gear.kind in ("perk", "upgrade")


def fresh_name(campaign: Campaign) -> str:
    """A name that nobody in the campaign has had."""
    bands = campaign.progress.bands
    taken = {each.name for band in bands for each in band.members}
    taken |= {grave.name for band in bands for grave in band.graves}
    unused = [name for name in campaign.camp_rules.recruits.names if name not in taken]
    return campaign.pick(unused) if unused else f"Stranger {campaign.progress.members_added + 1}"


def add_member(campaign: Campaign, card: Unit, name: str, origins: tuple[str, ...] = ()) -> Member:
    """Add a member to the warband. Its tag skills are those of its weapons, then its best."""
    campaign.progress.members_added += 1
    cards = campaign.cards
    member = Member(
        campaign.progress.members_added,
        name,
        card.model_copy(update={"weapons": (), "gear": ()}),
        weapons=list(card.weapons),
        gear=[each for each in card.gear if not is_permanent(cards.gear[each])],
        perks=[each for each in card.gear if is_permanent(cards.gear[each])],
        origins=origins,
    )
    armed = [cards.weapons[weapon].skill for weapon in card.weapons]
    member.tag_skills = sorted(
        skills(campaign, member),
        key=lambda skill: (skill not in armed, -(card.value_of(skill) or card.special["luc"])),
    )[: campaign.camp_rules.levels.tag_skills]
    campaign.band.members.append(member)
    return member


def add_member_from_unit(campaign: Campaign, unit: str, name: str | None = None) -> Member:
    card = campaign.cards.units[unit]
    name = name or (card.name if card.unique else None)
    taken = any(each.name == name for band in campaign.progress.bands for each in band.members)
    return add_member(campaign, card, name if name and not taken else fresh_name(campaign))


def draw_mutations(campaign: Campaign, members: Iterable[Member]) -> None:
    """Field these members, each with a mutation for the coming battle."""
    camp_rules, deck = campaign.camp_rules, list[str]()
    for member in members:
        member.benched, member.mutations_drawn = False, []
        for _ in range(camp_rules.recruits.illiterate_draws if member.illiterate else 1):
            deck = deck or [
                n for n, card in camp_rules.mutations.items() for _ in range(card.count)
            ]
            member.mutations_drawn.append(deck.pop(campaign.roll(len(deck)) - 1))
        member.mutation = max(
            member.mutations_drawn, key=lambda name: camp_rules.mutations[name].worth
        )


def remove_member(campaign: Campaign, member: Member) -> None:
    """Take a member out of the warband, which keeps what it carried."""
    band, weapons = campaign.band, campaign.cards.weapons
    band.members.remove(member)
    band.stash += [MarketItem("weapons", w) for w in member.weapons if not weapons[w].is_integral]
    band.stash += [MarketItem("gear", gear) for gear in member.gear]
    for other in band.members:
        if other.medic == member.number:
            other.medic = None


def record_death(campaign: Campaign, member: Member, cause: str) -> None:
    remove_member(campaign, member)
    campaign.band.graves.append(DeadMember(member.name, campaign.progress.day, cause))
    campaign.note(f"{member.name} dies of {cause}.", "bad")


def draw_salvage(campaign: Campaign) -> Salvage:
    rules = campaign.camp_rules.salvage
    return Salvage(campaign.pick(list(rules.prices)), campaign.roll(rules.highest))


def gain_goods(campaign: Campaign, goods: Goods) -> None:
    band = campaign.band
    band.caps += goods.caps
    for supply, amount in goods.supplies.items():
        band.add(supply, amount)
    band.salvage = sorted([*band.salvage, *(draw_salvage(campaign) for _ in range(goods.salvage))])
    band.stash += [MarketItem("weapons", weapon) for weapon in goods.weapons]
    band.stash += [MarketItem("gear", gear) for gear in goods.gear]
    for kind, amount in goods.karma.items():
        band.karma[kind] = band.karma.get(kind, 0) + amount * campaign.story.karma
    for joiner in goods.joins:
        unit = campaign.cards.units[joiner.unit].name
        if len(band.members) < campaign.camp_rules.recruits.most:
            member = add_member_from_unit(campaign, joiner.unit, joiner.name)
            campaign.note(f"{member.name} ({unit}) joins you.", "good")
        else:
            campaign.note(f"The warband is full, so {joiner.name or unit} moves on.")


def goods_parts(goods: Goods, cards: Cards) -> list[str]:
    parts = [f"{goods.caps} caps"] * bool(goods.caps)
    parts += [supply_text(supply, amount) for supply, amount in goods.supplies.items()]
    parts += [counted(goods.salvage, "salvage card")] * bool(goods.salvage)
    parts += [cards.weapons[weapon].name for weapon in goods.weapons]
    parts += [cards.gear[gear].name for gear in goods.gear]
    parts += [f"{amount} {kind} karma" for kind, amount in goods.karma.items()]
    return parts + [f"a recruit ({cards.units[each.unit].name})" for each in goods.joins]


def goods_text(goods: Goods, cards: Cards) -> str:
    return joined(goods_parts(goods, cards) or ["nothing"])
