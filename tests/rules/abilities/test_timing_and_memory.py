"""Abilities that step in before harm, that auras give, that wear off, and that remember."""

from pathlib import Path

import pytest
from msgspec.json import decode
from pydantic import ValidationError

from game.ai.veteran import Veteran
from game.battle.narration import narrate
from game.content.library import load_library
from game.content.schema.abilities import Ability
from game.content.text.rules_text import card_lines
from game.rules.abilities.activated import UseAbility
from game.rules.abilities.triggers import AcceptAbility, OfferAbility
from game.rules.attacks import Shoot
from game.rules.core.events import CountersChanged, HarmPrevented, HarmRedirected
from game.rules.core.state import Decline
from game.rules.odds import risks
from game.rules.serialization import state_from, to_json
from game.rules.turn.reactions import Prepare, Reaction
from tests.support.cards import at, read, weapon
from tests.support.script import Duel

FILE = Path(__file__).parents[2] / "cards" / "timing-and-memory.yaml"
CARDS = read(FILE.read_text(encoding="utf-8"))
HIT, MISS = {"skill": 2, "armour": 4}, {"skill": "X"}
STUNNER = weapon(damage=0, abilities="{when: hits, do: {inflict: stunned, to: other}}")


def duel(weapon=None, **keys):
    return Duel(weapon, cards=CARDS, **keys)


def lines(game, kind):
    return [narrate(event, game.state) for event in game.events(kind)]


def reload(game):
    saved = to_json(game.state)
    game.state = state_from(decode(saved), game.setup)
    assert to_json(game.state) == saved


def shot_risks(game):
    game.activate(game.attacker)
    shot = Shoot(model=game.attacker.id, target=game.target.id, weapon=0)
    return {risk.victim: risk for risk in risks(game.state, shot.aimed(game.state))}


@pytest.mark.parametrize("heads", [True, False])
def test_a_flip_avoids_a_condition(heads):
    game = duel(STUNNER, target_gear="shrug")
    game.shoot(skill=2)
    reload(game)
    game.roll(flip=heads)
    assert game.target.profile.conditions == (() if heads else ("stunned",))
    assert lines(game, HarmPrevented) == ["Target avoids Stunned."] * heads


def test_the_odds_of_a_condition_count_the_flip():
    bare, shrugging = (
        shot_risks(duel(STUNNER, target_gear=gear))[1].conditions[0].chance
        for gear in ([], "shrug")
    )
    assert shrugging == pytest.approx(bare / 2)


def test_only_the_condition_that_is_named_is_avoided():
    game = duel(STUNNER, target_gear="damp-coat")
    game.shoot(skill=2)
    assert game.target.profile.conditions == ("stunned",)


@pytest.mark.parametrize(("x", "taken"), [(12, (0, 2)), (30, (2, 0))])
def test_a_friend_nearby_takes_the_damage(x, taken):
    game = duel(target_gear="entourage", enemies={"pal": at(x, 16)})
    assert (game.pal.id in shot_risks(game)) == bool(taken[1])
    game.shoot(**HIT)
    assert (game.target.damage, game.pal.damage) == taken


def test_two_models_do_not_pass_damage_back_and_forth():
    game = duel(target_gear="entourage", enemies={"pal": at(12, 16, gear="entourage")})
    game.shoot(**HIT)
    assert lines(game, HarmRedirected) == ["Pal suffers 2 damage in place of Target."]


@pytest.mark.parametrize(("answer", "taken"), [(AcceptAbility(), (0, 2)), (Decline(), (2, 0))])
def test_a_bodyguard_is_asked(answer, taken):
    game = duel(enemies={"pal": at(12, 16, gear="minder")})
    game.shoot(**HIT)
    assert isinstance(game.waiting, OfferAbility)
    reload(game)
    game.do(answer)
    assert (game.target.damage, game.pal.damage) == taken


@pytest.mark.parametrize(("dying", "answer"), [("target", AcceptAbility()), ("pal", Decline())])
def test_the_veteran_gives_the_damage_to_the_one_who_can_bear_it(dying, answer):
    game = duel(enemies={"pal": at(12, 16, gear="minder")})
    getattr(game, dying).damage = 8
    game.shoot(**HIT)
    assert Veteran().decide(game.state) == answer


