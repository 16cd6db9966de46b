"""Cards that pass through enemies, charge blind, fight from a distance, or cannot move."""

from functools import cache
from pathlib import Path

import pytest
from pydantic import ValidationError

from game.ai.veteran import Veteran
from game.content.library import load_library
from game.content.muster.purchases import for_hire, for_muster
from game.content.schema.cards import Unit
from game.content.schema.scenario import Scenario
from game.content.setup import make_setup
from game.content.text.rules_text import card_lines
from game.rules.abilities.modifiers import attribute
from game.rules.attacks import Fight
from game.rules.card_checks.dead_rules import dead_rules
from game.rules.core.events import AbilityUsed, Attacked
from game.rules.movement import Move, path_to
from game.rules.movement.charge import Charge
from game.rules.movement.height import Climb, push_back
from game.rules.serialization import state_from, to_json
from tests.support.cards import RADIUS, box, read
from tests.support.script import Script

CARDS = Path(__file__).parents[2] / "cards" / "movement.yaml"
SCREEN = box("wall", 9, 12, 11, 12.5)
STAGE = box("platform", 5, 10 + RADIUS, 15, 14, height="yellow", ladder=True)


@cache
def library():
    return load_library([CARDS])


def battle(south, north="{unit: drover}", y=13, terrain=()):
    """`ann` is active at (10, 10), and `bob` is due north of her."""
    sides = [
        {"name": "South", "force": [{"name": "Ann", "at": (10, 10), **read(south)}]},
        {"name": "North", "force": [{"name": "Bob", "at": (10, y), **read(north)}]},
    ]
    written = {"name": "Test", "table": {"width": 24, "depth": 24}, "rounds": 4, "sides": sides}
    scenario = Scenario.model_validate(written | {"terrain": terrain})
    game = Script(setup=make_setup(scenario, library().cards, library().rules))
    game.activate(game.ann)
    return game


def announced(game):
    return [event.name for event in game.events(AbilityUsed)]


def apart(inches):
    return 10 + 2 * RADIUS + inches


@pytest.mark.parametrize(
    ("mover", "blocker", "passes"),
    [
        ("bullock", "drover", True),
        ("bullock", "bullock", False),
        ("drover", "wisp", False),
        ("wisp", "bullock", True),
        ("wisp", "tracker", False),
    ],
)
def test_moving_through_an_enemy(mover, blocker, passes):
    game = battle(f"{{unit: {mover}}}", f"{{unit: {blocker}}}")
    refusal = game.why_not(Move(model=0, path=((10, 16),)))
    assert refusal == (None if passes else "An enemy is in the way.")
    assert bool(path_to(game.state, game.ann, (10, 16), "action")) == passes


def test_it_cannot_stop_on_an_enemy_that_it_can_move_through():
    game = battle("{unit: bullock}")
    assert game.why_not(Move(model=0, path=((10, 13),))) == "Bob is standing there."


def test_moving_through_an_engaged_enemy_gives_it_a_free_attack():
    game = battle("{unit: bullock}")
    game.charge(game.ann, game.bob)
    game.move(game.ann, (10, 16))
    game.fight(game.bob, game.ann, pace="free_attack", skill=2, accuracy="accuracy", armour=4)
    assert (game.ann.base.y, game.ann.damage) == (16, 1)
    assert announced(game) == ["Stampede"]


def test_charging_an_enemy_that_it_cannot_see():
    assert battle("{unit: drover}", y=14, terrain=[SCREEN]).choices(Charge) == []
    game = battle("{unit: tracker}", y=14, terrain=[SCREEN])
    game.charge(game.ann, game.bob)
    game.fight(game.ann, game.bob, skill=2, accuracy="accuracy", damage="damage", armour=4)
    assert (game.bob.damage, announced(game)) == (2, ["Scent"])


def test_fighting_from_an_inch_away_engages_nobody():
    game = battle("{unit: drover, weapons: goad}", y=apart(1))
    assert [fight.weapon for fight in game.choices(Fight)] == [0]
    game.fight(game.ann, game.bob, skill=5, armour=4)
    assert (game.bob.damage, game.ann.engaged, game.bob.engaged) == (2, (), ())
    assert announced(game) == ["Long"]


@pytest.mark.parametrize(
    ("y", "terrain", "refusal"),
    [
        (apart(1.1), [], 'Bob is more than 1" away.'),
        (apart(1), [box("wall", 5, 11, 15, 11.3)], "No line of sight."),
        (apart(1), [STAGE], "Bob is on another level."),
    ],
)
def test_the_limits_of_reach(y, terrain, refusal):
    game = battle("{unit: drover, weapons: goad}", y=y, terrain=terrain)
    assert game.why_not(Fight(model=0, weapon=0, target=1)) == refusal


