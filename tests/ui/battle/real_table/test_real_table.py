"""A battle at a real table, by mouse and keys."""

import pytest

from game.ai.runners import InlineRunner
from game.battle.battle import Battle
from game.battle.real_table.settings import RealTable, with_every_condition
from game.battle.replay import replay_of, verify
from game.battle.seats import HUMAN
from game.rules.core import events as ev
from game.rules.core.dice import FLIP, Die, dice_set
from game.rules.turn.rounds import ChooseFirstTurn, GiveFirstTurn
from game.ui.battle.end import EndScene
from game.ui.battle.real_table.faces import choices_for
from game.ui.battle.real_table.scene import RealTableScene
from tests.support.cards import at, box, setup_of
from tests.support.invariants import check_position, reloaded
from tests.ui.battle.seat import Seat
from tools.inputs import built_in


class Player(Seat):
    def sit(self, battle):
        self.battle, self.saves = battle, []
        scene = RealTableScene(self.app, battle, runner=InlineRunner, save=self.saves.append)
        self.table = self.open(scene)
        self.settle()

    def stage(self, north, dice="own", **scenario):
        """Ann and Al against the rookie, on a table that has been set out. Ann's side is to act."""
        setup = setup_of({"ann": at(10, 10, end=6), "al": at(3, 3)}, north, **scenario)
        setup = with_every_condition(setup, built_in().cards)
        battle = Battle(setup, 1, (HUMAN, "rookie"), real_table=RealTable(dice))
        assert isinstance(battle.decision, ChooseFirstTurn)
        battle.act(GiveFirstTurn(0))
        self.sit(battle)
        assert "Set out the table" in self.text and "The table is 48" in self.text
        self.press("return")

    def settle(self):
        table = self.table
        self.until(
            lambda: (
                self.scene is not table
                or any((table.selection, table.entry, table.corrector, table.is_copying))
            )
        )
        self.frames()
        self.app.time += 1

    def rolled(self, kind):
        return [e for t in replay_of(self.battle).transitions for e in t.events if type(e) is kind]


@pytest.fixture
def player(seat):
    return Player(seat.app)


def test_real_dice_are_typed_or_clicked_and_a_slip_is_taken_back(player):
    player.stage({"bob": at(10, 15, end=9, armour=2)}, dice="all")
    player.click_on("Ann")
    player.click_on("Bob")
    assert "Roll for Ann" in player.text and "against Bob: needs" in player.text
    player.assert_tidy()
    player.press("x")
    player.press("ctrl+z")
    player.press("3")
    assert [roll.result.face for roll in player.rolled(ev.SkillRolled)] == [3]
    assert "Roll for Bob" in player.text and "Armour against 2" in player.text
    player.push("Face: 4")
    assert [roll.rolled for roll in player.rolled(ev.ArmourRolled)] == [4]
    assert "Bob takes 2 physical damage. It has 7 of 9 Health." in player.text
    assert player.selection is None
    player.push("Done")
    assert player.selection.selected == player.model("Ann").id
    verify(reloaded(player.battle))


def test_a_roll_of_several_dice_is_given_die_by_die_and_waits_through_a_save(player):
    gun = {"skill": "rifle", "damage": 1, "short": {"stick": "red", "dice": ["damage", "special"]}}
    setup = setup_of({"ann": at(10, 10, weapons=[gun])}, {"bob": at(10, 15), "bo": at(40, 40)})
    player.sit(Battle(setup, 1, (HUMAN, "rookie"), real_table=RealTable(copied=1)))
    player.press("y")
    player.click_on("Ann")
    player.click_on("Bob")
    player.table.close()
    player.sit(reloaded(player.battle))
    for key in ("x", "backspace", "2", "2"):
        player.press(key)
    assert "Special die (3 of 3)" in player.text
    player.push("Roll for me")
    (roll,) = player.rolled(ev.SkillRolled)
    assert (roll.result.face, roll.result.icons.damage) == (2, 2)


