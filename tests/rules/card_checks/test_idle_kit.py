from random import Random

import pytest

from game.content.folders import ASSETS
from game.content.library import load_library
from game.content.muster import muster
from game.content.schema.cards import ForceEntry, Gear
from game.rules.card_checks.idle_kit import idle_kit, wasted_gear

LIBRARY = load_library()


def idle(*entries, cards=LIBRARY.cards, whole=True):
    entries = [ForceEntry.model_validate(entry) for entry in entries]
    return [found.message for found in idle_kit(entries, cards, LIBRARY.rules, whole=whole)]


@pytest.mark.parametrize("force", LIBRARY.cards.forces)
def test_all_the_kit_of_a_ready_force_does_something(force):
    assert idle(*LIBRARY.cards.forces[force].force) == []


@pytest.mark.parametrize("scenario", [*LIBRARY.scenarios, ASSETS / "tutorial" / "table.yaml"])
def test_all_the_kit_in_a_scenario_does_something(scenario):
    setup = LIBRARY.setup(scenario)
    for side in setup.scenario.sides:
        assert idle(*side.force, *side.extras, cards=setup.cards) == []
    assert idle(*setup.scenario.creatures, cards=setup.cards) == []


def test_every_unit_has_a_use_for_all_that_is_on_its_card():
    assert idle(*LIBRARY.cards.units, whole=False) == []


@pytest.mark.parametrize(
    ("unit", "kit", "name"),
    [
        ("toll-collector", {"gear": "tyre-plate"}, "Tyre Plate"),
        ("gun-ox", {"gear": "glass-eye"}, "Glass Eye"),
        ("gun-ox", {"weapons": "pipe-carbine"}, "Heads down"),
        ("dirt-farmer", {"gear": "born-lucky", "heroic": True}, "Born Lucky"),
        ("dirt-farmer", {"weapons": ["pipe-carbine"] * 2}, "Pipe Carbine"),
        ("fence-watcher", {"gear": "long-barrel"}, "Long Barrel"),
        ("cellar-roach", {"gear": "sure-footed"}, "Sure-Footed"),
        ("yard-hound", {"gear": "target-lock"}, "Target Lock"),
    ],
)
def test_kit_that_does_nothing_is_named_with_its_bearer(unit, kit, name):
    assert f"{name} does nothing for Ann" in idle({"unit": unit, "name": "Ann", **kit})


@pytest.mark.parametrize(
    "entry",
    [
        {"unit": "dirt-farmer", "gear": ["tyre-plate", "glass-eye", "long-barrel"]},
        {"unit": "dirt-farmer", "gear": ["clot-shot", "clot-shot", "red-mist", "red-mist"]},
        {"unit": "dirt-farmer", "weapons": ["pipe-bomb", "pipe-bomb"]},
        {"unit": "dirt-farmer", "gear": ["geiger-counter", "iodine-pills", "good-name"]},
        {"unit": "gun-ox", "weapons": ["rotary-gun", "pipe-carbine"], "gear": "glass-eye"},
        {"unit": "lamp-warden", "gear": "patch-kit"},
    ],
)
def test_kit_that_can_matter_is_left_alone(entry):
    assert idle(entry) == []


def test_an_ability_for_friends_needs_a_friend_that_it_fits():
    assert idle("caravan-guard", "fence-watcher") == [
        "Get behind me does nothing for Caravan Guard in this force"
    ]
    assert idle("caravan-guard", "dirt-farmer") == idle("caravan-guard", whole=False) == []
    assert idle({"unit": "road-rat", "count": 2}) == [
        "Brave in a crowd does nothing for Road Rat in this force"
    ]
    assert idle({"unit": "road-rat", "count": 3}) == []
    mender = {"unit": "dirt-farmer", "gear": "patch-kit"}
    assert idle(mender) == ["Patch Kit does nothing for Dirt Farmer in this force"]
    assert idle(mender, "patrol-unit") == []


@pytest.mark.parametrize(
    ("ability", "works"),
    [
        ({"if": {"skill": "heavy"}, "modify": {"skill": 1}}, False),
        ({"if": {"any_of": [{"skill": "heavy"}, {"behind": True}]}, "modify": {"skill": 1}}, True),
        ({"if": {"unless": {"attack": ["shoot", "fight"]}}, "modify": {"damage": 1}}, False),
        ({"if": {"self": {"body": "robot"}}, "modify": {"move": 1}}, False),
        ({"if": {"skill": "heavy"}, "modify": {"enemy_skill": -1}}, True),
        ({"modify": {"luck": 2}}, False),
        ({"modify": {"luck": 2, "has": "luck"}}, True),
        ({"modify": {"throw": 1}}, False),
        ({"modify": {"special": {"int": 2}}}, False),
        ({"modify": {"special": {"str": 1}}}, True),
        ({"when": "hits", "if": {"damage_type": "energy"}, "do": {"heal": 1}}, False),
        ({"when": "is_hit", "if": {"damage_type": "energy"}, "do": {"heal": 1}}, True),
        ({"when": "activates", "do": {"flip": True, "success": {"gain_cp": 1}}}, False),
        ({"use": "free", "cost": {"luck": 1}, "do": {"heal": 1}}, False),
        ({"use": "free", "target": "enemies", "do": {"gain_luck": -1}}, True),
    ],
)
def test_a_designers_ability_is_judged_by_what_its_bearer_can_do(ability, works):
    charm = Gear.model_validate({"name": "Charm", "kind": "item", "cost": 1, "abilities": ability})
    cards = LIBRARY.cards.model_copy(update={"gear": LIBRARY.cards.gear | {"charm": charm}})
    found = idle({"unit": "dirt-farmer", "gear": "charm"}, cards=cards)
    assert found == ["Charm does nothing for Dirt Farmer"] * (not works)


def test_a_muster_that_is_told_of_waste_buys_no_gear_that_does_nothing():
    cards, rules = LIBRARY.cards, LIBRARY.rules
    names = {gear.name for gear in cards.gear.values()}
    for seed in range(12):
        force = muster(cards, rules, 300, Random(seed), wasted=wasted_gear).force
        assert not names & {message.partition(" does ")[0] for message in idle(*force)}
