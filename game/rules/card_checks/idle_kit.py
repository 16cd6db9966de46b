"""Weapons, gear and abilities that can do nothing for the model that has them.

Whatever can change in a battle, such as wounds, distances and who the enemy is, is taken to be as
the card would like it. So what is reported here does nothing in any battle of that force.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import starmap, zip_longest
from operator import ne
from typing import NamedTuple

from msgspec.structs import replace

from game.content.equipment import fit_mods
from game.content.errors import KeyPath
from game.content.schema.abilities import (
    ROLL_WORDS,
    Ability,
    Effect,
    Filter,
    Modify,
    Proviso,
    Selector,
    parts_of,
    verbs,
)
from game.content.schema.abilities.icon_effects import Passive
from game.content.schema.cards import Card, Cards, ForceEntry, Gear
from game.content.schema.ruleset import Ruleset
from game.content.setup import Setup
from game.memo import Memo
from game.rules.abilities.modifiers import modifier_list
from game.rules.abilities.selectors import matches, proviso_holds
from game.rules.abilities.triggers import WEAPON_TRIGGERS
from game.rules.card_checks.lineup import line_up
from game.rules.card_checks.readings import attacks, other_rolls, readings, takes_radiation
from game.rules.core.profile import CardAbility, Loadout, Profile
from game.rules.core.situation import NO_SITUATION, Situation
from game.rules.core.state import Model, State

_OF_THE_ROLL = ("skill", "attack", "range", "damage_type", "weapon_tags", "attribute")
_OF_THE_CARD = ("body", "faction", "rank", "leader", "unit", "unique", "heroic", "base", "level")
_OWN_ROLL_WORDS = {*ROLL_WORDS, "special"}

# A copy of a blank record is made much sooner than a new one.
_ABILITY, _PASSIVE = Ability.model_construct(), Passive.model_construct()
_PROVISO, _FILTER = Proviso.model_construct(), Filter.model_construct()

_wasted_alone: Memo[int] = Memo(8192)


class IdleCard(NamedTuple):
    """A card or an ability that does nothing for the model that has it."""

    steps: KeyPath
    """The path to the card, starting at the force's list of entries."""
    message: str
    lacks_friends: bool
    """Whether it would do something in another force."""


def idle_kit(
    entries: Sequence[ForceEntry], cards: Cards, rules: Ruleset, *, whole: bool = True
) -> Iterator[IdleCard]:
    """What does nothing, entry by entry.

    Unless the entries are the `whole` of a side, any friend that a card needs may be there.
    """
    side = _ForceCheck(entries, cards, rules, whole) if entries else None
    for index, entry in enumerate(entries):
        if side and (found := list(side.idle(index))):
            bearer = entry.name or cards.units[entry.unit].name
            always = list(_ForceCheck([entry], cards, rules, whole=False).idle(0))
            for steps, name in found:
                lacks_friends = (steps, name) not in always
                message = f"{name} does nothing for {bearer}" + " in this force" * lacks_friends
                yield IdleCard((index, *steps), message, lacks_friends)


def wasted_gear(
    entry: ForceEntry, friends: Sequence[ForceEntry], cards: Cards, rules: Ruleset
) -> int:
    """How many of the gear cards that the entry adds to its unit's do nothing."""
    if not entry.gear:
        return 0
    key = entry.content_key(), cards.content_key(), rules.content_key()
    if (alone := _wasted_alone.get(key)) is None:
        alone = _wasted_alone.keep(key, _count_wasted([entry], cards, rules))
    # Friends can only give it more uses.
    return _count_wasted([entry, *friends], cards, rules) if alone and friends else alone


def _count_wasted(entries: Sequence[ForceEntry], cards: Cards, rules: Ruleset) -> int:
    return _ForceCheck(entries, cards, rules, whole=True).wasted_gear(0)


