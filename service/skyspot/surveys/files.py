"""A survey's files: their kinds, their names, and writes that appear whole."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

FIRST_OUTPUTS = (
    *("results.jsonl", "detections.csv", "detections.geojson", "detections.kml", "report.html"),
    *("coco.json", "classes.txt", "labels", "pictures"),
)
"""Those that a folder with a journal of format 1 may hold."""
OUTPUTS = (
    *FIRST_OUTPUTS,
    *("objects.csv", "objects.geojson", "objects.kml", "objects.gpx", "coverage.geojson"),
    *("area-counts.csv", "area-counts.geojson", "label-studio.json", "label-studio.xml"),
    *("tracks.csv", "crossings.csv", "movements.csv", "intervals.csv"),
)
TIFF_SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_MAX_NAME_BYTES = 255


def with_ending(path: Path, ending: str) -> Path:
    """A name that would be too long is cut, and kept apart from others by a hash."""
    name, room = os.fsencode(path.name), _MAX_NAME_BYTES - len(ending)
    if len(name) <= room:
        return path.with_name(path.name + ending)
    mark = f"~{_digest(path)}"
    return path.with_name(name[: room - len(mark)].decode(errors="ignore") + mark + ending)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that then takes its place. The next run reuses one that a kill left behind."""
    draft = path.with_name(f".draft-{_digest(path)}")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_chunks(path: Path, chunks: Iterable[bytes]) -> None:
    with replacing(path) as draft, draft.open("wb") as file:
        file.writelines(chunks)


def as_unicode(path: Path | str) -> str:
    """A file's name need not be UTF-8."""
    return str(path).encode(errors="replace").decode()


def _digest(path: Path) -> str:
    return hashlib.sha256(os.fsencode(path.name)).hexdigest()[:12]
