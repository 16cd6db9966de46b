"""Notes on what the models with the card on trial did in one battle."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from game.battle.battle import Battle
from game.content.schema.abilities import Ability
from game.content.schema.words import UseIcon
from game.geometry.shapes import Point
from game.lab.experiments.standing import StandingWatcher
from game.rules.abilities.activated import UseAbility
from game.rules.attacks import AttackAct, can_critical
from game.rules.core import events as ev
from game.rules.core.luck import LuckOffer
from game.rules.core.model_action import ModelAction
from game.rules.core.state import Event, Model
from game.rules.turn.activation import ChooseAction
from game.rules.turn.reactions import QUICK_ACTIONS, Reaction

Group = Literal[
    "ability", "trigger", "passive", "aura", "weapon", "icon", "luck", "critical", "reaction"
]
Option = tuple[Group, str]

_KINDS_BY_ICON = {
    icon: [kind for kind in reversed(QUICK_ACTIONS) if kind.icon == icon]
    for icon in get_args(UseIcon)
}
"""In reverse, so that a Move is found before any path for a Charge is sought."""

_OF_USE = frozenset(
    {ev.Activated, ev.ActionStarted, ev.LuckSpent, ev.AbilityUsed, ev.Attacked, ev.SkillRolled}
)
_TOTALLED = frozenset({ev.Wounded, ev.Removed, ev.Scored, ev.RoundStarted, ev.RoundEnded})


class Place(NamedTuple):
    """Some of a side's models, by their order in its force."""

    side: int
    models: tuple[int, ...]


class Slot(NamedTuple):
    """Where one card on trial is in one battle."""

    card: int
    price: int
    """What each copy was charged."""
    with_card: Place | None
    without: Place | None
    """The bearers, or what the card's caps bought instead, in the army that is now without it."""


@dataclass
class GroupStats:
    """What a group of models did in one battle."""

    caps: int = 0
    dealt: int = 0
    taken: int = 0
    kills: int = 0
    points: float = 0
    models: int = 0
    standing: list[int] = field(default_factory=list)
    """How many were left at the end of each round, counting those that escaped."""


@dataclass
class CardNotes:
    """What was recorded in one battle about the models with the card on trial."""

    card: GroupStats = field(default_factory=GroupStats)
    allies: GroupStats = field(default_factory=GroupStats)
    without: GroupStats = field(default_factory=GroupStats)
    offered: Counter[Option] = field(default_factory=Counter)
    """Activations in which it was a legal choice, or times that Luck or a reaction was asked."""
    used: Counter[Option] = field(default_factory=Counter)
    stood: list[Point] = field(default_factory=list)
    """Where the models with the card stood at the end of each round."""
    fell: list[Point] = field(default_factory=list)
    home: Point = (0.0, 0.0)
    """The middle of where its side began."""


def group_of(ability: Ability) -> Group:
    if ability.modify:
        return "aura" if ability.aura else "passive"
    return "ability" if ability.use else "trigger"


class TrialNotes(NamedTuple):
    standing: float
    """The first side's."""
    cards: list[CardNotes]
    """For each slot."""


class TrialWatcher:
    """Watches one battle of a playtest."""

    def __init__(self, battle: Battle, slots: Sequence[Slot]) -> None:
        self.standing = StandingWatcher(battle)
        self.cards = [CardWatcher(battle, slot) for slot in slots]

    def see(self, events: list[Event]) -> None:
        self.standing.see(events)
        for watcher in self.cards:
            watcher.see(events)

    def notes(self) -> TrialNotes:
        return TrialNotes(self.standing.notes(), [watcher.notes() for watcher in self.cards])


