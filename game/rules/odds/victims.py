"""Whom an attack's blow can reach, and whether anything but the blow can come of it."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from statistics import fmean
from typing import NamedTuple

from game.content.schema.abilities import Ability, Effect, Modify, verbs
from game.content.schema.abilities.triggers import FOR_A_FRIEND
from game.geometry.shapes import Base
from game.memo import memoised
from game.rules.attacks.aim import damage_source_of, icon_effects_of, weapon_of
from game.rules.attacks.blast import DIRECTION, blast_at, centre_of, is_in_blast
from game.rules.attacks.damage import defence_of
from game.rules.attacks.hits import cover_of, possible_victims
from game.rules.core.attack_math import Defence, scatter_stick, stray_victim
from game.rules.core.dice import succeeds
from game.rules.core.measuring import within
from game.rules.core.profile import LENT, CardAbility, Profile
from game.rules.core.situation import Attack
from game.rules.core.state import Model, State
from game.rules.odds.roll_outcomes import roll_outcomes

# The odds play an attack out unless every word in play is listed here, so a new word is counted
# as soon as the engine knows it. Listing one only saves time.
_SETTLED_WORDS = frozenset(
    {"special", "skill_value", "luck", "skills", "has", "ap_icons", "actions", "move", "charge"}
    | {"awareness", "presence", "throw", "skill", "tests", "dice", "icons", "damage", "range"}
    | {"ignore_cover", "armour", "cover", "enemy_skill", "damage_taken", "cannot", "ignores"}
    | {"immune", "add", "dodge", "needs_test", "rad_resistance", "radiates", "reactions", LENT}
    | {"roll", "enemy_roll", "effects", "burst", "damage_type"}
)
"""Modifiers that do nothing to a bare blow beyond setting its `AttackStats` and `Defence`."""
_OTHER_MOMENTS = frozenset(
    {"battle_starts", "round_starts", "round_ends", "activates", "is_about_to_act", "moves"}
    | {"activation_ends", "charges", "is_charged", "prepares", "is_healed", "heals", "dodges"}
    | {"passes_expertise", "passes_test", "fails_test", "rerolls", "takes_objective"}
    | {"rolls_vats", "acts"}
)
"""Triggers that a bare blow never sets off."""
_OF_ATTACKER = frozenset({"attacks", "hits", "misses", "wounds", "kills", "catches_friend"})
_OF_VICTIM = frozenset({"is_hit", "is_missed", "is_wounded", "is_removed", *FOR_A_FRIEND})
_STIRRED_BY_CONDITIONS = frozenset(
    {"health", "would_gain_condition", "friend_would_gain_condition"}
)
"""Words with which giving a model any condition may have other results at once."""
_HARMLESS_VERBS = frozenset(
    {"karma", "score", "gain_ap", "gain_actions", "gain_luck", "gain_cp", "prepare", "act", "drop"}
)
"""Verbs that change no Health or condition, and set nothing off."""


Shares = dict[int | None, float]


class PossibleVictim(NamedTuple):
    """A model that an attack's blow may reach."""

    victim: Model
    shares: Shares
    """The chance that the blow reaches it, by the roll's margin. Every hit counts as 0."""
    central: Shares | None = None
    """The part of each share in which it is at the centre of a blast that does more there."""


def defence_against(state: State, attack: Attack, victim: Model) -> Defence:
    return defence_of(
        state, damage_source_of(state, attack, victim.id), cover_of(state, attack, victim)
    )


def best_rating(state: State, attack: Attack, reaches: Iterable[PossibleVictim]) -> int:
    """The most armour that the blow can meet."""
    return max((defence_against(state, attack, each.victim).rating for each in reaches), default=0)


def within_reach(state: State, attack: Attack) -> list[PossibleVictim]:
    """The models that the blow may reach. The target is first, even if the blow cannot reach it."""
    if weapon_of(state, attack).blast:
        return _under_blast(state, attack)
    armour, candidates = state.battlefield.dice.armour, possible_victims(state, attack)
    if len(candidates) == 1:
        return [PossibleVictim(candidates[0], {0: 1.0})]
    picks = Counter(stray_victim(number, len(candidates)) for number in armour)
    return [
        PossibleVictim(victim, {0: picks[place] / len(armour)})
        for place, victim in enumerate(candidates)
        if picks[place] or not place
    ]


