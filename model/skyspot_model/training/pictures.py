"""Pixels with their labels, and the moves that keep the two together."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, Self, cast

import cv2
import numpy as np
from numpy.typing import ArrayLike

from skyspot_model.arrays import Floats, Pixels
from skyspot_model.boxes import areas, clipped, sides
from skyspot_model.datasets.samples import Labels, Sample
from skyspot_model.imaging.decoding import read_image
from skyspot_model.imaging.palettes import without_palette

_MIN_SIDE_PX = 2.0


@dataclass(frozen=True, slots=True)
class Picture:
    pixels: Pixels
    labels: Labels

    @classmethod
    def of(cls, sample: Sample) -> Self:
        pixels = read_image(sample.image_path)
        return cls(without_palette(pixels) if sample.is_thermal else pixels, sample.labels)

    @property
    def size_wh(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]

    def mirrored(self) -> "Picture":
        flip = np.array([-1, 1, -1, 1], np.float32)
        shift = np.array([self.size_wh[0], 0] * 2, np.float32)
        labels = _mapped(self.labels, lambda xyxy: xyxy[:, [2, 1, 0, 3]] * flip + shift)
        return Picture(cast(Pixels, cv2.flip(self.pixels, 1)), labels)

    def transposed(self) -> "Picture":
        labels = _mapped(self.labels, lambda xyxy: xyxy[:, [1, 0, 3, 2]])
        return Picture(cast(Pixels, cv2.transpose(self.pixels)), labels)


class Augmentation(Protocol):
    @property
    def long_side_px(self) -> int:
        """The image size that the trained model is meant for."""

    @property
    def pictures_per_image(self) -> int:
        """How many pictures count as having seen one image, for epochs."""

    def scale_of(self, sample: Sample) -> float:
        """How much it enlarges the sample, before any random zoom."""

    def pictures(
        self, samples: Sequence[Sample], rng: np.random.Generator, memory_share: float = 1
    ) -> Iterator[Picture]:
        """An endless supply, all of one size. It may fill `memory_share` of the pools' memory."""


def moved(labels: Labels, scale_xy: ArrayLike, shift_xy: ArrayLike) -> Labels:
    scale, shift = (np.full((2, 2), xy, np.float32).ravel() for xy in (scale_xy, shift_xy))
    return _mapped(labels, lambda xyxy: xyxy * scale + shift)


def visible(labels: Labels, size_wh: tuple[int, int], min_share: float) -> Labels:
    """Clipped to the picture, without the boxes that have mostly left it."""
    xyxy, ignored = clipped(labels.xyxy, size_wh), clipped(labels.ignored_xyxy, size_wh)
    kept = areas(xyxy) >= min_share * areas(labels.xyxy)
    kept &= sides(xyxy).min(axis=1) > _MIN_SIDE_PX
    return Labels(xyxy[kept], labels.class_id[kept], ignored[areas(ignored) > 0])


def _mapped(labels: Labels, move: Callable[[Floats], Floats]) -> Labels:
    return Labels(move(labels.xyxy), labels.class_id, move(labels.ignored_xyxy))
