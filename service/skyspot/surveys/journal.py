"""What `skyspot detect --out` has finished, from which it resumes and every format is made.

A file's rows enter the database in one transaction. results.jsonl is only a copy, which grows as
the run goes and is written afresh at its end.
"""

import json
import os
import re
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import orjson

from skyspot.errors import ProcessingError
from skyspot.pipeline.json_form import Json, from_json, to_json
from skyspot.pipeline.result import FrameError, FrameResult, Outcome
from skyspot.store.lines import read_lines
from skyspot.store.locks import exclusive
from skyspot.store.sqlite import connect, transaction
from skyspot.surveys.caveats import caveats_of
from skyspot.surveys.files import FIRST_OUTPUTS, OUTPUTS, as_unicode, write_chunks
from skyspot.surveys.mosaics import is_geotiff
from skyspot.surveys.presence import Presence, is_gone
from skyspot.surveys.run import telemetry_of
from skyspot.system.memory import naming_lack_of_memory
from skyspot_model import InputError

_FORMAT_VERSION = 2
_TABLES = (
    "settings (json TEXT)",
    "files (id INTEGER PRIMARY KEY AUTOINCREMENT, path BLOB UNIQUE, stamp, error, caveats)",
    "lines (file INTEGER REFERENCES files ON DELETE CASCADE, deflated BLOB)",
)
_C1_CONTROL = re.compile(rb"\xc2([\x80-\x9f])")  # JSON allows them, and terminals obey them


@dataclass(frozen=True, kw_only=True)
class Entry:
    id: int
    path: Path
    stamp: str
    """Its size and time of change, and those of its telemetry file."""
    error: str | None
    caveats: list[str]
    """One of each kind of warning in its results, and of what they lack."""

    @property
    def is_unchanged(self) -> bool:
        return self.stamp.partition("|")[0] == _stamp(self.path) != ""


class Row(NamedTuple):
    file: str
    """As the user named it."""
    result: FrameResult

    @property
    def frame_id(self) -> int | None:
        return self.result.progress.frame_id if self.result.progress else None


def json_line(file: Path | str, outcome: Outcome) -> bytes:
    content = {"file": as_unicode(file)} | to_json(outcome)
    line = orjson.dumps(content, option=orjson.OPT_APPEND_NEWLINE)
    return _C1_CONTROL.sub(lambda match: b"\\u%04x" % match[1][0], line)


@contextmanager
def open_journal(folder: Path, settings: Json) -> Iterator["Journal"]:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / ".journal.sqlite"
    busy = InputError(f"Another run is writing to {folder}. Wait for it, or choose a new folder.")
    try:
        with exclusive(folder / ".lock", busy), closing(connect(path, create=True)) as db:
            yield Journal(folder, db, settings)
    except sqlite3.DatabaseError as error:
        raise InputError(
            f"{path} cannot be used ({error}). Free some space, or choose a new folder."
        ) from error


