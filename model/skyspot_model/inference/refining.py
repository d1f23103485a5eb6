"""Has the refiner look at every likely object, and blends its opinion with the first pass's."""

from collections.abc import Callable, Sequence

import numpy as np

from skyspot_model.arrays import Floats, Pixels
from skyspot_model.boxes import sides
from skyspot_model.detections import Detections
from skyspot_model.inference.merge import VOTING_SCORE, objects_of, without_doubles
from skyspot_model.patches import cut_patches

MOST_PATCHES = 128

Judge = Callable[[Pixels, Floats], tuple[Floats, Floats]]
"""From patches and their boxes' sides, to the shifts of their edges and their class scores."""

_REFINERS_SAY = 0.45
_LONGEST_SIDE_PX = 128  # a longer box's patch would skip too many pixels


def refined(
    found: Detections, levels: Sequence[Pixels], size_wh: tuple[int, int], judge: Judge
) -> Detections:
    """`found` is best first, as is the result. `levels` are the image at scales, finest first."""
    leader = objects_of(found)
    likely = np.flatnonzero((leader == np.arange(len(found))) & (found.score >= VOTING_SCORE))
    if not len(likely):
        return found
    scales = np.divide([level.shape[1::-1] * 2 for level in levels], size_wh * 2, dtype=np.float32)
    opinions = [
        judge(*_close_ups(found.xyxy[likely[start : start + MOST_PATCHES]], levels, scales))
        for start in range(0, len(likely), MOST_PATCHES)
    ]
    shifts, scores = (np.concatenate(parts) for parts in zip(*opinions, strict=True))
    boxes = found.xyxy[likely] + shifts * np.tile(sides(found.xyxy[likely]), 2)

    rows = np.flatnonzero(np.isin(leader, likely))
    judged = np.searchsorted(likely, leader[rows])
    xyxy, score = found.xyxy.copy(), found.score.copy()
    xyxy[rows] = boxes[judged]
    second_score = scores[judged, found.class_id[rows]]
    score[rows] = score[rows] ** (1 - _REFINERS_SAY) * second_score**_REFINERS_SAY
    return without_doubles(Detections(xyxy, score, found.class_id).best_first())


def _close_ups(xyxy: Floats, levels: Sequence[Pixels], scales: Floats) -> tuple[Pixels, Floats]:
    """Each from the finest level at which it is not too long."""
    lengths_px = sides(xyxy).max(axis=1, keepdims=True) * scales[:-1, 0]
    level = (lengths_px > _LONGEST_SIDE_PX).sum(axis=1)
    scaled = xyxy * scales[level]
    return cut_patches([levels[index] for index in level], scaled), sides(scaled).clip(min=1)
