"""The guided first battle can be followed, left and undone, and it tells the truth."""

import re

import pytest
from msgspec.structs import replace

from game.ai.runners import InlineRunner
from game.battle.autosaves import open_save, unfinished
from game.content.library import load_library
from game.rules.core import events as ev
from game.rules.core.measuring import sees
from game.rules.movement import Move
from game.ui.battle.end import EndScene
from game.ui.common.installed import Installed
from game.ui.menu.scene import MenuScene
from game.ui.tutorial.guide import Guide
from game.ui.tutorial.lessons import TABLE, load_lessons, named
from game.ui.tutorial.scene import FirstBattle, TutorialScene
from tests.ui.battle.seat import Seat, played_until


class Pupil(Seat):
    def begin(self):
        self.app.change_settings(animation_speed=100)
        self.open(MenuScene(Installed()))
        self.open(FirstBattle(Installed(), InlineRunner))
        self.table, self.battle = self.scene, self.scene.battle
        self.settle()

    def settle(self):
        table = self.table
        self.frames()
        self.until(
            lambda: (
                self.scene is not table
                or (not table.playback.busy and (table.selection or self.table.guide.reading))
            )
        )
        self.frames()

    @property
    def title(self):
        return self.table.lesson and self.table.lesson.title

    def coast(self, until=None):
        """Have each task done, up to a lesson."""
        while self.title != until:
            self.push("Next" if self.table.guide.reading else "Do it for me")


@pytest.fixture
def pupil(app):
    pupil = Pupil(app)
    pupil.begin()
    return pupil


def test_it_is_the_first_thing_in_a_newcomers_menu(driver):
    driver.open(MenuScene(Installed()))
    usable = [control for control in driver.controls if control.enabled]
    assert min(usable, key=lambda control: control.rect.top).label == "Learn to play"
    driver.click("Learn to play")
    assert isinstance(driver.scene, TutorialScene)
    driver.scene.close()
    assert isinstance(driver.scene, MenuScene)


def test_doing_as_each_lesson_says_leads_to_a_battle_of_ones_own(pupil):
    pupil.app.change_settings(prompts=("never", "never"))

    def critical():
        pupil.click_on("Juno")
        pupil.point_at("Ox")
        pupil.key("v")
        pupil.click_on("Ox")

    def clicks(*things):
        return lambda: [pupil.click_on(thing) for thing in things]

    on_the_table = {
        "Sticks": clicks("Mags", (7, 5.5)),
        "Shooting": clicks("Rat"),
        "A hero": clicks("Rat"),
        "One down": clicks("Ox"),
        "Reactions": clicks("Ox"),
        "Criticals": critical,
        "Charging": lambda: (pupil.push("Charge"), pupil.click_on("Crow")),
        "Fighting": clicks("Crow"),
        "Holding": lambda: (pupil.click_on("Juno"), pupil.push("Hold")),
    }
    seen = []
    while lesson := pupil.table.lesson:
        assert lesson not in seen, pupil.text
        seen.append(lesson)
        if lesson.title in on_the_table:
            on_the_table[lesson.title]()
        else:
            pupil.push(re.search("“(.*)”", lesson.task)[1] if lesson.task else "Next")
    assert seen == [lesson for lesson in load_lessons() if lesson.task or not lesson.moves]
    assert [m.name for m in pupil.state.on_table()] == ["Mags", "Juno", "Crow", "Wick"]
    assert open_save(next(unfinished()).path).digest == pupil.battle.digest
    played_until(pupil.battle, lambda battle: False)
    pupil.until(lambda: isinstance(pupil.scene, EndScene))
    assert pupil.scene.review


