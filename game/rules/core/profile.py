"""A model's cards compiled into one profile, with its abilities indexed by what they affect.

Rulebook: "Heroes", "Leaders and gear".
"""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any, NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from game.content.equipment import fit_mods, spare_mods
from game.content.optional_abilities import Role, optional_abilities
from game.content.schema.abilities import CARD_WORDS, ROLL_WORDS, Ability, Proviso, Selector
from game.content.schema.abilities.icon_effects import purchases
from game.content.schema.abilities.provisos import Filter
from game.content.schema.abilities.triggers import FOR_A_FRIEND
from game.content.schema.cards import ArmourRating, Condition, Gear, Unit, Weapon
from game.content.schema.words import (
    ATTRIBUTES,
    DAMAGE_TYPES,
    STICKS,
    Attribute,
    CardStick,
    DamageType,
    Skill,
    Stick,
    step_stick,
)
from game.content.setup import Setup
from game.memo import Memo, MemoOwner
from game.rules.core.attack_math import icon_costs

_ITSELF = Selector(who="self")
_NO_ARMOUR = ArmourRating.model_construct()
_CARD_STICKS = get_args(CardStick)
_WATCHED_TRIGGERS = frozenset({"would_gain_condition", *FOR_A_FRIEND.values()})

LENT = "abilities"
"""The word under which `Profile.auras` lists the triggered and activated abilities of auras."""
LIMITED = "limit"
"""The word that `Profile.watched` has if a passive ability has a limit."""


class Status(Struct, frozen=True):
    """A condition or boost that a model is under."""

    id: str
    card: Condition
    boost: bool = False
    fades: bool = False
    """Its card's `then` is the next stage of the same boost."""

    def __post_init__(self) -> None:
        # The state is hashed at every step, and must not depend on a file that may change.
        if self.card.picture:
            force_setattr(self, "card", self.card.model_copy(update={"picture": None}))


class Loan(Struct, frozen=True):
    """A triggered or activated ability that a model has while an aura reaches it."""

    lender: int
    key: str
    """Its key among the lender's abilities."""
    name: str
    ability: Ability
    consumes: str | None = None


class Loadout(Struct, frozen=True, omit_defaults=True):
    """The cards that make a model what it is just now."""

    unit: str
    weapons: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    heroic: bool = False
    leader: str | None = None
    extras: tuple[Ability, ...] = ()
    statuses: tuple[Status, ...] = ()
    broken: bool = False
    """Its power armour has no durability left."""
    role: Role = "player"
    suppressed: tuple[str, ...] = ()
    """The names of abilities that have been switched off."""
    faction_rules: bool = False
    """Its whole force is of its faction, so it has the abilities of the faction's card."""
    extra_health: int = 0
    """What its passives with an `if`, and auras, now add to its Health."""
    counters: tuple[tuple[str, int], ...] = ()
    """By name, how many more counters it has than its cards start it with."""
    loans: tuple[Loan, ...] = ()

    def key(self) -> Hashable:
        """A key that is the same for equal loadouts.

        It holds the cards' ids, not their contents.
        """
        return (
            (self.unit, self.weapons, self.gear, self.heroic, self.leader),
            (self.broken, self.role, self.suppressed, self.faction_rules, self.extra_health),
            self.counters,
            *[
                (loan.lender, loan.key, loan.name, loan.ability.content_key())
                for loan in self.loans
            ],
            *[ability.content_key() for ability in self.extras],
            *[(status.id, status.card.content_key(), status.boost) for status in self.statuses],
        )


class CardAbility(NamedTuple):
    """An ability, with the card that it came from."""

    key: str
    name: str
    ability: Ability
    origin: str
    """Tells one physical card from another, for stacking."""
    slot: int | None = None
    """The weapon that it is tied to."""
    consumes: str | None = None
    """The chem or food that using it uses up."""
    boost: bool = False
    loan: Loan | None = None

    def as_received(self) -> "CardAbility":
        """An aura's ability, with the key that it has on a model that the aura reaches."""
        return self._replace(key=f"aura:{self.name}:{self.key}")


