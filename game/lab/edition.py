"""Which edition of the game this process runs. A cluster's workers are asked for it by name."""

from hashlib import blake2b
from pathlib import Path

from game.content.folders import ASSETS


def _digest() -> str:
    """A hash of the code and the assets, since a clone's version number outlasts its changes."""
    digest = blake2b(digest_size=6)
    for files in (Path(__file__).parents[1].rglob("*.py"), ASSETS.rglob("*.*")):
        for path in sorted(files, key=Path.as_posix):
            if path.is_file() and not path.name.startswith("."):
                # Git may change the line ends on Windows.
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


EDITION = _digest()
