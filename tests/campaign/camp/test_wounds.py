import pytest

from game.campaign.camp import night, wounds
from game.campaign.days import break_camp
from game.campaign.engine_sandbox import EngineSandbox
from game.rules.abilities.modifiers import skill_terms
from game.rules.core.situation import Situation
from tests.campaign.helpers import join, script, skill

PASS, FAIL = 1, 20


def test_each_wound_fresh_or_lingering_is_minus_one_on_tests_but_not_on_attacks(camp):
    member = join(camp, end=9, per=9)
    member.wounds, member.lingering = 2, ["burns", "burns", "thirsty"]
    sandbox = EngineSandbox(camp, member)
    assert sandbox.test("end").value == 4
    assert sandbox.test("end", hard=True).value == 2

    def value(name, **facts):
        terms = skill_terms(sandbox.state, sandbox.model, name, Situation(skill=name, **facts))
        return sum(term.amount for term in terms)

    assert (value("search"), value("rifle", attack_kind="shoot")) == (4, 9)


@pytest.mark.parametrize("failures", [0, 1, 2])
def test_each_failed_survival_test_is_a_wound_until_one_passes(camp, failures):
    member = join(camp)
    member.wounds = 2
    asked = script(camp, *[FAIL] * failures, PASS)
    wounds.roll_survival(camp, member)
    assert (member.wounds, member.dying, len(asked)) == (2 + failures, False, failures + 1)


def test_three_failures_kill_and_the_kit_stays(camp):
    member = join(camp, end=7)
    member.wounds = 2
    script(camp, skill(6), skill(5), skill(4))  # Each misses by one, as the wounds mount.
    wounds.roll_survival(camp, member)
    camp.progress.phase = "triage"
    wounds.heal_wounds(camp)()
    assert (camp.band.members, camp.band.graves[0].name) == ([], member.name)
    assert [ware.id for ware in camp.band.stash] == ["pipe-carbine"]


@pytest.mark.parametrize(
    ("with_luck", "roll", "lives", "left"),
    [(False, 3, True, 1), (False, 4, False, 1), (True, 8, True, 0), (True, 9, False, 0)],
)
def test_karma_rerolls_the_last_survival_test(camp, with_luck, roll, lives, left):
    member = join(camp, end=7)
    member.wounds, member.dying, camp.progress.phase = 5, True, "triage"
    assert "karma" in wounds.reroll_survival(camp, member, with_luck).fault
    camp.band.karma = {"good": 1, "bad": 2}
    script(camp, skill(roll))
    wounds.reroll_survival(camp, member, with_luck)()
    assert (member in camp.band.fit) == lives
    assert (sum(camp.band.karma.values()), camp.band.karma_spent) == (left, 3 - left)


@pytest.mark.parametrize(
    ("care", "d20s", "lingering"),
    [(4, (9, 10, 20), 1), (4, (8, 9, 1), 3), (3, (8, 9, 10), 0), (3, (7, 8, 20), 1)],
)
def test_a_wound_heals_on_10_or_on_8_after_a_hard_endurance_test(camp, care, d20s, lingering):
    member = join(camp, end=8)
    member.wounds, camp.progress.phase = 3, "triage"
    asked = script(camp, skill(care), *d20s)
    wounds.heal_wounds(camp)()
    assert asked[1:4] == [20, 20, 20]
    assert (len(member.lingering), member.wounds, camp.progress.phase) == (lingering, 0, "camp")


def test_first_aid_is_a_hard_intelligence_test_and_a_medic_has_one_patient(camp):
    medic, first, second = join(camp, int=11), join(camp), join(camp)
    first.wounds = second.wounds = 1
    camp.progress.phase = "triage"
    assert wounds.first_aid(camp, medic).value == 9
    wounds.assign_medic(camp, first, medic)()
    wounds.assign_medic(camp, second, medic)()
    script(camp, skill(9), 8, 1, skill(9), 8)
    wounds.heal_wounds(camp)()
    assert (len(first.lingering), len(second.lingering)) == (1, 0)


def test_the_deck_has_45_cards_and_some_cost_speed_armour_or_aim(camp):
    deck = camp.camp_rules.lingering_wounds.values()
    assert sum(card.count for card in deck) == 45
    words = {word for card in deck for each in card.abilities for word in each.modify.words}
    assert {"move", "armour", "skill"} <= words
    member = join(camp)
    for _ in range(45):
        member.lingering.append(wounds.draw_lingering(camp))
    assert sorted(member.lingering) == sorted(
        name for name, card in camp.camp_rules.lingering_wounds.items() for _ in range(card.count)
    )
    assert wounds.draw_lingering(camp), "an empty deck is shuffled again"


def test_rest_heals_the_chosen_wound_and_each_other_needs_a_hard_test(camp):
    member = join(camp, end=8)
    camp.band.supplies = {"rations": 1, "water": 1}
    member.lingering = ["burns", "deep-cut", "broken-fingers"]
    assert night.wounds_to_rest(camp, member) == ["broken-fingers"]
    night.rest_on(camp, member, "burns")()
    script(camp, skill(4), skill(5))
    break_camp(camp)()
    assert member.lingering == ["broken-fingers"]


def test_one_medic_tends_everyone_at_night(camp):
    join(camp, int=11)
    patients = [join(camp), join(camp)]
    camp.band.supplies = {"rations": 3, "water": 3}
    for patient in patients:
        patient.lingering = ["burns", "burns"]
    script(camp, skill(9), skill(9))
    break_camp(camp)()
    assert [patient.lingering for patient in patients] == [[], []]


def test_a_model_gives_first_aid_to_itself_after_a_battle_and_at_night(camp):
    member = join(camp, end=3, int=10)
    member.wounds, camp.progress.phase = 1, "triage"
    wounds.pair_medics(camp)
    assert member.medic == member.number
    script(camp, skill(7), 8)
    wounds.heal_wounds(camp)()
    assert member.lingering == []
    member.lingering, camp.band.supplies = ["burns", "burns"], {"rations": 1, "water": 1}
    script(camp, skill(7))
    break_camp(camp)()
    assert member.lingering == []
