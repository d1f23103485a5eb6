"""Live video over gRPC, from the sender's side. It imports neither torch nor OpenCV.

gRPC accepts a frame as soon as it can buffer it, so on a slow link delay would grow unseen. Here
only a few frames are ever unanswered, and the rest wait, or are skipped, before they are sent.
"""

import logging
import threading
import time
import uuid
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from typing import Literal, Self

import grpc

from skyspot.client import ClientError, authorization
from skyspot.v1 import detection_pb2 as pb
from skyspot.v1.detection_pb2_grpc import DetectionServiceStub

_RETRY_S = 0.25
_CHANNEL_OPTIONS = {
    "grpc.max_receive_message_length": -1,
    "grpc.keepalive_time_ms": 5_000,
    "grpc.keepalive_timeout_ms": 10_000,
    "grpc.http2.ping_timeout_ms": 10_000,
    "grpc.http2.max_pings_without_data": 0,
    "grpc.initial_reconnect_backoff_ms": 250,
    "grpc.max_reconnect_backoff_ms": 1_000,
    "grpc.min_reconnect_backoff_ms": 4_000,  # in truth, the time allowed for one attempt
}

_log = logging.getLogger(__name__)


class StreamClient:
    def __init__(
        self,
        address: str = "127.0.0.1:50051",
        key: str | None = None,
        tls: grpc.ChannelCredentials | None = None,
    ) -> None:
        options = list(_CHANNEL_OPTIONS.items())
        self._channel = (
            grpc.secure_channel(address, tls, options)
            if tls
            else grpc.insecure_channel(address, options)
        )
        self._stub = DetectionServiceStub(self._channel)
        self._metadata = tuple(authorization(key).items())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self._channel.close()

    def detect_stream(
        self,
        frames: Iterable[pb.Frame],
        *,
        name: str | None = None,
        mode: Literal["latest", "every"] = "latest",
        options: pb.DetectOptions | None = None,
        max_unanswered: int = 4,
    ) -> Generator[pb.FrameResult]:
        """Reads `frames` in a thread. After its first result, it outlasts any break in the link."""
        settings = pb.StreamSettings(
            name=name or uuid.uuid4().hex[:12], mode=f"STREAM_MODE_{mode.upper()}", options=options
        )
        outbox, was_answered = _Outbox(frames, max_unanswered, skips=mode == "latest"), False
        try:
            while True:
                call = self._stub.DetectStream(outbox.connect(settings), metadata=self._metadata)
                try:
                    for response in call:
                        was_answered = True
                        outbox.answered(response.frame.frame_id)
                        response.frame.dropped += outbox.skipped
                        yield response.frame
                    break
                except grpc.RpcError as error:
                    if not was_answered or error.code() != grpc.StatusCode.UNAVAILABLE:
                        raise _client_error(error) from None
                    _log.info("connecting again: %s", error.details())
                finally:
                    call.cancel()
                if not outbox.take_back():
                    break
                time.sleep(_RETRY_S)
        finally:
            outbox.close()
        if outbox.error:
            raise outbox.error

    def watch(self, stream_id: str, last_event_id: str = "") -> Generator[pb.WatchStreamResponse]:
        """Any stream's events, until it is over."""
        request = pb.WatchStreamRequest(stream_id=stream_id, last_event_id=last_event_id)
        call = self._stub.WatchStream(request, metadata=self._metadata)
        try:
            yield from call
        except grpc.RpcError as error:
            raise _client_error(error) from None
        finally:
            call.cancel()


class _Outbox:
    """Frames between their source and their results. It outlives each connection."""

    def __init__(self, frames: Iterable[pb.Frame], max_unanswered: int, *, skips: bool) -> None:
        self.skipped = 0
        self.error: Exception | None = None
        self._max_unanswered, self._skips = max_unanswered, skips
        self._waiting: deque[pb.Frame] = deque()
        self._unanswered: deque[pb.Frame] = deque()
        self._changed = threading.Condition()
        self._connection = 0
        self._is_exhausted = self._is_closed = False
        threading.Thread(target=self._fill, args=(frames,), daemon=True).start()

    def connect(self, settings: pb.StreamSettings) -> Iterator[pb.DetectStreamRequest]:
        connection = self._connection

        def requests() -> Iterator[pb.DetectStreamRequest]:
            yield pb.DetectStreamRequest(settings=settings)
            while frame := self._next(connection):
                yield pb.DetectStreamRequest(frame=frame)

        return requests()

    def answered(self, frame_id: int) -> None:
        """Results come in order, so any frame before this one was dropped."""
        with self._changed:
            while self._unanswered and self._unanswered.popleft().frame_id != frame_id:
                pass
            self._changed.notify_all()

    def take_back(self) -> bool:
        """After a broken connection. Says whether another is worth making."""
        with self._changed:
            self._connection += 1
            if self._skips:
                self.skipped += len(self._unanswered)
            else:
                self._waiting.extendleft(reversed(self._unanswered))
            self._unanswered.clear()
            self._changed.notify_all()
            return not self._is_exhausted or (bool(self._waiting) and not self._skips)

    def close(self) -> None:
        with self._changed:
            self._connection += 1
            self._is_closed = True
            self._changed.notify_all()

    def _next(self, connection: int) -> pb.Frame | None:
        with self._changed:
            while connection == self._connection and (self._waiting or not self._is_exhausted):
                if self._waiting and len(self._unanswered) < self._max_unanswered:
                    self._unanswered.append(self._waiting.popleft())
                    self._changed.notify_all()
                    return self._unanswered[-1]
                self._changed.wait()
        return None

    def _fill(self, frames: Iterable[pb.Frame]) -> None:
        try:
            for frame in frames:
                with self._changed:
                    if self._skips:
                        self.skipped += len(self._waiting)
                        self._waiting.clear()
                    self._changed.wait_for(lambda: not self._waiting or self._is_closed)
                    if self._is_closed:
                        return
                    self._waiting.append(frame)
                    self._changed.notify_all()
        except Exception as error:
            self.error = error
        finally:
            with self._changed:
                self._is_exhausted = True
                self._changed.notify_all()


def _client_error(error: grpc.RpcError) -> ClientError:
    return ClientError(f"{error.code().name}: {error.details()}")
