"""Geometry of N × 4 arrays of x1, y1, x2, y2."""

import numpy as np

from skyspot_model.arrays import Floats, Mask


def as_boxes(rows: object) -> Floats:
    return np.asarray(rows, np.float32).reshape(-1, 4)


def sides(xyxy: Floats) -> Floats:
    return xyxy[..., 2:] - xyxy[..., :2]


def centres(xyxy: Floats) -> Floats:
    return (xyxy[..., :2] + xyxy[..., 2:]) / np.float32(2)


def areas(xyxy: Floats) -> Floats:
    return (xyxy[..., 2] - xyxy[..., 0]) * (xyxy[..., 3] - xyxy[..., 1])


def as_xywh(xyxy: Floats) -> Floats:
    return np.concatenate([xyxy[..., :2], sides(xyxy)], axis=-1)


def clipped(xyxy: Floats, size_wh: tuple[int, int]) -> Floats:
    return np.clip(xyxy, 0, np.array(size_wh * 2, np.float32))


def intersections(a: Floats, b: Floats) -> Floats:
    """Shared areas, broadcast: pass `a[:, None]` for every pair."""
    width = np.minimum(a[..., 2], b[..., 2]) - np.maximum(a[..., 0], b[..., 0])
    height = np.minimum(a[..., 3], b[..., 3]) - np.maximum(a[..., 1], b[..., 1])
    shared: Floats = np.maximum(width, 0) * np.maximum(height, 0)
    return shared


def ious(a: Floats, b: Floats) -> Floats:
    """Intersection over union, broadcast like `intersections`."""
    shared = intersections(a, b)
    overlap: Floats = np.divide(shared, areas(a) + areas(b) - shared + 1e-9)
    return overlap


def are_inside(xyxy: Floats, outer: Floats) -> Mask:
    is_inside: Mask = np.all((xyxy - outer) * (1, 1, -1, -1) >= 0, axis=1)
    return is_inside
