"""Draws a stream's first and last pictures, and saves them."""

import asyncio
import contextlib

import orjson

from skyspot.errors import ConflictError
from skyspot.pipeline.json_form import to_json
from skyspot.pipeline.result import FrameResult
from skyspot.pipeline.steps import picture_of
from skyspot.store.stream_claim import Claim
from skyspot.store.streams import End
from skyspot.streams.snapshots import PREVIEW, Snapshot
from skyspot.system.logs import LogOnce
from skyspot.video.frames import VideoFrame


class SnapshotKeeper:
    """A stream goes on, and ends, whether or not its pictures can be saved."""

    def __init__(self, claim: Claim, *, is_at_start: bool) -> None:
        self._claim, self._is_at_start = claim, is_at_start
        self._last: tuple[VideoFrame, FrameResult] | None = None
        self._saving_first: asyncio.Task[None] | None = None
        self._saving = LogOnce("saving a stream's picture")

    def see(self, frame: VideoFrame, result: FrameResult) -> None:
        is_of_file = frame.number is not None
        if is_of_file and self._is_at_start and not self._last:
            saving = asyncio.to_thread(self._save, "first", frame, result)
            self._saving_first = asyncio.create_task(saving)
        self._last = frame, result

    async def finish(self) -> None:
        if self._saving_first:
            await self._saving_first
        if self._last:
            await asyncio.to_thread(self._save, "last", *self._last)

    def _save(self, end: End, frame: VideoFrame, result: FrameResult) -> None:
        with self._saving.reported(), contextlib.suppress(ConflictError):
            self._claim.save_snapshot(end, _snapshot_of(frame, result).to_bytes())


def _snapshot_of(frame: VideoFrame, result: FrameResult) -> Snapshot:
    picture = picture_of(lambda scale: frame.as_rgb(), result, PREVIEW)
    return Snapshot(orjson.dumps(to_json(result)), picture)
