"""One attack between two cards on an empty table, for `odds` and the card workshop."""

from typing import NamedTuple

from game.content.cards import MOST_GEAR, Cards, Entry
from game.content.equipment import fit_mods
from game.content.errors import BadInput
from game.content.ruleset import Ruleset
from game.content.scenario import Scenario, Side, TableSize
from game.content.setup import make_setup
from game.content.words import Range
from game.geometry.shapes import Base
from game.rules.aim import aim, range_sticks
from game.rules.attacks import why_not_use
from game.rules.battlefield import Battlefield
from game.rules.conditions import gain_status
from game.rules.measure import put
from game.rules.odds import Risk, risks
from game.rules.profile import Status
from game.rules.roster import enlist
from game.rules.situation import Attack, Manner, Pace
from game.rules.state import Model, State

_MIDDLE = 72.0


class Duellist(NamedTuple):
    unit: str
    gear: tuple[str, ...] = ()
    """Chems and food count as already taken."""
    leader: str | None = None
    conditions: tuple[str, ...] = ()


class Duel:
    """Raises `BadInput` for an unknown card or an attack that could never be made."""

    def __init__(
        self, cards: Cards, rules: Ruleset, attacker: Duellist, weapon: str, target: Duellist
    ) -> None:
        if max(len(attacker.gear), len(target.gear)) > MOST_GEAR:
            raise BadInput(f"a model carries at most {MOST_GEAR} gear cards; leave some out")
        entries = [
            Entry(
                unit=attacker.unit, gear=attacker.gear, leader=attacker.leader, weapons=(weapon,)
            ),
            Entry(unit=target.unit, gear=target.gear, leader=target.leader),
        ]
        first, second = (Side(name=str(n), force=(entry,)) for n, entry in enumerate(entries))
        table = TableSize(width=2 * _MIDDLE, depth=2 * _MIDDLE)
        scenario = Scenario(name="Duel", table=table, rounds=1, sides=(first, second))
        self.state = State(Battlefield(make_setup(scenario, cards, rules)), round=1)
        self.attacker = self._enter(entries[0], attacker, cards, side=0)
        self.target = self._enter(entries[1], target, cards, side=1)
        self.weapon = self.attacker.profile.weapons[0]
        self.manner: Manner = "fight" if self.weapon.skill == "melee" else "shoot"
        if reason := why_not_use(self.state, self.attacker, 0, self.manner):
            raise BadInput(f"{reason} Choose another attacker or weapon.")
        self._check_mods(len(attacker.gear))

    @property
    def ranges(self) -> tuple[Range, ...]:
        return ("short", "long") if self.weapon.long else ("short",)

    def attack(
        self, band: Range = "short", cover: int = 0, quick: bool = False, critical: bool = False
    ) -> tuple[Attack, Risk]:
        """The target stands at the far end of the range."""
        if band not in self.ranges:
            raise BadInput(f"{self.weapon.name} has no long range; use short")
        if critical and not self.weapon.critical:
            raise BadInput(f"{self.weapon.name} has no critical; give its card a 'critical'")
        state, attacker, target = self.state, self.attacker, self.target
        sticks = range_sticks(state, attacker, 0)[: 1 + self.ranges.index(band)]
        gap = sum(state.battlefield.sticks[colour] for colour in sticks)
        apart = gap + attacker.base.radius + target.base.radius
        put(state, attacker, Base(_MIDDLE - apart, _MIDDLE, attacker.base.radius))
        put(state, target, Base(_MIDDLE, _MIDDLE, target.base.radius))
        pace: Pace = "quick" if quick else "action"
        attack = aim(state, attacker, 0, target, self.manner, band, cover, pace, critical)
        return attack, risks(state, attack)[0]

    def _enter(self, entry: Entry, duellist: Duellist, cards: Cards, side: int) -> Model:
        state = self.state
        (model,) = enlist(state, entry, side)
        for name in duellist.conditions:
            gain_status(state, model, Status(name, cards.conditions[name]), None, None)
        for power in model.profile.activated:
            for effect in power.ability.do if power.consumes in duellist.gear else ():
                if effect.boost and effect.to is None:
                    boost = state.battlefield.boost(power.name, effect)
                    gain_status(state, model, boost, None, model.id)
        return model

    def _check_mods(self, added: int) -> None:
        gear = self.attacker.profile.gear
        fitted = fit_mods([self.weapon], gear)
        for position in range(len(gear) - added, len(gear)):
            if gear[position].kind == "mod" and position not in fitted:
                name, weapon = gear[position].name, self.weapon.name
                raise BadInput(f"{name} has no place on {weapon}, which takes one mod that fits it")
