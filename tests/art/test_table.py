import math
from pathlib import Path
from random import Random

import numpy as np
import pygame
import pytest
from PIL import Image

from game.art.camera import Camera
from game.art.palette import STICK_COLOURS, lightness
from game.art.table.grounds import GROUNDS
from game.art.table.painter import TablePainter, thumbnail
from game.art.table.terrain import LOOKS, look_of
from game.content.library import load_library
from game.content.schema.scenario import TableSize, Terrain
from game.content.schema.words import GROUNDS as GROUND_NAMES

VIEW = pygame.Rect(40, 20, 500, 400)
ELL = [(2, 2), (9, 2), (9, 2.5), (2.5, 2.5), (2.5, 9), (2, 9)]
EVERY_LOOK = [(kind, look) for kind, looks in LOOKS.items() for look in looks]


def table(side, **look):
    return TableSize(width=side, depth=side, **look)


def bar(width, depth):
    return [(2, 2), (2 + width, 2), (2 + width, 2 + depth), (2, 2 + depth)]


def shot(painter, camera):
    target = pygame.Surface((600, 450))
    painter.draw(target, camera)
    return pygame.surfarray.array3d(target).astype(int)


def test_north_is_up_and_pixels_convert_back():
    camera = Camera(36, 24, VIEW)
    assert camera.to_screen((0, 24))[1] < camera.to_screen((0, 0))[1]
    assert all(VIEW.collidepoint(camera.to_screen(corner)) for corner in ((0, 0), (36, 24)))
    assert camera.to_table(camera.to_screen((5, 7))) == pytest.approx((5, 7))


def test_zooming_keeps_the_point_under_the_cursor_and_ends_on_the_whole_table():
    camera = Camera(36, 24, VIEW)
    fitted, cursor = camera.state, camera.to_screen((3, 22))
    for _ in range(3):
        camera.zoom(1.3, cursor)
        assert camera.to_screen((3, 22)) == pytest.approx(cursor, abs=2)
    camera.pan(1e6, 1e6)
    assert VIEW.collidepoint(camera.to_screen((0, 24)))
    camera.zoom(0.01)
    assert camera.state == fitted


@pytest.mark.parametrize(("kind", "look"), EVERY_LOOK)
def test_every_look_shows_all_of_an_awkward_shape_and_nothing_far_from_it(app, kind, look):
    piece = Terrain(kind=kind, look=look, points=ELL, height="red" if kind == "platform" else None)
    camera = Camera(12, 12, VIEW)
    change = abs(
        shot(TablePainter(table(12), [piece]), camera) - shot(TablePainter(table(12)), camera)
    )
    for point, painted in (((8.5, 2.25), True), ((2.25, 8.5), True), ((6, 6), False)):
        x, y = map(round, camera.to_screen(point))
        assert (change[x - 6 : x + 6, y - 6 : y + 6].mean() > 8) == painted


@pytest.mark.parametrize("ground", GROUND_NAMES)
def test_black_and_yellow_sticks_show_on_every_ground(app, ground):
    picture = TablePainter(table(12, ground=ground)).picture(10)
    mean = lightness(pygame.transform.average_color(picture, (10, 10, 110, 110))[:3])
    black, yellow = (lightness(STICK_COLOURS[stick]) for stick in ("black", "yellow"))
    assert black + 70 < mean < yellow - 30


@pytest.mark.parametrize("ground", [name for name in GROUND_NAMES if GROUNDS[name].styles])
def test_a_grounds_own_terrain_stands_out_from_it(app, ground, scale):
    camera, bare = Camera(12, 12, VIEW), table(12, ground=ground)
    plain = shot(TablePainter(bare), camera)
    own = [(kind, look) for kind, look in EVERY_LOOK if LOOKS[kind][look] in GROUNDS[ground].styles]
    for kind, look in own[: scale(3, None)]:
        piece = Terrain(kind=kind, look=look, points=bar(5, 1), height="red")
        x, y = map(round, camera.to_screen((4.5, 2.5)))
        change = abs(shot(TablePainter(bare, [piece]), camera) - plain)
        assert change[x - 50 : x + 50, y - 12 : y + 12].mean() > 15, look


