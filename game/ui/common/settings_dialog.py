"""The settings form, for any screen: `app.push(SettingsDialog())`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.art.palette import MUTED
from game.battle.automatic_answers import Prompts
from game.ui.kit.dialogs import Dialog
from game.ui.kit.layout import Box
from game.ui.kit.ui import Ui

_SCALES: dict[float | None, str] = {None: "Auto"} | {s: f"{s:.0%}" for s in (1, 1.25, 1.5, 2)}
_SPEEDS: dict[float, str] = {0.5: "Slow", 1: "Normal", 2: "Fast", 4: "Faster", 100: "Instant"}
_PROMPTS: dict[Prompts, str] = {
    "always": "Always",
    "attack": "When I can attack",
    "lethal": "When lethal",
    "never": "Never",
}
_TIPS: dict[Prompts, str] = {
    "always": "Even when a reaction could only be a move.",
    "attack": "Always about Luck, and about a reaction only if it could shoot, fight or charge.",
    "lethal": "Only when a model could die.",
    "never": "Decline Luck and reactions, and make every free attack.",
}


class SettingsDialog(Dialog):
    title = "Settings"
    size = (760, 448)

    def __init__(self, sides: tuple[str, str] = ("First side", "Second side")) -> None:
        self.sides = sides

    def build_body(self, ui: Ui, body: Box) -> None:
        now = self.app.settings
        done = body.cut_bottom(38).cut_right(150)
        ui.button(done, "Done", self.close, key="escape", style="primary")
        spot = ui.field(body, "Window")
        ui.toggle(spot, "Full screen", now.full_screen, self._setter("full_screen"), key="f11")
        ui.choice(
            ui.field(body, "Interface scale"), "Scale", _SCALES, now.scale, self._setter("scale")
        )
        if now.scale and self.app.scale < now.scale:
            words = f"This window has room for {self.app.scale:.0%}."
            ui.text(ui.field(Box(body), "", height=16), words, 13, MUTED)
        body.cut_top(16)
        speed = self._setter("animation_speed")
        ui.choice(ui.field(body, "Animation"), "Animation", _SPEEDS, now.animation_speed, speed)
        spot = ui.field(body, "Volume")
        ui.text(spot.cut_right(44), f"{now.volume:.0%}", 15, align="right")
        mute = "" if self.app.sound.available else "There is no sound device."
        ui.slider(spot, "Volume", now.volume, self._set_volume, step=0.05, disabled=mute)
        body.cut_top(4)
        ui.heading(body, "Ask about Luck and reactions")
        for side, name in enumerate(self.sides):
            ui.choice(
                ui.field(body, name),
                f"Prompts {side + 1}",
                _PROMPTS,
                now.prompts[side],
                partial(self._set_prompts, side),
                tips=_TIPS,
            )

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.app.change_settings(**{name: value})

    def _set_volume(self, volume: float) -> None:
        if volume != self.app.settings.volume:
            self.app.change_settings(volume=volume)
            self.app.sound.play("dice")

    def _set_prompts(self, side: int, mode: Prompts) -> None:
        self.app.change_settings(prompts=self.app.settings.prompts_with(side, mode))
