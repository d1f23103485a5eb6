"""What places a survey's files: photos' tags, features and ties, and GeoTIFFs' footprints.

It is kept in the survey's database, under each file's id, so that no photo is matched twice.
"""

import sqlite3
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import shapely

from skyspot.pipeline.allowance import MemoryBudget
from skyspot.store.sqlite import transaction
from skyspot.surveys.mosaics import is_geotiff
from skyspot.surveys.pixels import loaded_photo
from skyspot_model import (
    Features,
    Footprint,
    ModelCard,
    Mosaic,
    Neighbours,
    Photo,
    Pose,
    Ties,
    extract_features,
    match_features,
    read_header,
)

_TABLES = (
    "photos (file TEXT UNIQUE, tags BLOB, features BLOB)",
    "ties (first TEXT, second TEXT, points BLOB)",
    "footprints (file TEXT UNIQUE, outline BLOB, fine BLOB)",
)

Measurement = tuple[Photo, Features] | Footprint


def measure(
    key: str, path: Path, card: ModelCard, given: Pose, budget: MemoryBudget
) -> Measurement:
    """The costly part, which threads may do side by side."""
    if is_geotiff(path):
        nowhere = Footprint(file=key, outline=shapely.Polygon(), fine=shapely.Polygon())
        return Mosaic.open(path, card).footprint(key) or nowhere
    with loaded_photo(path, budget) as encoded:
        photo = Photo.of(key, read_header(encoded), given)
        return photo, extract_features(encoded) if photo.can_align else Features.from_bytes(b"")


@dataclass
class Geometry:
    db: sqlite3.Connection

    def __post_init__(self) -> None:
        for table in _TABLES:
            self.db.execute(f"CREATE TABLE IF NOT EXISTS {table}")

    def keep_only(self, keys: Collection[str]) -> set[str]:
        """Call it before `add`. Gives those of the keys that have been measured."""
        query = "SELECT file FROM photos UNION SELECT file FROM footprints"
        known = {key for (key,) in self.db.execute(query)}
        if stale := [(key,) for key in known.difference(keys)]:
            with transaction(self.db):
                for table in ("photos", "footprints"):
                    self.db.executemany(f"DELETE FROM {table} WHERE file = ?", stale)
                for end in ("first", "second"):
                    self.db.execute(
                        f"DELETE FROM ties WHERE {end} NOT IN (SELECT file FROM photos)"
                    )
        return known.intersection(keys)

    def add(self, measured: Measurement) -> None:
        if isinstance(measured, Footprint):
            row = measured.file, measured.outline.wkb, measured.fine.wkb
            self.db.execute("INSERT INTO footprints VALUES (?, ?, ?)", row)
            return
        photo, features = measured
        neighbours = self._neighbours
        try:
            ties = [
                (other, photo.file, points.to_bytes())
                for other in neighbours.add(photo)
                if (points := match_features(self._features(other), features))
            ]
        except Exception:
            del self._neighbours  # or they would offer this photo, which is not stored
            raise
        with transaction(self.db):
            row = photo.file, photo.to_bytes(), features.to_bytes()
            self.db.execute("INSERT INTO photos VALUES (?, ?, ?)", row)
            self.db.executemany("INSERT INTO ties VALUES (?, ?, ?)", ties)

    def photos(self) -> dict[str, Photo]:
        rows = self.db.execute("SELECT file, tags FROM photos ORDER BY rowid")
        return {key: Photo.from_bytes(tags) for key, tags in rows}

    def ties(self) -> dict[tuple[str, str], Ties]:
        rows = self.db.execute("SELECT * FROM ties")
        return {(first, second): Ties.from_bytes(points) for first, second, points in rows}

    def footprints(self) -> dict[str, Footprint]:
        return {
            key: Footprint(file=key, outline=shapely.from_wkb(outline), fine=shapely.from_wkb(fine))
            for key, outline, fine in self.db.execute("SELECT * FROM footprints")
        }

    @cached_property
    def _neighbours(self) -> Neighbours:
        neighbours = Neighbours()
        for photo in self.photos().values():
            neighbours.add(photo)
        return neighbours

    def _features(self, key: str) -> Features:
        row = self.db.execute("SELECT features FROM photos WHERE file = ?", (key,)).fetchone()
        return Features.from_bytes(row[0])
