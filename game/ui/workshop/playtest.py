"""A playtest in the background, and the panel that starts it and gives its verdict."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from game.art.palette import ACCENT, BAD, GOOD, MUTED
from game.content.errors import BadInput
from game.content.library import Library
from game.content.loading.references import cards_needed
from game.content.schema.cards import Cards
from game.content.text.phrases import capital
from game.lab.workers import all_cores
from game.ui.background_compile import start_compiling
from game.ui.common.previews import show_meter
from game.ui.kit import Box, Ui

if TYPE_CHECKING:
    from game.lab.findings import Findings

LENGTHS = {400: "Quick: 400 battles", 2000: "Full: 2,000 battles", 8000: "Long: 8,000 battles"}
_COLOURS = {"fair": GOOD, "inconclusive": ACCENT}


class Verdict(NamedTuple):
    word: str
    lines: tuple[str, ...]


class Playtest:
    """A running playtest. Its thread hands battles to other processes, so no frame waits."""

    def __init__(self, library: Library, section: str, card_id: str, games: int) -> None:
        self.tested = version_of(library, section, card_id)
        self.done, self.games = 0, games
        self.stopping = Event()
        self.compiling = True
        self._started = time.monotonic()
        thread = ThreadPoolExecutor(1, "playtest")
        self.outcome: Future[Verdict] = thread.submit(self._run, library, f"{section}:{card_id}")
        thread.shutdown(wait=False)

    @property
    def progress_text(self) -> str:
        if self.stopping.is_set():
            return "Stopping…"
        if self.compiling:
            return "Preparing the AI (slow the first time)…"
        if self.done < 10:
            return f"{self.done} of {self.games:,} battles" if self.done else "Starting…"
        left = (time.monotonic() - self._started) * (self.games - self.done) / self.done
        wait = (
            f"{left / 60:.0f} minutes" if left > 90 else f"{max(round(left, -1), 10):.0f} seconds"
        )
        return f"{self.done:,} of {self.games:,} battles, about {wait} left"

    def _run(self, library: Library, card: str) -> Verdict:
        from game.lab.playtest import Options, playtest

        compiler = start_compiling()
        while compiler.is_alive():
            if self.stopping.wait(0.1):
                compiler.kill()
                return Verdict("not tested", ("No battle was finished.",))
        self.compiling, self._started = False, time.monotonic()
        jobs = max(all_cores() - 1, 2)  # One job would be played in this process.
        try:
            found = playtest(
                library, card, Options(self.games), jobs, self._note, self.stopping.is_set
            )
        except BadInput as error:
            return Verdict("not tested", (f"{capital(str(error))}.",))
        return _verdict(found)

    def _note(self, done: int, games: int) -> None:
        self.done = done


def version_of(library: Library, section: str, card_id: str) -> tuple[object, Cards]:
    """The card and those that it names: a verdict holds while these stay the same."""
    card = getattr(library.cards, section)[card_id]
    return card, cards_needed(library.cards, card)


def _verdict(found: "Findings") -> Verdict:
    if not found.finished:
        why = [f"The first failed with: {each.result.error}" for each in found.failures[:1]]
        return Verdict("not tested", ("No battle was finished.", *why, *found.cautions))
    subject, more = found.subject, found.games_needed
    kit = " with its kit" * (subject.cost != subject.card.cost)
    lines = [
        f"It costs {subject.cost}{kit}. A fair cost is {found.cost_range} (95% sure).",
        f"About {more:,} more battles should tell: run a longer test." if more else found.advice,
    ]
    if found.win_rate.games:
        lines.append(f"At its printed cost, its side wins {found.win_rate}.")
    return Verdict(found.verdict, (*lines, *found.cautions))


class PlaytestPanel:
    """It keeps each card's last playtest, and runs one at a time."""

    def __init__(self) -> None:
        self.games = next(iter(LENGTHS))
        self.tests: dict[tuple[str, str], Playtest] = {}

    @property
    def running(self) -> Playtest | None:
        return next((test for test in self.tests.values() if not test.outcome.done()), None)

    def stop(self) -> None:
        if test := self.running:
            test.stopping.set()

    def build(self, ui: Ui, box: Box, library: Library, key: tuple[str, str], broken: str) -> None:
        def start() -> None:
            self.tests[key] = Playtest(library, *key, self.games)

        row, running = box.cut_bottom(34), self.running
        if running:
            ui.button(
                row.cut_right(84), "Stop", self.stop, tip="Stop, and judge by the battles so far."
            )
            show_meter(ui, row.centred(height=10), running.done / running.games)
            name = getattr(running.tested[0], "name", "")
            ui.paragraph(box, f"AIs are playing {name}. You can carry on working.", 14, MUTED)
            ui.text(box.cut_bottom(20), running.progress_text, 14)
            return
        ui.button(row.cut_right(112, 4), "Playtest", start, icon="chart", disabled=broken, size=15)
        ui.dropdown(row, "Length", LENGTHS, self.games, lambda n: setattr(self, "games", n))
        if key not in self.tests:
            words = "Is it fair, and what should it cost? AIs play it in many battles to find out."
            ui.paragraph(box, words, 14, MUTED)
            return
        self._result(ui, box, self.tests[key], version_of(library, *key))

    def _result(self, ui: Ui, box: Box, test: Playtest, version: object) -> None:
        error = test.outcome.exception()
        failed = Verdict("not tested", (f"The playtest failed: {error!r}",))
        word, lines = failed if error else test.outcome.result()
        head, stale = box.cut_top(26, 2), test.tested != version
        note = "before its last change" if stale else f"{test.done:,} battles"
        ui.text(head.cut_right(128), note, 13, ACCENT if stale else MUTED, align="right")
        ui.text(head, capital(word), 22, MUTED if stale else _COLOURS.get(word, BAD), face="title")
        with ui.scroll(box, "Verdict") as column:
            for line in lines:
                ui.paragraph(column, line, 14, gap=2)
