"""The builder's list of units. The chosen one opens to show what it carries."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.art.palette import ACCENT, BAD, MUTED, WELL
from game.content.checks.forces import MOST_MODELS, faults_in
from game.content.equipment import kit_text, model_cost, weapons_of
from game.content.schema.cards import ForceEntry
from game.ui.builder.draft import ForceDraft
from game.ui.common.card_browser import card_icon
from game.ui.common.previews import entry_name, entry_portrait
from game.ui.kit import Box, Ui, px

Carried = tuple[str, str, ForceEntry | None]
"""A card's section and id, and the entry without it unless it is printed on the unit."""


@dataclass
class Roster:
    draft: ForceDraft
    place: int | None
    choose: Callable[[int], object]
    show: Callable[[str, str], object]
    browse: Callable[[str], object]

    def build(self, ui: Ui, column: Box) -> None:
        draft, rules = self.draft, self.draft.installed.library.rules
        faults = faults_in(draft.entries, draft.cards, rules)
        blamed = {fault.steps[0]: fault.message for fault in faults if fault.steps}
        for place, entry in enumerate(draft.entries):
            idle = [f"{fault.message}." for fault in draft.idle_kit if fault.steps[0] == place]
            row, chosen = column.cut_top(46, 3), place == self.place
            choose = partial(self.choose, place)
            button = ui.button(
                row, f"Unit {place + 1}", choose, text=" ", style="row", selected=chosen
            )
            name, kit = entry_name(entry, draft.cards), kit_text(entry, draft.cards)
            button.tip = "\n".join(filter(None, (name, kit, blamed.get(place), *idle)))
            inside = row.inset(6, 2)
            ui.image(inside.cut_left(42), entry_portrait(entry, draft.cards, 0, px(42)))
            cost = entry.count * model_cost(entry, draft.cards, rules)
            ui.text(inside.cut_right(48), str(cost), 20, ACCENT, face="title", align="right")
            if place in blamed:
                ui.icon(inside.cut_right(20), "warning", BAD, tip=blamed[place])
            elif idle:
                ui.icon(inside.cut_right(20), "warning", ACCENT, tip="\n".join(idle))
            ui.text(inside.cut_top(23, 0), name, 16, face="bold")
            ui.text(inside, kit, 13, MUTED)
            if chosen:
                self._opened(ui, column, place, entry)
                if idle:
                    ui.paragraph(column, "\n".join(idle), 14, ACCENT)

    def _opened(self, ui: Ui, column: Box, place: int, entry: ForceEntry) -> None:
        draft, carried = self.draft, self._carried(entry)
        box = ui.panel(column.cut_top(88 + 32 * ((len(carried) + 1) // 2), 6), pad=8, fill=WELL)

        def change(**changes: object) -> None:
            draft.replace(place, entry.model_copy(update=changes))

        top = box.cut_top(32, 6)
        remove = partial(draft.replace, place)
        ui.button(top.cut_right(32, 6), "Remove unit", remove, text="", icon="bin", key="delete")
        price = draft.installed.library.rules.heroic.cost
        ui.toggle(
            top.cut_right(88, 4),
            "Heroic",
            entry.heroic,
            lambda heroic: self._set_heroic(change, heroic),
            tip=f"{price} caps a model. Its card is shown when you tick it.",
        )
        most = max(MOST_MODELS - draft.models + entry.count, 1)
        text = f"× {entry.count}"
        ui.stepper(
            top.cut_right(116), "Models", entry.count, lambda n: change(count=n), 1, most, text=text
        )
        ui.entry(
            top,
            f"Name of unit {place + 1}",
            entry.name or "",
            done=lambda name: change(name=name.strip() or None),
            placeholder="Give it a name",
            limit=80,
        )
        cells = box.grid(len(carried), 2, 28, gap=4)
        for number, (cell, (section, name, without)) in enumerate(
            zip(cells, carried, strict=True), 1
        ):
            card = getattr(draft.cards, section)[name]
            ui.button(
                cell.cut_right(28, 2),
                f"Drop card {number}",
                partial(draft.replace, place, without or entry),
                text="",
                icon="cross",
                tip=f"Drop {card.name}",
                disabled="" if without else "It is printed on the unit's card.",
            )
            ui.button(
                cell,
                f"Card {number}",
                partial(self.show, section, name),
                text=card.name,
                icon=card_icon(card),
                detail=str(card.cost),
                style="row",
                size=14,
            )
        offers = {"weapons": "Weapon", "gear": "Gear", "leaders": "Leader"}
        for cell, (section, text) in zip(
            box.cut_bottom(30).columns(3, gap=4), offers.items(), strict=True
        ):
            ui.button(
                cell, f"Add {text}", partial(self.browse, section), text=text, icon="plus", size=14
            )

    def _set_heroic(self, change: Callable[..., None], heroic: bool) -> None:
        change(heroic=heroic)
        if heroic:
            self.show("heroic", "")

    def _carried(self, entry: ForceEntry) -> list[Carried]:
        cards = self.draft.cards
        weapons, gear = weapons_of(entry, cards), entry.gear
        carried: list[Carried] = [
            ("weapons", name, self.draft.armed(entry, weapons[:n] + weapons[n + 1 :]))
            for n, name in enumerate(weapons)
        ]
        carried += [("gear", name, None) for name in cards.units[entry.unit].gear]
        carried += [
            ("gear", name, entry.model_copy(update={"gear": gear[:n] + gear[n + 1 :]}))
            for n, name in enumerate(gear)
        ]
        if entry.leader:
            carried.append(("leaders", entry.leader, entry.model_copy(update={"leader": None})))
        return carried
