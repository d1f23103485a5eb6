"""Where a survey's files are detected: by a running service, or by `local` in this process."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Protocol

import orjson

from skyspot.client import Client, ClientError
from skyspot.pipeline.json_form import Json, from_json
from skyspot.pipeline.parameters import DetectParameters, VideoParameters
from skyspot.pipeline.result import FrameResult, Outcome
from skyspot.schemas import ModelInfo, Output, OutputInfo, StreamInfo
from skyspot.streams.outputs.delivery import drained
from skyspot.system.text import one_line
from skyspot_model import InputError, ModelCard, Pixels, Pose, Prediction

_WINDOW_QUALITY = 95
_USUAL_LONG_SIDE_PX = 1360

OnProgress = Callable[[float | None], None]
"""Takes the share of a video that is done, or None if the video does not state its length."""


class Engine(Protocol):
    """Its methods raise `InputError` for a fault of the file, after any frames before it."""

    card: ModelCard
    concurrency: int
    deliveries: list[tuple[Path, OutputInfo]]
    """What became of each output of each video so far."""

    def photo(self, path: Path) -> Outcome: ...

    def window(self, pixels: Pixels) -> Prediction | FrameResult:
        """Of a GeoTIFF, to which no pose applies."""

    def video(
        self, path: Path, telemetry: Path | None, on_progress: OnProgress
    ) -> Iterator[Outcome]: ...


class ServerEngine:
    concurrency = 8

    def __init__(
        self, client: Client, parameters: VideoParameters, outputs: Sequence[Output] = ()
    ) -> None:
        asked = parameters.model
        models = sorted(client.models(), key=lambda model: not model.is_default)
        model = next((m for m in models if asked in (None, m.name, f"{m.name}:{m.version}")), None)
        if model is None:
            raise InputError(f"The server has no model {asked!r}. See its /v1/models.")
        self.card, self._client = _card_of(model), client
        self._outputs = [output.model_dump() for output in outputs]
        self.deliveries: list[tuple[Path, OutputInfo]] = []
        parameters.query().options.class_ids(self.card)  # or each file would be refused in turn
        # Pinned, so that a promotion meanwhile does not mix two models' results.
        pinned = {"model": self.card.reference}
        self._video_options: Json = parameters.model_dump(exclude_defaults=True) | pinned
        self._options = {
            k: v for k, v in self._video_options.items() if k in DetectParameters.model_fields
        }

    def photo(self, path: Path) -> Outcome:
        return self._detect(path, self._options)

    def window(self, pixels: Pixels) -> FrameResult:
        from skyspot_model import encode_jpeg

        no_pose = dict.fromkeys(vars(Pose()))
        return self._detect(encode_jpeg(pixels, _WINDOW_QUALITY), self._options | no_pose)

    def video(
        self, path: Path, telemetry: Path | None, on_progress: OnProgress
    ) -> Iterator[Outcome]:
        options = self._video_options | {
            "name": stream_name(path),
            "outputs": self._outputs or None,
        }
        with _blaming_the_file():
            stream = self._client.add_stream(path, telemetry=telemetry, **options)
        try:
            while stream.state not in ("ended", "failed"):
                time.sleep(0.25)
                stream = self._client.stream(stream.id)
                on_progress(stream.progress)
            self.deliveries += [(path, output) for output in self._drained(stream)]
            warning = stream.telemetry.warning if stream.telemetry else None
            for row in self._client.stream_results(stream.id):
                yield with_warning(from_json(row), warning)
            if stream.state == "failed":
                raise InputError(stream.reason)
        finally:
            self._client.delete_stream(stream.id)

    def _drained(self, stream: StreamInfo) -> list[OutputInfo]:
        """Deleting the stream at once would lose what waits to be sent."""
        if not stream.outputs:
            return []
        return drained(lambda: self._client.stream(stream.id).outputs)

    def _detect(self, image: Path | bytes, options: Json) -> FrameResult:
        with _blaming_the_file():
            result = from_json(orjson.loads(self._client.detect_json(image, **options)))
        assert isinstance(result, FrameResult)
        return result


def stream_name(path: Path) -> str:
    """What a video's outputs call it."""
    return one_line(path.name)[:255]


def with_warning(outcome: Outcome, warning: str | None) -> Outcome:
    """For what is wrong with a video's telemetry, which is no part of a frame's own result."""
    if not (warning and isinstance(outcome, FrameResult)):
        return outcome
    return replace(outcome, warnings=(*outcome.warnings, warning))


def _card_of(model: ModelInfo) -> ModelCard:
    """As much of it as cutting windows and merging sightings need."""
    return ModelCard(
        name=model.name,
        version=model.version,
        network=model.network,
        classes=tuple(model.classes),
        groups={name: tuple(members) for name, members in model.groups.items()},
        lengths_m=model.lengths_m,
        long_side_px=model.long_side_px or _USUAL_LONG_SIDE_PX,
        min_score=model.min_score,
        licence=model.licence,
    )


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    """Other refusals, such as a wrong key, would befall every file, and stop the survey."""
    try:
        yield
    except ClientError as error:
        if error.status in (413, 415, 422, 500, 504):
            raise InputError(str(error)) from error
        raise
