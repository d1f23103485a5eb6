"""`Detector`: plan the views, scout, run the first pass, zoom, fuse, refine, verify, postprocess.

Serving, scoring and training all use it. It is safe to call from many threads, and that is how it
is kept busy: one thread decodes while the runtime runs another's tiles.
"""

import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

import numpy as np

from skyspot_model.arrays import Pixels
from skyspot_model.artifacts.card import ModelCard
from skyspot_model.artifacts.folder import (
    DEFAULT_MODEL,
    SCOUT_PREFIX,
    THERMAL_PREFIX,
    Model,
    find_model,
)
from skyspot_model.boxes import areas, clipped
from skyspot_model.imaging.crops import REFINER_SIDE_PX, VERIFIER_SIDE_PX
from skyspot_model.imaging.header import read_header
from skyspot_model.imaging.palettes import without_palette
from skyspot_model.imaging.resampling import halved_towards
from skyspot_model.inference.candidates import Candidates
from skyspot_model.inference.first_pass import FirstPass
from skyspot_model.inference.fusion import fuse_views
from skyspot_model.inference.one_pass import best_classes, decoded_for, is_one_pass, suppressed
from skyspot_model.inference.options import DetectOptions, Prediction
from skyspot_model.inference.plan import plan_views
from skyspot_model.inference.postprocess import postprocess
from skyspot_model.inference.pyramid import Pyramid
from skyspot_model.inference.refine import refined
from skyspot_model.inference.runtimes import Precision, Runtime, open_runtime
from skyspot_model.inference.scouting import has_fine_views, scouted
from skyspot_model.inference.spectrum import thermal_pixels
from skyspot_model.inference.verify import Verification
from skyspot_model.inference.zoom import crowded_window


