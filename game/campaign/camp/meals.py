"""What each model needs in a day, and how the stores are shared out."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.campaign.campaign import ActionBody, Campaign, campaign_action, require
from game.campaign.schema.camp_rules import DailyNeeds
from game.campaign.state import Drink, Food, Member


class Meal(NamedTuple):
    """What one member eats and drinks tonight, and what it goes without."""

    member: Member
    needs: DailyNeeds
    portions: tuple[str, ...]
    """The name of the supply, or `junk`, for each portion that it takes."""
    hardships: tuple[str, ...]
    """Whichever of `hungry`, `dirty` and `thirsty` it will suffer."""

    @property
    def tainted(self) -> int:
        return sum(portion.startswith("tainted") for portion in self.portions)


def needs_of(campaign: Campaign, member: Member) -> DailyNeeds:
    """The member's needs today, from its body and origins. Needing none beats needing double."""
    camp_rules = campaign.camp_rules
    every = [camp_rules.origins[name].needs for name in member.origins]
    every.append(camp_rules.survival.bodies.get(member.card.body, DailyNeeds()))
    sunlit = campaign.progress.sunny and any(needs.lives_on_sun for needs in every)
    food, water = [needs.food for needs in every], [needs.water for needs in every]
    return DailyNeeds(
        food=0 if sunlit else min(food) and max(food),
        water=min(water) and max(water),
        drinks_dirty=any(needs.drinks_dirty for needs in every),
        eats_junk=any(needs.eats_junk for needs in every),
        lives_on_sun=any(needs.lives_on_sun for needs in every),
    )


def foods(needs: DailyNeeds) -> list[Food]:
    """The foods that a member with these needs can eat, best first."""
    return (
        ["rations", "junk", "tainted_rations"]
        if needs.eats_junk
        else ["rations", "tainted_rations"]
    )


def drinks(needs: DailyNeeds) -> list[Drink]:
    if needs.drinks_dirty:
        return ["dirty_water", "water", "tainted_water"]
    return ["water", "dirty_water", "tainted_water"]


def plan_meals(campaign: Campaign) -> list[Meal]:
    """Tonight's meals. Those with lingering wounds, who have most to lose, eat first."""
    band = campaign.band
    stores = Counter[str]({str(name): amount for name, amount in band.supplies.items()})
    stores["junk"] = sum(card.kind == "junk" for card in band.salvage)
    meals = {}
    for member in sorted(band.members, key=lambda member: not member.lingering):
        needs = needs_of(campaign, member)
        food = _serve(stores, needs.food, member.food, foods(needs))
        drink = _serve(stores, needs.water, member.drink, drinks(needs))
        hardships = ["hungry"] * (len(food) < needs.food)
        hardships += ["dirty"] * ("dirty_water" in drink and not needs.drinks_dirty)
        hardships += ["thirsty"] * (len(drink) < needs.water)
        meals[member.number] = Meal(member, needs, (*food, *drink), tuple(hardships))
    return [meals[member.number] for member in band.members]


def _serve(stores: Counter[str], amount: int, wish: str | None, menu: Sequence[str]) -> list[str]:
    """Take `amount` portions from the stores, or none if there are too few."""
    if wish == "nothing":
        return []
    order = sorted(menu, key=lambda name: name != wish)
    portions = [name for name in order for _ in range(min(stores[name], amount))][:amount]
    if len(portions) < amount:
        return []
    stores.subtract(portions)
    return portions


@campaign_action("camp")
def set_food(campaign: Campaign, member: Member, food: Food | None) -> ActionBody:
    menu = None, "nothing", *foods(needs_of(campaign, member))
    require(food in menu, f"{member.name} cannot eat that.")
    yield
    member.food = food


@campaign_action("camp")
def set_drink(campaign: Campaign, member: Member, drink: Drink | None) -> ActionBody:
    yield
    member.drink = drink
