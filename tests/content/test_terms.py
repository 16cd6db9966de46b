"""A scenario on other terms than it was written for."""

from collections import Counter

import pytest

from game.content.checks.scenario import setup_faults
from game.content.equipment import force_cost
from game.content.library import load_library
from game.content.schema.ruleset import TABLETOP
from game.content.terms import Terms, caps_of, fitted_force, on_terms
from game.content.text.non_standard import RULINGS, departures


def refitted(library, name, terms):
    written = library.setup(name)
    forces = [fitted_force(written, side, terms, library.cards) for side in (0, 1)]
    setup = library.setup(name, forces, checked=False)
    return written, on_terms(setup, terms, library.cards, library.rules)


def models(side):
    return Counter(entry.unit for entry in side.force for _ in range(entry.count))


@pytest.mark.parametrize("share", [0.5, 2])
def test_every_scenario_can_be_played_with_other_caps_and_one_round(home, scale, share):
    library = load_library()
    for name in list(library.scenarios)[: scale(2, None)]:
        caps = round(share * caps_of(library.setup(name)))
        written, setup = refitted(library, name, Terms(caps, rounds=1))
        assert list(setup_faults(setup)) == []
        for before, after in zip(written.scenario.sides, setup.scenario.sides, strict=True):
            cost = force_cost(after.force, setup.cards, setup.rules)
            usual = force_cost(before.force, written.cards, written.rules)
            assert cost == pytest.approx(share * usual, rel=0.2)
            assert share < 1 or models(after) > models(before)


def test_a_handicap_reinforces_only_its_own_side(home):
    written, setup = refitted(load_library(), "first-blood", Terms(handicaps={1: 100}))
    (ours, theirs), (us, them) = setup.scenario.sides, written.scenario.sides
    assert ours == us and models(theirs) > models(them) and list(setup_faults(setup)) == []
    even = setup.scenario.model_copy(
        update={"sides": (ours, theirs.model_copy(update={"handicap": 0}))}
    )
    (fault,) = setup_faults(setup.model_copy(update={"scenario": even}))
    assert "over the limit" in fault.message


def test_a_house_rule_that_changes_nothing_is_not_listed(home):
    library = load_library()
    terms = Terms(
        house_rules={("actions",): 2, ("falling", "red"): 9, ("scatter",): [{"stick": "red"}]}
    )
    setup = on_terms(library.setup("first-blood"), terms, library.cards, library.rules)
    assert [each.text for each in departures(setup, library.rules)] == [
        "Falling, red: 9, not 4.",
        "Scatter: changed by a house rule.",
    ]


def test_every_tabletop_ruling_has_words():
    assert RULINGS.keys() == TABLETOP.keys()
