"""The dice tray: each die with its real face, and the sum spelled out."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.art import dice
from game.art.palette import BAD, GOOD, TEXT, Colour
from game.battle.narration import damage_through_text, name_of, roll_change_text, roll_text
from game.content.text.phrases import capital
from game.rules.core import events as ev
from game.rules.core.dice import FLIP, HEADS
from game.rules.core.state import Event, State

DICE_EVENTS = ev.SkillRolled, ev.ArmourRolled, ev.LuckSpent, ev.DieRolled, ev.RollChanged


class TrayDie(NamedTuple):
    picture: Callable[[int], pygame.Surface]
    """Draws the die at a given size."""
    tip: str


class DiceGroup(NamedTuple):
    """Dice that were rolled together."""

    faces: list[TrayDie]
    words: str
    colour: Colour = TEXT


class DiceTray:
    def __init__(self) -> None:
        self.casts: list[DiceGroup] = []
        self.roller = ""
        self._finished = False

    def see(self, event: Event, state: State) -> None:
        """Take in an event.

        The dice of one action lie together, until the next action rolls any.
        """
        if isinstance(event, ev.ActionStarted | ev.Activated | ev.RoundStarted):
            self._finished = True
        elif isinstance(event, ev.Attacked) and event.attack.shot:
            self._finished = True  # A whole burst would not fit.
        elif isinstance(event, DICE_EVENTS):
            if self._finished or not self.casts:
                self.casts, self._finished = [], False
                self.roller = "" if event.model is None else name_of(state, event.model)
            self.casts = [*self.casts, _cast(event, state)]


def _cast(event: Event, state: State) -> DiceGroup:
    table = state.battlefield.rules.dice
    match event:
        case ev.SkillRolled(_, purpose, _, index, effects, result):
            faces = []
            if index is not None:
                face = table.skill[index]
                faces.append(TrayDie(partial(dice.skill_die, face), f"Skill die: {face}"))
            for kind, shown in effects:
                icons = table.effect[kind][shown]
                tip = f"{kind.capitalize()} die: {dice.face_words(icons)}"
                faces.append(TrayDie(partial(dice.effect_die, kind, icons), tip))
            words = roll_text(event)
            if purpose in ("melee", "pistol", "rifle", "heavy", "throw"):
                words = words.replace(": success", ": hit").replace(": failure", ": miss")
            return DiceGroup(faces, capital(words), GOOD if result.success else BAD)
        case ev.ArmourRolled(_, _, rolled, rating, strong, damage, through):
            armour = f"{rating}+{strong}" if strong else rating
            words = f"Armour {armour}, rolled {rolled}: {damage_through_text(damage, through)}"
            return DiceGroup(
                [TrayDie(partial(dice.armour_die, rolled), f"Armour die: {rolled}")], words
            )
        case ev.RollChanged(_, change, shown):
            words = roll_change_text(event, state)
            faces = [
                TrayDie(
                    partial(dice.effect_die, kind, None if shown is None else sides[shown]), words
                )
                for kind, sides in table.effect.items()
                if kind in change.kinds and change.verb not in ("count", "cancel")
            ]
            return DiceGroup(faces, words)
        case ev.LuckSpent(_, use, worked):
            words = f"Luck, {use.title()}: {'it works' if worked else 'no good'}"
            return DiceGroup([TrayDie(partial(dice.luck_flip, worked), words)], words)
    assert isinstance(event, ev.DieRolled)
    die, index = event.die, event.face
    picture, shows = partial(dice.number_die, index + 1), str(index + 1)
    if die == FLIP:
        picture, shows = partial(dice.luck_flip, index == HEADS), ("tails", "heads")[index == HEADS]
    elif die.name == "armour":
        picture, shows = partial(dice.armour_die, table.armour[index]), str(table.armour[index])
    elif die.name == "direction":
        picture, shows = partial(dice.number_die, index or 12), f"{index or 12} o'clock"
    for kind, sides in table.effect.items():
        if kind == die.name:
            picture = partial(dice.effect_die, kind, sides[index])
            shows = dice.face_words(sides[index])
    words = f"{capital(event.purpose)}: {shows}"
    return DiceGroup([TrayDie(picture, words)], words)
