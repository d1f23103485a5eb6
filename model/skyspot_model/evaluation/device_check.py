"""Checks a device's answers against the CPU's in float32, and times it beside eager PyTorch."""

import itertools
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

import numpy as np

from skyspot_model.arrays import Pixels
from skyspot_model.artifacts.folder import Model
from skyspot_model.artifacts.tensors import load_network, load_verifier
from skyspot_model.boxes import ious
from skyspot_model.detections import Detections
from skyspot_model.errors import InputError
from skyspot_model.evaluation.eager import EagerRuntime
from skyspot_model.imaging.decoding import read_image
from skyspot_model.imaging.resampling import resized
from skyspot_model.inference.detector import Detector
from skyspot_model.inference.options import LOWEST_MIN_SCORE, DetectOptions
from skyspot_model.inference.plan import SIDE_MULTIPLE_PX
from skyspot_model.inference.runtimes.torch import TorchRuntime

_SAME_BOX_IOU = 0.75
_MIN_MATCHED_SHARE, _MAX_SCORE_ERROR = 0.98, 0.005

_Work = TypeVar("_Work")


@dataclass(frozen=True, kw_only=True)
class Agreement:
    detections: int
    """Over the threshold, counted on both sides."""
    matched_share: float
    """Of those, with a box of the same class and place on the other side."""
    mean_score_error: float

    @classmethod
    def of(cls, ours: Sequence[Detections], theirs: Sequence[Detections], min_score: float) -> Self:
        """Both should go below `min_score`, so that a detection that is near it has its match."""
        count, errors = 0, []
        for one, other in zip([*ours, *theirs], [*theirs, *ours], strict=True):
            one = one[one.score >= min_score]
            count += len(one)
            if len(other):
                overlap = ious(one.xyxy[:, None], other.xyxy)
                overlap *= one.class_id[:, None] == other.class_id
                error = np.abs(one.score - other.score[overlap.argmax(axis=1)])
                errors += error[overlap.max(axis=1) >= _SAME_BOX_IOU].tolist()
        if not count:
            raise InputError("Nothing was found to compare. Give photos of people or vehicles.")
        return cls(
            detections=count,
            matched_share=len(errors) / count,
            mean_score_error=sum(errors) / max(1, len(errors)),
        )

    @property
    def is_close(self) -> bool:
        return (
            self.matched_share >= _MIN_MATCHED_SHARE and self.mean_score_error <= _MAX_SCORE_ERROR
        )


@dataclass(frozen=True)
class Timing:
    work: str
    served_per_s: float
    eager_per_s: float


def torch_detector(
    model: Model, device: str, kind: type[TorchRuntime | EagerRuntime] = TorchRuntime
) -> Detector:
    """In PyTorch even on a CPU, where `Detector.open` takes OpenVINO."""
    runtime = kind(load_network(model), device, load_verifier(model))
    return Detector.of(model, runtime, partial(torch_detector, device=device, kind=kind))


def agreement(
    model: Model, device: str, photos: Sequence[Path], options: DetectOptions
) -> Agreement:
    """The device gets the photos at once, so that its batches are checked too."""
    min_score = options.min_score or model.card.min_score
    options = replace(options, min_score=max(LOWEST_MIN_SCORE, min_score / 2))

    def detect(detector: Detector, photo: Path) -> Detections:
        return detector.detect(photo.read_bytes(), options).detections

    with (
        closing(torch_detector(model, device)) as served,
        closing(torch_detector(model, "cpu", EagerRuntime)) as reference,
        ThreadPoolExecutor(served.best_concurrency) as callers,
    ):
        found = list(callers.map(partial(detect, served), photos))
        return Agreement.of(found, [detect(reference, photo) for photo in photos], min_score)


def timings(
    model: Model, device: str, photos: Sequence[Path], options: DetectOptions, seconds: float
) -> Iterator[Timing]:
    """Both sides share the steps about the networks: decoding, fusion and the rest."""
    encoded = [photo.read_bytes() for photo in photos]
    long_side = options.size or model.card.long_side_px
    width, height = (s + -s % SIDE_MULTIPLE_PX for s in (long_side, long_side * 9 // 16))
    tile = resized(read_image(photos[0]), (width, height))

    def first_pass(detector: Detector, pixels: Pixels) -> object:
        return detector.first_pass.batcher.submit(pixels, model.card.min_score).result()

    with (
        closing(torch_detector(model, device)) as served,
        closing(torch_detector(model, device, EagerRuntime)) as eager,
    ):
        sides, many = (served, eager), served.best_concurrency
        rates = (_per_second(partial(first_pass, side), [tile], many, seconds) for side in sides)
        yield Timing(f"tiles of {width}×{height}, {many} at once", *rates)
        for callers in (1, many):
            detects = (partial(side.detect, options=options) for side in sides)
            rates = (_per_second(detect, encoded, callers, seconds) for detect in detects)
            yield Timing(f"photos, {callers} at once", *rates)


def _per_second(
    run: Callable[[_Work], object], work: Sequence[_Work], callers: int, seconds: float
) -> float:
    """The second of two equal rounds, as the first prepares kernels for each shape."""

    def keep_calling(first: int, until: float) -> int:
        for count in itertools.count(1):
            run(work[(first + count) % len(work)])
            if time.perf_counter() >= until:
                break
        return count

    with ThreadPoolExecutor(callers) as threads:
        for _ in range(2):
            started = time.perf_counter()
            done = sum(threads.map(partial(keep_calling, until=started + seconds), range(callers)))
        return done / (time.perf_counter() - started)
