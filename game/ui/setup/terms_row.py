"""The set-up screen's controls for rounds, caps and a handicap."""

from functools import partial

from game.content.setup import Setup
from game.content.terms import caps_of
from game.content.text.phrases import counted
from game.ui.kit import Box, Ui
from game.ui.setup.choices import MOST_CAPS, BattleChoices

_FEWEST_CAPS, _CAPS_STEP = 100, 50
_MOST_ROUNDS = 30
_HANDICAPS = (0.1, 0.25, 0.5, 1)
"""The shares of the caps that are offered."""


def show_terms(ui: Ui, row: Box, plan: BattleChoices, usual: Setup) -> None:
    """`usual` is the battle as it was written or generated."""
    rounds, caps, handicap = row.columns(5, 5, 7, gap=6)
    terms, written = plan.terms, usual.scenario.rounds

    def set_rounds(number: int) -> None:
        terms.rounds = None if number == written else number

    count, most = terms.rounds or written, max(_MOST_ROUNDS, written)
    ui.stepper(rounds, "Rounds", count, set_rounds, 1, most, text=counted(count, "round"))
    standard = caps_of(usual)
    limit = terms.caps or standard
    low, high = min(_FEWEST_CAPS, standard), max(MOST_CAPS, standard)
    change = partial(_set_caps, plan, standard)
    ui.stepper(caps, "Caps", limit, change, low, high, step=_CAPS_STEP, text=f"{limit} caps")
    _handicap(ui, handicap, plan, usual, limit)


def _set_caps(plan: BattleChoices, standard: int, caps: int) -> None:
    """Step to these caps, but stop at the scenario's own on the way."""
    before = plan.terms.caps or standard
    passed = min(before, caps) < standard < max(before, caps)
    plan.terms.caps = None if passed or caps == standard else caps


def _handicap(ui: Ui, spot: Box, plan: BattleChoices, usual: Setup, caps: int) -> None:
    sides, given = usual.scenario.sides, plan.terms.handicaps
    now = tuple(given.get(number, side.handicap) for number, side in enumerate(sides))
    extras = [max(round(caps * share, -1), 10) for share in _HANDICAPS]
    offers = [(0, 0), *((int(n), 0) for n in extras), *((0, int(n)) for n in extras), now]

    def text(offer: tuple[int, ...]) -> str:
        parts = (f"+{extra} for {s.name}" for s, extra in zip(sides, offer, strict=True) if extra)
        return ", ".join(parts) or "No handicap"

    def choose(offer: tuple[int, ...]) -> None:
        pairs = enumerate(zip(sides, offer, strict=True))
        plan.terms.handicaps = {n: extra for n, (side, extra) in pairs if extra != side.handicap}

    tip = "Gives one side more caps. The scenario's own force is reinforced to match."
    ui.dropdown(spot, "Handicap", {offer: text(offer) for offer in offers}, now, choose, tip=tip)
