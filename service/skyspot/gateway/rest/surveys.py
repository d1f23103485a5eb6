"""/v1/surveys."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import FileResponse, StreamingResponse
from pydantic import BaseModel, ConfigDict, Field, FiniteFloat

from skyspot.gateway.rest.bodies import documented_upload, uploaded_file
from skyspot.gateway.rest.dependencies import TheService
from skyspot.gateway.rest.paging import Paging
from skyspot.gateway.stream_options import PoseChange
from skyspot.gateway.survey_pictures import TILE_SIDE_PX
from skyspot.pipeline.parameters import DetectParameters
from skyspot.schemas import (
    ObjectList,
    ObjectReview,
    PhotoList,
    ReviewChange,
    ReviewRequest,
    SurveyInfo,
    SurveyList,
    SurveyObject,
    SurveyOverview,
    SurveyPhoto,
)
from skyspot.store.survey_objects import NOT_REJECTED, ObjectFilter, ReviewFilter
from skyspot.surveys.handoff import exported
from skyspot_model import InputError

router = APIRouter(prefix="/v1/surveys", tags=["surveys"])

_MOST_PER_PAGE = 1000
_GEOJSON, _BYTES = "application/geo+json", "application/octet-stream"
_JSON, _JPEG = "application/json", "image/jpeg"
_MEDIA_TYPES = {
    "geojson": _GEOJSON,
    "csv": "text/csv",
    "kml": "application/vnd.google-earth.kml+xml",
    "gpx": "application/gpx+xml",
}
_FOR_GROUND_TEAMS = "csv", "kml", "gpx"


class SurveyParameters(DetectParameters):
    """They hold for every photo of the survey."""

    name: str | None = Field(None, max_length=200)


class PhotoUpload(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str | None = Field(None, max_length=1000, description="By default a hash of the file.")
    rename: bool = Field(False, description="If another file has the name, number this one.")


class PhotoChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    names: list[str] = Field(min_length=1)
    pose: PoseChange | None = Field(None, description="Replaces what these photos were given.")


class ObjectParameters(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal["json", "geojson", "csv", "kml", "gpx"] = "json"
    classes: list[str] = Field([], description="Classes or groups. Repeat it, or use commas.")
    min_score: float = Field(0, ge=0, le=1)
    review: list[ReviewFilter] = Field(
        [], description="Repeat it. Without it, csv, kml and gpx leave out the rejected."
    )
    limit: int | None = Field(
        None, ge=1, le=_MOST_PER_PAGE, description="By default 1,000 as JSON, and else all."
    )
    after: str | None = Field(None, description="A page's `next`, or its `X-Next` header.")


def _answering(*media_types: str, **more: Any) -> dict[int | str, dict[str, Any]]:
    return {200: {"content": {media_type: {} for media_type in media_types}, **more}}


@router.post("", status_code=201)
def add_survey(
    request: Request,
    service: TheService,
    in_query: Annotated[SurveyParameters, Query()],
    in_body: SurveyParameters | None = None,
) -> SurveyInfo:
    """Starts an empty survey, pinned to one version of a model."""
    if in_body and in_body.model_fields_set and request.query_params:
        raise InputError("Give the options in the JSON or in the query, and not in both.")
    parameters = in_query if request.query_params else in_body or in_query
    return service.surveys.create(parameters.name, parameters)


@router.get("")
def list_surveys(service: TheService, paging: Paging) -> SurveyList:
    return service.surveys.page(paging.limit, paging.after)


@router.get("/{survey_id}")
def get_survey(service: TheService, survey_id: str) -> SurveyInfo:
    return service.surveys.get(survey_id)


@router.patch("/{survey_id}")
def change_survey(service: TheService, survey_id: str, change: SurveyParameters) -> SurveyInfo:
    """What is left out stays. Other parameters have every photo detected again."""
    changes = change.model_dump(exclude_unset=True, exclude={"name"})
    return service.surveys.change(survey_id, change.name, changes)


@router.delete("/{survey_id}", status_code=204)
def delete_survey(service: TheService, survey_id: str) -> None:
    """Deletes its photos, its objects and their reviews."""
    service.surveys.delete(survey_id)


@router.post(
    "/{survey_id}/photos", status_code=201, openapi_extra=documented_upload("A photo or a GeoTIFF.")
)
async def add_survey_photo(
    request: Request,
    service: TheService,
    survey_id: str,
    parameters: Annotated[PhotoUpload, Query()],
) -> SurveyPhoto:
    """Answers once the file is stored. It is safe to send the same file again."""
    settings = service.settings
    chunks = uploaded_file(request, settings.max_upload_bytes, settings.upload_timeout_s)
    return await service.surveys.add_photo(
        survey_id, parameters.name, chunks, may_rename=parameters.rename
    )


@router.patch("/{survey_id}/photos", status_code=204)
def change_survey_photos(service: TheService, survey_id: str, change: PhotoChange) -> None:
    """Has these photos detected again."""
    pose = change.pose.model_dump(exclude_none=True) if change.pose else None
    service.surveys.detect_again(survey_id, change.names, pose)


@router.get("/{survey_id}/photos")
def list_survey_photos(service: TheService, survey_id: str) -> PhotoList:
    """Which failed, which were corrected, and which rest on their tags."""
    return service.surveys.photos(survey_id)


@router.get(
    "/{survey_id}/photos/{name:path}", response_class=Response, responses=_answering(_BYTES)
)
def get_survey_photo(service: TheService, survey_id: str, name: str) -> Response:
    """The file as it was sent."""
    return FileResponse(service.surveys.photo_path(survey_id, name), media_type=_BYTES)


@router.delete("/{survey_id}/photos/{name:path}", status_code=204)
def delete_survey_photo(service: TheService, survey_id: str, name: str) -> None:
    """The objects that only this photo shows go with it."""
    service.surveys.remove_photo(survey_id, name)


@router.get("/{survey_id}/results", response_class=Response, responses=_answering(_JSON))
def list_survey_results(service: TheService, survey_id: str, name: str | None = None) -> Response:
    """For one photo or all, the answer of /v1/detect with the positions that alignment gives.

    Each result also has its `file`, and each detection the `object_id` of what it shows.
    """
    return StreamingResponse(service.surveys.results(survey_id, name), media_type=_JSON)


@router.get("/{survey_id}/tile", response_class=Response, responses=_answering(_JPEG))
def get_survey_tile(
    service: TheService,
    survey_id: str,
    name: str,
    level: Annotated[int, Query(ge=0, le=20, description="How many times it is halved.")],
    column: Annotated[int, Query(ge=0, description=f"In tiles of {TILE_SIDE_PX} pixels.")],
    row: Annotated[int, Query(ge=0)],
) -> Response:
    """A part of an upright photo or GeoTIFF."""
    jpeg = service.surveys.pictures.tile(survey_id, name, level, column, row)
    return Response(jpeg, media_type=_JPEG)


@router.get("/{survey_id}/close-up", response_class=Response, responses=_answering(_JPEG))
def get_survey_close_up(
    service: TheService,
    survey_id: str,
    name: str,
    box: Annotated[
        list[FiniteFloat] | None,
        Query(min_length=4, max_length=4, description="x1, y1, x2, y2: repeat it."),
    ] = None,
) -> Response:
    """A small square around a box, or without one a thumbnail of the photo."""
    return Response(service.surveys.pictures.close_up(survey_id, name, box), media_type=_JPEG)


@router.get("/{survey_id}/overview", responses=_answering(model=SurveyOverview))
def get_survey_overview(service: TheService, survey_id: str) -> Response:
    """All the objects at once, in few bytes."""
    return Response(service.surveys.overview(survey_id), media_type=_JSON)


@router.get("/{survey_id}/reviews")
def list_survey_reviews(service: TheService, survey_id: str) -> dict[int, ObjectReview]:
    """By object id."""
    return service.surveys.reviews(survey_id)


@router.get("/{survey_id}/objects", responses=_answering(*_MEDIA_TYPES.values(), model=ObjectList))
def list_survey_objects(
    service: TheService, survey_id: str, asked: Annotated[ObjectParameters, Query()]
) -> Response:
    """The distinct objects so far, best first."""
    wanted = ObjectFilter(
        classes=DetectParameters(classes=asked.classes).query().options.classes,
        reviews=asked.review or (NOT_REJECTED if asked.format in _FOR_GROUND_TEAMS else ()),
        min_score=asked.min_score,
    )
    if asked.format == "json":
        page = service.surveys.objects(
            survey_id, wanted, asked.limit or _MOST_PER_PAGE, asked.after
        )
        return Response(page.model_dump_json(), media_type=_JSON)
    page = service.surveys.objects(survey_id, wanted, asked.limit, asked.after)
    headers = {"Content-Disposition": f'attachment; filename="objects.{asked.format}"'}
    return Response(
        b"".join(exported(page.objects, asked.format)),
        headers=headers | ({"X-Next": page.next} if page.next else {}),
        media_type=_MEDIA_TYPES[asked.format],
    )


@router.get("/{survey_id}/objects/{object_id}")
def get_survey_object(service: TheService, survey_id: str, object_id: int) -> SurveyObject:
    return service.surveys.find_object(survey_id, object_id)


@router.put("/{survey_id}/objects/{object_id}/review")
def review_survey_object(
    service: TheService, survey_id: str, object_id: int, review: ReviewRequest
) -> SurveyObject:
    """The review follows its object as further photos arrive."""
    return service.surveys.review(survey_id, object_id, review)


@router.patch("/{survey_id}/objects/{object_id}/review")
def change_survey_review(
    service: TheService, survey_id: str, object_id: int, change: ReviewChange
) -> SurveyObject:
    """What is left out stays, so one searcher's note cannot undo another's verdict."""
    return service.surveys.review(survey_id, object_id, change)


@router.get("/{survey_id}/coverage", response_class=Response, responses=_answering(_GEOJSON))
def get_survey_coverage(service: TheService, survey_id: str) -> Response:
    """What was covered, the gaps in it, what was seen too coarsely, and each file's footprint."""
    return Response(service.surveys.coverage(survey_id), media_type=_GEOJSON)
