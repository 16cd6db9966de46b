"""What the board shows of an attack's odds, and of the Health that it has to get through."""

import re

from game.art.models.badges import health_bar
from game.ui.battle.table.board import status_of
from tests.support.cards import at, card, weapon

SUIT = card(kind="power_armour", durability=3, armour="{physical: 2+1}")


def face_off(seat, ann=None, bob=None):
    seat.stage({"ann": at(10, 10, **ann or {})}, {"bob": at(10, 14, **bob or {})})
    seat.point_at("Bob")


def test_the_chance_of_a_condition_is_beside_the_odds(seat):
    dice = "{stick: black, dice: [special]}"
    face_off(
        seat, {"weapons": [weapon(short=dice, effects="{cost: star, do: {inflict: burning}}")]}
    )
    # It hits on 9 faces of 20, and 4 faces of 12 have a star.
    assert "Burning 15%" in seat.text
    assert "hit 45% · Burning 15%" in seat.notes


def test_a_charge_has_one_figure_in_the_panel_and_on_its_weapon(seat):
    face_off(seat, {"weapons": ["rifle"], "per": 8, "str": 1})
    seat.push("Charge")
    seat.point_at("Bob")
    forecast = seat.preview.forecast
    assert forecast.heading == "After the charge: Rifle"
    assert re.findall(r"hit (\d+%)", seat.text)[0] == f"{forecast.risks[0].odds.hit:.0%}"


def test_every_weapon_row_is_for_the_charge_and_picking_one_keeps_it(seat):
    face_off(seat, {"weapons": ["club", "rifle"], "per": 8, "str": 8})
    seat.push("Charge")
    seat.point_at("Bob")
    rifle = re.findall(r"hit (\d+%)", seat.text)[1]
    seat.push("Weapon 2")
    seat.point_at("Bob")
    assert seat.preview.forecast.heading == "After the charge: Rifle"
    assert rifle == f"{seat.preview.forecast.risks[0].odds.hit:.0%}"


def test_power_armour_is_in_the_pips_and_the_odds(seat):
    face_off(seat, bob={"gear": SUIT})
    assert "Health 10/10, power armour 3" in seat.text
    marks = status_of(seat.selection.view, seat.model("Bob"))
    assert marks.pips == 13
    whole, worn = (health_bar(marks._replace(durability_lost=wear), (131, 10)) for wear in (0, 1))
    differing = [
        n for n in range(13) if whole.get_at((5 + 10 * n, 4)) != worn.get_at((5 + 10 * n, 4))
    ]
    assert differing == [12]


def test_a_burst_and_changed_dice_are_beside_the_odds(seat):
    gun = weapon(burst=2, short="{stick: black, dice: black}")
    plate = card(name="Plate", abilities="{modify: {enemy_roll: {remove: any}}}")
    face_off(seat, {"weapons": [gun]}, {"gear": plate})
    assert "Burst of 2; dice changed by Plate" in seat.text
    # Each shot hits on 9 faces of 20.
    assert "hit 70%" in seat.notes
