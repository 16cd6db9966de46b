"""All that a playtest found, with its battles to watch and its report to open."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.art.palette import ACCENT, BAD, GOOD, MUTED, Colour
from game.content.editing.saving import GuardedFile
from game.content.errors import BadInput
from game.content.text.phrases import capital
from game.lab.findings import Findings
from game.lab.history import kept_path
from game.lab.reports import wording
from game.lab.reports.keeping import CardReport
from game.ui.common.desktop import show_on_desktop
from game.ui.kit import Box, Ui
from game.ui.kit.dialogs import Dialog
from game.ui.menu.launch import watch

_COLOURS = {"fair": GOOD, "inconclusive": ACCENT}


def verdict_colour(findings: Findings) -> Colour:
    return _COLOURS.get(findings.verdict, BAD)


class FindingsDialog(Dialog):
    """`set_cost` writes a cost on the card that is shown first, if that can be done."""

    title = "Playtest"

    def __init__(
        self,
        reports: Sequence[CardReport],
        shown: CardReport,
        set_cost: Callable[[int], None] | None,
    ) -> None:
        self.reports, self.first, self.set_cost = reports, shown, set_cost
        self.shown = shown
        self.size = (1060 if len(reports) > 1 else 800), 660

    def build_body(self, ui: Ui, body: Box) -> None:
        self._buttons(ui, body.cut_bottom(38, 12))
        if len(self.reports) > 1:
            with ui.scroll(body.cut_left(290, 16), "Cards tested") as column:
                for report in self.reports:
                    findings = report.findings
                    ui.button(
                        column.cut_top(32, 3),
                        f"Tested: {findings.subject.id}",
                        partial(self.set("shown"), report),
                        text=findings.subject.card.name,
                        detail=findings.verdict + ", abuse" * bool(findings.abuse.found),
                        style="row",
                        selected=report is self.shown,
                        size=15,
                    )
        with ui.scroll(body, f"Findings {self.shown.findings.subject.key}") as column:
            self._findings(ui, column, self.shown)

    def _buttons(self, ui: Ui, row: Box) -> None:
        ui.button(row.cut_right(110), "Close", self.close, key="return", style="primary")
        tip = "A page with charts, match-ups and heat maps, in your browser."
        ui.button(row.cut_right(160), "Open the report", self._open_report, icon="chart", tip=tip)
        cost = self.shown.findings.suggested
        if self.set_cost and self.shown is self.first and cost is not None:
            ui.button(
                row.cut_right(140), f"Write cost {cost}", self.then(partial(self.set_cost, cost))
            )
        for which in ("best", "worst"):
            if path := self.shown.battles.get(which):
                ui.button(row.cut_left(150), f"Its {which} battle", partial(watch, self.app, path))

    def _findings(self, ui: Ui, column: Box, report: CardReport) -> None:
        findings = report.findings
        heading = f"{findings.subject.card.name}: {findings.verdict}"
        ui.text(column.cut_top(30, 4), heading, 22, verdict_colour(findings), face="title")
        _lines(ui, column, map(_without_options, wording.verdict_lines(findings)))
        for caution in (*findings.cautions, *report.news):
            ui.paragraph(column, caution, 15, ACCENT, gap=4)
        if findings.abuse.found or findings.abuse.tried:
            ui.heading(column, "Abuse")
        for abuse in findings.abuse.found:
            ui.paragraph(column, abuse.text, 15, BAD, gap=2)
            ui.paragraph(column, f"Force: {abuse.force}", 14, MUTED, gap=4)
            if path := report.battles.get(abuse.kind):
                spot, label = column.cut_top(30).cut_left(220), f"Watch the {abuse.kind} battle"
                ui.button(spot, label, partial(watch, self.app, path), size=15)
        for tried in findings.abuse.tried:
            ui.paragraph(column, tried, 14, MUTED, gap=4)
        for title, lines in (
            ("What it changes", [*wording.reason_lines(findings)]),
            ("Earlier verdicts", [*wording.history_lines(report.earlier)]),
        ):
            if lines:
                ui.heading(column, title)
                _lines(ui, column, lines)

    def _open_report(self) -> None:
        from game.lab.reports.pages import playtest_page
        from game.printing.report_card import card_pngs

        file = GuardedFile(kept_path(self.first.findings.subject, "report").with_suffix(".html"))
        try:
            file.save(playtest_page(self.reports, card_pngs).encode())
        except BadInput as error:
            self.app.toast(f"{capital(str(error))}.", bad=True)
        else:
            show_on_desktop(self.app, file.path)


def _without_options(line: wording.Line) -> wording.Line:
    """Advice for the terminal, as it applies here."""
    return line[0], re.sub(r"try --games \d+", "run the long test", line[1])


def _lines(ui: Ui, column: Box, lines: Iterable[wording.Line]) -> None:
    for label, text in lines:
        rest = Box(column)
        ui.text(rest.cut_left(104).cut_top(20), label, 15, MUTED)
        ui.paragraph(rest, text, 15, gap=4)
        column.cut_top((rest.top - column.top) / Box.scale, 0)
