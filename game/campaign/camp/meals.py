"""What each model needs in a day, and how the stores are shared out."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.campaign.campaign import Campaign, Doing, deed, require
from game.campaign.schema.camp_rules import Needs
from game.campaign.state import Drink, Food, Member


class Meal(NamedTuple):
    member: Member
    needs: Needs
    portions: tuple[str, ...]
    """Supplies, and `junk`."""
    hardships: tuple[str, ...]
    """Of hungry, dirty and thirsty."""

    @property
    def tainted(self) -> int:
        return sum(portion.startswith("tainted") for portion in self.portions)


def needs_of(campaign: Campaign, member: Member) -> Needs:
    """Today's, with the exceptions of its body and both origins. Needing none beats double."""
    customs = campaign.customs
    every = [customs.origins[name].needs for name in member.origins]
    every.append(customs.survival.bodies.get(member.card.body, Needs()))
    sunlit = campaign.progress.sunny and any(needs.lives_on_sun for needs in every)
    food, water = [needs.food for needs in every], [needs.water for needs in every]
    return Needs(
        food=0 if sunlit else min(food) and max(food),
        water=min(water) and max(water),
        drinks_dirty=any(needs.drinks_dirty for needs in every),
        eats_junk=any(needs.eats_junk for needs in every),
        lives_on_sun=any(needs.lives_on_sun for needs in every),
    )


def foods(needs: Needs) -> list[Food]:
    """Best first."""
    return (
        ["rations", "junk", "tainted_rations"]
        if needs.eats_junk
        else ["rations", "tainted_rations"]
    )


def drinks(needs: Needs) -> list[Drink]:
    if needs.drinks_dirty:
        return ["dirty_water", "water", "tainted_water"]
    return ["water", "dirty_water", "tainted_water"]


def supper(campaign: Campaign) -> list[Meal]:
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
    """All of it or nothing: half a giant's dinner does it no good."""
    if wish == "nothing":
        return []
    order = sorted(menu, key=lambda name: name != wish)
    portions = [name for name in order for _ in range(min(stores[name], amount))][:amount]
    if len(portions) < amount:
        return []
    stores.subtract(portions)
    return portions


@deed("camp")
def set_food(campaign: Campaign, member: Member, food: Food | None) -> Doing:
    menu = None, "nothing", *foods(needs_of(campaign, member))
    require(food in menu, f"{member.name} cannot eat that.")
    yield
    member.food = food


@deed("camp")
def set_drink(campaign: Campaign, member: Member, drink: Drink | None) -> Doing:
    yield
    member.drink = drink