class _ProfileWithAbilities(Profile):
    """A profile with these abilities in place of its cards' own."""

    def __init__(self, loadout: Loadout, setup: Setup, powers: Sequence[CardAbility]) -> None:
        self._given = powers
        super().__init__(replace(loadout, extras=(), suppressed=()), setup)

    def _own_powers(self, setup: Setup) -> Iterator[CardAbility]:
        return iter(self._given)


class _ForceCheck:
    def __init__(
        self, entries: Sequence[ForceEntry], cards: Cards, rules: Ruleset, whole: bool
    ) -> None:
        radiation = {"radiation_rules": "dose"} if rules.radiation else {}
        self.state: State = line_up(entries, cards, rules, **radiation)
        self.entries, self._said_whole = entries, whole

    @cached_property
    def whole(self) -> bool:
        """Whether these are all the friends that any of them can have."""
        abilities = [power.ability for model in self.state.models for power in _powers(model)]
        spawns = any(isinstance(part, verbs.Spawn) for part in parts_of(*abilities))
        return self._said_whole and not spawns

    def wasted_gear(self, index: int) -> int:
        """How many of the gear cards that an entry adds to its unit's do nothing at all."""
        model = self.state.models[index]
        return sum(
            not self._is_useful(model, place)
            and not any(self._works(model, p) for p in _powers(model) if p.origin == f"gear{place}")
            for place in range(len(model.profile.unit.gear), len(model.profile.gear))
        )

    def idle(self, index: int) -> Iterator[tuple[KeyPath, str]]:
        """A card that does nothing at all, or else each of its named abilities that does not."""
        model = self.state.models[index]
        profile, cards = model.profile, self.state.battlefield.cards
        works: dict[str, dict[str, bool]] = defaultdict(lambda: defaultdict(bool))
        for power in _powers(model):
            works[power.origin][power.name] |= self._works(model, power)

        # Each card's origin, steps and name, and whether it is of use apart from its abilities.
        held: list[tuple[str, KeyPath, str, bool]] = [("unit", (), profile.unit.name, True)]
        for slot, name in enumerate(profile.loadout.weapons):
            steps: KeyPath = ("weapons", slot)
            if self._is_wielded(model, slot):
                held.append((f"weapon{slot}", steps, cards.weapons[name].name, True))
            elif not any(works[f"weapon{slot}"].values()):
                held.append((f"weapon{slot}", steps, cards.weapons[name].name, False))
        printed = len(profile.unit.gear)
        for place, gear in enumerate(profile.gear):
            steps = ("gear", place - printed) if place >= printed else ("gear",)
            held.append((f"gear{place}", steps, gear.name, self._is_useful(model, place)))
        if leader := profile.loadout.leader:
            card = cards.leaders[leader]
            held.append(("leader", ("leader",), card.name, _has_words_only(card)))

        for origin, steps, name, useful in held:
            if not (useful or any(works[origin].values())):
                yield steps, name
                continue
            for title in (title for title, working in works[origin].items() if not working):
                if title != name:
                    yield (*steps, "abilities"), title if origin == "unit" else f"{name}: {title}"
                elif origin == "unit":
                    yield ("abilities",), "An ability on its card"

    def _is_useful(self, model: Model, place: int) -> bool:
        """Whether a gear card is of use apart from its abilities."""
        gear = model.profile.gear[place]
        return self._is_asked_for(model, place) or self._protects(model, place, gear)

    def _is_wielded(self, model: Model, slot: int) -> bool:
        """Whether the weapon adds anything. A second copy does only if it runs out or has a mod."""
        profile = model.profile
        mods = fit_mods(profile.weapons, profile.gear).values()
        weapon = profile.weapons[slot]
        spare = weapon in profile.weapons[:slot] and not weapon.uses and slot not in mods
        return not spare and any(attack.slot == slot for attack in attacks(self.state, model))

    def _protects(self, model: Model, place: int, gear: Gear) -> bool:
        if not gear.armour:
            return bool(gear.durability)
        loadout = model.profile.loadout
        rest = replace(loadout, gear=loadout.gear[:place] + loadout.gear[place + 1 :])
        bare = self.state.battlefield.profile(rest).armour
        return bool(gear.durability) or any(
            not bare[kind].immune
            and (worn.immune or worn.rating > bare[kind].rating or worn.strong > bare[kind].strong)
            for kind, worn in model.profile.armour.items()
        )

    def _is_asked_for(self, model: Model, place: int) -> bool:
        """Whether some other card or rule looks for one of this gear's tags."""
        profile = model.profile
        gear, name = profile.gear[place], profile.loadout.gear[place]
        wanted = [each for card in (*profile.gear, *profile.weapons) for each in card.requires]
        return (
            (bool(gear.tags) and not (gear.abilities or gear.armour))
            or _has_words_only(gear)
            or any(gear.kind in mod.fits for mod in profile.gear)
            or any(name in each.gear or {*each.tags} & {*gear.tags} for each in wanted)
        )

    def _works(self, model: Model, power: CardAbility) -> bool:
        ability = power.ability
        if ability.aura and not ability.modify:
            return self._reached(model, ability.aura) != []
        if not ability.modify:
            return self._can_happen(model, power) and self._act(model, power, ability.do)
        if not ability.aura:
            return self._changes(model, model, power, ability.modify, ability.only_if)
        reached = self._reached(model, ability.aura)
        return reached is None or any(
            self._changes(model, each, power._replace(slot=None), ability.modify, ability.only_if)
            for each in reached
        )

    def _changes(
        self,
        holder: Model,
        model: Model,
        power: CardAbility,
        change: Modify,
        proviso: Proviso | None,
    ) -> bool:
        """Whether the engine reads anything else off the model when the holder gives it this."""
        others = [each for each in _powers(model) if each[:4] != power[:4]]
        before = self._holding(model, others)
        for word, value in change.words.items():
            only = self._at_best(holder, proviso, word in _OWN_ROLL_WORDS)
            if only is not False:
                alone = _PASSIVE.model_copy(update={word: value})
                passive = _ABILITY.model_copy(
                    update={"modify": alone, "only_if": None if only is True else only}
                )
                after = self._holding(model, [*others, power._replace(ability=passive)])
                if any(starmap(ne, zip_longest(readings(*before), readings(*after)))):
                    return True
        return False

    def _holding(self, model: Model, powers: Sequence[CardAbility]) -> tuple[State, Model]:
        """A copy of the state, and in it the model with these abilities in place of its own."""
        state = self.state.copy()
        twin, loadout = state.models[model.id], model.profile.loadout
        if powers != model.profile.own_powers or loadout.extras:
            twin.profile = _ProfileWithAbilities(loadout, state.battlefield.setup, powers)
        return state, twin

    def _at_best(self, model: Model, proviso: Proviso | None, own_roll: bool) -> Proviso | bool:
        """What is left of a proviso when all that a battle can change is granted."""
        if proviso is None:
            return True
        if proviso.self and not self._may_match(model, proviso.self):
            return False
        kept = {word: getattr(proviso, word) for word in _OF_THE_ROLL if own_roll}
        options = [self._at_best(model, each, own_roll) for each in proviso.any_of]
        if options and not any(option is True for option in options):
            kept["any_of"] = tuple(option for option in options if option)
            if not kept["any_of"]:
                return False
        if own_roll and proviso.unless and proviso.unless.model_fields_set <= {*_OF_THE_ROLL}:
            kept["unless"] = proviso.unless
        return _PROVISO.model_copy(update=kept) if any(kept.values()) else True

    def _may_match(self, model: Model, wanted: Filter) -> bool:
        fixed = _FILTER.model_copy(update={word: getattr(wanted, word) for word in _OF_THE_CARD})
        return matches(self.state, model, fixed) and (
            wanted.near is None or self._reached(model, wanted.near) != []
        )

    def _reached(self, holder: Model, selector: Selector) -> list[Model] | None:
        """The models that a selector could find, or None if it may find strangers."""
        if selector.who == "self":
            return [holder]
        if selector.who != "friends" or not self.whole:
            return None
        where = selector.where and selector.where.model_copy(update={"near": None})
        found = [
            model
            for model, entry in zip(self.state.models, self.entries, strict=True)
            if where is None or self._may_match(model, where)
            for _ in range(entry.count - (model is holder and not selector.and_self))
        ]
        distinct = {model.id: model for model in found}
        return list(distinct.values()) if len(found) >= selector.at_least else []

    def _can_happen(self, model: Model, power: CardAbility) -> bool:
        ability, profile = power.ability, model.profile
        lucky = "luck" in profile.has
        if (ability.when == "dodges" or (ability.cost and ability.cost.luck)) and not lucky:
            return False
        if ability.when == "rolls_vats" and "vats" not in profile.has:
            return False
        if ability.when == "catches_friend" and not any(each.blast for each in profile.weapons):
            return False
        moments: list[Situation] | None = None
        if ability.when in WEAPON_TRIGGERS:
            made = attacks(self.state, model)
            moments = [each.situation for each in made if power.slot in (None, each.slot)]
            # Damage that an ability deals wounds and kills too.
            moments += [NO_SITUATION] * (ability.when in ("wounds", "kills"))
        elif ability.when == "passes_expertise":
            rolls = other_rolls(self.state, model)
            moments = [each.situation for each in rolls if each.purpose != "battle_cry"]
        only = self._at_best(model, ability.only_if, moments is not None)
        if only is False or moments is None:
            return only is not False
        return any(only is True or proviso_holds(self.state, model, only, each) for each in moments)

    def _act(
        self,
        holder: Model,
        power: CardAbility,
        effects: Sequence[Effect],
        subjects: Selector | None = None,
    ) -> bool:
        """Whether any of the effects can do something to a model that it could fall on."""
        target = power.ability.target
        if target and self._reached(holder, target) == []:
            return False
        for effect in effects:
            if self._at_best(holder, effect.only_if, False) is False:
                continue
            to = effect.to or subjects or target
            to = (target or to) if to and to.who == "other" else to
            if effect.branches:
                if self._act(holder, power, effect.branches, to):
                    return True
                continue
            models = self._reached(holder, to) if to else [holder]
            about = effect.only_if.other if effect.only_if and to is target else None
            if models is None or any(
                self._affects(model, power, effect)
                for model in models
                if about is None or target is None or self._may_match(model, about)
            ):
                return True
        return False

    def _affects(self, model: Model, power: CardAbility, effect: Effect) -> bool:
        profile, immune = model.profile, modifier_list(self.state, model, "immune")
        match effect:
            case verbs.Boost():
                boost = power._replace(key="boost", slot=None, boost=True)
                return self._changes(model, model, boost, effect.boost, effect.only)
            case verbs.GainCp():
                return "criticals" in profile.has and any(w.critical for w in profile.weapons)
            case verbs.GainLuck():
                return "luck" in profile.has
            case verbs.Repair():
                return bool(profile.durability)
            case verbs.Inflict():
                return effect.inflict not in immune
            case verbs.Cure():
                return not {*effect.cure} <= {*immune}
            case verbs.HealRadiation() | verbs.Irradiate() | verbs.Expose():
                return takes_radiation(self.state, model)
        return True


def _has_words_only(card: Card) -> bool:
    return any(ability.is_words_only for ability in card.abilities)


def _powers(model: Model) -> list[CardAbility]:
    """The abilities of the model's own cards and of its force entry."""
    profile = model.profile
    return profile.own_powers + [
        CardAbility(f"extra#{place}", ability.name or profile.unit.name, ability, "unit")
        for place, ability in enumerate(profile.loadout.extras)
        if not ability.is_words_only
    ]
