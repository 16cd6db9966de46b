"""`sight`: gap, sight and cover between the models that a scenario places."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.shared import CardsOption, JsonOption, console, open_library, open_setup, print_json

commands = typer.Typer()


@commands.command()
def sight(
    scenario: Annotated[str, typer.Argument(help="A built-in id or a path.")],
    picture: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also draw the table, as PNG or JPEG.")
    ] = None,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Gap, sight and cover between the opposing models that have an `at`."""
    from rich.table import Table

    from game.battle.narration import name_of
    from game.geometry.shapes import gap
    from game.rules.core.battlefield import Battlefield
    from game.rules.core.measuring import covers, sees
    from game.rules.core.state import State
    from game.rules.deployment import add_forces
    from game.rules.objectives.markers import lay_out_markers

    state = State(Battlefield(open_setup(open_library(cards), scenario)))
    lay_out_markers(state)
    add_forces(state)
    pairs = [
        {
            "from": name_of(state, model.id),
            "to": name_of(state, enemy.id),
            "gap": gap(model.base, enemy.base),
            "visible": sees(state, model.base, enemy.base),
            "cover": len(covers(state, model.base, enemy.base, enemy.side)),
        }
        for model in state.on_table()
        for enemy in state.enemies(model)
    ]
    if picture:
        from game.printing.sight_picture import save_sight_picture

        save_sight_picture(state, picture)
    if as_json:
        print_json({"pairs": pairs})
    elif not pairs:
        print("No opposing models are placed. Give one on each side an 'at: [x, y]'.")
    else:
        table = Table("From", "To", "Gap", "Sight", "Cover", box=None)
        for pair in pairs:
            seen = ("yes", str(pair["cover"])) if pair["visible"] else ("no", "")
            table.add_row(str(pair["from"]), str(pair["to"]), f'{pair["gap"]:.2f}"', *seen)
        console().print(table)
