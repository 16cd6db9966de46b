"""Correcting the battle: pick a model, put it somewhere, and set its numbers and conditions."""

import math
from collections.abc import Callable
from functools import partial

import pygame

from game.art.palette import ACCENT, BAD, MUTED, TEXT, team_colour
from game.art.table.markers import draw_ring
from game.battle.battle import Battle
from game.battle.narration import name_of
from game.battle.real_table.directions import place_text
from game.geometry.shapes import Point, between, gap
from game.rules import corrections, engine
from game.rules.core.state import Model, State
from game.rules.corrections import Correction, PutModel, SetCondition, SetTally, SetTurn, TakeOff
from game.rules.corrections.tallies import Tally, tallies_of
from game.ui.battle.previews.preview import Tag
from game.ui.battle.table.board import Board
from game.ui.battle.table.overlay import draw_tags
from game.ui.kit import Box, Ui, px

_TURNS: dict[corrections.TurnToken, str] = {"unused": "Unused", "ready": "Ready", "used": "Used"}
_SNAP = 4
"""A base that is put within so many pixels of another is put touching it."""


class Corrector:
    """`make` plays a correction, or tells the player why not."""

    def __init__(self, battle: Battle, board: Board, make: Callable[[Correction], None]) -> None:
        self.battle, self.board, self.make = battle, board, make
        self.side = battle.human_seats[0].side
        self.picked: int | None = None

    @property
    def state(self) -> State:
        return self.battle.state

    @property
    def model(self) -> Model | None:
        """The picked model, unless an undo has taken back its arrival."""
        models = self.state.models
        return None if self.picked is None or self.picked >= len(models) else models[self.picked]

    @property
    def advice(self) -> str:
        if self.model:
            return f"Click where {self.model.name} stands on the real table, or pick another model."
        return "Click a model to correct, on the table or in the roster."

    def put_at(self, point: Point) -> PutModel | None:
        """The correction that a click here would make, if it would not pick another model."""
        model, under = self.model, self.board.model_at(self.state, point)
        if model is None or under not in (None, model):
            return None
        base = model.base.at(point)
        others = [other.base for other in self.state.on_table() if other is not model]
        nearest = min(others, key=partial(gap, base), default=None)
        if nearest and gap(base, nearest) < px(_SNAP) / self.board.camera.scale:
            share = (base.radius + nearest.radius) / math.dist(nearest.centre, point)
            point = between(nearest.centre, point, share)
        return PutModel(self.side, model.id, point)

    def click(self, point: Point) -> None:
        if put := self.put_at(point):
            self.make(put)
        elif under := self.board.model_at(self.state, point):
            self.picked = under.id

    def draw(self, target: pygame.Surface, cursor: Point | None) -> None:
        """Ring the picked model, and show it at the cursor with its distance from the edges."""
        model, camera = self.model, self.board.camera
        if model and model.place == "table":
            draw_ring(target, camera, model.base.centre, model.base.radius + 0.25, ACCENT, 3)
        if model and cursor and (put := self.put_at(cursor)):
            base, refusal = put.base(self.state), engine.why_not(self.state, put)
            self.board.draw_ghost(target, self.state, model, base)
            words = refusal or place_text(self.state, put.at)
            draw_tags(target, camera, [Tag(base, words, BAD if refusal else TEXT)])

    def build(self, ui: Ui, rect: Box) -> None:
        body, model = ui.panel(rect, pad=10, edge=ACCENT), self.model
        head = body.cut_top(28, 6)
        if model is None:
            ui.text(head, "Correct the battle", 20, ACCENT, face="title")
        else:
            unpick = partial(setattr, self, "picked", None)
            ui.button(head.cut_right(72), "Score", unpick, tip="Correct the score.", size=15)
            name = name_of(self.state, model.id)
            ui.text(head, name, 20, team_colour(model.side), face="title")
        with ui.scroll(body, f"Corrections {self.picked}") as column:
            if model and model.place == "table":
                self._turn(ui, column.cut_top(28, 5), model)
            for tally in tallies_of(self.state, model.id if model else None).values():
                self._tally(ui, column.cut_top(28, 3), tally)
            if model and model.place == "table":
                self._conditions(ui, column, model)
            else:
                column.cut_top(4, 0)
                ui.paragraph(column, self.advice, 15, MUTED)

    def _turn(self, ui: Ui, row: Box, model: Model) -> None:
        off = TakeOff(self.side, model.id)
        refusal, tip = engine.why_not(self.state, off), "Make it a casualty. Nobody scores for it."
        spot, take_off = row.cut_right(84), partial(self.make, off)
        ui.button(spot, "Take off", take_off, style="danger", tip=tip, disabled=refusal, size=15)
        ui.choice(
            row,
            "Turn",
            _TURNS,
            model.turn,
            partial(self._set_turn, model),
            disabled=engine.why_not(self.state, SetTurn(self.side, model.id, "used")),
        )

    def _tally(self, ui: Ui, row: Box, tally: Tally) -> None:
        def change(value: int) -> None:
            self.make(SetTally(self.side, self.model.id if self.model else None, tally.key, value))

        def typed(text: str) -> None:
            try:
                value = int(text)
            except ValueError:
                ui.app.toast(f"{tally.name} is a whole number, such as 2.", bad=True)
            else:
                change(value)

        spot, limits = row.cut_right(116), (tally.least, tally.most)
        middle = ui.stepper(spot, tally.name, tally.value, change, *limits, text="")
        ui.entry(middle, tally.name, str(tally.value), done=typed, limit=5)
        ui.text(row, tally.name, 15)

    def _conditions(self, ui: Ui, column: Box, model: Model) -> None:
        statuses = sorted(
            corrections.conditions_for(self.state, model).values(), key=lambda each: each.card.name
        )
        column.cut_top(4, 0)
        ui.heading(column, "Conditions")
        for cell, status in zip(column.grid(len(statuses), 2, 26, 2), statuses, strict=True):
            held = status.id in model.profile.conditions
            change = SetCondition(self.side, model.id, status.id, not held)
            ui.toggle(
                cell,
                f"Condition: {status.id}",
                held,
                partial(self._set_condition, model, status.id),
                text=status.card.name,
                disabled=engine.why_not(self.state, change),
            )

    def _set_turn(self, model: Model, turn: corrections.TurnToken) -> None:
        if turn != model.turn:
            self.make(SetTurn(self.side, model.id, turn))

    def _set_condition(self, model: Model, condition: str, held: bool) -> None:
        self.make(SetCondition(self.side, model.id, condition, held))
