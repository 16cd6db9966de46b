"""What the player has chosen for a new battle, and the setup that comes of it."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from game.battle.battle import Battle
from game.battle.real_table.settings import RealTable, with_every_condition
from game.battle.seats import GUEST, HUMAN, Seat, seats_for
from game.content.checks.scenario import setup_faults
from game.content.errors import BadInput, Problem
from game.content.folders import SCENARIOS
from game.content.generator import Mission, generate_scenario
from game.content.library import Library
from game.content.muster import muster
from game.content.rule_switches import with_optional_rules
from game.content.schema.cards import Force
from game.content.schema.fields import keyword
from game.content.schema.words import GROUNDS, GroundName, Temperament
from game.content.setup import Setup, make_setup
from game.content.terms import Terms, caps_of, fitted_force, on_terms
from game.rules.card_checks.idle_kit import wasted_gear
from game.ui.setup.partner import PartnerChoices

DEFAULT_PLAYERS = (HUMAN, "veteran")
SEEDS = 1_000_000
USUAL_CAPS, MOST_CAPS = 500, 3000


def new_seed() -> int:
    return secrets.randbelow(SEEDS)


class RandomForce(NamedTuple):
    """A force that is picked at random, up to the battle's caps."""

    seed: int = 0


@dataclass
class SideChoices:
    player: str
    force: str | RandomForce | None = None
    """A force's id, or None for the scenario's own."""
    temperament: Temperament | None = None
    """The AI's temperament, or None to keep the scenario's."""
    partner: PartnerChoices = field(default_factory=PartnerChoices)

    def partner_seat(self, setup: Setup, side: int) -> Seat | None:
        """Only a person has a partner. Raises BadInput if the side cannot be shared."""
        return self.partner.seat(setup, side) if self.player == HUMAN else None


@dataclass
class TableChoices:
    seed: int = field(default_factory=new_seed)
    size: int = 36
    density: float = 1
    mission: Mission | None = None
    caps: int = USUAL_CAPS
    ground: GroundName | None = "desert"
    """None leaves it to the seed."""


class SetupAttempt(NamedTuple):
    """The set-up that the choices give, or as much of it as their faults allow."""

    shown: Setup
    """The battle, or if it has faults, its table with other forces."""
    forces: tuple[Force | None, ...]
    """What each side chose, unless that is the scenario's own."""
    faults: tuple[list[str], list[str]]
    """Why each side's force cannot be used here."""

    @property
    def fault(self) -> str:
        return next((fault for faults in self.faults for fault in faults), "")


@dataclass
class BattleChoices:
    scenario: str | None
    """The chosen scenario, or None for a generated table."""
    table: TableChoices = field(default_factory=TableChoices)
    seats: tuple[SideChoices, ...] = field(
        default_factory=lambda: tuple(map(SideChoices, DEFAULT_PLAYERS))
    )
    rules: list[str] = field(default_factory=list)
    """The optional rules to switch on."""
    terms: Terms = field(default_factory=Terms)
    real_table: bool = False

    @property
    def players(self) -> list[str]:
        return [seat.player for seat in self.seats]

    def attempt_setup(self, library: Library) -> SetupAttempt:
        """Try the choices.

        Raises BadInput if the scenario is broken or no table can be generated.
        """
        own = self._own_forces(library)
        stock = self._setup(library, own)
        forces: list[Force | None] = [None, None]
        faults: tuple[list[str], list[str]] = [], []
        shown = stock
        for side, seat in enumerate(self.seats):
            try:
                forces[side] = _chosen(seat, side, library, stock)
                if forces[side]:
                    usable = [(None if faults[n] else forces[n]) or own[n] for n in (0, 1)]
                    shown = self._setup(library, usable)
            except BadInput as error:
                faults[side].extend(problem.message for problem in error.problems)
        shown = with_rules(shown, self.rules, self.players, library)
        guests: list[int] = []
        for side, seat in enumerate(self.seats):
            try:
                partner = seat.partner_seat(shown, side)
            except BadInput as error:
                faults[side].append(str(error))
            else:
                guests += [side] * [seat.player, partner and partner.player].count(GUEST)
        if len(guests) > 1:
            faults[guests[-1]].append("a battle can have only one guest")
        elif guests and self.real_table:
            faults[guests[0]].append("a guest cannot play at a real table")
        return SetupAttempt(self._with_temperaments(shown), tuple(forces), faults)

    def battle(self, setup: Setup, names: Sequence[str], library: Library) -> Battle:
        """A new battle on a set-up that these choices gave. `names` are by side."""
        partners = (seat.partner_seat(setup, side) for side, seat in enumerate(self.seats))
        return Battle(
            with_every_condition(setup, library.cards) if self.real_table else setup,
            new_seed(),
            self.players,
            names=names,
            partners=[seat for seat in partners if seat],
            real_table=RealTable() if self.real_table else None,
        )

    def written(self, library: Library) -> Setup:
        """The scenario as it was written or generated, before any other choice."""
        if self.scenario:
            return library.setup(self.scenario)
        return _generated(library, self.table, self._musters(library, Terms()))

    def _own_forces(self, library: Library) -> list[Force | None]:
        """What each side takes unless it chooses otherwise, if that is not the force as written."""
        if not self.scenario:
            return [*self._musters(library, self.terms)]
        written, cards, drafts = self.written(library), library.cards, library.drafts
        try:
            return [
                fitted_force(written, n, self.terms, cards, drafts, wasted_gear) for n in (0, 1)
            ]
        except ValueError as error:
            raise BadInput(str(error)) from None

    def _musters(self, library: Library, terms: Terms) -> tuple[Force, Force]:
        caps, seed = terms.caps or self.table.caps, self.table.seed
        first, second = (
            mustered(library, caps + terms.handicaps.get(side, 0), f"{seed} {side}")
            for side in (0, 1)
        )
        return first, second

    def _setup(self, library: Library, forces: list[Force | None]) -> Setup:
        (first, second), terms = forces, self.terms
        if self.scenario:
            setup = library.setup(self.scenario, forces if any(forces) else None, checked=False)
            if terms.handicaps and not (terms.caps or setup.scenario.caps):
                # A handicap is counted from a limit, so the battle needs one.
                terms = replace(terms, caps=caps_of(self.written(library)))
        else:
            assert first and second
            setup = _generated(library, self.table, (first, second))
        return _checked(on_terms(setup, terms, library.cards, library.rules))

    def _with_temperaments(self, setup: Setup) -> Setup:
        sides = tuple(
            side.model_copy(update={"temperament": seat.temperament or side.temperament})
            for side, seat in zip(setup.scenario.sides, self.seats, strict=True)
        )
        scenario = setup.scenario.model_copy(update={"sides": sides})
        return setup.model_copy(update={"scenario": scenario})


