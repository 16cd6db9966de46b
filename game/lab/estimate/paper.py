"""What an ability is worth on paper over a battle, as a share of a model, sorted into kinds.

| Kind | Is |
|---|---|
| `sometimes` | A passive with an `if` or a limit |
| `knacks` | A passive that no duel shows, such as ignoring difficult ground |
| `boosts`, `free_actions`, `free_moves`, `healing` | An effect on the model itself |
| `auras` | Whatever an aura gives |
| `help`, `harm` | An effect on friends, or on enemies |
"""

from collections.abc import Iterable, Iterator

from game.ai.evaluation.word_worth import SOMETIMES, effect_worth, passive_worth, word_worth
from game.content.schema.abilities import Ability, Effect, Selector, verbs
from game.content.schema.cards import Cards

_KNACKS = {
    *("ignores", "immune", "tests", "awareness", "presence", "reactions", "reach", "ignore_cover"),
    *("reroll", "dodge", "needs_test", "rad_resistance", "radiates", "enemy_test"),
}
_EXPERTISE = frozenset(("search", "lockpick", "computers"))
_EACH_ROUND = "activates", "activation_ends", "round_starts", "round_ends"
_ONCE = "battle_starts", "is_removed"
_ROUNDS, _NOW_AND_THEN = 4.0, 1.5  # times a battle
_CROWD = 1.5  # the models that an effect on everyone in reach falls on
_RARELY = 0.15  # how much a roll of expertise matters, beside an attack
_FOR_AN_ACTION = 0.4  # what is left of an effect's worth once an action is paid for it


def is_plain(ability: Ability) -> bool:
    """Whether it is a passive that always applies to its own model."""
    return bool(ability.modify) and not (ability.only_if or ability.aura or ability.limit)


def paper_worths(ability: Ability, cards: Cards, *, used_up: bool) -> dict[str, float]:
    """By kind, what the engine's duels leave out. `used_up` is for a chem or a food."""
    if ability.modify and is_plain(ability):
        words = ability.modify.words.items()
        return {"knacks": sum(word_worth(word, value) for word, value in words if word in _KNACKS)}
    if ability.modify:
        skills = ability.only_if.skill if ability.only_if else ()
        worth = passive_worth(ability) * (_RARELY if skills and {*skills} <= _EXPERTISE else 1)
        if not ability.aura:
            return {"sometimes": worth}
        return {"auras": -worth if ability.aura.who == "enemies" else worth}
    other = ability.target.who if ability.target else "enemies"
    if "friend" in (ability.when or ""):
        other = "friends"
    found: dict[str, float] = {}
    times = 1.0 if used_up else _times(ability)
    for kind, worth in _effects(ability.do, other if ability.target else "self", other, cards):
        kind = "auras" if ability.aura else kind
        found[kind] = found.get(kind, 0.0) + worth * times
    if ability.use or ability.may:  # Nobody has to use it, so a drawback cannot make it a loss.
        gains = sum(worth for worth in found.values() if worth > 0)
        left = max(sum(found.values()), 0) / gains if gains else 0.0
        return {kind: worth * left for kind, worth in found.items() if worth > 0}
    return found


def _times(ability: Ability) -> float:
    """How often it goes off in a battle."""
    times = _ROUNDS if ability.use or ability.when in _EACH_ROUND else _NOW_AND_THEN
    times = 1.0 if ability.when in _ONCE else times
    times *= SOMETIMES if ability.only_if or ability.cost else 1
    if ability.limit and ability.limit.per == "battle":
        times = min(times, ability.limit.times)
    return times * (_FOR_AN_ACTION if ability.use == "action" else 1)


def _effects(
    effects: Iterable[Effect], subject: str, other: str, cards: Cards
) -> Iterator[tuple[str, float]]:
    """`subject` is whom an effect falls on if it does not say, and `other` whom that word means."""
    for effect in effects:
        who = subject if effect.to is None else other if effect.to.who == "other" else effect.to.who
        crowd = _CROWD if _is_crowd(effect.to) else 1.0
        if isinstance(effect, verbs.Gamble):
            for kind, worth in _effects(effect.branches, who, other, cards):
                yield kind, worth * SOMETIMES * crowd
            continue
        worth = effect_worth(cards, effect) * crowd
        if who in ("enemies", "everyone"):
            yield "harm", -worth
        elif who == "friends":
            yield "help", worth
        elif isinstance(effect, verbs.Heal):
            yield "healing", worth
        elif isinstance(effect, verbs.Act):
            # An action that may be a move is worth no less than one that must be.
            yield "free_moves", worth * ("move" in effect.act)
            yield "free_actions", worth * ({*effect.act} != {"move"})
        else:
            yield "boosts", worth


def _is_crowd(selector: Selector | None) -> bool:
    return bool(selector and selector.who not in ("self", "other") and selector.nearest != 1)
