import pytest

from game.campaign.autoplay.auto_camp import auto_camp
from game.campaign.battles.aftermath import conclude_battle
from game.campaign.battles.fielding import skills
from game.campaign.battles.jobs import take_job
from game.campaign.camp import equipment, radiation
from game.campaign.days import break_camp, wait_a_day
from game.campaign.engine_sandbox import EngineSandbox
from game.campaign.state import MarketItem
from tests.campaign.helpers import begin_battle, decide, empty_camp, join, script, skill

CARRIED = [("damage", 0, 2), ("sickness", 4, 0), ("poisoning", 2, 0), ("dose", 35, 0)]


@pytest.mark.parametrize(("rules", "rads", "damage"), CARRIED)
def test_radiation_is_carried_into_the_next_battle_until_the_clinic_clears_it(rules, rads, damage):
    camp = empty_camp(radiation=rules)
    member = join(camp)
    model = begin_battle(camp).models[0]
    model.rads, model.radiation = rads, damage
    decide(camp, 0)
    conclude_battle(camp)()
    assert equipment.has_radiation_sickness(camp, member)
    model = begin_battle(camp).models[0]
    assert (model.rads, model.radiation) == (rads, damage)
    decide(camp, 0)
    conclude_battle(camp)()
    caps = camp.band.caps
    equipment.visit_clinic(camp, member)()
    assert (member.rads, member.radiation, caps - camp.band.caps) == (0, 0, 15)


def test_there_is_not_always_a_clinic(camp):
    member = join(camp)
    member.rads, camp.progress.chapter = 30, "the-glass"
    assert "no clinic" in equipment.visit_clinic(camp, member).fault


@pytest.mark.parametrize(("cure", "left"), [("rad-flush", 10), ("cellar-cap", 30)])
def test_a_rad_flush_or_a_rare_fungus_removes_radiation(camp, cure, left):
    member = join(camp)
    member.rads, camp.band.stash = 50, [MarketItem("gear", cure)]
    equipment.take_remedy(camp, member, cure)()
    assert (member.rads, camp.band.stash) == (left, [])


@pytest.mark.parametrize(
    ("rules", "body", "carried"),
    [
        ("dose", "human", (20, 0)),
        ("dose", "mutant", (0, 0)),
        ("sickness", "human", (2, 0)),
        ("sickness", "ghoul", (0, 0)),
        ("poisoning", "human", (1, 0)),
        ("damage", "human", (0, 2)),
    ],
)
def test_tainted_food_and_water_add_radiation_but_no_wound(rules, body, carried):
    camp = empty_camp(radiation=rules)
    member = join(camp, body=body)
    camp.band.supplies = {"tainted_rations": 1, "tainted_water": 1}
    break_camp(camp)()
    assert ((member.rads, member.radiation), member.lingering) == (carried, [])


@pytest.mark.parametrize(("second", "lives"), [(2, True), (3, False)])
def test_reaching_100_rads_in_camp_takes_the_same_two_luck_tests(camp, second, lives):
    join(camp, body="robot")
    member = join(camp, luc=9)  # 9, less 4, less 3 for 80 rads.
    member.rads, camp.band.supplies = 95, {"tainted_rations": 1, "water": 1}
    script(camp, skill(3), skill(second))
    break_camp(camp)()
    assert (member in camp.band.members, member.bed_days) == (lives, 2 * lives)


def meet(camp, fate, member_rads=100):
    model = begin_battle(camp).models[0]
    model.fate, model.place, model.rads = fate, "casualty", member_rads
    decide(camp, 0)
    conclude_battle(camp)()


@pytest.mark.parametrize("fate", ["ghoulifying", "ghoul"])
def test_ghoulification_is_two_days_in_bed_and_45_becomes_54(camp, fate):
    member = join(camp, str=9, per=3, end=8, cha=7, int=6, agi=8, luc=4)
    member.gear = ["lead-lined-suit"]
    other = join(camp)
    assert sum(member.card.special.values()) == 45
    meet(camp, fate)
    for _ in range(2):
        assert EngineSandbox(camp, member).test("end").value == 8 - 4
        fielded = [model.name for model in begin_battle(camp).models]
        assert other.name in fielded and member.name not in fielded
        decide(camp, 0)
        conclude_battle(camp)()
    clamped = {"str": 8, "per": 4, "end": 8, "cha": 7, "int": 6, "agi": 6, "luc": 5}
    assert (member.card.body, member.card.special, member.rads) == ("ghoul", clamped, 0)
    assert MarketItem("gear", "lead-lined-suit") in camp.band.stash
    assert "at most 8" in radiation.raise_attribute(camp, member, "str").fault
    radiation.raise_attribute(camp, member, "per")()
    auto_camp(camp)
    assert (sum(member.card.special.values()), member.attribute_points) == (54, 0)


def test_a_warband_that_is_all_in_bed_waits(camp):
    member = join(camp)
    meet(camp, "ghoulifying")
    for _ in range(2):
        break_camp(camp)()
        assert "in bed" in take_job(camp, 0).fault
        wait_a_day(camp)()
    break_camp(camp)()
    assert member.card.body == "ghoul"
    assert wait_a_day(camp).fault and not take_job(camp, 0).fault


def test_the_other_fates():
    def after(fate, unit="ghoul-sawbones"):
        camp = empty_camp(radiation="poisoning")
        member = join(camp, unit)
        meet(camp, fate, 4)
        return camp, member

    camp, _ = after("dies")
    assert (camp.band.members, camp.band.graves[0].cause) == ([], "radiation")
    assert after("lives", "dirt-farmer")[1].rads == 3
    assert "inner-light" in after("glowing")[1].perks
    camp, feral = after("feral")
    assert not {"pistol", "rifle", "heavy", "lockpick", "computers", "search"} & {
        *skills(camp, feral)
    }
    assert feral.weapons == []
