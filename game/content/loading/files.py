"""Card, force and scenario files, read as far as each can be without the others."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from game.content.errors import (
    BadInput,
    NoCards,
    NoTable,
    Problem,
    ProblemCollector,
    nearest,
    quoted,
)
from game.content.folders import pack_folder_of, user_folder
from game.content.loading.references import SECTIONS, noun
from game.content.loading.schema_types import MapOf, RecordOf, record_of
from game.content.loading.validation import (
    is_blank,
    normalise,
    normalise_keys,
    normalise_record,
    unknown_key,
    validate,
    without_format,
    written_ids,
)
from game.content.loading.yaml_tree import MOST_BYTES, QUOTE_COLOURS, Node, read_document
from game.content.pictures import EMBEDDED, picture_fault
from game.content.schema.cards import Cards, Force
from game.content.schema.fields import as_id, is_id, keyword
from game.content.schema.pack import PackInfo
from game.content.schema.scenario import Scenario

SUFFIXES = (".yaml", ".yml")
SHEET_SUFFIXES = (".xlsx", ".csv")
PACK_SUFFIX = ".zip"
CARD_SUFFIXES = (*SUFFIXES, *SHEET_SUFFIXES, PACK_SUFFIX)
"""Those of every kind of file that can hold cards."""
MOST_INCLUDES = 200
_OF_A_SCENARIO = ("sides", "table", "rounds", "terrain")


@dataclass(eq=False)
class RawCard:
    """One card as it is written, before `extends`."""

    section: str
    id: str
    node: Node
    extends: Node | None = None

    @cached_property
    def ids(self) -> list[tuple[str, Node]]:
        return list(written_ids(self.node, section_record(self.section)))

    @cached_property
    def size(self) -> int:
        return sum(1 for _ in self.node.walk())

    @property
    def warnings(self) -> list[Problem]:
        """What is wrong with the card and does not stop it from loading."""
        picture = self.node.fields.get("picture")
        if picture and isinstance(name := picture.value, str) and (fault := picture_fault(name)):
            shown = "" if name.startswith(EMBEDDED) else f"{quoted(Path(name).name)} "
            return [picture.problem(f"the picture {shown}{fault}")]
        return []


@dataclass(eq=False)
class ContentFile:
    """What one YAML file or spreadsheet holds, and the problems found in reading it."""

    path: Path
    raw_cards: list[RawCard] = field(default_factory=list)
    includes: list[Node] = field(default_factory=list)
    """The paths under `cards:`."""
    force: RawCard | None = None
    """The force that a force file holds. It is among the file's cards too."""
    scenario: Node | None = None
    problems: list[Problem] = field(default_factory=list)
    readable: bool = True
    lacks_cards: bool = False
    """Its `cards:` names a file that is not there."""
    is_story: bool = False
    """Whether it is a campaign file, which has a reader of its own."""
    refusal: BadInput | None = None
    """Why it could not be read at all."""
    warnings: list[Problem] = field(default_factory=list)
    unread: list[Problem] = field(default_factory=list)
    """A sheet's columns and rows that were taken for the user's own."""
    pack: PackInfo | None = None
    archive: Path | None = None
    """The pack's .zip that it came out of."""

    @classmethod
    def refused(cls, path: Path, error: BadInput) -> ContentFile:
        return cls(path, problems=error.problems, readable=False, refusal=error)

    @property
    def is_foreign(self) -> bool:
        """Whether it is a sheet or a .zip of something other than cards."""
        return isinstance(self.refusal, NoCards)

    @property
    def is_unrelated(self) -> bool:
        """Whether nothing in it, or in where it lies, says that it was meant to hold cards."""
        return isinstance(self.refusal, NoTable) and not self.path.is_relative_to(user_folder())

    def passed_over(self) -> ContentFile:
        """A foreign file as one that merely lies in a folder of cards, which is no error."""
        warnings = [] if self.is_unrelated else self.problems
        return ContentFile(self.path, refusal=self.refusal, warnings=warnings)

    @cached_property
    def identity(self) -> Path:
        return Path(os.path.realpath(self.path))

    @property
    def card_keys(self) -> set[tuple[str, str]]:
        """The section and id of each card in it."""
        return {(raw_card.section, raw_card.id) for raw_card in self.raw_cards}

    @property
    def all_warnings(self) -> list[Problem]:
        """Its own and its cards'."""
        return [*self.warnings, *(found for card in self.raw_cards for found in card.warnings)]

    def may_hide(self, card_id: str) -> bool:
        """Whether an id may be unknown only because of this file's other problems."""
        return self.lacks_cards or (not self.readable and f"{card_id}:".encode() in self._letters)

    @cached_property
    def _letters(self) -> bytes:
        if not is_file(self.path):
            return b""
        with suppress(OSError), self.path.open("rb") as file:
            return file.read(MOST_BYTES).replace(b"\0", b"").lower()
        return b""


def section_record(section: str) -> RecordOf:
    schema_type = record_of(Cards).fields[section]
    assert isinstance(schema_type, MapOf) and isinstance(schema_type.value, RecordOf)
    return schema_type.value


