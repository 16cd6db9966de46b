"""Every word of an `if`, a filter and a selector."""

import pytest

from game.content.schema.abilities import Filter, Proviso, Selector
from game.rules.abilities.selectors import matches, select
from game.rules.attacks import Shoot
from game.rules.core.events import SkillRolled
from game.rules.core.situation import Situation
from tests.support.cards import at, box, card, read, weapon
from tests.support.script import Script


def nothing(fight):
    pass


def damaged(amount):
    return lambda fight: setattr(fight.attacker, "damage", amount)


def irradiated(fight):
    fight.attacker.radiation = 1


def walk(fight):
    fight.move(fight.attacker, (10, 9))


def walk_last_round(fight):
    walk(fight)
    fight.end_round()


def use_up(fight):
    fight.use(fight.attacker)


ONE_SHOT = {"attacker_abilities": "{use: free, limit: {per: battle}, do: {heal: 1}}"}
ALLEY = {"zones": [{"type": "close", "points": [(5, 5), (15, 5), (15, 12), (5, 12)]}]}
HOLD = {"objectives": "[{kind: hold, at: [10, 12]}]"}
BURNING = {"attacker_abilities": "{when: battle_starts, do: {inflict: burning}}"}
FILTERS = [
    ("{body: [ghoul, robot]}", {"attacker_body": "robot"}, nothing),
    ("{faction: order}", {"attacker_faction": "order"}, nothing),
    ("{rank: boss}", {"attacker_rank": "boss"}, nothing),
    ("{tags: [big, old]}", {"attacker_tags": ["old", "odd"]}, nothing),
    ("{condition: burning}", BURNING, nothing),
    ("{wounded: true}", {}, damaged(1)),
    ("{wounded: true}", {}, irradiated),
    ("{half_health: true}", {}, damaged(5)),
    ("{engaged: true}", {"gap": 0}, nothing),
    ("{moved: true}", {}, walk),
    ("{moved: true}", {}, lambda fight: fight.charge()),
    ("{prepared: true}", {}, lambda fight: fight.prepare(fight.attacker)),
    ("{elevated: true}", {"terrain": [box("platform", 8, 8, 12, 12, height="red")]}, nothing),
    ("{on_objective: true}", HOLD, nothing),
    ("{leader: true}", {"attacker_leader": card()}, nothing),
    ("{tags: sealed}", {"attacker_gear": card(tags="sealed")}, nothing),
    ("{lucky: true}", {"attacker_has": "luck"}, nothing),
    ("{has_wounded: true}", {}, lambda fight: fight.shoot(skill=2, armour=1)),
    ("{has_ability: true}", ONE_SHOT, nothing),
    ("{spent: true}", ONE_SHOT, use_up),
    ("{zone: close}", ALLEY, nothing),
    ("{unique: true}", {"attacker_unique": True}, nothing),
    ("{heroic: true}", {"attacker_heroic": True}, nothing),
    ("{base: {at_least: 40}}", {"attacker_base": 40}, nothing),
    ("{level: 7}", {"attacker_level": 7}, nothing),
    ("{special: {str: {at_least: 6}}}", {"attacker_str": 6}, nothing),
    ("{armour: {physical: 3}}", {"attacker_armour": 3}, nothing),
    ("{unless: {skills: rifle}}", {"attacker_skills": "{health: end, pistol: per}"}, nothing),
    ("{has: luck}", {"attacker_has": "luck"}, nothing),
    ("{gear_kind: perk}", {"attacker_gear": card()}, nothing),
    ("{weapons: rifle}", {"weapon": "rifle"}, nothing),
    ("{weapon_tags: laser}", {"weapon": weapon(tags="laser")}, nothing),
    ("{cost: {at_least: 11}}", {"attacker_gear": card(cost=1)}, nothing),
    ("{radiation: 1}", {}, irradiated),
    ("{health: {at_most: 9}}", {}, damaged(1)),
    ("{activated: true}", {}, walk),
    ("{near: {who: enemies, within: yellow}}", {"gap": 4}, nothing),
]


def fits(fight, written):
    return matches(fight.state, fight.attacker, Filter.model_validate(read(written)))


