"""Works through a stored survey: has its waiting files detected, matches them, and merges.

Each step ends in a transaction, so after a crash the next turn repeats only what was under way.
"""

import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import orjson

from skyspot.errors import NotFoundError, ProcessingError, TooLargeError
from skyspot.pipeline.allowance import Cost, MemoryBudget
from skyspot.pipeline.frame import Frame, frame_from_file, frame_from_message
from skyspot.pipeline.json_form import to_json
from skyspot.pipeline.parameters import DetectParameters
from skyspot.pipeline.query import Query
from skyspot.pipeline.result import FrameResult
from skyspot.schemas import ImageSize, SurveyPhoto
from skyspot.store.sqlite import transaction
from skyspot.store.survey_index import (
    FULL_OF_DETECTIONS,
    MOST_DETECTIONS,
    Cutout,
    StoredFile,
    SurveyIndex,
    SurveyRecord,
)
from skyspot.store.survey_objects import Merged
from skyspot.surveys.caveats import caveats_of, summed_up
from skyspot.surveys.close_ups import close_ups_of
from skyspot.surveys.formats import as_geojson
from skyspot.surveys.geometry import Geometry, Measurement, measure
from skyspot.surveys.merge import Still, map_survey
from skyspot.surveys.mosaics import detect_mosaic, is_geotiff
from skyspot.surveys.pixels import photo_pixels
from skyspot.surveys.results import aligned_row, as_detected
from skyspot.surveys.threads import Interrupted, in_order
from skyspot.system.requests import report_bug
from skyspot.v1 import detection_pb2 as pb
from skyspot_model import InputError, ModelCard, Pixels, Pose

_TURN_S = 60
_POLL_S = 0.1
_FILES_PER_THREAD = 8
# A merge covers the whole survey, so merges grow rarer with it, and take a fixed share of the time.
_PAUSE_PER_MERGE_TIME = 4
_FIRST_PAUSE_PER_FILE_S = 0.02
_COPIES_IN_FLIGHT = 3

_one_mosaic = threading.Lock()


class _Examined(NamedTuple):
    result: FrameResult
    measurement: Measurement
    close_ups: dict[Cutout, bytes]


