"""The right to write a stream's files, which a newer holder takes away at once.

A lease cannot do that alone: a process may be paused between checking it and writing. So each
holder drafts its files in a subfolder named for itself, and the next holder renames that folder.
The results are appended to in place, and a holder that finds them still open takes a copy.
"""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from skyspot.errors import ConflictError
from skyspot.store.folders import remove
from skyspot.store.records import needing_room
from skyspot.store.streams import End, Stream, StreamStatus
from skyspot.system.names import new_id
from skyspot_model import write_atomically

_PREFIX = ".holder-"


class Claim:
    """Its methods raise `ConflictError` once the stream is deleted or has another holder."""

    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._folder = stream.folder / f"{_PREFIX}{new_id()}"
        self._checkpoint = self._folder / "checkpoint"

    def take(self) -> None:
        with _fenced():
            if earlier := next(self._stream.folder.glob(f"{_PREFIX}*"), None):
                earlier.rename(self._folder)
            else:
                self._folder.mkdir()
        for rival in set(self._stream.folder.glob(f"{_PREFIX}*")) - {self._folder}:
            remove(rival)

    def check(self) -> None:
        with _fenced():
            self._folder.stat()

    def save_status(self, status: StreamStatus) -> None:
        with _fenced():
            self._stream.save(status, via=self._folder)

    def save_checkpoint(self, content: bytes) -> None:
        with _fenced():
            write_atomically(self._checkpoint, content)

    def save_history(self, content: bytes) -> None:
        self._replace(self._stream.history, content)

    def save_snapshot(self, end: End, content: bytes) -> None:
        self._replace(self._stream.snapshot(end), content)

    def checkpoint(self) -> bytes | None:
        """The last that any holder saved."""
        return self._checkpoint.read_bytes() if self._checkpoint.is_file() else None

    def has_results(self) -> bool:
        return self._stream.results.exists()

    def open_results(self) -> BinaryIO:
        """Unbuffered. No earlier holder can write to it."""
        with _fenced():
            file = _opened(self._stream.results)
            try:
                if not _lock(file):
                    file = self._replaced_by_copy(file)
                self.check()  # any later holder will find the lock, and take a copy
            except BaseException:
                file.close()
                raise
        return file

    def _replace(self, path: Path, content: bytes) -> None:
        with _fenced():
            write_atomically(self._folder / path.name, content)
            (self._folder / path.name).replace(path)

    def _replaced_by_copy(self, original: BinaryIO) -> BinaryIO:
        path = self._folder / new_id()
        copy = _opened(path)
        try:
            with original, open(copy.fileno(), "wb", closefd=False) as buffered:
                _lock(copy)
                shutil.copyfileobj(original, buffered)
            os.fsync(copy.fileno())
            path.replace(self._stream.results)
        except BaseException:
            copy.close()
            remove(path)
            raise
        return copy


def _opened(path: os.PathLike[str]) -> BinaryIO:
    return open(os.open(path, os.O_RDWR | os.O_CREAT, 0o666), "r+b", buffering=0)


def _lock(file: BinaryIO) -> bool:
    """It lasts until the file is closed, or its process dies."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


@contextmanager
def _fenced() -> Iterator[None]:
    try:
        with needing_room():
            yield
    except FileNotFoundError:
        raise ConflictError(
            "The stream was deleted, or a newer connection took its name."
        ) from None
