"""Installing and removing, and ids that clash."""

import os
from pathlib import Path

import pytest

from game.content.errors import BadInput
from game.content.library import load_library
from game.content.packs.installing import Offer, installed_files, needing, remove
from tests.support.packs import files_of, zipped


@pytest.fixture
def pack(tmp_path):
    return lambda name, **files: zipped(tmp_path / "downloads" / "p.zip", files_of(name) | files)


def test_keeping_both_renames_what_differs_wherever_it_is_named(pack):
    Offer(pack("River")).install()
    offer = Offer(pack("Lake"))
    assert {name for _, name in offer.clashes.every} >= {"arc-gun", "ferrymen", "crossing"}
    offer.install(rename=True)
    library = load_library()
    assert not library.problems
    for scenario, name in (("crossing", "River"), ("crossing-lake", "Lake")):
        setup = library.setup(scenario)
        unit = setup.cards.units[setup.scenario.sides[0].force[0].unit]
        gun, faction = setup.cards.weapons[unit.weapons[0]], setup.cards.factions[unit.faction]
        assert (gun.name, faction.name) == (f"{name} Gun", f"{name} Ferrymen")
        assert unit.faction in faction.abilities[0].model_dump_json()
        assert Path(gun.picture).read_bytes() == files_of()["art/gun.png"]
        assert setup.cards.weapons["pipe-carbine"].cost == 1


def test_of_two_packs_copied_in_the_later_is_skipped_and_the_clash_is_named(home):
    os.utime(zipped(home / "packs" / "river.zip", files_of("River")), (1, 1))
    lake = zipped(home / "packs" / "lake.zip", files_of("Lake"))
    library = load_library()
    (problem,) = library.problems
    assert problem.file == lake and "'River'" in problem.message and "'arc-gun'" in problem.message
    assert library.cards.weapons["arc-gun"].name == "River Gun"
    assert Offer(lake).install(rename=True) == lake
    assert not load_library().problems


def test_the_same_card_in_two_packs_is_no_clash(home, tmp_path):
    files = files_of()
    Offer(zipped(tmp_path / "a.zip", files)).install()
    files["cards.yaml"] = files["cards.yaml"].replace(b"name: River Folk,", b"name: More,")
    offer = Offer(zipped(tmp_path / "b.zip", files))
    assert offer.clashes.every == []
    offer.install()
    assert len(installed_files()) == 2 and not load_library().problems


def test_a_new_edition_replaces_the_old(pack):
    first = Offer(pack("River")).install()
    offer = Offer(pack("River", **{"more.yaml": "leaders: {pilot: {name: Pilot, cost: 1}}"}))
    assert (offer.replaces, offer.clashes.every) == (first, [])
    offer.install()
    assert installed_files() == [first] and "pilot" in load_library().cards.leaders


def test_clashes_with_the_users_own_and_the_built_in_are_told(pack, write):
    write("weapons: {arc-gun: {extends: rebar-club}}", "home/cards/mine.yaml")
    offer = Offer(pack("River", **{"a.yaml": "gear: {dot-sight: {extends: dot-sight, cost: 9}}"}))
    assert offer.clashes == ([("gear", "dot-sight")], [("weapons", "arc-gun")], {})


def test_a_pack_with_an_error_is_not_installed(pack):
    with pytest.raises(BadInput, match=r"p\.zip/a\.yaml:1: 'cost' is missing"):
        Offer(pack("River", **{"a.yaml": "leaders: {pilot: {name: Pilot}}"}))
    assert installed_files() == []


def test_removing_says_what_needs_it_and_leaves_nothing_of_it(pack, write, home):
    path = Offer(pack("River")).install()
    force = write("force: [poler]", "home/forces/mine.yaml")
    assert needing(path, load_library()) == [force]
    remove(path)
    assert not list(home.glob("unpacked/*/river.zip")) and installed_files() == []
    assert "poler" not in load_library().cards.units


def test_a_sheet_is_installed_with_its_pictures_and_replaced_by_name(write):
    write(files_of()["art/gun.png"], "work/art/pilot.png")
    for cost in (1, 2):
        sheet = write(f"name,cost,picture\nPilot,{cost},art/pilot.png", "work/Leaders.csv")
        path = Offer(sheet).install()
        pilot = load_library().cards.leaders["pilot"]
        assert (pilot.cost, installed_files()) == (cost, [path])
        assert Path(pilot.picture).samefile(path.parent / "art" / "pilot.png")
