"""Two pictures of an object for the report: a close-up, and its surroundings."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from skyspot.pipeline.allowance import MemoryBudget
from skyspot.schemas import SurveyObject
from skyspot.surveys.close_ups import CLOSE_UP, cut, square_around
from skyspot.surveys.findings import Findings
from skyspot.surveys.journal import Entry
from skyspot.surveys.mosaics import is_geotiff
from skyspot.surveys.pixels import frames_numbered, photo_pixels
from skyspot.surveys.run import is_video
from skyspot_model import (
    Detections,
    Mosaic,
    Pixels,
    annotated,
    as_boxes,
    encode_jpeg,
    read_crop,
    resized,
    sides,
)

SIDE_PX = 192
_QUALITY = 75
# Its side is the greatest of: a multiple of the box's long side, pixels, and metres of ground.
_SURROUNDINGS = 5, 192, 15

_Cutter = Callable[[Sequence[int], int], Pixels]


class Crops(NamedTuple):
    close_up: bytes
    """With no box, which would hide a small object's edges."""
    surroundings: bytes


def crops_from(
    entry: Entry, objects: list[SurveyObject], findings: Findings, budget: MemoryBudget
) -> Iterator[tuple[SurveyObject, Crops]]:
    if not entry.is_unchanged:
        return
    size_wh = next(findings.rows(entry)).result.size_wh

    def cropped(cutter: _Cutter, here: list[SurveyObject]) -> Iterator[tuple[SurveyObject, Crops]]:
        return ((each, _crops(cutter, size_wh, each)) for each in here)

    if is_video(entry.path):
        for frame in frames_numbered(entry.path, sorted({each.frame_id or 0 for each in objects})):
            here = [each for each in objects if each.frame_id == frame.number]
            yield from cropped(partial(cut, resized(frame.as_rgb(), size_wh)), here)
    elif is_geotiff(entry.path):
        yield from cropped(partial(read_crop, Mosaic.open(entry.path, findings.card)), objects)
    else:
        with photo_pixels(entry.path, budget) as pixels:
            yield from cropped(partial(cut, pixels), objects)


def _crops(cutter: _Cutter, size_wh: tuple[int, int], found: SurveyObject) -> Crops:
    corners = list(vars(found.box).values())
    xyxy, (multiple, least_px, least_m) = as_boxes(corners), _SURROUNDINGS
    px_per_m = float(sides(xyxy).max()) / found.length_m if found.length_m else 0
    around = square_around(corners, size_wh, multiple, max(least_px, least_m * px_per_m))
    box = Detections(as_boxes(xyxy - around[:2] * 2), np.ones(1, np.float32), np.zeros(1, np.int64))
    marked = annotated(cutter(around, SIDE_PX), box, scale=SIDE_PX / (around[2] - around[0]))
    close_up = cutter(square_around(corners, size_wh, *CLOSE_UP), SIDE_PX)
    return Crops(encode_jpeg(close_up, _QUALITY), encode_jpeg(marked, _QUALITY))
