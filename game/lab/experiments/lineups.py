"""The forces of one sample: two armies, each fielded with and without the cards on trial.

An army is a shopping list of models. In each battle it takes its cards' bearers and then as much
of the list as its caps buy, so its two forces differ in little but the cards.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from game.content.checks.forces import force_faults
from game.content.equipment import force_cost
from game.content.schema.cards import Cards, ForceEntry
from game.content.schema.ruleset import Ruleset
from game.lab.experiments.forces import ForceBuilder, as_units, bought
from game.lab.experiments.subject import Key

_SLACK = 60  # caps on the list beyond the most that is needed, so that some choice of it fits
_CLOSE_ENOUGH = 7  # caps left unspent
_MOST_UNSPENT, _LISTS = 30, 3  # a list that leaves more is drawn again, up to so many times

Models = list[ForceEntry]
"""One to an entry."""


class PriceTags(NamedTuple):
    """What forces cost when the cards on trial are charged their trial prices."""

    cards: Cards
    rules: Ruleset
    printed: Mapping[Key, int]
    charged: Mapping[Key, int]

    def copies(self, force: Sequence[ForceEntry]) -> tuple[int, ...]:
        counts = bought(force, self.cards)
        return tuple(counts[key] for key in self.printed)

    def rest(self, force: Sequence[ForceEntry]) -> int:
        """Its caps apart from the cards on trial."""
        on_trial = sum(map(int.__mul__, self.copies(force), self.printed.values()))
        return force_cost(force, self.cards, self.rules) - on_trial

    def cost(self, force: Sequence[ForceEntry]) -> int:
        return self.rest(force) + sum(map(int.__mul__, self.copies(force), self.charged.values()))


class Core(NamedTuple):
    """The models that bring one card into an army, and what stands in for them without it."""

    with_card: Models
    without: Models
    """The same bearers. For a unit it is empty, since the caps go on the list."""


class Lineup(NamedTuple):
    """One army's force in one battle."""

    force: list[ForceEntry]
    places: list[tuple[int, ...]]
    """For each core, where in the force its models are, or those that stand in for them."""


def field_army(
    cores: Sequence[Core],
    holds: Sequence[Sequence[bool]],
    budgets: Sequence[float],
    factions: Sequence[str],
    builder: ForceBuilder,
    tags: PriceTags,
    rng: Random,
) -> list[Lineup]:
    """The army's force in each battle. `holds` says, by battle and core, if it has the card."""
    heads = [
        [core.with_card if has else core.without for core, has in zip(cores, held, strict=True)]
        for held in holds
    ]
    flat = [[model for group in head for model in group] for head in heads]
    spares = [budget - tags.cost(models) for budget, models in zip(budgets, flat, strict=True)]
    shopping, picks = _shop(flat, spares, factions, builder, tags, rng)
    lineups = []
    for battle, (head, held) in enumerate(zip(heads, holds, strict=True)):
        only_here = [shopping[n] for n in picks[battle] if n not in picks[1 - battle]]
        shared = [shopping[n] for n in picks[battle] if n in picks[1 - battle]]
        places, start = [], 0
        for group in (*head, only_here):
            places.append(tuple(range(start, start := start + len(group))))
        # What the caps bought in place of a unit may be another unit on trial.
        for core, has, was, place in zip(cores, held, holds[1 - battle], places, strict=False):
            places[-1] += place if has and not was and not core.without else ()
        force = [entry for group in (*head, only_here, shared) for entry in as_units(group)]
        lineups.append(Lineup(force, [place or places[-1] for place in places[:-1]]))
    return lineups


def _shop(
    heads: Sequence[Models],
    spares: Sequence[float],
    factions: Sequence[str],
    builder: ForceBuilder,
    tags: PriceTags,
    rng: Random,
) -> tuple[Models, list[list[int]]]:
    """A shopping list, and for each head the places on it that its spare caps buy."""
    tried = []
    for _ in range(_LISTS):
        shopping = _shopping_list(heads, factions, max(spares) + _SLACK, builder, rng)
        costs = [tags.cost([model]) for model in shopping]
        picks = [
            _best_buy(costs, spare) or ([] if models else [costs.index(min(costs))])
            for spare, models in zip(spares, heads, strict=True)
        ]
        spent = [sum(costs[place] for place in pick) for pick in picks]
        unspent = max(spare - caps for spare, caps in zip(spares, spent, strict=True))
        tried.append((unspent, shopping, picks))
        if unspent <= _MOST_UNSPENT:
            break
    _, shopping, picks = min(tried, key=lambda each: each[0])
    return shopping, picks


def _shopping_list(
    heads: Sequence[Models],
    factions: Sequence[str],
    caps: float,
    builder: ForceBuilder,
    rng: Random,
) -> Models:
    """Models of these factions in equal parts, any of which may join any of the heads."""
    cards, rules = builder.subject.cards, builder.subject.rules
    has_leader = any(model.leader for head in heads for model in head)
    models: Models = []
    for faction in factions:
        force = builder.recruit(faction, caps / len(factions), rng, leader=not has_leader)
        has_leader |= any(entry.leader for entry in force)
        models += [e.model_copy(update={"count": 1}) for e in force for _ in range(e.count)]
    rng.shuffle(models)
    if not any(force_faults([*head, *models], cards, rules) for head in heads):
        return models
    legal: Models = []
    for model in models:
        if not any(force_faults([*head, *legal, model], cards, rules) for head in heads):
            legal.append(model)
    return legal or models[:1]


def _best_buy(costs: Sequence[int], spare: float) -> list[int]:
    """The places of models that spend nearly all the spare caps, as early in the list as may be."""
    buys: dict[int, list[int]] = {0: []}
    for place, cost in enumerate(costs):
        if spare - max(buys) <= _CLOSE_ENOUGH:
            break
        more = {total + cost: [*buy, place] for total, buy in buys.items() if total + cost <= spare}
        buys = more | buys
    return buys[max(buys)]
