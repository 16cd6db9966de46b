"""Shown odds against the engine's own results, over random cards, wounds and optional rules."""

from collections import Counter
from functools import partial
from itertools import islice
from random import Random

import pytest

from game.content.rule_switches import RADIATION_SETS, with_optional_rules
from game.content.schema.abilities import Modify
from game.content.schema.abilities.effects import VERBS
from game.content.schema.words import DAMAGE_TYPES, EFFECT_DICE
from game.rules import engine
from game.rules.abilities.triggers import TriggerLoop
from game.rules.attacks import Fight, Shoot, Throw
from game.rules.core.state import Roll
from game.rules.movement.charge import Charge
from game.rules.odds import charge_risks, risks
from game.rules.turn.reactions import begin_action
from tests.support.cards import UNIT, at, box, read, setup_of, weapon
from tests.support.every_roll import assert_same, every_way
from tests.support.random_cards import (
    ANSWERS,
    CARDS,
    CHANCES,
    CHANGES,
    DEEDS,
    ICON_EFFECTS,
    ability,
    effect,
    perhaps,
)
from tests.support.setups import built_in

IN_AN_ATTACK = read("""[
    hits, hits, misses, is_hit, is_hit, is_missed, wounds, is_wounded, is_wounded, kills,
    is_removed, friend_is_removed, enemy_is_removed, is_healed, heals, passes_test, fails_test,
    rerolls, catches_friend, charges, is_charged, moves, attacks, acts, would_gain_condition,
    would_take_damage, would_be_removed, friend_would_gain_condition, friend_would_take_damage,
    friend_would_be_removed]""")
OF_THE_DICE = [each for each in CHANGES if {"roll", "enemy_roll"} & each.keys()] + ICON_EFFECTS


def arm(rng, like):
    dice = rng.choices([*EFFECT_DICE, "special"], k=rng.choice([0, 0, 1, 1, 1, 2]))
    lines = [
        {"cost": rng.choice(["bottle", "star", ["bottle", "star"]]), "repeat": rng.random() < 0.3}
        | rng.choice([{"damage": 1}, {"reduction": 1}, {"do": effect(rng)}, {"do": effect(rng)}])
        for _ in range(rng.randrange(3))
    ]
    if rng.random() < 0.3:
        lines = [{"cost": "bottle", "do": {"inflict": "burning"}}]
    if like == "grenade":
        extras = perhaps(rng, 0.4, centre={"damage": 1, **perhaps(rng, 0.5, width="orange")})
    else:
        extras = perhaps(rng, 0.1, burst={"shots": 2, "reduction": 1, "skill": -1})
    # Later shots and rerolls multiply the ways to follow, so they get fewer dice.
    if "burst" in extras:
        dice = []
    elif rng.random() < 0.3:
        dice, extras["abilities"] = dice[:1], {"modify": rng.choice(OF_THE_DICE)}
    return weapon(
        like,
        **extras,
        damage=rng.randrange(4),
        type=rng.sample(DAMAGE_TYPES, rng.choice([1, 1, 2])),
        effects=lines,
        critical={
            "points": 1,
            "damage": 1,
            **perhaps(rng, 0.5, do=effect(rng)),
            **perhaps(rng, 0.3, **rng.choice(ICON_EFFECTS)),
            **perhaps(rng, 0.2, **{"if": {"attack": "shoot"}}),
        },
        **({"short": {"stick": "black", "dice": dice}} if like == "pistol" else {"dice": dice}),
    )


def fighter(rng, x, y, busy, **keys):
    return at(
        x,
        y,
        end=rng.randint(2, 5),
        has=["criticals", "luck"],
        body=rng.choice(["human", "human", "human", "ghoul", "robot"]),
        armour={kind: rng.choice([0, 1, 2, 4, "2+1"]) for kind in DAMAGE_TYPES},
        skills={**UNIT["skills"], "battle_cry": "str"},
        abilities=[ability(rng, IN_AN_ATTACK) for _ in range(3) if rng.random() < busy],
        **perhaps(rng, 0.2, gear="suit"),
        **keys,
    )