def _under_blast(state: State, attack: Attack) -> list[PossibleVictim]:
    field = state.battlefield
    scatter = {
        spare: 0.0 if succeeds(spare) else field.sticks[scatter_stick(field.rules, spare)]
        for spare in {
            fall.spare
            for fall in roll_outcomes(
                field.dice, attack.stats, 0, attack.extras.changes, scatters=True
            )
        }
    }
    landings = {
        inches: [
            blast_at(state, attack, inches, hour)
            for hour in range(DIRECTION.sides if inches else 1)
        ]
        for inches in set(scatter.values())
    }
    furthest = max(inches + blasts[0].radius for inches, blasts in landings.items())
    found = []
    aimed = attack.at._replace(radius=0.0)
    near = [m for m in state.on_table() if m.id == attack.target or within(aimed, m.base, furthest)]

    def shares(victim: Model, circle: Callable[[Base], Base | None]) -> Shares:
        caught = {
            inches: fmean(is_in_blast(state, circle(each) or each, victim.base) for each in blasts)
            for inches, blasts in landings.items()
        }
        return {spare: caught[inches] for spare, inches in scatter.items()}

    for victim in sorted(near, key=lambda model: model.id != attack.target):
        under = shares(victim, lambda blast: blast)
        if any(under.values()) or victim.id == attack.target:
            centre = partial(centre_of, state, attack)
            central = shares(victim, centre) if attack.extras.centre else None
            found.append(PossibleVictim(victim, under, central))
    return found


def weapon_effects(state: State, attack: Attack, conditions: bool) -> list[Effect]:
    """What the weapon's icons or its critical can do to Health and, if wanted, to conditions."""
    weapon, lines = weapon_of(state, attack), icon_effects_of(state, attack)
    if not lines and not attack.situation.critical:
        return []
    effects = [effect for line in lines for effect in line.do]
    if attack.situation.critical and weapon.critical:
        effects += weapon.critical.do
    return [e for e in effects if _matters(e) and (conditions or not _only_marks(state, e))]


def stay_with_victim(state: State, effects: Iterable[Effect]) -> bool:
    """Whether these effects on one victim of a blast surely have no bearing on another."""
    return "immune" not in state.aura_words and all(
        _only_marks(state, effect) and not (effect.to or effect.only_if) for effect in effects
    )


def _matters(effect: Effect) -> bool:
    if isinstance(effect, verbs.Boost):
        return bool(effect.then) or _moves_health(effect.boost)
    return effect.verb not in _HARMLESS_VERBS


def _moves_health(change: Modify) -> bool:
    return bool(change.health or change.special)


def _only_marks(state: State, effect: Effect) -> bool:
    """Whether it gives a condition that does nothing until the attack is over."""

    def waits(ability: Ability) -> bool:
        if ability.modify:
            return not (ability.aura or _moves_health(ability.modify))
        return ability.when is None or ability.when in _OTHER_MOMENTS

    cards = state.battlefield.cards
    if not _STIRRED_BY_CONDITIONS.isdisjoint(state.aura_words):
        return False
    return isinstance(effect, verbs.Inflict) and all(
        map(waits, cards.conditions[effect.inflict].abilities)
    )


def has_unsettled_words(state: State, model: Model) -> bool:
    """Whether a modifier, such as a reroll, might step into the model's rolls."""
    return _answers(model.profile)[0] or not _SETTLED_WORDS.issuperset(state.aura_words)


def may_be_answered(state: State, attack: Attack, reaches: list[PossibleVictim]) -> bool:
    """Whether any model's ability might step into the attack. If unsure, it might."""
    if attack.extras.burst.shots > 1:
        return True  # Each shot is aimed afresh, at a target that the last may have changed.
    if state.aura_words and not _SETTLED_WORDS.issuperset(state.aura_words):
        return True
    for model in state.models:
        unsettled, powers = _answers(model.profile)
        if not (powers or unsettled) or model.place != "table":
            continue
        attacks = model.id == attack.attacker
        suffers = any(reach.victim is model for reach in reaches)
        if unsettled and (attacks or suffers):
            return True
        for power in powers:
            when, proviso = power.ability.when, power.ability.only_if
            if when in _OF_ATTACKER:
                if attacks:
                    return True
            elif when in _OF_VICTIM:
                types = proviso.damage_type if proviso else ()
                if suffers and (not types or {*types} & {*attack.situation.damage_types}):
                    return True
            else:
                return True
    return False


@memoised
def _answers(profile: Profile) -> tuple[bool, list[CardAbility]]:
    """Whether it has a modifier that acts during an attack, and its triggers that may matter."""
    unsettled = any(
        # A reroll that wrecks the weapon is only an offer.
        word not in _SETTLED_WORDS and (word, modifier.value) != ("reroll", "wrecking")
        for word, modifiers in profile.passives.items()
        for modifier in modifiers
    )
    return unsettled, [
        power
        for trigger, powers in profile.triggers.items()
        for power in powers
        if trigger not in _OTHER_MOMENTS
        and (power.ability.cost or any(map(_matters, power.ability.do)))
    ]
