"""A report of an unexpected error, with the battle that leads up to it."""

from datetime import datetime

from game.battle.battle import Battle
from game.battle.saves import save_battle
from game.content import folders
from game.content.editing.saving import write_file
from game.content.errors import BadInput
from game.rules.core.state import Action


def write_report(battle: Battle, trace: str, attempt: Action | None) -> str:
    """Save the battle and the traceback, and return a message that says where they are."""
    stem = folders.user_folder() / "reports" / f"{datetime.now():%Y%m%d-%H%M%S-%f}"
    record, notes = stem.with_suffix(".json"), stem.with_suffix(".txt")
    text = (
        f'To replay the battle up to the error: wasteland replay "{record}"\n'
        f'To play on from just before it: wasteland play --load "{record}"\n'
        f"Players: {', '.join(battle.players)}\n"
        f"The action being played: {attempt!r}\n\n{trace}"
    )
    try:
        save_battle(battle, record)
        write_file(notes, text.encode(errors="backslashreplace"), seen=None, loader=None)
    except BadInput as error:
        return f"No report could be written: {error}"
    return f"The battle's autosave is kept. A report that replays it is in {notes}."
