"""Asks what each real die of a roll shows."""

from collections.abc import Callable
from functools import partial

from game.art.palette import ACCENT, FAINT, MUTED, PANEL, TEXT, WELL, mix, team_colour
from game.art.picture import plate
from game.battle.narration import name_of
from game.battle.real_table.typed_dice import real_roll
from game.rules.core.state import Roll, State
from game.rules.engine import Faces
from game.ui.battle.real_table.faces import choices_for, die_name, die_picture
from game.ui.kit import Box, Ui, px

_ACROSS = 5


class DiceEntry:
    """The faces given so far for one roll. With the last one, it calls `give`."""

    def __init__(self, state: State, give: Callable[[Faces], None]) -> None:
        assert isinstance(state.waiting, Roll)
        self.state, self.give = state, give
        self.dice = state.waiting.dice(state)
        self.box = state.battlefield.rules.dice
        self.faces: list[int] = []

    @property
    def wanted(self) -> str:
        """Which die is asked for next."""
        count = f" ({len(self.faces) + 1} of {len(self.dice)})" * (len(self.dice) > 1)
        return f"{die_name(self.dice[len(self.faces)])}{count}"

    def build(self, ui: Ui, rect: Box, by_the_program: Faces | None) -> None:
        roll, state = real_roll(self.state), self.state
        assert roll is not None
        colour = ACCENT if roll.model is None else team_colour(state.models[roll.model].side)
        body = ui.panel(rect, pad=10, edge=colour)
        title = "Roll" if roll.model is None else f"Roll for {name_of(state, roll.model)}"
        ui.text(body.cut_top(24, 2), title, 20, colour, face="title")
        ui.paragraph(body, roll.purpose, 15, gap=4)
        self._so_far(ui, body.cut_top(36, 6))
        back, auto = body.cut_bottom(32, 4).columns(2, gap=6)
        nothing = "No die has been given yet." * (not self.faces)
        ui.button(back, "Last die", self.faces.pop, key="backspace", disabled=nothing, size=15)
        if by_the_program is not None:
            rest = (*self.faces, *by_the_program[len(self.faces) :])
            tip = "Have the program roll the dice that you have not given."
            ui.button(auto, "Roll for me", partial(self.give, rest), key="return", tip=tip, size=15)
        ui.text(body.cut_top(20, 3), f"{self.wanted}: what does it show?", 15, ACCENT, face="bold")
        self._choices(ui, body)

    def _so_far(self, ui: Ui, row: Box) -> None:
        size = min(row.units[1], row.units[0] / len(self.dice) - 2)
        for place, die in enumerate(self.dice):
            spot, given = row.cut_left(size, 2).centred(size, size), place < len(self.faces)
            edge = ACCENT if place == len(self.faces) else None
            ui.image(spot, plate(spot.size, WELL, edge, px(5)), tip=die_name(die))
            face = self.faces[place] if given else None
            ui.image(spot, die_picture(die, face, self.box, spot.w - px(4)))

    def _choices(self, ui: Ui, body: Box) -> None:
        choices = choices_for(self.dice[len(self.faces)], self.box)
        with ui.scroll(body, "Faces") as column:
            cells = column.grid(len(choices), _ACROSS, 62, 3)
            for cell, (index, face, key) in zip(cells, choices, strict=True):
                ui.image(cell, plate(cell.size, mix(PANEL, TEXT, 0.1), FAINT, px(5)))
                label, take = f"Face: {face.words}", partial(self._take, index)
                ui.area(cell, label, take, key=key, tip=face.words.capitalize())
                ui.text(cell.cut_bottom(17, 0), key.upper(), 13, MUTED, face="bold", align="centre")
                ui.image(cell, face.picture(min(cell.size) - px(3)))

    def _take(self, face: int) -> None:
        if len(self.faces) + 1 < len(self.dice):
            self.faces.append(face)
        else:
            self.give((*self.faces, face))
