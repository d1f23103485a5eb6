"""The camera's motion between two frames, from boxes alone.

Most objects stand still or move as forecast, so the motion is the warp that lays the most
forecasts on boxes of their own shape. Guesses are refined by iterated closest points (Besl and
McKay). If neither "as before" nor "still" fits, a Hough vote over turns and shifts offers more.
"""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from skyspot_model.arrays import Floats
from skyspot_model.tracking import motion
from skyspot_model.tracking.tracks import Tracks, sizes_px, squared_lengths
from skyspot_model.tracking.tuning import Tuning

STILL = np.eye(3, 2, dtype=np.float32)
"""A warp is 3 × 2: [x, y, 1] @ warp is where a point goes."""

_MAX_LANDMARKS = 128
_NEIGHBOURS = 3
_SHAPE_TOLERANCE = 0.25
_GOOD_SUPPORT_SHARE = 0.55
_JUMP_MARGIN = 1.2
_JUMP_SUPPORT = 1.0

_VOTERS = 32
_VOTES_EACH = 96
_CELLS = 48
_TURNS_RAD = np.deg2rad([0, -3, 3, -6, 6, -10, 10, -14, 14])
_PEAKS = 2


@dataclass(frozen=True, slots=True)
class Fit:
    warp: Floats
    support: float
    """About how many landmarks it lays on a box."""
    error_px2: float = 0.0


