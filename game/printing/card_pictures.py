"""Cards as PNG files: one to a file, or in sheets for Tabletop Simulator.

Each is the printed card, drawn from a page of its own, so the two never differ.
"""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import count, product
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
import pypdfium2
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from game.art.cards.faces import CardDesign
from game.content.editing.saving import check_writable, fingerprint, name_fault, write_file
from game.content.errors import BadInput, Problem
from game.content.loading.files import is_file
from game.content.schema.ruleset import Ruleset
from game.content.text.phrases import counted
from game.printing.card import CARD, CardFace
from game.printing.typesetting import DOTS_AN_INCH, PIXELS, TypesetDeck, back_of

Kind = Literal["png", "tts"]
MOST_ACROSS, MOST_DOWN, MOST_SIDE = 10, 7, 4096
"""Tabletop Simulator's limits on a sheet: cards, cards and pixels."""

_MAKER = "Wasteland Skirmish"
_AT_ONCE = 10
"""Cards to a PDF. The fonts are embedded in each, and the window waits while one is made."""


class DeckSheet(NamedTuple):
    """A sheet, with the numbers that Tabletop Simulator asks for."""

    file: Path
    width: int
    height: int
    cards: int

    def __str__(self) -> str:
        return f"{self.file.name}: width {self.width}, height {self.height}, number {self.cards}"


class PictureExport:
    """The files for a deck. Making one checks that all can be written, and `steps` writes them."""

    def __init__(
        self,
        folder: Path,
        kind: Kind,
        deck: Sequence[CardDesign],
        rules: Ruleset,
        back: Path | None = None,
        overwrite: bool = False,
    ) -> None:
        """Raises BadInput, as for a file that is no earlier export, unless `overwrite`."""
        if is_file(folder):
            raise BadInput(Problem(folder, None, "this is a file; pictures need a folder"))
        self.deck = TypesetDeck(deck, rules)
        self.back = folder / "back.png"
        surface = back_of(back)
        self._back = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        self.sheets = _sheets(folder, len(self.deck.cards)) if kind == "tts" else []
        ids = [card_id for card_id, _ in self.deck.cards]
        fronts = [sheet.file for sheet in self.sheets] or [folder / name for name in _names(ids)]
        self.files = [*fronts, self.back]
        self._seen = {path: fingerprint(path) for path in self.files}
        for path in self.files:
            check_writable(path)
        # A card's own art may well be called by the card's id.
        if not overwrite and (foreign := list(filter(_is_foreign, self.files))):
            message = "the game did not make this, so nothing was written; choose another folder"
            raise BadInput(Problem(path, None, message) for path in foreign)

    def steps(self) -> Iterator[int]:
        """Write the files, and yield the number of cards drawn so far. Raises BadInput."""
        faces, done = [face for _, face in self.deck.cards], 0
        for sheet in self.sheets:
            size = card_size(sheet.width, sheet.height)
            grid = Image.new("RGB", (sheet.width * size[0], sheet.height * size[1]))
            for place, card in enumerate(self._drawn(faces[done : done + sheet.cards], size)):
                row, column = divmod(place, sheet.width)
                grid.paste(card, (column * size[0], row * size[1]))
                yield (done := done + 1)
            hidden = self._back.resize(size, Image.Resampling.LANCZOS)
            grid.paste(hidden, (grid.width - size[0], grid.height - size[1]))
            self._write(sheet.file, grid, DOTS_AN_INCH * size[0] / PIXELS[0])
        for path, card in zip(self.files, self._drawn(faces[done:], PIXELS), strict=False):
            self._write(path, card)
            yield (done := done + 1)
        self._write(self.back, self._back)

    @property
    def summary(self) -> str:
        """What was written, and what to do with it."""
        cards, folder = counted(len(self.deck.cards), "card"), self.back.parent
        if not self.sheets:
            size = f"{PIXELS[0]} by {PIXELS[1]} pixels"
            return f"Wrote {cards} and their back to {folder}, each {size}."
        return "\n".join(
            [
                f"Wrote {cards} on {counted(len(self.sheets), 'sheet')} to {folder}.",
                "In Tabletop Simulator, choose Objects, Components, Custom, Deck.",
                f"Give {self.back.name} as the back, and a sheet as the face:",
                *map(str, self.sheets),
            ]
        )

    def _drawn(self, faces: Sequence[CardFace], size: tuple[int, int]) -> Iterator[Image.Image]:
        for first in range(0, len(faces), _AT_ONCE):
            pen = self.deck.pen(size)
            for face in faces[first : first + _AT_ONCE]:
                pen.canvas.scale(size[0] / CARD[0], size[1] / CARD[1])
                self.deck.draw(pen, face, 0, -CARD[1])
                pen.canvas.showPage()
            with closing(pypdfium2.PdfDocument(pen.finish())) as pages:
                cards = [page.render().to_pil().convert("RGB") for page in pages]
            yield from cards

    def _write(self, path: Path, image: Image.Image, dots: float = DOTS_AN_INCH) -> None:
        data, notes = io.BytesIO(), PngInfo()
        notes.add_text("Software", _MAKER)
        image.save(data, format="PNG", dpi=(dots, dots), pnginfo=notes, compress_level=3)
        write_file(path, data.getvalue(), seen=self._seen[path], loader=None)


def card_size(across: int, down: int) -> tuple[int, int]:
    """The pixels of each card on a sheet of so many: a single card's, if there is room."""
    share = min(1, MOST_SIDE // across / PIXELS[0], MOST_SIDE // down / PIXELS[1])
    return round(PIXELS[0] * share), round(PIXELS[1] * share)


def grid_for(cards: int) -> tuple[int, int]:
    """The smallest grid with the largest cards that holds so many and the hidden face."""
    grids = product(range(2, MOST_ACROSS + 1), range(2, MOST_DOWN + 1))
    roomy = [(across, down) for across, down in grids if across * down > cards]
    return min(roomy, key=lambda grid: (-card_size(*grid)[0], grid[0] * grid[1], grid[1]))


def _sheets(folder: Path, cards: int) -> list[DeckSheet]:
    most = MOST_ACROSS * MOST_DOWN - 1
    counts = [min(cards - first, most) for first in range(0, cards, most)]
    return [
        DeckSheet(folder / f"sheet-{number}.png", *grid_for(held), held)
        for number, held in enumerate(counts, 1)
    ]


def _names(ids: Sequence[str]) -> Iterator[str]:
    """A file's name for each id, which every system allows and no other file has."""
    taken = {"back"}
    for card_id in ids:
        stem = re.sub(r'[<>:"/\\|?*.\s\x00-\x1f]+', "-", card_id).strip("-")[:48] or "card"
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        name = next(n for n in names if n.casefold() not in taken and not name_fault(n))
        taken.add(name.casefold())
        yield f"{name}.png"


def _is_foreign(path: Path) -> bool:
    """Whether there is a file here that no export wrote."""
    with (
        suppress(OSError, ValueError, Image.DecompressionBombError),
        Image.open(path, formats=["PNG"]) as image,
    ):
        return image.info.get("Software") != _MAKER
    return is_file(path)
