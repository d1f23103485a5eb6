"""An open survey: its files, their results and their small pictures, in SQLite."""

import json
import os
import sqlite3
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import AwareDatetime

from skyspot.errors import ConflictError, NotFoundError
from skyspot.schemas import ImageSize, PhotoState, SurveyPhoto
from skyspot.store.index import announce_change
from skyspot.store.records import Record
from skyspot.store.sqlite import transaction
from skyspot.store.survey_objects import OBJECT_TABLES, ObjectTable

MOST_DETECTIONS = 250_000
"""In one survey, as every merge holds them all."""
FULL_OF_DETECTIONS = (
    f"A survey holds up to {MOST_DETECTIONS:,} detections. Send this photo to a new survey."
)
RECORD_FILE, FILES_FOLDER = "survey.json", "files"

_FORMAT_VERSION = 1
_TABLES = """
CREATE TABLE IF NOT EXISTS files (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, sha256 TEXT, state TEXT, json TEXT,
    detections INTEGER DEFAULT 0
);
CREATE INDEX IF NOT EXISTS files_by_state ON files (state, detections);
CREATE TABLE IF NOT EXISTS results (file INTEGER PRIMARY KEY, json BLOB);
CREATE TABLE IF NOT EXISTS aligned (file INTEGER PRIMARY KEY, pose TEXT, ground BLOB);
CREATE TABLE IF NOT EXISTS poses (name TEXT PRIMARY KEY, json TEXT);
CREATE TABLE IF NOT EXISTS cutouts (sha256 TEXT, part TEXT, jpeg BLOB, UNIQUE (sha256, part));
CREATE TABLE IF NOT EXISTS changed_record (id INTEGER PRIMARY KEY, json TEXT);
"""
_PHOTOS = """
SELECT json_set(files.json, '$.pose', json(coalesce(poses.json, '{}')))
FROM files LEFT JOIN poses USING (name)
"""

PoseFields = dict[str, float]


class SurveyRecord(Record):
    remedy = "Restore it from a backup, or delete the survey."

    name: str
    created_at: AwareDatetime
    parameters: dict[str, Any]
    card: str
    """The model's, as JSON, so that the survey outlasts its model."""


class StoredFile(NamedTuple):
    id: int
    name: str
    path: Path
    pose: PoseFields
    """What was given for this file alone."""


class StoredResult(NamedTuple):
    file_id: int
    name: str
    json: bytes
    aligned_pose: str | None
    aligned_ground: bytes | None


class Cutout(NamedTuple):
    xyxy: tuple[int, int, int, int]
    long_side_px: int


