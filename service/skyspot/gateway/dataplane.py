"""Detecting, for any protocol: a photo is admitted, then read, then sent to the workers."""

from collections.abc import AsyncIterable, Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from google.protobuf.message import Message

from skyspot.errors import TooLargeError
from skyspot.gateway.admission import Admission
from skyspot.pipeline.backend import Backend
from skyspot.pipeline.frame import Frame, RawPixels, content_of, frame_from_image
from skyspot.pipeline.query import PictureRequest, Query
from skyspot.pipeline.result import FrameResult
from skyspot.system.settings import Settings

Request = TypeVar("Request", bound=Message)


class Upload:
    """An admitted photo. Its bytes count against the gateway's memory until it is answered."""

    def __init__(self, admission: Admission) -> None:
        self.size = 0
        self._admission = admission

    async def read_chunks(self, chunks: AsyncIterable[bytes]) -> bytes:
        """Bytes count as they arrive, so a slow upload holds no more than it has sent."""
        parts = []
        async for chunk in chunks:
            self._count(len(chunk))
            parts.append(chunk)
        return b"".join(parts)

    async def read_message(self, receive: Callable[[], Awaitable[Request]]) -> Request:
        with self._admission.unmetered():
            request = await receive()
        self._count(request.ByteSize())
        return request

    def _count(self, size: int) -> None:
        self._admission.take_bytes(size)
        self.size += size


class DataPlane:
    def __init__(self, settings: Settings, backend: Backend) -> None:
        self._settings, self._backend = settings, backend
        self._admission = Admission(backend, settings.queue_bytes)

    @contextmanager
    def admitted(self, query: Query | None = None) -> Iterator[Upload]:
        """Refuses before a byte of the photo is read. Give the query if it comes first."""
        if query:
            self._backend.models.card_for(query)
        self._admission.check_room()
        upload = Upload(self._admission)
        try:
            yield upload
        finally:
            self._admission.return_bytes(upload.size)

    async def detect(
        self, frame: Frame, query: Query, picture: PictureRequest | None = None
    ) -> FrameResult:
        """Call it inside `admitted`."""
        with self._admission.queued():
            return await self._backend.dispatcher.detect(frame, query, "bulk", picture)

    def checked_frame(self, image: bytes | RawPixels) -> Frame:
        """For an image that came whole, and so was not bounded as it was read."""
        if len(content_of(image)) > self._settings.max_image_bytes:
            limit_mb = self._settings.max_image_mb
            raise TooLargeError(f"The image is over the limit of {limit_mb:g} MB.")
        return frame_from_image(image)
