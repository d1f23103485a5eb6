"""Takes in surveys' files, and reads out their objects. The ingest role does the work between."""

import asyncio
import hashlib
from collections.abc import AsyncIterable, AsyncIterator, Iterator, Sequence
from pathlib import Path
from typing import Any

from skyspot.errors import TooLargeError
from skyspot.gateway.survey_pictures import SurveyPictures
from skyspot.gateway.uploads import save_upload
from skyspot.pipeline.catalog import LiveCatalog
from skyspot.pipeline.parameters import DetectParameters
from skyspot.schemas import (
    ImageSize,
    ModelVersion,
    ObjectList,
    ObjectReview,
    PhotoList,
    ReviewRequest,
    SurveyInfo,
    SurveyList,
    SurveyObject,
    SurveyPhoto,
)
from skyspot.store.records import now
from skyspot.store.sqlite import transaction
from skyspot.store.survey_index import PoseFields, SurveyRecord
from skyspot.store.survey_objects import ObjectFilter
from skyspot.store.surveys import Survey, SurveyStore
from skyspot.surveys.files import TIFF_SIGNATURES
from skyspot.surveys.results import as_served
from skyspot.system.names import new_id
from skyspot.system.settings import Settings
from skyspot_model import DetectOptions, ModelCard, Pose, read_header


