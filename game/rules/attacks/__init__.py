"""Shooting, throwing and fighting: the actions, and when each is legal.

Rulebook: "Shooting", "Charging and fighting", "Throwing and blasts".
"""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from game.content.text.rules_text import critical_condition
from game.geometry.movement import piece_under
from game.geometry.shapes import Base, Point
from game.rules.abilities.modifiers import announce, why_cannot
from game.rules.abilities.selectors import proviso_holds
from game.rules.attacks.aim import (
    aim_attack,
    aim_shot,
    longest_range,
    longest_reach,
    may_have_reach,
    meets_charge,
    range_to,
    weapon_of,
    why_not_strike,
    with_weapon,
)
from game.rules.attacks.blast import target_under
from game.rules.attacks.hits import begin_attack, cp_capacity
from game.rules.core.measuring import point_on_table, sees, within
from game.rules.core.model_action import ModelAction, why_no_enemy
from game.rules.core.situation import Attack, AttackKind, Pace
from game.rules.core.state import Model, State


def can_critical(model: Model, slot: int) -> bool:
    return "criticals" in model.profile.has and model.cp.get(slot, 0) > 0 >= cp_capacity(
        model, slot
    )


def why_not_critical(state: State, attack: Attack) -> str | None:
    """Why the weapon's card does not let this attack be a critical."""
    weapon, model = weapon_of(state, attack), state.models[attack.attacker]
    proviso = weapon.critical and weapon.critical.only_if
    if not proviso or proviso_holds(state, model, proviso, attack.situation):
        return None
    condition = critical_condition(proviso, state.battlefield.cards)
    return f"{weapon.name}'s critical works only {condition}."


def why_not_use(state: State, model: Model, slot: int, manner: AttackKind) -> str | None:
    """Why the model cannot attack with this weapon, whatever the target and wherever it stands."""
    if not 0 <= slot < len(model.profile.weapons):
        return f"{model.name} has no such weapon."
    weapon = model.profile.weapons[slot]
    if weapon.skill not in model.profile.skills:
        return f"{model.name} lacks the {weapon.skill} skill."
    if manner == "shoot" and weapon.skill == "melee":
        return f"{weapon.name} is a melee weapon."
    if manner == "fight" and (weapon.skill == "throw" or weapon.blast):
        return f"{weapon.name} cannot be used in a fight."
    if weapon.skill == "heavy" and model.fired_heavy:
        per_round = state.battlefield.rules.heavy_attack_per == "round"
        return f"Only one heavy attack {'a round' if per_round else 'an activation'}."
    if slot in model.broken_weapons:
        return f"{weapon.name} is wrecked."
    if weapon.uses and model.attacks_made.get(slot, 0) >= weapon.uses:
        return f"{weapon.name} is used up."
    if "cannot" not in model.profile.passives and "cannot" not in state.aura_words:
        return None
    return why_cannot(state, model, manner, with_weapon(weapon, slot, manner))


class AttackAct(ModelAction, frozen=True, kw_only=True):
    """What the three attack actions share: a weapon, and whether it is a critical."""

    icon = "attack"
    noise = "attack"

    weapon: int
    """The weapon's slot in the model's profile."""
    critical: bool = False

    def aimed(self, state: State) -> Attack:
        raise NotImplementedError

    def perform(self, state: State) -> None:
        begin_attack(state, self.aimed(state))

    def as_critical(self, state: State) -> Self:
        """The same attack as a critical, if it can be one."""
        critical = replace(self, critical=True)
        is_charged = can_critical(state.models[self.model], self.weapon)
        return critical if is_charged and not critical.why_not_critical(state) else self

    def why_not_critical(self, state: State) -> str | None:
        """Why the weapon's card does not allow the critical that this attack asks for."""
        card = state.models[self.model].profile.weapons[self.weapon].critical
        asks = self.critical and card and card.only_if
        return why_not_critical(state, self.aimed(state)) if asks else None

    def _why_not_armed(
        self, state: State, manner: AttackKind, target: int | None = None
    ) -> str | None:
        model = state.models[self.model]
        if reason := why_not_use(state, model, self.weapon, manner):
            return reason
        if self.critical and not can_critical(model, self.weapon):
            return "The weapon has too few Critical Points."
        is_held = manner == "shoot" and model.engaged
        if is_held and not meets_charge(state, model, self.weapon, target, self.pace):
            return f"{model.name} is engaged and cannot shoot."
        return None

    def _why_not_reach(self, state: State, target: Base) -> str | None:
        model = state.models[self.model]
        if range_to(state, model, self.weapon, target) is None:
            return "Out of range."
        return None if sees(state, model.base, target) else "No line of sight."


