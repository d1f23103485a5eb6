"""Small crops about objects, cut at the scale of inference: the most labels for each FLOP."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np

from skyspot_model.arrays import FILL_GREY, Floats
from skyspot_model.boxes import centres, sides
from skyspot_model.datasets.samples import Sample
from skyspot_model.imaging.palettes import greyed
from skyspot_model.imaging.resampling import resized
from skyspot_model.training.hard_negatives import with_hard_negatives
from skyspot_model.training.lighting import as_thermal, degraded, faded, relit
from skyspot_model.training.overlays import with_overlay
from skyspot_model.training.pictures import Picture, moved, visible
from skyspot_model.training.pool import PicturePool

_MIN_VISIBLE_SHARE = 0.35
_READABLE_SIDE_PX = 20


@dataclass(frozen=True, kw_only=True)
class Crops:
    long_side_px: int = 1360
    side_px: int = 192
    zooms: tuple[tuple[float, float, float], ...] = (
        (0.06, 0.35, 0.62),
        (0.86, 0.62, 1.5),
        (0.08, 1.5, 3.2),
    )
    """(chance, least, most). The outer ranges are what the other views of a photo see."""
    near_object_chance: float = 0.82
    false_alarm_chance: float = 0.0
    """Of a crop about one of the base's false alarms instead, in an image that has some."""
    ground_zoom: tuple[float, float] = (0.7, 3.2)
    """For the other crops. The finest view of a large photo sees mostly magnified ground."""
    quarter_turn_chance: float = 0.1
    """Straight-down views come at any heading."""
    hard_negative_chance: float = 0.3
    """Three times that in a crop with no object."""
    overlay_chance: float = 0.1
    """Of a caption, a crosshair or a letterbox."""
    fade_chance: float = 0.0
    is_thermal: bool = False

    @property
    def pictures_per_image(self) -> int:
        return round(self.long_side_px**2 * 9 / 16 / self.side_px**2)

    def scale_of(self, sample: Sample) -> float:
        """The overview's, unless the objects of a large photo would need a finer view."""
        overview = self.long_side_px / max(sample.size_wh)
        if not len(sample.labels.xyxy):
            return overview
        typical_side_px = float(np.median(sides(sample.labels.xyxy).max(axis=1)))
        return max(overview, min(1.0, _READABLE_SIDE_PX / typical_side_px))

    def pictures(
        self, samples: Sequence[Sample], rng: np.random.Generator, memory_share: float = 1
    ) -> Iterator[Picture]:
        class_counts = np.bincount(np.concatenate([sample.labels.class_id for sample in samples]))
        rarity = (class_counts.max(initial=1) / class_counts.clip(min=1)) ** 0.7
        weights = [
            (1 + rarity[sample.labels.class_id].sum() + len(sample.false_alarms_xyxy)) ** 0.5
            for sample in samples
        ]
        pool = PicturePool(
            samples,
            weights,
            rng,
            draws_per_decode=self.pictures_per_image // 2,
            memory_share=memory_share,
        )
        scales = {sample.image_path: self.scale_of(sample) for sample in samples}
        relight = as_thermal if self.is_thermal else relit
        while True:
            sample, source = pool.draw()
            focus = self._focus(sample, rarity, rng)
            crop = self._cut(source, scales[sample.image_path], focus, rng)
            if rng.random() < self.quarter_turn_chance:
                crop = crop.transposed()
            if rng.random() < 0.5:
                crop = crop.mirrored()
            if rng.random() < self.hard_negative_chance * (1 if len(crop.labels.xyxy) else 3):
                crop = with_hard_negatives(crop, rng)
            crop = Picture(relight(crop.pixels, rng), crop.labels)
            if self.fade_chance and rng.random() < self.fade_chance:
                crop = Picture(faded(crop.pixels, rng), crop.labels)
            if rng.random() < self.overlay_chance:
                crop = with_overlay(crop, rng)
            pixels = degraded(crop.pixels, rng)
            yield Picture(greyed(pixels) if self.is_thermal else pixels, crop.labels)

    def _focus(self, sample: Sample, rarity: Floats, rng: np.random.Generator) -> Floats | None:
        """The box to cut a crop about, if any."""
        labels, false_alarms = sample.labels, sample.false_alarms_xyxy
        if len(false_alarms) and rng.random() < self.false_alarm_chance:
            return cast(Floats, rng.choice(false_alarms))
        if len(labels.xyxy) and rng.random() < self.near_object_chance:
            return cast(Floats, labels.xyxy[_drawn(rarity[labels.class_id], rng)])
        return None

    def _cut(
        self, source: Picture, scale: float, focus: Floats | None, rng: np.random.Generator
    ) -> Picture:
        size = np.array(source.size_wh)
        least, most = self.ground_zoom
        if focus is not None:
            _, least, most = self.zooms[_drawn([zoom[0] for zoom in self.zooms], rng)]
        zoom = np.exp(rng.uniform(np.log(least), np.log(most)) + rng.uniform(-0.08, 0.08, 2))
        span = np.clip(np.round(self.side_px / scale / zoom), 1, size).astype(int)

        if focus is not None:
            corner = centres(focus) - span * rng.uniform(0.15, 0.85, 2)
        else:
            corner = rng.random(2) * size - span / 2
        x, y = corner = np.clip(corner, 0, size - span).astype(int)

        width, height = np.clip(np.round(span * scale * zoom), 1, self.side_px).astype(int).tolist()
        pixels = np.full((self.side_px, self.side_px, 3), FILL_GREY, np.uint8)
        window = source.pixels[y : y + span[1], x : x + span[0]]
        pixels[:height, :width] = resized(window, (width, height))
        stretch = (width, height) / span
        labels = moved(source.labels, stretch, -corner * stretch)
        return Picture(pixels, visible(labels, (width, height), _MIN_VISIBLE_SHARE))


def _drawn(weights: Sequence[float] | Floats, rng: np.random.Generator) -> int:
    return int(rng.choice(len(weights), p=np.divide(weights, np.sum(weights))))
