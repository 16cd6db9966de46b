"""The HTML reports: one file each, with no script and nothing to fetch."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.content.folders import ASSETS
from game.content.schema.cards import Cards
from game.content.schema.ruleset import Ruleset
from game.lab.balance import EVEN, Balance, is_even
from game.lab.comparing import Comparison
from game.lab.findings import Findings, caps_text
from game.lab.reports import charts, wording
from game.lab.reports.keeping import CardReport
from game.lab.statistics.pricing import BAND

_TABLES_MAPPED = 6
_FAILURES_LISTED = 50

Painter = Callable[[str, str, Cards, Ruleset], list[bytes]]
"""Gives the PNG pictures of a card, by its section and id."""


class TableMaps(NamedTuple):
    name: str
    stood: str
    fell: str


def playtest_page(
    reports: Sequence[CardReport], draw: Painter, comparison: Comparison | None = None
) -> str:
    """The report on one card in full, or on several in brief."""
    findings = reports[0].findings
    pictures = [
        [charts.data_address("image/png", png) for png in draw(*each.key, each.cards, each.rules)]
        for each in (report.findings.subject for report in reports)
    ]
    shared = {"run": findings.run, "failures": findings.run.failures[:_FAILURES_LISTED]}
    if len(reports) > 1:
        scales = [_scale([report.findings]) for report in reports]
        return _page(
            "playtests.html", cards=[*zip(reports, pictures, scales, strict=True)], **shared
        )
    why = findings.card_stats
    return _page(
        "playtest.html",
        report=reports[0],
        findings=findings,
        pictures=pictures[0],
        comparison=comparison,
        scale=_scale([findings, *([comparison.second] if comparison else [])]),
        price_chart=charts.price_chart(findings),
        survival_chart=charts.survival_chart(why) if why.battles else None,
        stood=charts.heat_map(why.from_home.stood, charts.STOOD),
        fell=charts.heat_map(why.from_home.fell, charts.FELL),
        tables=_table_maps(findings),
        **shared,
    )


def _scale(versions: Sequence[Findings]) -> float:
    """The caps at the end of a gauge that holds all of these."""
    ends = [each.subject.band[1] * 1.15 for each in versions]
    ends += [
        each.estimate.high if each.estimate.is_closed else each.estimate.low * 1.3
        for each in versions
    ]
    return max(ends) * 1.12


def balance_page(balance: Balance) -> str:
    failures = [result for _, result in balance.failures[:_FAILURES_LISTED]]
    return _page("balance.html", balance=balance, failures=failures, even=EVEN)


def _table_maps(findings: Findings) -> list[TableMaps]:
    """Heat maps for the scenarios where the card did best and worst."""
    keys = [row.name for row in findings.by_ground] or [*findings.card_stats.by_ground]
    del keys[_TABLES_MAPPED // 2 : max(len(keys) - _TABLES_MAPPED // 2, 0)]
    maps = []
    for key in keys:
        scenario, places = (
            findings.trial.ground(key).setup.scenario,
            findings.card_stats.by_ground[key],
        )
        stood = charts.heat_map(places.stood, charts.STOOD, scenario)
        maps.append(
            TableMaps(scenario.name, stood, charts.heat_map(places.fell, charts.FELL, scenario))
        )
    return maps


def _page(template: str, **values: Any) -> str:
    pages = Environment(
        loader=FileSystemLoader(ASSETS / "report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(
        caps=caps_text,
        percent="{:.0%}".format,
        number="{:,}".format,
        place=lambda share: f"{min(max(share, 0), 1):.2%}",
    )
    pages.tests["even_score"] = is_even
    font = charts.data_address("font/ttf", (ASSETS / "fonts/FjallaOne-Regular.ttf").read_bytes())
    pages.globals.update(band=BAND, font=font, wording=wording)
    return pages.get_template(template).render(values)