def armaments(state: State, model: Model, manner: AttackKind) -> Iterator[tuple[int, bool]]:
    """The slot of each weapon that the model can use, and whether as a critical."""
    for slot in range(len(model.profile.weapons)):
        if not why_not_use(state, model, slot, manner):
            yield slot, False
            if can_critical(model, slot):
                yield slot, True


class Shoot(AttackAct, frozen=True, kw_only=True, tag="Shoot"):
    """Attack an enemy with a gun or a thrown weapon."""

    target: int

    @classmethod
    def candidates(cls, state: State, model: Model, pace: Pace) -> Iterator[Self]:
        may_shoot = not model.engaged or pace == "reaction"
        for slot, critical in armaments(state, model, "shoot") if may_shoot else ():
            inches = longest_range(state, model, slot)
            for foe in state.enemies(model):
                if within(model.base, foe.base, inches):
                    yield cls(
                        model=model.id, pace=pace, weapon=slot, critical=critical, target=foe.id
                    )

    def why_not(self, state: State) -> str | None:
        return (
            self._why_not_armed(state, "shoot", self.target)
            or why_no_enemy(state, state.models[self.model], self.target)
            or self._why_not_reach(state, state.models[self.target].base)
            or self.why_not_critical(state)
        )

    def aimed(self, state: State) -> Attack:
        model, target = state.models[self.model], state.models[self.target]
        return aim_shot(state, model, self.weapon, target, self.pace, self.critical)


class Throw(AttackAct, frozen=True, kw_only=True, tag="Throw"):
    """Aim a blast weapon at a point on the table. Any point is a choice, so none is offered."""

    at: Point

    @classmethod
    def candidates(cls, state: State, model: Model, pace: Pace) -> Iterator[Self]:
        return iter(())

    def why_not(self, state: State) -> str | None:
        if reason := self._why_not_armed(state, "shoot"):
            return reason
        if not state.models[self.model].profile.weapons[self.weapon].blast:
            return "Only a blast can be aimed at the ground."
        table, (x, y) = state.table, self.at
        if not (0 <= x <= table.width and 0 <= y <= table.depth):
            return "That is off the table."
        point = point_on_table(state, self.at)
        if (piece := piece_under(table, point)) and piece.kind in ("wall", "door"):
            return f"A {piece.called} is there."
        return self._why_not_reach(state, point) or self.why_not_critical(state)

    def aimed(self, state: State) -> Attack:
        model, point = state.models[self.model], point_on_table(state, self.at)
        target = target_under(state, model, self.weapon, point)
        attack = aim_shot(state, model, self.weapon, target or point, self.pace, self.critical)
        return replace(attack, at=attack.at.at(self.at))


class Fight(AttackAct, frozen=True, kw_only=True, tag="Fight"):
    """Attack an enemy that the model is engaged with, or that its weapon reaches."""

    target: int

    @classmethod
    def candidates(cls, state: State, model: Model, pace: Pace) -> Iterator[Self]:
        reaches = may_have_reach(state, model)
        for foe in [foe.id for foe in state.enemies(model)] if reaches else model.engaged:
            for slot, critical in armaments(state, model, "fight"):
                yield cls(model=model.id, pace=pace, weapon=slot, critical=critical, target=foe)

    def why_not(self, state: State) -> str | None:
        model = state.models[self.model]
        if reason := self._why_not_armed(state, "fight") or why_no_enemy(state, model, self.target):
            return reason
        target = state.models[self.target]
        return why_not_strike(state, model, self.weapon, target) or self.why_not_critical(state)

    def perform(self, state: State) -> None:
        model = state.models[self.model]
        is_apart = self.target not in model.engaged
        if is_apart and (reach := longest_reach(state, model, self.weapon, self.target)):
            announce(state, model, reach, state.models[self.target])
        super().perform(state)

    def aimed(self, state: State) -> Attack:
        model, target = state.models[self.model], state.models[self.target]
        return aim_attack(
            state, model, self.weapon, target, "fight", "short", 0, self.pace, self.critical
        )
