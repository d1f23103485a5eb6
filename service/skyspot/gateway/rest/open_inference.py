"""/v2: the Open Inference Protocol."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response

from skyspot.gateway import open_inference
from skyspot.gateway.open_inference import ModelMetadata, ServerMetadata
from skyspot.gateway.rest import tensors
from skyspot.gateway.rest.bodies import uploaded_file
from skyspot.gateway.rest.dependencies import TheService
from skyspot.gateway.rest.detect import while_connected
from skyspot.gateway.rest.errors import DOCUMENTED_FOR_V2, V2_PREFIX
from skyspot.pipeline.query import Query

router = APIRouter(prefix=V2_PREFIX, tags=["open inference"], responses=DOCUMENTED_FOR_V2)

_EXAMPLE = {
    "parameters": {"min_score": 0.3},
    "inputs": [{"name": "image", "datatype": "BYTES", "shape": [1], "data": ["FILE_IN_BASE64"]}],
}
_INFERENCE: dict[str, Any] = {
    "responses": {200: {"content": {"application/octet-stream": {}}}},
    "openapi_extra": {
        "requestBody": {
            "required": True,
            "content": {"application/json": {"schema": {"type": "object"}, "example": _EXAMPLE}},
        }
    },
}


# The probes have the names of /healthz and /readyz, by which alerts leave them out.
@router.get("/health/live")
async def health() -> dict[str, bool]:
    """As /healthz."""
    return {"live": True}


@router.get("/health/ready")
async def readiness(service: TheService) -> dict[str, bool]:
    """As /readyz."""
    service.backend.workers.check_ready()
    return {"ready": True}


@router.get("")
async def server_metadata() -> ServerMetadata:
    return open_inference.SERVER


async def _by_name(name: str) -> str:
    return name


async def _by_version(name: str, version: str) -> str:
    return open_inference.reference_of(name, version)


def _add_model_routes(path: str, find_reference: Any) -> None:
    @router.get(path)
    async def model_metadata(
        service: TheService, reference: Annotated[str, Depends(find_reference)]
    ) -> ModelMetadata:
        return open_inference.model_metadata(service.backend, reference)

    @router.get(f"{path}/ready", name="readiness")
    async def model_readiness(
        service: TheService, reference: Annotated[str, Depends(find_reference)]
    ) -> dict[str, str | bool]:
        open_inference.check_model_ready(service.backend, reference)
        return {"name": reference.partition(":")[0], "ready": True}

    @router.post(f"{path}/infer", **_INFERENCE)
    async def infer(
        request: Request, service: TheService, reference: Annotated[str, Depends(find_reference)]
    ) -> Response:
        """Finds the objects in one photo, as /v1/detect does."""
        settings, plane = service.settings, service.data_plane
        with plane.admitted(Query(model=reference)) as upload:
            most_bytes = tensors.most_body_bytes(settings.max_image_bytes, request.headers)
            chunks = uploaded_file(request, most_bytes, settings.upload_timeout_s)
            asked, image = tensors.parse_request(await upload.read_chunks(chunks), request.headers)
            query = open_inference.query_of(reference, asked.parameters or {})
            result = await while_connected(request, plane.detect(plane.checked_frame(image), query))
        return tensors.response_to(asked, result)


_add_model_routes("/models/{name}", _by_name)
_add_model_routes("/models/{name}/versions/{version}", _by_version)
