import pytest

from game.content.editing.writing import dump_card, dump_yaml
from game.content.library import load_library
from game.content.schema.cards import Cards, Force, ForceEntry, Leader


def test_every_installed_card_loads_back_equal(write):
    cards = load_library().cards
    assert load_library([write(dump_yaml(cards).encode())]).cards == cards


def test_every_installed_scenario_loads_back_equal_with_no_other_file(write, request):
    library = load_library()
    setups = [library.setup(name) for name in library.scenarios]
    request.getfixturevalue("bare")
    assert setups
    for setup in setups:
        path = write(dump_yaml(setup.scenario, setup.cards).encode())
        assert load_library().setup(path) == setup


@pytest.mark.parametrize("name", ["No", "null", "~", "007", "a: b, [c]", "Zoë #1", "<<"])
def test_awkward_names_survive(write, bare, tmp_path, name):
    leader = Leader(name=name, cost=1)
    force = Force(name=name, force=[ForceEntry(unit="sample-hulk", name=name, weapons=())])
    files = [write(dump_card(name, leader).encode(), "l.yaml"), write(dump_yaml(force).encode())]
    cards = load_library([tmp_path / "cards.yaml", *files]).cards
    assert (cards.leaders[name.lower()], cards.forces["mine"]) == (leader, force)


def test_a_force_is_written_as_a_person_would():
    force = Force(
        name="Pair", force=[ForceEntry(unit="a", count=2), ForceEntry(unit="b", at=(3, 4.5))]
    )
    assert dump_yaml(force, Cards()) == (
        "format: 1\nname: Pair\nforce:\n  - {unit: a, count: 2}\n  - {unit: b, at: [3, 4.5]}\n"
    )
