"""The forces that a playtest fields."""

from collections import Counter
from random import Random

import pytest

from game.content.checks.forces import force_faults
from game.content.equipment import force_cost, gear_of, weapons_of
from game.content.errors import BadInput
from game.content.library import load_library
from game.lab.experiments.subject import PRICED, find_subjects
from game.lab.experiments.trial import TrialStage
from game.lab.playtest import Options, plan_trial
from game.rules.card_checks.idle_kit import wasted_gear
from tests.lab.library import CARDS


def trial_of(library, *names, **options):
    options = Options(**{"scenarios": ["main-street"], **options})
    return plan_trial(library, find_subjects(library, names), options)


def pair_of(trial, sample, *prices):
    stage = TrialStage(trial, range(0), 0, tuple(range(len(prices))), prices)
    return [stage.battle(2 * sample + battle) for battle in (0, 1)]


def models_of(spec, side):
    force = spec.setup.scenario.sides[side].force
    return [entry.model_copy(update={"count": 1}) for entry in force for _ in range(entry.count)]


def has(model, card, cards):
    return card in (model.unit, model.leader, *weapons_of(model, cards), *gear_of(model, cards))


def check_battle(trial, spec):
    """Its forces are legal, and its label says truly where its one card is and what they cost."""
    (slot,), cards, rules = spec.label.slots, spec.setup.cards, spec.setup.rules
    subject = trial.subjects[0]
    for side, army in enumerate(spec.label.armies):
        models = models_of(spec, side)
        assert not force_faults(models, cards, rules)
        places = slot.with_card.models if slot.with_card and slot.with_card.side == side else ()
        assert places == tuple(n for n, model in enumerate(models) if has(model, subject.id, cards))
        if subject.is_unit:
            assert force_cost(models, cards, rules) == army.rest + len(places) * slot.price
    if slot.with_card:
        own, other = spec.label.armies[:: -1 if slot.with_card.side else 1]
        assert own.copies[0] > other.copies[0]
    return spec.label


def caps_of(sample):
    return [army.rest + army.copies[0] * sample.slots[0].price for army in sample.armies]


def test_every_card_can_be_fielded_legally_and_only_on_its_own_side(library, scale):
    cards = [card for section in PRICED for card in sorted(getattr(library.cards, section))]
    for card in cards[:: scale(12, 1)]:
        trial = trial_of(library, card)
        for number in range(scale(2, 10)):
            for spec in pair_of(trial, number, trial.subjects[0].cost + 5):
                check_battle(trial, spec)


def test_no_army_buys_gear_that_does_nothing(library):
    builder, rng = trial_of(library, "soldier").entrants[0].force_builder, Random(1)
    forces = [builder.recruit(name, 500, rng, leader=True) for name in ("order", "raiders") * 8]
    geared = [(entry, force) for force in forces for entry in force if entry.gear]
    assert geared
    assert [e for e, force in geared if wasted_gear(e, force, library.cards, library.rules)] == []


def test_a_unit_fills_about_a_third_of_its_force_and_as_printed_the_caps_are_equal(library):
    trial = trial_of(library, "soldier")
    samples = [check_battle(trial, pair_of(trial, number, 70)[0]) for number in range(30)]
    shares = [each.armies[each.side].copies[0] * each.slots[0].price / 500 for each in samples]
    assert sum(shares) / len(shares) == pytest.approx(1 / 3, abs=0.04)
    printed = [each for each in samples if each.kind == "printed"]
    assert {each.slots[0].price for each in printed} == {trial.subjects[0].cost}
    assert all(470 <= caps <= 500 for each in printed for caps in caps_of(each))
    assert len({each.armies for each in samples}) == len(samples)


@pytest.mark.parametrize("card", ["trail-boss", "town-marshal", "widow-tamsin"])
def test_a_card_that_is_taken_once_is_tested_in_forces_of_the_stated_size(library, card):
    trial = trial_of(library, card, caps=600)
    for spec in pair_of(trial, 0, 20):
        assert spec.label.caps == 600
        assert all(560 <= caps <= 600 for caps in caps_of(check_battle(trial, spec)))


@pytest.mark.parametrize("card", ["soldier", "riot-vest"])
def test_a_pair_is_the_same_armies_and_dice_with_the_card_on_each_side(library, card):
    first, second = pair_of(trial_of(library, card), 5, 60)
    assert first.seed == second.seed
    assert first.label.slots[0].with_card.side == second.label.slots[0].without.side
    assert {first.label.side, second.label.side} == {0, 1}
    for side in (0, 1):
        one, two = (Counter(model.unit for model in models_of(s, side)) for s in (first, second))
        assert (one & two).total() >= min(one.total(), two.total()) / 2


