"""Any card that the schema accepts can be played: words combined at random, with the invariants."""

from random import Random

from game.rules.abilities.triggers import TriggerLoop
from tests.support.cards import UNIT, at, box, card, setup_of, weapon
from tests.support.invariants import play_checked
from tests.support.random_cards import CARDS, ability, effect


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
        cards=CARDS,
        table="{width: 12, depth: 12}",
        rounds=3,
        tabletop=seed % 2 == 1,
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