@pytest.mark.parametrize(("written", "keys", "play"), FILTERS)
def test_a_filter_tells_a_model_from_a_plain_one(duel, written, keys, play):
    fight = duel(**keys)
    play(fight)
    assert fits(fight, written)
    assert not fits(duel(), written)
    if "true" in written:
        opposite = written.replace("true", "false")
        assert (fits(fight, opposite), fits(duel(), opposite)) == (False, True)


@pytest.mark.parametrize(
    ("written", "play"),
    [
        ("{half_health: true}", damaged(4)),
        ("{moved: true}", walk_last_round),
        ("{wounded: true, engaged: true}", damaged(1)),
    ],
)
def test_near_misses_of_a_filter(duel, written, play):
    fight = duel()
    play(fight)
    assert not fits(fight, written)


def test_a_filter_finds_a_unit_or_a_gear_card_by_its_id(duel):
    fight = duel(attacker_gear=card())
    profile = fight.attacker.profile
    for asked in Filter(unit=profile.loadout.unit), Filter(gear=profile.loadout.gear):
        assert [matches(fight.state, model, asked) for model in fight.state.models] == [True, False]


def test_only_a_creature_of_no_side_is_neutral(duel):
    fight = duel(creatures={"rat": at(30, 30)})
    found = [matches(fight.state, model, Filter(neutral=True)) for model in fight.state.models]
    assert found == [False, False, True]


def shoot(fight):
    fight.shoot(skill=9)


def club(fight):
    fight.fight(skill=9)


def quick_shot(fight):
    fight.shoot(skill="X+AP")
    fight.shoot(pace="quick", skill=9)


def reacting_shot(fight):
    fight.prepare(fight.attacker)
    fight.move(fight.target, (10, 17))
    fight.shoot(pace="reaction", skill=9)


def charge_and_club(fight):
    fight.charge()
    fight.fight(skill=9, damage="blank")


def critical_shot(fight):
    fight.attacker.cp = {0: 3}
    fight.shoot(critical=True)


def shoot_next_round(fight):
    fight.end_round()
    shoot(fight)


def avenge(fight):
    fight.shoot(fight.target, fight.pal, skill=2, armour=1)
    shoot(fight)


PROVISOS = [
    ("{casualties: true}", {"friends": {"pal": at(14, 10, end=1)}}, avenge),
    ("{attribute: str}", {"gap": 0}, club),
    ("{skill: [rifle, heavy]}", {"weapon": "rifle"}, shoot),
    ("{attack: fight}", {"gap": 0}, club),
    ("{range: long}", {"weapon": "rifle", "gap": 7}, shoot),
    ("{damage_type: energy}", {"weapon": weapon(type="energy")}, shoot),
    ("{weapon_tags: laser}", {"weapon": weapon(tags="laser")}, shoot),
    ("{quick: true}", {"attacker_ap_icons": "attack"}, quick_shot),
    ("{quick: true}", {}, reacting_shot),
    ("{reaction: true}", {}, reacting_shot),
    ("{charging: true}", {}, charge_and_club),
    ("{critical: true}", {"attacker_has": "criticals"}, critical_shot),
    ("{cover: true}", {"terrain": [box("thicket", 5, 13, 15, 14)]}, shoot),
    ("{from_round: 2}", {}, shoot_next_round),
    ("{behind: true}", {"objectives": "[{kind: hold, at: [10, 16]}]"}, shoot_next_round),
    ("{self: {body: ghoul}}", {"attacker_body": "ghoul"}, shoot),
    ("{other: {body: ghoul}}", {"target_body": "ghoul"}, shoot),
    ("{other_within: yellow}", {"gap": 4}, shoot),
    ("{outnumbered: true}", {"enemies": {"foe": at(30, 30)}}, shoot),
    ("{other_has_more: agi}", {"target_agi": 6}, shoot),
    ("{other_has_less: health}", {"target_end": 9}, shoot),
    ("{any_of: [{skill: heavy}, {range: long}]}", {"weapon": "cannon"}, shoot),
    ("{unless: {skill: pistol}}", {"weapon": "rifle"}, shoot),
]


