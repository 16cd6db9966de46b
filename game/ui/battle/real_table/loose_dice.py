"""A tray for dice that no rule asks for. What they show changes nothing in the battle."""

from functools import partial
from random import Random

import pygame

from game.art.dice import face_words, tumbling
from game.art.palette import FAINT, MUTED
from game.art.picture import stamp
from game.content.schema.ruleset import Dice
from game.content.schema.words import Icon
from game.rules.core.dice import FLIP, Die, dice_set
from game.ui.battle.playback.player import TUMBLE
from game.ui.battle.real_table.faces import die_name, die_picture, face_of
from game.ui.kit import Box, Ui, px
from game.ui.kit.dialogs import Dialog

MOST_DICE = 20
_FELT, _RIM = (30, 44, 34), (92, 68, 42)


class LooseDice(Dialog):
    title = "Dice tray"
    size = (800, 470)

    def __init__(self, box: Dice) -> None:
        self.box, self.rng = box, Random()
        rules = dice_set(box)
        numbered = (Die("number", sides) for sides in (6, 12, 20))
        self.kinds = (
            rules.skill_die,
            rules.armour_die,
            *rules.effect_dice(box.effect),
            FLIP,
            *numbered,
        )
        self.dice: list[Die] = []
        self.faces: list[int | None] = []
        """What each die shows, or None until it has been rolled."""
        self._rolling: range = range(0)
        self._age = TUMBLE

    @property
    def moving(self) -> bool:
        return self._age < TUMBLE

    @property
    def result(self) -> str:
        """Like `Skill die: 7. d6: 2, 5. Icons: 2 damage, star`."""
        numbers: dict[str, list[str]] = {}
        icons: list[Icon] = []
        effects = self.box.effect.items()
        rolled = [(d, f) for d, f in zip(self.dice, self.faces, strict=True) if f is not None]
        for die, face in rolled:
            if sides := next((each for kind, each in effects if kind == die.name), None):
                icons += sides[face]
            else:
                numbers.setdefault(die_name(die), []).append(face_of(die, face, self.box).words)
        parts = [f"{name}: {', '.join(shown)}" for name, shown in numbers.items()]
        if any(die.name in self.box.effect for die, _ in rolled):
            parts.append(f"Icons: {face_words(tuple(icons)).replace(' and ', ', ')}")
        return ". ".join(parts)

    def update(self, seconds: float) -> None:
        if self.moving:
            self._age += seconds * self.app.settings.animation_speed
            self.refresh()

    def build_body(self, ui: Ui, body: Box) -> None:
        full = f"The tray holds {MOST_DICE} dice." * (len(self.dice) == MOST_DICE)
        cells = body.cut_top(76).columns(len(self.kinds), gap=4)
        for cell, die, key in zip(cells, self.kinds, "1234567890", strict=False):
            name, add = die_name(die), partial(self._add, die)
            ui.area(cell, f"Add {name}", add, key=key, tip=f"Add: {name}", disabled=full)
            caption = name.removesuffix(" die")
            ui.text(cell.cut_bottom(20, 0), caption, 14, MUTED, align="centre")
            ui.image(cell, die_picture(die, None, self.box, px(50)))
        row, empty = body.cut_bottom(38), "Add some dice first." * (not self.dice)
        roll = partial(self._roll, range(len(self.dice)))
        ui.button(row.cut_right(170), "Roll", roll, key="space", style="primary", disabled=empty)
        ui.button(row.cut_right(150), "Clear", self._clear, key="backspace", disabled=empty)
        ui.button(row.cut_left(130), "Close", self.close, key="escape")
        ui.text(
            body.cut_bottom(44, 4), "" if self.moving else self.result, 16, face="bold", wrap=True
        )
        self._felt(ui, ui.panel(body, pad=8, fill=_FELT, edge=_RIM))

    def _felt(self, ui: Ui, felt: Box) -> None:
        if not self.dice:
            ui.text(felt, "Click the dice above to add them.", 16, FAINT, align="centre")
        for place, cell in enumerate(felt.grid(len(self.dice), MOST_DICE // 2, 72, 2)):
            again = partial(self._roll, range(place, place + 1))
            ui.area(cell, f"Die {place + 1}", again, tip="Roll only this one.")
            ui.canvas(cell, partial(self._paint, place))

    def _paint(self, place: int, target: pygame.Surface, cell: Box) -> None:
        picture = die_picture(self.dice[place], self.faces[place], self.box, px(58))
        progress = min(self._age / TUMBLE, 1) if place in self._rolling else 1
        stamp(target, tumbling(picture, progress, place), cell.center)

    def _add(self, die: Die) -> None:
        self.dice.append(die)
        self.faces.append(None)

    def _clear(self) -> None:
        self.dice, self.faces = [], []

    def _roll(self, places: range) -> None:
        for place in places:
            self.faces[place] = self.rng.randrange(self.dice[place].sides)
        self._rolling, self._age = places, 0
        self.app.sound.play("dice")
