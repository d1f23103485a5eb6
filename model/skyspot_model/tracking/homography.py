"""How flat ground moves between two frames: [x, y, 1] @ warp, divided by its last element."""

import math

import numpy as np
from numpy.typing import NDArray

from skyspot_model.arrays import Floats

Homography = NDArray[np.float64]
Points = NDArray[np.floating]

IDENTITY = np.eye(3)
FAR_PX = 1e6
_ZOOM_LIMITS = 0.5, 2.0


def from_affine(warp: Floats) -> Homography:
    return np.column_stack([warp, IDENTITY[2]])


def scaling(scale_xy: Points) -> Homography:
    return np.diag([*scale_xy, 1.0])


def chained(first: Homography, second: Homography) -> Homography:
    """Scaled so that a long chain neither overflows nor changes sign."""
    product = first @ second
    scaled: Homography = product / np.abs(product).max()
    return scaled


def inverse(warp: Homography) -> Homography:
    """By the adjugate, which exists even for a warp that has collapsed."""
    (a, b, c), (d, e, f), (g, h, i) = warp.tolist()
    return np.array(
        [
            [e * i - f * h, c * h - b * i, b * f - c * e],
            [f * g - d * i, a * i - c * g, c * d - a * f],
            [d * h - e * g, b * g - a * h, a * e - b * d],
        ]
    )


def determinant(warp: Homography) -> float:
    """Written out, as it is taken several times a frame, and LAPACK is slow to start."""
    (a, b, c), (d, e, f), (g, h, i) = warp.tolist()
    return float(a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g))


def turn_rad(warp: Homography) -> float:
    return math.atan2(warp[0, 1] - warp[1, 0], warp[0, 0] + warp[1, 1])


def moved(points: Points, warp: Homography) -> Points:
    """A point that goes behind the camera, or far out of sight, is left at FAR_PX."""
    return _moved_and_depth(points, warp)[0]


def moved_and_zoom(points: Points, warp: Homography) -> tuple[Points, Points]:
    """Also how much larger things at each point have become."""
    result, depth = _moved_and_depth(points, warp)
    return result, np.sqrt(abs(determinant(warp)) / depth**3).clip(*_ZOOM_LIMITS)


def _moved_and_depth(points: Points, warp: Homography) -> tuple[Points, Points]:
    projected = points @ warp[:2] + warp[2]
    depth = np.maximum(projected[:, 2], 1e-60)
    return (projected[:, :2] / depth[:, None]).clip(-FAR_PX, FAR_PX), depth
