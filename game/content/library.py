"""Everything that is installed: built in, in the user's folder, or added for this run."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from game.content import folders
from game.content.checks.forces import faults_in
from game.content.errors import BadInput, Problem, ProblemCollector, quoted, short_path, suggest
from game.content.loading.catalogue import Catalogue
from game.content.loading.files import (
    PACK_SUFFIX,
    SHEET_SUFFIXES,
    ContentFile,
    files_in,
    files_to_check,
    is_file,
    is_folder,
    read_files,
    yaml_files,
)
from game.content.loading.scenarios import ForceChoice, names_a_file, read_setup
from game.content.loading.validation import load_model
from game.content.loading.yaml_tree import Node
from game.content.packs.reading import clashes_among, packs_among, read_paths
from game.content.schema.cards import Cards, Force
from game.content.schema.fields import as_id
from game.content.schema.ruleset import Ruleset
from game.content.setup import Setup

_RULESET = folders.ASSETS / "ruleset.yaml"


class Source(NamedTuple):
    """Where a card was defined."""

    file: Path
    line: int
    built_in: bool

    @property
    def in_pack(self) -> bool:
        return folders.pack_folder_of(self.file) is not None

    @property
    def editable(self) -> bool:
        """Whether the game may rewrite it: it is in a YAML file of the user's own."""
        is_sheet = self.file.suffix.lower() in SHEET_SUFFIXES
        return not (self.built_in or self.in_pack or is_sheet)


FileContents = tuple[tuple[Path, bytes], ...]
"""Shipped files with their bytes: a cache key under which an edit shows at once."""


def _edition(*paths: Path) -> FileContents:
    return tuple((path, path.read_bytes()) for path in paths)


def load_rules() -> Ruleset:
    return _rules(_edition(_RULESET))


@lru_cache(maxsize=1)
def _rules(edition: FileContents) -> Ruleset:
    return load_model(edition[0][0], Ruleset)


@lru_cache(maxsize=1)
def _built_in(edition: FileContents) -> list[ContentFile]:
    return read_files(path for path, _ in edition)


@lru_cache(maxsize=1)
def _shipped_setups(_: tuple[ContentFile, ...]) -> dict[FileContents, Setup]:
    """Where the shipped scenarios are kept once checked, while the built-in cards are these."""
    return {}


def load_library(extra: Sequence[str | Path] = ()) -> "Library":
    """Load all that is installed, and the files in `extra`.

    Raises BadInput only for `extra`: a broken file that is installed is skipped.
    """
    home = folders.user_folder()
    own = files_in(home / "packs", (PACK_SUFFIX,))
    own += [folder for name in ("cards", "forces") if is_folder(folder := home / name)]
    built_in = _built_in(_edition(*yaml_files(folders.UNITS)))
    return Library(built_in, read_paths(own), read_paths(map(Path, extra)))