class SurveyIndex:
    """Any process may add, change or review; one at a time detects and merges.

    A file that is to be detected again gets a new id, so work on the old one comes to nothing.
    """

    def __init__(self, folder: Path, db: sqlite3.Connection) -> None:
        self.folder, self.db, self.objects = folder, db, ObjectTable(db)
        if db.execute("PRAGMA user_version").fetchone()[0] < _FORMAT_VERSION:
            db.executescript(
                f"""BEGIN IMMEDIATE; {_TABLES} {OBJECT_TABLES}
                UPDATE merge SET files = -1 WHERE files > 0;  -- a merge fills the newer tables
                PRAGMA user_version = {_FORMAT_VERSION}; COMMIT;"""
            )

    def record(self) -> SurveyRecord:
        """A changed one is in the database, so that it lands together with what it undoes."""
        if row := self.db.execute("SELECT json FROM changed_record").fetchone():
            return SurveyRecord.model_validate_json(row[0])
        return SurveyRecord.read(self.folder / RECORD_FILE)

    def count_files(self) -> dict[PhotoState, int]:
        counts = self.db.execute("SELECT state, count(*) FROM files GROUP BY state")
        return {"waiting": 0, "done": 0, "failed": 0, **dict(counts)}

    def count_detections(self) -> int:
        return int(self.db.execute("SELECT total(detections) FROM files").fetchone()[0])

    def check_room(self, name: str | None, most_files: int) -> None:
        """A name that it holds takes no further room."""
        if self.db.execute("SELECT 1 FROM files WHERE name = ?", (name,)).fetchone():
            return
        if sum(self.count_files().values()) >= most_files:
            raise ConflictError(
                f"A survey holds up to {most_files:,} files. Start another, or raise "
                "SKYSPOT_MAX_SURVEY_FILES."
            )
        if self.count_detections() >= MOST_DETECTIONS:
            raise ConflictError(FULL_OF_DETECTIONS)

    def add(
        self, photo: SurveyPhoto, upload: Path, sha256: str, most_files: int, *, may_rename: bool
    ) -> SurveyPhoto:
        """Once it returns, the file is on the disk. The same file again changes nothing."""
        flush(upload)
        name, (stem, suffix), copies = photo.name, os.path.splitext(photo.name), 1
        with transaction(self.db):
            query = "SELECT sha256 FROM files WHERE name = ? AND state != 'failed'"
            while held := self.db.execute(query, (name,)).fetchone():
                if held[0] == sha256:
                    return self.photo(name)
                if not may_rename:
                    raise ConflictError(
                        f"The survey has another photo named {name!r}. Give this one its own name."
                    )
                name = f"{stem} ({(copies := copies + 1)}){suffix}"
            self.check_room(name, most_files)
            announce_change(self.folder)
            flush(upload.replace(self._path(sha256)).parent)
            self._enqueue(name, sha256, photo.image)
            return self.photo(name)

    def change_record(self, record: SurveyRecord) -> None:
        """Call it within a transaction."""
        self.db.execute("REPLACE INTO changed_record VALUES (1, ?)", (record.model_dump_json(),))

    def detect_again(self, poses: Mapping[str, PoseFields]) -> None:
        """Those files, each with that pose of its own. Call it within a transaction."""
        paths = [self.path_of(name) for name in poses]
        self._drop_results(poses)
        for (name, pose), path in zip(poses.items(), paths, strict=True):
            self.db.execute("REPLACE INTO poses VALUES (?, ?)", (name, json.dumps(pose)))
            self._enqueue(name, path.name, self.photo(name).image)

    def remove(self, name: str) -> None:
        with transaction(self.db):
            path = self.path_of(name)
            self._drop_results([name])
            self.objects.forget_file(name)
            for table in ("files", "poses"):
                self.db.execute(f"DELETE FROM {table} WHERE name = ?", (name,))
        with transaction(self.db):  # apart, so that a crash cannot leave a row without its file
            if not self.db.execute("SELECT 1 FROM files WHERE sha256 = ?", (path.name,)).fetchone():
                self.db.execute("DELETE FROM cutouts WHERE sha256 = ?", (path.name,))
                path.unlink(missing_ok=True)

    def photos(self) -> list[SurveyPhoto]:
        rows = self.db.execute(f"{_PHOTOS} ORDER BY id").fetchall()
        return [SurveyPhoto.model_validate_json(photo) for (photo,) in rows]

    def photo(self, name: str) -> SurveyPhoto:
        return SurveyPhoto.model_validate_json(self._of_file(_PHOTOS, name))

    def path_of(self, name: str) -> Path:
        return self._path(self._of_file("SELECT sha256 FROM files", name))

    def files(self, state: PhotoState) -> list[StoredFile]:
        query = """SELECT id, name, sha256, coalesce(poses.json, '{}')
            FROM files LEFT JOIN poses USING (name) WHERE state = ? ORDER BY id"""
        return [
            StoredFile(file_id, name, self._path(sha256), json.loads(pose))
            for file_id, name, sha256, pose in self.db.execute(query, (state,))
        ]

    def finish(self, file_id: int, photo: SurveyPhoto, result: bytes) -> None:
        """Call it within a transaction."""
        self.describe(file_id, photo)
        self.db.execute("INSERT INTO results VALUES (?, ?)", (file_id, result))

    def describe(self, file_id: int, photo: SurveyPhoto) -> None:
        query = "UPDATE files SET state = ?, detections = ?, json = ? WHERE id = ?"
        self.db.execute(query, (photo.state, photo.detections, photo.model_dump_json(), file_id))

    def replace_aligned(self, rows: Sequence[tuple[int, str, bytes]]) -> None:
        """Each is a file's id, its pose and its detections' positions, as the overlaps give."""
        self.db.execute("DELETE FROM aligned")
        self.db.executemany("INSERT INTO aligned VALUES (?, ?, ?)", rows)

    def results(self, name: str | None = None) -> list[StoredResult]:
        """Of one file, or of all."""
        query = f"""SELECT id, name, results.json, pose, ground
            FROM files JOIN results ON results.file = id LEFT JOIN aligned ON aligned.file = id
            WHERE {":name IS NULL" if name is None else "name = :name"} ORDER BY id"""
        return [StoredResult(*row) for row in self.db.execute(query, {"name": name})]

    def cutout(self, path: Path, cutout: Cutout) -> bytes | None:
        query = "SELECT jpeg FROM cutouts WHERE sha256 = ? AND part = ?"
        row = self.db.execute(query, (path.name, json.dumps(cutout))).fetchone()
        return bytes(row[0]) if row else None

    def keep_cutouts(self, path: Path, jpegs: Mapping[Cutout, bytes]) -> None:
        rows = [(path.name, json.dumps(cutout), jpeg) for cutout, jpeg in jpegs.items()]
        self.db.executemany("INSERT OR IGNORE INTO cutouts VALUES (?, ?, ?)", rows)

    def _enqueue(self, name: str, sha256: str, image: ImageSize | None) -> None:
        photo = SurveyPhoto(name=name, state="waiting", image=image)
        query = "REPLACE INTO files (name, sha256, state, json) VALUES (?, ?, ?, ?)"
        self.db.execute(query, (name, sha256, photo.state, photo.model_dump_json()))

    def _drop_results(self, names: Collection[str]) -> None:
        announce_change(self.folder)
        file_ids = [self._of_file("SELECT id FROM files", name) for name in names]
        self.objects.withdraw(file_ids)
        self.db.executemany("DELETE FROM results WHERE file = ?", [(each,) for each in file_ids])

    def _of_file(self, select: str, name: str) -> Any:
        if row := self.db.execute(f"{select} WHERE name = ?", (name,)).fetchone():
            return row[0]
        raise NotFoundError(f"The survey has no photo {name!r}. List them for their names.")

    def _path(self, sha256: str) -> Path:
        return self.folder / FILES_FOLDER / sha256


def flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