class Journal:
    def __init__(self, folder: Path, db: sqlite3.Connection, settings: Json) -> None:
        self.folder, self.db = folder, db
        self.results_path, self._old_index = folder / "results.jsonl", folder / ".index.jsonl"
        self.added: set[Path] = set()
        """The paths processed in this run."""
        self.notes: list[str] = []
        """What this run's outputs lack, for the terminal and the report."""
        # With an exclusive lock the log needs no shared memory, which network folders lack.
        for pragma in ("locking_mode=EXCLUSIVE", "journal_mode=WAL", "synchronous=NORMAL"):
            db.execute(f"PRAGMA {pragma}")
        db.execute("PRAGMA foreign_keys=ON")
        if not (version := db.execute("PRAGMA user_version").fetchone()[0]):
            self._create(settings)
        elif version > _FORMAT_VERSION:
            raise InputError(f"{folder} was written by a newer skyspot. Upgrade.")
        self._check(json.loads(db.execute("SELECT json FROM settings").fetchone()[0]), settings)
        self._old_index.unlink(missing_ok=True)
        self._presence = Presence(db)
        self.entries = {entry.path: entry for entry in self._read_entries()}
        self.deleted: list[Entry] = []
        """Not among the entries. Their rows are kept, in case the files come back."""
        self._set_deleted_aside()

    def remaining(self, files: list[Path], telemetry: Path | None = None) -> list[Path]:
        """Those that are new, have changed or had failed. Their old rows are dropped."""
        to_do, stale = [], set()
        for file in files:
            entry = self.entries.get(file.resolve())
            if not entry or entry.error or entry.stamp != _whole_stamp(file, telemetry):
                stale.add(file.resolve())
                to_do.append(file)
        # A file that has moved would otherwise count twice. Name and size alone do not show a
        # move: cameras reuse names, and uncompressed pictures are all of one size.
        here = {(file.name, _stamp(file)) for file in files}
        for path, entry in self.entries.items():
            if (path.name, entry.stamp.partition("|")[0]) in here and not path.exists():
                stale.add(path)
        dropped = [(self.entries.pop(path).id,) for path in stale if path in self.entries]
        with transaction(self.db):
            self.db.executemany("DELETE FROM files WHERE id = ?", dropped)
            self._presence.update(self.entries.values(), {file.resolve() for file in files})
        self._set_deleted_aside()
        self._note_missing()
        if to_do:
            lines = (line for entry in self.entries.values() for line in self.lines(entry))
            write_chunks(self.results_path, lines)
        return to_do

    def add(self, file: Path, outcomes: Iterable[Outcome], telemetry: Path | None = None) -> Entry:
        path, error = file.resolve(), None
        caveats: dict[str, str] = {}
        with transaction(self.db), self.results_path.open("ab") as copy:
            file_id = self._insert_file(path, _whole_stamp(file, telemetry))
            self._presence.record(file_id)
            for outcome in outcomes:
                copy.write(line := json_line(file, outcome))
                self._insert_line(file_id, line)
                if isinstance(outcome, FrameError):
                    error = as_unicode(outcome.detail)
                else:
                    caveats = dict(caveats_of(outcome)) | caveats
            self._conclude(file_id, error, sorted(caveats.values()))
        [self.entries[path]] = self._read_entries(file_id)
        self.added.add(path)
        return self.entries[path]

    def lines(self, entry: Entry) -> Iterator[bytes]:
        query = "SELECT deflated FROM lines WHERE file = ? ORDER BY rowid"
        return (zlib.decompress(line) for (line,) in self.db.execute(query, (entry.id,)))

    def outcomes(self, entry: Entry) -> Iterator[tuple[str, Outcome]]:
        """Each after its file's name, as the user gave it."""
        return ((row["file"], from_json(row)) for row in map(orjson.loads, self.lines(entry)))

    def rows(self, entry: Entry) -> Iterator[Row]:
        """Those that hold a result."""
        outcomes = self.outcomes(entry)
        return (Row(file, each) for file, each in outcomes if isinstance(each, FrameResult))

    @contextmanager
    def noting_lack_of_memory(self, entry: Entry, loss: str) -> Iterator[None]:
        """Around later work on a finished file, which the next run then tries again."""
        try:
            with naming_lack_of_memory("this file"):
                yield
        except ProcessingError as error:
            self.notes.append(f"{entry.path.name!r} {loss}. {error}")

    def by_short_name(self) -> dict[Path, Entry]:
        """Paths from the deepest folder that holds every file."""
        root = os.path.commonpath([path.parent for path in self.entries])
        return {path.relative_to(root): entry for path, entry in self.entries.items()}

    def _set_deleted_aside(self) -> None:
        for entry in list(filter(self._presence.is_deleted, self.entries.values())):
            self.deleted.append(self.entries.pop(entry.path))

    def _note_missing(self) -> None:
        if self.deleted:
            self.notes.append(
                f"Left out {_in_short(self.deleted)}: deleted from the source. A file that is put "
                "back returns with its results."
            )
        if away := [entry for entry in self.entries.values() if is_gone(entry.path)]:
            self.notes.append(
                f"Kept the results of {_in_short(away)}: not found, but perhaps on a card or a "
                "disk that is unplugged. To leave them out, choose a new folder for the results."
            )

    def _create(self, settings: Json) -> None:
        old = [json.loads(line) for _, line in read_lines(self._old_index)]
        if old:
            self._check(old[0], settings | {"format_version": 1})
        for name in OUTPUTS:
            if (self.folder / name).exists() and not (old and name in FIRST_OUTPUTS):
                raise InputError(
                    f"{self.folder / name} would be overwritten. Move it, or choose a new folder."
                )
        with transaction(self.db):
            for table in _TABLES:
                self.db.execute(f"CREATE TABLE {table}")
            self.db.execute("CREATE INDEX lines_by_file ON lines (file)")
            self.db.execute("INSERT INTO settings VALUES (?)", (json.dumps(settings),))
            self._migrate({entry["path"]: entry for entry in old[1:]}.values())
            self.db.execute(f"PRAGMA user_version={_FORMAT_VERSION}")

    def _migrate(self, entries: Iterable[Json]) -> None:
        """Format 1 kept the rows in results.jsonl alone, and their offsets in an index."""
        for entry in entries:
            path, end = Path(entry["path"]), entry["start"]
            # It ignored a GeoTIFF's place, so without a stamp that file is detected again.
            file_id = self._insert_file(path, "" if is_geotiff(path) else entry["stamp"])
            for next_end, line in read_lines(self.results_path, end):
                if next_end > entry["end"] or next_end != end + len(line) + 1:
                    break
                self._insert_line(file_id, line + b"\n")
                end = next_end
            error = entry["error"] if end == entry["end"] else "Its results were damaged."
            self._conclude(file_id, error and as_unicode(error), entry["caveats"])

    def _check(self, stored: Json, settings: Json) -> None:
        """An option that a later release adds is None unless it is given."""
        wanted = json.loads(json.dumps(settings))
        if names := [n for n in stored | wanted if stored.get(n) != wanted.get(n)]:
            made_with = ", ".join(_as_option(name, stored.get(name)) for name in names)
            raise InputError(
                f"{self.folder} holds results from another model or other options. It was made "
                f"with {made_with}. Give the same, or choose a new folder."
            )

    def _read_entries(self, first_id: int = 0) -> Iterator[Entry]:
        rows = self.db.execute("SELECT * FROM files WHERE id >= ? ORDER BY id", (first_id,))
        for file_id, stored_path, stamp, error, caveats in rows:
            path = Path(os.fsdecode(stored_path))
            yield Entry(
                id=file_id, path=path, stamp=stamp, error=error, caveats=json.loads(caveats)
            )

    def _insert_file(self, path: Path, stamp: str) -> int:
        query = "INSERT INTO files (path, stamp) VALUES (?, ?)"
        file_id = self.db.execute(query, (os.fsencode(path), stamp)).lastrowid
        assert file_id
        return file_id

    def _insert_line(self, file_id: int, line: bytes) -> None:
        self.db.execute("INSERT INTO lines VALUES (?, ?)", (file_id, zlib.compress(line, 1)))

    def _conclude(self, file_id: int, error: str | None, caveats: list[str]) -> None:
        query = "UPDATE files SET error = ?, caveats = ? WHERE id = ?"
        self.db.execute(query, (error, json.dumps(caveats), file_id))


def _in_short(entries: list[Entry]) -> str:
    return repr(entries[0].path.name) + (f" and {len(entries) - 1} more" if entries[1:] else "")


def _as_option(name: str, value: object) -> str:
    option = f"--{name.replace('_', '-')}"
    if value is None or value is False or value == []:
        return f"no {option}"
    shown = ",".join(value) if isinstance(value, list) else value
    return option if value is True else f"{option} {shown}"


def _whole_stamp(file: Path, telemetry: Path | None) -> str:
    return "|".join(map(_stamp, filter(None, (file, telemetry_of(file, telemetry)))))


def _stamp(file: Path) -> str:
    try:
        return f"{file.stat().st_size}:{file.stat().st_mtime_ns}"
    except OSError:
        return ""
