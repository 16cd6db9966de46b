"""A profile as the planner sees it: its ways to attack, its speed and its strength."""

import math
import weakref
from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.analysis.arsenal import Answers, answers, arsenal_of, questions_of, words_of
from game.ai.analysis.records import ABILITY, DIGITS, FIGHT, MODES, SHOT
from game.ai.evaluation.word_worth import LONG, SOMETIMES, effect_worth, effects_worth, word_worth
from game.content.schema.abilities import Effect, verbs
from game.content.schema.abilities.icon_effects import IconEffect
from game.content.schema.abilities.provisos import Reach
from game.content.schema.abilities.triggers import FOR_A_FRIEND
from game.content.schema.cards import Unit
from game.content.schema.words import ATTRIBUTES, DamageType
from game.geometry.shapes import Base
from game.memo import Memo, memoised
from game.rules.abilities.limits import used_up_abilities
from game.rules.abilities.modifiers import ignores, modifiers, stick, why_cannot
from game.rules.abilities.selectors import reach_inches
from game.rules.attacks import why_not_use
from game.rules.core.attack_math import AttackStats, Defence
from game.rules.core.battlefield import Battlefield
from game.rules.core.dice import NO_ICONS
from game.rules.core.profile import LENT, LIMITED, CardAbility, Loadout, Profile, shared_profile
from game.rules.core.situation import Pace
from game.rules.core.skill_rolls import attribute_test
from game.rules.core.state import Model, PlacedMarker, State
from game.rules.movement import move_allowance
from game.rules.objectives.expertise import Expertise, why_not_expertise
from game.rules.objectives.kinds import objective_of
from game.rules.odds import attack_odds, success_chance
from game.rules.turn.activation import new_activation

_USUAL_FIRE: dict[DamageType, float] = {"physical": 0.7, "energy": 0.3}
_SPEED_WORDS = "move", "charge", "ignores", "cannot"
_AGAINST_AIM = "enemy_skill", "enemy_roll", "enemy_test", "cover"
_AGAINST_DAMAGE = "armour", "damage_taken"
_TARGET = Unit.model_validate(
    {
        "name": "Target",
        "faction": "none",
        "cost": 0,
        "skills": {"health": "end"},
        **dict.fromkeys(("move", "charge", "awareness"), "yellow"),
        "special": dict.fromkeys(ATTRIBUTES, 5),
    }
)
_MOST_KEPT = 64
_MOST_FOR_AN_ABILITY = 0.15
_serials = count(1)


Worths = tuple[float, tuple[tuple[float, ...], ...]]
"""What a profile's abilities add to its strength, and the worth of each weapon's effects. After
the weapons comes an empty entry, for the attacks that use none."""


class Speed(NamedTuple):
    """The inches of a move and a charge, over easy and difficult ground."""

    easy: float
    hard: float
    charge_easy: float
    charge_hard: float


def sparring(field: Battlefield, *profiles: Profile) -> State:
    """Fresh models, far apart, so that what is worked out for them depends on nothing else."""
    models = [
        Model(
            side, "", side, 0, 0, profile, Base(1e3 * (side + 1), 0, profile.unit.radius), "table"
        )
        for side, profile in enumerate(profiles)
    ]
    return State(field, models, [0], round=1)


@memoised
def _plain_target(field: Battlefield) -> Profile:
    """A profile with nothing of its own that could change an attack on it."""
    cards = field.cards.model_copy(update={"units": {"target": _TARGET}})
    return shared_profile(Loadout("target"), field.setup.model_copy(update={"cards": cards}))


def speed_of(state: State, model: Model, pace: Pace) -> Speed:
    """A model that cannot charge has a charge of 0."""
    moves = [move_allowance(state, model, "move", pace, difficult) for difficult in (False, True)]
    if why_cannot(state, model, "charge"):
        return Speed(moves[0], moves[1], 0.0, 0.0)
    charges = [
        move_allowance(state, model, "charge", pace, difficult) for difficult in (False, True)
    ]
    return Speed(*moves, *charges)