def estimate(landmarks: Tracks, seen: Tracks, guess: Floats, tuning: Tuning) -> Fit:
    if not len(landmarks) or not len(seen):
        return Fit(guess, 0)
    landmarks = landmarks[:: -(-len(landmarks) // _MAX_LANDMARKS)]
    scene = _Scene(landmarks, seen, tuning)
    best = scene.refined(max(guess, STILL, key=scene.support), (2, 1))
    if best.support < _GOOD_SUPPORT_SHARE * min(len(landmarks), len(seen)):
        # A jump must fit clearly better: rows of parked cars also fit one place along.
        needed = best.support * _JUMP_MARGIN + _JUMP_SUPPORT
        for warp in _voted_warps(landmarks, seen):
            fit = scene.refined(warp, (4, 2, 1))
            if fit.support > needed:
                best, needed = fit, fit.support
    return best


def carry(tracks: Tracks, warp: Floats) -> None:
    """Moves the tracks into the new frame's pixels."""
    tracks["centre_px"] = tracks["centre_px"] @ warp[:2] + warp[2]
    tracks["velocity_px_per_s"] = tracks["velocity_px_per_s"] @ warp[:2]
    tracks["log_sides"] += np.log(np.maximum(np.hypot(*warp[:2].T), 0.5)).mean()


class _Scene:
    def __init__(self, landmarks: Tracks, seen: Tracks, tuning: Tuning) -> None:
        self._tuning = tuning
        forecast = motion.forecast_px(landmarks)
        self._points = np.column_stack([forecast, np.ones(len(forecast), np.float32)])
        self._log_sides = landmarks["log_sides"][:, None]
        self._tolerance_px2 = (tuning.camera_tolerance_sizes * sizes_px(landmarks)) ** 2 + 2
        self._trust = landmarks["hits"] / (landmarks["hits"] + 1)
        self._seen_px = np.ascontiguousarray(seen["centre_px"])
        self._seen_log_sides = np.ascontiguousarray(seen["log_sides"])
        self._tree = KDTree(self._seen_px)
        # About their middle and in units of their spread, one stiffness suits every scene.
        middle = forecast.mean(axis=0)
        spread = np.sqrt(squared_lengths(forecast - middle).mean()) + 4 * sizes_px(landmarks).mean()
        self._to_unit = np.array([[1, 0, 0], [0, 1, 0], [*-middle, spread]]) / spread
        self._unit_points = self._points @ self._to_unit

    def support(self, warp: Floats) -> float:
        return float(self._closest(warp, 1)[1].sum())

    def refined(self, warp: Floats, slacks: tuple[int, ...]) -> Fit:
        stiffness = np.diag([self._tuning.camera_stiffness] * 2 + [0.02])
        for slack in slacks:
            error, weight = self._closest(warp, slack)
            weighted = self._unit_points.T * (weight * self._trust)
            step = np.linalg.solve(weighted @ self._unit_points + stiffness, weighted @ error)
            warp = (warp + self._to_unit @ step).astype(np.float32)
        error, weight = self._closest(warp, 1)
        return Fit(
            warp,
            float(weight.sum()),
            float(np.median(np.minimum(squared_lengths(error), 16 * self._tolerance_px2))),
        )

    def _closest(self, warp: Floats, slack: int) -> tuple[Floats, Floats]:
        """The way from each landmark to its likeliest box, and from 0 to 1 how well they agree."""
        points = self._points @ warp
        _, near = self._tree.query(points, range(1, min(_NEIGHBOURS, self._tree.n) + 1))
        error = self._seen_px.take(near, axis=0) - points[:, None]
        distance = squared_lengths(error) / (self._tolerance_px2[:, None] * slack**2)
        likeness = _likeness(self._seen_log_sides.take(near, axis=0), self._log_sides)
        weight = likeness / (1 + distance / 2) ** 2
        best = np.arange(len(points)), weight.argmax(axis=1)
        return error[best], weight[best]


def _likeness(log_sides: Floats, other: Floats) -> Floats:
    return 1 / (1 + (squared_lengths(log_sides - other) / (2 * _SHAPE_TOLERANCE**2)) ** 2)


def _voted_warps(landmarks: Tracks, seen: Tracks) -> list[Floats]:
    """The turns and shifts on which most pairs of like boxes agree."""
    voters = landmarks.take(np.argsort(-landmarks["score"], kind="stable")[:_VOTERS])
    source, target = _as_complex(motion.forecast_px(voters)), _as_complex(seen["centre_px"])
    weight = _likeness(voters["log_sides"][:, None], seen["log_sides"])
    count = min(_VOTES_EACH, len(seen))
    remoteness = np.abs(target - source[:, None]) / (weight + 1e-6)
    near = np.argpartition(remoteness, count - 1, axis=1)[:, :count]
    weight = np.take_along_axis(weight, near, axis=1)
    weight /= np.sqrt(weight.sum(axis=1, keepdims=True) + 1)  # a rare shape says more
    voter, column = np.nonzero(weight > 0.02)
    if not len(voter):
        return []
    weight, box = weight[voter, column], near[voter, column]

    pivot = source.mean()
    turn = np.exp(1j * _TURNS_RAD).astype(np.complex64)
    shift = target[box] - pivot - turn[:, None] * (source[voter] - pivot)
    reach_px = max(np.abs(shift[0]).mean(), 4 * sizes_px(voters).mean())
    cell_px = 2 * reach_px / _CELLS
    x, y = (np.floor(part / cell_px) + _CELLS // 2 for part in (shift.real, shift.imag))
    is_inside = (x >= 0) & (x < _CELLS) & (y >= 0) & (y < _CELLS)
    cell = ((np.arange(len(turn))[:, None] * _CELLS + y) * _CELLS + x)[is_inside]
    weights = np.broadcast_to(weight, shift.shape)[is_inside]
    tally = np.bincount(cell.astype(np.int64), weights, len(turn) * _CELLS**2)
    tally = tally.reshape(-1, _CELLS, _CELLS)
    tally = tally[:, 1:] + tally[:, :-1]  # a peak may straddle cells
    tally = tally[:, :, 1:] + tally[:, :, :-1]

    warps = []
    for _ in range(_PEAKS):
        t, top, left = np.unravel_index(tally.argmax(), tally.shape)
        agrees = (np.abs(x[t] - left - 0.5) < 1) & (np.abs(y[t] - top - 0.5) < 1)
        if not agrees.any():
            break
        offset = np.average(shift[t, agrees], weights=weight[agrees]) + pivot * (1 - turn[t])
        rows = np.array([turn[t], 1j * turn[t], offset], np.complex64)
        warps.append(rows.view(np.float32).reshape(3, 2))
        tally[:, max(top - 1, 0) : top + 2, max(left - 1, 0) : left + 2] = 0
    return warps


def _as_complex(xy: Floats) -> np.typing.NDArray[np.complex64]:
    return np.ascontiguousarray(xy).view(np.complex64)[:, 0]
