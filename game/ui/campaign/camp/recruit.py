"""Making a recruit: its origins, then the dice, then its name."""

from __future__ import annotations

from functools import partial

from game.art.dice import number_die
from game.art.palette import ACCENT, BAD, LINE, MUTED, PAPER, TEXT
from game.art.picture import faded
from game.campaign.camp import recruits
from game.campaign.schema.camp_rules import AttributeMethod, DailyNeeds, Origin
from game.campaign.state import PendingRecruit
from game.content.schema.words import ATTRIBUTES, Attribute
from game.content.text.phrases import joined
from game.ui.campaign.views import CampaignView
from game.ui.campaign.widgets import caps, card_words, slab
from game.ui.kit import Box, Ui, px
from game.ui.kit.dialogs import Dialog


def _needs_text(needs: DailyNeeds) -> str:
    if not (needs.food or needs.water):
        return "Needs neither food nor water."
    facts = [f"needs {needs.food} rations"] * (needs.food != 1)
    facts += [f"needs {needs.water} water"] * (needs.water != 1)
    facts += ["drinks dirty water safely"] * needs.drinks_dirty + ["eats junk"] * needs.eats_junk
    facts += ["needs no food on a sunny day"] * needs.lives_on_sun
    return f"It {joined(facts)}." if facts else ""


class RecruitDialog(Dialog):
    title = "A recruit"
    size = (900, 540)

    def __init__(self, view: CampaignView) -> None:
        self.view, self.campaign = view, view.campaign
        draft = self.campaign.band.pending_recruit
        rolled = draft.origins if draft else []
        self.origins = [*rolled, *(o for o in self.campaign.camp_rules.origins if o not in rolled)][
            :2
        ]
        self.name = draft.name if draft else ""
        self.illiterate = False
        self.held: Attribute | None = None

    def build_body(self, ui: Ui, body: Box) -> None:
        draft = self.campaign.band.pending_recruit
        fixed = len(draft.origins) if draft else 0
        for place, cell in enumerate(body.cut_top(196, 12).columns(2, gap=12)):
            self._origin(ui, slab(ui, cell, edge=LINE).inset(6), place, place < fixed)
        foot = body.cut_bottom(38, 10)
        if draft and draft.scores:
            self._scores(ui, body.cut_top(132), draft)
            self._signing(ui, body, foot)
        else:
            self._methods(ui, body, draft)
        ui.button(foot.cut_right(130), "Later" if draft else "Cancel", self.close, key="escape")

    def _origin(self, ui: Ui, body: Box, place: int, fixed: bool) -> None:
        campaign, role = self.campaign, ("Primary", "Secondary")[place]
        origins: dict[str, Origin] = campaign.camp_rules.origins
        origin, head = origins[self.origins[place]], body.cut_top(32, 4)
        name, score = list(recruits.set_by_origins(campaign, self.origins).items())[place]
        ui.text(
            head.cut_right(70), f"{name.upper()} {score}", 20, ACCENT, face="title", align="right"
        )
        ui.text(head.cut_left(76), role, 15, MUTED)
        if fixed:
            ui.text(head, origin.name.upper(), 22, face="title")
        else:
            names = {
                key: each.name for key, each in origins.items() if key != self.origins[1 - place]
            }
            ui.dropdown(
                head, role, names, self.origins[place], partial(self.origins.__setitem__, place)
            )
        ui.text(body.cut_top(40, 2), origin.text, 15, PAPER, face="italic", wrap=True)
        facts = [f"Its body is {origin.body}."] * (not place) + [_needs_text(origin.needs)]
        ui.text(body.cut_bottom(36, 2), " ".join(facts).strip(), 14, MUTED, wrap=True)
        trait = campaign.cards.gear[origin.traits[0]]
        ui.text(body, f"{trait.name}. {card_words(trait, campaign.cards)}", 15, wrap=True)

    def _methods(self, ui: Ui, body: Box, draft: PendingRecruit | None) -> None:
        rules = self.campaign.camp_rules.recruits
        methods = rules.ways[draft.way if draft else "choose_both"]
        words = (
            "Each of the other five attributes is a total of three dice, halved and rounded down."
        )
        words += "" if draft else f" Rolling them costs {caps(rules.fee)}."
        body.cut_top(30)
        ui.paragraph(body, words, 16, align="centre", gap=18)
        cells = body.cut_top(48).centred(min(340 * len(methods), 850)).columns(len(methods))
        for cell, method in zip(cells, methods, strict=True):
            roll = partial(self._roll, method)
            ui.button(cell, recruits.method_text(method), roll, icon="dice", style="primary")

    def _roll(self, method: AttributeMethod) -> None:
        if not self.campaign.band.pending_recruit:
            self.view.do(recruits.begin_recruit(self.campaign, "choose_both"))
        self.view.do(recruits.roll_attributes(self.campaign, self.origins, method))
        self.name = draft.name if (draft := self.campaign.band.pending_recruit) else ""
        self.app.sound.play("dice")

    def _scores(self, ui: Ui, body: Box, draft: PendingRecruit) -> None:
        words = "Click two scores to swap them." if draft.free else "They stay as they fell."
        ui.text(body.cut_bottom(20, 2), words, 14, ACCENT if draft.free else MUTED, align="centre")
        for cell, name in zip(body.columns(len(ATTRIBUTES), gap=6), ATTRIBUTES, strict=True):
            dice = draft.dice.get(name, ())
            inside = slab(ui, cell, edge=ACCENT if name == self.held else None).inset(-4, 2)
            ui.text(inside.cut_top(20, 0), name.upper(), 16, MUTED, face="title", align="centre")
            foot, colour = inside.cut_bottom(26, 0), TEXT if dice else ACCENT
            ui.text(inside, str(draft.scores[name]), 38, colour, face="title", align="centre")
            if not dice:
                ui.text(foot, "origin", 13, MUTED, align="centre")
                continue
            across = min(22, foot.units[0] / len(dice))
            spots = foot.centred(across * len(dice)).columns(len(dice), gap=0)
            for place, (spot, die) in enumerate(zip(spots, dice, strict=True)):
                ui.image(spot, faded(number_die(die, px(across + 2)), 1 if place < 3 else 0.35))
            if draft.free:
                ui.area(cell, f"Score {name.upper()}", partial(self._swap, name))

    def _swap(self, name: Attribute) -> None:
        held, self.held = self.held, None if self.held else name
        if held:
            self.view.do(recruits.swap_scores(self.campaign, held, name))

    def _signing(self, ui: Ui, body: Box, foot: Box) -> None:
        left, right = body.cut_top(36).columns(2, 3, gap=24)
        ui.entry(
            ui.field(left, "Name", width=50, height=36),
            "Name",
            self.name,
            self.set("name"),
            limit=40,
        )
        draws = self.campaign.camp_rules.recruits.illiterate_draws
        text = f"Illiterate: no computers, but draws {draws} mutations and keeps one"
        ui.toggle(right, "Illiterate", self.illiterate, self.set("illiterate"), text=text)
        action = recruits.finish_recruit(self.campaign, self.name, self.illiterate)
        sign = self.then(partial(self.view.do, action))
        ui.button(
            foot.cut_right(160),
            "Sign on",
            sign,
            key="return",
            style="primary",
            disabled=action.fault,
        )
        ui.text(Box(foot).cut_left(400), action.fault or "", 14, BAD)
