"""The rows that choose a table's ground, or a map to lie under its terrain."""

from functools import partial
from pathlib import Path

from game.art.table.maps import shape_of
from game.content.pictures import EMBEDDED, MOST_BYTES, MOST_PIXELS, SUFFIXES, picture_fault
from game.content.schema.scenario import TableSize
from game.content.schema.words import GROUNDS
from game.ui.common.file_dialog import FileDialog
from game.ui.editor.form import ElementForm, worded
from game.ui.kit.dialogs import Message

_MAP_TIP = (
    f"A PNG or JPEG of up to {MOST_BYTES // 10**6} MB and {MOST_PIXELS // 10**6} million pixels, "
    "stretched over the whole table. Trace its walls with Wall and Outline."
)
_STRETCH_UNSEEN = 0.03


def ground_form(form: ElementForm) -> None:
    """`form` is the table's."""
    ui, table = form.ui, form.thing
    form.pick("Ground", "ground", worded(GROUNDS))
    row = form.row("Map")
    name, folder = "Choose a picture", Path.cwd()
    if table.picture:
        remove = partial(form.change, picture=None)
        ui.button(row.cut_right(28, 4), "Remove the map", remove, text="", icon="cross")
        name = "Held in the file"
        if not table.picture.startswith(EMBEDDED):
            name, folder = Path(table.picture).name, Path(table.picture).parent

    def browse() -> None:
        ui.app.push(FileDialog("Choose a map", folder, partial(_take, form), SUFFIXES))

    ui.button(row, "Map", browse, text=name, icon="map", tip=_MAP_TIP, size=15)
    if depth := _unstretched_depth(table):
        ui.button(
            form.column.cut_top(28, 5),
            "Fit the map",
            partial(form.change, depth=depth),
            text=f'Fit the map: {table.width:g} × {depth:g}"',
            icon="warning",
            tip="The map is stretched. This gives the table its shape.",
            size=15,
        )


def _take(form: ElementForm, path: Path) -> None:
    if fault := picture_fault(str(path)):
        form.ui.app.push(Message("This map cannot be used", f"{path.name} {fault}."))
    else:
        form.change(picture=str(path))


def _unstretched_depth(table: TableSize) -> float | None:
    """The depth at which the map would keep its shape, if that is not the table's."""
    shape = shape_of(table)
    if shape is None or abs(table.width / table.depth / shape - 1) < _STRETCH_UNSEEN:
        return None
    return round(table.width / shape, 1)
