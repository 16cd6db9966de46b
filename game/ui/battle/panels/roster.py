"""Every model, with its health and state."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache, partial

import pygame

from game.art.icons import icon
from game.art.lettering import width_of, write
from game.art.models.badges import ModelStatus, badge, health_bar, mark_chip
from game.art.models.figures import Figure, figure_for, portrait, team_emblem
from game.art.palette import ACCENT, FAINT, MUTED, PANEL, TEXT, mix, team_colour
from game.art.picture import faded, stamp
from game.battle.seats import Seat, is_human, owner_of
from game.content.text.phrases import joined
from game.rules.core.state import NEUTRAL, Model, State
from game.ui.battle.table.board import model_text, status_of
from game.ui.battle.table.labels import marks_of
from game.ui.battle.table.partners import partner_badge, sharing
from game.ui.kit import Box, Ui, px
from game.ui.kit.looks import draw_panel

_PLACES = {"reserve": "To deploy", "casualty": "Casualty", "escaped": "Escaped"}


def row_label(state: State, model: Model) -> str:
    return f"{state.battlefield.side_name(model.side)}: {model.name}"


def roster_height(state: State) -> float:
    """The height that shows every model without crowding."""
    return _headings(state) + 31 * len(state.models)


def _headings(state: State) -> float:
    return 12 + 31 * len({model.side for model in state.models})


def roster(
    ui: Ui,
    rect: Box,
    state: State,
    players: tuple[str, ...],
    choose: Callable[[int], object],
    selected: int | None = None,
    candidates: Collection[int] = (),
    seats: Sequence[Seat] = (),
) -> dict[str, int]:
    """Show a row for each model. Returns the model of each row, by its label."""
    rows, marks = {}, marks_of(state)
    headings = _headings(state) + 19 * sum(len(sharing(seats, side)) for side in (0, 1))
    height = min(max((rect.units[1] - headings) // len(state.models) - 2, 28), 34)
    with ui.scroll(ui.panel(rect, pad=6), "Roster") as column:
        for side in (0, 1, NEUTRAL):
            models = [model for model in state.models if model.side == side]
            if models:
                _heading(ui, column.cut_top(24, 2), state, side, players, seats)
            partners, last = sharing(seats, side), None
            owners = {model.id: owner_of(seats, side, model.id) for model in models if partners}
            if partners:
                models.sort(key=lambda model: partners.index(owners[model.id]))
            for model in models:
                if (owner := owners.get(model.id)) and owner != last:
                    _partner(ui, column.cut_top(17, 2), partners, last := owner)
                row, label = column.cut_top(height, 2), row_label(state, model)
                if row.colliderect(rect):
                    look = model.id == selected, model.id in candidates
                    ui.canvas(
                        row,
                        partial(_paint, _picture(state, model, marks[model.id], *look, row.size)),
                    )
                tip = model_text(state, model) if row.colliderect(rect) else ""
                ui.area(row, label, partial(choose, model.id), tip=tip).selected = (
                    model.id == selected
                )
                rows[label] = model.id
            column.cut_top(4 * bool(models), 0)
    return rows


def _partner(ui: Ui, row: Box, partners: Sequence[Seat], seat: Seat) -> None:
    ui.image(row.cut_left(16, 5), partner_badge(partners, seat, px(15)))
    ui.text(row, seat.name or seat.player.capitalize(), 14, face="bold")


def _heading(
    ui: Ui, row: Box, state: State, side: int, players: tuple[str, ...], seats: Sequence[Seat]
) -> None:
    name = state.battlefield.side_name(side).upper()
    if side < len(players):
        people = joined([seat.name for seat in seats if seat.side == side and seat.name])
        human = is_human(players[side]) or bool(people)
        tip = f"Played by {people or 'a person'}" if human else f"Played by the AI: {players[side]}"
        spot = row.cut_right(16, 2).centred(16, 16)
        ui.icon(spot, "person" if human else "robot", MUTED, tip=tip)
        if people and not sharing(seats, side):
            width = min(width_of(people, px(13)) / Box.scale + 2, row.units[0] * 0.4)
            ui.text(row.cut_right(width, 2), people, 13, MUTED, align="right", tip=tip)
    ui.image(row.cut_left(16, 5), team_emblem(side, px(15)))
    ui.text(row, name, 15, team_colour(side), face="title")


def _paint(picture: pygame.Surface, target: pygame.Surface, row: Box) -> None:
    target.blit(picture, row)


def _picture(
    state: State, model: Model, mark: str, selected: bool, free: bool, size: tuple[int, int]
) -> pygame.Surface:
    figure, marks = figure_for(model.profile), status_of(state, model, mark)
    return _row(figure, marks, model.name, model.side, model.place, selected, free, size)


@lru_cache(maxsize=256)
def _row(
    figure: Figure,
    marks: ModelStatus,
    name: str,
    side: int,
    place: str,
    selected: bool,
    free: bool,
    size: tuple[int, int],
) -> pygame.Surface:
    image = pygame.Surface(size)
    image.fill(PANEL)
    room = Box(image.get_rect())
    fill = mix(PANEL, ACCENT, 0.24) if selected else mix(PANEL, TEXT, 0.1 if free else 0.03)
    draw_panel(image, room, fill, ACCENT if selected else fill)
    gone = place in ("casualty", "escaped")
    picture = portrait(figure, side, room.h)
    dim = gone or marks.used
    stamp(
        image, faded(picture, 0.4) if dim else picture, room.cut_left(room.units[1] + 1, 3).center
    )
    room = room.centred(height=30)
    room.cut_right(4, 0)
    colour = FAINT if gone else MUTED if dim else TEXT
    write(image, name, room.cut_top(room.units[1] - 13, 0), px(14), colour, face="bold")
    if place == "casualty":
        stamp(image, icon("skull", px(12), FAINT), room.cut_left(12, 4).center)
    if place != "table":
        write(image, _PLACES[place], room, px(12), MUTED)
        return image
    chip = mark_chip(marks.mark, side, marks.used, px(13))
    image.blit(chip, room.cut_left(max(chip.width / Box.scale, 24), 2))
    for each in marks.badges[:4]:
        stamp(image, badge(each, px(14)), room.cut_right(13, 0).center)
    width = max(min(room.w - px(2), marks.pips * px(8) + 1), 1)
    bar = health_bar(marks, (width, px(9)))
    image.blit(bar, bar.get_rect(midleft=room.midleft))
    return image
