"""What `check` says of files that are valid, and hold something that has no effect."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from game.content.checks.labels import LabelCheck
from game.content.errors import Fault, Problem
from game.content.library import load_library
from game.content.loading.files import ContentFile
from game.content.loading.yaml_tree import Node
from game.content.packs.reading import read_paths
from game.content.schema.cards import Cards, Force, ForceEntry, Unit
from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import entries_of
from game.content.setup import Setup
from game.rules.card_checks.dead_rules import dead_rules
from game.rules.card_checks.idle_kit import idle_kit
from game.rules.card_checks.surplus_dice import surplus_dice


def warnings_in(paths: Sequence[Path], extra: Sequence[Path]) -> list[Problem]:
    """The warnings for files that have no errors. `extra` is what `--cards` added."""
    files = read_paths(paths)
    found = [each for file in files for each in (*file.problems, *file.warnings, *file.unread)]
    files = [file for file in files if not file.is_foreign]
    of_cards = dict.fromkeys(file.archive or file.path for file in files if not file.scenario)
    library = load_library([*of_cards, *extra])
    for file in files:
        if file.scenario:
            setup = library.setup(file.path)
            found += _of_cards(file, setup.cards, setup.rules)
            found += _of_scenario(file.scenario, setup)
            known = {key: getattr(library.cards, key) | own for key, own in setup.cards}
            found += _of_labels(file, library.cards.model_copy(update=known))
        elif file.raw_cards or file.includes:
            found += _of_cards(file, library.cards, library.rules)
            found += _of_labels(file, library.cards)
        elif not file.pack:
            fix = "they go under a key such as 'units:' or 'weapons:'"
            found.append(Problem(file.path, 1, f"this file has no cards; {fix}"))
    return sorted(dict.fromkeys(found), key=lambda each: (str(each.file), each.line or 0))


def _of_cards(file: ContentFile, cards: Cards, rules: Ruleset) -> Iterator[Problem]:
    for raw_card in file.raw_cards:
        yield from raw_card.warnings
        card = getattr(cards, raw_card.section).get(raw_card.id)
        if isinstance(card, Force):
            for steps, message in _idle(card.force, cards, rules):
                yield raw_card.node.find(("force", *steps)).problem(message)
        elif card:
            yield from map(raw_card.node.problem, surplus_dice(card, rules))
        dead = list(dead_rules(card)) if card else []
        yield from (raw_card.node.find(steps).problem(message) for steps, message in dead)
        if isinstance(card, Unit):
            for steps, message, _ in idle_kit(
                [ForceEntry(unit=raw_card.id)], cards, rules, whole=False
            ):
                if not (dead and steps[1:] == ("abilities",)):
                    yield raw_card.node.find(steps[1:]).problem(message)


def _of_labels(file: ContentFile, cards: Cards) -> Iterator[Problem]:
    check = LabelCheck(cards)
    for raw_card in file.raw_cards:
        if card := getattr(cards, raw_card.section).get(raw_card.id):
            for steps, message in check.faults(raw_card.id, card):
                yield raw_card.node.find(steps).problem(message)


def _of_scenario(root: Node, setup: Setup) -> Iterator[Problem]:
    yield from (root.find(steps).problem(why) for steps, why in dead_rules(setup.scenario))
    for number, node in enumerate(root.fields["sides"].items):
        if (over := setup.scenario.sides[number].handicap) and "handicap" not in node.fields:
            message = (
                f"the box's new prices put this force {over} caps over the limit, so it plays with "
                f"that handicap; trim it, raise 'caps' or write 'handicap: {over}'"
            )
            yield node.find(("force",)).problem(message)
    for side in (("sides", 0), ("sides", 1), ("creatures",)):
        placed = {at: entry for at, entry in entries_of(setup.scenario) if at[: len(side)] == side}
        for (index, *steps), message in _idle([*placed.values()], setup.cards, setup.rules):
            yield root.find((*[*placed][int(index)], *steps)).problem(message)


def _idle(entries: Sequence[ForceEntry], cards: Cards, rules: Ruleset) -> Iterator[Fault]:
    """A unit's own ability that only lacks friends is left out: it was not chosen or paid for."""
    for steps, message, lacks_friends in idle_kit(entries, cards, rules):
        if not (lacks_friends and steps[1:] == ("abilities",)):
            yield Fault(steps, message)
