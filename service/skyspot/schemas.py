"""The JSON of the public interface, for the service, its OpenAPI document and the client.

The client's own wheel holds this module, so it imports nothing else of the project. Answers ignore
fields that a newer server adds, and a field that an older server lacks needs a default.
"""

import math
from datetime import datetime
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

if TYPE_CHECKING:
    import supervision

NAME_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$"
"""Safe in a path, a Redis key and a URL."""

Name = Annotated[str, Field(pattern=NAME_PATTERN)]
Spectrum = Literal["visible", "thermal"]
Source = Literal["url", "file", "grpc"]
Mode = Literal["latest", "every"]
OutputType = Literal["cot", "webhook"]
StreamName = Annotated[str, Field(min_length=1, max_length=255)]
TelemetrySource = Literal["subtitles", "klv"]
StreamState = Literal["waiting", "live", "reconnecting", "ended", "failed"]
Direction = Literal["up", "down", "left", "right"]
Motion = Literal["moving", "stopped", "parked"]
RegionName = Annotated[str, Field(min_length=1, max_length=64, pattern=r"^[^\x00-\x1f\x7f]*$")]
Pixel = Annotated[float, Field(ge=-1e6, le=1e6)]
Point = tuple[Pixel, Pixel]
Review = Literal["accepted", "rejected"]
SurveyState = Literal["working", "done"]
PhotoState = Literal["waiting", "done", "failed"]
JobState = Literal["queued", "running", "succeeded", "failed", "cancelled"]
JobStage = Literal["reading", "training", "finishing"]


class Problem(BaseModel):
    """RFC 9457."""

    type: str = Field(examples=["urn:skyspot:unreadable-image"])
    title: str
    status: int
    detail: str = Field(description="The cause and the remedy.")


class Page(BaseModel):
    """The newest items of a listing, oldest first."""

    next: str | None = Field(None, description="Give it as `after` for older ones, if any.")


class ModelVersion(BaseModel):
    name: str
    version: str

    @property
    def reference(self) -> str:
        return f"{self.name}:{self.version}"


class ImageSize(BaseModel):
    width: int
    height: int


class Box(BaseModel):
    """In pixels of the upright original."""

    x1: float
    y1: float
    x2: float
    y2: float


class Pose(BaseModel):
    """Where the camera was and where it looked. Any field may be unknown."""

    lat: float | None = None
    lon: float | None = None
    height_above_ground_m: float | None = None
    yaw_deg: float | None = Field(None, description="Clockwise from true north.")
    pitch_deg: float | None = Field(None, description="0 is the horizon, and -90 straight down.")
    roll_deg: float | None = Field(None, description="Positive with the right side down.")
    hfov_deg: float | None = Field(None, description="Across the upright image.")


class Position(BaseModel):
    lat: float
    lon: float
    error_m: float


class Detection(BaseModel):
    label: str
    group: str | None = Field(None, description="The model's group that holds its class, if any.")
    class_id: int
    score: float
    box: Box
    position: Position | None
    length_m: float | None = Field(None, description="Its size on the ground, with a position.")
    track_id: int | None = Field(None, description="In streams only.")


class Result(BaseModel):
    model: ModelVersion
    image: ImageSize
    spectrum: Spectrum | None = Field(None, description="What the image was taken to be.")
    detections: list[Detection] = Field(description="Best score first.")
    truncated: bool = Field(description="Whether `max_detections` cut the list.")
    pose: Pose = Field(description="What was known, from the caller and from the photo's tags.")
    no_position_reason: str | None
    warnings: list[str]
    timing_ms: dict[str, float]

    def to_supervision(self) -> "supervision.Detections":
        """For that library's annotators, zones and trackers. It needs `pip install supervision`."""
        import numpy as np
        import supervision

        found = self.detections
        corners = [(d.box.x1, d.box.y1, d.box.x2, d.box.y2) for d in found]
        track_ids = [d.track_id for d in found]
        return supervision.Detections(
            xyxy=np.array(corners, np.float32).reshape(-1, 4),
            confidence=np.array([d.score for d in found], np.float32),
            class_id=np.array([d.class_id for d in found], int),
            tracker_id=None if None in track_ids else np.array(track_ids, int),
            data={"class_name": np.array([d.label for d in found], str)},
        )


