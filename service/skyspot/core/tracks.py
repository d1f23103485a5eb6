"""Gives a stream's answers their track ids."""

import zlib
from dataclasses import replace

from skyspot.core.answers import Answer
from skyspot_model.tracking.tracker import Tracker


class Tracks:
    """Starts afresh when the model's classes change, because votes are kept by class number."""

    def __init__(self, first_id: int = 1, saved: bytes | None = None) -> None:
        self._classes: tuple[str, ...] = ()
        self._classes_mark = saved[:4] if saved else b""
        self._tracker = Tracker.from_bytes(saved[4:]) if saved else Tracker(first_id=first_id)

    @property
    def next_id(self) -> int:
        return self._tracker.next_id

    def follow(self, answer: Answer, time_s: float) -> Answer:
        self._classes = answer.card.classes
        mark = zlib.crc32(repr(self._classes).encode()).to_bytes(4)
        if mark != self._classes_mark:
            self._classes_mark, self._tracker = mark, Tracker(first_id=self.next_id)
        voted, track_ids = self._tracker.update(answer.findings.detections, time_s)
        return replace(
            answer, findings=replace(answer.findings, detections=voted), track_ids=track_ids
        )

    def counts(self) -> dict[str, int]:
        """As of the last answer followed."""
        return {self._classes[c]: count for c, count in self._tracker.counts().items()}

    def to_bytes(self) -> bytes:
        return self._classes_mark + self._tracker.to_bytes()
