"""Set-up: where to fight, who plays each side, and with what."""

from functools import partial

from game.art.palette import ACCENT, BAD, MUTED
from game.art.table.painter import thumbnail
from game.content.errors import BadInput
from game.content.generator import LARGEST_TABLE, MISSIONS, SMALLEST_TABLE, Mission
from game.content.terms import caps_of
from game.content.text.phrases import counted
from game.ui.common.briefing import mission_text
from game.ui.common.installed import Installed
from game.ui.common.previews import show_table
from game.ui.kit import Box, Scene, Ui, px
from game.ui.menu.launch import show_battle
from game.ui.setup.choices import (
    MOST_CAPS,
    USUAL_CAPS,
    BattleChoices,
    SetupAttempt,
    TableChoices,
    new_seed,
    scenarios_by_size,
)
from game.ui.setup.optional_rules import OptionalRulesDialog, rules_in_play
from game.ui.setup.side_panel import SidePanel

DENSITIES = {0.5: "Open", 1: "Usual", 1.6: "Crowded"}
MISSION_NAMES: dict[Mission | None, str] = {None: "Any mission"}
MISSION_NAMES |= {mission: mission.capitalize() for mission in MISSIONS}


class SetupScene(Scene):
    def __init__(
        self, installed: Installed, force: str | None = None, caps: int = USUAL_CAPS
    ) -> None:
        """With `force`, the first side takes it to a generated table."""
        self.installed = installed
        self.scenarios = scenarios_by_size(installed.library)
        self.plan = BattleChoices(
            None if force else next(iter(self.scenarios), None), TableChoices(caps=caps)
        )
        self.plan.seats[0].force = force
        self._known: tuple[object, SetupAttempt | BadInput] | None = None

    @property
    def setup_attempt(self) -> SetupAttempt | BadInput:
        """The set-up that the choices give, cached until they or the library change."""
        key = repr(self.plan), self.installed.library
        if self._known is None or self._known[0] != key:
            try:
                self._known = key, self.plan.attempt_setup(self.installed.library)
            except BadInput as error:
                self._known = key, error
        return self._known[1]

    def build(self, ui: Ui) -> None:
        page, setup_attempt = ui.page("New battle", back=self.close), self.setup_attempt
        self._foot(ui, page.cut_bottom(44, 10), setup_attempt)
        self._scenario_list(ui, ui.panel(page.cut_left(268, 10), "Scenario"))
        sides = page.cut_right(440, 10)
        middle = ui.panel(page)
        if self.plan.scenario is None:
            self._generator(ui, middle)
        if isinstance(setup_attempt, BadInput):
            ui.text(middle, str(setup_attempt), 16, BAD, wrap=True)
            return
        self._briefing(ui, middle, setup_attempt)
        for side, box in enumerate(sides.rows(2, gap=10)):
            SidePanel(self.installed, self.plan, setup_attempt, side).build(ui, ui.panel(box))

    def _scenario_list(self, ui: Ui, box: Box) -> None:
        ui.button(
            box.cut_bottom(40),
            "Generated table",
            partial(self._choose, None),
            icon="dice",
            selected=self.plan.scenario is None,
            tip="A new table and mission from a seed, of any size.",
        )
        with ui.scroll(box, "Scenarios") as column:
            for name, setup in self.scenarios.items():
                scenario, row = setup.scenario, column.cut_top(47, 3)
                choose, chosen = partial(self._choose, name), name == self.plan.scenario
                label = f"Scenario: {name}"
                button = ui.button(row, label, choose, text=" ", style="row", selected=chosen)
                button.tip = scenario.name
                inside = row.inset(5, 3)
                spot = inside.cut_left(44, 9)
                if button.shown:
                    ui.image(spot, thumbnail(scenario, (px(44), px(40))))
                ui.text(inside.cut_top(23, 0), scenario.name, 16, face="bold")
                size = f'{scenario.table.width:g} × {scenario.table.depth:g}"'
                ui.text(inside, f"{size}, {caps_of(setup)} caps", 13, MUTED)

    def _generator(self, ui: Ui, box: Box) -> None:
        table = self.plan.table

        def store(name: str) -> partial[None]:
            return partial(setattr, table, name)

        seed, again, mission = box.cut_top(32, 6).columns(3, gap=6)
        ui.text(seed.cut_left(36, 4), "Seed", 15, MUTED)
        tip = "The same seed gives the same table."
        ui.entry(seed, "Seed", str(table.seed), done=self._set_seed, limit=9, tip=tip)
        ui.button(again, "New table", lambda: store("seed")(new_seed()), icon="dice", size=15)
        ui.dropdown(mission, "Mission", MISSION_NAMES, table.mission, store("mission"))
        size, caps, density = box.cut_top(32, 10).columns(3, gap=6)
        limits = SMALLEST_TABLE, LARGEST_TABLE
        text = f'{table.size} × {table.size}"'
        ui.stepper(size, "Table size", table.size, store("size"), *limits, step=6, text=text)
        text = f"{table.caps} caps"
        ui.stepper(caps, "Caps", table.caps, store("caps"), 100, MOST_CAPS, step=50, text=text)
        terrains = {value: f"{word} terrain" for value, word in DENSITIES.items()}
        ui.dropdown(density, "Terrain", terrains, table.density, store("density"))

    def _briefing(self, ui: Ui, box: Box, setup_attempt: SetupAttempt) -> None:
        scenario = setup_attempt.shown.scenario
        show_table(ui, box.cut_top(box.units[1] - 226), setup_attempt.shown)
        head = box.cut_top(30, 2)
        ui.text(head.cut_right(80), counted(scenario.rounds, "round"), 15, MUTED, align="right")
        ui.text(head, scenario.name, 24, ACCENT, face="title")
        with ui.scroll(box, f"Briefing of {scenario.name}") as column:
            mission_text(ui, column, scenario, 15)

    def _foot(self, ui: Ui, row: Box, setup_attempt: SetupAttempt | BadInput) -> None:
        fault = str(setup_attempt) if isinstance(setup_attempt, BadInput) else setup_attempt.fault
        ui.button(
            row.cut_right(220, 16),
            "Fight",
            self._fight,
            key="return",
            icon="fight",
            style="primary",
            disabled=fault and f"Not yet: {fault}",
            size=20,
        )
        tip = "Play with real miniatures and dice. The program referees, and plays the AI's side."
        change = partial(setattr, self.plan, "real_table")
        ui.toggle(row.cut_right(130, 12), "Real table", self.plan.real_table, change, tip=tip)
        ui.button(
            row.cut_left(268, 22), "Optional rules", self._optional_rules, key="o", icon="radiation"
        )
        if isinstance(setup_attempt, SetupAttempt) and not fault:
            on = ", ".join(rules_in_play(setup_attempt.shown.scenario).values())
            ui.text(row, f"With: {on}" if on else "No optional rules", 16, ACCENT if on else MUTED)
        else:
            ui.text(row, f"Not yet: {fault}", 16, BAD, align="right")

    def _optional_rules(self) -> None:
        written = self.scenarios.get(self.plan.scenario or "")
        self.app.push(OptionalRulesDialog(self.plan, written.scenario if written else None))

    def _choose(self, scenario: str | None) -> None:
        self.plan.scenario = scenario

    def _set_seed(self, text: str) -> None:
        if text.strip().isdecimal():
            self.plan.table.seed = int(text)
        else:
            self.app.toast("A seed is a whole number, such as 42.", bad=True)

    def _fight(self) -> None:
        if (
            isinstance(setup_attempt := self.setup_attempt, SetupAttempt)
            and not setup_attempt.fault
        ):
            self.app.reset()
            setup, names = setup_attempt.shown, self.app.settings.names
            show_battle(self.app, self.plan.battle(setup, names, self.installed.library))
