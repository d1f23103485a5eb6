"""Turns a stream's results into messages for each of its outputs, without waiting for anything."""

import threading
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any

import orjson

from skyspot.pipeline.result import FrameResult, Progress
from skyspot.schemas import Output, OutputInfo, Track
from skyspot.store.records import now
from skyspot.streams.outputs.cot import CotLink, cot_event
from skyspot.streams.outputs.delivery import Delivery
from skyspot.streams.outputs.webhook import WebhookLink, crop_of
from skyspot.video.frames import VideoFrame
from skyspot.video.sources import SourcePolicy, without_secrets

_MOST_FRAMES_TO_CROP = 8
_IDS_REMEMBERED = 100_000
_NO_POSITIONS = "Tracks have no position, which Cursor on Target needs. Give the missing pose."

Crops = dict[int, str]


class Outputs:
    def __init__(
        self, outputs: Sequence[Output], policy: SourcePolicy, stream_id: str, name: str | None
    ) -> None:
        self._outputs, self._stream_id, self._name = outputs, stream_id, name
        self._deliveries = [
            Delivery((CotLink if output.type == "cot" else WebhookLink)(output.url, policy))
            for output in self._outputs
        ]
        self._announced: OrderedDict[int, None] = OrderedDict()
        self._cropping = ThreadPoolExecutor(1)
        self._room_to_crop = threading.Semaphore(_MOST_FRAMES_TO_CROP)
        self._lacks_positions = False

    def __bool__(self) -> bool:
        return bool(self._outputs)

    def go_on_from(self, counted: Iterable[Track]) -> None:
        """These are not announced again."""
        self._announced = OrderedDict.fromkeys(track.id for track in counted)

    def send(self, frame: VideoFrame, result: FrameResult) -> None:
        assert result.progress
        if markers := self._of_type("cot"):
            self._send_markers(markers, result.progress, result)
        if webhooks := self._of_type("webhook"):
            self._send_events(webhooks, result.progress, result, frame)

    def infos(self) -> list[OutputInfo]:
        return [
            OutputInfo(
                type=output.type,
                url=without_secrets(output.url, with_path=False),
                sent=delivery.sent,
                waiting=delivery.waiting,
                dropped=delivery.dropped,
                error=delivery.error
                or (_NO_POSITIONS if output.type == "cot" and self._lacks_positions else None),
            )
            for output, delivery in zip(self._outputs, self._deliveries, strict=True)
        ]

    def stop(self) -> None:
        for delivery in self._deliveries:
            delivery.stop()
        self._cropping.shutdown(wait=False)

    def _of_type(self, kind: str) -> list[Delivery]:
        pairs = zip(self._outputs, self._deliveries, strict=True)
        return [delivery for output, delivery in pairs if output.type == kind]

    def _send_markers(self, to: list[Delivery], progress: Progress, result: FrameResult) -> None:
        self._lacks_positions = bool(result.no_position_reason)
        for track in progress.tracks:
            if track.last.position:
                event = partial(cot_event, track, self._stream_id, self._name, now())
                for delivery in to:
                    delivery.add(track.id, event)

    def _send_events(
        self, to: list[Delivery], progress: Progress, result: FrameResult, frame: VideoFrame
    ) -> None:
        events = [
            (track.id, f"track.{track.id}", {"type": "track", "track": track})
            for track in progress.tracks
            if self._is_new(track.id)
        ] + [
            (
                each.track_id,
                f"crossing.{progress.frame_id}.{n}",
                {"type": "crossing", "crossing": each},
            )
            for n, each in enumerate(progress.crossings)
        ]
        if not events:
            return
        crops = self._crops(frame, result, {track_id for track_id, _, _ in events})
        about = {
            "stream": {"id": self._stream_id, "name": self._name},
            "frame_id": progress.frame_id,
            "capture_time_s": progress.capture_time_s,
        }
        for track_id, key, event in events:
            whole = {"id": f"{self._stream_id}.{key}", **about, **event}
            for delivery in to:
                delivery.add(key, partial(_with_crop, whole, crops, track_id))

    def _is_new(self, track_id: int) -> bool:
        is_new = track_id not in self._announced
        self._announced[track_id] = None
        self._announced.move_to_end(track_id)
        if len(self._announced) > _IDS_REMEMBERED:
            self._announced.popitem(last=False)
        return is_new

    def _crops(self, frame: VideoFrame, result: FrameResult, ids: set[int]) -> Future[Crops] | None:
        """Cut at once, so that a message that waits holds no frame."""
        if not self._room_to_crop.acquire(blocking=False):
            return None

        def cut() -> Crops:
            try:
                pixels = frame.as_rgb()
                found = ((row.track_id or 0, row.xyxy) for row in result)
                return {i: crop_of(pixels, xyxy) for i, xyxy in found if i in ids}
            finally:
                self._room_to_crop.release()

        return self._cropping.submit(cut)


def _with_crop(event: dict[str, Any], crops: Future[Crops] | None, track_id: int) -> bytes:
    crop = crops.result().get(track_id) if crops else None
    return orjson.dumps(event | {"crop_jpeg": crop}, default=lambda model: model.model_dump())
