"""Whether all that a scenario puts on the table has a place there."""

from collections.abc import Iterator

import shapely

from game.content.deployment_packing import pack, room_in
from game.content.errors import Fault, KeyPath
from game.content.schema.scenario import Region, Scenario, entries_of
from game.content.setup import Setup
from game.content.table_geometry import area_of, table_of
from game.geometry.movement import standing_fault
from game.geometry.platforms import level_at
from game.geometry.shapes import SLACK, Base, Point, gap
from game.geometry.table import Table


def placement_faults(setup: Setup) -> Iterator[Fault]:
    scenario = setup.scenario
    table = table_of(scenario, setup.rules)
    for index, piece in enumerate(scenario.terrain):
        if not table.polygons[index].intersects(shapely.box(0, 0, table.width, table.depth)):
            yield Fault(("terrain", index), f"this {piece.kind} is {_off(table)}")
    for steps, what, at, may_be_walled in _points(scenario):
        if fault := _point_fault(table, at, may_be_walled):
            yield Fault(steps, f"this {what} is {fault}")
    for index, goal in enumerate(scenario.objectives):
        to: Region | None = getattr(goal, "to", None)
        if to and not room_in(table, area_of(to, scenario, setup.rules), 0.25):
            message = "no model can stand in this area; move it, or make it larger"
            yield Fault(("objectives", index, "to"), message)

    placed: list[Base] = []
    waiting: set[int] = set()
    for steps, entry in entries_of(scenario):
        unit = setup.cards.units[entry.unit]
        who = entry.name or unit.name
        if entry.at is None and steps[0] == "creatures":
            yield Fault(steps, f"{who} has no place; give each creature 'at: [x, y]'")
        elif entry.at is None:
            waiting.add(int(steps[1]))
        elif entry.count > 1:
            message = f"{entry.count} models cannot share one 'at'; give each an entry of its own"
            yield Fault((*steps, "count"), message)
        else:
            base = Base(*entry.at, unit.radius, level_at(table, entry.at))
            if fault := _base_fault(table, base, placed):
                yield Fault((*steps, "at"), f"{who} at ({base.x:g}, {base.y:g}) {fault}")
            placed.append(base)

    homeless = [number for number in sorted(waiting) if scenario.sides[number].deploy is None]
    for number in homeless:
        fix = "add 'deploy: {edge: south, depth: red}', or give each model 'at'"
        yield Fault(
            ("sides", number), f"{scenario.sides[number].name} has nowhere to deploy; {fix}"
        )
    yield from _room_faults(setup, waiting.difference(homeless))


def _room_faults(setup: Setup, sides: set[int]) -> Iterator[Fault]:
    """Each side must fit its own area, and both together the table."""
    faults = []
    for number in sorted(sides):
        packing = pack(setup, [number], overflow=False)
        if packing.left_over:
            fitted, name = len(packing.bases), setup.scenario.sides[number].name
            found = (
                f"only {fitted} of {name}'s {fitted + len(packing.left_over)} models fit its area"
            )
            fix = f"{packing.shortage}; enlarge it, or take fewer models"
            faults.append(Fault(("sides", number, "deploy"), f"{found}, with {fix}"))
    yield from faults
    if len(sides) == 2 and not faults and (packing := pack(setup)).left_over:
        yield Fault(("table",), packing.crowding)


def _points(scenario: Scenario) -> Iterator[tuple[KeyPath, str, Point, bool]]:
    for index, marker in enumerate(scenario.markers):
        yield ("markers", index, "at"), "marker", marker.at, False
    for index, site in enumerate(scenario.sites):
        yield ("sites", index), "site", site, False
    for index, goal in enumerate(scenario.objectives):
        if at := getattr(goal, "at", None):
            # A well or a statue can be held from beside it.
            yield ("objectives", index, "at"), "objective", at, goal.ring is not None


def _off(table: Table) -> str:
    return f"off the table; keep x from 0 to {table.width:g} and y from 0 to {table.depth:g}"


def _point_fault(table: Table, at: Point, may_be_walled: bool) -> str | None:
    if at[0] > table.width or at[1] > table.depth:
        return _off(table)
    if may_be_walled:
        return None
    z = level_at(table, at)
    for index in shapely.contains_xy(table.polygons, *at).nonzero()[0] if table.pieces else ():
        piece = table.pieces[index]
        # A lock may sit on the door that it opens.
        if piece.blocks_movement and piece.rises_above(z) and piece.kind != "door":
            return f"in a {piece.kind}; move it onto open ground"
    return None


def _base_fault(table: Table, base: Base, placed: list[Base]) -> str | None:
    clear = f'its base needs {base.radius:.2f}" clear on every side'
    fault = standing_fault(table, base)
    if fault == "edge":
        edge = "platform" if base.z else "table"
        return f"is not wholly on the {edge}; move it: {clear}"
    if fault:
        return f"is in a {fault}; move it: {clear}"
    if any(other.z == base.z and gap(base, other) < -SLACK for other in placed):
        return f"overlaps another model; move it: {clear}"
    return None
