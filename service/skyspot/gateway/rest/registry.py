"""/v1/models and /v1/admin/models."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from skyspot.gateway.model_uploads import MAX_MODEL_BYTES, ImportParameters
from skyspot.gateway.rest.bodies import documented_upload, uploaded_file
from skyspot.gateway.rest.dependencies import TheService
from skyspot.gateway.rest.jobs import Force
from skyspot.schemas import DefaultHistory, ModelInfo, ModelList, PromotedModel, PromotionCheck

router = APIRouter(prefix="/v1", tags=["models"])

_DATASET = "The id of a dataset to compare it with the default on."


class Promotion(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: str = Field(min_length=1)
    force: bool = Field(False, description="Scores nothing, and overrides any objection.")
    dataset: str | None = Field(None, description=_DATASET)


class Zip(Response):
    media_type = "application/zip"


@router.get("/models")
@router.get("/admin/models", include_in_schema=False)
def list_models(service: TheService) -> ModelList:
    return ModelList(models=service.registry.all())


@router.post(
    "/admin/models",
    status_code=201,
    openapi_extra=documented_upload("A model's folder, zipped, or an ONNX file."),
)
async def upload_model(
    request: Request, service: TheService, parameters: Annotated[ImportParameters, Query()]
) -> ModelInfo:
    chunks = uploaded_file(request, MAX_MODEL_BYTES, service.settings.upload_timeout_s)
    return await service.registry.upload(chunks, parameters)


@router.post("/admin/models/{name}/promote")
async def promote_model(service: TheService, name: str, promotion: Promotion) -> PromotedModel:
    """Makes a version the default, if it passes its check, once every worker has loaded it."""
    return await service.registry.promote(
        name, promotion.version, promotion.dataset, force=promotion.force
    )


@router.get("/admin/models/{name}/{version}/check")
async def check_promotion(
    service: TheService,
    name: str,
    version: str,
    dataset: Annotated[str | None, Query(description=_DATASET)] = None,
) -> PromotionCheck:
    """What promoting it would lose, and what promotion would object to. It changes nothing."""
    return await service.registry.check(name, version, dataset)


@router.post("/admin/models/rollback")
async def roll_back(service: TheService) -> ModelInfo:
    """Returns to the previous default. Each call goes one further back."""
    return await service.registry.roll_back()


@router.get("/admin/models/history")
def default_history(service: TheService) -> DefaultHistory:
    return service.registry.history()


@router.get("/admin/models/{name}/{version}", response_class=Zip)
def download_model(service: TheService, name: str, version: str) -> Zip:
    return Zip(service.registry.download(name, version))


@router.delete("/admin/models/{name}/{version}", status_code=204)
def delete_model(service: TheService, name: str, version: str, force: Force = False) -> None:
    service.registry.delete(name, version, force=force)
