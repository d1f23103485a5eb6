"""Each object's own motion: a constant-velocity Kalman filter in continuous time.

A track stays as it was last seen, and is forecast from there over however long that has been.
"""

import numpy as np

from skyspot_model.arrays import Floats
from skyspot_model.tracking.tracks import Tracks, sizes_px
from skyspot_model.tracking.tuning import Tuning

_PIXEL_JITTER_PX = 0.7


def start(tracks: Tracks, tuning: Tuning) -> None:
    tracks["covariance"][:, 0] = jitter_px2(tracks, tuning)
    tracks["covariance"][:, 2] = (tuning.first_speed_sizes_per_s * sizes_px(tracks)) ** 2


def jitter_px2(tracks: Tracks, tuning: Tuning) -> Floats:
    """The variance of a detected centre. The floor matters for boxes of a few pixels."""
    variance: Floats = np.square(sizes_px(tracks) * tuning.jitter_sizes) + _PIXEL_JITTER_PX**2
    return variance


def forecast_px(tracks: Tracks) -> Floats:
    centre: Floats = tracks["centre_px"] + tracks["velocity_px_per_s"] * tracks["unseen_s"][:, None]
    return centre


def forecast_covariance(tracks: Tracks, tuning: Tuning) -> tuple[Floats, Floats, Floats]:
    position, both, velocity = tracks["covariance"].T
    t = tracks["unseen_s"]
    drift = (tuning.speed_drift_sizes_per_s * sizes_px(tracks)) ** 2 * t
    return (
        position + t * (2 * both + t * (velocity + drift / 3)),
        both + t * (velocity + drift / 2),
        velocity + drift,
    )


def correct(tracks: Tracks, seen: Tracks, tuning: Tuning) -> None:
    """Moves each row of `tracks` towards the same row of `seen`."""
    position, both, velocity = forecast_covariance(tracks, tuning)
    jitter = jitter_px2(tracks, tuning)
    total = position + jitter
    expected = forecast_px(tracks)
    error = seen["centre_px"] - expected
    tracks["centre_px"] = expected + (position / total)[:, None] * error
    tracks["velocity_px_per_s"] += (both / total)[:, None] * error
    tracks["covariance"][:, 0] = position / total * jitter
    tracks["covariance"][:, 1] = both / total * jitter
    tracks["covariance"][:, 2] = np.maximum(velocity - both / total * both, 0)
    tracks["log_sides"] += tuning.side_smoothing * (seen["log_sides"] - tracks["log_sides"])
