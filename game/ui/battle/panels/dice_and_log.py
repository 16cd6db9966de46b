"""The dice tray and the log, on screen."""

from functools import partial

import pygame

from game.art.dice import tumbling
from game.art.lettering import line_height, render_line, wrapped
from game.art.palette import FAINT, MUTED
from game.art.picture import stamp
from game.ui.battle.playback.log import Log, LogEntry
from game.ui.battle.playback.player import Playback
from game.ui.kit import Box, Ui, px
from game.ui.kit.dialogs import Dialog

_FELT = (30, 44, 34)
_RIM = (92, 68, 42)


def tray_panel(ui: Ui, rect: Box, playback: Playback) -> None:
    body, tray = ui.panel(rect, pad=5, fill=_FELT, edge=_RIM), playback.tray
    if not tray.casts:
        ui.text(body, "Dice land here", 14, FAINT, align="centre")
        return
    landed = tray.casts if playback.tumble == 1 else tray.casts[:-1]
    most, width = max(int(body.units[1] - 28) // 17, 1), body.w - px(6)
    rows = {cast.words: wrapped(cast.words, width, px(14), "bold") for cast in tray.casts}
    words = body.cut_bottom(17 * min(sum(len(rows[c.words]) for c in tray.casts), most), 0)
    # The roll that began it all stays on show, with the latest after it.
    shown = list(landed)
    while len(shown) > 1 and sum(len(rows[cast.words]) for cast in shown) > most:
        del shown[1 if len(shown) > 2 else 0]
    for cast in shown:
        for line in rows[cast.words][:most]:
            ui.text(words.cut_top(17, 0).inset(3, 0), line, 14, cast.colour, face="bold")
    faces = [(face, cast is tray.casts[-1]) for cast in tray.casts for face in cast.faces][-12:]
    size = min(body.h, px(50), body.w // max(len(faces), 1))
    spots = [body.cut_left(size / Box.scale, 0) for _ in faces]
    if body.units[0] > 80:
        ui.text(body.inset(4, 0), tray.roller, 13, MUTED, align="right")
    for (face, _), spot in zip(faces, spots, strict=True):
        ui.tip(spot, face.tip)

    def paint(target: pygame.Surface, _: Box) -> None:
        for index, ((face, latest), spot) in enumerate(zip(faces, spots, strict=True)):
            progress = playback.tumble if latest else 1
            thrown = spot.centerx + (1 - progress) ** 2 * px(120), spot.centery
            stamp(target, tumbling(face.picture(size), progress, index), thrown)

    ui.canvas(rect.inset(2), paint)


def log_panel(ui: Ui, rect: Box, log: Log, size: float = 13, *, rolls: bool = True) -> None:
    lines = log.lines(rect.w - px(14), px(size), rolls)
    height = len(lines) * line_height(px(size))
    with ui.scroll(rect, "Log", follow=True) as column:
        ui.canvas(column.cut_top(height / Box.scale, 0), partial(_paint_lines, lines, px(size)))


def _paint_lines(lines: list[LogEntry], size: int, target: pygame.Surface, place: Box) -> None:
    step, seen = line_height(size), target.get_clip()
    first = max(-((place.top - seen.top) // step), 0)
    for row in range(first, min((seen.bottom - place.top) // step + 1, len(lines))):
        _, text, colour, face, _ = lines[row]
        target.blit(render_line(text, size, colour, face), (place.x, place.top + row * step))


class LogDialog(Dialog):
    title = "Log"
    size = (820, 680)

    def __init__(self, log: Log) -> None:
        self.log = log

    def build_body(self, ui: Ui, body: Box) -> None:
        ui.button(body.cut_bottom(36).cut_right(140), "Close", self.close, key="escape")
        log_panel(ui, body, self.log, 16)
