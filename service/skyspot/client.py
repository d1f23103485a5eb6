"""A small typed client for a running skyspot. It installs alone, from client/."""

import json
import math
import os
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

import httpx
from httpx_sse import EventSource
from pydantic import TypeAdapter

from skyspot.schemas import (
    Crossing,
    CrossingList,
    DatasetInfo,
    DatasetList,
    DefaultHistory,
    JobInfo,
    JobList,
    ModelInfo,
    ModelList,
    ObjectList,
    Page,
    PhotoList,
    PromotedModel,
    PromotionCheck,
    Result,
    Review,
    StreamInfo,
    StreamList,
    SurveyInfo,
    SurveyList,
    SurveyObject,
    SurveyPhoto,
    Track,
    TrackList,
)

Json = dict[str, Any]
_Page = TypeVar("_Page", bound=Page)
DEFAULT_SERVER = "http://127.0.0.1:8000"
_BUSY_PATIENCE_S = 60


class ClientError(Exception):
    """The service refused or could not be reached. `status` is that of an HTTP refusal."""

    def __init__(self, detail: str, status: int | None = None) -> None:
        super().__init__(detail)
        self.status = status


class Client:
    """`options` are the REST parameters. One client may be shared by threads."""

    def __init__(self, server: str = DEFAULT_SERVER, key: str | None = None) -> None:
        try:
            url = httpx.URL(server if "://" in server else f"http://{server}")
        except httpx.InvalidURL as error:
            raise ClientError(f"The server's address is not a URL: {error}.") from None
        self._http = httpx.Client(
            base_url=url,
            headers=authorization(key),
            timeout=httpx.Timeout(None, connect=10),  # the service keeps its own deadlines
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self._http.close()

    def detect(self, image: bytes | Path | str, **options: Any) -> Result:
        """Waits its turn, for up to a minute, while the service is busy."""
        return Result.model_validate_json(self.detect_json(image, **options))

    def detect_json(self, image: bytes | Path | str, **options: Any) -> bytes:
        content = image if isinstance(image, bytes) else Path(image).read_bytes()
        give_up_at = time.monotonic() + _BUSY_PATIENCE_S
        while True:
            try:
                return self.request("POST", "/v1/detect", content=content, params=options).content
            except ClientError as error:
                if error.status not in (429, 503) or time.monotonic() > give_up_at:
                    raise
            time.sleep(1)

    def models(self) -> list[ModelInfo]:
        return ModelList.model_validate_json(self.request("GET", "/v1/models").content).models

    def add_stream(
        self, source: str | Path, *, telemetry: Path | None = None, **options: Any
    ) -> StreamInfo:
        """A `str` is a URL, and a `Path` is a video file to upload, perhaps with its subtitles."""
        options = {name: value for name, value in _plain(options).items() if value is not None}
        if not isinstance(source, Path):
            if telemetry:
                raise ClientError("A telemetry file goes only with a video file, not with a URL.")
            answer = self.request("POST", "/v1/streams", json={"url": source} | options)
            return StreamInfo.model_validate_json(answer.content)
        options |= {
            name: json.dumps(options[name]) for name in options.keys() & {"regions", "outputs"}
        }
        if telemetry:
            with telemetry.open("rb") as subtitles, source.open("rb") as video:
                files = {"telemetry": ("telemetry", subtitles), "file": ("file", video)}
                answer = self.request("POST", "/v1/streams", files=files, params=options)
        else:
            answer = self.upload("/v1/streams", _chunks(source), **options)
        return StreamInfo.model_validate_json(answer.content)

    def change_stream(self, stream_id: str, **changes: Any) -> StreamInfo:
        """Its `name`, its `regions` or fields of its pose. None withdraws one."""
        answer = self.request("PATCH", f"/v1/streams/{stream_id}", json=_plain(changes))
        return StreamInfo.model_validate_json(answer.content)

    def stream_tracks(self, stream_id: str) -> list[Track]:
        answer = self.request("GET", f"/v1/streams/{stream_id}/tracks")
        return TrackList.model_validate_json(answer.content).tracks

    def stream_crossings(self, stream_id: str) -> list[Crossing]:
        answer = self.request("GET", f"/v1/streams/{stream_id}/crossings")
        return CrossingList.model_validate_json(answer.content).crossings

    def stream(self, stream_id: str) -> StreamInfo:
        return StreamInfo.model_validate_json(
            self.request("GET", f"/v1/streams/{stream_id}").content
        )

    def streams(self) -> list[StreamInfo]:
        return [item for page in self._pages("/v1/streams", StreamList) for item in page.streams]

    def stream_events(self, stream_id: str, last_event_id: str = "") -> Iterator[tuple[str, Json]]:
        """(kind, content) pairs, until the stream is over."""
        return self._events(f"/v1/streams/{stream_id}/events", last_event_id)

    def stream_results(self, stream_id: str) -> Iterator[Json]:
        with self._following(f"/v1/streams/{stream_id}/results") as response:
            rest = b""
            for chunk in response.iter_bytes():  # iter_lines() would also split at U+2028
                *lines, rest = (rest + chunk).split(b"\n")
                yield from map(json.loads, lines)

    def delete_stream(self, stream_id: str) -> None:
        self.request("DELETE", f"/v1/streams/{stream_id}")

    def add_survey(self, name: str | None = None, **options: Any) -> SurveyInfo:
        answer = self.request("POST", "/v1/surveys", json={"name": name} | options)
        return SurveyInfo.model_validate_json(answer.content)

    def survey(self, survey_id: str) -> SurveyInfo:
        answer = self.request("GET", f"/v1/surveys/{survey_id}")
        return SurveyInfo.model_validate_json(answer.content)

    def surveys(self) -> list[SurveyInfo]:
        return [item for page in self._pages("/v1/surveys", SurveyList) for item in page.surveys]

    def delete_survey(self, survey_id: str) -> None:
        self.request("DELETE", f"/v1/surveys/{survey_id}")

    def add_photo(
        self, survey_id: str, photo: bytes | Path | str, name: str | None = None
    ) -> SurveyPhoto:
        """A photo or a GeoTIFF. It is safe to send again after an error."""
        if isinstance(photo, bytes):
            chunks = iter([photo])
        else:
            chunks, name = _chunks(Path(photo)), name or Path(photo).name
        answer = self.upload(f"/v1/surveys/{survey_id}/photos", chunks, name=name)
        return SurveyPhoto.model_validate_json(answer.content)

    def wait_for_survey(self, survey_id: str, timeout_s: float = math.inf) -> SurveyInfo:
        """Until its objects reflect every photo that has been added."""
        give_up_at = time.monotonic() + timeout_s
        while (survey := self.survey(survey_id)).state != "done":
            if time.monotonic() > give_up_at:
                raise ClientError(f"The survey is not done after {timeout_s:g} s. Wait longer.")
            time.sleep(0.25)
        return survey

    def survey_photos(self, survey_id: str) -> list[SurveyPhoto]:
        answer = self.request("GET", f"/v1/surveys/{survey_id}/photos")
        return PhotoList.model_validate_json(answer.content).photos

    def survey_objects(self, survey_id: str, **filters: Any) -> list[SurveyObject]:
        """All that pass the filters, best first."""
        objects: dict[int, SurveyObject] = {}  # a merge between pages may move one down the list
        after = None
        while True:
            page = ObjectList.model_validate_json(
                self.export_survey(survey_id, "json", **filters, after=after)
            )
            objects |= {found.id: found for found in page.objects}
            if not (after := page.next):
                return list(objects.values())

    def export_survey(self, survey_id: str, format: str, **filters: Any) -> bytes:
        """Its objects as a `geojson`, `csv`, `kml` or `gpx` file."""
        params = {"format": format} | filters
        return self.request("GET", f"/v1/surveys/{survey_id}/objects", params=params).content

    def survey_coverage(self, survey_id: str) -> Json:
        return dict(self.request("GET", f"/v1/surveys/{survey_id}/coverage").json())

    def review(
        self, survey_id: str, object_id: int, review: Review | None, note: str = ""
    ) -> SurveyObject:
        path = f"/v1/surveys/{survey_id}/objects/{object_id}/review"
        answer = self.request("PUT", path, json={"review": review, "note": note})
        return SurveyObject.model_validate_json(answer.content)

    def add_dataset(self, archive: Path | Iterable[bytes], **options: Any) -> DatasetInfo:
        chunks = _chunks(archive) if isinstance(archive, Path) else archive
        answer = self.upload("/v1/admin/datasets", chunks, **options)
        return DatasetInfo.model_validate_json(answer.content)

    def datasets(self) -> list[DatasetInfo]:
        pages = self._pages("/v1/admin/datasets", DatasetList)
        return [dataset for page in pages for dataset in page.datasets]

    def add_reviews(self, survey_id: str, name: str | None = None) -> DatasetInfo:
        """Makes a dataset of a survey's accepted and rejected objects."""
        return self.add_dataset([], survey=survey_id, name=name)

    def delete_dataset(self, dataset_id: str, *, force: bool = False) -> None:
        self.request("DELETE", f"/v1/admin/datasets/{dataset_id}", params={"force": force})

    def submit_job(self, dataset: str, **fields: Any) -> JobInfo:
        answer = self.request("POST", "/v1/admin/jobs", json={"dataset": dataset} | fields)
        return JobInfo.model_validate_json(answer.content)

    def job(self, job_id: str) -> JobInfo:
        return JobInfo.model_validate_json(self.request("GET", f"/v1/admin/jobs/{job_id}").content)

    def jobs(self) -> list[JobInfo]:
        return [job for page in self._pages("/v1/admin/jobs", JobList) for job in page.jobs]

    def delete_job(self, job_id: str) -> None:
        self.request("DELETE", f"/v1/admin/jobs/{job_id}")

    def job_events(self, job_id: str) -> Iterator[tuple[str, Json]]:
        return self._events(f"/v1/admin/jobs/{job_id}/events", "")

    def check_promotion(
        self, name: str, version: str, *, dataset: str | None = None
    ) -> PromotionCheck:
        """`dataset` is the id of one to compare it with the default on."""
        path = f"/v1/admin/models/{name}/{version}/check"
        answer = self.request("GET", path, params={"dataset": dataset})
        return PromotionCheck.model_validate_json(answer.content)

    def promote(
        self, name: str, version: str, *, force: bool = False, dataset: str | None = None
    ) -> PromotedModel:
        """Without `force`, a model that its check objects to is refused."""
        options = {"force": force, "dataset": dataset}
        body = {"version": version} | {key: value for key, value in options.items() if value}
        answer = self.request("POST", f"/v1/admin/models/{name}/promote", json=body)
        return PromotedModel.model_validate_json(answer.content)

    def roll_back(self) -> ModelInfo:
        answer = self.request("POST", "/v1/admin/models/rollback")
        return ModelInfo.model_validate_json(answer.content)

    def default_history(self) -> DefaultHistory:
        answer = self.request("GET", "/v1/admin/models/history")
        return DefaultHistory.model_validate_json(answer.content)

    def delete_model(self, name: str, version: str, *, force: bool = False) -> None:
        self.request("DELETE", f"/v1/admin/models/{name}/{version}", params={"force": force})

    def upload(self, path: str, chunks: Iterable[bytes], **options: Any) -> httpx.Response:
        return self.request("POST", path, content=chunks, params=options)

    def request(
        self, method: str, path: str, *, stream: bool = False, **parts: Any
    ) -> httpx.Response:
        """For any route. A problem is raised as `ClientError`."""
        if "params" in parts:
            parts["params"] = {k: v for k, v in parts["params"].items() if v is not None}
        with self._reaching():
            response = self._http.send(
                self._http.build_request(method, path, **parts), stream=stream
            )
            if response.is_success:
                return response
            response.read()
        is_problem = "problem+json" in response.headers.get("content-type", "")
        detail = response.json()["detail"] if is_problem else f"HTTP {response.status_code}."
        raise ClientError(detail, response.status_code)

    def _pages(self, path: str, schema: type[_Page]) -> list[_Page]:
        """Oldest first, though the service starts with the newest."""
        pages: list[_Page] = []
        while not pages or pages[-1].next:
            answer = self.request("GET", path, params={"after": pages[-1].next if pages else None})
            pages.append(schema.model_validate_json(answer.content))
        return pages[::-1]

    def _events(self, path: str, last_event_id: str) -> Iterator[tuple[str, Json]]:
        with self._following(path, {"Last-Event-ID": last_event_id}) as response:
            for event in EventSource(response).iter_sse():
                if event.data:  # a keep-alive comes as an empty event
                    yield event.event, event.json()

    @contextmanager
    def _following(
        self, path: str, headers: dict[str, str] | None = None
    ) -> Iterator[httpx.Response]:
        response = self.request("GET", path, stream=True, headers=headers)
        with closing(response), self._reaching():
            yield response

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except httpx.TransportError as error:
            server = self._http.base_url.netloc.decode()
            raise ClientError(f"skyspot at {server} cannot be reached: {error}") from error


def authorization(key: str | None) -> dict[str, str]:
    key = key or os.environ.get("SKYSPOT_API_KEY")
    return {"authorization": f"Bearer {key}"} if key else {}


def _plain(options: Json) -> Json:
    """With any of `schemas`' models in it as JSON values."""
    plain: Json = TypeAdapter(Json).dump_python(options, mode="json")
    return plain


def _chunks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from iter(lambda: file.read(1 << 20), b"")