class ModelInfo(ModelVersion):
    is_default: bool
    network: str
    classes: list[str]
    groups: dict[str, list[str]] = Field({}, description="Names that stand for several classes.")
    lengths_m: dict[str, tuple[float, float]] = Field({}, description="Shortest and longest.")
    long_side_px: int | None = Field(None, description="To which training scaled its images.")
    min_score: float
    licence: str
    data: dict[str, Any]
    training: dict[str, Any]
    scores: dict[str, Any]
    created_at: datetime | None = Field(None, description="When it was trained, or else added.")
    dataset: str | None = Field(None, description="The name of what it was last trained on.")
    dataset_id: str | None = None
    job_id: str | None = Field(None, description="The job that made it.")


class ModelList(BaseModel):
    models: list[ModelInfo]


class ClassChange(BaseModel):
    """One class, in an earlier model and in a later one."""

    name: str
    change: Literal["trained", "new", "kept", "replaced", "lost"]
    objects: int = Field(description="Labelled in the validation images.")
    before: float | None = Field(description="AP50.")
    after: float | None
    agreement: float | None = Field(
        description="Without labels: the percentage of the earlier confident boxes still found."
    )


class Objection(BaseModel):
    kind: Literal["finds-nothing", "loses-classes", "worse", "unchecked"]
    detail: str


class PromotionCheck(BaseModel):
    model: ModelVersion
    default: ModelVersion | None
    objections: list[Objection] = Field(description="With any, promotion needs `force`.")
    lost_classes: list[str] = Field(description="The default's that it lacks, if only by name.")
    classes: list[ClassChange] = Field(description="From the default, where they were compared.")
    notes: list[str] = Field(description="What was not checked, and what else would change.")


class PromotedModel(ModelInfo):
    notes: list[str] = Field([], description="Those of its check.")


class DefaultChange(BaseModel):
    at: datetime
    action: Literal["promote", "rollback"]
    model: ModelVersion
    replaced: ModelVersion | None
    overridden: list[str] = Field([], description="The objections, if it was forced.")


class DefaultHistory(BaseModel):
    previous: ModelVersion | None = Field(description="Where a roll back would go.")
    changes: list[DefaultChange] = Field(description="Oldest first.")


class Regions(BaseModel):
    """In pixels of the frame at which they are set. From then on they stay on their ground."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    lines: dict[RegionName, tuple[Point, Point]] = Field({}, max_length=32)
    zones: dict[RegionName, Annotated[list[Point], Field(min_length=3, max_length=256)]] = Field(
        {}, max_length=32
    )

    @model_validator(mode="after")
    def _have_extent(self) -> Self:
        for name, (start, end) in self.lines.items():
            if math.dist(start, end) < 1:
                raise ValueError(f"the line {name!r} has no length: give two different points")
        for name, ((x0, y0), *rest) in self.zones.items():
            if all((x - x0) * (v - y0) == (y - y0) * (u - x0) for (x, y), (u, v) in pairwise(rest)):
                raise ValueError(f"the zone {name!r} has no area: give corners that enclose one")
        return self


class LineState(BaseModel):
    points: list[tuple[float, float]] | None = Field(description="In this frame. None if far off.")
    crossings: dict[Direction, dict[str, int]] = Field(description="So far, by class.")


class ZoneState(BaseModel):
    points: list[tuple[float, float]] | None = Field(description="In this frame. None if far off.")
    occupancy: dict[str, int] = Field(description="Counted objects in it now, by class.")
    dwell_s: dict[int, float] = Field(description="Their time in it so far, by track id.")


class RegionStates(BaseModel):
    lines: dict[str, LineState]
    zones: dict[str, ZoneState]


class Crossing(BaseModel):
    time_s: float = Field(description="When the box's centre passed, on `capture_time_s`'s clock.")
    track_id: int
    label: str
    line: str
    direction: Direction = Field(description="As seen in the frame at which the line was set.")
    from_line: str | None = Field(None, description="The line that it last crossed, if another.")


class Sighting(BaseModel):
    frame_id: int
    time_s: float
    score: float
    box: Box
    position: Position | None
    length_m: float | None = None


class Waypoint(BaseModel):
    time_s: float
    x: float = Field(description="The box's centre, in that frame.")
    y: float
    lat: float | None = None
    lon: float | None = None


class Track(BaseModel):
    """One counted object. A later record with the same id replaces it."""

    id: int
    label: str
    group: str | None
    first_seen_s: float
    sightings: int
    in_view: bool
    motion: Motion | None = Field(description="`parked` has never moved. None at first.")
    speed_m_s: float | None = Field(description="Over about the last second. It needs a pose.")
    heading_deg: float | None = Field(description="Clockwise from true north, while it moves.")
    mean_speed_m_s: float | None
    dwell_s: dict[str, float] = Field(description="Its time in each zone that it has been in.")
    best: Sighting
    last: Sighting
    path: list[Waypoint] = Field([], description="Thinned. Empty in a frame's result.")


class TrackList(BaseModel):
    tracks: list[Track] = Field(description="By id. Live video keeps the 2,000 last changed.")


class CrossingList(BaseModel):
    crossings: list[Crossing] = Field(description="By time. Live video keeps the last 2,000.")


class Output(BaseModel):
    """Where a stream's tracks and crossings are sent."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    type: OutputType
    url: str = Field(repr=False, description="udp or tcp for `cot`; http or https for `webhook`.")


