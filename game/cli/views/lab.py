"""The lab's findings in the terminal."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.cli.shared import console
from game.lab.balance import Balance, is_even
from game.lab.comparing import Comparison
from game.lab.findings import Findings, caps_text
from game.lab.statistics.intervals import Rate
from game.lab.statistics.pricing import BAND

_COLOURS = {"too strong": "red", "too weak": "blue", "fair": "green", "inconclusive": "yellow"}


def show_findings(findings: Findings, comparison: Comparison | None) -> None:
    screen = console()
    _verdict(screen, findings)
    if findings.card_stats.battles:
        screen.print()
        screen.print(_facts(_reasons(findings)))
    _cautions(screen, findings.cautions)
    if comparison:
        screen.print()
        screen.print("Compared with, on the same seeds:", style="dim")
        _verdict(screen, comparison.second)
        _cautions(screen, comparison.second.cautions)
        screen.print()
        screen.print(comparison.sentence, style="bold")
    trial = findings.trial
    _footer(screen, findings.games, trial.player, trial.seed, findings.seconds)


def _verdict(screen: Console, findings: Findings) -> None:
    subject, verdict, rate = findings.subject, findings.verdict, findings.win_rate
    heading = f"{subject.card.name}: ", (verdict, _COLOURS[verdict])
    screen.print(Text.assemble(*heading, style="bold"))
    band = " to ".join(caps_text((1 + side * BAND) * subject.cost) for side in (-1, 1))
    carried = " with what it carries" * bool(subject.kit_cost)
    fair = findings.cost_range
    if findings.estimate.is_closed:
        fair = f"{caps_text(findings.estimate.cost)} caps (95% range {fair})"
    leeway = f"; {band} would be fair" * bool(subject.cost)
    rows = [("Cost", f"{subject.cost} caps{carried}{leeway}"), ("Fair cost", fair)]
    if rate.games:
        rows.append(("Win rate", f"{rate} in {rate.games:,} battles at the printed cost"))
    screen.print(_facts([*rows, ("Next", findings.advice)]))


def _reasons(findings: Findings) -> Iterable[tuple[str, str]]:
    why = findings.card_stats
    card, allies = why.card, why.allies
    for label, own, theirs in (
        ("Deals", card.dealt, allies.dealt),
        ("Takes", card.taken, allies.taken),
    ):
        own_rate, their_rate = card.per_cap(100 * own), allies.per_cap(100 * theirs)
        if own_rate is not None:
            beside = "" if their_rate is None else f"; its allies {their_rate:.1f}"
            yield label, f"{own_rate:.1f} damage per 100 caps{beside}"
    if card.survival and allies.survival:
        last = f"{card.survival[-1]:.0%} after round {len(card.survival)}"
        yield "Survives", f"{last}; its allies {allies.survival[-1]:.0%}"
    if why.objective_share is not None:
        spent = "" if why.caps_share is None else f", for {why.caps_share:.0%} of the caps"
        yield "Scores", f"{why.objective_share:.0%} of its side's points{spent}"
    for word, rows in (("against", findings.by_opponent), ("in", findings.by_ground)):
        if len(rows) > 1:
            (best, high), (worst, low) = rows[0], rows[-1]
            yield f"Best {word}", f"{best}: {high}"
            yield f"Worst {word}", f"{worst}: {low}"


def show_balance(balance: Balance) -> None:
    screen = console()
    if balance.prices:
        headings = ["Card", "Kind", "Cost", "Fair", "95% range", "Write", "Verdict"]
        table = _table("Cards (a unit's cost includes what it carries)", headings, left=2)
        for price in balance.prices:
            figures = (
                caps_text(price.fair_cost),
                f"{caps_text(price.low)} to {caps_text(price.high)}",
                f"{price.card_cost} > {price.suggested}",
            )
            table.add_row(
                Text(price.id),
                price.kind,
                str(price.cost),
                *(figure if price.games else "" for figure in figures),
                Text(
                    price.verdict,
                    "dim" if price.verdict == "inconclusive" else _COLOURS[price.verdict],
                ),
            )
        screen.print(table)
    if balance.forces:
        ids = [row.id for row in balance.forces]
        table = _table("Factions", ["Force", "Against the field", *(name[:5] for name in ids)])
        for row in balance.forces:
            against = (row.against.get(other) for other in ids)
            cells = (f"{rate.rate:.0%}" if rate and rate.games else "" for rate in against)
            table.add_row(Text(row.id), _score(row.field), *cells)
        screen.print(table)
    if balance.scenarios:
        headings = ["Scenario", "First side", "First turn", "First side, any forces"]
        table = _table("Scenarios", headings)
        for each in balance.scenarios:
            scores = map(_score, (each.first_side, each.first_turn, each.any_forces))
            table.add_row(Text(each.id), *scores)
        screen.print(table)
    _cautions(screen, balance.cautions)
    _footer(screen, balance.games, balance.options.player, balance.options.seed, balance.seconds)


def _score(rate: Rate) -> Text:
    return Text(str(rate), "" if is_even(rate) else "red") if rate.games else Text()


def _table(title: str, headings: Sequence[str], left: int = 1) -> Table:
    table = Table(title=f"\n{title}", title_justify="left", title_style="bold", box=None)
    for place, heading in enumerate(headings):
        table.add_column(
            Text(heading), justify="left" if place < left else "right", overflow="fold"
        )
    return table


def _facts(rows: Iterable[tuple[str, str]]) -> Table:
    table = Table.grid(padding=(0, 2), pad_edge=True)
    table.add_column(style="dim", min_width=13)
    for label, fact in rows:
        table.add_row(label, Text(fact))
    return table


def _cautions(screen: Console, cautions: Iterable[str]) -> None:
    for caution in cautions:
        screen.print(caution, style="yellow")


def _footer(screen: Console, games: int, player: str, seed: int, seconds: float) -> None:
    screen.print()
    screen.print(
        f"{games:,} battles played by {player} in {seconds:.0f} s; seed {seed}.", style="dim"
    )
