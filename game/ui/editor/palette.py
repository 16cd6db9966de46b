"""What can be put on the table, as tiles to pick from. The terrain is in `assets/editor.yaml`."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

import pygame
import yaml

from game.art import icons, svg
from game.art.models.figures import team_emblem
from game.art.palette import ACCENT, PAPER, TEXT, shade
from game.art.table.grounds import GROUNDS
from game.art.table.markers import Token, token_of, token_sprite
from game.art.table.terrain import props_of
from game.content.folders import ASSETS
from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import (
    OBJECTIVE_KINDS,
    BaseObjective,
    Marker,
    Region,
    Scenario,
    TableSize,
    Terrain,
    Zone,
    new_objective,
)
from game.content.schema.words import GroundName
from game.content.text.objectives import wording
from game.content.text.phrases import joined
from game.geometry.shapes import Point
from game.ui.editor import tools
from game.ui.editor.draft import ScenarioDraft
from game.ui.editor.elements import added
from game.ui.editor.shapes import WallRun
from game.ui.kit import Box, Ui, px


class Tile(NamedTuple):
    label: str
    picture: Callable[[int], pygame.Surface]
    tool: Callable[[ScenarioDraft], tools.Tool]
    tip: str


def terrain_text(kind: str, rules: Ruleset) -> str:
    """What a kind of terrain does, from the ruleset."""
    does = dict(next(effects for name, effects in rules.terrain.items() if name == kind))
    words = {
        "blocks_sight": "blocks sight",
        "blocks_movement": "blocks movement",
        "cover": "gives cover",
        "difficult": "is difficult ground",
    }
    said = joined([text for key, text in words.items() if does[key]] or ["changes nothing"])
    more = {"platform": " Models can climb it.", "door": " A lock or a terminal can open it."}
    return f"A {kind} {said}.{more.get(kind, '')}"


def show_palette(
    ui: Ui, box: Box, draft: ScenarioDraft, chosen: str | None, choose: Callable[[Tile], object]
) -> None:
    with ui.scroll(box, "Palette") as column:
        for heading, tiles in _groups(draft).items():
            ui.heading(column, heading)
            for tile, cell in zip(tiles, column.grid(len(tiles), 4, 50, gap=3), strict=True):
                pick, selected = partial(choose, tile), tile.label == chosen
                ui.button(cell, tile.label, pick, text=" ", tip=tile.tip, selected=selected)
                inside = cell.inset(1, 2)
                colour = ACCENT if selected else TEXT
                ui.text(inside.cut_bottom(15, 0), tile.label, 12, colour, align="centre")
                ui.image(inside, tile.picture(px(29)))
            column.cut_top(0, 3)


def _groups(draft: ScenarioDraft) -> dict[str, list[Tile]]:
    runs, pieces, ground = [], [], draft.scenario.table.ground
    for label, written in _terrain()["runs"].items():
        look = {key: value for key, value in written.items() if key != "thickness"}
        sample = Terrain(**look, points=WallRun((5, 5), (6.8, 5.6), written["thickness"]).points)
        tool = partial(tools.WallTool, sample=sample, thickness=written["thickness"])
        tip = terrain_text(sample.kind, draft.rules)
        runs.append(Tile(label, partial(_swatch, sample, ground), tool, tip))
    for label, written in _terrain()["pieces"].items():
        points = [(x + 5, y + 5) for x, y in written["points"]]
        sample = Terrain.model_validate({**written, "points": points})
        place = partial(tools.PlaceTool, key="terrain", thing=sample)
        tip = terrain_text(sample.kind, draft.rules)
        pieces.append(Tile(label, partial(_swatch, sample, ground), place, tip))
    outline = Tile("Outline", _icon("edit"), tools.OutlineTool, "Any shape, corner by corner.")
    return {
        "Draw end to end": [*runs, outline],
        "Pieces": pieces,
        "Mission": [*_spots(), *_areas(draft)],
    }


def _spots() -> list[Tile]:
    def tile(label: str, token: Token, key: str, thing: Any, tip: str) -> Tile:
        place = partial(tools.PlaceTool, key=key, thing=thing)
        return Tile(label, partial(token_sprite, token), place, tip)

    at = 0.0, 0.0
    goals = [new_objective(kind, at=at) for kind in OBJECTIVE_KINDS if kind.placed_as() == "point"]
    lock, terminal = Marker(skill="lockpick", at=at), Marker(skill="computers", at=at)
    return [
        *[
            tile(wording(goal).title, token_of(goal), "objectives", goal, _tip(goal))
            for goal in goals
        ],
        tile("Site", "face_down", "sites", at, "Where an event puts a creature or a drop."),
        tile("Cache", "crate", "markers", Marker(at=at), "A marker to search."),
        tile("Lock", "lock", "markers", lock, "A marker to pick. It can open a door."),
        tile("Terminal", "terminal", "markers", terminal, "A marker to hack. It can open a door."),
    ]


def _areas(draft: ScenarioDraft) -> list[Tile]:
    def drag(make: tools.Make) -> Callable[[ScenarioDraft], tools.Tool]:
        return partial(tools.AreaTool, make=make)

    def zone(scenario: Scenario, points: tuple[Point, ...]) -> tools.Made:
        return added(scenario, "zones", Zone(type="close", points=points))

    def objective(kind: type[BaseObjective]) -> Tile:
        goal = new_objective(kind, to=Region.model_validate({"edge": "north"}))
        tool = drag(partial(tools.objective_area, kind))
        return Tile(wording(goal).title, partial(token_sprite, "exit"), tool, _tip(goal))

    tiles = [
        *[objective(kind) for kind in OBJECTIVE_KINDS if kind.placed_as() == "area"],
        Tile(
            "Zone", _icon("radiation"), drag(zone), "Close, open, hazardous or irradiated ground."
        ),
    ]
    for number, side in enumerate(draft.scenario.sides):
        tool, tip = drag(partial(tools.deployment, number)), f"Where {side.name} deploys."
        tiles.append(Tile(f"Deploy {number + 1}", partial(team_emblem, number), tool, tip))
    return tiles


def _icon(name: str) -> Callable[[int], pygame.Surface]:
    return lambda size: icons.icon(name, size - size // 6, PAPER)


@cache
def _terrain() -> dict[str, dict[str, dict[str, Any]]]:
    return dict(yaml.safe_load((ASSETS / "editor.yaml").read_bytes()))


@lru_cache(maxsize=128)
def _swatch(piece: Terrain, ground: GroundName, height: int) -> pygame.Surface:
    xs, ys = zip(*piece.points, strict=True)
    down = max(max(ys) - min(ys), (max(xs) - min(xs)) / 1.6) * 1.25
    view = (min(xs) + max(xs)) / 2 - down * 0.8, -(min(ys) + max(ys) + down) / 2, down * 1.6, down
    props = props_of([piece], TableSize(width=10, depth=6, ground=ground))
    body = svg.box(view, down / 10, shade(GROUNDS[ground].colour, -0.25))
    body += "".join(prop.body for prop in props if prop.layer)
    return svg.render(body, (round(height * 1.6), height), view)


def _tip(goal: BaseObjective) -> str:
    return f"An objective: {wording(goal).tip}."
