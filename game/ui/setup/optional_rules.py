"""The dialog that switches optional rules on for a battle."""

from functools import partial

from game.art.palette import MUTED
from game.content.schema.scenario import Scenario
from game.content.text.non_standard import RADIATION, SWITCHES, rules_in_play
from game.ui.kit import Box, Ui
from game.ui.kit.dialogs import Dialog
from game.ui.router import make_scene
from game.ui.setup.choices import BattleChoices

_RADIATION: dict[str | None, str] = {
    None: "Craters expose the models in them. Choose what that does."
}
_RADIATION.update(RADIATION.items())


class OptionalRulesDialog(Dialog):
    title = "Optional rules"
    size = (640, 578)

    def __init__(self, plan: BattleChoices, written: Scenario | None) -> None:
        """What the scenario as `written` has on cannot be switched off."""
        self.plan, self.written = plan, written

    def build_body(self, ui: Ui, body: Box) -> None:
        foot = body.cut_bottom(38)
        ui.button(foot.cut_right(150), "Done", self.close, key="escape", style="primary")
        ui.button(foot.cut_left(190), "Read about them", self._read, icon="book")
        fixed = rules_in_play(self.written) if self.written else {}
        for switch, (label, words) in SWITCHES.items():
            on, flip = switch in self.plan.rules or switch in fixed, partial(self._switch, switch)
            always = "This scenario always has it." * (switch in fixed)
            ui.toggle(body.cut_top(28, 0), label, on, flip, disabled=always)
            ui.text(body.cut_top(40, 4).inset(33, 0), words, 14, MUTED, wrap=True)
        own = self.written.radiation_set if self.written else None
        chosen = next((name for name in RADIATION if name in self.plan.rules), own)
        options = {name: (name or "off").capitalize() for name in _RADIATION if name or not own}
        ui.text(body.cut_top(24, 4), "Radiation")
        ui.choice(body.cut_top(34, 6), "Radiation", options, chosen, self._radiate)
        ui.text(body, _RADIATION[chosen], 14, MUTED, wrap=True)

    def _switch(self, switch: str, on: bool) -> None:
        self.plan.rules = sorted({*self.plan.rules, switch} - (set() if on else {switch}))

    def _radiate(self, name: str | None) -> None:
        self.plan.rules = [rule for rule in self.plan.rules if rule not in RADIATION]
        if name:
            self._switch(name, True)

    def _read(self) -> None:
        self.app.push(make_scene("rules", page="wasteland.md"))
