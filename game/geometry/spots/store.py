"""Keeping on disk what takes long to work out for a table, for other processes and later runs."""

import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple, TypeVar

import numpy as np
import pymunk
import shapely

T = TypeVar("T")

MOST_BYTES = 250_000_000


class Store(NamedTuple):
    """The place for one result. With no folder, nothing is kept."""

    folder: Path | None = None
    key: str = ""

    def within(self, *key: object) -> "Store":
        """The place for a result that also depends on these, whose `repr` must say all of them."""
        return self._replace(
            key=blake2b(repr((self.key, key)).encode(), digest_size=16).hexdigest()
        )

    def get(self, work: Callable[[], T]) -> T:
        """The result from disk or else from `work`. A folder that cannot be used only costs time."""
        if self.folder is None:
            return work()
        file = self.folder / f"{_version()}-{self.key}.table"
        with suppress(OSError, pickle.UnpicklingError, EOFError):
            kept: T = pickle.loads(file.read_bytes())
            file.touch()
            return kept
        result = work()
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=self.folder, suffix=".table", delete=False) as draft:
                pickle.dump(result, draft)
            Path(draft.name).replace(file)
            _trim(self.folder)
        return result


def _trim(folder: Path) -> None:
    """Delete the files that were used longest ago, until the rest fit the limit."""
    files, size = {file: file.stat() for file in folder.glob("*.table")}, 0
    for file in sorted(files, key=lambda each: -files[each].st_mtime):
        if (size := size + files[file].st_size) > MOST_BYTES:
            file.unlink(missing_ok=True)


@cache
def _version() -> str:
    """A hash of the geometry's code and its libraries' versions, on which any result depends."""
    code = [file.read_bytes() for file in sorted(Path(__file__).parents[1].rglob("*.py"))]
    versions = np.__version__, shapely.__version__, shapely.geos_version_string, pymunk.version
    return blake2b(b"".join(code) + repr(versions).encode(), digest_size=6).hexdigest()