class CardAnalysis:
    """Everything about one profile that does not depend on the table or the target."""

    def __init__(self, field: Battlefield, profile: Profile, worths: Worths) -> None:
        self._profile, self.serial = weakref.ref(profile), next(_serials)
        talents, self.effect_worths = worths
        self.evasion = words_of(profile, _AGAINST_AIM)
        armour = [(each.rating, each.strong, each.immune) for each in profile.armour.values()]
        self.protection = repr((armour, words_of(profile, _AGAINST_DAMAGE)))
        """With `evasion`, the same for all the cards that an attack treats alike."""
        self.questions = questions_of(profile, (*_AGAINST_AIM, *_AGAINST_DAMAGE))
        """What it asks when it is the target."""
        self.sets_tests = "enemy_test" in profile.passives
        self._aim_questions = len(questions_of(profile, _AGAINST_AIM))
        state = sparring(field, profile, _plain_target(field))
        model = state.models[0]
        self.arsenal = arsenal_of(state)
        self.modes = modes = self.arsenal.modes
        merits = self.arsenal.merits
        self.all_modes = (1 << len(modes)) - 1
        self.speed = speed_of(state, model, "action")
        self._changeable = frozenset(
            word
            for word in _SPEED_WORDS
            if any(each.proviso for each in profile.passives.get(word, ()))
        )
        self._mobility: Memo[tuple[Speed, bool]] = Memo(_MOST_KEPT)
        self.free_move = _free_move(state, model)
        """The inches that an ability lets it move when its activation ends."""
        self.climbing = _climbing(state, model)
        self.can_hold = not why_cannot(state, model, "hold")
        self.can_prepare = not why_cannot(state, model, "prepare")
        self._chances: Memo[float] = Memo(_MOST_KEPT)

        weapons = [profile.weapons[mode.slot] if mode.slot >= 0 else None for mode in modes]
        once = [
            not weapon or _is_once(state, model, m.slot)
            for m, weapon in zip(modes, weapons, strict=True)
        ]
        best = {SHOT: 0.0, FIGHT: 0.0, ABILITY: 0.0}
        for mode, merit, single in zip(modes, merits, once, strict=True):
            best[mode.kind] = max(best[mode.kind], merit[0] * (0.6 if single else 1.0))
        shooting, fighting = best[SHOT], max(best[FIGHT], best[ABILITY])
        self.actions = actions = new_activation(state.copy(), replace(model)).actions
        self.strength = _strength(
            field, profile, max(shooting, 0.7 * fighting) * actions / 2, talents
        )
        spare = [0] * (MODES - len(modes))
        self.row = (
            profile.unit.radius,
            self.strength,
            profile.health + profile.durability,
            round(fighting**2 / (fighting**2 + 2 * shooting**2 + 1e-9), DIGITS),
            *self.speed,
            2 * field.sticks[stick(state, model, "awareness")],
            _aura_reach(state, model),
            round(aura_worth(field, profile) + _guard_worth(field, profile), DIGITS),
            self.climbing,
            self.free_move,
            _passes(state, model),
            actions,
            not why_cannot(state, model, "move"),
            ignores(state, model, "free_attacks"),
            ignores(state, model, "charge_sight"),
            len(modes),
            self.serial,
            *[mode.near for mode in modes] + spare,
            *[mode.far for mode in modes] + spare,
            *[field.sticks[w.blast] / 2 if w and w.blast else 0.0 for w in weapons] + spare,
            *[mode.kind for mode in modes] + spare,
            *once + spare,
            *[bool(weapon and weapon.uses) for weapon in weapons] + spare,
            *[merit for row in merits for merit in row] + 3 * spare,
        )
        """The values of `CARD_FIELDS`."""

    @property
    def profile(self) -> Profile:
        """The profile keeps its analysis, so a strong reference would keep both past their use."""
        profile = self._profile()
        assert profile is not None
        return profile

    def as_target(self, state: State) -> tuple[Answers, Answers]:
        """What its `if`s make of an attack on it in a sparring state: for aim, and for damage."""
        found = answers(state, 1, self.questions)
        return found[: self._aim_questions], found[self._aim_questions :]

    def chance_at(self, state: State, side: int, marker: PlacedMarker) -> float:
        """That one action at the marker does the job, or 0 if it may not try."""
        objective = objective_of(state, marker)
        key = marker.skill, marker.difficulty, not objective or objective.can_score(state, side)
        if (chance := self._chances.get(key)) is None:
            alone = sparring(state.battlefield, self.profile)
            model, marker = alone.models[0], replace(marker, id=0, shut_this_round=False)
            model.side, alone.markers, chance = side, [marker], 0.0
            if not why_not_expertise(alone, model, marker):
                roll = Expertise(model=0, marker=0).roll(alone)
                chance = round(success_chance(alone, roll), DIGITS) if roll else 1.0
            self._chances.keep(key, chance)
        return chance

    def mobility(self, state: State, model: Model, pace: Pace) -> tuple[Speed, bool]:
        """The model's speed just now, and whether it can move at all."""
        key: list[Hashable] = [pace]
        for word in _SPEED_WORDS:
            if word in self._changeable or word in state.aura_words:
                # Whose aura it is makes no difference, so only the values are in the key.
                key += word, *[each.value for each in modifiers(state, model, word)]
        return self._mobility.get(known := tuple(key)) or self._mobility.keep(
            known, (speed_of(state, model, pace), not why_cannot(state, model, "move"))
        )

    def usable(self, state: State, model: Model) -> int:
        """A bit for each mode that the model has not used up or wrecked."""
        if not (model.broken_weapons or model.attacks_made or model.fired_heavy):
            return self.all_modes
        return sum(
            1 << number
            for number, (kind, slot, *_) in enumerate(self.modes)
            if kind == ABILITY
            or not why_not_use(state, model, slot, "shoot" if kind == SHOT else "fight")
        )