def is_file(path: Path) -> bool:
    """Like `Path.is_file`, but also False for a name too long or a folder that cannot be read."""
    try:
        return path.is_file()
    except OSError:
        return False


def is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def relative_path(node: Node) -> Path:
    """The path that a node holds, which is relative to its own file and may use backslashes.

    Raises BadInput if it leads out of a pack.
    """
    assert node.file
    path = node.file.parent / str(node.value).replace("\\", "/")
    if (pack := pack_folder_of(node.file)) and not Path(os.path.normpath(path)).is_relative_to(
        pack
    ):
        raise BadInput(node.problem(f"{quoted(node.value)} is outside the pack; put it inside"))
    return path


def missing_path_problem(node: Node, what: str = "file") -> Problem:
    """The problem to report for a node whose path leads nowhere."""
    fix = "give its path from this file's folder"
    return node.problem(f"there is no {what} {quoted(node.value)}; {fix}")


def yaml_files(folder: Path) -> list[Path]:
    return files_in(folder, SUFFIXES)


def files_to_check(folder: Path) -> list[Path]:
    """Its YAML files, packs and sheets, but for spreadsheets of something else."""
    return [
        path
        for path in files_in(folder, CARD_SUFFIXES)
        if path.suffix.lower() not in SHEET_SUFFIXES or not read_file(path).is_unrelated
    ]


def files_in(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """Such files in a folder and below it, without hidden files and editors' lock files."""
    if not is_folder(folder):
        return []
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in suffixes
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        and is_file(path)
    )


def read_files(paths: Iterable[Path], seen: set[Path] | None = None) -> list[ContentFile]:
    """These files and folders, each file after those that its `cards:` names, and only once.

    A scenario that merely lies in a folder keeps its cards to itself, and a story is passed over.
    So are the files in `seen`, which gains those that are read.
    """
    files: list[ContentFile] = []
    seen = set() if seen is None else seen

    def visit(path: Path) -> None:
        in_folder = is_folder(path)
        for found in files_in(path, (*SUFFIXES, *SHEET_SUFFIXES)) if in_folder else [path]:
            if is_file(found) and found.resolve() in seen:
                continue
            file = read_file(found)
            if in_folder and file.is_story:
                continue
            if in_folder and file.scenario:
                files.append(ContentFile(found, scenario=file.scenario, pack=file.pack))
                continue
            if in_folder and file.is_foreign:
                file = file.passed_over()
            if file.readable:
                seen.add(file.identity)
            for include in file.includes:
                visit(relative_path(include))
            files.append(file)

    for path in paths:
        visit(path)
    return files


def read_file(path: Path) -> ContentFile:
    """Read one file. It never raises: what is wrong is in the result's `problems`."""
    file, report = ContentFile(path), ProblemCollector()
    try:
        _split_document(_read_tree(file, report), file, report)
    except BadInput as error:
        return ContentFile.refused(path, error)
    file.problems = report.problems
    return file


def _read_tree(file: ContentFile, report: ProblemCollector) -> Node:
    suffix = file.path.suffix.lower()
    if suffix in SHEET_SUFFIXES:
        from game.content.sheets.reading import Spreadsheet

        sheet = Spreadsheet(file.path, report)
        file.warnings, file.unread = sheet.warnings, sheet.unread
        return sheet.tree
    if suffix == PACK_SUFFIX:
        message = "a pack cannot be named here; install it, or add it with --cards"
    elif suffix in (".xls", ".xlsm", ".xlsb", ".ods", ".numbers", ".tsv"):
        message = "this kind of spreadsheet cannot be read; save it as .xlsx or .csv"
    else:
        return read_document(file.path, report)
    raise BadInput(Problem(file.path, None, message))