@pytest.mark.parametrize("end", [(6.45, 3.5), (7.37, 3.7), (7.37, 6.3), (6.45, 6.5)])
def test_what_the_lessons_say_happens_wherever_in_the_box_mags_stops(end):
    guide = Guide(load_library().setup(TABLE), 7, load_lessons())
    battle, events = guide.battle, []
    while due := guide.due:
        action = guide.scripted_action()
        if due.do == "hold":
            assert not sees(battle.state, *(named(battle.state, n).base for n in ("Juno", "Wick")))
        moving = due.area and isinstance(action, Move)
        events += battle.act(replace(action, path=(end,)) if moving else action)
    assert guide.lessons[guide.place].title == "Over to you"

    def told(kind, *fields):
        return [tuple(getattr(e, f) for f in fields) for e in events if isinstance(e, kind)]

    rolls = [(r.value, r.face, r.icons.accuracy) for (r,) in told(ev.SkillRolled, "result")]
    assert rolls[:5] == [(6, 7, 2), (3, 4, 0), (5, 6, 0), (7, 1, 1), (5, 3, 0)]
    hits = [hit for (hit,) in told(ev.AttackResolved, "hit")]
    assert hits == [True, False, *[True] * 5, False, False]
    assert rolls[6] == (5, 4, 0) and told(ev.ArmourRolled, "damage", "through")[-1] == (3, 2)
    assert told(ev.ArmourRolled, "rating", "rolled", "damage", "through")[0] == (1, 1, 2, 1)
    assert told(ev.LuckSpent, "use", "worked") == [("accuracy", True)]
    assert [battle.state.models[n].name for (n,) in told(ev.Removed, "model")] == ["Rat", "Ox"]
    assert not told(ev.Scored)
    mags, juno, crow, wick = battle.state.on_table()
    assert (juno.turn, mags.engaged, crow.health_left) == ("ready", (crow.id,), 1)
    assert sees(battle.state, juno.base, wick.base)


def test_something_else_is_turned_down_in_words(pupil):
    pupil.push("They start")
    assert "Not yet. Click “We start”." in pupil.text
    pupil.coast("Sticks")
    before = pupil.battle.digest
    pupil.click_on("Juno")
    pupil.click_on("Rat")
    assert "Not yet. Click Mags" in pupil.text
    pupil.click_on("Mags")
    pupil.click_on((4, 8))
    assert "end the move in the green box" in pupil.text
    for label in ("Hold", "Prepare", "End"):
        pupil.push(label)
    assert (pupil.battle.digest, pupil.title) == (before, "Sticks")
    assert "skip the lessons" in pupil.control("Rewind").disabled
    pupil.coast("Luck")
    pupil.push("Decline")
    assert pupil.title == "Luck"


def test_undo_goes_back_a_lesson(pupil):
    pupil.coast("Shooting")
    pupil.press("ctrl+z")
    assert pupil.title == "Sticks" and pupil.model("Mags").base.centre == (3.6, 5)
    pupil.press("ctrl+z")
    assert pupil.title == "Your first battle"
    pupil.coast("The dice")


def test_the_enemy_waits_while_a_lesson_is_read(pupil):
    pupil.coast("The dice")
    before = pupil.battle.digest
    pupil.frames(20, seconds=0.1)
    assert pupil.battle.digest == before and next(unfinished(), None) is None


def test_a_hint_keeps_to_the_lesson(pupil):
    pupil.coast("Sticks")
    pupil.click("Hint")
    pupil.until(lambda: "Do it" in pupil.labels)
    pupil.push("Do it")
    assert pupil.title == "Shooting"


@pytest.mark.parametrize("lesson", ["Your first battle", "Armour", "Reactions"])
def test_skipping_leaves_an_ordinary_battle(pupil, lesson):
    pupil.coast(lesson)
    pupil.click("Skip the lessons")
    pupil.push("Skip")
    assert pupil.title is None and pupil.selection and next(unfinished())
    assert not any(map(pupil.table.why_not, pupil.selection.decision.choices(pupil.state)))


def test_conceding_ends_it(pupil):
    pupil.coast("Sticks")
    for label in ("Menu", "Concede", "Concede"):
        pupil.click(label)
    pupil.until(lambda: isinstance(pupil.scene, EndScene))
    assert "VICTORY FOR RAIDERS" in pupil.text


def test_every_lesson_is_tidy_and_whole(either_size, pupil):
    while lesson := pupil.table.lesson:
        pupil.assert_tidy()
        words = [w for w in pupil.scene.ui.widgets if w.text == lesson.text]
        assert words and not words[0].tip, "text that is cut has a tooltip"
        pupil.push("Next" if pupil.table.guide.reading else "Do it for me")
