from collections import Counter
from copy import copy

import pytest

from game.content.checks.forces import force_faults
from game.content.equipment import force_cost
from game.content.errors import BadInput
from game.lab.balance import BalanceOptions, plan_balance
from tests.lab.bots import APPRAISER


def balanced(library, **options):
    found = plan_balance(library, BalanceOptions(**{"player": APPRAISER, **options}))
    found.run(None, lambda done, total: None, lambda: False)
    return found


def test_by_default_every_figure_has_400_battles(library):
    planned = plan_balance(library, BalanceOptions(parts=["factions", "scenarios"]))
    assert planned.pool is None
    assert 2 * len(planned.league) / len(planned.league.forces) == 400
    assert len(planned.scenario_schedule) == 600 * len(library.scenarios)


def test_every_force_meets_every_other_equally_from_both_sides(library):
    forces = ["order", "raiders", "settlers"]
    found = balanced(library, parts=["factions"], per_figure=16, forces=forces)
    meetings = Counter(result.label.forces for result in found.results["factions"])
    assert list(meetings.values()) == [4] * 6
    order, raiders, _ = found.forces
    assert [row.field.games for row in found.forces] == [16] * 3
    assert order.against["raiders"].rate == 1 - raiders.against["order"].rate


def test_the_first_turn_is_given_to_each_side_on_the_same_seed(library):
    options = BalanceOptions(["scenarios"], 4, player="random", scenarios=["first-blood"])
    found = plan_balance(library, options)
    found.run(None, lambda done, total: None, lambda: False)
    free, overruled, other = found.results["scenarios"][:3]
    assert free.seed == overruled.seed != other.seed
    assert {free.notes, overruled.notes} == {0, 1}
    (row,) = found.scenarios
    assert (row.first_side.games, row.first_turn.games, row.any_forces.games) == (4, 4, 0)


def test_the_pool_is_of_legal_forces_whose_counts_add_up_to_their_cost(library):
    found = plan_balance(library, BalanceOptions(["cards"], scenarios=["main-street"]))
    cards, rules = library.cards, library.rules

    def cost(section, name):
        if section == "upgrades":
            return rules.heroic.cost
        card = getattr(cards, section)[name]
        kit = [("weapons", each) for each in getattr(card, "weapons", ())]
        kit += [("gear", each) for each in getattr(card, "gear", ())]
        return card.cost + sum(cost(*each) for each in kit)

    for number in range(0, 30, 2):
        spec = found.pool[number]
        for side, caps, counts in zip(spec.setup.scenario.sides, *spec.label[2:4], strict=True):
            assert not force_faults(side.force, cards, rules)
            assert caps == force_cost(side.force, cards, rules)
            assert caps == sum(count * cost(*key) for key, count in counts.items())


def test_prices_move_towards_the_truth_and_keep_near_the_printed_cost_on_thin_data(library, scale):
    # Among all six factions, so few battles would hardly ever field the two cards.
    units = {name: unit for name, unit in library.cards.units.items() if unit.faction == "settlers"}
    library = copy(library)
    library.cards = library.cards.model_copy(update={"units": units})
    found = balanced(library, parts=["cards"], games=scale(200, 6000), scenarios=["main-street"])
    prices = {price.id: price for price in found.prices}
    assert prices["bargain"].fair_cost > prices["bargain"].cost
    assert prices["swindle"].fair_cost < prices["swindle"].cost
    assert prices["bargain"].suggested == pytest.approx(prices["bargain"].fair_cost - 10, abs=3)
    assert "heroic" in prices
    honest = [price for price in found.prices if price.id not in ("bargain", "swindle")]
    assert sum(price.low <= price.cost <= price.high for price in honest) >= 0.95 * len(honest)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"parts": ["faction"]}, "did you mean 'factions'"),
        ({"forces": ["order"]}, "two forces or more"),
        ({"parts": ["scenarios"], "scenarios": ["generated"]}, "name a scenario"),
    ],
)
def test_a_balance_that_cannot_be_played_says_why(library, options, message):
    with pytest.raises(BadInput, match=message):
        plan_balance(library, BalanceOptions(**options))
