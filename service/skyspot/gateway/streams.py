"""Adding, listing, watching and deleting streams. The ingest role runs those of URLs and files."""

import asyncio
import contextlib
import shutil
import socket
from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from skyspot.broker.feeds import StreamFeeds
from skyspot.errors import ConflictError, OverloadedError, UnavailableError
from skyspot.gateway.stream_events import Batches, StreamEvents
from skyspot.gateway.stream_map import map_features
from skyspot.gateway.stream_options import Recount, StreamChange, StreamOptions, UrlStream
from skyspot.gateway.stream_snapshots import StreamSnapshots
from skyspot.gateway.uploads import save_upload, save_uploads
from skyspot.pipeline.backend import Backend
from skyspot.pipeline.json_form import Json
from skyspot.pipeline.query import Query
from skyspot.schemas import (
    CrossingList,
    Mode,
    OutputInfo,
    Source,
    StreamInfo,
    StreamList,
    TelemetryInfo,
    TrackList,
)
from skyspot.store.lines import read_lines
from skyspot.store.records import needing_room
from skyspot.store.streams import (
    TELEMETRY_FILE,
    VIDEO_FILE,
    Stream,
    StreamDefinition,
    StreamStatus,
    StreamStore,
)
from skyspot.streams.history import read_history
from skyspot.streams.session import StreamSession, open_session
from skyspot.system.names import NAME_RULE, is_name, new_id
from skyspot.system.settings import Settings
from skyspot.video.sources import SourcePolicy, without_secrets
from skyspot.video.telemetry.subtitles import check_subtitles
from skyspot_model import InputError, Pose

Parts = AsyncIterable[tuple[str, bytes]]


