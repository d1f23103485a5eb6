"""Answers that go on: server-sent events and MJPEG."""

import asyncio
import time
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Header
from fastapi.responses import StreamingResponse

from skyspot.broker.streams import Event

LastEventId = Annotated[str, Header(description="Resume after this event. 0 is the oldest kept.")]

_UNBUFFERED = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
_KEEP_ALIVE_S = 10


class EventStream(StreamingResponse):
    media_type = "text/event-stream"

    def __init__(
        self, batches: AsyncIterator[list[Event]], until: asyncio.Event, status_code: int = 200
    ) -> None:
        super().__init__(self._chunks(batches, until), status_code, _UNBUFFERED)

    @staticmethod
    async def _chunks(
        batches: AsyncIterator[list[Event]], until: asyncio.Event
    ) -> AsyncIterator[bytes]:
        sent_at = time.monotonic()
        async for events in batches:
            if until.is_set():
                return
            if events or time.monotonic() - sent_at > _KEEP_ALIVE_S:  # proxies cut a silent link
                yield b"".join(map(_as_event, events)) or b":\n\n"
                sent_at = time.monotonic()


class MjpegStream(StreamingResponse):
    media_type = "multipart/x-mixed-replace; boundary=frame"

    def __init__(
        self, batches: AsyncIterator[list[Event]], until: asyncio.Event, status_code: int = 200
    ) -> None:
        super().__init__(self._chunks(batches, until), status_code, _UNBUFFERED)

    @staticmethod
    async def _chunks(
        batches: AsyncIterator[list[Event]], until: asyncio.Event
    ) -> AsyncIterator[bytes]:
        async for pictures in batches:
            if until.is_set():
                return
            for picture in pictures[-1:]:
                head = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n" % len(
                    picture.data
                )
                yield b"%bX-Frame-Id: %b\r\n\r\n%b\r\n" % (
                    head,
                    picture.kind.encode(),
                    picture.data,
                )


def _as_event(event: Event) -> bytes:
    return b"id: %b\nevent: %b\ndata: %b\n\n" % (event.id.encode(), event.kind.encode(), event.data)
