"""Bare ground with people pasted on it, as no set has small people in open country."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from skyspot_model.arrays import Mask, Pixels
from skyspot_model.boxes import as_boxes, sides
from skyspot_model.datasets.samples import Labels, Sample
from skyspot_model.training.cutouts import MIN_CUTOUT_PX, Cutout, cut_out, paste
from skyspot_model.training.pictures import Picture

_CUTOUTS_PER_IMAGE = 4


def cutouts_of(samples: Sequence[Sample], is_person: Mask) -> Iterator[Cutout]:
    for sample in samples:
        xyxy = sample.labels.xyxy[is_person[sample.labels.class_id]]
        if len(xyxy := xyxy[sides(xyxy).max(axis=1) >= MIN_CUTOUT_PX][:_CUTOUTS_PER_IMAGE]):
            pixels = Picture.of(sample).pixels
            yield from (each for box in xyxy if (each := cut_out(pixels, box)) is not None)


def with_people(
    ground: Pixels,
    cutouts: Sequence[Cutout],
    lengths_px: Sequence[float],
    spacing_px: int,
    rng: np.random.Generator,
) -> Picture:
    """One in each square of a grid. A label's class is the index of its length."""
    pixels, boxes, drawn = ground.copy(), [], []
    for top, left in product(*(range(0, n - spacing_px + 1, spacing_px) for n in ground.shape[:2])):
        drawn.append(int(rng.integers(len(lengths_px))))
        side = min(spacing_px, round(2 * lengths_px[drawn[-1]]))
        x, y = np.add((left, top), rng.integers(spacing_px - side + 1, size=2))
        cutout = cutouts[int(rng.integers(len(cutouts)))]
        xyxy = paste(pixels[y : y + side, x : x + side], cutout, lengths_px[drawn[-1]], rng)
        boxes.append(xyxy + np.tile((x, y), 2))
    return Picture(pixels, Labels(as_boxes(boxes), np.array(drawn, np.int64)))
