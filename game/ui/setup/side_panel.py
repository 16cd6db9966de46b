"""One side's panel on the set-up screen: its player and its force."""

from dataclasses import dataclass
from functools import partial

from game.art.models.figures import team_emblem
from game.art.palette import BAD, MUTED, team_colour
from game.battle.seats import GUEST, HUMAN, LONGEST_NAME
from game.content.equipment import force_cost
from game.content.schema.cards import Force
from game.content.schema.words import Temperament
from game.content.text.phrases import capital
from game.ui.common.faction_banner import show_faction
from game.ui.common.installed import Installed
from game.ui.common.previews import show_roster
from game.ui.kit import Box, Ui, px
from game.ui.router import make_scene
from game.ui.setup.choices import (
    BattleChoices,
    RandomForce,
    SetupAttempt,
    SideChoices,
    new_seed,
    side_caps,
)
from game.ui.setup.partner import partner_controls

PLAYERS = {
    HUMAN: "Someone at this screen.",
    GUEST: "A friend elsewhere, whom you invite. They may bring a force of their own.",
    "random": "An AI that picks anything at all.",
    "rookie": "An easy AI: it runs at the objective and shoots what it can.",
    "veteran": "A sound AI: it weighs cover, threats and the score.",
    "warlord": "The hardest AI: it looks ahead, and takes a moment to think.",
}
TEMPERAMENTS: dict[Temperament, str] = {
    "balanced": "Balanced",
    "careful": "Careful",
    "reckless": "Reckless",
    "objective_minded": "Objective-minded",
}
_WITH_TEMPERAMENT = ("veteran", "warlord")


@dataclass
class SidePanel:
    installed: Installed
    plan: BattleChoices
    setup_attempt: SetupAttempt
    side: int

    @property
    def seat(self) -> SideChoices:
        return self.plan.seats[self.side]

    @property
    def force(self) -> Force:
        stock = self.setup_attempt.shown.scenario.sides[self.side]
        return self.setup_attempt.forces[self.side] or Force(name=stock.name, force=stock.force)

    def build(self, ui: Ui, box: Box) -> None:
        setup, faults = self.setup_attempt.shown, self.setup_attempt.faults[self.side]
        side = setup.scenario.sides[self.side]
        cards = (
            self.installed.library.cards
            if faults and self.setup_attempt.forces[self.side]
            else setup.cards
        )
        head = box.cut_top(28, 6)
        ui.image(head.cut_left(22), team_emblem(self.side, px(22)))
        cost = f"{force_cost(self.force.force, cards, setup.rules)}"
        limit = setup.scenario.caps_for(self.side)
        cost += f" of {limit} caps" if limit else " caps"
        ui.text(head.cut_right(130), cost, 15, BAD if faults else MUTED, align="right")
        ui.text(head, side.name, 22, team_colour(self.side), face="title")
        self._player(ui, box, side.temperament)
        self._force(ui, box.cut_top(32))
        with ui.scroll(box, self._label("roster")) as column:
            for fault in faults:
                ui.paragraph(column, f"{capital(fault)}.", 14, BAD, gap=4)
            if faults and self.seat.force:
                ui.paragraph(
                    column, "Choose another force, or change it with the pencil.", 14, gap=4
                )
            show_faction(ui, column, self.force.force, cards)
            show_roster(ui, column, self.force.force, cards, setup.rules, self.side)
            show_roster(ui, column, side.extras, setup.cards, setup.rules, self.side)

    def _label(self, what: str) -> str:
        return f"Side {self.side + 1} {what}"

    def _player(self, ui: Ui, box: Box, temperament: Temperament) -> None:
        seat = self.seat
        names = {name: name.capitalize() for name in PLAYERS}
        change = partial(setattr, seat, "player")
        ui.choice(
            box.cut_top(32, 6), self._label("player"), names, seat.player, change, tips=PLAYERS
        )
        if seat.player in _WITH_TEMPERAMENT:
            row = ui.field(box, "Temperament", width=92, height=30)
            change = partial(setattr, seat, "temperament")
            ui.dropdown(row, self._label("temperament"), TEMPERAMENTS, temperament, change)
        elif seat.player == HUMAN:
            row = ui.field(box, "Name", width=92, height=30)
            partner_controls(ui, row, seat.partner, self.setup_attempt.shown, self.side)
            ui.entry(
                row,
                self._label("name"),
                ui.app.settings.names[self.side],
                done=partial(self._rename, ui),
                placeholder="Optional",
                limit=LONGEST_NAME,
            )

    def _rename(self, ui: Ui, name: str) -> None:
        names = list(ui.app.settings.names)
        names[self.side] = name.strip()
        ui.app.change_settings(names=names)

    def _force(self, ui: Ui, row: Box) -> None:
        seat = self.seat
        ui.text(row.cut_left(92), "Force", 15, MUTED)
        ui.button(
            row.cut_right(32, 4),
            self._label("edit"),
            partial(self._edit, ui),
            text="",
            icon="edit",
            tip="Change this force in the builder.",
        )
        random = seat.force if isinstance(seat.force, RandomForce) else RandomForce()
        ui.button(
            row.cut_right(32, 4),
            self._label("muster"),
            lambda: setattr(seat, "force", RandomForce(new_seed())),
            text="",
            icon="dice",
            tip="Muster a new force at random.",
        )
        options: dict[str | RandomForce | None, str] = {None: "The scenario's own"}
        options[random] = "Mustered at random"
        if self.plan.scenario is None:
            options = {seat.force if seat.force == random else None: options[random]}
        options.update(self.installed.force_names().items())
        ui.dropdown(row, self._label("force"), options, seat.force, partial(setattr, seat, "force"))

    def _edit(self, ui: Ui) -> None:
        chosen, caps = self.seat.force, side_caps(self.setup_attempt.shown, self.side)
        known = isinstance(chosen, str) and chosen in self.installed.library.cards.forces
        start = str(chosen) if known else self.force
        use = partial(setattr, self.seat, "force")
        ui.app.push(make_scene("builder", self.installed, start, caps=caps, use=use))
