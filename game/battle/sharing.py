"""Sharing a side's models between two players."""

from collections.abc import Sequence

from game.battle.seats import Seat
from game.content.errors import BadInput
from game.content.setup import Setup
from game.rules import engine
from game.rules.core.state import Model


def models_of(setup: Setup, side: int) -> list[Model]:
    """The models that the side starts with."""
    state, _ = engine.begin(setup)
    return [model for model in state.models if model.side == side]


def fair_share(models: Sequence[Model]) -> tuple[int, ...]:
    """The ids of about half the models by caps. The dearest stays with the first player."""
    shares: tuple[list[Model], list[Model]] = [], []
    for model in sorted(models, key=lambda each: -each.cost):
        min(shares, key=lambda share: (sum(each.cost for each in share), len(share))).append(model)
    return tuple(sorted(model.id for model in shares[1]))


def partner_for(setup: Setup, side: int, player: str, name: str = "") -> Seat:
    """A seat with a fair share of the side. Raises BadInput if the side has only one model."""
    if not (share := fair_share(models_of(setup, side))):
        who = setup.scenario.sides[side].name
        raise BadInput(f"{who} has only one model, so two cannot share it; choose a larger force")
    return Seat(side, player, name, share)
