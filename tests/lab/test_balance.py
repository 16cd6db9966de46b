from collections import Counter

import pytest

from game.content.checks.forces import force_faults
from game.content.equipment import force_cost
from game.content.errors import BadInput
from game.lab.balance import BalanceOptions, plan_balance
from game.lab.batches import Batch
from game.lab.experiments.price_list import BattlePool, force_builders_for, price_list
from game.lab.experiments.scenarios import LabScenario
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
    # With few cards, the two are in most battles, so the answer does not hang on the seed.
    units = {
        name: library.cards.units[name] for name in ("bargain", "swindle", "soldier", "honest")
    }
    weapons = {"soldiers-rifle": library.cards.weapons["soldiers-rifle"]}
    gear = {"sure-footed": library.cards.gear["sure-footed"]}
    few = library.cards.model_copy(
        update={"units": units, "weapons": weapons, "gear": gear, "leaders": {}}
    )
    ground = LabScenario("main-street", library.setup("main-street"))
    builders = force_builders_for(few, library.rules, 500)
    pool = BattlePool(library.cards, builders, [ground], APPRAISER, 500, 1, scale(160, 2000))
    prices = {price.id: price for price in price_list(few, library.rules, list(Batch(pool)))}
    bargain, swindle, thin = (prices[name] for name in ("bargain", "swindle", "sure-footed"))
    assert bargain.fair_cost > bargain.cost
    assert swindle.fair_cost < swindle.cost
    assert bargain.suggested == round(bargain.fair_cost) - round(prices["soldiers-rifle"].fair_cost)
    assert "heroic" in prices
    assert abs(thin.fair_cost - thin.cost) < 4 * (0.3 * thin.cost + 2)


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
