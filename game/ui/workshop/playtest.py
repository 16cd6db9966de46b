"""A playtest in the background, and the panel that starts it and gives its verdict."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Event

from game.ai.background_compile import start_compiling
from game.art.palette import ACCENT, BAD, MUTED
from game.content.errors import BadInput
from game.content.library import Library
from game.content.loading.references import cards_needed
from game.content.schema.cards import Cards
from game.content.text.phrases import capital, counted
from game.lab.experiments.subject import PRICED, Key, find_subject
from game.lab.history import EarlierVerdict, earlier_verdicts
from game.lab.playtest import Options, playtest_cards
from game.lab.reports.keeping import CardReport, keep_findings
from game.lab.reports.wording import history_lines
from game.lab.workers import all_cores
from game.ui.common.previews import show_meter
from game.ui.kit import Box, SceneHost, Ui
from game.ui.workshop.draft import CardDraft
from game.ui.workshop.findings_dialog import FindingsDialog, verdict_colour

LENGTHS: dict[str, int | None] = {"This card": None, "This card, long": 3000}
"""The battles of each test of one card. None stops by itself."""


class Playtest:
    """A running playtest. Its thread hands battles to other processes, so no frame waits."""

    def __init__(self, library: Library, keys: Sequence[Key], games: int | None) -> None:
        self.tested = {key: version_of(library, key) for key in keys}
        self.done, self.games = 0, games or 1
        self.stopping = Event()
        self.compiling = True
        self._started = time.monotonic()
        thread = ThreadPoolExecutor(1, "playtest")
        self.outcome: Future[list[CardReport]] = thread.submit(self._run, library, games)
        thread.shutdown(wait=False)

    @property
    def title(self) -> str:
        (card, _), *others = self.tested.values()
        return counted(len(self.tested), "card") if others else getattr(card, "name", "")

    @property
    def progress_text(self) -> str:
        if self.stopping.is_set():
            return "Stopping…"
        if self.compiling:
            return "Preparing the AI (slow the first time)…"
        if self.done < 30:
            return counted(self.done, "battle") if self.done else "Starting…"
        left = (time.monotonic() - self._started) * (self.games - self.done) / self.done
        wait = (
            f"{left / 60:.0f} minutes" if left > 90 else f"{max(round(left, -1), 10):.0f} seconds"
        )
        return f"{self.done:,} battles, about {wait} left"

    def _run(self, library: Library, games: int | None) -> list[CardReport]:
        compiler = start_compiling()
        while compiler.is_alive():
            if self.stopping.wait(0.1):
                compiler.kill()
                return []
        self.compiling, self._started = False, time.monotonic()
        jobs = max(all_cores() - 1, 2)  # One job would be played in this process.
        names = [f"{section}:{card_id}" for section, card_id in self.tested]
        found = playtest_cards(
            library, names, Options(games), jobs, self._note, self.stopping.is_set
        )
        extremes = len(found) == 1 and not self.stopping.is_set()
        return [keep_findings(findings, {}, extremes=extremes) for findings in found]

    def _note(self, done: int, games: int) -> None:
        self.done, self.games = done, games


def version_of(library: Library, key: Key) -> tuple[object, Cards]:
    """The card and those that it names: a verdict holds while these stay the same."""
    card = getattr(library.cards, key[0])[key[1]]
    return card, cards_needed(library.cards, card)


def groups_of(bench: CardDraft) -> dict[str, list[Key]]:
    """The sets of several cards that could be tested with this one, by their labels."""
    library, faction = bench.library, getattr(bench.card, "faction", None)
    file = library.sources[bench.section][bench.id].file
    priced = [
        ((section, name), card, library.sources[section][name])
        for section in PRICED
        for name, card in getattr(library.cards, section).items()
        if "integral" not in card.tags or section != "weapons"
    ]
    own = [(key, card) for key, card, source in priced if not source.built_in]
    groups = {
        "Its file": [key for key, _, source in priced if source.file == file],
        "Its faction": [key for key, card in own if faction and card.faction == faction],
        "All mine": [key for key, _ in own],
    }
    return {
        f"{label}: {len(keys)} cards": [*keys]
        for label, keys in groups.items()
        if len(keys) > 1 and (bench.section, bench.id) in keys
    }


class PlaytestPanel:
    """It keeps each card's last playtest, and runs one at a time."""

    def __init__(self) -> None:
        self.choice = ""
        self.tests: dict[Key, Playtest] = {}
        self._kept: tuple[object, list[EarlierVerdict]] | None = None

    @property
    def running(self) -> Playtest | None:
        return next((test for test in self.tests.values() if not test.outcome.done()), None)

    def stop(self) -> None:
        if test := self.running:
            test.stopping.set()

    def build(
        self, app: SceneHost, ui: Ui, box: Box, bench: CardDraft, set_cost: Callable[[int], None]
    ) -> None:
        row, key = box.cut_bottom(34, 4), (bench.section, bench.id)
        if running := self.running:
            ui.button(
                row.cut_right(84), "Stop", self.stop, tip="Stop, and judge by the battles so far."
            )
            show_meter(ui, row.centred(height=10), running.done / running.games)
            ui.text(box.cut_bottom(20), running.progress_text, 14)
            ui.paragraph(box, f"AIs are playing {running.title}. You can work on.", 14, MUTED)
            return
        groups = groups_of(bench)
        choices = [*LENGTHS, *groups]
        choice = self.choice if self.choice in choices else choices[0]

        def start() -> None:
            test = Playtest(bench.library, groups.get(choice, [key]), LENGTHS.get(choice))
            self.tests |= dict.fromkeys(test.tested, test)

        broken = bench.locked if bench.problems else ""
        ui.button(row.cut_right(112, 4), "Playtest", start, icon="chart", disabled=broken, size=15)
        ui.dropdown(row, "What to test", choices, choice, lambda it: setattr(self, "choice", it))
        if key in self.tests:
            self._result(app, ui, box, bench, set_cost)
            return
        with ui.scroll(box, "Verdict") as column:
            lines = [f"{date}: {text}" for date, text in history_lines(self._earlier(bench))]
            words = "Is it fair, and can it be abused? AIs play it in many battles to find out."
            for line in lines or [words]:
                ui.paragraph(column, line, 14, MUTED, gap=4)

    def _earlier(self, bench: CardDraft) -> list[EarlierVerdict]:
        library, name = bench.library, f"{bench.section}:{bench.id}"
        if self._kept is None or self._kept[0] != (library, name):
            self._kept = (library, name), []
            with suppress(BadInput):  # The next playtest says what is wrong with their file.
                self._kept[1].extend(
                    earlier_verdicts(find_subject(library.cards, library.rules, name))
                )
        return self._kept[1]

    def _result(
        self, app: SceneHost, ui: Ui, box: Box, bench: CardDraft, set_cost: Callable[[int], None]
    ) -> None:
        key = bench.section, bench.id
        test = self.tests[key]
        error = test.outcome.exception()
        reports = [] if error else test.outcome.result()
        report = next((each for each in reports if each.findings.subject.key == key), None)
        head = box.cut_top(28, 2)
        if report is None or not report.findings.finished:
            ui.text(head, "Not tested", 22, BAD, face="title")
            with ui.scroll(box, "Verdict") as column:
                ui.paragraph(column, _why_untested(error, report), 14)
            return
        findings, stale = report.findings, test.tested[key] != version_of(bench.library, key)
        write = None if stale or bench.locked else set_cost
        ui.button(
            head.cut_right(76, 4),
            "Details",
            lambda: app.push(FindingsDialog(reports, report, write)),
            tip="The reasons, any abuse, earlier verdicts and the full report.",
            size=14,
        )
        colour = MUTED if stale else verdict_colour(findings)
        ui.text(head, capital(findings.verdict), 22, colour, face="title")
        with ui.scroll(box, "Verdict") as column:
            if stale:
                ui.paragraph(column, "That was before its last change.", 14, ACCENT, gap=2)
            fair = f"A fair cost is {findings.cost_range}, by {counted(findings.games, 'battle')}."
            ui.paragraph(column, fair, 14, gap=2)
            for abuse in findings.abuse.found:
                ui.paragraph(column, abuse.text, 14, BAD, gap=2)
            for caution in findings.cautions:
                ui.paragraph(column, caution, 14, ACCENT, gap=2)


def _why_untested(error: BaseException | None, report: CardReport | None) -> str:
    if isinstance(error, BadInput):
        return f"{capital(str(error))}."
    if error:
        return f"The playtest failed: {error!r}"
    failures = report.findings.failures if report else []
    why = [f"The first failed with: {each.result.error}" for each in failures[:1]]
    return " ".join(
        ["No battle was finished.", *why, *(report.findings.cautions if report else ())]
    )
