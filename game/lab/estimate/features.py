"""What a model can do, as numbers of which more is never worse.

Whatever always applies is measured by the engine, against stock opponents. An ability with an
`if`, an aura, a trigger or a use is valued on paper, by the AI's table of words.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from statistics import fmean
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.ai.analysis.arsenal import Mode, modes_of
from game.ai.analysis.cards import sparring, speed_of
from game.ai.analysis.records import FIGHT, SHOT
from game.ai.evaluation.word_worth import effects_worth
from game.content import folders
from game.content.equipment import gear_of, weapons_of
from game.content.loading.references import SECTIONS, cards_needed
from game.content.loading.validation import load_model
from game.content.schema.cards import Card, Cards, ForceEntry, Gear
from game.content.schema.fields import Schema
from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import Scenario
from game.content.setup import Setup
from game.lab.estimate.paper import is_plain, paper_worths
from game.memo import Memo
from game.rules.abilities.modifiers import why_cannot
from game.rules.attacks import why_not_use
from game.rules.attacks.aim import icon_effects_of
from game.rules.core.battlefield import Battlefield
from game.rules.core.profile import Loadout, Profile
from game.rules.core.situation import NO_SITUATION, Attack
from game.rules.core.skill_rolls import skill_roll
from game.rules.core.state import State
from game.rules.odds import attack_odds, success_chance
from game.rules.odds.victims import defence_against
from game.rules.turn.activation import new_activation

STOCK_SOLDIER = "stock-soldier"
_TARGETS = STOCK_SOLDIER, "stock-armoured"
_FIRE = 0.45, 0.22, 0.28, 0.05  # how often each of the stock soldier's weapons is met
_NEAR, _FAR = (2, 4, 6, 8, 10), (12, 14, 16, 18, 20, 22, 24)  # inches
_MOST_DAMAGE = 6  # more than this is wasted on most targets
_ATTACKS_A_BATTLE = 3.5
_DURABILITY = 0.5  # beside Health, since the armour's bonuses go with it
_ONCE_A_ROUND = 0.65  # beside a weapon that can attack with both actions
_BLAST_INCHES = 4  # a blast this wide catches a second model
_EFFECT_DAMAGE = 5  # the damage that is worth as much as a whole model

AnyCard = TypeVar("AnyCard", bound=Card)


class Features(NamedTuple):
    near: float
    far: float
    fight: float
    """With the two above, the damage that one attack deals."""
    toughness: float
    """The attacks that it takes to remove it."""
    actions: float
    move: float
    charge: float
    expertise: float
    luck: float
    criticals: float
    quickness: float
    """Its ways to gain and spend Action Points."""
    sometimes: float = 0.0
    knacks: float = 0.0
    boosts: float = 0.0
    free_actions: float = 0.0
    free_moves: float = 0.0
    healing: float = 0.0
    auras: float = 0.0
    help: float = 0.0
    harm: float = 0.0
    """With the eight above, its abilities by kind: see `paper`."""


_known: Memo[Features] = Memo(4096)


class Stock(Schema):
    """The stock opponents, and a bare table."""

    cards: Cards
    scenario: Scenario


@cache
def stock() -> Stock:
    return load_model(folders.ASSETS / "estimate" / "stock.yaml", Stock)


def features_of(entry: ForceEntry, cards: Cards, rules: Ruleset) -> Features:
    """The features of one of the entry's models. No cost plays any part in them."""
    cards = cards_needed(cards, entry)
    key = entry.content_key(), cards.content_key(), rules.content_key()
    return _known.get(key) or _known.keep(key, _measure(entry, cards, rules))


