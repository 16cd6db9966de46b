"""Changes to a roll, and bursts, in words."""

from collections.abc import Sequence

from game.content.schema.abilities.rolls import ALL, Burst, RollChange
from game.content.text.phrases import article, joined, signed


def some(times: int, kinds: Sequence[str], one: str, many: str, state: str = "") -> str:
    """Such as "a damage die", "up to 2 failed dice" or "every star or blast icon"."""
    kind = [state, "effect" if "any" in kinds else joined(kinds, "or")]
    noun = " ".join(filter(None, [*kind, many if 1 < times < ALL else one]))
    return (
        article(noun)
        if times == 1
        else f"every {noun}"
        if times == ALL
        else f"up to {times} {noun}"
    )


def change_text(change: RollChange, *, hostile: bool) -> str:
    """What follows the model's name, such as "rerolls a failed damage die"."""
    times, kinds = change.times, change.kinds
    dice, icons = some(times, kinds, "die", "dice"), some(times, kinds, "icon", "icons")
    match change.verb:
        case "swap" | "count":
            into = change.swap_for or change.count_as
            one, many = ("die", "dice") if change.swap else ("icon", "icons")
            result = f"{into} {many}" if 1 < times < ALL else article(f"{into} {one}")
            return f"swaps {dice} for {result}" if change.swap else f"counts {icons} as {result}"
        case "remove":
            return f"removes {dice}"
        case "cancel":
            return f"cancels {icons}"
    if change.showing:
        dice += f" showing {joined(change.showing, 'or')}"
    else:
        dice = some(times, kinds, "die", "dice", "successful" if hostile else "failed")
    return f"forces a reroll of {dice}" if hostile else f"rerolls {dice}"


def burst_text(burst: Burst) -> str:
    """Such as "3 attacks on one target as one action"."""
    gains = [f"+{burst.damage} damage"] * bool(burst.damage)
    gains += [f"−{burst.reduction} to the target's armour"] * bool(burst.reduction)
    terms = [f"{joined(gains)} for each hit in a row before it"] * bool(gains)
    terms += [f"{signed(burst.skill)} skill for each attack before it"] * bool(burst.skill)
    each = f", each with {joined(terms)}" * bool(terms)
    return f"{burst.shots} attacks on one target as one action{each}"
