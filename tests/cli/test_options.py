"""What every command has in common."""

import typer

from game.cli import app
from game.content import folders


def test_gear_may_be_listed_with_commas_up_to_a_models_limit(run):
    attack = "odds", "dirt-farmer", "hunting-rifle", "road-rat", "--json", "--gear"
    listed = run(*attack, "long-scope, clot-shot")
    assert listed[0] == 0 and listed == run(*attack, "long-scope", "--gear", "clot-shot")
    status, _, errors = run(*attack, "clot-shot," * 41)
    assert status == 2 and "at most 40" in errors


def test_every_command_takes_cards_and_is_in_the_manual_with_every_option():
    manual = (folders.ASSETS.parent / "docs" / "commands.md").read_text(encoding="utf-8")
    for name, command in typer.main.get_command(app).commands.items():
        options = [word for each in command.params for word in each.opts if word.startswith("--")]
        assert "--cards" in options
        assert f"`{name}" in manual
        assert [word for word in options if word.removeprefix("--") not in manual] == []


def test_cards_before_a_command_are_not_silently_dropped(run):
    status, _, errors = run("--cards", "mine.yaml", "list")
    assert status == 2 and "wasteland list --cards" in errors


def test_a_campaigns_story_may_lie_in_a_folder_of_cards(run, tmp_path):
    (tmp_path / "wells.yaml").write_text("name: Wells\nchapters: {}", encoding="utf-8")
    assert run("list", "--json", "--cards", ".")[0] == 0
    status, _, errors = run("list", "--cards", "wells.yaml")
    assert status == 2 and "--story" in errors
