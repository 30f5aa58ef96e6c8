"""Keeping the garbage collector out of work on large JSON values."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Use this around code that builds tens of thousands of lists, dicts or models.

    They have no cycles, so there is nothing to collect. Yet that many would start a pass over every
    object in the process, which can take longer than the work.
    """
    if was_enabled := gc.isenabled():  # if not, it is left to whoever paused it
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
