from functools import cache

import pytest

from game.content.library import load_library
from game.content.rule_switches import with_optional_rules
from game.rules.abilities.activated import UseAbility
from game.rules.abilities.choices import PickOption
from game.rules.core.events import EventDrawn, Spawned
from game.rules.core.state import NEUTRAL, KarmaTokens
from game.rules.optional.karma import AwardKarma
from game.rules.turn.activation import ChooseAction
from tests.support.cards import at, card, setup_of
from tests.support.script import Script

library = cache(load_library)
TESTER = "{name: Ponder, use: action, do: {test: int, failure: {damage: 1, ignores_armour: true}}}"


def battle(good=0, bad=0, rule="karma", ann=None, bob=None, friends=None, **scenario):
    south = {"ann": at(10, 10, **ann or {}), **(friends or {})}
    north = {"bob": at(10, 16, **bob or {}), "dan": at(40, 40)}
    plain = setup_of(south, north, deploy="red", **scenario)
    setup = with_optional_rules(plain, [rule], library().cards, library().rules, overseer=0)
    game = Script(setup=setup)
    game.state.karma = KarmaTokens(good, bad), KarmaTokens()
    return game


def spend(game, name, target=None, pick=None, **faces):
    key = next(power.key for power in game.ann.profile.activated if power.name == name)
    game.act(UseAbility, game.ann, faces, "free", ability=key, target=target and target.id)
    if pick:
        game.do(PickOption(game.waiting.names(game.state).index(pick)))


def held(game):
    return game.state.karma[0].good, game.state.karma[0].bad


@pytest.mark.parametrize(("rule", "tokens"), [("karma", 4), ("overseer", 2)])
def test_the_bowl_holds_two_of_each_per_player_and_is_topped_up(rule, tokens):
    game = battle(rule=rule)
    assert game.state.bowl == KarmaTokens(tokens, tokens)
    game.state.bowl = KarmaTokens(0, 1)
    game.end_round()
    assert game.state.bowl == KarmaTokens(tokens, tokens)


def test_healing_a_friend_earns_good_karma_while_the_bowl_has_any():
    medic = "{use: action, target: friends, do: {heal: 1}}"
    game = battle(ann={"abilities": medic}, friends={"cal": at(12, 10)})
    game.cal.damage, game.state.bowl = 2, KarmaTokens(1, 4)
    game.use(game.ann, game.cal)
    game.use(game.ann, game.cal)
    assert (held(game), game.state.bowl.good) == ((1, 0), 0)


@pytest.mark.parametrize(
    ("terrain", "good"),
    [([], 1), ("{kind: wall, points: [[0, 12], [48, 12], [48, 13], [0, 13]]}", 0)],
)
def test_taking_an_objective_under_fire_earns_good_karma(terrain, good):
    game = battle(objectives="{kind: hold, at: [10, 9]}", terrain=terrain)
    game.end_round()
    assert held(game) == (good, 0)


def test_catching_a_friend_in_a_blast_earns_bad_karma():
    game = battle(ann={"weapons": "grenade"}, friends={"cal": at(12, 16)})
    game.shoot(game.ann, game.bob, skill=2, armour=[4, 4])
    assert held(game) == (0, 1)


@pytest.mark.parametrize(("victim", "bad"), [("stunned", 1), ("neutral", 1), ("plain", 0)])
def test_removing_a_stunned_or_neutral_model_earns_bad_karma(victim, bad):
    daze = "{when: battle_starts, do: {inflict: stunned}}" if victim == "stunned" else []
    game = battle(bob={"end": 1, "abilities": daze}, creatures={"rat": at(15, 10, end=1)})
    game.shoot(game.ann, game.rat if victim == "neutral" else game.bob, skill=2, armour=4)
    assert held(game) == (0, bad)


def test_a_perk_can_grant_karma():
    game = battle(ann={"gear": card(abilities="{when: activates, do: {karma: bad}}")})
    game.activate(game.ann)
    assert held(game) == (0, 1)


def test_a_player_can_hand_the_other_a_token_but_not_the_overseer():
    game = battle()
    asked = game.waiting
    game.do(AwardKarma(1, "good"))
    assert (held(game), game.waiting) == ((1, 0), asked)
    assert "two players" in battle(rule="overseer").why_not(AwardKarma(1, "good"))