def scene(rng, tabletop=False):
    """Ann, with Bob before her, a bystander from each side, and a roof's edge."""
    busy = rng.choice([0, 0.15, 0.5])
    arms = [arm(rng, like) for like in ("pistol", "club", "grenade")]
    roof = perhaps(rng, 0.3, terrain=[box("platform", 2, 2, 12, 8.6, height="yellow")])
    hazard = {"name": "Spikes", "damage": 1}
    zone = {"points": [(0, 8.7), (14, 8.7), (14, 14), (0, 14)], "type": "hazardous"}
    setup = setup_of(
        {
            "ann": fighter(rng, 6, rng.choice([4, 4, 7]), busy, weapons=arms),
            "pal": fighter(rng, rng.choice([3, 5]), 8, busy),
        },
        {"bob": fighter(rng, 6, 8, busy), "cal": fighter(rng, rng.choice([7.5, 11]), 8, busy)},
        cards=CARDS,
        table="{width: 14, depth: 14}",
        tabletop=tabletop,
        **roof,
        **perhaps(rng, 0.3, zones=[zone | rng.choice([{"hazard": hazard}, {"radiation": "high"}])]),
        **perhaps(rng, 0.5, radiation_rules=rng.choice(RADIATION_SETS)),
        **perhaps(rng, 0.3, weapons_break=True),
        **perhaps(rng, 0.2, wounds=True),
    )
    switches = rng.choice([[], [], ["karma"], ["overseer"]])
    state, _ = engine.begin(
        with_optional_rules(setup, switches, built_in().cards, built_in().rules)
    )
    while isinstance(state.waiting, Roll):
        engine.apply(state, (0,) * len(state.waiting.dice(state)))
    for model in state.models:
        model.radiation = rng.randrange(model.profile.health) * (rng.random() < 0.3)
        model.damage = rng.randrange(model.health_left)
        model.cp = {slot: 1 for slot in range(3) if rng.random() < 0.3}
        if tabletop and model.id:
            model.turn = "ready"
        if radiation := state.battlefield.radiation:
            model.rads = rng.randrange(10) * radiation.step
    return state


def question(rng, state):
    """An attack that Ann can make: the odds shown, what she does, and the target."""
    ann = state.models[0]
    acts = [[*kind.offers(state, ann, "action")] for kind in (Shoot, Shoot, Fight, Charge)]
    if state.battlefield.rules.shoot_chargers:
        acts.append([*Shoot.offers(state, ann, "reaction")])
    throw = Throw(model=0, weapon=2, at=(rng.uniform(4, 9), 8.2))
    acts = [some for some in (*acts, [] if throw.why_not(state) else [throw]) if some]
    if not acts:
        return None
    act = rng.choice(rng.choice(acts))
    if not isinstance(act, Charge):
        attack = act.aimed(state)
        return partial(risks, state, attack), [act.perform], attack.target
    fight = Fight(model=0, weapon=1, target=act.target)
    deeds = [partial(begin_action, act=act), lambda s: fight.why_not(s) or fight.perform(s)]
    return partial(charge_risks, state, act, fight), deeds, act.target


def check(seed, most_ways, tabletop=False):
    rng = Random(seed)
    state = scene(rng, tabletop)
    if not (asked := question(rng, state)):
        return "no attack"
    shown, deeds, target = asked
    try:
        ways = list(islice(every_way(state, *deeds), most_ways))
    except TriggerLoop:
        return "loop"
    if len(ways) == most_ways:
        return "too many ways"
    found = shown()
    assert_same(state, found, ways, target)
    if shown.func is risks:
        quick = {risk.victim: risk for risk in shown(conditions=False)}
        for risk in found:
            if risk.harm:
                other = quick[risk.victim]
                assert (other.kill, other.odds.mean) == pytest.approx((risk.kill, risk.odds.mean))
    return "exact" if all(risk.exact for risk in found) else "estimated"


@pytest.mark.parametrize("tabletop", [False, True])
def test_the_odds_are_what_the_engine_rolls(scale, tabletop):
    wanted, results = scale(8 if tabletop else 20, 1500), Counter()
    # A scene with too many ways compares nothing, so it is made up for with another.
    for seed in range(3 * wanted):
        if seed >= 2 * wanted and results["exact"] >= wanted:
            break
        try:
            results[check(seed, scale(1500, 30_000), tabletop)] += 1
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    assert results["exact"] >= max(wanted, results["estimated"]), results


def test_the_random_cards_have_every_word():
    assert {word for change in CHANGES for word in change} == set(Modify.model_fields)
    written = {word for deed in (*DEEDS, *ANSWERS, *CHANCES) for word in deed}
    assert written | {"boost", "choose", "draw"} >= set(VERBS)
