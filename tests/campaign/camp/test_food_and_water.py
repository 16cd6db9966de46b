import pytest

from game.campaign.camp import meals, night
from game.campaign.days import break_camp
from game.campaign.state import Salvage
from tests.campaign.helpers import empty_camp, join, script, skill


def sleep(camp, member, **supplies):
    camp.band.supplies = supplies
    break_camp(camp)()
    return len(member.lingering), {k: v for k, v in camp.band.supplies.items() if v}


@pytest.mark.parametrize(
    ("supplies", "wounds"),
    [
        ({"rations": 1, "water": 1}, 0),
        ({"water": 1}, 1),
        ({"rations": 1, "dirty_water": 1}, 1),
        ({"rations": 1}, 2),
        ({"dirty_water": 1}, 2),
        ({}, 3),
    ],
)
def test_a_poor_supper_adds_lingering_wounds_after_the_nights_healing(camp, supplies, wounds):
    member = join(camp)
    member.lingering = ["burns"]
    assert sleep(camp, member, **supplies) == (wounds, {})
    assert "burns" not in member.lingering


@pytest.mark.parametrize(
    "supplies", [{"water": 1}, {"rations": 1, "dirty_water": 1}, {"rations": 1}]
)
def test_any_hardship_rules_out_first_aid(camp, supplies):
    join(camp, body="robot", int=11)
    patient = join(camp)
    patient.lingering = ["burns", "burns"]
    script(camp, skill(9))
    sleep(camp, patient, **supplies)
    assert "burns" in patient.lingering


@pytest.mark.parametrize(
    ("origin", "sunny", "eaten"),
    [
        ("seer", True, {"rations": 1, "water": 1}),
        ("android", True, {}),
        ("cockroach", True, {"rations": 1, "dirty_water": 1}),
        ("rat-swarm", True, {"rations": 1, "dirty_water": 1}),
        ("giant", True, {"rations": 2, "water": 2}),
        ("plant", True, {"water": 1}),
        ("plant", False, {"rations": 1, "water": 1}),
        ("radioactive", True, {"rations": 1, "dirty_water": 1}),
        ("speedster", True, {"rations": 2, "water": 1}),
    ],
)
@pytest.mark.parametrize("primary", [True, False])
def test_each_origins_exception(camp, origin, sunny, eaten, primary):
    member = join(camp, origins=(origin, "tinker") if primary else ("tinker", origin))
    camp.progress.sunny = sunny
    stock = {"rations": 5, "water": 5, "dirty_water": 5}
    left = {name: amount - eaten.get(name, 0) for name, amount in stock.items()}
    assert sleep(camp, member, **stock) == (0, left)


def test_any_robot_needs_neither(camp):
    assert sleep(camp, join(camp, "service-valet")) == (0, {})


def test_needing_nothing_beats_needing_double(camp):
    assert sleep(camp, join(camp, origins=("giant", "android"))) == (0, {})


@pytest.mark.parametrize(("origin", "wounds"), [("cockroach", 0), ("rat-swarm", 0), ("seer", 1)])
def test_junk_is_food_to_some(camp, origin, wounds):
    camp.band.salvage = [Salvage("junk", 3), Salvage("scrap", 3)]
    assert sleep(camp, join(camp, origins=[origin]), water=1) == (wounds, {})
    assert len(camp.band.salvage) == 1 + wounds


def test_half_a_giants_dinner_is_not_wasted_on_it(camp):
    assert sleep(camp, join(camp, origins=["giant"]), rations=1, water=2) == (1, {"rations": 1})


def test_the_player_chooses_who_goes_without(camp):
    first, second = join(camp), join(camp)
    meals.set_food(camp, first, "nothing")()
    meals.set_drink(camp, first, "dirty_water")()
    assert sleep(camp, first, rations=1, water=2, dirty_water=1) == (2, {"water": 1})
    assert not second.lingering


@pytest.mark.parametrize(("event", "wound"), [("fever", "disease"), ("howling", "exhaustion")])
def test_events_add_disease_or_exhaustion(event, wound):
    camp = empty_camp(events=True)
    member, robot = join(camp), join(camp, body="robot")
    script(camp, 1, skill(None))
    night.apply_camp_event(camp, camp.camp_rules.events[event])
    assert (member.lingering, robot.lingering) == ([wound], [])


def test_every_event_plays_and_no_store_goes_below_nothing():
    camp = empty_camp(events=True)
    member = join(camp)
    for event in camp.camp_rules.events.values():
        night.apply_camp_event(camp, event)
        assert min(camp.band.supplies.values(), default=0) >= 0
    assert member.rads and camp.band.salvage and camp.band.stash
