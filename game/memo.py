"""Bounded caches that belong to an object, and so go when it does."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple

Args = TypeVarTuple("Args")
Value = TypeVar("Value")

_UNKNOWN: Any = object()


class Memo(dict[Hashable, Value]):
    """A dict that empties itself when it is full, so that a hit costs no bookkeeping."""

    def __init__(self, most: int) -> None:
        self.most = most

    def keep(self, key: Hashable, value: Value) -> Value:
        if len(self) >= self.most:
            self.clear()
        self[key] = value
        return value


class MemoOwner:
    """An object that never changes, and can therefore keep what is worked out from it."""

    def __init__(self) -> None:
        self.memos: dict[Hashable, Memo[Any]] = {}


Owner = TypeVar("Owner", bound=MemoOwner)


def memoised(
    work: Callable[[Owner, *Args], Value], most: int = 256
) -> Callable[[Owner, *Args], Value]:
    """Keep up to `most` results with the first argument: a table, a battlefield or a profile.

    The other arguments must be hashable, and the result must depend on the arguments alone.
    """

    @wraps(work, updated=())
    def recall(owner: Owner, *args: *Args) -> Value:
        memo: Memo[Value] | None = owner.memos.get(work)
        if memo is None:
            memo = owner.memos[work] = Memo(most)
        found = memo.get(args, _UNKNOWN)
        return memo.keep(args, work(owner, *args)) if found is _UNKNOWN else found

    return recall
