"""A model's ways to attack, which all the profiles that attack alike share."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.analysis.records import ABILITY, DIGITS, FIGHT, MODES, SHOT
from game.content.schema.abilities import Proviso, parts_of, verbs
from game.content.schema.words import Range
from game.memo import Memo
from game.rules.abilities.selectors import models_fit, reach_inches
from game.rules.attacks import why_not_use
from game.rules.attacks.aim import aim_attack, melee_reach, range_sticks
from game.rules.core.attack_math import AttackStats, Defence
from game.rules.core.battlefield import Battlefield
from game.rules.core.dice import NO_ICONS
from game.rules.core.profile import Profile
from game.rules.core.situation import NO_SITUATION, Attack, Situation
from game.rules.core.state import ChargeBonus, Model, State
from game.rules.odds import attack_odds

_BANDS: tuple[Range, Range] = "short", "long"
_USUAL_TARGET = Defence(rating=1)
_ANY_REACH = 60.0
_MOST_TARGETS = 32
# Any word that is not listed is taken to bear on its attacks, so listing one only saves time.
_NOT_OF_ITS_ATTACKS = frozenset(
    {"armour", "damage_taken", "cover", "enemy_skill", "enemy_roll", "enemy_test", "dodge"}
    | {"move", "charge", "awareness", "actions", "ap_icons", "reactions", "ignores", "immune"}
    | {"tests", "needs_test", "rad_resistance", "radiates", "reroll"}
)
_serials = count()

Answers = tuple[bool, ...]


class Mode(NamedTuple):
    """One way to attack, for gaps from `near` to `far`, with the attack of each of its rows."""

    kind: int
    slot: int
    near: float
    far: float
    attacks: tuple[Attack, Attack, Attack]


class Arsenal:
    """The best `MODES` ways to attack of the first model of a sparring state."""

    def __init__(self, state: State, questions: list[Proviso]) -> None:
        modes, field = modes_of(state), state.battlefield
        merits = [[_merit(field, attack) for attack in mode.attacks] for mode in modes]
        self._kept = sorted(sorted(range(len(modes)), key=lambda n: -merits[n][0])[:MODES])
        self.modes = [modes[number] for number in self._kept]
        self.merits = [merits[number] for number in self._kept]
        """For each row of each mode, its damage to a usual target."""
        self.serial, self.questions = next(_serials), questions
        self._attacks: Memo[list[Attack]] = Memo(_MOST_TARGETS)
        plain = [each for mode in self.modes for each in mode.attacks]
        self._attacks["", answers(state, 0, questions), ()] = plain

    def attacks_on(self, state: State, target: tuple[str, Answers, Answers]) -> list[Attack]:
        """The attack of each row on the second model of a sparring state.

        `target` is that model's evasion, the answers to `questions` and those of its own `if`s.
        """
        if (attacks := self._attacks.get(target)) is None:
            modes = modes_of(state)
            fits = len(modes) > max(self._kept, default=0)
            modes = [modes[number] for number in self._kept] if fits else self.modes
            attacks = self._attacks.keep(target, [each for mode in modes for each in mode.attacks])
        return attacks


_arsenals: Memo[Arsenal] = Memo(256)


def arsenal_of(state: State) -> Arsenal:
    """The arsenal of the first model of a sparring state, whose second is a plain target."""
    model = state.models[0]
    profile = model.profile
    words = sorted(profile.passives.keys() - _NOT_OF_ITS_ATTACKS)
    questions = questions_of(profile, words)
    key: Hashable = (
        state.battlefield.rules.content_key(),
        *[weapon.content_key() for weapon in profile.weapons],
        (*profile.unit.special.items(), profile.unit.stick("throw"), *profile.skills.items()),
        words_of(profile, words),
        answers(state, 0, questions),
        *[
            (reach, effect.damage, effect.type)
            for reach, effect in _harmful_abilities(state, model)
        ],
    )
    return _arsenals.get(key) or _arsenals.keep(key, Arsenal(state, questions))


def answers(state: State, number: int, questions: list[Proviso]) -> Answers:
    """What some `if`s of this model of a sparring state make of it and of the other."""
    model, situation = state.models[number], Situation(other=1 - number)
    return tuple([models_fit(state, model, each, situation) for each in questions])


def modes_of(state: State) -> list[Mode]:
    """The ways in which the first model of a sparring state can attack the second."""
    model, victim = state.models
    field, found = state.battlefield, []
    for slot in range(len(model.profile.weapons)):
        near, usable = -1.0, not why_not_use(state, model, slot, "shoot")
        for band, colour in zip(_BANDS, range_sticks(state, model, slot) * usable, strict=False):
            far = max(near, 0.0) + field.sticks[colour]
            a, b, c = (
                aim_attack(state, model, slot, victim, "shoot", band, cover) for cover in range(3)
            )
            found.append(Mode(SHOT, slot, near, far, (a, b, c)))
            near = far
        if not why_not_use(state, model, slot, "fight"):
            charger = replace(model, charge_bonus=ChargeBonus(victim.id, ("damage",)))
            pairs = (model, victim), (charger, victim), (model, replace(victim, engaged=(0, 0)))
            a, b, c = (aim_attack(state, one, slot, other, "fight") for one, other in pairs)
            found.append(Mode(FIGHT, slot, 0.0, melee_reach(state, model, slot), (a, b, c)))
    for reach, effect in _harmful_abilities(state, model):
        strike = AttackStats(None, (), NO_ICONS, effect.damage, effect.type)
        attack = Attack(model.id, -1, victim.id, victim.base, NO_SITUATION, (), 0, strike)
        found.append(Mode(ABILITY, -1, -1.0, reach, (attack, attack, attack)))
    return found


def _harmful_abilities(state: State, model: Model) -> Iterator[tuple[float, verbs.Damage]]:
    for power in model.profile.activated:
        for effect in power.ability.do:
            selector = effect.to or power.ability.target
            if not (selector and selector.who in ("enemies", "everyone")):
                continue
            if isinstance(effect, verbs.Damage) and effect.damage:
                reach = selector.within
                yield (reach_inches(state, model, reach) if reach else _ANY_REACH), effect


def words_of(profile: Profile, words: Iterable[str]) -> str:
    """The profile's modifiers of these words, in a form that can be compared. Empty for none."""
    found = [(word, each) for word in words for each in profile.passives.get(word, ())]
    origins = [each.origin for _, each in found]  # Which are alike decides what stacks.
    rows = [
        (word, each.name, each.value, each.slot, each.boost, origins.index(each.origin))
        + ((each.proviso.content_key(),) if each.proviso else ())
        for word, each in found
    ]
    return repr(rows) if rows else ""


def questions_of(profile: Profile, words: Iterable[str]) -> list[Proviso]:
    """Each `if`, or part of one, by which these modifiers ask about either model."""
    provisos = [each.proviso for word in words for each in profile.passives.get(word, ())]
    parts = parts_of(*filter(None, provisos))
    return [p for p in parts if isinstance(p, Proviso) and (p.self or p.asks_of_other)]


def _merit(field: Battlefield, attack: Attack) -> float:
    defence = _USUAL_TARGET._replace(rating=_USUAL_TARGET.rating + bool(attack.cover))
    return round(attack_odds(field.dice, attack.stats, defence, attack.extras).mean, DIGITS)
