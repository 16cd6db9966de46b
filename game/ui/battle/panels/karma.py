"""Karma, in a side panel: the bowl, each side's tokens, and all that they can buy."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.art import icons
from game.art.models.figures import team_emblem
from game.art.palette import MUTED, PAPER, Colour
from game.battle.battle import Battle
from game.content.schema.abilities import Cost
from game.content.schema.words import KarmaKind
from game.rules import engine
from game.rules.abilities.activated import costs_karma
from game.rules.core.state import Action, KarmaTokens, State
from game.rules.optional.karma import AwardKarma, overseer_tokens_left
from game.ui.battle.input.selection import Selection
from game.ui.battle.panels.weapons import ability_row
from game.ui.kit import Box, Ui, px

TALLY_HEIGHT = 72
_LOOKS: dict[KarmaKind, tuple[str, Colour]] = {
    "good": ("plus", PAPER),
    "bad": ("minus", (120, 44, 52)),
}


def karma_tally(ui: Ui, body: Box, state: State) -> None:
    field = state.battlefield
    row = body.cut_top(20, 0)
    _tokens(ui, row, state.bowl)
    ui.text(row, "Karma bowl", 14, MUTED, tip="Topped up each round. Deeds earn its tokens.")
    for side in (0, 1):
        row = body.cut_top(20, 0)
        ui.image(row.cut_left(14, 4), team_emblem(side, px(13)))
        if side == field.overseer:
            tip = "The AI pays tokens into the bowl for its tricks, up to the scenario's limit."
            ui.text(row, f"Overseer: {overseer_tokens_left(state)} left to pay", 14, tip=tip)
        else:
            _tokens(ui, row, state.karma[side])
            ui.text(row, field.side_name(side), 14)


def _tokens(ui: Ui, row: Box, tokens: KarmaTokens) -> None:
    for kind, (icon, colour) in reversed(_LOOKS.items()):
        tip = f"{kind.capitalize()} karma: {getattr(tokens, kind)}"
        ui.text(row.cut_right(17, 2), str(getattr(tokens, kind)), 15, face="bold", tip=tip)
        ui.image(row.cut_right(16, 2), icons.badge(icon, px(16), colour), tip=tip)


def karma_spends(
    ui: Ui,
    rect: Box,
    battle: Battle,
    selection: Selection | None,
    commit: Callable[[Action], None],
    waiting_for: str,
) -> None:
    """The panel of what karma can buy. With no selection, `waiting_for` says why nothing can."""
    with ui.scroll(ui.panel(rect, "Spend karma", pad=6), "Karma") as column:
        if selection and selection.acting:
            powers = filter(costs_karma, selection.acting.profile.activated)
            for power in sorted(powers, key=lambda power: not selection.uses(power.key)):
                assert power.ability.cost
                price = _price(power.ability.cost)
                ability_row(ui, column, selection.view, power, selection, commit, detail=price)
        else:
            ui.paragraph(column, "Karma is spent in a model's activation. Select one.", 14, MUTED)
        state = battle.state
        if not battle.has_ai and state.battlefield.overseer is None:
            column.cut_top(6, 0)
            ui.heading(column, "For a fine play")
            for side in sorted({1 - seat.side for seat in battle.seats[:2] if seat.is_human}):
                _award_buttons(ui, column, state, side, commit, None if selection else waiting_for)


def _award_buttons(
    ui: Ui,
    column: Box,
    state: State,
    side: int,
    commit: Callable[[Action], None],
    disabled: str | None,
) -> None:
    name = state.battlefield.side_name(side)
    ui.text(column.cut_top(18, 2), f"Hand {name}", 14, MUTED)
    for cell, kind in zip(column.cut_top(28).columns(2, gap=4), _LOOKS, strict=True):
        gift = AwardKarma(1 - side, kind)
        reason = disabled or engine.why_not(state, gift)
        label, give = f"Hand {name} {kind} karma", partial(commit, gift)
        ui.button(cell, label, give, text=kind.capitalize(), disabled=reason, size=14)


def _price(cost: Cost) -> str:
    parts = (cost.good, "good"), (cost.bad, "bad"), (cost.karma, "any"), (cost.overseer, "paid")
    return ", ".join(f"{amount} {kind}" for amount, kind in parts if amount)
