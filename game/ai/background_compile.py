"""Compiles the AI in a process of its own, which takes the compiler's memory with it when it ends.

The window then neither waits nor loads numba.
"""

import multiprocessing
import signal
from multiprocessing.process import BaseProcess


def start_compiling() -> BaseProcess:
    """Start the process. It ends when the AI is compiled, or at once when the program exits."""
    process = multiprocessing.get_context("spawn").Process(target=_compile, daemon=True)
    process.start()
    return process


def _compile() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    from game.ai.compiling import compile_now

    compile_now()
