"""Counts, crossings, steadiness of lines and cost, with the default model on real pictures.

PYTHONPATH=. python benchmarks/tracking/video.py [junction] [restarts] [drift] [still]
"""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

import cv2
import numpy as np
from restarts import differences, results_through_restarts
from sequences import DATA

from skyspot.pipeline.locate import locate
from skyspot.pipeline.result import FrameResult, Progress
from skyspot.pipeline.track import Tracks
from skyspot.schemas import Crossing, Regions
from skyspot.video.decoding import file_frames
from skyspot_model.arrays import Pixels
from skyspot_model.boxes import as_boxes
from skyspot_model.geo.camera import Camera
from skyspot_model.geo.pose import Pose
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.options import DetectOptions
from skyspot_model.tracking.extraction import extract_cues

_JUNCTION = DATA / "video" / "junction_960x540.mp4"
_LINE = Regions(lines={"middle": ((380, 270), (600, 270))})
_LABELLED_S = 140 / 30
_NOISY_FRAMES = 60


class Pipeline:
    def __init__(self) -> None:
        self._detector = Detector.open()
        self.spent_s: Counter[str] = Counter()

    def result(self, pixels: Pixels) -> FrameResult:
        started_s = time.process_time()
        found = self._detector.detect(pixels)
        result = locate(found, DetectOptions(), self._detector.card, Camera(Pose(), found.size_wh))
        detected_s = time.process_time()
        cues = extract_cues(pixels, result.detections.xyxy, result.size_wh)
        self.spent_s.update(detection=detected_s - started_s, cues=time.process_time() - detected_s)
        return replace(result, cues=cues)


def followed(
    frames: Iterable[tuple[float, FrameResult]], regions: Regions | None, *, restarts: bool = False
) -> Iterator[Progress]:
    tracks = Tracks()
    tracks.set_regions(regions)
    for frame_id, (time_s, result) in enumerate(frames):
        tracks = Tracks.from_bytes(tracks.to_bytes()) if restarts else tracks
        yield tracks.follow(result, frame_id, time_s).progress


def cars_crossed(crossings: Iterable[Crossing]) -> dict[str, int]:
    labelled = (c for c in crossings if c.label == "car" and c.time_s <= _LABELLED_S)
    return dict(Counter(crossing.direction for crossing in labelled))


def print_restarts() -> None:
    """The junction as an upload to a real service. It takes two minutes of one core."""
    for fps, unbroken, broken in results_through_restarts(_JUNCTION, _LINE, (6, None)):
        for name, run in ("unbroken", unbroken), ("restarted", broken):
            print(f"{fps=}, {name} at {run.breaks}:", run.counts, cars_crossed(run.crossings))
        for part in "frames", "tracks", "crossings":
            found = list(differences(getattr(unbroken, part), getattr(broken, part)))
            print(f"  {len(found)} values of the {part} differ", *found[:8], sep="\n    ")


def print_junction(pipeline: Pipeline) -> None:
    frames = [(frame.time_s, pipeline.result(frame.as_rgb())) for frame in file_frames(_JUNCTION)]
    for stride, restarts in (
        (1, False),
        (5, False),
        (5, True),
        *((n, False) for n in (10, 15, 20, 30)),
    ):
        progresses = list(followed(frames[::stride], _LINE, restarts=restarts))
        crossed = cars_crossed(crossing for p in progresses for crossing in p.crossings)
        print(f"1 in {stride}, {restarts=}:", progresses[-1].counts, "cars crossed", crossed)
    for name, has_cues in ("tracking with cues", True), ("tracking without", False):
        given = [(t, result if has_cues else replace(result, cues=None)) for t, result in frames]
        started_s = time.process_time()
        list(followed(given, None))
        pipeline.spent_s[name] = time.process_time() - started_s
    print({name: f"{1e3 * s / len(frames):.1f} ms" for name, s in pipeline.spent_s.items()})


def print_still_scene(pipeline: Pipeline, noise: float, fps: int = 6) -> None:
    """Ten minutes of frames drawn from a few noisy copies of one, with none from 30 to 50 s."""
    random, pixels = np.random.default_rng(0), next(file_frames(_JUNCTION)).as_rgb()
    results = [
        pipeline.result(random.normal(pixels, noise).clip(0, 255).astype(np.uint8))
        for _ in range(_NOISY_FRAMES)
    ]
    times_s = [n / fps for n in range(600 * fps + 1) if not 30 < n / fps < 50]
    frames = ((time_s, results[random.integers(len(results))]) for time_s in times_s)
    totals = {p.capture_time_s: sum(p.counts.values()) for p in followed(frames, None)}
    boxes = np.mean([len(result.detections) for result in results])
    print(f"Noise {noise}: {boxes:.0f} boxes a frame count {totals[10]}, and at last {totals[600]}")


def print_drift(pipeline: Pipeline, size_wh: tuple[int, int], steps: int = 60) -> None:
    """A photo drifts by a fifth of the frame, turns by 90° and grows by 15%."""
    photo = cv2.imread(str(DATA / "4k" / "00003.jpg"), cv2.IMREAD_COLOR_RGB)
    photo = cv2.resize(photo, np.multiply(size_wh, 2), interpolation=cv2.INTER_AREA)
    nothing = replace(pipeline.result(np.zeros((64, 64, 3), np.uint8)), size_wh=size_wh)
    line = np.array([(0.35, 0.5), (0.65, 0.5)]) * size_wh
    frames, truths = [], []
    for share in np.linspace(0, 1, steps):
        warp = cv2.getRotationMatrix2D(size_wh, 90 * share, 1 + 0.15 * share)
        warp[:, 2] += np.array([0.2 * share - 0.5, -0.5]) * size_wh
        cues = extract_cues(cv2.warpAffine(photo, warp, size_wh), as_boxes([]), size_wh)
        frames.append((10 * share, replace(nothing, cues=cues)))
        # OpenCV counts from the first pixel's centre, and boxes and lines from its corner.
        truths.append((line + np.divide(size_wh, 2) - 0.5) @ warp[:, :2].T + warp[:, 2] + 0.5)
    progresses = followed(frames, Regions(lines={"line": line.tolist()}))
    errors = np.subtract([p.regions.lines["line"].points for p in progresses], truths)
    print(f"At {size_wh} a line is at most {np.linalg.norm(errors, axis=2).max():.1f} px off")


if __name__ == "__main__":
    cv2.setNumThreads(0)
    trials, shared = sys.argv[1:] or ("junction", "restarts", "drift", "still"), Pipeline()
    if "junction" in trials:
        print_junction(shared)
    if "restarts" in trials:
        print_restarts()
    if "drift" in trials:
        for size in (960, 540), (1920, 1080):
            print_drift(shared, size)
    if "still" in trials:
        print_still_scene(shared, noise=4)
