"""Guesses at a sudden move of the camera, by a Hough vote over turns and shifts.

Each pair of a track and a box of like shape votes, at each turn, for the shift between them.
Wrong pairs scatter, and right ones pile up in one cell.
"""

import numpy as np
from numpy.typing import NDArray

from skyspot_model.arrays import Floats, Integers
from skyspot_model.tracking import motion
from skyspot_model.tracking.tracks import Tracks, likeness, sizes_px

Points = NDArray[np.complex64]
"""x + iy, so that a turn is a product."""

_VOTERS = 32
_VOTES_EACH = 96
_MIN_WEIGHT = 0.02
_CELLS = 48
_TURNS = np.exp(1j * np.deg2rad([0, -3, 3, -6, 6, -10, 10, -14, 14])).astype(np.complex64)
_PEAKS = 2


def likely_warps(landmarks: Tracks, seen: Tracks) -> list[Floats]:
    voters = landmarks.take(np.argsort(-landmarks["score"], kind="stable")[:_VOTERS])
    source, target = _as_points(motion.forecast_px(voters)), _as_points(seen["centre_px"])
    alike = likeness(voters["log_sides"][:, None], seen["log_sides"])
    voter, box, weight = _pairs(np.abs(target - source[:, None]), alike)
    if not len(voter):
        return []

    pivot = source.mean()
    shift = target[box] - pivot - _TURNS[:, None] * (source[voter] - pivot)
    reach_px = max(np.abs(shift[0]).mean(), 4 * sizes_px(voters).mean())
    cell_px = 2 * reach_px / _CELLS
    x, y = (np.floor(part / cell_px) + _CELLS // 2 for part in (shift.real, shift.imag))
    tally = _tally(x, y, weight)

    warps: list[Floats] = []
    while len(warps) < _PEAKS and tally.any():
        index, top, left = np.unravel_index(tally.argmax(), tally.shape)
        agrees = (np.abs(x[index] - left - 0.5) < 1) & (np.abs(y[index] - top - 0.5) < 1)
        turn = _TURNS[index]
        offset = np.average(shift[index, agrees], weights=weight[agrees]) + pivot * (1 - turn)
        rows = np.array([turn, 1j * turn, offset], np.complex64)
        warps.append(rows.view(np.float32).reshape(3, 2))
        tally[:, max(top - 1, 0) : top + 2, max(left - 1, 0) : left + 2] = 0
    return warps


def _pairs(distance_px: Floats, alike: Floats) -> tuple[Integers, Integers, Floats]:
    """From voters × boxes: each voter's nearest like boxes, and the weight of each vote."""
    count = min(_VOTES_EACH, alike.shape[1])
    near = np.argpartition(distance_px / (alike + 1e-6), count - 1, axis=1)[:, :count]
    weight = np.take_along_axis(alike, near, axis=1)
    weight /= np.sqrt(weight.sum(axis=1, keepdims=True) + 1)  # a rare shape says more
    voter, column = np.nonzero(weight > _MIN_WEIGHT)
    return voter, near[voter, column], weight[voter, column]


def _tally(x: Floats, y: Floats, weight: Floats) -> Floats:
    """For each turn, the votes in each block of 2 × 2 cells, since a peak may straddle cells."""
    is_inside = (x >= 0) & (x < _CELLS) & (y >= 0) & (y < _CELLS)
    cell = ((np.arange(len(_TURNS))[:, None] * _CELLS + y) * _CELLS + x)[is_inside]
    weights = np.broadcast_to(weight, x.shape)[is_inside]
    sums = np.bincount(cell.astype(np.int64), weights, len(_TURNS) * _CELLS**2)
    cells = sums.astype(np.float32).reshape(-1, _CELLS, _CELLS)
    rows = cells[:, 1:] + cells[:, :-1]
    return rows[:, :, 1:] + rows[:, :, :-1]


def _as_points(xy: Floats) -> Points:
    return np.ascontiguousarray(xy).view(np.complex64)[:, 0]
