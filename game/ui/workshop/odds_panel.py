"""The workshop's odds: the card against an opponent, and what its last change did to them."""

from functools import partial

from game.art.charts import conditions_text, damage_chart, percent
from game.art.palette import ACCENT, BAD, GOOD, MUTED, TEXT
from game.content.loading.references import noun
from game.content.schema.cards import ForceEntry
from game.ui.kit import Box, Ui
from game.ui.workshop.draft import CardDraft
from game.ui.workshop.matchup import (
    MatchupAttack,
    carrier,
    carriers,
    matchup_attacks,
    ordinary_first,
)

COVERS = {0: "None", 1: "1", 2: "2"}


class OddsPanel:
    def __init__(self) -> None:
        self.unit = self.opponent = ""
        self.cover = self.row = 0
        self._known: tuple[object, list[MatchupAttack], list[MatchupAttack]] | None = None

    def entry(self, bench: CardDraft) -> ForceEntry | None:
        """The model that has the card, unless none can."""
        library, section, card_id = bench.library, bench.section, bench.id
        able = carriers(library.cards, section, card_id)
        if self.opponent not in library.cards.units:
            self.opponent = ordinary_first(library.cards)[0]
        return (
            carrier(section, card_id, self.unit if self.unit in able else able[0]) if able else None
        )

    def build(self, ui: Ui, box: Box, bench: CardDraft) -> None:
        library, section, card_id = bench.library, bench.section, bench.id
        entry, units = self.entry(bench), library.cards.units
        if entry is None:
            words = f"No unit can take this {noun(section)}. Check its faction and who it is for."
            ui.paragraph(box, words, 15, MUTED)
            return
        names = dict(sorted(((name, units[name].name) for name in units), key=lambda pair: pair[1]))
        field = partial(ui.field, box, width=64, height=28)
        if section != "units":
            able = carriers(library.cards, section, card_id)
            options = {name: text for name, text in names.items() if name in able}
            ui.dropdown(field("Given to"), "Given to", options, entry.unit, self._set("unit"))
        ui.dropdown(field("Against"), "Against", names, self.opponent, self._set("opponent"))
        ui.choice(field("Cover"), "Cover", COVERS, self.cover, self._set("cover"))
        found, others = self._blows(bench, entry)
        if not found:
            ui.paragraph(box, "Neither has a weapon to attack with.", 15, MUTED)
            return
        self.row = min(self.row, len(found) - 1)
        blow = found[self.row]
        chart = box.cut_bottom(76, 4)
        ui.image(chart, damage_chart(blow.risk.survived, blow.risk.kill, chart.size))
        against = "its last change" if section in ("units", "weapons") else "having this card"
        self._table(ui, box, found, {(b.title, b.taken): b for b in others}, against)

    def _set(self, name: str) -> partial[None]:
        return partial(setattr, self, name)

    def _blows(
        self, bench: CardDraft, entry: ForceEntry
    ) -> tuple[list[MatchupAttack], list[MatchupAttack]]:
        """The attacks, and those to compare them with."""
        library, earlier, section = bench.library, bench.earlier, bench.section
        key = library, earlier, entry, self.opponent, self.cover
        if self._known is None or self._known[0] != key:
            others = []
            if section in ("gear", "leaders"):
                others = matchup_attacks(
                    library, ForceEntry(unit=entry.unit), self.opponent, self.cover
                )
            elif (
                earlier
                and bench.id in getattr(earlier.cards, section)
                and {entry.unit, self.opponent} <= earlier.cards.units.keys()
            ):
                others = matchup_attacks(earlier, entry, self.opponent, self.cover)
            self._known = key, matchup_attacks(library, entry, self.opponent, self.cover), others
        return self._known[1:]

    def _table(
        self,
        ui: Ui,
        box: Box,
        found: list[MatchupAttack],
        others: dict[tuple[str, bool], MatchupAttack],
        against: str,
    ) -> None:
        with ui.scroll(box, "Odds") as column:
            for number, blow in enumerate(found):
                if number == 0 or blow.taken != found[number - 1].taken:
                    heads = (
                        "It is attacked" if blow.taken else "It attacks",
                        "Hit",
                        "Kill",
                        "Damage",
                    )
                    for cell, head in zip(_cells(column.cut_top(20, 2)), heads, strict=True):
                        ui.text(cell, head, 13, MUTED, align="left" if " " in head else "right")
                row, odds = column.cut_top(26, 2), blow.risk.odds
                label = f"Odds {'of' if blow.taken else 'with'} {blow.title}"
                choose = partial(self._set("row"), number)
                button = ui.button(
                    row, label, choose, text=" ", style="row", selected=number == self.row
                )
                how = "exact" if blow.risk.exact else "estimated"
                button.tip = f"{blow.title}: {how} odds on an unhurt target, before Luck."
                title, hit, kill, mean = _cells(row)
                ui.text(title, blow.title, 14)
                ui.text(hit, percent(odds.hit), 14, align="right")
                ui.text(kill, percent(blow.risk.kill), 14, align="right")
                other = others.get((blow.title, blow.taken), blow)
                gain, colour = round(odds.mean - other.risk.odds.mean, 2), TEXT
                if gain:
                    colour = GOOD if (gain > 0) != blow.taken else BAD
                    ui.icon(mean.cut_left(12, 0), "up" if gain > 0 else "down", colour)
                    ui.widgets[-1].tip = ""
                    button.tip += f"\nMean damage is {gain:+.2f} for {against}."
                ui.text(mean, f"{odds.mean:.2f}", 14, colour, face="bold", align="right")
                if words := conditions_text(blow.risk):
                    line = column.cut_top(16, 2).inset(6, 0)
                    ui.text(line, words, 13, ACCENT, align="right", tip=words)


def _cells(row: Box) -> list[Box]:
    inside = row.inset(6, 0)
    mean, kill, hit = inside.cut_right(48, 4), inside.cut_right(34, 2), inside.cut_right(34, 2)
    return [inside, hit, kill, mean]
