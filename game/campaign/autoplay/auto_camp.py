"""Does camp's bookkeeping as a careful player would, using only a player's actions."""

from collections import Counter

from game.campaign.autoplay.auto_equip import CAPS_KEPT, auto_equip
from game.campaign.battles.fielding import skills
from game.campaign.camp import equipment, karma, levels, radiation, recruits, salvage, trade, wounds
from game.campaign.camp.meals import needs_of
from game.campaign.camp.membership import supply_text
from game.campaign.campaign import Campaign
from game.campaign.schema.camp_rules import Supply
from game.campaign.state import Member, carried
from game.content.schema.words import ATTRIBUTES, Attribute
from game.content.text.phrases import counted, joined

FULL_STRENGTH = 6
"""The warband's size up to which it hires. After that it spends on kit."""
KARMA_KEPT = 3
"""The karma that it keeps back, which is enough to save a dying model."""
_PRIZED: tuple[Attribute, ...] = ("end", "per", "agi", "str", "int", "luc", "cha")


def auto_camp(campaign: Campaign) -> None:
    """Do all of camp's business except breaking camp."""
    if campaign.progress.phase == "triage":
        triage(campaign)
    _finish_recruit(campaign)
    _spend_karma(campaign)
    _use_salvage(campaign)
    if campaign.progress.phase == "founding" and not campaign.band.members:
        _roll_a_recruit(campaign)
    _hire(campaign, up_to=2, keep=0)
    provision(campaign)
    _cure(campaign)
    _hire(campaign, FULL_STRENGTH, keep=CAPS_KEPT // 2)
    auto_equip(campaign)
    provision(campaign)
    for member in campaign.band.members:
        _advance(campaign, member)


def triage(campaign: Campaign) -> None:
    dying = [member for member in campaign.band.members if member.dying]
    for member in sorted(dying, key=lambda each: -each.card.cost):
        if not wounds.reroll_survival(campaign, member, True).attempt():
            wounds.reroll_survival(campaign, member, False).attempt()
    wounds.pair_medics(campaign)
    wounds.heal_wounds(campaign)()


def _roll_a_recruit(campaign: Campaign) -> None:
    recruits.begin_recruit(campaign, "roll_both").attempt()
    _finish_recruit(campaign)


def _finish_recruit(campaign: Campaign) -> None:
    if not (draft := campaign.band.pending_recruit):
        return
    others = [name for name in campaign.camp_rules.origins if name not in draft.origins]
    method = max(campaign.camp_rules.recruits.ways[draft.way], key=lambda each: each.free)
    recruits.roll_attributes(campaign, [*draft.origins, *others][:2], method).attempt()
    rolled = [name for name in _PRIZED if name in draft.dice]
    for place, name in enumerate(rolled):
        best = max(rolled[place:], key=draft.scores.__getitem__)
        recruits.swap_scores(campaign, name, best).attempt()
    taken = recruits.name_fault(campaign, draft.name)
    recruits.finish_recruit(campaign, f"{draft.name[:30]} the Second" if taken else draft.name)()


def _spend_karma(campaign: Campaign) -> None:
    def spare() -> int:
        return sum(campaign.band.karma.values()) - KARMA_KEPT

    for member in campaign.band.members:
        for ability in list(member.spent_abilities):
            if spare() >= campaign.camp_rules.karma.recharge:
                karma.recharge(campaign, member, ability).attempt()
    while spare() > 0 and karma.better_pay(campaign).attempt():
        pass


def _use_salvage(campaign: Campaign) -> None:
    """Repair, build supplies that are short, keep one card of each useful kind, trade the rest."""
    band, rules = campaign.band, campaign.camp_rules.salvage
    for member in band.members:
        for weapon in list(member.wrecks):
            salvage.repair(campaign, member, weapon).attempt()
    for name, recipe in rules.recipes.items():
        if recipe.makes.supplies.keys() & shortfall(campaign).keys():
            salvage.build(campaign, name).attempt()
    kept = set(rules.repairs.values())
    eaten = any(needs_of(campaign, member).eats_junk for member in band.members)
    for card in list(band.salvage):
        if card.kind in kept:
            kept.remove(card.kind)
        elif not (eaten and card.kind == "junk"):
            salvage.barter(campaign, card)()


def shortfall(campaign: Campaign) -> dict[Supply, int]:
    """What the stores lack for tonight's supper and the next battle, most pressing first."""
    band, wanted = campaign.band, Counter[Supply]()
    dirty, junk = band.has("dirty_water"), sum(card.kind == "junk" for card in band.salvage)
    for member in band.members:
        needs = needs_of(campaign, member)
        drunk = min(dirty, needs.water * needs.drinks_dirty)
        eaten = min(junk, needs.food * needs.eats_junk)
        dirty, junk = dirty - drunk, junk - eaten
        wanted.update({"water": needs.water - drunk, "rations": needs.food - eaten})
        for weapon in (campaign.cards.weapons[name] for name in member.weapons):
            if weapon.load and member in band.fit:
                wanted[weapon.load] += 1
    order: tuple[Supply, ...] = ("light", "heavy", "water", "rations")
    return {name: lack for name in order if (lack := wanted[name] - band.has(name)) > 0}


def provision_cost(campaign: Campaign) -> int:
    prices = campaign.camp_rules.market.prices
    return sum(prices.get(supply, 0) * lack for supply, lack in shortfall(campaign).items())


def provision(campaign: Campaign) -> None:
    caps, bought = campaign.band.caps, []
    for supply, lack in shortfall(campaign).items():
        if count := sum(trade.buy_supply(campaign, supply).attempt() for _ in range(lack)):
            bought.append(supply_text(supply, count))
    if bought:
        campaign.note(f"You buy {joined(bought)} for {counted(caps - campaign.band.caps, 'cap')}.")


def _cure(campaign: Campaign) -> None:
    band, gear = campaign.band, campaign.cards.gear
    for member in sorted(band.members, key=lambda each: -each.rads):
        for item in [*carried(member), *band.stash, *band.for_sale]:
            if item.section != "gear" or not equipment.remedy(gear[item.id]):
                continue
            if equipment.has_radiation_sickness(campaign, member) and not equipment.why_not_carry(
                campaign, member, item
            ):
                if item not in (*carried(member), *band.stash):
                    trade.buy(campaign, item).attempt()
                equipment.take_remedy(campaign, member, item.id).attempt()
        if equipment.has_radiation_sickness(campaign, member):
            equipment.visit_clinic(campaign, member).attempt()


def _hire(campaign: Campaign, up_to: int, keep: int) -> None:
    """Hire the dearest unit that leaves enough caps for the other places, until they are full."""
    band = campaign.band
    while len(band.members) < up_to:
        offers = [
            unit
            for unit in band.for_hire
            if not recruits.hire(campaign, unit).fault
            and recruits.wage(campaign, unit) <= band.caps - keep
        ]
        if not offers:
            return
        share = max((band.caps - keep) / max(FULL_STRENGTH - 1 - len(band.members), 1), 1)
        kinds = Counter(member.card.name for member in band.members)
        best = min(
            offers,
            key=lambda unit: (
                kinds[campaign.cards.units[unit].name],
                abs(recruits.wage(campaign, unit) - share),
            ),
        )
        recruits.hire(campaign, best)()


def _advance(campaign: Campaign, member: Member) -> None:
    while member.attribute_points:
        special = member.card.special
        order = sorted(ATTRIBUTES, key=lambda name: special[name] + _PRIZED.index(name))
        if not any(radiation.raise_attribute(campaign, member, name).attempt() for name in order):
            break
    armed = [campaign.cards.weapons[weapon].skill for weapon in member.weapons]
    before = member.unspent_points
    for skill in [*armed, *member.tag_skills, *skills(campaign, member)] if before else ():
        while levels.train(campaign, member, skill).attempt():
            pass
    if before > member.unspent_points:
        campaign.note(f"{member.name} spends {before - member.unspent_points} skill points.")
    gear, origins = campaign.cards.gear, campaign.camp_rules.origins
    own = {trait for origin in member.origins for trait in origins[origin].traits}
    for perk in sorted(
        levels.perk_choices(campaign, member) if member.perk_picks else (),
        key=lambda name: (name not in own, -gear[name].cost),
    ):
        levels.learn(campaign, member, perk).attempt()
