"""A light HTTP load generator, which leaves the cores to the server, and ways to take a rate."""

import asyncio
import itertools
import math
import re
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import uvloop

_CONTENT_LENGTH = re.compile(rb"content-length: *(\d+)", re.IGNORECASE)


@dataclass(frozen=True)
class Exchange:
    index: int
    """Of the body that was sent."""
    status: int
    """0 for a broken connection."""
    body: bytes
    started_s: float
    ended_s: float


async def post_many(
    port,
    path,
    bodies,
    *,
    clients,
    seconds=None,
    count=None,
    rate_per_s=None,
    media_type="image/jpeg",
):
    """Each client sends the next body once it has its last answer, and `rate_per_s` allows."""
    exchanges, numbers, began_s = [], itertools.count(), time.perf_counter()

    async def client():
        link = None
        while (number := next(numbers)) < (count or math.inf):
            now_s = time.perf_counter() - began_s
            due_s = max(now_s, number / (rate_per_s or math.inf))
            if due_s >= (seconds or math.inf):
                break
            await asyncio.sleep(due_s - now_s)
            index, started_s = number % len(bodies), time.perf_counter()
            try:
                link = link or await asyncio.open_connection("127.0.0.1", port)
                status, body, stays_open = await _post(*link, path, media_type, bodies[index])
            except (OSError, asyncio.IncompleteReadError):
                status, body, stays_open = 0, b"", False
            exchanges.append(Exchange(index, status, body, started_s, time.perf_counter()))
            if link and not stays_open:
                link[1].close()
                link = None
        if link:
            link[1].close()

    await asyncio.gather(*(client() for _ in range(clients)))
    return exchanges


def post_all(*arguments, **options):
    return uvloop.run(post_many(*arguments, **options))


def answered_per_s(exchanges):
    span_s = max(e.ended_s for e in exchanges) - min(e.started_s for e in exchanges)
    return sum(exchange.status == 200 for exchange in exchanges) / span_s


def rate_of_posts(port, path, bodies, **options):
    """Where every one must be answered."""
    exchanges = post_all(port, path, bodies, **options)
    for exchange in exchanges:
        assert exchange.status == 200, exchange.body
    return answered_per_s(exchanges)


def in_threads(work, items, threads):
    """The items done a second, and their results."""
    started_s = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        results = list(pool.map(work, items))
    return len(items) / (time.perf_counter() - started_s), results


def rate_of_frames(frame_ids, count):
    """From the first result to the last, of which there must be one a frame, in order."""
    ids, times = zip(*((frame_id, time.monotonic()) for frame_id in frame_ids), strict=True)
    assert list(ids) == list(range(count)), "a frame was lost, repeated or out of order"
    return (count - 1) / (times[-1] - times[0])


async def _post(reader, writer, path, media_type, body):
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: {media_type}\r\n"
    writer.writelines([f"{head}Content-Length: {len(body)}\r\n\r\n".encode(), body])
    answer = await reader.readuntil(b"\r\n\r\n")
    content = await reader.readexactly(int(_CONTENT_LENGTH.search(answer)[1]))
    return int(answer[9:12]), content, b"connection: close" not in answer.lower()
