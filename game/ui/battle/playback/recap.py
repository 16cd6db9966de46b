"""What has happened since a side last acted: in a few lines, and as trails on the table."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.art.camera import Camera
from game.art.palette import BAD, GOOD, MUTED, TEXT, shade, team_colour
from game.art.table.markers import draw_arrow, draw_ring
from game.battle.goes import deeds_in, results_in
from game.geometry.shapes import Base, between, gap
from game.rules.core import events as ev
from game.rules.core.state import Event, State
from game.ui.battle.previews.preview import CursorNote, Tag
from game.ui.kit import px

_MOST_LINES = 5
_OPENS = ev.Activated, ev.ActivationHeld, ev.RoundEnded


class _Seen(NamedTuple):
    position: int
    side: int | None
    """The side whose activation it belongs to, if any's."""
    event: Event
    origin: Base | None
    """Where an attacker stood."""


class Recap:
    """The events since a side's own last activation, as they are shown to that side."""

    def __init__(self, state: State, seen: Sequence[_Seen]) -> None:
        self._state, self._seen = state, seen
        self.moves = [each.event for each in seen if isinstance(each.event, ev.Moved)]
        self.shots = [
            (each.origin, each.event.attack)
            for each in seen
            if isinstance(each.event, ev.Attacked) and each.origin
        ]
        self.lines = self._lines()
        self.tags = self._tags()

    def _lines(self) -> list[CursorNote]:
        state, parts, lines = self._state, list[list[Event]](), []
        for each in self._seen:
            if isinstance(each.event, _OPENS):
                parts.append([])
            parts[-1].append(each.event)
            # A round is scored just before it ends.
            while (
                isinstance(each.event, ev.RoundEnded)
                and parts[:-1]
                and isinstance(parts[-2][-1], ev.Scored)
            ):
                parts[-1].append(parts[-2].pop())
        for events in parts:
            if isinstance(first := events[0], ev.Activated | ev.ActivationHeld):
                held, side = isinstance(first, ev.ActivationHeld), state.models[first.model].side
                deeds = deeds_in(events, state, first.model, held)
                words = f"{deeds}. {results_in(events, state, first.model)}".strip()
                lines.append(CursorNote("right", words, shade(team_colour(side), 0.45)))
            elif isinstance(first, ev.RoundEnded):
                drawn = [each.card for each in events if isinstance(each, ev.EventDrawn)]
                news = [f"Event: {state.battlefield.cards.events[card].name}." for card in drawn]
                words = " ".join([f"Round {first.round} ends.", results_in(events, state), *news])
                lines.append(CursorNote("flag", " ".join(words.split()), TEXT))
        if len(lines) > _MOST_LINES:
            more = f"{len(lines) - _MOST_LINES + 1} earlier, in the log"
            return [CursorNote("book", more, MUTED), *lines[1 - _MOST_LINES :]]
        return lines

    def _tags(self) -> list[Tag]:
        """How each model that was attacked, hurt or healed came out of it."""
        change, results = Counter[int](), dict[int, str]()
        for _, _, event, _ in self._seen:
            if isinstance(event, ev.AttackResolved) and event.attack.target is not None:
                if event.hit or event.attack.target not in results:
                    hit = event.hit and event.victim in (None, event.attack.target)
                    results[event.attack.target] = "no damage" if hit else "missed"
            elif isinstance(event, ev.Wounded):
                change[event.model] -= event.amount
            elif isinstance(event, ev.Healed):
                change[event.model] += event.amount
            elif isinstance(event, ev.Removed):
                change[event.model] += 0
        tags = []
        for number in {**results, **change}:
            model, amount = self._state.models[number], change[number]
            if model.place == "casualty":
                tags.append(Tag(model.base, "fell", BAD))
            elif amount:
                words = f"{amount:+d}".replace("-", "−")
                tags.append(Tag(model.base, words, BAD if amount < 0 else GOOD))
            elif number in results:
                tags.append(Tag(model.base, results[number], MUTED))
        return tags

    def draw(self, target: pygame.Surface, camera: Camera) -> None:
        """Draw a trail for each move, and a dashed arrow for each attack."""
        models, started = self._state.models, set()
        for move in self.moves:
            colour = shade(team_colour(models[move.model].side), 0.2)
            if move.model not in started:
                draw_ring(target, camera, move.start.centre, move.start.radius, colour, px(2))
            started.add(move.model)
            points = [move.start.centre, *move.path]
            short = move.end.radius if move.end == models[move.model].base else 0
            draw_arrow(target, camera, points, colour, px(3), short=short)
        for origin, attack in self.shots:
            if (apart := gap(origin, attack.at)) > 0.3:
                rim = origin.radius / (apart + origin.radius + attack.at.radius)
                line = [between(origin.centre, attack.at.centre, rim), attack.at.centre]
                colour = shade(team_colour(models[attack.attacker].side), 0.55)
                draw_arrow(target, camera, line, colour, px(2), dashed=True, short=attack.at.radius)


class Happenings:
    """Every event that has been shown, with whose activation it belonged to."""

    def __init__(self) -> None:
        self._seen: list[_Seen] = []

    def see(self, event: Event, shown: State, position: int) -> None:
        side = self._seen[-1].side if self._seen else None
        if isinstance(event, ev.Activated | ev.ActivationHeld):
            side = shown.models[event.model].side
        elif isinstance(event, ev.RoundEnded):
            side = None
        attack = event.attack if isinstance(event, ev.Attacked) else None
        origin = shown.models[attack.attacker].base if attack else None
        self._seen.append(_Seen(position, side, event, origin))

    def cut(self, position: int) -> None:
        """Forget the input at this position, and all after it."""
        del self._seen[bisect_left(self._seen, position, key=lambda each: each.position) :]

    def recap(self, state: State, side: int) -> Recap:
        seen, start = self._seen, len(self._seen)
        while start and seen[start - 1].side != side:
            start -= 1
        while start < len(seen) and not isinstance(seen[start].event, _OPENS):
            start += 1
        return Recap(state, seen[start:])
