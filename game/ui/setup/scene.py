"""Set-up: where to fight, who plays each side, and with what."""

from functools import partial

from game.art.palette import ACCENT, BAD, MUTED
from game.art.table.painter import thumbnail
from game.content.errors import BadInput
from game.content.generator import LARGEST_TABLE, MISSIONS, SMALLEST_TABLE, Mission
from game.content.schema.words import GROUNDS, GroundName
from game.content.setup import Setup
from game.content.terms import caps_of
from game.content.text.non_standard import departures
from game.ui.common.briefing import show_briefing
from game.ui.common.installed import Installed
from game.ui.common.previews import show_table
from game.ui.kit import Box, Scene, Ui, px
from game.ui.menu.launch import show_battle
from game.ui.router import make_scene
from game.ui.setup.choices import (
    USUAL_CAPS,
    BattleChoices,
    SetupAttempt,
    TableChoices,
    new_seed,
    scenarios_by_size,
    with_rules,
)
from game.ui.setup.house_rules import HouseRulesDialog
from game.ui.setup.optional_rules import OptionalRulesDialog
from game.ui.setup.side_panel import SidePanel
from game.ui.setup.terms_row import show_terms

DENSITIES = {0.5: "Open", 1: "Usual", 1.6: "Crowded"}
MISSION_NAMES: dict[Mission | None, str] = {None: "Any mission"}
MISSION_NAMES |= {mission: mission.capitalize() for mission in MISSIONS}
GROUND_NAMES: dict[GroundName | None, str] = {None: "Any ground"}
GROUND_NAMES |= {ground: ground.capitalize() for ground in GROUNDS}


class SetupScene(Scene):
    def __init__(
        self, installed: Installed, force: str | None = None, caps: int = USUAL_CAPS
    ) -> None:
        """With `force`, the first side takes it to a generated table."""
        self.installed = installed
        self.scenarios = scenarios_by_size(installed.library)
        self.plan = BattleChoices(
            None if force else next(iter(self.scenarios), None),
            TableChoices(caps=caps, ground=None),
        )
        self.plan.seats[0].force = force
        self._known: tuple[object, SetupAttempt | BadInput] | None = None
        self._written: tuple[object, Setup | None] | None = None

    @property
    def written(self) -> Setup | None:
        """The battle before any choice but that of its table, unless it is broken."""
        key = self.plan.scenario, repr(self.plan.table), self.installed.library
        if self._written is None or self._written[0] != key:
            try:
                self._written = key, self.plan.written(self.installed.library)
            except BadInput:
                self._written = key, None
        return self._written[1]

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
        if self.written:
            show_terms(ui, middle.cut_top(32, 10), self.plan, self.written)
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
        size, ground, density = box.cut_top(32, 6).columns(3, gap=6)
        limits = SMALLEST_TABLE, LARGEST_TABLE
        text = f'{table.size} × {table.size}"'
        ui.stepper(size, "Table size", table.size, store("size"), *limits, step=6, text=text)
        ui.dropdown(ground, "Ground", GROUND_NAMES, table.ground, store("ground"))
        terrains = {value: f"{word} terrain" for value, word in DENSITIES.items()}
        ui.dropdown(density, "Terrain", terrains, table.density, store("density"))

    def _briefing(self, ui: Ui, box: Box, setup_attempt: SetupAttempt) -> None:
        scenario = setup_attempt.shown.scenario
        show_table(ui, box.cut_top(box.units[1] - 226), setup_attempt.shown)
        ui.text(box.cut_top(30, 2), scenario.name, 24, ACCENT, face="title")
        with ui.scroll(box, f"Briefing of {scenario.name}") as column:
            show_briefing(ui, column, setup_attempt.shown, 15, self.written)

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
            row.cut_left(190, 8), "Optional rules", self._optional_rules, key="o", icon="radiation"
        )
        broken = "" if self.written else "This scenario cannot be read."
        spot = row.cut_left(170, 14)
        ui.button(spot, "House rules", self._house_rules, key="r", icon="scales", disabled=broken)
        if isinstance(setup_attempt, SetupAttempt) and not fault:
            found = departures(setup_attempt.shown, self.installed.library.rules, self.written)
            words = " ".join(each.text for each in found) or "Standard rules"
            ui.text(row, words, 15, ACCENT if found else MUTED, wrap=True, middle=True)
        else:
            ui.text(row, f"Not yet: {fault}", 15, BAD, wrap=True, middle=True)

    def _optional_rules(self) -> None:
        written = self.scenarios.get(self.plan.scenario or "")
        self.app.push(OptionalRulesDialog(self.plan, written.scenario if written else None))

    def _house_rules(self) -> None:
        assert self.written
        library = self.installed.library
        usual = with_rules(self.written, self.plan.rules, self.plan.players, library)
        self.app.push(HouseRulesDialog(self.plan.terms, usual.rules, library.rules))

    def _choose(self, scenario: str | None) -> None:
        if scenario != self.plan.scenario:
            self.plan.terms.caps = self.plan.terms.rounds = None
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
            setup, names = setup_attempt.shown, self.app.settings.names
            battle = self.plan.battle(setup, names, self.installed.library)
            if any(seat.is_remote for seat in battle.seats):
                self.app.push(make_scene("lobby", self.installed, setup, battle.seats))
            else:
                self.app.reset()
                show_battle(self.app, battle)
