"""The set-up screen's controls for a second person on a side, and for who has which models."""

from dataclasses import dataclass, field
from functools import partial

from game.art.models.figures import figure_for, portrait
from game.art.palette import MUTED
from game.battle.seats import GUEST, HUMAN, LONGEST_NAME, Seat
from game.battle.sharing import fair_share, models_of, partner_for
from game.content.setup import Setup
from game.content.text.phrases import counted
from game.rules.core.state import Model
from game.ui.kit import Box, Ui, px
from game.ui.kit.dialogs import Dialog

PARTNERS = {None: "No partner", HUMAN: "Partner here", GUEST: "Guest partner"}


@dataclass
class PartnerChoices:
    player: str | None = None
    name: str = ""
    shares: dict[tuple[str, ...], tuple[int, ...]] = field(default_factory=dict)
    """The partner's places in the side, for each force that was shared out by hand."""

    def share(self, models: list[Model]) -> tuple[int, ...]:
        """The ids of the partner's models."""
        places = self.shares.get(tuple(model.name for model in models))
        return tuple(models[place].id for place in places) if places else fair_share(models)

    def set_share(self, models: list[Model], ids: set[int]) -> None:
        places = tuple(place for place, model in enumerate(models) if model.id in ids)
        self.shares[tuple(model.name for model in models)] = places

    def seat(self, setup: Setup, side: int) -> Seat | None:
        """Raises BadInput if the side cannot be shared."""
        if self.player is None:
            return None
        seat = partner_for(setup, side, self.player, self.name)
        return seat._replace(models=self.share(models_of(setup, side)))


def partner_controls(ui: Ui, row: Box, choices: PartnerChoices, setup: Setup, side: int) -> None:
    """Cut the controls off the right of a row."""

    def share() -> None:
        first = ui.app.settings.names[side]
        ui.app.push(ShareDialog(choices, models_of(setup, side), first))

    label, alone = f"Side {side + 1}", "Choose a partner first." * (not choices.player)
    tip = "Name the partner, and choose who plays which models."
    spot = row.cut_right(32, 4)
    ui.button(spot, f"{label} share", share, text="", icon="scales", tip=tip, disabled=alone)
    tip = "Two people can share a side, each with their own models."
    spot, change = row.cut_right(150, 4), partial(setattr, choices, "player")
    ui.dropdown(spot, f"{label} partner", PARTNERS, choices.player, change, tip=tip)


class ShareDialog(Dialog):
    title = "Who plays which models"

    def __init__(self, choices: PartnerChoices, models: list[Model], first: str) -> None:
        """`first` is the name of the side's first player."""
        self.choices, self.models, self.first = choices, models, first
        self.size = 700, min(250 + 37 * len(models), 680)

    def build_body(self, ui: Ui, body: Box) -> None:
        choices, models = self.choices, self.models
        share, foot = set(choices.share(models)), body.cut_bottom(38, 12)
        ui.button(foot.cut_right(140), "Done", self.close, key="return", style="primary")
        even = partial(choices.set_share, models, set(fair_share(models)))
        ui.button(foot.cut_left(170), "Share by caps", even, icon="scales")
        names = [self.first or "Player 1", choices.name.strip() or "Player 2"]
        head = body.cut_top(54).cut_right(320)
        first, second = head.cut_top(32, 2).columns(2, gap=4)
        ui.text(first, names[0], 16, face="bold", align="centre")
        rename = partial(setattr, choices, "name")
        ui.entry(second, "Name", choices.name, rename, placeholder="Player 2", limit=LONGEST_NAME)
        for place, cell in enumerate(head.columns(2, gap=4)):
            own = [model for model in models if (model.id in share) == place]
            words = f"{counted(len(own), 'model')}, {sum(model.cost for model in own)} caps"
            ui.text(cell, words, 14, MUTED, align="centre")
        with ui.scroll(body, "Models") as column:
            for model in models:
                self._row(ui, column.cut_top(34, 3), model, share, names)

    def _row(self, ui: Ui, row: Box, model: Model, share: set[int], names: list[str]) -> None:
        after = share ^ {model.id}
        last = "Each player needs a model." * (len(after) in (0, len(self.models)))
        swap = partial(self.choices.set_share, self.models, after)
        for place, cell in enumerate(row.cut_right(320).columns(2, gap=4)):
            has = (model.id in share) == place
            ui.button(
                cell,
                f"{model.name}: player {place + 1}",
                self.refresh if has else swap,
                text=names[place],
                selected=has,
                disabled="" if has else last,
                size=15,
            )
        ui.image(row.cut_left(34), portrait(figure_for(model.profile), model.side, px(34)))
        ui.text(row.cut_right(70), f"{model.cost} caps", 14, MUTED, align="right")
        ui.text(row, model.name, 16, face="bold")
