"""The trader's stall and the workbench."""

from __future__ import annotations

from collections import Counter

from game.art.palette import ACCENT, BAD, FAINT, INK, MUTED, PAPER, TEXT, Colour
from game.campaign.camp import salvage, trade
from game.campaign.camp.equipment import card_of
from game.campaign.camp.membership import SUPPLY_NAMES, goods_text
from game.campaign.schema.camp_rules import SalvageKind, Supply
from game.campaign.state import Salvage
from game.content.text.phrases import capital
from game.ui.campaign.views import CampaignView
from game.ui.campaign.widgets import SUPPLY_ICONS, caps, card_glyph, card_words, glyph, row, slab
from game.ui.kit import Box, Ui

_USES: dict[Supply, str] = {
    "rations": "One a day for each model.",
    "tainted_rations": "It feeds a model, and adds radiation.",
    "water": "One a day for each model.",
    "dirty_water": "Better than none, but most who drink it take a lingering wound.",
    "tainted_water": "It serves as clean water, and adds radiation.",
    "light": "A gun uses one load a battle. With none, it stays in camp.",
    "heavy": "A gun uses one load a battle. With none, it stays in camp.",
}
_STOCK: dict[SalvageKind, Colour] = {
    "scrap": (196, 150, 110),
    "tech": (150, 196, 206),
    "junk": PAPER,
}


def show_trader(ui: Ui, body: Box, view: CampaignView) -> None:
    campaign, band = view.campaign, view.campaign.band
    prices = campaign.camp_rules.market.prices
    for cell, supply in zip(body.cut_top(132).columns(len(_USES), gap=4), _USES, strict=True):
        name, held, cell = SUPPLY_NAMES[supply], band.has(supply), slab(ui, cell).inset(-3, 1)
        sell, buy = cell.cut_bottom(24, 3), cell.cut_bottom(28, 3)
        ui.tip(cell, _USES[supply])
        ui.text(
            cell.cut_bottom(20, 0), capital(name).replace("ammunition", "ammo"), 14, align="centre"
        )
        picture, figure = cell.columns(2, gap=2)
        ui.image(picture.cut_right(28), glyph(*SUPPLY_ICONS[supply], 26))
        ui.text(figure, str(held), 22, TEXT if held else FAINT, face="title")
        price = prices.get(supply, 0)
        action = trade.buy_supply(campaign, supply)
        view.offer(buy, f"Buy {name}", action, text=f"Buy for {price}")
        action, text = (
            trade.sell_supply(campaign, supply),
            f"Sell for {trade.resale(campaign, supply)}",
        )
        view.offer(sell, f"Sell {name}", action, text=text, style="quiet", size=13)
    with ui.scroll(body, "Stall") as column:
        for title, verb, items, deal in (
            ("On the stall today", "Buy", band.for_sale, trade.buy),
            ("Your stash", "Sell", band.stash, trade.sell),
        ):
            if items:
                ui.heading(column, title)
            for item, count in Counter(items).items():
                card = card_of(campaign, item)
                name, words = (
                    card.name + f" × {count}" * (count > 1),
                    card_words(card, campaign.cards),
                )
                (spot,) = row(ui, column, card_glyph(card), name, words, 130, height=62)
                price = card.cost if verb == "Buy" else trade.resale(campaign, item)
                label = f"{verb} {item.section} {item.id}"
                view.offer(spot, label, deal(campaign, item), text=verb, detail=caps(price))


def show_workbench(ui: Ui, body: Box, view: CampaignView) -> None:
    campaign, band, rules = view.campaign, view.campaign.band, view.campaign.camp_rules.salvage
    with ui.scroll(body, "Workbench") as column:
        ui.paragraph(
            column,
            f"Roll a d{rules.die} for each card that you spend. Its own number is just the right "
            f"part: {rules.right_part_pays} times the caps, {rules.right_part_makes} times the "
            "goods, or a mod with the repair.",
            colour=MUTED,
        )
        for place, cell in enumerate(column.grid(len(band.salvage), 7, 116, gap=6)):
            _salvage_card(ui, cell, view, band.salvage[place], place)
        if not band.salvage:
            ui.paragraph(column, "You have no salvage. Jobs pay in it.", 16)
        if any(member.wrecks for member in band.members):
            ui.heading(column, "Wrecked weapons")
        for member in band.members:
            for weapon in dict.fromkeys(member.wrecks):
                card, part = campaign.cards.weapons[weapon], salvage.part_for(campaign, weapon)
                title = f"{member.name}'s {card.name}"
                strip, mend = row(ui, column, glyph(card.skill, BAD), title, "", 120, 150)
                action = salvage.strip(campaign, member, weapon)
                tip = f"Break it up for one {part}."
                view.offer(strip, f"Strip {title}", action, text="Strip", tip=tip)
                action, cost = salvage.repair(campaign, member, weapon), f"1 {part}"
                view.offer(
                    mend, f"Repair {title}", action, report="Repairs", text="Repair", detail=cost
                )
        ui.heading(column, "Build")
        cells = column.grid(len(rules.recipes), 2, 46, gap=4)
        for cell, (name, recipe) in zip(cells, rules.recipes.items(), strict=True):
            action, makes = salvage.build(campaign, name), goods_text(recipe.makes, campaign.cards)
            picture = glyph(recipe.needs[0], FAINT if action.fault else ACCENT)
            words = f"{recipe.name}: {salvage.needs_text(recipe.needs)}"
            (spot,) = row(ui, cell, picture, capital(makes), words, 70)
            view.offer(spot, f"Build {name}", action, report=recipe.name, text="Build")


def _salvage_card(ui: Ui, cell: Box, view: CampaignView, card: Salvage, place: int) -> None:
    price = view.campaign.camp_rules.salvage.prices.get(card.kind, 0)
    action = salvage.barter(view.campaign, card)
    spot = cell.cut_bottom(26, 3)
    view.offer(
        spot,
        f"Trade salvage {place + 1}",
        action,
        report="A trade",
        text=f"Trade for {price}",
        size=13,
    )
    front = slab(ui, cell, _STOCK[card.kind], INK)
    ui.text(front.cut_bottom(20, 0), card.kind.upper(), 15, INK, face="title", align="centre")
    ui.image(front, glyph(card.kind, INK, 36))
    ui.text(front.cut_top(24), str(card.number), 22, INK, face="title")
