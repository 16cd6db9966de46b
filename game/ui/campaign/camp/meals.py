"""Who eats and drinks what tonight, and what karma can do about the day's pay."""

from __future__ import annotations

from functools import partial
from typing import Any

from game.art.palette import ACCENT, BAD, GOOD, MUTED, PAPER, Colour
from game.campaign.autoplay.auto_camp import provision, provision_cost
from game.campaign.camp import karma, meals
from game.campaign.camp.meals import Meal
from game.campaign.camp.membership import SUPPLY_NAMES
from game.campaign.campaign import Campaign
from game.content.text.phrases import capital, counted, joined
from game.ui.campaign.views import CampaignView
from game.ui.campaign.widgets import GLOW, SUPPLY_ICONS, caps, face, glyph, row
from game.ui.kit import Box, Ui

_WORDS: dict[Any, str] = {**SUPPLY_NAMES, "junk": "junk", "nothing": "go without"}
_ICONS: dict[Any, tuple[str, Colour]] = {**SUPPLY_ICONS, "junk": ("junk", PAPER)}
_HARDSHIPS = {"hungry": "no food", "dirty": "dirty water", "thirsty": "no water"}


def show_meals(ui: Ui, body: Box, view: CampaignView) -> None:
    campaign, band = view.campaign, view.campaign.band
    with ui.scroll(body, "Supper") as column:
        cost = provision_cost(campaign)
        title = "The stores are short" if cost else "The stores will do"
        words = "Food and water for tonight, and a load for each gun tomorrow."
        (spot,) = row(ui, column, glyph("food", BAD if cost else GOOD), title, words, 210)
        buy = partial(view.do, partial(provision, campaign))
        fault = "Nothing is short." if not cost else "" if band.caps else "You have no caps."
        ui.button(spot, "Stock up", buy, detail=caps(cost) if cost else "", disabled=fault, size=14)
        if campaign.story.karma and (rise := karma.pay_rise(campaign)):
            words = "Be paid for today's job as if one level higher."
            (spot,) = row(ui, column, glyph("scales", ACCENT), "Trade on your name", words, 210)
            price = f"{campaign.camp_rules.karma.better_pay} karma"
            action = karma.better_pay(campaign)
            view.offer(spot, "Better pay", action, text=f"Gain {caps(rise)}", detail=price)
        ui.heading(column, "Tonight's supper")
        for meal in meals.plan_meals(campaign):
            _place(ui, column, view, meal)


def _verdict(campaign: Campaign, meal: Meal) -> tuple[str, Colour]:
    if meal.hardships:
        wounds = sum(getattr(campaign.camp_rules.survival, each) for each in meal.hardships)
        lacks = capital(joined([_HARDSHIPS[each] for each in meal.hardships]))
        return f"{lacks}: {counted(wounds, 'lingering wound')}, no first aid.", BAD
    if meal.tainted:
        return "Fed, but it glows.", GLOW
    needs = meal.needs
    if not needs.food:
        return ("Has fed on the sun." if needs.water else "Needs neither food nor water."), MUTED
    return "Well fed." + " It takes double." * (needs.food > 1), GOOD


def _place(ui: Ui, column: Box, view: CampaignView, meal: Meal) -> None:
    campaign, member, needs = view.campaign, meal.member, meal.needs
    words, colour = _verdict(campaign, meal)
    picture = face(campaign, member, 38)
    plate, eats, drinks = row(ui, column, picture, member.name, words, 84, 130, 130, colour=colour)
    for portion in reversed(meal.portions[:4]):
        ui.icon(plate.cut_right(20, 1), *_ICONS[portion], tip=capital(_WORDS[portion]))
    courses: list[tuple[Box, str, int, Any, Any, Any]] = [
        (eats, "Food", needs.food, meals.foods(needs), member.food, meals.set_food),
        (drinks, "Drink", needs.water, meals.drinks(needs), member.drink, meals.set_drink),
    ]
    for spot, course, amount, menu, wish, serve in courses:
        if amount:
            options: dict[str | None, str] = {None: f"Best {course.lower()}"}
            options |= {name: capital(_WORDS[name]) for name in (*menu, "nothing")}
            change = partial(_serve, view, partial(serve, campaign, member))
            ui.dropdown(spot, f"{course} for {member.name}", options, wish, change)


def _serve(view: CampaignView, serve: Any, wish: str | None) -> None:
    view.do(serve(wish))
