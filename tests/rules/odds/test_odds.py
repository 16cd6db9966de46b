"""The odds that are shown are the odds that are rolled."""

import icepool
import pytest

from game.rules.attacks import Fight, Shoot, Throw
from game.rules.odds import risk_if_hit, risks
from tests.support.cards import at, box, card, weapon
from tests.support.every_roll import assert_rolled_as_shown, every_way


def gun(*dice, **keys):
    return weapon(short={"stick": "black", "dice": dice}, **keys)


def suit(bonus):
    return card(
        kind="power_armour", durability=2, armour="{physical: 2+1}", abilities={"modify": bonus}
    )


FENCE = box("barricade", 5, 13, 15, 13.5)
SPECIALS = "[{cost: [star, bottle], damage: 2}, {cost: bottle, reduction: 1, repeat: true}]"
CROWD = {
    "friends": {"pal": at(11, 16, armour=1, end=2)},
    "enemies": {"thug": at(9, 16, armour="2+1"), "lookout": at(10, 17)},
}
SHOTS = {
    "plain": {},
    "dice and armour": {"weapon": gun("damage", "accuracy"), "target_armour": 2},
    "reduction and cover": {"weapon": gun("reduction"), "target_armour": 3, "terrain": [FENCE]},
    "plus one": {"weapon": gun("damage", "reduction"), "target_armour": "3+1"},
    "immune": {"weapon": gun("damage"), "target_armour": "immune"},
    "no base damage": {"weapon": gun("damage", damage=0)},
    "fixed icons": {"attacker_abilities": "{modify: {icons: [accuracy, damage], damage: -3}}"},
    "damage taken": {"target_abilities": "{modify: {damage_taken: 1}}", "target_armour": 2},
    "special effects": {"weapon": gun("special", "special", effects=SPECIALS), "target_armour": 3},
    "into a fight": {"weapon": gun("damage"), "terrain": [FENCE], **CROWD},
    "radiation": {"weapon": gun("damage", type="radiation"), "target_gear": suit({"move": 1})},
    "power armour": {"weapon": gun("damage", damage=4), "target_gear": suit({"move": 1})},
    "power armour that gave Health": {
        "weapon": gun("damage", damage=4),
        "target_gear": suit({"health": 2}),
    },
    "blast among walls": {
        "weapon": weapon("grenade", dice="accuracy"),
        "terrain": [box("wall", 11, 14, 11.3, 19), box("wall", 5, 18.5, 11, 19)],
        "friends": {"pal": at(6, 14, armour=1)},
        "enemies": {"sheltered": at(12, 16)},
    },
    "blast with special effects": {
        "weapon": weapon("grenade", dice="special", effects=SPECIALS),
        "target_armour": 2,
    },
    "blast off a roof": {
        "weapon": "grenade",
        "terrain": [box("platform", 8, 15, 12, 17, height="orange")],
        "enemies": {"below": at(14, 16)},
    },
}


def wounded(duel, **keys):
    fight = duel(target_end=4, **keys)
    fight.target.damage = 1
    fight.activate(fight.attacker)
    return fight


@pytest.mark.parametrize("case", SHOTS)
def test_every_face_of_a_shot(duel, case):
    fight = wounded(duel, **SHOTS[case])
    assert_rolled_as_shown(fight, Shoot(model=0, weapon=0, target=fight.target.id))


@pytest.mark.parametrize("crowd", [{}, CROWD], ids=["alone", "into a fight"])
def test_every_face_of_a_critical(duel, crowd):
    armed = gun(
        "reduction", critical="{points: 1, damage: 1, dice: [damage, special]}", effects=SPECIALS
    )
    fight = wounded(duel, weapon=armed, attacker_has="criticals", target_armour=2, **crowd)
    fight.attacker.cp = {0: 1}
    assert_rolled_as_shown(fight, Shoot(model=0, weapon=0, target=fight.target.id, critical=True))


@pytest.mark.parametrize("slot", [0, 1, 2], ids=["gun", "club", "improvised"])
def test_every_face_of_a_fight_after_a_charge(duel, slot):
    fight = wounded(duel, attacker_str=7, target_armour=1)
    fight.charge(bonus="damage")
    assert_rolled_as_shown(fight, Fight(model=0, weapon=slot, target=fight.target.id))


