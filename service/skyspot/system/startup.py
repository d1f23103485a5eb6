"""Keeps the garbage collector off imported modules, which last as long as the process."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def importing() -> Iterator[None]:
    """Otherwise it walks them again and again: as they load, while the process runs, at exit."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