def test_a_model_stays_with_one_health_once():
    game = duel(weapon(damage=5), target_gear="last-gasp", target_end=2)
    assert shot_risks(game)[1].kill == 0
    game.shoot(**HIT)
    assert (game.target.place, game.target.health_left) == ("table", 1)
    assert risks(game.state, game.attack)[0].kill > 0
    game.shoot(**HIT)
    assert game.target.place == "casualty"


def test_a_friend_can_avert_a_condition_and_a_removal():
    moments = "friend_would_gain_condition", "friend_would_be_removed"
    medic = at(12, 16, abilities=[{"when": when, "do": {"prevent": True}} for when in moments])
    game = duel(STUNNER | {"damage": 5}, target_end=2, enemies={"medic": medic})
    game.shoot(**HIT)
    assert (game.target.health_left, game.target.profile.conditions) == (1, ())
    assert len(game.events(HarmPrevented)) == 2


def test_an_ability_follows_each_action():
    game = duel(attacker_abilities="{when: acts, do: {gain_counters: {heat: 1}}}")
    game.move(game.attacker, (11, 10))
    game.shoot(**MISS)
    assert game.attacker.profile.counters == {"heat": 2}


@pytest.mark.parametrize(("face", "actions"), [("star", 3), ("bottle", 2)])
def test_one_vats_result_sets_off_an_ability(face, actions):
    game = duel(attacker_gear="star-turn")
    game.activate(game.attacker, special=face)
    assert game.state.active.actions == actions


@pytest.mark.parametrize(("x", "reached"), [(12, True), (30, False)])
def test_an_aura_gives_a_triggered_ability(x, reached):
    game = duel(enemies={"boss": at(x, 16, gear="pep-talk")})
    game.shoot(**HIT)
    assert (game.target.prepared, game.boss.prepared) == (reached, False)


def test_an_aura_gives_an_activated_ability_that_its_models_share():
    game = duel(friends={"boss": at(12, 10, gear="shared-flask"), "pal": at(14, 10)})
    game.attacker.damage = 2
    game.activate(game.attacker)
    reload(game)
    game.use(game.attacker)
    assert game.attacker.damage == 1
    game.activate(game.pal)
    assert game.choices(UseAbility) == []
    game.activate(game.pal)
    assert len(game.choices(UseAbility)) == 1
    game.move(game.pal, (18, 10))
    game.move(game.pal, (22, 10))
    assert game.pal.profile.activated == []


@pytest.mark.parametrize(("card", "needed"), [("spotter", [7, 5, 5, 7]), ("coach", [7, 5, 7, 7])])
def test_an_aura_helps_once_a_round(card, needed):
    game = duel(friends={"boss": at(12, 10, gear=card), "pal": at(14, 10)})
    found = []
    for name in ("attacker", "attacker", "pal", "attacker"):
        game.shoot(getattr(game, name), **MISS)
        found.append(game.needed)
    assert found == needed


def test_a_bonus_lasts_through_the_next_action():
    game = duel(attacker_gear="deep-breath")
    game.use(game.attacker)
    game.shoot(**MISS)
    assert (game.needed, game.attacker.profile.conditions) == (7, ())


def test_each_armour_counter_stops_one_damage():
    game = duel(weapon(damage=3), target_gear="scrap-plates")
    taken = []
    for _ in range(3):
        game.shoot(**HIT)
        taken.append(game.target.damage)
        reload(game)
    assert taken == [1, 3, 6]
    assert lines(game, CountersChanged)[0] == "Target loses 1 plate counter, and has 1."


def test_charges_build_up_to_a_most_and_pay_for_an_ability():
    game = duel(target_gear="field-cell")
    for _ in range(3):
        game.activate(game.target)
    assert game.target.profile.counters == {"charge": 2}
    for _ in range(3):
        game.shoot(**HIT)
    assert (game.target.damage, game.target.profile.counters) == (1 + 1 + 2, {})


def test_a_weapon_needs_an_action_to_reload():
    game = duel("crossbow")
    game.shoot(**MISS)
    assert game.choices(Shoot) == []
    game.use(game.attacker)
    game.activate(game.attacker)
    assert game.choices(Shoot) and not game.choices(UseAbility)


