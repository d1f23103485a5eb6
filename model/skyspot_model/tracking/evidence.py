"""When a track counts as an object: a sequential test on seconds of video, not on frames.

Sure boxes add evidence quickly and doubtful ones slowly. Misses take it away, so a box that
flickers never counts, however long it is watched. A track that has counted stays counted.
"""

import numpy as np

from skyspot_model.arrays import Floats
from skyspot_model.tracking.tracks import Tracks
from skyspot_model.tracking.tuning import Tuning

_LEAST_WEIGHT = 0.03  # even the faintest box adds a little
# What has not counted by then must do clearly better, or a lucky streak would count it at last.
# Like the evidence, it is in time of which a frame gives _LONGEST_FRAME_S at most.
_TRIAL_S = 5.0
_LATE_HANDICAP = 0.3
_LONGEST_FRAME_S, _LONGEST_SLOW_FRAME_S = 1 / 6, 0.5
_NEWCOMER_S = 1.1
_SLOW_STEP_S = 0.23  # 6 a second, taken from 9 or 25, has steps of up to 0.22 s


def longest_frame_s(usual_step_s: float) -> float:
    """The most time that one frame stands for. A gap in fast video proves nothing."""
    is_slow = usual_step_s > _SLOW_STEP_S
    return min(usual_step_s, _LONGEST_SLOW_FRAME_S) if is_slow else _LONGEST_FRAME_S


def add_hit(tracks: Tracks, seen: Tracks, step_s: float, longest_s: float, tuning: Tuning) -> None:
    sureness = np.clip(seen["score"] / tuning.sure_score, 0, 1) ** tuning.score_power
    weight = np.where(seen["is_double"], -tuning.miss_weight, np.maximum(sureness, _LEAST_WEIGHT))
    _add(tracks, weight, step_s, longest_s, tuning)
    tracks["is_counted"] |= (tracks["evidence_s"] >= tuning.evidence_to_count_s) & (
        tracks["hits"] > 1
    )


def add_miss(tracks: Tracks, step_s: float, longest_s: float, tuning: Tuning) -> None:
    _add(tracks, -tuning.miss_weight, step_s, longest_s, tuning)


def _add(
    tracks: Tracks, weight: Floats | float, step_s: float, longest_s: float, tuning: Tuning
) -> None:
    """With a floor, or an object that arrives where a box once flickered would never count."""
    trial_s = _TRIAL_S * max(1, step_s / _LONGEST_FRAME_S)
    weight = weight - _LATE_HANDICAP * (tracks["followed_s"] > trial_s)
    # Only a newcomer may soon be gone. Later, long frames would count a flicker by luck.
    is_newcomer = tracks["followed_s"] <= _NEWCOMER_S
    frame_s = np.minimum(step_s, np.where(is_newcomer, longest_s, _LONGEST_FRAME_S))
    evidence_s = tracks["evidence_s"] + weight * frame_s
    tracks["evidence_s"] = np.maximum(evidence_s, -tuning.evidence_to_count_s)