class Streams:
    def __init__(self, settings: Settings, store: StreamStore, backend: Backend) -> None:
        self._store, self._backend = store, backend
        self._feeds = StreamFeeds(backend.redis)
        self._events = StreamEvents(store, self._feeds)
        self.snapshots = StreamSnapshots(store, backend)
        self._policy = SourcePolicy.of(settings)
        self._max_streams = settings.max_streams
        self._arriving = 0
        """Streams that have been given room, and are not in the store yet."""
        self._counting = asyncio.Lock()

    async def add_url(self, wanted: UrlStream) -> StreamInfo:
        await self._check_source(wanted.url)
        definition = await self._checked(
            wanted, "url", url=wanted.url, rtsp_transport=wanted.rtsp_transport
        )
        return await self._info(await self._add(new_id(), definition))

    async def add_file(self, parts: Parts, wanted: StreamOptions) -> StreamInfo:
        """`parts` are of `file`, the video, and of `telemetry`, its subtitles."""
        definition = await self._checked(wanted, "file")
        return await self._info(await self._add(new_id(), definition, partial(_save_files, parts)))

    async def recount(
        self, stream_id: str, changes: Recount, subtitles: AsyncIterable[bytes] | None
    ) -> StreamInfo:
        """A new stream of the same file, from its start."""
        old = await asyncio.to_thread(self._store.get, stream_id)
        if not await asyncio.to_thread(lambda: old.is_file):
            raise ConflictError("Only a file can be counted again. Change a live stream instead.")
        definition = changes.applied_to(old.definition)
        self._backend.models.card_for(Query(model=definition.model, options=definition.options))
        if definition.url:
            await self._check_source(definition.url)
        copy = partial(_copy_files, old, subtitles)
        return await self._info(await self._add(new_id(), definition, copy))

    @contextlib.asynccontextmanager
    async def connected(self, name: str, mode: Mode, query: Query) -> AsyncIterator[StreamSession]:
        """A session for a caller that sends its own frames. The newest connection wins a name."""
        stream = await self._named(name or new_id(), query)
        lease = self._feeds.lease(stream.id)
        await lease.acquire(seize=True)  # and never released, so an older holder always learns
        async with open_session(self._backend, self._store, stream, lease) as session:
            await session.begin(mode)
            try:
                yield session
                await session.keeper.enter("ended")
            except BaseException:
                with contextlib.suppress(ConflictError):
                    await session.keeper.enter("reconnecting", "The connection was lost.")
                raise

    async def get(self, stream_id: str) -> StreamInfo:
        return await self._info(await asyncio.to_thread(self._store.get, stream_id))

    async def page(self, limit: int, after: str | None) -> StreamList:
        page = await asyncio.to_thread(self._store.page, limit, after)
        streams = [await self._info(stream) for stream in page.items]
        return StreamList(streams=streams, next=page.next)

    async def change(self, stream_id: str, change: StreamChange) -> StreamInfo:
        """It holds from the next frame that is detected."""
        stream = await asyncio.to_thread(self._store.get, stream_id)
        may_go_on = not stream.status.is_over or stream.definition.source == "grpc"
        if change.model_fields_set - {"name"} and not may_go_on:
            raise ConflictError(
                "The stream is over, so only its name can change. Add it again with these options."
            )
        await asyncio.to_thread(stream.change, change.applied_to)
        return await self._info(stream)

    def tracks(self, stream_id: str) -> TrackList:
        """It blocks."""
        return TrackList(tracks=read_history(self._store.get(stream_id)).log.tracks())

    def crossings(self, stream_id: str) -> CrossingList:
        """It blocks."""
        return CrossingList(crossings=read_history(self._store.get(stream_id)).log.crossings())

    def map(self, stream_id: str, since_s: float | None) -> Iterator[Json]:
        """It blocks."""
        stream = self._store.get(stream_id)
        tracks = read_history(stream).log.tracks()
        recent = (track for track in tracks if since_s is None or track.last.time_s >= since_s)
        return map_features(stream.status.flight, recent)

    async def delete(self, stream_id: str) -> None:
        await asyncio.to_thread(self._store.folders.delete, stream_id)
        with contextlib.suppress(UnavailableError):
            await self._feeds.forget(stream_id)

    def results(self, stream_id: str) -> Iterator[bytes]:
        """One line a frame, so far. It blocks."""
        stream = self._store.get(stream_id)
        if not stream.is_file:
            raise ConflictError("Results are kept only for files. Follow this stream's events.")
        return (line + b"\n" for _, line in read_lines(stream.results))

    async def events(self, stream_id: str, last_event_id: str) -> Batches:
        return await self._events.events(await self.get(stream_id), last_event_id)

    async def previews(self, stream_id: str) -> Batches:
        return self._events.previews((await self.get(stream_id)).id)

    async def _check_source(self, url: str) -> None:
        with contextlib.suppress(socket.gaierror):  # not up yet, and checked on each connection
            await asyncio.to_thread(self._policy.checked_address, url)

    async def _checked(
        self, wanted: StreamOptions, source: Source, **more: Any
    ) -> StreamDefinition:
        if wanted.outputs:
            await asyncio.to_thread(self._policy.check_outputs, wanted.outputs)
        self._backend.models.card_for(wanted.query())
        return wanted.definition(source, trusts_local=self._policy.trusts_local, **more)

    async def _named(self, name: str, query: Query) -> Stream:
        if not is_name(name):
            raise InputError(f"A stream's name is {NAME_RULE}.")
        self._backend.models.card_for(query)
        if not await asyncio.to_thread(self._store.folders.has, name):
            definition = StreamDefinition(source="grpc", model=query.model, options=query.options)
            return await self._add(name, definition)
        stream = await asyncio.to_thread(self._store.get, name)
        if stream.definition.source != "grpc":
            raise ConflictError(f"{name} is a stream of a URL or a file. Choose another name.")
        if not stream.is_active:
            await self._check_room()
        return stream

    async def _add(
        self,
        name: str,
        definition: StreamDefinition,
        add_files: Callable[[Path], Awaitable[None]] | None = None,
    ) -> Stream:
        async with self._counting:
            await self._check_room()
            self._arriving += 1
        try:
            with self._store.folders.draft() as draft:
                if add_files:
                    await add_files(draft)
                async with self._counting:
                    if self._store.folders.has(name):  # two connections came under one name
                        return await asyncio.to_thread(self._store.get, name)
                    return await asyncio.to_thread(self._store.publish, draft, name, definition)
        finally:
            self._arriving -= 1

    async def _check_room(self) -> None:
        if len(await asyncio.to_thread(self._store.active)) + self._arriving >= self._max_streams:
            raise OverloadedError(
                f"{self._max_streams} streams are open. Delete one, or raise SKYSPOT_MAX_STREAMS."
            )

    async def _info(self, stream: Stream) -> StreamInfo:
        definition, status = stream.definition, stream.status
        if not (status.is_over or status.is_attended):  # it may be running on a full disk
            with contextlib.suppress(UnavailableError, ValidationError):
                if shared := await self._feeds.shared_status(stream.id):
                    status = StreamStatus.model_validate_json(shared)
        shown = dict(status) | {"mode": status.mode or definition.mode, "state": status.shown_state}
        if status.shown_state != status.state:
            shown |= {"reason": "No process is running it.", "frames_per_s": 0}
        shown["telemetry"] = status.telemetry and _with_missing(status.telemetry, definition.pose)
        shown["outputs"] = status.outputs or [
            OutputInfo(type=output.type, url=without_secrets(output.url, with_path=False))
            for output in definition.outputs
        ]
        return StreamInfo(
            **shown,
            id=stream.id,
            name=definition.name,
            fps=definition.fps,
            pose=vars(definition.pose),
            regions=definition.regions,
            source=definition.source,
            is_file=stream.is_file,
            url=definition.url and without_secrets(definition.url),
            created_at=definition.created_at,
        )


async def _save_files(parts: Parts, draft: Path) -> None:
    telemetry = draft / TELEMETRY_FILE
    await save_uploads(parts, {"file": draft / VIDEO_FILE, "telemetry": telemetry})
    if await asyncio.to_thread(telemetry.exists):
        await asyncio.to_thread(check_subtitles, telemetry)


async def _copy_files(old: Stream, subtitles: AsyncIterable[bytes] | None, draft: Path) -> None:
    telemetry = draft / TELEMETRY_FILE
    if subtitles:
        await save_upload(subtitles, telemetry)
        await asyncio.to_thread(check_subtitles, telemetry)
    elif await asyncio.to_thread(old.telemetry.exists):
        await asyncio.to_thread(_share, old.telemetry, telemetry)
    if old.definition.source == "file":
        await asyncio.to_thread(_share, old.video, draft / VIDEO_FILE)


def _share(original: Path, copy: Path) -> None:
    """A hard link takes no room, but some network disks have none."""
    try:
        copy.hardlink_to(original)
    except FileNotFoundError:
        raise ConflictError("The stream was deleted meanwhile. Add its file again.") from None
    except OSError:
        with needing_room():
            shutil.copyfile(original, copy)


def _with_missing(telemetry: TelemetryInfo, given: Pose) -> TelemetryInfo:
    known = {*telemetry.found, *given.known(), "roll_deg"}  # which is 0 unless it is known
    missing = [name for name in vars(given) if name not in known]
    return telemetry.model_copy(update={"missing": missing})
