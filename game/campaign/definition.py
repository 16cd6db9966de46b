"""All that one campaign is played from, gathered from its file and checked."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from pydantic import ConfigDict, Field

from game.campaign.battles.tables import JobTable, job_table_faults, job_table_of
from game.campaign.schema.camp_rules import CampRules
from game.campaign.schema.checks import camp_rules_faults, story_faults
from game.campaign.schema.story import Story
from game.content import folders
from game.content.equipment import model_cost
from game.content.errors import BadInput, Problem, ProblemCollector, quoted, suggest
from game.content.library import Library, load_library
from game.content.loading.files import (
    is_file,
    is_folder,
    missing_path_problem,
    relative_path,
    yaml_files,
)
from game.content.loading.references import unknown_id
from game.content.loading.scenarios import names_a_file
from game.content.loading.schema_types import record_of
from game.content.loading.validation import (
    load_model,
    normalise,
    normalise_keys,
    validate,
    without_format,
    written_ids,
)
from game.content.loading.yaml_tree import MOST_BYTES, Node, node_of, overlay, read_document
from game.content.schema.cards import Cards, ForceEntry
from game.content.schema.fields import Schema, as_id, keyword
from game.content.schema.ruleset import Ruleset

_KEYS = "chapters", "endings"


class CampaignDefinition(Schema):
    """A campaign's story, cards, tables and rules.

    It refers to no file, so a saved campaign outlives the files that it came from.
    """

    model_config = ConfigDict(populate_by_name=True)

    story: Story
    camp_rules: CampRules = Field(alias="customs")
    cards: Cards
    rules: Ruleset
    grounds: dict[str, tuple[JobTable, ...]]
    """By chapter, one for each job."""
    drafts: tuple[tuple[str, str], ...] = ()
    """The section and id of each card that is only in the data folder: no enemy buys one."""


@cache
def load_camp_rules() -> CampRules:
    return load_model(folders.ASSETS / "campaign.yaml", CampRules)


def installed_stories() -> dict[str, Path]:
    """The campaign files by id, which is the file's name: shipped first, then the user's."""
    homes = folders.ASSETS / "campaigns", folders.user_folder() / "campaigns"
    paths = (path for home in homes for path in yaml_files(home))
    return {as_id(path.stem): path for path in paths if not _is_something_else(path)}


def story_summary(path: Path) -> tuple[str, str]:
    """A campaign's name and text, as far as they can be read without checking it."""
    try:
        fields = normalise_keys(
            read_document(path, ProblemCollector()), keyword, ProblemCollector()
        ).fields
    except BadInput:
        return path.stem, ""
    name, text = (fields[key].value if key in fields else None for key in ("name", "text"))
    return name if isinstance(name, str) else path.stem, text if isinstance(text, str) else ""


def story_path(name: str | None) -> Path:
    """The file of the campaign with this id or path, or by default of the shipped one."""
    stories = installed_stories()
    if name is None:
        return next(iter(stories.values()))
    if as_id(name) in stories:
        return stories[as_id(name)]
    if names_a_file(name) or is_file(Path(name)):
        return Path(name)
    raise BadInput(f"unknown campaign {quoted(name)}; {suggest(as_id(name), stories)}")


def is_story(path: Path) -> bool:
    """Whether the file is a campaign. Its text is searched first, to avoid parsing a huge one."""
    try:
        with path.open("rb") as file:
            letters = file.read(MOST_BYTES).replace(b"\0", b"").lower()
        return any(key.encode() in letters for key in _KEYS) and not _keys(path).isdisjoint(_KEYS)
    except (OSError, BadInput):
        return False


def _is_something_else(path: Path) -> bool:
    """Whether a file is surely no campaign, such as its cards. An unreadable one may be one."""
    try:
        return _keys(path).isdisjoint(_KEYS)
    except BadInput:
        return False


def _keys(path: Path) -> set[str]:
    return set(map(keyword, read_document(path, ProblemCollector()).fields))