@pytest.mark.parametrize("size", [(1, 1), (3000, 2)])
def test_a_white_map_of_any_shape_fills_the_table_and_is_dimmed(app, tmp_path, size):
    Image.new("RGB", size, "white").save(path := tmp_path / "map.png")
    picture = TablePainter(table(12, picture=str(path))).picture(10)
    inside = pygame.surfarray.array3d(picture)[12:-12, 12:-12]
    assert 150 < inside.min() <= inside.max() < 190


@pytest.mark.parametrize("ground", GROUND_NAMES)
def test_any_polygon_can_be_painted_in_any_look(app, scale, ground):
    rng = Random(ground)
    for kind, look in EVERY_LOOK * scale(1, 20):
        size, squash, corners = (
            rng.choice((0.02, 0.3, 1, 4)),
            rng.choice((0.03, 1)),
            rng.randint(3, 9),
        )
        reaches = [(size * rng.uniform(0.1, 1), math.tau * n / corners) for n in range(corners)]
        points = [(5 + r * math.cos(a), 5 + r * math.sin(a) * squash) for r, a in reaches]
        piece = Terrain(kind=kind, look=look, points=points, height="blue", ladder=True)
        assert TablePainter(table(10, ground=ground), [piece]).picture(8).size == (92, 92)


@pytest.mark.parametrize(
    ("points", "asked", "look"),
    [
        (bar(6, 0.5), None, "concrete"),
        (ELL, None, "ruin"),
        (bar(5, 4), None, "building"),
        (bar(3.5, 1.5), None, "wreck"),
        ([(2, 2), (4, 1), (6, 3), (5, 5), (3, 4.5)], None, "rock"),
        (bar(5, 4), "tank", "tank"),
        (ELL, "building", "concrete"),
        (bar(5, 4), "water", "building"),
    ],
)
def test_a_wall_gets_a_look_that_suits_it(points, asked, look):
    assert look_of(Terrain(kind="wall", points=points, look=asked)) == look


def test_an_opened_door_is_painted_out(app):
    camera = Camera(12, 12, VIEW)
    painter = TablePainter(table(12), [Terrain(kind="door", points=bar(2, 0.5))])
    closed, bare = shot(painter, camera), shot(TablePainter(table(12)), camera)
    painter.set_terrain([])
    assert abs(closed - bare).max() > 100
    assert abs(shot(painter, camera) - bare).max() < 40


def test_a_zoomed_table_sharpens_and_stays_inside_its_view(app):
    camera = Camera(24, 24, VIEW)
    painter = TablePainter(table(24), [Terrain(kind="wall", points=ELL)])
    shot(painter, camera)
    camera.zoom(2.5, camera.to_screen((3, 3)))
    stretched = shot(painter, camera)
    assert any(painter.draw(app.screen, camera) for _ in range(5000))
    sharp = shot(painter, camera)
    assert 0 < abs(sharp - stretched).mean() < 8
    sharp[VIEW.left : VIEW.right, VIEW.top : VIEW.bottom] = 0
    assert not np.any(sharp)


@pytest.mark.parametrize("size", [(44, 40), (300, 220)])
def test_a_thumbnail_fits_and_shows_the_terrain_where_it_is(app, size):
    scenario = (
        load_library().setup(Path(__file__).parents[1] / "examples" / "crossroads.yaml").scenario
    )
    picture = thumbnail(scenario, size)
    assert pygame.Rect((0, 0), size).contains(picture.get_rect())
    camera = Camera(36, 36, picture.get_rect())
    pit, open_ground = (picture.get_at(camera.to_screen(at)) for at in ((2, 10), (18, 18)))
    assert pit.r < 80 < 140 < open_ground.r
