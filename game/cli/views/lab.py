"""A balance run in the terminal, and the parts that a playtest shares with it."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.cli.shared import console
from game.lab.balance import Balance, is_even
from game.lab.findings import caps_text
from game.lab.statistics.intervals import Rate

VERDICT_COLOURS = {
    "too strong": "red",
    "too weak": "blue",
    "fair": "green",
    "inconclusive": "yellow",
}


def show_balance(balance: Balance) -> None:
    screen = console()
    if balance.prices:
        headings = ["Card", "Kind", "Cost", "Fair", "95% range", "Write", "Verdict"]
        table = new_table("Cards (a unit's cost includes what it carries)", headings, left=2)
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
                    "dim" if price.verdict == "inconclusive" else VERDICT_COLOURS[price.verdict],
                ),
            )
        screen.print(table)
    if balance.forces:
        ids = [row.id for row in balance.forces]
        table = new_table("Factions", ["Force", "Against the field", *(name[:5] for name in ids)])
        for row in balance.forces:
            against = (row.against.get(other) for other in ids)
            cells = (f"{rate.rate:.0%}" if rate and rate.games else "" for rate in against)
            table.add_row(Text(row.id), _score(row.field), *cells)
        screen.print(table)
    if balance.scenarios:
        headings = ["Scenario", "First side", "First turn", "First side, any forces"]
        table = new_table("Scenarios", headings)
        for each in balance.scenarios:
            scores = map(_score, (each.first_side, each.first_turn, each.any_forces))
            table.add_row(Text(each.id), *scores)
        screen.print(table)
    show_cautions(screen, balance.cautions)
    show_footer(
        screen, balance.games, balance.options.player, balance.options.seed, balance.seconds
    )


def _score(rate: Rate) -> Text:
    return Text(str(rate), "" if is_even(rate) else "red") if rate.games else Text()


def new_table(title: str, headings: Sequence[str], left: int = 1) -> Table:
    table = Table(title=f"\n{title}", title_justify="left", title_style="bold", box=None)
    for place, heading in enumerate(headings):
        table.add_column(
            Text(heading), justify="left" if place < left else "right", overflow="fold"
        )
    return table


def show_cautions(screen: Console, cautions: Iterable[str]) -> None:
    for caution in cautions:
        screen.print(caution, style="yellow")


def show_footer(screen: Console, games: int, player: str, seed: int, seconds: float) -> None:
    screen.print()
    screen.print(
        f"{games:,} battles played by {player} in {seconds:.0f} s; seed {seed}.", style="dim"
    )
