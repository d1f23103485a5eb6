"""One running stream, by gRPC or by URL: it orders frames, drops stale ones and tracks.

Its source offers frames. A few are with the workers at any time, and their results are tracked,
kept, published and handed to the sink in the order of offering. A frame that finds no room waits
in `every` mode, and in `latest` mode replaces the one that was waiting, which was never converted.
"""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeGuard, TypeVar

import orjson

from skyspot.broker.connection import RETRY_S
from skyspot.broker.feeds import Lease
from skyspot.errors import (
    EXPECTED,
    DiskFullError,
    ProcessingError,
    TransientError,
    UnavailableError,
    code_of,
)
from skyspot.pipeline.backend import Backend
from skyspot.pipeline.frame import Frame
from skyspot.pipeline.json_form import to_json
from skyspot.pipeline.query import Query
from skyspot.pipeline.result import FrameError, FrameResult, Outcome
from skyspot.pipeline.track import LOW_RATE, Tracks
from skyspot.schemas import Mode
from skyspot.store.stream_claim import Claim
from skyspot.store.streams import Stream, StreamStore
from skyspot.streams import flight
from skyspot.streams.history import HistoryKeeper
from skyspot.streams.results import ResultLog
from skyspot.streams.snapshots import PREVIEW
from skyspot.streams.status import StatusKeeper
from skyspot.system import metrics
from skyspot.system.requests import report_bug
from skyspot_model import InputError

_MOST_IN_FLIGHT = {"latest": 4, "every": 32}
# Status is saved once a second, so with the tracks lost, this many ids may have been given since.
_UNSAVED_TRACK_IDS = 10_000
_DISK_IS_FULL = "The data folder is full. Free some space, and the stream will go on."
_DISK_RETRY_S = 1.0

Done = TypeVar("Done")
Sink = Callable[[Outcome], Awaitable[None]]


@dataclass(frozen=True, kw_only=True)
class Offer:
    frame_id: int
    capture_time_s: float
    load: Callable[[], Awaitable[tuple[Frame, Query]]]
    """Called only if the frame is not dropped. The stream's definition is up to date by then."""
    on_result: Callable[[Outcome], None] | None = None
    """Called once its result is kept. It must not wait."""
    skipped_before: int = 0
    """Frames that the source itself dropped."""
    arrived_at: float = field(default_factory=time.monotonic)


@contextlib.asynccontextmanager
async def open_session(
    backend: Backend, store: StreamStore, stream: Stream, lease: Lease
) -> AsyncIterator["StreamSession"]:
    """For the holder of the lease. From here on, no earlier holder can write."""
    claim = Claim(stream)
    await asyncio.to_thread(claim.take)
    await lease.renew()  # or a claim made late, after a pause, would be the one that counts
    stream.status = await asyncio.to_thread(store.status_of, stream.id)
    with contextlib.closing(StreamSession(backend, stream, lease, claim)) as session:
        yield session


