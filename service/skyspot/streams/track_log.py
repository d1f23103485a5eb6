"""Gathers a video's results into its counted objects, with their paths, and its crossings."""

from collections import OrderedDict, deque
from typing import Self

from pydantic import TypeAdapter

from skyspot.pipeline.result import Detection, FrameResult, Outcome, Progress
from skyspot.pipeline.track_records import sighting_of
from skyspot.schemas import Crossing, Sighting, Track, Waypoint

MOST_WAYPOINTS = 64

_SAVED = TypeAdapter(tuple[list[Track], list[Crossing]])
# The rule by which results without records were counted.
_OLD_HITS_TO_COUNT, _OLD_TIME_TO_COUNT_S = 3, 0.45

_Seen = tuple[int, float, Detection]  # with its frame and time


class TrackLog:
    """With a `limit`, it keeps that many tracks and crossings: those most recently changed."""

    def __init__(self, limit: int | None = None) -> None:
        self._limit = limit
        self._entries: OrderedDict[int, _Entry] = OrderedDict()
        self._crossings: deque[Crossing] = deque(maxlen=limit)

    def add(self, outcome: Outcome) -> None:
        if not (progress := outcome.progress):
            return
        if isinstance(outcome, FrameResult):
            for detection in outcome:
                self._see(progress, detection)
        for record in progress.tracks:
            old = self._entries.pop(record.id, None)
            self._entries[record.id] = _Entry(merged(old.record if old else None, record))
        for name, zone in progress.regions.zones.items() if progress.regions else ():
            for track_id, dwell_s in zone.dwell_s.items():
                if entry := self._entries.get(track_id):
                    entry.dwell_s[name] = dwell_s
        self._crossings.extend(progress.crossings)
        while self._limit is not None and len(self._entries) > self._limit:
            self._entries.popitem(last=False)

    def tracks(self) -> list[Track]:
        tracks = (merged(record, record) for record in self._records())
        return sorted(tracks, key=lambda track: track.id)

    def crossings(self) -> list[Crossing]:
        """Under each track's latest label, as the totals are."""
        labels = {track_id: entry.record.label for track_id, entry in self._entries.items()}
        return [
            crossing.model_copy(update={"label": labels.get(crossing.track_id, crossing.label)})
            for crossing in sorted(self._crossings, key=lambda crossing: crossing.time_s)
        ]

    def to_bytes(self) -> bytes:
        return _SAVED.dump_json((self._records(), list(self._crossings)))

    @classmethod
    def from_bytes(cls, saved: bytes, limit: int | None = None) -> Self:
        """Raises ValueError for what `to_bytes` did not write."""
        tracks, crossings = _SAVED.validate_json(saved)
        log = cls(limit)
        log._entries.update((track.id, _Entry(track)) for track in tracks)
        log._crossings.extend(crossings)
        return log

    def _records(self) -> list[Track]:
        return [entry.updated() for entry in self._entries.values() if entry.is_counted]

    def _see(self, progress: Progress, detection: Detection) -> None:
        assert detection.track_id is not None
        seen = progress.frame_id, progress.capture_time_s, detection
        if entry := self._entries.get(detection.track_id):
            entry.see(seen)
        if progress.has_records:
            return
        if not entry:
            entry = self._entries[detection.track_id] = _Entry(_first_record(seen))
            entry.is_counted = False
        entry.record.label, entry.record.group = detection.label, detection.group
        followed_s = progress.capture_time_s - entry.record.first_seen_s
        entry.is_counted |= (
            entry.sightings >= _OLD_HITS_TO_COUNT or followed_s >= _OLD_TIME_TO_COUNT_S
        )


def merged(old: Track | None, new: Track) -> Track:
    """`new`, with the path of `old` extended to its last sighting."""
    path, box, position = list(old.path) if old else [], new.last.box, new.last.position
    if not path or path[-1].time_s != new.last.time_s:
        path.append(
            Waypoint(
                time_s=new.last.time_s,
                x=round((box.x1 + box.x2) / 2, 1),
                y=round((box.y1 + box.y2) / 2, 1),
                lat=position.lat if position else None,
                lon=position.lon if position else None,
            )
        )
    if len(path) > MOST_WAYPOINTS:  # thinned evenly over time, keeping both ends
        del path[
            min(range(1, len(path) - 1), key=lambda i: path[i + 1].time_s - path[i - 1].time_s)
        ]
    return new.model_copy(update={"path": path})


class _Entry:
    """A record, and what the frames since have added to it."""

    def __init__(self, record: Track) -> None:
        self.record, self.sightings, self.dwell_s = record, record.sightings, dict(record.dwell_s)
        self.is_counted = True
        self._best_score = record.best.score
        self._best: _Seen | None = None
        self._last: _Seen | None = None

    def see(self, seen: _Seen) -> None:
        self.sightings += 1
        self._last, score = seen, seen[2].score
        if score > self._best_score:
            self._best, self._best_score = seen, score

    def updated(self) -> Track:
        """But for its path, or each save would leave a waypoint of its own in it."""
        changes = {
            "sightings": self.sightings,
            "dwell_s": dict(self.dwell_s),
            "best": _sighting(*self._best) if self._best else self.record.best,
            "last": _sighting(*self._last) if self._last else self.record.last,
        }
        return self.record.model_copy(update=changes)


def _sighting(frame_id: int, time_s: float, found: Detection) -> Sighting:
    return sighting_of(frame_id, time_s, found.score, found.xyxy, found.ground)


def _first_record(seen: _Seen) -> Track:
    detection, sighting = seen[2], _sighting(*seen)
    assert detection.track_id is not None
    record = Track(
        id=detection.track_id,
        label=detection.label,
        group=detection.group,
        first_seen_s=sighting.time_s,
        sightings=1,
        in_view=False,
        motion=None,
        speed_m_s=None,
        heading_deg=None,
        mean_speed_m_s=None,
        dwell_s={},
        best=sighting,
        last=sighting,
    )
    return merged(None, record)
