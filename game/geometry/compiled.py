"""Compiling functions over flat arrays with numba, and keeping the machine code between runs."""

import inspect
from collections.abc import Callable
from functools import partial, wraps
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba

Record: TypeAlias = Any
"""One element of a structured array, whose fields compiled code reads as attributes."""
Records: TypeAlias = Any
"""A structured array."""

F = TypeVar("F", bound=Callable[..., Any])

# Without fast-math, every machine rounds alike. Without the runtime, nothing can be allocated,
# and no call pays for counting references.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_NO_WRAPPER: dict[str, Any] = {"no_cpython_wrapper": True}
_config: Any = numba.config


def compiled(function: F) -> F:
    """Compile a function that only other compiled functions call."""
    return cast(F, numba.njit(**_OPTIONS, **_NO_WRAPPER)(function))


def entry_point(function: F) -> F:
    """Compile a function that Python calls, on its first call, and keep the result on disk.

    Whatever it calls must be defined above it. Every call must give it arrays of the same types as
    the first, since numba's check of them would take as long as many of these functions do.
    """
    usual, folder = _config.CACHE_DIR, Path(inspect.getfile(function)).parent
    # numba notices a change to the function's own file, but not to what it takes from others.
    version = blake2b(_fingerprint(function, set()), digest_size=6).hexdigest()
    _config.CACHE_DIR = str(Path(usual or folder / "__pycache__", version))
    try:
        dispatcher: Any = numba.njit(cache=True, **_OPTIONS)(function)
    finally:
        _config.CACHE_DIR = usual
    if dispatcher is function:  # as under NUMBA_DISABLE_JIT
        return function
    dispatcher._cache.load_overload = partial(_load, dispatcher._cache)
    machine_code = None

    @wraps(dispatcher, updated=())
    def call(*arguments: Any) -> Any:
        nonlocal machine_code
        machine_code = machine_code or dispatcher.compile(_types_of(function, arguments))
        return machine_code(*arguments)

    return cast(F, call)


def _types_of(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    """A number goes by its annotation, so that a whole number of inches fixes no type."""
    numbers = {float: numba.float64, int: numba.int64, bool: numba.boolean}
    pairs = zip(inspect.signature(function).parameters.values(), arguments, strict=True)
    type_of: Callable[[Any], Any] = numba.typeof
    return tuple(numbers.get(wanted.annotation) or type_of(given) for wanted, given in pairs)


def _load(cache: Any, signature: Any, context: Any) -> Any:
    """Machine code from disk, if it is there.

    numba would first import its whole compiler, and scipy, which such code does not need.
    """
    with cache._guard_against_spurious_io_errors():
        return cache._load_overload(signature, context)


def _fingerprint(function: Any, seen: set[Any]) -> bytes:
    """The code and constants of a function and of all the compiled functions that it calls."""
    seen.add(function)
    code = function.__code__
    parts = [code.co_code, repr((code.co_names, code.co_consts)).encode()]
    for value in map(function.__globals__.get, code.co_names):
        if hasattr(value, "py_func") and value.py_func not in seen:
            parts.append(_fingerprint(value.py_func, seen))
        elif isinstance(value, int | float):
            parts.append(repr(value).encode())
    return b"".join(parts)
