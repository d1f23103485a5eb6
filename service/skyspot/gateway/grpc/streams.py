"""The DetectStream and WatchStream calls."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from dataclasses import replace
from functools import partial

import orjson

from skyspot.broker.feeds import Event
from skyspot.errors import UnavailableError
from skyspot.gateway.grpc.guard import Context, answering
from skyspot.gateway.service import Service
from skyspot.pipeline.frame import Frame, image_of
from skyspot.pipeline.json_form import from_json
from skyspot.pipeline.protobuf_form import fill_frame, pose_of, query_of
from skyspot.pipeline.query import Query
from skyspot.pipeline.result import Outcome
from skyspot.schemas import Mode
from skyspot.store.streams import Stream
from skyspot.streams.session import Offer
from skyspot.v1 import detection_pb2 as pb
from skyspot_model import InputError


async def detect_stream(
    service: Service, requests: AsyncIterator[pb.DetectStreamRequest], context: Context
) -> None:
    async with answering("DetectStream", context):
        remaining = aiter(requests)
        first = await anext(remaining, None)
        if first is None:
            return
        query = query_of(first.settings.options)
        mode: Mode = "every" if first.settings.mode == pb.STREAM_MODE_EVERY else "latest"

        async def read() -> None:
            request: pb.DetectStreamRequest | None = first
            while request is not None:
                if request.HasField("frame"):
                    await session.offer(_offer(service, session.stream, request.frame, query))
                request = await anext(remaining, None)

        async def sink(outcome: Outcome) -> None:
            response = pb.DetectStreamResponse()
            fill_frame(response.frame, outcome)
            await context.write(response)

        async with service.streams.connected(first.settings.name, mode, query) as session:
            await session.run(partial(_until_draining, service, read), sink)
            _check_not_draining(service)


async def watch_stream(service: Service, request: pb.WatchStreamRequest, context: Context) -> None:
    async with answering("WatchStream", context):
        async for events in await service.streams.events(request.stream_id, request.last_event_id):
            _check_not_draining(service)
            for event in events:
                await context.write(_watched(event))


async def _until_draining(
    service: Service, read: Callable[[], Coroutine[None, None, None]]
) -> None:
    """A gateway that is stopping takes no more frames, and answers those that it has."""
    async with asyncio.TaskGroup() as tasks:
        either = tasks.create_task(read()), tasks.create_task(service.draining.wait())
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        for task in either:
            task.cancel()


def _check_not_draining(service: Service) -> None:
    if service.draining.is_set():
        raise UnavailableError("This gateway is stopping. Connect again.")


def _offer(service: Service, stream: Stream, frame: pb.Frame, query: Query) -> Offer:
    async def load() -> tuple[Frame, Query]:
        if not math.isfinite(frame.capture_time_s):
            raise InputError("capture_time_s is not a number. Give seconds, or leave it unset.")
        posed = replace(query, pose=pose_of(frame.pose).overridden_by(stream.definition.pose))
        return service.data_plane.checked_frame(image_of(frame.image)), posed

    capture_time_s = frame.capture_time_s if frame.HasField("capture_time_s") else time.time()
    return Offer(
        frame_id=frame.frame_id,
        capture_time_s=capture_time_s if math.isfinite(capture_time_s) else 0,
        load=load,
    )


def _watched(event: Event) -> pb.WatchStreamResponse:
    content = orjson.loads(event.data)
    if event.kind == "state":
        return pb.WatchStreamResponse(event_id=event.id, state=content)
    response = pb.WatchStreamResponse(event_id=event.id)
    fill_frame(response.frame, from_json(content))
    return response
