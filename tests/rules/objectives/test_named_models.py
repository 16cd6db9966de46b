"""Which models an objective's `model` means."""

import pytest

from game.content.schema.scenario import Scenario
from game.content.setup import make_setup
from game.rules import engine
from game.rules.core.events import Scored
from game.rules.objectives.scoring import end_on_points
from tests.support.setups import built_in


def meant(model, force, extras=(), enemy=None):
    """The cards of the models that score for surviving under this name."""

    def entries(written, y):
        return [{**entry, "at": (3 + 5 * n, y)} for n, entry in enumerate(written)]

    scenario = Scenario.model_validate(
        {
            "name": "Ford",
            "table": {"width": 24, "depth": 24},
            "rounds": 1,
            "objectives": [{"kind": "survive", "model": model}],
            "sides": [
                {"name": "A", "force": entries(force, 3), "extras": entries(extras, 10)},
                {"name": "B", "force": entries([rat(enemy)], 20)},
            ],
        }
    )
    state, _ = engine.begin(make_setup(scenario, built_in().cards, built_in().rules))
    end_on_points(state)
    scorers = [n for event in state.events if isinstance(event, Scored) for n in event.models]
    return [(state.models[n].name, state.models[n].profile.loadout.unit) for n in scorers]


def rat(name):
    return {"unit": "road-rat", "name": name}


def mules(count=1):
    return {"unit": "dirt-farmer", "name": "Mule", "count": count}


@pytest.mark.parametrize("name", ["Mule 7", "Mule", "mule", "Mule 1"])
def test_a_player_s_model_never_passes_for_the_scenario_s(name):
    assert [unit for _, unit in meant("Mule", [rat(name)], [mules()], name)] == ["dirt-farmer"]


def test_the_scenario_s_model_keeps_its_name():
    assert meant("Mule", [rat("Mule")], [mules()]) == [("Mule", "dirt-farmer")]


def test_a_number_picks_one_model_of_a_unit():
    assert meant("Mule 2", [rat("Mule 2")], [mules(2)]) == [("Mule 2", "dirt-farmer")]


def test_a_name_in_a_force_means_its_whole_entry_and_no_other():
    found = meant("Mule", [mules(2), rat("Mule 7")])
    assert found == [("Mule 1", "dirt-farmer"), ("Mule 2", "dirt-farmer")]
