"""Mines: laying one, when it goes live, and what sets it off.

Rulebook: "Mines".
"""

from itertools import pairwise
from math import dist

from msgspec.structs import replace

from game.content.schema.abilities import verbs
from game.geometry.shapes import Base, Path, closest_point
from game.rules.abilities.triggers import ApplyEffects, Cause
from game.rules.core.events import MineChanged
from game.rules.core.measuring import is_open_to, within
from game.rules.core.situation import Situation
from game.rules.core.state import Mine, Model, State, Step

MOST_MINES = 40
"""On the table at once. No more are laid."""


def lay_mine(state: State, layer: Model, place: Base, effect: verbs.LayMine, name: str) -> None:
    if len(state.mines) < MOST_MINES:
        circle = place._replace(radius=state.battlefield.sticks[effect.within])
        state.mines += (Mine(name, layer.id, circle, effect.mine),)
        state.emit(MineChanged(state.mines[-1], "laid", layer.id))


def arm_mines(state: State) -> None:
    for mine in state.mines:
        if not mine.is_live:
            state.emit(MineChanged(replace(mine, is_live=True), "live", mine.layer))
    state.mines = tuple(replace(mine, is_live=True) for mine in state.mines)


def mines_met(state: State, model: Model, start: Base, path: Path, end: Base) -> list[Mine]:
    """The mines that a move would set off, in order. With no path, the model activates at `end`."""
    legs = list(pairwise((start.centre, *path))) if start.z == end.z else []
    mines = [m for m in state.mines if m.is_live and state.models[m.layer].side != model.side]
    met: dict[int, Mine] = {}
    for leg in legs or [(end.centre, end.centre)]:
        for number in sorted(range(len(mines)), key=lambda n: dist(leg[0], mines[n].circle.centre)):
            mine = mines[number]
            if _sets_off(state, mine, end.at(closest_point(*leg, mine.circle.centre))):
                met.setdefault(number, mine)
    return list(met.values())


def _sets_off(state: State, mine: Mine, base: Base) -> bool:
    return within(mine.circle, base, 0.0) and is_open_to(state, mine.circle, base)


class CheckMines(Step, frozen=True, tag="CheckMines"):
    """Sets off the next mine that the model met along its path or, with none, where it stands."""

    model: int
    start: Base
    path: Path
    end: Base

    def run(self, state: State) -> None:
        model = state.models[self.model]
        met = mines_met(state, model, self.start, self.path, self.end)
        if met and model.place == "table":
            mine, left = met[0], list(state.mines)
            left.remove(mine)
            state.mines = tuple(left)
            state.emit(MineChanged(mine, "set_off", model.id))
            cause = Cause(mine.name, mine.layer, model.id, Situation(other=model.id))
            state.push(ApplyEffects(mine.effects, cause), self)
