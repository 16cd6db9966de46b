"""Shows a battle's events one after another. The battle itself may be well ahead of it."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from game.art.camera import Camera
from game.art.models.figures import heading
from game.battle.battle import Transition
from game.geometry.shapes import Point
from game.rules.core import events as ev
from game.rules.core.state import Event, State
from game.ui.battle.playback.clips import Clip, clip_for, follow_up_clip
from game.ui.battle.playback.dice_tray import DICE_EVENTS, DiceTray
from game.ui.battle.playback.log import Log
from game.ui.battle.playback.recap import Happenings

TUMBLE = 0.45
"""The seconds for which dice roll."""


class _QueuedEvent(NamedTuple):
    event: Event | None
    """The event to show, or None to mark the end of a transition."""
    after: State
    position: int
    reason: str | None = None


@dataclass
class _RunningClip:
    clip: Clip
    due: _QueuedEvent | None = None
    age: float = 0


class Playback:
    """The queue of events still to be shown, and the state as it is shown so far."""

    def __init__(self, state: State, begins: Callable[[Clip], object]) -> None:
        self.shown = state.copy()
        self.log, self.tray = Log(), DiceTray()
        self.happenings = Happenings()
        self.changes = 0
        """Counts the changes made to `shown` in place."""
        self.facing: dict[int, float] = {}
        self._begins = begins
        """Told of each clip that is played and not skipped."""
        self._queue: deque[_QueuedEvent] = deque()
        self._now: _RunningClip | None = None
        self._painted: list[_RunningClip] = []

    @property
    def busy(self) -> bool:
        return bool(self._now or self._queue)

    @property
    def animating(self) -> bool:
        """Whether it is busy, or an effect still lingers."""
        return self.busy or bool(self._painted)

    @property
    def banner(self) -> tuple[str, str] | None:
        return self._now.clip.banner if self._now else None

    @property
    def tumble(self) -> float:
        """How far the last dice have rolled, from 0 to 1."""
        now = self._now
        if now and now.due and isinstance(now.due.event, DICE_EVENTS):
            return min(now.age / TUMBLE, 1)
        return 1

    @property
    def moving(self) -> tuple[int, Point] | None:
        now = self._now
        if now and now.clip.track and now.due and isinstance(now.due.event, ev.Moved):
            return now.due.event.model, now.clip.track(min(now.age / now.clip.seconds, 1))
        return None

    def add(
        self, transitions: Iterable[Transition], first: int, reasons: Mapping[int, str]
    ) -> None:
        """Queue transitions.

        `first` is the first one's index among the inputs, or -1 for the opening.
        """
        for position, transition in enumerate(transitions, first):
            reason = reasons.get(position)
            # A reason reads best under the line that says whose activation it is.
            opens = bool(transition.events) and isinstance(
                transition.events[0], ev.Activated | ev.ActivationHeld
            )
            dues = [
                _QueuedEvent(event, transition.state, position)
                for event in (*transition.events, None)
            ]
            dues[opens] = dues[opens]._replace(reason=reason)
            self._queue += dues

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether anything but the table's picture has changed."""
        for running in self._painted:
            running.age += seconds * (running is not self._now)
        self._painted = [r for r in self._painted if r.age < r.clip.seconds + r.clip.lingers]
        tumbling, changed = self.tumble < 1, False
        while self.busy:
            if self._now is None:
                self._start(self._queue.popleft(), aloud=True)
                changed = True
            assert self._now
            left = max(self._now.clip.seconds - self._now.age, 0)
            self._now.age += min(seconds, left)
            if seconds < left:
                break
            seconds -= left
            self._finish(aloud=True)
            changed = True
        return changed or tumbling != (self.tumble < 1)

    def skip(self) -> None:
        while self.busy:
            if self._now is None:
                self._start(self._queue.popleft(), aloud=False)
            self._finish(aloud=False)
        self._painted = []

    def go_back(self, state: State, position: int) -> None:
        """Show this state, with the input at this position and all after it taken back."""
        self.skip()
        self.shown = state.copy()
        self.log.cut(position)
        self.happenings.cut(position)

    def draw(self, target: pygame.Surface, camera: Camera) -> None:
        for running in self._painted:
            clip = running.clip
            if clip.paint:
                clip.paint(target, camera, running.age / (clip.seconds + clip.lingers))

    def _start(self, due: _QueuedEvent, aloud: bool) -> None:
        if due.reason:
            self.log.add_reason(due.reason, due.position)
        if due.event is None:
            self.shown, self._now = due.after.copy(), _RunningClip(Clip())
            return
        self.shown.models += map(replace, due.after.models[len(self.shown.models) :])
        self._play(clip_for(due.event, self.shown) if aloud else Clip(), due, aloud)
        self.tray.see(due.event, due.after)
        self.happenings.see(due.event, self.shown, due.position)
        self._apply(due.event, due.after)
        self.changes += 1

    def _play(self, clip: Clip, due: _QueuedEvent | None, aloud: bool) -> None:
        self._now = _RunningClip(clip, due)
        if clip.paint:
            self._painted.append(self._now)
        if aloud:
            self._begins(clip)

    def _finish(self, aloud: bool) -> None:
        assert self._now
        due, self._now = self._now.due, None
        if due and due.event:
            self.log.see(due.event, due.after, due.position)
            if aloud and (clip := follow_up_clip(due.event, self.shown)):
                self._play(clip, None, aloud)

    def _apply(self, event: Event, after: State) -> None:
        """Show what this event changed. The rest follows when its transition ends."""
        shown = self.shown
        match event:
            case ev.Deployed(number, at) | ev.Spawned(number, at):
                model = shown.models[number]
                model.base, model.place, model.damage = at, "table", after.models[number].damage
            case ev.Moved(number, gait, start, path, end):
                shown.models[number].base = end
                if gait != "push":
                    self.facing[number] = heading((start.centre, *path)[-2], end.centre)
            case ev.Attacked(attack):
                origin = shown.models[attack.attacker].base.centre
                self.facing[attack.attacker] = heading(origin, attack.at.centre)
            case (
                ev.Wounded(number)
                | ev.Healed(number)
                | ev.StatusChanged(number)
                | ev.HealthChanged(number)
                | ev.CountersChanged(number)
                | ev.HarmPrevented(number)
            ):
                model, later = shown.models[number], after.models[number]
                model.damage, model.radiation = later.damage, later.radiation
                model.durability_lost, model.profile = later.durability_lost, later.profile
            case ev.Removed(number) | ev.Escaped(number):
                shown.models[number].place = after.models[number].place
            case ev.Activated(number):
                shown.active = after.activation_of(after.models[number]) or shown.active
            case ev.MarkerChanged(marker):
                shown.markers[marker.id : marker.id + 1] = [marker]
            case ev.MineChanged():
                shown.mines = after.mines
            case ev.DoorOpened():
                shown.open_doors = after.open_doors
            case ev.RoundStarted(number):
                shown.round = number
            case ev.Scored(side, points):
                first, second = shown.score
                shown.score = (first, second + points) if side else (first + points, second)
