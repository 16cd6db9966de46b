"""From a scenario file and a choice of forces to a checked setup."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from game.content.checks.scenario import setup_faults
from game.content.errors import BadInput, Problem, ProblemCollector, quoted, suggest
from game.content.loading.catalogue import Catalogue
from game.content.loading.files import (
    CARD_SUFFIXES,
    ContentFile,
    RawCard,
    is_file,
    missing_path_problem,
    read_files,
    relative_path,
)
from game.content.loading.repricing import with_old_forces_allowed
from game.content.loading.schema_types import record_of
from game.content.loading.validation import normalise, validate, written_ids
from game.content.loading.yaml_tree import Node, node_of
from game.content.pictures import EMBEDDED
from game.content.schema.cards import Force
from game.content.schema.fields import as_id
from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import Scenario
from game.content.setup import Setup, trimmed_setup, with_house_rules

ForceChoice = str | Path | Force | None
"""A side's force: an id, a file, the force itself, or None for the scenario's own."""

Stack = Callable[[Sequence[ContentFile], ProblemCollector], Catalogue]
"""Puts a scenario's files in their place among the library's, and reports their problems."""


def read_setup(
    path: Path, forces: Sequence[ForceChoice], rules: Ruleset, stack: Stack, checked: bool = True
) -> Setup:
    """The set-up of a scenario file. Raises BadInput with every problem found.

    Unless it is `checked`, it may have any of the faults that `setup_faults` finds.
    """
    files = read_files([path])
    root = files[-1].scenario
    if root is None:
        message = "this is no scenario; a scenario has 'table', 'rounds' and 'sides'"
        raise BadInput(files[-1].problems or [Problem(path, 1, message)])
    sides = root.fields["sides"].items if "sides" in root.fields else []
    choices = [*forces, *[None] * len(sides)]
    wanted = [_wanted(side, choice) for side, choice in zip(sides, choices, strict=False)]
    force_files = {found: read_files([found]) for found in wanted if isinstance(found, Path)}

    report = ProblemCollector()
    catalogue = stack([*files, *(file for read in force_files.values() for file in read)], report)
    complete = True
    for side, choice, found in zip(sides, choices, wanted, strict=False):
        if isinstance(found, Path):
            entries = _entries_in(force_files[found][-1], catalogue, report)
        elif found and isinstance(found.value, str):
            entries = _entries_named(found, catalogue, report, or_unit=choice is None)
        else:
            entries = found
        if entries:
            side.fields["force"] = entries
        elif found:
            complete = False

    if complete:
        catalogue.check_ids(written_ids(root, record_of(Scenario)), report)
    rules = _apply_house_rules(root, rules, catalogue, report)
    _resolve_picture(root)
    scenario = validate(root, Scenario, report)
    if scenario is None or not complete or not catalogue.has_all(scenario):
        raise BadInput(report.problems)
    if "house_rules" in root.fields:
        typed = _typed(scenario.house_rules, rules.model_dump(mode="json", exclude_unset=True))
        scenario = scenario.model_copy(update={"house_rules": typed})
    as_written = [n for n in (0, 1) if not (choices[n] or "handicap" in sides[n].fields)]
    scenario = with_old_forces_allowed(scenario, as_written, catalogue, rules)
    whole = Setup(scenario=scenario, cards=catalogue.cards, rules=rules)
    for fault in setup_faults(whole) if checked else ():
        report.add(root.find(fault.steps).problem(fault.message))
    report.raise_if_any()
    return trimmed_setup(scenario, catalogue.cards, rules)


def names_a_file(name: str) -> bool:
    return name.lower().endswith(CARD_SUFFIXES) or "/" in name or "\\" in name


def _resolve_picture(root: Node) -> None:
    """Make the path of the table's picture absolute."""
    table = root.fields["table"].fields if "table" in root.fields else {}
    picture = table.get("picture")
    if picture and isinstance(picture.value, str) and not picture.value.startswith(EMBEDDED):
        table["picture"] = picture.holding(os.path.realpath(relative_path(picture)))


def _wanted(side: Node, choice: ForceChoice) -> Path | Node | None:
    """A force's file, or a node that holds its id or its entries."""
    if isinstance(choice, Force):
        return node_of(choice.model_dump(mode="json", exclude_defaults=True)["force"])
    if isinstance(choice, str) and not names_a_file(choice):
        return Node(choice)
    if choice is not None:
        return Path(choice)
    written = side.fields.get("force")
    if written and isinstance(written.value, str) and names_a_file(written.value):
        if not is_file(relative_path(written)):
            raise BadInput(missing_path_problem(written))
        return relative_path(written)
    return written


def _entries_in(file: ContentFile, catalogue: Catalogue, report: ProblemCollector) -> Node | None:
    # The catalogue holds one reading of each file, which may not be this one.
    held = next((other for other in catalogue.files if other.identity == file.identity), file)
    forces = [held.force] if held.force else [d for d in held.raw_cards if d.section == "forces"]
    if len(forces) == 1:
        return _entries_of(forces[0], catalogue)
    if file.readable:
        message = "this is no force file; give one with 'name' and 'force', or a force's id"
        report.add(Problem(file.path, 1, message))
    return None


def _entries_named(
    name: Node, catalogue: Catalogue, report: ProblemCollector, or_unit: bool
) -> Node | None:
    force_id, forces = as_id(name.value), catalogue.raw_cards["forces"]
    if force_id in forces:
        return _entries_of(forces[force_id][-1], catalogue)
    if or_unit and force_id in catalogue.raw_cards["units"]:
        return name
    fix = suggest(force_id, sorted(forces), "give a force's id or its .yaml file")
    report.add(name.problem(f"unknown force {quoted(force_id)}; {fix}"))
    return None


def _entries_of(force: RawCard, catalogue: Catalogue) -> Node | None:
    return catalogue.node(force).fields["force"] if catalogue.built(force) else None


def _apply_house_rules(
    root: Node, rules: Ruleset, catalogue: Catalogue, report: ProblemCollector
) -> Ruleset:
    written = root.fields.get("house_rules")
    if written is None or not written.fields:
        return rules
    root.fields["house_rules"] = changes = normalise(written, record_of(Ruleset), report)
    catalogue.check_ids(written_ids(changes, record_of(Ruleset)), report)
    return with_house_rules(rules, changes, report) or rules


def _typed(written: Any, applied: Any) -> Any:
    """House rules as written, but with the numbers and flags that their text stood for."""
    if isinstance(written, dict) and isinstance(applied, dict):
        return {key: _typed(value, applied.get(key, value)) for key, value in written.items()}
    return applied