class Detector:
    def __init__(
        self,
        card: ModelCard,
        runtime: Runtime,
        open_parts: Mapping[str, Callable[[], "Detector"]] = {},
    ) -> None:
        """`open_parts` has the thermal network and the scout, by their files' prefixes."""
        self.card = card
        self.runtime = runtime
        self.first_pass = FirstPass(card, runtime)
        self._batcher = self.first_pass.batcher
        self._open_parts = open_parts
        self._parts: dict[str, Detector] = {}
        self._opening = threading.Lock()

    @classmethod
    def open(
        cls,
        model: Model | str = DEFAULT_MODEL,
        *,
        device: str = "auto",
        precision: Precision = "auto",
        cache_dir: Path | None = None,
    ) -> Self:
        model = find_model(model) if isinstance(model, str) else model
        open_part = partial(cls.open, device=device, precision=precision, cache_dir=cache_dir)
        return cls.of(model, open_runtime(model, device, precision, cache_dir), open_part)

    @classmethod
    def of(cls, model: Model, runtime: Runtime, open_part: Callable[[Model], "Detector"]) -> Self:
        return cls(model.card, runtime, {p.prefix: partial(open_part, p) for p in model.parts})

    @property
    def images_at_once(self) -> int:
        """What memory and queues are sized for. An imported graph's fixed batch adds no cores."""
        return self.runtime.threads if self.card.graph else self.runtime.concurrency

    @property
    def best_concurrency(self) -> int:
        """Enough callers to fill the runtime while some are decoding."""
        return self.images_at_once + 1

    def detect(
        self,
        image: bytes | Pixels,
        options: DetectOptions | None = None,
        *,
        original_wh: tuple[int, int] | None = None,
        after_tile: Callable[[], None] = lambda: None,
    ) -> Prediction:
        """`original_wh` is the size to plan and answer for, where pixels were reduced already.

        `after_tile` may raise, to give up.
        """
        options = options or DetectOptions()
        options.class_ids(self.card)
        with self.first_pass.counted_as_caller():
            started = time.perf_counter()
            if isinstance(image, bytes):
                header = read_header(image)
                size_wh, is_tagged = header.size_wh, header.is_thermal
                finest, *_ = views = plan_views(size_wh, self.card, options)
                image = decoded_for(image, header, views, self.card)
            else:
                size_wh, is_tagged = original_wh or (image.shape[1], image.shape[0]), False
                finest = plan_views(size_wh, self.card, options)[0]
            image = halved_towards(image, finest.size_wh)  # as a JPEG, or a stream, already is
            detector, pixels = self._routed(image, size_wh, is_tagged)
            decode_ms = (time.perf_counter() - started) * 1e3
        with detector.first_pass.counted_as_caller():
            prediction = detector._predict(pixels, size_wh, options, after_tile, whole=self)
        return replace(prediction, timing_ms={"decode": decode_ms} | prediction.timing_ms)

    def warm_up(self) -> None:
        """Loads every network, and has the runtime prepare its kernels for a 16:9 frame."""
        for prefix in self._open_parts:
            self._part(prefix)
        width, height = size_wh = self.card.long_side_px, self.card.long_side_px * 9 // 16 - 8
        with self.first_pass.counted_as_caller():
            blank = np.zeros((height, width, 3), np.uint8)
            self._predict(blank, size_wh, DetectOptions(), lambda: None, whole=self)
        if self._batcher.refiner:
            crops = np.zeros((1, REFINER_SIDE_PX, REFINER_SIDE_PX, 3), np.uint8)
            self._batcher.refiner(crops, np.ones((1, 2), np.float32))
        if self._batcher.verifier:
            self._batcher.verifier(np.zeros((1, VERIFIER_SIDE_PX, VERIFIER_SIDE_PX, 3), np.uint8))

    def close(self) -> None:
        self.first_pass.close()
        self.runtime.close()
        for part in self._parts.values():
            part.close()

    def _routed(
        self, pixels: Pixels, size_wh: tuple[int, int], is_tagged: bool
    ) -> tuple["Detector", Pixels]:
        """The detector for the image's spectrum, and the pixels as it takes them."""
        if self.card.is_thermal:
            return self, without_palette(pixels)
        if not (
            THERMAL_PREFIX in self._open_parts and self._batcher.verifier and self.card.verifier
        ):
            return self, pixels
        if is_tagged:
            return self._part(THERMAL_PREFIX), without_palette(pixels)
        grey = thermal_pixels(pixels, size_wh, self._batcher.verifier, self.card.verifier)
        return (self, pixels) if grey is None else (self._part(THERMAL_PREFIX), grey)

    def _part(self, prefix: str) -> "Detector":
        """Loaded on first use, as most commands see no thermal image, or no large one."""
        with self._opening:
            if prefix not in self._parts:
                part = self._parts[prefix] = self._open_parts[prefix]()
                batcher = self._batcher
                part._batcher.on_batch = lambda size: batcher.on_batch(size)
            return self._parts[prefix]

    def _predict(
        self,
        pixels: Pixels,
        size_wh: tuple[int, int],
        options: DetectOptions,
        after_tile: Callable[[], None],
        whole: "Detector",
    ) -> Prediction:
        """`whole` has the verifier. It is this detector, or the one whose thermal part this is."""
        card, batcher, started = self.card, self._batcher, time.perf_counter()
        min_score = options.min_score or card.min_score
        views = plan_views(size_wh, card, options)
        pyramid, scales = Pyramid(pixels, size_wh, views), [view.scale for view in views]
        floor = min(min_score, card.fusion.voting_score)
        floor = min(floor, card.verifier.proposal_score) if card.verifier else floor
        if SCOUT_PREFIX in self._open_parts and has_fine_views(views, options):
            scout = self._part(SCOUT_PREFIX).first_pass
            by_view, overflowed = scouted(self.first_pass, scout, pyramid, views, floor, after_tile)
        else:
            by_view, overflowed = self.first_pass.run(pyramid, views, floor, after_tile)
        window = None if options.size else crowded_window(by_view[0], views[0].scale, size_wh, card)
        zoomed = self.first_pass.zoom(window, pyramid, floor) if window else None
        inferred = time.perf_counter()

        if one_pass := is_one_pass(views, card):
            objects = suppressed(by_view[0], card)
        elif window and zoomed is not None:
            objects = fuse_views(
                [zoomed, *by_view], [window.scale, *scales], card.fusion, min_score, window.extent
            )
        else:
            objects = fuse_views(by_view, scales, card.fusion, min_score)
        objects = _within(objects, size_wh)
        fused = time.perf_counter()

        if batcher.refiner:
            objects = refined(objects, pyramid, batcher.refiner, card.refiner, after_tile)
        if (verifier := whole._batcher.verifier) and whole.card.verifier:
            verification = Verification(
                card=whole.card,
                settings=whole.card.verifier,
                pyramid=pyramid,
                verifier=verifier,
                refiner=batcher.refiner,
                after_batch=after_tile,
            )
            if card.is_thermal:
                objects = verification.of_thermal(objects)
            else:
                unfused = [*by_view, window.inside(zoomed)] if window and zoomed else by_view
                objects = verification.of(objects, _within(Candidates.joined(unfused), size_wh))
        finish = best_classes if one_pass else postprocess
        found = finish(_within(objects, size_wh), card, options)
        return Prediction(
            detections=found[: options.max_detections],
            size_wh=size_wh,
            spectrum="thermal" if card.is_thermal else "visible",
            truncated=overflowed or len(found) > options.max_detections,
            timing_ms={
                "infer": (inferred - started) * 1e3,
                "merge": (fused - inferred) * 1e3,
                "refine": (time.perf_counter() - fused) * 1e3,
            },
        )


def _within(objects: Candidates, size_wh: tuple[int, int]) -> Candidates:
    xyxy = clipped(objects.xyxy, size_wh)
    return replace(objects, xyxy=xyxy)[areas(xyxy) > 0]
