"""Real dice, and the instructions for copying the AI's moves."""

import math
import re

import pytest

from game.ai.players import Ask
from game.ai.rookie import Rookie
from game.battle.battle import Battle
from game.battle.real_table import directions
from game.battle.real_table.referee import Referee
from game.battle.real_table.settings import RealTable
from game.battle.real_table.typed_dice import real_roll
from game.battle.seats import HUMAN
from game.rules.attacks import Shoot
from game.rules.core.state import Roll
from game.rules.corrections import PutModel
from game.rules.movement import Move
from game.rules.turn.activation import EndActivation
from game.rules.turn.rounds import GiveFirstTurn, Ready
from tests.support.cards import at, box, setup_of
from tests.support.invariants import reloaded
from tests.support.setups import crossroads


def refereed(dice="own", **scenario):
    setup = setup_of({"ann": at(10, 10)}, {"bob": at(10, 15, end=9)}, **scenario)
    return Referee(Battle(setup, 1, (HUMAN, "rookie"), real_table=RealTable(dice)))


def play(referee, *actions):
    for action in actions:
        referee.battle.act(action, transitions=(transitions := []))
        referee.see(transitions)


def to_copy(referee):
    return [each.text for each in referee.to_copy]


@pytest.mark.parametrize(("dice", "sides"), [("none", set()), ("own", {0}), ("all", {0, 1})])
def test_the_chosen_sides_roll_real_dice_and_the_battle_is_the_same_for_the_same_faces(dice, sides):
    battle = Battle(crossroads(), 2, (HUMAN, "rookie"), real_table=RealTable(dice))
    referee, plain, rolled = Referee(battle), Battle(crossroads(), 2), set()
    while battle.state.round < 3 and not battle.over:
        if battle.roll:
            roll = real_roll(battle.state)
            rolled.add(battle.state.models[roll.model].side)
            assert roll.purpose.endswith(".")
            battle.give(referee.rolled_by_the_program())
        else:
            plain.act(action := Rookie().choose(Ask.of(battle)))
            battle.act(action)
    assert rolled == sides and battle.digest == plain.digest


def test_every_kind_of_roll_is_made_with_real_dice_or_is_a_draw():
    def leaves(kind):
        return [each for sub in kind.__subclasses__() for each in (sub, *leaves(sub))]

    real = "SkillRoll RerollDice CriticalRoll ArmourRoll ExposureArmourRoll VictimRoll ScatterRoll"
    real += " LuckFlip ResistRoll ChanceRoll ChangeableRoll"
    draws = "DrawEvent DrawOption RevealMarker SpawnSiteRoll ZoneLevelRoll"
    draws += " AdvantageRoll FirstDeployerRoll"
    kinds = {kind.__name__ for kind in leaves(Roll) if kind.__module__.startswith("game.")}
    assert kinds == {*real.split(), *draws.split()}, "say in real_roll how a new roll is made"


def test_a_mistyped_roll_is_undone_after_loading_and_the_program_s_dice_stay_the_same():
    referee = refereed()
    play(referee, GiveFirstTurn(0), Ready(0), Shoot(model=0, weapon=0, target=1))
    battle, hit = referee.battle, (5,) * len(referee.battle.roll.dice(referee.battle.state))
    waiting = battle.roll
    battle.give(hit)
    digest, battle = battle.digest, Referee(reloaded(battle)).battle
    assert battle.rolls >= 3, "the opening flip, the shot, and the AI's armour"
    battle.undo()
    assert battle.roll == waiting and not battle.roll_on()
    battle.give(hit)
    assert battle.digest == digest


def test_the_opening_says_how_to_set_out_the_table():
    referee = refereed(terrain=[box("wall", 40, 20, 46, 21)])
    assert referee.waits and to_copy(referee)[1:4] == [
        'Wall: 6" by 1", lying west to east, with its middle 5" from the east edge and 20½" from '
        "the south.",
        'Ann: 10" from the west edge and 10" from the south.',
        'Bob: 10" from the west edge and 15" from the south.',
    ]


def test_the_ai_s_move_waits_through_a_save_and_a_person_s_own_does_not():
    referee = refereed()
    referee.copied()
    play(referee, GiveFirstTurn(0), Ready(0), Move(model=0, path=((8.0, 10.0),)), EndActivation())
    assert not referee.waits
    play(referee, Ready(1), Move(model=1, path=((12.0, 15.0), (12.0, 16.5))))
    words = (
        "Bob moves 3.5\": all of orange towards 3 o'clock, then orange less ½\" towards 12 o'clock."
        ' It ends 12" from the west edge and 16½" from the south.'
    )
    assert referee.waits and to_copy(referee) == [words] == to_copy(
        Referee(reloaded(referee.battle))
    )
    referee.battle.act(PutModel(0, 1, (13, 16)), None, moved := [], seat=referee.battle.seats[0])
    referee.see(moved)
    assert not referee.waits and not Referee(reloaded(referee.battle)).waits


@pytest.mark.parametrize("inches", [0.3, 1, 1.9, 2, 3.1, 5.6, 11.3, 12, 15.2])
@pytest.mark.parametrize("hour", [2, 7, 12])
def test_following_the_words_with_sticks_comes_to_the_same_place(inches, hour):
    state, angle = refereed().battle.state, hour * math.tau / 12
    end = 20 + inches * math.sin(angle), 20 + inches * math.cos(angle)
    words = directions.path_text(state, [(20, 20), end])
    sticks = sum(length for stick, length in state.battlefield.sticks.items() if stick in words)
    whole, part = re.search(r'(\d*)([¼½¾]?)"|$', words).groups("")
    rest = int(whole or 0) + " ¼½¾".index(part or " ") / 4
    assert sticks + (-rest if "less" in words else rest) == pytest.approx(inches, abs=1 / 8)
    assert words.endswith(f"towards {hour} o'clock")
