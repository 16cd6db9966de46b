"""Any card that the schema accepts can be played: words combined at random, with the invariants."""

from random import Random
from typing import get_args

from pydantic import ValidationError

from game.content.abilities import Ability, Trigger
from game.rules.triggers import TriggerLoop
from tests.support.cards import UNIT, at, box, card, read, setup_of, weapon
from tests.support.invariants import play_checked

CHANGES = read("""[
    {special: {end: -2, str: 2}}, {health: 2}, {health: -2}, {has: [luck, criticals]}, {actions: 1},
    {actions: -1}, {ap_icons: [move, attack]}, {skills: {battle_cry: str}}, {move: -1, charge: 1},
    {skill: 2, dice: special}, {damage: -2}, {range: -3}, {cover: 1}, {armour: {physical: 2}},
    {cannot: [move, fight]}, {cannot: shoot}, {ignores: [pushes, climbing]}, {immune: burning},
    {reroll: failure}, {reroll: wrecking}, {needs_test: [charge, second_move]}, {dodge: 2}]""")
DEEDS = read("""[
    {damage: 2}, {damage: 1, ignores_armour: true}, {damage: 2, type: radiation}, {heal: 1},
    {heal_radiation: 1}, {repair: 1}, {inflict: stunned}, {inflict: burning}, {inflict: frozen},
    {inflict: injured-leg}, {cure: [stunned, burning]}, {gain_ap: 1}, {gain_actions: -1},
    {gain_luck: -1}, {gain_cp: 2}, {prepare: true}, {act: [move, attack, expertise]},
    {push: orange}, {give: suit}, {drop: suit}, {spawn: pup}, {reveal: red}, {score: 1},
    {remove: true}, {refresh: true}, {suppress: true}, {revive: true}]""")
SELECTORS = read("""[
    self, other, other, {who: enemies, nearest: 1}, {who: friends, within: presence},
    {who: everyone, of: other, within: orange}, {who: enemies, within: touching}]""")
PROVISOS = read("""[
    {attack: fight}, {self: {wounded: true}}, {other: {engaged: true}}, {from_round: 2},
    {unless: {quick: true}}, {other_within: yellow}]""")
SUIT = card(
    kind="power_armour", durability=2, armour="{physical: 2+1}", abilities="{modify: {health: 1}}"
)


def perhaps(rng, chance, **keys):
    return keys if rng.random() < chance else {}


def effect(rng):
    match rng.randrange(10):
        case 0 | 1:
            lasts = {rng.choice(["activations", "rounds"]): 1}
            until = perhaps(rng, 0.3, until=rng.choice(get_args(Trigger)))
            deed = {
                "boost": rng.choice(CHANGES),
                "lasts": lasts,
                "then": rng.choice(DEEDS),
                **until,
            }
        case 2:
            chance = rng.choice([{"test": "agi"}, {"flip": True}])
            deed = {**chance, "success": effect(rng), "failure": effect(rng)}
        case _:
            deed = rng.choice(DEEDS)
    return {**deed, **perhaps(rng, 0.5, to=rng.choice(SELECTORS))}


def ability(rng):
    while True:
        doing = {
            "do": [effect(rng), effect(rng)],
            "limit": {"per": rng.choice(["round", "battle"])},
        }
        written = rng.choice(
            [
                {"modify": rng.choice(CHANGES), **perhaps(rng, 0.3, aura=rng.choice(SELECTORS))},
                {"use": rng.choice(["action", "free"]), "target": rng.choice(SELECTORS), **doing},
                *[{"when": rng.choice(get_args(Trigger)), **doing}] * 3,
            ]
        )
        written |= perhaps(rng, 0.25, **{"if": rng.choice(PROVISOS)})
        try:
            Ability.model_validate(written)
        except ValidationError:
            continue
        return written


def fighter(rng, x, y):
    effects = {"cost": "bottle", "do": effect(rng)}
    arms = [
        weapon("grenade", dice="special", effects=effects),
        weapon(abilities=ability(rng)),
        "club",
    ]
    return at(
        x,
        y,
        end=5,
        heroic=rng.random() < 0.3,
        skills={**UNIT["skills"], "battle_cry": "str"},
        weapons=arms,
        gear=card(kind=rng.choice(["chem", "perk", "mod"]), abilities=[ability(rng), ability(rng)]),
        abilities=[ability(rng) for _ in range(3)],
    )


def oddities(seed):
    rng = Random(seed)
    south, north = (
        {f"{side}{n}": fighter(rng, 3 + 3 * n, y) for n in range(3)}
        for side, y in (("s", 3), ("n", 8))
    )
    return setup_of(
        south,
        north,
        creatures={"stray": fighter(rng, 10.5, 5.5)},
        cards={"gear": {"suit": SUIT}, "units": {"pup": {"end": 1}}},
        table="{width: 12, depth: 12}",
        rounds=3,
        terrain=[box("platform", 2, 7, 4, 9, height="yellow"), box("wall", 7, 5, 8, 6)],
        markers="[{at: [5, 5]}, {at: [6, 4]}]",
        finds=[{"trap": effect(rng), "objective": True}],
        objectives="[{kind: carry, to: {edge: west, depth: 2}}, {kind: hold, at: [6, 6]}]",
    )


def test_random_cards_play_to_the_end(scale):
    seeds, loops = range(scale(6, 1000)), 0
    for seed in seeds:
        try:
            play_checked(oddities(seed), seed, save_every=10)
        except TriggerLoop:
            loops += 1
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    assert loops <= len(seeds) // 20