OutputList = Annotated[list[Output], Field(max_length=8)]


class OutputInfo(BaseModel):
    """Counted since an ingest process last took the stream up."""

    type: OutputType
    url: str = Field(description="Its scheme, host and port.")
    sent: int = 0
    waiting: int = 0
    dropped: int = 0
    error: str | None = Field(None, description="Why the last try failed, if it did.")


class TelemetryInfo(BaseModel):
    source: TelemetrySource | None = Field(None, description="None if the video has none.")
    found: list[str] = Field([], description="The pose's fields that it has given so far.")
    missing: list[str] = Field([], description="Those that positions need, and nobody has given.")
    warning: str | None = None


class StreamInfo(BaseModel):
    id: str
    name: str | None = None
    source: Source
    url: str | None = Field(description="Without its password or query.")
    is_file: bool = Field(False, description="An upload, or a URL that has proved to be a file.")
    state: StreamState
    reason: str | None
    mode: Mode | None
    frames: int
    dropped: int
    frames_per_s: float
    delay_ms: float
    counts: dict[str, int] = Field(description="Distinct objects so far, by class.")
    warnings: list[str] = Field([], description="Why its counts cannot be trusted, if so.")
    progress: float | None = Field(None, description="The share of a file that is done, 0 to 1.")
    fps: float | None = Field(None, description="The most frames detected in a second of video.")
    pose: Pose = Field(Pose(), description="As given. It overrides the telemetry, field by field.")
    telemetry: TelemetryInfo | None = Field(None, description="Once a URL or file gives a frame.")
    regions: Regions | None = Field(None, description="As given. Results say where they are now.")
    outputs: list[OutputInfo] = []
    created_at: datetime


class StreamList(Page):
    streams: list[StreamInfo]


class ObjectSighting(BaseModel):
    file: str
    label: str
    score: float
    box: Box


class SurveyObject(BaseModel):
    """One thing on the ground, however many photos show it."""

    id: int
    label: str
    group: str | None
    score: float
    lat: float | None
    lon: float | None
    error_m: float | None
    length_m: float | None
    sightings: int = Field(description="How many detections show it.")
    file: str = Field(description="The file that shows it best.")
    box: Box = Field(description="In that file.")
    time: datetime | None = Field(None, description="Of that file, by the camera's clock.")
    frame_id: int | None = Field(None, description="In a video, the frame that shows it best.")
    track_id: int | None = None
    review: Review | None = None
    note: str = ""
    seen_in: list[ObjectSighting] = Field([], description="Best first. Empty for a video.")


class ObjectList(BaseModel):
    objects: list[SurveyObject] = Field(description="Best first.")
    next: str | None = Field(None, description="Give it as `after` for the rest, if any.")


class ReviewRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    review: Review | None = Field(description="Null takes a review back.")
    note: str = Field("", max_length=2000)


class ReviewChange(ReviewRequest):
    """What is left out stays."""

    review: Review | None = Field(None, description="Null takes a review back.")


class ObjectReview(BaseModel):
    review: Review | None
    note: str


class SurveyPhoto(BaseModel):
    name: str
    state: PhotoState
    error: str | None = None
    image: ImageSize | None = Field(None, description="A TIFF has none until it is done.")
    pose: dict[str, float] = Field({}, description="What was given for this photo alone.")
    detections: int = 0
    placed_by: Literal["overlaps", "tags", "georeference"] | None = None
    corrections: list[str] = Field([], description="Of `yaw`, `height` and `position`.")
    note: str | None = Field(None, description="What was corrected, or why it was not aligned.")


class PhotoList(BaseModel):
    photos: list[SurveyPhoto] = Field(description="In the order of their arrival.")


