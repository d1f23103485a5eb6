"""Tells a journal's files that were deleted from those on a card or a disk that is unplugged.

A file is deleted if it is gone while another is still there that was last seen with it, in the
same folder. A folder's existence shows nothing, as the next card is mounted under the same path.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Protocol

_TABLE = "presence (file INTEGER PRIMARY KEY REFERENCES files ON DELETE CASCADE, run, is_deleted)"


class _Entry(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def path(self) -> Path: ...
    @property
    def is_unchanged(self) -> bool: ...


class Presence:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        db.execute(f"CREATE TABLE IF NOT EXISTS {_TABLE}")
        rows = db.execute("SELECT * FROM presence").fetchall()
        self._last_seen = {file_id: run for file_id, run, _ in rows}
        self._deleted = {file_id for file_id, _, is_deleted in rows if is_deleted}
        self._run = max(self._last_seen.values(), default=0) + 1

    def is_deleted(self, entry: _Entry) -> bool:
        return entry.id in self._deleted and is_gone(entry.path)

    def record(self, file_id: int, *, is_deleted: bool = False) -> None:
        row = file_id, self._run, is_deleted
        self._db.execute("INSERT OR REPLACE INTO presence VALUES (?, ?, ?)", row)
        (self._deleted.add if is_deleted else self._deleted.discard)(file_id)

    def update(self, entries: Iterable[_Entry], named: Collection[Path]) -> None:
        """A run that names only some of a folder's files deletes none."""
        by_folder: dict[Path, list[_Entry]] = defaultdict(list)
        for entry in entries:
            by_folder[entry.path.parent].append(entry)
        for folder in {path.parent for path in named}:
            present = [entry for entry in by_folder[folder] if entry.is_unchanged]
            runs = {self._last_seen.get(entry.id) for entry in present}
            is_whole = all(entry.path in named for entry in present)
            for entry in present:
                self.record(entry.id)
            for entry in by_folder[folder]:
                if self._last_seen.get(entry.id) in runs and is_gone(entry.path):
                    self.record(entry.id, is_deleted=is_whole)


def is_gone(path: Path) -> bool:
    """Not where it only cannot be reached, as on a failing card."""
    try:
        path.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return False
