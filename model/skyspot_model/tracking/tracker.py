"""One stream's tracks from frame to frame: their birth, ageing, counting and storage."""

import statistics
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from skyspot_model.arrays import Floats, Integers, Mask
from skyspot_model.detections import Detections
from skyspot_model.tracking import association, camera, evidence, homography, motion, rest, votes
from skyspot_model.tracking.doubles import find_doubles
from skyspot_model.tracking.homography import Homography
from skyspot_model.tracking.packing import pack, unpack
from skyspot_model.tracking.tracks import TRACK, Tracks, as_tracks, joined
from skyspot_model.tracking.tuning import Tuning

_STATE_FORMAT = 3
_SHORT_STEP_S = 1 / 30
_MIN_STEP_S = 1e-3
_MAX_BREAK_S = 15.0
_RECENT_STEPS = 8
# One frame stands for the step within these limits: a link break must not end a track or count
# one, and a crawling clock must not keep it for ever.
_SHORTEST_FRAME_S, _LONGEST_FRAME_S = 1 / 120, 0.5
_SCORE_SMOOTHING = 0.3
_COLOUR_SMOOTHING = 0.3
_MOST_REMEMBERED = 2000
_REMEMBERED_S = 600.0
_LAST_VIEW_S = 3.0
_SUPPORT_TO_RETURN = 3.0


