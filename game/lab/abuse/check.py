"""The abuse check of a card that has been priced."""

from game.lab.abuse.results import Abuse, AbuseCheck, Runner, Stopped
from game.lab.abuse.skill import check_skill
from game.lab.abuse.spam import check_spam
from game.lab.findings import Findings, caps_text
from game.lab.statistics.pricing import fair_band

USUAL_GAMES = 60
"""About how many battles a check takes."""


def check_abuse(findings: Findings, runner: Runner) -> AbuseCheck:
    """Try what a player would, at the price that the playtest advises. It needs a closed range."""
    check = AbuseCheck()
    if findings.estimate.is_closed:
        try:
            _check_missions(findings, check)
            check_skill(findings, runner, check)
            check_spam(findings, runner, check)
        except Stopped:
            check.was_stopped = True
            check.tried.append("The check was stopped before its end.")
    check.games = runner.games
    return check


def _check_missions(findings: Findings, check: AbuseCheck) -> None:
    """From the battles that priced it: a scenario in which that price is clearly not fair."""
    cost, rows = findings.estimate.cost, findings.by_ground
    least, most = fair_band(cost, once=findings.subject.is_unique)
    odd = [row for row in rows if row.stands_out and not least <= row.effect <= most]
    if not odd:
        check.tried += [f"By mission: none of {len(rows)} scenarios stood out."] * (len(rows) > 1)
        return
    row = max(odd, key=lambda row: abs(row.effect - cost))
    there = [each for each in findings.finished if each.sample.ground == row.name and each.copies]
    record = max(there, key=lambda each: each.standing * row.stands_out)
    worth, low, high = map(caps_text, (row.effect, row.low, row.high))
    text = (
        f"Its price depends on the mission: it is worth {worth} caps ({low} to {high}) in "
        f"{findings.trial.ground(row.name).name}, and {caps_text(cost)} over all."
    )
    check.found.append(Abuse("mission", text, record.own.roster, row.name, record.spec))
