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

_PARTNERS = {None: "Nobody", HUMAN: "Someone at this screen", GUEST: "A friend elsewhere"}


@dataclass
class PartnerChoices:
    player: str | None = None
    names: list[str] = field(default_factory=lambda: ["", ""])
    """Of the side's first player, and of the partner."""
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
        seat = partner_for(setup, side, self.player, self.names[1])
        return seat._replace(models=self.share(models_of(setup, side)))


def partner_row(ui: Ui, box: Box, choices: PartnerChoices, setup: Setup, side: int) -> None:
    def share() -> None:
        ui.app.push(ShareDialog(choices, models_of(setup, side)))

    row, label = ui.field(box, "Partner", width=92, height=30), f"Side {side + 1}"
    if choices.player:
        tip = "Choose who plays which models."
        ui.button(
            row.cut_right(104, 4), f"{label} share", share, text="Share out", tip=tip, size=15
        )
    tip = "Two people share the side, each with their own models."
    change = partial(setattr, choices, "player")
    ui.dropdown(row, f"{label} partner", _PARTNERS, choices.player, change, tip=tip)


class ShareDialog(Dialog):
    title = "Who plays which models"

    def __init__(self, choices: PartnerChoices, models: list[Model]) -> None:
        self.choices, self.models = choices, models
        self.size = 700, min(270 + 37 * len(models), 680)

    def build_body(self, ui: Ui, body: Box) -> None:
        choices, models = self.choices, self.models
        share, foot = set(choices.share(models)), body.cut_bottom(38, 12)
        ui.button(foot.cut_right(140), "Done", self.close, key="return", style="primary")
        even = partial(choices.set_share, models, set(fair_share(models)))
        ui.button(foot.cut_left(170), "Share by caps", even, icon="scales")
        names = [name.strip() or f"Player {n}" for n, name in enumerate(choices.names, 1)]
        for place, cell in enumerate(body.cut_top(60).columns(2, gap=12)):
            own = [model for model in models if (model.id in share) == place]
            ui.entry(
                cell.cut_top(34, 4),
                f"Name {place + 1}",
                choices.names[place],
                partial(choices.names.__setitem__, place),
                placeholder=f"Player {place + 1}",
                limit=LONGEST_NAME,
            )
            caps = sum(model.cost for model in own)
            ui.text(cell, f"{counted(len(own), 'model')}, {caps} caps", 15, MUTED)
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
