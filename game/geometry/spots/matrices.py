"""Large arrays whose memory goes back to the system as soon as they are freed."""

import mmap
from math import prod

import numpy as np
from numpy.typing import DTypeLike


def matrix(shape: tuple[int, ...], dtype: DTypeLike, fill: float = 0) -> np.ndarray:
    """Like `np.full`. The C heap would keep the room, and be left in pieces after a few tables."""
    count = prod(shape)
    memory = mmap.mmap(-1, max(count * np.dtype(dtype).itemsize, 1), access=mmap.ACCESS_COPY)
    array = np.frombuffer(memory, dtype, count).reshape(shape)
    if fill:
        array.fill(fill)
    return array