class Modifier(NamedTuple):
    name: str
    value: Any
    origin: str
    slot: int | None
    proviso: Proviso | None
    aura: Selector | None
    boost: bool
    limited: CardAbility | None = None
    """Its ability, if that has a limit."""
    holder: int | None = None
    """The other model whose aura it is."""


class Profile(MemoOwner):
    """A model's numbers and abilities, compiled from its cards.

    It is immutable, and shared by all battles with the same cards and rules: see `shared_profile`.

    `special` and `sticks` are as a card would print them: they leave out whatever has an `if` or
    comes from an aura. For the value of the moment, ask `game.rules.abilities.modifiers`.
    """

    def __init__(self, loadout: Loadout, setup: Setup) -> None:
        super().__init__()
        cards = setup.cards
        self.loadout = loadout
        self.unit: Unit = cards.units[loadout.unit]
        self.faction = cards.factions.get(self.unit.faction)
        self.gear: tuple[Gear, ...] = tuple(cards.gear[gear] for gear in loadout.gear)
        self.weapons: tuple[Weapon, ...] = tuple(cards.weapons[each] for each in loadout.weapons)
        self.conditions = tuple(status.id for status in loadout.statuses)
        self.powers: dict[str, CardAbility] = {}
        self.passives: dict[str, list[Modifier]] = {}
        self.auras: dict[str, list[Modifier]] = {}
        self.triggers: dict[str, list[CardAbility]] = {}
        self.activated: list[CardAbility] = []
        self.tags = self.unit.tags + tuple(tag for gear in self.gear for tag in gear.tags)
        own = [power for power in self._own_powers(setup) if power.name not in loadout.suppressed]
        self.own_powers = [power for power in own if not power.ability.is_words_only]
        self.unplayed: list[str] = []
        """The names of its rules in words only."""
        every = (*own, *self._other_powers(setup))
        self.counters: dict[str, int] = _counters(every, loadout.counters)
        """How many it has of each named counter. Those at 0 are left out."""
        self.starting_counters = _counters(every, ()) if loadout.counters else self.counters
        self.watched: set[str] = set()
        """The words for which the rules must look at this model when another is concerned."""
        for power in every:
            self._index(power)
        if setup.rules.faction_auras:
            self._keep_auras_to_faction()
        if setup.rules.share_chems and any(power.consumes for power in self.activated):
            self.watched.add(LENT)
        self.watched |= {*self.auras, *self.triggers.keys() & _WATCHED_TRIGGERS}
        # A rule sees what happened before a card's own ability can undo it.
        if rules := {rule for rule, _ in optional_abilities(setup, loadout.role)}:
            for powers in self.triggers.values():
                powers.sort(key=lambda power: power.origin not in rules)

        self.has = {*self.unit.has, *(talent for has in self._printed("has") for talent in has)}
        if "vats" in self.has:
            self._index(CardAbility("vats", setup.rules.vats.name or "", setup.rules.vats, "vats"))
        changes = self._printed("special")
        self.special: dict[Attribute, int] = {
            name: self.unit.attribute(name, sum([change.get(name, 0) for change in changes]))
            for name in ATTRIBUTES
        }
        self.unit_sticks: dict[CardStick, Stick] = {
            name: self.unit.stick(name) or STICKS[0] for name in _CARD_STICKS
        }
        """As its unit's card has them, with the shortest for one that it lacks."""
        self.sticks = {
            name: step_stick(stick, sum(self._printed(name)))
            for name, stick in self.unit_sticks.items()
        }
        self.skills: dict[Skill, Attribute | int] = {
            skill: link for skill, link in self.unit.skills.items() if skill != "health"
        }
        for granted in self._printed("skills"):
            self.skills.update(granted)
        link = self.unit.skills["health"]
        health = link if isinstance(link, int) else self.special[link]
        self.health: int = max(1, health + sum(self._printed("health")) + loadout.extra_health)
        self.luck: int = max(0, self.special["luc"] + sum(self._printed("luck")))
        self.actions: int = sum(self._printed("actions"))
        self.durability = sum(gear.durability for gear in self.gear)
        self.health_if_broken: int = self.health
        """Worn-out power armour takes its bonuses with it."""
        if self.durability and not loadout.broken:
            self.health_if_broken = Profile(replace(loadout, broken=True), setup).health
        self.armour: dict[DamageType, ArmourRating] = {
            kind: self._rating(kind) for kind in DAMAGE_TYPES
        }
        if "melee" in self.skills:
            self.weapons += (setup.rules.improvised,)
        self.icon_effects = tuple(purchases(weapon.effects) for weapon in self.weapons)
        self.prices = tuple(map(icon_costs, self.icon_effects))
        for word in CARD_WORDS:
            self.passives.pop(word, None)
        self.constant_words = {
            word
            for word, found in self.passives.items()
            if found == without_duplicates(found)
            and all(each.slot is None and not (each.proviso or each.limited) for each in found)
        }
        """The words whose `passives` all count, whatever is going on."""
        self.passes = "ignores" in self.passives and any(
            word in each.value
            for each in self.passives["ignores"]
            for word in ("enemies", "smaller_enemies")
        )
        """Whether an ability of its own may let it move through an enemy."""

    def attribute_of(self, skill: Skill) -> Attribute | None:
        """None if it lacks the skill, or has it at a fixed value."""
        link = self.skills.get(skill)
        return None if isinstance(link, int) else link

    def _own_powers(self, setup: Setup) -> Iterator[CardAbility]:
        loadout = self.loadout
        yield from _read("unit", self.unit.name, self.unit.abilities)
        for slot, weapon in enumerate(self.weapons):
            yield from _read(f"weapon{slot}", weapon.name, weapon.abilities, slot=slot)
        mods, spare = fit_mods(self.weapons, self.gear), spare_mods(self.weapons, self.gear)
        for position, (card, gear) in enumerate(zip(loadout.gear, self.gear, strict=True)):
            if position not in spare and not (gear.durability and loadout.broken):
                fitted = mods.get(position)
                key = f"gear:{card}" if fitted is None else f"gear:{card}@{fitted}"
                for power in _read(key, gear.name, gear.abilities, fitted):
                    used_up = card if gear.is_consumed else None
                    yield power._replace(origin=f"gear{position}", consumes=used_up)
        if loadout.heroic:
            yield from _read("heroic", setup.rules.heroic.name, setup.rules.heroic.abilities)
        if loadout.leader:
            leader = setup.cards.leaders[loadout.leader]
            yield from _read("leader", leader.name, leader.abilities)

    def _other_powers(self, setup: Setup) -> Iterator[CardAbility]:
        loadout = self.loadout
        yield from _read("sticks", self.unit.name, self.unit.stick_rules)
        for rule, abilities in optional_abilities(setup, loadout.role):
            yield from _read(rule, rule.title(), abilities)
        if self.faction and loadout.faction_rules:
            yield from _read("faction", self.faction.name, self.faction.abilities)
        for power in _read("extra", self.unit.name, loadout.extras):
            yield power._replace(origin="unit")
        yield from _read("scenario", setup.scenario.name, setup.scenario.abilities)
        for loan in loadout.loans:
            lent = CardAbility(loan.key, loan.name, loan.ability, "aura", None, loan.consumes)
            yield lent.as_received()._replace(loan=loan)
        for status in loadout.statuses:
            for power in _read(f"status:{status.id}", status.card.name, status.card.abilities):
                yield power._replace(boost=status.boost)

    def _keep_auras_to_faction(self) -> None:
        """Narrow the auras of its Leader card, which help friends, to those of its faction."""
        faction = self.unit.faction
        for found in self.auras.values():
            for place, modifier in enumerate(found):
                aura = modifier.aura
                if modifier.origin == "leader" and aura and aura.who == "friends":
                    where = aura.where or Filter()
                    # No unit has the faction "", so an aura for other factions reaches nobody.
                    kept = faction if faction in (where.faction or (faction,)) else ""
                    where = where.model_copy(update={"faction": (kept,)})
                    found[place] = modifier._replace(aura=aura.model_copy(update={"where": where}))

    def _index(self, power: CardAbility) -> None:
        ability = power.ability
        if ability.is_words_only:
            self.unplayed.append(power.name)
        elif ability.modify:
            times = self.counters.get(ability.for_each, 0) if ability.for_each else 1
            if ability.limit:
                self.watched.add(LIMITED)
            for word, once in ability.modify.words.items() if times else ():
                value = once if times == 1 else _multiplied(once, times)
                tied = word in ROLL_WORDS or (word == "cannot" and {*value} <= {"shoot", "fight"})
                slot = power.slot if tied and not ability.aura else None
                # As an aura on itself, Health with an `if` is watched only in battles that have it.
                aura = ability.aura or (_ITSELF if word == "health" and ability.only_if else None)
                index = self.auras if aura else self.passives
                terms = ability.only_if, aura, power.boost, power if ability.limit else None
                modifier = Modifier(power.name, value, power.origin, slot, *terms)
                index.setdefault(word, []).append(modifier)
        elif ability.aura and not power.loan:
            lent = Modifier(power.name, power, power.origin, None, None, ability.aura, power.boost)
            self.auras.setdefault(LENT, []).append(lent)
        elif power.key not in self.powers:
            self.powers[power.key] = power
            if ability.when:
                self.triggers.setdefault(ability.when, []).append(power)
            else:
                self.activated.append(power)

    def _printed(self, word: str) -> list[Any]:
        if word not in self.passives:
            return []
        always = [each for each in self.passives[word] if each.proviso is None]
        return [each.value for each in without_duplicates(always)]

    def _rating(self, kind: DamageType) -> ArmourRating:
        printed = worn = self.unit.armour.get(kind) or _NO_ARMOUR
        strong = printed.strong
        for gear in self.gear:
            if kind in gear.armour and not printed.immune:
                worn = gear.armour[kind]
                if not (gear.durability and self.loadout.broken):
                    strong = max(strong, worn.strong)
        return worn if strong == worn.strong else worn.model_copy(update={"strong": strong})


