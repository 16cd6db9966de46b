"""The picture that `wasteland sight --picture` writes. It needs no display."""

import io
from pathlib import Path

import pygame

from game.art.camera import Camera
from game.art.lettering import tag
from game.art.models.figures import draw_model, figure_for
from game.art.palette import ACCENT, GOOD, ROOM
from game.art.picture import stamp
from game.art.table.markers import draw_line
from game.art.table.painter import TablePainter
from game.battle.narration import name_of
from game.content.editing.saving import fingerprint, write_file
from game.content.errors import BadInput, Problem
from game.geometry.sight import sight_line
from game.printing.hidden_display import open_hidden_display
from game.rules.core.measuring import covers
from game.rules.core.state import State

SIZE = 1400
FORMATS = (".png", ".jpg", ".jpeg")


def save_sight_picture(state: State, path: Path) -> None:
    """Save the table with a line between each pair in sight, dashed if either has cover."""
    if path.suffix.lower() not in FORMATS:
        raise BadInput(Problem(path, None, "a picture's name must end in .png or .jpg"))
    seen = fingerprint(path)
    open_hidden_display()
    table = state.table
    shrink = SIZE / max(table.width, table.depth)
    picture = pygame.Surface((round(table.width * shrink), round(table.depth * shrink)))
    picture.fill(ROOM)
    camera = Camera(table.width, table.depth, picture.get_rect())
    TablePainter(state.battlefield.scenario.table, state.battlefield.scenario.terrain).draw(
        picture, camera
    )
    models = state.on_table()
    for a, b in ((a, b) for a in models for b in models if a.side < b.side):
        if line := sight_line(table, a.base, b.base):
            covered = covers(state, a.base, b.base, b.side) or covers(state, b.base, a.base, a.side)
            draw_line(picture, camera, line, ACCENT if covered else GOOD, dashed=bool(covered))
    for model in models:
        figure, radius = figure_for(model.profile), camera.pixels(model.base.radius)
        x, y = camera.to_screen(model.base.centre)
        draw_model(picture, figure, model.side, (x, y), radius)
        stamp(picture, tag(name_of(state, model.id), 13), (x, y + radius + 13))
    data = io.BytesIO()
    pygame.image.save(picture, data, path.name)
    write_file(path, data.getvalue(), seen=seen, loader=None)
