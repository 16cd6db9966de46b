"""What holds for the players in whole battles."""

import gc
import weakref
from contextlib import suppress

import pytest
from msgspec.structs import replace

from game.ai.analysis.atlas import atlases_for
from game.ai.analysis.position import position_for
from game.ai.analysis.records import HOLD
from game.ai.evaluation.terms import TERMS
from game.ai.evaluation.word_worth import judgement
from game.ai.hints import hint
from game.ai.planning.model_options import ModelOptions
from game.ai.players import Ask, play_out, take_decision
from game.ai.roster import make_player
from game.ai.veteran import Veteran
from game.battle.battle import Battle
from game.content.schema.abilities import VERBS
from game.content.schema.abilities.icon_effects import Passive
from game.rules.abilities.triggers import TriggerLoop
from game.rules.core.battlefield import Battlefield
from game.rules.core.events import Activated
from game.rules.deployment import Deployment, reserves
from game.rules.objectives.kinds import rings
from game.rules.serialization import to_json
from game.rules.turn.rounds import Turn
from tests.battle.test_random_cards import oddities
from tests.support.invariants import reloaded
from tests.support.setups import SHIPPED, crossroads, generated, shipped


def played(setup, seed, *names):
    battle = Battle(setup, seed, names)
    list(play_out(battle, [make_player(name) for name in names]))
    return battle


@pytest.mark.parametrize(("rival", "least"), [("random", 0.95), ("rookie", 0.75)])
def test_the_veteran_beats_the_lesser_players(scale, rival, least):
    seeds = range(scale(6, 200))
    wins = sum(
        played(crossroads(), seed, *("veteran", rival)[::way]).state.outcome.winner == (way < 0)
        for seed in seeds
        for way in (1, -1)
    )
    assert wins >= least * 2 * len(seeds)


def test_it_plays_the_shipped_scenarios(scale):
    for name in scale(["relay-nine", "safe-conduct"], SHIPPED):
        for seed in range(scale(1, 20)):
            assert played(shipped(name), seed, "veteran", "veteran").state.outcome


def test_it_plays_random_cards(scale):
    finished = 0
    for seed in (seeds := range(scale(6, 600))):
        with suppress(TriggerLoop):
            finished += bool(
                played(
                    oddities(seed), seed, "veteran", "veteran" if seed % 6 else "warlord:1"
                ).state.outcome
            )
    assert finished > len(seeds) / 2


@pytest.mark.parametrize("name", ["veteran", "warlord:1"])
def test_stopping_at_any_turn_changes_nothing(name):
    straight = played(generated(3), 5, name, "veteran")
    straight.state.battlefield.memos.clear()
    atlases_for.cache_clear()
    battle = Battle(generated(3), 5, (name, "veteran"))
    players = [make_player(each) for each in battle.players]
    while decision := battle.decision:
        if isinstance(decision, Turn):
            players = [make_player(each) for each in battle.players]
            if len(battle.inputs) % 10 == 0:
                battle = reloaded(battle)
        take_decision(battle, players[decision.side])
    assert battle.digest == straight.digest


def test_a_hint_is_legal_at_any_decision_and_changes_nothing(scale):
    for seed in range(scale(1, 40)):
        battle, player = Battle(generated(seed), seed), make_player("random")
        while battle.decision:
            ask = Ask.of(battle)
            action, reason = hint(ask)
            assert ask.why_not(action) is None
            assert reason.endswith(".") and "None" not in reason
            assert to_json(ask.state) == to_json(battle.state)
            take_decision(battle, player)


@pytest.mark.parametrize("name", ["rookie", "veteran", "warlord:1"])
def test_each_activation_has_one_reason(name):
    battle, players = Battle(crossroads(), 2), [make_player(name), make_player(name)]
    events = [event for some in play_out(battle, players) for event in some]
    assert len(battle.reasons) == sum(isinstance(event, Activated) for event in events)


def test_a_price_in_caps_does_not_change_how_a_card_is_played():
    setup = crossroads()
    units = {
        name: unit.model_copy(update={"cost": 2 * unit.cost * (name == "sample-hulk") or unit.cost})
        for name, unit in setup.cards.units.items()
    }
    dearer = setup.model_copy(update={"cards": setup.cards.model_copy(update={"units": units})})
    first, second = (played(each, 1, "veteran", "veteran").inputs for each in (setup, dearer))
    assert first[:100] == second[:100]


