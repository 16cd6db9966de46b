"""The HTML reports: one file each, with no script and nothing to fetch."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.content.folders import ASSETS
from game.lab.balance import EVEN, Balance, is_even
from game.lab.comparing import Comparison
from game.lab.findings import Findings, caps_text
from game.lab.reports import charts
from game.lab.statistics.pricing import BAND

_TABLES_MAPPED = 6
_FAILURES_LISTED = 50


class TableMaps(NamedTuple):
    name: str
    stood: str
    fell: str


def playtest_page(
    findings: Findings, watch: Mapping[str, str], comparison: Comparison | None = None
) -> str:
    """A playtest's report. `watch` has the commands that show its `best` and `worst` battle."""
    why, versions = findings.card_stats, [findings, *([comparison.second] if comparison else [])]
    figures = [
        figure
        for each in versions
        for figure in (
            each.subject.cost * (1 + 2 * BAND),
            each.estimate.high if each.estimate.is_closed else each.estimate.low * 1.3,
        )
    ]
    return _page(
        "playtest.html",
        findings=findings,
        comparison=comparison,
        watch=watch,
        scale=max(*figures, 1) * 1.12,
        price_chart=charts.price_chart(findings),
        survival_chart=charts.survival_chart(why) if why.battles else None,
        stood=charts.heat_map(why.from_home.stood, charts.STOOD),
        fell=charts.heat_map(why.from_home.fell, charts.FELL),
        tables=_table_maps(findings),
        failures=[record.result for record in findings.failures[:_FAILURES_LISTED]],
    )


def balance_page(balance: Balance) -> str:
    failures = [result for _, result in balance.failures[:_FAILURES_LISTED]]
    return _page("balance.html", balance=balance, failures=failures, even=EVEN)


def _table_maps(findings: Findings) -> list[TableMaps]:
    """Heat maps for the scenarios where the card did best and worst."""
    keys = [key for key, _ in findings.by_ground]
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
    pages.globals.update(band=BAND, font=font)
    return pages.get_template(template).render(values)
