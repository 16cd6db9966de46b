"""Builds one ability, weapon effect or requirement from lists of words, beside its YAML."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.art.palette import BAD, MUTED, TEXT, WELL
from game.content.editing.rewrite import Plain, as_yaml
from game.content.editing.vocabulary import Record, first_value
from game.content.errors import BadInput, ProblemCollector
from game.content.loading.references import cards_needed
from game.content.loading.schema_types import record_of
from game.content.loading.validation import normalise, validate
from game.content.loading.yaml_tree import parse_document
from game.content.schema.abilities import Ability
from game.content.schema.abilities.icon_effects import IconEffect
from game.content.schema.cards import Cards
from game.content.schema.requirements import Requirement
from game.content.text.phrases import capital
from game.content.text.requirements import requirement_text
from game.content.text.rules_text import ability_text, is_on_weapon, special_text, special_title
from game.ui.kit import Box, Ui
from game.ui.kit.dialogs import Dialog
from game.ui.workshop.outline import Outline

Rule = Ability | IconEffect | Requirement
MOST_LISTED = 40


class RuleKind(NamedTuple):
    model: type[Rule]
    noun: str
    heading: str


KINDS = {
    "effects": RuleKind(IconEffect, "effect", "What its special icons buy"),
    "abilities": RuleKind(Ability, "ability", "Abilities"),
    "requires": RuleKind(Requirement, "requirement", "It is only for"),
    "excludes": RuleKind(Requirement, "exclusion", "It is never for"),
}
"""By the key of the card's list."""
_FRAMES: dict[str, tuple[str, Plain]] = {
    "Passive": ("It changes the model's numbers.", {"modify": {}}),
    "Triggered": ("It happens by itself.", {"when": "activates", "do": []}),
    "Activated": ("Its player chooses to use it.", {"use": "action", "do": []}),
}
"""The three kinds of ability, to start from."""


def rule_text(rule: Rule, cards: Cards, on_weapon: bool) -> str:
    if isinstance(rule, IconEffect):
        return f"{special_title(rule)}: {special_text(rule, cards)}"
    if isinstance(rule, Requirement):
        return f"A model that {requirement_text(rule, cards)}."
    return f"{rule.name}: " * bool(rule.name) + ability_text(rule, cards, on_weapon)


def rule_data(rule: Rule) -> Plain:
    return rule.model_dump(mode="json", exclude_defaults=True)


class RuleDialog(Dialog):
    size = (1248, 688)

    def __init__(
        self,
        cards: Cards,
        card: object,
        key: str,
        rule: Rule | None,
        keep: Callable[[Plain], object],
    ) -> None:
        """`key` is the card's list that the rule is in: one of `KINDS`."""
        self.cards, self.keep, self.on_weapon = cards, keep, is_on_weapon(card)
        self.model, self.title = KINDS[key].model, capital(KINDS[key].noun)
        self.data: Plain = {}
        """What the outline shows: the last thing that was built in it, or typed and is valid."""
        self.written = self.query = ""
        self.follows = True
        """Whether the outline shows what is written."""
        self._build(rule_data(rule) if rule else first_value(Record(self.model), cards))
        owners = [*cards.units.values(), *cards.weapons.values(), *cards.gear.values()]
        self.samples: dict[str, Rule] = {
            rule_text(sample, cards, self.on_weapon): sample
            for owner in sorted(
                [*owners, *cards.leaders.values(), *cards.factions.values()],
                key=lambda owner: type(owner) is not type(card),
            )
            for sample in getattr(owner, key, ())
        }

    def build_body(self, ui: Ui, body: Box) -> None:
        foot = body.cut_bottom(38, 12)
        left, middle, right = body.columns(28, 46, 31, gap=18)
        self._samples(ui, left)
        self._outline(ui, middle)
        ui.heading(right, "Or type it")
        reading = ui.panel(right.cut_bottom(180), "It reads", fill=WELL)
        ui.entry(right, "Rule", self.written, self._type, multiline=True, limit=20_000)
        try:
            rule, fault = self._rule(), ""
            words = rule_text(rule, self.cards, self.on_weapon)
            keep = partial(self.keep, rule_data(rule))
        except BadInput as error:
            words = fault = "\n".join(
                f"Line {p.line}: {p.message}" if p.line else capital(p.message)
                for p in error.problems
            )
            keep = None
        colour = MUTED if not self.written.strip() else BAD if fault else TEXT
        ui.text(reading, words, 15, colour, wrap=True)
        ui.button(
            foot.cut_right(170), "Put on the card", self.then(keep), style="primary", disabled=fault
        )
        ui.button(foot.cut_right(130), "Cancel", self.close, key="escape")

    def _outline(self, ui: Ui, box: Box) -> None:
        ui.heading(box, "Build it")
        locked = "" if self.follows else "What is typed on the right has errors. Mend or drop it."
        if locked:
            ui.button(
                box.cut_bottom(32), "Drop what I typed", partial(self._build, self.data), size=15
            )
        if self.model is Ability and not self.data:
            cells = box.cut_top(36).columns(len(_FRAMES), gap=4)
            for cell, (name, (tip, frame)) in zip(cells, _FRAMES.items(), strict=True):
                ui.button(cell, name, partial(self._build, frame), tip=tip, disabled=locked)
        with ui.scroll(box, "Outline") as column:
            Outline(ui, column, self.data, self.cards, self._build, locked).build(
                Record(self.model)
            )

    def _samples(self, ui: Ui, box: Box) -> None:
        ui.heading(box, "Start from one that exists")
        hint = "Search, such as cover or heal"
        ui.entry(box.cut_top(32), "Find a rule", self.query, self.set("query"), placeholder=hint)
        words = self.query.casefold().split()
        found = [text for text in self.samples if all(word in text.casefold() for word in words)]
        with ui.scroll(box, f"Rules like {self.query}") as column:
            for text in found[:MOST_LISTED]:
                row, take = column.cut_top(60, 3), partial(self._take, self.samples[text])
                ui.button(row, f"Rule: {text}", take, text=" ", style="row").tip = text
                ui.text(row.inset(8, 3), text, 14, wrap=True, middle=True)
            if not 0 < len(found) <= MOST_LISTED:
                more = f"{len(found) - MOST_LISTED} more: search to see them." if found else "None."
                ui.paragraph(column, more, 14, MUTED)

    def _take(self, rule: Rule) -> None:
        self._build(rule_data(rule))

    def _build(self, data: Plain) -> None:
        self.data, self.written, self.follows = data, as_yaml(data) if data else "", True

    def _type(self, text: str) -> None:
        self.written, self.follows = text, False
        with suppress(BadInput):
            self.data, self.follows = rule_data(self._rule()) if text.strip() else {}, True

    def _rule(self) -> Rule:
        if not self.written.strip():
            raise BadInput("start from one on the left, build one, or type one above.")
        report = ProblemCollector()
        node = parse_document(self.written.encode(errors="replace"), Path("rule"), report)
        if empty := [key for key, inner in node.fields.items() if inner.value == {}]:
            raise BadInput(f"add a word to '{empty[0]}', or remove it.")
        rule = validate(normalise(node, record_of(self.model), report), self.model, report)
        report.raise_if_any()
        assert rule is not None
        cards_needed(self.cards, rule)
        return rule
