"""Runs the pipeline on a survey's files, in this process."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

from skyspot.pipeline.allowance import Cost, MemoryBudget, detection_cost
from skyspot.pipeline.frame import Frame, frame_from_file
from skyspot.pipeline.parameters import VideoParameters
from skyspot.pipeline.result import FrameResult, Outcome
from skyspot.pipeline.steps import detect_and_locate
from skyspot.pipeline.track import Tracks
from skyspot.schemas import Output, OutputInfo
from skyspot.streams.outputs.delivery import drained
from skyspot.streams.outputs.fan_out import Outputs
from skyspot.surveys.engines import OnProgress, stream_name, with_warning
from skyspot.surveys.threads import in_order
from skyspot.video.decoding import file_frames
from skyspot.video.frames import VideoFrame
from skyspot.video.sources import SourcePolicy
from skyspot_model import Detector, InputError, Pixels, Prediction


class LocalEngine:
    def __init__(
        self,
        detector: Detector,
        parameters: VideoParameters,
        outputs: Sequence[Output],
        policy: SourcePolicy,
    ) -> None:
        self.card, self._fps, self._regions = detector.card, parameters.fps, parameters.regions
        self.concurrency = detector.best_concurrency
        self._budget = MemoryBudget(detector.images_at_once)
        self._detector, self._query = detector, parameters.query()
        self._query.options.class_ids(detector.card)
        self._outputs, self._policy = outputs, policy
        self.deliveries: list[tuple[Path, OutputInfo]] = []

    def photo(self, path: Path) -> FrameResult:
        def load() -> Frame:
            return frame_from_file(path.read_bytes())

        with self._budget.holding_loaded(path.stat().st_size, load, self._cost) as frame:
            return detect_and_locate(self._detector, frame, self._query)

    def window(self, pixels: Pixels) -> Prediction:
        return self._detector.detect(pixels, self._query.options)

    def video(
        self, path: Path, telemetry: Path | None, on_progress: OnProgress
    ) -> Iterator[Outcome]:
        outputs = Outputs(self._outputs, self._policy, uuid4().hex, stream_name(path))
        try:
            for result, frame in self._followed(path, telemetry):
                if isinstance(result, FrameResult):
                    outputs.send(frame, result)
                on_progress(frame.share_done)
                yield with_warning(result, frame.recorded.warning)
            drained(outputs.infos)
        except InputError:  # the frames before the fault still have their messages sent
            drained(outputs.infos)
            raise
        finally:
            outputs.stop()
            self.deliveries += [(path, output) for output in outputs.infos()]

    def _followed(self, path: Path, telemetry: Path | None) -> Iterator[tuple[Outcome, VideoFrame]]:
        tracks = Tracks()
        tracks.set_regions(self._regions)
        with closing(file_frames(path, fps=self._fps, telemetry=telemetry)) as frames:
            for result, frame in in_order(self._video_frame, frames, self.concurrency):
                assert frame.number is not None
                yield tracks.follow(result, frame.number, frame.time_s), frame

    def _video_frame(self, video_frame: VideoFrame) -> tuple[FrameResult, VideoFrame]:
        frame = video_frame.as_frame()
        with self._budget.holding(self._cost(frame), is_live=True):
            query = replace(video_frame.posed(self._query), for_tracking=True)
            return detect_and_locate(self._detector, frame, query), video_frame

    def _cost(self, frame: Frame) -> Cost:
        card, concurrency = self._detector.card, self._detector.runtime.concurrency
        return detection_cost(frame.image, frame.size_wh, self._query.options, card, concurrency)
