"""The dialog that changes the common house rules for a battle."""

from functools import partial
from typing import Any

from game.art.palette import ACCENT, MUTED, TEXT
from game.content.schema.ruleset import TABLETOP, Ruleset
from game.content.terms import RulePath, Terms
from game.content.text.non_standard import NUMBERS, RULINGS, value_at
from game.ui.kit import Box, Ui
from game.ui.kit.dialogs import Dialog


class HouseRulesDialog(Dialog):
    title = "House rules"
    size = (860, 520)

    def __init__(self, terms: Terms, usual: Ruleset, standard: Ruleset) -> None:
        """`usual` is what the battle would be played by with none of the players' changes."""
        self.changes, self.usual, self.standard = terms.house_rules, usual, standard

    def build_body(self, ui: Ui, body: Box) -> None:
        foot = body.cut_bottom(38)
        ui.button(foot.cut_right(150), "Done", self.close, key="escape", style="primary")
        unchanged = "Nothing has been changed." * (not self.changes)
        ui.button(
            foot.cut_left(170, 16),
            "Put them back",
            self.changes.clear,
            icon="undo",
            disabled=unchanged,
        )
        ui.text(foot, "Prices are for the standard rules. The AI plays by yours.", 14, MUTED)
        numbers, rulings = body.columns(2, gap=36)
        ui.heading(numbers, "Numbers")
        for path, number in NUMBERS.items():
            row, value = numbers.cut_top(32, 8), self._value(path)
            change, text = partial(self._change, path), number.text(value)
            low, high = min(number.low, value), max(number.high, value)
            ui.stepper(row.cut_right(130), number.label, value, change, low, high, text=text)
            standard = value_at(self.standard, path)
            tip = f"The standard is {number.text(standard)}."
            ui.text(row, number.label, 16, TEXT if value == standard else ACCENT, tip=tip)
        ui.heading(rulings, "Tabletop rulings, one by one")
        for key, label in RULINGS.items():
            on = self._value((key,)) == TABLETOP[key]
            ui.toggle(rulings.cut_top(30, 5), label, on, partial(self._switch, key))

    def _value(self, path: RulePath) -> Any:
        return self.changes.get(path, value_at(self.usual, path))

    def _switch(self, key: str, on: bool) -> None:
        self._change((key,), TABLETOP[key] if on else value_at(self.standard, (key,)))

    def _change(self, path: RulePath, value: Any) -> None:
        self.changes[path] = value
        if value == value_at(self.usual, path):
            del self.changes[path]
