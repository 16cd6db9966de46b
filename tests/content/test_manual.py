"""The examples on the manual's pages about files work, and no word lacks one."""

import re
from pathlib import Path
from typing import get_args

import pytest
import yaml

from game.ai.players import play_out
from game.ai.random_player import RandomPlayer
from game.battle.battle import Battle
from game.content.library import load_library
from game.content.loading.schema_types import record_of
from game.content.schema import abilities, cards, scenario
from game.content.schema.abilities.icon_effects import IconEffect, Passive
from game.content.schema.abilities.rolls import Burst, RollChange
from game.content.text.rules_text import ability_text

DOCS = Path(__file__).parent.parent.parent / "docs"
PAGES = {
    name: (DOCS / f"{name}.md").read_text(encoding="utf-8")
    for name in ("cards", "abilities", "scenarios")
}
# By the heading of a table's last column: what it is an example of, and an ability to hold it.
COLUMNS = {
    "Example ability": (abilities.Ability, "%s"),
    "Example `modify`": (Passive, "{modify: %s}"),
    "Example change": (RollChange, "{modify: {roll: %s}}"),
    "Example effect": (abilities.Effect, "{use: action, do: %s}"),
    "Example answer": (abilities.Effect, "{when: would_take_damage, do: %s}"),
    "Example `lasts`": (abilities.Duration, "{use: free, do: {boost: {skill: 1}, lasts: %s}}"),
    "Example `if`": (abilities.Proviso, "{if: %s, modify: {skill: 1}}"),
    "Example selector": (abilities.Selector, "{when: hits, do: {heal: 1, to: %s}}"),
    "Example filter": (abilities.Filter, "{if: {self: %s}, modify: {skill: 1}}"),
}
HOLDERS = {
    "rolled": "{when: rolls_vats, if: %s, do: {heal: 1}}",
    "gaining": "{when: would_gain_condition, if: %s, do: {heal: 1}}",
}
"""For the words that need a trigger of their own."""


def examples():
    for line in PAGES["abilities"].splitlines():
        cells = [cell.strip() for cell in line.strip("|").split("|")]
        if cells[0] == "Word":
            model, holder = COLUMNS[cells[-1]]
        elif line.startswith("| `"):
            word = cells[0].strip("`")
            yield model, word, cells[-1].strip("`"), HOLDERS.get(word, holder)


def test_every_word_has_an_example_that_uses_it():
    shown = set()
    for model, word, example, _ in examples():
        written = yaml.safe_load(example)
        assert word in written or word == written.get("when")
        shown.add((model, word))
    words = {(model, word) for model, _ in COLUMNS.values() for word in record_of(model).fields}
    assert shown == words | {(abilities.Ability, word) for word in get_args(abilities.Trigger)}


def test_every_example_loads_and_makes_its_own_rules_text(write):
    written = sorted({holder % example for _, _, example, holder in examples()})
    lines = "".join(f"      - {ability}\n" for ability in written)
    path = write(f"leaders:\n  all:\n    name: All\n    cost: 1\n    abilities:\n{lines}")
    loaded = load_library([path]).cards
    distinct = {a.model_dump_json(exclude={"name"}): a for a in loaded.leaders["all"].abilities}
    texts = {ability_text(ability, loaded) for ability in distinct.values()}
    assert len(texts) == len(distinct) > 100
    assert all(re.fullmatch(r"[A-Z][^_{}]+[^.]\.|.*V\.A\.T\.S\.", text) for text in texts)


def test_every_example_can_be_played(write, scale):
    written = sorted({holder % example for _, _, example, holder in examples()})
    library, together = load_library(), scale(4, 1)
    for start in range(0, len(written), together):
        path = write(f"""
            name: Brawl
            cards: cards.yaml
            table: {{width: 12, depth: 12}}
            rounds: 2
            abilities: [{", ".join(written[start : start + together])}]
            sides:
              - {{name: A, deploy: {{edge: south}}, force: &f [sample-hulk, sample-reporter]}}
              - {{name: B, deploy: {{edge: north}}, force: *f}}
        """)
        for seed in range(scale(1, 20)):
            battle = Battle(library.setup(path), seed)
            assert list(play_out(battle, [RandomPlayer(), RandomPlayer()]))
            assert battle.state.outcome


@pytest.mark.parametrize("page", PAGES)
def test_every_whole_file_passes_check(write, page):
    blocks = re.findall(r"```yaml\n(.*?)```", PAGES[page], re.S)
    assert blocks
    for block in blocks:
        assert load_library().check([write(block)]) == []


@pytest.mark.parametrize(
    ("page", "models"),
    [
        (
            "cards",
            [cards.Cards, cards.Unit, cards.Weapon, cards.Gear, cards.ForceEntry, cards.Critical],
        ),
        ("abilities", [abilities.Cost, abilities.Limit, IconEffect, Burst]),
        ("scenarios", [scenario.Scenario, scenario.Side, scenario.Terrain, scenario.Marker]),
        ("scenarios", [scenario.MarkerContents, *scenario.BaseObjective.__subclasses__()]),
    ],
)
def test_every_key_is_on_its_page(page, models):
    keys = {key for model in models for key in record_of(model).fields}
    assert {key for key in keys if not re.search(f"`{key}[`:]", PAGES[page])} == set()


def test_every_choice_is_listed():
    choices = [*get_args(abilities.Barred), *get_args(abilities.Ignored)]
    assert [word for word in choices if f"`{word}`" not in PAGES["abilities"]] == []
