"""What a stream has seen: its pictures, tracks, crossings and map."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

import orjson
from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from skyspot.gateway.rest.dependencies import TheService
from skyspot.schemas import CrossingList, TrackList
from skyspot.streams import track_tables as tables
from skyspot.surveys.formats import as_csv, as_geojson

router = APIRouter(prefix="/v1/streams/{stream_id}", tags=["streams"])

Format = Literal["json", "csv"]


class Form(Response):
    """Browsers read it with `Response.formData()`."""

    media_type = "multipart/form-data"

    def __init__(self, parts: dict[str, tuple[str, bytes]], status_code: int = 200) -> None:
        """Each part is a media type and its content."""
        boundary = secrets.token_hex(16)
        body = b"".join(
            f'--{boundary}\r\nContent-Disposition: form-data; name="{name}"; filename="{name}"\r\n'
            f"Content-Type: {media_type}\r\n\r\n".encode()
            + content
            + b"\r\n"
            for name, (media_type, content) in parts.items()
            if content
        )
        super().__init__(
            body + f"--{boundary}--\r\n".encode(),
            status_code,
            {"Cache-Control": "no-store"},
            f"{self.media_type}; boundary={boundary}",
        )


class GeoJson(Response):
    media_type = "application/geo+json"


@router.get("/snapshot", response_class=Form, responses={204: {"description": "None has come."}})
async def stream_snapshot(
    service: TheService,
    stream_id: str,
    after: Annotated[
        str, Query(pattern=r"^[0-9]{1,18}(-[0-9]{1,18})?$", description="The last one's `next`.")
    ] = "0",
    frame: Literal["newest", "first"] = "newest",
) -> Response:
    """One frame, as the parts `about`, `result` and `picture`. It waits a second at most."""
    snapshots = service.streams.snapshots
    served = await (
        snapshots.first(stream_id) if frame == "first" else snapshots.newest(stream_id, after)
    )
    if not served:
        return Response(status_code=204)
    about = {"next": served.next, "age_ms": served.age_ms, "waited_ms": served.waited_ms}
    return Form(
        {
            "about": ("application/json", orjson.dumps(about)),
            "result": ("application/json", served.snapshot.result),
            "picture": ("image/jpeg", served.snapshot.picture),
        }
    )


@router.get("/tracks", response_model=TrackList)
def stream_tracks(
    service: TheService, stream_id: str, format: Format = "json"
) -> TrackList | Response:
    """Its counted objects. Only JSON has their paths."""
    found = service.streams.tracks(stream_id)
    if format == "csv":
        return _csv(tables.TRACK_COLUMNS, tables.track_rows(found.tracks))
    return found


@router.get("/crossings", response_model=CrossingList)
def stream_crossings(
    service: TheService, stream_id: str, format: Format = "json"
) -> CrossingList | Response:
    found = service.streams.crossings(stream_id)
    if format == "csv":
        return _csv(tables.CROSSING_COLUMNS, tables.crossing_rows(found.crossings))
    return found


@router.get("/map", response_class=GeoJson)
def stream_map(
    service: TheService,
    stream_id: str,
    since_s: Annotated[float | None, Query(description="Only tracks seen since then.")] = None,
) -> GeoJson:
    """The camera's path, and those of the counted objects."""
    return GeoJson(b"".join(as_geojson(service.streams.map(stream_id, since_s))))


def _csv(columns: Sequence[str], rows: Iterable[tables.Row]) -> Response:
    cells = ([row[column] for column in columns] for row in rows)
    return StreamingResponse(as_csv(columns, cells), media_type="text/csv")
