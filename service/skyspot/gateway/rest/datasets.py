"""/v1/admin/datasets."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, ConfigDict, Field

from skyspot.gateway.rest.bodies import documented_upload, uploaded_file
from skyspot.gateway.rest.dependencies import TheService
from skyspot.gateway.rest.jobs import Force
from skyspot.gateway.rest.paging import Paging
from skyspot.schemas import DatasetInfo, DatasetList
from skyspot_model import InputError

router = APIRouter(prefix="/v1/admin/datasets", tags=["training"])


class DatasetParameters(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str | None = Field(None, max_length=200)
    folder: str | None = Field(
        None, max_length=200, description="In place of a body: one under SKYSPOT_DATASET_ROOT."
    )
    survey: str | None = Field(
        None, max_length=200, description="In place of a body: the survey whose reviews to take."
    )


@router.post(
    "", status_code=201, openapi_extra=documented_upload("A labelling tool's export, zipped.")
)
async def add_dataset(
    request: Request, service: TheService, parameters: Annotated[DatasetParameters, Query()]
) -> DatasetInfo:
    """Checks every image and label, and reports what it found."""
    if parameters.folder and parameters.survey:
        raise InputError("Give folder or survey, and not both.")
    if parameters.survey:
        return await service.datasets.add_reviews(parameters.survey, parameters.name)
    if parameters.folder:
        return await service.datasets.add_folder(parameters.folder, parameters.name)
    settings = service.settings
    chunks = uploaded_file(request, settings.max_upload_bytes, settings.upload_timeout_s)
    return await service.datasets.upload(chunks, parameters.name)


@router.get("")
def list_datasets(service: TheService, paging: Paging) -> DatasetList:
    return service.datasets.page(paging.limit, paging.after)


@router.get("/{dataset_id}")
def get_dataset(service: TheService, dataset_id: str) -> DatasetInfo:
    return service.datasets.get(dataset_id)


@router.delete("/{dataset_id}", status_code=204)
def delete_dataset(service: TheService, dataset_id: str, force: Force = False) -> None:
    service.datasets.delete(dataset_id, force=force)