class Surveys:
    """Its plain methods read files, so call them off the event loop."""

    def __init__(self, settings: Settings, store: SurveyStore, models: LiveCatalog) -> None:
        self._settings, self._store, self._models = settings, store, models
        self.pictures = SurveyPictures(store)

    def create(self, name: str | None, parameters: DetectParameters) -> SurveyInfo:
        survey_id = new_id()
        record = SurveyRecord(name=name or survey_id, created_at=now(), **self._pinned(parameters))
        self._store.create(survey_id, record)
        return self.get(survey_id)

    def change(self, survey_id: str, name: str | None, changes: dict[str, Any]) -> SurveyInfo:
        """Of its parameters. A field that they give replaces what single photos were given."""
        given = {field for field, value in changes.items() if value is not None}
        with self._store.opened(survey_id) as index, transaction(index.db):
            record = index.record()
            update: dict[str, Any] = {"name": name or record.name}
            if changes:
                update |= self._pinned(DetectParameters(**record.parameters | changes))
                is_changed = update["parameters"] != record.parameters
                poses = {
                    photo.name: {k: v for k, v in photo.pose.items() if k not in given}
                    for photo in index.photos()
                    if is_changed or photo.pose.keys() & given
                }
                if poses:
                    index.detect_again(poses)
            index.change_record(record.model_copy(update=update))
        return self.get(survey_id)

    def get(self, survey_id: str) -> SurveyInfo:
        return self._info(self._store.get(survey_id))

    def page(self, limit: int, after: str | None) -> SurveyList:
        page = self._store.index.page(limit, after)
        infos = self._store.folders.each(self.get, (survey.id for survey in page.items))
        return SurveyList(surveys=list(infos), next=page.next)

    def delete(self, survey_id: str) -> None:
        self._store.folders.delete(survey_id)

    async def add_photo(
        self, survey_id: str, name: str | None, chunks: AsyncIterable[bytes], *, may_rename: bool
    ) -> SurveyPhoto:
        await asyncio.to_thread(self._admit, survey_id, name)
        with self._store.folders.draft() as draft:
            await save_upload(self._bounded(chunks), draft / "upload")
            upload = draft / "upload"
            return await asyncio.to_thread(self._keep, survey_id, name, upload, may_rename)

    def detect_again(self, survey_id: str, names: Sequence[str], pose: PoseFields | None) -> None:
        """Without a pose, each photo keeps the one that it was given."""
        Pose(**pose or {})  # checks the ranges
        with self._store.opened(survey_id) as index, transaction(index.db):
            index.detect_again({n: index.photo(n).pose if pose is None else pose for n in names})

    def remove_photo(self, survey_id: str, name: str) -> None:
        with self._store.opened(survey_id) as index:
            index.remove(name)

    def results(self, survey_id: str, name: str | None) -> Iterator[bytes]:
        """As JSON. They are read at once, as a slow reader would keep the survey locked."""
        with self._store.opened(survey_id) as index, transaction(index.db, for_writing=False):
            if name is not None:
                index.photo(name)
            rows = [(each, index.objects.seen_in(each.file_id)) for each in index.results(name)]
        return as_served(rows)

    def photos(self, survey_id: str) -> PhotoList:
        with self._store.opened(survey_id) as index:
            return PhotoList(photos=index.photos())

    def photo_path(self, survey_id: str, name: str) -> Path:
        with self._store.opened(survey_id) as index:
            return index.path_of(name)

    def objects(
        self, survey_id: str, wanted: ObjectFilter, limit: int | None, after: str | None
    ) -> ObjectList:
        if wanted.classes:  # a misspelt class must not look like an empty search
            card = ModelCard.from_json(self._store.get(survey_id).record.card)
            DetectOptions(classes=tuple(wanted.classes)).class_ids(card)
        with self._store.opened(survey_id) as index:
            return index.objects.page(wanted, limit, after)

    def find_object(self, survey_id: str, object_id: int) -> SurveyObject:
        with self._store.opened(survey_id) as index:
            return index.objects.get(object_id)

    def overview(self, survey_id: str) -> bytes:
        with self._store.opened(survey_id) as index:
            return index.objects.overview()

    def reviews(self, survey_id: str) -> dict[int, ObjectReview]:
        with self._store.opened(survey_id) as index:
            return index.objects.reviews()

    def coverage(self, survey_id: str) -> bytes:
        with self._store.opened(survey_id) as index:
            return index.objects.coverage()

    def review(self, survey_id: str, object_id: int, request: ReviewRequest) -> SurveyObject:
        with self._store.opened(survey_id) as index:
            return index.objects.review(object_id, request)

    def _pinned(self, parameters: DetectParameters) -> dict[str, Any]:
        """A record's `parameters` and `card`."""
        card = self._models.card_for(parameters.query())
        options = parameters.model_dump(include=set(DetectParameters.model_fields))
        return {"parameters": options | {"model": card.reference}, "card": card.to_json()}

    def _admit(self, survey_id: str, name: str | None) -> None:
        self._models.find(self._store.get(survey_id).record.parameters["model"])
        with self._store.opened(survey_id) as index:
            index.check_room(name, self._settings.max_survey_files)

    async def _bounded(self, chunks: AsyncIterable[bytes]) -> AsyncIterator[bytes]:
        """Only a TIFF, which may be an orthomosaic, can be larger than a photo."""
        head, size = b"", 0
        async for chunk in chunks:
            head, size = head + chunk[: 4 - len(head)], size + len(chunk)
            if size > self._settings.max_image_bytes and head not in TIFF_SIGNATURES:
                raise TooLargeError(
                    f"The photo is over the limit of {self._settings.max_image_mb:g} MB. "
                    "Send a smaller one, or a GeoTIFF."
                )
            yield chunk

    def _keep(
        self, survey_id: str, name: str | None, upload: Path, may_rename: bool
    ) -> SurveyPhoto:
        image = None
        with upload.open("rb") as file:
            if file.read(4) not in TIFF_SIGNATURES:
                width, height = read_header(upload.read_bytes()).size_wh
                image = ImageSize(width=width, height=height)
            file.seek(0)
            sha256 = hashlib.file_digest(file, "sha256").hexdigest()
        photo = SurveyPhoto(name=name or sha256[:12], state="waiting", image=image)
        most_files = self._settings.max_survey_files
        with self._store.opened(survey_id) as index:
            return index.add(photo, upload, sha256, most_files, may_rename=may_rename)

    def _info(self, survey: Survey) -> SurveyInfo:
        name, _, version = survey.record.parameters["model"].rpartition(":")
        card = ModelCard.from_json(survey.record.card)
        parameters = DetectParameters(**survey.record.parameters)
        with self._store.opened(survey.id) as index:
            return SurveyInfo(
                id=survey.id,
                name=survey.record.name,
                model=ModelVersion(name=name, version=version),
                state="done" if survey.is_done else "working",
                photos=sum(survey.files.values()),
                waiting=survey.files["waiting"],
                failed=survey.files["failed"],
                counts=index.objects.counts(),
                warnings=index.objects.warnings(),
                parameters=parameters.model_dump(exclude_defaults=True),
                classes=card.classes,
                groups=card.groups,
                model_min_score=card.min_score,
                revision=index.objects.revision(),
                created_at=survey.record.created_at,
            )
