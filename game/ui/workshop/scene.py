"""The card workshop: pick a card, change it, and see what that does."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs

from game.art.palette import BAD, MUTED
from game.content.editing.deleting import Deletion, delete_card, uses_of
from game.content.editing.new_cards import copy_card, new_card, picture_for
from game.content.editing.rewrite import Plain, plain
from game.content.errors import BadInput
from game.content.loading.references import noun
from game.content.pictures import SUFFIXES, edition_of
from game.content.text.phrases import capital, counted
from game.ui.common.card_browser import SECTIONS, CardBrowser, card_icon
from game.ui.common.desktop import show_on_desktop
from game.ui.common.file_dialog import FileDialog
from game.ui.common.installed import Installed
from game.ui.common.previews import show_card
from game.ui.kit import Box, Scene, Ui
from game.ui.kit.dialogs import AskText, Confirm, Message
from game.ui.menu.broken_files import skipped_files
from game.ui.menu.launch import start
from game.ui.setup.choices import DEFAULT_PLAYERS, new_seed
from game.ui.workshop.draft import CardDraft
from game.ui.workshop.estimate_panel import EstimatePanel
from game.ui.workshop.form import CardForm, tabs_of
from game.ui.workshop.matchup import matchup_setup
from game.ui.workshop.odds_panel import OddsPanel
from game.ui.workshop.playtest import PlaytestPanel

POLL_SECONDS = 0.3


class WorkshopScene(Scene):
    def __init__(self, installed: Installed) -> None:
        self.installed = installed
        self.browser = CardBrowser(installed, factions=True)
        self.odds, self.estimate, self.playtests = OddsPanel(), EstimatePanel(), PlaytestPanel()
        self.tab = "Card"
        self.deletion: Deletion | None = None
        """The last one, which can be undone."""
        self.pictures = platformdirs.user_pictures_path()
        """The folder that a picture was last picked from."""
        self._waited, self._was_testing = 0.0, False
        self._picture_edition: object = None
        self._turn("units")

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited >= POLL_SECONDS:
            self._waited = 0
            picture, drawn = self.bench.card.picture, self._picture_edition
            self._picture_edition = picture and edition_of(picture)
            if self.bench.poll() or self._was_testing or self._picture_edition != drawn:
                self.refresh()

    def leave(self) -> None:
        self.playtests.stop()

    def build(self, ui: Ui) -> None:
        bench = self.bench
        page = ui.page("Card workshop", back=self.close)
        if self.installed.problems and not bench.problems:
            spot = ui.rect.inset(20, 16).cut_top(36).cut_right(340)
            skipped_files(ui, spot, self.installed)
        cards, form, card, tests = page.columns(262, 364, 284, 306, gap=8)
        self._cards(ui, ui.panel(cards, pad=10))
        self._form(ui, ui.panel(form))
        self._card(ui, ui.panel(card, pad=10))
        if bench.section == "factions":
            self._members(ui, ui.panel(tests, "Its cards", pad=10))
            return
        self._was_testing = self.playtests.running is not None
        box = ui.panel(tests.cut_bottom(186), "Playtest", pad=10)
        self.playtests.build(self.app, ui, box, bench, self._set_cost)
        self.estimate.build(ui, ui.panel(tests.cut_bottom(86), pad=10), bench, self._set_cost)
        self.odds.build(ui, ui.panel(tests, "Odds", pad=10), bench)

    def _cards(self, ui: Ui, box: Box) -> None:
        browser, section = self.browser, self.browser.section
        browser.controls(ui, box, self._turn)
        label, tip = f"New {noun(section)}", "A fresh card, in a file with comments on every key."
        create = partial(self._create, lambda: new_card(self.installed.library, section))
        ui.button(box.cut_bottom(36), "New", create, text=label, icon="plus", tip=tip)
        if self.deletion:
            ui.button(box.cut_bottom(32), "Undo the deletion", self._undelete, icon="undo", size=15)
        own = sum(self.installed.is_own(section, name) for name in browser.found())
        with ui.scroll(box, f"{browser.view} {own}") as column:  # A new card is at the top.
            for name, card, row in browser.rows(ui, column):
                ui.button(
                    row,
                    f"Show: {name}",
                    partial(self._take, section, name),
                    text=card.name,
                    icon=card_icon(card),
                    style="row",
                    selected=(section, name) == (self.bench.section, self.bench.id),
                    size=15,
                )

    def _form(self, ui: Ui, box: Box) -> None:
        bench, row = self.bench, box.cut_bottom(36, 6)
        if bench.file is None:
            ui.button(
                row,
                "Copy",
                self._ask_copy,
                text="Copy it to change it",
                icon="copy",
                style="primary",
            )
            ui.text(
                box.cut_bottom(34), bench.locked, 13, MUTED, align="centre", wrap=True, middle=True
            )
        else:
            self._file_buttons(ui, row, bench.file.path, bool(bench.file.history))
            words = f"Each change is saved to {bench.file.path.name}"
            ui.text(box.cut_bottom(18), words, 13, MUTED, align="centre", tip=str(bench.file.path))
        if bench.problems:
            self._errors(ui, box)
            return
        tabs, library = tabs_of(bench.card), bench.library
        tab = self.tab if self.tab in tabs else tabs[0]
        ui.choice(box.cut_top(32, 10), "Form", tabs, tab, self.set("tab"))
        with ui.scroll(box, f"Form {tab}") as column:
            CardForm(
                ui, column, bench.card, library, self._change, self._ask_picture, bench.locked
            ).build(tab)

    def _file_buttons(self, ui: Ui, row: Box, path: Path, can_undo: bool) -> None:
        nothing = "" if can_undo else "Nothing has been changed here since the file was read."
        undo = partial(self._try, self.bench.undo)
        ui.button(
            row.cut_left(36, 4), "Undo", undo, text="", key="ctrl+z", icon="undo", disabled=nothing
        )
        ui.button(
            row.cut_left(36, 4), "Copy", self._ask_copy, text="", icon="copy", tip="Make a copy"
        )
        folder = partial(show_on_desktop, self.app, path.parent)
        ui.button(row.cut_left(36, 4), "Open its folder", folder, text="", icon="folder")
        ui.button(
            row.cut_right(36, 4),
            "Delete",
            self._ask_delete,
            text="",
            icon="bin",
            tip="Delete this card",
            disabled=self.bench.locked,
        )
        ui.button(
            row,
            "Open in my editor",
            partial(show_on_desktop, self.app, path),
            icon="edit",
            tip="The card here follows the file each time that you save it.",
            size=15,
        )

    def _errors(self, ui: Ui, box: Box) -> None:
        problems = self.bench.problems
        ui.text(
            box.cut_top(28), f"{counted(len(problems), 'error')} in its file", 22, BAD, face="title"
        )
        with ui.scroll(box, "Errors") as column:
            for problem in problems:
                line = f"Line {problem.line}: " if problem.line else ""
                ui.paragraph(column, capital(line + problem.message))
            words = "Mend it in your editor and save. Until then, the card is shown as it last was."
            ui.paragraph(column, words, 14, MUTED)

    def _card(self, ui: Ui, box: Box) -> None:
        bench = self.bench
        if bench.section != "factions":
            self._fight_button(ui, box.cut_bottom(38))
        with ui.scroll(box, f"Card {bench.section} {bench.id}") as column:
            show_card(ui, column, bench.library, bench.section, bench.id)

    def _members(self, ui: Ui, box: Box) -> None:
        words = "A unit joins it under Faction, on its own form. Any other card can be only for it."
        with ui.scroll(box, "Members") as column:
            ui.paragraph(column, words, 14, MUTED)
            for section in SECTIONS:
                for name, card in getattr(self.bench.library.cards, section).items():
                    if card.faction == self.bench.id:
                        row, show = column.cut_top(30, 3), partial(self._take, section, name)
                        label, icon = f"Member: {section} {name}", card_icon(card)
                        ui.button(row, label, show, text=card.name, icon=icon, style="row", size=15)

    def _fight_button(self, ui: Ui, spot: Box) -> None:
        bench = self.bench
        fault = bench.locked if bench.problems else ""
        if self.odds.entry(bench) is None:
            fault = "No unit can take this card."
        ui.button(
            spot,
            "Fight it",
            self._fight,
            text="Fight on a test table",
            icon="fight",
            style="primary" if bench.file else "normal",
            tip="You play it against the AI. Each side has a few friends, up to the same caps.",
            disabled=fault,
        )

    def _turn(self, section: str) -> None:
        self.browser.section, self.browser.query = section, ""
        if found := self.browser.found():
            self._take(section, next(iter(found)))

    def _take(self, section: str, card_id: str) -> None:
        self.browser.section = section
        self.bench = CardDraft(self.installed, section, card_id)

    def _change(self, after: Plain) -> None:
        self._try(partial(self.bench.change, after))

    def _set_cost(self, cost: int) -> None:
        self._change(plain(self.bench.card) | {"cost": cost})

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except BadInput as error:
            self.app.toast(f"Not changed: {error}".removesuffix(".") + ".", bad=True)
        self.refresh()

    def _ask_picture(self) -> None:
        bench = self.bench

        def use(picture: Path) -> None:
            assert bench.file
            self.pictures = picture.parent
            bench.change(plain(bench.card) | {"picture": picture_for(bench.file.path, picture)})

        def pick(picture: Path) -> None:
            self._try(partial(use, picture))

        self.app.push(FileDialog("Choose a picture", self.pictures, pick, SUFFIXES))

    def _ask_delete(self) -> None:
        bench = self.bench
        uses = uses_of(bench.library, bench.section, bench.id)
        text = "\n".join(["It is used by:", *(f"•  {use}" for use in uses)])
        if not uses:
            text = "No card, force or scenario uses it."
        elif bench.id in getattr(bench.library.built_in_only().cards, bench.section):
            text += "\n\nThe built-in card with the same id takes its place."
        elif bench.section == "factions":
            text += "\n\nThey lose its rules, its colour and its emblem."
        else:
            text += (
                "\n\nThose files will be skipped, with all that is in them, until you mend them."
            )
        text += "\n\nA copy of its file is kept in your data folder, under “deleted”."
        verb = "Delete anyway" if uses else "Delete"
        self.app.push(Confirm(f"Delete {bench.card.name}?", text, verb, self._delete, danger=True))

    def _delete(self) -> None:
        def delete() -> None:
            bench = self.bench
            assert bench.file
            self.deletion = delete_card(bench.file, bench.section, bench.id)
            self.installed.reload()
            self.browser.group = None
            self._turn(bench.section)

        self._try(delete)

    def _undelete(self) -> None:
        def restore() -> None:
            assert self.deletion
            deletion, self.deletion = self.deletion, None
            deletion.undo()
            self.installed.reload()
            if deletion.card_id in self.installed.library.sources[deletion.section]:
                self._take(deletion.section, deletion.card_id)

        self._try(restore)

    def _ask_copy(self) -> None:
        bench = self.bench

        def copy(name: str) -> None:
            self.browser.section = bench.section
            self._create(lambda: copy_card(self.installed.library, bench.card, name))

        name = f"{bench.card.name[:77]} II"
        self.app.push(AskText("Copy this card", "New name", name, copy, verb="Copy"))

    def _create(self, write: Callable[[], Path]) -> None:
        try:
            path = write()
        except BadInput as error:
            self.app.push(Message("The card was not made", str(error)))
            return
        self.installed.reload()
        browser = self.browser
        if path.stem in self.installed.library.sources[browser.section]:
            browser.query, browser.group, self.tab = "", None, "Card"
            self._take(browser.section, path.stem)
        else:
            reasons = (str(problem) for problem in self.installed.problems if problem.file == path)
            self.app.push(Message("The new card cannot be read", "\n".join(reasons)))

    def _fight(self) -> None:
        entry = self.odds.entry(self.bench)
        assert entry
        try:
            setup = matchup_setup(self.bench.library, entry, self.odds.opponent, new_seed())
        except BadInput as error:
            self.app.push(Message("It cannot be fielded", f"{capital(str(error))}."))
        else:
            start(self.app, setup, DEFAULT_PLAYERS, kept=False)
