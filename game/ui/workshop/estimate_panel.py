"""The card's estimated cost, which follows each change."""

from collections.abc import Callable
from functools import partial

from game.art.palette import ACCENT, GOOD, MUTED
from game.content.errors import BadInput
from game.content.text.phrases import capital
from game.lab.estimate import QuickPrice, quick_price
from game.lab.experiments.subject import find_subject
from game.lab.reports.wording import nearest_text
from game.ui.kit import Box, Ui
from game.ui.workshop.draft import CardDraft

_HOW = "A rough price from a formula that was fitted to many battles. A playtest measures it."


class EstimatePanel:
    def __init__(self) -> None:
        self._known: tuple[object, QuickPrice | str] | None = None

    def price(self, bench: CardDraft) -> QuickPrice | str:
        """The card's estimate, or why it has none."""
        library, name = bench.library, f"{bench.section}:{bench.id}"
        if self._known is None or self._known[0] != (library, name):
            found: QuickPrice | str
            try:
                found = quick_price(find_subject(library.cards, library.rules, name))
            except BadInput as error:
                found = f"{capital(str(error))}."
            self._known = (library, name), found
        return self._known[1]

    def build(self, ui: Ui, box: Box, bench: CardDraft, set_cost: Callable[[int], None]) -> None:
        price = self.price(bench)
        if isinstance(price, str):
            ui.paragraph(box, price, 14, MUTED)
            return
        subject, row = price.subject, box.cut_top(28, 2)
        ui.button(
            row.cut_right(76, 4),
            "Use the estimate",
            partial(set_cost, price.suggested),
            text=f"Use {price.suggested}",
            tip=f"Write a cost of {price.suggested} on the card.",
            disabled=bench.locked or "That is its cost." * (price.suggested == subject.card.cost),
            size=14,
        )
        colour = GOOD if price.low <= subject.cost <= price.high else ACCENT
        kit = " with its kit" * bool(subject.kit_cost)
        tip = " ".join([f"It costs {subject.cost}{kit}.", _HOW, *price.cautions])
        words = f"Worth about {price.cost:.0f} ({price.low:.0f}–{price.high:.0f})"
        ui.text(row, words, 18, colour, face="title", tip=tip)
        like = f"Like {nearest_text(price)}"
        ui.text(box, like, 13, MUTED, wrap=True, tip=like)
