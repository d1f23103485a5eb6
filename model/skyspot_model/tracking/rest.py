"""What stands still: where each track rests, and which lost track a new one may be.

A place is a centre and a size, and not a box, because a box changes shape as the camera turns.
"""

from typing import Final

import numpy as np

from skyspot_model.arrays import Floats, Integers, Mask
from skyspot_model.tracking import homography, votes
from skyspot_model.tracking.assignment import assign
from skyspot_model.tracking.homography import Homography
from skyspot_model.tracking.neighbours import Neighbours
from skyspot_model.tracking.tracks import Tracks, colour_change, sizes_px, squared_lengths
from skyspot_model.tracking.tuning import Tuning

MOTIONS: Final = None, "parked", "moving", "stopped"
"""None is for a track of which it is too early to say."""

_STOPPED_S = 1.5
_SETTLED_S = 5.0
_FEWEST_HITS = 3
_MOVED_SIZES = 1.2
_DRIFT_SIZES_PER_S = 0.03  # about 0.1 m/s for a car
_GROWTH = 1.15
_LEAST_SIZE_RATIO = 0.4
_NEIGHBOURS = 3
_LASTING_FIELDS = (
    *("id", "ballot_class", "ballot_weight", "hits", "followed_s", "evidence_s", "is_counted"),
    *("rest_px", "rest_size_px", "rest_s", "has_moved"),
)


def start(tracks: Tracks) -> None:
    tracks["rest_px"] = tracks["origin_px"] = tracks["centre_px"]
    tracks["rest_size_px"] = sizes_px(tracks)


def carry(tracks: Tracks, warp: Homography) -> None:
    if not len(tracks):
        return
    tracks["rest_px"], zoom = homography.moved_and_zoom(tracks["rest_px"], warp)
    tracks["rest_size_px"] = np.clip(tracks["rest_size_px"] * zoom, 1, homography.FAR_PX)
    tracks["origin_px"] = homography.moved(tracks["origin_px"], warp)


def update(tracks: Tracks, is_warp_measured: bool, tuning: Tuning) -> None:
    """For tracks that have just been seen again."""
    size_px = sizes_px(tracks)
    stays = offsets(tracks, tracks, tuning) < 1
    tracks["rest_s"] = (tracks["rest_s"] + tracks["unseen_s"]) * stays
    # The largest view of it is kept, as the frame's edge or a tree may cut the others.
    is_new = ~stays | (size_px > _GROWTH * tracks["rest_size_px"])
    tracks["rest_px"][is_new] = tracks["centre_px"][is_new]
    tracks["rest_size_px"][is_new] = size_px[is_new]
    _forgive_drift(tracks, is_warp_measured)
    travel_px2 = squared_lengths(tracks["centre_px"] - tracks["origin_px"])
    tracks["has_moved"] |= travel_px2 > (_MOVED_SIZES * tracks["rest_size_px"]) ** 2


def _forgive_drift(tracks: Tracks, is_warp_measured: bool) -> None:
    """A settled track's origin follows it, or drift in the ground's warp would add up to a journey.

    A warp measured from pixels drifts slowly, so the origin is slow too, and a creeping vehicle
    outruns it. One estimated from boxes may drift as fast as a vehicle creeps.
    """
    is_settled = tracks["rest_s"] > _SETTLED_S
    lag_px = tracks["origin_px"] - tracks["centre_px"]
    drift_px = _DRIFT_SIZES_PER_S * tracks["rest_size_px"] * tracks["unseen_s"]
    share_left = 1 - drift_px / np.maximum(np.sqrt(squared_lengths(lag_px)), drift_px)
    origin_px = tracks["centre_px"] + lag_px * (share_left * is_warp_measured)[:, None]
    tracks["origin_px"][is_settled] = origin_px[is_settled]


def is_resting(tracks: Tracks) -> Mask:
    """Whether each has stopped, has never gone anywhere, or is too new to have moved."""
    resting: Mask = tracks["rest_s"] >= np.minimum(_STOPPED_S, 0.9 * tracks["followed_s"])
    resting |= ~tracks["has_moved"] & (tracks["followed_s"] > _SETTLED_S)
    resting &= tracks["hits"] >= _FEWEST_HITS
    return resting


def motions(tracks: Tracks) -> Integers:
    """Indices into MOTIONS."""
    has_stopped = tracks["rest_s"] >= _STOPPED_S
    is_parked = has_stopped | (tracks["followed_s"] > _SETTLED_S)
    return np.where(tracks["has_moved"], 2 + has_stopped, is_parked)


def offsets(tracks: Tracks, seen: Tracks, tuning: Tuning) -> Floats:
    """How far each box is from its track's resting place. Under 1, it is there."""
    size_px, rest_size_px = sizes_px(seen), tracks["rest_size_px"]
    # Cutting a box moves its centre by about as much as its size shrinks.
    reach_px = tuning.rest_radius_sizes * np.minimum(size_px, rest_size_px)
    reach_px += np.abs(size_px - rest_size_px)
    offset: Floats = np.sqrt(squared_lengths(seen["centre_px"] - tracks["rest_px"])) / reach_px
    return offset


def recognise(lost: Tracks, young: Tracks, tuning: Tuning) -> tuple[Integers, Integers]:
    """Indices into `lost` and into `young` of the pairs that are one object."""
    if not len(lost) or not len(young):
        return np.empty(0, np.int64), np.empty(0, np.int64)
    near = Neighbours(lost["rest_px"]).of(young["centre_px"], _NEIGHBOURS)
    row, column = near.ravel(), np.arange(len(young)).repeat(near.shape[1])
    old, new = lost.take(row), young.take(column)
    resized = np.abs(np.log(sizes_px(new) / old["rest_size_px"])) / -np.log(_LEAST_SIZE_RATIO)
    reclassed = 1 - votes.shares(old, votes.winners(new))
    doubt = offsets(old, new, tuning) ** 2 + resized**2 + colour_change(old, new) + reclassed / 4
    is_same = (doubt < 1) & ~new["is_double"] & (old["is_counted"] | (old["hits"] > new["hits"]))
    # Of two that fit, the one that has counted must not be left to count again.
    gain = (1 - doubt + old["is_counted"]).astype(np.float32)
    return assign(row[is_same], column[is_same], gain[is_same])


def resumed(lost: Tracks, young: Tracks) -> Tracks:
    """Each row of `young`, with the identity and the past of the same row of `lost`."""
    votes.cast(lost, young)
    lost["hits"] += young["hits"]
    lost["followed_s"] += lost["unseen_s"]
    lost["rest_s"] += lost["unseen_s"]
    for field in _LASTING_FIELDS:
        young[field] = lost[field]
    return young