def _split_document(root: Node, file: ContentFile, report: ProblemCollector) -> None:
    if not isinstance(root.value, dict):
        message = "this is no card, force or scenario file; start it with a key such as 'units:'"
        raise BadInput(root.problem(message))
    fields = dict(without_format(normalise_keys(root, keyword, report)).fields)
    if "checksum" in fields:
        fix = "check a battle with 'wasteland replay --verify', a campaign by opening it"
        raise BadInput(root.problem(f"this is a saved game, not cards or a scenario; {fix}"))
    if "chapters" in fields:
        fix = "play it with 'wasteland campaign my-save.json --story FILE'"
        report.add(root.problem(f"this is a campaign's story, not cards or a scenario; {fix}"))
        file.is_story = True
        return
    if "pack" in fields and not any(each.aliased for each in fields["pack"].walk()):
        about = normalise(fields.pop("pack"), record_of(PackInfo), report)
        file.pack = validate(about, PackInfo, report)
    scenario = record_of(Scenario)
    is_scenario = not fields.keys().isdisjoint(_OF_A_SCENARIO)
    own_keys = scenario.fields if is_scenario else Force.model_fields if "force" in fields else ()
    known = [*SECTIONS, "cards", "format", "pack", *own_keys]
    fields = {key: node for key, node in fields.items() if not _holds_anchors(key, node, own_keys)}

    for section in SECTIONS:
        # A scenario's `events` is its deck, unless it defines cards: then they are the deck.
        if section in own_keys and not fields.get(section, root.holding(None)).fields:
            continue
        if node := fields.pop(section, None):
            raw_cards = _raw_cards(section, node, report)
            file.raw_cards += raw_cards
            if section in own_keys:
                fields[section] = node.holding([card.node.holding(card.id) for card in raw_cards])
    if "cards" in fields:
        _read_cards_key(fields.pop("cards"), file, report)

    rest = root.holding(fields)
    if is_scenario:
        file.scenario = normalise_record(
            rest, scenario, report, also=[k for k in known if k not in own_keys]
        )
    elif own_keys:
        if not is_id(force_id := as_id(file.path.stem)):
            message = "a force's id is the name of its file; rename this with 1 to 80 characters"
            raise BadInput(root.problem(message))
        rest = root.holding({"name": root.holding(file.path.stem), **fields})
        file.force = _raw_card("forces", force_id, rest, report)
        file.raw_cards.append(file.force)
    elif slips := _misspelt_keys(fields):
        for key, meant in slips.items():
            report.add(fields[key].problem(f"unknown key {quoted(key)}; did you mean '{meant}'?"))
    elif "name" in fields:
        message = "a card goes under its section and an id, such as 'units:' and then 'my-unit:'"
        raise BadInput(fields["name"].problem(f"{message}; a force needs 'force'"))
    else:
        for key, node in fields.items():
            report.add(node.problem(unknown_key(key, node, known)))


def _holds_anchors(key: str, node: Node, own_keys: Collection[str]) -> bool:
    """Whether a top-level key is the user's own, and no key of ours that is misspelt."""
    meant = nearest(key, [*SECTIONS, "cards", "format", *own_keys])
    has_cards = any(isinstance(each.value, dict) for each in node.fields.values())
    is_own = meant is None or (meant in SECTIONS and meant not in own_keys and not has_cards)
    return is_own and any(each.aliased for each in node.walk())


def _misspelt_keys(fields: dict[str, Node]) -> dict[str, str]:
    """For each key that is nearly one of those that say what a file is, the key that was meant."""
    if "cost" in fields:  # It is a card with no section.
        return {}
    telling = [*SECTIONS, *_OF_A_SCENARIO, "force", "chapters"]
    known = {*record_of(Scenario).fields, *Force.model_fields}
    return {key: meant for key in fields if key not in known and (meant := nearest(key, telling))}


def _read_cards_key(cards: Node, file: ContentFile, report: ProblemCollector) -> None:
    """Read the `cards` key, which lists files or holds card sections itself."""
    if len(cards.items) > MOST_INCLUDES:
        message = f"'cards' is past the limit of {MOST_INCLUDES} files; name their folder instead"
        raise BadInput(cards.problem(message))
    for node in cards.items:
        if is_blank(node):
            continue
        if isinstance(node.value, dict):
            for section, written in normalise_keys(node, keyword, report).fields.items():
                if section in SECTIONS:
                    file.raw_cards += _raw_cards(section, written, report)
                else:
                    report.add(written.problem(unknown_key(section, written, SECTIONS)))
        elif isinstance(node.value, list):
            report.add(node.problem("'cards' lists files, such as 'cards: [mine.yaml]'"))
        elif is_file(relative_path(node)) or is_folder(relative_path(node)):
            file.includes.append(node)
        else:
            report.add(missing_path_problem(node))
            file.lacks_cards = True


def _raw_cards(section: str, node: Node, report: ProblemCollector) -> list[RawCard]:
    if not isinstance(node.value, dict) and not is_blank(node) and node.value != []:
        message = f"'{section}' holds cards by id; write 'my-{noun(section)}:' and indent its keys"
        report.add(node.problem(message))
    raw_cards = []
    for card_id, card in normalise_keys(node, as_id, report).fields.items():
        if not is_id(card_id):
            report.add(card.problem(f"{quoted(card_id)} is no id; use 1 to 80 characters"))
        elif isinstance(card.value, dict):
            raw_cards.append(_raw_card(section, card_id, card, report))
        else:
            report.add(card.problem(f"{quoted(card_id)} is no card; indent its keys below its id"))
    return raw_cards


def _raw_card(section: str, card_id: str, node: Node, report: ProblemCollector) -> RawCard:
    node = without_format(normalise_keys(node, keyword, report))
    if section == "factions" and (colour := node.fields.get("colour")) and colour.value == "":
        report.add(colour.problem(f"'colour' is empty, as # starts a comment; {QUOTE_COLOURS}"))
    node = normalise_record(node, section_record(section), report, also=["extends"])
    extends = node.fields.pop("extends", None)
    if extends and not isinstance(extends.value, str):
        report.add(extends.problem(f"'extends' takes the id of one {noun(section)}"))
    if extends and (is_blank(extends) or not isinstance(extends.value, str)):
        extends = None
    picture = node.fields.get("picture")
    if picture and isinstance(picture.value, str) and not picture.value.startswith(EMBEDDED):
        node.fields["picture"] = picture.holding(os.path.realpath(relative_path(picture)))
    return RawCard(section, card_id, node, extends)