def test_the_ai_waits_until_its_move_has_been_copied(player):
    player.stage({"bob": at(40, 40)}, dice="none")
    player.click_on("Ann")
    player.end()
    player.settle()
    inputs, bob = len(player.battle.inputs), player.model("Bob").base
    assert "Bob moves" in player.text and "o'clock. It ends" in player.text
    player.assert_tidy()
    player.frames(30, 0.5)
    assert len(player.battle.inputs) == inputs
    player.press("return")
    assert player.model("Bob").base != bob and player.table.is_copying


def test_corrections_by_mouse_are_logged_undone_and_replayed(player):
    player.stage({"bob": at(30, 30)}, terrain=[box("wall", 20, 20, 24, 24)])
    player.press("f5")
    player.push("North score +")
    player.click_on("Bob")
    player.assert_tidy()
    player.click_on((22, 22))
    assert "A wall is there." in player.text
    player.click_on((10, 11.2))
    assert player.model("Bob").engaged == (player.model("Ann").id,)
    player.push("Damage +")
    player.push("Condition: stunned")
    player.push("Turn: Used")
    player.push("South: Ann")
    player.fill("Damage", "99")
    player.press("return")
    assert "Damage can be from 0 to 5." in player.text
    player.fill("Damage", "4")
    player.press("return")
    player.push("Take off")
    assert player.model("Ann").place == "casualty"
    player.press("ctrl+z")
    ann, bob = player.model("Ann"), player.model("Bob")
    assert (ann.place, ann.damage, player.state.score) == ("table", 4, (0, 1))
    assert (bob.damage, bob.turn, bob.profile.conditions) == (1, "used", ("stunned",))
    assert "Correction to Bob: Damage set to 1." in player.log and "taken off" not in player.log
    player.press("escape")
    player.press("escape")
    assert player.selection and player.saves
    check_position(player.state)
    verify(reloaded(player.battle))


def test_the_last_casualty_can_be_undone_and_a_rematch_is_at_the_table_too(player):
    player.stage({"bob": at(30, 30)}, dice="all")
    for _ in range(2):
        player.press("f5")
        player.click_on("Bob")
        player.push("Take off")
        assert "Victory for South" in player.text
        player.press("return" if _ else "ctrl+z")
    assert isinstance(player.scene, EndScene)
    player.key("r")
    assert player.scene.referee.table == RealTable("all")


def test_the_table_dialog_lists_the_position_and_hands_a_waiting_roll_to_the_program(player):
    player.stage({"bob": at(10, 15)})
    player.click_on("Ann")
    player.click_on("Bob")
    assert "Finish the action" in player.control("Correct").disabled
    player.key("f7")
    assert 'Bob: 10" from the west edge and 15" from the south.' in player.text
    player.choose("Real dice", "No rolls")
    player.assert_tidy()
    player.key("escape")
    player.frames(2)
    assert player.rolled(ev.SkillRolled) and not player.table.entry


def test_loose_dice_roll_and_reroll_and_leave_the_battle_alone(player):
    player.stage({"bob": at(10, 15)})
    before = player.battle.digest, player.battle.rolls
    player.key("f6")
    tray = player.scene
    for label in ("Add Skill die", "Add Damage die", *["Add d20"] * 18):
        player.click(label)
    assert "holds 20" in player.control("Add d6").disabled
    player.key("space")
    player.frames(2, 1)
    player.assert_tidy()
    first = tray.faces[:]
    assert f"d20: {first[2] + 1}, " in player.text and "Icons: " in player.text
    tray.faces[2] = None
    player.click("Die 3")
    assert tray.faces[2] is not None and tray.faces[3:] == first[3:]
    player.key("escape")
    assert (player.battle.digest, player.battle.rolls) == before


def test_every_face_of_every_die_has_a_key_of_its_own():
    faces = built_in().rules.dice
    rules = dice_set(faces)
    others = FLIP, Die("direction", 12), Die("radiation", 20)
    for die in (rules.skill_die, rules.armour_die, *rules.effect_dice(faces.effect), *others):
        keys = [key for _, _, key in choices_for(die, faces)]
        assert all(keys) and len(set(keys)) == len(keys)
    twelve = choices_for(Die("direction", 12), faces)[-1]
    assert (twelve[0], twelve[1].words) == (0, "12")
