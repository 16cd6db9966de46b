"""The report's charts, each as a `data:` address. No text that a user wrote is drawn in them."""

import base64
import io
import math
import statistics
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, to_rgba
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.patches import Polygon
from matplotlib.ticker import PercentFormatter
from scipy.ndimage import gaussian_filter
from scipy.special import expit, logit

from game.content.folders import ASSETS
from game.content.schema.scenario import Scenario
from game.lab.findings import Findings
from game.lab.statistics.card_stats import CELLS, CardStats, Heat
from game.lab.statistics.intervals import Z
from game.lab.trial_run import PlaytestBattle

_INK, _MUTED, _RULE, _SAND = "#261e18", "#6f6353", "#ddd2bb", "#f1e8d3"
_CARD, _GOOD = "#b4500f", "#3d7a34"
STOOD, FELL = "#1f5fa8", "#b22a26"
_TERRAIN = {
    "wall": "#6f6353",
    "door": "#6f6353",
    "platform": "#9a8d78",
    "barricade": "#9a8d78",
    "pit": "#aebfc2",
    "thicket": "#b9c49a",
    "rubble": "#d8cbb0",
}
_MOST_POINTS, _GAMES_A_POINT = 8, 20


@contextmanager
def _chart(width: float, height: float) -> Iterator[tuple[Axes, io.BytesIO]]:
    fontManager.addfont(ASSETS / "fonts" / "SourceSansPro-Regular.ttf")
    with mpl.rc_context():
        mpl.rcdefaults()
        mpl.rc("font", family="Source Sans Pro", size=11.5)
        mpl.rc("axes", edgecolor=_RULE, labelcolor=_MUTED, axisbelow=True)
        mpl.rc("axes.spines", top=False, right=False)
        mpl.rc("xtick", color=_RULE, labelcolor=_MUTED)
        mpl.rc("ytick", color=_RULE, labelcolor=_MUTED)
        mpl.rc("legend", frameon=False, labelcolor=_INK)
        mpl.rc("svg", hashsalt="report")
        figure, drawn = Figure((width, height), layout="constrained"), io.BytesIO()
        yield figure.add_subplot(), drawn
        figure.savefig(drawn, format="svg", transparent=True, metadata={"Date": None})


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _address(drawn: io.BytesIO) -> str:
    return data_address("image/svg+xml", drawn.getvalue())


def _percent_axis(axes: Axes) -> None:
    axes.set_ylim(0, 1.03)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color=_RULE, linewidth=0.6)


def price_chart(findings: Findings) -> str | None:
    """A chart of the standing of the card's side against the price paid for each copy."""
    found, fit = findings.estimate, findings.run.search.fit
    kept = {outcome.sample for outcome in findings.run.search.outcomes}
    worths = [each.cost for each in fit.estimates]
    points = sorted(
        (_paid(each, worths), each.sample.number, each.standing)
        for each in findings.finished
        if each.copies and each.sample.number in kept
    )
    if len(points) < 2 * _GAMES_A_POINT:
        return None
    groups = np.array_split(points, min(len(points) // _GAMES_A_POINT, _MOST_POINTS))
    without = [each.standing for each in findings.finished if not each.copies]
    even = statistics.fmean(without) if without and findings.entrant.has_handicap else 0.5
    with _chart(6, 3.5) as (axes, drawn):
        for paid, _, standings in (group.T for group in groups):
            reach = Z * standings.std() / math.sqrt(len(standings))
            axes.errorbar(paid.mean(), standings.mean(), reach, fmt="o", color=_INK, ms=5, lw=1)
        axes.axvline(findings.subject.cost, color=_INK, linestyle=":", label="Printed cost")
        if found.is_closed:
            axes.axvspan(found.low, found.high, color=_GOOD, alpha=0.16, lw=0, label="Fair cost")
            copies = statistics.fmean(each.copies for each in findings.finished if each.copies)
            prices = np.linspace(*axes.get_xlim(), 80)
            lead = np.log(
                np.maximum(1 + copies * (found.cost - prices) / findings.force_caps, 1e-3)
            )
            odds = logit(np.clip(even, 0.01, 0.99)) + fit.slope * lead
            axes.plot(prices, expit(odds), color=_CARD, label="Fit")
            axes.set_xlim(prices[0], prices[-1])
        axes.axhline(even, color=_MUTED, linewidth=0.8)
        axes.set_xlabel("Caps given up for each copy")
        axes.legend(loc="upper right")
        _percent_axis(axes)
    return _address(drawn)


def _paid(record: PlaytestBattle, worths: Sequence[float]) -> float:
    """The caps that its side had fewer for each copy, with any other card on trial at its worth."""
    own, other = (army.rest + np.dot(army.copies, worths) for army in (record.own, record.other))
    return float(worths[record.slot.card] + (other - own) / record.copies)


def survival_chart(why: CardStats) -> str:
    with _chart(6, 3.5) as (axes, drawn):
        lines = (why.without, _MUTED, "s--", "Without it"), (why.card, _CARD, "o-", "With it")
        for totals, colour, style, label in lines:
            if shares := totals.survival:
                axes.plot([1, *shares], style, color=colour, label=label, ms=5)
        rounds = len(why.card.survival)
        ticks = range(0, rounds + 1, math.ceil(rounds / 10) or 1)
        axes.set_xticks(ticks, [str(tick or "Start") for tick in ticks])
        axes.set_xlabel("After round")
        axes.legend(loc="lower left", reverse=True)
        _percent_axis(axes)
    return _address(drawn)


def heat_map(heat: Heat, colour: str, scenario: Scenario | None = None) -> str:
    """A heat map, drawn over the scenario's terrain or else over a bare square."""
    width, depth = (scenario.table.width, scenario.table.depth) if scenario else (1, 1)
    cells = np.zeros((CELLS, CELLS))
    for (column, row), count in heat.items():
        cells[row, column] = count
    shades = LinearSegmentedColormap.from_list("heat", [to_rgba(colour, 0), to_rgba(colour, 0.92)])
    with _chart(3, 3 * depth / width) as (axes, drawn):
        axes.set_position((0, 0, 1, 1))
        axes.set_axis_off()
        axes.add_patch(
            Polygon([(0, 0), (width, 0), (width, depth), (0, depth)], color=_SAND, zorder=0)
        )
        for piece in scenario.terrain if scenario else ():
            axes.add_patch(Polygon(piece.points, facecolor=_TERRAIN[piece.kind], zorder=1))
        # Softened, so that one much-visited objective does not hide all the rest.
        glow = gaussian_filter(cells, 0.6) ** 0.6
        axes.imshow(
            glow,
            shades,
            vmin=0,
            vmax=glow.max() or 1,
            origin="lower",
            extent=(0, width, 0, depth),
            interpolation="bilinear",
            zorder=2,
        )
        for goal in (*scenario.objectives, *scenario.markers) if scenario else ():
            if at := getattr(goal, "at", None):
                axes.plot(*at, "D", color="white", markeredgecolor=_INK, ms=6, zorder=3)
        if not scenario:
            axes.axhline(0.5, color=_MUTED, linewidth=0.5, linestyle=(0, (6, 6)))
            for words, height in (("its own edge", 0.02), ("the enemy's edge", 0.95)):
                axes.text(0.5, height, words, color=_MUTED, size=9, ha="center")
        axes.set(xlim=(0, width), ylim=(0, depth))
    return _address(drawn)