def test_a_scenarios_temperament_applies_unless_the_name_gives_one():
    setup = crossroads()
    south, north = setup.scenario.sides
    sides = south.model_copy(update={"temperament": "reckless"}), north
    rash = setup.model_copy(update={"scenario": setup.scenario.model_copy(update={"sides": sides})})
    plain = played(setup, 1, "veteran", "rookie").digest
    reckless = played(setup, 1, "veteran:reckless", "rookie").digest
    assert played(rash, 1, "veteran", "rookie").digest == reckless != plain
    assert played(rash, 1, "veteran:balanced", "rookie").digest == plain


def test_it_agrees_with_the_rules_on_who_is_on_an_objective():
    battle, player, counted = Battle(crossroads(), 4), make_player("veteran"), 0
    while battle.decision:
        take_decision(battle, player)
        state, arrays = battle.state, player.outlook(battle.state, 0).position
        holds = [
            number for number, task in enumerate(arrays.mission.task_list) if task.kind == HOLD
        ]
        for number, (hold, _) in zip(holds, rings(state), strict=True):
            holders = {model.id for side in hold.contenders(state) for model in side}
            inside = arrays.duties["inside"][:, number]
            assert holders == {model.id for model in state.on_table() if inside[model.id]}
            counted += len(holders)
    assert counted


def test_the_weights_file_uses_only_real_words():
    assert set(judgement().verbs) <= set(VERBS)
    assert set(judgement().modify) <= set(Passive.model_fields)
    assert {term for group in judgement().groups.values() for term in group} <= set(TERMS)
    for leaning in judgement().temperaments.values():
        assert set(leaning.factors) <= set(judgement().groups)


def openings(setup, seed):
    battle, veteran = Battle(setup, seed), make_player("veteran")
    while isinstance(battle.decision, Deployment):
        take_decision(battle, veteran)
    return [model.base for model in battle.state.on_table()]


def test_the_veteran_varies_its_deployment():
    assert len({tuple(openings(shipped("fuel-run"), seed)) for seed in range(6)}) > 2


@pytest.mark.parametrize("name", ["fuel-run", "glass-crater"])
def test_the_veteran_favours_neither_edge_of_a_half_turn_table(name):
    def worths(side):
        state = Battle(shipped(name), 1).state
        # The estimate counts whose turn it is, so each side is asked as the first to deploy.
        state.stack[-1] = Deployment(side)
        outlook, model = Veteran().outlook(state, side), reserves(state, side)[0]
        return ModelOptions(outlook, model, 0).scores.copy()

    # The spots are in order of x and then y, so a half-turn reverses them.
    assert abs(worths(0) - worths(1)[::-1]).mean() < 1e-3


def test_points_that_have_been_scored_are_no_longer_on_offer():
    def on_offer():
        return Veteran().outlook(state, 0).position.battle["on_offer"][0]

    state = Battle(shipped("fuel-run"), 1).state
    assert on_offer() == 9
    state.markers[0] = replace(state.markers[0], done=True)
    assert on_offer() == 6


def test_only_the_latest_tables_atlases_stay_in_memory():
    def atlas(setup):
        return weakref.ref(Veteran().outlook(Battle(setup, 1).state, 0).position.mission.atlas)

    earliest, *_, latest = map(atlas, (shipped("first-blood"), *map(generated, range(2, 6))))
    gc.collect()
    assert earliest() is None and latest() is not None


@pytest.mark.parametrize("rival", ["rookie", "veteran"])
def test_a_battlefield_and_its_arrays_are_freed_without_the_garbage_collector(rival):
    battle = Battle(shipped("first-blood"), 1)
    gc.disable()
    try:
        assert list(play_out(battle, [make_player("veteran"), make_player(rival)]))
        field = weakref.ref(battle.state.battlefield)
        del battle
        for seed in range(2, 6):
            Battle(generated(seed), 1)
        assert field() is None
    finally:
        gc.enable()


def test_a_full_table_of_task_distances_changes_no_battle(monkeypatch):
    usual = played(shipped("fuel-run"), 1, "veteran", "veteran").digest
    monkeypatch.setattr("game.ai.analysis.travel._MOST_FIELDS", 8)
    field = Battlefield.of(shipped("fuel-run"))
    field.memos.clear()
    first = position_for(field).missions
    assert played(shipped("fuel-run"), 1, "veteran", "veteran").digest == usual
    assert position_for(field).missions is not first
