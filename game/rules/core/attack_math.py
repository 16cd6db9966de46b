"""An attack's arithmetic, as pure functions that both the battle and the odds call.

Rulebook: "Shooting", "Shooting into a fight", "Throwing and blasts".
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.content.schema.abilities.icon_effects import IconEffect
from game.content.schema.ruleset import Ruleset
from game.content.schema.words import DamageType, EffectDie, Stick
from game.rules.core.dice import Icons
from game.rules.core.roll_changes import NO_CHANGES, RollChanges


class IconCost(NamedTuple):
    """One line of what a weapon's special icons buy."""

    cost: Icons
    damage: int
    reduction: int
    repeat: bool


class AttackStats(NamedTuple):
    """The attacker's numbers for one attack, with every modifier applied."""

    skill: int | None
    """The skill value, or None for a critical, which hits with no Skill die."""
    dice: tuple[EffectDie, ...]
    icons: Icons
    """Fixed icons, shown whatever the dice do."""
    damage: int
    type: DamageType
    prices: tuple[IconCost, ...] = ()


class BurstStats(NamedTuple):
    shots: int = 1
    reduction: int = 0
    damage: int = 0
    """With `reduction`, for each hit in a row just before a shot."""
    skill: int = 0
    """For each earlier shot."""


class AttackExtras(NamedTuple):
    """The attacker's numbers that few attacks have, and that are stored only if it has them."""

    changes: RollChanges = NO_CHANGES
    burst: BurstStats = BurstStats()
    centre: int = 0
    """The damage that a blast adds at its centre."""


NO_EXTRAS = AttackExtras()


class Defence(NamedTuple):
    """The victim's numbers against one damage type, cover included."""

    rating: int
    strong: int = 0
    immune: bool = False
    damage_taken: int = 0


class IncomingDamage(NamedTuple):
    """The damage and armour reduction of a blow, before the victim's armour is rolled."""

    damage: int
    reduction: int = 0
    bought: tuple[int, ...] = ()
    """Which of the weapon's effects were paid for, by position, repeats included."""


_NONE = IncomingDamage(0)


def icon_costs(effects: Iterable[IconEffect]) -> tuple[IconCost, ...]:
    return tuple(
        IconCost(Icons.from_names(each.cost), each.damage, each.reduction, each.repeat)
        for each in effects
    )


def after_hits(stats: AttackStats, burst: BurstStats, hits: int) -> AttackStats:
    """A shot of a burst that follows so many hits in a row."""
    icons = stats.icons.plus(Icons(reduction=hits * burst.reduction))
    return stats._replace(icons=icons, damage=stats.damage + hits * burst.damage)


def incoming_damage(strike: AttackStats, icons: Icons, *, hit: bool = True) -> IncomingDamage:
    """The blow that these icons make.

    Only a hit spends special icons, so a scattered blast has just its damage and reduction.
    """
    damage, reduction, bought = _spend(strike.prices, icons[3:]) if hit and strike.prices else _NONE
    return IncomingDamage(
        max(strike.damage + icons.damage + damage, 0), icons.reduction + reduction, bought
    )


@lru_cache(maxsize=4096)
def _spend(prices: tuple[IconCost, ...], specials: tuple[int, ...]) -> IncomingDamage:
    """What these bottles, stars and blasts add to a blow."""
    icons, damage, reduction, bought = Icons(0, 0, 0, *specials), 0, 0, []
    for position, price in enumerate(prices):
        while all(map(int.__ge__, icons, price.cost)):
            icons = Icons._make(map(int.__sub__, icons, price.cost))
            damage += price.damage
            reduction += price.reduction
            bought.append(position)
            if not price.repeat:
                break
    return IncomingDamage(damage, reduction, tuple(bought))


def at_centre(blow: IncomingDamage, extras: AttackExtras) -> IncomingDamage:
    """What a model at the centre of the blast takes."""
    return blow._replace(damage=blow.damage + extras.centre)


def rating_against(blow: IncomingDamage, defence: Defence) -> int:
    return max(defence.rating - blow.reduction, 0)


def after_armour(blow: IncomingDamage, defence: Defence, rolled: int) -> int:
    """The damage that gets through when the Armour die shows `rolled`.

    >>> [after_armour(Blow(3), Defence(rating=3), rolled) for rolled in (2, 4)]
    [1, 3]
    """
    if defence.immune:
        return 0
    blocked = rolled if rolled <= rating_against(blow, defence) else 0
    through = blow.damage - blocked - defence.strong
    return max(through + defence.damage_taken, 0) if through > 0 else 0


def stray_victim(rolled: int, crowd: int) -> int:
    """Whom a shot into a fight hits, counting round the crowd from the target."""
    return (rolled - 1) % crowd


def scatter_stick(rules: Ruleset, spare: int | None) -> Stick:
    """How far a blast that missed by this margin lands from its mark."""
    for row in rules.scatter:
        if spare is not None and row.failed_by is not None and -spare <= row.failed_by:
            return row.stick
    return rules.scatter[-1].stick
