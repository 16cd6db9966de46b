"""A row for each battle, as a CSV file that any spreadsheet opens safely."""

import csv
import io
from collections.abc import Iterable, Sequence

from game.lab.balance import Balance
from game.lab.batches import BattleResult
from game.lab.findings import Findings
from game.lab.trial_run import PlaytestBattle

Row = dict[str, str | int | float]

_FORMULA_STARTS = ("=", "+", "-", "@")


def playtest_csv(versions: Sequence[Findings]) -> bytes:
    return _csv(_battle_row(each, record) for each in versions for record in each.records)


def balance_csv(balance: Balance) -> bytes:
    return _csv(
        _balance_row(part, result)
        for part, results in balance.results.items()
        for result in results
    )


def _battle_row(findings: Findings, record: PlaytestBattle) -> Row:
    sample, result, subject = record.sample, record.result, findings.subject
    return {
        "battle": record.number + 1,
        "sample": sample.number + 1,
        "seed": result.seed,
        "card": subject.id,
        "name": subject.card.name,
        "printed_cost": subject.cost,
        "kind": sample.kind,
        "scenario": sample.ground,
        "side": record.side + 1,
        "allies": record.own.faction,
        "opponents": record.other.faction,
        "copies": record.copies,
        "price": record.slot.price,
        "other_caps": record.own.rest,
        "opponent_caps": record.other.rest,
        "result": "failed" if result.error else ("loss", "draw", "win")[int(2 * record.score)],
        "score": "" if result.error else record.score,
        "standing": "" if result.error else round(record.standing, 3),
        "points": record.points[0],
        "opponent_points": record.points[1],
        "ended_by": result.reason,
        "rounds": result.rounds,
        "dealt": record.dealt,
        "taken": record.taken,
        "force": record.own.roster,
        "opponent_force": record.other.roster,
        "error": result.error or "",
    }


def _balance_row(part: str, result: BattleResult) -> Row:
    label = result.label
    forces = label.forces[::-1] if part == "cards" and result.number % 2 else label.forces
    return {
        "part": part,
        "battle": result.number + 1,
        "seed": result.seed,
        "scenario": label.ground,
        "first_side": forces[0],
        "second_side": forces[1],
        "winner": "failed"
        if result.error
        else {0: "first", 1: "second", None: "draw"}[result.winner],
        "first_points": result.score[0],
        "second_points": result.score[1],
        "ended_by": result.reason,
        "rounds": result.rounds,
        "error": result.error or "",
    }


def _csv(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    for number, row in enumerate(rows):
        if not number:
            writer.writerow(row)
        writer.writerow(map(_as_text, row.values()))
    # Without the byte-order mark, Excel misreads any name that is not ASCII.
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str | float) -> str | float:
    """Put an apostrophe before text like `=A1`, which a spreadsheet would run as a formula."""
    return (
        f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
    )