class CardWatcher:
    """Watches the models with one card, their allies, and those that are without it."""

    def __init__(self, battle: Battle, slot: Slot) -> None:
        self.battle, self.found = battle, CardNotes()
        self.side = slot.with_card.side if slot.with_card else None
        self.group_stats: dict[int, GroupStats] = {}
        found = self.found
        for place, group, rest in (
            (slot.with_card, found.card, found.allies),
            (slot.without, found.without, None),
        ):
            if place is None:
                continue
            own = [model for model in battle.state.models if model.side == place.side]
            fielded = sum(entry.count for entry in battle.setup.scenario.sides[place.side].force)
            for number, model in enumerate(own[:fielded]):
                if stats := group if number in place.models else rest:
                    self.group_stats[model.id] = stats
                    stats.caps += model.cost
                    stats.models += 1
        self.watched = {model for model, its in self.group_stats.items() if its is found.card}
        self.offered: set[Option] = set()
        self.used: set[Option] = set()
        """Both in this activation."""

    def see(self, events: list[Event]) -> None:
        for event in events:
            if type(event) in _TOTALLED:
                self._note_totals(event)
            elif type(event) in _OF_USE:
                self._note_use(event)
        decision, state = self.battle.decision, self.battle.state
        if isinstance(decision, ChooseAction) and decision.model in self.watched:
            self._offer(*self._options(decision, state.models[decision.model]))
        elif isinstance(decision, LuckOffer) and decision.model in self.watched:
            self.found.offered["luck", decision.use] += 1
        elif isinstance(decision, Reaction) and decision.side == self.side:
            asked = sum(model.id in self.watched for model in decision.models(state))
            self.found.offered["reaction", "reaction"] += asked

    def notes(self) -> CardNotes:
        # A battle that ends early leaves the survivors standing.
        rounds = self.battle.setup.scenario.rounds
        while len(self.found.card.standing) < rounds:
            self._count_standing()
        return self.found

    def _options(self, decision: ChooseAction, model: Model) -> Iterator[Option]:
        state = self.battle.state
        for use in decision.offers(state, [UseAbility]) if model.profile.activated else ():
            assert isinstance(use, UseAbility)
            yield "ability", model.profile.powers[use.ability].name
        for icon, kinds in _KINDS_BY_ICON.items() if state.active and state.active.ap else ():
            if any(decision.offers(state, kinds, ["quick"])):
                yield "icon", icon
        if any(can_critical(model, slot) for slot in model.cp):
            for act in decision.offers(state, _KINDS_BY_ICON["attack"]):
                if isinstance(act, AttackAct) and act.critical:
                    yield "critical", model.profile.weapons[act.weapon].name

    def _offer(self, *options: Option) -> None:
        for option in options:
            self.found.offered[option] += option not in self.offered
            self.offered.add(option)

    def _take(self, option: Option) -> None:
        """Count a use, at most once an activation, as its offer is counted."""
        self._offer(option)
        self.found.used[option] += option not in self.used
        self.used.add(option)

    def _note_use(self, event: Event) -> None:
        used, models = self.found.used, self.battle.state.models
        match event:
            case ev.Activated():
                self.offered, self.used = set(), set()
            case ev.ActionStarted(ModelAction() as act) if act.model in self.watched:
                if act.pace == "quick" and act.icon:
                    self._take(("icon", act.icon))
                elif act.pace == "reaction":
                    used["reaction", "reaction"] += 1
            case ev.LuckSpent(model, use) if model in self.watched:
                used["luck", use] += 1
            case ev.AbilityUsed(model, _, name) if model in self.watched:
                if ("ability", name) in self.offered:
                    self._take(("ability", name))
                else:
                    used["trigger", name] += 1
            case ev.Attacked(attack) if attack.attacker in self.watched:
                weapon = models[attack.attacker].profile.weapons[attack.slot].name
                used["weapon", weapon] += 1
                if attack.situation.critical:
                    self._take(("critical", weapon))
            case ev.SkillRolled(model, _, terms) if terms[1:] and models[model].side == self.side:
                used.update(("aura", term.source) for term in terms[1:])
                if model in self.watched:
                    used.update(("passive", term.source) for term in terms[1:])

    def _note_totals(self, event: Event) -> None:
        group_stats, models = self.group_stats, self.battle.state.models
        match event:
            case ev.Wounded(model, amount, _, by):
                if model in group_stats:
                    group_stats[model].taken += amount
                if by in group_stats and models[model].side != models[by].side:
                    group_stats[by].dealt += amount
            case ev.Removed(model, by, at):
                if model in self.watched:
                    self.found.fell.append(at.centre)
                if by in group_stats and models[model].side != models[by].side:
                    group_stats[by].kills += 1
            case ev.Scored(side, points, _, scorers):
                for scorer in group_stats.keys() & set(scorers):
                    if models[scorer].side == side:
                        group_stats[scorer].points += points / len(scorers)
            case ev.RoundStarted(1) if self.watched:
                own = (model.base.centre for model in models if model.side == self.side)
                xs, ys = zip(*own, strict=True)
                self.found.home = sum(xs) / len(xs), sum(ys) / len(ys)
            case ev.RoundEnded():
                self._count_standing()
                here = (models[model] for model in sorted(self.watched))
                self.found.stood += [each.base.centre for each in here if each.place == "table"]

    def _count_standing(self) -> None:
        models = self.battle.state.models
        for group_stats in (self.found.card, self.found.allies, self.found.without):
            own = (models[model] for model, its in self.group_stats.items() if its is group_stats)
            group_stats.standing.append(sum(model.place != "casualty" for model in own))
