"""A dice source that waits for the faces of real dice."""

from collections.abc import Sequence
from typing import NamedTuple

from game.battle.battle import Battle
from game.battle.dice_sources import DiceSource
from game.battle.narration import name_of
from game.content.text.phrases import as_words, capital
from game.rules.abilities.effects import ChanceRoll
from game.rules.attacks.aim import weapon_of
from game.rules.attacks.damage import ArmourRoll
from game.rules.attacks.hits import CriticalRoll, ScatterRoll, VictimRoll
from game.rules.core.dice import Die, skill_value
from game.rules.core.luck import LuckFlip
from game.rules.core.skill_rolls import ChangeableRoll, RerollDice, SkillRoll
from game.rules.core.state import State
from game.rules.engine import Faces
from game.rules.optional.radiation import ResistRoll


class RealRoll(NamedTuple):
    """A roll that real dice can make."""

    model: int | None
    """Who rolls, or None for an event."""
    purpose: str


def real_roll(state: State) -> RealRoll | None:
    """The waiting roll, unless it is a draw: of an event, a find, a place or who goes first."""
    match roll := state.waiting:
        case SkillRoll():
            return RealRoll(roll.model, _skill_purpose(state, roll))
        case RerollDice():
            first = next(step for step in reversed(state.stack) if isinstance(step, ChangeableRoll))
            return RealRoll(first.roller()[0], "Roll these dice again.")
        case CriticalRoll(attack):
            return RealRoll(attack.attacker, f"A critical with {weapon_of(state, attack).name}.")
        case ArmourRoll(source, blow):
            return RealRoll(source.victim, f"Armour against {blow.damage} {source.type} damage.")
        case VictimRoll(attack):
            return RealRoll(attack.attacker, "Who is hit, of those in the fight.")
        case ScatterRoll(attack):
            return RealRoll(attack.attacker, "Where the blast scatters: a d12, with 12 due north.")
        case LuckFlip(model, use):
            return RealRoll(model, f"Flip the Luck token for {use.title()}.")
        case ResistRoll(model, sides):
            return RealRoll(model, f"A d{sides} to resist radiation.")
        case ChanceRoll(_, cause):
            roller = cause.subject if cause.holder is None else cause.holder
            return RealRoll(roller, f"For {cause.source}.")
    return None


def _skill_purpose(state: State, roll: SkillRoll) -> str:
    situation = roll.situation
    what = roll.purpose.replace("_", " ") if situation.skill else f"{as_words(roll.purpose)} test"
    if situation.slot is not None:
        what = state.models[roll.model].profile.weapons[situation.slot].name
    against = "" if situation.other is None else f" against {name_of(state, situation.other)}"
    again = ", again" * roll.is_reroll
    return f"{capital(what)}{against}{again}: needs {skill_value(roll.terms)} or less."


class TypedDice(NamedTuple):
    """Waits at each roll that the battle's `real_table` makes with real dice."""

    battle: Battle
    otherwise: DiceSource

    def roll(self, dice: Sequence[Die], number: int) -> Faces | None:
        return None if self.is_wanted else self.otherwise.roll(dice, number)

    @property
    def is_wanted(self) -> bool:
        """Whether the battle stands at a roll that is for real dice."""
        table, roll = self.battle.real_table, real_roll(self.battle.state)
        if table is None or roll is None or table.dice == "none":
            return False
        owner = None if roll.model is None else self.battle.owner_of(roll.model)
        return table.dice == "all" or bool(owner and owner.is_human)
