"""Everything that one battle is played from."""

from game.content.errors import ProblemCollector
from game.content.loading.references import cards_needed
from game.content.loading.schema_types import record_of
from game.content.loading.validation import normalise, validate
from game.content.loading.yaml_tree import Node, node_of, overlay
from game.content.schema.cards import Cards
from game.content.schema.fields import Schema, keyword
from game.content.schema.ruleset import TABLETOP, Ruleset
from game.content.schema.scenario import Scenario
from game.memo import Memo


class Setup(Schema):
    """A scenario with the cards that it needs and its house rules applied.

    It refers to no file, so a save that holds one outlives its cards.
    """

    scenario: Scenario
    cards: Cards
    rules: Ruleset


def make_setup(scenario: Scenario, cards: Cards, rules: Ruleset) -> Setup:
    """Apply the house rules and keep only the cards that the battle needs.

    Raises BadInput for a bad house rule or an unknown id. Whether the forces are legal and fit
    the table is for `checks.setup_faults` to say.
    """
    if scenario.house_rules:
        report = ProblemCollector()
        changes = normalise(node_of(scenario.house_rules), record_of(Ruleset), report)
        rules = with_house_rules(rules, changes, report) or rules
        report.raise_if_any()
    return trimmed_setup(scenario, cards, rules)


_trimmed_rules: Memo[Ruleset] = Memo(16)
"""A copy has to work out its content key again, which is slow for a whole ruleset."""


def trimmed_setup(scenario: Scenario, cards: Cards, rules: Ruleset) -> Setup:
    """A set-up without the optional rules that are off, or the cards that only those name."""
    rules = trimmed_rules(scenario, rules)
    return Setup(scenario=scenario, cards=cards_needed(cards, scenario, rules), rules=rules)


def trimmed_rules(scenario: Scenario, rules: Ruleset) -> Ruleset:
    """The rules as the scenario has them: with its rulings, and no optional rule that is off."""
    on = {
        "zones": bool(scenario.zones),
        "radiation": scenario.radiation_set is not None,
        "karma": scenario.karma or scenario.overseer is not None,
        "wounds": scenario.wounds,
        "breaking": scenario.weapons_break,
    }
    off = {rule: Ruleset.model_fields[rule].default for rule in on if not on[rule]}
    changes = off | _tabletop_rulings(scenario)
    key = rules.content_key(), repr(changes)
    return _trimmed_rules.get(key) or _trimmed_rules.keep(key, rules.model_copy(update=changes))


def all_cards(setup: Setup, installed: Cards) -> Cards:
    """The installed cards, with the set-up's own on top."""
    merged = {section: found | getattr(setup.cards, section) for section, found in installed}
    return installed.model_copy(update=merged)


def _tabletop_rulings(scenario: Scenario) -> dict[str, object]:
    settled = {keyword(key) for key in scenario.house_rules}
    return {key: TABLETOP[key] for key in TABLETOP if scenario.tabletop and key not in settled}


def with_house_rules(rules: Ruleset, changes: Node, report: ProblemCollector) -> Ruleset | None:
    """The ruleset with a tidy tree of changes, or None with the reasons in the report."""
    standard = node_of(rules.model_dump(mode="json", exclude_unset=True), changes)
    return validate(overlay(standard, changes), Ruleset, report)
