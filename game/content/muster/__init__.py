"""Fills a force up to a limit in caps, from whatever cards are installed."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from random import Random

from game.content.checks.forces import (
    MOST_MODELS,
    entry_faults,
    force_faults,
    limit_faults,
    skills_of,
)
from game.content.equipment import force_cost, model_cost
from game.content.loading.references import references
from game.content.muster import purchases
from game.content.muster.purchases import Refit
from game.content.schema.cards import Cards, Force, ForceEntry
from game.content.schema.ruleset import Ruleset

_MISSION_SKILLS = ("computers", "search", "lockpick")
_LEADER_CHANCE = 0.75
_HERO_CHANCE = 0.35
_MODEL_SHARE = 0.45  # the greatest share of the caps that one model should take
_SPECIALIST_SHARE = 0.3  # the greatest share of the caps that one mission skill is worth
_QUICK_TRIES = 4
_UNSPENT = 0.04  # the share of the caps that may be left without another try

Waste = Callable[[ForceEntry, Sequence[ForceEntry], Cards, Ruleset], int]
"""How much of its gear a model among these friends has no use for."""


def muster(
    cards: Cards,
    rules: Ruleset,
    caps: int,
    rng: Random,
    *,
    faction: str | None = None,
    core: Sequence[ForceEntry] = (),
    drafts: Collection[tuple[str, str]] = (),
    wasted: Waste | None = None,
) -> Force:
    """A legal force that begins with `core`, unchanged, and spends nearly all of the caps.

    New models are of `faction`: by default the core's, or else any that is affordable. Other
    factions fill in only if that one runs out of units. Raises ValueError, with the reason, if
    the core is illegal, the faction unknown or the caps too few for one model.

    `drafts` are sections and ids not to buy, unless `faction` has no other units. No gear is
    bought that `wasted` would count.
    """
    if core and (faults := force_faults(core, cards, rules, caps)):
        raise ValueError(faults[0])
    # Judging every purchase is slow, and most musters waste nothing without it.
    sound: list[tuple[int, Force]] = []
    for _ in range(_QUICK_TRIES):
        roster = _Roster(cards, rules, caps, rng, core, drafts, None)
        force = _fill(roster, faction)
        if not (wasted and roster.wastes_gear(wasted)):
            sound.append((roster.spare, force))
            # A few dear models can be fully equipped with many caps left over.
            if roster.spare <= _UNSPENT * caps:
                break
    if sound:
        return min(sound, key=lambda each: each[0])[1]
    return _fill(_Roster(cards, rules, caps, rng, core, drafts, wasted), faction)


def _fill(roster: "_Roster", faction: str | None) -> Force:
    cards, rules, caps, rng, core = roster.cards, roster.rules, roster.caps, roster.rng, roster.core
    faction = faction or (cards.units[core[0].unit].faction if core else roster.any_faction())
    names = [name for name in purchases.for_muster(cards) if cards.units[name].faction == faction]
    names = [name for name in names if ("units", name) not in roster.drafts] or names
    own = [ForceEntry(unit=name) for name in names]
    if not own:
        factions = ", ".join(sorted({unit.faction for unit in cards.units.values()}))
        raise ValueError(f"no unit is of the faction '{faction}'; give one of {factions}")

    roster.hire_specialists(own)
    for_kit = round(roster.spare * rng.uniform(0.04, 0.16))
    hero = rng.random() < _HERO_CHANCE and roster.spare >= 5 * rules.heroic.cost
    roster.hire_all(own, keep=for_kit + hero * rules.heroic.cost)
    if rng.random() < _LEADER_CHANCE:
        roster.promote(purchases.as_leader)
    if hero:
        roster.promote(purchases.as_hero)
    roster.equip(keep=roster.spare - for_kit)
    roster.hire_all(own)
    if not (core or roster.hired):
        raise ValueError(f"{caps} caps buy no model of the {faction} faction; allow more")
    if all(force_faults([*core, *roster.hired, entry], cards, rules) for entry in own):
        roster.hire_all(roster.recruits)
    roster.equip()
    return Force(name=f"{faction.capitalize()} muster"[:80], force=(*core, *roster.units()))


class _Roster:
    """The core, and the models hired so far, one to an entry. It is always legal."""

    def __init__(
        self,
        cards: Cards,
        rules: Ruleset,
        caps: int,
        rng: Random,
        core: Sequence[ForceEntry],
        drafts: Collection[tuple[str, str]],
        wasted: Waste | None,
    ) -> None:
        self.cards, self.rules, self.caps, self.rng, self.core = cards, rules, caps, rng, core
        self.drafts, self.wasted = drafts, wasted
        self.hired: list[ForceEntry] = []
        self.spare = caps - force_cost(core, cards, rules)

    @property
    def recruits(self) -> list[ForceEntry]:
        """Of every faction."""
        names = purchases.for_muster(self.cards)
        return [ForceEntry(unit=name) for name in names if ("units", name) not in self.drafts]

    def any_faction(self) -> str:
        affordable = (entry for entry in self.recruits if self._cost(entry) <= self.spare)
        factions = sorted({self.cards.units[entry.unit].faction for entry in affordable})
        if not factions:
            raise ValueError(f"{self.caps} caps buy no model; allow more")
        return self.rng.choice(factions)

    def hire_specialists(self, recruits: Sequence[ForceEntry]) -> None:
        """Hire a model for each skill that a mission may call for, where that comes cheaply."""
        for skill in _MISSION_SKILLS:
            if not any(skill in skills_of(e, self.cards) for e in (*self.core, *self.hired)):
                able = [entry for entry in recruits if skill in skills_of(entry, self.cards)]
                self._hire(able, _SPECIALIST_SHARE * self.caps)

    def hire_all(self, recruits: Sequence[ForceEntry], keep: int = 0) -> None:
        """Hire until no more can be had without touching the caps to `keep`."""
        while self._hire(recruits, min(self.spare - keep, _MODEL_SHARE * self.caps)) or self._hire(
            recruits, self.spare - keep
        ):
            pass

    def promote(self, refit: Refit) -> None:
        """Refit the dearest model that can be."""
        dearest = sorted(range(len(self.hired)), key=lambda place: -self._cost(self.hired[place]))
        for place in dearest:
            if self._refit(place, refit, self.spare):
                return

    def equip(self, keep: int = 0) -> None:
        """Buy weapons and gear until nothing more is affordable and of use."""
        choices = [
            (place, refit) for place in range(len(self.hired)) for refit in purchases.PURCHASES
        ]
        while choices and self.spare > keep:
            choice = self.rng.choice(choices)
            if not self._refit(*choice, self.spare - keep):
                choices.remove(choice)

    def wastes_gear(self, wasted: Waste) -> bool:
        """Whether any hired model has gear that it has no use for."""
        hired = self.hired
        return any(
            wasted(entry, [*self.core, *hired[:place], *hired[place + 1 :]], self.cards, self.rules)
            for place, entry in enumerate(hired)
        )

    def units(self) -> Iterator[ForceEntry]:
        """The hired models, dearest first, with those that are alike as one unit."""
        for entry, count in Counter(sorted(self.hired, key=self._cost, reverse=True)).items():
            yield entry.model_copy(update={"count": count})

    def _hire(self, recruits: Sequence[ForceEntry], budget: float) -> bool:
        """Hire one, favouring units that the force has few of. One that is free comes only once."""
        fielded = Counter(e.unit for e in (*self.core, *self.hired) for _ in range(e.count))
        affordable = [
            entry
            for entry in recruits
            if (cost := self._cost(entry)) <= budget and (cost or not fielded[entry.unit])
        ]
        affordable.sort(key=lambda entry: self.rng.random() * (1 + fielded[entry.unit]))
        allowed = (entry for entry in affordable if not any(entry_faults(entry, self.cards)))
        has_room = fielded.total() < MOST_MODELS
        return has_room and any(self._accept([*self.hired, entry]) for entry in allowed)

    def _refit(self, place: int, refit: Refit, budget: int) -> bool:
        before, model, after = self.hired[:place], self.hired[place], self.hired[place + 1 :]
        options = [each for each in refit(model, self.cards) if each.caps <= budget]
        if self.drafts:
            barred = {*self.drafts} - {
                *references(model),
                *references(self.cards.units[model.unit]),
            }
            options = [each for each in options if barred.isdisjoint(references(each.made(model)))]
        self.rng.shuffle(options)
        entries = (each.made(model) for each in options)
        allowed = (entry for entry in entries if not any(entry_faults(entry, self.cards)))
        if wasted := self.wasted:
            friends = [*self.core, *before, *after]
            allowed = (e for e in allowed if not wasted(e, friends, self.cards, self.rules))
        return any(self._accept([*before, entry, *after]) for entry in allowed)

    def _accept(self, hired: list[ForceEntry]) -> bool:
        """Take these models, each of which is legal, unless they break a limit together."""
        force = [*self.core, *hired]
        spare = self.caps - force_cost(force, self.cards, self.rules)
        if spare < 0 or any(limit_faults(force, self.cards, self.rules, None)):
            return False
        self.hired, self.spare = hired, spare
        return True

    def _cost(self, entry: ForceEntry) -> int:
        return model_cost(entry, self.cards, self.rules)
