"""The forces that a playtest fields."""

from collections import Counter
from itertools import groupby

import pytest

from game.content.checks.forces import force_faults
from game.content.equipment import force_cost, gear_of, weapons_of
from game.content.errors import BadInput
from game.content.library import load_library
from game.lab.experiments.scenarios import scenario_for
from game.lab.experiments.subject import PRICED, find_subject
from game.lab.playtest import Options, plan_trial
from game.rules.card_checks.idle_kit import wasted_gear
from tests.lab.library import CARDS


def trial_of(library, card, **options):
    subject = find_subject(library.cards, library.rules, card)
    return plan_trial(library, subject, Options(**{"scenarios": ["main-street"], **options}))


def copies_in(force, card, cards):
    return sum(
        entry.count
        for entry in force
        if card in (entry.unit, entry.leader, *weapons_of(entry, cards), *gear_of(entry, cards))
    )


def check_sample(trial, number, price):
    spec = trial.battle(number, price)
    sample, setup, card = spec.label, spec.setup, trial.subject.id
    own, other = (side.force for side in setup.scenario.sides)
    assert not force_faults(own, setup.cards, setup.rules)
    assert not force_faults(other, setup.cards, setup.rules)
    assert copies_in(own, card, setup.cards) == sample.copies
    assert copies_in(other, card, setup.cards) == 0
    assert force_cost(other, setup.cards, setup.rules) == sample.against
    assert force_cost(own, setup.cards, setup.rules) == sample.rest + sample.copies * sample.price
    assert bool(sample.copies) == (sample.kind != "control")
    return sample


def test_every_card_can_be_fielded_legally_and_only_on_its_own_side(library, scale):
    cards = [card for section in PRICED for card in sorted(getattr(library.cards, section))]
    for card in cards[:: scale(9, 1)]:
        trial = trial_of(library, card)
        for number in range(0, scale(8, 20), 2):
            check_sample(trial, number, trial.subject.cost + 5)


def test_no_force_buys_gear_that_does_nothing(library):
    trial = trial_of(library, "soldier")
    setups = [trial.battle(number, 70).setup for number in range(0, 40, 2)]
    forces = [side.force for setup in setups for side in setup.scenario.sides]
    geared = [(entry, force) for force in forces for entry in force if entry.gear]
    assert geared
    assert [e for e, force in geared if wasted_gear(e, force, library.cards, library.rules)] == []


def test_a_unit_fills_about_a_third_of_its_force_and_as_printed_the_caps_are_equal(library):
    trial = trial_of(library, "soldier")
    samples = [check_sample(trial, number, 70) for number in range(0, 100, 2)]
    shares = [each.copies * each.price / each.against for each in samples]
    assert sum(shares) / len(shares) == pytest.approx(1 / 3, abs=0.04)
    printed = [each for each in samples if each.kind == "printed"]
    assert {each.price for each in printed} == {trial.subject.cost}
    assert all(abs(each.rest + each.copies * each.price - each.against) < 10 for each in printed)
    assert len({each.force for each in samples}) == len(samples)


def test_a_pair_is_the_same_forces_and_dice_from_both_sides(library):
    first, second = (trial_of(library, "soldier").battle(number, 60) for number in (6, 7))
    assert (first.seed, first.label) == (second.seed, second.label)
    assert first.setup.scenario.sides[0].force == second.setup.scenario.sides[1].force


def test_allies_and_opponents_come_from_one_list_unless_controls_make_up_for_it(library):
    usual, narrowed = (
        trial_of(library, "soldier"),
        trial_of(library, "soldier", opponents=["Order"]),
    )
    assert usual.allies == usual.opponents
    assert len(set(usual.opponents)) >= 6
    assert (narrowed.allies, narrowed.opponents) == (["settlers"], ["order"])
    assert Counter(map(usual.kind, range(10)))["control"] == 0
    assert Counter(map(narrowed.kind, range(10)))["control"] == 4


def test_the_printed_cost_does_not_change_the_battles_at_a_trial_price(library):
    cheap, dear = (trial_of(library, card).battle(2, 60) for card in ("half-price", "double-price"))
    assert cheap.label[:-2] == dear.label[:-2]
    assert cheap.setup.cards.units["half-price"] == dear.setup.cards.units["double-price"]


def test_other_drafts_and_cards_for_rules_that_are_off_stay_out_of_the_battles(library):
    usual = trial_of(library, "soldier").force_builder.usual
    assert not {"monster", "weakling", "soldier"} & set(usual.units)
    tags = {tag for card in (*usual.units.values(), *usual.gear.values()) for tag in card.tags}
    assert not {"extra", "radiation", "karma", "trait"} & tags
    with_rule = trial_of(library, "soldier", rules=["dose"])
    assert any("radiation" in gear.tags for gear in with_rule.force_builder.usual.gear.values())
    assert with_rule.battle(0, 60).setup.rules.radiation


def test_a_unit_of_a_new_faction_is_fielded_among_the_box(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("units: {loner: {extends: soldier, faction: hermits}}", encoding="utf-8")
    trial = trial_of(load_library([CARDS, file]), "loner")
    assert "hermits" not in trial.allies
    assert check_sample(trial, 0, 54).copies >= 3


@pytest.mark.parametrize(
    ("card", "options", "message"),
    [
        ("soldeir", {}, "did you mean 'soldier'"),
        ("mine.yaml", {}, "--cards mine.yaml"),
        ("soldier", {"opponents": ["raider"]}, "did you mean 'raiders'"),
        ("soldier", {"scenarios": ["main-stret"]}, "did you mean 'main-street'"),
        ("swindle", {"caps": 90}, "raise --caps"),
        ("pack-alpha", {"allies": ["order"]}, "no unit of the order faction can take"),
    ],
)
def test_a_playtest_that_cannot_be_played_says_why(library, card, options, message):
    with pytest.raises(BadInput, match=message):
        trial_of(library, card, **options)


@pytest.mark.parametrize(("games", "tables"), [(20, 1), (300, 8), (1100, 11)])
def test_each_table_has_its_battles_in_a_row_and_a_short_run_has_few(library, games, tables):
    trial = trial_of(library, "soldier", games=games, scenarios=[])
    keys = [scenario_for(trial.grounds, sample, games).key for sample in range(games // 2)]
    runs = [len(list(run)) for _, run in groupby(keys)]
    assert len(runs) == len(set(keys)) == tables
    assert max(runs) - min(runs) <= 1
