"""The table scene with a player at it, who selects, points, clicks and is shown hints."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from game.battle.ai_runner import AiAnswer
from game.rules.core.state import Action, State
from game.rules.movement import Move
from game.rules.turn.activation import ChooseAction
from game.rules.turn.rounds import NextModel, Turn
from game.ui.battle.input import guidance
from game.ui.battle.input.plans import Sequel
from game.ui.battle.input.pointer import CursorTarget, Pointer
from game.ui.battle.input.reach import MoveReach, TwoMoves
from game.ui.battle.input.selection import Selection
from game.ui.battle.playback.recap import Recap
from game.ui.battle.previews.preview import Preview
from game.ui.battle.table.ground import Layers
from game.ui.battle.table.overlay import draw_caption, rect_of
from game.ui.battle.table_scene import TableScene
from game.ui.battle.threat.display import Focus
from game.ui.kit import SceneHost, px
from game.ui.kit.widgets import Pixel

_SLIP = 10
"""How far the mouse may slip during a click, in interface units, before it is a drag."""
_SHIFT = {pygame.K_LSHIFT, pygame.K_RSHIFT}
_ALT = {pygame.K_LALT, pygame.K_RALT}


class _Grip(NamedTuple):
    """The left button is down on a model that could be dragged."""

    pixel: Pixel
    clicks: bool
    """Whether letting go without a drag is a click, since the press did nothing."""
    dragging: bool = False


class InteractiveScene(TableScene, ABC):
    def __init__(self, app: SceneHost, state: State) -> None:
        super().__init__(app, state)
        self.pointer: Pointer | None = None
        """There is one whenever a person can decide."""
        self.hint: AiAnswer | None = None
        self.recap: Recap | None = None
        """What has happened since the deciding side last acted."""
        self._sequel: Sequel | None = None
        self._grip: _Grip | None = None
        self._has_asked = False

    @abstractmethod
    def commit(self, action: Action) -> None:
        """Play an action of the player's."""

    @property
    def selection(self) -> Selection | None:
        return self.pointer.selection if self.pointer else None

    @property
    def preview(self) -> Preview | None:
        return self.pointer.preview if self.pointer else None

    @property
    def click(self) -> Preview | None:
        """What a click on the table would do."""
        pointer = self.pointer
        return (
            self.preview
            if pointer and pointer.clickable and pointer.selection.takes_table_clicks
            else None
        )

    @property
    def acting(self) -> int | None:
        selected = self.selection.selected if self.selection else None
        return super().acting if selected is None else selected

    @property
    def aiming(self) -> bool:
        return bool(self.preview and self.preview.forecast)

    @property
    def focus(self) -> Focus:
        pointed, subject, _ = super().focus
        if (selection := self.selection) is None:
            # A player's danger stays as it was through the other side's turn.
            return Focus(pointed, None if self._has_asked else subject)
        if selection.candidates:
            subject = selection.candidates[0] if selection.selected is None else selection.selected
        is_busy = selection.mode or selection.waypoints or self.hint or self._grip
        ghost = self.preview.ghost if self.preview and not self.preview.refusal else None
        return Focus(None if is_busy or ghost else pointed, subject, ghost)

    @property
    def layers(self) -> Layers:
        layers, pointer = super().layers, self.pointer
        if pointer is None:
            return layers
        washes = () if self.hint or self.threats.shows_reach else pointer.washes
        return layers._replace(washes=washes, marks=(*filter(None, [self.recap]), *layers.marks))

    def ask(self, selection: Selection) -> None:
        """Put a decision to the player, unless they have already planned the answer."""
        self.pointer, self._grip, self._has_asked = Pointer(self.board, selection), None, True
        self.recap = self.playback.happenings.recap(selection.state, selection.decision.side)
        sequel, decision = self._sequel, selection.decision
        if sequel and isinstance(decision, ChooseAction | Turn | NextModel):
            self._sequel = None
            if isinstance(decision, ChooseAction) and decision.model == sequel.model:
                if reason := sequel.why_not(selection.state):
                    name = selection.state.models[sequel.model].name
                    self.app.toast(f"{name} keeps its other action. {reason}")
                else:
                    self.commit(sequel.action)

    def play(self, preview: Preview) -> None:
        """Commit what a preview shows. A second action waits for the first to be played out."""
        assert preview.action and self.selection
        view = self.selection.view
        self.commit(preview.first or preview.action)
        if preview.first and not self.pointer:
            self._sequel = Sequel.of(view, preview.first, preview.action)

    def select(self, selection: Selection, number: int | None) -> None:
        selection.select(number)
        selection.taken_up = True
        self.hint = None
        self.refresh()

    def choose(self, number: int) -> None:
        """Select a model from the roster, or by a key that steps through the models."""
        selection, model = self.selection, self.playback.shown.models[number]
        if selection and number in selection.candidates:
            self.select(selection, number)
        elif selection and selection.acting and number in guidance.targets(selection):
            if selection.mode == "use":
                self.commit(selection.use(selection.ability or "", number))
            else:
                selection.target = number
        if model.place == "table":
            self.bring_into_view(model.base.centre)

    def back(self) -> bool:
        """Put down the last thing picked, and say whether there was one."""
        selection = self.selection
        if self.measure.armed:
            self.measure.armed = False
        elif self._grip:
            self._grip = None
        elif self.hint:
            self.hint = None
        elif selection and selection.waypoints:
            selection.waypoints.pop()
        elif selection and selection.has_picked:
            selection.cancel()
        elif (
            selection
            and selection.unactivated
            and selection.selected is not None
            and len(selection.candidates) > 1
        ):
            self.select(selection, None)
        else:
            return False
        self.refresh()
        return True

    def review_picks(self) -> None:
        """Bring the preview up to date with whatever a control has changed."""
        if pointer := self.pointer:
            if pointer.selection.has_picked:
                self.hint = None
            self._update_preview(pointer, pointer.aim or self._aim())
            pointer.openings = guidance.clickable_rings(pointer.selection)
            reach, further = pointer.selection.reach, pointer.selection.further
            if self.chores.renew("moves", (reach, further)) and reach:
                self.chores.start("moves", _find_reach(pointer, reach, further))

    def follow_mouse(self) -> None:
        """Preview what the mouse now points at."""
        if not self.pointer or (aim := self._aim()) == self.pointer.aim:
            return
        before = self.preview and self.preview.forecast
        self._update_preview(self.pointer, aim)
        if before != (self.preview and self.preview.forecast):
            self.refresh()

    def handle(self, event: pygame.Event) -> None:
        measuring, grip = self.measure.in_use, self._grip
        super().handle(event)
        if event.type == pygame.MOUSEMOTION and grip and not grip.dragging:
            self._grip = grip._replace(dragging=math.dist(event.pos, grip.pixel) > px(_SLIP))
        elif measuring or getattr(event, "button", None) != pygame.BUTTON_LEFT:
            return
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and grip:
            if grip.dragging or grip.clicks:
                self._click()
            self._grip = None

    def _press(self, pixel: Pixel) -> None:
        selection, model, self._grip = self.selection, self.model_under(pixel), None
        if not (selection and model and model.id in selection.candidates) or self.hint:
            self._click()
            return
        waits = model.id == selection.selected and selection.takes_table_clicks
        if not waits:
            self._click()
        if selection is self.selection and model.id == selection.selected:
            if selection.reach:
                self._grip = _Grip(pixel, clicks=waits)
            elif waits:
                self._click()

    def resume(self) -> None:
        super().resume()
        self._grip = None

    def right_click(self, pixel: Pixel) -> None:
        if self.model_under(pixel) and not self._grip:
            super().right_click(pixel)
        else:
            self.back()

    def draw_ground(self, target: pygame.Surface) -> None:
        super().draw_ground(target)
        if self.pointer:
            self.pointer.draw_ground(target, shaded=not (self.hint or self.threats.shows_reach))

    def draw_words(self, target: pygame.Surface) -> None:
        pointer, recap, tags, camera = (
            self.pointer,
            self.recap,
            self.threats.tags,
            self.board.camera,
        )
        if pointer is None:
            super().draw_words(target)
            return
        if recap and recap.lines:
            bases = [model.base for model in self.playback.shown.on_table()]
            bases += [move.start for move in recap.moves]
            avoid = [rect_of(camera, base, 1) for base in bases]
            if (model := pointer.selection.acting) and (reach := pointer.selection.reach):
                avoid.append(rect_of(camera, model.base, 2 * reach.longest))
            draw_caption(target, camera.view, recap.lines, avoid, self.app.mouse)
            if not (tags or (self.preview and self.preview.tags) or pointer.openings.tags):
                tags = recap.tags
        pointer.draw_words(target, self.app.mouse, tags, self.threats.notes)

    def tip_at(self, pixel: Pixel) -> str:
        preview = self.click
        speaks = preview and (preview.notes or preview.forecast or preview.refusal)
        return "" if speaks else super().tip_at(pixel)

    def _click(self) -> None:
        if self.hint:
            self.back()
            return
        if self.pointer is None:
            return
        aim = self._aim()
        self._update_preview(self.pointer, aim)
        selection, preview = self.pointer.selection, self.click
        if not selection.takes_table_clicks:
            if (model := self.model_under(self.app.mouse)) and model.id in selection.candidates:
                self.select(selection, model.id)
            else:
                self.app.toast(guidance.advice(selection))
        elif preview is None:
            if aim.point and aim.model is None:
                self.app.toast(guidance.why_no_click(selection))
            elif aim.model is not None and (why := guidance.why_not_select(selection, aim.model)):
                self.app.toast(why)
        elif preview.select is not None:
            self.select(selection, preview.select)
        elif preview.refusal:
            self.app.toast(preview.refusal)
        elif isinstance(preview.action, Move) and self.app.keys_down & _SHIFT:
            selection.waypoints.append((preview.first or preview.action).path)
            self.refresh()
        elif preview.action:
            self.play(preview)

    def _aim(self) -> CursorTarget:
        camera, mouse = self.board.camera, self.app.mouse
        over = self.on_table and camera.table.collidepoint(mouse)
        point = camera.to_table(mouse) if over else None
        dragging = bool(self._grip and self._grip.dragging)
        # A click can come in the same frame as the move to its place, before `pointed` knows.
        under = self.model_under(mouse) if over else None
        pointed = (under.id if under else None) if over else self.pointed
        return CursorTarget(point, pointed, not self.app.keys_down & _ALT, dragging)

    def _update_preview(self, pointer: Pointer, aim: CursorTarget) -> None:
        if self.hint and self.hint.action:
            pointer.aim = aim
            pointer.show(self.hint.action)
        else:
            pointer.follow(aim)


def _find_reach(pointer: Pointer, reach: MoveReach, further: TwoMoves | None) -> Iterator[None]:
    yield from reach.steps()
    if further and further.region is None:
        yield from further.steps()
        pointer.aim = None  # The cursor may now snap to the edge.