def test_where_allies_and_opponents_differ_the_second_battle_is_without_the_card(library):
    (usual,) = trial_of(library, "soldier").entrants
    assert usual.allies == usual.opponents
    assert len(set(usual.opponents)) >= 6
    trial = trial_of(library, "soldier", opponents=["Order"])
    assert (trial.entrants[0].allies, trial.entrants[0].opponents) == (["settlers"], ["order"])
    first, second = (check_battle(trial, spec) for spec in pair_of(trial, 1, 60))
    assert (first.slots[0].without, second.slots[0].with_card) == (None, None)
    assert first.side == second.side
    assert first.handicap == second.handicap == 0


def test_the_printed_cost_does_not_change_the_battles_at_a_trial_price(library):
    cheap, dear = (pair_of(trial_of(library, c), 1, 60)[0] for c in ("half-price", "double-price"))
    assert [army[2:] for army in cheap.label.armies] == [army[2:] for army in dear.label.armies]
    assert cheap.setup.cards.units["half-price"] == dear.setup.cards.units["double-price"]


def test_one_battle_serves_two_cards_if_there_is_room(library):
    trial = trial_of(library, "soldier", "honest", "trail-boss")
    specs = [spec for number in range(3, 9) for spec in pair_of(trial, number, 54, 90, 12)]
    assert sum(len(spec.label.slots) == 2 for spec in specs) >= 8
    for spec in specs:
        for slot in spec.label.slots:
            models, card = models_of(spec, slot.with_card.side), trial.subjects[slot.card].id
            assert all(has(models[n], card, spec.setup.cards) for n in slot.with_card.models)
            assert slot.without.models


def test_a_file_is_tested_whole_and_its_new_faction_among_its_own_units(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text(
        """
        units:
          monk: {extends: soldier, faction: hermits, weapons: [staff]}
          abbot: {extends: soldier, faction: hermits}
        weapons:
          staff: {extends: rebar-club, tags: [integral]}
        """,
        encoding="utf-8",
    )
    trial = trial_of(load_library([CARDS, file]), str(file))
    assert {subject.id for subject in trial.subjects} == {"monk", "abbot"}
    for spec in (spec for number in range(4) for spec in pair_of(trial, number, 50, 50)):
        side = spec.label.side
        assert {model.unit for model in models_of(spec, side)} <= {"monk", "abbot"}
        assert not {model.unit for model in models_of(spec, 1 - side)} & {"monk", "abbot"}
        assert spec.label.handicap is None


def test_other_drafts_and_cards_for_rules_that_are_off_stay_out_of_the_battles(library):
    usual = trial_of(library, "soldier").entrants[0].force_builder.usual
    assert not {"monster", "weakling", "soldier"} & set(usual.units)
    tags = {tag for card in (*usual.units.values(), *usual.gear.values()) for tag in card.tags}
    assert not {"extra", "radiation", "karma", "trait"} & tags
    with_rule = trial_of(library, "soldier", rules=["dose"])
    gear = with_rule.entrants[0].force_builder.usual.gear
    assert any("radiation" in card.tags for card in gear.values())
    assert pair_of(with_rule, 0, 60)[0].setup.rules.radiation


def test_a_unit_of_a_new_faction_is_fielded_among_the_box(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("units: {loner: {extends: soldier, faction: hermits}}", encoding="utf-8")
    trial = trial_of(load_library([CARDS, file]), "loner")
    assert "hermits" not in trial.entrants[0].allies
    assert len(check_battle(trial, pair_of(trial, 0, 54)[0]).slots[0].with_card.models) >= 3


@pytest.mark.parametrize(
    ("card", "options", "message"),
    [
        ("soldeir", {}, "did you mean 'soldier'"),
        ("mine.yaml", {}, "no unit, weapon, gear or leader is read from this"),
        ("soldier", {"opponents": ["raider"]}, "did you mean 'raiders'"),
        ("soldier", {"scenarios": ["main-stret"]}, "did you mean 'main-street'"),
        ("swindle", {"caps": 90}, "raise --caps"),
        ("pack-alpha", {"allies": ["order"]}, "no unit of the order faction can take"),
    ],
)
def test_a_playtest_that_cannot_be_played_says_why(library, card, options, message):
    with pytest.raises(BadInput, match=message):
        trial_of(library, card, **options)


@pytest.mark.parametrize(("games", "tables"), [(20, 1), (300, 8), (None, 11)])
def test_a_short_run_has_few_tables(library, games, tables):
    assert len(trial_of(library, "soldier", games=games, scenarios=[]).grounds) == tables
