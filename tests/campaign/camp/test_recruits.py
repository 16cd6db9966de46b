import pytest

from game.campaign.battles import jobs
from game.campaign.battles.fielding import price, skills
from game.campaign.camp import equipment, recruits
from game.campaign.schema.camp_rules import AttributeMethod
from game.campaign.state import MarketItem
from game.rules.engine import Refused
from tests.campaign.helpers import begin_battle, join, script


@pytest.mark.parametrize(
    ("way", "rolled", "methods"),
    [
        ("choose_both", 0, ["3d6, in order"]),
        ("roll_one", 1, ["Best three of 4d6, in order", "3d6, placed freely"]),
        ("roll_both", 2, ["Best three of 4d6, placed freely", "Best three of 5d6, in order"]),
    ],
)
def test_chance_is_rewarded(camp, way, rolled, methods):
    recruits.begin_recruit(camp, way)()
    assert len(set(camp.band.pending_recruit.origins)) == rolled
    assert list(map(recruits.method_text, camp.camp_rules.recruits.ways[way])) == methods
    assert camp.band.caps == 440


def test_origins_set_8_and_7_and_the_rest_is_3d6_halved_in_order(camp):
    recruits.begin_recruit(camp, "choose_both")()
    script(camp, 1, 1, 1, 6, 6, 6, 3, 4, 4, 2, 2, 1, 5, 5, 4)
    recruits.roll_attributes(camp, ["giant", "seer"], AttributeMethod(dice=3))()
    assert recruits.swap_scores(camp, "end", "cha").fault
    recruits.finish_recruit(camp, "Tiny")()
    (tiny,) = camp.band.members
    assert tiny.card.special == {
        "str": 8,
        "per": 7,
        "end": 1,
        "cha": 9,
        "int": 5,
        "agi": 2,
        "luc": 7,
    }
    assert (tiny.perks, tiny.card.body) == (["huge-frame", "far-sight"], "mutant")
    assert len(tiny.tag_skills) == 3


@pytest.mark.parametrize(("way", "dice"), [("roll_one", 4), ("roll_both", 4), ("roll_both", 5)])
def test_only_the_best_three_dice_count(camp, way, dice):
    script(camp, 1, 1)
    recruits.begin_recruit(camp, way)()
    method = next(each for each in camp.camp_rules.recruits.ways[way] if each.dice == dice)
    asked = script(camp, *[1, 6, 5, 4, 2][:dice] * 5)
    recruits.roll_attributes(camp, ["android", "cockroach"], method)()
    assert asked == [6] * dice * 5
    assert camp.band.pending_recruit.scores["per"] == 7


def test_free_scores_swap_but_not_with_an_origins(camp):
    script(camp, 1)
    recruits.begin_recruit(camp, "roll_one")()
    free = AttributeMethod(dice=3, free=True)
    assert "rolled origin" in recruits.roll_attributes(camp, ["giant", "seer"], free).fault
    assert recruits.roll_attributes(camp, ["android", "seer"], AttributeMethod(dice=5)).fault
    script(camp, 6, 6, 6, 1, 1, 1)
    recruits.roll_attributes(camp, ["android", "seer"], free)()
    assert recruits.roll_attributes(camp, ["android", "seer"], free).fault, "no second roll"
    recruits.swap_scores(camp, "str", "end")()
    assert (camp.band.pending_recruit.scores["str"], camp.band.pending_recruit.scores["end"]) == (
        1,
        9,
    )
    assert recruits.swap_scores(camp, "int", "str").fault


def test_the_secondary_origin_always_sets_another_attribute(camp):
    for first in camp.camp_rules.origins:
        for second in camp.camp_rules.origins.keys() - {first}:
            assert list(recruits.set_by_origins(camp, [first, second]).values()) == [8, 7]


def test_an_illiterate_recruit_has_no_computers_and_keeps_one_of_two_mutations(camp):
    reader = join(camp)
    recruits.begin_recruit(camp, "choose_both")()
    recruits.roll_attributes(camp, ["seer", "tinker"], AttributeMethod(dice=3))()
    recruits.finish_recruit(camp, "Thumbs", illiterate=True)()
    thumbs = camp.band.members[1]
    assert "computers" not in skills(camp, thumbs)
    assert "illiterate" in equipment.why_not_carry(
        camp, thumbs, MarketItem("gear", "pocket-terminal")
    )
    camp.progress.phase = "jobs"
    jobs.take_job(camp, 0)()
    assert (len(reader.mutations_drawn), len(thumbs.mutations_drawn)) == (1, 2)
    thumbs.mutations_drawn = ["hiccups", "spare-heart"]
    assert jobs.keep_mutation(camp, thumbs, "quills").fault
    jobs.keep_mutation(camp, thumbs, "spare-heart")()
    jobs.begin_battle(camp)()
    assert camp.battle.state.models[1].profile.health == thumbs.card.special["end"] + 1


def test_every_mutation_and_wound_reaches_the_battle_as_abilities(camp):
    member = join(camp)
    member.lingering = [*camp.camp_rules.lingering_wounds, *camp.camp_rules.ailments]
    model = begin_battle(camp).models[0]
    names = {ability.name for ability in model.profile.loadout.extras}
    wounds = {camp.camp_rules.wound_card(wound).name for wound in member.lingering}
    assert names == {camp.camp_rules.mutations[member.mutation].name, *wounds}


def test_a_hire_costs_its_card_and_is_refunded_only_at_the_founding(camp):
    camp.progress.phase = "founding"
    recruits.hire(camp, "caravan-guard")()
    assert 500 - camp.band.caps == price(camp, camp.band.members[0]) > 0
    equipment.make_heroic(camp, camp.band.members[0])()
    recruits.dismiss(camp, camp.band.members[0])()
    assert (camp.band.caps, camp.band.stash) == (500, [])
    camp.progress.phase = "camp"
    recruits.hire(camp, "caravan-guard")()
    caps = camp.band.caps
    recruits.dismiss(camp, camp.band.members[0])()
    assert (camp.band.caps, camp.band.stash) == (caps, [MarketItem("weapons", "combat-shotgun")])


def test_a_refused_deed_says_why_and_changes_nothing(camp):
    camp.band.caps = 10
    with pytest.raises(Refused, match="you have 10"):
        recruits.hire(camp, "dirt-farmer")()
    assert (camp.band.caps, camp.band.members) == (10, [])
    camp.band.caps = 500
    for _ in range(8):
        join(camp)
    assert "at most 8" in recruits.hire(camp, "dirt-farmer").fault
    first, second = camp.band.members[:2]
    assert recruits.rename(camp, first, second.name.upper()).fault