def test_every_face_of_a_throw_at_the_ground_by_the_table_edge(duel):
    fight = wounded(duel, weapon="grenade", enemies={"thug": at(1, 12)}, attacker_throw="black")
    assert_rolled_as_shown(fight, Throw(model=0, weapon=0, at=(1.0, 14.0)))


@pytest.mark.parametrize(
    "keys",
    [
        {"weapon": gun("special", effects="{cost: bottle, repeat: true, do: {damage: 2}}")},
        {"weapon": gun("special", effects="{cost: star, do: {damage: 1, ignores_armour: true}}")},
        {"attacker_abilities": "{when: hits, do: {damage: 2, type: energy, to: other}}"},
    ],
)
def test_every_face_of_a_shot_whose_effects_deal_more_damage(duel, keys):
    fight = duel(target_armour=2, **keys)
    fight.activate(fight.attacker)
    assert_rolled_as_shown(fight, Shoot(model=0, weapon=0, target=fight.target.id))


def test_the_chance_of_a_special_effect(duel):
    fight = wounded(
        duel, weapon=gun("special", "damage", effects="{cost: bottle, do: {inflict: frozen}}")
    )
    shot = Shoot(model=0, weapon=0, target=1)
    ways = every_way(fight.state, shot.perform)
    rolled = sum(
        chance for chance, _, state in ways if state.result.success and state.result.icons.bottle
    )
    assert risks(fight.state, shot.aimed(fight.state))[0].odds.effects == pytest.approx((rolled,))


def test_the_stakes_of_luck_are_those_of_the_icons_already_rolled(duel):
    fight = wounded(duel, weapon=gun("damage"), target_armour=1, target_has="luck")
    fight.shoot(skill=5, damage="damage")
    risk = risk_if_hit(fight.state, fight.attack, fight.state.result.icons)
    assert risk.odds.damage == pytest.approx((0, 0, 1 / 3, 2 / 3))
    assert risk.kill == pytest.approx(2 / 3)


def icon_die(*faces):
    """Faces as (damage, accuracy, reduction, how many), typed in from the rulebook."""
    return icepool.Die([icepool.Vector(face[:3]) for face in faces], times=[f[3] for f in faces])


SKILL = icepool.Die([1] * 5 + [2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 9, 10] + [99] * 3)
ARMOUR = icepool.Die({1: 4, 2: 3, 3: 3, 4: 2})
EFFECT = {
    "damage": icon_die((1, 0, 0, 5), (2, 0, 0, 1), (0, 0, 1, 1), (0, 1, 0, 1), (0, 0, 0, 4)),
    "accuracy": icon_die(
        (0, 1, 0, 4), (0, 2, 0, 2), (0, 3, 0, 1), (0, 0, 1, 2), (1, 0, 0, 2), (0, 0, 0, 1)
    ),
    "reduction": icon_die((0, 0, 1, 5), (0, 0, 2, 1), (0, 1, 0, 2), (1, 0, 0, 1), (0, 0, 0, 3)),
}


@pytest.mark.parametrize(
    ("skill", "rating", "strong"), [(1, 0, 0), (5, 2, 0), (8, 4, 1), (12, 3, 1)]
)
@pytest.mark.parametrize(
    "dice",
    [
        [],
        ["damage"] * 4,
        ["accuracy", "accuracy", "reduction"],
        ["damage", "accuracy", "reduction"],
    ],
    ids=str,
)
def test_icepool_agrees(duel, dice, skill, rating, strong):
    def through(face, icons, armour):
        damage, accuracy, reduction = icons
        blocked = armour * (armour <= rating - reduction) + strong
        return max(2 + damage - blocked, 0) if face - accuracy <= skill else 0

    icons = sum((EFFECT[name] for name in dice), icon_die((0, 0, 0, 1)))
    expected = icepool.map(through, SKILL, icons, ARMOUR, star=False)
    armour = f"{rating}+1" if strong else rating
    fight = duel(weapon=gun(*dice), attacker_per=skill, target_armour=armour)
    fight.shoot()
    chances = [float(expected.probability(n)) for n in range(expected.max_outcome() + 1)]
    assert list(risks(fight.state, fight.attack)[0].odds.damage) == pytest.approx(chances)
