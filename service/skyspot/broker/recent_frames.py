"""Looks back through the events that Redis keeps of a stream."""

from typing import Any

from redis.asyncio import Redis

from skyspot.broker import keys
from skyspot.broker.connection import awaiting_redis

_LOOKED_AT = 4  # frames may share a millisecond, and changes of state come between them


async def frames_between(
    redis: Redis, stream_id: str, first_ms: int, last_ms: int | None = None
) -> list[tuple[bytes, int]]:
    """The last few frames' results, newest first, each with the milliseconds since it was sent."""
    commands = redis.pipeline(transaction=False)
    commands.xrevrange(keys.of_stream(stream_id, "events"), last_ms or "+", first_ms, _LOOKED_AT)
    commands.time()
    with awaiting_redis():
        replies: Any = await commands.execute()
    entries, (seconds, microseconds) = replies
    now_ms = 1000 * seconds + microseconds // 1000
    return [
        (fields[b"frame"], now_ms - milliseconds_of(entry_id.decode()))
        for entry_id, fields in entries
        if b"frame" in fields
    ]


def milliseconds_of(event_id: str) -> int:
    """On Redis's clock."""
    return int(event_id.partition("-")[0])
