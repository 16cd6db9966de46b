"""The estimate, which must never charge less for a better card."""

from random import Random

import pytest

from game.content.errors import BadInput
from game.content.library import load_library
from game.content.schema.abilities import Ability
from game.content.schema.cards import ArmourRating
from game.content.schema.words import step_stick
from game.lab.estimate import estimate, estimated_cost
from game.lab.estimate.formula import fitted
from game.lab.experiments.subject import Subject

BOONS = [
    {"modify": {"skill": 1}},
    {"modify": {"health": 1}},
    {"modify": {"actions": 1}},
    {"modify": {"damage": 1}, "if": {"range": "long"}},
    {"modify": {"enemy_skill": -1}},
    {"modify": {"cover": 1}, "aura": True},
    {"modify": {"skill": -1}, "aura": {"who": "enemies", "within": "red"}},
    {"when": "activation_ends", "do": {"act": "move"}},
    {"when": "hits", "do": {"to": "other", "inflict": "stunned"}},
    {"use": "free", "do": [{"heal": 1}, {"remove": True}]},
]


def improved(card, rng):
    """The card with one thing made better."""
    ways = [
        {
            "abilities": (
                *card.abilities,
                Ability.model_validate({"name": "Boon", **rng.choice(BOONS)}),
            )
        }
    ]
    if hasattr(card, "special"):
        name = rng.choice(sorted(card.special))
        ways.append({"special": card.special | {name: card.special[name] + 1}})
        ways.append({"armour": card.armour | {"energy": ArmourRating.model_validate("4+1")}})
        ways += [{"move": step_stick(card.move, 1)}] if not card.is_fixed else []
    if hasattr(card, "damage"):
        ways.append({"damage": card.damage + 1})
        ways += [{"uses": card.uses + 1}] if card.uses else []
        for name in ("short", "long"):
            if band := getattr(card, name):
                for change in (
                    {"stick": step_stick(band.stick, 1)},
                    {"dice": (*band.dice, "special")},
                ):
                    ways.append({name: band.model_copy(update=change)})
    return card.model_copy(update=rng.choice(ways))


def cost_as(library, section, name, card):
    cards = library.cards
    cards = cards.model_copy(update={section: getattr(cards, section) | {name: card}})
    return estimated_cost(Subject(section, name, cards, library.rules))


def test_no_weight_is_negative():
    assert min(fitted().weights.values()) >= 0


@pytest.mark.parametrize("section", ["units", "weapons", "gear", "leaders"])
def test_a_card_that_is_better_in_every_way_never_costs_less(section, scale):
    library, rng = load_library(), Random(section)
    cards = {n: c for n, c in getattr(library.cards, section).items() if "integral" not in c.tags}
    for name in rng.choices(sorted(cards), k=scale(4, 200)):
        card, cost = cards[name], cost_as(library, section, name, cards[name])
        for _ in range(2):
            card = improved(card, rng)
            cost, before = cost_as(library, section, "better", card), cost
            assert cost >= before - 1e-6, (name, card)


@pytest.fixture
def mine(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text(
        """
        units:
          dear: {extends: fence-watcher, cost: 900}
          kiter:
            extends: fence-watcher
            abilities: [{name: Fade, when: activation_ends, do: {act: move}}]
          stander: {extends: kiter, abilities: []}
        weapons:
          line-thrower:
            extends: pipe-carbine
            short: {stick: green, dice: [reduction, special]}
            effects: [{cost: star, do: {boost: {cannot: [move, charge]}, lasts: {activations: 1}}}]
        gear:
          orphan: {name: Orphan, kind: perk, cost: 1, faction: nobody}
        """,
        encoding="utf-8",
    )
    return load_library([file])


def test_the_printed_cost_plays_no_part_and_the_original_is_nearest(mine):
    copy = estimate(mine, "dear")
    assert copy.cost == estimate(mine, "fence-watcher").cost
    assert copy.low < copy.cost < copy.high
    assert copy.nearest[0].id == "fence-watcher"
    assert copy.suggested == round(copy.cost) - mine.cards.weapons["hunting-rifle"].cost


def test_a_free_move_and_more_dice_cost_more(mine):
    assert estimate(mine, "kiter").cost > estimate(mine, "stander").cost
    assert estimate(mine, "line-thrower").cost >= estimate(mine, "pipe-carbine").cost


def test_a_card_that_nobody_can_take_has_no_estimate(mine):
    with pytest.raises(BadInput, match="can take Orphan"):
        estimate(mine, "orphan")
