"""The real board, with the lesson in a strip above the table."""

from collections.abc import Callable
from functools import partial

import pygame

from game.ai.runners import InlineRunner, ProcessRunner
from game.art.lettering import tag
from game.art.palette import ACCENT, GOOD, INK, MUTED, WELL
from game.art.picture import stamp
from game.art.table.markers import draw_area
from game.battle.automatic_answers import Prompts
from game.battle.autosaves import autosaver
from game.battle.battle import Battle
from game.content.setup import Setup
from game.rules.attacks import Fight, Shoot
from game.rules.core.model_action import ModelAction
from game.rules.core.state import Action
from game.rules.movement import Move
from game.rules.movement.charge import Charge
from game.rules.turn.rounds import Turn
from game.ui.battle.panels.layout import ScreenLayout
from game.ui.battle.scene import BattleScene
from game.ui.common.installed import Installed
from game.ui.kit import Box, Scene, SceneHost, Ui, px
from game.ui.kit.dialogs import Confirm
from game.ui.setup.choices import new_seed
from game.ui.tutorial.guide import Guide, ScriptedRunner
from game.ui.tutorial.lessons import TABLE, Lesson, load_lessons, named

_STRIP = 148


class FirstBattle(Scene):
    """What the menu opens. It gives way to the board, which needs the window to be made."""

    def __init__(
        self, installed: Installed, runner: Callable[[Setup], InlineRunner] = ProcessRunner
    ) -> None:
        self.installed, self.runner = installed, runner

    def enter(self) -> None:
        guide = Guide(self.installed.library.setup(TABLE), new_seed(), load_lessons())
        self.app.replace(TutorialScene(self.app, guide, self.runner))