class SurveyRevision(BaseModel):
    """Counters that tell a viewer what to fetch again."""

    edits: int = Field(0, description="Rises when photos are removed or are to be detected again.")
    objects: int = Field(0, description="Rises when objects and coverage change.")
    reviews: int = 0


class SurveyOverview(BaseModel):
    """Every object in brief."""

    files: list[str]
    objects: list[tuple[int, str, float, float | None, float | None, list[float], list[int]]] = (
        Field(description="Best first: id, label, score, lat, lon, box, and its places in `files`.")
    )


class SurveyInfo(BaseModel):
    id: str
    name: str
    model: ModelVersion
    state: SurveyState = Field(description="`done` when the objects reflect every photo so far.")
    photos: int
    waiting: int
    failed: int
    counts: dict[str, int] = Field(description="Distinct objects by class, less rejected ones.")
    warnings: list[str]
    parameters: dict[str, Any] = Field({}, description="Those that are not at their defaults.")
    classes: list[str] = Field([], description="Its model's.")
    groups: dict[str, list[str]] = Field({}, description="Its model's.")
    model_min_score: float | None = Field(None, description="Its model's own threshold.")
    revision: SurveyRevision = SurveyRevision()
    created_at: datetime


class SurveyList(Page):
    surveys: list[SurveyInfo]


class DatasetProblem(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    problem: str
    count: int
    places: list[str] = Field(description="The first thousand.")


class SplitReport(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    images: int
    empty_images: int
    objects_by_class: dict[str, int]
    rejected: int = Field(0, description="Boxes that a survey's reviewer rejected.")


class DatasetReport(BaseModel):
    """What a dataset holds, for a person to check before training on it."""

    model_config = ConfigDict(from_attributes=True)

    format: str
    classes: list[str]
    licence: str
    sha256: str
    train: SplitReport
    validation: SplitReport
    boxes_by_long_side_px: dict[str, int]
    problems: list[DatasetProblem]


class DatasetInfo(BaseModel):
    id: str
    name: str
    created_at: datetime
    report: DatasetReport


class DatasetList(Page):
    datasets: list[DatasetInfo]


class JobSpec(BaseModel):
    """What a job was asked to do."""

    model_config = ConfigDict(frozen=True)

    dataset: str = Field(description="The id of a dataset.")
    name: Name = Field("custom", description="The name of the model to make.")
    base_model: str | None = Field(None, description="The default model, unless `network` is set.")
    network: str | None = Field(None, description="A network to train from random weights.")
    recipe: str | None = Field(None, description="`fine-tune` from a model, else `crops`.")
    max_minutes: float | None = Field(None, gt=0, le=1e6)
    epochs: float | None = Field(None, gt=0, le=1e6)
    seed: int = Field(0, ge=0, lt=2**32)
    keep_classes: bool = Field(
        True, description="Keeps the base's other classes, its verifier and its thermal network."
    )
    replaces: dict[str, list[str]] | None = Field(
        None, description="For a new class, the base's that it renames. By default, as they fit."
    )


class JobRequest(JobSpec):
    """A new job. An unknown field is refused, since it is probably a misspelt one."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="after")
    def _has_one_start(self) -> Self:
        if self.base_model and self.network:
            raise ValueError("give base_model or network, not both")
        if self.replaces and (self.network or not self.keep_classes):
            raise ValueError("replaces needs a base model, and keep_classes")
        return self


class JobProgress(BaseModel):
    step: int
    epoch: float
    share_done: float
    elapsed_s: float = Field(description="The time that it has really trained.")
    waited_s: float = Field(0, description="The time that it has lost to other work.")
    remaining_s: float = Field(description="By the clock.")
    losses: dict[str, float]
    map50: float | None = Field(description="At the steps that validated.")


class JobProgressList(BaseModel):
    progress: list[JobProgress]
    next: str = Field(description="Give it as `after` for what is reported later.")


class JobInfo(BaseModel):
    id: str
    state: JobState
    stage: JobStage | None
    reason: str | None
    request: JobSpec
    progress: JobProgress | None
    is_starved: bool = Field(False, description="It gets under half the processor time it needs.")
    warnings: list[str] = []
    model: ModelVersion | None = Field(description="Once it has succeeded.")
    scores: dict[str, Any] | None = Field(
        description="The new model's, and under `base` its base's."
    )
    created_at: datetime
    updated_at: datetime


class JobList(Page):
    jobs: list[JobInfo]