def unspent_profile(field: Battlefield, model: Model) -> Profile:
    """The model's profile without the passive abilities that it has used up."""
    profile = model.profile
    if LIMITED not in profile.watched or not model.ability_uses:
        return profile
    spent = [power for power in used_up_abilities(model).values() if power.ability.modify]
    # Abilities are switched off by name, which several may share.
    names = {p.name for p in spent} - {p.name for p in profile.own_powers if p not in spent}
    loadout = profile.loadout
    return field.profile(replace(loadout, suppressed=(*loadout.suppressed, *sorted(names))))


@partial(memoised, most=1024)
def card_of(field: Battlefield, profile: Profile) -> CardAnalysis:
    """The profile's card. Battlefields share it if the cards that it names are worth the same."""
    worths, known = _worths(field, profile), _cards_of(profile)
    return known.get(worths) or known.keep(worths, CardAnalysis(field, profile, worths))


@memoised
def _cards_of(profile: Profile) -> Memo[CardAnalysis]:
    return Memo(4)


def _worths(field: Battlefield, profile: Profile) -> Worths:
    # The odds do not show Luck and the like, auras, or abilities that it can set off.
    talents = LONG * (word_worth("has", tuple(profile.has)) + aura_worth(field, profile))
    for power in profile.own_powers:
        talents += min(_occasional_worth(field, power.ability.do), _MOST_FOR_AN_ABILITY)
    lines = [icon_effect_worths(field, effects) for effects in profile.icon_effects]
    return round(talents, DIGITS), (*lines, ())


def icon_effect_worths(field: Battlefield, effects: tuple[IconEffect, ...]) -> tuple[float, ...]:
    """To the attacker, of what each does beyond its damage and reduction."""
    return tuple([round(-effects_worth(field.cards, line.do), DIGITS) for line in effects])


