"""A card's or a table's picture: a path on this machine, or a copy held in a `data:` URI."""

from __future__ import annotations

import io
import warnings
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

_PNG, _JPEG = EMBEDDED = "data:image/png;base64,", "data:image/jpeg;base64,"
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
SIDE, MAP_SIDE = 384, 2048
"""The most pixels on a side of an embedded copy, for a card and for a table's map."""
MOST_BYTES, MOST_PIXELS = 30_000_000, 50_000_000

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_MOST_EMBEDDED = 1_000_000
"""Bytes. A map must leave room for its scenario within the limit on a YAML file."""
_TOO_MANY_PIXELS = f"is past the limit of {MOST_PIXELS // 10**6} million pixels; scale it down"


class UnreadablePicture(ValueError):
    """Its message follows the picture's name, as in "map.png is cut off or damaged"."""


def for_a_file_in(folder: Path | None) -> dict[str, Path | None]:
    """The context for dumping cards to a file. With no folder, every picture is embedded."""
    return {"folder": folder}


def portable(picture: str, folder: Path | None, side: int = SIDE) -> str | None:
    """The picture for a file in this folder, naming no place outside it. None if it is gone."""
    if picture.startswith(EMBEDDED):
        return picture
    path = Path(picture)
    if folder and path.is_relative_to(home := folder.resolve()):
        return path.relative_to(home).as_posix()
    try:
        return _embedded(picture, edition_of(picture), side)
    except UnreadablePicture:
        return None


def picture_source(picture: str) -> str | io.BytesIO:
    """A picture in a form that an image library can open. Raises `ValueError`."""
    if picture.startswith(EMBEDDED):
        return io.BytesIO(b64decode(picture.partition(",")[2]))
    return picture


def edition_of(picture: str) -> tuple[int, int] | None:
    """A cache key that changes when the picture's file does."""
    try:
        status = None if picture.startswith(EMBEDDED) else Path(picture).stat()
    except (OSError, ValueError):
        return None
    return (status.st_mtime_ns, status.st_size) if status else None


def read_picture(picture: str, side: int) -> Image:
    """The picture in RGBA, upright and at most `side` pixels a side. Raises `UnreadablePicture`."""
    from PIL import ImageOps

    with _opened(picture) as original:
        original.draft(None, (side, side))
        image = ImageOps.exif_transpose(original)
        if image.mode.startswith("I"):  # Converting 16-bit grey would clip it to white.
            image = image.convert("I").point(lambda value: value / 256)
        image = image.convert("RGBA")
    image.thumbnail((side, side))
    image.info.clear()
    return image


def picture_fault(picture: str) -> str | None:
    """Why the picture cannot be read, in words that follow its name. It is quick to ask."""
    return _fault(picture, edition_of(picture))


@lru_cache(maxsize=256)
def _fault(picture: str, edition: object) -> str | None:
    try:
        with _opened(picture) as image:
            if image.format == "PNG":
                image.verify()
            else:
                image.draft(None, (1, 1))
                image.load()
    except UnreadablePicture as error:
        return str(error)
    return None


@contextmanager
def _opened(picture: str) -> Iterator[Image]:
    """The picture within its limits. Whatever fails in reading it raises `UnreadablePicture`."""
    from PIL import Image, UnidentifiedImageError

    try:
        if not picture.startswith(EMBEDDED):
            if not Path(picture).is_file():
                raise UnreadablePicture("is not there; give its path from this file's folder")
            if Path(picture).stat().st_size > MOST_BYTES:
                limit = f"is past the limit of {MOST_BYTES // 10**6} MB"
                raise UnreadablePicture(f"{limit}; scale it down, or save it as a JPEG")
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(picture_source(picture), formats=_FORMATS) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                raise UnreadablePicture(_TOO_MANY_PIXELS)
            yield image
    except UnreadablePicture:
        raise
    except Image.DecompressionBombError:
        raise UnreadablePicture(_TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise UnreadablePicture("is no PNG or JPEG picture; save it as one") from None
    except PermissionError:
        raise UnreadablePicture("may not be read; check its permissions") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise UnreadablePicture("is cut off or damaged; save it again") from None


@lru_cache(maxsize=256)
def _embedded(picture: str, edition: object, side: int) -> str:
    """A PNG or, where that would be too large, the best JPEG that is not."""
    from PIL import Image

    image, data = read_picture(picture, side), io.BytesIO()
    if 4 * image.width * image.height <= _MOST_EMBEDDED:
        image.save(data, format="PNG")
        return _PNG + b64encode(data.getvalue()).decode()
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    for quality in (85, 65, 40, 20, 5):
        flat.save(data := io.BytesIO(), format="JPEG", quality=quality)
        if data.tell() <= _MOST_EMBEDDED:
            break
    return _JPEG + b64encode(data.getvalue()).decode()
