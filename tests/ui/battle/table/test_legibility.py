"""Telling models apart in a crowd, reading their rules, and the table's share of the window."""

from itertools import combinations

import pytest

from game.battle.battle import Battle
from game.ui.battle.table import labels
from game.ui.battle.table.overlay import rect_of
from tests.support.cards import at
from tests.support.setups import shipped

TABLE = {"width": 34, "depth": 30}
SOUTH = {"ann": at(15, 14), "amy": at(16.02, 14), "sam hill": at(17.04, 14)}
NORTH = {"bob": at(15.51, 18), "bill": at(16.53, 18), "sam hall": at(14.49, 18)}


def melee(seat):
    """Each of North's models charges, and South's stand still."""
    seat.stage(SOUTH, NORTH, table=TABLE)
    south, north = ([model.name for model in seat.state.on_table(side)] for side in (0, 1))
    for idle, charger, target in zip(south, north, (*south[:2], south[0]), strict=True):
        seat.click_on(idle)
        seat.end()
        seat.settle()
        seat.drag(seat.pixel(charger), seat.pixel(target))
        seat.settle()
        if charger != north[-1]:
            seat.press("return")


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_in_a_melee_of_six_no_plate_hides_a_model_or_another_plate(seat, size):
    seat.resize(*size)
    melee(seat)
    assert sum(bool(model.engaged) for model in seat.state.on_table()) >= 5
    camera, plates = seat.table.board.camera, seat.table.board.plates
    cores = [rect_of(camera, model.base, -0.15) for model in seat.state.on_table()]
    assert len(plates) == 6 and not any(plate.collidelistall(cores) for plate in plates)
    assert not any(a.inflate(-1, -1).colliderect(b) for a, b in combinations(plates, 2))


def test_a_plate_says_who_has_acted_and_each_engagement_is_marked(seat):
    melee(seat)
    tips = {
        label.model.name: [spot.tip for spot in label.plate.hotspots]
        for label in seat.table.board.labels
    }
    assert tips["Bob"][0] == "Health 10 of 10" and len(tips["Bob"]) == 2
    assert len(tips["Sam hall"]) == 1
    assert len(labels.engagements(seat.state)) == sum(
        len(m.engaged) for m in seat.state.on_table(0)
    )
    assert "Engaged with Ann" in seat.tip("North: Bob")


def test_models_that_share_a_card_or_initials_have_numbers(seat):
    seat.stage(SOUTH, NORTH)
    assert labels.marks_of(seat.state) == ("A1", "A2", "SH", "B1", "B2", "SH")
    state = Battle(shipped("main-street"), 1).state
    marks = dict(zip((model.name for model in state.models), labels.marks_of(state), strict=True))
    for side in (0, 1):
        own = [model for model in state.models if model.side == side]
        assert len({marks[model.name] for model in own}) == len(own)
        for a, b in combinations(own, 2):
            if a.profile.unit == b.profile.unit:
                assert marks[a.name][-1].isdigit() and marks[b.name][-1].isdigit()


def test_a_models_rules_are_given_in_full_beside_its_card(seat):
    words = "Wakes whatever sleeps nearby, and is heard in the next valley as well. " * 3
    bob = at(30, 30, abilities=[{"name": "Loud", "text": words.strip()}])
    seat.stage({"ann": at(10, 10), "amy": at(4, 4)}, {"bob": bob})
    seat.point_at("Bob")
    (rule,) = (widget for widget in seat.scene.ui.widgets if widget.text.startswith("Loud: "))
    assert words.strip() in rule.text and rule.shown == rule.rect


def test_the_dice_and_the_log_take_the_room_that_a_short_roster_leaves(seat):
    seat.stage({**SOUTH, "sue": at(4, 4)}, {**NORTH, "ned": at(30, 28)})
    layout = seat.table.layout
    assert layout.record.x == layout.roster.x and layout.arms.bottom == layout.view.bottom
    assert all(seat.control(row).shown == seat.control(row).rect for row in seat.table.rows)


@pytest.mark.parametrize("size", [(1280, 720), (1600, 900), (1920, 1080)])
def test_the_table_and_the_panels_use_the_windows_width(seat, size):
    seat.resize(*size)
    seat.stage(SOUTH, NORTH, table=TABLE)
    camera = seat.table.board.camera
    assert camera.table.w >= 0.99 * camera.view.w and camera.table.w > 0.54 * size[0]
    seat.assert_tidy()
