"""The scenario being edited, with its selection, its undo and its faults."""

from pathlib import Path

from game.art.table.markers import clear_of
from game.content.checks.scenario import setup_faults
from game.content.editing.scenario_file import ScenarioFile
from game.content.errors import Fault, KeyPath
from game.content.library import Library
from game.content.schema.cards import Cards
from game.content.schema.scenario import BaseObjective, Region, Scenario
from game.content.setup import Setup, make_setup
from game.geometry.shapes import Point
from game.ui.editor import elements
from game.ui.editor.shapes import centre_of

_Step = tuple[Scenario, KeyPath | None]


class ScenarioDraft:
    def __init__(self, setup: Setup, library: Library, path: Path | None = None) -> None:
        self.scenario, self.rules = setup.scenario, setup.rules
        self.cards = Cards.model_construct(
            **{section: known | getattr(setup.cards, section) for section, known in library.cards}
        )
        """All that are installed, and the scenario's own."""
        self.file = ScenarioFile(path, setup.scenario)
        self.selected: KeyPath | None = None
        self.faults = list(setup_faults(setup))
        self.undone: list[_Step] = []
        self.done: list[_Step] = []
        self._library = library
        self._settled: _Step = self.scenario, None

    @property
    def setup(self) -> Setup:
        return make_setup(self.scenario, self.cards, self._library.rules)

    @property
    def unsaved(self) -> bool:
        return self.scenario != self.file.scenario

    @property
    def has_map(self) -> bool:
        return self.scenario.table.picture is not None

    @property
    def radiation_levels(self) -> list[str]:
        radiation = self.rules.radiation or self._library.rules.radiation
        chosen = self.scenario.radiation_rules or "damage"
        return list(radiation.sets[chosen].levels) if radiation else []

    def token_place(self, steps: KeyPath) -> Point:
        """Where a thing's token is drawn. One that only marks a place makes room for markers."""
        at = centre_of(self.outline(steps))
        thing = elements.get(self.scenario, steps)
        if isinstance(thing, Region) or (isinstance(thing, BaseObjective) and thing.ring):
            return clear_of(at, [marker.at for marker in self.scenario.markers])
        return at

    def outline(self, steps: KeyPath) -> tuple[Point, ...]:
        return elements.outline(self.scenario, self.rules, steps)

    def select(self, steps: KeyPath | None) -> None:
        self.selected = steps
        self._settled = self._settled[0], steps

    def change(self, scenario: Scenario, selected: KeyPath | None) -> None:
        """Make a change as one step for Undo. A drag sets `scenario` as it goes, and ends here."""
        if scenario == self._settled[0]:
            self.scenario = scenario
            self.select(selected)
        else:
            self.done.append(self._settled)
            self.undone.clear()
            self._take((scenario, selected))

    def abandon_drag(self) -> None:
        self.scenario = self._settled[0]

    def undo(self) -> None:
        self.undone.append(self._settled)
        self._take(self.done.pop())

    def redo(self) -> None:
        self.done.append(self._settled)
        self._take(self.undone.pop())

    def faulty_element(self, fault: Fault) -> KeyPath | None:
        """The thing that a fault is about."""
        goals = [("objectives", index) for index in range(len(self.scenario.objectives))]
        known = {*elements.on_table(self.scenario), *goals}
        heads = (fault.steps[:depth] for depth in range(len(fault.steps), 0, -1))
        return next((head for head in heads if head in known), None)

    def _take(self, step: _Step) -> None:
        self.scenario, self.selected = self._settled = step
        self.faults = list(setup_faults(self.setup))
