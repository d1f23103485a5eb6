"""A stream's newest picture, for a viewer that asks for each in turn.

Nothing is sent unasked, so no pictures queue up in a slow link, and no connection is held for long.
"""

import asyncio
import time
from dataclasses import dataclass

import orjson

from skyspot.broker.feeds import StreamFeeds
from skyspot.broker.recent_frames import frames_between, milliseconds_of
from skyspot.pipeline.backend import Backend
from skyspot.store.streams import StreamStore
from skyspot.streams.snapshots import Snapshot


@dataclass(frozen=True, kw_only=True)
class Served:
    snapshot: Snapshot
    next: str | None = None
    """What to ask for the one after it with. None for one that is kept."""
    age_ms: float | None = None
    """Since its frame came to skyspot."""
    waited_ms: float = 0


class StreamSnapshots:
    def __init__(self, store: StreamStore, backend: Backend) -> None:
        self._store, self._redis = store, backend.redis

    async def first(self, stream_id: str) -> Served | None:
        stream = await asyncio.to_thread(self._store.get, stream_id)
        kept = await asyncio.to_thread(Snapshot.kept, stream, "first")
        return Served(snapshot=kept) if kept else None

    async def newest(self, stream_id: str, after: str) -> Served | None:
        """Waits a second at most. If no picture comes, a newer result is given without one."""
        asked_at = time.monotonic()
        stream = await asyncio.to_thread(self._store.get, stream_id)
        if stream.status.is_over and (
            kept := await asyncio.to_thread(Snapshot.kept, stream, "last")
        ):
            return Served(snapshot=kept)
        for preview in await StreamFeeds(self._redis).previews_after(stream.id, after):
            sent_ms = milliseconds_of(preview.id)
            for result, since_ms in await frames_between(self._redis, stream.id, 0, sent_ms):
                if orjson.loads(result)["frame_id"] == int(preview.kind):
                    return Served(
                        snapshot=Snapshot(result, preview.data),
                        next=preview.id,
                        age_ms=stream.status.delay_ms + since_ms,
                        waited_ms=round(1e3 * (time.monotonic() - asked_at), 1),
                    )
            after = preview.id
        newer = await frames_between(self._redis, stream.id, milliseconds_of(after) + 1)
        return Served(snapshot=Snapshot(newer[0][0], b""), next=after) if newer else None
