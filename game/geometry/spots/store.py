"""Where results that take long to work out for a table may be kept."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Store:
    """The place for one result. This one keeps nothing."""

    def within(self, *key: object) -> "Store":
        """The place for a result that also depends on these, whose `repr` must say all of them."""
        return self

    def get(self, work: Callable[[], T]) -> T:
        """The result that is kept here, or else what `work` gives."""
        return work()
