"""All that one campaign is played from, gathered from its file and checked."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from game.campaign.battles.tables import Ground, ground_faults, ground_of
from game.campaign.schema.camp_rules import Customs
from game.campaign.schema.checks import customs_faults, story_faults
from game.campaign.schema.story import Story
from game.content import folders
from game.content.equipment import model_cost
from game.content.errors import BadInput, Problem, Report, quoted, suggest
from game.content.library import Library, load_library
from game.content.loading.files import beside, is_file, is_folder, not_there, yaml_files
from game.content.loading.references import unknown_id
from game.content.loading.scenarios import names_a_file
from game.content.loading.schema_types import record_of
from game.content.loading.validation import (
    load_model,
    respell,
    tidy,
    validate,
    without_format,
    written_ids,
)
from game.content.loading.yaml_tree import MOST_BYTES, Node, node_of, overlay, read_document
from game.content.schema.cards import Cards, Entry
from game.content.schema.fields import Schema, as_id, keyword
from game.content.schema.ruleset import Ruleset

_KEYS = "chapters", "endings"


class Book(Schema):
    """It refers to no file, so a saved campaign outlives its cards, scenarios and story."""

    story: Story
    customs: Customs
    cards: Cards
    rules: Ruleset
    grounds: dict[str, tuple[Ground, ...]]
    """By chapter, one for each job."""
    drafts: tuple[tuple[str, str], ...] = ()
    """The section and id of each card that is only in the data folder: no enemy buys one."""


@cache
def load_customs() -> Customs:
    return load_model(folders.ASSETS / "campaign.yaml", Customs)


def installed_stories() -> dict[str, Path]:
    """By id, which is the file's name: the shipped ones first, then the user's."""
    homes = folders.ASSETS / "campaigns", folders.user_folder() / "campaigns"
    paths = (path for home in homes for path in yaml_files(home))
    return {as_id(path.stem): path for path in paths if not _is_something_else(path)}


def blurb(path: Path) -> tuple[str, str]:
    """A campaign's name and text, as far as they can be read without checking it."""
    try:
        fields = respell(read_document(path, Report()), keyword, Report()).fields
    except BadInput:
        return path.stem, ""
    name, text = (fields[key].value if key in fields else None for key in ("name", "text"))
    return name if isinstance(name, str) else path.stem, text if isinstance(text, str) else ""


def story_path(name: str | None) -> Path:
    """An id or a file; by default the shipped campaign."""
    stories = installed_stories()
    if name is None:
        return next(iter(stories.values()))
    if as_id(name) in stories:
        return stories[as_id(name)]
    if names_a_file(name) or is_file(Path(name)):
        return Path(name)
    raise BadInput(f"unknown campaign {quoted(name)}; {suggest(as_id(name), stories)}")


def is_story(path: Path) -> bool:
    """Most files are ruled out by their letters, so that a huge one is not parsed for nothing."""
    try:
        with path.open("rb") as file:
            letters = file.read(MOST_BYTES).replace(b"\0", b"").lower()
        return any(key.encode() in letters for key in _KEYS) and not _keys(path).isdisjoint(_KEYS)
    except (OSError, BadInput):
        return False


def _is_something_else(path: Path) -> bool:
    """A campaign's cards and scenarios may lie beside it. An unreadable file may be a campaign."""
    try:
        return _keys(path).isdisjoint(_KEYS)
    except BadInput:
        return False


def _keys(path: Path) -> set[str]:
    return set(map(keyword, read_document(path, Report()).fields))


def open_book(path: Path, extra: Sequence[Path] = ()) -> Book:
    """Raises BadInput with every problem found. `extra` is what `--cards` added."""
    report = Report()
    root = read_document(path, report)
    if not isinstance(root.value, dict):
        raise BadInput(root.problem("this is no campaign; give 'name', 'chapters' and 'endings'"))
    root = tidy(without_format(respell(root, keyword, report)), record_of(Story), report)
    library = _library(root, extra, report)
    changes = tidy(root.fields.get("house_rules", Node({})), record_of(Customs), report)
    customs = _with_house_rules(changes, report)
    for node, model in ((root, Story), (changes, Customs)):
        report.add(*_unknown_ids(node, model, library.cards))
    story = validate(root, Story, report)
    if story and customs:
        for steps, message in story_faults(story, library.cards):
            report.add(root.find(steps).problem(message))
        wages = [
            model_cost(Entry(unit=unit), library.cards, library.rules)
            for unit in story.for_hire(library.cards)
        ]
        if (
            story.start.caps < (least := min([customs.recruits.fee, *wages]))
            and not story.start.joins
        ):
            message = f"{story.start.caps} caps hire nobody; start with at least {least}"
            report.add(root.find(["start"]).problem(message))
        for steps, message in customs_faults(customs):
            report.add(root.find(("house_rules", *steps)).problem(message))
    report.raise_if_any()
    assert story and customs
    grounds = {
        name: tuple(_grounds(story, name, root, customs, library, report))
        for name in story.chapters
    }
    report.raise_if_any()
    cards = library.cards.model_copy(update={"forces": {}})
    return Book(
        story=story,
        customs=customs,
        cards=cards,
        rules=library.rules,
        grounds=grounds,
        drafts=tuple(sorted(library.drafts)),
    )


def story_problems(path: Path, extra: Sequence[Path] = ()) -> list[Problem]:
    try:
        open_book(path, extra)
    except BadInput as error:
        return error.problems
    return []


def _library(root: Node, extra: Sequence[Path], report: Report) -> Library:
    named = root.fields["cards"].items if "cards" in root.fields else []
    for node in named:
        if not (is_file(beside(node)) or is_folder(beside(node))):
            fix = "write the cards in a file of their own, and give its path from this one's folder"
            raise BadInput([*report.problems, node.problem(f"there is no such card file; {fix}")])
    return load_library([*map(beside, named), *extra])


def _with_house_rules(changes: Node, report: Report) -> Customs | None:
    if not changes.fields:
        return load_customs()
    standard = node_of(load_customs().model_dump(mode="json", exclude_unset=True), changes)
    return validate(overlay(standard, changes), Customs, report)


def _unknown_ids(root: Node, model: type[Schema], cards: Cards) -> Iterator[Problem]:
    for section, node in written_ids(root, record_of(model)):
        if (card := as_id(node.value)) not in getattr(cards, section):
            yield node.problem(unknown_id(section, card, getattr(cards, section)))


def _grounds(
    story: Story, chapter: str, root: Node, customs: Customs, library: Library, report: Report
) -> Iterator[Ground]:
    for index, job in enumerate(story.chapters[chapter].jobs):
        node = root.find(("chapters", chapter, "jobs", index))
        written = node.find(["scenario"])
        is_path = names_a_file(job.scenario or "")
        try:
            if is_path and not is_file(beside(written)):
                raise BadInput(not_there(written))
            ground = ground_of(job, beside(written) if is_path else job.scenario, library)
        except BadInput as error:
            report.add(*(p if p.file else written.problem(p.message) for p in error.problems))
            continue
        for steps, message in ground_faults(ground, job, story, customs, library):
            report.add(node.find(steps).problem(message))
        yield ground
