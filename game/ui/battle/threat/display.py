"""Shows threats on the table: one model's reach, the danger to another, and the odds on a spot."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pygame

from game.art.camera import Camera
from game.art.charts import percent
from game.art.palette import ACCENT, BAD, GOOD, MUTED, WHITE, shade, team_colour
from game.art.table.markers import draw_line, draw_outline, draw_ring
from game.art.table.shading import Tint, tinted
from game.battle.narration import name_of
from game.content.text.phrases import counted
from game.geometry.shapes import Base, Point, gap
from game.geometry.viewshed import grid_of
from game.rules.core.state import Model, State
from game.ui.battle.chores import Chores
from game.ui.battle.input.reach import TwoMoves
from game.ui.battle.previews.preview import CursorNote, Tag
from game.ui.battle.threat.attacks import Blow, Threats
from game.ui.battle.threat.maps import threat_map

_MOST_TAGS = 6
_DANGER = {
    1e-6: Tint("some", (255, 214, 64), 0.15),
    0.25: Tint("a quarter", (255, 120, 24), 0.32),
    0.5: Tint("half", (224, 24, 32), 0.4),
    1.0: Tint("all its Health", (110, 8, 96), 0.55),
}
"""The tints for the damage to be expected, as a share of the Health that is left."""
_CHARGE = Tint("charge", (255, 196, 40), 0.42)
_MOVE, _TWO_MOVES = Tint("move", WHITE, 0), Tint("two moves", (190, 184, 170), 0)
_WAYS = {"stand": "", "move": "move, ", "charge": "charge, "}
_IT_WAYS = {"stand": "", "move": "moves, ", "charge": "charges, "}


class Shading(NamedTuple):
    picture: pygame.Surface
    title: str
    tints: tuple[Tint, ...]


class Focus(NamedTuple):
    """What the player is looking at."""

    pointed: int | None = None
    """The model whose reach to show."""
    subject: int | None = None
    """The model whose danger to show."""
    spot: Base | None = None
    """Where the subject is thinking of standing."""


class ThreatDisplay:
    """Call `look` on every frame. The work is left to the chores, and shows as it gets done."""

    def __init__(self, chores: Chores) -> None:
        self.shows_danger = False
        self.danger: np.ndarray | None = None
        """The damage that the subject could expect on each cell."""
        self.blows: dict[int, Blow] = {}
        """What the model pointed at could do, by its victims."""
        self.replies: dict[int, Blow] = {}
        """What could be done to the subject at its spot, by its attackers."""
        self._chores, self._focus = chores, Focus()
        self._threats: Threats | None = None
        self._reach: Shading | None = None
        self._danger: Shading | None = None
        self._outlines: list[tuple[list[list[Point]], Tint]] = []
        self._judged: dict[int, int] = {}
        """For each enemy, how many spots had been looked at when its reply was worked out."""
        self._spots = 0
        self._enemies: list[int] = []

    def look(self, state: State | None, focus: Focus) -> None:
        """`state` is None while the position is changing. The danger then stays as it was."""
        if state is None:
            self._threats, focus = None, Focus()
        elif self._threats is None or self._threats.state is not state:
            self._threats = Threats(state)
        threats, (pointed, subject, spot) = self._threats, focus
        self._focus = focus
        if self._chores.renew("replies", (threats, subject, spot)):
            self._spots += 1
            if threats and subject is not None and spot:
                self._chores.start("replies", self._find_replies(threats, subject, spot))
        if self._chores.renew("enemies", (threats, subject)):
            self.replies, self._judged = {}, {}
            if threats and subject is not None:
                self._enemies = threats.to(threats.state.models[subject])
                self._chores.start("enemies", self._find_stops(threats, subject), idle=True)
        if self._chores.renew("reach", (threats, pointed)):
            self._reach, self._outlines, self.blows = None, [], {}
            if threats and pointed is not None and threats.may_act(threats.state.models[pointed]):
                self._chores.start("reach", self._find_reach(threats, pointed))
        if not self.shows_danger:
            self.danger = self._danger = None
        is_new = self._chores.renew("danger", (threats, subject, self.shows_danger))
        if is_new and threats and subject is not None and self.shows_danger:
            self._chores.start("danger", self._find_danger(threats, subject))

    @property
    def shading(self) -> Shading | None:
        return self._reach or self._danger

    @property
    def legend(self) -> tuple[str, tuple[Tint, ...]] | None:
        """The title and the tints of the key to the shading."""
        if self._reach is None and self._chores.is_running("danger"):
            return "Working out the danger…", ()
        return self.shading[1:] if self.shading else None

    @property
    def shows_reach(self) -> bool:
        return self._reach is not None

    @property
    def tags(self) -> list[Tag]:
        """The odds of the worst few attacks."""
        if not self._threats:
            return []
        models, replying = self._threats.state.models, self._focus.spot is not None
        blows = self.replies if replying else self.blows
        tags = []
        for number in sorted(blows, key=lambda number: -blows[number].damage)[:_MOST_TAGS]:
            blow, model = blows[number], models[number]
            way = f"it {_IT_WAYS[blow.approach]}hits" if replying else f"{_WAYS[blow.approach]}hit"
            words = f"{way} {percent(blow.risk.odds.hit)}" + f" ×{blow.times}" * (blow.times > 1)
            words += f" · kill {percent(blow.risk.kill)}" * (blow.risk.kill >= 0.005)
            tags.append(Tag(model.base, words, MUTED if replying and self._waits(model) else BAD))
        return tags

    @property
    def notes(self) -> list[CursorNote]:
        """What all the enemies together could do to the subject at its spot."""
        _, subject, spot = self._focus
        if not self._threats or subject is None or spot is None or not self._enemies:
            return []
        if len(self._judged) < len(self._enemies):
            return [CursorNote("warning", "Weighing the danger…", MUTED)]
        if not self.replies:
            return [CursorNote("tick", "No enemy's next activation can attack it", GOOD)]
        models = self._threats.state.models
        damage, health = sum(b.damage for b in self.replies.values()), models[subject].health_left
        later = sum(self._waits(models[number]) for number in self.replies)
        count = len(self.replies)
        when = " next round" if later == count else f" ({later} next round)" * bool(later)
        words = (
            f"{counted(count, 'enemy', 'enemies')} could attack it{when}: "
            f"{damage:.1f} damage on average, to its {health} Health"
        )
        return [CursorNote("warning", words, BAD if 2 * damage >= health else ACCENT)]

    def _waits(self, model: Model) -> bool:
        return bool(self._threats and self._threats.of(model.id, self._focus.subject).waits)

    def draw_marks(self, target: pygame.Surface, camera: Camera) -> None:
        """Draw the outlines of the moves, and where the worst attacker would move to."""
        for lines, tint in self._outlines:
            draw_outline(target, camera, lines, tint.colour, 2 if tint is _MOVE else 1)
        if self._threats and (spot := self._focus.spot) and self.replies:
            number = max(self.replies, key=lambda number: self.replies[number].damage)
            foe, origin = self._threats.state.models[number], self.replies[number].origin
            if origin != foe.base:
                draw_line(target, camera, [foe.base.centre, origin.centre, spot.centre], BAD, 1)
                draw_ring(target, camera, origin.centre, origin.radius, BAD, 2, dashed=True)

    def _find_stops(self, threats: Threats, subject: int) -> Iterator[None]:
        for number in self._enemies:
            yield from threats.of(number, subject).steps()

    def _find_replies(self, threats: Threats, subject: int, spot: Base) -> Iterator[None]:
        # The longest unjudged goes first, so that all keep up with a mouse that never rests.
        for number in sorted(self._enemies, key=lambda number: self._judged.get(number, 0)):
            threat = threats.of(number, subject)
            if gap(threat.model.base, spot) <= threat.furthest:
                yield from threat.steps()
            self.replies.pop(number, None)
            if blow := threat.blow_on(subject, spot):
                self.replies[number] = blow
            self._judged[number] = self._spots
            yield

    def _find_reach(self, threats: Threats, number: int) -> Iterator[None]:
        state, threat = threats.state, threats.of(number)
        model = threat.model
        if threat.reach:
            ground = yield from threat.reach.passable()
            self._outlines = [(threat.reach.frontier(ground), _MOVE)]
            yield
        others = [other for other in state.models if other.side != model.side]
        if others and threat.actions:
            victim = min(others, key=lambda other: gap(other.base, model.base))
            found = yield from threat_map(threat, victim.id)
            colour = shade(team_colour(model.side), -0.1)
            tints = Tint("move and attack", colour, 0.17), Tint("attack", colour, 0.42), _CHARGE
            masks = [found.after_move >= 0, found.standing >= 0, found.charging >= 0]
            shown = [tint for tint, mask in zip(tints, masks, strict=True) if mask.any()]
            moves = [_MOVE, _TWO_MOVES][: threat.actions * bool(threat.reach)]
            title = name_of(state, number) + (", next round" if threat.waits else "")
            yield
            self._reach = Shading(tinted(masks, tints), title, (*moves, *shown[::-1]))
            yield
        yield from threat.steps()
        for victim in state.enemies(model):
            if blow := threat.blow_on(victim.id, victim.base):
                self.blows[victim.id] = blow
            yield
        if threat.reach and threat.actions > 1:
            further = TwoMoves(threat.reach)
            yield from further.steps()
            self._outlines.append((further.frontier, _TWO_MOVES))

    def _find_danger(self, threats: Threats, subject: int) -> Iterator[None]:
        state, victim = threats.state, threats.state.models[subject]
        danger = np.zeros(grid_of(state.table).x.shape, np.float32)
        for number in threats.to(victim):
            danger += (yield from threat_map(threats.of(number, subject), subject)).worst
        yield
        masks = [danger >= share * max(victim.health_left, 1) for share in _DANGER]
        tints, title = tuple(_DANGER.values()), f"Damage to expect for {name_of(state, subject)}"
        self.danger, self._danger = danger, Shading(tinted(masks, tints), title, tints)
