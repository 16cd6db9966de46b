"""The models that a scenario deploys, set out as closely as they go."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.content.schema.cards import Unit
from game.content.schema.scenario import entries_of
from game.content.setup import Setup
from game.content.table_geometry import area_of, table_of
from game.geometry.floor import floor_of
from game.geometry.platforms import level_at
from game.geometry.shapes import CHORD, SLACK, Area, Base
from game.geometry.table import Table

Placed = list[tuple[int | None, Base]]
"""Bases with their sides, which is None for a creature."""


class Packing(NamedTuple):
    """Where the models were placed, and which found no room."""

    bases: dict[int, Base]
    """Each placed base, by the model's number in the scenario, which is its id in a battle."""
    left_over: list[Unit]
    """One for each model that found no room, largest first."""

    @property
    def shortage(self) -> str:
        unit = self.left_over[0]
        return f"no room for {unit.name} on its {unit.base:g} mm base"

    @property
    def crowding(self) -> str:
        """Why the two sides do not fit the table together."""
        fitted = len(self.bases)
        found = (
            f"only {fitted} of the two sides' {fitted + len(self.left_over)} models fit the table"
        )
        return f"{found}, with {self.shortage}; enlarge it, or take fewer models"


def pack(setup: Setup, sides: Collection[int] = (0, 1), overflow: bool = True) -> Packing:
    """Places for the sides' models that have no `at`, largest first.

    Each goes in its deployment area or else, with `overflow`, anywhere on the table.
    """
    scenario, rules = setup.scenario, setup.rules
    table = table_of(scenario, rules)
    placed: Placed = []
    waiting: dict[tuple[float, int], list[tuple[int, Unit]]] = defaultdict(list)
    models = [(steps, entry) for steps, entry in entries_of(scenario) for _ in range(entry.count)]
    for number, (steps, entry) in enumerate(models):
        unit, side = setup.cards.units[entry.unit], int(steps[1]) if steps[0] == "sides" else None
        if entry.at:
            placed.append((side, Base(*entry.at, unit.radius, level_at(table, entry.at))))
        elif side is not None and side in sides:
            waiting[unit.radius, side].append((number, unit))

    packing = Packing({}, [])
    everywhere = Area(((0, 0), (table.width, 0), (table.width, table.depth), (0, table.depth)))
    for radius, side in sorted(waiting, reverse=True):
        region = scenario.sides[side].deploy
        areas = [area_of(region, scenario, rules)] if region else []
        spots = _spots(table, areas + [everywhere] * overflow, radius, side, rules.touch, placed)
        for number, unit in waiting[radius, side]:
            if base := next(spots, None):
                packing.bases[number] = base
                placed.append((side, base))
            else:
                packing.left_over.append(unit)
    return packing


def room_in(table: Table, area: Area, radius: float) -> dict[float, BaseGeometry]:
    """Where a base's centre can be, wholly inside the area, on each level that has any room."""
    inside = shapely.Polygon(area.points).buffer(SLACK - radius)
    rooms = {z: floor_of(table, radius, z).room.intersection(inside) for z in table.levels}
    return {z: room for z, room in rooms.items() if not room.is_empty}


def _spots(
    table: Table, areas: list[Area], radius: float, side: int, touch: float, placed: Placed
) -> Iterator[Base]:
    """Bases pushed into the south-west of each area in turn. Add each to `placed` as it comes."""
    for area in areas:
        for z, room in room_in(table, area, radius).items():
            taken = [
                _disc(base, radius if owner == side else radius + touch)
                for owner, base in placed
                if base.z == z
            ]
            room = room.difference(shapely.union_all(taken)) if taken else room
            while not room.is_empty:
                y, x = min(shapely.get_coordinates(room)[:, ::-1].round(6).tolist())
                yield (base := Base(x, y, radius, z))
                room = room.difference(_disc(base, radius))


def _disc(base: Base, margin: float) -> BaseGeometry:
    return shapely.Point(base.centre).buffer((base.radius + margin) * (1 + CHORD))
