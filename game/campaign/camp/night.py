"""The night in camp: rest and first aid, then the price of a poor supper, then an event."""

from game.campaign.camp.meals import Meal, plan_meals
from game.campaign.camp.membership import SUPPLY_NAMES, gain_goods, goods_parts, supply_text
from game.campaign.camp.radiation import apply_effects
from game.campaign.camp.wounds import best_care, first_aid
from game.campaign.campaign import ActionBody, Campaign, campaign_action, require
from game.campaign.engine_sandbox import EngineSandbox, roll_test
from game.campaign.schema.camp_rules import CampEvent
from game.campaign.state import Member
from game.content.text.names import roll_name, tallied
from game.content.text.phrases import counted, joined

_HARDSHIPS = {"hungry": "goes hungry", "dirty": "drinks dirty water", "thirsty": "has no water"}


def wounds_to_rest(campaign: Campaign, member: Member) -> list[str]:
    """The lingering wounds that tonight's rest will heal: the one chosen, or else the worst."""
    camp_rules = campaign.camp_rules
    order = sorted(
        member.lingering, key=lambda w: (w != member.resting_wound, camp_rules.wound_card(w).worth)
    )
    return order[: camp_rules.wounds.rest_heals]


@campaign_action("camp")
def rest_on(campaign: Campaign, member: Member, wound: str) -> ActionBody:
    require(wound in member.lingering, f"{member.name} has no such wound.")
    yield
    member.resting_wound = wound


def night_medic(campaign: Campaign, meal: Meal) -> Member | None:
    """The warband's best medic, or None if the member's poor supper rules out first aid."""
    able = [] if meal.hardships else campaign.band.fit
    return max(able, key=lambda medic: first_aid(campaign, medic).value, default=None)


def pass_night(campaign: Campaign) -> None:
    band, meals = campaign.band, plan_meals(campaign)
    for meal in meals:
        _heal(campaign, meal)
    for meal in meals:
        _eat(campaign, meal)
    if band.members and not any(meal.hardships for meal in meals):
        campaign.note("Nobody goes short of food or water.")
    events = [event for event in campaign.camp_rules.events.values() for _ in range(event.count)]
    if events and band.members:
        apply_camp_event(campaign, campaign.pick(events))


def _heal(campaign: Campaign, meal: Meal) -> None:
    member, camp_rules = meal.member, campaign.camp_rules
    for wound in wounds_to_rest(campaign, member):
        member.lingering.remove(wound)
        campaign.note(
            f"{member.name} rests, and is rid of {camp_rules.wound_card(wound).name}.", "good"
        )
    member.resting_wound = None
    if not member.lingering:
        return
    care = best_care(campaign, member, night_medic(campaign, meal))
    results = [(wound, roll_test(campaign, care)) for wound in member.lingering]
    member.lingering = [wound for wound, result in results if not result.passed]
    healed = [camp_rules.wound_card(wound).name for wound, result in results if result.passed]
    text = f"{member.name} relies on {care.label}, which needs {care.value} or less, and "
    text += f"is rid of {tallied(healed)}." if healed else "is no better."
    left = counted(len(member.lingering), "wound lingers", "wounds linger")
    text += f" {left}." * bool(member.lingering)
    campaign.note(text, "good" if healed else "bad", [result.die for _, result in results])


def _eat(campaign: Campaign, meal: Meal) -> None:
    band, member, rules = campaign.band, meal.member, campaign.camp_rules.survival
    for supply in SUPPLY_NAMES:
        band.add(supply, -meal.portions.count(supply))
    for _ in range(meal.portions.count("junk")):
        band.salvage.remove(next(card for card in band.salvage if card.kind == "junk"))
    for hardship in meal.hardships:
        wounds: int = getattr(rules, hardship)
        member.lingering += [hardship] * wounds
        text = f"{member.name} {_HARDSHIPS[hardship]}: {counted(wounds, 'lingering wound')}."
        campaign.note(text, "bad")
    member.food = member.drink = None
    apply_effects(campaign, member, "A tainted supper", rules.tainted * meal.tainted)


def apply_camp_event(campaign: Campaign, event: CampEvent) -> None:
    band = campaign.band
    campaign.note(f"{event.name}. {event.text}".strip(), "story")
    if gained := goods_parts(event.gain, campaign.cards):
        campaign.note(f"You gain {joined(gained)}.", "good")
        gain_goods(campaign, event.gain)
    for supply, most in event.lose.items():
        if lost := min(most, band.has(supply)):
            band.add(supply, -lost)
            campaign.note(f"You lose {supply_text(supply, lost)}.", "bad")
        else:
            campaign.note(f"You had no {SUPPLY_NAMES[supply]} left to lose.")
    exposed = [member for member in band.members if member.card.body not in event.spares]
    if not (event.wound or event.do):
        return
    for member in exposed if event.who == "everyone" else campaign.deal(exposed, 1):
        dice = []
        if event.test:
            passed, die = roll_test(campaign, EngineSandbox(campaign, member).test(event.test))
            dice = [die]
            if passed:
                campaign.note(f"{member.name} passes {roll_name(event.test)}.", dice=dice)
                continue
        if event.wound:
            member.lingering.append(event.wound)
            name = campaign.camp_rules.wound_card(event.wound).name
            campaign.note(f"{member.name} takes a lingering wound: {name}.", "bad", dice)
        apply_effects(campaign, member, event.name, event.do)
