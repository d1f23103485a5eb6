"""POST /v1/detect."""

import asyncio
from collections.abc import Coroutine
from typing import Annotated, Any, Literal

import orjson
from fastapi import APIRouter, Query, Request, Response
from starlette.requests import ClientDisconnect

from skyspot.gateway.rest.bodies import documented_upload, uploaded_file
from skyspot.gateway.rest.dependencies import TheService
from skyspot.pipeline.frame import frame_from_file
from skyspot.pipeline.json_form import to_geojson, to_json
from skyspot.pipeline.parameters import DetectParameters
from skyspot.pipeline.query import PictureRequest
from skyspot.pipeline.result import FrameResult
from skyspot.schemas import Result
from skyspot_model import MAX_SIDE_PX

router = APIRouter(tags=["detect"])

_WHOLE_PICTURE = PictureRequest(max_side_px=MAX_SIDE_PX, has_captions=True)


class PhotoParameters(DetectParameters):
    format: Literal["json", "geojson", "jpeg"] = "json"


@router.post(
    "/v1/detect",
    responses={200: {"model": Result, "content": {"application/geo+json": {}, "image/jpeg": {}}}},
    openapi_extra=documented_upload("A JPEG, PNG, TIFF, WebP or BMP image."),
)
async def detect(
    request: Request, service: TheService, parameters: Annotated[PhotoParameters, Query()]
) -> Response:
    """Finds the objects in one photo."""
    settings, plane, query = service.settings, service.data_plane, parameters.query()
    picture = _WHOLE_PICTURE if parameters.format == "jpeg" else None
    with plane.admitted(query) as upload:
        chunks = uploaded_file(request, settings.max_image_bytes, settings.upload_timeout_s)
        frame = frame_from_file(await upload.read_chunks(chunks))
        result = await while_connected(request, plane.detect(frame, query, picture))

    if parameters.format == "jpeg":
        return Response(result.picture, media_type="image/jpeg")
    if parameters.format == "geojson":
        return Response(orjson.dumps(to_geojson(result)), media_type="application/geo+json")
    return Response(orjson.dumps(to_json(result)), media_type="application/json")


async def while_connected(request: Request, work: Coroutine[Any, Any, FrameResult]) -> FrameResult:
    """Cancels the work if the caller hangs up, which withdraws the frame from the queue."""
    working, hung_up = asyncio.create_task(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, hung_up], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        hung_up.cancel()
