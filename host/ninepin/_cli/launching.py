"""Imports the launcher quickly, for `ninepin` and for `ninepin play`."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from ninepin._signals import importing


@contextmanager
def importing_for_good() -> Iterator[None]:
    """Modules are never freed, so the garbage collector need not search them, now or later."""
    gc.disable()
    try:
        with importing():
            yield
    finally:
        gc.freeze()
        gc.enable()
