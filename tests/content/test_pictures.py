"""A card's picture travels with whatever holds the card, and its folder's name does not."""

import shutil

import pytest
from PIL import Image

from game.battle.battle import Battle
from game.battle.saves import load_battle, save_battle
from game.campaign.days import start_campaign
from game.campaign.definition import load_definition, story_path
from game.campaign.saves import SaveFile, load_campaign
from game.content.editing.writing import dump_card
from game.content.library import load_library
from game.content.pictures import SIDE, picture_source
from game.content.schema.cards import Condition
from game.content.schema.ruleset import Ruleset
from game.rules.core.profile import Status

RED = (200, 10, 10, 255)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "private-name"
    (folder / "art").mkdir(parents=True)
    Image.new("RGBA", (1200, 600), RED).save(folder / "art" / "me.png")
    cards = "units: {me: {extends: dirt-farmer, picture: art/me.png}}"
    (folder / "cards.yaml").write_text(cards, encoding="utf-8")
    (folder / "force.yaml").write_text("force: [{unit: me}]", encoding="utf-8")
    return folder


def battle_with(folder):
    library = load_library([folder / "cards.yaml"])
    return Battle(library.setup(min(library.scenarios), [folder / "force.yaml"] * 2), 1)


def assert_travelled(path, folder, cards_in):
    shutil.rmtree(folder)
    assert folder.name.encode() not in path.read_bytes()
    with Image.open(picture_source(cards_in(path).units["me"].picture)) as image:
        assert (image.size, image.getpixel((5, 5))) == ((SIDE, SIDE // 2), RED)


def test_a_battle_holds_its_pictures(folder, tmp_path):
    save_battle(battle_with(folder), path := tmp_path / "save.json")
    assert_travelled(path, folder, lambda path: load_battle(path).setup.cards)


def test_a_campaign_holds_its_pictures(folder, tmp_path):
    campaign = start_campaign(
        load_definition(story_path(None), [folder / "cards.yaml"]), 1, "rookie"
    )
    SaveFile(path := tmp_path / "save.json", campaign).save()
    assert_travelled(path, folder, lambda path: load_campaign(path).definition.cards)


def test_a_card_written_elsewhere_holds_its_picture_and_one_beside_it_names_it(folder, tmp_path):
    card = load_library([folder / "cards.yaml"]).cards.units["me"]
    assert "picture: art/me.png\n" in dump_card("me", card, folder)
    path = tmp_path / "sent" / "me.yaml"
    path.parent.mkdir()
    path.write_text(dump_card("me", card, path.parent), encoding="utf-8")
    assert_travelled(path, folder, lambda path: load_library([path]).cards)


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_bytes(b"?")])
def test_a_picture_that_cannot_be_read_is_left_out(folder, tmp_path, spoil):
    battle = battle_with(folder)
    spoil(folder / "art" / "me.png")
    save_battle(battle, tmp_path / "save.json")
    assert load_battle(tmp_path / "save.json").setup.cards.units["me"].picture is None


def test_a_missing_picture_is_a_warning_and_its_card_still_loads(folder):
    (folder / "art" / "me.png").unlink()
    library = load_library([folder / "cards.yaml"])
    (notice,) = library.notices
    assert "me" in library.cards.units and ":1: warning: the picture 'me.png' is not" in notice


def test_a_battles_state_does_not_depend_on_a_conditions_picture():
    plain = Condition(name="Dazzled")
    assert Status("dazzled", plain.model_copy(update={"picture": "a.png"})).card == plain


def test_a_house_rule_cannot_name_a_picture():
    rules = load_library().rules.model_dump(mode="json", exclude_unset=True)
    rules["heroic"]["picture"] = "a.png"
    with pytest.raises(ValueError, match="cannot have a 'picture'"):
        Ruleset.model_validate(rules)