def test_karma_never_holds_up_an_activation():
    game = battle(good=3, bad=3)
    game.move(game.ann, (11, 10))
    game.move(game.ann, (12, 10))
    assert not isinstance(game.waiting, ChooseAction)


def test_a_spend_needs_its_kind_and_leaves_the_game():
    game = battle(good=1, bad=2)
    game.activate(game.ann)
    offered = {game.ann.profile.powers[use.ability].name for use in game.choices(UseAbility)}
    assert {"Twist the knife", "Fortune's favour"} <= offered and "A friend in need" not in offered
    spend(game, "Lucky break")
    assert (game.state.karma[0], game.state.bowl) == (KarmaTokens(1, 1, spent=1), KarmaTokens(4, 4))


@pytest.mark.parametrize(
    ("name", "good", "bad", "bonus"),
    [("Spite", 0, 1, 2), ("Payback", 1, 0, 2), ("Devil's own luck", 0, 3, 3)],
)
def test_a_bonus_on_one_attack(name, good, bad, bonus):
    game = battle(good, bad)
    game.bob.has_wounded = True
    spend(game, name)
    game.shoot(game.ann, game.bob, skill="X")
    assert (game.needed, held(game)) == (5 + bonus, (0, 0))
    game.shoot(game.ann, game.bob, skill="X")
    assert game.needed == 5


def test_payback_waits_for_a_model_that_has_done_harm():
    game = battle(good=1)
    spend(game, "Payback")
    game.shoot(game.ann, game.bob, skill="X")
    assert game.needed == 5 and game.ann.profile.conditions


def test_a_special_icon_waits_for_a_hit():
    game = battle(bad=1)
    spend(game, "Cruel touch", pick="Bottle")
    game.shoot(game.ann, game.bob, skill="X")
    game.shoot(game.ann, game.bob, skill=2, armour=4)
    assert game.attack.stats.icons.bottle == 1 and not game.ann.profile.conditions


@pytest.mark.parametrize(
    ("rule", "name"), [("karma", "Twist the knife"), ("overseer", "Heavy hand")]
)
def test_an_extra_damage_die(rule, name):
    game = battle(bad=2, rule=rule)
    spend(game, name)
    game.shoot(game.ann, game.bob, skill=2, damage="2 damage", armour=4)
    assert game.bob.damage == 4


def test_a_star_on_a_passed_test_buys_an_ap():
    game = battle(good=1, ann={"abilities": TESTER})
    spend(game, "Flourish")
    game.use(game.ann, skill=2)
    assert game.ap == 1


def test_luck_on_a_test_is_not_for_attacks():
    game = battle(good=1, ann={"abilities": TESTER})
    spend(game, "Lucky break")
    game.shoot(game.ann, game.bob, skill="X")
    assert game.needed == 5
    game.use(game.ann, skill=8)
    assert (game.needed, game.ann.damage, game.ann.profile.conditions) == (8, 0, ())


@pytest.mark.parametrize(
    ("name", "cost", "needed"), [("Try again", 2, 5), ("Fortune's favour", 3, 8)]
)
def test_rerolling_one_failed_test(name, cost, needed):
    game = battle(good=cost, ann={"abilities": TESTER})
    spend(game, name)
    game.use(game.ann, skill=["X", needed])
    assert (game.needed, game.ann.damage, held(game)) == (needed, 0, (0, 0))
    game.use(game.ann, skill="X")
    assert game.ann.damage == 1


def test_drawing_a_common_item():
    game = battle(bad=1)
    spend(game, "Lucky find", draw=1)
    assert game.ann.profile.loadout.gear == ("tinned-peaches",)


def test_using_a_spent_ability_again():
    game = battle(bad=1, ann={"abilities": "{use: free, limit: {per: battle}, do: {gain_ap: 1}}"})
    game.use(game.ann)
    spend(game, "Second wind")
    game.use(game.ann)
    assert game.ap == 2


def test_healing_one():
    game = battle(good=2)
    game.ann.damage = 2
    spend(game, "Kindness repaid", game.ann)
    assert game.ann.damage == 1


