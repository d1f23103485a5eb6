"""The camera's motion between two frames, from boxes alone.

Most objects stand still or move as forecast, so the motion is the warp that lays the most
forecasts on boxes of their own shape. Guesses are refined by iterated closest points (Besl and
McKay). If neither "as before" nor "still" fits, `jolts` offers more.
"""

import math
import statistics
from dataclasses import dataclass

import numpy as np

from skyspot_model.arrays import Floats
from skyspot_model.tracking import homography, jolts, motion
from skyspot_model.tracking.homography import Homography
from skyspot_model.tracking.neighbours import Neighbours
from skyspot_model.tracking.tracks import Tracks, joined, likeness, sizes_px, squared_lengths

STILL = np.eye(3, 2, dtype=np.float32)
"""A warp is 3 × 2: [x, y, 1] @ warp is where a point goes."""

_LONG_STEP_S = 1.5
_MAX_DISTORTION = 0.35
_MAX_LANDMARKS = 80
_NEIGHBOURS = 3
_STANDING_SIZES_PER_S = 0.6
_MOVER_DOUBT = 0.7
_TIME_TO_KNOW_SPEED_S = 0.1
_TOLERANCE_SIZES = 0.25
_STIFFNESS = np.diag([0.3, 0.3, 0.02])  # a few boxes may shift the picture, but hardly bend it
_GOOD_SUPPORT_SHARE = 0.55
_JOLT_MARGIN = 1.2
_JOLT_SUPPORT = 1.0


@dataclass(frozen=True, slots=True)
class Fit:
    warp: Floats
    support: float
    """About how many landmarks it lays on a box."""
    error_px2: float = 0.0
    """The median of how far the landmarks still are from theirs, squared."""


def estimate(tracks: Tracks, seen: Tracks, rate: Floats, step_s: float) -> Fit:
    """`rate` is how fast the warp was changing before, per second."""
    as_before = STILL + rate * step_s
    is_long_step = step_s > _LONG_STEP_S
    if np.abs(as_before - STILL)[:2].max() > _MAX_DISTORTION:
        as_before = STILL
    if not len(tracks) or not len(seen):
        return Fit(STILL if is_long_step else as_before, 0)

    landmarks = _landmarks(tracks, is_long_step)
    scene = _Scene(landmarks, seen)
    # Over a long step the old rate says little, so it has to earn its place.
    margin = _JOLT_SUPPORT if is_long_step else 0
    goes_on = scene.support(as_before) >= scene.support(STILL) + margin
    best = scene.refined(as_before if goes_on else STILL, (2, 1))
    return _or_jolt(best, scene, landmarks, seen)


def remainder(tracks: Tracks, seen: Tracks) -> Fit:
    """For tracks that a known warp has carried already: STILL, unless the boxes say otherwise."""
    if not len(tracks) or not len(seen):
        return Fit(STILL, 0)
    landmarks = _landmarks(tracks, is_long_step=False)
    scene = _Scene(landmarks, seen)
    return _or_jolt(scene.refined(STILL, ()), scene, landmarks, seen)


def _or_jolt(best: Fit, scene: "_Scene", landmarks: Tracks, seen: Tracks) -> Fit:
    good_support = _GOOD_SUPPORT_SHARE * min(len(landmarks), len(seen))
    if best.support >= good_support:
        return best
    # A jolt must fit clearly better: rows of parked cars also fit one place along.
    needed = best.support * _JOLT_MARGIN + _JOLT_SUPPORT
    for warp in jolts.likely_warps(landmarks, seen):
        fit = scene.refined(warp, (4, 2, 1))
        if fit.support > needed:
            best, needed = fit, fit.support
        if best.support >= good_support:
            break
    return best


def carry(tracks: Tracks, warp: Homography) -> None:
    """Moves the tracks into the new frame's pixels."""
    tracks["centre_px"], zoom = homography.moved_and_zoom(tracks["centre_px"], warp)
    tracks["velocity_px_per_s"] = tracks["velocity_px_per_s"] @ warp[:2, :2] / warp[2, 2]
    tracks["log_sides"] += np.log(zoom)[:, None]


