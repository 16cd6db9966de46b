"""Saving and loading a battle. A save holds its own cards, scenario and rules."""

from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game.battle.battle import Battle, Rewind
from game.battle.envelope import read_envelope, refusal, sealed
from game.battle.history import History
from game.battle.real_table.settings import RealTable
from game.battle.replay import record, replay_of
from game.battle.seats import Seat, why_not_partners
from game.content.editing.saving import GuardedFile
from game.content.setup import Setup
from game.rules.core.state import Decision
from game.rules.serialization import inputs_from, state_from, to_json

KIND = "battle"


class SavedPartner(msgspec.Struct):
    side: int
    player: Annotated[str, msgspec.Meta(pattern=r"^[a-z]+\Z")]
    """A plain word, as a file may not name code."""
    models: tuple[int, ...]


class SavedBattle(msgspec.Struct):
    rules_version: int
    seed: int
    players: tuple[str, str]
    setup: msgspec.Raw
    state: Any
    inputs: Any
    checks: list[str]
    reasons: dict[int, str]
    history: bytes | None = None
    """Saves from 0.1.0 have none."""
    undo_seat: int | None = msgspec.field(default=None, name="undo_side")
    undo_points: list[int] = []
    names: tuple[str, ...] = ()
    rewinds: list[Rewind] = []
    partners: list[SavedPartner] = []
    real_table: RealTable | None = None


def battle_json(battle: Battle) -> bytes:
    """The body of a save, which `battle_from` reads."""
    record(battle)
    first, second = battle.players
    saved = SavedBattle(
        battle.rules_version,
        battle.seed,
        (first, second),
        msgspec.Raw(to_json(battle.setup)),
        battle.state,
        battle.inputs,
        battle.checks,
        battle.reasons,
        battle.history.packed(),
        battle.seats.index(battle.undo_seat) if battle.undo_seat else None,
        battle.undo_points,
        tuple(battle.names),
        battle.rewinds,
        [SavedPartner(seat.side, seat.player, seat.models) for seat in battle.partners],
        battle.real_table,
    )
    return to_json(saved)


def battle_from(body: bytes) -> Battle:
    """Resumes from the stored state, so a later rule fix cannot break it. Raises `ValueError`.

    A battle that was saved at a roll stands at that roll.
    """
    saved = msgspec.json.decode(body, type=SavedBattle)
    setup = _setup_from(bytes(saved.setup))
    state = state_from(msgspec.convert(saved.state, dict[str, Any]), setup)
    inputs = inputs_from(saved.inputs)
    history = History() if saved.history is None else History.unpacked(saved.history, state.copy())
    if len(saved.checks) != len(inputs) or len(history) not in (0, len(inputs) + 1):
        raise ValueError("its records differ in length")
    seats = range(2 + len(saved.partners))
    if saved.undo_seat not in (None, *seats) or set(saved.undo_points) - set(range(len(inputs))):
        raise ValueError("it would undo steps that it does not have")
    battle = Battle(setup, saved.seed, saved.players, real_table=saved.real_table)
    battle.rewinds = saved.rewinds
    battle.restore(state, inputs, saved.checks, history)
    partners = [Seat(each.side, each.player, models=each.models) for each in saved.partners]
    if fault := why_not_partners(partners, state):
        raise ValueError(fault)
    battle.partners, battle.names = partners, saved.names
    battle.rules_version, battle.reasons = saved.rules_version, saved.reasons
    if saved.history is None:
        _work_out_history(battle)
    else:
        battle.allow_undo(saved.undo_seat, saved.undo_points)
    return battle


def _work_out_history(battle: Battle) -> None:
    """Give a save from 0.1.0 its history, and its undo if the rules agree with all of it."""
    replay = replay_of(battle)
    side: int | None = None
    points: list[int] = []
    for count in () if replay.gap else reversed(range(len(battle.inputs))):
        asked = replay.transitions[count].state.waiting
        if not isinstance(asked, Decision) or side not in (None, asked.side):
            break
        side, points = asked.side, [count, *points]
    battle.allow_undo(side, points)


@lru_cache(maxsize=2)
def _setup_from(stored: bytes) -> Setup:
    """The set-up in these bytes. It is cached, since each save is read back as it is written."""
    return Setup.model_validate(msgspec.json.decode(stored))


def save_battle(battle: Battle, file: str | Path | GuardedFile) -> str | None:
    """Save the battle, or raise BadInput and leave the file as it was.

    A plain path is replaced whatever it holds. If a `GuardedFile` has been changed by someone else,
    a copy is saved instead, and a message that says so is returned.
    """
    guarded = file if isinstance(file, GuardedFile) else GuardedFile(Path(file))
    return guarded.save(sealed(KIND, battle_json(battle)), load_battle)


def load_battle(path: str | Path) -> Battle:
    """Open a saved battle. Raises BadInput if the file is missing, damaged or no battle."""
    path = Path(path)
    body = read_envelope(path, KIND)
    try:
        return battle_from(body)
    except (ValueError, LookupError, RecursionError) as error:
        raise refusal(path, f"does not hold a battle that this version can read: {error}") from None
