from itertools import combinations
from typing import get_args

import pygame
import pytest

from game.art import charts, dice, icons, lettering, sticks
from game.art.camera import Camera
from game.art.cards import faces
from game.art.models import figures
from game.art.models.badges import ModelStatus, status_plate
from game.art.table import animations, markers
from game.content.library import load_library, load_rules
from game.content.schema import words
from game.content.schema.cards import Emblem

pytestmark = pytest.mark.usefixtures("app")


@pytest.fixture
def box():
    return load_library().cards


def grey(image):
    ground = pygame.Surface(image.size)
    ground.fill((150, 125, 90))
    ground.blit(image)
    return pygame.surfarray.array_red(pygame.transform.grayscale(ground)).astype(int)


def assert_distinct_in_grey(images, share):
    for a, b in combinations(images, 2):
        assert (abs(grey(a) - grey(b)) > 40).mean() > share


def test_teams_sticks_and_dice_are_told_apart_without_colour(box):
    figure = figures.card_figure(next(iter(box.units)), box)
    assert_distinct_in_grey([figures.model_sprite(figure, side, 11) for side in (0, 1, None)], 0.03)
    assert_distinct_in_grey([figures.team_emblem(side, 12) for side in (0, 1, None)], 0.1)
    assert_distinct_in_grey([sticks.stick_bar(stick, 1, (16, 16)) for stick in words.STICKS], 0.05)
    assert_distinct_in_grey([dice.effect_die(die, (), 32) for die in words.EFFECT_DICE], 0.3)


def test_each_face_of_a_die_looks_different():
    faces = load_rules().dice
    assert_distinct_in_grey([dice.skill_die(face, 48) for face in set(faces.skill)], 0.003)
    for die, sides in faces.effect.items():
        assert_distinct_in_grey([dice.effect_die(die, face, 48) for face in set(sides)], 0.01)


def test_every_word_has_an_icon_and_every_icon_a_tooltip():
    kinds = words.Skill, words.DamageType, words.Icon, words.UseIcon, words.Talent, words.CardStick
    assert {word for kind in (*kinds, words.GearKind, Emblem) for word in get_args(kind)} <= set(
        icons.catalogue()
    )
    for name in (*icons.catalogue(), "a-new-condition"):
        assert icons.tip(name)
        assert icons.icon(name, 24).get_bounding_rect().w > 6


def test_a_new_card_gets_a_figure_for_any_body_and_weapon(box):
    unit = next(iter(box.units.values()))
    weapons = {weapon.skill: weapon for weapon in box.weapons.values()}.values()
    armed = [
        figures.figure_of("new", unit.model_copy(update={"body": "human"}), [w]) for w in weapons
    ]
    bodies = [
        figures.figure_of("new", unit.model_copy(update={"body": b})) for b in get_args(words.Body)
    ]
    assert_distinct_in_grey([figures.model_sprite(f, 0, 40) for f in armed + bodies], 0.001)


def test_a_card_may_name_its_own_picture(box, tmp_path):
    own = pygame.Surface((8, 8))
    own.fill((255, 0, 255))
    pygame.image.save(own, tmp_path / "own.png")
    unit = next(iter(box.units.values()))

    def sprite(picture):
        figure = figures.figure_of("new", unit.model_copy(update={"picture": picture}))
        return figures.model_sprite(figure, 0, 30)

    shown = sprite(str(tmp_path / "own.png"))
    assert shown.get_at(shown.get_rect().center)[:3] == pytest.approx((255, 0, 255), abs=4)
    assert (grey(sprite(str(tmp_path / "gone.png"))) == grey(sprite(None))).all()


def test_marks_have_tooltips(app):
    marks = ModelStatus(40, 3, 2, ("burning", "the-blues"), prepared=True)
    tips = [spot.tip for spot in status_plate(marks, 1, 14).hotspots]
    assert tips == ["Health 35 of 40", "Prepared: it may react", "Burning", "The blues"]


@pytest.mark.parametrize("section", ["units", "weapons", "gear", "leaders"])
def test_every_card_fits_the_room_it_is_given(box, section):
    rules = load_rules()
    for card_id in getattr(box, section):
        surface, hotspots = faces.card_picture(section, card_id, box, rules, 280, 250)
        assert surface.width <= 280
        assert 249 <= surface.height <= 250
        assert all(surface.get_rect().contains(spot.rect) and spot.tip for spot in hotspots)


def test_rules_text_that_is_cut_is_whole_in_a_tooltip(box):
    live = faces.LiveStats(
        name="W" * 80, special={"str": 12}, lines=[("Saga", "word " * 400 + "end")]
    )
    card = faces.unit_card(next(iter(box.units)), box, load_rules(), 300, 400, live)
    assert any(spot.tip.endswith("word end") for spot in card.hotspots)
    assert any(spot.tip.startswith("Strength 12 (") for spot in card.hotspots)


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize(
    "text", ["W" * 300, "many words " * 90, "a\0b\n\tc", "", "廃墟 Жук 😀\u200b"]
)
def test_text_never_leaves_its_box(text, wrap):
    target, room = pygame.Surface((300, 200), pygame.SRCALPHA), pygame.Rect(50, 50, 120, 44)
    lettering.write(target, text, room, 16, wrap=wrap, align="centre")
    drawn = target.get_bounding_rect()
    assert room.contains(drawn) if text else not drawn


def test_the_chart_gathers_kills_and_never_rounds_to_certainty():
    chart = charts.damage_chart((0.5, 0.001), 0.499, (300, 100))
    tips = [spot.tip for spot in chart.hotspots]
    assert tips == ["0 damage: 50%", "1 damage: <1%", "A kill: 50%"]
    assert (charts.percent(0.999), charts.percent(1)) == (">99%", "100%")


def test_an_area_has_holes_and_islands():
    camera, target = Camera(10, 10, pygame.Rect(0, 0, 300, 300)), pygame.Surface((300, 300))
    rings = [[(a, a), (10 - a, a), (10 - a, 10 - a), (a, 10 - a)] for a in (4, 0, 2)]
    markers.draw_area(target, camera, rings, (255, 255, 255))
    shaded = [target.get_at(camera.to_screen((x, 5))).r > 0 for x in (1, 3, 5)]
    assert shaded == [True, False, True]


@pytest.mark.parametrize("end", [(8, 6), (2, 2)])
def test_effects_show_only_while_they_last(end):
    camera = Camera(10, 10, pygame.Rect(0, 0, 300, 300))
    for progress in (0.1, 0.5, 0.9, 1):
        target = pygame.Surface((300, 300), pygame.SRCALPHA)
        for draw in (animations.draw_shot, animations.draw_slash, animations.draw_throw):
            draw(target, camera, (2, 2), end, progress)
        animations.draw_hit(target, camera, end, progress)
        animations.draw_miss(target, camera, end, progress)
        animations.draw_blast(target, camera, end, 2, progress)
        animations.draw_floating_text(target, camera, end, "Miss", progress, 20)
        assert bool(target.get_bounding_rect()) == (progress < 1)
