"""Choosing cards to print, or to save as pictures."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Literal

import platformdirs

from game.art.cards.faces import CardDesign
from game.art.palette import MUTED
from game.content.errors import BadInput
from game.content.loading.references import noun
from game.content.picks import Pick
from game.content.pictures import SUFFIXES, picture_fault
from game.content.text.phrases import capital, counted
from game.printing.card_pictures import Kind, PictureExport
from game.printing.deck import deck_of
from game.printing.document import Paper, PrintOptions, print_to
from game.ui.common.card_browser import CardBrowser, card_icon
from game.ui.common.desktop import show_on_desktop
from game.ui.common.file_dialog import FileDialog, FolderDialog
from game.ui.common.installed import Installed
from game.ui.common.previews import show_card, show_meter
from game.ui.kit import Box, Scene, Ui
from game.ui.kit.dialogs import Dialog, Message, Question

_PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}
Output = Literal["pdf", Kind]
_OUTPUTS: dict[Output, str] = {"pdf": "PDF", "png": "PNG", "tts": "TTS"}
_ABOUT: dict[Output, str] = {
    "pdf": 'Cards are 63 × 88 mm, nine to a page. Sticks are true length, up to 12".',
    "png": "A PNG of each card at 300 dots an inch, and one of their back.",
    "tts": "Sheets of up to 69 cards, and their back, for a custom deck in Tabletop Simulator.",
}


class PrintScene(Scene):
    def __init__(self, installed: Installed) -> None:
        self.installed, self.browser = installed, CardBrowser(installed)
        self.picks: list[Pick] = []
        self.output: Output = "pdf"
        self.options = PrintOptions(tokens=True)
        self.folder = platformdirs.user_documents_path()

    def build(self, ui: Ui) -> None:
        page = ui.page("Print cards and sticks", back=self.close)
        forces, cards, chosen, preview = page.columns(26, 34, 31, 31, gap=10)
        wholes, others = forces.cut_top(forces.units[1] / 2, 10), forces
        self._forces(ui, ui.panel(wholes, "Add a whole force"))
        self._unpriced(ui, ui.panel(others, "Add an unpriced card"))
        self._cards(ui, ui.panel(cards, "Add one card"))
        self._options(ui, ui.panel(preview.cut_bottom(282, 10), "Make"))
        self._chosen(ui, ui.panel(chosen, "To print"))
        box = ui.panel(preview)
        if self.picks:
            last = self.picks[-1]
            if last[0] == "forces":
                last = "units", self.installed.library.cards.forces[last[1]].force[0].unit
            with ui.scroll(box, f"Card {last}") as column:
                show_card(ui, column, self.installed.library, *last)
        else:
            ui.text(box, _ABOUT["pdf"], 16, MUTED, align="centre", wrap=True, middle=True)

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
        ui.text(box.cut_bottom(22), f"{counted(len(self._deck()), 'card')} in all")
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
        options, is_pdf = self.options, self.output == "pdf"
        ui.choice(box.cut_top(30), "Make", _OUTPUTS, self.output, self.set("output"), tips=_ABOUT)
        has_pages = is_pdf and (options.sticks or options.tokens)
        ui.button(
            box.cut_bottom(42),
            "Make the PDF" if is_pdf else "Make the pictures",
            self._ask_where,
            key="return",
            icon="save",
            style="primary",
            disabled="" if self.picks or has_pages else "Add a card first.",
        )
        if options.backs or not is_pdf:
            self._back(ui, ui.field(box.cut_bottom(30), "Back", width=50, height=30))
        if not is_pdf:
            ui.text(box, _ABOUT[self.output], 15, MUTED, wrap=True)
            return
        spot = ui.field(box, "Paper", width=50, height=30)
        ui.choice(spot, "Paper", _PAPERS, options.paper, partial(self._choose, "paper"))
        extras = {
            "sticks": "A page of range sticks, at their true length.",
            "tokens": "A page of tokens to cut out, with a key to the dice.",
            "backs": "Follow each page of cards with their backs, for printing on both sides.",
        }
        for cell, (key, tip) in zip(box.grid(3, 2, 28, gap=4), extras.items(), strict=True):
            ui.toggle(
                cell, capital(key), getattr(options, key), partial(self._choose, key), tip=tip
            )

    def _back(self, ui: Ui, row: Box) -> None:
        back, choose = self.options.back, partial(self._choose, "back")
        if back:
            ui.button(
                row.cut_right(30, 4),
                "Use the game's back",
                partial(choose, None),
                text="",
                icon="cross",
            )
        ui.button(
            row,
            "Back picture",
            lambda: self.app.push(
                FileDialog("A picture for the back", self.folder, choose, SUFFIXES)
            ),
            text=back.name if back else "The game's own",
            icon="folder",
            tip="Choose a picture of your own.",
            size=15,
        )

    def _choose(self, key: str, value: Any) -> None:
        self.options = self.options._replace(**{key: value})

    def _deck(self) -> list[CardDesign]:
        return deck_of(self.picks, self.installed.library)

    def _ask_where(self) -> None:
        name = "wasteland-cards"
        if self.output == "pdf":
            title = "Save the PDF"
            self.app.push(
                FileDialog(title, self.folder, self._print, (".pdf",), False, f"{name}.pdf")
            )
        else:
            export = partial(self._export, self.output)
            self.app.push(FolderDialog("A folder for the pictures", self.folder, export, name))

    def _print(self, path: Path) -> None:
        self.folder = path.parent
        try:
            done = print_to(path, self._deck(), self.installed.library, self.options)
        except BadInput as error:
            self.app.push(Message("The PDF was not made", str(error)))
            return
        text = f"{counted(done.pages, 'page')}, in {path}. Print at 100%, never “fit to page”."
        text += " Print on both sides, turning on the long edge." * self.options.backs
        self._tell("The PDF is ready", text, done.warning, path)

    def _export(self, kind: Kind, folder: Path) -> None:
        self.folder, rules = folder.parent, self.installed.library.rules
        try:
            export = PictureExport(folder, kind, self._deck(), rules, self.options.back)
        except BadInput as error:
            self.app.push(Message("The pictures were not made", str(error)))
            return

        def finish() -> None:
            self._tell("The pictures are ready", export.summary, export.deck.warning, folder)

        self.app.push(_Exporting(export, finish))

    def _tell(self, title: str, text: str, warning: str, path: Path) -> None:
        lost = [
            f"The picture of {design.card.name} {fault}."
            for design in self._deck()
            if design.card.picture and (fault := picture_fault(design.card.picture))
        ]
        text = "\n\n".join(filter(None, [text, capital(warning), *dict.fromkeys(lost)]))
        answers = {"Open it": partial(show_on_desktop, self.app, path)}
        self.app.push(Question(title, text, answers, cancel="Close"))


class _Exporting(Dialog):
    """Draws a card on each frame, so that the window stays alive and the work can be stopped."""

    title = "Making the pictures"
    size = (460, 190)

    def __init__(self, export: PictureExport, finish: Callable[[], None]) -> None:
        self.steps, self.finish = export.steps(), finish
        self.done, self.total = 0, len(export.deck.cards)

    def update(self, seconds: float) -> None:
        try:
            self.done = next(self.steps)
        except StopIteration:
            self.then(self.finish)()
        except BadInput as error:
            self.close()
            self.app.push(Message("Not all the pictures were made", str(error)))
        else:
            self.refresh()

    def build_body(self, ui: Ui, body: Box) -> None:
        show_meter(ui, body.cut_top(18), self.done / self.total)
        row = body.cut_bottom(38)
        ui.button(row.cut_right(130), "Stop", self.close, key="escape")
        ui.text(row, f"{self.done} of {counted(self.total, 'card')}", 15, MUTED)
