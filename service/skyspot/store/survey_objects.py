"""A stored survey's objects, and the ids and reviews that follow them from merge to merge.

Each merge replaces every object, but a sighting never changes. So an id is tied to the sighting
that was best when the id was given, and a review to the one that was best when it was made.
When a file's sightings are withdrawn, each reviewed object is held: a copy of it stands in for
its sighting, and joins whichever object has the same box.
"""

import json
import re
import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import orjson

from skyspot.errors import NotFoundError
from skyspot.schemas import (
    ObjectList,
    ObjectReview,
    Review,
    ReviewChange,
    ReviewRequest,
    SurveyObject,
    SurveyRevision,
)
from skyspot.store.sqlite import transaction
from skyspot.store.survey_held import found_again
from skyspot_model import InputError

OBJECT_TABLES = """
CREATE TABLE IF NOT EXISTS objects (
    id INTEGER PRIMARY KEY, score REAL, label TEXT, in_group TEXT, is_doubted INTEGER, best TEXT,
    review TEXT, note TEXT, json TEXT
);
CREATE INDEX IF NOT EXISTS objects_by_rank ON objects (score DESC, id);
CREATE INDEX IF NOT EXISTS objects_by_label ON objects (label, review, is_doubted);
CREATE INDEX IF NOT EXISTS reviewed ON objects (review, note) WHERE review NOTNULL OR note != '';
CREATE TABLE IF NOT EXISTS sightings (key TEXT PRIMARY KEY, object INTEGER) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS ids (id INTEGER PRIMARY KEY, sighting TEXT UNIQUE);
CREATE TABLE IF NOT EXISTS reviews (sighting TEXT UNIQUE, review TEXT, note TEXT);
CREATE TABLE IF NOT EXISTS held (key TEXT PRIMARY KEY, json TEXT);
CREATE TABLE IF NOT EXISTS merge (files INTEGER, warnings TEXT, coverage BLOB);
CREATE TABLE IF NOT EXISTS overview (json BLOB);
CREATE TABLE IF NOT EXISTS revision (edits INTEGER, objects INTEGER, reviews INTEGER);
INSERT INTO merge SELECT 0, '[]', CAST('{"type":"FeatureCollection","features":[]}' AS BLOB)
    WHERE NOT EXISTS (SELECT 1 FROM merge);
INSERT INTO overview SELECT CAST('{"files":[],"objects":[]}' AS BLOB)
    WHERE NOT EXISTS (SELECT 1 FROM overview);
INSERT INTO revision SELECT 0, 0, 0 WHERE NOT EXISTS (SELECT 1 FROM revision);
"""
ReviewFilter = Literal["accepted", "rejected", "none"]
NOT_REJECTED: tuple[ReviewFilter, ...] = ("accepted", "none")

_IS_SHOWN = "(NOT is_doubted OR review IS NOT NULL)"
_IS_REVIEWED = "(review NOTNULL OR note != '')"
_IN_FILE = "key BETWEEN :file || ':' AND :file || ';'"
_LARGEST_ID = 2**63 - 1
# Where two objects prove to be one, losing a find would be the worse mistake.
_PRECEDENCE: list[Review | None] = [None, "rejected", "accepted"]
_CLEARLY_BETTER = 0.2  # in score


class Merged(NamedTuple):
    object: SurveyObject
    sightings: list[str]
    """In the order of `seen_in`. Each is `FILE_ID:INDEX`, and never names another detection."""
    is_doubted: bool


@dataclass(frozen=True, kw_only=True)
class ObjectFilter:
    """An empty field lets everything through."""

    classes: Sequence[str] = ()
    reviews: Sequence[ReviewFilter] = ()
    min_score: float = 0