def test_a_friendly_stranger_joins_at_home():
    game = battle(good=2)
    spend(game, "A friend in need")
    assert (game.kindstranger.side, game.kindstranger.base.centre) == (0, (24, 3))


def test_a_stranger_with_loot_drops_it():
    game = battle(bad=2, sites=[(16, 10)])
    spend(game, "Easy prey", site=0)
    assert game.ladenstranger.side == NEUTRAL
    game.shoot(game.ann, game.ladenstranger, skill=2, armour=4)
    assert [marker.holds.item for marker in game.state.markers] == ["clot-shot", "hot-loads"]


def test_switching_off_an_enemy_ability():
    tricks = "[{name: Blur, modify: {enemy_skill: -2}}, {name: Hide, modify: {enemy_skill: -1}}]"
    game = battle(bad=3, bob={"abilities": tricks})
    spend(game, "Jinx", game.bob, pick="Blur")
    game.shoot(game.ann, game.bob, skill="X")
    assert game.needed == 4


@pytest.mark.parametrize(
    ("name", "pick", "gear"),
    [
        ("Borrowed knack", "Sure-Footed", "sure-footed"),
        ("Another life", "Quick Feet", "quick-feet"),
    ],
)
def test_borrowing_a_perk_or_a_trait(name, pick, gear):
    game = battle(good=3)
    spend(game, name, pick=pick)
    assert game.ann.profile.loadout.gear == (gear,)


def test_one_dodge_counts_double():
    game = battle(good=3, ann={"has": "luck"})
    spend(game, "Charmed life", game.ann)
    game.shoot(game.bob, game.ann, skill=2)
    game.luck()
    assert game.ann.damage == 0 and not game.dice
    game.shoot(game.bob, game.ann, skill=2)
    assert game.dice == ["armour"]


def test_the_overseer_pays_the_scarcer_kind_first_up_to_its_limit():
    game = battle(rule="overseer", overseer_limit=3)
    game.state.bowl = KarmaTokens(2, 0)
    spend(game, "Thumb on the scale")
    assert game.state.bowl == KarmaTokens(2, 2)
    names = {game.ann.profile.powers[use.ability].name for use in game.choices(UseAbility)}
    assert names == {"Reinforcements: Ann"}
    game.shoot(game.ann, game.bob, skill="X")
    assert game.needed == 7


@pytest.mark.parametrize(("face", "conditions"), [(2, ()), ("X", ("poisoned",))])
def test_the_overseer_s_condition_is_resisted_by_a_test(face, conditions):
    game = battle(rule="overseer")
    spend(game, "Dirty trick", pick="Poison")
    game.shoot(game.ann, game.bob, skill=[2, face], armour=4)
    assert (game.bob.profile.conditions, game.ann.profile.conditions) == (conditions, ())


def test_the_overseer_s_event():
    game = battle(rule="overseer")
    spend(game, "Turn of events", draw=0)
    assert game.events(EventDrawn) == [EventDrawn("dust-storm")]


def test_the_overseer_brings_a_model_back_with_one_health_and_one_action():
    game = battle(rule="overseer", friends={"cal": at(13, 16, end=2)})
    game.shoot(game.bob, game.cal, skill=2, armour=4)
    spend(game, "Not dead yet")
    game.activate(game.cal)
    assert (game.cal.health_left, game.state.active.actions) == (1, 1)


def test_the_overseer_puts_one_enemy_test_at_minus_two():
    game = battle(rule="overseer", bob={"abilities": TESTER})
    spend(game, "Bad omen", game.bob)
    game.use(game.bob, skill=2)
    assert (game.needed, game.bob.profile.conditions) == (3, ())


@pytest.mark.parametrize(
    ("keys", "models", "tokens"), [({"level": 3}, 1, 3), ({"rank": "minion"}, 2, 1)]
)
def test_reinforcements_cost_a_token_a_level_or_one_for_two_minions(keys, models, tokens):
    game = battle(rule="overseer", ann=keys)
    spend(game, "Reinforcements: Ann")
    assert (len(game.events(Spawned)), game.state.karma[0].spent) == (models, tokens)