class Library:
    """The cards, forces and scenarios that can be played.

    For one id, added cards beat a scenario's, which beat the user's, which beat those of
    installed packs, which beat built-ins.
    """

    def __init__(
        self, built_in: list[ContentFile], own: list[ContentFile], added: list[ContentFile]
    ) -> None:
        self.rules = load_rules()
        self.notices: list[str] = []
        """Which cards override which. `setup` adds those of the scenario."""
        self.packs = packs_among(own)
        """Those that are installed, with any that is skipped for a clash."""
        self.problems: list[Problem] = list(clashes_among(self.packs, built_in))
        """Why installed files were skipped."""
        self.built_in_files, self._own = built_in, own
        clashing = {problem.file for problem in self.problems}
        own = [file for file in own if file.archive not in clashing]
        self._installed = [built_in, own]
        self._added = added

        report = ProblemCollector()
        self._catalogue = catalogue = self._restack([], report, self.problems)
        report.raise_if_any()
        self.cards: Cards = catalogue.cards
        self.sources: dict[str, dict[str, Source]] = {
            section: {card_id: _source(stack[-1].node) for card_id, stack in stacks.items()}
            for section, stacks in catalogue.raw_cards.items()
        }
        """Where each card is written: `sources["units"][id]`."""
        asked = {file.identity for file in added}
        unasked = {
            raw_card for file in own if file.identity not in asked for raw_card in file.raw_cards
        }
        self.drafts = frozenset(
            (section, card_id)
            for section, stacks in catalogue.raw_cards.items()
            for card_id, stack in stacks.items()
            if unasked.issuperset(stack)
        )
        """The section and id of each card that is here only because it is in the user's folder."""

        self.scenarios = {as_id(path.stem): path for path in yaml_files(folders.SCENARIOS)}
        """By id, which is the file's name."""
        self.skipped_scenarios: dict[str, Path] = {}
        """Those that cannot be played as they are."""
        of_packs = [file.path for file in own if file.archive and file.scenario]
        for path in (*of_packs, *yaml_files(folders.user_folder() / "scenarios")):
            self._add_scenario(path)
        for file in added:
            if file.scenario:
                self._add_scenario(file.path)

    def is_installed(self, section: str, card_id: str) -> bool:
        """Whether there is such a card without the files that were added for this run."""
        files = (file for layer in self._installed for file in layer)
        return any((section, card_id) in file.card_keys for file in files)

    def built_in_only(self) -> "Library":
        """The cards that everybody has."""
        return Library(self.built_in_files, [], [])

    def without(self, path: Path) -> "Library":
        """This library as it would be if that file or pack were not installed."""
        own = [file for file in self._own if path not in (file.path, file.archive)]
        return Library(self.built_in_files, own, self._added)

    def with_overrides(
        self, files: list[ContentFile], withdrawn: Callable[[ContentFile], bool]
    ) -> "Library":
        """This library with more files on top. Raises BadInput.

        An added file that is `withdrawn` overrides nothing: it keeps only its new cards.
        """
        built_in, own = self._installed
        others = [*built_in, *own, *(file for file in self._added if not withdrawn(file))]
        known = {key for file in others for key in file.card_keys}
        added = [
            replace(file, raw_cards=[d for d in file.raw_cards if (d.section, d.id) not in known])
            if withdrawn(file)
            else file
            for file in self._added
        ]
        return Library(built_in, own, [*added, *files])

    def setup(
        self,
        scenario: str | Path,
        forces: Sequence[ForceChoice] | None = None,
        *,
        checked: bool = True,
    ) -> Setup:
        """A scenario by id or path, checked in full, with these forces instead of its own.

        Unless it is `checked`, it may have faults, such as a force over the limit.
        """
        if forces and len(forces) != 2:
            raise BadInput(f"a battle needs two forces, not {len(forces)}; give one for each side")
        path = self.scenario_path(scenario)
        built_in, own = self._installed
        if forces or own or self._added or path.parent != folders.SCENARIOS or not is_file(path):
            return read_setup(path, forces or (), self.rules, self._stack, checked)
        kept, edition = _shipped_setups(tuple(built_in)), _edition(path, _RULESET)
        if edition not in kept:
            kept[edition] = read_setup(path, (), self.rules, self._stack)
        return kept[edition]

    def scenario_path(self, scenario: str | Path) -> Path:
        name = as_id(str(scenario))
        if isinstance(scenario, str) and name in self.scenarios:
            return self.scenarios[name]
        if isinstance(scenario, str) and name in self.skipped_scenarios:
            return self.skipped_scenarios[name]
        if is_folder(Path(scenario)):
            raise BadInput(Problem(scenario, None, "this is a folder; give one scenario's file"))
        if isinstance(scenario, Path) or names_a_file(name) or is_file(Path(scenario)):
            return Path(scenario)
        fix = suggest(name, sorted(self.scenarios), "give a file, or an id from 'wasteland list'")
        raise BadInput(f"unknown scenario {quoted(scenario)}; {fix}")

    def check(self, paths: Sequence[Path]) -> list[Problem]:
        """Every problem in these files and folders. Their card files may refer to each other."""
        files = read_paths(paths)
        scenarios = [file.path for file in files if file.scenario]
        card_files = [file for file in files if not file.scenario]
        problems = [
            Problem(
                path,
                None,
                "this folder has no .yaml or .yml files, sheets or packs; check its name",
            )
            for path in paths
            if is_folder(path) and not files_to_check(path)
        ]

        def stack(own: Sequence[ContentFile], report: ProblemCollector) -> Catalogue:
            return self._stack([*card_files, *own], report)

        for scenario in (None, *scenarios):
            try:
                if scenario is None:
                    self._check_cards(card_files)
                else:
                    read_setup(scenario, (), self.rules, stack)
            except BadInput as error:
                problems += error.problems
        return list(dict.fromkeys(problems))

    def _add_scenario(self, path: Path) -> None:
        name, notices = as_id(path.stem), list(self.notices)
        try:
            self.setup(path)
        except BadInput as error:
            self.problems += error.problems
            self.skipped_scenarios[name] = path
        else:
            if name in self.scenarios and not self.scenarios[name].samefile(path):
                hidden = short_path(self.scenarios[name])
                notices.append(f"{short_path(path)}:1: the scenario '{name}' overrides {hidden}")
            self.scenarios[name] = path
        self.notices = notices  # Its cards' overrides are news only when it is played.

    def _check_cards(self, files: list[ContentFile]) -> None:
        report = ProblemCollector()
        catalogue = self._stack(files, report)
        for raw_card in (raw_card for file in files for raw_card in file.raw_cards):
            force = catalogue.built(raw_card)
            if isinstance(force, Force) and catalogue.has_all(force):
                entries = catalogue.node(raw_card).fields["force"]
                for fault in faults_in(force.force, catalogue.cards, self.rules):
                    report.add(entries.find(fault.steps).problem(fault.message))
        report.raise_if_any()

    def _stack(self, files: Sequence[ContentFile], report: ProblemCollector) -> Catalogue:
        """The catalogue with a scenario's cards, built afresh only if the scenario brings any."""
        if any(file.raw_cards or file.problems for file in files):
            return self._restack(files, report)
        return self._catalogue

    def _restack(
        self,
        files: Sequence[ContentFile],
        report: ProblemCollector,
        skipped: list[Problem] | None = None,
    ) -> Catalogue:
        """The catalogue with these files in a scenario's place, less broken installed files."""
        installed = self._installed
        while True:
            catalogue = Catalogue([*installed, files, self._added])
            # Skipping a file can mend those below it or break those that need it: so look again.
            built_in, own = ([f for f in layer if f in catalogue.problems] for layer in installed)
            broken = own or built_in
            if not broken:
                break
            if skipped is not None:
                skipped += [problem for file in broken for problem in catalogue.problems[file]]
            installed = [[file for file in layer if file not in broken] for layer in installed]
        for problems in catalogue.problems.values():
            report.add(*problems)
        self.notices = list(dict.fromkeys([*self.notices, *catalogue.notices]))
        return catalogue


def _source(node: Node) -> Source:
    assert node.file and node.line
    return Source(node.file, node.line, _is_built_in(node.file))


@cache
def _is_built_in(file: Path) -> bool:
    return file.resolve().is_relative_to(folders.UNITS)
