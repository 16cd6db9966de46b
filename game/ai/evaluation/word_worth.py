"""What an ability's words are worth on paper, as a share of the worth of the model they touch."""

from collections.abc import Iterable
from functools import cache
from statistics import fmean
from typing import Any

from pydantic import Field

from game.content import folders
from game.content.loading.validation import load_model
from game.content.schema.abilities import Ability, Duration, Effect, Modify, verbs
from game.content.schema.cards import Cards, Condition
from game.content.schema.fields import Schema
from game.content.schema.words import DamageType, Temperament
from game.rules.attacks.damage import lethal_damage
from game.rules.core.state import Model
from game.rules.odds import Odds

LONG = 3.0
"""The activations for which something that lasts the battle is expected to matter."""
SOMETIMES = 0.5
"""How often an `if` holds, or a test is passed, when nothing more is known."""
_DEEPEST = 3  # conditions can inflict each other
FINISH = 0.6
"""The part of a model's worth that is won by finishing it, and not wound by wound."""


class Leaning(Schema):
    """How a temperament differs: factors on groups of terms and on the price of Luck."""

    factors: dict[str, float] = Field(default_factory=dict)
    holds: bool = True
    luck: float = 1.0


class Judgement(Schema):
    """The content of `assets/ai.yaml`."""

    groups: dict[str, tuple[str, ...]]
    temperaments: dict[Temperament, Leaning]
    modify: dict[str, float]
    verbs: dict[str, float]


@cache
def judgement() -> Judgement:
    return load_model(folders.ASSETS / "ai.yaml", Judgement)


def harm_share(odds: Odds, target: Model, kind: DamageType) -> float:
    """The share of the target's worth that a blow takes. Wounds near the last count most."""
    left = max(lethal_damage(target, kind), 1)
    whole = target.profile.health + target.profile.durability
    share = 0.0
    for damage, chance in enumerate(odds.damage):
        dealt = min(damage, left)
        share += chance * ((1 - FINISH) * dealt / whole + FINISH * dealt * dealt / (left * left))
    return share


def _steps(value: Any) -> float:
    """How much of a word there is: a number, the sum of a mapping, or the length of a list."""
    if isinstance(value, bool):
        return 1.0 if value else -1.0
    if isinstance(value, int | float):
        return value
    if isinstance(value, dict):
        return sum(map(_steps, value.values()))
    return len(value) if isinstance(value, tuple) else 1.0


def modify_worth(modify: Modify) -> float:
    """For one activation."""
    table = judgement().modify
    return sum([table[word] * _steps(value) for word, value in modify.words.items()])


def word_worth(word: str, value: Any) -> float:
    return judgement().modify[word] * _steps(value)


def activations_in(lasts: Duration | None, most: float = LONG) -> float:
    if lasts and lasts.actions:
        return min(lasts.actions / 2, most)
    return min((lasts.activations or lasts.rounds or most) if lasts else most, most)


def boost_length(effect: verbs.Boost, most: float = LONG) -> float:
    """In activations. One that a trigger ends is good for about one roll."""
    return SOMETIMES if effect.until else activations_in(effect.lasts, most)


def effects_worth(cards: Cards, effects: Iterable[Effect], depth: int = 0) -> float:
    """To the model that they fall on. Harm is negative."""
    return sum([effect_worth(cards, effect, depth) for effect in effects])


def effect_worth(cards: Cards, effect: Effect, depth: int = 0) -> float:
    match effect:
        case verbs.Gamble():
            worth = SOMETIMES * effects_worth(cards, effect.branches, depth)
        case verbs.Menu():
            worths = [effects_worth(cards, option.do, depth) for option in effect.options]
            worth = max(worths, key=abs) if isinstance(effect, verbs.Choose) else fmean(worths)
        case verbs.Boost():
            worth = sum(map(modify_worth, (effect.boost, *effect.fades))) * boost_length(effect)
            worth += SOMETIMES * effects_worth(cards, effect.then, depth)
        case verbs.Inflict():
            worth = condition_worth(
                cards, cards.conditions[effect.inflict], effect.lasts, depth + 1
            )
        case verbs.LayMine():
            worth = -SOMETIMES * effects_worth(cards, effect.mine, depth)
        case verbs.PlayEvent():
            happens = cards.events[effect.event].do if depth < _DEEPEST else ()
            worth = SOMETIMES * effects_worth(cards, happens, depth + 1)
        case verbs.DecideFate():
            worth = judgement().verbs["fate"] * (1 if effect.fate == "lives" else -1)
        case _:
            steps = 1.0 if isinstance(effect.value, tuple) else _steps(effect.value)
            worth = judgement().verbs[effect.verb] * steps
    return worth * SOMETIMES if effect.only_if else worth


def condition_worth(
    cards: Cards, condition: Condition, lasts: Duration | None = None, depth: int = 0
) -> float:
    if depth > _DEEPEST:
        return 0.0
    passive = [ability for ability in condition.abilities if ability.modify]
    worth = sum(map(passive_worth, passive)) * activations_in(lasts or condition.lasts, LONG - 1)
    for ability in condition.abilities:
        if ability.when:
            worth += effects_worth(cards, ability.do, depth)
    return worth


def passive_worth(ability: Ability) -> float:
    """For one activation of one model that it reaches."""
    worth = modify_worth(ability.modify) if ability.modify else 0.0
    return worth * SOMETIMES if ability.only_if or ability.limit else worth