def _is_once(state: State, model: Model, slot: int) -> bool:
    """Whether one attack with the weapon leaves it unusable for the rest of the activation."""
    spent = replace(model, fired_heavy=True, attacks_made={slot: 1})
    return bool(
        why_not_use(state, spent, slot, "shoot") and why_not_use(state, spent, slot, "fight")
    )


def _free_move(state: State, model: Model) -> float:
    powers = model.profile.triggers.get("activation_ends", ())
    effects = [effect for p in powers if not p.ability.only_if for effect in p.ability.do]
    moves = any(
        isinstance(effect, verbs.Act) and "move" in effect.act and not effect.to
        for effect in effects
    )
    return move_allowance(state, model, "move", "order") if moves else 0.0


def _passes(state: State, model: Model) -> float:
    """The radius under which an enemy is not in its way."""
    if ignores(state, model, "enemies"):
        return math.inf
    return model.base.radius if ignores(state, model, "smaller_enemies") else 0.0


def _climbing(state: State, model: Model) -> float:
    """Roughly, so that models share their ways between spots."""
    if why_cannot(state, model, "climb"):
        return 0.0
    if ignores(state, model, "climbing"):
        return 1.0
    return 0.7 if success_chance(state, attribute_test(state, model, "agi")) > 0.6 else 0.45


def _aura_reach(state: State, model: Model) -> float:
    """Of its auras that help friends, and of its answers to their harm."""
    auras = [each.aura for found in model.profile.auras.values() for each in found if each.aura]
    reaches = [aura.within for aura in auras if aura.who != "enemies" and aura.within]
    reaches += [reach for _, reach in _guards(model.profile)]
    return max((reach_inches(state, model, reach) for reach in reaches), default=0.0)


def _guards(profile: Profile) -> Iterator[tuple[CardAbility, Reach]]:
    """Its abilities that answer harm to a friend who is near enough, each with how near."""
    for trigger in FOR_A_FRIEND.values():
        for power in profile.triggers.get(trigger, ()):
            if (proviso := power.ability.only_if) and proviso.other_within:
                yield power, proviso.other_within


def _guard_worth(field: Battlefield, profile: Profile) -> float:
    """What those give each friend in reach, for one activation."""
    effects = [effect for power, _ in _guards(profile) for effect in power.ability.do]
    return _occasional_worth(field, effects)


def _lent_worth(field: Battlefield, power: CardAbility) -> float:
    return min(_occasional_worth(field, power.ability.do), _MOST_FOR_AN_ABILITY) / LONG


def _occasional_worth(field: Battlefield, effects: Iterable[Effect]) -> float:
    """What effects are worth, whether they help or harm, if they happen only sometimes."""
    return SOMETIMES * sum(abs(effect_worth(field.cards, each)) for each in effects)


def aura_worth(field: Battlefield, profile: Profile) -> float:
    """What a profile's auras give each model that they reach, for one activation."""
    return sum(
        abs(
            _lent_worth(field, modifier.value) if word == LENT else word_worth(word, modifier.value)
        )
        * (SOMETIMES if modifier.proviso or modifier.limited else 1.0)
        for word, modifiers in profile.auras.items()
        for modifier in modifiers
    )


def _strength(field: Battlefield, profile: Profile, dealt: float, talents: float) -> float:
    """A model's worth from what it can deal and take. Its price in caps plays no part."""
    taken = 0.0
    for kind, often in _USUAL_FIRE.items():
        armour = profile.armour[kind]
        defence = Defence(armour.rating, armour.strong, armour.immune)
        usual = AttackStats(None, ("damage",), NO_ICONS, 2, kind)
        taken += often * attack_odds(field.dice, usual, defence).mean
    lasts = (profile.health + profile.durability) / max(taken, 0.2)
    return round(0.3 + 0.5 * math.sqrt(max(dealt, 0.1) * lasts) * (1 + talents), DIGITS)
