"""One attack between two cards on an empty table, for `odds` and the card workshop."""

from typing import NamedTuple

from game.content.checks.forces import faults_in
from game.content.equipment import spare_mods
from game.content.errors import BadInput
from game.content.schema.abilities import verbs
from game.content.schema.cards import MOST_GEAR, Cards, ForceEntry
from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import Scenario, Side, TableSize
from game.content.schema.words import Range
from game.content.setup import make_setup
from game.geometry.shapes import Base
from game.rules.abilities.conditions import gain_status
from game.rules.abilities.triggers import RunTrigger
from game.rules.attacks import why_not_critical, why_not_use
from game.rules.attacks.aim import aim_attack, range_sticks
from game.rules.attacks.hits import begin_attack
from game.rules.core.battlefield import Battlefield
from game.rules.core.measuring import place_model
from game.rules.core.profile import Status
from game.rules.core.roster import add_unit
from game.rules.core.situation import NO_SITUATION, Attack, AttackKind, Pace
from game.rules.core.state import Model, State
from game.rules.deployment import BattleStarts
from game.rules.odds import Risk, risks, risks_in
from game.rules.odds.branches import Branch, first_branch, follow_branches

_MIDDLE = 72.0


class BarredCritical(BadInput):
    """The weapon's card does not let this attack be a critical."""


class Duellist(NamedTuple):
    """One of the two models of a duel, as the cards that it has."""

    unit: str
    gear: tuple[str, ...] = ()
    """The ids of its gear. Chems and food count as already taken."""
    leader: str | None = None
    conditions: tuple[str, ...] = ()


class Duel:
    """Two models on an empty table, one attacking the other.

    Raises `BadInput` for an unknown card, illegal kit or an attack that could never be made.
    """

    def __init__(
        self, cards: Cards, rules: Ruleset, attacker: Duellist, weapon: str, target: Duellist
    ) -> None:
        if max(len(attacker.gear), len(target.gear)) > MOST_GEAR:
            raise BadInput(f"a model carries at most {MOST_GEAR} gear cards; leave some out")
        entries = [
            ForceEntry(
                unit=attacker.unit, gear=attacker.gear, leader=attacker.leader, weapons=(weapon,)
            ),
            ForceEntry(unit=target.unit, gear=target.gear, leader=target.leader),
        ]
        first, second = (Side(name=str(n), force=(entry,)) for n, entry in enumerate(entries))
        table = TableSize(width=2 * _MIDDLE, depth=2 * _MIDDLE)
        scenario = Scenario(name="Duel", table=table, rounds=1, sides=(first, second))
        # Two models are no forces, so the odds are those of their own cards.
        cards = cards.model_copy(update={"factions": {}})
        state = State(Battlefield(make_setup(scenario, cards, rules)), round=1)
        for side, entry in enumerate(entries):
            (model,) = add_unit(state, entry, side)
            place_model(state, model, Base(_MIDDLE / 2 * (1 + side), _MIDDLE, model.base.radius))
        self._starts = [
            Branch(start.state, start.chance)
            for start in follow_branches(first_branch(state), _start)
        ]
        for start in self._starts:
            for model, duellist in zip(start.state.models, (attacker, target), strict=False):
                _dress(start.state, model, duellist, cards)
        self.state = max(self._starts, key=lambda start: start.chance).state
        self.attacker, self.target = self.state.models[:2]
        self.weapon = self.attacker.profile.weapons[0]
        self.attack_kind: AttackKind = "fight" if self.weapon.skill == "melee" else "shoot"
        if reason := why_not_use(self.state, self.attacker, 0, self.attack_kind):
            raise BadInput(f"{reason} Choose another attacker or weapon.")
        self._check_mods(len(attacker.gear))
        for entry in entries:
            if fault := kit_fault(entry, cards, rules):
                raise BadInput(fault)

    @property
    def ranges(self) -> tuple[Range, ...]:
        return ("short", "long") if self.weapon.long else ("short",)

    def attack(
        self, band: Range = "short", cover: int = 0, quick: bool = False, critical: bool = False
    ) -> tuple[Attack, Risk]:
        """The attack, with the target at the far end of the range."""
        if band not in self.ranges:
            raise BadInput(f"{self.weapon.name} has no long range; use short")
        if critical and not self.weapon.critical:
            raise BadInput(f"{self.weapon.name} has no critical; give its card a 'critical'")
        pace: Pace = "quick" if quick else "action"

        def aimed(state: State) -> Attack:
            attacker, target = state.models[:2]
            sticks = range_sticks(state, attacker, 0)[: 1 + self.ranges.index(band)]
            gap = sum(state.battlefield.sticks[colour] for colour in sticks)
            apart = gap + attacker.base.radius + target.base.radius
            place_model(state, attacker, Base(_MIDDLE - apart, _MIDDLE, attacker.base.radius))
            place_model(state, target, Base(_MIDDLE, _MIDDLE, target.base.radius))
            return aim_attack(
                state, attacker, 0, target, self.attack_kind, band, cover, pace, critical
            )

        def strike(state: State) -> None:
            if all(model.place == "table" for model in state.models[:2]):
                begin_attack(state, aimed(state))

        for model in self.attacker, self.target:
            if model.place != "table":
                raise BadInput(f"{model.name} falls before the attack; leave out what removes it")
        attack = aimed(self.state)
        if critical and (reason := why_not_critical(self.state, attack)):
            raise BarredCritical(f"{reason} Choose another range or target.")
        if len(self._starts) == 1:
            return attack, risks(self.state, attack)[0]
        return attack, risks_in(
            self.state, follow_branches(self._starts, strike), [self.target.id]
        )[0]

    def _check_mods(self, added: int) -> None:
        gear = self.attacker.profile.gear
        spare = spare_mods([self.weapon], gear)
        for position in range(len(gear) - added, len(gear)):
            if gear[position].is_weapon_mod and position in spare:
                name, weapon = gear[position].name, self.weapon.name
                raise BadInput(f"{name} has no place on {weapon}, which takes one mod that fits it")


def kit_fault(entry: ForceEntry, cards: Cards, rules: Ruleset) -> str | None:
    """Why the unit could not take the cards that the entry gives it.

    What is printed on the unit is let off: its own mod may be for a weapon that is left out.
    """
    for fault in faults_in([entry], cards, rules):
        section = fault.steps[1:2]
        given = len(fault.steps) > 2 and (section == ("gear",) or bool(entry.weapons))
        if given or section == ("leader",):
            return fault.message
    return None


def _start(state: State) -> None:
    """The battle starts, and the boosts that come with every round or activation are gained."""
    moments = [(model, "round_starts") for model in state.models] + [(state.models[0], "activates")]
    boosts = [
        RunTrigger(model.id, power.key, NO_SITUATION)
        for model, moment in moments
        for power in model.profile.triggers.get(moment, ())
        if any(isinstance(effect, verbs.Boost) for effect in power.ability.do)
    ]
    state.push(BattleStarts(), *boosts)


def _dress(state: State, model: Model, duellist: Duellist, cards: Cards) -> None:
    for name in duellist.conditions:
        gain_status(state, model, Status(name, cards.conditions[name]), None, None)
    for power in model.profile.activated:
        for effect in power.ability.do if power.consumes in duellist.gear else ():
            if isinstance(effect, verbs.Boost) and effect.to is None:
                boost = state.battlefield.boost(power.name, effect)
                gain_status(state, model, boost, None, model.id)