class ObjectTable:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def replace(
        self, merged: Sequence[Merged], files: int, warnings: Sequence[str], coverage: bytes
    ) -> None:
        """Call it within a transaction."""
        db = self._db
        ids = dict(db.execute("SELECT sighting, id FROM ids"))
        reviews = {key: (review, note) for key, review, note in db.execute("SELECT * FROM reviews")}
        objects, sightings, new_ids, shown = [], [], list[tuple[int, str]](), []
        for found, keys, is_doubted in self._with_held(merged, reviews):
            object_id = min((ids[key] for key in keys if key in ids), default=None)
            given = [
                _standing(*reviews[key], found, rank)
                for key, rank in keys.items()
                if key in reviews
            ]
            if object_id is None and is_doubted and not given:
                continue  # so that the numbers on a list have few gaps
            best = next(iter(keys))
            if object_id is None:
                new_ids.append((object_id := len(ids) + len(new_ids) + 1, best))
            review = max((review for review, _ in given), key=_PRECEDENCE.index, default=None)
            note = "; ".join(dict.fromkeys(note for _, note in given if note))
            about = object_id, found.score, found.label, found.group, is_doubted, best
            objects.append((*about, review, note, found.model_dump_json()))
            sightings += [(key, object_id) for key in keys]
            if review or not is_doubted:
                shown.append((object_id, found))
        db.execute("DELETE FROM objects")
        db.execute("DELETE FROM sightings")
        db.executemany("INSERT INTO objects VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", objects)
        db.executemany("INSERT INTO sightings VALUES (?, ?)", sightings)
        db.executemany("INSERT INTO ids VALUES (?, ?)", new_ids)
        query = "UPDATE merge SET files = ?, warnings = ?, coverage = ?"
        db.execute(query, (files, json.dumps(warnings), coverage))
        db.execute("UPDATE overview SET json = ?", (_overview(shown),))
        db.execute("UPDATE revision SET objects = objects + 1")

    def withdraw(self, file_ids: Sequence[int]) -> None:
        """The sightings in these files are gone. Call it within a transaction."""
        db, gone = self._db, set()
        query = f"""SELECT id, best = key, {_IS_REVIEWED}
            FROM sightings JOIN objects ON id = object WHERE {_IN_FILE}"""
        for file_id in file_ids:
            for object_id, is_best, is_reviewed in db.execute(query, {"file": file_id}).fetchall():
                if is_reviewed:
                    self._hold(object_id)
                elif is_best:  # a review of it would be tied to nothing
                    gone.add(object_id)
        db.executemany("DELETE FROM objects WHERE id = ?", [(each,) for each in gone])
        overview = orjson.loads(self.overview())
        overview["objects"] = [row for row in overview["objects"] if row[0] not in gone]
        db.execute("UPDATE overview SET json = ?", (orjson.dumps(overview),))
        db.execute("UPDATE merge SET files = -1")
        db.execute("UPDATE revision SET edits = edits + 1, objects = objects + 1")

    def forget_file(self, name: str) -> None:
        """No held object rests on it any more. Call it within a transaction."""
        for key, held in self._held().items():
            if not (seen_in := [each for each in held.seen_in if each.file != name]):
                self._db.execute("DELETE FROM held WHERE key = ?", (key,))
            elif len(seen_in) < len(held.seen_in):
                held.seen_in, held.sightings = seen_in, len(seen_in)
                held.file, held.box = seen_in[0].file, seen_in[0].box
                self._db.execute("REPLACE INTO held VALUES (?, ?)", (key, held.model_dump_json()))

    def get(self, object_id: int) -> SurveyObject:
        """The id of an object that has since joined another stands for that one."""
        query = """SELECT objects.id, review, note, json FROM ids JOIN sightings ON key = sighting
            JOIN objects ON objects.id = object WHERE ids.id = ?"""
        is_possible = 0 < object_id <= _LARGEST_ID
        if not (is_possible and (row := self._db.execute(query, (object_id,)).fetchone())):
            raise NotFoundError(f"There is no object {object_id}. List them for their ids.")
        return _object(*row)

    def review(self, object_id: int, request: ReviewRequest) -> SurveyObject:
        db = self._db
        with transaction(db):
            changes = request.model_dump(exclude_unset=isinstance(request, ReviewChange))
            changed = self.get(object_id).model_copy(update=changes)
            object_id, given = changed.id, (changed.review, changed.note)
            db.execute(
                "DELETE FROM reviews WHERE (SELECT object FROM sightings WHERE key = sighting) = ?",
                (object_id,),
            )
            query = "INSERT INTO reviews SELECT best, ?, ? FROM objects WHERE id = ?"
            db.execute(query, (*given, object_id))
            db.execute("UPDATE objects SET review = ?, note = ? WHERE id = ?", (*given, object_id))
            db.execute("UPDATE revision SET reviews = reviews + 1")
            return self.get(object_id)

    def page(self, wanted: ObjectFilter, limit: int | None, after: str | None) -> ObjectList:
        score, last_id = _place(after) if after else (2.0, 0)
        rows = self._db.execute(
            f"""
            SELECT id, review, note, json FROM objects
            WHERE {_IS_SHOWN} AND score BETWEEN :least AND :score AND (score < :score OR id > :id)
                AND (:classes = '[]' OR label IN (SELECT value FROM json_each(:classes))
                    OR in_group IN (SELECT value FROM json_each(:classes)))
                AND (:reviews = '[]'
                    OR coalesce(review, 'none') IN (SELECT value FROM json_each(:reviews)))
            ORDER BY score DESC, id LIMIT :limit
            """,
            {
                "least": wanted.min_score,
                "score": score,
                "id": last_id,
                "classes": json.dumps(wanted.classes),
                "reviews": json.dumps(wanted.reviews),
                "limit": limit + 1 if limit else -1,
            },
        ).fetchall()
        objects = [_object(*row) for row in rows[:limit]]
        cursor = f"{objects[-1].score:.4f}_{objects[-1].id}" if len(rows) > len(objects) else None
        return ObjectList(objects=objects, next=cursor)

    def overview(self) -> bytes:
        """As `schemas.SurveyOverview`."""
        return bytes(self._db.execute("SELECT json FROM overview").fetchone()[0])

    def reviews(self) -> dict[int, ObjectReview]:
        rows = self._db.execute(f"SELECT id, review, note FROM objects WHERE {_IS_REVIEWED}")
        return {each: ObjectReview(review=review, note=note) for each, review, note in rows}

    def seen_in(self, file_id: int) -> dict[int, int]:
        """The id of the object that each detection shows, by the detection's index."""
        query = f"SELECT key, object FROM sightings WHERE {_IN_FILE}"
        rows = self._db.execute(query, {"file": file_id})
        return {int(key.partition(":")[2]): object_id for key, object_id in rows}

    def revision(self) -> SurveyRevision:
        edits, objects, reviews = self._db.execute("SELECT * FROM revision").fetchone()
        return SurveyRevision(edits=edits, objects=objects, reviews=reviews)

    def counts(self) -> dict[str, int]:
        shown = f"{_IS_SHOWN} AND review IS NOT 'rejected'"
        return dict(
            self._db.execute(f"SELECT label, count(*) FROM objects WHERE {shown} GROUP BY 1")
        )

    def merged_files(self) -> int:
        return int(self._db.execute("SELECT files FROM merge").fetchone()[0])

    def warnings(self) -> list[str]:
        return list(json.loads(self._db.execute("SELECT warnings FROM merge").fetchone()[0]))

    def coverage(self) -> bytes:
        return bytes(self._db.execute("SELECT coverage FROM merge").fetchone()[0])

    def _hold(self, object_id: int) -> None:
        for statement in (
            "REPLACE INTO held SELECT :key, json FROM objects WHERE id = :id",
            "REPLACE INTO sightings VALUES (:key, :id)",
            "UPDATE ids SET sighting = :key WHERE id = :id",
            "UPDATE objects SET best = :key WHERE id = :id",
            "REPLACE INTO reviews SELECT best, review, note FROM objects WHERE id = :id",
        ):
            self._db.execute(statement, {"key": f"held {object_id}", "id": object_id})

    def _held(self) -> dict[str, SurveyObject]:
        rows = self._db.execute("SELECT key, json FROM held")
        return {key: SurveyObject.model_validate_json(stored) for key, stored in rows}

    def _with_held(
        self, merged: Sequence[Merged], reviews: dict[str, tuple[Review | None, str]]
    ) -> Iterator[tuple[SurveyObject, dict[str, int], bool]]:
        """With the rank of each key's sighting. An accepted object stays, even if none joins it."""
        ranks = [{key: rank for rank, key in enumerate(each.sightings)} for each in merged]
        held = self._held()
        matches = found_again(list(held.values()), [each.object for each in merged])
        for (key, found), match in zip(held.items(), matches, strict=True):
            if match:
                ranks[match[0]][key] = match[1]
            elif key in reviews and reviews[key][0] == "accepted":
                yield found, {key: 0}, False
        for each, keys in zip(merged, ranks, strict=True):
            yield each.object, keys, each.is_doubted


