"""Where results that take long to work out for a table may be kept."""

from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import TypeVar

import numpy as np
import pymunk
import shapely

T = TypeVar("T")


class Store:
    """The place for one result. This one keeps nothing."""

    def within(self, *key: object) -> "Store":
        """The place for a result that also depends on these, whose `repr` must say all of them."""
        return self

    def get(self, work: Callable[[], T]) -> T:
        """The result that is kept here, or else what `work` gives."""
        return work()


@cache
def geometry_version() -> str:
    """A hash of the geometry's code and its libraries' versions, on which any result depends."""
    code = [file.read_bytes() for file in sorted(Path(__file__).parents[1].rglob("*.py"))]
    versions = np.__version__, shapely.__version__, shapely.geos_version_string, pymunk.version
    return blake2b(b"".join(code) + repr(versions).encode(), digest_size=6).hexdigest()
