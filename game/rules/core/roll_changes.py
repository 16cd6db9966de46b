"""Swapping, rerolling and recounting an attack's effect dice, for both the battle and the odds."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

from game.content.schema.abilities.rolls import RollChange, RollVerb
from game.content.schema.words import EFFECT_DICE, ICONS, SPECIAL_ICONS, EffectDie
from game.rules.core.dice import DiceSet, Icons


class Change(NamedTuple):
    """One change to a roll, with the ability that makes it."""

    source: str
    verb: RollVerb
    kinds: tuple[str, ...]
    """The dice or icons that it applies to."""
    times: int
    into: str | None = None
    showing: tuple[str, ...] = ()
    hostile: bool = False
    """It is the target's."""

    @classmethod
    def of(cls, source: str, written: RollChange, *, hostile: bool) -> "Change":
        kinds = EFFECT_DICE if "any" in written.kinds else written.kinds
        into = written.swap_for or written.count_as
        return cls(source, written.verb, kinds, written.times, into, written.showing, hostile)

    def made(self, kind: str, times: int) -> "Change":
        """As it was really made, for the log."""
        return self._replace(kinds=(kind,), times=times)


class RollChanges(NamedTuple):
    """What is done to the effect dice once they are rolled."""

    rerolls: tuple[Change, ...] = ()
    recounts: tuple[Change, ...] = ()
    wanted: tuple[str, ...] = ()
    """The special icons that the attack has a use for."""


NO_CHANGES = RollChanges()


def after_rolling(changes: Sequence[Change], costs: Iterable[Icons]) -> RollChanges:
    """Those of the changes that come after the roll, in an attack whose effects cost so much."""
    rerolls = tuple([change for change in changes if change.verb == "reroll"])
    recounts = tuple([change for change in changes if change.verb in ("count", "cancel")])
    used: set[str] = {
        icon for cost in costs for icon, count in zip(ICONS, cost, strict=True) if count
    }
    used.update(icon for each in recounts if each.into and not each.hostile for icon in each.kinds)
    wanted = tuple([icon for icon in SPECIAL_ICONS if rerolls and icon in used])
    return RollChanges(rerolls, recounts, wanted)


def swapped(
    box: DiceSet, dice: Sequence[EffectDie], changes: Iterable[Change]
) -> tuple[tuple[EffectDie, ...], tuple[Change, ...]]:
    """The dice to roll after swaps and removals, and the changes that were made."""
    left, made = list(dice), []
    for change in changes:
        spare = change.times if change.verb in ("swap", "remove") else 0
        into = cast(EffectDie | None, change.into)
        for kind in cast(tuple[EffectDie, ...], change.kinds):
            times = min(spare, left.count(kind)) * (kind != into)
            if into and not change.hostile:
                times = min(times, box.most_of_a_kind - left.count(into))
            for _ in range(times):
                left.remove(kind)
                left += [into] if into else []
            if times > 0:
                spare -= times
                made.append(change.made(kind, times))
    return box.capped(left), tuple(made)


def takes_reroll(changes: RollChanges, reroll: Change, die: EffectDie, face: Icons) -> bool:
    """Whether this reroll is used on a die that shows this face.

    A die has failed if it shows none of its own icon, no accuracy and no special icon of use.
    """
    if die not in reroll.kinds:
        return False
    shown = {icon for icon, count in face._asdict().items() if count} or {"blank"}
    if reroll.showing:
        return not shown.isdisjoint(reroll.showing)
    return shown.isdisjoint((die, "accuracy", *changes.wanted)) != reroll.hostile


def rerolled(
    box: DiceSet, changes: RollChanges, dice: Sequence[EffectDie], faces: Sequence[int]
) -> dict[int, Change]:
    """The place of each die that is rolled again, with the reroll that it uses."""
    left, found = [reroll.times for reroll in changes.rerolls], {}
    for place, (die, face) in enumerate(zip(dice, faces, strict=True)):
        for number, reroll in enumerate(changes.rerolls):
            if left[number] and takes_reroll(changes, reroll, die, box.effect[die][face]):
                left[number] -= 1
                found[place] = reroll
                break
    return found


def recounted(icons: Icons, changes: RollChanges) -> tuple[Icons, list[Change]]:
    """The icons that count, and the changes that were made."""
    counts, made = icons._asdict(), []
    for change in changes.recounts:
        spare = change.times
        for kind in change.kinds:
            if times := min(spare, counts[kind]):
                spare -= times
                counts[kind] -= times
                if change.into:
                    counts[change.into] += times
                made.append(change.made(kind, times))
    return Icons(**counts), made