def _measure(entry: ForceEntry, cards: Cards, rules: Ruleset) -> Features:
    weapons, gear = weapons_of(entry, cards), gear_of(entry, cards)
    field = _battlefield(cards, rules)
    profile = field.profile(Loadout(entry.unit, weapons, gear, entry.heroic, entry.leader))
    soldier, armoured = (
        field.profile(Loadout(name, field.cards.units[name].weapons)) for name in _TARGETS
    )
    duels = [sparring(field, profile, target) for target in (soldier, armoured)]
    state, model = duels[0], duels[0].models[0]
    blows = [list(_blows(duel, cards)) for duel in duels]
    speed = speed_of(state, model, "action")
    held: list[Card] = [
        cards.units[entry.unit],
        *(cards.weapons[name] for name in weapons),
        *(cards.gear[name] for name in gear),
        *([cards.leaders[entry.leader]] if entry.leader else []),
    ]
    paper: defaultdict[str, float] = defaultdict(float)
    for card in held:
        used_up = isinstance(card, Gear) and card.is_consumed
        for ability in card.abilities:
            for kind, worth in paper_worths(ability, cards, used_up=used_up).items():
                paper[kind] += worth
    paper["free_moves"] *= math.sqrt(speed_of(state, model, "order").easy)
    icons = {*profile.unit.ap_icons}.union(*(m.value for m in profile.passives.get("ap_icons", ())))
    return Features(
        near=fmean(_best(each, SHOT, inches) for each in blows for inches in _NEAR),
        far=fmean(_best(each, SHOT, inches) for each in blows for inches in _FAR),
        fight=fmean(_best(each, FIGHT, 0) for each in blows),
        toughness=_toughness(sparring(field, soldier, profile), profile),
        actions=new_activation(state.copy(), replace(model)).actions,
        move=0.0 if why_cannot(state, model, "move") else speed.easy,
        charge=speed.charge_easy,
        expertise=sum(
            success_chance(state, skill_roll(state, model, skill, NO_SITUATION))
            for skill in ("search", "lockpick", "computers")
            if skill in profile.skills
        ),
        luck=profile.luck * ("luck" in profile.has),
        criticals="criticals" in profile.has,
        quickness=len(icons & {"move", "attack"}) * (1 + 2 * ("vats" in profile.has)),
        **paper,
    )


def _battlefield(cards: Cards, rules: Ruleset) -> Battlefield:
    """The stock table, with these cards cut down to the abilities that always apply."""
    sections = {name: getattr(cards, name) | getattr(stock().cards, name) for name in SECTIONS}
    for name in ("units", "weapons", "gear", "leaders"):
        sections[name] = {key: _plain(card) for key, card in sections[name].items()}
    plain = cards.model_copy(update=sections)
    return Battlefield(Setup(scenario=stock().scenario, cards=plain, rules=rules))


def _plain(card: AnyCard) -> AnyCard:
    kept = tuple(filter(is_plain, card.abilities))
    return card if kept == card.abilities else card.model_copy(update={"abilities": kept})


class _Blow(NamedTuple):
    mode: Mode
    damage: float
    share: float
    """Of a battle's attacks, those that its weapon has uses for."""


def _blows(duel: State, cards: Cards) -> Iterator[_Blow]:
    model = duel.models[0]
    for mode in modes_of(duel):
        weapon, spent = model.profile.weapons[mode.slot], replace(model, fired_heavy=True)
        damage = fmean(_damage(duel, attack, cards) for attack in mode.attacks[:2])
        attacks = _ATTACKS_A_BATTLE
        if why_not_use(duel, spent, mode.slot, "shoot" if mode.kind == SHOT else "fight"):
            damage, attacks = damage * _ONCE_A_ROUND, attacks * _ONCE_A_ROUND
        if weapon.blast:
            damage *= 1 + duel.battlefield.sticks[weapon.blast] / _BLAST_INCHES
        yield _Blow(mode, damage, min((weapon.uses or attacks) / attacks, 1))


def _damage(duel: State, attack: Attack, cards: Cards) -> float:
    defence = defence_against(duel, attack, duel.models[1])
    odds = attack_odds(duel.battlefield.dice, attack.stats, defence, attack.extras)
    dealt = sum(chance * min(damage, _MOST_DAMAGE) for damage, chance in enumerate(odds.damage))
    lines = zip(odds.effects, icon_effects_of(duel, attack), strict=False)
    effects = sum(chance * -effects_worth(cards, line.do) for chance, line in lines)
    return max(dealt + _EFFECT_DAMAGE * effects, 0.0)


def _best(blows: list[_Blow], kind: int, inches: float) -> float:
    """The best blow at this distance, and what a weapon with few uses adds to it."""
    able = [blow for blow in blows if blow.mode.kind == kind and blow.mode.far >= inches]
    steady = max((blow.damage for blow in able if blow.share == 1), default=0.0)
    return steady + max((blow.share * max(blow.damage - steady, 0) for blow in able), default=0.0)


def _toughness(duel: State, profile: Profile) -> float:
    first_modes = {mode.slot: mode for mode in reversed(modes_of(duel))}
    cards = duel.battlefield.cards
    taken = sum(
        often * fmean(_damage(duel, attack, cards) for attack in first_modes[slot].attacks[:2])
        for slot, often in enumerate(_FIRE)
    )
    return (profile.health + _DURABILITY * profile.durability) / max(taken, 0.02)
