"""The homography between two frames' keypoints, in numpy, because a gateway has no OpenCV.

Descriptors are paired by Hamming distance. RANSAC finds a similarity that most pairs roughly
follow, and reweighted least squares bends it into a homography.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from skyspot_model.arrays import Integers, Mask
from skyspot_model.tracking import homography
from skyspot_model.tracking.cues import Keypoints
from skyspot_model.tracking.homography import Homography

FEWEST_INLIERS = 12

_MOST_DIFFERENT_BITS = 64
_DRAWS = np.random.default_rng(0).random((2, 80))  # fixed, so that a restart changes nothing
_ZOOM_LIMITS = 0.5, 2.0
# As shares of the frame's long side. The last is a little more than a pixel of the thumbnail.
_TOLERANCES = 0.016, 0.007, 0.003
_STIFFNESS = np.diag([1e-3, 1e-3, 0, 1e-3, 1e-3, 0, 3e-3, 3e-3])  # for keypoints in one corner


@dataclass(frozen=True, slots=True)
class Match:
    warp: Homography
    inliers: int


def match(
    before: Keypoints, after: Keypoints, size_wh: tuple[int, int], guess: Homography
) -> Match | None:
    """`guess` may be wrong by any shift and turn. It helps by its perspective."""
    if min(len(before), len(after)) < FEWEST_INLIERS:
        return None
    first, second = _pairs(before["descriptor"], after["descriptor"])
    if len(first) < FEWEST_INLIERS:
        return None
    side = max(size_wh)
    to_unit = np.array([[1, 0, 0], [0, 1, 0], [-size_wh[0] / 2, -size_wh[1] / 2, side]]) / side
    source = homography.moved(before["xy"][first], guess @ to_unit)
    target = homography.moved(after["xy"][second], to_unit)
    warp = _similarity(source, target)
    for tolerance in _TOLERANCES:
        misfit = np.square((homography.moved(source, warp) - target) / tolerance).sum(axis=1)
        is_inlier = misfit < 2
        if is_inlier.sum() < FEWEST_INLIERS:
            return None
        warp = _fitted(source[is_inlier], target[is_inlier], 1 / (1 + misfit[is_inlier]), warp)
    if not _is_plausible(np.sqrt(max(homography.determinant(warp), 0))):
        return None
    return Match(
        homography.chained(guess, to_unit @ warp @ np.linalg.inv(to_unit)), int(is_inlier.sum())
    )


def _pairs(before: NDArray[np.uint64], after: NDArray[np.uint64]) -> tuple[Integers, Integers]:
    """Those that are each other's nearest."""
    distance = np.zeros((len(before), len(after)), np.uint16)
    for first_word, second_word in zip(before.T.copy(), after.T.copy(), strict=True):
        distance += np.bitwise_count(first_word[:, None] ^ second_word)
    first, second = np.arange(len(before)), distance.argmin(axis=1)
    least = distance[first, second]
    is_mutual = (least == distance.min(axis=0)[second]) & (least <= _MOST_DIFFERENT_BITS)
    return first[is_mutual], second[is_mutual]


def _similarity(source: homography.Points, target: homography.Points) -> Homography:
    """As complex numbers, two pairs give a turn and a zoom by one division."""
    start, end = ((xy[:, 0] + 1j * xy[:, 1]).astype(np.complex64) for xy in (source, target))
    i, j = (_DRAWS * len(start)).astype(int)
    turn = (end[i] - end[j]) / (start[i] - start[j] + 1e-9)
    shift = end[i] - turn * start[i]
    misfit = np.abs(turn[:, None] * start + shift[:, None] - end) / _TOLERANCES[0]
    best = (np.maximum(1 - misfit, 0).sum(axis=1) * _is_plausible(np.abs(turn))).argmax()
    a, b = turn[best], shift[best]
    return np.array([[a.real, a.imag, 0], [-a.imag, a.real, 0], [b.real, b.imag, 1]], np.float64)


def _fitted(
    source: homography.Points, target: homography.Points, weight: np.ndarray, guess: Homography
) -> Homography:
    """The direct linear transform, held lightly to the guess."""
    rows = np.zeros((2, len(source), 8))
    rows[0, :, :2] = rows[1, :, 3:5] = source
    rows[0, :, 2] = rows[1, :, 5] = 1
    rows[:, :, 6:] = -target.T[:, :, None] * source
    equations = rows.reshape(-1, 8)
    weighted = (rows * weight[:, None]).reshape(-1, 8).T
    solution = np.linalg.solve(
        weighted @ equations + _STIFFNESS,
        weighted @ target.T.ravel() + _STIFFNESS @ guess.T.ravel()[:8],
    )
    return np.append(solution, 1).reshape(3, 3).T


def _is_plausible(zoom: np.ndarray) -> Mask:
    return (zoom > _ZOOM_LIMITS[0]) & (zoom < _ZOOM_LIMITS[1])
