"""`check`, `list` and `show`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.shared import (
    CardsOption,
    JsonOption,
    console,
    open_library,
    open_setup,
    print_json,
    print_notices,
    warn,
)
from game.content.errors import BadInput, Problem, quoted, suggest

commands = typer.Typer()


@commands.command()
def check(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files or folders.")],
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Validate cards, forces, scenarios and campaigns, and report every error at once."""
    from game.campaign.definition import is_story, story_problems
    from game.cli.views.check_warnings import warnings_in
    from game.content.library import load_library
    from game.content.loading.files import files_to_check, is_folder

    library = load_library(cards or ())
    files = {
        file for path in paths for file in (files_to_check(path) if is_folder(path) else [path])
    }
    stories = sorted(filter(is_story, files))
    problems = [found for found in library.check(paths) if found.file not in stories]
    problems += [found for story in stories for found in story_problems(story, cards or ())]
    problems = list(dict.fromkeys(problems))
    warnings = [] if problems else warnings_in(sorted(files - {*stories}), cards or ())
    print_notices(library, but=[*problems, *(found.as_warning() for found in warnings)])
    for found in warnings:
        warn(found.as_warning())
    if as_json:
        print_json(
            {
                "files": len(files),
                "errors": _problems_as_json(problems),
                "warnings": _problems_as_json(warnings),
            }
        )
    if problems:
        raise BadInput(problems)
    if not as_json:
        print(f"No errors in {len(files)} file{'s' * (len(files) != 1)}.")


def _problems_as_json(problems: list[Problem]) -> list[dict[str, object]]:
    return [{**found._asdict(), "file": found.file and str(found.file)} for found in problems]


@commands.command("list")
def list_installed(cards: CardsOption = None, as_json: JsonOption = False) -> None:
    """List the cards, forces and scenarios that are installed."""
    from game.cli.views.cards import listing

    library = open_library(cards)
    if as_json:
        ids = {section: sorted(found) for section, found in library.cards}
        print_json({**ids, "scenarios": sorted(library.scenarios)})
        return
    scenarios = {}
    for name in sorted(library.scenarios):
        try:
            scenarios[name] = library.setup(name).scenario
        except BadInput as error:
            warn(f"{error.problems[0]} (so '{name}' cannot be played)")
    console().print(listing(library, scenarios))


@commands.command()
def show(
    card_id: Annotated[str, typer.Argument(metavar="ID", help="A card, force or scenario.")],
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show one card, force or scenario in full."""
    from game.cli.views.cards import card_view, scenario_view
    from game.content.loading.references import noun
    from game.content.loading.scenarios import names_a_file
    from game.content.schema.fields import as_id
    from game.content.text.rules_text import card_lines

    library, name = open_library(cards), as_id(card_id)
    sections = [section for section, found in library.cards if name in found]
    if sections and as_json:
        card = getattr(library.cards, sections[0])[name]
        rules = [" ".join(filter(None, line)) for line in card_lines(card, library.cards)]
        kind = noun(sections[0])
        print_json({"id": name, "section": kind, **card.model_dump(mode="json"), "rules": rules})
    elif sections:
        for section in sections:
            console().print(card_view(section, name, library))
    elif name in library.scenarios or names_a_file(name):
        setup = open_setup(library, card_id)
        if as_json:
            print_json(
                {"id": name, "section": "scenario", **setup.scenario.model_dump(mode="json")}
            )
        else:
            console().print(scenario_view(setup))
    else:
        known = [*(known for _, found in library.cards for known in found), *library.scenarios]
        fix = suggest(name, known, "see 'wasteland list', or add its file with --cards")
        raise BadInput(f"unknown id {quoted(card_id)}; {fix}")