_shared: Memo[Profile] = Memo(512)


def shared_profile(loadout: Loadout, setup: Setup) -> Profile:
    """The profile of a loadout: one object for all set-ups that agree on all that it reads."""
    cards, scenario = setup.cards, setup.scenario
    faction = cards.factions.get(cards.units[loadout.unit].faction)
    sources = (
        setup.rules,
        cards.units[loadout.unit],
        *([faction] if faction else []),
        *[cards.weapons[weapon] for weapon in loadout.weapons],
        *[cards.gear[gear] for gear in loadout.gear],
        *([cards.leaders[loadout.leader]] if loadout.leader else []),
        *[ability for _, some in optional_abilities(setup, loadout.role) for ability in some],
    )
    key = (
        loadout.key(),
        tuple([source.content_key() for source in sources]),
        tuple([(scenario.name, ability.content_key()) for ability in scenario.abilities]),
    )
    return _shared.get(key) or _shared.keep(key, Profile(loadout, setup))


def without_duplicates(modifiers: list[Modifier]) -> list[Modifier]:
    """Of the cards that give an ability of one name, only the first counts.

    A boost is held only once in any case, so it always counts.
    """
    if len(modifiers) < 2:
        return modifiers
    first: dict[str, str] = {}
    return [m for m in modifiers if m.boost or first.setdefault(m.name, m.origin) == m.origin]


def _counters(powers: Iterable[CardAbility], more: Iterable[tuple[str, int]]) -> dict[str, int]:
    found = dict(more)
    for power in powers:
        if (change := power.ability.modify) and "counters" in change.words:
            for name, count in change.words["counters"].items():
                found[name] = found.get(name, 0) + count
    return {name: found[name] for name in sorted(found) if found[name] > 0}


def _multiplied(value: Any, times: int) -> Any:
    if isinstance(value, dict):
        return {key: number * times for key, number in value.items()}
    return value * times


def _read(
    card: str, name: str, abilities: tuple[Ability, ...], slot: int | None = None
) -> Iterator[CardAbility]:
    for position, ability in enumerate(abilities):
        yield CardAbility(f"{card}#{position}", ability.name or name, ability, card, slot)
