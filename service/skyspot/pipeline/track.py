"""Follows a video's objects: their ids, counts, speeds and crossings, from frame to frame."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Self

import numpy as np
import orjson

from skyspot.pipeline.result import FrameResult, Outcome, Progress
from skyspot.pipeline.speeds import Speeds
from skyspot.pipeline.track_records import TrackRecords, record_of
from skyspot.pipeline.traffic import Traffic
from skyspot.schemas import Regions, Track
from skyspot_model import Floats, Homography, Registration, Tracker, homography, pack, unpack

_STATE_FORMAT = 1
_SAME_SHAPE = 0.02  # encoders round a picture's sides
_LONGEST_TRUSTED_STEP_S = 0.55  # 2 a second, as the nearest frames of a video give it
LOW_RATE = (
    "Fewer than 2 frames a second are detected, so counts and crossings are too low. "
    "Raise fps, to 6 if you can, or use a faster model or device."
)


class Tracks:
    """Boxes are tracked at the size of the first frame, so tracks outlast a change of size.

    They end when the picture changes shape, which may be a crop, and when the model's classes
    change, because votes are kept by class id.
    """

    def __init__(self, first_id: int = 1, counts: Mapping[str, int] | None = None) -> None:
        self._labels: tuple[str, ...] = ()
        self._size_wh: tuple[int, int] | None = None
        self._earlier_counts = Counter(counts)
        self._tracker = Tracker(first_id=first_id)
        self._registration = Registration()
        self._traffic = Traffic()
        self._speeds = Speeds()
        self._records = TrackRecords()

    @property
    def next_id(self) -> int:
        return self._tracker.next_id

    def skip_ids(self, first_id: int) -> None:
        """For state that is out of date, since which ids may have been given."""
        self._tracker.next_id = max(self.next_id, first_id)

    def set_regions(self, regions: Regions | None) -> None:
        """New or changed ones are fixed to the next frame's ground. The others go on."""
        self._traffic.set_regions(regions or Regions())

    def follow(
        self,
        outcome: Outcome,
        frame_id: int,
        capture_time_s: float,
        *,
        stream_id: str | None = None,
        dropped: int | None = None,
    ) -> Outcome:
        """Call it for each frame in turn. One that failed leaves the tracks as they were."""
        progress = Progress(
            stream_id=stream_id,
            frame_id=frame_id,
            capture_time_s=capture_time_s,
            dropped=dropped,
            counts={},
        )
        if isinstance(outcome, FrameResult):
            outcome, progress = self._followed(outcome, progress)
        return replace(outcome, progress=replace(progress, counts=self._counts()))

    def to_bytes(self) -> bytes:
        header = {
            "format": _STATE_FORMAT,
            "labels": self._labels,
            "size_wh": self._size_wh,
            "earlier_counts": self._earlier_counts,
        }
        parts = self._tracker, self._registration, self._traffic
        tables = self._speeds.table, self._records.table
        return pack(header, [part.to_bytes() for part in (*parts, *tables)])

    @classmethod
    def from_bytes(cls, saved: bytes) -> Self:
        """Raises ValueError for what `to_bytes` did not write, in this release or the last."""
        if saved.startswith(b"["):
            line, _, tracker = saved.partition(b"\n")
            labels, earlier_counts = orjson.loads(line)
            tracks = cls(counts=earlier_counts)
            tracks._labels, tracks._tracker = tuple(labels), Tracker.from_bytes(tracker)
            return tracks
        header, (tracker, registration, traffic, speeds, records) = unpack(saved, _STATE_FORMAT)
        tracks = cls(counts=header["earlier_counts"])
        tracks._labels = tuple(header["labels"])
        tracks._size_wh = header["size_wh"] and tuple(header["size_wh"])
        tracks._tracker = Tracker.from_bytes(tracker)
        tracks._registration = Registration.from_bytes(registration)
        tracks._traffic = Traffic.from_bytes(traffic)
        tracks._speeds, tracks._records = Speeds(speeds), TrackRecords(records)
        return tracks

    def _followed(self, result: FrameResult, progress: Progress) -> tuple[FrameResult, Progress]:
        ended = self._adapt_to(result)
        tracker, time_s = self._tracker, progress.capture_time_s
        scale_xy = self._scale_xy(result)
        to_tracker, to_frame = homography.scaling(scale_xy), homography.scaling(1 / scale_xy)

        warp, found = self._measured_warp(result, scale_xy), result.detections
        voted, ids = tracker.update(
            replace(found, xyxy=found.xyxy * np.tile(scale_xy, 2)),
            time_s,
            warp=warp,
            size_wh=self._size_wh,
            colours=result.cues.colours if result.cues else None,
        )
        result = replace(
            result, detections=replace(voted, xyxy=found.xyxy), track_ids=ids, cues=None
        )
        if tracker.usual_step_s > _LONGEST_TRUSTED_STEP_S:
            result = replace(result, warnings=(*result.warnings, LOW_RATE))
        self._registration.advance(tracker.ground_warp)
        self._traffic.carry(tracker.ground_warp, to_tracker)
        crossings = self._traffic.update(tracker.tracks[: len(ids)], self._labels, time_s)
        self._speeds.update(
            result, ids, time_s, None if warp is None else to_tracker @ warp @ to_frame
        )
        records = self._written(
            self._records.update(result, tracker.tracks, progress.frame_id, time_s)
        )
        for record in records:
            self._traffic.relabel(record.id, record.label)
        self._drop_forgotten()
        regions = self._traffic.states(tracker.tracks, self._labels, to_frame)
        return result, replace(
            progress, tracks=ended + records, crossings=crossings, regions=regions
        )

    def _adapt_to(self, result: FrameResult) -> tuple[Track, ...]:
        """Starts afresh if it must. Gives the records of the tracks that this ends."""
        self._size_wh = self._size_wh or result.size_wh
        labels, scale_xy = tuple(result.model.labels.values()), self._scale_xy(result)
        is_reshaped = not math.isclose(*scale_xy, rel_tol=_SAME_SHAPE)
        ended: tuple[Track, ...] = ()
        if is_reshaped or labels != self._labels:
            ended = self._written(self._records.leave_all_but(np.empty(0, np.int64)))
            self._earlier_counts = Counter(self._counts())
            self._labels, self._tracker = labels, Tracker(first_id=self.next_id)
        if is_reshaped:
            self._size_wh, self._registration = result.size_wh, Registration()
            self._traffic.carry(homography.scaling(1 / scale_xy), homography.IDENTITY)
        self._tracker.groups = tuple(result.model.groups.values())
        return ended

    def _scale_xy(self, result: FrameResult) -> Floats:
        """From the frame's pixels to the tracker's."""
        assert self._size_wh
        return np.divide(self._size_wh, result.size_wh).astype(np.float32)

    def _measured_warp(self, result: FrameResult, scale_xy: Floats) -> Homography | None:
        if not result.cues:
            return None
        assert self._size_wh
        keypoints = result.cues.keypoints.copy()
        keypoints["xy"] *= scale_xy
        return self._registration.measure(keypoints, self._size_wh)

    def _written(self, rows: Iterable[np.void]) -> tuple[Track, ...]:
        return tuple(
            record_of(
                row,
                self._labels,
                self._tracker.groups,
                self._speeds.of(row["id"]),
                self._traffic.dwell_s(row["id"]),
            )
            for row in rows
        )

    def _drop_forgotten(self) -> None:
        live, remembered = self._tracker.tracks, self._tracker.remembered
        ids = np.concatenate([live["id"], remembered["id"][remembered["is_counted"]]])
        self._records.table.keep_only(ids)
        self._traffic.keep_only(ids)
        self._speeds.table.keep_only(live["id"])

    def _counts(self) -> dict[str, int]:
        current = {self._labels[c]: count for c, count in self._tracker.counts().items()}
        return dict(self._earlier_counts + Counter(current))
