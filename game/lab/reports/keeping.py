"""What outlasts a playtest: its verdict, and the battles that are worth watching."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from game.battle.saves import save_battle
from game.content.editing.saving import GuardedFile
from game.content.errors import BadInput
from game.content.text.commands import command_line
from game.lab.findings import Findings
from game.lab.history import EarlierVerdict, kept_path, remember
from game.lab.trial_run import play_again


class CardReport(NamedTuple):
    """A card's findings, with what was kept of them and of earlier ones."""

    findings: Findings
    earlier: list[EarlierVerdict]
    battles: dict[str, Path]
    """By `best`, `worst` or a kind of abuse."""
    news: list[str]
    """For the user: what could not be kept, or was kept under another name."""

    def command(self, which: str) -> str:
        """The command that shows one of the battles."""
        return command_line(["replay", self.battles[which].absolute()])

    def summary(self) -> dict[str, Any]:
        data = self.findings.summary()
        for abuse in data["abuse"]:
            path = self.battles.get(abuse["kind"])
            abuse["battle"] = path and str(path)
        return data | {"earlier": [each.summary() for each in self.earlier]}


def keep_findings(
    findings: Findings, files: Mapping[str, GuardedFile], *, extremes: bool
) -> CardReport:
    """Keep the verdict and a battle for each abuse, and with `extremes` the best and the worst.

    A battle goes to its place in `files`, or else to the data folder.
    """
    report = CardReport(findings, [], {}, [])
    try:
        report.earlier.extend(remember(findings))
    except BadInput as error:
        report.news.append(f"The verdict was not kept: {error}")
    specs = {which: record.spec for which, record in findings.extremes.items() if extremes}
    for which, spec in (specs | {each.kind: each.battle for each in findings.abuse.found}).items():
        file = files.get(which) or GuardedFile(kept_path(findings.subject, which))
        try:
            report.news.extend(filter(None, [save_battle(play_again(spec), file)]))
            report.battles[which] = file.path
        except BadInput as error:
            report.news.append(f"The {which} battle was not kept: {error}")
    return report
