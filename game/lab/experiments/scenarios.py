"""Where the lab's battles are fought: a few scenarios, whose forces it replaces.

An AI takes as long to learn a table as to play several battles on it, and remembers only the last.
So there are not many, and each has its battles in a row.
"""

import math
from collections.abc import Sequence
from itertools import product
from random import Random
from typing import NamedTuple, TypeVar

from game.content import folders
from game.content.checks.scenario import setup_faults
from game.content.deployment_packing import pack
from game.content.errors import BadInput, quoted
from game.content.generator import MISSIONS, generate_scenario
from game.content.library import Library
from game.content.loading.references import SECTIONS, cards_needed
from game.content.rule_switches import with_optional_rules
from game.content.schema.cards import Cards, Force, ForceEntry
from game.content.schema.fields import as_id
from game.content.setup import Setup, make_setup
from game.lab.batches import seed_for
from game.lab.experiments.subject import Subject

GENERATED = "generated"
OPTIONAL_RULES = "zones", "radiation", "karma", "breaking"
_TABLE_SIDE = 32
_GENERATED_TABLES = 3
_GAMES_A_TABLE = 40

T = TypeVar("T")


class LabScenario(NamedTuple):
    key: str
    setup: Setup

    @property
    def name(self) -> str:
        return self.setup.scenario.name

    @property
    def is_generated(self) -> bool:
        return self.key.startswith(f"{GENERATED}-")

    def battle(self, cards: Cards, forces: Sequence[Sequence[ForceEntry]]) -> Setup:
        """The scenario with these forces, whatever they cost, and these versions of the cards."""
        scenario, rules = self.setup.scenario, self.setup.rules
        sides = tuple(
            side.model_copy(update={"force": tuple(force)})
            for side, force in zip(scenario.sides, forces, strict=True)
        )
        scenario = scenario.model_copy(update={"sides": sides, "caps": None})
        known = {key: getattr(self.setup.cards, key) | getattr(cards, key) for key in SECTIONS}
        needed = cards_needed(cards.model_copy(update=known), scenario, rules)
        return Setup(scenario=scenario, cards=needed, rules=rules)

    def room_for(self, subject: Subject, copies: int) -> int:
        """How many of so many copies of a card fit the smaller of the deployment areas."""
        return self.room_for_unit(subject.cards, subject.id, copies) if subject.is_unit else copies

    def room_for_unit(self, cards: Cards, unit: str, copies: int) -> int:
        setup = self.battle(cards, [[ForceEntry(unit=unit, count=copies)]] * 2)
        return copies - max(len(pack(setup, [side], overflow=False).left_over) for side in (0, 1))


def load_scenarios(
    library: Library,
    names: Sequence[str],
    seed: int,
    games: int | None,
    rules: Sequence[str] = (),
    subjects: Sequence[Subject] = (),
) -> list[LabScenario]:
    """The scenarios named, or else the box's full-size ones and some generated tables.

    Those leave out any with optional rules or no room for one of the `subjects`, and a short run
    gets only some.
    """
    grounds = [] if names else shipped_scenarios(library) + _generated(library, seed)
    grounds = [ground for ground in grounds if rules_off([ground]) == list(OPTIONAL_RULES)]
    Random(f"grounds {seed}").shuffle(grounds)
    for subject in subjects if grounds else ():
        if not (grounds := [ground for ground in grounds if ground.room_for(subject, 1)]):
            raise _too_large(subject, "any of the lab's tables")
    if games:
        del grounds[math.ceil(games / _GAMES_A_TABLE) :]
    for name in dict.fromkeys(names):
        if as_id(name) == GENERATED and GENERATED not in library.scenarios:
            grounds += _generated(library, seed)
        else:
            grounds.append(LabScenario(name, library.setup(name)))
            _check_takes_any_force(grounds[-1])
    for ground, subject in product(grounds if names else (), subjects):
        if not ground.room_for(subject, 1):
            raise _too_large(subject, quoted(ground.key))
    return with_rules(grounds, rules, library)


def _too_large(subject: Subject, where: str) -> BadInput:
    unit = subject.cards.units[subject.id]
    found = f"{unit.name}'s {unit.base:g} mm base does not fit the deployment areas of {where}"
    return BadInput(f"{found}; make it smaller, or name a scenario with more room in --scenarios")


def with_rules(
    grounds: Sequence[LabScenario], rules: Sequence[str], library: Library
) -> list[LabScenario]:
    return [
        LabScenario(key, with_optional_rules(setup, rules, library.cards, library.rules))
        for key, setup in grounds
    ]


def rules_off(grounds: Sequence[LabScenario]) -> list[str]:
    """The optional rules that none of them uses. A card that needs one has its name as a tag."""
    return [
        rule
        for rule in OPTIONAL_RULES
        if not any(getattr(ground.setup.rules, rule) for ground in grounds)
    ]


def shipped_scenarios(library: Library) -> list[LabScenario]:
    """The built-in scenarios that allow the most caps."""
    grounds = [
        LabScenario(name, library.setup(name))
        for name, path in sorted(library.scenarios.items())
        if path.is_relative_to(folders.SCENARIOS)
    ]
    most = max((ground.setup.scenario.caps or 0 for ground in grounds), default=0)
    return [ground for ground in grounds if (ground.setup.scenario.caps or 0) == most]


def scenario_for(grounds: Sequence[LabScenario], sample: int, games: int) -> LabScenario:
    """Where this pair of battles is fought, in a run of so many."""
    return grounds[sample * len(grounds) // math.ceil(games / 2)]


def shuffled_item(items: Sequence[T], number: int, *seed: object) -> T:
    """The item at this place in a deck that is shuffled each time it runs out.

    So each comes up equally often, in step with no other deck.
    """
    deal, place = divmod(number, len(items))
    return Random(repr((*seed, deal))).sample(items, len(items))[place]


def _generated(library: Library, seed: int) -> list[LabScenario]:
    anyone = Force(name="Anyone", force=(ForceEntry(unit=min(library.cards.units)),))
    grounds = []
    # A `kill` mission names a model of the force, which would be replaced.
    missions = [mission for mission in MISSIONS if mission != "kill"]
    for mission in Random(f"missions {seed}").sample(missions, _GENERATED_TABLES):
        scenario = generate_scenario(
            seed_for(seed, mission),
            (anyone, anyone),
            width=_TABLE_SIDE,
            depth=_TABLE_SIDE,
            mission=mission,
        )
        setup = make_setup(scenario, library.cards, library.rules)
        grounds.append(LabScenario(f"{GENERATED}-{mission}", setup))
    return grounds


def _check_takes_any_force(ground: LabScenario) -> None:
    strangers = [[ForceEntry(unit=side.force[0].unit)] for side in ground.setup.scenario.sides]
    if fault := next(setup_faults(ground.battle(ground.setup.cards, strangers)), None):
        raise BadInput(
            f"the lab replaces the forces of {quoted(ground.key)}, and then {fault.message}"
        )