def test_the_veteran_reloads():
    game = duel("crossbow", gap=11)
    game.shoot(**MISS)
    game.activate(game.attacker)
    while game.state.activation_of(game.attacker) and not game.attacker.profile.counters:
        game.do(Veteran().decide(game.state))
    assert game.attacker.profile.counters == {"bolt": 1}


def test_a_bonus_against_the_last_target():
    game = duel(attacker_gear="walk-it-in", enemies={"pal": at(14, 16)})
    found = []
    for name in ("target", "target", "pal", "target"):
        game.shoot(target=getattr(game, name), **MISS)
        found.append(game.needed)
        reload(game)
    assert found == [5, 7, 5, 5]


@pytest.mark.parametrize("name", ["target", "pal"])
def test_the_veteran_keeps_to_its_last_target(name):
    game = duel(attacker_gear="walk-it-in", enemies={"pal": at(10, 4)})
    game.activate(game.attacker)
    Veteran().decide(game.state)
    game.shoot(target=getattr(game, name), **MISS)
    assert Veteran().decide(game.state).target == getattr(game, name).id


@pytest.mark.parametrize(("moves", "needed"), [(1, 5), (2, 3)])
def test_a_bonus_if_both_actions_were_moves(moves, needed):
    game = duel(target_gear="jink")
    for step in range(moves):
        game.move(game.target, (11 + step, 16))
    game.shoot(**MISS)
    assert game.needed == needed


def test_a_bonus_straight_after_a_move():
    game = duel(attacker_gear="run-and-gun")
    game.move(game.attacker, (11, 10))
    found = []
    for _ in range(2):
        game.shoot(**MISS)
        found.append(game.needed)
    assert found == [6, 5]


def test_a_chem_fades_and_may_leave_an_addiction():
    game = duel(attacker_gear="embers")
    game.use(game.attacker)
    found = []
    for _ in range(3):
        game.shoot(**MISS)
        found.append(game.needed)
        reload(game)
        game.end_round()
    game.roll(flip=False)
    assert (found, game.attacker.profile.conditions) == ([8, 7, 6], ("the-shakes",))


def test_health_does_not_lapse_between_stages_and_doses_do_not_stack():
    game = duel(attacker_gear=["embers", "embers"])
    game.use(game.attacker)
    game.attacker.damage = 11
    game.end_round()
    game.use(game.attacker)
    game.shoot(**MISS)
    assert (game.attacker.health_left, game.needed) == (1, 8)


def test_two_markers_answer_two_actions():
    game = duel(target_gear="wide-awake")
    game.prepare(game.target)
    game.prepare(game.target)
    assert Prepare(model=game.target.id).why_not(game.state)
    for left in (1, 0):
        game.shoot(**MISS)
        reload(game)
        game.shoot(game.target, game.attacker, pace="reaction", **MISS)
        assert game.target.reaction_markers == left
        assert not isinstance(game.waiting, Reaction)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("{when: hits, do: {prevent: true}}", "'prevent' needs a 'when' of would_"),
        ("{when: would_be_removed, do: {prevent: 1}}", "only damage can be prevented in part"),
        ("{when: hits, if: {rolled: star}, do: {heal: 1}}", "'rolled' goes with"),
        ("{limit: {per: round}, modify: {move: 1}}", "no roll uses up 'move'"),
        ("{for_each: plate, modify: {cannot: move}}", "'cannot' cannot have 'for_each'"),
        ("{use: free, may: true, do: {heal: 1}}", "'may' goes with 'when'"),
        ("{use: free, do: {boost: {skill: 2}, fades: {skill: 1}}}", "'fades' needs 'lasts'"),
    ],
)
def test_a_word_out_of_place_is_explained(written, message):
    with pytest.raises(ValidationError, match=message):
        Ability.model_validate(read(written))


def test_the_cards_pass_check_and_say_what_they_do():
    library = load_library([FILE])
    assert load_library().check([FILE]) == []
    assert card_lines(library.cards.gear["last-gasp"], library.cards)[0][1] == (
        "Once per battle, when this model is about to be removed, "
        "it stays on the table with at least 1 Health."
    )
