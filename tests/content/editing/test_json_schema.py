import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from game.content import folders
from game.content.editing.json_schema import editor_schema

SHIPPED = json.loads(folders.EDITOR_SCHEMA.read_bytes())
FOLDERS = [Path(__file__).parents[2] / "examples", folders.ASSETS / "templates", folders.UNITS]


def errors(text):
    found = Draft202012Validator(SHIPPED).iter_errors(yaml.load(text, yaml.CSafeLoader))
    return [f"{error.json_path}: {error.message[-80:]}" for error in found]


def test_the_shipped_schema_is_current():
    assert editor_schema() == SHIPPED, "run python -m game.content.editing.json_schema"


@pytest.mark.parametrize("folder", [*FOLDERS, folders.SCENARIOS], ids=lambda folder: folder.name)
def test_it_accepts_good_files(folder):
    for path in folder.glob("*.yaml"):
        assert errors(path.read_bytes()) == [], path


@pytest.mark.parametrize(
    "text",
    [
        "unit: {}",
        "leaders: {a: {name: A}}",
        "units: {a: {extends: b, move: pink}}",
        "units: {a: {extends: b, special: {luk: 3}}}",
        "house_rules: {actions: 0}",
    ],
)
def test_it_flags_mistakes(text):
    assert errors(text)
