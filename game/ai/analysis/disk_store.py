"""Keeping on disk what takes long to work out for a table, for other processes and later runs."""

import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import TypeVar

from game.content.editing.saving import fingerprint, write_file
from game.content.errors import BadInput
from game.geometry.spots.store import Store, geometry_version

T = TypeVar("T")

MOST_BYTES = 250_000_000


@dataclass(frozen=True)
class DiskStore(Store):
    """A store in a folder. A damaged file or an unusable folder only costs time."""

    folder: Path
    key: str = ""

    def within(self, *key: object) -> "DiskStore":
        digest = blake2b(repr((self.key, key)).encode(), digest_size=16)
        return DiskStore(self.folder, digest.hexdigest())

    def get(self, work: Callable[[], T]) -> T:
        file = self.folder / f"{geometry_version()}-{self.key}.table"
        with suppress(OSError, pickle.UnpicklingError, EOFError):
            kept: T = pickle.loads(file.read_bytes())
            os.utime(file)
            return kept
        result = work()
        with suppress(OSError, BadInput):
            write_file(file, pickle.dumps(result), seen=fingerprint(file), loader=None)
            _trim(self.folder)
        return result


def _trim(folder: Path) -> None:
    """Delete the files that were used longest ago, until the rest fit the limit."""
    with os.scandir(folder) as entries:
        files = [(file.stat(), file.path) for file in entries if file.name.endswith(".table")]
    size = 0
    for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
        if (size := size + status.st_size) > MOST_BYTES:
            Path(path).unlink(missing_ok=True)
