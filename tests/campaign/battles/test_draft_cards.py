from random import Random

import pytest

from game.campaign.battles.tables import enemy_force
from game.campaign.definition import load_definition, story_path
from game.campaign.saves import SaveFile, load_campaign
from game.campaign.schema.story import Enemy
from game.content.library import load_library
from game.content.loading.references import references
from game.ui.setup.choices import mustered
from tests.campaign.helpers import empty_camp, short_story

DRAFTS = """\
units:
  gnat: {extends: road-rat, name: Gnat, cost: 0, weapons: []}
  pirate: {extends: road-rat, name: Pirate, faction: pirates}
weapons:
  doom: {extends: service-pistol, name: Doom, cost: 7, damage: 9}
gear:
  charm: {extends: sure-footed, name: Charm, cost: 0}
leaders:
  king: {extends: trail-boss, name: King, cost: 0}
"""
IDS = {"gnat", "pirate", "doom", "charm", "king"}


@pytest.fixture
def drafts(home):
    (home / "cards").mkdir(parents=True, exist_ok=True)
    (path := home / "cards" / "drafts.yaml").write_text(DRAFTS, encoding="utf-8")
    return path


def ids_in(entries):
    return {name for entry in entries for _, name in references(entry)}


def enemies(definition, faction="raiders", **more):
    enemy = Enemy(name="Foes", faction=faction, **more)
    return [
        enemy_force(enemy, 400, definition.cards, definition.rules, Random(seed), definition.drafts)
        for seed in range(6)
    ]


def test_the_shipped_campaign_starts_and_its_enemies_have_no_drafts(drafts, tmp_path):
    SaveFile(tmp_path / "saved.json", empty_camp(load_definition(story_path(None)))).save()
    definition = load_campaign(tmp_path / "saved.json").definition
    assert not any(ids_in(force) & IDS for force in enemies(definition))


def test_a_force_mustered_at_random_has_no_drafts(drafts):
    library = load_library()
    assert not any(ids_in(mustered(library, 400, str(seed)).force) & IDS for seed in range(8))


def test_drafts_come_when_their_faction_or_their_id_is_named(drafts, tmp_path):
    definition = load_definition(short_story(tmp_path))
    assert {entry.unit for force in enemies(definition, "pirates") for entry in force} == {"pirate"}
    assert all(ids_in(force) & IDS == {"gnat"} for force in enemies(definition, force=["gnat"]))


def test_drafts_come_when_their_file_is_named_and_a_free_one_comes_once(drafts, tmp_path):
    for force in enemies(load_definition(short_story(tmp_path), [drafts])):
        assert sum(entry.count for entry in force if entry.unit == "gnat") == 1
