"""Lists to choose one card from: a Leader card, or a level's perk or trait."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.campaign.camp import equipment, levels
from game.campaign.campaign import CampaignAction
from game.campaign.state import Member
from game.content.schema.cards import Gear, Leader
from game.ui.campaign.views import CampaignView
from game.ui.campaign.widgets import caps, card_words, glyph, row
from game.ui.kit import Box, Ui
from game.ui.kit.dialogs import Dialog

Option = tuple[Gear | Leader, CampaignAction, str]
"""A card, the action that takes it, and a note for its button."""


class _Picker(Dialog):
    size = (820, 640)
    icon = ""

    def __init__(self, view: CampaignView, member: Member) -> None:
        self.view, self.campaign, self.member = view, view.campaign, member
        self.title = f"{self.title} for {member.name}"

    def options(self) -> Iterator[Option]:
        raise NotImplementedError

    def build_body(self, ui: Ui, body: Box) -> None:
        ui.button(body.cut_bottom(38).cut_right(130), "Cancel", self.close, key="escape")
        with ui.scroll(body, "Cards") as column:
            for card, action, note in sorted(self.options(), key=lambda each: bool(each[1].fault)):
                words = card_words(card, self.campaign.cards)
                (spot,) = row(ui, column, glyph(self.icon), card.name, words, 140, height=64)
                take = self.then(partial(self.view.do, action))
                label = f"Take {card.name}"
                ui.button(
                    spot, label, take, text="Take", detail=note, disabled=action.fault, size=14
                )


class LeaderDialog(_Picker):
    title, icon = "A Leader card", "leader"

    def options(self) -> Iterator[Option]:
        for name, card in self.campaign.cards.leaders.items():
            if card.faction in (None, self.member.card.faction):
                yield card, equipment.make_leader(self.campaign, self.member, name), caps(card.cost)


class PerkDialog(_Picker):
    title, icon = "A perk or trait", "perk"

    def options(self) -> Iterator[Option]:
        for name in levels.perk_choices(self.campaign, self.member):
            card = self.campaign.cards.gear[name]
            kind = "trait" if "trait" in card.tags else "perk"
            yield card, levels.learn(self.campaign, self.member, name), kind
