"""Two players on one side, each with their own models."""

import pytest

from game.ai.players import play_out
from game.ai.roster import make_player
from game.battle.battle import Battle
from game.battle.replay import take_over, verify
from game.battle.saves import battle_from, battle_json
from game.battle.seats import HUMAN, Seat
from game.battle.sharing import models_of, partner_for
from game.content.errors import BadInput
from game.rules.core.state import Decline
from game.rules.engine import Concede, Refused
from game.rules.movement import Move
from game.rules.turn.activation import EndActivation
from game.rules.turn.partners import PassReaction
from game.rules.turn.reactions import Prepare, Reaction
from game.rules.turn.rounds import GiveFirstTurn, Ready
from tests.support.cards import at, setup_of
from tests.support.invariants import reloaded
from tests.support.setups import SHIPPED, crossroads, shipped


@pytest.fixture
def shared():
    """Ann has model 0 and Bo has model 1, against three. It is their side's turn."""
    north = {"cy": at(10, 14), "di": at(20, 30), "ed": at(24, 30)}
    setup = setup_of({"ann": at(10, 10), "bo": at(13, 10)}, north)
    battle = Battle(
        setup, 1, (HUMAN, "rookie"), names=["Ann"], partners=[Seat(0, HUMAN, "Bo", (1,))]
    )
    battle.act(GiveFirstTurn(0))
    return battle


def test_either_partner_may_take_the_turn_but_only_with_their_own_model(shared):
    ann, _, bo = shared.seats
    assert shared.asked_seats == [ann, bo] and shared.players == (HUMAN, "rookie")
    for seat, model in (ann, 1), (bo, 0):
        with pytest.raises(Refused, match="your partner's"):
            shared.act(Ready(model), seat=seat)
    shared.act(Ready(1), seat=bo)
    assert shared.asked_seats == [bo]
    with pytest.raises(Refused, match="another player's decision"):
        shared.act(EndActivation(), seat=ann)
    with pytest.raises(Refused, match="first player"):
        shared.act(Concede(0), seat=bo)


def test_a_partner_who_declines_a_reaction_leaves_the_other_theirs(shared):
    ann, _, bo = shared.seats
    for action in (
        *(Ready(0), Prepare(model=0), EndActivation(), Ready(3), EndActivation()),
        *(Ready(1), Prepare(model=1), EndActivation(), Ready(2)),
        Move(model=2, path=((11.0, 14.0),)),
    ):
        shared.act(action)
    assert isinstance(shared.decision, Reaction) and shared.asked_seats == [ann, bo]
    with pytest.raises(Refused, match="your partner's"):
        shared.act(PassReaction(0, (1,)), seat=ann)
    shared.act(Decline(), seat=ann)
    assert isinstance(shared.decision, Reaction) and shared.asked_seats == [bo]
    shared.act(Decline(), seat=bo)
    assert shared.deciding_seat.player == "rookie"
    verify(reloaded(shared))


def test_partners_are_saved_and_leave_when_their_side_gets_another_player(shared):
    assert reloaded(shared).seats == shared.seats and shared.names == ("Ann", "", "Bo")
    assert take_over(shared, 1, 2, shared.players).seats == shared.seats
    shared.players = HUMAN, "random"
    assert shared.owner_of(1).name == "Bo"
    shared.players = "rookie", "random"
    assert not shared.partners and not shared.human_seats


@pytest.mark.parametrize("models", [(), (2,), (9,), (1, 1)])
def test_a_partner_needs_models_of_its_own_side(shared, models):
    with pytest.raises(BadInput):
        shared.partners = [Seat(0, HUMAN, models=models)]


@pytest.mark.parametrize(
    "forged", [b'"player":"os:system","models":[1]', b'"player":"human","models":[2]']
)
def test_a_save_cannot_seat_code_or_give_away_an_enemy(shared, forged):
    with pytest.raises(ValueError):
        battle_from(battle_json(shared).replace(b'"player":"human","models":[1]', forged))


def test_an_ai_that_is_asked_for_a_partner_chooses_among_that_partner_s_models():
    battle = Battle(crossroads(), 3, partners=[Seat(0, "rookie", models=(0, 2))])
    due, chosen = battle.deciding_seat, 0
    count = len(battle.inputs)
    for _ in play_out(battle, [make_player("rookie"), make_player("random")]):
        if (model := getattr(battle.inputs[count], "model", None)) is not None:
            assert battle.owner_of(model) == due
            chosen += bool(due.models)
        due, count = battle.deciding_seat, len(battle.inputs)
    assert chosen > 5 and battle.over


def test_undo_belongs_to_the_partner_who_decided_last(shared):
    shared.act(Ready(1))
    twin = reloaded(shared)
    assert twin.undo_seat == shared.seats[2] and len(twin.undo_points) == 1
    twin.undo()
    assert twin.undo_seat is None


@pytest.mark.parametrize("name", SHIPPED)
def test_either_side_of_any_scenario_is_shared_fairly(name):
    for side in (0, 1):
        models, partner = models_of(shipped(name), side), partner_for(shipped(name), side, HUMAN)
        share = sum(model.cost for model in models if model.id in partner.models)
        assert 0 < len(partner.models) < len(models)
        assert abs(sum(m.cost for m in models) - 2 * share) <= max(m.cost for m in models)


def test_one_model_cannot_be_shared():
    with pytest.raises(BadInput, match="South has only one model"):
        partner_for(setup_of({"ann": at(5, 5)}, {"bob": at(9, 9)}), 0, HUMAN)
