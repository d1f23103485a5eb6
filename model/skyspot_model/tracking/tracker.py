"""One stream's tracks from frame to frame: their birth, ageing, counting and storage."""

import json
from collections import Counter
from dataclasses import replace
from typing import Self

import numpy as np

from skyspot_model.arrays import Floats, Integers, Mask
from skyspot_model.detections import Detections
from skyspot_model.tracking import association, camera, motion, votes
from skyspot_model.tracking.tracks import TRACK, Tracks, as_tracks, joined
from skyspot_model.tracking.tuning import Tuning

_STATE_FORMAT = 2
_SHORT_STEP_S = 1 / 30
_MIN_STEP_S = 1e-3
_MAX_BREAK_S = 15.0
# One miss ages a track by the step within these limits: a link break must not end it, and a
# crawling clock must not keep it for ever.
_MISS_LIMITS_S = 1 / 60, 0.5
_SCORE_SMOOTHING = 0.3
_HITS_TO_COUNT = 3
_TIME_TO_COUNT_S = 0.45  # at a frame every second or two, an object may pass in two frames


class Tracker:
    def __init__(self, *, first_id: int = 1) -> None:
        self.next_id = first_id
        self.tuning = Tuning()
        self._tracks: Tracks = np.zeros(0, TRACK)
        self._ended_counts: Counter[int] = Counter()
        self._time_s: float | None = None
        self._camera_rate: Floats = np.zeros_like(camera.STILL)

    def update(self, detections: Detections, time_s: float) -> tuple[Detections, Integers]:
        """The same detections, each with its track's class, and their track ids."""
        step_s = self._advance(time_s)
        seen = as_tracks(detections)
        camera_error_px2 = self._follow_camera(seen, step_s)
        track, box = association.match(self._tracks, seen, camera_error_px2, self.tuning)

        continued = self._continued(self._tracks.take(track), seen.take(box))
        new = np.delete(np.arange(len(seen)), box)
        current = joined(continued, self._started(seen.take(new)))
        missing = self._tracks.take(np.delete(np.arange(len(self._tracks)), track))
        missing["missed_s"] += np.clip(step_s, *_MISS_LIMITS_S)
        self._tracks = joined(current, missing)
        patience_s = np.minimum(
            self._tracks["hits"] * self.tuning.patience_per_hit_s, self.tuning.patience_s
        )
        self._end(self._tracks["missed_s"] > patience_s)

        order = np.argsort(np.concatenate([box, new]))
        return replace(detections, class_id=votes.winners(current)[order]), current["id"][order]

    def counts(self) -> dict[int, int]:
        """Distinct objects so far, by class id."""
        return dict(self._ended_counts + _counted(self._tracks))

    def to_bytes(self) -> bytes:
        header = {
            "format": _STATE_FORMAT,
            "next_id": int(self.next_id),
            "time_s": self._time_s,
            "camera_rate": self._camera_rate.tolist(),
            "ended_counts": list(self._ended_counts.items()),
        }
        return json.dumps(header).encode() + b"\n" + self._tracks.view(np.uint8).tobytes()

    @classmethod
    def from_bytes(cls, state: bytes) -> Self:
        """Raises ValueError for what this version's `to_bytes` did not write."""
        line, _, table = state.partition(b"\n")
        header = json.loads(line)
        if not isinstance(header, dict) or header.get("format") != _STATE_FORMAT:
            raise ValueError(f"this is not a tracker's state in format {_STATE_FORMAT}")
        tracker = cls(first_id=header["next_id"])
        tracker._tracks = np.frombuffer(bytearray(table), TRACK)
        tracker._ended_counts = Counter(dict(header["ended_counts"]))
        tracker._time_s = header["time_s"]
        tracker._camera_rate = np.array(header["camera_rate"], np.float32)
        return tracker

    def _advance(self, time_s: float) -> float:
        """Returns the step. A time that repeats or runs backwards makes a short one."""
        step_s = 0.0 if self._time_s is None else float(time_s) - self._time_s
        self._time_s = float(time_s)
        step_s = min(step_s, 2 * _MAX_BREAK_S) if step_s > _MIN_STEP_S else _SHORT_STEP_S
        self._tracks["unseen_s"] += step_s
        self._end(self._tracks["unseen_s"] > _MAX_BREAK_S)
        return step_s

    def _follow_camera(self, seen: Tracks, step_s: float) -> float:
        fit = camera.estimate(self._tracks, seen, self._camera_rate, step_s)
        camera.carry(self._tracks, fit.warp)
        # A lone object gives its motion back to its own filter, little by little.
        self._camera_rate = (fit.warp - camera.STILL) * np.float32(min(fit.support / 2, 1) / step_s)
        return fit.error_px2

    def _continued(self, tracks: Tracks, seen: Tracks) -> Tracks:
        motion.correct(tracks, seen, self.tuning)
        votes.cast(tracks, seen)
        tracks["score"] += _SCORE_SMOOTHING * (seen["score"] - tracks["score"])
        tracks["hits"] += 1
        tracks["followed_s"] += tracks["unseen_s"]
        tracks["unseen_s"] = tracks["missed_s"] = 0
        return tracks

    def _started(self, tracks: Tracks) -> Tracks:
        motion.start(tracks, self.tuning)
        tracks["id"] = self.next_id + np.arange(len(tracks))
        self.next_id += len(tracks)
        return tracks

    def _end(self, is_over: Mask) -> None:
        if is_over.any():
            self._ended_counts += _counted(self._tracks.compress(is_over))
            self._tracks = self._tracks.compress(~is_over)


def _counted(tracks: Tracks) -> Counter[int]:
    counts = (tracks["hits"] >= _HITS_TO_COUNT) | (tracks["followed_s"] >= _TIME_TO_COUNT_S)
    return Counter(votes.winners(tracks)[counts].tolist())
