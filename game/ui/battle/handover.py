"""Shows whose decision it is, when several people share the screen."""

from functools import lru_cache

import pygame

from game.art.lettering import width_of, write
from game.art.models.figures import team_emblem
from game.art.palette import WELL, ink_on, team_colour
from game.art.picture import plate, stamp
from game.battle.battle import Battle
from game.battle.seats import Seat
from game.content.text.phrases import joined
from game.rules.deployment import Deployment
from game.rules.turn.activation import ChooseAction
from game.rules.turn.rounds import NextModel, Turn
from game.ui.battle.input.guidance import activity_text
from game.ui.kit import Box, px

HANDOVER = 0.6
"""The seconds for which clicks and keys are ignored when another person is asked."""
_HOLD, _SLIDE = 1.1, 0.25
"""The seconds for which the banner stays across the table, and then takes to move to its edge."""


def name_at(battle: Battle, seat: Seat) -> str:
    """What to call whoever is in a seat: their own name, or else their side's."""
    return seat.name or battle.state.battlefield.side_name(seat.side)


def name_for_side(battle: Battle, side: int) -> str:
    """The name of a side's player, or the side's own if it has several or they have none."""
    first, *partners = (seat for seat in battle.seats if seat.side == side)
    return name_at(battle, first._replace(name="") if partners else first)


class Handover:
    """A frame round the table in the colour of the side that decides, and a banner with the name.

    The banner stays until that person does something, in case they were looking away.
    """

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.announcing = False
        self._asked: set[int] = set()
        """The places among the seats of the people who were asked last."""
        self._since = 0.0

    def begin(self, now: float) -> bool:
        """Note that a person is being asked, and say whether another had the controls before."""
        seats, last = self.battle.seats, self._asked
        if len(self.battle.human_seats) < 2:
            return False
        self._asked = {seats.index(seat) for seat in self.battle.asked_seats if seat.is_human}
        if is_new := last.isdisjoint(self._asked):
            self.announcing, self._since = True, now
        return is_new and bool(last)

    def is_moving(self, now: float) -> bool:
        return self.announcing and now < self._since + _HOLD + _SLIDE

    def draw(self, target: pygame.Surface, view: pygame.Rect, now: float) -> None:
        battle = self.battle
        if not (seats := [battle.seats[place] for place in sorted(self._asked)]):
            return
        side, decision = seats[0].side, battle.decision
        pygame.draw.rect(target, team_colour(side), view, px(4))
        if not self.announcing or decision is None or decision.side != side:
            return
        title = f"Over to {joined([*dict.fromkeys(name_at(battle, seat) for seat in seats)])}"
        doing = f"{battle.state.battlefield.side_name(side)} {activity_text(decision)}"
        gone = min(max(now - self._since - _HOLD, 0) / _SLIDE, 1)
        # A question has the name on it too, and what it is about must stay in view.
        if gone < 1 and isinstance(decision, Deployment | Turn | NextModel | ChooseAction):
            image = _banner(title, doing, side, (view.w, px(96)), Box.scale)
            target.blit(image, (view.x, view.y + view.h * 0.3 * (1 - gone) - image.height * gone))
        else:
            width = min(max(width_of(title.upper(), px(24), "title") + px(110), px(340)), view.w)
            image = _banner(title, "", side, (width, px(34)), Box.scale)
            target.blit(image, image.get_rect(midtop=view.midtop))


@lru_cache(maxsize=8)
def _banner(
    title: str, note: str, side: int, size: tuple[int, int], scale: float
) -> pygame.Surface:
    """`scale` is only a part of the cache's key."""
    colour, image = team_colour(side), pygame.Surface(size)
    image.fill(colour)
    room = Box(image.get_rect())
    across = round(room.h * 0.8)
    for end in (room.cut_left(room.units[1] * 1.2, 0), room.cut_right(room.units[1] * 1.2, 0)):
        stamp(image, plate((across, across), WELL, None, across // 2), end.center)
        stamp(image, team_emblem(side, round(across * 0.7)), end.center)
    if note:
        write(image, note, room.cut_bottom(36, -6), px(19), ink_on(colour), align="centre")
    letters = round(room.h * 0.7)
    letters = min(letters, letters * room.w // max(width_of(title.upper(), letters, "title"), 1))
    write(image, title.upper(), room, letters, ink_on(colour), face="title", align="centre")
    return image
