"""Where a table starts from: nothing, the generator, or a scenario."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.art.palette import BAD, MUTED
from game.art.table.painter import thumbnail
from game.content.errors import BadInput
from game.content.library import Library
from game.content.loading.files import SUFFIXES
from game.content.setup import Setup
from game.ui.common.file_dialog import FileDialog
from game.ui.editor.draft import ScenarioDraft
from game.ui.kit import Box, Ui, px
from game.ui.kit.dialogs import Dialog, Message
from game.ui.setup.choices import TableChoices, generated_setup, mustered, scenarios_by_size


def generated(library: Library, table: TableChoices) -> Setup:
    first, second = (mustered(library, table.caps, f"{table.seed} {side}") for side in (0, 1))
    return generated_setup(library, table, (first, second))


def blank(library: Library) -> Setup:
    """Bare ground and two forces, so that it can be played at once."""
    setup = generated(library, TableChoices(seed=0, density=0, mission="hold"))
    bare = {"name": "My table", "briefing": "", "terrain": (), "objectives": ()}
    return setup.model_copy(update={"scenario": setup.scenario.model_copy(update=bare)})


class _Listed(NamedTuple):
    name: str
    path: Path
    setup: Setup
    faulty: bool = False


class OpenDialog(Dialog):
    title = "Start from"
    size = (760, 560)

    def __init__(self, library: Library, take: Callable[[ScenarioDraft], object]) -> None:
        self.library, self.take = library, take
        self.scenarios = [
            _Listed(name, library.scenarios[name], setup)
            for name, setup in scenarios_by_size(library).items()
        ]
        for name, path in library.skipped_scenarios.items():
            with suppress(BadInput):  # It is too broken to be a table at all.
                setup = library.setup(path, checked=False)
                self.scenarios.insert(0, _Listed(f"{name}, with faults", path, setup, faulty=True))

    def build_body(self, ui: Ui, body: Box) -> None:
        library = self.library
        bare, random, file = body.cut_top(44, 14).columns(3)
        start = partial(self._open, partial(blank, library), None)
        ui.button(bare, "Blank table", start, key="b", icon="plus", style="primary")
        start = partial(self._open, lambda: generated(library, TableChoices(ground=None)), None)
        ui.button(random, "Generated table", start, key="g", icon="dice")
        browse = FileDialog("Open a scenario", Path.cwd(), self._open_file, SUFFIXES)
        ui.button(file, "A file", partial(self.app.push, browse), key="f", icon="folder")
        foot = body.cut_bottom(36)
        ui.button(foot.cut_right(130), "Cancel", self.close, key="escape")
        ui.text(foot, "A built-in scenario is never changed: you save a copy of it.", 14, MUTED)
        ui.heading(body, "A scenario")
        with ui.scroll(body, "Scenarios") as column:
            cells = column.grid(len(self.scenarios), 3, 76, gap=6)
            for cell, (name, path, setup, faulty) in zip(cells, self.scenarios, strict=True):
                start = partial(self._open_file, path)
                button = ui.button(cell, f"Scenario: {name}", start, text=" ", style="row")
                button.tip, inside = path.name, cell.inset(6)
                spot = inside.cut_left(72)
                if button.shown:
                    ui.image(spot, thumbnail(setup.scenario, (px(72), px(64))))
                if faulty:
                    ui.text(inside.cut_bottom(18, 0), "Has faults", 14, BAD)
                ui.text(inside, setup.scenario.name, 15, face="bold", wrap=True, middle=True)

    def _open_file(self, path: Path) -> None:
        self._open(partial(self.library.setup, path, checked=False), path)

    def _open(self, load: Callable[[], Setup], path: Path | None) -> None:
        try:
            draft = ScenarioDraft(load(), self.library, path)
        except BadInput as error:
            self.app.push(Message("This table cannot be opened", str(error)))
        else:
            self.close()
            self.take(draft)