def test_a_models_reach_is_for_all_its_melee_weapons_and_the_longest_counts():
    kit = "{unit: drover, weapons: [goad, bolt-thrower], gear: lanky}"
    assert [fight.weapon for fight in battle(kit, y=apart(2)).choices(Fight)] == [0, 2]
    assert battle(kit, y=apart(2.5)).choices(Fight) == []


def test_a_burst_goes_on_at_reach_and_after_a_save():
    game = battle("{unit: drover, weapons: flail}", y=apart(1))
    game.fight(game.ann, game.bob, skill="X")
    game.state = state_from(read(to_json(game.state).decode()), game.setup)
    game.roll(skill=2, armour=4)
    assert (len(game.events(Attacked)), game.bob.damage) == (2, 2)


def test_reach_on_a_gun_is_a_dead_rule():
    weapons = library().cards.weapons
    gun = weapons["bolt-thrower"].model_copy(update={"abilities": weapons["goad"].abilities})
    assert (len([*dead_rules(gun)]), len([*dead_rules(weapons["goad"])])) == (1, 0)


def test_a_model_that_cannot_climb_cannot_use_a_ladder():
    (climb, *_) = battle("{unit: drover}", y=20, terrain=[STAGE]).choices(Climb)
    game = battle("{unit: handcart}", y=20, terrain=[STAGE])
    assert game.why_not(climb) == "Wheels: Ann cannot climb."


def test_a_model_that_cannot_climb_can_jump_down():
    ledge = box("platform", 5, 5, 15, 10.5, height="yellow")
    climbs = battle("{unit: handcart}", y=20, terrain=[ledge]).choices(Climb)
    assert {climb.jump for climb in climbs} == {True}


def test_a_model_with_no_charge_stick_moves_but_cannot_charge():
    game = battle("{unit: handcart}")
    assert game.choices(Move) and not game.choices(Charge)


def test_a_turret_shoots_and_never_moves():
    game = battle("{unit: gate-gun}")
    assert not game.choices(Move | Charge | Climb)
    push_back(game.state, game.ann, game.bob.base.centre, 2, game.bob.id)
    game.shoot(game.ann, game.bob, skill=6, armour=4)
    assert (game.ann.base.centre, game.bob.damage) == ((10, 10), 2)


def test_an_attribute_of_0_stays_0():
    game = battle("{unit: gate-gun}")
    assert attribute(game.state, game.ann, "agi") == game.ann.profile.special["agi"] == 0
    assert game.ann.profile.health == 4


def test_health_cannot_be_linked_to_an_attribute_of_0():
    written = library().cards.units["gate-gun"].model_dump() | {"skills": {"health": "end"}}
    with pytest.raises(ValidationError, match="Health is linked to an attribute of 0"):
        Unit.model_validate(written)


def test_a_turret_can_be_hired_but_is_never_mustered():
    assert "toll-turret" in {*for_hire(library().cards)} - {*for_muster(library().cards)}


@pytest.mark.parametrize(
    ("section", "name", "wording"),
    [
        ("units", "bullock", "This model can move through enemies with smaller bases."),
        ("units", "tracker", "This model can charge an enemy that it cannot see."),
        ("units", "handcart", "This model cannot climb."),
        ("units", "gate-gun", "This model cannot move, charge, climb or be pushed."),
        ("weapons", "goad", 'This weapon can make melee attacks from up to 1" away.'),
    ],
)
def test_wording(section, name, wording):
    cards = library().cards
    assert wording in [words for _, words in card_lines(getattr(cards, section)[name], cards)]


def test_the_veteran_strikes_from_its_reach():
    game = battle("{unit: handcart, weapons: goad}", y=apart(0.8))
    assert Veteran().decide(game.state) == Fight(model=0, weapon=0, target=1)


def test_the_veteran_charges_what_it_cannot_see():
    game = battle("{unit: tracker, weapons: goad}", "{unit: gate-gun}", y=14, terrain=[SCREEN])
    assert isinstance(Veteran().decide(game.state), Charge)


@pytest.mark.parametrize(("unit", "climbs"), [("drover", True), ("handcart", False)])
def test_the_veteran_plans_no_route_that_it_cannot_climb(unit, climbs):
    game = battle(f"{{unit: {unit}}}", y=20, terrain=[STAGE])
    travel = Veteran().outlook(game.state, 0).position.travels[0]
    assert bool(len(travel.climbs)) == climbs
