"""Finds the second box on one object, as when a detector offers both "car" and "van"."""

from collections.abc import Sequence

import numpy as np

from skyspot_model.arrays import Mask
from skyspot_model.boxes import centres, ious
from skyspot_model.detections import Detections
from skyspot_model.tracking.neighbours import Neighbours

_NEIGHBOURS = 4


def find_doubles(detections: Detections, groups: Sequence[str | None], min_iou: float) -> Mask:
    """Whether each box lies on a better one of its group. Classes without a group share one."""
    if len(detections) < 2:
        return np.zeros(len(detections), bool)
    xyxy, points = detections.xyxy, centres(detections.xyxy)
    near = Neighbours(points).of(points, _NEIGHBOURS)
    numbers: dict[str | None, int] = {}
    by_class = [numbers.setdefault(name, len(numbers)) for name in groups] or [0]
    group = np.take(by_class, detections.class_id, mode="clip")
    rank = np.argsort(np.argsort(-detections.score, kind="stable"))
    is_rival = (rank[near] < rank[:, None]) & (group[near] == group[:, None])
    is_double: Mask = (is_rival & (ious(xyxy[:, None], xyxy[near]) > min_iou)).any(axis=1)
    return is_double
