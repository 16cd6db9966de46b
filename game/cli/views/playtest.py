"""A playtest's findings, and estimates, in the terminal."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.cli.shared import console
from game.cli.views.lab import VERDICT_COLOURS, new_table, show_cautions, show_footer
from game.lab.comparing import Comparison
from game.lab.estimate import QuickPrice
from game.lab.findings import Findings, caps_text
from game.lab.reports import wording
from game.lab.reports.keeping import CardReport

_EARLIER_SHOWN = 3


def show_estimates(prices: Sequence[QuickPrice]) -> None:
    screen = console()
    for price in prices:
        subject, ends = price.subject, f"{price.low:.0f} to {price.high:.0f}"
        screen.print(f"{subject.card.name}: about {price.cost:.0f} caps ({ends})", style="bold")
        advice = f"Write 'cost: {price.suggested}' to begin with. 'wasteland playtest' measures it."
        if price.low <= subject.cost <= price.high:
            advice = "Its cost is in that range. 'wasteland playtest' measures it."
        lines = [("Cost", wording.cost_text(subject)), ("Most like", wording.nearest_text(price))]
        screen.print(_facts([*lines, ("Next", advice)]))
        show_cautions(screen, price.cautions)


def show_reports(reports: Sequence[CardReport], comparison: Comparison | None) -> None:
    screen = console()
    for number, report in enumerate(reports):
        screen.print(end="\n" * bool(number))
        _card(screen, report)
    if len(reports) > 1:
        screen.print(_price_list([report.findings for report in reports]))
    if comparison:
        screen.print()
        screen.print("Compared with, on the same seeds:", style="dim")
        _verdict(screen, comparison.second)
        show_cautions(screen, comparison.second.cautions)
        screen.print()
        screen.print(comparison.sentence, style="bold")
    run = reports[0].findings.run
    games = run.games + sum(report.findings.abuse.games for report in reports)
    show_footer(screen, games, run.trial.player, run.trial.seed, run.seconds)


def _card(screen: Console, report: CardReport) -> None:
    findings = report.findings
    _verdict(screen, findings)
    tried = [("Tried" * (not n), text) for n, text in enumerate(findings.abuse.tried)]
    earlier = wording.history_lines(report.earlier[:_EARLIER_SHOWN])
    for lines in ([*wording.reason_lines(findings)], tried, [*earlier]):
        if lines:
            screen.print()
            screen.print(_facts(lines))
    for abuse in findings.abuse.found:
        screen.print()
        screen.print(abuse.text, style="red")
        screen.print(_facts([("Force", abuse.force)]))
        if abuse.kind in report.battles:
            screen.print(f"  Watch it: {report.command(abuse.kind)}", soft_wrap=True)
    show_cautions(screen, findings.cautions)


def _verdict(screen: Console, findings: Findings) -> None:
    verdict = findings.verdict, VERDICT_COLOURS[findings.verdict]
    screen.print(Text.assemble(f"{findings.subject.card.name}: ", verdict, style="bold"))
    screen.print(_facts(wording.verdict_lines(findings)))


def _price_list(found: Sequence[Findings]) -> Table:
    headings = ["Card", "Cost", "Fair", "95% range", "Write", "Verdict", "Abuse"]
    table = new_table("All the cards (a unit's cost includes what it carries)", headings)
    for each in found:
        is_priced = each.suggested is not None
        table.add_row(
            Text(each.subject.id),
            str(each.subject.cost),
            caps_text(each.estimate.cost) * is_priced,
            each.cost_range,
            f"{each.subject.card.cost} > {each.suggested}" * is_priced,
            Text(each.verdict, VERDICT_COLOURS[each.verdict]),
            Text(", ".join(abuse.kind for abuse in each.abuse.found), "red"),
        )
    return table


def _facts(rows: Iterable[wording.Line]) -> Table:
    table = Table.grid(padding=(0, 2), pad_edge=True)
    table.add_column(style="dim", min_width=13)
    for label, fact in rows:
        table.add_row(label, Text(fact))
    return table
