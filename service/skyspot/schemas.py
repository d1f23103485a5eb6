"""The JSON of the public interface. The OpenAPI document and the Python client both use it."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from skyspot.store.jobs import JobProgress, JobRequest, JobState, ModelVersion
from skyspot.store.streams import Mode, Source, StreamState
from skyspot_model.datasets.report import DatasetReport
from skyspot_model.geo.pose import Pose


class Problem(BaseModel):
    """RFC 9457."""

    type: str = Field(examples=["urn:skyspot:unreadable-image"])
    title: str
    status: int
    detail: str = Field(description="The cause and the remedy.")


class ImageSize(BaseModel):
    width: int
    height: int


class Box(BaseModel):
    """In pixels of the upright original."""

    x1: float
    y1: float
    x2: float
    y2: float


class Position(BaseModel):
    lat: float
    lon: float
    error_m: float


class Detection(BaseModel):
    label: str
    class_id: int
    score: float
    box: Box
    position: Position | None
    track_id: int | None = Field(None, description="In streams only.")


class Result(BaseModel):
    model: ModelVersion
    image: ImageSize
    detections: list[Detection] = Field(description="Best score first.")
    truncated: bool = Field(description="Whether `max_detections` cut the list.")
    pose: Pose = Field(description="What was known, from the caller and from the photo's tags.")
    no_position_reason: str | None
    warnings: list[str]
    timing_ms: dict[str, float]


class ModelInfo(BaseModel):
    name: str
    version: str
    is_default: bool
    network: str
    classes: list[str]
    min_score: float
    licence: str
    data: dict[str, Any]
    training: dict[str, Any]
    scores: dict[str, Any]


class ModelList(BaseModel):
    models: list[ModelInfo]


class StreamInfo(BaseModel):
    id: str
    source: Source
    url: str | None = Field(description="Without its password or query.")
    state: StreamState
    reason: str | None
    mode: Mode | None
    frames: int
    dropped: int
    frames_per_s: float
    delay_ms: float
    counts: dict[str, int] = Field(description="Distinct objects so far, by class.")
    created_at: datetime


class StreamList(BaseModel):
    streams: list[StreamInfo]


class DatasetInfo(BaseModel):
    id: str
    name: str
    created_at: datetime
    report: DatasetReport


class DatasetList(BaseModel):
    datasets: list[DatasetInfo]


class JobInfo(BaseModel):
    id: str
    state: JobState
    stage: Literal["reading", "training", "finishing"] | None
    reason: str | None
    request: JobRequest
    progress: JobProgress | None
    model: ModelVersion | None = Field(description="Once it has succeeded.")
    scores: dict[str, Any] | None = Field(
        description="The new model's, and under `base` its base's."
    )
    created_at: datetime
    updated_at: datetime


class JobList(BaseModel):
    jobs: list[JobInfo]
