"""Which box continues which track.

Tiny boxes stop overlapping after a few pixels, so pairs are judged by distance, shape and class
and not by IoU. Only near neighbours are compared, which keeps the time about linear.
"""

import numpy as np

from skyspot_model.arrays import Floats, Integers
from skyspot_model.tracking import motion, rest, votes
from skyspot_model.tracking.assignment import assign
from skyspot_model.tracking.neighbours import Neighbours
from skyspot_model.tracking.tracks import Tracks, colour_change, sizes_px, squared_lengths
from skyspot_model.tracking.tuning import Tuning

_NEIGHBOURS = 4
_TAIL = 4
_RESHAPING_PER_RAD = 2.0  # the box of a long object changes shape as the camera turns
_STOP_COST = 2.0
_BRIEF_ABSENCE_S = 0.1


def match(
    tracks: Tracks, seen: Tracks, camera_error_px2: float, turn_rad: float, tuning: Tuning
) -> tuple[Integers, Integers]:
    """Indices into `tracks` and into `seen` of the pairs that gain the most in all."""
    if not len(tracks) or not len(seen):
        return np.empty(0, np.int64), np.empty(0, np.int64)
    track, box = _candidates(tracks, seen)
    gain = _gains(tracks, seen, track, box, camera_error_px2, turn_rad, tuning)
    is_worthwhile = gain > 0
    return assign(track[is_worthwhile], box[is_worthwhile], gain[is_worthwhile])


def _candidates(tracks: Tracks, seen: Tracks) -> tuple[Integers, Integers]:
    """The boxes nearest to each forecast, and to where each track was if that is elsewhere."""
    forecast = motion.forecast_px(tracks)
    has_left = squared_lengths(forecast - tracks["centre_px"]) > sizes_px(tracks) ** 2
    track = np.concatenate([np.arange(len(tracks)), np.flatnonzero(has_left)])
    points = np.concatenate([forecast, tracks["centre_px"][has_left]])
    box = Neighbours(seen["centre_px"]).of(points, _NEIGHBOURS)
    pair = np.sort(track[:, None] * len(seen) + box, axis=None)
    is_new = np.concatenate([[True], pair[1:] > pair[:-1]])
    return np.divmod(pair[is_new], len(seen))


def _gains(
    tracks: Tracks,
    seen: Tracks,
    track: Integers,
    box: Integers,
    camera_error_px2: float,
    turn_rad: float,
    tuning: Tuning,
) -> Floats:
    """Roughly the log-odds that each box is its track's object and not a new one."""
    size_px2 = sizes_px(tracks) ** 2
    jitter_px2 = motion.jitter_px2(tracks, tuning)
    # Capped, or after a link break no box would be worth matching.
    doubt_px2 = np.minimum(motion.forecast_covariance(tracks, tuning)[0], size_px2)
    spread_px2 = doubt_px2 + (jitter_px2 + tuning.camera_doubt * camera_error_px2)
    prior = (
        tuning.match_gain
        - np.log(spread_px2 / jitter_px2)
        - tuning.absence_cost * np.log1p(tracks["missed_s"] / _BRIEF_ABSENCE_S)
        - tuning.youth_cost / np.sqrt(tracks["hits"])
    )
    spread_px2 = spread_px2[track]
    old, new = tracks.take(track), seen.take(box)
    moved = _surprise(squared_lengths(new["centre_px"] - motion.forecast_px(old)) / spread_px2)
    stopped = _surprise(squared_lengths(new["centre_px"] - old["centre_px"]) / spread_px2)
    side_jitter2 = tuning.side_jitter**2 + (_RESHAPING_PER_RAD * turn_rad) ** 2
    side_spread = (side_jitter2 + 1 / size_px2).astype(np.float32)
    reshaped = _surprise(squared_lengths(new["log_sides"] - old["log_sides"]) / side_spread[track])
    gain = (
        prior[track]
        - np.minimum(moved, stopped + _STOP_COST)
        - reshaped
        - tuning.class_cost * (1 - votes.shares(old, new["ballot_class"][:, 0]))
        - tuning.score_cost * np.abs(new["score"] - old["score"])
        + tuning.score_gain * new["score"] * old["score"]
        - tuning.leaving_cost * np.log1p(old["rest_s"]) * (rest.offsets(old, new, tuning) > 2)
        - tuning.colour_cost * colour_change(old, new)
        - tuning.double_cost * (old["is_double"] != new["is_double"])
    )
    return np.asarray(gain, np.float32)


def _surprise(squared_deviations: Floats) -> Floats:
    """Student's t in two dimensions, because a half-hidden box is off by many deviations."""
    return np.log1p(squared_deviations / _TAIL) * np.float32(_TAIL / 2 + 1)