def _overview(shown: list[tuple[int, SurveyObject]]) -> bytes:
    files: dict[str, int] = {}
    rows = []
    for object_id, found in sorted(shown, key=lambda each: (-each[1].score, each[0])):
        names = dict.fromkeys(sighting.file for sighting in found.seen_in)
        numbers = [files.setdefault(name, len(files)) for name in names]
        box = list(vars(found.box).values())
        rows.append((object_id, found.label, found.score, found.lat, found.lon, box, numbers))
    return orjson.dumps({"files": list(files), "objects": rows})


def _standing(
    review: Review | None, note: str, found: SurveyObject, rank: int
) -> tuple[Review | None, str]:
    """A rejection judged the sighting at `rank`, and says nothing of a clearly better one."""
    gain = round(found.seen_in[0].score - found.seen_in[rank].score, 4)
    return None if review == "rejected" and gain >= _CLEARLY_BETTER else review, note


def _object(object_id: int, review: Review | None, note: str, stored: str) -> SurveyObject:
    found = SurveyObject.model_validate_json(stored)
    found.id, found.review, found.note = object_id, review, note
    return found


def _place(cursor: str) -> tuple[float, int]:
    if not (match := re.fullmatch(r"([01]\.[0-9]{4})_([0-9]{1,18})", cursor)):
        raise InputError("`after` should be the `next` of an earlier page.")
    return float(match[1]), int(match[2])
