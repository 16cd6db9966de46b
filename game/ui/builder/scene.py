"""The force builder: cards on the left, the chosen one in the middle, the force on the right."""

from collections.abc import Callable
from functools import partial

from game.art.cards.faces import gear_card
from game.art.palette import ACCENT, BAD, GOOD, MUTED
from game.content.editing.saving import ChangedOutside
from game.content.equipment import model_cost
from game.content.errors import BadInput
from game.content.schema.cards import Force, ForceEntry
from game.content.text.phrases import capital, counted
from game.ui.builder.draft import ForceDraft
from game.ui.builder.roster import Roster
from game.ui.common.card_browser import CardBrowser, card_icon
from game.ui.common.faction_banner import show_faction
from game.ui.common.installed import Installed
from game.ui.common.previews import entry_name, show_card, show_meter
from game.ui.kit import Box, Scene, Ui, px
from game.ui.kit.dialogs import Message, Question
from game.ui.kit.widgets import Action
from game.ui.router import make_scene
from game.ui.setup.choices import MOST_CAPS, USUAL_CAPS


class BuilderScene(Scene):
    def __init__(
        self,
        installed: Installed,
        start: str | Force | None = None,
        *,
        caps: int = USUAL_CAPS,
        use: Callable[[str], object] | None = None,
    ) -> None:
        """`use`, if given, is told the force's id instead of a battle being set up for it."""
        self.installed, self.caps, self.use = installed, caps, use
        self.browser = CardBrowser(installed, hiring=True)
        self.shown = "", ""
        """The section and id of the card in the middle."""
        self._start(start)

    def _start(self, start: str | Force | None) -> None:
        self.draft = ForceDraft(self.installed, start)
        self.chosen = 0
        self._turn("units")
        if self.draft.entries:
            self._choose(0)

    @property
    def place(self) -> int | None:
        """Which of the force's units is being equipped."""
        return min(self.chosen, len(self.draft.entries) - 1) if self.draft.entries else None

    def may_quit(self) -> bool:
        if self.draft.unsaved:
            self._after_saving(self.app.quit)
        return not self.draft.unsaved

    def build(self, ui: Ui) -> None:
        page = ui.page("Force builder", back=partial(self._after_saving, self.close))
        self._foot(ui, page.cut_bottom(40, 10))
        left, middle, right = page.columns(33, 33, 56, gap=10)
        self._cards(ui, ui.panel(left))
        self._card(ui, ui.panel(middle))
        self._force(ui, ui.panel(right))

    def _cards(self, ui: Ui, box: Box) -> None:
        self.browser.controls(ui, box, self._turn)
        section, library = self.browser.section, self.installed.library
        reasons = self.draft.reasons(self.place, section)
        barred = {name for name in reasons if reasons[name]}
        if not self.shown[0] and (found := self.browser.found()):
            self.shown = section, min(found, key=barred.__contains__)
        with ui.scroll(box, self.browser.view) as column:
            for name, card, row in self.browser.rows(
                ui, column, barred if self.draft.entries else ()
            ):
                cost = getattr(library.cards, section)[name].cost
                if section == "units":
                    cost = model_cost(ForceEntry(unit=name), library.cards, library.rules)
                ui.button(
                    row.cut_right(30, 3),
                    f"Add: {name}",
                    partial(self._add, section, name),
                    text="",
                    icon="plus",
                    tip=self._add_text(section),
                    disabled=reasons[name] and f"{capital(reasons[name])}.",
                )
                ui.button(
                    row,
                    f"Show: {name}",
                    partial(self._show, section, name),
                    text=card.name,
                    icon=card_icon(card),
                    detail=str(cost),
                    style="row",
                    selected=(section, name) == self.shown,
                    size=15,
                )

    def _card(self, ui: Ui, box: Box) -> None:
        (section, name), cards, rules = self.shown, self.draft.cards, self.installed.library.rules
        if section == "heroic":
            ui.image(box, gear_card(rules.heroic, cards, rules, box.w))
        if not section or name not in getattr(cards, section, ()):
            return
        reason = self.draft.reasons(self.place, section)[name]
        reason = reason and f"{capital(reason)}."
        add, text = partial(self._add, section, name), self._add_text(section)
        ui.button(box.cut_bottom(38), "Add", add, text=text, key="a", icon="plus", disabled=reason)
        with ui.scroll(box, f"Card {section} {name}") as column:
            show_card(ui, column, self.installed.library, section, name)
            if section == "units":
                cost = model_cost(ForceEntry(unit=name), cards, rules)
                ui.paragraph(column, f"{cost} caps with what it carries.", 14, MUTED)
            held = any(entry.unit == name for entry in self.draft.entries)
            ui.paragraph(column, reason, 14, MUTED if held else BAD)

    def _force(self, ui: Ui, box: Box) -> None:
        draft, faults = self.draft, self.draft.faults(self.caps)
        top = box.cut_top(34)
        text = f"{self.caps} caps"
        ui.stepper(
            top.cut_right(160),
            "Limit",
            self.caps,
            self.set("caps"),
            50,
            MOST_CAPS,
            step=50,
            text=text,
        )
        ui.text(top.cut_right(44), "Limit", 15, MUTED, align="right")
        ui.entry(top, "Force name", draft.name, partial(setattr, draft, "name"), limit=80)
        spare, line = self.caps - draft.cost, box.cut_top(22, 4)
        left = f"{spare} left" if spare >= 0 else f"{-spare} over"
        ui.text(line.cut_right(120), left, 16, MUTED if spare >= 0 else BAD, align="right")
        ui.text(line, f"{draft.cost} caps, {counted(draft.models, 'model')}", 17, face="bold")
        show_meter(ui, box.cut_top(8, 10), draft.cost / max(self.caps, 1))
        if not draft.entries:
            words = "Add units from the list on the left,\nor let Fill the rest choose them."
            ui.text(box, words, 17, MUTED, align="centre", wrap=True, middle=True)
            return
        self._status(ui, box, faults)
        row = (self.place or 0) * px(49)
        with ui.scroll(
            box, f"Force of {len(draft.entries)}", start=row + px(240) - box.h
        ) as column:
            show_faction(ui, column, draft.entries, draft.cards)
            Roster(draft, self.place, self._choose, self._show, self._turn).build(ui, column)

    def _status(self, ui: Ui, box: Box, faults: list[str]) -> None:
        """Show why the force is illegal, or else what in it does nothing, cut off `box`."""
        idle = list(dict.fromkeys(fault.message for fault in self.draft.idle_kit))
        notes, colour = (faults, BAD) if faults else (idle, ACCENT if idle else GOOD)
        words = "\n".join(f"{capital(note)}." for note in notes)
        if not faults:
            more = f" See {len(idle) - 1} more by the amber signs." * (len(idle) > 1)
            words = "This force is legal." + (f"\n{idle[0]}.{more}" if idle else "")
        status = box.cut_bottom(min(20 * len(words.splitlines()), 60) + 18 * bool(notes) + 2)
        icon = "warning" if notes else "tick"
        ui.icon(status.cut_left(18).cut_top(20), icon, colour, tip="Legality")
        ui.text(status, words, 15, colour, wrap=True)

    def _foot(self, ui: Ui, row: Box) -> None:
        draft = self.draft
        ui.button(row.cut_left(90), "New", partial(self._open, None), icon="plus")
        options = self.installed.force_names()
        ui.dropdown(
            row.cut_left(300), "Open", options, None, self._open, placeholder="Open a force"
        )
        nothing = "" if draft.history else "There is nothing to undo."
        ui.button(
            row.cut_left(100), "Undo", draft.undo, key="ctrl+z", icon="undo", disabled=nothing
        )
        fault = next((f"{capital(fault)}." for fault in draft.faults(self.caps)), "")
        label = "Use this force" if self.use else "Fight with it"
        ui.button(
            row.cut_right(180), label, self._go, icon="fight", style="primary", disabled=fault
        )
        copy = "Save a copy" if draft.id and not draft.file else "Save"
        ui.button(
            row.cut_right(170),
            "Save",
            self._save,
            text="Saved" if draft.file and not draft.unsaved else copy,
            key="ctrl+s",
            icon="save",
            tip="As YAML, in your forces folder.",
            disabled="" if draft.entries else fault,
        )
        ui.button(
            row.cut_right(170),
            "Fill the rest",
            self._fill,
            key="f",
            icon="dice",
            tip="Spend the caps that are left, in the faction of the filter or of the first unit.",
            disabled=fault if draft.entries else "",
        )

    def _add_text(self, section: str) -> str:
        if section == "units" or self.place is None:
            return "Add to the force"
        return f"Give to {entry_name(self.draft.entries[self.place], self.draft.cards)}"

    def _turn(self, section: str) -> None:
        self.browser.section, self.browser.query, self.shown = section, "", ("", "")

    def _show(self, section: str, name: str) -> None:
        self.shown = section, name

    def _choose(self, place: int) -> None:
        self.chosen, self.shown = place, ("units", self.draft.entries[place].unit)

    def _add(self, section: str, name: str) -> None:
        self.draft.set(self.draft.with_card(self.place, section, name))
        self.shown = section, name
        if section == "units":
            self.chosen = len(self.draft.entries) - 1

    def _fill(self) -> None:
        group = self.browser.group
        try:
            self.draft.fill(self.caps, group if isinstance(group, str) else None)
        except BadInput as error:
            self.app.toast(f"{capital(str(error))}.", bad=True)

    def _open(self, force: str | None) -> None:
        self._after_saving(partial(self._start, force))

    def _save(self, then: Action | None = None, as_new: bool = False) -> None:
        try:
            self.draft.save(as_new)
        except ChangedOutside:
            words = "Its file was changed in another program after you opened it here."
            answers = {"Save as a copy": partial(self._save, then, as_new=True)}
            self.app.push(Question("This force has been edited elsewhere", words, answers))
        except BadInput as error:
            self.app.push(Message("Saving the force", str(error)))
        else:
            assert self.draft.file
            self.app.toast(f"Saved as {self.draft.file.path.name} in your forces.")
            if then:
                then()

    def _after_saving(self, action: Action) -> None:
        if not self.draft.unsaved:
            action()
            return
        answers: dict[str, Action] = {"Save": partial(self._save, action), "Discard": action}
        self.app.push(Question("Save this force?", f"{self.draft.name} has changes.", answers))

    def _go(self) -> None:
        force = self.draft.id
        if force is None or self.draft.unsaved:
            self._save(self._go)
        elif self.use:
            self.close()
            self.use(force)
        else:
            self.app.push(make_scene("setup", self.installed, force, self.caps))
