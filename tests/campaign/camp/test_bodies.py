import pytest

from game.campaign.camp import radiation, recruits
from game.campaign.engine_sandbox import EngineSandbox
from game.campaign.schema.camp_rules import CampRules
from game.content.schema.abilities import Effect
from tests.campaign.helpers import join, script

RAY = [Effect.model_validate({"damage": 2, "type": "radiation"})]


def recruit(camp, *origins):
    recruits.begin_recruit(camp, "choose_both")()
    recruits.roll_attributes(camp, origins, camp.camp_rules.recruits.ways["choose_both"][0])()
    recruits.finish_recruit(camp, "Ann")()
    member = camp.band.members[-1]
    member.card = member.card.model_copy(update={"special": member.card.special | {"end": 6}})
    return member


def damage_from_a_ray(camp, member):
    script(camp, 12)
    EngineSandbox(camp, member).apply_effects("A ray", RAY)
    return member.radiation


@pytest.mark.parametrize(
    ("origins", "damage"),
    [
        (("giant", "seer"), 0),
        (("android", "seer"), 0),
        (("plant", "seer"), 0),
        (("seer", "giant"), 2),
    ],
)
def test_a_recruit_takes_the_radiation_damage_of_its_body(camp, origins, damage):
    assert damage_from_a_ray(camp, recruit(camp, *origins)) == damage


def test_a_turned_ghoul_takes_no_radiation_damage(camp):
    member = join(camp)
    member.bed_days = 1
    radiation.spend_day_in_bed(camp, member)
    assert damage_from_a_ray(camp, member) == 0


def test_a_hired_card_keeps_the_armour_that_its_designer_gave_it(camp):
    bare = camp.cards.units["half-batch"].model_copy(update={"name": "Bare", "armour": {}})
    camp.cards = camp.cards.model_copy(update={"units": camp.cards.units | {"bare": bare}})
    assert damage_from_a_ray(camp, join(camp, "bare")) == 2


def test_body_armour_is_what_every_shipped_unit_of_that_body_has(camp):
    for unit in camp.cards.units.values():
        assert camp.camp_rules.body_armour.get(unit.body, {}).items() <= unit.armour.items()


def test_a_campaign_saved_without_body_armour_has_the_shipped_one(camp):
    stored = camp.camp_rules.model_dump(mode="json", exclude_none=True, exclude={"body_armour"})
    assert CampRules.model_validate(stored).body_armour == camp.camp_rules.body_armour
