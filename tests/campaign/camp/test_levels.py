import pytest

from game.campaign.battles.aftermath import conclude_battle
from game.campaign.battles.fielding import price
from game.campaign.camp import karma, levels
from game.rules.abilities.limits import count_use
from game.rules.abilities.modifiers import modifier_total
from game.rules.core.situation import Situation
from game.rules.core.state import KarmaTokens
from tests.campaign.helpers import begin_battle, decide, join


@pytest.mark.parametrize(("spent", "level"), [(11, 1), (12, 2), (23, 2), (24, 3)])
def test_every_12_karma_spent_is_a_level(camp, spent, level):
    join(camp)
    levels.count_karma(camp, 5)
    begin_battle(camp).karma = KarmaTokens(spent=spent - 5), KarmaTokens(spent=99)
    decide(camp, 0)
    conclude_battle(camp)()
    assert camp.band.level == level


@pytest.mark.parametrize(("intelligence", "points"), [(1, 2), (4, 4), (7, 5), (8, 6)])
def test_a_level_gives_points_and_a_perk_and_raises_the_price(camp, intelligence, points):
    member = join(camp, int=intelligence)
    before = price(camp, member)
    levels.count_karma(camp, 12)
    assert (member.unspent_points, member.perk_picks, member.card.level) == (points, 1, 2)
    assert price(camp, member) > before
    levels.learn(camp, member, "sure-footed")()
    assert levels.learn(camp, member, "light-sleeper").fault


def test_a_skill_holds_a_point_a_level_or_two_if_tagged_and_three_give_one(camp):
    member = join(camp)
    levels.count_karma(camp, 12)
    member.unspent_points, member.tag_skills = 20, ["melee", "pistol", "throw"]
    levels.tag(camp, member, "rifle")()
    assert member.tag_skills == ["pistol", "throw", "rifle"]
    for name in ("rifle", "search"):
        while levels.train(camp, member, name).attempt():
            pass
    assert member.skill_points == {"rifle": 4, "search": 2}
    assert levels.tag(camp, member, "search").fault and levels.train(camp, member, "heavy").fault
    state = begin_battle(camp)
    bonuses = [
        modifier_total(state, state.models[0], "skill", Situation(skill=s))
        for s in ("rifle", "search")
    ]
    assert bonuses == [1, 0]


def test_at_least_half_of_the_traits_come_from_its_own_origins(camp):
    member, hired = join(camp, origins=["giant", "seer"]), join(camp)
    member.perks, member.perk_picks, hired.perk_picks = ["huge-frame", "far-sight"], 9, 1
    for trait in ("blur", "skitter"):
        levels.learn(camp, member, trait)()
    assert "own origins" in levels.learn(camp, member, "take-root").fault
    levels.learn(camp, member, "sure-footed")()
    levels.learn(camp, member, "long-arms")()
    levels.learn(camp, member, "take-root")()
    assert "own origins" in levels.learn(camp, hired, "blur").fault


def test_one_karma_earns_caps_as_if_one_level_higher(camp):
    def earnings(level, spend):
        camp.progress.chapter, camp.band.level, camp.band.caps = "tallow-ford", level, 0
        begin_battle(camp)
        decide(camp, 0)
        conclude_battle(camp)()
        if spend:
            karma.better_pay(camp)()
        return camp.band.caps

    join(camp)
    assert earnings(2, False) < earnings(2, True) == earnings(3, False)
    assert camp.band.karma_spent == 1


def test_karma_that_is_held_goes_into_the_next_battle_and_comes_back(camp):
    join(camp)
    camp.band.karma = {"good": 3, "bad": 1}
    state = begin_battle(camp)
    assert state.karma[0] == KarmaTokens(3, 1)
    assert state.battlefield.overseer == 1
    state.karma = KarmaTokens(1, 2, 2), KarmaTokens()
    decide(camp, 0)
    conclude_battle(camp)()
    assert camp.band.karma == {
        "good": 1 + camp.story.chapters["tallow-ford"].jobs[0].won.karma["good"],
        "bad": 2,
    }


@pytest.mark.parametrize("recharged", [False, True])
def test_a_used_ability_sits_out_one_battle_unless_two_karma_recharge_it(camp, recharged):
    def fight(use):
        model = begin_battle(camp).models[0]
        powers = [power for power in model.profile.own_powers if power.name == "Home load"]
        for power in powers * use:
            count_use(model, power)
        decide(camp, 0)
        conclude_battle(camp)()
        return bool(powers)

    member = join(camp)
    member.perks = ["home-loads"]
    assert fight(True)
    if recharged:
        karma.recharge(camp, member, "Home load")()
    assert camp.band.karma_spent == 2 * recharged
    assert fight(False) == recharged
    assert fight(False)
