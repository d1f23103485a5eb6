"""SQLite connections whose transactions are explicit."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_LOCK_TIMEOUT_S = 30


def connect(path: Path, *, create: bool = False) -> sqlite3.Connection:
    return sqlite3.connect(
        f"{path.absolute().as_uri()}?mode={'rwc' if create else 'rw'}",
        _LOCK_TIMEOUT_S,
        uri=True,
        isolation_level=None,
        check_same_thread=False,
        cached_statements=0,  # threads that read at once would share a cached statement
    )


@contextmanager
def transaction(db: sqlite3.Connection, *, for_writing: bool = True) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE" if for_writing else "BEGIN")
    with db:
        yield
