"""Says when a counted object's record is sent, and writes it.

Records change exactly when `counts` does, so a tally of the latest ones always equals it.
"""

import math
from collections.abc import Sequence

import numpy as np

from skyspot.pipeline.result import FrameResult, rounded_ground
from skyspot.pipeline.speeds import Speed
from skyspot.schemas import Box, Position, Sighting, Track
from skyspot_model import ByTrack, Integers, Tracks, rest

_RECORD_INTERVAL_S = 1.0

_SIGHTING = np.dtype(
    [
        ("frame_id", "<u8"),
        ("time_s", "<f8"),
        ("ground", "<f8", 4),
        ("xyxy", "<f4", 4),
        ("score", "<f4"),
    ]
)
_ROW = np.dtype(
    [
        ("id", "<i8"),
        ("first_seen_s", "<f8"),
        ("sent_s", "<f8"),
        ("best", _SIGHTING),
        ("last", _SIGHTING),
        ("sightings", "<i8"),
        ("class_id", "<i8"),  # this and the rest are as last sent
        ("motion", "i1"),
        ("in_view", "?"),
    ]
)


class TrackRecords:
    def __init__(self, saved: bytes = b"") -> None:
        self.table = ByTrack(_ROW, saved)

    def update(
        self, result: FrameResult, tracks: Tracks, frame_id: int, time_s: float
    ) -> list[np.void]:
        """The rows to send. `tracks` starts with those of the result's detections."""
        seen = tracks[: len(result.detections)]
        index = self.table.index(seen["id"])
        rows = self.table.rows.take(index)
        last = rows["last"]
        last["frame_id"], last["time_s"] = frame_id, time_s
        last["xyxy"], last["score"] = result.detections.xyxy, result.detections.score
        last["ground"] = np.nan if result.ground is None else result.ground
        is_first = rows["sightings"] == 0
        rows["first_seen_s"][is_first] = time_s
        is_best = is_first | (last["score"] > rows["best"]["score"])
        rows["best"][is_best] = last[is_best]
        rows["sightings"] += 1

        class_id, motion = result.detections.class_id, rest.motions(seen)
        has_changed = ~rows["in_view"] | (rows["class_id"] != class_id) | (rows["motion"] != motion)
        is_late = np.abs(time_s - rows["sent_s"]) > _RECORD_INTERVAL_S - 1e-3
        is_due = seen["is_counted"] & (has_changed | is_late)
        rows["class_id"], rows["motion"] = class_id, motion
        rows["in_view"] |= is_due
        rows["sent_s"][is_due] = time_s
        self.table.rows.put(index, rows)
        return [*rows.compress(is_due), *self.leave_all_but(tracks["id"])]

    def leave_all_but(self, ids: Integers) -> list[np.void]:
        """The rows of those that have now left the view."""
        rows = self.table.rows
        has_left = rows["in_view"] & ~self.table.is_among(ids)
        rows["in_view"][has_left] = False
        return list(rows.compress(has_left))


def record_of(
    row: np.void,
    labels: Sequence[str],
    groups: Sequence[str | None],
    speed: Speed,
    dwell_s: dict[str, float],
) -> Track:
    class_id = int(row["class_id"])
    return Track(
        id=int(row["id"]),
        label=labels[class_id],
        group=groups[class_id],
        first_seen_s=float(row["first_seen_s"]),
        sightings=int(row["sightings"]),
        in_view=bool(row["in_view"]),
        motion=rest.MOTIONS[row["motion"]],
        **speed._asdict(),
        dwell_s=dwell_s,
        best=_stored_sighting(row["best"]),
        last=_stored_sighting(row["last"]),
    )


def sighting_of(
    frame_id: int, time_s: float, score: float, xyxy: list[float], ground: list[float] | None
) -> Sighting:
    """`ground` is as in `Detection`."""
    x1, y1, x2, y2 = xyxy
    return Sighting(
        frame_id=frame_id,
        time_s=time_s,
        score=score,
        box=Box(x1=x1, y1=y1, x2=x2, y2=y2),
        position=Position(lat=ground[0], lon=ground[1], error_m=ground[2]) if ground else None,
        length_m=ground[3] if ground else None,
    )


def _stored_sighting(row: np.void) -> Sighting:
    frame_id, time_s, score = int(row["frame_id"]), float(row["time_s"]), float(row["score"])
    ground, xyxy = row["ground"], row["xyxy"]
    (rounded,) = [None] if math.isnan(ground[0]) else rounded_ground(ground[None])
    box = xyxy.astype(np.float64).round(1).tolist()
    return sighting_of(frame_id, time_s, round(score, 4), box, rounded)
