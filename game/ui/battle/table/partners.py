"""Marks whose each model is, on a side that two people share."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.art import svg
from game.art.camera import Camera
from game.art.lettering import render_line
from game.art.palette import INK, PAPER
from game.art.picture import stamp
from game.battle.seats import Seat, owner_of
from game.ui.battle.playback.player import Playback
from game.ui.kit import px


def sharing(seats: Sequence[Seat], side: int) -> list[Seat]:
    """The seats of a side, if it is shared."""
    found = [seat for seat in seats if seat.side == side]
    return found if len(found) > 1 else []


def partner_badge(partners: Sequence[Seat], seat: Seat, size: int) -> pygame.Surface:
    """A disc with the seat's initial, or its number if initials are alike. The first is light."""
    place, initials = partners.index(seat), [each.name[:1].upper() for each in partners]
    distinct = all(initials) and len(set(initials)) == len(initials)
    return _disc(initials[place] if distinct else str(place + 1), not place, size)


@lru_cache(maxsize=32)
def _disc(letter: str, light: bool, size: int) -> pygame.Surface:
    fill, ink = (PAPER, INK) if light else (INK, PAPER)
    image = svg.sprite(svg.circle(0, 0, 45, fill, ink, 7), size).copy()
    stamp(image, render_line(letter, round(size * 0.8), ink, "bold"), (size / 2, size / 2))
    return image


def draw_owners(
    target: pygame.Surface, camera: Camera, playback: Playback, seats: Sequence[Seat]
) -> None:
    moving = playback.moving
    for model in playback.shown.on_table() if len(seats) > 2 else ():
        if partners := sharing(seats, model.side):
            x, y = camera.to_screen(
                moving[1] if moving and moving[0] == model.id else model.base[:2]
            )
            badge = partner_badge(partners, owner_of(seats, model.side, model.id), px(15))
            corner = camera.pixels(model.base.radius) * 0.8
            stamp(target, badge, (x - corner, y - corner))
