"""The rules, to read or search. Any screen may push `RulesScene()`."""

from collections.abc import Sequence
from functools import partial

from game.art.palette import ACCENT, MUTED, WELL
from game.content.text.phrases import counted
from game.ui.kit import Box, Ui, px
from game.ui.kit.dialogs import Dialog
from game.ui.rulebook.sections import Passage, read_rulebook, search, search_words
from game.ui.rulebook.typeset import typeset

TEXT_SIZE = 17
MOST_PASSAGES = 60


class RulesScene(Dialog):
    title = "Rules"
    size = (1240, 900)

    def __init__(self, search: str = "", page: str = "") -> None:
        self.sections = read_rulebook()
        self.query = search
        self.place = next((n for n, part in enumerate(self.sections) if part.page == page), 0)

    def build_body(self, ui: Ui, body: Box) -> None:
        close = body.move(0, -px(46)).cut_top(34).cut_right(130)
        ui.button(close, "Close", self.close, key="escape")
        contents = body.cut_left(270, 16)
        ui.text(contents.cut_top(20, 4), "Search, such as cover or Luck", 14, MUTED)
        ui.entry(
            contents.cut_top(36, 10),
            "Search",
            self.query,
            self.set("query"),
            limit=60,
            focus=True,
        )
        found = search(self.sections, self.query) if search_words(self.query) else None
        self._contents(ui, contents, found)
        body = ui.panel(body, pad=20, fill=WELL)
        if found is not None:
            self._results(ui, body, found)
        elif self.sections:
            self._section(ui, body)
        else:
            ui.paragraph(body, "The rules pages are missing. Install the game again.", 17, MUTED)

    def _contents(self, ui: Ui, box: Box, found: dict[int, list[Passage]] | None) -> None:
        with ui.scroll(box, "Contents") as column:
            for number, section in enumerate(self.sections):
                if found is None or number in found:
                    row = column.cut_top(29, 2)
                    row.cut_left(0 if section.opens_page or found else 12, 0)
                    ui.button(
                        row,
                        f"Contents: {section.title}",
                        partial(self._turn_to, number),
                        text=section.title,
                        icon="book" if section.opens_page else None,
                        detail=str(len(found[number])) if found else "",
                        style="row",
                        selected=found is None and number == self.place,
                        size=15,
                    )

    def _section(self, ui: Ui, body: Box) -> None:
        section, foot = self.sections[self.place], body.cut_bottom(34, 12)
        ui.text(body.cut_top(36, 12), section.title, 28, ACCENT, face="title")
        with ui.scroll(body, f"Section {self.place}") as column:
            _write(ui, column, section.passages, ())
        for step, label, spot in (
            (-1, "Previous", foot.cut_left(280)),
            (1, "Next", foot.cut_right(280)),
        ):
            if 0 <= (number := self.place + step) < len(self.sections):
                text = f"{label}: {self.sections[number].title}"
                ui.button(spot, label, partial(self._turn_to, number), text=text, size=15)

    def _results(self, ui: Ui, body: Box, found: dict[int, list[Passage]]) -> None:
        count = sum(map(len, found.values()))
        words = (
            f"{counted(count, 'passage')} found." if count else "Nothing found. Try fewer words."
        )
        if count > MOST_PASSAGES:
            words += f" These are the first {MOST_PASSAGES}; add a word to narrow it."
        ui.text(body.cut_top(22), words, 15, MUTED)
        room = MOST_PASSAGES
        with ui.scroll(body, f"Results for {self.query}") as column:
            for number, passages in found.items():
                if room <= 0:
                    break
                title, row = self.sections[number].title, column.cut_top(32)
                turn = partial(self._turn_to, number)
                ui.button(row.cut_right(150), f"Read {title}", turn, text="Read it all", size=14)
                ui.text(row, title, 22, ACCENT, face="title")
                _write(ui, column, passages[:room], search_words(self.query))
                column.cut_top(6)
                room -= len(passages)

    def _turn_to(self, number: int) -> None:
        self.place, self.query = number, ""


def _write(ui: Ui, column: Box, passages: Sequence[Passage], marks: tuple[str, ...]) -> None:
    for passage in passages:
        picture = typeset(passage, column.w, px(TEXT_SIZE), marks)
        spot = column.cut_top(picture.height / Box.scale, 6 if passage.depth else 12)
        ui.image(picture.get_rect(topleft=spot.topleft), picture)
        ui.widgets[-1].text = passage.text
