"""Ids in any script, whether written in a file or taken from its name."""

import pytest

from game.content.library import load_library
from game.content.schema.fields import as_id
from tests.support.cards import at
from tests.support.script import Script


def test_spelling_an_id_twice_changes_nothing():
    # Only the first two planes have letters with a case or a compatible form that does.
    for letter in map(chr, range(0x20000)):
        once = as_id(f"{letter}a{letter}")
        assert as_id(once) == once


@pytest.mark.parametrize("name", ["боец-№1", "Отряд №1", "Rat™", "㎒ 𝐀", "´x"])  # noqa: RUF001
def test_such_an_id_names_a_card_and_a_force(home, name):
    for folder, file, text in (
        ("cards", "mine", f"units: {{{name}: {{extends: road-rat, name: Mine}}}}"),
        ("forces", name, f"force: [{name}]"),
    ):
        (home / folder).mkdir(parents=True)
        (home / folder / f"{file}.yaml").write_text(text, encoding="utf-8")
    library = load_library()
    assert not library.problems
    setup = library.setup("first-blood", [name, None])
    assert setup.cards.units[setup.scenario.sides[0].force[0].unit].name == "Mine"


@pytest.mark.parametrize("name", ["x" * 81, "№" * 41, " "])
def test_a_force_whose_file_name_is_no_id_is_skipped(home, name):
    (home / "forces").mkdir(parents=True)
    (home / "forces" / f"{name}.yaml").write_text("{name: A, force: [road-rat]}", encoding="utf-8")
    (problem,) = load_library().problems
    assert "rename this" in problem.message


@pytest.mark.parametrize("name", ["Трюк №1", "™" * 40])
def test_a_boost_ends_whatever_its_ability_is_called(name):
    boost = {"boost": {"skill": 1}, "until": "activates"}
    ability = {"name": name, "when": "battle_starts", "do": boost}
    game = Script({"ann": at(10, 10, abilities=[ability])}, {"bob": at(10, 30)})
    assert game.ann.profile.loadout.statuses
    game.activate(game.ann)
    assert not game.ann.profile.loadout.statuses
