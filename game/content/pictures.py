"""A unit's picture, which is a path on this machine or a small copy held in a `data:` URI."""

import io
from base64 import b64decode, b64encode
from functools import lru_cache
from pathlib import Path

EMBEDDED = "data:image/png;base64,"
SIDE = 384
"""The most pixels on a side of an embedded copy."""


def for_a_file_in(folder: Path | None) -> dict[str, Path | None]:
    """The context for dumping cards to a file. With no folder, every picture is embedded."""
    return {"folder": folder}


def portable(picture: str, folder: Path | None) -> str | None:
    """The picture for a file in this folder, naming no place outside it. None if it is gone."""
    if picture.startswith(EMBEDDED):
        return picture
    path = Path(picture)
    if folder and path.is_relative_to(home := folder.resolve()):
        return path.relative_to(home).as_posix()
    try:
        return _embedded(path, path.stat().st_mtime_ns) if path.is_file() else None
    except (OSError, ValueError):
        return None


def picture_source(picture: str) -> str | io.BytesIO:
    """A picture in a form that an image library can open. Raises `ValueError`."""
    if picture.startswith(EMBEDDED):
        return io.BytesIO(b64decode(picture.removeprefix(EMBEDDED)))
    return picture


@lru_cache(maxsize=256)
def _embedded(path: Path, modified: int) -> str | None:
    from PIL import Image

    try:
        with Image.open(path) as original:
            image = original.convert("RGBA")
    except (Image.DecompressionBombError, SyntaxError):
        return None
    image.thumbnail((SIDE, SIDE))
    image.info.clear()
    data = io.BytesIO()
    image.save(data, format="PNG")
    return EMBEDDED + b64encode(data.getvalue()).decode()