@pytest.mark.parametrize(("written", "keys", "play"), PROVISOS)
def test_an_if_tells_an_attack_from_a_plain_shot(duel, written, keys, play):
    ability = {"if": read(written), "modify": {"damage": 1}}
    for fight, act, damage in (
        (duel(attacker_abilities=ability, **keys), play, 3),
        (duel(attacker_abilities=ability), shoot, 2),
    ):
        act(fight)
        assert fight.attack.stats.damage == damage


def test_an_if_can_name_the_attribute_being_tested(duel):
    abilities = """
        - {if: {attribute: agi}, modify: {tests: 2}}
        - {use: action, do: [{test: agi}, {test: int}]}
    """
    fight = duel(attacker_abilities=abilities)
    fight.use(fight.attacker, skill=[2, 2])
    assert [event.result.value for event in fight.events(SkillRolled)] == [7, 5]


@pytest.mark.parametrize(("body", "damage"), [("robot", 1), ("human", 2)])
def test_in_a_defence_other_is_the_attacker(duel, body, damage):
    ability = "{if: {other: {body: robot}, skill: pistol}, modify: {damage_taken: -1}}"
    fight = duel(target_abilities=ability, attacker_body=body)
    fight.shoot(skill=2, armour=1)
    assert fight.target.damage == damage


def test_an_if_can_bar_one_kind_of_weapon(duel):
    braced = "{if: {skill: heavy, self: {moved: true}}, modify: {cannot: shoot}}"
    fight = duel(weapon=["cannon", "pistol"], attacker_abilities=braced)
    walk(fight)
    assert [shot.weapon for shot in fight.choices(Shoot)] == [1]


def test_a_weapon_that_cannot_shoot_leaves_the_models_other_weapons_alone(duel):
    braced = weapon("cannon", abilities="{if: {self: {moved: true}}, modify: {cannot: shoot}}")
    fight = duel(weapon=[braced, "pistol"])
    walk(fight)
    assert [shot.weapon for shot in fight.choices(Shoot)] == [1]


SELECTORS = [
    ("self", "me"),
    ("other", "foe"),
    ("friends", "far close hidden"),
    ("enemies", "foe robot"),
    ("everyone", "far close hidden foe robot"),
    ("{who: friends, and_self: true}", "me far close hidden"),
    ("{who: enemies, and_self: true}", "foe robot"),
    ("{who: everyone, within: touching}", "close"),
    ("{who: everyone, within: orange}", "close hidden"),
    ("{who: everyone, within: presence}", "close hidden foe"),
    ("{who: everyone, within: awareness}", "close hidden foe robot"),
    ("{who: other, within: orange}", ""),
    ("{who: enemies, of: other, within: orange}", "foe robot"),
    ("{who: friends, in_sight: true}", "far close"),
    ("{who: everyone, where: {body: robot}}", "robot"),
    ("{who: friends, nearest: 2}", "close hidden"),
    ("{who: friends, at_least: 3}", "far close hidden"),
    ("{who: friends, at_least: 4}", ""),
]


@pytest.mark.parametrize(("written", "names"), SELECTORS)
def test_whom_a_selector_finds(written, names):
    south = {"me": at(10, 10), "far": at(30, 10), "close": at(11, 10), "hidden": at(7, 10)}
    north = {"foe": at(10, 15), "robot": at(10, 17, body="robot")}
    game = Script(south, north, terrain=[box("wall", 8, 5, 9, 12)])
    selector = Selector.model_validate(read(written))
    found = select(game.state, game.me, selector, Situation(other=game.foe.id))
    assert [model.name.lower() for model in found] == names.split()


OF_MEMORY = "counters", "spent_actions", "last_action"


@pytest.mark.parametrize(
    ("schema", "written", "elsewhere"),
    [
        (Filter, [row[0] for row in FILTERS], {"neutral", "unit", "gear", "skills", *OF_MEMORY}),
        (Proviso, [row[0] for row in PROVISOS], {"same_target", "rolled", "gaining"}),
        (Selector, [row[0] for row in SELECTORS if "{" in row[0]], set()),
    ],
)
def test_every_word_is_tried(schema, written, elsewhere):
    assert elsewhere.union(*map(read, written)) == set(schema.model_fields)