def with_rules(
    setup: Setup, names: Sequence[str], players: Sequence[str], library: Library
) -> Setup:
    """Switch optional rules on. In a solo battle, karma makes the AI the Overseer."""
    names = [keyword(name) for name in names]
    ai_sides = [seat.side for seat in seats_for(players) if seat.is_ai]
    solo = len(ai_sides) == 1
    if solo and "karma" in names:
        names.append("overseer")
    ai = ai_sides[0] if solo else 1
    return with_optional_rules(setup, names, library.cards, library.rules, ai)


def generated_setup(library: Library, table: TableChoices, forces: tuple[Force, Force]) -> Setup:
    """A set-up on a generated table. Raises BadInput if the forces cannot fight there."""
    return _checked(_generated(library, table, forces))


def _generated(library: Library, table: TableChoices, forces: tuple[Force, Force]) -> Setup:
    try:
        scenario = generate_scenario(
            table.seed,
            forces,
            width=table.size,
            depth=table.size,
            density=table.density,
            mission=table.mission,
            cards=library.cards,
            ground=table.ground or Random(f"ground {table.seed}").choice(GROUNDS),
        )
    except ValueError as error:
        raise BadInput(str(error)) from None
    scenario = scenario.model_copy(update={"caps": table.caps})
    return make_setup(scenario, library.cards, library.rules)


def _checked(setup: Setup) -> Setup:
    if faults := dict.fromkeys(fault.message for fault in setup_faults(setup)):
        raise BadInput(Problem(None, None, message) for message in faults)
    return setup


def mustered(library: Library, caps: int, seed: str) -> Force:
    try:
        cards, rules, drafts = library.cards, library.rules, library.drafts
        return muster(cards, rules, caps, Random(seed), drafts=drafts, wasted=wasted_gear)
    except ValueError as error:
        raise BadInput(str(error)) from None


def side_caps(setup: Setup, side: int) -> int:
    """The caps that a side has to spend."""
    return setup.scenario.caps_for(side) or caps_of(setup)


def scenarios_by_size(library: Library) -> dict[str, Setup]:
    """The built-in ones and then the user's, smallest first: the first is the one to start with."""
    setups = {}
    for name in library.scenarios:
        with suppress(BadInput):  # It has been broken since the library was read.
            setups[name] = library.setup(name)

    def order(name: str) -> tuple[bool, int, str]:
        own = not library.scenarios[name].is_relative_to(SCENARIOS)
        return own, caps_of(setups[name]), setups[name].scenario.name

    return {name: setups[name] for name in sorted(setups, key=order)}


def _chosen(seat: SideChoices, side: int, library: Library, stock: Setup) -> Force | None:
    if isinstance(seat.force, RandomForce):
        return mustered(library, side_caps(stock, side), f"{seat.force.seed} {side}")
    if seat.force and seat.force not in library.cards.forces:
        raise BadInput("its file is gone or broken; choose another force")
    return library.cards.forces[seat.force] if seat.force else None
