"""Writes one ability or one weapon effect, starting from any that an installed card has."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.art.palette import BAD, MUTED, TEXT, WELL
from game.content.editing.rewrite import Plain, as_yaml
from game.content.errors import BadInput, ProblemCollector
from game.content.loading.references import cards_needed
from game.content.loading.schema_types import record_of
from game.content.loading.validation import normalise, validate
from game.content.loading.yaml_tree import parse_document
from game.content.schema.abilities import Ability
from game.content.schema.abilities.icon_effects import IconEffect
from game.content.schema.cards import Cards
from game.content.text.phrases import capital
from game.content.text.rules_text import ability_text, is_on_weapon, special_text, special_title
from game.ui.kit import Box, Ui
from game.ui.kit.dialogs import Dialog

Rule = Ability | IconEffect
MOST_LISTED = 40


def rule_text(rule: Rule, cards: Cards, on_weapon: bool) -> str:
    if isinstance(rule, IconEffect):
        return f"{special_title(rule)}: {special_text(rule, cards)}"
    return f"{rule.name}: " * bool(rule.name) + ability_text(rule, cards, on_weapon)


def rule_data(rule: Rule) -> Plain:
    return rule.model_dump(mode="json", exclude_defaults=True)


class RuleDialog(Dialog):
    size = (1040, 620)

    def __init__(
        self,
        cards: Cards,
        card: object,
        key: str,
        rule: Rule | None,
        keep: Callable[[Plain], object],
    ) -> None:
        """`key` is the card's list that the rule is in: `abilities` or `effects`."""
        self.cards, self.keep, self.on_weapon = cards, keep, is_on_weapon(card)
        self.model: type[Rule] = IconEffect if key == "effects" else Ability
        self.title = "Weapon effect" if key == "effects" else "Ability"
        self.written = as_yaml(rule_data(rule)) if rule else ""
        self.query = ""
        owners = [*cards.units.values(), *cards.weapons.values(), *cards.gear.values()]
        owners += cards.leaders.values()
        owners.sort(key=lambda owner: type(owner) is not type(card))
        self.samples: dict[str, Rule] = {
            rule_text(sample, cards, self.on_weapon): sample
            for owner in owners
            for sample in getattr(owner, key, ())
        }

    def build_body(self, ui: Ui, body: Box) -> None:
        foot = body.cut_bottom(38, 12)
        left, right = body.columns(2, gap=20)
        self._samples(ui, left)
        ui.heading(right, "Then change its words and numbers")
        reading = ui.panel(right.cut_bottom(130), "It reads", fill=WELL)
        ui.entry(right, "Rule", self.written, self.set("written"), multiline=True, limit=4000)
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

    def _samples(self, ui: Ui, box: Box) -> None:
        ui.heading(box, "Start from one that exists")
        hint = "Search, such as cover or heal"
        ui.entry(box.cut_top(32), "Find a rule", self.query, self.set("query"), placeholder=hint)
        words = self.query.casefold().split()
        found = [text for text in self.samples if all(word in text.casefold() for word in words)]
        with ui.scroll(box, f"Rules like {self.query}") as column:
            for text in found[:MOST_LISTED]:
                row, take = column.cut_top(46, 3), partial(self._take, self.samples[text])
                ui.button(row, f"Rule: {text}", take, text=" ", style="row").tip = text
                ui.text(row.inset(8, 3), text, 14, wrap=True, middle=True)
            if not 0 < len(found) <= MOST_LISTED:
                more = f"{len(found) - MOST_LISTED} more: search to see them." if found else "None."
                ui.paragraph(column, more, 14, MUTED)

    def _take(self, rule: Rule) -> None:
        self.written = as_yaml(rule_data(rule))

    def _rule(self) -> Rule:
        if not self.written.strip():
            raise BadInput("choose one on the left, or write your own above.")
        report = ProblemCollector()
        node = parse_document(self.written.encode(errors="replace"), Path("rule"), report)
        rule = validate(normalise(node, record_of(self.model), report), self.model, report)
        report.raise_if_any()
        assert rule is not None
        cards_needed(self.cards, rule)
        return rule
