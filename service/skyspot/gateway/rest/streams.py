"""/v1/streams."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Depends, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import StreamingResponse
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import Field, ValidationError

from skyspot.gateway.rest.bodies import (
    MAX_JSON_BYTES,
    Part,
    documented_upload,
    uploaded_file,
    uploaded_parts,
)
from skyspot.gateway.rest.dependencies import TheService
from skyspot.gateway.rest.feeds import LastEventId, MjpegStream, server_sent
from skyspot.gateway.rest.paging import Paging
from skyspot.gateway.stream_events import Batches
from skyspot.gateway.stream_options import Recount, StreamChange, StreamOptions, UrlStream
from skyspot.schemas import StreamInfo, StreamList
from skyspot_model import InputError

router = APIRouter(prefix="/v1/streams", tags=["streams"])

_BESIDE_A_VIDEO = ("telemetry",)
_JSON_REMEDY = 'Send a video file, or JSON such as {"url": "rtsp://camera/live"}.'


def _url_stream_schema() -> dict[str, Any]:
    """The models that it refers to are in the document already, by way of the other routes."""
    schema = UrlStream.model_json_schema(ref_template="#/components/schemas/{model}")
    schema["properties"]["outputs"]["items"] = schema.pop("$defs")["Output"]
    return schema


class FileQuery(StreamOptions):
    """A query holds only text, so the options that have parts come as JSON."""

    regions: str | None = Field(None, description="Lines and zones, as JSON.")  # type: ignore[assignment]
    outputs: str | None = Field(None, description="A list of outputs, as JSON.")  # type: ignore[assignment]

    def parsed(self) -> StreamOptions:
        given = {name: value for name, value in self if value is not None}
        for name in given.keys() & {"regions", "outputs"}:
            try:
                given[name] = orjson.loads(given[name])
            except orjson.JSONDecodeError:
                raise InputError(f"{name} is not JSON. See /docs for its form.") from None
        try:
            return StreamOptions.model_validate(given)
        except ValidationError as error:
            raise RequestValidationError(error.errors()) from None


@router.post(
    "",
    status_code=201,
    openapi_extra=documented_upload(
        "A URL as JSON, or a video file. A form may add its subtitle file as `telemetry`.",
        _url_stream_schema(),
        _BESIDE_A_VIDEO,
    ),
)
async def add_stream(
    request: Request, service: TheService, query: Annotated[FileQuery, Query()]
) -> StreamInfo:
    """Starts detecting and tracking in a video."""
    settings = service.settings
    parts = uploaded_parts(
        request, settings.max_upload_bytes, settings.upload_timeout_s, _BESIDE_A_VIDEO
    )
    head, others = b"", []
    async for name, chunk in parts:
        if name != "file":
            others.append((name, chunk))
        if others or len(head := head + chunk) > MAX_JSON_BYTES:
            break
    # The content decides, because `curl -d` calls everything a form.
    is_json = head.lstrip().startswith(b"{") or "json" in request.headers.get("content-type", "")
    if not is_json:
        return await service.streams.add_file(
            _after([("file", head), *others], parts), query.parsed()
        )
    wanted = _url_stream(head)
    if request.query_params or others:
        raise InputError("With a URL, the options go in the JSON beside it, and not in the query.")
    return await service.streams.add_url(wanted)


@router.get("")
async def list_streams(service: TheService, paging: Paging) -> StreamList:
    return await service.streams.page(paging.limit, paging.after)


@router.get("/{stream_id}")
async def get_stream(service: TheService, stream_id: str) -> StreamInfo:
    return await service.streams.get(stream_id)


@router.patch("/{stream_id}")
async def change_stream(service: TheService, stream_id: str, change: StreamChange) -> StreamInfo:
    """Changes its pose, its regions or its name, from the next frame on."""
    return await service.streams.change(stream_id, change)


@router.post("/{stream_id}/recount", status_code=201)
async def recount_stream(
    request: Request,
    service: TheService,
    stream_id: str,
    changes: Annotated[str, Query(description="JSON, as for PATCH, and with `fps`.")] = "{}",
) -> StreamInfo:
    """Adds a stream of the same file, from its start. A body is its new subtitle file."""
    try:
        wanted = Recount.model_validate_json(changes)
    except ValidationError as error:
        faults = [fault | {"loc": ("changes", *fault["loc"])} for fault in error.errors()]
        raise RequestValidationError(faults) from None
    settings, headers = service.settings, request.headers
    has_body = headers.get("content-length", "0") != "0" or "transfer-encoding" in headers
    body = uploaded_file(request, settings.max_upload_bytes, settings.upload_timeout_s)
    return await service.streams.recount(stream_id, wanted, body if has_body else None)


@router.delete("/{stream_id}", status_code=204)
async def delete_stream(service: TheService, stream_id: str) -> None:
    """Stops it, and deletes its video and its results."""
    await service.streams.delete(stream_id)


async def _events(service: TheService, stream_id: str, last_event_id: LastEventId = "") -> Batches:
    return await service.streams.events(stream_id, last_event_id)


@router.get("/{stream_id}/events", response_class=EventSourceResponse)
async def stream_events(
    service: TheService, batches: Annotated[Batches, Depends(_events)]
) -> AsyncIterator[ServerSentEvent]:
    """`frame` and `state` events, until the stream is over."""
    async for event in server_sent(batches, service.draining):
        yield event


@router.get("/{stream_id}/preview", response_class=MjpegStream)
async def stream_preview(service: TheService, stream_id: str) -> MjpegStream:
    """Annotated frames. Each part's `X-Frame-Id` says which."""
    return MjpegStream(await service.streams.previews(stream_id), service.draining)


class JsonLines(StreamingResponse):
    media_type = "application/jsonl"


@router.get("/{stream_id}/results", response_class=JsonLines)
def stream_results(service: TheService, stream_id: str) -> JsonLines:
    """A file's results so far, one line a frame."""
    return JsonLines(service.streams.results(stream_id))


def _url_stream(body: bytes) -> UrlStream:
    if len(body) > MAX_JSON_BYTES:
        raise InputError(f"The body is JSON, and over {MAX_JSON_BYTES >> 10} kB. {_JSON_REMEDY}")
    try:
        return UrlStream.model_validate_json(body)
    except ValidationError as error:
        if any(fault["type"] == "missing" or not fault["loc"] for fault in error.errors()):
            raise InputError(
                f"The body looks like JSON, but is malformed or has no url. {_JSON_REMEDY}"
            ) from None
        raise RequestValidationError(error.errors()) from None


async def _after(first: list[Part], rest: AsyncIterator[Part]) -> AsyncIterator[Part]:
    for part in first:
        yield part
    async for part in rest:
        yield part
