import os
import subprocess
import sys
from collections import Counter
from random import Random

import pytest
import shapely

from game.content.checks.scenario import setup_faults
from game.content.generator import MISSIONS, generate_scenario
from game.content.library import load_library
from game.content.muster import muster
from game.content.schema.cards import Force, ForceEntry
from game.content.schema.words import GROUNDS
from game.content.setup import make_setup
from tests.content.generator.walkable import cut_off

SIZES = [(36, 36, 1), (24, 24, 2), (48, 30, 1.5), (24.5, 61, 0.5), (72, 72, 1)]
PAIR = Force(name="Pair", force=[ForceEntry(unit="someone", count=2, at=(1, 1))])


@pytest.fixture
def library():
    return load_library()


def generated(seed, width=36, depth=36, density=1, mission=None, ground="desert"):
    size = {"width": width, "depth": depth, "density": density}
    return generate_scenario(seed, (PAIR, PAIR), **size, mission=mission, ground=ground)


@pytest.mark.parametrize(("width", "depth", "density"), SIZES)
def test_the_largest_base_reaches_every_site_from_both_edges(library, scale, width, depth, density):
    for seed in range(scale(8, 400)):
        scenario = generated(seed, width, depth, density, "search", GROUNDS[seed % len(GROUNDS)])
        assert cut_off(scenario, library.rules) == [], seed


@pytest.mark.parametrize("mission", MISSIONS)
def test_every_mission_is_a_legal_battle_within_reach(library, scale, mission):
    for seed in range(scale(4, 100)):
        forces = tuple(muster(library.cards, library.rules, 500, Random(seed + n)) for n in (0, 1))
        scenario = generate_scenario(seed, forces, mission=mission)
        assert list(setup_faults(make_setup(scenario, library.cards, library.rules))) == [], seed
        assert mission in {goal.kind for goal in scenario.objectives}
        assert cut_off(scenario, library.rules) == [], seed


@pytest.mark.parametrize(("width", "depth", "density"), SIZES)
def test_a_half_turn_changes_nothing(scale, width, depth, density):
    def outline(points, turned):
        moved = [(width - x, depth - y) if turned else (x, y) for x, y in points]
        return frozenset((round(x, 4), round(y, 4)) for x, y in moved)

    def view(scenario, turned):
        placed = [t for t in (*scenario.objectives, *scenario.markers) if getattr(t, "at", None)]
        return Counter(
            [(p.kind, p.height, p.ladder, outline(p.points, turned)) for p in scenario.terrain]
            + [(type(t), getattr(t, "points", 0), outline([t.at], turned)) for t in placed]
        )

    for seed in range(scale(6, 120)):
        mission, ground = MISSIONS[seed % len(MISSIONS)], GROUNDS[seed % len(GROUNDS)]
        scenario = generated(seed, width, depth, density, mission, ground)
        assert view(scenario, False) == view(scenario, True), seed


def test_the_terrain_does_not_depend_on_forces_or_mission(library):
    forces = library.cards.forces["order"], library.cards.forces["wildlife"]
    assert generate_scenario(7, forces, mission="kill").terrain == generated(7).terrain
    assert generated(8).terrain != generated(7).terrain


def test_a_seed_gives_the_same_scenario_in_another_process():
    script = f"from {__name__} import generated; print(generated(3).model_dump_json())"
    env = {**os.environ, "PYTHONHASHSEED": "12345"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    assert printed.strip() == generated(3).model_dump_json()


def test_seeds_vary_the_mission_and_the_scenery():
    scenarios = [generated(seed) for seed in range(30)]
    assert {goal.kind for s in scenarios for goal in s.objectives} == set(MISSIONS)
    kinds = {piece.kind for s in scenarios for piece in s.terrain}
    assert kinds == {"wall", "barricade", "thicket", "rubble", "pit", "platform"}
    for scenario in scenarios:
        walls = [p for p in scenario.terrain if p.kind in ("wall", "platform")]
        assert sum(shapely.Polygon(wall.points).area for wall in walls) > 30


def test_density_sets_how_much_is_on_the_table():
    counts = [len(generated(1, density=density).terrain) for density in (0, 0.5, 1)]
    assert counts[0] == 0 < counts[1] < counts[2] <= 50


def test_the_largest_table_takes_200_pieces_and_60_models_a_side(library):
    horde = Force(name="Horde", force=[ForceEntry(unit="vat-brute", count=60)])
    scenario = generate_scenario(1, (horde, horde), width=72, depth=72)
    assert len(scenario.terrain) == 200
    assert list(setup_faults(make_setup(scenario, library.cards, library.rules))) == []


def test_a_captain_is_one_model_and_fixed_positions_are_dropped():
    south = generated(1, mission="kill").sides[0]
    assert [(e.name, e.count, e.at) for e in south.force] == [
        ("South captain", 1, None),
        (None, 1, None),
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"width": 12}, "give sides of 24 to 72"),
        ({"depth": float("nan")}, "give sides of 24 to 72"),
        ({"density": -1}, "give 0 to 2"),
        ({"mission": "picnic"}, "give one of hold, carry"),
    ],
)
def test_an_argument_out_of_range_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        generated(1, **arguments)


@pytest.mark.parametrize(
    ("entries", "name"),
    [
        ([{"unit": "dirt-farmer", "name": "Ann", "leader": "trail-boss"}], "Ann"),
        (["dirt-farmer", {"unit": "widow-tamsin", "leader": "trail-boss"}], "Widow Tamsin"),
        ([{"unit": "road-rat", "name": "Yard Hound"}, "yard-hound"], "Yard Hound (captain)"),
    ],
)
def test_a_captain_keeps_its_name_even_against_its_namesake(entries, name):
    library, force = load_library(), Force.model_validate({"name": "Both", "force": entries})
    scenario = generate_scenario(1, (force, force), mission="kill", cards=library.cards)
    kills = [(goal.side, goal.model) for goal in scenario.objectives if goal.kind == "kill"]
    assert kills == [("North", name), ("South", name)]
    assert name in [entry.name for entry in scenario.sides[0].force]
    assert list(setup_faults(make_setup(scenario, library.cards, library.rules))) == []
