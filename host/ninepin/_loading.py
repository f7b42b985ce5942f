"""Keeps the garbage collector away from what is loaded for good."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading() -> Iterator[None]:
    """Going through it would slow the start, and later cost a frame at every full collection."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
