"""Tables, cards and forces, as the screens before a battle show them."""

from collections.abc import Sequence

import pygame

from game.art.camera import Camera
from game.art.cards.faces import card_picture, weapon_strip
from game.art.models.figures import draw_model, entry_figure, figure_for, portrait
from game.art.palette import ACCENT, BAD, LINE, MUTED, WELL
from game.art.picture import plate, stamp
from game.art.table.markers import (
    Token,
    draw_area,
    draw_deployment,
    token_of,
    token_sprite,
    zone_colour,
)
from game.art.table.painter import thumbnail
from game.battle.battle import Battle
from game.content.equipment import kit_text, model_cost
from game.content.library import Library
from game.content.schema.cards import Cards, ForceEntry
from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import Scenario
from game.content.setup import Setup
from game.content.table_geometry import area_of
from game.content.text.objectives import objective_text
from game.rules.objectives.kinds import rings
from game.ui.kit import Box, Ui, px


def show_table(ui: Ui, box: Box, setup: Setup) -> None:
    """The terrain, with the deployment areas and objectives on it."""
    scenario = setup.scenario
    picture = thumbnail(scenario, box.size).copy()
    camera = Camera(scenario.table.width, scenario.table.depth, picture.get_rect())
    for number, side in enumerate(scenario.sides):
        if side.deploy:
            area = area_of(side.deploy, scenario, setup.rules)
            draw_deployment(picture, camera, area.points, number)
    place = ui.image(box, picture)
    for zone in scenario.zones:
        draw_area(picture, camera, [zone.points], zone_colour(zone), 0.16)
        corners = [pygame.Rect(camera.to_screen(point), (1, 1)) for point in zone.points]
        ui.tip(corners[0].unionall(corners).move(place.topleft), zone.name)
    for kind, at, tip in _spots(scenario):
        spot = stamp(picture, token_sprite(kind, px(20)), camera.to_screen(at))
        ui.tip(spot.move(place.topleft), tip)


def show_position(ui: Ui, box: Box, battle: Battle) -> None:
    """The table as the battle stands."""
    scenario = battle.setup.scenario
    picture = thumbnail(scenario, box.size).copy()
    camera = Camera(scenario.table.width, scenario.table.depth, picture.get_rect())
    for _, ring in rings(battle.state):
        stamp(picture, token_sprite("objective", px(20)), camera.to_screen(ring.centre))
    for model in battle.state.on_table():
        figure, radius = figure_for(model.profile), camera.pixels(model.base.radius)
        draw_model(picture, figure, model.side, camera.to_screen(model.base.centre), radius)
    ui.image(box, picture)


def _spots(scenario: Scenario) -> list[tuple[Token, tuple[float, float], str]]:
    markers = [
        (token_of(marker), marker.at, marker.name or "A marker") for marker in scenario.markers
    ]
    goals = [
        (token_of(goal), at, objective_text(goal, scenario))
        for goal in scenario.objectives
        if (at := getattr(goal, "at", None))
    ]
    return [*markers, *goals]


def show_card(ui: Ui, column: Box, library: Library, section: str, card_id: str) -> None:
    """Cut a card off `column`, and under a unit its weapons."""
    cards, rules = library.cards, library.rules
    pictures = [card_picture(section, card_id, cards, rules, column.w)]
    for weapon in cards.units[card_id].weapons if section == "units" else ():
        pictures.append(weapon_strip(cards.weapons[weapon], rules, column.w))
    for picture in pictures:
        ui.image(column.cut_top(picture.surface.height / Box.scale, 4), picture)


def show_meter(ui: Ui, bar: Box, share: float) -> None:
    """A bar that fills up, and turns red past full."""
    image = plate(bar.size, WELL, LINE, px(4)).copy()
    full = plate(bar.size, ACCENT if share <= 1 else BAD, None, px(4))
    image.blit(full, (0, 0), (0, 0, round(bar.w * min(share, 1)), bar.h))
    ui.image(bar, image)


def entry_name(entry: ForceEntry, cards: Cards) -> str:
    return f"{entry.count} × " * (entry.count > 1) + (entry.name or cards.units[entry.unit].name)


def entry_portrait(entry: ForceEntry, cards: Cards, side: int, size: int) -> pygame.Surface:
    return portrait(entry_figure(entry, cards), side, size)


def show_roster(
    ui: Ui, column: Box, entries: Sequence[ForceEntry], cards: Cards, rules: Ruleset, side: int
) -> None:
    """Two entries to a row, each with its kit and cost as a tooltip."""
    for entry, cell in zip(entries, column.grid(len(entries), 2, 30, gap=2), strict=True):
        name, cost = entry_name(entry, cards), entry.count * model_cost(entry, cards, rules)
        tip = f"{name}, {cost} caps\n{kit_text(entry, cards)}"
        ui.image(cell.cut_left(30, 4), entry_portrait(entry, cards, side, px(30)), tip=tip)
        ui.text(cell, name, 14, MUTED, tip=tip)