class StreamSession:
    def __init__(self, backend: Backend, stream: Stream, lease: Lease, claim: Claim) -> None:
        self.keeper = StatusKeeper(stream.status, lease, claim)
        self.stream = stream
        self._backend, self._lease, self.claim = backend, lease, claim
        self._mode: Mode = "latest"
        self._results, self._keeps_results = ResultLog(claim), False
        self._tracks: Tracks | None = None
        self._tracking = ThreadPoolExecutor(1)  # a crowd would hold up the loop for milliseconds
        self.past = HistoryKeeper(stream, claim, self._tracking)
        self._in_flight: asyncio.Queue[tuple[Offer, asyncio.Task[Outcome]] | None] = asyncio.Queue()
        self._running = 0
        self._progressed = asyncio.Event()
        self._next: Offer | None = None
        self._is_watched = False
        self._tasks = asyncio.TaskGroup()

    async def resume(self) -> int:
        """Gives the id of the frame to offer first. A file goes by its results, not its status."""
        resumption = await self._in_thread(self._results.resume)
        if not resumption:
            status = self.keeper.status
            return max(status.next_frame_id, status.frames + status.dropped)
        self._tracks = resumption.tracks
        self.keeper.update(frames=0, dropped=0, counts={})
        if progress := resumption.last and resumption.last.progress:
            frames, dropped = resumption.results, progress.dropped or 0
            self.keeper.update(frames=frames, dropped=dropped, counts=progress.counts)
        return resumption.first_frame

    async def begin(self, mode: Mode, *, keeps_results: bool = False) -> None:
        """Call it whenever the source starts to send."""
        self._mode, self._keeps_results = mode, keeps_results
        self.keeper.update(mode=mode)
        await self.keeper.enter("live")

    async def run(self, source: Callable[[], Awaitable[None]], sink: Sink | None = None) -> None:
        """Until `source` returns and every result is out."""
        await self._in_thread(self.past.load)
        tracks = self._tracks or await self._last_known_tracks()
        try:
            async with self._tasks:
                keeping = [self._tasks.create_task(k.keep()) for k in (self.keeper, self.past)]
                delivery = self._tasks.create_task(self._deliver(tracks, sink))
                await source()
                await self._until(lambda: not self._running)
                self._in_flight.put_nowait(None)
                await delivery
                for task in keeping:
                    task.cancel()
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
        finally:
            await self.past.finish()

    async def offer(self, offer: Offer) -> None:
        self._count_dropped(offer.skipped_before)
        if self._mode == "every":
            await self._until(self._has_room)
        if self._next:
            self._count_dropped(1)
        self._next = offer
        self._start_next()

    def close(self) -> None:
        self._tracking.submit(self._results.close)
        self._tracking.shutdown(wait=False)
        self.keeper.close()
        self.past.close()

    async def _last_known_tracks(self) -> Tracks:
        with contextlib.suppress(ValueError):  # Redis lost them, or another version wrote them
            return Tracks.from_bytes(await self._lease.saved_tracks() or b"")
        status = self.keeper.status
        first_id = status.next_track_id + _UNSAVED_TRACK_IDS * bool(status.frames)
        with contextlib.suppress(ValueError):
            tracks = Tracks.from_bytes(self.past.history.tracker)
            tracks.skip_ids(first_id)
            return tracks
        return Tracks(first_id, status.counts)

    def _count_dropped(self, frames: int) -> None:
        if frames:
            self.keeper.update(dropped=self.keeper.status.dropped + frames)
            metrics.STREAM_DROPS.inc(frames)

    def _has_room(self) -> bool:
        # A second frame for each busy one keeps workers fed. Live video would only grow stale.
        concurrency = self._backend.workers.concurrency
        wanted = 2 * concurrency if self._mode == "every" else concurrency
        return self._running < min(wanted, _MOST_IN_FLIGHT[self._mode])

    async def _until(self, holds: Callable[[], bool]) -> None:
        while not holds():
            self._progressed.clear()
            await self._progressed.wait()

    def _start_next(self) -> None:
        if self._next and self._has_room():
            offer, self._next = self._next, None
            self._running += 1
            self._in_flight.put_nowait((offer, self._tasks.create_task(self._detect(offer))))

    async def _detect(self, offer: Offer) -> Outcome:
        while True:
            try:
                await asyncio.to_thread(self.stream.reread)
                frame, query = await offer.load()
                query = replace(query, for_tracking=True)
                picture = PREVIEW if self._is_watched else None
                return await self._backend.dispatcher.detect(frame, query, "live", picture)
            except EXPECTED as error:
                if self._mode == "latest" or not isinstance(error, TransientError):
                    return FrameError.of(error)
            except Exception:
                return FrameError.of(report_bug())
            await asyncio.sleep(RETRY_S)

    async def _deliver(self, tracks: Tracks, sink: Sink | None) -> None:
        while started := await self._in_flight.get():
            offer, outcome = started[0], await started[1]
            self._running -= 1
            self._start_next()
            self._progressed.set()
            if self._keeps_results and _would_befall_every_frame(outcome):
                raise InputError(outcome.detail)
            step = partial(self._track, tracks, offer, outcome, self.keeper.status.dropped)
            outcome, event, saved_tracks = await self._in_thread(step)
            self.keeper.update(next_track_id=tracks.next_id)
            if self._keeps_results and not await self._keep(offer.frame_id, outcome, event):
                continue
            await self._publish(offer, outcome, event, saved_tracks)
            if offer.on_result:
                offer.on_result(outcome)
            if sink:
                await sink(outcome)

    def _track(
        self, tracks: Tracks, offer: Offer, outcome: Outcome, dropped: int
    ) -> tuple[Outcome, bytes, bytes]:
        """Gives the tracked outcome, its JSON, and the tracks after it."""
        if self._keeps_results and self._mode == "every":
            self._results.checkpoint(offer.frame_id, tracks)
        tracks.set_regions(self.stream.definition.regions)
        outcome = tracks.follow(
            outcome,
            offer.frame_id,
            offer.capture_time_s,
            stream_id=self.stream.id,
            dropped=dropped,
        )
        event, saved_tracks = orjson.dumps(to_json(outcome)), tracks.to_bytes()
        self.claim.check()  # a lease that has lapsed unheld would be granted again
        if not self._keeps_results:
            self.past.add(outcome, tracker=saved_tracks)
        return outcome, event, saved_tracks

    async def _keep(self, frame_id: int, outcome: Outcome, line: bytes) -> bool:
        """Waits for room on the disk. Says whether the frame is new, and not tracked again."""
        if self._results.has(frame_id):
            return False
        while True:
            try:
                await self._in_thread(partial(self._append, frame_id, outcome, line))
                break
            except DiskFullError:
                await self.keeper.enter("waiting", _DISK_IS_FULL)
                await asyncio.sleep(_DISK_RETRY_S)
        if self.keeper.status.reason == _DISK_IS_FULL:
            await self.keeper.enter("live")
        return True

    def _append(self, frame_id: int, outcome: Outcome, line: bytes) -> None:
        self._results.append(frame_id, line)
        self.past.add(outcome, results_end=self._results.end)

    async def _publish(self, offer: Offer, outcome: Outcome, event: bytes, tracks: bytes) -> None:
        assert outcome.progress
        age_s = time.monotonic() - offer.arrived_at
        metrics.STREAM_FRAME_AGE.observe(age_s)
        self.keeper.update(
            frames=self.keeper.status.frames + 1,
            next_frame_id=offer.frame_id + 1,
            counts=outcome.progress.counts,
            delay_ms=round(age_s * 1e3, 1),
        )
        picture = b""
        if isinstance(outcome, FrameResult):
            self.keeper.update(flight=flight.extended(self.keeper.status.flight, outcome.pose))
            self.keeper.update(warnings=[LOW_RATE] if LOW_RATE in outcome.warnings else [])
            picture = outcome.picture
        with contextlib.suppress(UnavailableError):
            self._is_watched = await self._lease.publish(
                "frame", event, tracks, picture, offer.frame_id
            )

    def _in_thread(self, work: Callable[[], Done]) -> Awaitable[Done]:
        return asyncio.wrap_future(self._tracking.submit(work))


def _would_befall_every_frame(outcome: Outcome) -> TypeGuard[FrameError]:
    return isinstance(outcome, FrameError) and outcome.code != code_of(ProcessingError)
