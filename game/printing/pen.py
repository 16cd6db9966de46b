"""Drawing on a page as the art draws on a surface: from the top left, in the art's colours."""

import hashlib
import io
from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from PIL import Image
from reportlab.lib.colors import Color
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from game.art.cards.sheet import Place
from game.art.fonts import Face
from game.art.lettering import Align
from game.art.palette import INK, Colour
from game.geometry.shapes import Point
from game.printing.fonts import Fonts

_ACROSS: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_CAPITAL: dict[Face, float] = {"title": 0.83, "body": 0.66, "bold": 0.66, "italic": 0.66}
"""A capital's height as a share of the size."""


class Pen:
    """Draws on a PDF page, with y running down from an origin that `moved` shifts."""

    def __init__(self, canvas: Canvas, fonts: Fonts) -> None:
        self.canvas, self.fonts = canvas, fonts

    def finish(self) -> bytes:
        """The whole PDF."""
        return bytes(self.canvas.getpdfdata())  # type: ignore[no-untyped-call]

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.translate(x, -y)
        self.canvas.rotate(turn)
        self.canvas.scale(scale, scale)
        yield
        self.canvas.restoreState()

    def box(
        self, place: Place, fill: Colour | None, edge: Colour | None = None, corner: float = 0
    ) -> None:
        x, y, width, height = place
        self.canvas.setFillColor(_colour(fill or INK))
        self.canvas.setStrokeColor(_colour(edge or INK))
        self.canvas.setLineWidth(0.6)
        shape, paint = (x, -y - height, width, height), (int(bool(edge)), int(bool(fill)))
        if corner:
            self.canvas.roundRect(*shape, min(corner, width / 2, height / 2), *paint)
        else:
            self.canvas.rect(*shape, *paint)

    def line(self, start: Point, end: Point, colour: Colour = INK, width: float = 0.4) -> None:
        self.canvas.setStrokeColor(_colour(colour))
        self.canvas.setLineWidth(width)
        self.canvas.line(start[0], -start[1], end[0], -end[1])

    def picture(self, x: float, y: float, image: pygame.Surface, pixel: float) -> None:
        """Draw a picture centred on a point. `pixel` is the size of each of its pixels."""
        name = hashlib.sha256(repr(image.size).encode() + image.get_buffer().raw).hexdigest()[:20]
        if not self.canvas.hasForm(name):
            data = io.BytesIO()
            pygame.image.save(image, data, "art.png")
            self.canvas.beginForm(name, 0, 0, *image.size)
            self.canvas.drawImage(ImageReader(io.BytesIO(data.getvalue())), 0, 0, mask="auto")
            self.canvas.endForm()
        with self.moved(x - image.width * pixel / 2, y + image.height * pixel / 2, pixel):
            self.canvas.doForm(name)

    def photo(self, place: Place, image: pygame.Surface, corner: float = 0) -> None:
        """Fill a place with a picture that has no clear parts, which is stored as a JPEG."""
        x, y, width, height = place
        data = io.BytesIO()
        pixels = Image.frombytes("RGB", image.size, pygame.image.tobytes(image, "RGB"))
        pixels.save(data, format="JPEG", quality=92, subsampling=0)
        with self.moved(x, y + height):
            if corner:
                outline = self.canvas.beginPath()
                outline.roundRect(0, 0, width, height, corner)
                self.canvas.clipPath(outline, stroke=0)
            self.canvas.drawImage(ImageReader(io.BytesIO(data.getvalue())), 0, 0, width, height)

    def text(
        self,
        place: Place,
        text: str,
        size: float,
        colour: Colour = INK,
        face: Face = "body",
        align: Align = "left",
    ) -> None:
        """One line, which shrinks until all of it fits."""
        x, y, width, height = place
        text = " ".join(text.split())
        size = min(size, width / (self.fonts.width(text, 1, face) or 1e-9))
        left = x + (width - self.fonts.width(text, size, face)) * _ACROSS[align]
        self.write(left, y + (height + size * _CAPITAL[face]) / 2, [(text, face)], size, colour)

    def write(
        self, x: float, baseline: float, parts: list[tuple[str, Face]], size: float, colour: Colour
    ) -> None:
        line = self.canvas.beginText(x, -baseline)
        line.setFillColor(_colour(colour))
        for text, face in parts:
            for font, run in self.fonts.runs(text, face):
                line.setFont(font, size)
                line.textOut(run)
        self.canvas.drawText(line)


def _colour(colour: Colour) -> Color:
    return Color(colour[0] / 255, colour[1] / 255, colour[2] / 255)
