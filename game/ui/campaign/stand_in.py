"""The dialog in which a player has the AI fight a battle for the warband."""

from functools import partial

from game.art.palette import MUTED
from game.campaign.battles.jobs import begin_battle
from game.ui.campaign.views import CampView
from game.ui.kit import Box, Ui
from game.ui.kit.dialogs import Dialog

_LEVELS = {level: level.capitalize() for level in ("rookie", "veteran", "warlord")}


class StandInDialog(Dialog):
    title = "Let the AI fight"
    size = (580, 270)

    def __init__(self, view: CampView) -> None:
        self.view, self.level = view, "veteran"

    def build_body(self, ui: Ui, body: Box) -> None:
        campaign, row = self.view.campaign, body.cut_bottom(38, 16)
        ui.choice(
            ui.field(body, "Led by", width=70), "Led by", _LEVELS, self.level, self.set("level")
        )
        words = (
            f"The AI plays {campaign.band.name} for the whole of this battle, and may spend its "
            "karma and chems. The result counts, with any wounds and deaths."
        )
        ui.text(body, words, 16, MUTED, wrap=True, middle=True)
        watch, skip = (self.then(partial(self._begin, quick)) for quick in (False, True))
        if campaign.hotseat:
            ui.button(row.cut_right(152), "Ready", watch, key="return", style="primary")
        else:
            ui.button(row.cut_right(200), "Skip to the result", skip, key="return", style="primary")
            ui.button(row.cut_right(130), "Watch", watch, key="w")
        ui.button(row.cut_right(130), "Cancel", self.close, key="escape")

    def _begin(self, quick: bool) -> None:
        self.view.skips_battle = quick
        self.view.do(begin_battle(self.view.campaign, self.level))