def _landmarks(tracks: Tracks, is_long_step: bool) -> Tracks:
    latest = np.flatnonzero(tracks["missed_s"] == tracks["missed_s"].min())
    landmarks = tracks.take(latest[:: math.ceil(len(latest) / _MAX_LANDMARKS)])
    # Slow ones are taken to stand. Or the camera could drift one way, and every object the other.
    landmarks["velocity_px_per_s"] *= _moving(landmarks)[:, None]
    if not is_long_step:
        return landmarks
    # The noise in a parked car's speed would by now have carried it far away.
    standing = landmarks.copy()
    standing["velocity_px_per_s"] = 0
    return joined(landmarks, standing)


def _moving(tracks: Tracks) -> Floats:
    """From 0 for an object that stands, to 1 for one that clearly does not."""
    standing_px_per_s = _STANDING_SIZES_PER_S * sizes_px(tracks)
    ratio = squared_lengths(tracks["velocity_px_per_s"]) / standing_px_per_s**2
    moving: Floats = 1 - 1 / (1 + np.minimum(ratio, 100) ** 2)
    return moving


class _Scene:
    def __init__(self, landmarks: Tracks, seen: Tracks) -> None:
        forecast = motion.forecast_px(landmarks)
        self._points = np.column_stack([forecast, np.ones(len(forecast), np.float32)])
        self._log_sides = landmarks["log_sides"][:, None]
        self._tolerance_px2 = (_TOLERANCE_SIZES * sizes_px(landmarks)) ** 2 + 2
        self._trust = landmarks["hits"] / (landmarks["hits"] + 1)
        has_speed = landmarks["followed_s"] > _TIME_TO_KNOW_SPEED_S
        self._trust *= 1 - _MOVER_DOUBT * _moving(landmarks) * has_speed
        self._seen_px = np.ascontiguousarray(seen["centre_px"])
        self._seen_log_sides = np.ascontiguousarray(seen["log_sides"])
        self._neighbours = Neighbours(self._seen_px)
        # About their middle and in units of their spread, one stiffness suits every scene.
        middle = forecast.mean(axis=0)
        spread = np.sqrt(squared_lengths(forecast - middle).mean()) + 4 * sizes_px(landmarks).mean()
        self._to_unit = np.array([[1, 0, 0], [0, 1, 0], [*-middle, spread]]) / spread
        self._unit_points = self._points @ self._to_unit

    def support(self, warp: Floats) -> float:
        return float(self._closest(warp, 1)[1].sum())

    def refined(self, warp: Floats, slacks: tuple[int, ...]) -> Fit:
        """One round of weighted least squares for each slack, a multiple of the tolerance."""
        for slack in slacks:
            error, weight = self._closest(warp, slack)
            weighted = self._unit_points.T * (weight * self._trust)
            step = np.linalg.solve(weighted @ self._unit_points + _STIFFNESS, weighted @ error)
            warp = (warp + self._to_unit @ step).astype(np.float32)
        error, weight = self._closest(warp, 1)
        errors_px2 = np.minimum(squared_lengths(error), 16 * self._tolerance_px2)
        return Fit(warp, float(weight.sum()), statistics.median(errors_px2.tolist()))

    def _closest(self, warp: Floats, slack: int) -> tuple[Floats, Floats]:
        """The way from each landmark to its likeliest box, and from 0 to 1 how well they agree."""
        points = self._points @ warp
        near = self._neighbours.of(points, _NEIGHBOURS)
        error = self._seen_px.take(near, axis=0) - points[:, None]
        distance = squared_lengths(error) / (self._tolerance_px2[:, None] * slack**2)
        alike = likeness(self._seen_log_sides.take(near, axis=0), self._log_sides)
        weight = alike / (1 + distance / 2) ** 2
        best = np.arange(len(points)), weight.argmax(axis=1)
        return error[best], weight[best]