def load_definition(path: Path, extra: Sequence[Path] = ()) -> CampaignDefinition:
    """Read and check a campaign.

    Raises BadInput with every problem found. `extra` is what `--cards` added.
    """
    report = ProblemCollector()
    root = read_document(path, report)
    if not isinstance(root.value, dict):
        raise BadInput(root.problem("this is no campaign; give 'name', 'chapters' and 'endings'"))
    root = normalise(
        without_format(normalise_keys(root, keyword, report)), record_of(Story), report
    )
    library = _library(root, extra, report)
    changes = normalise(root.fields.get("house_rules", Node({})), record_of(CampRules), report)
    camp_rules = _with_house_rules(changes, report)
    for node, model in ((root, Story), (changes, CampRules)):
        report.add(*_unknown_ids(node, model, library.cards))
    story = validate(root, Story, report)
    if story and camp_rules:
        for steps, message in story_faults(story, library.cards):
            report.add(root.find(steps).problem(message))
        wages = [
            model_cost(ForceEntry(unit=unit), library.cards, library.rules)
            for unit in story.for_hire(library.cards)
        ]
        if (
            story.start.caps < (least := min([camp_rules.recruits.fee, *wages]))
            and not story.start.joins
        ):
            message = f"{story.start.caps} caps hire nobody; start with at least {least}"
            report.add(root.find(["start"]).problem(message))
        for steps, message in camp_rules_faults(camp_rules):
            report.add(root.find(("house_rules", *steps)).problem(message))
    report.raise_if_any()
    assert story and camp_rules
    grounds = {
        name: tuple(_job_tables(story, name, root, camp_rules, library, report))
        for name in story.chapters
    }
    report.raise_if_any()
    cards = library.cards.model_copy(update={"forces": {}})
    return CampaignDefinition(
        story=story,
        camp_rules=camp_rules,
        cards=cards,
        rules=library.rules,
        grounds=grounds,
        drafts=tuple(sorted(library.drafts)),
    )


def story_problems(path: Path, extra: Sequence[Path] = ()) -> list[Problem]:
    try:
        load_definition(path, extra)
    except BadInput as error:
        return error.problems
    return []


def _library(root: Node, extra: Sequence[Path], report: ProblemCollector) -> Library:
    named = root.fields["cards"].items if "cards" in root.fields else []
    for node in named:
        if not (is_file(relative_path(node)) or is_folder(relative_path(node))):
            fix = "write the cards in a file of their own, and give its path from this one's folder"
            raise BadInput([*report.problems, node.problem(f"there is no such card file; {fix}")])
    return load_library([*map(relative_path, named), *extra])


def _with_house_rules(changes: Node, report: ProblemCollector) -> CampRules | None:
    if not changes.fields:
        return load_camp_rules()
    standard = node_of(load_camp_rules().model_dump(mode="json", exclude_unset=True), changes)
    return validate(overlay(standard, changes), CampRules, report)


def _unknown_ids(root: Node, model: type[Schema], cards: Cards) -> Iterator[Problem]:
    for section, node in written_ids(root, record_of(model)):
        if (card := as_id(node.value)) not in getattr(cards, section):
            yield node.problem(unknown_id(section, card, getattr(cards, section)))


def _job_tables(
    story: Story,
    chapter: str,
    root: Node,
    camp_rules: CampRules,
    library: Library,
    report: ProblemCollector,
) -> Iterator[JobTable]:
    for index, job in enumerate(story.chapters[chapter].jobs):
        node = root.find(("chapters", chapter, "jobs", index))
        written = node.find(["scenario"])
        is_path = names_a_file(job.scenario or "")
        try:
            if is_path and not is_file(relative_path(written)):
                raise BadInput(missing_path_problem(written))
            ground = job_table_of(job, relative_path(written) if is_path else job.scenario, library)
        except BadInput as error:
            report.add(*(p if p.file else written.problem(p.message) for p in error.problems))
            continue
        for steps, message in job_table_faults(ground, job, story, camp_rules, library):
            report.add(node.find(steps).problem(message))
        yield ground
