"""What a `modify` or a `boost` changes, in words."""

from collections.abc import Iterator
from typing import get_args

from game.content.schema.abilities import Modify
from game.content.schema.words import CardStick
from game.content.text.phrases import (
    Referents,
    article,
    as_words,
    counted,
    counters_text,
    dice_text,
    joined,
    signed,
    skill_name,
)
from game.content.text.rolls import burst_text, change_text

_BARRED = {
    "expertise": "use expertise",
    "prepare": "Prepare",
    "quick": "take quick actions",
    "free_attack": "make free attacks",
    "hold": "hold objectives",
}
_IGNORED = {
    "difficult_ground": "ignores difficult ground",
    "falling": "takes no falling damage",
    "climbing": "climbs with no test",
    "free_attacks": "suffers no free attacks",
    "reactions": "provokes no reactions",
    "pushes": "cannot be pushed",
    "enemies": "can move through enemies",
    "smaller_enemies": "can move through enemies with smaller bases",
    "charge_sight": "can charge an enemy that it cannot see",
}
_REROLLS = {
    "failure": "rerolls a failure",
    "with_luck": "rerolls a failure with its LUC added",
    "wrecking": "may reroll an X, wrecking the weapon",
}
_STRAINS = {"charge": "to charge", "second_move": "to move twice in a round"}


def modify_text(modify: Modify, voice: Referents) -> str:
    """What follows the model's name, such as "has +1 skill and cannot shoot"."""
    has = list(_numbers(modify))
    rolled = list(_roll_numbers(modify))
    if rolled and voice.on_weapon:
        rolled[-1] += " with this weapon"
    parts = [f"has {joined([*has, *rolled])}"] if has or rolled else []
    parts += _stick_changes(modify)
    if modify.ignore_cover:
        amount = "all cover" if modify.ignore_cover > 8 else f"{modify.ignore_cover} cover"
        parts.append(f"ignores {amount}{' with this weapon' * (voice.on_weapon and not rolled)}")
    rolls = [change_text(change, hostile=False) for change in modify.roll]
    rolls += [f"makes {burst_text(modify.burst)}"] if modify.burst else []
    if modify.reach:
        rolls.append(f'can make melee attacks from up to {modify.reach:g}" away')
    if kinds := modify.damage_type:
        choice = ", whichever meets less armour" * (len(kinds) > 1)
        rolls.append(f"deals {joined(kinds, 'or')} damage{choice}")
    if rolls:
        parts.append(joined(rolls) + " with this weapon" * voice.on_weapon)
    if modify.enemy_roll:
        changes = joined([change_text(change, hostile=True) for change in modify.enemy_roll])
        parts.append(f"{changes} in each attack against it")
    if modify.reactions:
        parts.append(f"can hold {counted(modify.reactions, 'more reaction marker')}")
    if counters := modify.words.get("counters"):
        parts.append(f"starts with {joined([counters_text(*each) for each in counters.items()])}")
    if modify.damage_taken:
        change = "more" if modify.damage_taken > 0 else "less"
        parts.append(f"takes {abs(modify.damage_taken)} {change} damage after armour")
    if modify.enemy_skill:
        parts.append(f"is attacked at {signed(modify.enemy_skill)} skill")
    if test := modify.enemy_test:
        deeds = joined([deed + " to" * (deed == "react") for deed in test.to], "or")
        kind = f"{article(as_words(test.test))} test"
        kind += f" at {signed(test.modifier)}" * bool(test.modifier)
        parts.append(f"makes an enemy pass {kind} to {deeds} it")
    if modify.add:
        parts.append(f"adds its {as_words(modify.add)} to its rolls")
    if modify.reroll:
        parts.append(_REROLLS[modify.reroll])
    if modify.needs_test:
        strains = joined([_STRAINS[word] for word in modify.needs_test], "or")
        parts.append(f"must pass an Endurance test {strains}")
    if modify.radiates:
        parts.append(f"gives off {modify.radiates} radiation")
    parts += [_IGNORED[word] for word in modify.ignores]
    if modify.immune:
        parts.append(f"is immune to {voice.conditions(modify.immune)}")
    if modify.cannot:
        parts.append(f"cannot {joined([_BARRED.get(word, word) for word in modify.cannot], 'or')}")
    return joined(parts) or "is unchanged"


def _stick_changes(modify: Modify) -> Iterator[str]:
    sticks: dict[int, list[str]] = {}
    for stick in (*get_args(CardStick), "range"):
        if steps := getattr(modify, stick):
            sticks.setdefault(steps, []).append(stick)
    for steps, names in sticks.items():
        colours = counted(abs(steps), "colour")
        yield f"{'gains' if steps > 0 else 'loses'} {colours} of {joined(names)}"


def _numbers(modify: Modify) -> Iterator[str]:
    yield from (f"{signed(change)} {as_words(name)}" for name, change in modify.special.items())
    if modify.health:
        yield f"{signed(modify.health)} Health"
    if modify.luck:
        yield f"{signed(modify.luck)} Luck token{'s' * (abs(modify.luck) != 1)}"
    for skill, link in modify.skills.items():
        source = f"at {link}" if isinstance(link, int) else f"on {as_words(link)}"
        yield f"the {skill_name(skill)} skill {source}"
    yield from map(as_words, modify.has)
    if modify.ap_icons:
        yield f"the {joined(modify.ap_icons)} use icon{'s' * (len(modify.ap_icons) > 1)}"
    if modify.actions:
        yield f"{signed(modify.actions)} action{'s' * (abs(modify.actions) != 1)} each activation"
    ratings: dict[int, list[str]] = {}
    for kind, change in modify.armour.items():
        ratings.setdefault(change, []).append(kind)
    yield from (f"{signed(change)} {joined(kinds)} armour" for change, kinds in ratings.items())
    if modify.cover:
        yield f"+{modify.cover} cover"
    if modify.tests:
        yield f"{signed(modify.tests)} on attribute tests"
    if modify.dodge:
        yield f"{signed(modify.dodge)} on its Dodge"
    if modify.rad_resistance:
        yield f"{signed(modify.rad_resistance)} radiation resistance"


def _roll_numbers(modify: Modify) -> Iterator[str]:
    if modify.skill_value:
        yield f"a base skill of {modify.skill_value}"
    if modify.skill:
        yield f"{signed(modify.skill)} skill"
    if modify.damage:
        yield f"{signed(modify.damage)} damage"
    if modify.dice:
        yield dice_text(modify.dice)
    if modify.icons:
        yield dice_text(modify.icons, "icon", "icons")