class SurveyTurn:
    def __init__(
        self,
        record: SurveyRecord,
        index: SurveyIndex,
        detect: Callable[[Frame, Query], FrameResult],
        budget: MemoryBudget,
        max_image_bytes: int,
    ) -> None:
        self._index, self._detect, self._budget = index, detect, budget
        self._max_image_bytes = max_image_bytes
        self._record, self._edits = record, index.objects.revision().edits
        self._card = ModelCard.from_json(record.card)
        self._query = DetectParameters(**record.parameters).query()
        self._geometry = Geometry(index.db)
        done = self._geometry.keep_only([str(file.id) for file in index.files("done")])
        self._merge_at = time.monotonic() + _FIRST_PAUSE_PER_FILE_S * len(done)

    def run(self, threads: int, stop: threading.Event) -> None:
        """Until the survey is done, or it is time to let another one in."""
        ends_at = time.monotonic() + _TURN_S
        while not stop.is_set():
            waiting = self._index.files("waiting")[: _FILES_PER_THREAD * threads]
            self._check_unedited()
            if waiting:
                if time.monotonic() > ends_at:
                    return
                outcomes = in_order(self._examine, waiting, threads)
                for file, outcome in zip(waiting, outcomes, strict=True):
                    if stop.is_set():  # it may have failed only for that
                        return
                    self._keep(file, outcome)
                    self._merge_if_due()
            elif self._is_merged():
                return
            else:
                stop.wait(_POLL_S)
                self._merge_if_due()

    def _check_unedited(self) -> None:
        """After an edit, the next turn starts afresh."""
        index = self._index
        if index.objects.revision().edits != self._edits or index.record() != self._record:
            raise Interrupted

    def _examine(self, file: StoredFile) -> _Examined | str:
        """Or why it failed."""
        try:
            pose = replace(self._query.pose, **file.pose)
            if is_geotiff(file.path):
                result, close_ups = self._mosaic(file), {}
            else:
                result = self._photo(file, pose)
                # Cut now, or a list of objects would decode a photo for each of its rows.
                with photo_pixels(file.path, self._budget) as pixels:
                    close_ups = close_ups_of(pixels, [each.xyxy for each in result])
            measurement = measure(str(file.id), file.path, self._card, pose, self._budget)
            return _Examined(result, measurement, close_ups)
        except (InputError, NotFoundError, ProcessingError, TooLargeError) as error:
            return str(error).replace(file.path.name, file.name)
        except OSError as error:
            return f"The stored file cannot be read ({error.strerror}). Send it again."
        except Interrupted:
            raise
        except Exception:  # or this one file would hold up the rest for ever
            return str(report_bug())

    def _photo(self, file: StoredFile, pose: Pose) -> FrameResult:
        if (size := file.path.stat().st_size) > self._max_image_bytes:
            raise TooLargeError(
                f"The TIFF is over {self._max_image_bytes / 2**20:g} MB, and does not say where on "
                "Earth it is. Export it as a GeoTIFF, or send a smaller one."
            )
        with self._budget.holding(Cost(peak_bytes=_COPIES_IN_FLIGHT * size)):
            frame = frame_from_file(file.path.read_bytes())
            return self._detect(frame, replace(self._query, pose=pose))

    def _mosaic(self, file: StoredFile) -> FrameResult:
        def in_window(pixels: Pixels) -> FrameResult:
            height, width = pixels.shape[:2]
            image = pb.Image(raw={"width": width, "height": height, "format": "PIXEL_FORMAT_RGB"})
            image.raw.data = pixels.tobytes()
            return self._detect(frame_from_message(image), replace(self._query, pose=Pose()))

        with _one_mosaic:
            return detect_mosaic(file.path, self._card, in_window)

    def _keep(self, file: StoredFile, outcome: _Examined | str) -> None:
        index = self._index
        if isinstance(outcome, str):
            index.describe(file.id, SurveyPhoto(name=file.name, state="failed", error=outcome))
            return
        result, measurement, close_ups = outcome
        if index.count_detections() + len(result.detections) > MOST_DETECTIONS:
            self._keep(file, FULL_OF_DETECTIONS)
            return
        self._geometry.add(measurement)
        photo = SurveyPhoto(
            name=file.name,
            state="done",
            image=ImageSize(width=result.size_wh[0], height=result.size_wh[1]),
            detections=len(result.detections),
        )
        with transaction(index.db):
            self._check_unedited()
            index.finish(file.id, photo, orjson.dumps(to_json(result)))
            index.keep_cutouts(file.path, close_ups)

    def _is_merged(self) -> bool:
        return self._index.count_files()["done"] == self._index.objects.merged_files()

    def _merge_if_due(self) -> None:
        if (started_at := time.monotonic()) >= self._merge_at and not self._is_merged():
            self._merge()
            ended_at = time.monotonic()
            self._merge_at = ended_at + _PAUSE_PER_MERGE_TIME * (ended_at - started_at)

    def _merge(self) -> None:
        stills: dict[str, Still] = {}
        for stored in self._index.results():
            stills[str(stored.file_id)] = stored.name, as_detected(stored)
        mapped = map_survey(stills, self._geometry, self._card)
        merged = [
            Merged(
                mapped.describe(found, 0),
                [f"{each.file}:{each.index}" for each in found.sightings],
                bool(found.doubt),
            )
            for found in mapped.objects
        ]
        caveats = [(name, dict(caveats_of(each)).values()) for name, each in mapped.stills.values()]
        warnings = [*mapped.warnings, *summed_up(caveats)]
        coverage = b"".join(as_geojson(mapped.coverage_features()))
        aligned = [aligned_row(int(key), mapped.stills[key][1]) for key in mapped.moved]
        with transaction(self._index.db):
            self._check_unedited()
            self._index.objects.replace(merged, len(stills), warnings, coverage)
            self._index.replace_aligned(aligned)
            for key, photo in mapped.photos.items():
                self._index.describe(int(key), photo)
