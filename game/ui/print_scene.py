"""Choosing what to print, in the window."""

from functools import partial
from pathlib import Path

import platformdirs

from game.art.palette import MUTED
from game.content.errors import BadInput
from game.content.loading.references import noun
from game.content.picks import Pick
from game.content.text.phrases import capital, counted
from game.printing.deck import deck_of
from game.printing.document import Paper, print_to
from game.ui.common.card_browser import CardBrowser, card_icon
from game.ui.common.desktop import show_on_desktop
from game.ui.common.file_dialog import FileDialog
from game.ui.common.installed import Installed
from game.ui.common.previews import show_card
from game.ui.kit import Box, Scene, Ui
from game.ui.kit.dialogs import Message, Question

_PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}


class PrintScene(Scene):
    def __init__(self, installed: Installed) -> None:
        self.installed, self.browser = installed, CardBrowser(installed)
        self.picks: list[Pick] = []
        self.paper: Paper = "a4"
        self.sticks = True
        self.folder = platformdirs.user_documents_path()

    def build(self, ui: Ui) -> None:
        page = ui.page("Print cards and sticks", back=self.close)
        forces, cards, chosen, preview = page.columns(26, 34, 31, 31, gap=10)
        wholes, others = forces.cut_top(forces.units[1] / 2, 10), forces
        self._forces(ui, ui.panel(wholes, "Add a whole force"))
        self._unpriced(ui, ui.panel(others, "Add an unpriced card"))
        self._cards(ui, ui.panel(cards, "Add one card"))
        self._options(ui, ui.panel(preview.cut_bottom(196, 10), "The PDF"))
        self._chosen(ui, ui.panel(chosen, "To print"))
        box = ui.panel(preview)
        if self.picks:
            last = self.picks[-1]
            if last[0] == "forces":
                last = "units", self.installed.library.cards.forces[last[1]].force[0].unit
            with ui.scroll(box, f"Card {last}") as column:
                show_card(ui, column, self.installed.library, *last)
        else:
            words = 'Cards are 63 × 88 mm, nine to a page. Sticks are true length, up to 12".'
            ui.text(box, words, 16, MUTED, align="centre", wrap=True, middle=True)

    def _forces(self, ui: Ui, box: Box) -> None:
        with ui.scroll(box, "Forces") as column:
            for name, words in self.installed.force_names().items():
                add = partial(self.picks.append, ("forces", name))
                ui.button(
                    column.cut_top(30, 3), f"Force: {name}", add, text=words, style="row", size=15
                )

    def _unpriced(self, ui: Ui, box: Box) -> None:
        with ui.scroll(box, "Conditions and events") as column:
            for section in ("conditions", "events", "factions"):
                for name, card in getattr(self.installed.library.cards, section).items():
                    add, kind = partial(self.picks.append, (section, name)), noun(section)
                    row, label = column.cut_top(30, 3), f"{capital(kind)}: {name}"
                    ui.button(row, label, add, text=card.name, detail=kind, style="row", size=15)

    def _cards(self, ui: Ui, box: Box) -> None:
        browser = self.browser
        browser.controls(ui, box, partial(setattr, browser, "section"))
        with ui.scroll(box, browser.view) as column:
            for name, card, row in browser.rows(ui, column):
                add, icon = partial(self.picks.append, (browser.section, name)), card_icon(card)
                ui.button(
                    row, f"Card: {name}", add, text=card.name, icon=icon, style="row", size=15
                )

    def _chosen(self, ui: Ui, box: Box) -> None:
        library = self.installed.library
        if not self.picks:
            ui.paragraph(
                box, "Click a force or a card. A unit brings its weapons and gear.", 15, MUTED
            )
            return
        ui.text(box.cut_bottom(22), f"{counted(len(deck_of(self.picks, library)), 'card')} in all")
        with ui.scroll(box, "Chosen", follow=True) as column:
            for place, (section, name) in enumerate(self.picks):
                ui.button(
                    column.cut_top(30, 3),
                    f"Remove {place + 1}",
                    partial(self.picks.pop, place),
                    text=getattr(library.cards, section)[name].name,
                    detail="force" * (section == "forces"),
                    icon="cross",
                    style="row",
                    tip="Take it off the list.",
                    size=15,
                )

    def _options(self, ui: Ui, box: Box) -> None:
        ui.choice(ui.field(box, "Paper", width=60), "Paper", _PAPERS, self.paper, self.set("paper"))
        ui.toggle(box.cut_top(30), "A page of sticks", self.sticks, self.set("sticks"))
        ui.button(
            box.cut_bottom(42),
            "Make the PDF",
            self._ask_where,
            key="return",
            icon="save",
            style="primary",
            disabled="" if self.picks or self.sticks else "Add a card, or the sticks.",
        )

    def _ask_where(self) -> None:
        name = "wasteland-cards.pdf"
        self.app.push(FileDialog("Save the PDF", self.folder, self._print, (".pdf",), False, name))

    def _print(self, path: Path) -> None:
        library, self.folder = self.installed.library, path.parent
        try:
            done = print_to(
                path, deck_of(self.picks, library), library.rules, self.paper, self.sticks
            )
        except BadInput as error:
            self.app.push(Message("The PDF was not made", str(error)))
            return
        text = f"{counted(done.pages, 'page')}, in {path}. Print at 100%, never “fit to page”."
        text += f"\n\n{capital(done.warning)}" * bool(done.warning)
        answers = {"Open it": partial(show_on_desktop, self.app, path)}
        self.app.push(Question("The PDF is ready", text, answers, cancel="Close"))
