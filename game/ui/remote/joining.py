"""Joining: paste the invitation, see the battle, and bring a force."""

from game.art.palette import ACCENT, BAD, MUTED, team_colour
from game.battle.seats import LONGEST_NAME
from game.content.equipment import force_cost
from game.content.errors import BadInput
from game.content.setup import Setup
from game.content.text.phrases import capital, joined
from game.net.ends import Guest, join
from game.net.invitation import read_invitation
from game.net.messages import Offer
from game.net.offers import (
    BroughtForce,
    guest_brings_force,
    guest_seat,
    overruled_cards,
    with_force,
)
from game.ui.common.briefing import show_briefing
from game.ui.common.installed import Installed
from game.ui.common.previews import show_roster, show_table
from game.ui.kit import Box, Ui
from game.ui.remote.invitations import pasted_text
from game.ui.remote.lobby import Lobby
from game.ui.router import make_scene
from game.ui.setup.choices import side_caps


class JoinScene(Lobby[Guest]):
    def __init__(
        self,
        installed: Installed,
        end: Guest | None = None,
        name: str = "",
        force: str | None = None,
    ) -> None:
        """It may be given an `end` that is already dialling, and first choices."""
        super().__init__(end, name)
        self.installed, self.force = installed, force
        self.text = self.fault = ""
        self._tried: tuple[object, Setup | BadInput] | None = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.end and self.end.halted:
            self.fault = self.end.trouble
            self.hang_up()

    def build(self, ui: Ui) -> None:
        page, end = ui.page("Join a battle", back=self.close), self.end
        if end and end.offered and end.terms.offer:
            self._offer(ui, page, end, end.offered, end.terms.offer)
            return
        body = ui.panel(page.centred(960, 270), pad=20)
        row = body.cut_bottom(44)
        if end:
            ui.text(body.cut_top(40), f"Connecting to {end.invitation.place}.", 22, face="title")
            advice = "Is the host's game waiting, and can this computer reach it? Still trying."
            ui.paragraph(body, f"{end.trouble} {advice}" if end.trouble else "", 16, MUTED)
            ui.button(row.cut_right(160), "Cancel", self.hang_up)
            return
        words = (
            "Paste the invitation that the host sent you. It also takes up an unfinished battle."
        )
        ui.paragraph(body, words, 16, gap=14)
        line = body.cut_top(38, 12)
        ui.button(line.cut_right(110), "Paste", self._paste, key="ctrl+v", icon="copy")
        hint = "wasteland://"
        ui.entry(line, "Invitation", self.text, self._type, placeholder=hint, limit=400)
        ui.text(body, self.fault, 16, BAD, wrap=True)
        missing = None if self.text.strip() else "Paste the invitation first."
        spot = row.cut_right(220)
        ui.button(
            spot, "Connect", self._connect, key="return", style="primary", disabled=missing, size=20
        )

    def _offer(self, ui: Ui, page: Box, end: Guest, offered: Setup, offer: Offer) -> None:
        side, tried = guest_seat(offer).side, self._try(offered, offer)
        fault = capital(f"{tried.problems[0].message}.") if isinstance(tried, BadInput) else ""
        foot = page.cut_bottom(44, 10)
        spot = foot.cut_right(220, 16)
        ui.button(
            spot, "Fight", self._accept, key="return", style="primary", disabled=fault, size=20
        )
        ui.text(foot, fault or end.trouble, 16, BAD, align="right")
        own, middle = ui.panel(page.cut_right(440, 10)), ui.panel(page)
        show_table(ui, middle.cut_top(middle.units[1] - 226), offered)
        title = f"{offered.scenario.name}, with {end.other_name}"
        ui.text(middle.cut_top(30, 2), title, 24, ACCENT, face="title")
        with ui.scroll(middle, "Briefing") as column:
            show_briefing(ui, column, offered, 15)

        spot = ui.field(own, "Your name", width=92)
        ui.entry(spot, "Your name", self.name, self.set("name"), limit=LONGEST_NAME)
        if guest_brings_force(offer):
            row = ui.field(own, "Your force", width=92)
            tip = "Build or change a force."
            spot = row.cut_right(32, 4)
            ui.button(spot, "Edit", self._edit, text="", icon="edit", tip=tip)
            options: dict[str | None, str] = {None: "The scenario's own"}
            options.update(self.installed.force_names().items())
            ui.dropdown(row, "Your force", options, self.force, self.set("force"))
        else:
            ui.paragraph(own, f"You share this side with {end.other_name}.", 15, MUTED)
        with ui.scroll(own, "Forces") as column:
            brought = self._brought() if isinstance(tried, Setup) else None
            if brought and (overruled := overruled_cards(offered, offer, brought)):
                words = f"The host has another version of {joined(overruled)}, which is used."
                ui.paragraph(column, words, 14, ACCENT)
            for each in (side, 1 - side):
                _side(
                    ui, column, tried if isinstance(tried, Setup) else offered, each, each == side
                )

    def _brought(self) -> BroughtForce | None:
        cards = self.installed.library.cards
        if self.force and self.force not in cards.forces:
            raise BadInput("its file is gone or broken; choose another force")
        return BroughtForce.of(cards.forces[self.force], cards) if self.force else None

    def _try(self, offered: Setup, offer: Offer) -> Setup | BadInput:
        """The battle with the chosen force, cached until that or the library changes."""
        key = self.force, self.installed.library, id(offered)
        if self._tried is None or self._tried[0] != key:
            try:
                self._tried = key, with_force(offered, offer, self._brought())
            except BadInput as error:
                self._tried = key, error
        return self._tried[1]

    def _edit(self) -> None:
        if (end := self.end) and end.offered and end.terms.offer:
            caps = side_caps(end.offered, guest_seat(end.terms.offer).side)
            use = self.set("force")
            self.app.push(make_scene("builder", self.installed, self.force, caps=caps, use=use))

    def _type(self, text: str) -> None:
        self.text, self.fault = text, ""

    def _paste(self) -> None:
        self._type(pasted_text()[:400])

    def _connect(self) -> None:
        try:
            self.end = join(read_invitation(self.text))
        except BadInput as error:
            self.fault = str(error)

    def _accept(self) -> None:
        if self.end:
            try:
                self.end.accept(self.name, self._brought())
            except BadInput as error:
                self.app.toast(str(error), bad=True)
            else:
                self.app.change_settings(own_name=self.name.strip())


def _side(ui: Ui, column: Box, setup: Setup, number: int, own: bool) -> None:
    side, head = setup.scenario.sides[number], column.cut_top(34, 2)
    cost, limit = force_cost(side.force, setup.cards, setup.rules), setup.scenario.caps_for(number)
    words = f"{cost} of {limit} caps" if limit else f"{cost} caps"
    ui.text(head.cut_right(130), words, 15, MUTED, align="right")
    ui.text(head, side.name + " (you)" * own, 20, team_colour(number), face="title")
    show_roster(ui, column, (*side.force, *side.extras), setup.cards, setup.rules, number)
