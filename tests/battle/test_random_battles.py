"""Seeded battles with every invariant checked at every step."""

from random import Random

import pytest

from game.content.rule_switches import with_optional_rules
from game.rules.core.events import Scored
from game.rules.core.measuring import place_model
from tests.support import invariants
from tests.support.cards import at, box, setup_of
from tests.support.invariants import play_checked
from tests.support.script import Duel
from tests.support.setups import SHIPPED, built_in, crossroads, generated, shipped

PAIRS = [("random", "random"), ("random", "rookie"), ("veteran", "random"), ("rookie", "veteran")]


def play(setup, seed):
    try:
        play_checked(setup, seed, PAIRS[seed % len(PAIRS)])
    except Exception as error:
        error.add_note(f"seed {seed} of {setup.scenario.name}")
        raise


def test_the_example(scale):
    for seed in range(scale(2, 100)):
        play(crossroads(), seed)


@pytest.mark.parametrize("name", SHIPPED)
def test_the_box(scale, name):
    first = SHIPPED.index(name)
    for seed in range(first, first + scale(1, 40)):
        play(shipped(name), seed)


def test_generated_tables_and_mustered_forces(scale):
    for seed in range(scale(4, 400)):
        play(generated(seed), seed)


def test_the_optional_rules(scale):
    library = built_in()
    for seed in range(scale(4, 200)):
        radiation = Random(seed).choice(["damage", "sickness", "poisoning", "dose"])
        names = ["zones", radiation, "overseer" if seed % 3 else "karma", "breaking"]
        plain = generated(seed)
        scenario = plain.scenario.model_copy(update={"wounds": True})
        setup = plain.model_copy(update={"scenario": scenario})
        play(with_optional_rules(setup, names, library.cards, library.rules), seed)


def test_the_tabletop_rulings(scale):
    library = built_in()
    for seed in range(scale(4, 200)):
        for plain in generated(seed), brawl():
            play(with_optional_rules(plain, ["tabletop"], library.cards, library.rules), seed)


def brawl():
    """Everything that interrupts a move, on a table too small to avoid it."""
    rough = """
        - {when: hits, do: {to: other, push: orange}}
        - {when: is_wounded, limit: {per: round}, do: {act: [move, attack]}}
        - {when: activation_ends, do: {prepare: true}}
    """
    skills = "{health: end, melee: str, pistol: per, throw: per, search: int, battle_cry: str}"
    fighter = {"skills": skills, "weapons": ["pistol", "club", "grenade"], "abilities": rough}
    south, north = (
        {
            f"{side}{n}": at(2 + 2.5 * n, y, heroic=n == 0, base=25 + 8 * n, **fighter)
            for n in range(4)
        }
        for side, y in (("s", 2), ("n", 10))
    )
    terrain = [
        box("platform", 1, 4.5, 5, 7.5, height="yellow", ladder=True),
        box("platform", 5, 4.5, 7.5, 7.5, height="orange"),
        box("door", 9, 5, 9.3, 7, name="Gate"),
        box("barricade", 8, 8, 11, 8.3),
        box("pit", 10.5, 4, 12, 6),
    ]
    return setup_of(
        south,
        north,
        table="{width: 12, depth: 12}",
        rounds=4,
        terrain=terrain,
        creatures={"rat": at(3, 6, weapons="club")},
        markers="[{at: [6, 3.5]}, {at: [6, 8.5]}, {at: [8.2, 4], opens: Gate}]",
        finds="[{trap: {inflict: burning}}, {trap: {damage: 3}, objective: true}]",
        objectives="[{kind: carry, to: {edge: west, depth: 2}}, {kind: hold, at: [6, 6]}]",
    )


def test_a_brawl_on_the_roofs(scale):
    setup = brawl()
    for seed in range(scale(3, 200)):
        play(setup, seed)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda game: place_model(game.state, game.target, game.attacker.base), "overlaps"),
        (
            lambda game: place_model(game.state, game.target, game.target.base.at((20, 20))),
            "cannot stand",
        ),
        (lambda game: setattr(game.target, "engaged", (0,)), "stale"),
        (lambda game: setattr(game.target, "damage", 10), "should have fallen"),
    ],
)
def test_the_invariants_notice_a_spoiled_position(spoil, complaint):
    game = Duel(terrain=[box("wall", 20.2, 18, 22, 22)])
    invariants.check_position(game.state)
    spoil(game)
    with pytest.raises(AssertionError, match=complaint):
        invariants.check_position(game.state)


def test_the_ledger_notices_points_that_the_state_lacks():
    game = Duel()
    with pytest.raises(AssertionError):
        invariants.Ledger().check(game.state, [*game.log, Scored(0, 1, "nothing", ())])