class Tracker:
    """`groups` names each class id's group. Boxes that coincide count once for each group."""

    def __init__(self, *, first_id: int = 1, groups: Sequence[str | None] = ()) -> None:
        self.next_id = first_id
        self.groups = tuple(groups)
        self.tuning = Tuning()
        self.tracks: Tracks = np.zeros(0, TRACK)
        """Those being followed. The first are the last frame's, in its detections' order."""
        self.remembered: Tracks = np.zeros(0, TRACK)
        """Those that were at rest when they were lost."""
        self.ground_warp: Homography = homography.IDENTITY
        """How the ground moved in the last step, as given or as estimated."""
        self._ended_counts: Counter[int] = Counter()
        self._time_s: float | None = None
        self._steps_s: deque[float] = deque(maxlen=_RECENT_STEPS)
        self._camera_rate: Floats = np.zeros_like(camera.STILL)

    @property
    def usual_step_s(self) -> float:
        """The time between recent frames. A link break or a few dropped ones leave it as it is."""
        return statistics.median_low(self._steps_s or [_SHORT_STEP_S])

    def update(
        self,
        detections: Detections,
        time_s: float,
        *,
        warp: Homography | None = None,
        colours: NDArray[np.uint8] | None = None,
        size_wh: tuple[int, int] | None = None,
    ) -> tuple[Detections, Integers]:
        """The same detections, each with its track's class, and their track ids.

        Where pixels have told them, `warp` is how the ground has moved since the last frame, and
        `colours` has each detection's RGB.
        """
        step_s = self._advance(time_s)
        frame_s = min(max(step_s, _SHORTEST_FRAME_S), _LONGEST_FRAME_S)
        longest_s = evidence.longest_frame_s(self.usual_step_s)
        seen = as_tracks(detections, colours)
        seen["is_double"] = find_doubles(detections, self.groups, self.tuning.double_iou)
        camera_error_px2 = self._follow_camera(seen, step_s, warp)
        turn_rad = homography.turn_rad(self.ground_warp)
        track, box = association.match(self.tracks, seen, camera_error_px2, turn_rad, self.tuning)

        new = np.delete(np.arange(len(seen)), box)
        continued = self._continued(self.tracks.take(track), seen.take(box), warp is not None)
        current = joined(continued, self._started(seen.take(new)))
        current = current.take(np.argsort(np.concatenate([box, new])))
        missing = self.tracks.take(np.delete(np.arange(len(self.tracks)), track))
        missing["missed_s"] += frame_s
        evidence.add_miss(missing, max(step_s, frame_s), longest_s, self.tuning)
        self._recall(current)
        evidence.add_hit(current, seen, max(step_s, frame_s), longest_s, self.tuning)
        unnamed = np.flatnonzero(current["hits"] == 1)
        current["id"][unnamed] = self.next_id + np.arange(len(unnamed))
        self.next_id += len(unnamed)

        self.tracks = joined(current, missing)
        patience_s = np.minimum(
            self.tracks["hits"] * self.tuning.patience_per_hit_s, self.tuning.patience_s
        )
        self._lose((self.tracks["missed_s"] > patience_s) | _has_left(self.tracks, size_wh))
        self._forget()
        return replace(detections, class_id=votes.winners(current)), current["id"].copy()

    def counts(self) -> dict[int, int]:
        """Distinct objects so far, by class id."""
        return dict(self._ended_counts + _counted(self.tracks) + _counted(self.remembered))

    def to_bytes(self) -> bytes:
        header = {
            "format": _STATE_FORMAT,
            "next_id": int(self.next_id),
            "time_s": self._time_s,
            "steps_s": list(self._steps_s),
            "camera_rate": self._camera_rate.tolist(),
            "ended_counts": list(self._ended_counts.items()),
            "groups": self.groups,
        }
        return pack(header, [t.view(np.uint8).tobytes() for t in (self.tracks, self.remembered)])

    @classmethod
    def from_bytes(cls, state: bytes) -> Self:
        """Raises ValueError for what `to_bytes` did not write, in this release or the last."""
        header, tables = unpack(state, 2, _STATE_FORMAT)
        tracker = cls(first_id=header["next_id"])
        if header["format"] == 2:
            tracker.tracks = _from_format_2(*tables)
        else:
            tracker.tracks, tracker.remembered = (
                np.frombuffer(bytearray(table), TRACK) for table in tables
            )
            tracker.groups = tuple(header["groups"])
        tracker._ended_counts = Counter(dict(header["ended_counts"]))
        tracker._time_s = header["time_s"]
        tracker._steps_s.extend(header.get("steps_s", ()))
        tracker._camera_rate = np.array(header["camera_rate"], np.float32)
        return tracker

    def _advance(self, time_s: float) -> float:
        """Returns the step. A time that repeats or runs backwards makes a short one."""
        step_s = 0.0 if self._time_s is None else float(time_s) - self._time_s
        self._time_s = float(time_s)
        if step_s > _MIN_STEP_S:
            self._steps_s.append(step_s)
        step_s = min(step_s, 2 * _MAX_BREAK_S) if step_s > _MIN_STEP_S else _SHORT_STEP_S
        self.tracks["unseen_s"] += step_s
        self.remembered["unseen_s"] += step_s
        self._lose(self.tracks["unseen_s"] > _MAX_BREAK_S)
        return step_s

    def _follow_camera(self, seen: Tracks, step_s: float, warp: Homography | None) -> float:
        if warp is None:
            fit = self._return_to_last_view(seen, step_s) or camera.estimate(
                self.tracks, seen, self._camera_rate, step_s
            )
        else:
            camera.carry(self.tracks, warp)
            fit = camera.remainder(self.tracks, seen)
        estimated = homography.from_affine(fit.warp)
        if fit.warp is not camera.STILL:
            camera.carry(self.tracks, estimated)
        self.ground_warp = estimated if warp is None else warp
        rest.carry(self.tracks, self.ground_warp)
        rest.carry(self.remembered, self.ground_warp)
        # A lone object gives its motion back to its own filter, little by little.
        self._camera_rate = (fit.warp - camera.STILL) * np.float32(min(fit.support / 2, 1) / step_s)
        return fit.error_px2

    def _return_to_last_view(self, seen: Tracks, step_s: float) -> camera.Fit | None:
        """With no object to follow, as after an outage, those that were last seen may be back."""
        if not len(self.remembered) or self.tracks["is_counted"].any():
            return None
        unseen_s = self.remembered["unseen_s"]
        landmarks = self.remembered.compress(unseen_s < unseen_s.min() + _LAST_VIEW_S)
        landmarks["centre_px"] = landmarks["rest_px"]
        landmarks["velocity_px_per_s"] = landmarks["missed_s"] = 0
        fit = camera.estimate(landmarks, seen, np.zeros_like(camera.STILL), _SHORT_STEP_S)
        return fit if fit.support >= max(_SUPPORT_TO_RETURN, len(seen) / 3) else None

    def _continued(self, tracks: Tracks, seen: Tracks, is_warp_measured: bool) -> Tracks:
        motion.correct(tracks, seen, self.tuning)
        rest.update(tracks, is_warp_measured, self.tuning)
        votes.cast(tracks, seen)
        tracks["score"] += _SCORE_SMOOTHING * (seen["score"] - tracks["score"])
        colour = tracks["colour"] + _COLOUR_SMOOTHING * (seen["colour"] - tracks["colour"])
        tracks["colour"] = np.where(np.isnan(colour), seen["colour"], colour)
        tracks["is_double"] = seen["is_double"] & ~tracks["is_counted"]
        tracks["hits"] += 1
        tracks["followed_s"] += tracks["unseen_s"]
        tracks["unseen_s"] = tracks["missed_s"] = 0
        return tracks

    def _started(self, tracks: Tracks) -> Tracks:
        motion.start(tracks, self.tuning)
        rest.start(tracks)
        return tracks

    def _recall(self, current: Tracks) -> None:
        """Gives a track that has not counted the past of one that was lost where it stands."""
        young = np.flatnonzero(~current["is_counted"] & ~current["has_moved"])
        old, new = rest.recognise(self.remembered, current.take(young), self.tuning)
        if len(old):
            current[young[new]] = rest.resumed(self.remembered.take(old), current.take(young[new]))
            self.remembered = np.delete(self.remembered, old)

    def _lose(self, is_lost: Mask) -> None:
        if not is_lost.any():
            return
        lost, self.tracks = self.tracks.compress(is_lost), self.tracks.compress(~is_lost)
        is_kept = rest.is_resting(lost) & ~lost["is_double"]
        self.remembered = joined(self.remembered, lost.compress(is_kept))
        self._ended_counts += _counted(lost.compress(~is_kept))

    def _forget(self) -> None:
        """Beyond the limit, those that never counted go first, and then the longest unseen."""
        tracks = self.remembered
        is_over = tracks["unseen_s"] > _REMEMBERED_S
        if len(tracks) > _MOST_REMEMBERED:
            order = np.lexsort((tracks["unseen_s"], ~tracks["is_counted"]))
            is_over[order[_MOST_REMEMBERED:]] = True
        if is_over.any():
            self._ended_counts += _counted(tracks.compress(is_over))
            self.remembered = tracks.compress(~is_over)


def _has_left(tracks: Tracks, size_wh: tuple[int, int] | None) -> Mask:
    """Missed, and forecast beyond the frame. Its id must not pass to the next to come in."""
    if size_wh is None:
        return np.zeros(len(tracks), bool)
    forecast = motion.forecast_px(tracks)
    has_left: Mask = ((forecast < 0) | (forecast > size_wh)).any(axis=1) & (tracks["missed_s"] > 0)
    return has_left


def _counted(tracks: Tracks) -> Counter[int]:
    return Counter(votes.winners(tracks)[tracks["is_counted"]].tolist())


def _from_format_2(table: bytes) -> Tracks:
    """Its records end before `rest_px`, and counted after three hits or 0.45 s."""
    length = TRACK.fields["rest_px"][1]  # type: ignore[index]
    records = np.frombuffer(table, np.uint8).reshape(-1, length)
    tracks = np.pad(records, [(0, 0), (0, TRACK.itemsize - length)]).ravel().view(TRACK)
    rest.start(tracks)
    tracks["colour"] = np.nan
    tracks["is_counted"] = (tracks["hits"] >= 3) | (tracks["followed_s"] >= 0.45)
    return tracks
