"""Those who would join: cards for hire, and the three ways to make a recruit from origins."""

from __future__ import annotations

from functools import partial

from game.art.cards.faces import card_picture
from game.art.models.figures import card_figure, portrait
from game.art.palette import MUTED
from game.campaign.camp import recruits
from game.campaign.schema.camp_rules import Way
from game.content.schema.words import ATTRIBUTES
from game.content.text.phrases import joined
from game.ui.campaign.camp.recruit import RecruitDialog
from game.ui.campaign.views import CampaignView
from game.ui.campaign.widgets import caps, row, slab
from game.ui.kit import Box, Ui, px
from game.ui.kit.dialogs import Dialog

_WAYS: dict[Way, str] = {
    "choose_both": "Choose both",
    "roll_one": "Roll one, choose one",
    "roll_both": "Roll both",
}


def show_hiring(ui: Ui, body: Box, view: CampaignView) -> None:
    campaign, band, rules = view.campaign, view.campaign.band, view.campaign.camp_rules.recruits
    ui.heading(body, f"Make a recruit from two origins, for {caps(rules.fee)}")
    ways = body.cut_top(84, 10)
    if band.pending_recruit:
        finish = partial(view.app.push, RecruitDialog(view))
        ui.button(ways.centred(320, 42), "Finish the recruit", finish, icon="dice", style="primary")
    else:
        for cell, (way, title) in zip(ways.columns(3, gap=6), _WAYS.items(), strict=True):
            cell = slab(ui, cell).inset(-2, 2)
            fault, begin = recruits.begin_recruit(campaign, way).fault, partial(_begin, view, way)
            icon = "dice" if recruits.ROLLED[way] else "edit"
            ui.button(cell.cut_top(32, 4), title, begin, icon=icon, disabled=fault, size=15)
            dice = joined([recruits.method_text(each).lower() for each in rules.ways[way]], "or")
            ui.text(cell, f"Attributes: {dice}.", 13, MUTED, wrap=True, align="centre")
    ui.heading(body, f"For hire ({len(band.members)} of {rules.most} places taken)")
    with ui.scroll(body, "For hire") as column:
        for name in band.for_hire:
            unit, cards = campaign.cards.units[name], campaign.cards
            scores = "  ".join(f"{each.upper()} {unit.special[each]}" for each in ATTRIBUTES)
            arms = ", ".join(cards.weapons[weapon].name for weapon in unit.weapons) or "Unarmed"
            picture = portrait(card_figure(name, cards), campaign.progress.turn, px(38))
            look, hire = row(ui, column, picture, unit.name, f"{scores}  ·  {arms}", 34, 130)
            show = partial(view.app.push, CardDialog(view, name))
            ui.button(look, f"See {unit.name}", show, text="", icon="card")
            action, wage = recruits.hire(campaign, name), caps(recruits.wage(campaign, name))
            view.offer(hire, f"Hire {unit.name}", action, text="Hire", detail=wage)


def _begin(view: CampaignView, way: Way) -> None:
    """Start a recruit. If no origin is rolled, nothing is paid until the attributes are."""
    if recruits.ROLLED[way]:
        view.do(recruits.begin_recruit(view.campaign, way))
        view.app.sound.play("dice")
    view.app.push(RecruitDialog(view))


class CardDialog(Dialog):
    size = (680, 600)

    def __init__(self, view: CampaignView, unit: str) -> None:
        self.definition, self.unit = view.campaign.definition, unit
        self.title = self.definition.cards.units[unit].name

    def build_body(self, ui: Ui, body: Box) -> None:
        cards, rules = self.definition.cards, self.definition.rules
        ui.button(body.cut_bottom(38).cut_right(140), "Close", self.close, key="return")
        left, right = body.columns(2, gap=16)
        ui.image(left, card_picture("units", self.unit, cards, rules, *left.size))
        with ui.scroll(right, "Weapons") as column:
            for weapon in cards.units[self.unit].weapons:
                picture = card_picture("weapons", weapon, cards, rules, column.w)
                ui.image(column.cut_top(picture.surface.height / Box.scale), picture)