class TutorialScene(BattleScene):
    def __init__(
        self, app: SceneHost, guide: Guide, runner: Callable[[Setup], InlineRunner]
    ) -> None:
        battle = guide.battle
        self.guide, self.place = guide, guide.place
        """`place` is the lesson on show, which waits for the animation to catch up."""
        save = partial(self._save_unless_scripted, autosaver(battle))
        scripted = ScriptedRunner(guide, runner(battle.setup))
        super().__init__(app, battle, save=save, runner=lambda _: scripted)
        self.make_runner = runner  # A rematch has no script.

    @property
    def lesson(self) -> Lesson | None:
        return None if self.place is None else self.guide.lessons[self.place]

    def why_not(self, action: Action) -> str | None:
        guide, due = self.guide, self.guide.due
        if due is None or guide.place is None or guide.follows(action):
            return None
        task, wanted = guide.lessons[guide.place].task, due.action(self.battle.state)
        if not task:
            return "Read the lesson above the table, then click Next."
        if isinstance(action, Move) and isinstance(wanted, Move) and action.model == wanted.model:
            return "For this lesson, end the move in the green box."
        if isinstance(action, Shoot) and action.critical and not due.critical:
            return "Keep the critical for a later lesson: press V to switch it off."
        if isinstance(action, Charge) and isinstance(wanted, Charge) and action.bonus != "damage":
            return "For this lesson, take the damage die: press B to change back."
        if isinstance(action, Fight) and isinstance(wanted, Fight) and action.model == wanted.model:
            return f"For this lesson, use the melee weapon: press {wanted.weapon + 1}."
        return f"Not yet. {task} Or skip the lessons to play freely."

    def why_not_rewind(self) -> str | None:
        return "Finish or skip the lessons first." if self.lesson else super().why_not_rewind()

    def prompt_mode(self, side: int) -> Prompts:
        return "always" if self.guide.due else super().prompt_mode(side)

    @property
    def waiting_for(self) -> str:
        lesson = self.lesson
        if lesson is None or self.playback.busy:
            return super().waiting_for
        return lesson.task or ("Read the lesson, then go on." if not lesson.moves else "Watch.")

    @property
    def instruction(self) -> str:
        """What the player should do, which never invites a click that the lesson would refuse."""
        action = self.click.action if self.click else None
        return self.waiting_for if action and self.why_not(action) else super().instruction

    def layout_of(self, window: Box) -> ScreenLayout:
        layout = super().layout_of(window)
        self._strip = layout.view.cut_top(_STRIP, 5) if self.lesson else None
        return layout

    def update(self, seconds: float) -> None:
        self._turn_page()
        super().update(seconds)
        self._turn_page()

    def build(self, ui: Ui) -> None:
        lesson = self.lesson
        super().build(ui)
        if lesson and self._strip:
            self._lesson_panel(ui, ui.panel(self._strip, pad=10, fill=WELL, edge=ACCENT), lesson)

    def draw_ground(self, target: pygame.Surface) -> None:
        super().draw_ground(target)
        for move in self.lesson.moves if self.lesson and not self.playback.busy else ():
            if move.area:
                draw_area(target, self.board.camera, [move.area], GOOD, 0.5)

    def draw_words(self, target: pygame.Surface) -> None:
        camera, bob = self.board.camera, px(4) * abs(self.app.time % 1 - 0.5)
        for name in self.lesson.show if self.lesson and not self.playback.busy else ():
            model = named(self.playback.shown, name)
            x, y = camera.to_screen((model.base.x, model.base.y + model.base.radius))
            if model.place == "table" and not self.aiming:
                stamp(target, tag(name, px(14), INK, ACCENT), (x, y - px(22) - bob))
        super().draw_words(target)

    def draw_over(self, target: pygame.Surface) -> None:
        """Draw the eye to the control, or the part of the layout, that the lesson names."""
        if self.lesson is None or self.playback.busy:
            return
        places = {control.label: control.shown for control in self.ui.controls}
        if place := (places | self.layout._asdict()).get(self.lesson.highlight):
            transition = px(3 + 6 * abs(self.app.time % 1 - 0.5))
            pygame.draw.rect(target, ACCENT, place.inflate(transition, transition), px(3), px(7))

    def _lesson_panel(self, ui: Ui, body: Box, lesson: Lesson) -> None:
        assert self.place is not None
        count, busy = len(self.guide.lessons), "Wait for the table." * self.playback.busy
        last = self.place == count - 1
        head, foot = body.cut_top(26, 2), body.cut_bottom(32, 2)
        if not last:
            tip = "Play on from here with real dice."
            spot = head.cut_right(130)
            ui.button(spot, "Skip the lessons", self._ask_to_skip, style="quiet", tip=tip, size=14)
        ui.text(head.cut_right(70), f"{self.place + 1} of {count}", 14, MUTED, align="right")
        ui.text(head, lesson.title.upper(), 20, ACCENT, face="title")
        ui.text(body, lesson.text, 16, wrap=True)
        if lesson.task:
            why = busy or ("" if self.selection else "Wait for your turn.")
            ui.button(foot.cut_right(130), "Do it for me", self._demonstrate, disabled=why, size=14)
            ui.icon(foot.cut_left(18, 6), "right", GOOD, tip="What to do now")
            ui.text(foot, lesson.task, 17, GOOD, face="bold")
        elif not lesson.moves:
            ui.button(
                foot.cut_right(150),
                "Next",
                self._read_on,
                text="Play on" if last else "Next",
                key="x",
                style="primary",
                disabled=busy,
            )

    def _turn_page(self) -> None:
        place = self.guide.place
        if place != self.place and (place is None or not self.playback.busy):
            self.place = place
            self.refresh()

    def _read_on(self) -> None:
        if self.guide.reading:
            self.guide.read_on()
        self._turn_page()
        self.session.save()

    def _demonstrate(self) -> None:
        if (due := self.guide.due) is None:
            return
        action = due.action(self.battle.state)
        if isinstance(action, ModelAction) and isinstance(self.battle.decision, Turn):
            self.session.activate(action.model, action)
        else:
            self.session.play(action)

    def _ask_to_skip(self) -> None:
        text = "The battle goes on from here, with real dice and no guide."
        self.app.push(Confirm("Skip the lessons?", text, "Skip", self._skip))

    def _skip(self) -> None:
        self.guide.dismissed = True
        self._read_on()

    def _save_unless_scripted(
        self, save: Callable[[Battle], str | None], battle: Battle
    ) -> str | None:
        """Autosave only once the lessons are over, since a save does not hold them."""
        return save(battle) if self.guide.due is None else None
